/* max_trades on one side at one price a row, in O(n log k) time.
 *
 * A series splits into nested swings: rises, and dips within a rise. Taking a rise makes a trade;
 * taking a dip cuts the trade around it in two. Either way there is one more trade, and the total
 * grows by the swing's size. No swing is larger than one around it, so the k largest are the best
 * k trades. */
#include "trade.h"

/* A valley is a good row to open on, and a peak to close on, whichever the side. */
typedef struct {
  Money gain; /* of doing so */
  uint32_t row;
} Turn;

/* In either order of time. */
typedef struct {
  Turn valley;
  Turn peak;
} Ends;

typedef struct {
  Money size; /* after costs */
  uint32_t rows[2];
  size_t serial; /* a swing is found after those within it, and must win ties against them */
} Swing;

typedef struct {
  const TradeProblem *problem;
  Position position;
  Array pending; /* of Ends: rises that may yet grow; valleys rise and peaks fall toward the top */
  Array best;    /* of Swing: a heap with the least first */
  size_t found;
} Splitter;

PER_ROW bool swing_less(const Swing *a, const Swing *b) {
  return wide_equal(a->size, b->size) ? a->serial < b->serial : wide_less(a->size, b->size);
}

static Status heap_insert(Array *heap, Swing swing) {
  TRY(array_push(heap, &swing, sizeof swing));
  Swing *swings = heap->items;
  size_t at = heap->count - 1;
  for (; at && swing_less(&swing, &swings[(at - 1) / 2]); at = (at - 1) / 2)
    swings[at] = swings[(at - 1) / 2];
  swings[at] = swing;
  return STATUS_OK;
}

static void heap_replace_least(Array *heap, Swing swing) {
  Swing *swings = heap->items;
  size_t at = 0;
  for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
    if (child + 1 < heap->count && swing_less(&swings[child + 1], &swings[child]))
      child++;
    if (swing_less(&swing, &swings[child]))
      break;
    swings[at] = swings[child];
  }
  swings[at] = swing;
}

static Status offer(Splitter *splitter, Ends ends) {
  Swing swing = {wide_add(ends.valley.gain, ends.peak.gain),
                 {ends.valley.row, ends.peak.row},
                 splitter->found++};
  TRY(host_poll(splitter->problem->host, swing.serial));
  if (!wide_less(MONEY_ZERO, swing.size))
    return STATUS_OK;
  if (splitter->best.count < splitter->problem->rules->max_trades)
    return heap_insert(&splitter->best, swing);
  if (swing_less(splitter->best.items, &swing))
    heap_replace_least(&splitter->best, swing);
  return STATUS_OK;
}

static Status add_rise(Splitter *splitter, Ends rise) {
  Array *pending = &splitter->pending;
  for (; pending->count; pending->count--) {
    Ends top = ((const Ends *)pending->items)[pending->count - 1];
    Ends finished = top;
    if (!wide_less(top.valley.gain, rise.valley.gain)) {
      if (wide_less(rise.peak.gain, top.peak.gain))
        break;
      /* The two make one longer rise, with a dip within it. */
      finished.valley = rise.valley;
      rise.valley = top.valley;
    }
    TRY(offer(splitter, finished));
  }
  return array_push(pending, &rise, sizeof rise);
}

static Status end_run(Splitter *splitter, Ends run) {
  return run.valley.row < run.peak.row ? add_rise(splitter, run) : STATUS_OK;
}

static Status split(Splitter *splitter) {
  const TradeProblem *problem = splitter->problem;
  Move open = {POSITION_FLAT, splitter->position}, close = {splitter->position, POSITION_FLAT};
  Ends run = {{MONEY_NONE, 0}, {MONEY_NONE, 0}}; /* the rows since the last fall */
  Batch batch;
  for (size_t first = 0; first < problem->rows; first += batch.count) {
    TRY(fetch_batch(problem, first, &batch));
    for (size_t i = 0; i < batch.count; i++) {
      uint32_t row = (uint32_t)(first + i);
      Turn valley = {move_gain(open, &batch.quotes[i]), row};
      Turn peak = {move_gain(close, &batch.quotes[i]), row};
      bool falls = wide_less(peak.gain, run.peak.gain);
      if (falls)
        TRY(end_run(splitter, run));
      if (falls || !wide_less(valley.gain, run.valley.gain))
        run.valley = valley;
      run.peak = peak;
    }
  }
  TRY(end_run(splitter, run));
  for (size_t i = splitter->pending.count; i--;)
    TRY(offer(splitter, ((const Ends *)splitter->pending.items)[i]));
  return STATUS_OK;
}

/* Adds up the best swings, and flags their ends if there is a bitmap for them. */
static Status collect(const Splitter *splitter, Money *total, uint8_t *is_end) {
  const Swing *swings = splitter->best.items;
  *total = MONEY_ZERO;
  for (size_t i = 0; i < splitter->best.count; i++) {
    TRY(host_poll(splitter->problem->host, i));
    *total = money_add(*total, swings[i].size);
    for (int end = 0; is_end && end < 2; end++)
      is_end[swings[i].rows[end] / 8] |= (uint8_t)(1U << swings[i].rows[end] % 8);
  }
  return STATUS_OK;
}

/* In time order, the ends of the chosen swings open and close by turns. */
static Status pair_ends(const Splitter *splitter, const uint8_t *is_end, size_t count,
                        Array *trades) {
  Trade trade = {0, 0, splitter->position};
  for (uint32_t row = (uint32_t)count; row--;) {
    TRY(host_poll(splitter->problem->host, row));
    if (!(is_end[row / 8] >> row % 8 & 1))
      continue;
    if (!trade.close_rank) {
      trade.close_rank = row;
      continue;
    }
    trade.open_rank = row;
    TRY(array_push(trades, &trade, sizeof trade));
    trade.close_rank = 0;
  }
  return STATUS_OK;
}

static Status list_trades(const Splitter *splitter, size_t count, Money *total, Array *trades) {
  uint8_t *is_end = host_resize(NULL, count / 8 + 1);
  if (!is_end)
    return STATUS_NO_MEMORY;
  memset(is_end, 0, count / 8 + 1);
  Status status = collect(splitter, total, is_end);
  if (status == STATUS_OK)
    status = pair_ends(splitter, is_end, count, trades);
  host_free(is_end);
  return status;
}

Status swings_solve(const TradeProblem *problem, TradeSolution *solution) {
  ASSERT(problem->rules->max_trades > 0);
  Splitter splitter = {.problem = problem,
                       .position =
                           problem->rules->side == SIDE_SHORT ? POSITION_SHORT : POSITION_LONG};
  Status status = split(&splitter);
  if (status == STATUS_OK && problem->wants_trades)
    status = list_trades(&splitter, problem->rows, &solution->total, &solution->trades);
  else if (status == STATUS_OK)
    status = collect(&splitter, &solution->total, NULL);
  array_free(&splitter.pending);
  array_free(&splitter.best);
  return status;
}
