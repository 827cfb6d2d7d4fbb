/* Failed allocations and abandoned statements, with an allocator that counts what is still held. */
#include "workload.h"

static sqlite3_mem_methods system_memory;
static long blocks_held, allocations_until_failure;
static bool failure_lasts, has_failed;

static bool allocation_fails(void) {
  if (allocations_until_failure == 0 || (allocations_until_failure-- > 1))
    return false;
  allocations_until_failure = failure_lasts;
  has_failed = true;
  return true;
}

static void *counting_malloc(int bytes) {
  void *block = allocation_fails() ? NULL : system_memory.xMalloc(bytes);
  blocks_held += block != NULL;
  return block;
}

static void *counting_realloc(void *block, int bytes) {
  return allocation_fails() ? NULL : system_memory.xRealloc(block, bytes);
}

static void counting_free(void *block) {
  blocks_held--;
  system_memory.xFree(block);
}

static void install_allocator(void) {
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &system_memory);
  sqlite3_mem_methods counting = system_memory;
  counting.xMalloc = counting_malloc;
  counting.xRealloc = counting_realloc;
  counting.xFree = counting_free;
  sqlite3_config(SQLITE_CONFIG_MALLOC, &counting);
  sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
  sqlite3_initialize();
}

static sqlite3 *open_with_table(const char *encoding) {
  sqlite3 *db = open_database();
  execute(db, "PRAGMA encoding = %Q", encoding);
  make_workload_table(db, WORKLOAD_ROWS);
  return db;
}

static void fail_each_allocation(sqlite3 *db, const Work *work, bool thins_out) {
  const char *sql = work->sql;
  sqlite3_stmt *query = prepare(db, "%s", sql);
  Answer right = expect_outcome(work, outcome_of(query));
  for (long nth = 1;; nth += thins_out ? 1 + nth / 32 : 1) {
    has_failed = false;
    allocations_until_failure = nth;
    Answer answer = outcome_of(query);
    allocations_until_failure = 0;
    /* With no memory for its message, SQLite keeps only the error's code. */
    bool lost_message = right.code != SQLITE_OK && answer.code == right.code && has_failed;
    expect(answer.code == SQLITE_NOMEM || lost_message || same_answer(&answer, &right),
           "%s gave %s at allocation %ld", sql, answer.text, nth);
    expect(ask(db, "SELECT max_profit(column1) FROM (VALUES (1), (3))").integer == 2,
           "no query works after allocation %ld of %s", nth, sql);
    expect(has_failed || nth > 1, "no allocation of %s was made to fail", sql);
    if (!has_failed)
      break;
  }
  sqlite3_finalize(query);
}

static void check_allocations(const char *encoding, bool lasting) {
  failure_lasts = lasting;
  for (int i = 0; i < COUNT(WORKLOAD); i++) {
    long before = blocks_held;
    sqlite3 *db = open_with_table(encoding);
    /* What UTF-16 adds is the same few allocations on every row. */
    fail_each_allocation(db, &WORKLOAD[i], strcmp(encoding, "UTF-8") != 0);
    sqlite3_close(db);
    expect(blocks_held == before, "%s leaks %ld blocks", WORKLOAD[i].sql, blocks_held - before);
  }
}

static void each_allocation_may_fail_once(void) {
  check_allocations("UTF-8", false);
}

static void each_allocation_may_fail_for_good(void) {
  check_allocations("UTF-8", true);
}

static void allocations_may_fail_in_utf16(void) {
  check_allocations("UTF-16be", false);
}

static void abandoned_statements_free_everything(void) {
  for (int i = 0; i < COUNT(WORKLOAD); i++) {
    long before = blocks_held;
    sqlite3 *db = open_with_table("UTF-8");
    sqlite3_stmt *query = prepare(db, "%s", WORKLOAD[i].sql);
    Answer right = expect_outcome(&WORKLOAD[i], outcome_of(query));
    for (int rows = 1; rows < WORKLOAD_ROWS; rows += 17) {
      int code = SQLITE_ROW;
      for (int row = 0; row < rows && code == SQLITE_ROW; row++)
        code = sqlite3_step(query);
      if (rows % 2 && code == SQLITE_ROW) {
        sqlite3_interrupt(db);
        sqlite3_step(query);
      }
      sqlite3_reset(query);
      Answer again = outcome_of(query);
      expect(same_answer(&again, &right), "%s gave %s after a reset", WORKLOAD[i].sql, again.text);
    }
    sqlite3_step(query);
    sqlite3_finalize(query);
    sqlite3_close(db);
    expect(blocks_held == before, "%s leaks %ld blocks", WORKLOAD[i].sql, blocks_held - before);
  }
}

static void do_nothing(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)context;
  (void)argc;
  (void)argv;
}

static void interrupt_at_the_end(sqlite3_context *context) {
  sqlite3_interrupt(sqlite3_context_db_handle(context));
}

/* The first aggregate's end interrupts the second's, where SQLite has no check of its own. */
static void the_host_reports_an_interrupt(void) {
  sqlite3 *db = open_database();
  make_workload_table(db, 2000);
  sqlite3_create_function(db, "stop", 1, SQLITE_UTF8, NULL, NULL, do_nothing, interrupt_at_the_end);
  /* These shorts all tie, so the layers must run. */
  sqlite3_stmt *query = prepare(db, "%s",
                                "SELECT stop(i), max_profit_by(1 + i % 2, i, 'max_trades', 200, "
                                "'measure', 'log', 'side', 'short') FROM p");
  expect(sqlite3_step(query) == SQLITE_INTERRUPT, "the solver ran on");
  sqlite3_finalize(query);
  expect(ask(db, "SELECT count(*) FROM p").integer == 2000, "the connection is unusable");
  sqlite3_close(db);
}

static void a_result_too_long_for_the_host_is_refused(void) {
  static const char *const functions[] = {"max_profit_trades", "max_profit_plan"};
  sqlite3 *db = open_with_table("UTF-8");
  sqlite3_limit(db, SQLITE_LIMIT_LENGTH, 1000);
  for (int i = 0; i < COUNT(functions); i++) {
    Answer answer = ask(db, "SELECT %s(price, day) FROM p", functions[i]);
    Text message = {"", 0};
    append(&message,
           "%s: the result passes the limit of 1000 bytes for one value in this SQLite; split the "
           "series with GROUP BY or WHERE, or get the total alone from max_profit_by",
           functions[i]);
    expect(answer.code == SQLITE_TOOBIG && !strcmp(answer.text, message.text), "got %s",
           answer.text);
  }
  Answer times = ask(db, "SELECT max_profit_times(i, day, 'dates', 'unix') FROM p");
  expect(times.code == SQLITE_TOOBIG && strstr(times.text, "passes the limit of 1000 bytes"),
         "got %s", times.text);
  sqlite3_close(db);
}

static void a_plan_may_be_as_long_as_the_limit(void) {
  static const char sql[] = "SELECT length(max_profit_plan(price, day)) FROM p";
  sqlite3 *db = open_with_table("UTF-8");
  int length = (int)ask(db, sql).integer;
  sqlite3_limit(db, SQLITE_LIMIT_LENGTH, length);
  expect(ask(db, sql).integer == length, "a plan that fits is refused");
  sqlite3_limit(db, SQLITE_LIMIT_LENGTH, length - 1);
  expect(strstr(ask(db, sql).text, "passes the limit"), "one byte too many is not explained");
  sqlite3_close(db);
}

/* The part of a plain series has 183 bytes. */
static void a_part_may_be_as_long_as_the_limit(void) {
  static const char sql[] = "SELECT length(max_profit_part(price, day)) FROM p";
  sqlite3 *db = open_with_table("UTF-8");
  sqlite3_limit(db, SQLITE_LIMIT_LENGTH, 183);
  expect(ask(db, sql).integer == 183, "a part that fits is refused");
  sqlite3_limit(db, SQLITE_LIMIT_LENGTH, 182);
  expect(strstr(ask(db, sql).text, "passes the limit"), "one byte too many is not explained");
  sqlite3_close(db);
}

/* The table is made when the first statement that names it is prepared. */
static void the_first_use_of_the_table_may_fail(void) {
  static const char sql[] = "SELECT * FROM max_profit_each(NULL)";
  failure_lasts = false;
  has_failed = true;
  for (long nth = 1; has_failed; nth++) {
    long before = blocks_held;
    sqlite3 *db = open_with_table("UTF-8");
    has_failed = false;
    allocations_until_failure = nth;
    int code = sqlite3_exec(db, sql, NULL, NULL, NULL);
    allocations_until_failure = 0;
    expect(code == SQLITE_OK || (code == SQLITE_NOMEM && has_failed), "allocation %ld gave %s", nth,
           sqlite3_errmsg(db));
    expect(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK, "no table after allocation %ld",
           nth);
    sqlite3_close(db);
    expect(blocks_held == before, "allocation %ld leaks %ld blocks", nth, blocks_held - before);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  install_allocator();
  RUN(each_allocation_may_fail_once);
  RUN(each_allocation_may_fail_for_good);
  RUN(allocations_may_fail_in_utf16);
  RUN(abandoned_statements_free_everything);
  RUN(the_host_reports_an_interrupt);
  RUN(a_result_too_long_for_the_host_is_refused);
  RUN(a_plan_may_be_as_long_as_the_limit);
  RUN(a_part_may_be_as_long_as_the_limit);
  RUN(the_first_use_of_the_table_may_fail);
  return harness_status();
}
