/* What is done once all the rows are there: see order_series. */
#include "../time/repeated_hour.h"
#include "../time/settle.h"
#include "series_reader.h"

#define SEVERAL_SERIES "GROUP BY the symbol if there are several"

/* Several series have equally many rows at each time, and the ticks of one do not. */
static Status may_be_ticks(const Timeline *timeline, Host *host, bool *may_be) {
  bool has_times = timeline->days.style.has_time || timeline->all_recent_unix ||
                   timeline->rules.ordering == ORDERING_TIEBREAK;
  size_t first_count = 0, count = 1;
  *may_be = false;
  for (size_t rank = 1; rank <= timeline->length && has_times && !*may_be; rank++, count++) {
    TRY(host_poll(host, rank));
    if (rank < timeline->length && is_tied_at(timeline, rank))
      continue;
    *may_be = first_count && count != first_count;
    first_count = count;
    count = 0;
  }
  return STATUS_OK;
}

static void advise_on_ticks(const Timeline *timeline, Error *error) {
  const Ordering ordering = timeline->rules.ordering;
  bool has_time_apart = timeline->tiebreak_kind == KIND_TIME && !timeline->days.style.has_time;
  error_append(error,
               "; for ticks of one series, pass %s'tiebreak', rowid%s, or -rowid if the newest row "
               "comes first",
               has_time_apart ? "day || ' ' || time as the day and " : "",
               ordering == ORDERING_FILE ? " in place of 'file_order'" : "");
}

static Status refuse_clash(const Series *series, const Clash *clash, Host *host, Error *error) {
  const Timeline *timeline = &series->timeline;
  const TimeRules *rules = &timeline->rules;
  Shown day, amounts[2];
  error_write(error, "day %s has two %s, %s and %s", show_day_at(timeline, clash->rank, &day),
              column_option(clash->column)->plural,
              show_money(series_amount(series, clash->column, clash->rows[0]), &amounts[0]),
              show_money(series_amount(series, clash->column, clash->rows[1]), &amounts[1]));
  bool has_ticks = false;
  TRY(may_be_ticks(timeline, host, &has_ticks));
  if (rules->ordering != ORDERING_TIEBREAK && (!rules->ordering || !rules->zone.given) &&
      may_be_repeated_hour(timeline, clash->rank)) {
    error_append(error, "; pass %s if the clocks went back then, or " SEVERAL_SERIES,
                 rules->ordering ? "'zone'" : "'file_order', rowid");
    return STATUS_REFUSED;
  }
  error_append(error, "%s; " SEVERAL_SERIES,
               rules->ordering == ORDERING_TIEBREAK ? ", with one tiebreak" : "");
  if (has_ticks)
    advise_on_ticks(timeline, error);
  else
    error_append(error, ", or pass as 'tiebreak' %s",
                 rules->ordering == ORDERING_TIEBREAK ? "a column that tells them apart"
                                                      : "the column that holds the time");
  return STATUS_REFUSED;
}

Status order_series(SeriesReader *reader, Host *host, Error *error) {
  Series *series = &reader->series;
  Timeline *timeline = &series->timeline;
  const Options *options = &reader->rows.options;
  const Amounts *minutes = &series->columns[COLUMN_MINUTES];
  Clash clash = {{0, 0}, 0, COLUMN_PRICE};
  if (timeline_rows(timeline) == 0)
    return STATUS_OK;
  TRY(settle_timeline(timeline, &options->time, host, error));
  Status status = series_merge_duplicates(series, host, &clash);
  TRY(status == STATUS_CLASH ? refuse_clash(series, &clash, host, error) : status);
  if (options->needs_lengths && !minutes->given)
    TRY(measure_rows(timeline, host, error));
  TRY(timeline_drop_blanks(timeline, host));
  return minutes->given ? check_minutes(timeline, minutes, host, error) : STATUS_OK;
}
