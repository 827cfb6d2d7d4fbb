/* Buffers rows, then puts them in day order with duplicates merged.
 *
 * Touching new memory is much of the cost, so most rows are two words: a day and a price. What
 * else a row may have goes in sparse arrays, which take no memory while they hold only zeros. */
#ifndef MAX_PROFIT_SERIES_H
#define MAX_PROFIT_SERIES_H

#include "../base/array.h"
#include "../parse/cell.h"
#include "row.h"
#include "sort.h"

typedef struct {
  uint64_t day_high;
  uint64_t price_low;
} DenseRow;

/* Each row's two words differ from `base` by these bits, so a constant takes no memory. */
typedef struct {
  Wide base;
  Array high; /* of uint64_t; the rows past its end have 0 */
  Array low;
} SparseColumn;

/* A label is a day or a tiebreak as it was passed, kept so that an answer joins back to its table:
 * the type in one byte, then the text or the 8 bytes of the number. */
typedef enum { LABEL_DAY, LABEL_TIEBREAK, LABEL_KINDS } LabelKind;

typedef struct {
  Array bytes;
  Array ends; /* of uint32_t */
} Labels;

/* Two rows with one day and tiebreak, and a column in which they differ. */
typedef struct {
  size_t rows[2];
  size_t rank; /* of the second */
  Column column;
} Clash;

/* Zeroed memory is an empty series. */
typedef struct {
  Array rows;    /* of DenseRow; `length` counts them */
  Array day_low; /* sparse, as a column's words are */
  SparseColumn columns[COLUMNS];
  unsigned amounts; /* a bit for each column of amounts that it has besides the price */
  Labels labels[LABEL_KINDS];
  SortOrder order;
  size_t length; /* rows, less the duplicates once it is arranged */
  Clash clash;   /* after STATUS_CLASH */
} Series;

/* Lengthens it with zeros. */
INTERNAL Status sparse_extend(Array *words, size_t count);

PER_ROW Status sparse_set(Array *words, size_t row, uint64_t word) {
  if (row >= words->count && !word)
    return STATUS_OK;
  if (row == words->count)
    return array_push(words, &word, sizeof word);
  if (row > words->count)
    TRY(sparse_extend(words, row + 1));
  ((uint64_t *)words->items)[row] = word;
  return STATUS_OK;
}

PER_ROW uint64_t sparse_word(const Array *words, size_t row) {
  return row < words->count ? ((const uint64_t *)words->items)[row] : 0;
}

PER_ROW Status series_add(Series *series, Money price, Key day) {
  size_t row = series->length;
  if (row == ROW_LIMIT)
    return STATUS_TOO_MANY_ROWS;
  TRY(array_reserve(&series->rows, row + 1, sizeof(DenseRow)));
  Wide packed = money_pack(price);
  ((DenseRow *)series->rows.items)[series->length++] = (DenseRow){day.high, packed.low};
  TRY(sparse_set(&series->columns[COLUMN_PRICE].high, row, packed.high));
  return sparse_set(&series->day_low, row, day.low);
}

/* A fast path for a row whose other amounts are those of the first. False if its day needs a second
 * word, or if it needs more memory. */
PER_ROW bool series_add_dense(Series *series, int64_t billionths, Key day) {
  if (RARELY(day.low || series->length == series->rows.capacity || series->length == ROW_LIMIT))
    return false;
  ((DenseRow *)series->rows.items)[series->length++] = (DenseRow){day.high, (uint64_t)billionths};
  return true;
}

/* A row that is given no amount in a column has the first that was given. */
INTERNAL Status series_set_amount(Series *series, Column column, size_t row, Money amount);
INTERNAL Status series_set_tiebreak(Series *series, size_t row, Key tiebreak);

/* Labels the latest row, with a value that has been read without an error. */
PER_ROW Status series_add_label(Series *series, LabelKind kind, const Cell *cell) {
  Labels *labels = &series->labels[kind];
  ASSERT(labels->ends.count + 1 == series->length && cell_length(cell) <= TEXT_LIMIT);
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

/* Before it is arranged: replaces the high word of a row's day. */
PER_ROW void series_set_day(Series *series, size_t row, uint64_t high) {
  ((DenseRow *)series->rows.items)[row].day_high = high;
}

/* Sorts and merges. Of duplicates it keeps the least label, whichever came first. */
INTERNAL Status series_arrange(Series *series, Host *host);

/* These are for an arranged series. The first makes an entry for every rank, if it has none. */
INTERNAL Status series_list_order(Series *series, Host *host);

/* Takes rows of one day as tied, whatever their tiebreaks. */
INTERNAL Status series_tie_days(Series *series, Host *host);
INTERNAL Status series_merge_ties(Series *series, Host *host);

/* Whether the rows at this rank and the next differ in an amount. If so, they are the `clash`. */
INTERNAL bool series_clashes_at(Series *series, size_t rank);

/* Once arranged: the row at a rank in day order. The accessors take rows, unless they say
 * places. */
PER_ROW size_t series_row(const Series *series, size_t rank) {
  ASSERT(rank < series->length);
  return series->order.entries ? entry_row(series->order.entries[rank]) : rank;
}

/* For places taken in order. Sorted rows lie all over memory, so it asks for a later one early. */
PER_ROW size_t series_row_in_turn(const Series *series, size_t rank) {
  const size_t ahead = 48;
  if (series->order.entries && rank + ahead < series->length)
    PREFETCH((const DenseRow *)series->rows.items + series_row(series, rank + ahead));
  return series_row(series, rank);
}

PER_ROW bool series_has(const Series *series, Column column) {
  return series->amounts >> column & 1;
}

/* Whether every price is a count of billionths. */
PER_ROW bool series_has_billionths(const Series *series) {
  return !series->columns[COLUMN_PRICE].high.count;
}

PER_ROW int64_t series_billionths(const Series *series, size_t row) {
  ASSERT(series_has_billionths(series));
  return (int64_t)((const DenseRow *)series->rows.items)[row].price_low;
}

PER_ROW Money series_price(const Series *series, size_t row) {
  uint64_t low = ((const DenseRow *)series->rows.items)[row].price_low;
  return money_unpack((Wide){low, sparse_word(&series->columns[COLUMN_PRICE].high, row)});
}

/* 0 if the series has no such column. */
PER_ROW Money series_amount(const Series *series, Column column, size_t row) {
  const SparseColumn *words = &series->columns[column];
  if (column == COLUMN_PRICE)
    return series_price(series, row);
  return money_unpack((Wide){sparse_word(&words->low, row) ^ words->base.low,
                             sparse_word(&words->high, row) ^ words->base.high});
}

PER_ROW Money series_ask(const Series *series, size_t row) {
  return series_has(series, COLUMN_ASK) ? series_amount(series, COLUMN_ASK, row)
                                        : series_price(series, row);
}

PER_ROW Key series_day(const Series *series, size_t row) {
  const DenseRow *rows = series->rows.items;
  return (Key){rows[row].day_high, sparse_word(&series->day_low, row)};
}

PER_ROW Key series_day_at(const Series *series, size_t rank) {
  return series_day(series, series_row(series, rank));
}

/* Whether the next rank has the same day. */
PER_ROW bool series_day_repeats(const Series *series, size_t rank) {
  return rank + 1 < series->length &&
         key_equal(series_day_at(series, rank), series_day_at(series, rank + 1));
}

PER_ROW Key series_tiebreak(const Series *series, size_t row) {
  const SparseColumn *words = &series->columns[COLUMN_TIEBREAK];
  return (Key){sparse_word(&words->high, row), sparse_word(&words->low, row)};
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

INTERNAL void series_free(Series *series);

#endif
