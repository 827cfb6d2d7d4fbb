/* Whole SQL calls: the input chooses values, options and a frame. No call may crash or leak, every
 * error is valid UTF-8 and names its function, and the forms that see the same rows agree. */
#include "../../ext/max_profit.h"

#include <assert.h>
#include <locale.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHOOSE(array) ((array)[(size_t)take() % (sizeof(array) / sizeof((array)[0]))])
#define OUTCOME_SIZE 64

static const uint8_t *input, *input_end;
static char last_message[1024];

static int take(void) {
  return input < input_end ? *input++ : 0;
}

/* A tame value is a small integer or NULL, so that a long series can get past the readers. */
static void bind_value(sqlite3_stmt *statement, int at, bool tame) {
  static const char *const texts[] = {"1,5",
                                      "$1.5",
                                      "9e18",
                                      "-9.9e18",
                                      "NA",
                                      "1/2/2020",
                                      "13/1/20",
                                      "9:30",
                                      "both",
                                      "reverse",
                                      "short",
                                      "2020-01-14",
                                      "-0.99",
                                      ",",
                                      "dmy",
                                      "unix",
                                      "31012024",
                                      "1022024",
                                      "mdy",
                                      "970",
                                      "1.020",
                                      "110'165",
                                      "#N/A N/A",
                                      "113/02/27",
                                      "mar 14/01/2020;17:30 Uhr",
                                      "1600000000",
                                      "1500000000000",
                                      "2020-01-14 02:00",
                                      "2020-01-14 02:30",
                                      "5 EUR",
                                      "return",
                                      "log",
                                      "1e-18",
                                      "solar",
                                      "load",
                                      "self_consumption",
                                      "2.9e17",
                                      "Europe/Berlin",
                                      "-03:30",
                                      "end",
                                      "2023-10-29 02:30",
                                      "2023-10-29 00:30Z",
                                      "2024-03-31 02:30",
                                      "0001-01-01",
                                      "9999-12-31 23:59Z"};
  int kind = take() % 16;
  if (tame && kind != 4)
    kind = 15;
  union {
    uint8_t bytes[64];
    double real;
    int64_t integer;
  } raw;
  int length = kind == 0 ? take() % 64 : kind < 4 ? 8 : 0;
  for (int i = 0; i < length; i++)
    raw.bytes[i] = (uint8_t)take();
  if (kind == 0)
    sqlite3_bind_text(statement, at, (const char *)raw.bytes, length, SQLITE_TRANSIENT);
  else if (kind == 1)
    sqlite3_bind_double(statement, at, raw.real);
  else if (kind == 2)
    sqlite3_bind_int64(statement, at, raw.integer);
  else if (kind == 3)
    sqlite3_bind_blob(statement, at, raw.bytes, length, SQLITE_TRANSIENT);
  else if (kind == 4)
    sqlite3_bind_null(statement, at);
  else if (kind < 9)
    sqlite3_bind_text(statement, at, CHOOSE(texts), -1, SQLITE_STATIC);
  else
    sqlite3_bind_int(statement, at, take() % 12 - 2);
}

static void fill(sqlite3 *db, const char *insert, int rows, bool tame) {
  sqlite3_stmt *statement = NULL;
  sqlite3_prepare_v2(db, insert, -1, &statement, NULL);
  while (rows--) {
    for (int at = 1; at <= sqlite3_bind_parameter_count(statement); at++)
      bind_value(statement, at, tame);
    sqlite3_step(statement);
    sqlite3_reset(statement);
  }
  sqlite3_finalize(statement);
}

/* Writes the last row's type and value, or "error". */
static void run(sqlite3 *db, char *sql, char outcome[OUTCOME_SIZE]) {
  sqlite3_stmt *statement = NULL;
  int code = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
  assert(code == SQLITE_OK);
  (void)snprintf(outcome, OUTCOME_SIZE, "no rows");
  while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
    int type = sqlite3_column_type(statement, 0);
    double real = sqlite3_column_double(statement, 0);
    uint64_t hash = 0;
    const uint8_t *bytes = sqlite3_column_blob(statement, 0);
    for (int i = 0; i < sqlite3_column_bytes(statement, 0); i++)
      hash = hash * 1000003 + bytes[i];
    (void)snprintf(outcome, OUTCOME_SIZE, "%d %a %llx", type, real, (unsigned long long)hash);
  }
  (void)snprintf(last_message, sizeof last_message, "%s", sqlite3_errmsg(db));
  if (code != SQLITE_DONE) {
    const char *message = sqlite3_errmsg(db);
    assert(!strncmp(message, "max_profit", strlen("max_profit")));
    /* A value that the message quotes may hold these words too. */
    assert(strstr(message, ": unknown option") != strchr(message, ':') ||
           strstr(sql, ", other, ") || strstr(sql, ", day)"));
    assert(mbstowcs(NULL, message, 0) != (size_t)-1);
    (void)snprintf(outcome, OUTCOME_SIZE, "error");
  }
  sqlite3_finalize(statement);
  sqlite3_free(sql);
}

/* The names of the options do not tell, since a NULL value is as none. A battery has no trades. */
static bool is_battery(sqlite3 *db, const char *options) {
  char outcome[OUTCOME_SIZE];
  run(db, sqlite3_mprintf("SELECT max_profit_trades(price, p.rowid%s) FROM constants, p", options),
      outcome);
  return strstr(last_message, "max_profit_plan") != NULL;
}

/* A plan in money ends on the total, unless some other cell of it overflows. */
static void check_last_equity(sqlite3 *db, const char *options, const char *total) {
  char outcome[OUTCOME_SIZE];
  run(db,
      sqlite3_mprintf("SELECT equity FROM max_profit_each((SELECT max_profit_plan(price, p.rowid%s)"
                      " FROM constants, p)) WHERE cash NOT NULL",
                      options),
      outcome);
  assert(!strcmp(outcome, total) || !strcmp(outcome, "no rows") || !strcmp(outcome, "error"));
}

/* No amount of energy is negative, and the cash adds up to the total but for rounding. */
static void check_dispatch(sqlite3 *db, const char *options) {
  char outcome[OUTCOME_SIZE];
  run(db,
      sqlite3_mprintf(
          "SELECT 1 FROM (SELECT max_profit_plan(price, p.rowid%s) AS plan,"
          " max_profit(price%s) AS best FROM constants, p), max_profit_each(plan)"
          " GROUP BY best HAVING min(min(position, bought, sold)) < 0 OR"
          " abs(total(cash) - best) > 1e-9 * (1 + total(abs(cash)) + total(abs(price)))",
          options, options),
      outcome);
  assert(!strcmp(outcome, "no rows") || !strcmp(outcome, "error"));
}

/* A growing window that gets to its last row ends on the total. */
static void check_last_frame(sqlite3 *db, const char *options, const char *total) {
  char outcome[OUTCOME_SIZE];
  run(db,
      sqlite3_mprintf("SELECT max_profit(price%s) OVER (ORDER BY p.rowid) FROM constants, p",
                      options),
      outcome);
  assert(!strcmp(outcome, total) || !strcmp(outcome, "no rows") || !strcmp(outcome, "error"));
}

/* Unless a part cannot hold the rules, parts of any size merge to the total. */
static void check_parts(sqlite3 *db, const char *options, int rows_each, const char *total) {
  char whole[OUTCOME_SIZE], merged[OUTCOME_SIZE];
  run(db,
      sqlite3_mprintf(
          "SELECT max_profit_total(max_profit_part(price, p.rowid%s)) FROM constants, p", options),
      whole);
  assert(strstr(last_message, ": a part cannot hold") || !strcmp(whole, total));
  run(db,
      sqlite3_mprintf("SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT"
                      " max_profit_part(price, p.rowid%s) AS part FROM constants, p"
                      " GROUP BY -p.rowid / %d)",
                      options, rows_each),
      merged);
  /* A part alone may lack the row that settles how its prices are read. */
  assert(!strcmp(merged, whole) || !strcmp(whole, "error") || !strcmp(merged, "error"));
}

/* Runs `call` on the rows as they were inserted, and in reverse. That changes nothing. */
static void check_arrival(sqlite3 *db, char *call) {
  char outcomes[2][OUTCOME_SIZE];
  for (int i = 0; i < 2; i++)
    run(db,
        sqlite3_mprintf("SELECT %s FROM (SELECT *, p.rowid AS line FROM constants, p ORDER BY "
                        "p.rowid %s LIMIT -1)",
                        call, i ? "DESC" : ""),
        outcomes[i]);
  assert(!strcmp(outcomes[0], outcomes[1]));
  sqlite3_free(call);
}

/* Takes the days as quarter-hours of a night when clocks change. Some prices are blank. */
static void check_night(sqlite3 *db, const char *options, const char *start, const char *clock,
                        const char *stamps) {
  char *time = sqlite3_mprintf("datetime('%s', (15 * day) || ' minutes')%s", start, clock);
  check_arrival(db, sqlite3_mprintf("max_profit_plan(price, %s%s)", time, options));
  check_arrival(db, sqlite3_mprintf("max_profit_part(price, %s%s)", time, options));
  check_arrival(db, sqlite3_mprintf("json(max_profit_times(line, %s%s))", time, stamps));
  sqlite3_free(time);
}

static sqlite3 *open_once(void) {
  static sqlite3 *db;
  if (!db) {
    (void)setlocale(LC_CTYPE, "C.UTF-8");
    sqlite3_open(":memory:", &db);
    sqlite3_maxprofit_init(db, NULL, NULL);
    sqlite3_exec(db, "CREATE TABLE p(price, day, other); CREATE TABLE constants(a, b, c)", 0, 0, 0);
  }
  return db;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const names[] = {
      "'fee'",          "'commission'",  "'ask'",          "'max_trades'",      "'cooldown'",
      "'side'",         "'decimal'",     "'min_hold'",     "'max_hold'",        "'measure'",
      "'capacity'",     "'power'",       "'minutes'",      "'discharge_power'", "'efficiency'",
      "'initial'",      "'final'",       "'load'",         "'solar'",           "'import_limit'",
      "'export_limit'", "'charge_from'", "'discharge_to'", "'max_cycles'",      "'standby'",
      "'control'",      "other"};
  static const char *const values[] = {"a", "b", "c", "a", "b", "c", "other", "2"};
  /* Whole pairs, so that rules meet often and not only their errors. */
  static const char *const rules[] = {"",
                                      ", 'measure', 'log'",
                                      ", 'measure', 'return', 'side', 'reverse'",
                                      ", 'measure', 'log', 'side', 'short', 'max_hold', 4",
                                      ", 'measure', 'log', 'side', 'reverse', 'max_trades', 17",
                                      ", 'side', 'both', 'min_hold', 2",
                                      ""};
  /* The last has enough pieces to split a node. */
  static const char *const batteries[] = {
      ", 'capacity', 2, 'power', 1, 'minutes', 60",
      ", 'capacity', 13.5, 'power', 5, 'minutes', 5, 'efficiency', 0.863, 'ask', other",
      ", 'capacity', a, 'power', b, 'minutes', c",
      ", 'capacity', 9, 'power', b, 'minutes', other, 'discharge_power', 3",
      ", 'capacity', 9, 'power', 2, 'minutes', 5 + length(quote(other)) * 7, 'efficiency', 0.5",
      ", 'capacity', 4, 'power', 2, 'minutes', 60, 'ask', price + 2, 'load', ifnull(other, 0), "
      "'solar', ifnull(day, 1)",
      ", 'capacity', 4, 'power', 3, 'minutes', 20, 'load', other, 'solar', 3, 'efficiency', 0.9, "
      "'charge_from', 'solar', 'discharge_to', 'load'",
      ", 'capacity', a, 'power', b, 'minutes', 60, 'solar', other, 'export_limit', c",
      ", 'capacity', 3, 'power', 2, 'minutes', 60, 'ask', other, 'import_limit', a, 'max_cycles', "
      "b",
      ", 'capacity', 5, 'power', 2, 'minutes', 45, 'load', other, 'efficiency', 0.8, 'max_cycles', "
      "0.7",
      ", 'capacity', 4, 'power', 2, 'minutes', 60, 'ask', price + 2, 'load', ifnull(other, 0), "
      "'solar', ifnull(day, 1), 'efficiency', 0.9, 'control', 'self_consumption'",
      ", 'capacity', a, 'power', b, 'minutes', 30, 'solar', other, 'standby', c, 'control', "
      "'self_consumption'",
      ", 'capacity', 3, 'power', 2, 'minutes', 60, 'ask', other, 'standby', a, 'import_limit', b",
      ", 'capacity', 3, 'power', 2, 'minutes', 20, 'load', ifnull(other, 0), 'standby', 0.3, "
      "'max_cycles', a",
      ", 'capacity', 80, 'power', 1, 'minutes', 60, 'initial', 40"};
  static const char *const dated[] = {"",
                                      ", 'tiebreak', other",
                                      ", 'file_order', other",
                                      ", 'dates', 'unix'",
                                      ", 'dates', c",
                                      ", day",
                                      ", 'zone', a",
                                      ", 'zone', 'Europe/Berlin', 'tiebreak', other",
                                      ", 'zone', b, 'dates', 'unix'"};
  static const char *const nights[] = {"2023-10-29 02:00", "2024-04-06 23:00", "2024-04-07 01:00",
                                       "2024-03-31 01:00"};
  static const char *const clocks[] = {
      ", 'file_order', line",
      ", 'tiebreak', line",
      ", 'file_order', line, 'zone', 'Europe/Berlin'",
      ", 'tiebreak', other, 'zone', 'America/Santiago'",
      ", 'file_order', -line, 'zone', 'Australia/Lord_Howe'",
      " || substr('Z', 1, line % 2), 'file_order', line, 'zone', 'Antarctica/Troll'",
      ", 'zone', 'Europe/Berlin'"};
  static const char *const stamped[] = {"", ", 'stamps', 'end'", ", 'minutes', 15",
                                        ", 'stamps', 'end', 'minutes', b", ", 'stamps', c"};
  static const char *const units[] = {"ROWS", "RANGE", "GROUPS"};
  static const char *const bounds[] = {
      "UNBOUNDED PRECEDING AND CURRENT ROW", "3 PRECEDING AND 1 FOLLOWING",
      "1 PRECEDING AND 3 PRECEDING",         "4 PRECEDING AND 2 PRECEDING",
      "2 FOLLOWING AND 5 FOLLOWING",         "3 FOLLOWING AND 1 FOLLOWING",
      "CURRENT ROW AND UNBOUNDED FOLLOWING", "UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING"};
  static const char *const excluded[] = {"NO OTHERS", "NO OTHERS", "TIES", "GROUP", "CURRENT ROW"};
  static const char *const windows[] = {"max_profit_rolling", "max_profit_rolling", "max_profit"};
  input = data;
  input_end = data + size;
  sqlite3 *db = open_once();
  char options[320], outcomes[3][OUTCOME_SIZE];
  int mode = take();
  bool battery = mode % 3 == 1, tame = mode / 3 % 2;
  (void)snprintf(options, sizeof options, "%s", battery ? CHOOSE(batteries) : CHOOSE(rules));
  for (int pairs = take() % 4; pairs; pairs--) {
    const char *name = CHOOSE(names);
    size_t used = strlen(options);
    (void)snprintf(options + used, sizeof options - used, ", %s, %s", name, CHOOSE(values));
  }
  const char *more = CHOOSE(dated), *window = CHOOSE(windows), *unit = CHOOSE(units);
  const char *bound = CHOOSE(bounds), *exclude = CHOOSE(excluded);
  const char *night = CHOOSE(nights), *clock = CHOOSE(clocks), *stamps = CHOOSE(stamped);
  sqlite3_exec(db, "DELETE FROM p; DELETE FROM constants", 0, 0, 0);
  fill(db, "INSERT INTO constants VALUES (?, ?, ?)", 1, tame && take() % 2);
  fill(db, "INSERT INTO p VALUES (?, ?, ?)", take() % 48, tame);

  static const char *const calls[] = {"max_profit(price", "max_profit_rolling(price",
                                      "max_profit_by(price, p.rowid"};
  for (int i = 0; i < 3; i++)
    run(db, sqlite3_mprintf("SELECT %s%s) FROM constants, p", calls[i], options), outcomes[i]);
  assert(!strcmp(outcomes[0], outcomes[1]) && !strcmp(outcomes[0], outcomes[2]));
  /* A window's frames are not checked for that. */
  bool reads_two_ways = strstr(last_message, "a thousands point") || strstr(last_message, "32nds");
  if (is_battery(db, options))
    check_dispatch(db, options);
  else
    check_last_equity(db, options, outcomes[0]);
  if (battery && !reads_two_ways)
    check_last_frame(db, options, outcomes[0]);
  check_parts(db, options, 1 + mode / 6 % 8, outcomes[0]);
  /* A battery on times needs no `minutes`. */
  check_night(db, mode / 48 % 2 ? options : ", 'capacity', 2, 'power', 1", night, clock, stamps);
  static const char *const lists[] = {"json(max_profit_trades", "(max_profit_plan",
                                      "(max_profit_part"};
  for (int i = 0; i < 3; i++)
    check_arrival(db, sqlite3_mprintf("%s(price, day%s%s))", lists[i], options, more));
  check_arrival(db, sqlite3_mprintf("json(max_profit_times(line, day%s%s))", stamps, more));
  /* The days as periods, on a date of 23 hours and those after it. */
  check_arrival(db, sqlite3_mprintf("json(max_profit_times(line, date('2024-03-31', (line / 24) || "
                                    "' days')%s, 'zone', 'Europe/Berlin', 'tiebreak', 3 * day))",
                                    stamps));
  run(db,
      sqlite3_mprintf(
          "SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT"
          " max_profit_part(price, day%s%s) AS part FROM constants, p GROUP BY p.rowid / 2)",
          options, more),
      outcomes[0]);
  run(db, sqlite3_mprintf("SELECT max_profit_total(other) FROM p"), outcomes[0]);
  run(db, sqlite3_mprintf("SELECT max_profit_merge(other) FROM p"), outcomes[0]);
  run(db, sqlite3_mprintf("SELECT step FROM p, max_profit_each(other)"), outcomes[0]);
  run(db,
      sqlite3_mprintf("SELECT %s(price%s) OVER (ORDER BY p.rowid / 2 %s BETWEEN %s EXCLUDE %s)"
                      " FROM constants, p",
                      window, options, unit, bound, exclude),
      outcomes[0]);
  run(db,
      sqlite3_mprintf("SELECT max_profit_day(day), max_profit_price(price, c) FROM constants, p"),
      outcomes[0]);
  static const char *const local[] = {"", ", a", ", 'America/New_York', c"};
  run(db, sqlite3_mprintf("SELECT max_profit_local(day%s) FROM constants, p", local[mode % 3]),
      outcomes[0]);
  return 0;
}
