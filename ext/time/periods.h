/* Periods: tiebreaks on bare dates that are whole numbers, counted anew on each date from 0 or 1.
 */
#ifndef MAX_PROFIT_PERIODS_H
#define MAX_PROFIT_PERIODS_H

#include "timeline.h"

#define PASS_MINUTES "pass 'minutes', which is how long each row lasts"

/* Sets `has_periods` and `first_period`. */
INTERNAL Status find_periods(Timeline *timeline, Host *host);

/* Then adds the steps. */
INTERNAL Status measure_periods(Timeline *timeline, Host *host, Error *error);

/* How many periods of its date come before a row's. */
INTERNAL int64_t periods_before(const Timeline *timeline, size_t rank);

#endif
