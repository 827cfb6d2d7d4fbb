/* The host's progress handler, which is how programs set a time limit. Nothing here is timed: a
 * solver that obeys asks once, is told to stop, and does not ask again. */
#include "workload.h"

#define ROWS 20000

/* Shorts that all tie leave a penalty no schedule of 900 trades, so the layers must run. */
#define TIED_SHORTS "1 + day % 2, day, 'max_trades', 900, 'measure', 'log', 'side', "

static const char *const HEAVY[] = {
    "SELECT max_profit_by(" TIED_SHORTS "'both') FROM p",
    "SELECT max_profit_trades(" TIED_SHORTS "'short') FROM p",
    "SELECT max_profit(p.price, 'max_trades', 900, 'max_hold', 9) FROM p, p q WHERE q.i < 10",
    "SELECT max_profit(price, 'max_trades', 900, 'side', 'both') OVER (ORDER BY i) FROM p",
    "SELECT max_profit_rolling(price, 'cooldown', 1) OVER (ORDER BY i ROWS 900 PRECEDING) FROM p",
    "SELECT max_profit_by(p.price, 10 * p.i + q.i, 'max_trades', 900, 'min_hold', 2) FROM p, p q "
    "WHERE q.i < 10",
    "SELECT max_profit_plan(" TIED_SHORTS "'short') FROM p",
    "SELECT max_profit_by(" TIED_SHORTS "'short') FROM p",
    "SELECT max_profit_by(price, day, 'max_trades', 16, 'measure', 'log', 'side', 'both') FROM p",
    "SELECT max_profit(p.price, 'max_trades', 5, 'min_hold', 2) FROM p, p q WHERE q.i < 10",
    /* As prices fall, every short stays worth keeping. */
    "SELECT max_profit(30000 - i, 'measure', 'log', 'side', 'short', 'max_hold', 9000) FROM p",
    "SELECT max_profit_plan(3e4 - i, i, 'measure', 'log', 'side', 'both', 'max_hold', 9000) FROM p",
    "SELECT max_profit_rolling(price, 'min_hold', 2) OVER (ORDER BY i ROWS 900 PRECEDING) FROM p",
    ("SELECT max_profit_rolling(price, 'capacity', 4, 'power', 1, 'minutes', 60) OVER (ORDER BY i "
     "ROWS 900 PRECEDING) FROM p"),
    ("SELECT max_profit(p.price, 'capacity', 4, 'power', 1, 'minutes', 60, 'max_cycles', 900) FROM "
     "p, p q WHERE q.i < 10"),
    ("SELECT max_profit_plan(p.price, p.day * 10 + q.i, 'load', p.clump, 'capacity', 4, 'power', "
     "1, 'minutes', 60, 'max_cycles', 900) FROM p, p q WHERE q.i < 10"),
    ("SELECT max_profit(price, 'capacity', 4, 'power', 1, 'minutes', 60, 'max_cycles', 9) OVER "
     "(ORDER BY i) FROM p"),
    /* It streams, until the limit begins to bind. */
    ("SELECT max_profit(price, 'capacity', 4, 'power', 1, 'minutes', 60, 'max_cycles', 900) OVER "
     "(ORDER BY i) FROM p"),
    ("SELECT max_profit_rolling(price, 'load', clump, 'capacity', 4, 'power', 1, 'minutes', 60) "
     "OVER (ORDER BY i ROWS 900 PRECEDING) FROM p"),
};

static const char *const LIGHT[] = {
    "SELECT max_profit_rolling(price, 'max_trades', 1e6) OVER (ORDER BY i ROWS 900 PRECEDING) FROM "
    "p",
    "SELECT max_profit(p.price, 'max_trades', 16, 'side', 'both') FROM p, p q WHERE q.i < 10",
    "SELECT max_profit_trades(price, day, 'max_trades', 1000000, 'side', 'both') FROM p",
    "SELECT max_profit_by(price, day, 'max_trades', 900) FROM p",
    "SELECT max_profit_times(i, 900 * day, 'dates', 'unix') FROM p",
    "SELECT max_profit_by(price, " QUARTER("day") ", 'file_order', day) FROM p",
    "SELECT max_profit_rolling(price, 'fee', 1) OVER (ORDER BY i ROWS 900 PRECEDING) FROM p",
    "SELECT max_profit(p.price, 'min_hold', 900, 'max_hold', 9000) FROM p, p q WHERE q.i < 10",
    "SELECT max_profit_by(30000 - i, i, 'measure', 'log', 'side', 'both') FROM p",
    "SELECT max_profit_by(30000 - i, i, 'measure', 'log', 'side', 'short', 'max_hold', 9) FROM p",
    "SELECT max_profit_by(price, day, 'max_trades', 900, 'measure', 'log') FROM p",
    "SELECT max_profit_by(price, day, 'max_trades', 9000, 'min_hold', 2) FROM p",
    "SELECT max_profit_rolling(price, 'measure', 'log') OVER (ORDER BY i ROWS 99 PRECEDING) FROM p",
    "SELECT sum(cash) FROM max_profit_each((SELECT max_profit_plan(price, day, 'fee', 1) FROM p))",
    ("SELECT max_profit(p.price, 'capacity', 9000, 'power', 1, 'minutes', 60) FROM p, p q WHERE "
     "q.i < 20"),
    "SELECT max_profit_by(price, day, 'capacity', 4, 'power', 1, 'minutes', 60) FROM p",
    "SELECT max_profit_plan(price, day, 'capacity', 9000, 'power', 1, 'minutes', 60) FROM p",
    ("SELECT sum(total) FROM (SELECT max_profit(price, 'capacity', 9000, 'power', 1, 'minutes', "
     "60, 'initial', 4000) OVER (ORDER BY i) AS total FROM p)"),
    ("SELECT max_profit(p.price, 'ask', 60, 'load', p.clump, 'solar', p.i % 5, 'capacity', 9000, "
     "'power', 1, 'minutes', 60, 'export_limit', 2) FROM p, p q WHERE q.i < 10"),
    ("SELECT max_profit_plan(price, day, 'load', clump, 'capacity', 4, 'power', 1, 'minutes', 60) "
     "FROM p"),
    ("SELECT sum(total) FROM (SELECT max_profit(price, 'solar', clump, 'capacity', 4, 'power', 1, "
     "'minutes', 60) OVER (ORDER BY i) AS total FROM p)"),
    ("SELECT max_profit_by(p.price, p.day * 10 + q.i, 'capacity', 4, 'power', 1, 'minutes', 60, "
     "'max_cycles', 1e6) FROM p, p q WHERE q.i < 10"),
    /* A limit that cannot bind, and one that could but does not. */
    ("SELECT max_profit(price, 'capacity', 4, 'power', 1, 'minutes', 60, 'max_cycles', 9000) OVER "
     "(ORDER BY i) FROM p"),
    ("SELECT max_profit(price, 'capacity', 4, 'power', 1, 'minutes', 60, 'max_cycles', 4000) OVER "
     "(ORDER BY i) FROM p"),
    ("SELECT max_profit(price, 'load', clump - 1, 'capacity', 4, 'power', 1, 'minutes', 60, "
     "'control', 'self_consumption') OVER (ORDER BY i) FROM p"),
};

static sqlite3 *db;
static int statements, stops;

static int count_statement(unsigned event, void *data, void *statement, void *text) {
  (void)event;
  (void)data;
  (void)statement;
  (void)text;
  statements++;
  return 0;
}

static int stop_in_a_second_statement(void *data) {
  (void)data;
  stops += statements > 1;
  return statements > 1;
}

static int stop_at_once(void *data) {
  (void)data;
  stops++;
  return 1;
}

static Answer ask_under(const char *sql, int (*handler)(void *), int instructions) {
  sqlite3_stmt *query = prepare(db, "%s", sql);
  statements = stops = 0;
  sqlite3_progress_handler(db, instructions, handler, NULL);
  Answer answer = answer_of(query);
  sqlite3_progress_handler(db, 0, NULL, NULL);
  sqlite3_finalize(query);
  return answer;
}

static void heavy_work_obeys_the_handler(void) {
  for (int i = 0; i < COUNT(HEAVY); i++) {
    Answer answer = ask_under(HEAVY[i], stop_in_a_second_statement, i % 2 ? 1000 : 100000);
    /* SQLite may ask once more on its way out, and the final of a window solves again. */
    expect(answer.code == SQLITE_INTERRUPT && statements <= 3, "%s gave %s after %d statements",
           HEAVY[i], answer.text, statements);
    expect(ask(db, "SELECT count(*) FROM p").integer == ROWS, "the connection is unusable");
  }
}

/* SQLite still calls the final, with most of the rows. */
static void a_scan_that_was_stopped_is_not_solved(void) {
  Answer answer = ask_under(HEAVY[0], stop_at_once, 3 * ROWS);
  expect(answer.code == SQLITE_INTERRUPT && statements == 2 && stops >= 2,
         "got %s after %d statements", answer.text, statements);
}

static void light_work_runs_no_sql(void) {
  for (int i = 0; i < COUNT(LIGHT); i++) {
    Answer answer = ask_under(LIGHT[i], stop_in_a_second_statement, 1000);
    expect(answer.code == SQLITE_OK && statements == 1, "%s gave %s", LIGHT[i], answer.text);
  }
}

static int refuse_all(void *data, int action, const char *a, const char *b, const char *c,
                      const char *d) {
  (void)data, (void)action, (void)a, (void)b, (void)c, (void)d;
  return statements ? SQLITE_DENY : SQLITE_OK;
}

/* Each fall of the saw halves the price, and so multiplies a short's stake by 1.5. */
static void an_authorizer_may_refuse_the_check(void) {
  statements = 0;
  sqlite3_set_authorizer(db, refuse_all, NULL);
  Answer answer = ask(db, "%s",
                      "SELECT max_profit_by(1 + i % 2, i, 'max_trades', 100, 'measure', 'log', "
                      "'side', 'short') FROM p");
  sqlite3_set_authorizer(db, NULL, NULL);
  expect(fabs(answer.real - 100 * log(1.5)) < 1e-9, "got %s", answer.text);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  make_workload_table(db, ROWS);
  sqlite3_trace_v2(db, SQLITE_TRACE_STMT, count_statement, NULL);
  RUN(heavy_work_obeys_the_handler);
  RUN(a_scan_that_was_stopped_is_not_solved);
  RUN(light_work_runs_no_sql);
  RUN(an_authorizer_may_refuse_the_check);
  sqlite3_close(db);
  return harness_status();
}
