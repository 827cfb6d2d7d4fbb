/* When clocks go back, the times of one hour come twice, and day order shuffles the two passes.
 *
 * An hour is taken to be that one if each of its times, two or more, has exactly two rows, the
 * tiebreaks rise through all the first rows and then through all the second, and the nearest times
 * outside it have one row each. Late ticks, and bars with two rows at every time, do not fit. */
#ifndef MAX_PROFIT_REPEATED_HOUR_H
#define MAX_PROFIT_REPEATED_HOUR_H

#include "series.h"

/* Puts each such hour of an arranged series of times in tiebreak order. */
INTERNAL Status untangle_repeated_hours(Series *series, Host *host);

#endif
