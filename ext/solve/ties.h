/* Among the schedules that tie for best under a penalty, one of exactly max_trades trades.
 *
 * Going forward, each position notes the fewest and the most trades with which it has its best
 * total, and which moves tie for that. Going back, it takes a move whose span holds the number of
 * trades still to be placed. */
#ifndef MAX_PROFIT_TIES_H
#define MAX_PROFIT_TIES_H

#include "problem.h"

/* For a problem whose quotes are an array. Appends the trades, the last first, if the task wants
 * them. `found` is false if a span lacked the number that it seemed to hold. */
INTERNAL Status trace_ties(const Problem *problem, Money penalty, Array *trades, bool *found);

#endif
