/* When rows start, for a timeline whose lengths are measured or checked. */
#ifndef MAX_PROFIT_STARTS_H
#define MAX_PROFIT_STARTS_H

#include "timeline.h"

/* Once, before any row. */
INTERNAL Status check_starts(Timeline *timeline, Host *host, Error *error);

/* In Unix seconds, or MONEY_NONE if no clock is known. `season` is kept for the next call. */
INTERNAL Status start_at(const Timeline *timeline, size_t rank, Money minutes, Season *season,
                         Money *start, Error *error);

#endif
