/* From rows in time order and rules to a solution, of which every answer is a view. */
#ifndef MAX_PROFIT_SOLVE_H
#define MAX_PROFIT_SOLVE_H

#include "problem.h"

/* Free the solution even after a failure. */
INTERNAL Status solve(const Problem *problem, Solution *solution);
INTERNAL void solution_free(Solution *solution);

/* The total alone, of quotes in an array. */
INTERNAL Status solve_quotes(const Rules *rules, const Quote *quotes, size_t count, Host *host,
                             Money *total);

/* Roughly, the steps of that for each row, apart from those of many layers. */
INTERNAL size_t solve_cost(const Rules *rules);

#endif
