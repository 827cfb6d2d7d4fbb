/* Two ways to a battery's best total, neither of which shares code with the extension. */
#ifndef STORE_REFERENCE_H
#define STORE_REFERENCE_H

#include "store.h"

#define MOST_SEARCHED_LEVEL 14

/* Tries every whole level after every row from `first` to before `end`. */
double search_levels(const Store *store, int first, int end);

/* For stores too large to search: what each further step would cost, in one sorted array. Fills
 * totals[i] for the rows up to i, where i is the last row or a multiple of `stride`. Returns the
 * most slopes that it held at once. */
int follow_slopes(const Store *store, int stride, double *totals);

#endif
