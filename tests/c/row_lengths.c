/* How long each row lasts, against the rules word for word. Times are in seconds. */
#include "harness.h"

#define BATTERY "'capacity', 9, 'power', 1, 'efficiency', 0.9"

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, MOST_ROWS = 200, MOST_DATES = 5 };

typedef struct {
  int count;
  int stamps[MOST_ROWS];
  bool is_blank[MOST_ROWS];
  /* What the rules make of them: */
  int starts[MOST_ROWS], lengths[MOST_ROWS];
} Series;

static sqlite3 *db;

static int nearest_minute(int seconds) {
  return (seconds + MINUTE / 2) / MINUTE * MINUTE;
}

static int rounded(int gap) {
  return abs(gap - nearest_minute(gap)) * 20 <= nearest_minute(gap) ? nearest_minute(gap) : gap;
}

/* Returns false for an error. There is one more row than there are gaps. */
static bool lengths_by_rule(const int *gaps, int count, int *lengths) {
  int first_step = 0;
  for (int i = count - 1; i >= 0; i--) {
    int from = i, to = i + 1;
    while (from > 0 && gaps[from - 1] == gaps[i])
      from--;
    while (to < count && gaps[to] == gaps[i])
      to++;
    lengths[i] = to - from >= 4 || to - from == count ? gaps[i] : 0;
    first_step = lengths[i] ? lengths[i] : first_step;
  }
  lengths[count] = 0;
  for (int i = 0; i <= count; i++) {
    if (!lengths[i])
      lengths[i] = i ? lengths[i - 1] : first_step;
    if (i < count && lengths[i] > gaps[i])
      return false;
  }
  return first_step != 0 || count == 0;
}

static bool read_by_rule(Series *series, bool by_end) {
  int gaps[MOST_ROWS] = {0}, lengths[MOST_ROWS] = {0}, last = series->count - 1;
  bool all_equal = true, any_rounded = false;
  for (int i = 0; i < last; i++) {
    int row = by_end ? last - 1 - i : i;
    gaps[i] = series->stamps[row + 1] - series->stamps[row];
    all_equal &= gaps[i] == gaps[0];
  }
  for (int i = 0; i < last && !all_equal; i++) {
    any_rounded |= rounded(gaps[i]) != gaps[i];
    gaps[i] = rounded(gaps[i]);
  }
  bool has_lengths = lengths_by_rule(gaps, last, lengths);
  for (int i = 0; i <= last; i++) {
    int stamp = any_rounded ? nearest_minute(series->stamps[i]) : series->stamps[i];
    series->lengths[i] = lengths[by_end ? last - i : i];
    series->starts[i] = by_end ? stamp - series->lengths[i] : stamp;
  }
  return has_lengths;
}

/* Runs of equal gaps. A late logger keeps to whole minutes; 4 seconds are over 5% of one. */
static void draw_stamps(Series *series, int longest_run) {
  static const int minutes[] = {1, 5, 15, 15, 30, 60, 60, 90, 1440}, seconds[] = {10, 61, 90, 901};
  int lateness = one_in(2) ? random_between(1, 4) : 0, time = 1700000040;
  bool is_odd = !lateness && one_in(4);
  series->stamps[0] = time;
  series->count = 1;
  for (int runs = one_in(50) ? 0 : is_odd ? 1 : random_between(1, 3); runs > 0; runs--) {
    int gap = is_odd ? ANY_OF(seconds) : ANY_OF(minutes) * MINUTE;
    for (int left = random_between(1, longest_run); left > 0; left--) {
      time += gap;
      series->stamps[series->count++] = time + random_between(0, lateness);
    }
    time += one_in(3) ? gap * random_between(1, 3) : 0;
  }
}

/* Fills t, in a random order. */
static void store_series(const Series *series) {
  int shuffled[MOST_ROWS];
  shuffle(shuffled, series->count);
  Text rows = {"", 0};
  for (int i = 0; i < series->count; i++) {
    int rank = shuffled[i];
    append(&rows, "%s(%d,%d,%d,%d,%d)", i ? "," : "", rank, series->stamps[rank],
           series->starts[rank], series->lengths[rank],
           series->is_blank[rank] ? 0 : random_between(1, 99));
  }
  execute(db, "DELETE FROM t; INSERT INTO t(id, day, start, length, price) VALUES %s", rows.text);
}

static void expect_of_rows(const Answer *answer, const char *error, const char *options) {
  if (error ? answer->code && strstr(answer->text, error) : answer->integer == 1)
    return;
  Answer rows =
      ask(db, "SELECT group_concat(row, ' ') FROM (SELECT day || ifnull('#' || max(period), '') || "
              "CASE price WHEN 0 THEN '?' ELSE '' END AS row FROM t GROUP BY day)");
  expect(false, "%s gave %.300s, not %s, on %s", options, answer->text, error ? error : "1",
         rows.text);
}

/* Each row of t has its rank as `id`. */
static void expect_times(const char *options, const char *error) {
  Answer answer =
      ask(db,
          "SELECT total(key = t.id AND json_extract(value, '$.start') IS start AND "
          "abs(json_extract(value, '$.minutes') * 60 - length) < 1e-6) = (SELECT count(*) FROM t) "
          "FROM json_each((SELECT max_profit_times(id, day, %s) FROM t)) "
          "CROSS JOIN t ON t.id = json_extract(value, '$.id')",
          options);
  expect_of_rows(&answer, error, options);
}

/* A price of 0 stands for a blank. */
static void expect_battery(const char *options, const char *error) {
  Answer answer =
      ask(db,
          "SELECT abs(max_profit_by(nullif(price, 0), day, %s, " BATTERY ") - "
          "max_profit_by(nullif(price, 0), id, 'minutes', max(length, 1) / 60.0, " BATTERY
          ")) < 1e-6 FROM t",
          options);
  expect_of_rows(&answer, error, "a battery");
}

static void minutes_follow_the_step_rule(void) {
  for (int round = 0; round < 2500; round++) {
    Series series = {0};
    bool by_end = one_in(2);
    draw_stamps(&series, 7);
    bool has_lengths = read_by_rule(&series, by_end);
    store_series(&series);
    expect_times(by_end ? "'dates', 'unix', 'stamps', 'end'" : "'dates', 'unix'",
                 has_lengths ? NULL : "'minutes'");
  }
}

/* Five or more priced rows are all evenly spaced with blanks between, or 25 running are. */
static bool may_need_filling_down(const Series *series) {
  int previous = -1, gap = 0, gaps = 0, run = 0;
  for (int i = 0; i < series->count && run < 24; i++) {
    if (series->is_blank[i])
      continue;
    if (previous >= 0) {
      int next_gap = rounded(series->stamps[i] - series->stamps[previous]);
      run = i == previous + 1 ? 0 : next_gap == gap ? run + 1 : 1;
      gap = next_gap;
      gaps++;
    }
    previous = i;
  }
  return run >= 24 || (run == gaps && run >= 4);
}

static void a_battery_rests_on_blank_rows(void) {
  for (int round = 0; round < 1000; round++) {
    Series series = {0};
    draw_stamps(&series, one_in(3) ? 60 : 12);
    int priced_every = random_between(1, 3);
    for (int i = 1; i < series.count; i++)
      series.is_blank[i] = priced_every == 1 ? one_in(4) : i % priced_every != 0;
    bool has_lengths = read_by_rule(&series, false);
    store_series(&series);
    expect_battery("'dates', 'unix'", !has_lengths                     ? "'minutes'"
                                      : may_need_filling_down(&series) ? "fill"
                                                                       : NULL);
  }
}

static int length_shown_by(int periods) {
  static const int in_an_hour[] = {1, 2, 4, 6, 12};
  for (int i = 0; i < COUNT(in_an_hour); i++) {
    int hours = periods / in_an_hour[i];
    if (periods % in_an_hour[i] == 0 && hours >= 23 && hours <= 25)
      return HOUR / in_an_hour[i];
  }
  return 0;
}

/* Each date's length of period. They are 0 if no date holds. */
static void periods_by_rule(const int *periods, int dates, int *lengths) {
  int first = 0;
  for (int i = dates - 1; i >= 0; i--) {
    int shown = length_shown_by(periods[i]);
    bool holds = dates == 1 || (i > 0 && length_shown_by(periods[i - 1]) == shown) ||
                 (i + 1 < dates && length_shown_by(periods[i + 1]) == shown);
    lengths[i] = holds ? shown : 0;
    first = lengths[i] ? lengths[i] : first;
  }
  for (int i = 0; i < dates; i++)
    lengths[i] = lengths[i] ? lengths[i] : i ? lengths[i - 1] : first;
}

/* The third date is one of Berlin's with 25 hours, or with 23. Some dates are cut short, some have
 * too many periods, and some lack one in the middle. */
static void periods_follow_their_dates(void) {
  static const int in_an_hour[] = {1, 1, 1, 2, 2, 4, 4, 6, 12}, odd[] = {3, 12, 24, 30, 60, 100};
  for (int round = 0; round < 250; round++) {
    bool is_autumn = one_in(2), names_zone = one_in(2), fit = true, start_in_time = true;
    int dates = random_between(1, MOST_DATES), from = random_below(2), rate = ANY_OF(in_an_hour);
    int periods[MOST_DATES] = {0}, lengths[MOST_DATES] = {0};
    const int hours[MOST_DATES] = {24, 24, is_autumn ? 25 : 23, 24, 24};
    for (int i = 0; i < dates; i++) {
      rate = one_in(5) ? ANY_OF(in_an_hour) : rate;
      periods[i] = one_in(5) ? ANY_OF(odd) : hours[i] * rate;
    }
    periods_by_rule(periods, dates, lengths);
    execute(db, "DELETE FROM t");
    for (int i = 0, midnight = is_autumn ? 1761256800 : 1743116400; i < dates;
         midnight += hours[i++] * HOUR) {
      fit &= lengths[i] > 0 && periods[i] * lengths[i] <= 25 * HOUR;
      start_in_time &= !names_zone || (periods[i] - 1) * lengths[i] < hours[i] * HOUR;
      execute(db,
              "WITH RECURSIVE p(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM p WHERE n + 1 < %d) "
              "INSERT INTO t SELECT NULL, date(%d, 'unixepoch'), n + %d, %d + n * %d + %s, %d, "
              "(n * 37 + %d) %% 101 FROM p WHERE n != %d",
              periods[i], midnight + DAY / 2, from, midnight, lengths[i], names_zone ? "0" : "NULL",
              lengths[i], random_below(101), one_in(4) ? 1 : -1);
    }
    execute(db, "UPDATE t SET id = id - 1");
    const char *options =
        names_zone ? "'tiebreak', period, 'zone', 'Europe/Berlin'" : "'tiebreak', period";
    expect_times(options, !start_in_time ? "max_profit_times" : fit ? NULL : "'minutes'");
    if (start_in_time)
      expect_battery(options, fit ? NULL : "'minutes'");
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  execute(db, "CREATE TABLE t(id INTEGER PRIMARY KEY, day, period, start, length, price); BEGIN");
  RUN(minutes_follow_the_step_rule);
  RUN(a_battery_rests_on_blank_rows);
  RUN(periods_follow_their_dates);
  sqlite3_close(db);
  return harness_status();
}
