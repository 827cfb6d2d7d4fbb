/* max_trades on one side at one price a row, in O(n log k) time.
 *
 * A series splits into nested swings: rises, and dips within a rise. Taking a rise makes a trade;
 * taking a dip cuts the trade around it in two. Either way there is one more trade, and the total
 * grows by the swing's size. No swing is larger than one around it, so the k largest are the best
 * k trades. */
#ifndef MAX_PROFIT_SWINGS_H
#define MAX_PROFIT_SWINGS_H

#include "problem.h"

#define SWINGS_SERVE (RULES_OF_LIMIT | RULE_FEE | RULE_SHORT)
#define SWINGS_COMPOUND RULES_OF_LIMIT

/* Roughly, in steps of the machine for each row. */
#define SWINGS_COST 3

INTERNAL Status swings_solve(const Problem *problem, Solution *solution);

#endif
