/* Buffers the amounts of rows, beside their timeline.
 *
 * Touching new memory is much of the cost, so most rows are two words: a day and a price. What else
 * a row may have goes in sparse arrays. */
#pragma once

#include "../time/lengths.h"
#include "row.h"

/* A label is a day or a tiebreak as it was passed, kept so that an answer joins back to its table:
 * the type in one byte, then the text or the 8 bytes of the number. */
typedef enum { LABEL_DAY, LABEL_TIEBREAK, LABEL_KINDS } LabelKind;

typedef struct {
  Array bytes;
  Array ends; /* of uint32_t */
} Labels;

/* Zeroed memory is an empty series. */
typedef struct {
  Timeline timeline;
  Array price_low;  /* of uint64_t */
  Array price_high; /* sparse */
  Amounts columns[COLUMNS];
  Labels labels[LABEL_KINDS];
} Series;

/* For the timeline's latest row. */
PER_ROW Status series_add_price(Series *series, Money price) {
  Wide packed = money_pack(price);
  TRY(sparse_set(&series->price_high, series->price_low.count, packed.high));
  return array_push(&series->price_low, &packed.low, sizeof packed.low);
}

/* A fast path for a row with the first's amounts. False if it needs a second word, or memory. */
PER_ROW bool series_add_dense(Series *series, int64_t billionths, Key day) {
  Array *days = &series->timeline.day_high, *prices = &series->price_low;
  size_t row = days->count;
  ASSERT(days->capacity == prices->capacity);
  if (RARELY(day.low || row == days->capacity || row == ROW_LIMIT))
    return false;
  ((uint64_t *)days->items)[row] = day.high;
  ((uint64_t *)prices->items)[row] = (uint64_t)billionths;
  days->count = prices->count = row + 1;
  return true;
}

/* Labels the latest row, with a value that has been read without an error. */
PER_ROW Status series_add_label(Series *series, LabelKind kind, const Cell *cell) {
  Labels *labels = &series->labels[kind];
  ASSERT(labels->ends.count + 1 == series->price_low.count && cell_length(cell) <= TEXT_LIMIT);
  bool is_text = cell->type == CELL_TEXT;
  size_t length = 1 + (is_text ? cell_length(cell) : sizeof cell->as.integer);
  TRY(array_reserve(&labels->bytes, labels->bytes.count + length, 1));
  char *bytes = (char *)labels->bytes.items + labels->bytes.count;
  bytes[0] = (char)cell->type;
  if (is_text)
    memcpy(bytes + 1, cell->as.text.at, cell_length(cell));
  else
    memcpy(bytes + 1, &cell->as.integer, sizeof cell->as.integer);
  labels->bytes.count += length;
  uint32_t end = (uint32_t)labels->bytes.count;
  return array_push(&labels->ends, &end, sizeof end);
}

/* The row at a rank in time order. The other accessors take rows. */
PER_ROW size_t series_row(const Series *series, size_t rank) {
  return row_at(&series->timeline, rank);
}

/* For ranks taken in order. Sorted rows lie all over memory, so it asks for a later one early. */
PER_ROW size_t series_row_in_turn(const Series *series, size_t rank) {
  const size_t ahead = 48;
  if (series->timeline.order.entries && rank + ahead < series->timeline.length)
    PREFETCH((const uint64_t *)series->price_low.items + series_row(series, rank + ahead));
  return series_row(series, rank);
}

/* Whether every price is a count of billionths. */
PER_ROW bool series_has_billionths(const Series *series) {
  return !series->price_high.count;
}

PER_ROW int64_t series_billionths(const Series *series, size_t row) {
  ASSERT(series_has_billionths(series));
  return ((const int64_t *)series->price_low.items)[row];
}

PER_ROW Money series_price(const Series *series, size_t row) {
  uint64_t low = ((const uint64_t *)series->price_low.items)[row];
  return money_unpack((Wide){low, sparse_word(&series->price_high, row)});
}

/* 0 if the series has no such column. */
PER_ROW Money series_amount(const Series *series, Column column, size_t row) {
  return column == COLUMN_PRICE ? series_price(series, row)
                                : amounts_at(&series->columns[column], row);
}

PER_ROW Money series_ask(const Series *series, size_t row) {
  return series->columns[COLUMN_ASK].given ? series_amount(series, COLUMN_ASK, row)
                                           : series_price(series, row);
}

/* It is empty if the rows have none of that kind. */
PER_ROW Scan series_label_bytes(const Series *series, LabelKind kind, size_t row) {
  static const char none[] = "";
  const uint32_t *ends = series->labels[kind].ends.items;
  const char *bytes = series->labels[kind].bytes.items;
  return ends ? (Scan){bytes + (row ? ends[row - 1] : 0), bytes + ends[row]} : (Scan){none, none};
}

/* NULL if the rows have none of that kind. */
PER_ROW void series_label(const Series *series, LabelKind kind, size_t row, Cell *cell) {
  Scan label = series_label_bytes(series, kind, row);
  cell->type = scan_done(&label) ? CELL_NULL : (CellType)*label.at;
  if (cell->type == CELL_TEXT)
    cell->as.text = (Scan){label.at + 1, label.end};
  else if (cell->type != CELL_NULL)
    memcpy(&cell->as.integer, label.at + 1, sizeof cell->as.integer);
}

/* What a solver is given. Each model reads its own rules, and knows nothing of the other's. */
typedef struct {
  const struct TradeRules *trade;
  const struct BatteryRules *battery;
  size_t rows;
  Host *host;
  const Series *series; /* in order; if NULL, the rows are in `buffer`, as quotes or periods */
  const void *buffer;
  bool wants_plan; /* or a list of trades, and not the total alone */
} Problem;
