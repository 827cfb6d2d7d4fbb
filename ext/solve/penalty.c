#include "penalty.h"

#include "layers.h"
#include "ties.h"

static Money times_count(Money amount, uint64_t count) {
  return product_of(amount, (Wide){count, 0}).low;
}

static Money slope_between(Score fewer, Score more) {
  Money rise = wide_subtract(more.total, fewer.total);
  uint64_t words[] = {rise.low, rise.high};
  words_divide(words, COUNT_OF(words), (uint32_t)(more.trades - fewer.trades));
  return (Money){words[0], words[1]};
}

static Status run_penalised(Machine *machine, const Problem *problem, Money penalty, Score *best) {
  TRY(machine_start(machine, problem->rules, 0));
  Burst burst;
  for (size_t first = 0; first < problem->rows; first += burst.count) {
    TRY(problem_fetch(problem, first, &burst));
    for (size_t i = 0; i < burst.count; i++)
      charge_trade(&burst.room[i], &burst.quotes[i], penalty);
    TRY(machine_run(machine, problem->rules, burst.room, burst.count, problem->host));
    TRY(host_spend(problem->host, burst.count, 2));
  }
  *best = machine_best(machine);
  best->total = wide_add(best->total, times_count(penalty, best->trades));
  return STATUS_OK;
}

/* The fewest trades that are best under the penalty, and what they earn without it. */
static Status best_under(const Problem *problem, Money penalty, Score *best) {
  Machine machine = {0};
  Status status = run_penalised(&machine, problem, penalty, best);
  machine_free(&machine);
  return status;
}

/* Two optima lie on either side of the limit. The slope of the chord between them, as a penalty,
 * gives either an optimum that lies between them, or none: the chord is then the curve. */
static Status search_penalty(const Problem *problem, Score more, Solution *solution, bool *proved) {
  uint64_t limit = problem->rules->max_trades;
  Score fewer = {MONEY_ZERO, 0}, best;
  Money penalty;
  for (;;) {
    penalty = slope_between(fewer, more);
    TRY(best_under(problem, penalty, &best));
    if (best.trades == limit || best.trades <= fewer.trades || best.trades >= more.trades)
      break;
    *(best.trades < limit ? &fewer : &more) = best;
  }
  if (best.trades > limit)
    return STATUS_OK;
  solution->total = wide_add(best.total, times_count(penalty, limit - best.trades));
  *proved = best.trades == limit && !task_wants_trades(problem->task);
  return *proved ? STATUS_OK : trace_ties(problem, penalty, &solution->trades, proved);
}

/* Every pass needs the quotes, so they are worked out once. */
static Status hold_quotes(Problem *problem, Array *quotes) {
  if (!problem->series)
    return STATUS_OK;
  TRY(array_reserve(quotes, problem->rows, sizeof(Quote)));
  Burst burst;
  for (size_t first = 0; first < problem->rows; first += burst.count) {
    TRY(problem_fetch(problem, first, &burst));
    TRY(array_append(quotes, burst.quotes, burst.count, sizeof(Quote)));
  }
  problem->series = NULL;
  problem->quotes = quotes->items;
  return STATUS_OK;
}

Status penalty_solve(const Problem *problem, Solution *solution) {
  Score unlimited = {MONEY_ZERO, 0};
  TRY(machine_solve(problem, 0, solution, &unlimited.trades));
  if (unlimited.trades <= problem->rules->max_trades)
    return STATUS_OK;
  unlimited.total = solution->total;
  solution->trades.count = 0;
  bool proved = false;
  /* A penalty is under that total, and so is then as safe to add as any fee. */
  if (wide_less(unlimited.total, MONEY_INPUT_LIMIT)) {
    Problem held = *problem;
    Array quotes = {0};
    Status status = hold_quotes(&held, &quotes);
    if (status == STATUS_OK)
      status = search_penalty(&held, unlimited, solution, &proved);
    array_free(&quotes);
    TRY(status);
  }
  return proved ? STATUS_OK : layers_solve_binding(problem, solution);
}
