/* What can only be done once all the days are known. */
#ifndef MAX_PROFIT_SETTLE_H
#define MAX_PROFIT_SETTLE_H

#include "timeline.h"

/* Settles how the days are read, and puts the rows in time order. It refuses an order that would be
 * a guess. There must be a row that is no blank. */
INTERNAL Status settle_timeline(Timeline *timeline, const TimeRules *rules, Host *host,
                                Error *error);

#endif
