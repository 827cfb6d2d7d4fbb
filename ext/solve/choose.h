/* The one place where a solver is chosen. */
#ifndef MAX_PROFIT_CHOOSE_H
#define MAX_PROFIT_CHOOSE_H

#include "rules.h"

/* What is wanted of the rows. Bits, so that a solver can list several. */
typedef enum {
  TASK_STREAM = 1 << 0, /* the total so far, while rows come */
  TASK_FRAME = 1 << 1,  /* the total, while rows come and go */
  TASK_TOTAL = 1 << 2,  /* the total of rows that are all there */
  TASK_TRADES = 1 << 3, /* that, and the trades which earn it */
  TASK_PLAN = 1 << 4,   /* that, and what to do on each row */
  TASK_PART = 1 << 5,   /* a summary of them, to be joined with others */
  TASKS_OF_SERIES = TASK_TOTAL | TASK_TRADES | TASK_PLAN
} Task;

PER_ROW bool task_wants_trades(Task task) {
  return task & (TASK_TRADES | TASK_PLAN);
}

typedef enum {
  SOLVER_NONE,
  SOLVER_TWO_STATE,
  SOLVER_MATRICES,
  SOLVER_MACHINE,
  SOLVER_SWINGS,
  SOLVER_PENALTY,
  SOLVER_LAYERS,
  SOLVER_BATTERY,
  SOLVER_AFRESH /* keeps the rows, and solves them as TASK_TOTAL */
} Solver;

/* The cheapest that serves every one of the rules, or SOLVER_NONE. */
INTERNAL Solver choose_solver(Task task, RuleSet rules);

/* Some of the rules that no solver serves together, none of which can be left out; 0 if there are
 * none such. One rule alone is in conflict with the task. */
INTERNAL RuleSet conflict_among(Task task, RuleSet rules);

#endif
