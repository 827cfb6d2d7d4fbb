/* Two ways to a battery's best total, neither of which shares code with the extension. */
#ifndef BATTERY_REFERENCE_H
#define BATTERY_REFERENCE_H

#include "battery_case.h"

#define MOST_SEARCHED_LEVEL 14

/* Tries every whole level after every row from `first` to before `end`. */
double search_levels(const BatteryCase *battery, int first, int end);

/* For batteries too large to search: what each further step would cost, in one sorted array. Fills
 * totals[i] for the rows up to i, where i is the last row or a multiple of `stride`. Returns the
 * most slopes that it held at once. */
int follow_slopes(const BatteryCase *battery, int stride, double *totals);

#endif
