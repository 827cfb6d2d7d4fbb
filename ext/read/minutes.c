/* How long a battery's rows last: what the days say, or whether they bear out the user's word. */
#include "series_reader.h"

/* A gap that comes this many times running is a step. */
#define STEP_RUN 4

/* The longest date has 26 hours, where the clocks go back by two. */
#define LONGEST_DATE_HOURS 26

#define PASS_MINUTES "pass 'minutes', which is how long each row lasts"

/* In nanoseconds. It is below 0 where the clocks went back. */
PER_ROW Wide clock_gap(const Series *series, size_t rank) {
  Key from = series_day_at(series, rank), to = series_day_at(series, rank + 1);
  Wide whole = money_from_billionths((int64_t)to.high - (int64_t)from.high);
  return wide_subtract(wide_add(whole, (Wide){to.low, 0}), (Wide){from.low, 0});
}

/* No time says how far the clocks went back, so that gap is taken to be as those beside it. */
static Wide gap_across_clock_change(const Series *series, size_t rank) {
  ASSERT(series->length > 2); /* a stretch has a row outside it, or two times */
  Wide before = clock_gap(series, rank ? rank - 1 : rank + 1);
  Wide after = rank + 2 < series->length ? clock_gap(series, rank + 1) : before;
  return wide_less(before, after) ? before : after;
}

/* From a row to the next. It is 0 only where a tiebreak lets them share a day. */
PER_ROW Wide gap_after(const SeriesReader *reader, size_t rank) {
  Wide gap = clock_gap(&reader->series, rank);
  if (RARELY(!wide_less((Wide){0, 0}, gap)) &&
      (!wide_is_zero(gap) || reader->rows.options.column_at[COLUMN_FILE_ORDER]))
    return gap_across_clock_change(&reader->series, rank);
  return gap;
}

static Money minutes_in(Wide gap) {
  return product_divide(product_of(gap, MONEY_ONE), UINT64_C(60) * BILLION);
}

static double real_minutes_in(Wide gap) {
  return money_to_real(minutes_in(gap));
}

static const char *show_day_at(const SeriesReader *reader, size_t rank, Shown *shown) {
  return show_day(&reader->days, series_day_at(&reader->series, rank), shown);
}

PER_ROW Money minutes_at(const Series *series, size_t rank) {
  return series_amount(series, COLUMN_MINUTES, series_row(series, rank));
}

/* A row may be stamped with its start or its end, so only one that fits neither gap is wrong. */
static Status check_spacing(const SeriesReader *reader, Host *host, Error *error) {
  const Series *series = &reader->series;
  const double slack = 1 + 1e-4; /* a length that was worked out in REALs is a little off */
  Money fitting_minutes = MONEY_ZERO;
  Wide fitting_gap = {0, 0};
  for (size_t rank = 1; rank + 1 < series->length; rank++) {
    TRY(host_poll(host, rank));
    Money given = minutes_at(series, rank);
    Wide gap = gap_after(reader, rank);
    if (wide_equal(given, fitting_minutes) && wide_equal(gap, fitting_gap))
      continue;
    double minutes = money_to_real(given), after = real_minutes_in(gap);
    if (minutes <= after * slack) {
      fitting_minutes = given;
      fitting_gap = gap;
      continue;
    }
    double before = real_minutes_in(gap_after(reader, rank - 1));
    if (minutes <= before * slack || before == 0 || after == 0 ||
        (rank > 1 && wide_is_zero(gap_after(reader, rank - 2))) ||
        (rank + 2 < series->length && wide_is_zero(gap_after(reader, rank + 1))))
      continue;
    return REFUSE(error,
                  "'minutes' is %.10g on day %s, but the rows there are %.10g minutes apart; leave "
                  "'minutes' out, or pass how long each row lasts",
                  minutes, show_day_at(reader, rank, &(Shown){""}),
                  before > after ? before : after);
  }
  return STATUS_OK;
}

/* Rows that share a day have no spacing, but must still fit in their date. The longest may run into
 * the next. */
static Status check_dates(const SeriesReader *reader, Host *host, Error *error) {
  const Series *series = &reader->series;
  Money sum = MONEY_ZERO, longest = MONEY_ZERO;
  bool shares_a_day = false;
  for (size_t first = 0, rank = 0; rank < series->length; rank++) {
    TRY(host_poll(host, rank));
    uint64_t date = series_day_at(series, rank).high / SECONDS_PER_DAY;
    sum = money_add(sum, minutes_at(series, rank));
    longest = wide_max(longest, minutes_at(series, rank));
    shares_a_day |= series_day_repeats(series, rank);
    if (rank + 1 < series->length && series_day_at(series, rank + 1).high / SECONDS_PER_DAY == date)
      continue;
    if (shares_a_day &&
        wide_less(money_from_integer(LONGEST_DATE_HOURS * 60), wide_subtract(sum, longest)))
      return REFUSE(error,
                    "by 'minutes', the %lld rows on the date of day %s last %.10g hours; pass how "
                    "long each row lasts, and GROUP BY the symbol if there are several",
                    (sqlite3_int64)(rank + 1 - first), show_day_at(reader, first, &(Shown){""}),
                    money_to_real(sum) / 60);
    first = rank + 1;
    sum = longest = MONEY_ZERO;
    shares_a_day = false;
  }
  return STATUS_OK;
}

Status check_minutes(const SeriesReader *reader, Host *host, Error *error) {
  TRY(check_spacing(reader, host, error));
  if (reader->rows.options.column_at[COLUMN_TIEBREAK] && !reader->days.style.has_bare_month)
    return check_dates(reader, host, error);
  return STATUS_OK;
}

/* Equal gaps, one after another. */
typedef struct {
  size_t start;
  size_t end;
  Wide gap;
} Run;

/* Moves on to the next run, which must exist. */
static Status next_run(const SeriesReader *reader, Host *host, Run *run, Error *error) {
  run->start = run->end;
  run->gap = gap_after(reader, run->start);
  if (wide_is_zero(run->gap))
    return REFUSE(
        error,
        "several rows share day %s, so the days do not say how long a row lasts; " PASS_MINUTES,
        show_day_at(reader, run->start, &(Shown){""}));
  do
    TRY(host_poll(host, run->end++));
  while (run->end + 1 < reader->series.length && wide_equal(gap_after(reader, run->end), run->gap));
  return STATUS_OK;
}

static bool is_step(const Series *series, const Run *run) {
  return run->end - run->start >= STEP_RUN || run->end - run->start == series->length - 1;
}

static Status find_first_step(const SeriesReader *reader, Host *host, Run *run, Error *error) {
  do {
    if (run->end + 1 == reader->series.length)
      return REFUSE(error,
                    "the rows from day %s on are not evenly spaced, so the days do not say how "
                    "long a row lasts; " PASS_MINUTES,
                    show_day_at(reader, 0, &(Shown){""}));
    TRY(next_run(reader, host, run, error));
  } while (!is_step(&reader->series, run));
  return STATUS_OK;
}

/* A row that starts a step lasts that long, and any other as long as the one before: a hole is time
 * in which the battery rests. A single row lasts no time. */
Status read_minutes_from_days(SeriesReader *reader, Host *host, Error *error) {
  Series *series = &reader->series;
  if (reader->days.style.kind == KIND_NUMBER)
    return REFUSE(
        error,
        "day %s is a plain number, so the days do not say how long a row lasts; %s" PASS_MINUTES,
        show_day_at(reader, 0, &(Shown){""}),
        reader->all_recent_unix ? "pass 'dates', 'unix' if they are Unix times, or " : "");
  if (series->length == 1)
    return STATUS_OK;
  Run first_step = {0, 0, {0, 0}}, run = first_step;
  TRY(find_first_step(reader, host, &first_step, error));
  Wide step = first_step.gap;
  TRY(series_set_amount(series, COLUMN_MINUTES, series_row(series, 0), minutes_in(step)));
  while (run.end + 1 < series->length) {
    if (run.end == first_step.start)
      run = first_step;
    else
      TRY(next_run(reader, host, &run, error));
    step = is_step(series, &run) ? run.gap : step;
    if (wide_less(run.gap, step))
      return REFUSE(
          error,
          "the rows last %.10g minutes, but the one after day %s comes %.10g minutes later; delete "
          "a stray row, give the times in UTC if the clocks changed, or " PASS_MINUTES,
          real_minutes_in(step), show_day_at(reader, run.start, &(Shown){""}),
          real_minutes_in(run.gap));
    if (wide_equal(step, first_step.gap))
      continue;
    Money minutes = minutes_in(step);
    for (size_t rank = run.start; rank < run.end + (run.end + 1 == series->length); rank++) {
      TRY(host_poll(host, rank));
      TRY(series_set_amount(series, COLUMN_MINUTES, series_row(series, rank), minutes));
    }
  }
  return STATUS_OK;
}
