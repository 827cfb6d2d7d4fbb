#include "choose.h"

#include "../two_state.h"

#define COMPOUNDING_MACHINE (RULE_COMMISSION | RULE_ASK | RULES_OF_SIDE | RULES_OF_WAITING)
#define RULES_OF_MACHINE (COMPOUNDING_MACHINE | RULES_OF_FEE)

static Status two_state_solve(const Problem *problem, TradeSolution *solution) {
  TwoState state = {MONEY_ZERO, NOTHING_HELD, true};
  Batch batch;
  for (size_t first = 0; first < problem->rows; first += batch.count) {
    TRY(fetch_batch(problem, first, &batch));
    for (size_t i = 0; i < batch.count; i++)
      two_state_step(&state, batch.quotes[i].buy, batch.quotes[i].sell);
  }
  solution->total = state.cash;
  return STATUS_OK;
}

/* The cheapest comes first. */
static const struct {
  Solver solver;
  unsigned tasks;
  RuleSet in_money, compounding;
  size_t cost; /* roughly, in steps of the machine for each row; 0 for that of the layers */
  Status (*trade)(const Problem *problem, TradeSolution *solution);
  Status (*battery)(const Problem *problem, BatterySolution *solution);
} SOLVERS[] = {
    {SOLVER_TWO_STATE, TASK_STREAM | TASK_TOTAL, RULES_OF_COST, RULE_COMMISSION, .cost = 1,
     .trade = two_state_solve},
    {SOLVER_OTHER, TASK_FRAME | TASK_PART, RULES_OF_QUOTE | RULES_OF_SIDE | RULE_MAX_TRADES,
     RULE_COMMISSION | RULE_ASK | RULE_MAX_TRADES, .trade = matrix_solve},
    {SOLVER_MACHINE, TASK_STREAM | TASKS_OF_SERIES, RULES_OF_MACHINE, COMPOUNDING_MACHINE,
     .trade = machine_solve},
    {SOLVER_OTHER, TASKS_OF_SERIES, RULES_OF_LIMIT | RULE_FEE | RULE_SHORT, RULES_OF_LIMIT,
     .cost = 3, .trade = swings_solve},
    {SOLVER_LAYERS, TASKS_OF_SERIES, RULES_OF_MACHINE | RULE_MAX_TRADES,
     COMPOUNDING_MACHINE | RULE_MAX_TRADES, .trade = machine_solve},
    {SOLVER_OTHER, TASKS_OF_SERIES, RULES_OF_MACHINE | RULES_OF_LIMIT,
     COMPOUNDING_MACHINE | RULES_OF_LIMIT, .cost = 30, .trade = penalty_solve},
    {SOLVER_LAYERS, TASK_STREAM | TASKS_OF_SERIES, RULES_OF_MACHINE | RULES_OF_LIMIT,
     COMPOUNDING_MACHINE | RULES_OF_LIMIT, .trade = machine_solve},
    {SOLVER_OTHER, TASK_STREAM | TASK_TOTAL | TASK_PLAN, RULES_OF_SITE | RULES_OF_QUOTE, .cost = 10,
     .battery = battery_solve},
    {SOLVER_OTHER, TASK_TOTAL | TASK_PLAN, RULES_OF_SITE | RULES_OF_QUOTE | RULE_MAX_CYCLES,
     .cost = 15, .battery = cycles_solve},
};

/* The index of the first from `start` on, or the length of the table. */
static size_t next_that_serves(size_t start, Task task, RuleSet rules) {
  size_t i = start;
  for (; i < COUNT_OF(SOLVERS); i++) {
    RuleSet served =
        rules & RULE_COMPOUND ? SOLVERS[i].compounding | RULE_COMPOUND : SOLVERS[i].in_money;
    if (SOLVERS[i].tasks & task && !(rules & ~served))
      break;
  }
  return i;
}

Solver choose_solver(Task task, RuleSet rules) {
  size_t i = next_that_serves(0, task, rules);
  if (i < COUNT_OF(SOLVERS))
    return SOLVERS[i].solver;
  bool has_total = next_that_serves(0, TASK_TOTAL, rules) < COUNT_OF(SOLVERS);
  return !task_has_day(task) && has_total ? SOLVER_FROM_SCRATCH : SOLVER_NONE;
}

Solver choose_for_stream(const Rules *rules) {
  bool is_out_of_reach =
      rules->in_use & RULE_MANY_TRADES && !rules_limit_can_bind(&rules->trade, ROW_LIMIT);
  return is_out_of_reach ? SOLVER_MACHINE : choose_solver(TASK_STREAM, rules->in_use);
}

Solver choose_for_frame(const Rules *rules, size_t rows, Rules *in_force) {
  *in_force = *rules;
  if (rules->in_use & RULE_MANY_TRADES && !rules_limit_can_bind(&rules->trade, rows)) {
    in_force->trade.is_limited = false;
    in_force->trade.max_trades = 0;
    in_force->in_use &= ~(RuleSet)RULES_OF_LIMIT;
  }
  return choose_solver(TASK_FRAME, in_force->in_use);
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

size_t solve_cost(const Rules *rules) {
  size_t cost = SOLVERS[next_that_serves(0, TASK_TOTAL, rules->in_use)].cost;
  size_t layers = rules->in_use & RULE_MANY_TRADES ? 1 : 1 + (size_t)rules->trade.max_trades;
  return rules_step_cost(&rules->trade) * (cost ? cost : layers);
}

Status solve(Task task, const Rules *rules, const Problem *problem, Solution *solution) {
  *solution = (Solution){.total = MONEY_ZERO};
  if (problem->rows == 0 || (rules_forbid_trading(&rules->trade) && task != TASK_PART))
    return STATUS_OK;
  Status status = STATUS_UNPROVEN;
  for (size_t i = 0; status == STATUS_UNPROVEN; i++) {
    i = next_that_serves(i, task, rules->in_use);
    ASSERT(i < COUNT_OF(SOLVERS)); /* the layers prove every answer */
    status = SOLVERS[i].trade ? SOLVERS[i].trade(problem, &solution->trade)
                              : SOLVERS[i].battery(problem, &solution->battery);
  }
  solution->total = rules->in_use & RULE_BATTERY ? solution->battery.total : solution->trade.total;
  if (status != STATUS_OK || !(rules->in_use & RULE_COMPOUND))
    return status;
  return drop_trades_of_rounding(problem, &solution->trade);
}

void solution_free(Solution *solution) {
  array_free(&solution->trade.trades);
  array_free(&solution->battery.schedules[0].changes);
  array_free(&solution->battery.schedules[1].changes);
  array_free(&solution->trade.gains);
}
