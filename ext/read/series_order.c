/* What is done once all the rows are there: see order_series. */
#include "series_reader.h"

#define SEVERAL_SERIES "GROUP BY the symbol if there are several"

/* Several series have equally many rows at each time, and the ticks of one do not. */
static Status may_be_ticks(const Timeline *timeline, bool *may_be) {
  bool has_times = timeline->days.style.has_time || timeline->all_recent_unix ||
                   timeline->rules.ordering == ORDERING_TIEBREAK;
  size_t first_count = 0, count = 1;
  *may_be = false;
  for (size_t rank = 1; rank <= timeline->length && has_times && !*may_be; rank++, count++) {
    TRY(host_poll(timeline->host, rank));
    if (rank < timeline->length && is_tied_at(timeline, rank))
      continue;
    *may_be = first_count && count != first_count;
    first_count = count;
    count = 0;
  }
  return STATUS_OK;
}

/* Ends an error about two rows of one day. */
static Status advise_on_clash(const Timeline *timeline, size_t rank) {
  const Ordering ordering = timeline->rules.ordering;
  const bool has_tiebreak = ordering == ORDERING_TIEBREAK;
  Error *error = timeline->error;
  bool has_ticks = false;
  if (!has_tiebreak && !(ordering && timeline->rules.zone.given) &&
      may_be_repeated_hour(timeline, rank))
    return REFUSE_ADDING(error, "; pass %s if the clocks went back then, or " SEVERAL_SERIES,
                         ordering ? "'zone'" : "'file_order', rowid");
  error_append(error, "%s; " SEVERAL_SERIES, has_tiebreak ? ", with one tiebreak" : "");
  TRY(may_be_ticks(timeline, &has_ticks));
  if (!has_ticks)
    return REFUSE_ADDING(error, ", or pass as 'tiebreak' %s",
                         has_tiebreak ? "a column that tells them apart"
                                      : "the column that holds the time");
  bool has_time_apart = timeline->tiebreak_kind == KIND_TIME && !timeline->days.style.has_time;
  return REFUSE_ADDING(error,
                       "; for ticks of one series, pass %s'tiebreak', rowid%s, or -rowid "
                       "if the newest row comes first",
                       has_time_apart ? "day || ' ' || time as the day and " : "",
                       ordering == ORDERING_FILE ? " in place of 'file_order'" : "");
}

static Status check_duplicate(const Series *series, size_t kept, size_t rank) {
  const Timeline *timeline = &series->timeline;
  for (Column column = COLUMN_PRICE; column < COLUMNS; column++) {
    Money one = series_amount(series, column, kept),
          other = series_amount(series, column, row_at(timeline, rank));
    if (wide_equal(one, other))
      continue;
    error_write(timeline->error, "day %s has two %s, %s and %s", show_day_at(timeline, rank, SHOWN),
                column_option(column)->plural, show_money(one, SHOWN), show_money(other, SHOWN));
    return advise_on_clash(timeline, rank);
  }
  return STATUS_OK;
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

/* Of each run of ties it keeps the priced row with the least label, whichever came first. */
static Status merge_duplicates(Series *series) {
  Timeline *timeline = &series->timeline;
  for (size_t first = 0, rank = 1; timeline->order.has_ties && rank < timeline->length; rank++) {
    TRY(host_poll(timeline->host, rank));
    first = is_tied_at(timeline, rank) ? first : rank;
    if (first == rank || is_blank_at(timeline, rank))
      continue;
    size_t row = row_at(timeline, rank), kept = row_at(timeline, first);
    if (!is_blank_at(timeline, first))
      TRY(check_duplicate(series, kept, rank));
    if (is_blank_at(timeline, first) || has_lesser_labels(series, row, kept))
      timeline->order.entries[first] = row;
  }
  return timeline_thin(timeline, true);
}

Status order_series(SeriesReader *reader, Host *host, Error *error) {
  Timeline *timeline = &reader->series.timeline;
  const Options *options = &reader->rows.options;
  const Amounts *minutes = &reader->series.columns[COLUMN_MINUTES];
  if (timeline_rows(timeline) == 0)
    return STATUS_OK;
  TRY(settle_timeline(timeline, &options->time, host, error));
  TRY(merge_duplicates(&reader->series));
  if (options->needs_lengths && !minutes->given) {
    TRY(find_periods(timeline));
    TRY(measure_rows(timeline));
  }
  TRY(timeline_thin(timeline, false));
  return minutes->given ? check_minutes(timeline, minutes) : STATUS_OK;
}
