/* How time and memory grow from 1M to 10M rows, how soon an interrupt is noticed, and how each
 * stated limit ends under a cap on memory and time. */
#include "../c/harness.h"

#include <pthread.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#define MILLION 1000000
#define MEMORY_CAP_GB 4
#define TIME_CAP_SECONDS 60

/* A compounded short whose trades all tie, so that no penalty picks k of them and it costs n k. */
#define TIED_SHORTS(function, k)                                                                   \
  function "(100 + rowid % 7, rowid, 'max_trades', " #k ", 'measure', 'log', 'side', 'short')"

static sqlite3 *db;

typedef struct {
  double seconds;
  double bytes; /* at the peak, above what was held before */
  Answer answer;
} Cost;

static Cost cost_of(const char *sql, int rows, int turns) {
  sqlite3_stmt *query = prepare(db, "%s", sql);
  sqlite3_bind_int(query, 1, rows);
  Cost cost = {.seconds = 1e9};
  while (turns--) {
    sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    double start = seconds_now();
    cost.answer = answer_of(query);
    double taken = seconds_now() - start;
    cost.seconds = taken < cost.seconds ? taken : cost.seconds;
    cost.bytes = (double)(sqlite3_memory_highwater(0) - before);
  }
  sqlite3_finalize(query);
  return cost;
}

static Cost successful_cost(const char *sql, int rows) {
  Cost cost = cost_of(sql, rows, 2);
  expect(cost.answer.code == SQLITE_OK, "%s: %s", sql, cost.answer.text);
  return cost;
}

static void show_growth(void) {
  static const char *const calls[] = {
      "max_profit(price)",
      "max_profit(price, 'cooldown', 5)",
      "max_profit(price, 'max_trades', 2)",
      "max_profit(price, 'max_trades', 9000000000000000000)",
      "max_profit_by(price, rowid)",
      "max_profit_by(price, day)",
      "max_profit_by(price / 7, day || '.1')",
      "max_profit_by(price, day, 'max_trades', 10000)",
      "max_profit_by(price, rowid, 'max_trades', 1000, 'min_hold', 5)",
      "max_profit_trades(price, rowid, 'max_trades', 1000, 'max_hold', 50, 'side', 'both')",
      "max_profit_trades(price, day)"};
  printf("\n%-84s %9s %14s %14s %12s\n", "From 1M to 10M rows", "time", "bytes at 1M",
         "bytes at 10M", "most a row");
  for (int i = 0; i < COUNT(calls); i++) {
    Text sql = {"", 0};
    append(&sql, "SELECT typeof(%s) FROM p WHERE rowid <= ?", calls[i]);
    Cost small = successful_cost(sql.text, MILLION),
         large = successful_cost(sql.text, 10 * MILLION);
    printf("%-84s %8.1fx %14.0f %14.0f %12.1f\n", calls[i], large.seconds / small.seconds,
           small.bytes, large.bytes,
           (small.bytes > large.bytes / 10 ? small.bytes : large.bytes / 10) / MILLION);
  }
}

/* The cases that still cost n k, or the rows times the frame. */
static void show_cliffs(void) {
#define SLIDING(call) call " OVER (ORDER BY rowid ROWS 251 PRECEDING)"
  static const struct {
    const char *call;
    const char *yardstick;
  } cliffs[] = {{TIED_SHORTS("max_profit_by", 1000), "sum(price)"},
                {TIED_SHORTS("max_profit_trades", 1000), "sum(price)"},
                {SLIDING("max_profit_rolling(price, 'cooldown', 5)"), SLIDING("sum(price)")},
                {SLIDING("max_profit_rolling(price, 'min_hold', 5)"), SLIDING("sum(price)")},
                {SLIDING("max_profit_rolling(price, 'max_trades', 20)"), SLIDING("sum(price)")},
                {SLIDING("max_profit_rolling(price, 'measure', 'log', 'side', 'both')"),
                 SLIDING("sum(price)")},
                {SLIDING("max_profit_rolling(price, 'capacity', 4, 'power', 1, 'minutes', 60)"),
                 SLIDING("sum(price)")}};
  const int rows = MILLION / 10;
  printf("\nCliffs, on 100,000 rows: the time over that of sum(), and the peak of memory\n");
  for (int i = 0; i < COUNT(cliffs); i++) {
    Cost costs[2];
    for (int is_ours = 0; is_ours < 2; is_ours++) {
      Text sql = {"", 0};
      append(&sql, "SELECT count(x) FROM (SELECT %s AS x FROM p WHERE rowid <= ?)",
             is_ours ? cliffs[i].call : cliffs[i].yardstick);
      costs[is_ours] = cost_of(sql.text, rows, is_ours ? 1 : 3);
      expect(costs[is_ours].answer.code == SQLITE_OK, "%s: %s", sql.text,
             costs[is_ours].answer.text);
    }
    printf("%6.0fx %6.1f MB  %s\n", costs[1].seconds / costs[0].seconds, costs[1].bytes / MILLION,
           cliffs[i].call);
  }
}

static double seconds_for_labels(const char *recipe, int rows) {
  execute(db, "CREATE TABLE prices AS SELECT 'A' AS symbol, day, price FROM p LIMIT %d", rows);
  double start = seconds_now();
  execute(db, "%s", recipe);
  double taken = seconds_now() - start;
  execute(db, "DROP TABLE prices; DROP TABLE labels");
  return taken;
}

/* The text lasts until the next call. */
static const char *read_recipe(const char *path) {
  static char recipe[1 << 16];
  FILE *file = fopen(path, "r");
  size_t length = file ? fread(recipe, 1, sizeof recipe - 1, file) : 0;
  if (!length || !feof(file) || fclose(file))
    abort();
  recipe[length] = '\0';
  return recipe;
}

static void show_label_recipe(void) {
  const char *recipe = read_recipe("sql/position_labels.sql");
  double small = seconds_for_labels(recipe, MILLION / 10);
  printf("%-84s %8.1fx\n", "position_labels.sql, from 100,000 to 1M rows",
         seconds_for_labels(recipe, MILLION) / small);
}

/* Quarter-hours of a home and of spot prices, on three tariffs and at six sizes. */
static double seconds_for_home(const char *recipe, int years, const char *night_starts) {
  sqlite3 *home = open_database();
  execute(home,
          "CREATE TABLE quarters AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n"
          " LIMIT %d) SELECT i, datetime(1735689600 + 900 * i, 'unixepoch') || 'Z' AS time FROM n;"
          "CREATE TABLE meter AS SELECT time, (50 + i * i %% 97) / 1000.0 AS used,"
          " max(0, 20 - abs(i %% 96 - 48)) * (1 + i / 96 %% 7) / 200.0 AS made FROM quarters;"
          "CREATE TABLE spot AS SELECT time, 40 + i * i %% 89 AS price FROM quarters;"
          "CREATE TABLE formats(source, unit, zone);"
          "INSERT INTO formats VALUES ('meter', 'kWh', 'Europe/Berlin'), ('spot', 'MWh', NULL);"
          "CREATE TABLE tariffs(name, starts, import, export, import_spot, export_spot);"
          "INSERT INTO tariffs VALUES ('flat', '00:00', 0.3, 0.08, 0, 0),"
          " ('night', '07:00', 0.33, 0.08, 0, 0), ('night', %Q, 0.18, 0.08, 0, 0),"
          " ('spot', '00:00', 0.17, 0, 1.2, 1);"
          "CREATE TABLE sizes AS SELECT 2.5 * i AS kwh, 1.25 * i AS kw, 0.9 AS efficiency,"
          " 1500 * i AS cost, 1 AS cycles_a_day FROM quarters WHERE i BETWEEN 1 AND 6",
          years * 365 * 96, night_starts);
  double start = seconds_now();
  execute(home, "%s", recipe);
  double taken = seconds_now() - start;
  expect(ask(home, "SELECT count(year) FROM home_savings").integer == 18, "no savings: %s",
         ask(home, "SELECT max(problem) FROM home_problems").text);
  sqlite3_close(home);
  return taken;
}

static void show_home_recipe(void) {
  const char *recipe = read_recipe("sql/home_battery.sql");
  double year = seconds_for_home(recipe, 1, "23:00");
  printf("%-84s %8.1f s\n", "home_battery.sql, a year of quarter-hours, 3 tariffs and 6 sizes",
         year);
  printf("%-84s %8.1fx\n", "home_battery.sql, with a band that starts at 22:59",
         seconds_for_home(recipe, 1, "22:59") / year);
  printf("%-84s %8.1fx\n", "home_battery.sql, from 1 to 10 years",
         seconds_for_home(recipe, 10, "23:00") / year);
}

typedef struct {
  double delay, at;
} Interrupter;

static void *interrupt_later(void *argument) {
  Interrupter *interrupter = argument;
  long nanoseconds = (long)(interrupter->delay * 1e9);
  nanosleep(&(struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000}, NULL);
  interrupter->at = seconds_now();
  sqlite3_interrupt(db);
  return NULL;
}

static void show_interrupts(void) {
  static const char *const calls[] = {
      TIED_SHORTS("max_profit_by", 9000) " FROM p WHERE rowid <= 1e6",
      TIED_SHORTS("max_profit_trades", 900) " FROM p WHERE rowid <= 1e6",
      "max_profit_trades(price, day) FROM p"};
  printf("\nThe longest wait after an interrupt, at 10 moments in the first 4 seconds\n");
  for (int i = 0; i < COUNT(calls); i++) {
    double longest = 0;
    int interrupts = 0;
    for (int tenth = 1; tenth <= 10; tenth++) {
      Interrupter interrupter = {0.4 * tenth, 0};
      pthread_t thread;
      if (pthread_create(&thread, NULL, interrupt_later, &interrupter) != 0)
        abort();
      Answer answer = ask(db, "SELECT %s", calls[i]);
      double end = seconds_now();
      pthread_join(thread, NULL);
      expect(answer.code == SQLITE_OK || answer.code == SQLITE_INTERRUPT, "%s: %s", calls[i],
             answer.text);
      interrupts += answer.code == SQLITE_INTERRUPT;
      if (answer.code == SQLITE_INTERRUPT && end - interrupter.at > longest)
        longest = end - interrupter.at;
    }
    expect(interrupts > 0, "%s was never interrupted", calls[i]);
    printf("%5.0f ms  %s\n", longest * 1e3, calls[i]);
  }
}

static int is_past(void *deadline) {
  return seconds_now() > *(const double *)deadline;
}

static void show_time_limits(void) {
  static const char *const calls[] = {
      TIED_SHORTS("max_profit_by", 9000) " FROM p WHERE rowid <= 1e6",
      "max_profit_rolling(price, 'cooldown', 1) OVER (ORDER BY rowid ROWS 9999 PRECEDING) FROM p"};
  printf(
      "\nThe longest wait after a progress handler's deadline, at 10 moments in half a second\n");
  for (int i = 0; i < COUNT(calls); i++) {
    double longest = 0;
    for (int tenth = 1; tenth <= 10; tenth++) {
      double deadline = seconds_now() + 0.05 * tenth;
      sqlite3_progress_handler(db, 1000, is_past, &deadline);
      expect(ask(db, "SELECT %s", calls[i]).code == SQLITE_INTERRUPT, "%s ran on", calls[i]);
      double wait = seconds_now() - deadline;
      longest = wait > longest ? wait : longest;
    }
    printf("%5.0f ms  %s\n", longest * 1e3, calls[i]);
  }
  sqlite3_progress_handler(db, 0, NULL, NULL);
}

static void show_limits(void) {
  static const char *const queries[] = {
      "SELECT max_profit_by(price, day) FROM p CROSS JOIN json_each('[1,2,3,4,5,6]')",
      "SELECT max_profit_rolling(price) FROM p CROSS JOIN json_each('[1,2,3,4,5,6]')",
      ("SELECT " TIED_SHORTS("max_profit_trades", 101) " FROM p"),
      "SELECT max_profit(hex(zeroblob(50000000)))"};
  rlim_t cap = (rlim_t)MEMORY_CAP_GB << 30;
  expect(setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}) == 0, "cannot cap memory");
  printf("\nLimits, capped at %d GB and %d s each\n", MEMORY_CAP_GB, TIME_CAP_SECONDS);
  for (int i = 0; i < COUNT(queries); i++) {
    alarm(TIME_CAP_SECONDS);
    Cost cost = cost_of(queries[i], 0, 1);
    expect(strstr(cost.answer.text, "passes the limit"), "no limit stopped %s", queries[i]);
    printf("%5.1f s %5.0f MB  %.100s\n", cost.seconds, cost.bytes / MILLION, cost.answer.text);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  db = open_database();
  /* The days are all different, and scattered. */
  execute(db, "%s",
          "CREATE TABLE p AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n"
          " WHERE i < 10000000) SELECT i * 6180339 % 10000019 AS day,"
          " (100000 + i * i % 9973) / 100.0 AS price FROM n");
  show_growth();
  show_label_recipe();
  show_home_recipe();
  show_cliffs();
  show_interrupts();
  show_time_limits();
  show_limits();
  sqlite3_close(db);
  return harness_status();
}
