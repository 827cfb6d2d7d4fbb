#include "choose.h"

#include "battery.h"
#include "layers.h"
#include "matrix.h"
#include "penalty.h"
#include "swings.h"
#include "two_state.h"

/* The cheapest comes first. */
static const struct {
  Solver solver;
  unsigned tasks;
  RuleSet in_money;
  RuleSet compounding;
} SOLVERS[] = {
    {SOLVER_TWO_STATE, TASK_STREAM | TASK_TOTAL, TWO_STATE_SERVES, TWO_STATE_COMPOUNDS},
    {SOLVER_MATRICES, TASK_FRAME | TASK_PART, MATRICES_SERVE, MATRICES_COMPOUND},
    {SOLVER_MACHINE, TASK_STREAM | TASKS_OF_SERIES, MACHINE_SERVES, MACHINE_COMPOUNDS},
    {SOLVER_SWINGS, TASKS_OF_SERIES, SWINGS_SERVE, SWINGS_COMPOUND},
    {SOLVER_LAYERS, TASKS_OF_SERIES, FEW_LAYERS_SERVE, FEW_LAYERS_COMPOUND},
    {SOLVER_PENALTY, TASKS_OF_SERIES, PENALTY_SERVES, PENALTY_COMPOUNDS},
    {SOLVER_LAYERS, TASK_STREAM | TASKS_OF_SERIES, LAYERS_SERVE, LAYERS_COMPOUND},
    {SOLVER_BATTERY, TASK_STREAM | TASK_TOTAL | TASK_PLAN, BATTERY_SERVES, 0},
};

static Solver first_that_serves(Task task, RuleSet rules) {
  for (size_t i = 0; i < COUNT_OF(SOLVERS); i++) {
    RuleSet served =
        rules & RULE_COMPOUND ? SOLVERS[i].compounding | RULE_COMPOUND : SOLVERS[i].in_money;
    if (SOLVERS[i].tasks & task && !(rules & ~served))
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
