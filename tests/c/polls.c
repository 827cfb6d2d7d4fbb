/* No loop runs long without asking about an interrupt. The library is built to count the basic
 * blocks that it runs, and the count starts anew whenever it asks, or SQLite has had control. Each
 * query makes some loop as long as the table, which is longer than any run without asking may be.
 */
#include "../../ext/max_profit.h"
#include "workload.h"

#define ROWS 100000
#define MOST_BLOCKS 30000

static long blocks, longest;

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __sanitizer_cov_trace_pc(void) {
  longest = ++blocks > longest ? blocks : longest;
}

int traced_prepare(sqlite3 *db, const char *sql, int bytes, sqlite3_stmt **statement,
                   const char **tail) {
  blocks = 0;
  return sqlite3_prepare_v2(db, sql, bytes, statement, tail);
}

void *traced_context(sqlite3_context *context, int bytes) {
  blocks = 0;
  return sqlite3_aggregate_context(context, bytes);
}

/* Ticks 72 ms apart, from 02:00 on the night when Berlin's clocks went back in 2023. The repeated
 * hour has 50000. */
#define TICK(number) "strftime('%Y-%m-%d %H:%M:%f', 1698544800 + (" number ") * 0.072, 'unixepoch')"
/* Two passes of all rows but the first and the last, which lie outside the hour. */
#define TWO_PASSES TICK("i - 1 - 49999 * (i >= 50000) + 9 * (i = 99999)")
#define SORTED_PASSES TICK("(i + 1) / 2 - 1 + 9 * (i = 99999)")
/* Three rows a day, from 1970 to 2061. */
#define DECADES(first) "datetime(" first " + 28800 * i, 'unixepoch')"
#define BATTERY ", 'capacity', 4, 'power', 1"

static const char *const LONG_LOOPS[] = {
    /* Sorting: in order, shuffled, one large bucket among small ones, ties, and dates to settle. */
    "max_profit_by(price, i)",
    "max_profit_by(1, 10120240000 + i % 2000, 'tiebreak', i, 'dates', 'dmy')",
    "max_profit_by(price, day)",
    "max_profit_by(price, (1 << 35) + CASE WHEN day < 3600 THEN day * 9000000 ELSE day END)",
    "max_profit_by(1, clump)",
    "max_profit_by(price, strftime('%d.%m.%Y', 2451545 + day))",
    "max_profit_by(1, 1010000 + 1900 + day % 200, 'dates', 'dmy')",
    "max_profit_by(price, (1600000000 + i) * CASE WHEN i > 9 THEN 1000 ELSE 1 END)",
    /* The repeated hour: none; as written, newest first, sorted and as ticks; with a zone; and one
       pass that ends on a stamp. */
    "max_profit_by(i / 2, datetime(i / 2 * 60, 'unixepoch'), 'file_order', i)",
    "max_profit_part(i, " TWO_PASSES ", 'file_order', i)",
    "max_profit_by(i, " TWO_PASSES ", 'file_order', -i)",
    "max_profit_by(i, " SORTED_PASSES ", 'file_order', i)",
    "max_profit_by(i, " TWO_PASSES ", 'tiebreak', i)",
    "max_profit_part(i, " TWO_PASSES BERLIN ", 'file_order', -i)",
    "max_profit_times(i, " TICK("i / 2.0") BERLIN ", 'file_order', i, 'stamps', 'end')",
    /* Many rows after that hour, and many ticks at the nearest time before it, or after it. */
    "max_profit_by(i, " QUARTER("i") ", 'file_order', i)",
    "max_profit_by(i, " TICK(
        "CASE WHEN i < 99996 THEN -1 ELSE i % 2 * 40000 END") ", 'tiebreak', i)",
    "max_profit_by(i, " TICK(
        "CASE WHEN i > 3 THEN 50001 ELSE i % 2 * 40000 END") ", 'tiebreak', i)",
    /* Every change of every zone is looked at, with rows in its hour or not; then those of one. */
    "max_profit_by(price, " DECADES("9000") ", 'file_order', -i)",
    "max_profit_by(price, " DECADES("21600") ", 'file_order', -i)",
    "max_profit_by(price, " DECADES("21600") BERLIN ")",
    /* Blank rows: before the prices, after them, among them, and with dates to settle. */
    "max_profit_by(CASE WHEN i > 99990 THEN i END, datetime(60 * i, 'unixepoch')" BATTERY ")",
    "max_profit_by(CASE WHEN i < 9 THEN i END, datetime(60 * i, 'unixepoch')" BERLIN BATTERY ")",
    "max_profit_by(nullif(clump, 0), 60 * day, 'dates', 'unix'" BATTERY ")",
    "max_profit_by(nullif(clump, 0), strftime('%d.%m.%Y', 2451545 + day))",
    /* Periods: whole dates, and one whole pair of dates before many of a single row. */
    "max_profit_by(price, date(2451545 + i / 48), 'tiebreak', i % 48" BATTERY ")",
    "max_profit_by(price, date(2451545 + max(i / 24, i - 46)), 'tiebreak', i % 24 * (i < "
    "48)" BATTERY ")",
    /* Times: shuffled, with late stamps at the end, many steps, periods, and all at one instant. */
    "max_profit_times(i, 60 * day, 'dates', 'unix')",
    "max_profit_times(i, 60 * i + i % 2, 'dates', 'unix', 'stamps', 'end')",
    "max_profit_times(i, 60 * (i / 8 * 12 + i % 8 + max(i % 8 - 4, 0)), 'dates', 'unix')",
    "max_profit_times(i, date(2451545 + i / 48), 'tiebreak', i % 48, 'zone', 'UTC')",
    "max_profit_times(day, '2024-01-01 00:00Z', 'minutes', 15)",
    /* The solvers, and the lists that they give. */
    "max_profit_trades(price, i)",
    "max_profit_trades(i, i, 'max_trades', 1)",
    "max_profit_by(price, i, 'max_trades', 30000)",
    "max_profit_by((200000 - i) * (1 - i % 2 * 2), i, 'max_trades', 2)",
    "max_profit_by(price, i, 'max_trades', 9, 'side', 'both')",
    "max_profit(price, 'max_trades', 90000) OVER (ORDER BY i = 99999)",
    "max_profit_rolling(price)",
    "max_profit_rolling(price) OVER (ORDER BY i ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)",
    "max_profit_rolling(price) OVER (ORDER BY i > 0)",
    /* Usual prices, a penalty with its ties, and matrices with the most layers. */
    "max_profit_by(i % 7, i)",
    "max_profit_trades(i % 3, i, 'max_trades', 20000, 'side', 'both')",
    "max_profit(i % 3, 'max_trades', 20000, 'cooldown', 1)",
    ("(SELECT sum(total) FROM (SELECT max_profit_rolling(price, 'max_trades', 16) OVER (ORDER BY i "
     "ROWS 3000 PRECEDING) AS total FROM p WHERE i < 7000))"),
    /* Holds: a crash that outdoes every opening, many shorts and one row to close on, and layers.
     */
    "max_profit_by(CASE WHEN i < 99990 THEN i * i ELSE -1 END, i, 'max_hold', 99999)",
    ("max_profit_by(200000 - i, i, 'ask', CASE i WHEN 99999 THEN 1 END, 'measure', 'log', 'side', "
     "'short', 'max_hold', 99999)"),
    "max_profit_trades(CASE WHEN i < 3000 THEN price END, i, 'min_hold', 2, 'max_trades', 300)",
    ("max_profit_trades(CASE WHEN i < 3000 THEN 1 + i % 2 END, i, 'measure', 'log', 'side', "
     "'short', 'max_trades', 300)"),
    /* Shorts that do not tie, by a penalty: the layers would refuse so long a list. */
    ("max_profit_trades(100000 + day * (i % 2), i, 'measure', 'log', 'side', 'short', "
     "'max_trades', 20001)"),
    /* Dates in digits, which are in the same order as numbers. */
    "max_profit_by(1, 1010000 + 1900 + day % 200)",
    /* Ties under a hold: many short trades, and one that is held for most of the rows. */
    "max_profit_trades(CASE WHEN i < 300 THEN i % 6 / 3 WHEN i = 300 THEN -9 WHEN i = 99999 THEN 9 "
    "ELSE 0 END, i, 'min_hold', 2, 'max_trades', 20)",
    "max_profit_trades(price, i, 'measure', 'log')",
    "max_profit_trades(price, i, 'side', 'both')",
    /* Batteries: spacing to check, a piece from every row to add up or to settle, and a last row
       that cuts them all away. */
    "max_profit_by(price, datetime(60 * i, 'unixepoch'), 'capacity', 4, 'power', 1, 'minutes', 1)",
    "max_profit(price, 'capacity', 1e6, 'power', 1, 'minutes', 60, 'final', 90000)",
    "max_profit_plan(price, i, 'capacity', 1e6, 'power', 1, 'minutes', 60, 'final', 90000)",
    "max_profit(i, 'capacity', 1e6, 'power', 1, 'minutes', CASE i WHEN 99999 THEN 1e9 ELSE 60 END)",
    /* Minutes: a step that comes late, a second step, and a date of many rows. */
    "max_profit_by(price, 60 * (i + min(i, 99990) / 2), 'dates', 'unix', 'capacity', 4, 'power', "
    "1)",
    "max_profit_by(price, 60 * (i + min(i, 9)), 'dates', 'unix', 'capacity', 4, 'power', 1)",
    "max_profit_by(price, '2024-01-01', 'tiebreak', i, 'capacity', 4, 'power', 1, 'minutes', 0.01)",
    /* A house, and the passes under a limit on cycles: with rows that cycle, and as a plan. */
    ("max_profit_by(i % 7 - 2, i, 'ask', i % 5, 'load', clump, 'solar', i % 4, 'capacity', 4, "
     "'power', 1, 'minutes', 60, 'export_limit', 1)"),
    "max_profit(price, 'ask', 50, 'capacity', 4, 'power', 1, 'minutes', 60, 'max_cycles', 900)",
    "max_profit_plan(price, i, 'capacity', 1e6, 'power', 1, 'minutes', 60, 'max_cycles', 0.01)",
    ("max_profit(price, 'capacity', 4, 'power', 1, 'minutes', 60, 'max_cycles', 900) OVER (ORDER "
     "BY i = 99999)"),
    /* A plain inverter: a total, a plan, and a frame that is solved anew. */
    "max_profit_by(price, 60 * i, 'dates', 'unix', 'load', clump - 1, 'control', "
    "'self_consumption'" BATTERY ")",
    "max_profit_plan(price, i, 'load', clump - 1, 'minutes', 60, 'standby', 0.1, 'control', "
    "'self_consumption'" BATTERY ")",
    "max_profit_rolling(price, 'load', clump - 1, 'minutes', 60, 'control', "
    "'self_consumption'" BATTERY ")",
    /* Standby, and a growing frame under a limit that does not bind. */
    "max_profit_plan(price, i, 'minutes', 60, 'standby', 0.1" BATTERY ")",
    "max_profit(price, 'minutes', 60, 'max_cycles', 1e6" BATTERY ") OVER (ORDER BY i = 99999)",
    /* A plan is written, given its checksum, and checked. SQLite has control between the rows that
       it reads. */
    "(SELECT step FROM max_profit_each((SELECT max_profit_plan(price, i) FROM p)))",
    /* A part of many rows, and many parts to sort and join. */
    "max_profit_total(max_profit_part(price, day))",
    "(SELECT max_profit_part(price, i, 'side', 'reverse', 'max_trades', 16) FROM p WHERE i < 3000)",
    ("(SELECT max_profit_merge(part) FROM (SELECT max_profit_part(price, day) AS part FROM p WHERE "
     "i < 20000 GROUP BY i))"),
    ("(SELECT max_profit_merge(part) FROM (SELECT max_profit_part(price, i, 'side', 'reverse', "
     "'max_trades', 16) AS part FROM p WHERE i < 100 GROUP BY i))"),
};

/* Two prices, with advice to find; a repeated hour that is refused; and a date of too many periods.
 */
static const char *const LONG_REFUSALS[] = {
    "max_profit_by(i, " SORTED_PASSES ")",
    "max_profit_by(i, datetime(i / 2 * 60, 'unixepoch'))",
    "max_profit_by(i, " TICK("day / 2") BERLIN ", 'file_order', i)",
    "max_profit_by(price, '2024-01-01', 'tiebreak', i" BATTERY ")",
};

static void expect_frequent_polls(sqlite3 *db, const char *call, int code) {
  blocks = longest = 0;
  Answer answer = ask(db, "SELECT %s FROM p", call);
  expect(answer.code == code && longest > 0 && longest <= MOST_BLOCKS,
         "%s ran %ld blocks without asking, and gave %.60s", call, longest, answer.text);
}

static void every_long_loop_polls(void) {
  sqlite3 *db = NULL;
  sqlite3_open(":memory:", &db);
  sqlite3_maxprofit_init(db, NULL, NULL);
  make_workload_table(db, ROWS);
  for (int i = 0; i < COUNT(LONG_LOOPS); i++)
    expect_frequent_polls(db, LONG_LOOPS[i], SQLITE_OK);
  for (int i = 0; i < COUNT(LONG_REFUSALS); i++)
    expect_frequent_polls(db, LONG_REFUSALS[i], SQLITE_ERROR);
  sqlite3_close(db);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  RUN(every_long_loop_polls);
  return harness_status();
}
