/* Windows against the exhaustive search, on the rows that SQLite itself puts in each frame. */
#include "market.h"

static sqlite3 *db;
static Market market;

/* A frame's days are read from a sum of their bits, which has room for this many. */
#define MOST_FRAME_ROWS 60

static void append_bound(Text *frame, int offset) {
  if (offset == 0)
    append(frame, "CURRENT ROW");
  else if (abs(offset) > 8)
    append(frame, "UNBOUNDED %s", offset < 0 ? "PRECEDING" : "FOLLOWING");
  else
    append(frame, "%d %s", abs(offset), offset < 0 ? "PRECEDING" : "FOLLOWING");
}

static void draw_frame(Text *frame, const char *unit, bool growing) {
  int start = growing ? -9 : random_between(-10, 8);
  append(frame, "%s ORDER BY %s BETWEEN ", one_in(3) ? "PARTITION BY part" : "", unit);
  append_bound(frame, start);
  append(frame, " AND ");
  append_bound(frame, random_between(start < -8 ? -8 : start, 10));
}

/* Rows reach the window in day order, which it keeps among peers. */
static void check_frames(const char *function, const char *frame) {
  store_market(db, &market);
  sqlite3_stmt *query = prepare(db,
                                "SELECT %s(price%s) OVER w, sum(1 << day) OVER w"
                                " FROM (SELECT * FROM p ORDER BY day LIMIT -1) WINDOW w AS (%s)",
                                function, market.options.text, frame);
  int answers = 0;
  for (; sqlite3_step(query) == SQLITE_ROW; answers++) {
    Row rows[MOST_FRAME_ROWS];
    int count = 0;
    for (int day = 0; day < market.count; day++) {
      if (sqlite3_column_int64(query, 1) >> day & 1)
        rows[count++] = market.rows[day];
    }
    Answer answer = column_answer(query, 0);
    expect_total(&market, rows, count, &answer, frame);
  }
  expect(answers == market.count, "%s: %s", frame, sqlite3_errmsg(db));
  sqlite3_finalize(query);
}

static void rolling_rows_frames_match_the_search(void) {
  for (int round = 0; round < 3000; round++) {
    Text frame = {"", 0};
    draw_market(&market, 24);
    draw_frame(&frame, "day ROWS", false);
    check_frames("max_profit_rolling", frame.text);
  }
}

static void range_groups_and_exclude_match_the_search(void) {
  static const char *const units[] = {"day ROWS", "day RANGE", "peer RANGE", "peer GROUPS"};
  static const char *const excluded[] = {"NO OTHERS", "NO OTHERS", "CURRENT ROW", "GROUP", "TIES"};
  for (int round = 0; round < 3000; round++) {
    Text frame = {"", 0};
    draw_market(&market, 24);
    draw_frame(&frame, ANY_OF(units), false);
    append(&frame, " EXCLUDE %s", ANY_OF(excluded));
    check_frames("max_profit_rolling", frame.text);
  }
}

static void growing_frames_match_the_search(void) {
  for (int round = 0; round < 1500; round++) {
    Text frame = {"", 0};
    draw_market(&market, one_in(3) ? MOST_FRAME_ROWS : 12);
    draw_frame(&frame, "day ROWS", true);
    check_frames("max_profit", one_in(4) ? "ORDER BY peer" : frame.text);
  }
}

/* With a large max_trades, a growing window changes solver when the limit starts to bind. */
static void a_large_limit_binds_midway(void) {
  execute(db, "CREATE TABLE saw AS WITH RECURSIVE n(day) AS (SELECT 0 UNION ALL SELECT day + 1"
              " FROM n WHERE day < 199) SELECT day, day %% 2 * day AS price FROM n");
  sqlite3_stmt *query =
      prepare(db, "SELECT max_profit(price, 'max_trades', 30) OVER (ORDER BY day) FROM saw");
  int day = 0;
  for (; sqlite3_step(query) == SQLITE_ROW; day++) {
    int total = 0;
    for (int peak = day - 1 + day % 2, left = 30; peak > 0 && left; peak -= 2, left--)
      total += peak;
    expect(sqlite3_column_int(query, 0) == total, "day %d: expected %d, got %s", day, total,
           sqlite3_column_text(query, 0));
  }
  expect(day == 200, "%s", sqlite3_errmsg(db));
  sqlite3_finalize(query);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(rolling_rows_frames_match_the_search);
  RUN_FROM(3028000, range_groups_and_exclude_match_the_search);
  RUN(growing_frames_match_the_search);
  RUN(a_large_limit_binds_midway);
  sqlite3_close(db);
  return harness_status();
}
