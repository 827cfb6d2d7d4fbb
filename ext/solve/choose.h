/* What is asked, by the rules of either model; and the one place where a solver is chosen. */
#pragma once

#include "../battery/battery.h"
#include "../trade/trade.h"

/* Each way to depart from free, unlimited, long trading. A solver lists those that it serves. */
typedef enum {
  RULE_FEE = 1 << 0,
  RULE_REBATE = 1 << 1, /* a fee below 0 */
  RULE_COMMISSION = 1 << 2,
  RULE_ASK = 1 << 3,
  RULE_SHORT = 1 << 4,
  RULE_BOTH_SIDES = 1 << 5, /* `both` or `reverse` */
  RULE_MAX_TRADES = 1 << 6,
  RULE_COOLDOWN = 1 << 7,
  RULE_MIN_HOLD = 1 << 8,
  RULE_MAX_HOLD = 1 << 9,
  RULE_COMPOUND = 1 << 10,
  RULE_MANY_TRADES = 1 << 11, /* beside RULE_MAX_TRADES, if that is above FEW_TRADES */
  RULE_SITE = 1 << 12,        /* this and the next come with RULE_BATTERY */
  RULE_MAX_CYCLES = 1 << 13,
  RULE_BATTERY = 1 << 14,
  RULES_OF_SITE = RULE_BATTERY | RULE_SITE,
  RULES_OF_LIMIT = RULE_MAX_TRADES | RULE_MANY_TRADES,
  RULES_OF_FEE = RULE_FEE | RULE_REBATE,
  RULES_OF_WAITING = RULE_COOLDOWN | RULE_MIN_HOLD | RULE_MAX_HOLD,
  RULES_OF_SIDE = RULE_SHORT | RULE_BOTH_SIDES,
  /* These act on the quotes, before any solver sees the row. */
  RULES_OF_COST = RULES_OF_FEE | RULE_COMMISSION,
  RULES_OF_QUOTE = RULES_OF_COST | RULE_ASK
} Rule;

typedef unsigned RuleSet;

/* Zeroed memory is the default. */
typedef struct {
  RuleSet in_use;
  TradeRules trade;
  BatteryRules battery;
} Rules;

/* Works out what follows from the values. `given` are the rules of the options that were passed; a
 * rule of trading is in use only if its value is not the default. */
static inline void rules_complete(Rules *rules, RuleSet given) {
  TradeRules *trade = &rules->trade;
  const struct {
    RuleSet rule;
    bool in_use;
  } by_value[] = {{RULE_FEE, wide_less(MONEY_ZERO, trade->costs.fee)},
                  {RULE_REBATE, wide_is_negative(trade->costs.fee)},
                  {RULE_COMMISSION, !wide_is_zero(trade->costs.commission)},
                  {RULE_SHORT, trade->side == SIDE_SHORT},
                  {RULE_BOTH_SIDES, trade->side >= SIDE_BOTH},
                  {RULE_MAX_TRADES, trade->is_limited},
                  {RULE_MANY_TRADES, trade->max_trades > FEW_TRADES},
                  {RULE_COOLDOWN, trade->cooldown > 0},
                  {RULE_MIN_HOLD, trade->min_hold > 0},
                  {RULE_MAX_HOLD, trade->max_hold > 0},
                  {RULE_COMPOUND, rules_compound(trade)}};
  for (size_t i = 0; i < COUNT_OF(by_value); i++)
    given = by_value[i].in_use ? given | by_value[i].rule : given & ~by_value[i].rule;
  rules->in_use = given;
  if (rules_compound(trade))
    trade->log_costs = log_costs(trade->costs.commission);
}

/* What is wanted of the rows. Bits, so that a solver can list several. */
typedef enum {
  TASK_STREAM = 1 << 0, /* the total so far, while rows come */
  TASK_FRAME = 1 << 1,  /* the total, while rows come and go */
  TASK_TOTAL = 1 << 2,  /* the total of rows that are all there */
  TASK_TRADES = 1 << 3, /* that, and the trades which earn it */
  TASK_PLAN = 1 << 4,   /* that, and what to do on each row */
  TASK_PART = 1 << 5,   /* a summary of them, to be joined with others */
  TASK_TIMES = 1 << 6,  /* only when they start and end, which needs no solver */
  TASKS_OF_SERIES = TASK_TOTAL | TASK_TRADES | TASK_PLAN
} Task;

PER_ROW bool task_has_day(Task task) {
  return !(task & (TASK_STREAM | TASK_FRAME));
}

PER_ROW bool task_wants_trades(Task task) {
  return task & (TASK_TRADES | TASK_PLAN);
}

/* Every answer is a view of this. Zeroed memory is the solution that does nothing. */
typedef struct {
  Money total;
  TradeSolution trade;
  BatterySolution battery;
} Solution;

/* Those that a window must tell apart. */
typedef enum {
  SOLVER_NONE,
  SOLVER_TWO_STATE,
  SOLVER_MACHINE,
  SOLVER_LAYERS, /* the machine, with a layer for each trade */
  SOLVER_OTHER,
  SOLVER_FROM_SCRATCH /* a window keeps its rows, and solves them as TASK_TOTAL */
} Solver;

/* The cheapest that serves every one of the rules, or SOLVER_NONE. */
INTERNAL Solver choose_solver(Task task, RuleSet rules);

/* A limit beyond the rows that can be kept goes to SOLVER_MACHINE, which counts the trades. */
INTERNAL Solver choose_for_stream(const Rules *rules);

/* For a sliding frame of so many rows. `in_force` gets the rules that can matter there. */
INTERNAL Solver choose_for_frame(const Rules *rules, size_t rows, Rules *in_force);

/* Some of the rules that no solver serves together, none of which can be left out; 0 if there are
 * none such. One rule alone is in conflict with the task. */
INTERNAL RuleSet conflict_among(Task task, RuleSet rules);

/* Free the solution even after a failure. */
INTERNAL Status solve(Task task, const Rules *rules, const Problem *problem, Solution *solution);
INTERNAL void solution_free(Solution *solution);

/* Roughly, the steps of TASK_TOTAL for each row, apart from those of many layers. */
INTERNAL size_t solve_cost(const Rules *rules);
