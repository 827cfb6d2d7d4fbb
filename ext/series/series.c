#include "series.h"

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

static bool rows_clash(const Series *series, size_t first, size_t second, Column *column) {
  for (*column = COLUMN_PRICE; *column < COLUMNS; ++*column) {
    if (!wide_equal(series_amount(series, *column, first), series_amount(series, *column, second)))
      return true;
  }
  return false;
}

/* Gives each run of ties the row to keep as its first. */
static Status choose_among_ties(const Series *series, Host *host, Clash *clash) {
  const Timeline *timeline = &series->timeline;
  for (size_t first = 0, rank = 1; rank < timeline->length; rank++) {
    TRY(host_poll(host, rank));
    first = is_tied_at(timeline, rank) ? first : rank;
    if (first == rank || is_blank_at(timeline, rank))
      continue;
    size_t row = row_at(timeline, rank), kept = row_at(timeline, first);
    *clash = (Clash){{kept, row}, rank, COLUMN_PRICE};
    if (!is_blank_at(timeline, first) && rows_clash(series, kept, row, &clash->column))
      return STATUS_CLASH;
    if (is_blank_at(timeline, first) || has_lesser_labels(series, row, kept))
      timeline->order.entries[first] = row;
  }
  return STATUS_OK;
}

Status series_merge_duplicates(Series *series, Host *host, Clash *clash) {
  Timeline *timeline = &series->timeline;
  size_t kept = 0;
  if (!timeline->order.has_ties)
    return STATUS_OK;
  TRY(choose_among_ties(series, host, clash));
  for (size_t rank = 0; rank < timeline->length; rank++) {
    TRY(host_poll(host, rank));
    if (!is_tied_at(timeline, rank))
      timeline->order.entries[kept++] = timeline->order.entries[rank];
  }
  timeline->length = kept;
  timeline->order.has_ties = false;
  return STATUS_OK;
}

void series_free(Series *series) {
  timeline_free(&series->timeline);
  array_free(&series->price_low);
  array_free(&series->price_high);
  for (Column column = 0; column < COLUMNS; column++)
    amounts_free(&series->columns[column]);
  for (LabelKind kind = 0; kind < LABEL_KINDS; kind++) {
    array_free(&series->labels[kind].bytes);
    array_free(&series->labels[kind].ends);
  }
}
