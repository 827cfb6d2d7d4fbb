/* The extension under a host that misbehaves on cue: SQLite's own table of calls, with a few
 * replaced. It takes the build with small limits, which asks about interrupts at every other step,
 * and about the time limit on every row of heavy work. */
#define SQLITE_CORE
#include "workload.h"

#include <dlfcn.h>
#include <sqlite3ext.h>
#include <stddef.h>

typedef int (*Init)(sqlite3 *, char **, const sqlite3_api_routines *);

static sqlite3_api_routines mock;
static Init init;
static long asks_until_interrupt, definitions_until_failure;
static int module_failure, time_check_failure;

static int copy_api(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  (void)db;
  (void)error;
  /* The oldest host's table ends here, so anything later stays NULL and must not be called. */
  memcpy(&mock, api, offsetof(sqlite3_api_routines, create_window_function) + sizeof(Init));
  return SQLITE_OK;
}

static bool is_interrupted(void) {
  return asks_until_interrupt && --asks_until_interrupt == 0;
}

static int interrupting_prepare(sqlite3 *db, const char *sql, int bytes, sqlite3_stmt **statement,
                                const char **tail) {
  return is_interrupted() ? SQLITE_INTERRUPT : sqlite3_prepare_v2(db, sql, bytes, statement, tail);
}

/* It runs nothing, since the statement that checks the time limit is a long one. */
static int interrupting_exec(sqlite3 *db, const char *sql, sqlite3_callback callback, void *data,
                             char **error) {
  (void)db, (void)sql, (void)callback, (void)data, (void)error;
  return is_interrupted() ? SQLITE_INTERRUPT : time_check_failure;
}

static int failing_create(sqlite3 *db, const char *name, int arguments, int flags, void *data,
                          void (*scalar)(sqlite3_context *, int, sqlite3_value **),
                          void (*step)(sqlite3_context *, int, sqlite3_value **),
                          void (*final)(sqlite3_context *)) {
  if (scalar && definitions_until_failure && --definitions_until_failure == 0)
    return SQLITE_NOMEM;
  return sqlite3_create_function(db, name, arguments, flags, data, scalar, step, final);
}

static int failing_create_module(sqlite3 *db, const char *name, const sqlite3_module *module,
                                 void *data) {
  return module_failure ? module_failure : sqlite3_create_module(db, name, module, data);
}

static int old_version_number(void) {
  return 3024000;
}

static int version_3_30(void) {
  return 3030000;
}

static const char *old_version(void) {
  return "3.24.0";
}

static sqlite3 *open_bare(void) {
  sqlite3 *db = NULL;
  sqlite3_open(":memory:", &db);
  return db;
}

static sqlite3 *open_mocked(int rows) {
  sqlite3 *db = open_bare();
  char *error = NULL;
  expect(init(db, &error, &mock) == SQLITE_OK, "the extension did not load");
  make_workload_table(db, rows);
  return db;
}

static void expect_refusal(const sqlite3_api_routines *api, const char *message) {
  sqlite3 *db = open_bare();
  char *error = NULL;
  int code = init(db, &error, api);
  expect(code == SQLITE_ERROR && error && !strcmp(error, message), "got %s", error);
  sqlite3_free(error);
  sqlite3_close(db);
}

static void every_long_loop_stops(void) {
  long interrupts = 0;
  for (int i = 0; i < COUNT(WORKLOAD); i++) {
    sqlite3_int64 held = sqlite3_memory_used();
    sqlite3 *db = open_mocked(WORKLOAD_ROWS);
    sqlite3_stmt *query = prepare(db, "%s", WORKLOAD[i].sql);
    Answer right = expect_outcome(&WORKLOAD[i], outcome_of(query));
    for (long nth = 1;; nth += 1 + nth / 50, interrupts++) {
      asks_until_interrupt = nth;
      Answer answer = outcome_of(query);
      /* SQLite drops what a final reports after an error, or at the end of a window. */
      bool may_drop = right.code != SQLITE_OK || strstr(WORKLOAD[i].sql, "OVER");
      expect(answer.code == SQLITE_INTERRUPT ||
                 ((asks_until_interrupt || may_drop) && same_answer(&answer, &right)),
             "%s gave %s at ask %ld", WORKLOAD[i].sql, answer.text, nth);
      if (asks_until_interrupt)
        break;
    }
    asks_until_interrupt = 0;
    sqlite3_finalize(query);
    sqlite3_close(db);
    expect(sqlite3_memory_used() == held, "%s leaks", WORKLOAD[i].sql);
  }
  expect(interrupts > 1000, "only %ld interrupts were noticed", interrupts);
}

static void buffered_rows_have_a_limit(void) {
  static const char *const calls[] = {
      "max_profit_by(price, day)",
      "max_profit_by(i, day)",
      "max_profit_trades(price, day)",
      "max_profit_rolling(price)",
      "max_profit(price, 'cooldown', 1e18)",
      "max_profit(price, 'max_trades', 500)",
      "max_profit(price, 'min_hold', 1e18)",
      "max_profit_plan(price, day)",
      "max_profit_times(i, day, 'dates', 'unix')",
      "max_profit_by(nullif(clump, 0), day, 'dates', 'unix', 'capacity', 4, 'power', 1)"};
  sqlite3 *db = open_mocked(SMALL_ROW_LIMIT + 1);
  for (int i = 0; i < COUNT(calls); i++) {
    Answer answer = ask(db, "SELECT %s FROM p", calls[i]);
    expect(strstr(answer.text, "rows (50 million) held in memory; split it with GROUP BY or WHERE"),
           "%s gave %s", calls[i], answer.text);
    answer = ask(db, "SELECT %s FROM p WHERE i > 0", calls[i]);
    expect(answer.code == SQLITE_OK, "%s gave %s at the limit", calls[i], answer.text);
  }
  /* A limit that only more rows could reach keeps none, unless it does bind. */
  expect(
      ask(db, "%s", "SELECT max_profit(i % 2, 'max_trades', 9000000000000000000) FROM p").integer ==
          SMALL_ROW_LIMIT / 2,
      "a limit out of reach kept the rows");
  expect(strstr(ask(db, "SELECT max_profit(q.value, 'max_trades', 1001) FROM p CROSS JOIN "
                        "json_each('[0,1,0,1]') q")
                    .text,
                "held in memory"),
         "a limit was broken");
  Answer answer = ask(db, "SELECT max_profit(price), max_profit(price, 'max_trades', 2),"
                          " max_profit(price, 'cooldown', 9) FROM p");
  expect(answer.code == SQLITE_OK, "streaming gave %s", answer.text);
  sqlite3_close(db);
}

static void merged_parts_have_a_limit(void) {
  static const char sql[] =
      "SELECT max_profit_total(max_profit_merge(part)) FROM"
      " (SELECT max_profit_part(i, i) AS part FROM p WHERE i >= %d GROUP BY i)";
  sqlite3 *db = open_mocked(SMALL_ROW_LIMIT + 1);
  Answer answer = ask(db, sql, 0);
  expect(strstr(answer.text, "(50 million) held in memory"), "got %s", answer.text);
  answer = ask(db, sql, 1);
  expect(answer.integer == SMALL_ROW_LIMIT - 1, "got %s at the limit", answer.text);
  sqlite3_close(db);
}

static void the_time_check_may_run_out_of_memory(void) {
  sqlite3 *db = open_mocked(WORKLOAD_ROWS);
  time_check_failure = SQLITE_NOMEM;
  Answer answer =
      ask(db, "SELECT max_profit_by(price, day, 'max_trades', 20, 'max_hold', 9) FROM p");
  time_check_failure = SQLITE_OK;
  expect(answer.code == SQLITE_NOMEM, "got %s", answer.text);
  sqlite3_close(db);
}

/* Such a host cannot mark a table as innocuous. */
static void the_table_works_before_3_31(void) {
  sqlite3_api_routines usual = mock;
  mock.libversion_number = version_3_30;
  mock.vtab_config = NULL;
  sqlite3 *db = open_mocked(1);
  Answer answer = ask(db, "SELECT price FROM max_profit_each((SELECT max_profit_plan(7, 1)))");
  expect(answer.integer == 7, "got %s", answer.text);
  sqlite3_close(db);
  mock = usual;
}

/* A host before 3.30 refuses to define the table again. */
static void a_second_load_keeps_the_table(void) {
  sqlite3 *db = open_mocked(1);
  module_failure = SQLITE_MISUSE;
  expect(init(db, NULL, &mock) == SQLITE_OK, "the second load failed");
  module_failure = SQLITE_OK;
  Answer answer = ask(db, "SELECT price FROM max_profit_each((SELECT max_profit_plan(7, 1)))");
  expect(answer.integer == 7, "got %s", answer.text);
  sqlite3_close(db);
}

static void an_old_host_is_refused(void) {
  sqlite3_api_routines old = mock;
  old.libversion_number = old_version_number;
  old.libversion = old_version;
  expect_refusal(&old, "max_profit: SQLite 3.24.0 is too old; use 3.25 or later");
}

static void a_second_sqlite_is_refused(void) {
  sqlite3_api_routines other = mock;
  sqlite3_close(open_mocked(1));
  expect_refusal(&other, "max_profit: another copy of SQLite in this process has loaded this file; "
                         "load a copy of the file under another name");
}

static void a_failed_load_leaves_no_function(void) {
  sqlite3 *db = open_bare();
  char *error = NULL;
  definitions_until_failure = 2;
  expect(
      init(db, &error, &mock) == SQLITE_NOMEM && error &&
          !strcmp(error, "max_profit: cannot define the function max_profit_price: out of memory"),
      "the load gave %s", error ? error : "no message");
  sqlite3_free(error);
  expect(sqlite3_exec(db, "SELECT max_profit(1)", NULL, NULL, NULL) == SQLITE_ERROR &&
             sqlite3_exec(db, "SELECT max_profit_price(1)", NULL, NULL, NULL) == SQLITE_ERROR,
         "a function is left");
  sqlite3_close(db);
}

static void a_failed_load_needs_no_place_for_a_message(void) {
  sqlite3 *db = open_bare();
  definitions_until_failure = 2;
  expect(init(db, NULL, &mock) == SQLITE_NOMEM, "the load did not fail");
  sqlite3_close(db);
}

/* The table comes last, so every function has to go again. */
static void a_failed_table_leaves_no_function(void) {
  static const char *const calls[] = {"max_profit(1)",          "max_profit_plan(1, 1)",
                                      "max_profit_times(1, 1)", "max_profit_local(1)",
                                      "max_profit_version()",   "* FROM max_profit_each(NULL)"};
  sqlite3 *db = open_bare();
  char *error = NULL;
  module_failure = SQLITE_NOMEM;
  expect(
      init(db, &error, &mock) == SQLITE_NOMEM && error &&
          !strcmp(error, "max_profit: cannot define the function max_profit_each: out of memory"),
      "the load gave %s", error ? error : "no message");
  module_failure = SQLITE_OK;
  sqlite3_free(error);
  for (int i = 0; i < COUNT(calls); i++) {
    char *sql = sqlite3_mprintf("SELECT %s", calls[i]);
    expect(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_ERROR, "%s still works", sql);
    sqlite3_free(sql);
  }
  expect(init(db, &error, &mock) == SQLITE_OK &&
             ask(db, "SELECT price FROM max_profit_each((SELECT max_profit_plan(7, 1)))").integer ==
                 7,
         "it does not load afterwards");
  sqlite3_close(db);
}

/* While a statement runs, what was defined cannot be removed. */
static void a_load_that_cannot_go_back_keeps_the_library(void) {
  sqlite3 *db = open_bare();
  sqlite3_stmt *running = prepare(db, "VALUES (1), (2)");
  char *error = NULL;
  sqlite3_step(running);
  definitions_until_failure = 2;
  expect(init(db, &error, &mock) == SQLITE_OK_LOAD_PERMANENTLY, "the library would be closed");
  sqlite3_finalize(running);
  sqlite3_close(db);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  void *library = dlopen(extension_path(), RTLD_NOW);
  void *symbol = library ? dlsym(library, "sqlite3_maxprofit_init") : NULL;
  if (!symbol)
    return !expect(false, "%s", dlerror());
  memcpy(&init, &symbol, sizeof init);
  sqlite3_auto_extension((void (*)(void))copy_api);
  sqlite3_close(open_bare());
  sqlite3_reset_auto_extension();
  mock.prepare_v2 = interrupting_prepare;
  mock.exec = interrupting_exec;
  mock.mutex_alloc = NULL; /* as in a host built without threads */
  mock.create_function = failing_create;
  mock.create_module = failing_create_module;
  RUN(every_long_loop_stops);
  RUN(buffered_rows_have_a_limit);
  RUN(merged_parts_have_a_limit);
  RUN(the_time_check_may_run_out_of_memory);
  RUN(the_table_works_before_3_31);
  RUN(a_second_load_keeps_the_table);
  RUN(an_old_host_is_refused);
  RUN(a_second_sqlite_is_refused);
  RUN(a_failed_load_leaves_no_function);
  RUN(a_failed_load_needs_no_place_for_a_message);
  RUN(a_failed_table_leaves_no_function);
  RUN(a_load_that_cannot_go_back_keeps_the_library);
  return harness_status();
}
