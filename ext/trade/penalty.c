/* max_trades k in a dozen or so passes, whatever k.
 *
 * Add a penalty to the fee, and the unlimited optimum makes fewer trades. If some schedule of
 * exactly k trades is best under a penalty, no schedule of k or fewer beats it without one. The
 * search finds the penalty, and ties.c finds the schedule, which is the proof. There is one
 * whenever the best total is concave in the number of trades. If not, it is STATUS_UNPROVEN.
 *
 * ties.c cannot follow a compounded short, so there the search must itself meet k. */
#include "machine.h"

/* A penalty is under the unlimited total, and below this is as safe to add as any fee. A test
 * lowers it, to leave all the work to the layers. */
#ifndef PENALISED_TOTAL_LIMIT
#define PENALISED_TOTAL_LIMIT MONEY_INPUT_LIMIT
#endif

/* Two optima lie on either side of the limit. The slope of the chord between them, as a penalty,
 * gives either an optimum that lies between them, or none: the chord is then the curve. */
static Status search_penalty(Problem problem, TradeSolution *best) {
  TradeRules rules = *problem.trade;
  const bool wants_plan = problem.wants_plan;
  const uint64_t limit = rules.max_trades;
  Score fewer = {MONEY_ZERO, 0}, more = {best->total, best->count};
  problem.trade = &rules;
  problem.wants_plan = false;
  for (;;) {
    rules.penalty = wide_divide_small(wide_subtract(more.total, fewer.total),
                                      (uint32_t)(more.trades - fewer.trades));
    TRY(solve_in_layers(&problem, 0, best));
    /* Meeting the limit only saves passes. A slope that was rounded down can give `more` again. */
    if (best->count == limit || best->count <= fewer.trades || best->count >= more.trades)
      break;
    *(best->count < limit ? &fewer : &more) =
        (Score){wide_add(best->total, wide_times(rules.penalty, best->count)), best->count};
  }
  problem.wants_plan = wants_plan;
  if (best->count != limit && rules_compound(&rules) && rules.side != SIDE_LONG)
    return STATUS_UNPROVEN;
  if (best->count != limit)
    TRY(trace_ties(&problem, &best->trades));
  else if (wants_plan)
    TRY(solve_in_layers(&problem, 0, best));
  /* That many trades are best under the penalty, and so earn this without it. */
  best->total = wide_add(best->total, wide_times(rules.penalty, limit));
  return STATUS_OK;
}

/* Every pass needs the quotes, so they are worked out once. */
static Status buffer_quotes(Problem *problem, Array *quotes) {
  if (!problem->series)
    return STATUS_OK;
  TRY(array_reserve(quotes, problem->rows, sizeof(Quote)));
  Batch batch;
  for (size_t first = 0; first < problem->rows; first += batch.count) {
    TRY(fetch_batch(problem, first, &batch));
    memcpy((Quote *)quotes->items + first, batch.quotes, batch.count * sizeof(Quote));
  }
  problem->series = NULL;
  problem->buffer = quotes->items;
  return STATUS_OK;
}

Status penalty_solve(const Problem *problem, TradeSolution *solution) {
  TRY(solve_in_layers(problem, 0, solution));
  if (solution->count <= problem->trade->max_trades)
    return STATUS_OK;
  if (!wide_less(solution->total, PENALISED_TOTAL_LIMIT))
    return STATUS_UNPROVEN;
  Problem buffered = *problem;
  Array quotes = {0};
  Status status = buffer_quotes(&buffered, &quotes);
  if (status == STATUS_OK)
    status = search_penalty(buffered, solution);
  array_free(&quotes);
  return status;
}
