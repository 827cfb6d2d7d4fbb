/* max_trades k under any rules: the machine with k layers, in O(n k) time, unless one unlimited
 * pass shows that the limit does not bind. */
#ifndef MAX_PROFIT_LAYERS_H
#define MAX_PROFIT_LAYERS_H

#include "machine.h"

#define FEW_LAYERS_SERVE (MACHINE_SERVES | RULE_MAX_TRADES)
#define FEW_LAYERS_COMPOUND (MACHINE_COMPOUNDS | RULE_MAX_TRADES)
#define LAYERS_SERVE (MACHINE_SERVES | RULES_OF_LIMIT)
#define LAYERS_COMPOUND (MACHINE_COMPOUNDS | RULES_OF_LIMIT)

INTERNAL Status layers_solve(const Problem *problem, Solution *solution);

/* The same, where the limit is known to bind. */
INTERNAL Status layers_solve_binding(const Problem *problem, Solution *solution);

#endif
