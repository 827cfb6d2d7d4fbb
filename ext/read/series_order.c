/* What is done once all the rows are there: see order_series. */
#include "../time/repeated_hour.h"
#include "../time/settle.h"
#include "series_reader.h"

#define SEVERAL_SERIES "GROUP BY the symbol if there are several"

static Status refuse_clash(const Series *series, const Clash *clash, Error *error) {
  const Timeline *timeline = &series->timeline;
  const TimeRules *rules = &timeline->rules;
  Shown day, amounts[2];
  error_write(error, "day %s has two %s, %s and %s", show_day_at(timeline, clash->rank, &day),
              column_option(clash->column)->plural,
              show_money(series_amount(series, clash->column, clash->rows[0]), &amounts[0]),
              show_money(series_amount(series, clash->column, clash->rows[1]), &amounts[1]));
  bool may_repeat = may_be_repeated_hour(timeline, clash->rank);
  if (rules->ordering == ORDERING_TIEBREAK)
    error_append(error, ", with one tiebreak; " SEVERAL_SERIES ", or delete the row that is wrong");
  else if (may_repeat && rules->ordering == ORDERING_NONE)
    error_append(error,
                 "; pass 'file_order', rowid if the clocks went back then, or " SEVERAL_SERIES);
  else if (may_repeat && !rules->zone.given)
    error_append(error, "; pass 'zone' if the clocks went back then, or " SEVERAL_SERIES);
  else
    error_append(error,
                 "; " SEVERAL_SERIES ", or pass as 'tiebreak' the column that holds the time");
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
  TRY(status == STATUS_CLASH ? refuse_clash(series, &clash, error) : status);
  if (options->needs_lengths && !minutes->given)
    TRY(measure_rows(timeline, host, error));
  TRY(timeline_drop_blanks(timeline, host));
  return minutes->given ? check_minutes(timeline, minutes, host, error) : STATUS_OK;
}
