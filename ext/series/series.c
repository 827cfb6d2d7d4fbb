#include "series.h"

Status series_start_column(Series *series, Array *column) {
  if (array_reserve(column, series->length, sizeof(uint64_t)) != STATUS_OK)
    return STATUS_NO_MEMORY;
  column->count = series->length - 1;
  memset(column->items, 0, column->count * sizeof(uint64_t));
  return STATUS_OK;
}

Status series_add_ask(Series *series, Money ask) {
  return array_push(&series->asks, &ask, sizeof ask);
}

Status series_add_tiebreak(Series *series, Key tiebreak) {
  if (series_add_word(series, &series->keys[TIEBREAK_HIGH], tiebreak.high) != STATUS_OK)
    return STATUS_NO_MEMORY;
  return series_add_word(series, &series->keys[TIEBREAK_LOW], tiebreak.low);
}

Status series_add_label(Series *series, Label label) {
  if (array_append(&series->label_bytes, label.bytes, label.length, 1) != STATUS_OK)
    return STATUS_NO_MEMORY;
  uint32_t end = (uint32_t)series->label_bytes.count;
  return array_push(&series->label_ends, &end, sizeof end);
}

static uint64_t column_word(const Array *column, size_t row) {
  return column->count ? ((const uint64_t *)column->items)[row] : 0;
}

Key series_day(const Series *series, size_t row) {
  return (Key){column_word(&series->keys[DAY_HIGH], row), column_word(&series->keys[DAY_LOW], row)};
}

Label series_label(const Series *series, size_t row) {
  const uint32_t *ends = series->label_ends.items;
  uint32_t start = row ? ends[row - 1] : 0;
  return (Label){(const char *)series->label_bytes.items + start, ends[row] - start};
}

Status series_settle_days(Series *series, DateOrder order, Host *host) {
  uint64_t *days = series->keys[DAY_HIGH].items;
  for (size_t row = 0; row < series->length; row++) {
    if (should_stop(host, row))
      return STATUS_INTERRUPTED;
    days[row] = day_settle(days[row], order);
  }
  return STATUS_OK;
}

static bool has_lesser_label(const Series *series, size_t row, size_t rival) {
  if (series->label_ends.count == 0)
    return false;
  Label a = series_label(series, row), b = series_label(series, rival);
  return a.length == b.length ? memcmp(a.bytes, b.bytes, a.length) < 0 : a.length < b.length;
}

static Status merge_duplicates(Series *series, Host *host, Clash *clash) {
  SortEntry *entries = series->order.entries;
  size_t last_kept = 0;
  for (size_t place = 1; place < series->length; place++) {
    if (should_stop(host, place))
      return STATUS_INTERRUPTED;
    size_t row = entry_row(entries[place]), kept = entry_row(entries[last_kept]);
    if (!entry_is_tied(entries[place])) {
      entries[++last_kept] = row;
    } else if (!wide_equal(series_price(series, row), series_price(series, kept)) ||
               !wide_equal(series_ask(series, row), series_ask(series, kept))) {
      *clash = (Clash){true, {kept, row}};
      return STATUS_OK;
    } else if (has_lesser_label(series, row, kept)) {
      entries[last_kept] = row;
    }
  }
  series->length = last_kept + 1;
  return STATUS_OK;
}

Status series_arrange(Series *series, Host *host, Clash *clash) {
  SortKeys keys = {.rows = series->length};
  for (size_t column = 0; column < SORT_COLUMNS; column++) {
    if (series->keys[column].count)
      keys.columns[keys.column_count++] = series->keys[column].items;
  }
  clash->found = false;
  Status status = sort_rows(&keys, host, &series->order);
  if (status != STATUS_OK || !series->order.has_ties)
    return status;
  return merge_duplicates(series, host, clash);
}

void series_free(Series *series) {
  array_free(&series->prices);
  array_free(&series->asks);
  for (size_t column = 0; column < SORT_COLUMNS; column++)
    array_free(&series->keys[column]);
  array_free(&series->label_bytes);
  array_free(&series->label_ends);
  host_free(series->order.entries);
}
