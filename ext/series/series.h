/* Buffers rows, then puts them in day order with duplicates merged.
 *
 * Rows are kept by column, and a column that nothing has needed takes no memory. A usual row is
 * 24 bytes: its price and one word of its day. */
#ifndef MAX_PROFIT_SERIES_H
#define MAX_PROFIT_SERIES_H

#include "../base/array.h"
#include "../number/money.h"
#include "../parse/day.h"
#include "sort.h"

enum { DAY_HIGH, DAY_LOW, TIEBREAK_HIGH, TIEBREAK_LOW };

/* Bytes that mean nothing here, carried along with a row. */
typedef struct {
  const char *bytes;
  size_t length;
} Label;

/* Zeroed memory is an empty series. */
typedef struct {
  Array prices;             /* of Money */
  Array asks;               /* of Money */
  Array keys[SORT_COLUMNS]; /* of uint64_t; empty while every word is 0 */
  Array label_bytes;
  Array label_ends; /* of uint32_t */
  SortOrder order;
  size_t length; /* rows, less the duplicates once it is arranged */
} Series;

/* Two rows with one key and different prices. */
typedef struct {
  bool found;
  size_t rows[2];
} Clash;

INTERNAL Status series_start_column(Series *series, Array *column);

PER_ROW Status series_add_word(Series *series, Array *column, uint64_t word) {
  if (column->count == 0) {
    if (word == 0)
      return STATUS_OK;
    if (series_start_column(series, column) != STATUS_OK)
      return STATUS_NO_MEMORY;
  }
  return array_push(column, &word, sizeof word);
}

/* Adds a row. The three functions after it add to that row; each is for every row or for none. */
PER_ROW Status series_add(Series *series, Money price, Key day) {
  if (series->length == ROW_LIMIT)
    return STATUS_TOO_MANY_ROWS;
  series->length++;
  if (array_push(&series->prices, &price, sizeof price) != STATUS_OK ||
      series_add_word(series, &series->keys[DAY_HIGH], day.high) != STATUS_OK)
    return STATUS_NO_MEMORY;
  return series_add_word(series, &series->keys[DAY_LOW], day.low);
}

INTERNAL Status series_add_ask(Series *series, Money ask);
INTERNAL Status series_add_tiebreak(Series *series, Key tiebreak);
INTERNAL Status series_add_label(Series *series, Label label);

INTERNAL Status series_settle_days(Series *series, DateOrder order, Host *host);

/* Sorts and merges. Of duplicates it keeps the least label, whichever came first. */
INTERNAL Status series_arrange(Series *series, Host *host, Clash *clash);

/* Once arranged: the row at a place in day order. The accessors after it take rows. */
PER_ROW size_t series_row(const Series *series, size_t place) {
  return series->order.entries ? entry_row(series->order.entries[place]) : place;
}

PER_ROW Money series_price(const Series *series, size_t row) {
  return ((const Money *)series->prices.items)[row];
}

PER_ROW Money series_ask(const Series *series, size_t row) {
  return series->asks.count ? ((const Money *)series->asks.items)[row] : series_price(series, row);
}

INTERNAL Key series_day(const Series *series, size_t row);
INTERNAL Label series_label(const Series *series, size_t row);
INTERNAL void series_free(Series *series);

#endif
