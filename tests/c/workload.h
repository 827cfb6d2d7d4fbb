/* A table, and queries that between them reach every function, solver and long loop. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include "harness.h"

#include <math.h>

/* The size of table that the outcomes are for. */
#define WORKLOAD_ROWS 120

/* The days are out of order; `clump` has a few values, and `price` a few that are not packed. */
static inline void make_workload_table(sqlite3 *db, int rows) {
  execute(db,
          "CREATE TABLE p AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n"
          " WHERE i + 1 < %d) SELECT i, i * 7907 %% %d AS day, i %% 3 AS clump,"
          " (i * i %% 101) || CASE i %% 9 WHEN 8 THEN '.0000000001' ELSE '.5' END AS price FROM n",
          rows, rows);
}

typedef struct {
  const char *sql;
  const char *outcome; /* as outcome_of words it, or "error: " and a part of the message */
} Work;

/* Quarter-hours by Berlin's clock from 2023-10-29 00:00, which is Unix time 1698530400. The 13th is
 * the second 02:00. */
#define QUARTER(n) "datetime(1698537600 + 900 * (" n " - 4 * (" n " >= 12)), 'unixepoch')"
#define BERLIN ", 'zone', 'Europe/Berlin'"
#define LAST_QUARTER "{\"id\":119,\"start\":1698637500,\"minutes\":15}]"

/* The totals are from a search over all trades in exact decimals. Never copy one from a run. */
static const Work WORKLOAD[] = {
    {"SELECT max_profit(price) FROM p", "1915.4999999999"},
    {"SELECT max_profit(price, 'fee', '0.5', 'decimal', '.') FROM p GROUP BY clump",
     "3 rows, 1926"},
    {"SELECT max_profit(price, 'cooldown', 40, 'side', 'both') FROM p", "291"},
    {"SELECT max_profit(price, 'max_trades', 3, 'cooldown', 2) FROM p", "295"},
    {"SELECT max_profit(price, 'max_trades', 20) FROM p", "1531.4999999999"},
    {"SELECT max_profit(price, 'max_trades', 20) OVER (ORDER BY day) FROM p",
     "120 rows, 113855.9999999898"},
    {"SELECT max_profit_rolling(price, 'side', 'reverse') OVER (ORDER BY day ROWS 40 PRECEDING) "
     "FROM p",
     "120 rows, 136117.999999984"},
    {"SELECT max_profit_rolling(price, 'cooldown', 1) OVER (ORDER BY i ROWS 3 PRECEDING) FROM p "
     "LIMIT 9",
     "9 rows, 148.5000000001"},
    {"SELECT max_profit_rolling(price) FROM p", "1915.4999999999"},
    {"SELECT max_profit_by(price, i) FROM p", "1915.4999999999"},
    {"SELECT max_profit_by(1, clump) FROM p", "0"},
    {"SELECT max_profit_by(price, day, 'ask', price) FROM p", "2120.9999999998"},
    {"SELECT max_profit_by(price, clump, 'tiebreak', day || '.1') FROM p", "2359"},
    {"SELECT max_profit_by(price, strftime('%d.%m.%Y 00:00:00.5', 2451545 + day)) FROM p",
     "2120.9999999998"},
    {"SELECT max_profit_by(price, day, 'max_trades', 25) FROM p", "1834.9999999998"},
    {"SELECT max_profit_by(price, day, 'max_trades', 4, 'side', 'both') FROM p", "394"},
    {"SELECT max_profit_trades(price, day || '') FROM p", "39 trades, 2120.9999999998"},
    {"SELECT max_profit_trades(price, day, 'max_trades', 25) FROM p", "25 trades, 1834.9999999998"},
    {"SELECT max_profit_trades((1000 - i) * (1 - i % 2 * 2), i, 'max_trades', 2) FROM p",
     "2 trades, 3990"},
    {"SELECT max_profit_trades(price, day, 'max_trades', 4, 'cooldown', 1) FROM p",
     "4 trades, 394"},
    {"SELECT max_profit_price(price, '.') || ' ' || max_profit_day('14.1.2020', 'dmy') || ' ' || "
     "typeof(max_profit_version()) FROM p LIMIT 2",
     "2 rows, 1.5 2020-01-14 text"},
    /* Two passes with prices that rise by 1: by a tiebreak, as written, newest first, sorted, and
       flat for a battery, which needs every row to sell 30 at 5. */
    {"SELECT max_profit_by(i, " QUARTER("i") ", 'tiebreak', i) FROM p", "119"},
    {"SELECT max_profit_by(i, " QUARTER("i") ", 'file_order', i) FROM p", "119"},
    {"SELECT max_profit_total(max_profit_part(day, " QUARTER("day") ", 'file_order', -day)) FROM p",
     "119"},
    {"SELECT cash FROM max_profit_each((SELECT max_profit_plan(i, " QUARTER(
         "i") ", 'file_order', i - 3.5 * (i >= 12 AND i < 16)) FROM p))",
     "120 rows, 119"},
    {"SELECT max_profit_by(5, " QUARTER(
         "i") ", 'file_order', i, 'capacity', 30, 'power', 1, 'initial', 30, 'final', 0) FROM p",
     "150"},
    /* With a zone: as written, newest first, and with offsets on the later rows. */
    {"SELECT max_profit_by(i, " QUARTER("i") BERLIN ", 'file_order', i) FROM p", "119"},
    {"SELECT max_profit_total(max_profit_part(day, " QUARTER("day") BERLIN
     ", 'file_order', -day)) FROM p",
     "119"},
    {"SELECT max_profit_by(i, " QUARTER("i") " || substr('+01:00', 1, 6 * (i >= 12))" BERLIN
                                             ", 'tiebreak', i) FROM p",
     "119"},
    {"SELECT max_profit_local(1698541200, substr('Europe/Berlin' || i, 1, 13)) || ' ' || "
     "max_profit_local('14.1.2020 9:30+11:00', NULL, 'dmy') FROM p LIMIT 2",
     "2 rows, 2023-10-29 02:00:00 2020-01-14 09:30:00"},
    /* Every third row is blank, and so are the first and the last. The other 79 each sell 0.25
       at 4. */
    {"SELECT max_profit_by(CASE WHEN i % 3 AND i < 119 THEN 4 END, " QUARTER("i") BERLIN
     ", 'file_order', i, 'capacity', 19.75, 'power', 1, 'initial', 19.75, 'final', 0) FROM p",
     "79"},
    {"SELECT max_profit_by(nullif(day, 0), strftime('%d.%m.%Y', 2451545 + day) || substr(' "
     "0:00:00.5', 1, 10 * (day = 0)), 'tiebreak', '0.1') FROM p",
     "118"},
    /* Times: two passes, stamps at the end, rows at one instant, and five dates of 24 periods. */
    {"SELECT substr(max_profit_times(day, " QUARTER("day") BERLIN
     ", 'file_order', day), -43) FROM p",
     LAST_QUARTER},
    {"SELECT substr(max_profit_times(i, " QUARTER("i") ", 'file_order', i), -37) FROM p",
     "{\"id\":119,\"start\":null,\"minutes\":15}]"},
    {"SELECT substr(max_profit_times(i, datetime(1698538500 + 900 * (i - 4 * (i >= 12)), "
     "'unixepoch')" BERLIN ", 'file_order', i, 'stamps', 'end'), -43) FROM p",
     LAST_QUARTER},
    {"SELECT substr(max_profit_times(day, 1698637500 - 900 * (day < 90), 'dates', 'unix', "
     "'minutes', (15 + 0 * i) || ''), -43) FROM p",
     LAST_QUARTER},
    {"SELECT substr(max_profit_times(i, date(2451545 + i / 24), 'tiebreak', i % 24, 'zone', "
     "'UTC'), -42) FROM p",
     "{\"id\":119,\"start\":947113200,\"minutes\":60}]"},
    /* Duplicates by file order; and 60 hours, then 60 quarters, in which to sell 75 at 2. */
    {"SELECT max_profit_by(i / 2, date(2451545 + i / 2), 'file_order', i) FROM p", "59"},
    {"SELECT max_profit_by(2, 900 * (day + 3 * min(day, 60)), 'dates', 'unix', 'capacity', 75, "
     "'power', 1, 'initial', 75, 'final', 0) FROM p",
     "150"},
    {"SELECT max_profit_by(i, 1011900 + i, 'dates', 'mdy') FROM p", "119"},
    /* Unix times whose unit changes, one day that needs a second word, and a name made anew. */
    {"SELECT max_profit_by(i, (1600000000 + i) * CASE WHEN i > 9 THEN 1000 ELSE 1 END) FROM p",
     "119"},
    {"SELECT max_profit_by(i, CASE i WHEN 0 THEN '0.1' ELSE i END) FROM p", "119"},
    {"SELECT max_profit(i, substr('fee' || i, 1, 3), 2) FROM p", "117"},
    /* Many trades: by a penalty, through ties, and by layers where the total is not concave or
       there is a hold. Then windows with a limit, and usual rows. */
    {"SELECT max_profit_by(price, day, 'max_trades', 20, 'side', 'both') FROM p",
     "1692.9999999998"},
    {"SELECT max_profit_trades(price, day, 'max_trades', 18, 'cooldown', 1) FROM p",
     "18 trades, 1457"},
    {"SELECT max_profit_trades(i % 3, i, 'max_trades', 20, 'side', 'reverse') FROM p",
     "20 trades, 40"},
    {"SELECT max_profit_trades(substr('155738604046', i % 6 * 2 + 1, 2), i, 'ask', "
     "substr('194051233618', i % 6 * 2 + 1, 2), 'side', 'reverse', 'max_trades', 21) FROM p "
     "WHERE i < 60",
     "21 trades, 854"},
    {"SELECT max_profit_by(price, day, 'max_trades', 20, 'max_hold', 9) FROM p", "1587.4999999999"},
    {"SELECT max_profit_trades(i % 2, i, 'max_trades', 20, 'max_hold', 9) FROM p", "20 trades, 20"},
    {"SELECT max_profit(price, 'max_trades', 35, 'side', 'reverse') OVER (ORDER BY min(i / 40 "
     "* 40, 80) + max(i - 117, 0)) FROM p",
     "120 rows, 261542.5000000039"},
    {"SELECT max_profit_rolling(price, 'max_trades', 3, 'side', 'both') OVER (ORDER BY day "
     "ROWS 40 PRECEDING) FROM p",
     "120 rows, 31073.999999999"},
    {"SELECT max_profit_by(i * i % 101, day) FROM p", "2120"},
    {"SELECT max_profit(i * i % 101, 'fee', 2) FROM p", "1857"},
    /* Holding periods and compounding. Each row's REAL counts to ten places. */
    {"SELECT max_profit(price, 'side', 'both', 'min_hold', 3, 'max_hold', 30) FROM p", "1484"},
    {"SELECT max_profit(price, 'min_hold', 2) FROM p GROUP BY clump", "3 rows, 1561.0000000002"},
    {"SELECT max_profit_trades(price, day, 'side', 'both', 'min_hold', 2, 'max_hold', 9, "
     "'max_trades', 4) FROM p",
     "4 trades, 393"},
    {"SELECT max_profit_by(price, day, 'measure', 'log', 'commission', 0.01) FROM p",
     "67.0459849744"},
    {"SELECT max_profit(price, 'measure', 'log', 'side', 'short', 'commission', 0.01) FROM p",
     "17.3999143656"},
    {"SELECT max_profit_by(price, day, 'measure', 'log', 'side', 'both', 'min_hold', 2, "
     "'max_hold', 20, 'max_trades', 3) FROM p",
     "14.7706877164"},
    {"SELECT max_profit_trades(price, day, 'measure', 'log', 'side', 'short', 'max_trades', 1) "
     "FROM p",
     "1 trades, 0.6905531454"},
    /* Many compounded shorts: by a penalty, and by the layers where they tie. */
    {"SELECT max_profit_by(price, day, 'measure', 'log', 'side', 'short', 'max_trades', 20) FROM p",
     "12.7150521543"},
    {"SELECT max_profit_trades(price, day, 'measure', 'log', 'side', 'short', 'max_trades', 20) "
     "FROM p",
     "20 trades, 12.7150521545"},
    {"SELECT max_profit_trades(1 + i % 2, i, 'measure', 'log', 'side', 'short', 'max_trades', 20) "
     "FROM p",
     "20 trades, 8.109302162"},
    {"SELECT max_profit_rolling(price, 'measure', 'log') OVER (ORDER BY day ROWS 40 PRECEDING) "
     "FROM p",
     "120 rows, 2132.3412278702"},
    {"SELECT max_profit_rolling(price, 'measure', 'return', 'side', 'short', 'max_hold', 3) OVER "
     "(ORDER BY day ROWS 5 PRECEDING) FROM p LIMIT 9",
     "9 rows, 3.8194850868"},
    /* Plans. */
    {"SELECT cash FROM max_profit_each((SELECT max_profit_plan(price, day || '', 'side', 'both', "
     "'fee', 2) FROM p))",
     "120 rows, 2612.9999999998"},
    {"SELECT cash FROM (SELECT max_profit_plan(price, i, 'min_hold', 2) AS plan FROM p GROUP BY "
     "clump), max_profit_each(plan)",
     "120 rows, 1561.0000000002"},
    {"SELECT equity FROM max_profit_each((SELECT max_profit_plan(price, day, 'measure', 'log', "
     "'side', 'both', 'cooldown', 1) FROM p)) WHERE step = 119",
     "58.0887495558"},
    {"SELECT day FROM max_profit_each((SELECT max_profit_plan(price, date(2451545 + day), "
     "'tiebreak', i) FROM p))",
     "120 rows, 2000-04-29"},
    /* Batteries, from a search over whole levels. A capacity of 100 has too many pieces for one
       node. */
    {"SELECT max_profit(price, 'capacity', 4, 'power', 1, 'minutes', 60) FROM p",
     "2741.4999999999"},
    {"SELECT max_profit(price, 'capacity', 100, 'power', 1, 'minutes', 60, 'initial', 50) FROM p",
     "3287.4999999997"},
    {"SELECT max_profit(price, 'capacity', 100, 'power', 1, 'minutes', 60, 'initial', 50) OVER "
     "(ORDER BY day) FROM p",
     "120 rows, 199022.999999982"},
    {"SELECT max_profit_by(price, day, 'ask', round(price + 3 - 3 * clump, 10), 'capacity', 5, "
     "'power', 2, 'discharge_power', 1, 'minutes', (60 * (1 + clump)) || '', 'efficiency', 0.5, "
     "'fee', 1, 'initial', 1, 'final', 3) FROM p",
     "4065.4999999981"},
    {"SELECT max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60) OVER (ORDER BY "
     "day ROWS 5 PRECEDING) FROM p LIMIT 9",
     "9 rows, 776"},
    {"SELECT cash FROM max_profit_each((SELECT max_profit_plan(price, datetime(3600 * day, "
     "'unixepoch'), 'capacity', 100, 'power', 1, 'minutes', 60, 'initial', 50, 'final', 70) FROM "
     "p))",
     "120 rows, 2227.4999999997"},
    /* Half of each row buys at 10, and half sells at 30. */
    {"SELECT max_profit(30, 'ask', 10, 'capacity', 2, 'power', 1, 'minutes', 60) FROM p", "1200"},
    /* Houses and limits on cycles, from the linear program in tests/battery_lp.py. */
    {"SELECT max_profit(i * i % 101, 'ask', i * i % 101 + 20, 'load', clump, 'solar', (i % 5) || "
     "'', 'capacity', 100, 'power', 2, 'minutes', 60, 'initial', 50) FROM p",
     "5862"},
    {"SELECT cash FROM max_profit_each((SELECT max_profit_plan(i * i % 101 - 20, day, 'ask', i * i "
     "% 101, 'load', clump, 'solar', i % 5, 'capacity', 4, 'power', 2, 'minutes', 60, "
     "'efficiency', 0.5, 'export_limit', 1, 'import_limit', 2) FROM p))",
     "120 rows, 2734"},
    {"SELECT max_profit_rolling(i * i % 101, 'solar', clump, 'capacity', 2, 'power', 1, 'minutes', "
     "60, 'charge_from', 'solar') OVER (ORDER BY day ROWS 5 PRECEDING) FROM p LIMIT 9",
     "9 rows, 491"},
    {"SELECT max_profit(i * i % 101, 'capacity', 100, 'power', 1, 'minutes', 60, 'initial', 50, "
     "'max_cycles', 0.255) FROM p",
     "2068"},
    {"SELECT max_profit_by(i * i % 101, i, 'ask', 50, 'capacity', 4, 'power', 1, 'minutes', 60, "
     "'max_cycles', 9) FROM p",
     "1299"},
    {"SELECT cash FROM max_profit_each((SELECT max_profit_plan(i * i % 101, day, 'ask', i * i % "
     "101 + 20, 'load', clump, 'capacity', 4, 'power', 2, 'minutes', 60, 'max_cycles', 5.125) FROM "
     "p))",
     "120 rows, 1805"},
    {"SELECT max_profit(i * i % 101, 'capacity', 2, 'power', 1, 'minutes', 60, 'max_cycles', 0.75) "
     "OVER (ORDER BY day) FROM p LIMIT 20",
     "20 rows, 2443.5"},
    {"SELECT max_profit_rolling(i * i % 101, 'capacity', 2, 'power', 1, 'minutes', 60, "
     "'max_cycles', 0.25) OVER (ORDER BY day ROWS 5 PRECEDING) FROM p LIMIT 9",
     "9 rows, 275.5"},
    /* Plain inverters, standby, and growing frames under a limit that never binds, or from the 17th
       row. The source is the same. */
    {"SELECT max_profit_by(i * i % 101, i, 'ask', i * i % 101 + 20, 'load', clump, 'solar', i % 5, "
     "'standby', '0.25', 'efficiency', 0.5, 'capacity', 4, 'power', 2, 'minutes', 60, 'control', "
     "'self_consumption') FROM p",
     "-2880.5"},
    {"SELECT cash FROM max_profit_each((SELECT max_profit_plan(i * i % 101 - 20, day, 'ask', i * i "
     "% 101, 'load', clump, 'solar', i % 5, 'export_limit', 1, 'capacity', 4, 'power', 2, "
     "'minutes', 60, 'control', 'self_consumption') FROM p))",
     "120 rows, 1398"},
    {"SELECT max_profit(i * i % 101, 'load', clump - 1, 'capacity', 4, 'power', 2, 'minutes', 60, "
     "'control', 'self_consumption') OVER (ORDER BY i) FROM p",
     "120 rows, 3426"},
    {"SELECT max_profit_rolling(i * i % 101, 'load', clump - 1, 'initial', 1, 'capacity', 4, "
     "'power', 2, 'minutes', 60, 'control', 'self_consumption') OVER (ORDER BY day ROWS 5 "
     "PRECEDING) FROM p LIMIT 9",
     "9 rows, -18"},
    {"SELECT cash FROM max_profit_each((SELECT max_profit_plan(i * i % 101, day, 'standby', 0.25, "
     "'max_cycles', 5.125, 'capacity', 4, 'power', 2, 'minutes', 60) FROM p))",
     "120 rows, 442"},
    {"SELECT max_profit(i * i % 101, 'capacity', 100, 'power', 1, 'minutes', 60, 'initial', 50, "
     "'max_cycles', 9) OVER (ORDER BY i) FROM p",
     "120 rows, 196574"},
    {"SELECT max_profit(i * i % 101, 'capacity', 2, 'power', 1, 'minutes', 60, 'max_cycles', 3) "
     "OVER (ORDER BY day) FROM p LIMIT 24",
     "24 rows, 7240"},
    /* Parts. */
    {"SELECT max_profit_total(max_profit_part(price, day, 'fee', 2)) FROM p", "2043.9999999998"},
    {"SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day) AS "
     "part FROM p GROUP BY day / 2 * 7 % 60)",
     "2120.9999999998"},
    {"SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day / 7, "
     "'tiebreak', day, 'side', 'both', 'max_trades', 16) AS part FROM p GROUP BY -day / 10)",
     "1418.9999999998"},
    {"SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, "
     "date(2451545 + day), 'measure', 'log') AS part FROM p GROUP BY day / 30)",
     "67.826010976"},
    {"SELECT max_profit_total(max_profit_merge(NULL)) FROM p", "0"},
    /* These end in an error, midway or at the end. */
    {"SELECT max_profit(odd, 'cooldown', 3) FROM (SELECT CASE i WHEN 50 THEN '?' ELSE price END AS "
     "odd FROM p)",
     "error: price '?' is not a number"},
    {"SELECT max_profit(price, 'cooldown', 3) OVER (ORDER BY day ROWS 50 PRECEDING) FROM p",
     "error: a row cannot leave its frame"},
    {"SELECT max_profit_rolling(CASE i WHEN 50 THEN '?' ELSE price END) OVER (ORDER BY i ROWS 9 "
     "PRECEDING) FROM p",
     "error: price '?' is not a number"},
    {"SELECT max_profit_rolling(price, 'fee', i / 50) OVER (ORDER BY i ROWS 9 PRECEDING) FROM p",
     "error: 'fee' is 0 on one row and 1 on another"},
    {"SELECT max_profit_trades(CASE i WHEN 50 THEN '?' ELSE price END, day || '') FROM p",
     "error: price '?' on day '70' is not a number"},
    {"SELECT max_profit_trades(price, clump) FROM p", "error: day 0 has two prices"},
    {"SELECT max_profit_by(i, " QUARTER("i") ") FROM p", "error: pass 'file_order', rowid"},
    {"SELECT max_profit_by(i, " QUARTER("i") BERLIN ") FROM p",
     "error: nothing tells which rows came first"},
    {"SELECT max_profit_by(i, datetime(1698537600 + 900 * (i - 4 * (i >= 12) - 4 * (i >= 104)), "
     "'unixepoch'), 'file_order', i) FROM p",
     "error: day '2023-10-30 00:00:00' has two prices"},
    {"SELECT max_profit_by(i, datetime(1698544800 + 60 * (i - 3 * (i >= 30)), 'unixepoch'), "
     "'file_order', i) FROM p",
     "error: the file steps back to '2023-10-29 02:27:00'"},
    {"SELECT max_profit_by(i, datetime(1711843200 + 900 * i, 'unixepoch')" BERLIN ") FROM p",
     "error: the clocks skipped '2024-03-31 02:15:00'"},
    {"SELECT max_profit_by(i, date(2451545 + i), 'zone', 'Europe/Bonn' || clump) FROM p",
     "error: 'Europe/Bonn0'"},
    {"SELECT max_profit_by(CASE i % 4 WHEN 0 THEN i END, 900 * i, 'dates', 'unix', 'capacity', 4, "
     "'power', 1) FROM p",
     "error: fill the prices down"},
    {"SELECT max_profit_times(nullif(i, 50), date(2451545 + i)) FROM p",
     "error: id NULL on day '2000-02-20' is not an INTEGER"},
    {"SELECT max_profit_times(i, '2024-03-31', 'tiebreak', i % 24" BERLIN ") FROM p",
     "error: period 23 of day '2024-03-31' would start after"},
    {"SELECT max_profit_local(" QUARTER("i") ", 'UTC') FROM p", "error: has no offset"},
    {"SELECT max_profit_by(price, 60 * i * i, 'dates', 'unix', 'capacity', 4, 'power', 1) FROM p",
     "error: are not evenly spaced"},
    {"SELECT max_profit_by(price, '2024-01-01', 'tiebreak', i, 'capacity', 4, 'power', 1, "
     "'minutes', 60) FROM p",
     "error: last 120 hours"},
    {"SELECT max_profit(50 - i, 'measure', 'log', 'side', 'short', 'max_hold', 9) FROM p",
     "error: price 0 is not above 0"},
    {"SELECT max_profit_by(50 - i, i || '', 'measure', 'log') FROM p",
     "error: price 0 on day '50' is not above 0"},
    {"SELECT max_profit_by(1, i || '', 'tiebreak', nullif(i, 50)) FROM p",
     "error: tiebreak NULL on day '50' is not a number"},
    {"SELECT max_profit_by(1, i || '', 'capacity', 4, 'power', 1, 'minutes', 50 - i) FROM p",
     "error: minutes 0 on day '50' is not how long"},
    {"SELECT max_profit_merge(price) FROM p", "error: '0.5' is not a part"},
    {"SELECT max_profit_merge(zeroblob(i + 999)) FROM p",
     "error: a BLOB of 999 bytes is not a part"},
    {"SELECT max_profit_plan(CASE i % 2 WHEN 0 THEN 1 ELSE 1e9 END, i, 'measure', 'return') FROM p",
     "error: the return is too large"},
    {"SELECT step FROM max_profit_each((SELECT substr(max_profit_plan(price, day), 1, 900) FROM "
     "p))",
     "error: the plan of 900 bytes is damaged"},
    {"SELECT max_profit(price, 'capacity', 100, 'power', 1, 'minutes', 90 - i) FROM p",
     "error: minutes 0 is not how long a row lasts"},
    {"SELECT max_profit_plan(price, day, 'capacity', 200, 'power', 1, 'minutes', 60, 'final', 121) "
     "FROM p",
     "error: 'final', 121 is out of reach"},
    {"SELECT max_profit_by(price, day || '', 'load', nullif(i, 50), 'capacity', 4, 'power', 1, "
     "'minutes', 60) FROM p",
     "error: load NULL on day '70' is missing"},
    {"SELECT max_profit_by(price, date(2451545 + day), 'load', clump, 'capacity', 4, 'power', 1) "
     "FROM p",
     "error: last 1440 minutes"},
    {"SELECT max_profit_by(price, i || '', 'ask', nullif(i, 50), 'standby', 1, 'capacity', 4, "
     "'power', 2, 'minutes', 60) FROM p",
     "error: ask NULL on day '50' is missing, and 'standby'"},
    {"SELECT max_profit(price, 'load', clump, 'final', '1', 'capacity', 4, 'power', 2, 'minutes', "
     "60, 'control', 'self_consumption') FROM p",
     "error: which has no foresight"},
    {"SELECT max_profit_by(1, clump, 'solar', i, 'capacity', 4, 'power', 1, 'minutes', 60) FROM p",
     "error: day 0 has two values of 'solar'"},
    {"SELECT max_profit_plan(price, day, 'capacity', 4, 'power', 1, 'minutes', 60, 'initial', 4, "
     "'final', 0, 'max_cycles', 0.5) FROM p",
     "error: 'final', 0 is out of reach"},
    {"SELECT max_profit_by(price, datetime(900 * day, 'unixepoch'), 'capacity', 4, 'power', 1, "
     "'minutes', 60) FROM p",
     "error: the rows there are 15 minutes apart"},
    {"SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day) AS "
     "part FROM p GROUP BY clump)",
     "error: so they overlap or touch"},
    {"SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, "
     "'fee', day / 60) AS part FROM p GROUP BY day / 30)",
     "error: 'fee' is 0 in one part and 1 in another"},
    {"SELECT max_profit_merge(substr(part, 1, 999 - 900 * (first > 60))) FROM (SELECT "
     "max_profit_part(price, day) AS part, min(day) AS first FROM p GROUP BY day / 30)",
     "error: the part of 99 bytes is damaged"},
    {"SELECT max_profit_trades(price, day), sum(abs(-9223372036854775758 - i)) FROM p",
     "error: integer overflow"},
};

/* The prices have ten places, so sums in this unit are exact. */
#define TALLY_UNIT 10000000000LL

typedef struct {
  int rows, trades;
  long long sum;
  char text[256]; /* the last that is not a trade list */
} Tally;

/* Returns false if there is no memory to read the row. */
static inline bool tally_row(Tally *tally, sqlite3_stmt *query) {
  static const char profit[] = "\"profit\":";
  tally->rows++;
  if (sqlite3_column_type(query, 0) == SQLITE_NULL) {
    (void)snprintf(tally->text, sizeof tally->text, "NULL");
  } else if (sqlite3_column_type(query, 0) != SQLITE_TEXT) {
    tally->sum += llround(sqlite3_column_double(query, 0) * TALLY_UNIT);
  } else {
    const char *text = (const char *)sqlite3_column_text(query, 0);
    if (!text)
      return false;
    if (*text != '[')
      (void)snprintf(tally->text, sizeof tally->text, "%s", text);
    for (; (text = strstr(text, profit)) != NULL; tally->trades++) {
      text += strlen(profit);
      tally->sum += llround(strtod(text, NULL) * TALLY_UNIT);
    }
  }
  return true;
}

static inline void append_sum(Text *text, long long sum) {
  append(text, "%s%lld.%010lld", sum < 0 ? "-" : "", llabs(sum) / TALLY_UNIT,
         llabs(sum) % TALLY_UNIT);
  while (text->text[text->length - 1] == '0')
    text->length--;
  text->length -= text->text[text->length - 1] == '.';
  text->text[text->length] = '\0';
}

/* Like answer_of, but for the first column of all rows: "[2 rows, ][3 trades, ]" and then the sum
 * of the numbers or profits, or else the last text. */
static inline Answer outcome_of(sqlite3_stmt *query) {
  Tally tally = {0, 0, 0, ""};
  int code = sqlite3_step(query);
  while (code == SQLITE_ROW)
    code = tally_row(&tally, query) ? sqlite3_step(query) : SQLITE_NOMEM;
  Text text = {"", 0};
  if (code != SQLITE_DONE) {
    append(&text, "%s", sqlite3_errmsg(sqlite3_db_handle(query)));
  } else {
    if (tally.rows != 1)
      append(&text, "%d rows, ", tally.rows);
    if (tally.trades)
      append(&text, "%d trades, ", tally.trades);
    if (*tally.text)
      append(&text, "%s", tally.text);
    else
      append_sum(&text, tally.sum);
  }
  sqlite3_reset(query);
  Answer answer = {.code = code == SQLITE_DONE ? SQLITE_OK : code};
  (void)snprintf(answer.text, sizeof answer.text, "%.2000s", text.text);
  return answer;
}

/* Fails the running test unless `answer`, from outcome_of, is the one expected. Returns it. */
static inline Answer expect_outcome(const Work *work, Answer answer) {
  static const char error[] = "error: ";
  bool holds = strncmp(work->outcome, error, strlen(error)) == 0
                   ? answer.code != SQLITE_OK && strstr(answer.text, work->outcome + strlen(error))
                   : answer.code == SQLITE_OK && strcmp(answer.text, work->outcome) == 0;
  expect(holds, "%s: expected %s, got %s", work->sql, work->outcome, answer.text);
  return answer;
}

#endif
