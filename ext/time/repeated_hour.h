/* When clocks go back, a span of local times comes twice, and time order shuffles its two passes.
 * This finds the hours that a file really goes through twice, and moves each second pass later. */
#ifndef MAX_PROFIT_REPEATED_HOUR_H
#define MAX_PROFIT_REPEATED_HOUR_H

#include "timeline.h"

/* For a sorted timeline of local times. */
INTERNAL Status read_repeated_hours(Timeline *timeline, Host *host, Error *error);

/* Afterwards, for a day that still has two rows: whether a repeated hour could explain them. */
INTERNAL bool may_be_repeated_hour(const Timeline *timeline, size_t rank);

#endif
