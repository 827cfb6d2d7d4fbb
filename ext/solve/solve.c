#include "solve.h"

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

Status solve(const Problem *problem, Solution *solution) {
  *solution = (Solution){.total = MONEY_ZERO};
  if (problem->rows == 0 || rules_forbid_trading(problem->rules))
    return STATUS_OK;
  Solver solver = choose_solver(problem->task, problem->rules->in_use);
  uint64_t trades = 0;
  switch (solver) {
  case SOLVER_TWO_STATE:
    return two_state_solve(problem, solution);
  case SOLVER_MACHINE:
    return machine_solve(problem, 0, solution, &trades);
  case SOLVER_SWINGS:
    return swings_solve(problem, solution);
  default:
    ASSERT(solver == SOLVER_LAYERS);
    return layers_solve(problem, solution);
  }
}

void solution_free(Solution *solution) {
  array_free(&solution->trades);
}

Status solve_quotes(const Rules *rules, const Quote *quotes, size_t count, Host *host,
                    Money *total) {
  Solution solution; /* which holds no memory for this task */
  Status status = solve(&(Problem){TASK_TOTAL, rules, NULL, quotes, count, host}, &solution);
  *total = solution.total;
  return status;
}
