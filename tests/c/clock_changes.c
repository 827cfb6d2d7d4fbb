/* A series in a zone's local time reads as the same rows do in UTC, or is refused where the rules
 * say so. The nights are the C library's, from every distinct history of a zone. */
#include "night_reference.h"

#define BATTERY "'capacity', 2, 'power', 1, 'efficiency', 0.9"
#define PLAN                                                                                       \
  "(SELECT group_concat(printf('%%s %%d %%d %%s', tiebreak, price, position, cash)) FROM "         \
  "max_profit_each((SELECT max_profit_plan(price, %s, 'fee', 9999) FROM t)))"
#define TIMES                                                                                      \
  "(SELECT group_concat(%s) FROM json_each((SELECT max_profit_times(line, %s%s) FROM t)))"

static sqlite3 *db;
static Night night;
static int merges, answered_merges;
static Text local, in_utc; /* the day and the options, for `time` and for `read` */

static void store_night(void) {
  static const char *const orders[ORDERS] = {", 'file_order', line", ", 'tiebreak', line", ""};
  local.length = in_utc.length = 0;
  append(&local, "time%s", orders[night.order]);
  if (night.names_zone)
    append(&local, ", 'zone', '%s'", night.zone->name);
  append(&in_utc, "read, 'dates', 'unix'%s", orders[night.order]);
  store_rows(&night, db);
}

static bool expect_of_night(bool holds, const char *what, const Answer *answer) {
  if (holds)
    return true;
  Answer rows =
      ask(db,
          "SELECT min(date(time)) || group_concat(printf(' %%s#%%d%%s', time(time), line, "
          "CASE WHEN price IS NULL THEN '?' END), '') FROM (SELECT * FROM t "
          "WHERE abs(read - %lld) <= %d ORDER BY line)",
          (long long)night.change.at, abs(night.moved_back) + 2 * night.step);
  return expect(false, "%s gave %.300s\n      with (%s) on %s prices of %s, %s", what, answer->text,
                local.text, night.is_flat ? "flat" : "distinct", night.zone->name, rows.text);
}

static void expect_error(const char *call, const char *words) {
  Answer answer = ask(db, "SELECT %s, %s) FROM t", call, local.text);
  expect_of_night(answer.code && strstr(answer.text, words), words, &answer);
}

/* Takes two expressions from sqlite3_mprintf. If `may_fail`, both may want 'minutes'. */
static void expect_same(char *left, char *right, bool may_fail) {
  Answer answer = ask(db, "SELECT %s IS %s FROM t LIMIT 1", left, right);
  bool holds = answer.integer == 1;
  if (may_fail && answer.code)
    holds = strstr(ask(db, "SELECT %s FROM t", left).text, "'minutes'") &&
            strstr(ask(db, "SELECT %s FROM t", right).text, "'minutes'");
  expect_of_night(holds, left, &answer);
  sqlite3_free(left);
  sqlite3_free(right);
}

static int by_instant(const void *a, const void *b) {
  const Row *first = a, *second = b;
  time_t later =
      first->read != second->read ? first->read - second->read : first->line - second->line;
  return (later > 0) - (later < 0);
}

/* The sum of the rises, or -1 if an instant has two prices. */
static int64_t known_total(void) {
  static Row rows[MOST_ROWS];
  size_t count = 0;
  for (int i = 0; i < night.count; i++) {
    if (!night.rows[i].is_blank)
      rows[count++] = night.rows[i];
  }
  qsort(rows, count, sizeof *rows, by_instant);
  int64_t total = 0;
  for (size_t i = 1; i < count; i++) {
    int rise = rows[i].price - rows[i - 1].price;
    if (rise != 0 && rows[i].read == rows[i - 1].read && night.order != BY_TIEBREAK)
      return -1;
    total += rise > 0 ? rise : 0;
  }
  return total;
}

/* Returns whether there is a total. */
static bool expect_known_total(void) {
  int64_t total = known_total();
  Answer answer = ask(db, "SELECT max_profit_by(price, %s) FROM t", local.text);
  bool holds = total < 0 ? strstr(answer.text, "two prices") != NULL
                         : !answer.code && answer.integer == total;
  return expect_of_night(holds, total < 0 ? "two prices" : "the total", &answer) && total >= 0;
}

/* With no zone there are no starts, so `start` stands in for the one from UTC. */
static void expect_times_as_in_utc(const char *options) {
  bool by_end = night.stamp != STAMP_START;
  const char *shown = night.names_zone ? "value" : "json_set(value, '$.start', NULL)";
  Text day = {"", 0};
  append(&day, "%s%s", by_end ? "read_as_end" : "read", in_utc.text + strlen("read"));
  options = by_end ? ", 'stamps', 'end'" : options;
  expect_same(sqlite3_mprintf(TIMES, "value", local.text, options),
              sqlite3_mprintf(TIMES, shown, day.text, options), !night.has_ticks);
}

/* For a night that reads truly, and has rows enough to show its step. */
static void expect_known_lengths(void) {
  bool by_end = night.stamp != STAMP_START;
  expect_same(sqlite3_mprintf("max_profit_by(price, %s, " BATTERY ")", local.text),
              sqlite3_mprintf("max_profit_by(price, read, 'minutes', %d, " BATTERY ")",
                              night.step / MINUTE),
              false);
  expect_same(sqlite3_mprintf("max_profit_times(line, %s, 'stamps', %Q)", local.text,
                              by_end ? "end" : "start"),
              sqlite3_mprintf("(SELECT json_group_array(json_object('id', line, 'start', %s - %d, "
                              "'minutes', %d)) FROM (SELECT * FROM t ORDER BY read))",
                              night.names_zone ? "read" : "NULL", by_end ? night.step : 0,
                              night.step / MINUTE),
              false);
}

static bool reads_truly(void) {
  for (const Row *row = night.rows; row < night.rows + night.count; row++) {
    if (row->read != row->utc || (night.stamp != STAMP_START && row->read_as_end != row->utc))
      return false;
  }
  return true;
}

/* Whether the file holds all that is needed to tell its two passes apart. */
static bool is_whole(void) {
  return !night.has_holes && !night.has_ticks && night.moved_back % night.step == 0 &&
         (night.order == BY_FILE_ORDER ||
          (night.order == BY_TIEBREAK && !night.is_sorted && night.step < night.moved_back));
}

static void check_night(bool shows_step) {
  number_rows(&night);
  const char *error = read_by_rule(&night);
  store_night();
  if (shows_step && is_whole() && night.moved_back > 0)
    expect(!error && reads_truly(), "the rules misread a whole night of %s", night.zone->name);
  if (error) {
    expect_error("max_profit_by(price", error);
    expect_error("max_profit_times(line", error);
    return;
  }
  expect_times_as_in_utc(night.has_ticks ? ", 'minutes', 0.01" : "");
  if (!expect_known_total())
    return;
  expect_same(sqlite3_mprintf(PLAN, local.text), sqlite3_mprintf(PLAN, in_utc.text), false);
  if (shows_step && !night.has_ticks && (reads_truly() || night.moved_back < 0))
    expect_known_lengths();
  else
    expect_same(sqlite3_mprintf("max_profit_by(price, %s, " BATTERY ")", local.text),
                sqlite3_mprintf("max_profit_by(price, %s, " BATTERY ")", in_utc.text), true);
}

/* Rows enough for one pass, and for a step beyond any outage. */
static int rows_of_a_side(void) {
  return (night.moved_back > 0 ? night.moved_back : 0) / night.step + 7;
}

static void for_each_history(int rounds, void (*check)(const Zone *)) {
  for (const Zone *zone = zones.all; zone < zones.all + zones.count; zone++) {
    for (int round = 0; !zone->is_alias && round < rounds; round++)
      check(zone);
  }
}

/* A file may start or end inside the hour. */
static void check_any_night(const Zone *zone) {
  choose_night(&night, zone, !one_in(8));
  int side = rows_of_a_side(), few = random_between(1, side - 6), cut = random_below(12);
  draw_rows(&night, cut == 0 ? few : side, cut == 1 ? few : side);
  draw_outages(&night);
  check_night(cut > 1);
}

static void local_times_read_as_utc(void) {
  for_each_history(12, check_any_night);
}

static void check_whole_history(const Zone *zone) {
  choose_night(&night, zone, true);
  night.has_ticks = night.is_sorted = night.is_flat = false;
  night.stamp = STAMP_START;
  night.order = one_in(2) ? BY_FILE_ORDER : BY_TIEBREAK;
  for (int i = 0; i < zone->count; i++) {
    night.change = zone->changes[i];
    int moved_back = night.change.before - night.change.after;
    night.step = moved_back > 0 ? moved_back / 2 : HOUR;
    draw_rows(&night, moved_back > 0 ? 3 : 1, moved_back > 0 ? 4 : 1);
  }
  for (Row *row = night.rows; row < night.rows + night.count; row++)
    row->read = row->utc;
  number_rows(&night);
  store_night();
  expect_known_total();
  if (night.count > 0)
    expect_times_as_in_utc(", 'minutes', 1");
}

static void every_change_reads_as_utc_in_one_file(void) {
  for_each_history(1, check_whole_history);
}

/* Moves `count` rows from `first` on to before `to`, or copies them there. */
static void repeat_rows(int first, int count, int to) {
  Row *rows = night.rows;
  memmove(rows + to + count, rows + to, (size_t)(night.count - to) * sizeof *rows);
  memcpy(rows + to, rows + first, (size_t)count * sizeof *rows);
  night.count += count;
}

/* With a zone, the night is one on which another zone's clocks went back. */
static void choose_quiet_night(const Zone *zone) {
  choose_night(&night, zone, true);
  Change *change = &night.change;
  time_t local_time = change->at + change->after;
  if (night.names_zone) {
    night.zone = &zones.all[0];
    while (night.zone->count > 0 || one_in(2))
      night.zone = &zones.all[random_below(zones.count)];
    change->after = night.zone->first_offset;
  }
  while (!night.names_zone && is_repeated_somewhere((Span){local_time - DAY, local_time + DAY}))
    local_time -= 7 * DAY;
  *change = (Change){local_time - change->after, change->after, change->after};
  night.moved_back = 0;
  night.is_sorted = night.is_flat = night.has_ticks = false;
}

static void check_near_miss(const Zone *zone) {
  enum { COPY, OVERLAPPING_DOWNLOAD, STRAY, LATE_ROW, KINDS };
  choose_quiet_night(zone);
  int kind = random_below(KINDS), rows_of_hour = HOUR / night.step;
  draw_rows(&night, 6, rows_of_hour + 6);
  int first = 6 + random_below(rows_of_hour), to = kind == COPY ? first + 1 : 6 + rows_of_hour;
  repeat_rows(first, kind == OVERLAPPING_DOWNLOAD ? to - first : 1, to);
  if (kind == STRAY)
    night.rows[to].price++;
  if (kind == LATE_ROW)
    night.rows[first].local = night.rows[first].utc = 0;
  int kept = 0;
  for (int i = 0; i < night.count; i++) {
    night.rows[i].read = night.rows[i].read_as_end = night.rows[i].utc;
    if (night.rows[i].utc)
      night.rows[kept++] = night.rows[i];
  }
  night.count = kept;
  number_rows(&night);
  store_night();
  expect_times_as_in_utc("");
  if (expect_known_total())
    expect_same(sqlite3_mprintf(PLAN, local.text), sqlite3_mprintf(PLAN, in_utc.text), false);
}

static void disorder_on_other_nights_stands(void) {
  for_each_history(4, check_near_miss);
}

/* Two series, row by row or one after the other, are not two passes. */
static void check_two_series(const Zone *zone) {
  choose_night(&night, zone, true);
  night.order = BY_FILE_ORDER;
  night.has_ticks = false;
  night.step = night.moved_back > 0 ? night.moved_back / random_between(1, 4) : HOUR;
  draw_rows(&night, 8, 8);
  number_rows(&night);
  read_by_rule(&night);
  store_night();
  execute(db, "INSERT INTO t SELECT price + 1, time, line + %s, read, read FROM t",
          one_in(2) ? "0.5" : "999");
  expect_error("max_profit_by(price",
               night.names_zone && night.moved_back > 0 ? "clocks went back" : "two prices");
}

static void two_series_are_an_error(void) {
  for_each_history(1, check_two_series);
}

static Answer total_of_parts(const char *grouping) {
  Answer total = ask(db,
                     "SELECT max_profit_total(max_profit_merge(part)) FROM "
                     "(SELECT max_profit_part(price, %s) AS part FROM t GROUP BY %s)",
                     local.text, grouping);
  merges++;
  answered_merges += total.code == SQLITE_OK;
  return total;
}

/* A refusal is often right, so a test would pass on refusals alone. */
static void expect_answered_merges(int percent) {
  expect(100 * answered_merges > percent * merges, "only %d of %d merges were answered",
         answered_merges, merges);
  merges = answered_merges = 0;
}

/* With no zone, a cut by the clock shows only in a falling tiebreak, or in a part whose times
 * neither rise nor fall throughout. */
static bool hides_change(time_t first_cut, time_t second_cut) {
  const Row *last[3] = {NULL, NULL, NULL};
  bool rises[3] = {false, false, false}, falls[3] = {false, false, false};
  for (const Row *row = night.rows; row < night.rows + night.count; row++) {
    int part = (row->local >= first_cut) + (row->local >= second_cut);
    if (last[part]) {
      bool doubles = row->local == last[part]->local && night.order != BY_TIEBREAK;
      rises[part] |= doubles || row->local > last[part]->local;
      falls[part] |= doubles || row->local < last[part]->local;
    }
    if (rises[part] && falls[part])
      return false;
    last[part] = row;
  }
  return !night.names_zone && (night.order != BY_TIEBREAK || night.newest_first);
}

static const Row *row_near_change(void) {
  return &night.rows[random_between(5, night.count - 6)];
}

static void draw_night_to_cut(const Zone *zone, int hours) {
  choose_night(&night, zone, true);
  night.step = hours ? random_between(1, 2) * 30 * MINUTE : night.step;
  int side = rows_of_a_side() + hours * HOUR / night.step;
  draw_rows(&night, side, side);
  draw_outages(&night);
  number_rows(&night);
  read_by_rule(&night);
  store_night();
}

/* Where the whole is refused, parts that cannot see why may give the true total. */
static void check_cuts_in_the_night(const Zone *zone) {
  draw_night_to_cut(zone, 0);
  Answer whole = ask(db, "SELECT max_profit_by(price, %s) FROM t", local.text);
  Answer by_clock = ask(db, "SELECT max_profit_by(price, time || 'Z', 'tiebreak', line) FROM t");
  for (Row *row = night.rows; row < night.rows + night.count; row++)
    row->read = row->utc;
  int64_t total = whole.code ? known_total() : whole.integer;
  for (int cut = 0; cut < 6; cut++) {
    const Row *first = row_near_change(), *second = one_in(2) ? row_near_change() : first;
    Text grouping = {"", 0};
    if (cut % 2)
      append(&grouping, "time < datetime(%lld, 'unixepoch'), time < datetime(%lld, 'unixepoch')",
             (long long)first->local, (long long)second->local);
    else
      append(&grouping, "line < %d, line < %d", first->line, second->line);
    Answer merged = total_of_parts(grouping.text);
    bool is_hidden = cut % 2 && hides_change(first->local, second->local);
    bool is_refused = strstr(merged.text, "overlap") || strstr(merged.text, "clocks went back") ||
                      strstr(merged.text, "'zone'") || strstr(merged.text, "'file_order'") ||
                      strstr(merged.text, "two prices");
    expect_of_night(is_refused || (!merged.code && merged.integer == total) ||
                        (is_hidden && same_answer(&merged, &by_clock)),
                    grouping.text, &merged);
  }
}

static void parts_merge_or_are_refused(void) {
  for_each_history(6, check_cuts_in_the_night);
  expect_answered_merges(30);
}

static void check_cuts_at_noon(const Zone *zone) {
  draw_night_to_cut(zone, 14);
  Answer whole = ask(db, "SELECT max_profit_by(price, %s) FROM t", local.text);
  Answer merged = total_of_parts("date(time, '12 hours')");
  expect_of_night(whole.code ? merged.code && !strstr(merged.text, "overlap")
                             : same_answer(&merged, &whole),
                  "cuts at noon", &merged);
}

static void cuts_at_noon_merge(void) {
  for_each_history(2, check_cuts_at_noon);
  expect_answered_merges(80);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  load_zones(db);
  execute(db, "CREATE TABLE t(price, time, line, read, read_as_end); BEGIN");
  RUN_ON_ZONES(local_times_read_as_utc);
  RUN_ON_ZONES(every_change_reads_as_utc_in_one_file);
  RUN_ON_ZONES(disorder_on_other_nights_stands);
  RUN_ON_ZONES(two_series_are_an_error);
  RUN_ON_ZONES(parts_merge_or_are_refused);
  RUN_ON_ZONES(cuts_at_noon_merge);
  sqlite3_close(db);
  return harness_status();
}
