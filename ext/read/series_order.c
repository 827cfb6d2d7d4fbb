/* What is done once all the days are known: see order_series. */
#include "series_reader.h"

static Status settle_numeric_dates(SeriesReader *reader, Host *host, Error *error) {
  DateOrder order = ORDER_NONE;
  TRY(settle_order(&reader->days, &order, error));
  for (size_t row = 0; row < reader->series.length; row++) {
    TRY(host_poll(host, row));
    series_set_day(&reader->series, row, day_settle(series_day(&reader->series, row).high, order));
  }
  return STATUS_OK;
}

/* Numbers become dates only if every one ends in a year, and one is a date in either order. One
 * that is then no date is an error, not a reason to sort 31012024 after 1022024 in spite of the
 * option. */
static Status settle_dates_of_digits(SeriesReader *reader, DateOrder order, Host *host,
                                     Error *error) {
  Series *series = &reader->series;
  Date date;
  bool has_date = false;
  for (size_t row = 0; row < series->length; row++) {
    TRY(host_poll(host, row));
    if (!date_of_digits(series_day(series, row), order, &date))
      return STATUS_OK;
    has_date = has_date || date_exists(date) ||
               date_exists((Date){.year = date.year, .month = date.day, .day = date.month});
  }
  if (!has_date)
    return STATUS_OK;
  for (size_t row = 0; row < series->length; row++) {
    TRY(host_poll(host, row));
    if (!date_of_digits(series_day(series, row), order, &date) || !date_exists(date))
      return REFUSE(error,
                    "day %s is not a date in the order '%s'; correct it or the option, or leave "
                    "'dates' out to sort the days as numbers",
                    show_day(&reader->days, series_day(series, row), &(Shown){""}),
                    order_name(order));
    series_set_day(series, row, (uint64_t)seconds_at(date, 0));
  }
  reader->days.timeline.kind = KIND_DATE;
  return STATUS_OK;
}

static Status refuse_clash(const SeriesReader *reader, Error *error) {
  const Series *series = &reader->series;
  const size_t *rows = series->clash.rows;
  Column column = series->clash.column;
  Shown day, amounts[2];
  return REFUSE(error,
                "day %s has two %s, %s and %s%s; GROUP BY the symbol if there are several, or "
                "order the rows of a day with 'tiebreak', rowid (-rowid if the newest come first)",
                show_day(&reader->days, series_day(series, rows[0]), &day), column_plural(column),
                show_money(series_amount(series, column, rows[0]), &amounts[0]),
                show_money(series_amount(series, column, rows[1]), &amounts[1]),
                reader->rows.options.column_at[COLUMN_TIEBREAK] ? ", with one tiebreak" : "");
}

static Status check_unix_units(SeriesReader *reader, Host *host, Error *error) {
  const Series *series = &reader->series;
  UnixTime time, next;
  if (!recent_unix_time_of(series_day_at(series, 0), &time) ||
      !recent_unix_time_of(series_day_at(series, series->length - 1), &next))
    return STATUS_OK;
  size_t misplaced = 0, places = time.unit == next.unit ? 0 : series->length;
  for (size_t place = 1; place < places; place++, time = next) {
    TRY(host_poll(host, place));
    if (!recent_unix_time_of(series_day_at(series, place), &next))
      return STATUS_OK;
    if (key_less(next.moment, time.moment))
      misplaced = place;
  }
  reader->all_recent_unix = true;
  if (!misplaced)
    return STATUS_OK;
  return refuse_unix_units(&reader->days, series_day_at(series, misplaced - 1),
                           series_day_at(series, misplaced), error);
}

static double minutes_to_next(const Series *series, size_t place) {
  Key from = series_day_at(series, place), to = series_day_at(series, place + 1);
  return ((double)(to.high - from.high) + ((double)to.low - (double)from.low) / 1e9) / 60;
}

/* A row may be stamped with its start or its end, so only one that fits neither gap is wrong. */
static Status check_spacing(const SeriesReader *reader, Host *host, Error *error) {
  const Series *series = &reader->series;
  const double slack = 1 + 1e-4; /* a length from julianday() is a little off */
  for (size_t place = 1; place + 1 < series->length; place++) {
    TRY(host_poll(host, place));
    double minutes =
        money_to_real(series_amount(series, COLUMN_MINUTES, series_row(series, place)));
    double after = minutes_to_next(series, place);
    if (minutes <= after * slack)
      continue;
    double before = minutes_to_next(series, place - 1);
    if (minutes <= before * slack || before == 0 || after == 0 ||
        (place > 1 && series_day_repeats(series, place - 2)) ||
        series_day_repeats(series, place + 1))
      continue;
    return REFUSE(
        error,
        "'minutes' is %.10g on day %s, but the rows there are %.10g minutes apart; pass how long "
        "each row lasts",
        minutes, show_day(&reader->days, series_day_at(series, place), &(Shown){""}),
        before > after ? before : after);
  }
  return STATUS_OK;
}

Status order_series(SeriesReader *reader, Host *host, Error *error) {
  Series *series = &reader->series;
  const Timeline *timeline = &reader->days.timeline;
  const Options *options = &reader->rows.options;
  if (series->length == 0)
    return STATUS_OK;
  if (timeline->unsettled)
    TRY(settle_numeric_dates(reader, host, error));
  if (timeline->kind == KIND_NUMBER && options->dates & (ORDER_DMY | ORDER_MDY))
    TRY(settle_dates_of_digits(reader, options->dates, host, error));
  Status status = series_arrange(series, host);
  if (status != STATUS_OK)
    return status == STATUS_CLASH ? refuse_clash(reader, error) : status;
  if (timeline->kind == KIND_NUMBER)
    return check_unix_units(reader, host, error);
  if (options->column_at[COLUMN_MINUTES])
    TRY(check_spacing(reader, host, error));
  if (timeline->local_time && options->column_at[COLUMN_TIEBREAK])
    TRY(untangle_repeated_hours(series, host));
  return check_span(&reader->days, series_day_at(series, 0),
                    series_day_at(series, series->length - 1), error);
}
