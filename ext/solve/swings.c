#include "swings.h"

/* Two rows: a valley and a peak, in either order of time. */
typedef struct {
  uint32_t valley;
  uint32_t peak;
} Ends;

typedef struct {
  Money size;
  Ends ends;
  size_t serial; /* a swing is found after those within it, and must win ties against them */
} Swing;

typedef struct {
  const Rules *rules;
  const Quote *quotes;
  Host *host;
  Array pending; /* of Ends: rises that may yet grow; valleys rise and peaks fall toward the top */
  Array best;    /* of Swing: a heap with the least first */
  size_t found;
} Splitter;

bool swings_serve(const Rules *rules) {
  return (rules->side == SIDE_LONG || rules->side == SIDE_SHORT) && !rules->cooldown &&
         !rules->has_ask && wide_is_zero(rules->commission) && !wide_is_negative(rules->fee);
}

/* The short side is the long side upside down. */
PER_ROW Money height(const Splitter *splitter, size_t row) {
  return wide_negate_if(splitter->rules->side == SIDE_SHORT, splitter->quotes[row].sell);
}

PER_ROW bool is_lower(const Splitter *splitter, size_t row, size_t other) {
  return wide_less(height(splitter, row), height(splitter, other));
}

PER_ROW bool swing_less(const Swing *a, const Swing *b) {
  return wide_equal(a->size, b->size) ? a->serial < b->serial : wide_less(a->size, b->size);
}

static Status heap_insert(Array *heap, Swing swing) {
  if (array_push(heap, &swing, sizeof swing) != STATUS_OK)
    return STATUS_NO_MEMORY;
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
  Swing swing = {wide_subtract(height(splitter, ends.peak), height(splitter, ends.valley)), ends,
                 splitter->found++};
  if (should_stop(splitter->host, swing.serial))
    return STATUS_INTERRUPTED;
  if (!wide_less(splitter->rules->fee, swing.size))
    return STATUS_OK;
  if (splitter->best.count < splitter->rules->max_trades)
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
    if (!is_lower(splitter, rise.valley, top.valley)) {
      if (is_lower(splitter, rise.peak, top.peak))
        break;
      /* The two make one longer rise, with a dip within it. */
      finished.valley = rise.valley;
      rise.valley = top.valley;
    }
    Status status = offer(splitter, finished);
    if (status != STATUS_OK)
      return status;
  }
  return array_push(pending, &rise, sizeof rise);
}

static Status split(Splitter *splitter, size_t count) {
  Status status = STATUS_OK;
  uint32_t valley = 0;
  for (uint32_t row = 1; row <= count && status == STATUS_OK; row++) {
    if (should_stop(splitter->host, row))
      return STATUS_INTERRUPTED;
    if (row == count || is_lower(splitter, row, row - 1)) {
      if (valley < row - 1)
        status = add_rise(splitter, (Ends){valley, row - 1});
      valley = row;
    } else if (!is_lower(splitter, valley, row)) {
      valley = row;
    }
  }
  for (size_t i = splitter->pending.count; status == STATUS_OK && i--;)
    status = offer(splitter, ((const Ends *)splitter->pending.items)[i]);
  return status;
}

/* Adds up the best swings, and marks their ends if there is a bitmap for them. */
static Status collect(const Splitter *splitter, Money *total, uint8_t *is_end) {
  const Swing *swings = splitter->best.items;
  *total = MONEY_ZERO;
  for (size_t i = 0; i < splitter->best.count; i++) {
    if (should_stop(splitter->host, i))
      return STATUS_INTERRUPTED;
    *total = money_plus(*total, wide_subtract(swings[i].size, splitter->rules->fee));
    if (is_end) {
      is_end[swings[i].ends.valley / 8] |= (uint8_t)(1U << swings[i].ends.valley % 8);
      is_end[swings[i].ends.peak / 8] |= (uint8_t)(1U << swings[i].ends.peak % 8);
    }
  }
  return STATUS_OK;
}

/* In time order, the ends of the chosen swings open and close by turns. */
static Status pair_ends(const Splitter *splitter, const uint8_t *is_end, size_t count,
                        Array *trades) {
  Trade trade = {0, 0, splitter->rules->side == SIDE_SHORT ? POSITION_SHORT : POSITION_LONG};
  for (uint32_t row = (uint32_t)count; row--;) {
    if (should_stop(splitter->host, row))
      return STATUS_INTERRUPTED;
    if (!(is_end[row / 8] >> row % 8 & 1))
      continue;
    if (!trade.close_row) {
      trade.close_row = row;
      continue;
    }
    trade.open_row = row;
    if (array_push(trades, &trade, sizeof trade) != STATUS_OK)
      return STATUS_NO_MEMORY;
    trade.close_row = 0;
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

Status swings_solve(const Rules *rules, const Quote *quotes, size_t count, Host *host, Money *total,
                    Array *trades) {
  Splitter splitter = {.rules = rules, .quotes = quotes, .host = host};
  Status status = split(&splitter, count);
  if (status == STATUS_OK)
    status =
        trades ? list_trades(&splitter, count, total, trades) : collect(&splitter, total, NULL);
  array_free(&splitter.pending);
  array_free(&splitter.best);
  return status;
}
