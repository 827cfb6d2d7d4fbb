/* A known series, written in a zone's local time as an export would, reads as it does in UTC. The C
 * library gives the local times, from rules that need no tz database to be installed. */
#include "harness.h"

#include <time.h>

#define MINUTE 60
#define HOUR 3600
#define DAY 86400
#define MOST_ROWS 20000
#define BATTERY "'capacity', 2, 'power', 1, 'efficiency', 0.9"

typedef struct {
  const char *name;
  const char *rule; /* the last line of its file in the tz database */
} Zone;

static const Zone ZONES[] = {{"Berlin", "CET-1CEST,M3.5.0,M10.5.0/3"},
                             {"New York", "EST5EDT,M3.2.0,M11.1.0"},
                             {"London", "GMT0BST,M3.5.0/1,M10.5.0"},
                             {"Helsinki", "EET-2EEST,M3.5.0/3,M10.5.0/4"},
                             {"Sydney", "AEST-10AEDT,M10.1.0,M4.1.0/3"},
                             {"St Johns", "NST3:30NDT,M3.2.0,M11.1.0"},
                             {"Chatham", "<+1245>-12:45<+1345>,M9.5.0/2:45,M4.1.0/3:45"},
                             {"Lord Howe", "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0"},
                             {"Troll", "<+00>0<+02>-2,M3.5.0/1,M10.5.0/3"},
                             {"Santiago", "<-04>4<-03>,M9.1.6/24,M4.1.6/24"},
                             {"Havana", "CST5CDT,M3.2.0/0,M11.1.0/1"},
                             {"Azores", "<-01>1<+00>,M3.5.0/0,M10.5.0/1"},
                             {"Beirut", "EET-2EEST,M3.5.0/0,M10.5.0/0"},
                             {"Cairo", "EET-2EEST,M4.5.5/0,M10.5.4/24"}};
enum { BERLIN, NEW_YORK };

/* A row's end may be written on the clock of its start, so that 03:00 comes twice and not 02:00. */
typedef enum { STAMP_START, STAMP_END, STAMP_END_BY_OLD_CLOCK, STAMPS } Stamp;

typedef struct {
  time_t utc;
  time_t local; /* as if it were UTC */
  int price;
  int place;
  bool second_pass; /* or any row after it */
  bool is_null;
  bool is_absent;
} Row;

/* Its rows are in true order. */
typedef struct {
  const Zone *zone;
  time_t change;
  int moved_back; /* in seconds; below 0 in spring */
  int step;
  Stamp stamp;
  bool newest_first, sorted, flat;
  int holes;
  int count;
  Row rows[MOST_ROWS];
} File;

static sqlite3 *db;
static File file;

static int offset_at(time_t moment) {
  struct tm local, utc;
  localtime_r(&moment, &local);
  gmtime_r(&moment, &utc);
  int days = (local.tm_wday - utc.tm_wday + 8) % 7 - 1;
  return days * DAY + (local.tm_hour - utc.tm_hour) * HOUR + (local.tm_min - utc.tm_min) * MINUTE;
}

static time_t next_change(time_t from) {
  static const int strides[] = {7 * DAY, DAY, HOUR, 15 * MINUTE};
  for (int i = 0; i < COUNT(strides); i++) {
    while (offset_at(from + strides[i]) == offset_at(from))
      from += strides[i];
  }
  return from + 15 * MINUTE;
}

static void choose_night(const Zone *zone, bool goes_back) {
  static const int minutes[] = {5, 10, 15, 15, 20, 30, 30, 60, 60};
  setenv("TZ", zone->rule, 1);
  tzset();
  file.zone = zone;
  file.change = (time_t)random_between(15000, 23000) * DAY;
  do {
    file.change = next_change(file.change);
    file.moved_back = offset_at(file.change - 1) - offset_at(file.change);
  } while ((file.moved_back > 0) != goes_back);
  do
    file.step = ANY_OF(minutes) * MINUTE;
  while (file.step != HOUR && file.moved_back % file.step != 0);
  file.stamp = (Stamp)random_below(STAMPS);
  file.newest_first = one_in(2);
  file.sorted = one_in(3);
  file.flat = one_in(5);
  file.holes = 0;
}

/* The prices all differ, but for a flat tariff's, which holds for hours around the change. */
static void draw_rows(int before, int after) {
  file.count = before + after;
  for (int i = 0; i < file.count; i++) {
    time_t start = file.change + (time_t)(i - before) * file.step;
    time_t stamp = file.stamp == STAMP_START ? start : start + file.step;
    time_t by_clock_of = file.stamp == STAMP_END ? stamp : start;
    bool is_flat = file.flat && labs((long)(start - file.change)) <= 3L * HOUR;
    file.rows[i] = (Row){.utc = stamp,
                         .local = stamp + offset_at(by_clock_of),
                         .price = is_flat ? 77777 : random_between(-5, 40) * MOST_ROWS + i,
                         .second_pass = by_clock_of >= file.change};
  }
}

/* Up to two outages near the change. A file that is sorted by time loses a single row. */
static void draw_holes(int before) {
  int reach = abs(file.moved_back) / file.step + 1;
  for (int outages = random_below(file.sorted ? 2 : 3); outages > 0; outages--) {
    int first = before + random_between(-reach, reach - 1);
    int length = file.sorted || one_in(2) ? 1 : random_between(1, reach);
    bool is_null = one_in(2);
    for (int i = first; i < first + length && i < file.count; i++, file.holes++)
      *(is_null ? &file.rows[i].is_null : &file.rows[i].is_absent) = true;
  }
}

static bool has_price(const Row *row) {
  return !row->is_null && !row->is_absent;
}

static int by_local_time(const void *a, const void *b) {
  const Row *first = &file.rows[*(const int *)a], *second = &file.rows[*(const int *)b];
  time_t difference =
      first->local != second->local ? first->local - second->local : first->utc - second->utc;
  return (difference > 0) - (difference < 0);
}

/* Some files have the rows of other symbols between their own. */
static void number_rows(void) {
  static int order[MOST_ROWS];
  for (int i = 0; i < file.count; i++)
    order[i] = i;
  if (file.sorted)
    qsort(order, (size_t)file.count, sizeof *order, by_local_time);
  int place = random_below(3), stride = one_in(4) ? 3 : 1;
  for (int i = 0; i < file.count; i++) {
    Row *row = &file.rows[order[file.newest_first ? file.count - 1 - i : i]];
    row->place = place;
    place += row->is_absent ? 0 : stride;
  }
}

/* The rows reach the function in any order. */
static void store_rows(void) {
  static int order[MOST_ROWS];
  bool in_turn = one_in(3);
  shuffle(order, file.count);
  execute(db, "DELETE FROM t");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO t VALUES (?, datetime(?, 'unixepoch'), ?, ?)");
  for (int i = 0; i < file.count; i++) {
    const Row *row = &file.rows[in_turn ? i : order[i]];
    if (row->is_absent)
      continue;
    sqlite3_bind_int(insert, 1, row->price);
    if (row->is_null)
      sqlite3_bind_null(insert, 1);
    sqlite3_bind_int64(insert, 2, row->local);
    sqlite3_bind_int64(insert, 3, row->utc);
    sqlite3_bind_int(insert, 4, row->place);
    answer_of(insert);
  }
  sqlite3_finalize(insert);
}

/* It has at least `hours` on each side, and enough rows there to show its step. */
static void draw_file(const Zone *zone, bool goes_back, int hours) {
  choose_night(zone, goes_back);
  int side = (abs(file.moved_back) + hours * HOUR) / file.step + 6;
  int before = side + random_below(4);
  draw_rows(before, side + random_below(4));
  draw_holes(before);
  number_rows();
  store_rows();
}

/* The times at which the two passes overlap, among the rows that have a price. */
typedef struct {
  time_t from, to; /* there are none if `to` is the earlier */
  int times_twice;
} Overlap;

static Overlap find_overlap(void) {
  Overlap overlap = {0, 0, 0};
  int lag = file.moved_back % file.step == 0 ? file.moved_back / file.step : 0;
  for (int i = 0; i < file.count; i++) {
    const Row *row = &file.rows[i];
    if (!has_price(row))
      continue;
    if (!row->second_pass)
      overlap.to = row->local;
    else if (!overlap.from)
      overlap.from = row->local;
    overlap.times_twice +=
        lag > 0 && i >= lag && has_price(row - lag) && row[-lag].local == row->local;
  }
  return overlap;
}

static bool is_early_on_sunday(time_t local) {
  struct tm fields;
  gmtime_r(&local, &fields);
  return fields.tm_wday == 0 && local % DAY >= HOUR && local % DAY <= 4 * HOUR;
}

typedef enum {
  READS_TRULY,
  READS_TRULY_OR_FAILS,
  READS_BY_TIME,        /* as without file_order: nothing shows that the clocks went back */
  READS_AS_ANOTHER_FILE /* which has the same rows, and is whole */
} Reading;

static Reading expected_reading(void) {
  Overlap overlap = find_overlap();
  bool on_sunday = is_early_on_sunday(overlap.from) && is_early_on_sunday(overlap.to);
  if (overlap.to < overlap.from)
    return READS_TRULY;
  if (file.sorted && overlap.times_twice == 0)
    return READS_BY_TIME;
  if (file.sorted && file.holes && overlap.times_twice < file.moved_back / file.step)
    return file.flat || overlap.times_twice == 1 || file.step == 30 * MINUTE ? READS_AS_ANOTHER_FILE
                                                                             : READS_TRULY_OR_FAILS;
  if (overlap.times_twice == 0)
    return on_sunday && overlap.to - overlap.from >= 15 * MINUTE ? READS_TRULY : READS_BY_TIME;
  return file.flat && !on_sunday ? READS_BY_TIME : READS_TRULY;
}

static int64_t sum_of_rises(void) {
  int64_t sum = 0;
  const Row *previous = NULL;
  for (const Row *row = file.rows; row < file.rows + file.count; row++) {
    if (!has_price(row))
      continue;
    sum += previous && row->price > previous->price ? row->price - previous->price : 0;
    previous = row;
  }
  return sum;
}

static bool expect_of_file(bool holds, const char *what, const Answer *answer) {
  if (holds)
    return true;
  Text rows = {"", 0};
  for (const Row *row = file.rows; row < file.rows + file.count; row++) {
    if (has_price(row) &&
        labs((long)(row->utc - file.change)) <= (long)abs(file.moved_back) + 2L * file.step)
      append(&rows, " %02d:%02d#%d", (int)(row->local % DAY / HOUR),
             (int)(row->local % HOUR / MINUTE), row->place);
  }
  return expect(false, "%s gave %.200s, in %s at %lld%s, with times and places%s", what,
                answer->text, file.zone->name, (long long)file.change, file.flat ? ", flat" : "",
                rows.text);
}

static void expect_equal(const char *what, const char *left, const char *right) {
  Answer answer = ask(db, "SELECT %s = %s FROM t", left, right);
  expect_of_file(answer.integer == 1, what, &answer);
}

#define PLAN(arguments)                                                                            \
  "(SELECT group_concat(printf('%d %d %s %s', tiebreak, price, position, cash)) FROM "             \
  "max_profit_each((SELECT max_profit_plan(price, " arguments ") FROM t)))"

static void expect_true_battery(void) {
  Text known = {"", 0}, given = {"", 0};
  append(&known, "max_profit_by(price, utc, " BATTERY ", 'minutes', %d)", file.step / MINUTE);
  append(&given, "max_profit_by(price, time, 'file_order', place, " BATTERY ", 'minutes', %d)",
         file.step / MINUTE);
  expect_equal("a battery on UTC", "max_profit_by(price, utc, 'dates', 'unix', " BATTERY ")",
               known.text);
  const char *call = "max_profit_by(price, time, 'file_order', place, " BATTERY ")";
  /* Hourly rows across a change of half an hour have a short gap, unless a hole hides it. */
  if (file.moved_back % file.step > 0) {
    Answer answer = ask(db, "SELECT %s = %s FROM t", call, known.text);
    expect_of_file(strstr(answer.text, "'minutes'") || (file.holes && answer.integer == 1),
                   "a short gap", &answer);
  } else {
    expect_equal("a battery", call, known.text);
  }
  if (file.moved_back % file.step <= 0 || !file.holes)
    expect_equal("a battery with its minutes", given.text, known.text);
}

static Answer total_by_file_order(void) {
  return ask(db, "SELECT max_profit_by(price, time, 'file_order', place) FROM t");
}

static void check_reading(void) {
  Reading reading = expected_reading();
  Answer total = total_by_file_order();
  if (reading == READS_AS_ANOTHER_FILE || (reading == READS_TRULY_OR_FAILS && total.code))
    return;
  if (reading == READS_BY_TIME) {
    expect_equal("the rows by time",
                 "max_profit_trades(price, time, 'file_order', place, 'cooldown', 9)",
                 "max_profit_trades(price, time, 'cooldown', 9)");
    return;
  }
  if (!expect_of_file(total.code == SQLITE_OK && total.integer == sum_of_rises(), "the total",
                      &total))
    return;
  expect_equal("the plan", PLAN("time, 'file_order', place, 'fee', 9999"),
               PLAN("utc, 'tiebreak', place, 'fee', 9999"));
  expect_true_battery();
}

static void local_times_read_as_utc(void) {
  for (int round = 0; round < 4000; round++) {
    draw_file(&ANY_OF(ZONES), !one_in(8), 0);
    check_reading();
  }
}

static void two_autumns_read_as_utc(void) {
  for (int zone = 0; zone < COUNT(ZONES); zone += random_between(3, 6)) {
    choose_night(&ZONES[zone], true);
    file.step = HOUR;
    file.flat = false;
    draw_rows(24 * 370, 24 * 30);
    number_rows();
    store_rows();
    Answer total = total_by_file_order();
    expect_of_file(total.integer == sum_of_rises(), "the total", &total);
  }
}

/* It may start or end inside the stretch, so long as one row is outside. */
static void a_file_may_end_in_the_night(void) {
  for (int round = 0; round < 400; round++) {
    choose_night(&ANY_OF(ZONES), true);
    file.sorted = file.flat = false;
    int pass = file.moved_back / file.step, few = random_between(1, pass + 1), enough = pass + 2;
    if (one_in(2))
      draw_rows(few + 1, enough);
    else
      draw_rows(enough, few);
    number_rows();
    store_rows();
    Answer total = total_by_file_order();
    expect_of_file(total.code == SQLITE_OK && total.integer == sum_of_rises(), "the total", &total);
  }
}

static void expect_refusal(const char *what, const char *other_rows) {
  Answer answer = ask(db,
                      "SELECT max_profit_by(price, time, 'file_order', place) FROM (SELECT price, "
                      "time, place FROM t UNION ALL %s)",
                      other_rows);
  expect_of_file(strstr(answer.text, "has two prices") && strstr(answer.text, "GROUP BY") &&
                     !strstr(answer.text, "rowid"),
                 what, &answer);
}

static void near_misses_are_errors(void) {
  for (int round = 0; round < 100; round++) {
    do
      draw_file(&ANY_OF(ZONES), !one_in(4), 14);
    while (expected_reading() != READS_TRULY);
    expect_refusal("a series beside it", "SELECT price + 1, time, place + 0.5 FROM t");
    expect_refusal("a series after it", "SELECT price + 1, time, place + 9999 FROM t");
    expect_refusal(
        "a stray price in the afternoon",
        "SELECT price + 1, max(time), place + 0.5 FROM t WHERE time(time) BETWEEN '12' AND '18'");
    expect_refusal("a stray price in July",
                   "SELECT column1, '2040-07-01 ' || column2, 9000 + column1 FROM "
                   "(VALUES (1, '01:00'), (2, '02:00'), (3, '02:00'), (4, '03:00'))");
  }
}

static Answer total_of_parts(const char *grouping) {
  return ask(
      db,
      "SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, time, "
      "'file_order', place) AS part FROM t GROUP BY %s)",
      grouping);
}

/* Rows of the night, to cut before. */
static const Row *row_near_change(void) {
  int reach = file.moved_back / file.step + 2;
  int at_change = (int)((file.change - file.rows[0].utc) / file.step);
  return &file.rows[at_change + random_between(-reach, reach)];
}

static void parts_merge_or_are_refused(void) {
  for (int round = 0; round < 2000; round++) {
    draw_file(&ANY_OF(ZONES), true, 0);
    Answer whole = total_by_file_order();
    /* With no time twice, a step back shows only in a part that has it and the rows beside it. */
    bool has_time_twice = find_overlap().times_twice > 0;
    for (int cut = 0; cut < 8 && whole.code == SQLITE_OK; cut++) {
      const Row *first = row_near_change(),
                *second = has_time_twice && one_in(2) ? row_near_change() : first;
      Text grouping = {"", 0};
      if (cut % 2 && has_time_twice)
        append(&grouping, "time < datetime(%lld, 'unixepoch'), time < datetime(%lld, 'unixepoch')",
               (long long)first->local, (long long)second->local);
      else
        append(&grouping, "place < %d, place < %d", first->place, second->place);
      Answer merged = total_of_parts(grouping.text);
      expect_of_file(same_answer(&merged, &whole) || strstr(merged.text, "overlap") ||
                         strstr(merged.text, "max_profit_part: "),
                     grouping.text, &merged);
    }
  }
}

static void usual_cuts_merge(void) {
  for (int round = 0; round < 600; round++) {
    bool by_date = round % 2;
    draw_file(by_date ? &ZONES[random_between(BERLIN, NEW_YORK)] : &ANY_OF(ZONES), !one_in(8),
              by_date ? 3 : 14);
    const char *grouping = by_date ? "date(time)" : "date(time, '12 hours')";
    Answer whole = total_by_file_order(), merged = total_of_parts(grouping);
    expect_of_file(whole.code ? merged.code : same_answer(&merged, &whole), grouping, &merged);
  }
}

/* Shuffled rows, and ticks that come a little late, on the Sunday before the change. */
static void order_is_nothing_to_a_file_with_no_time_twice(void) {
  static int order[MOST_ROWS];
  for (int round = 0; round < 400; round++) {
    choose_night(&ZONES[BERLIN], true);
    file.change -= 7 * DAY;
    file.flat = false;
    bool is_jittered = one_in(3);
    file.step = is_jittered ? random_between(20, 140) : file.step;
    int side = is_jittered ? 60 : 20;
    draw_rows(side, side);
    shuffle(order, file.count);
    for (int i = 0; i < file.count; i++)
      file.rows[i].place = is_jittered ? (i + random_below(4)) * MOST_ROWS + i : order[i];
    store_rows();
    Answer total = total_by_file_order();
    expect_of_file(total.code == SQLITE_OK && total.integer == sum_of_rises(), "the total", &total);
  }
}

/* The rule, word for word. Returns false for an error. */
static bool minutes_by_rule(const int *gaps, int count, int *minutes) {
  int first_step = 0;
  for (int i = count - 1; i >= 0; i--) {
    int from = i, to = i + 1;
    while (from > 0 && gaps[from - 1] == gaps[i])
      from--;
    while (to < count && gaps[to] == gaps[i])
      to++;
    minutes[i] = to - from >= 4 || to - from == count ? gaps[i] : 0;
    first_step = minutes[i] ? minutes[i] : first_step;
  }
  minutes[count] = 0;
  for (int i = 0; i <= count; i++) {
    if (!minutes[i])
      minutes[i] = i ? minutes[i - 1] : first_step;
    if (i < count && minutes[i] > gaps[i])
      return false;
  }
  return first_step != 0;
}

static void minutes_follow_the_step_rule(void) {
  static const int lengths[] = {5, 15, 15, 30, 60, 60, 90, 1440};
  for (int round = 0; round < 1500; round++) {
    int gaps[40], minutes[COUNT(gaps) + 1] = {0}, count = 0;
    for (int runs = random_between(1, 5); runs > 0; runs--) {
      int gap = ANY_OF(lengths);
      for (int left = random_between(1, 6); left > 0; left--)
        gaps[count++] = gap;
    }
    bool has_answer = minutes_by_rule(gaps, count, minutes);
    Text times = {"", 0}, expected = {"", 0};
    for (int i = 0, time = 1700000000; i <= count; time += i < count ? gaps[i] * MINUTE : 0, i++) {
      append(&times, "%s%d", i ? "," : "", time);
      append(&expected, "%s%d", i ? "," : "", minutes[i]);
    }
    /* It is paid to buy and throws nearly all of it away, at 1 a minute for as long as a row lasts.
     */
    Answer answer = ask(db,
                        "SELECT group_concat(CAST(round(bought) AS INTEGER)) FROM "
                        "max_profit_each((SELECT max_profit_plan(-1, value, 'dates', 'unix', "
                        "'capacity', 1, 'power', 60, 'efficiency', 1e-6) FROM json_each('[%s]')))",
                        times.text);
    expect(has_answer ? !strcmp(answer.text, expected.text)
                      : strstr(answer.text, "pass 'minutes'") != NULL,
           "[%s] gave %s, not %s", times.text, answer.text,
           has_answer ? expected.text : "an error");
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  execute(db, "CREATE TABLE t(price, time, utc, place); BEGIN");
  RUN(local_times_read_as_utc);
  RUN(two_autumns_read_as_utc);
  RUN(a_file_may_end_in_the_night);
  RUN(near_misses_are_errors);
  RUN(parts_merge_or_are_refused);
  RUN(usual_cuts_merge);
  RUN(order_is_nothing_to_a_file_with_no_time_twice);
  RUN(minutes_follow_the_step_rule);
  sqlite3_close(db);
  return harness_status();
}
