/* A table, and queries that between them reach every function, solver and long loop. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include "harness.h"

/* The days are out of order; `clump` has a few values, and `price` a few that are not packed. */
static inline void make_workload_table(sqlite3 *db, int rows) {
  execute(db,
          "CREATE TABLE p AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n"
          " WHERE i + 1 < %d) SELECT i, i * 7919 %% %d AS day, i %% 3 AS clump,"
          " (i * i %% 101) || CASE i %% 9 WHEN 8 THEN '.0000000001' ELSE '.5' END AS price FROM n",
          rows, rows);
}

static const char *const WORKLOAD[] = {
    "SELECT max_profit(price) FROM p",
    "SELECT max_profit(price, 'fee', '0.5', 'decimal', '.') FROM p GROUP BY clump",
    "SELECT max_profit(price, 'cooldown', 40, 'side', 'both') FROM p",
    "SELECT max_profit(price, 'max_trades', 3, 'cooldown', 2) FROM p",
    "SELECT max_profit(price, 'max_trades', 20) FROM p",
    "SELECT max_profit(price, 'max_trades', 20) OVER (ORDER BY day) FROM p",
    "SELECT max_profit_rolling(price, 'side', 'reverse') OVER (ORDER BY day ROWS 40 PRECEDING) "
    "FROM p",
    "SELECT max_profit_rolling(price, 'cooldown', 1) OVER (ORDER BY i ROWS 3 PRECEDING) FROM p "
    "LIMIT 9",
    "SELECT max_profit_rolling(price) FROM p",
    "SELECT max_profit_by(price, i) FROM p",
    "SELECT max_profit_by(1, clump) FROM p",
    "SELECT max_profit_by(price, day, 'ask', price) FROM p",
    "SELECT max_profit_by(price, clump, 'tiebreak', day || '.1') FROM p",
    "SELECT max_profit_by(price, strftime('%d.%m.%Y 00:00:00.5', 2451545 + day)) FROM p",
    "SELECT max_profit_by(price, day, 'max_trades', 40) FROM p",
    "SELECT max_profit_by(price, day, 'max_trades', 4, 'side', 'both') FROM p",
    "SELECT max_profit_trades(price, day || '') FROM p",
    "SELECT max_profit_trades(price, day, 'max_trades', 40) FROM p",
    "SELECT max_profit_trades((1000 - i) * (1 - i % 2 * 2), i, 'max_trades', 2) FROM p",
    "SELECT max_profit_trades(price, day, 'max_trades', 4, 'cooldown', 1) FROM p",
    "SELECT max_profit_price(price, '.') || max_profit_day('14.1.2020', 'dmy') || "
    "max_profit_version() FROM p LIMIT 2",
    /* These end in an error, midway or at the end. */
    "SELECT max_profit(odd, 'cooldown', 3) FROM (SELECT CASE i WHEN 50 THEN '?' ELSE price END AS "
    "odd FROM p)",
    "SELECT max_profit(price, 'cooldown', 3) OVER (ORDER BY day ROWS 50 PRECEDING) FROM p",
    "SELECT max_profit_rolling(CASE i WHEN 50 THEN '?' ELSE price END) OVER (ORDER BY i ROWS 9 "
    "PRECEDING) FROM p",
    "SELECT max_profit_rolling(price, 'fee', i / 50) OVER (ORDER BY i ROWS 9 PRECEDING) FROM p",
    "SELECT max_profit_trades(CASE i WHEN 50 THEN '?' ELSE price END, day || '') FROM p",
    "SELECT max_profit_trades(price, clump) FROM p",
    "SELECT max_profit_trades(price, day), sum(abs(-9223372036854775758 - i)) FROM p",
};

#endif
