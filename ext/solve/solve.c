#include "solve.h"

#include "battery.h"
#include "layers.h"
#include "swings.h"
#include "two_state.h"

static Status two_state_solve(const Problem *problem, Solution *solution) {
  TwoState state = {MONEY_ZERO, MONEY_ZERO, false};
  Burst burst;
  for (size_t first = 0; first < problem->rows; first += burst.count) {
    TRY(problem_fetch(problem, first, &burst));
    for (size_t i = 0; i < burst.count; i++)
      two_state_step(&state, burst.quotes[i]);
  }
  solution->total = state.cash;
  return STATUS_OK;
}

static Status run_solver(const Problem *problem, Solution *solution) {
  Solver solver = choose_solver(problem->task, problem->rules->in_use);
  uint64_t trades = 0;
  switch (solver) {
  case SOLVER_TWO_STATE:
    return two_state_solve(problem, solution);
  case SOLVER_MACHINE:
    return machine_solve(problem, 0, solution, &trades);
  case SOLVER_SWINGS:
    return swings_solve(problem, solution);
  case SOLVER_BATTERY:
    return battery_solve(problem, solution);
  default:
    ASSERT(solver == SOLVER_LAYERS);
    return layers_solve(problem, solution);
  }
}

/* A trade that just pays its commission can seem to gain by the rounding of a logarithm. */
static Status drop_trades_of_rounding(const Problem *problem, Array *list) {
  Trade *trades = list->items;
  size_t kept = 0;
  for (size_t i = 0; i < list->count; i++) {
    TRY(host_poll(problem->host, i));
    if (!wide_less(trade_profit(problem, trades[i]), LOG_LEAST_SHOWN))
      trades[kept++] = trades[i];
  }
  list->count = kept;
  return STATUS_OK;
}

Status solve(const Problem *problem, Solution *solution) {
  *solution = (Solution){.total = MONEY_ZERO};
  if (problem->rows == 0 || rules_forbid_trading(problem->rules))
    return STATUS_OK;
  TRY(run_solver(problem, solution));
  if (problem->rules->in_use & RULE_COMPOUND)
    return drop_trades_of_rounding(problem, &solution->trades);
  return STATUS_OK;
}

void solution_free(Solution *solution) {
  array_free(&solution->trades);
  array_free(&solution->changes);
}

Status solve_quotes(const Rules *rules, const Quote *quotes, size_t count, Host *host,
                    Money *total) {
  Solution solution; /* which holds no memory for this task */
  Status status = solve(&(Problem){TASK_TOTAL, rules, NULL, quotes, count, host}, &solution);
  *total = solution.total;
  return status;
}
