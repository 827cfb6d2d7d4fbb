#include "series.h"

Status series_append_word(Series *series, Array *column, uint64_t word) {
  TRY(array_reserve(column, series->length, sizeof word));
  if (column->count == 0)
    memset(column->items, 0, series->length * sizeof word);
  series->has_sparse_words = true;
  column->count = series->length;
  ((uint64_t *)column->items)[column->count - 1] = word;
  return STATUS_OK;
}

Status series_add_ask(Series *series, Money ask) {
  Wide packed = money_pack(ask);
  series->has_asks = true;
  TRY(series_add_word(series, ASK_LOW, packed.low));
  return series_add_word(series, ASK_HIGH, packed.high);
}

Status series_add_minutes(Series *series, double minutes) {
  if (series->length == 1)
    series->first_minutes = real_magnitude_bits(minutes);
  return series_add_word(series, MINUTES, real_magnitude_bits(minutes) ^ series->first_minutes);
}

Status series_add_tiebreak(Series *series, Key tiebreak) {
  TRY(series_add_word(series, TIEBREAK_HIGH, tiebreak.high));
  return series_add_word(series, TIEBREAK_LOW, tiebreak.low);
}

static bool has_lesser_labels(const Series *series, size_t row, size_t rival) {
  for (LabelKind kind = 0; kind < LABEL_KINDS; kind++) {
    Label a = series_label(series, kind, row), b = series_label(series, kind, rival);
    if (a.length != b.length)
      return a.length < b.length;
    int order = memcmp(a.bytes, b.bytes, a.length);
    if (order)
      return order < 0;
  }
  return false;
}

static Status merge_duplicates(Series *series, Host *host) {
  SortEntry *entries = series->order.entries;
  size_t last_kept = 0;
  for (size_t place = 1; place < series->length; place++) {
    TRY(host_poll(host, place));
    size_t row = entry_row(entries[place]), kept = entry_row(entries[last_kept]);
    if (!entry_is_tied(entries[place])) {
      entries[++last_kept] = row;
    } else if (!wide_equal(series_price(series, row), series_price(series, kept)) ||
               !wide_equal(series_ask(series, row), series_ask(series, kept)) ||
               series_minutes(series, row) != series_minutes(series, kept)) {
      series->clashing_rows[0] = kept;
      series->clashing_rows[1] = row;
      return STATUS_CLASH;
    } else if (has_lesser_labels(series, row, kept)) {
      entries[last_kept] = row;
    }
  }
  series->length = last_kept + 1;
  return STATUS_OK;
}

Status series_arrange(Series *series, Host *host) {
  SortKeys keys = {{{series->rows.items, sizeof(SeriesRow) / sizeof(uint64_t)}}, 1, series->length};
  for (int column = DAY_LOW; column <= TIEBREAK_LOW; column++) {
    if (series->sparse[column].count)
      keys.columns[keys.column_count++] = (SortColumn){series->sparse[column].items, 1};
  }
  TRY(sort_rows(&keys, host, &series->order));
  return series->order.has_ties ? merge_duplicates(series, host) : STATUS_OK;
}

void series_free(Series *series) {
  array_free(&series->rows);
  for (int column = 0; column < SPARSE_COLUMNS; column++)
    array_free(&series->sparse[column]);
  for (LabelKind kind = 0; kind < LABEL_KINDS; kind++) {
    array_free(&series->labels[kind].bytes);
    array_free(&series->labels[kind].ends);
  }
  host_free(series->order.entries);
}
