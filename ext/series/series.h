/* Buffers rows, then puts them in day order with duplicates merged.
 *
 * Touching new memory is much of the cost, so a usual row is two words: its day and its price. What
 * else a row may have goes in columns that take no memory while they hold only zeros. */
#ifndef MAX_PROFIT_SERIES_H
#define MAX_PROFIT_SERIES_H

#include "../base/array.h"
#include "../number/key.h"
#include "packed.h"
#include "sort.h"

typedef struct {
  uint64_t day_high;
  uint64_t price_low;
} SeriesRow;

/* The sort key's words come first, in order. */
enum {
  DAY_LOW,
  TIEBREAK_HIGH,
  TIEBREAK_LOW,
  PRICE_HIGH,
  ASK_LOW,
  ASK_HIGH,
  MINUTES,
  SPARSE_COLUMNS
};

/* Bytes that mean nothing here, carried along with a row. */
typedef struct {
  const char *bytes;
  size_t length;
} Label;

typedef enum { LABEL_DAY, LABEL_TIEBREAK, LABEL_KINDS } LabelKind;

typedef struct {
  Array bytes;
  Array ends; /* of uint32_t */
} Labels;

/* Zeroed memory is an empty series. */
typedef struct {
  Array rows;                   /* of SeriesRow; `length` counts them */
  Array sparse[SPARSE_COLUMNS]; /* of uint64_t */
  uint64_t first_minutes; /* its bits; the column holds how each row differs, so is usually empty */
  bool has_sparse_words;
  bool has_asks;
  Labels labels[LABEL_KINDS];
  SortOrder order;
  bool starts_in_repeated_hour;
  bool ends_in_repeated_hour;
  size_t length;           /* rows, less the duplicates once it is arranged */
  size_t clashing_rows[2]; /* after STATUS_CLASH: two with one key and different values */
} Series;

INTERNAL Status series_append_word(Series *series, Array *column, uint64_t word);

PER_ROW Status series_add_word(Series *series, int column, uint64_t word) {
  if (!word && !series->sparse[column].count)
    return STATUS_OK;
  return series_append_word(series, &series->sparse[column], word);
}

PER_ROW uint64_t series_word(const Series *series, int column, size_t row) {
  const Array *words = &series->sparse[column];
  return words->count ? ((const uint64_t *)words->items)[row] : 0;
}

/* Adds a row. The functions after it add to that row; each is for every row or for none. */
PER_ROW Status series_add(Series *series, Money price, Key day) {
  if (series->length == ROW_LIMIT)
    return STATUS_TOO_MANY_ROWS;
  Array *rows = &series->rows;
  TRY(array_reserve(rows, series->length + 1, sizeof(SeriesRow)));
  Wide packed = money_pack(price);
  ((SeriesRow *)rows->items)[series->length++] = (SeriesRow){day.high, packed.low};
  TRY(series_add_word(series, PRICE_HIGH, packed.high));
  return series_add_word(series, DAY_LOW, day.low);
}

/* A fast path for a series with no sparse words. False if the row has one, or if it needs more
 * memory. */
PER_ROW bool series_add_dense(Series *series, int64_t billionths, Key day) {
  if (RARELY(day.low || series->length == series->rows.capacity || series->length == ROW_LIMIT))
    return false;
  ((SeriesRow *)series->rows.items)[series->length++] = (SeriesRow){day.high, (uint64_t)billionths};
  return true;
}

INTERNAL Status series_add_ask(Series *series, Money ask);
INTERNAL Status series_add_minutes(Series *series, double minutes);
INTERNAL Status series_add_tiebreak(Series *series, Key tiebreak);

/* Gives the room for it, to be filled at once. */
PER_ROW Status series_add_label(Series *series, LabelKind kind, size_t length, char **bytes) {
  Labels *labels = &series->labels[kind];
  ASSERT(labels->ends.count + 1 == series->length);
  TRY(array_reserve(&labels->bytes, labels->bytes.count + length, 1));
  *bytes = (char *)labels->bytes.items + labels->bytes.count;
  labels->bytes.count += length;
  uint32_t end = (uint32_t)labels->bytes.count;
  return array_push(&labels->ends, &end, sizeof end);
}

/* Before it is arranged: replaces the high word of a row's day. */
PER_ROW void series_set_day(Series *series, size_t row, uint64_t high) {
  ((SeriesRow *)series->rows.items)[row].day_high = high;
}

/* Sorts and merges. Of duplicates it keeps the least label, whichever came first. */
INTERNAL Status series_arrange(Series *series, Host *host);

/* Once arranged: the row at a place in day order. The accessors take rows, unless they say
 * places. */
PER_ROW size_t series_row(const Series *series, size_t place) {
  ASSERT(place < series->length);
  return series->order.entries ? entry_row(series->order.entries[place]) : place;
}

/* Whether every price is a count of billionths. */
PER_ROW bool series_has_billionths(const Series *series) {
  return !series->sparse[PRICE_HIGH].count;
}

PER_ROW int64_t series_billionths(const Series *series, size_t row) {
  ASSERT(series_has_billionths(series));
  return (int64_t)((const SeriesRow *)series->rows.items)[row].price_low;
}

PER_ROW Money series_price(const Series *series, size_t row) {
  uint64_t low = ((const SeriesRow *)series->rows.items)[row].price_low;
  return money_unpack((Wide){low, series_word(series, PRICE_HIGH, row)});
}

PER_ROW Money series_ask(const Series *series, size_t row) {
  if (!series->has_asks)
    return series_price(series, row);
  return money_unpack(
      (Wide){series_word(series, ASK_LOW, row), series_word(series, ASK_HIGH, row)});
}

PER_ROW double series_minutes(const Series *series, size_t row) {
  uint64_t bits = series_word(series, MINUTES, row) ^ series->first_minutes;
  double minutes = 0;
  memcpy(&minutes, &bits, sizeof minutes);
  return minutes;
}

PER_ROW Key series_day(const Series *series, size_t row) {
  const SeriesRow *rows = series->rows.items;
  return (Key){rows[row].day_high, series_word(series, DAY_LOW, row)};
}

PER_ROW Key series_day_at(const Series *series, size_t place) {
  return series_day(series, series_row(series, place));
}

/* Whether the next place has the same day. */
PER_ROW bool series_day_repeats(const Series *series, size_t place) {
  return place + 1 < series->length &&
         key_equal(series_day_at(series, place), series_day_at(series, place + 1));
}

PER_ROW Key series_tiebreak(const Series *series, size_t row) {
  return (Key){series_word(series, TIEBREAK_HIGH, row), series_word(series, TIEBREAK_LOW, row)};
}

/* For places taken in order. Sorted rows lie all over memory, so it asks for a later one early. */
PER_ROW size_t series_row_in_turn(const Series *series, size_t place) {
  const size_t ahead = 48;
  if (series->order.entries && place + ahead < series->length)
    PREFETCH((const SeriesRow *)series->rows.items + series_row(series, place + ahead));
  return series_row(series, place);
}

/* It is empty if the rows have none of that kind. */
PER_ROW Label series_label(const Series *series, LabelKind kind, size_t row) {
  const uint32_t *ends = series->labels[kind].ends.items;
  if (!ends)
    return (Label){"", 0};
  uint32_t start = row ? ends[row - 1] : 0;
  return (Label){(const char *)series->labels[kind].bytes.items + start, ends[row] - start};
}

INTERNAL void series_free(Series *series);

#endif
