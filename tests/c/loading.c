/* Loads that fail, and second copies of the library. Each test loads a copy of its own, so that
 * nothing else keeps the file open. */
#include "harness.h"

#include <unistd.h>

#define BUSY_MESSAGE "while a statement is running; load once, or finish every statement"

typedef struct {
  char path[4096];
} Copy;

/* The copy reports `version`, which is as long as the real one, so that its code can be told. */
static Copy copy_library(const char *version) {
  static char bytes[1 << 24];
  static int copies;
  sqlite3 *db = open_database();
  Answer real = ask(db, "SELECT max_profit_version()");
  sqlite3_close(db);
  Copy copy;
  (void)snprintf(copy.path, sizeof copy.path, "%s.%ld.%d", extension_path(), (long)getpid(),
                 copies++);
  FILE *from = fopen(extension_path(), "rb"), *to = fopen(copy.path, "wb");
  if (!from || !to || strlen(version) != strlen(real.text))
    abort();
  size_t size = fread(bytes, 1, sizeof bytes - sizeof real.text, from),
         length = strlen(version) + 1;
  for (size_t at = 0; at < size; at++) {
    if (memcmp(bytes + at, real.text, length) == 0)
      memcpy(bytes + at, version, length);
  }
  if (fwrite(bytes, 1, size, to) != size || fclose(from) || fclose(to))
    abort();
  return copy;
}

static sqlite3 *open_unloaded(void) {
  sqlite3 *db = NULL;
  sqlite3_open(":memory:", &db);
  sqlite3_enable_load_extension(db, 1);
  return db;
}

static void answer_seven(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  (void)argv;
  sqlite3_result_int(context, 7);
}

static void a_name_in_use_fails_the_whole_load(void) {
  static const struct {
    const char *name, *call;
    int arguments;
  } taken[] = {{"max_profit_day", "max_profit_day(1)", 1},
               {"max_profit_local", "max_profit_local(1, 2)", 2},
               {"max_profit_version", "max_profit_version()", 0},
               {"max_profit_by", "max_profit_by(1, 2)", -1}};
  for (int i = 0; i < COUNT(taken); i++) {
    Copy copy = copy_library("9.9.9");
    sqlite3 *db = open_unloaded();
    sqlite3_create_function(db, taken[i].name, taken[i].arguments, SQLITE_UTF8, NULL, answer_seven,
                            NULL, NULL);
    Answer load = ask(db, "SELECT load_extension(%Q)", copy.path);
    expect(strstr(load.text, taken[i].name) && strstr(load.text, BUSY_MESSAGE), "got %s",
           load.text);
    expect(sqlite3_exec(db, "SELECT max_profit(1)", NULL, NULL, NULL) == SQLITE_ERROR,
           "a function is left");
    expect(sqlite3_exec(db, "SELECT * FROM max_profit_each(NULL)", NULL, NULL, NULL) ==
               SQLITE_ERROR,
           "the table is left");
    expect(ask(db, "SELECT %s", taken[i].call).integer == 7, "%s is lost", taken[i].name);
    /* The cure that the message gives. */
    expect(sqlite3_load_extension(db, copy.path, NULL, NULL) == SQLITE_OK &&
               !strcmp(ask(db, "SELECT max_profit_version()").text, "9.9.9"),
           "it does not load afterwards");
    sqlite3_close(db);
    (void)remove(copy.path);
  }
}

static void a_second_load_beside_a_cursor_says_why(void) {
  sqlite3 *db = open_database();
  sqlite3_stmt *cursor = prepare(db, "VALUES (1), (2)");
  char *error = NULL;
  sqlite3_step(cursor);
  expect(sqlite3_load_extension(db, extension_path(), NULL, &error) == SQLITE_ERROR && error &&
             strstr(error, BUSY_MESSAGE),
         "got %s", error ? error : "no message");
  sqlite3_free(error);
  sqlite3_finalize(cursor);
  expect(sqlite3_load_extension(db, extension_path(), NULL, NULL) == SQLITE_OK, "no second load");
  expect(ask(db, "SELECT max_profit(column1) FROM (VALUES (1), (3))").integer == 2, "no answer");
  sqlite3_close(db);
}

static void a_second_copy_runs_its_own_code(void) {
  static const char *const entry_points[] = {NULL, "sqlite3_maxprofit_init"};
  for (int i = 0; i < COUNT(entry_points); i++) {
    Copy copy = copy_library("9.9.9");
    sqlite3 *db = open_database();
    sqlite3_load_extension(db, copy.path, entry_points[i], NULL);
    Answer version = ask(db, "SELECT max_profit_version()");
    expect(!strcmp(version.text, "9.9.9"), "the copy says %s", version.text);
    sqlite3_close(db);
    (void)remove(copy.path);
  }
}

/* Old hosts cannot replace the table, and new ones replace it under a statement that names it. */
static void plans_are_read_after_a_second_load(void) {
  static const char sql[] = "SELECT price FROM max_profit_each((SELECT max_profit_plan(7, 1)))";
  Copy copy = copy_library("9.9.9");
  sqlite3 *db = open_database();
  sqlite3_stmt *earlier = prepare(db, sql);
  expect(answer_of(earlier).integer == 7, "no answer");
  expect(sqlite3_load_extension(db, copy.path, NULL, NULL) == SQLITE_OK, "no second load");
  expect(answer_of(earlier).integer == 7, "a statement from before the load is broken");
  expect(ask(db, sql).integer == 7, "no answer after the load");
  sqlite3_finalize(earlier);
  sqlite3_close(db);
  (void)remove(copy.path);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  RUN(a_name_in_use_fails_the_whole_load);
  RUN(a_second_load_beside_a_cursor_says_why);
  RUN(a_second_copy_runs_its_own_code);
  RUN(plans_are_read_after_a_second_load);
  return harness_status();
}
