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
  reader->days.style.kind = KIND_DATE;
  return STATUS_OK;
}

#define SEVERAL_SERIES "GROUP BY the symbol if there are several"

static Status refuse_clash(const SeriesReader *reader, Host *host, Error *error) {
  const Series *series = &reader->series;
  const Clash *clash = &series->clash;
  const int *column_at = reader->rows.options.column_at;
  bool may_be_clock_change = false;
  if (reader->days.style.local_time && reader->days.style.kind == KIND_DATE &&
      !column_at[COLUMN_TIEBREAK] && !column_at[COLUMN_FILE_ORDER])
    TRY(clash_may_be_clock_change(series, host, &may_be_clock_change));
  Shown day, amounts[2];
  error_write(error, "day %s has two %s, %s and %s",
              show_day(&reader->days, series_day(series, clash->rows[0]), &day),
              column_option(clash->column)->plural,
              show_money(series_amount(series, clash->column, clash->rows[0]), &amounts[0]),
              show_money(series_amount(series, clash->column, clash->rows[1]), &amounts[1]));
  if (may_be_clock_change)
    error_append(error,
                 "; pass 'file_order', rowid if the clocks went back then, or " SEVERAL_SERIES);
  else if (reader->clock_changes.fault)
    error_append(error,
                 ", and the rows around it do not show one hour that repeats; " SEVERAL_SERIES
                 ", or give the times in UTC");
  else if (column_at[COLUMN_TIEBREAK])
    error_append(error, ", with one tiebreak; " SEVERAL_SERIES ", or delete the row that is wrong");
  else
    error_append(error,
                 "; " SEVERAL_SERIES ", or pass as 'tiebreak' the column that holds the time");
  return STATUS_REFUSED;
}

static Status explain_clash(Status status, const SeriesReader *reader, Host *host, Error *error) {
  const ClockChanges *changes = &reader->clock_changes;
  Shown days[2];
  if (status != STATUS_CLASH)
    return status;
  if (changes->fault == FAULT_NO_DIRECTION)
    return REFUSE(error,
                  "day %s has two prices or two rows, and no row outside that hour shows which way "
                  "the file runs; include the rows around it, or " SEVERAL_SERIES,
                  show_day(&reader->days, changes->faulty_days[0], &days[0]));
  if (changes->fault == FAULT_TOO_SOON &&
      changes->faulty_days[0].high - changes->faulty_days[1].high < SECONDS_PER_DAY / 2)
    return REFUSE(
        error,
        "times come twice from %s and again from %s, but not between them, so they are not one "
        "hour that repeats; fill in a missing price, delete a stray row, or give the times in UTC",
        show_day(&reader->days, changes->faulty_days[1], &days[1]),
        show_day(&reader->days, changes->faulty_days[0], &days[0]));
  if (changes->fault == FAULT_TOO_SOON)
    return REFUSE(error,
                  "times come twice from %s and again from %s, but clocks do not go back twice in "
                  "%d days; delete the rows that are wrong, or " SEVERAL_SERIES,
                  show_day(&reader->days, changes->faulty_days[1], &days[1]),
                  show_day(&reader->days, changes->faulty_days[0], &days[0]),
                  DAYS_BETWEEN_CLOCK_CHANGES);
  return refuse_clash(reader, host, error);
}

static Status check_unix_units(SeriesReader *reader, Host *host, Error *error) {
  const Series *series = &reader->series;
  UnixTime time, next;
  if (!recent_unix_time_of(series_day_at(series, 0), &time) ||
      !recent_unix_time_of(series_day_at(series, series->length - 1), &next))
    return STATUS_OK;
  size_t misplaced = 0, places = time.unit == next.unit ? 0 : series->length;
  for (size_t rank = 1; rank < places; rank++, time = next) {
    TRY(host_poll(host, rank));
    if (!recent_unix_time_of(series_day_at(series, rank), &next))
      return STATUS_OK;
    if (key_less(next.moment, time.moment))
      misplaced = rank;
  }
  reader->all_recent_unix = true;
  if (!misplaced)
    return STATUS_OK;
  return refuse_unix_units(&reader->days, series_day_at(series, misplaced - 1),
                           series_day_at(series, misplaced), error);
}

/* A file order that counts up has nothing to settle if the days rise with it. Otherwise it is
 * written out. */
static Status keep_counted_places(SeriesReader *reader, Host *host) {
  Series *series = &reader->series;
  size_t rising = 1;
  for (; rising < reader->counted_rows &&
         key_less(series_day(series, rising - 1), series_day(series, rising));
       rising++)
    TRY(host_poll(host, rising));
  reader->follows_file = reader->counted_rows == series->length && rising == series->length;
  for (size_t row = 0; row < reader->counted_rows && !reader->follows_file; row++) {
    TRY(host_poll(host, row));
    TRY(series_set_tiebreak(series, row, key_from_integer(reader->first_line + (int64_t)row)));
  }
  return STATUS_OK;
}

/* The tiebreaks are the rows' places in their file. */
static Status follow_file_order(SeriesReader *reader, Host *host) {
  if (reader->days.style.local_time)
    return undo_clock_changes(&reader->series, true, host, &reader->clock_changes);
  TRY(series_tie_days(&reader->series, host));
  return series_merge_ties(&reader->series, host);
}

static Status order_times(SeriesReader *reader, Host *host, Error *error) {
  const int *column_at = reader->rows.options.column_at;
  if (column_at[COLUMN_FILE_ORDER] && reader->days.style.kind == KIND_DATE && !reader->follows_file)
    TRY(explain_clash(follow_file_order(reader, host), reader, host, error));
  if (column_at[COLUMN_MINUTES])
    TRY(check_minutes(reader, host, error));
  if (column_at[COLUMN_TIEBREAK] && reader->days.style.local_time)
    TRY(undo_clock_changes(&reader->series, false, host, &reader->clock_changes));
  return check_span(&reader->days, reader->earliest, reader->latest, error);
}

Status order_series(SeriesReader *reader, Host *host, Error *error) {
  Series *series = &reader->series;
  const DayStyle *style = &reader->days.style;
  const Options *options = &reader->rows.options;
  if (series->length == 0)
    return STATUS_OK;
  if (style->unsettled)
    TRY(settle_numeric_dates(reader, host, error));
  if (style->kind == KIND_NUMBER && options->dates & (ORDER_DMY | ORDER_MDY))
    TRY(settle_dates_of_digits(reader, options->dates, host, error));
  TRY(keep_counted_places(reader, host));
  TRY(explain_clash(series_arrange(series, host), reader, host, error));
  reader->earliest = series_day_at(series, 0);
  reader->latest = series_day_at(series, series->length - 1);
  TRY(style->kind == KIND_NUMBER ? check_unix_units(reader, host, error)
                                 : order_times(reader, host, error));
  if (options->needs_lengths && !options->column_at[COLUMN_MINUTES])
    return read_minutes_from_days(reader, host, error);
  return STATUS_OK;
}
