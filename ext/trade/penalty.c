/* max_trades k in a dozen or so passes, whatever k.
 *
 * Add a penalty to the fee, and the unlimited optimum makes fewer trades. If some schedule of
 * exactly k trades is best under a penalty, no schedule of k or fewer beats it without one. The
 * search finds the penalty, and ties.c finds the schedule, which is the proof. There is one
 * whenever the best total is concave in the number of trades. If not, it is STATUS_UNPROVEN.
 *
 * ties.c cannot follow a compounded short, so there the search must itself meet k. */
#include "../number/product.h"
#include "machine.h"

/* A penalty is under the unlimited total, and below this is as safe to add as any fee. A test
 * lowers it, to leave all the work to the layers. */
#ifndef PENALISED_TOTAL_LIMIT
#define PENALISED_TOTAL_LIMIT MONEY_INPUT_LIMIT
#endif

static Money slope_between(Score fewer, Score more) {
  return wide_divide_small(wide_subtract(more.total, fewer.total),
                           (uint32_t)(more.trades - fewer.trades));
}

static Status run_penalised(Machine *machine, const TradeProblem *problem, Money penalty,
                            Score *best) {
  TradeRules rules = *problem->rules;
  Batch batch;
  rules.penalty = penalty;
  for (size_t first = 0; first < problem->rows; first += batch.count) {
    TRY(fetch_batch(problem, first, &batch));
    for (size_t i = 0; i < batch.count; i++)
      batch.room[i] = quote_after_fee(batch.quotes[i], penalty);
    TRY(machine_run(machine, &rules, 0, batch.room, batch.count, problem->host));
    TRY(host_spend(problem->host, batch.count, 1 + rules_step_cost(problem->rules)));
  }
  *best = machine_best(machine);
  best->total = wide_add(best->total, wide_times(penalty, best->trades));
  return STATUS_OK;
}

/* The fewest trades that are best under the penalty, and what they earn without it. */
static Status best_under(const TradeProblem *problem, Money penalty, Score *best) {
  Machine machine = {0};
  Status status = run_penalised(&machine, problem, penalty, best);
  machine_free(&machine);
  return status;
}

/* The trades of the best schedule under the penalty. It changes the quotes. */
static Status list_under(const TradeProblem *problem, Quote *quotes, Money penalty, Array *trades) {
  TradeRules rules = *problem->rules;
  TradeProblem penalised = *problem;
  TradeSolution best = {MONEY_ZERO, {0}};
  uint64_t count = 0;
  ASSERT(quotes); /* only a series wants its trades, so they were buffered */
  rules.penalty = penalty;
  penalised.rules = &rules;
  for (size_t row = 0; row < problem->rows; row++) {
    TRY(host_poll(problem->host, row));
    quotes[row] = quote_after_fee(quotes[row], penalty);
  }
  Status status = solve_unlimited(&penalised, &best, &count);
  ASSERT(status != STATUS_OK || count == rules.max_trades);
  *trades = best.trades;
  return status;
}

/* Two optima lie on either side of the limit. The slope of the chord between them, as a penalty,
 * gives either an optimum that lies between them, or none: the chord is then the curve. */
static Status search_penalty(const TradeProblem *problem, Quote *own_quotes, Score more,
                             TradeSolution *solution) {
  uint64_t limit = problem->rules->max_trades;
  Score fewer = {MONEY_ZERO, 0}, best;
  Money penalty;
  for (;;) {
    penalty = slope_between(fewer, more);
    TRY(best_under(problem, penalty, &best));
    /* Meeting the limit only saves passes. A slope that was rounded down can give `more` again. */
    if (best.trades == limit || best.trades <= fewer.trades || best.trades >= more.trades)
      break;
    *(best.trades < limit ? &fewer : &more) = best;
  }
  /* If this many trades tie for best under the penalty, they earn this without it. */
  solution->total = wide_add(wide_subtract(best.total, wide_times(penalty, best.trades)),
                             wide_times(penalty, limit));
  if (best.trades == limit && !problem->wants_trades)
    return STATUS_OK;
  if (rules_compound(problem->rules) && problem->rules->side != SIDE_LONG)
    return best.trades == limit ? list_under(problem, own_quotes, penalty, &solution->trades)
                                : STATUS_UNPROVEN;
  return trace_ties(problem, penalty, &solution->trades);
}

/* Every pass needs the quotes, so they are worked out once. */
static Status buffer_quotes(TradeProblem *problem, Array *quotes) {
  if (!problem->series)
    return STATUS_OK;
  TRY(array_reserve(quotes, problem->rows, sizeof(Quote)));
  Batch batch;
  for (size_t first = 0; first < problem->rows; first += batch.count) {
    TRY(fetch_batch(problem, first, &batch));
    memcpy((Quote *)quotes->items + first, batch.quotes, batch.count * sizeof(Quote));
  }
  problem->series = NULL;
  problem->quotes = quotes->items;
  return STATUS_OK;
}

Status penalty_solve(const TradeProblem *problem, TradeSolution *solution) {
  Score unlimited = {MONEY_ZERO, 0};
  TRY(solve_unlimited(problem, solution, &unlimited.trades));
  if (unlimited.trades <= problem->rules->max_trades)
    return STATUS_OK;
  unlimited.total = solution->total;
  array_free(&solution->trades);
  if (!wide_less(unlimited.total, PENALISED_TOTAL_LIMIT))
    return STATUS_UNPROVEN;
  TradeProblem buffered = *problem;
  Array quotes = {0};
  Status status = buffer_quotes(&buffered, &quotes);
  if (status == STATUS_OK)
    status = search_penalty(&buffered, quotes.items, unlimited, solution);
  array_free(&quotes);
  return status;
}
