#include "choose.h"

#include "frame.h"
#include "layers.h"
#include "swings.h"
#include "two_state.h"

/* The cheapest comes first. */
static const struct {
  Solver solver;
  unsigned tasks;
  RuleSet serves;
} SOLVERS[] = {
    {SOLVER_TWO_STATE, TASK_STREAM | TASK_TOTAL, TWO_STATE_SERVES},
    {SOLVER_MATRICES, TASK_FRAME, MATRICES_SERVE},
    {SOLVER_MACHINE, TASK_STREAM | TASK_TOTAL | TASK_TRADES, MACHINE_SERVES},
    {SOLVER_SWINGS, TASK_TOTAL | TASK_TRADES, SWINGS_SERVE},
    {SOLVER_LAYERS, TASK_STREAM | TASK_TOTAL | TASK_TRADES, LAYERS_SERVE},
};

static Solver first_that_serves(Task task, RuleSet rules) {
  for (size_t i = 0; i < COUNT_OF(SOLVERS); i++) {
    if (SOLVERS[i].tasks & task && !(rules & ~SOLVERS[i].serves))
      return SOLVERS[i].solver;
  }
  return SOLVER_NONE;
}

Solver choose_solver(Task task, RuleSet rules) {
  Solver solver = first_that_serves(task, rules);
  if (!solver && task == TASK_FRAME && first_that_serves(TASK_TOTAL, rules))
    return SOLVER_AFRESH;
  return solver;
}

RuleSet conflict_among(Task task, RuleSet rules) {
  if (choose_solver(task, rules))
    return 0;
  for (RuleSet rule = 1; rule && rule <= rules; rule <<= 1) {
    if (!choose_solver(task, rules & ~rule))
      rules &= ~rule;
  }
  return rules;
}
