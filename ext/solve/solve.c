#include "solve.h"

#include "battery.h"
#include "layers.h"
#include "matrix.h"
#include "penalty.h"
#include "swings.h"
#include "two_state.h"

/* A fast path: with no rules the recurrence comes to the sum of the rises, and usual prices are one
 * word each. */
static Status sum_of_rises(const Series *series, Host *host, Money *total) {
  Wide billionths = {0, 0};
  int64_t previous = INT64_MAX;
  for (size_t first = 0; first < series->length; first += BURST_ROWS) {
    TRY(host_poll_many(host, first, BURST_ROWS));
    size_t end = first + BURST_ROWS < series->length ? first + BURST_ROWS : series->length;
    for (size_t place = first; place < end; place++) {
      int64_t price = series_billionths(series, series_row_in_turn(series, place));
      uint64_t rise = (uint64_t)price - (uint64_t)(previous < price ? previous : price);
      billionths = wide_add(billionths, (Wide){rise, 0});
      previous = price;
    }
  }
  *total = product_of(billionths, (Wide){BILLION, 0}).low;
  return STATUS_OK;
}

static Status two_state_solve(const Problem *problem, Solution *solution) {
  if (problem->series && !problem->rules->in_use && series_has_billionths(problem->series))
    return sum_of_rises(problem->series, problem->host, &solution->total);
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
  case SOLVER_MATRICES:
    return matrix_solve(problem, solution);
  case SOLVER_MACHINE:
    return machine_solve(problem, 0, solution, &trades);
  case SOLVER_SWINGS:
    return swings_solve(problem, solution);
  case SOLVER_PENALTY:
    return penalty_solve(problem, solution);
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
  if (problem->rows == 0 || (rules_forbid_trading(problem->rules) && problem->task != TASK_PART))
    return STATUS_OK;
  TRY(run_solver(problem, solution));
  if (problem->rules->in_use & RULE_COMPOUND)
    return drop_trades_of_rounding(problem, &solution->trades);
  return STATUS_OK;
}

void solution_free(Solution *solution) {
  array_free(&solution->trades);
  array_free(&solution->changes);
  array_free(&solution->gains);
}

Status solve_quotes(const Rules *rules, const Quote *quotes, size_t count, Host *host,
                    Money *total) {
  Solution solution; /* which holds no memory for this task */
  Status status = solve(&(Problem){TASK_TOTAL, rules, NULL, quotes, count, host}, &solution);
  *total = solution.total;
  return status;
}

size_t solve_cost(const Rules *rules) {
  switch (choose_solver(TASK_TOTAL, rules->in_use)) {
  case SOLVER_SWINGS:
    return SWINGS_COST;
  case SOLVER_PENALTY:
    return PENALTY_COST;
  default:
    return rules_step_cost(rules) *
           (rules->in_use & RULE_MANY_TRADES ? 1 : 1 + (size_t)rules->max_trades);
  }
}
