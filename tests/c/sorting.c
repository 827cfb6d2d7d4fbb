/* max_profit_by on shuffled rows, against the sum of rises in SQLite's own order. */
#include "harness.h"

static sqlite3 *db;

/* Each makes a day from the random integers a and b, and a value that SQLite sorts the same way. */
static const struct {
  const char *day, *sorts_as;
} KINDS[] = {
    {"a", "day"},
    {"a >> 50", "day"},
    {"a % 3", "day"},
    {"7", "day"},
    {"(a & 1) << 62 | b & 4095", "day"},
    {"CASE a & 1 WHEN 0 THEN b >> 9 ELSE (b >> 9) + 0.0 END", "day"},
    {"a * 1e280 / (1 + (b & 65535))", "day"},
    {"CAST(a >> (b & 63) AS TEXT)", "CAST(day AS INTEGER)"},
    {"printf('%d.%018d', a & 7, abs(b) % 1000000000000000000)", "day"},
    {"datetime(a >> 32, 'unixepoch')", "day"},
    {"printf('2020-01-14 09:30:0%d.%09d', a & 1, abs(b) % 1000000000)", "day"},
    {"strftime('%d.%m.%Y', a >> 32, 'unixepoch')", "date(a >> 32, 'unixepoch')"},
};

static void check_rows(int count) {
  execute(db, "DROP TABLE IF EXISTS draws; CREATE TABLE draws(a, b, price); BEGIN");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO draws VALUES (?, ?, ?)");
  for (int i = 0; i < count; i++) {
    sqlite3_bind_int64(insert, 1, (int64_t)random_word());
    sqlite3_bind_int64(insert, 2, (int64_t)random_word());
    sqlite3_bind_int64(insert, 3, (int64_t)random_word() >> (one_in(50) ? 24 : 44));
    answer_of(insert);
  }
  sqlite3_finalize(insert);
  execute(db, "COMMIT");
  for (int i = 0; i < COUNT(KINDS); i++) {
    execute(db, "CREATE TABLE p AS SELECT *, %s AS day FROM draws", KINDS[i].day);
    Answer rises = ask(db,
                       "SELECT sum(max(rise, 0)) FROM (SELECT price - lag(price) OVER"
                       " (ORDER BY %s, b) AS rise FROM p)",
                       KINDS[i].sorts_as);
    Answer total = ask(db, "SELECT max_profit_by(price, day, 'tiebreak', b)"
                           " FROM (SELECT * FROM p UNION ALL SELECT * FROM p WHERE a %% 5 = 0)");
    expect(same_answer(&rises, &total), "%d rows of %s: expected %s, got %s", count, KINDS[i].day,
           rises.text, total.text);
    execute(db, "DROP TABLE p");
  }
}

static void small_series_sort(void) {
  for (int round = 0; round < 60; round++)
    check_rows(random_between(2, 200));
}

static void large_series_sort(void) {
  check_rows(20000);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(small_series_sort);
  RUN(large_series_sort);
  sqlite3_close(db);
  return harness_status();
}
