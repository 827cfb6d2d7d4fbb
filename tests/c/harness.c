#include "harness.h"

#include <stdarg.h>
#include <time.h>

#define MOST_REPORTS 5

static const char *extension;
static const char *running;
static uint64_t seed = 20200114, state = 1;
static int failures;
static bool any_failed;

static void die(const char *doing, const char *why) {
  printf("FAIL %s: %s: %s\n", running ? running : "set-up", doing, why);
  exit(1);
}

void harness_start(int argc, char **argv) {
  if (argc < 2)
    die("starting", "pass the path of the extension");
  extension = argv[1];
  const char *host = getenv("HOST_VERSION");
  if (host && strcmp(host, sqlite3_libversion()) != 0)
    die("the library is not HOST_VERSION", sqlite3_libversion());
  const char *chosen = getenv("SEED");
  if (chosen)
    seed = strtoull(chosen, NULL, 10);
  (void)setvbuf(stdout, NULL, _IOLBF, 0);
}

const char *extension_path(void) {
  return extension;
}

sqlite3 *open_database(void) {
  sqlite3 *db = NULL;
  char *error = NULL;
  if (sqlite3_open(":memory:", &db) != SQLITE_OK)
    die("opening", sqlite3_errmsg(db));
  sqlite3_enable_load_extension(db, 1);
  if (sqlite3_load_extension(db, extension, NULL, &error) != SQLITE_OK)
    die("loading", error);
  return db;
}

void run_test(const char *name, void (*test)(void), int oldest_sqlite) {
  if (sqlite3_libversion_number() < oldest_sqlite) {
    printf("skip %s: needs SQLite 3.%d\n", name, oldest_sqlite / 1000 % 1000);
    return;
  }
  running = name;
  state = seed;
  failures = 0;
  test();
  if (!failures)
    printf("ok %s\n", name);
}

bool expect(bool holds, const char *format, ...) {
  if (holds)
    return true;
  any_failed = true;
  if (failures == 0)
    printf("FAIL %s, with SEED=%llu\n", running, (unsigned long long)seed);
  if (failures++ < MOST_REPORTS) {
    va_list arguments;
    va_start(arguments, format);
    printf("    ");
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
  }
  return false;
}

int harness_status(void) {
  return any_failed;
}

static char *format_sql(const char *format, va_list arguments) {
  char *sql = sqlite3_vmprintf(format, arguments);
  if (!sql)
    die(format, "out of memory");
  return sql;
}

void execute(sqlite3 *db, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *sql = format_sql(format, arguments);
  va_end(arguments);
  if (sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK)
    die(sql, sqlite3_errmsg(db));
  sqlite3_free(sql);
}

static sqlite3_stmt *prepare_and_free(sqlite3 *db, char *sql) {
  sqlite3_stmt *statement = NULL;
  if (sqlite3_prepare_v2(db, sql, -1, &statement, NULL) != SQLITE_OK)
    die(sql, sqlite3_errmsg(db));
  sqlite3_free(sql);
  return statement;
}

sqlite3_stmt *prepare(sqlite3 *db, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *sql = format_sql(format, arguments);
  va_end(arguments);
  return prepare_and_free(db, sql);
}

Answer ask(sqlite3 *db, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  sqlite3_stmt *statement = prepare_and_free(db, format_sql(format, arguments));
  va_end(arguments);
  Answer answer = answer_of(statement);
  sqlite3_finalize(statement);
  return answer;
}

Answer column_answer(sqlite3_stmt *statement, int column) {
  Answer answer = {.code = SQLITE_OK, .type = sqlite3_column_type(statement, column)};
  answer.integer = sqlite3_column_int64(statement, column);
  answer.real = sqlite3_column_double(statement, column);
  if (answer.type == SQLITE_FLOAT) {
    (void)snprintf(answer.text, sizeof answer.text, "%#.17g", answer.real);
  } else if (answer.type == SQLITE_INTEGER) {
    (void)snprintf(answer.text, sizeof answer.text, "%lld", (long long)answer.integer);
  } else if (answer.type != SQLITE_NULL) {
    const char *text = (const char *)sqlite3_column_text(statement, column);
    if (text)
      (void)snprintf(answer.text, sizeof answer.text, "%s", text);
    else
      answer.code = SQLITE_NOMEM;
  }
  return answer;
}

Answer answer_of(sqlite3_stmt *statement) {
  Answer answer = {.code = SQLITE_OK};
  int code = sqlite3_step(statement);
  if (code == SQLITE_ROW)
    answer = column_answer(statement, 0);
  while (code == SQLITE_ROW)
    code = sqlite3_step(statement);
  if (code != SQLITE_DONE) {
    answer = (Answer){.code = code};
    (void)snprintf(answer.text, sizeof answer.text, "%s",
                   sqlite3_errmsg(sqlite3_db_handle(statement)));
  }
  sqlite3_reset(statement);
  return answer;
}

bool same_answer(const Answer *a, const Answer *b) {
  return a->code == b->code && a->type == b->type && strcmp(a->text, b->text) == 0;
}

void append(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length =
      vsnprintf(text->text + text->length, sizeof text->text - text->length, format, arguments);
  va_end(arguments);
  text->length += (size_t)length;
  if (text->length >= sizeof text->text)
    die(format, "the text is too long");
}

/* A 64-bit linear congruential generator, of which only the better upper half is used. */
static uint64_t random_half(void) {
  state = state * 6364136223846793005U + 1442695040888963407U;
  return state >> 32;
}

uint64_t random_word(void) {
  uint64_t upper = random_half();
  return upper << 32 | random_half();
}

int random_below(int limit) {
  return (int)(random_half() * (uint64_t)limit >> 32);
}

int random_between(int low, int high) {
  return low + random_below(high - low + 1);
}

bool one_in(int odds) {
  return random_below(odds) == 0;
}

void shuffle(int *items, int count) {
  for (int i = 0; i < count; i++) {
    int other = random_below(i + 1);
    if (other != i)
      items[i] = items[other];
    items[other] = i;
  }
}

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
