#include "series.h"

Status sparse_extend(Array *words, size_t count) {
  TRY(array_reserve(words, count, sizeof(uint64_t)));
  memset((uint64_t *)words->items + words->count, 0, (count - words->count) * sizeof(uint64_t));
  words->count = count;
  return STATUS_OK;
}

Status series_set_amount(Series *series, Column column, size_t row, Money amount) {
  SparseColumn *words = &series->columns[column];
  Wide packed = money_pack(amount);
  if (!series_has(series, column))
    words->base = packed;
  series->amounts |= 1U << column;
  TRY(sparse_set(&words->high, row, packed.high ^ words->base.high));
  return sparse_set(&words->low, row, packed.low ^ words->base.low);
}

/* It has no base, since its words are sorted as they lie. */
Status series_set_tiebreak(Series *series, size_t row, Key tiebreak) {
  TRY(sparse_set(&series->columns[COLUMN_TIEBREAK].high, row, tiebreak.high));
  return sparse_set(&series->columns[COLUMN_TIEBREAK].low, row, tiebreak.low);
}

static bool has_lesser_labels(const Series *series, size_t row, size_t rival) {
  for (LabelKind kind = 0; kind < LABEL_KINDS; kind++) {
    Scan a = series_label_bytes(series, kind, row), b = series_label_bytes(series, kind, rival);
    if (a.end - a.at != b.end - b.at)
      return a.end - a.at < b.end - b.at;
    int order = memcmp(a.at, b.at, (size_t)(a.end - a.at));
    if (order)
      return order < 0;
  }
  return false;
}

static bool rows_clash(Series *series, size_t first, size_t rank) {
  size_t second = series_row(series, rank);
  for (Column column = COLUMN_PRICE; column < COLUMNS; column++) {
    if ((column == COLUMN_PRICE || series_has(series, column)) &&
        !wide_equal(series_amount(series, column, first), series_amount(series, column, second))) {
      series->clash = (Clash){{first, second}, rank, column};
      return true;
    }
  }
  return false;
}

bool series_clashes_at(Series *series, size_t rank) {
  return rows_clash(series, series_row(series, rank), rank + 1);
}

Status series_merge_ties(Series *series, Host *host) {
  SortEntry *entries = series->order.entries;
  size_t last_kept = 0;
  if (!series->order.has_ties)
    return STATUS_OK;
  for (size_t rank = 1; rank < series->length; rank++) {
    TRY(host_poll(host, rank));
    size_t row = entry_row(entries[rank]), kept = entry_row(entries[last_kept]);
    if (!entry_is_tied(entries[rank]))
      entries[++last_kept] = row;
    else if (rows_clash(series, kept, rank))
      return STATUS_CLASH;
    else if (has_lesser_labels(series, row, kept))
      entries[last_kept] = row;
  }
  series->length = last_kept + 1;
  series->order.has_ties = false;
  return STATUS_OK;
}

Status series_list_order(Series *series, Host *host) {
  if (series->order.entries)
    return STATUS_OK;
  SortEntry *entries = host_resize(NULL, (uint64_t)series->length * sizeof *entries);
  if (!entries)
    return STATUS_NO_MEMORY;
  series->order.entries = entries;
  for (size_t rank = 0; rank < series->length; rank++) {
    TRY(host_poll(host, rank));
    entries[rank] = rank;
  }
  return STATUS_OK;
}

Status series_tie_days(Series *series, Host *host) {
  for (size_t rank = 0; rank < series->length; rank++) {
    TRY(host_poll(host, rank));
    if (!RARELY(series_day_repeats(series, rank)))
      continue;
    TRY(series_list_order(series, host));
    series->order.entries[rank + 1] |= ENTRY_TIED;
    series->order.has_ties = true;
  }
  return STATUS_OK;
}

Status series_arrange(Series *series, Host *host) {
  SortKeys keys = {{{series->rows.items, sizeof(DenseRow) / sizeof(uint64_t)}}, 1, series->length};
  SparseColumn *tiebreak = &series->columns[COLUMN_TIEBREAK];
  Array *later_words[] = {&series->day_low, &tiebreak->high, &tiebreak->low};
  for (size_t i = 0; i < COUNT_OF(later_words); i++) {
    if (!later_words[i]->count)
      continue;
    TRY(sparse_extend(later_words[i], series->length));
    keys.key_words[keys.word_count++] = (SortWord){later_words[i]->items, 1};
  }
  TRY(sort_rows(&keys, host, &series->order));
  return series_merge_ties(series, host);
}

void series_free(Series *series) {
  array_free(&series->rows);
  array_free(&series->day_low);
  for (Column column = 0; column < COLUMNS; column++) {
    array_free(&series->columns[column].high);
    array_free(&series->columns[column].low);
  }
  for (LabelKind kind = 0; kind < LABEL_KINDS; kind++) {
    array_free(&series->labels[kind].bytes);
    array_free(&series->labels[kind].ends);
  }
  host_free(series->order.entries);
}
