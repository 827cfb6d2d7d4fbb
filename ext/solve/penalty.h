/* max_trades k in a dozen or so passes, whatever k.
 *
 * Add a penalty to the fee, and the unlimited optimum makes fewer trades. If some schedule of
 * exactly k trades is best under a penalty, no schedule of k or fewer beats it without one. The
 * search finds the penalty, and ties.h finds the schedule, which is the proof. There is one
 * whenever the best total is concave in the number of trades. If not, the layers take over. */
#ifndef MAX_PROFIT_PENALTY_H
#define MAX_PROFIT_PENALTY_H

#include "problem.h"

#define PENALTY_SERVES (RULES_OF_QUOTE | RULES_OF_SIDE | RULE_COOLDOWN | RULES_OF_LIMIT)
#define PENALTY_COMPOUNDS (RULE_COMMISSION | RULE_ASK | RULE_COOLDOWN | RULES_OF_LIMIT)

/* Roughly, in steps of the machine for each row. */
#define PENALTY_COST 30

INTERNAL Status penalty_solve(const Problem *problem, Solution *solution);

#endif
