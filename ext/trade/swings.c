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
  Turn valley, peak;
} Ends;

typedef struct {
  Money size; /* after costs */
  uint32_t rows[2];
  size_t serial; /* a swing is found after those within it, and must win ties against them */
} Swing;

typedef struct {
  const Problem *problem;
  Position position;
  Array pending; /* of Ends: rises that may yet grow; valleys rise and peaks fall toward the top */
  Array best;    /* of Swing: a heap with the least first */
  size_t found;
  uint8_t *is_end; /* for a list: a bit for each row */
} Splitter;

PER_ROW bool swing_less(const Swing *a, const Swing *b) {
  return wide_equal(a->size, b->size) ? a->serial < b->serial : wide_less(a->size, b->size);
}

PER_ROW void sift_up(Swing *heap, size_t at, Swing swing) {
  for (; at && swing_less(&swing, &heap[(at - 1) / 2]); at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = swing;
}

/* The gap sinks to a leaf, from which the swing rises. */
static void replace_least(Swing *heap, size_t count, Swing swing) {
  size_t at = 0;
  for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
    child += child + 1 < count && swing_less(&heap[child + 1], &heap[child]);
    heap[at] = heap[child];
  }
  sift_up(heap, at, swing);
}

static Status offer(Splitter *splitter, Ends ends) {
  Swing swing = {wide_add(ends.valley.gain, ends.peak.gain),
                 {ends.valley.row, ends.peak.row},
                 splitter->found++};
  TRY(host_poll(splitter->problem->host, swing.serial));
  if (!wide_less(MONEY_ZERO, swing.size))
    return STATUS_OK;
  Array *heap = &splitter->best;
  if (heap->count < splitter->problem->trade->max_trades) {
    TRY(array_push(heap, &swing, sizeof swing));
    sift_up(heap->items, heap->count - 1, swing);
  } else if (swing_less(heap->items, &swing)) {
    replace_least(heap->items, heap->count, swing);
  }
  return STATUS_OK;
}

PER_ROW Status add_rise(Splitter *splitter, Ends rise) {
  Array *pending = &splitter->pending;
  if (rise.valley.row >= rise.peak.row)
    return STATUS_OK;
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

static Status split(Splitter *splitter) {
  const Problem *problem = splitter->problem;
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
        TRY(add_rise(splitter, run));
      if (falls || !wide_less(valley.gain, run.valley.gain))
        run.valley = valley;
      run.peak = peak;
    }
  }
  TRY(add_rise(splitter, run));
  for (size_t i = splitter->pending.count; i--;)
    TRY(offer(splitter, ((const Ends *)splitter->pending.items)[i]));
  return STATUS_OK;
}

/* In time order, the ends of the chosen swings open and close by turns. */
static Status collect(Splitter *splitter, TradeSolution *solution) {
  const Problem *problem = splitter->problem;
  const Swing *swings = splitter->best.items;
  if (problem->wants_plan && !(splitter->is_end = host_zeroed(problem->rows / 8 + 1)))
    return STATUS_NO_MEMORY;
  uint8_t *is_end = splitter->is_end;
  for (size_t i = 0; i < splitter->best.count; i++) {
    TRY(host_poll(problem->host, i));
    solution->total = money_add(solution->total, swings[i].size);
    for (int end = 0; is_end && end < 2; end++)
      is_end[swings[i].rows[end] / 8] |= (uint8_t)(1U << swings[i].rows[end] % 8);
  }
  for (uint32_t row = (uint32_t)problem->rows, close = 0; is_end && row--;) {
    TRY(host_poll(problem->host, row));
    if (!(is_end[row / 8] >> row % 8 & 1))
      continue;
    if (close)
      TRY(array_push(&solution->trades, &(Trade){row, close, splitter->position}, sizeof(Trade)));
    close = close ? 0 : row;
  }
  return STATUS_OK;
}

Status swings_solve(const Problem *problem, TradeSolution *solution) {
  ASSERT(problem->trade->max_trades > 0);
  bool is_short = problem->trade->side == SIDE_SHORT;
  Splitter splitter = {problem, .position = is_short ? POSITION_SHORT : POSITION_LONG};
  Status status = split(&splitter);
  if (status == STATUS_OK)
    status = collect(&splitter, solution);
  array_free(&splitter.pending);
  array_free(&splitter.best);
  host_free(splitter.is_end);
  return status;
}
