-- The recipes in sql/, against answers worked out by hand.

CREATE TABLE raw(symbol, day, price);
INSERT INTO raw VALUES
  ('A', 'Jan 3 2021', '$1000'), ('A', 'Dec 30 2020', '$800'), ('A', 'Dec 31 2020', '$1,000.00'),
  ('A', 'Jan 1 2021', 'N/A'), ('A', 'Jan 2 2021', '$500'), ('A', 'Jan 2 2021', '500'), ('', '', NULL),
  ('B', '2021-01-01', '10'), ('B', '2021-01-02', '4'), ('B', '2021-01-03', '4.5'), ('B', '2021-01-04', '2');
.read sql/clean.sql
SELECT day, price FROM prices INDEXED BY prices_by_day WHERE symbol = 'A' ORDER BY day;
--> 2020-12-30|800.0
--> 2020-12-31|1000.0
--> 2021-01-02|500.0
--> 2021-01-03|1000.0

.read sql/trades_view.sql
SELECT * FROM trades;
--> A|long|2020-12-30|800|2020-12-31|1000|200
--> A|long|2021-01-02|500|2021-01-03|1000|500
--> B|long|2021-01-02|4|2021-01-03|4.5|0.5

-- Each label is the direction of the next move, wherever that move pays its commission. C's dip of
-- 1e-8 is less than the commission on leaving and coming back.
INSERT INTO prices VALUES ('C', '2021-01-01', 0.00001), ('C', '2021-01-02', 0.00002),
  ('C', '2021-01-03', 0.00001999), ('C', '2021-01-04', 0.00004),
  ('Z', 1, 100), ('Z', 2, 110), ('Z', 3, 100), ('Z', 4, 110), ('Z', 5, 100);
.read sql/position_labels.sql
SELECT symbol, group_concat(position) FROM (SELECT * FROM labels ORDER BY symbol, day) GROUP BY symbol;
--> A|long,short,long,flat
--> B|short,long,short,flat
--> C|long,long,long,flat
--> Z|long,short,long,short,flat
SELECT * FROM labels WHERE symbol = 'B' AND day = '2021-01-03';
--> B|2021-01-03|4.5|short
SELECT group_concat(name) FROM pragma_table_info('labels');
--> symbol,day,price,position
DELETE FROM prices WHERE symbol IN ('C', 'Z');

-- The ceilings are 200, 500 and 0.5.
CREATE TABLE results(symbol, day, profit);
INSERT INTO results VALUES ('A', '2020-12-31', 50), ('A', '2021-01-02', -100), ('A', '2021-01-03', 350);
.read sql/efficiency.sql
--> A|2020|0.25
--> A|2021|0.5
--> B|2021|0.0

.read sql/max_drawdown.sql
--> A|500.0
--> B|8.0

-- N buys 10 MWh twice, which stores 17.6. It keeps 10 for the price of 200, and sells the other 7.6 at
-- 100. S rises by less than the losses.
CREATE TABLE power(zone, time, price);
INSERT INTO power VALUES ('N', '31.01.2025 22:00', '-20,00'), ('N', '31.01.2025 23:00', '100,00'),
  ('N', '01.02.2025 00:00', '40,00'), ('N', '01.02.2025 01:00', '200,00'),
  ('S', '2025-01-31 22:00', 100), ('S', '2025-01-31 23:00', 113);
.read sql/battery.sql
--> N|2025-01|960.0
--> N|2025-02|1600.0
--> S|2025-01|0.0
SELECT time, price, bought, sold, level, cash FROM dispatch WHERE zone = 'N' ORDER BY rowid;
--> 31.01.2025 22:00|-20.0|10.0|0.0|8.8|200.0
--> 31.01.2025 23:00|100.0|0.0|7.6|1.2|760.0
--> 01.02.2025 00:00|40.0|10.0|0.0|10.0|-400.0
--> 01.02.2025 01:00|200.0|0.0|10.0|0.0|2000.0

-- The months are those of the file's own clock. In UTC both rows are in January.
DROP TABLE dispatch;
DELETE FROM power;
INSERT INTO power VALUES ('E', '2025-01-31T23:00+01:00', 10), ('E', '2025-02-01T00:00+01:00', 100);
.read sql/battery.sql
--> E|2025-01|-100.0
--> E|2025-02|880.0

-- A grows 1.25 and 2 times, and B 1.125 times, with 0.999 / 1.001 left after each trade.
.read sql/compounded_return.sql
SELECT symbol, abs(growth - CASE symbol WHEN 'A' THEN 2.5 * 0.999 / 1.001 ELSE 1.125 END
  * 0.999 / 1.001) < 1e-12 FROM compounded;
--> A|1
--> B|1

-- An open trade has paid only its buy's commission, which leaves 1 / 1.001 of the stake.
.read sql/equity_curve.sql
SELECT symbol, day, position, round(growth, 6) FROM equity_curve ORDER BY symbol, day;
--> A|2020-12-30|1|0.999001
--> A|2020-12-31|0|1.247502
--> A|2021-01-02|1|1.246256
--> A|2021-01-03|0|2.49002
--> B|2021-01-01|0|1.0
--> B|2021-01-02|1|0.999001
--> B|2021-01-03|0|1.122752
--> B|2021-01-04|0|1.122752

-- A's ceilings are ln(1.25 * 0.999 / 1.001) and ln(2 * 0.999 / 1.001), here to 15 digits. It earns
-- a quarter of the first and half of the second. D only falls, so its ceiling is 0.
CREATE TABLE log_results(symbol, day, log_return);
INSERT INTO log_results VALUES ('A', '2020-12-31', 0.221143550647543 / 4),
  ('A', '2021-01-02', -0.691147179893278 / 2), ('A', '2021-01-03', 0.691147179893278);
INSERT INTO prices VALUES ('D', '2021-01-01', 2), ('D', '2021-01-02', 1);
.read sql/log_efficiency.sql
--> A|2020|0.25
--> A|2021|0.5
--> B|2021|0.0
--> D|2021|

UPDATE prices SET price = 0 WHERE day = '2020-12-31';
SELECT * FROM compounded;
--> error: max_profit_by: price 0 on day '2020-12-31' is not above 0, so it has no return; find such rows with WHERE max_profit_price(price) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(price) <> 0 THEN price END

-- A perfect strategy earns each rise on the day that it ends. P rises over the first New Year, falls
-- over the second, and has no rise in 2023. Q rises over a year with no rows, and its 2021 has one row.
DELETE FROM prices;
INSERT INTO prices VALUES ('P', '2020-12-30', 0.1), ('P', '2020-12-31', 0.3), ('P', '2021-01-04', 0.7),
  ('P', '2021-12-31', 1.1), ('P', '2022-01-03', 0.4), ('P', '2022-06-01', 0.6), ('P', '2023-01-02', 0.5),
  ('Q', '2019-06-01', 5), ('Q', '2019-12-31', 6), ('Q', '2021-01-04', 9);
DELETE FROM results;
INSERT INTO results
SELECT symbol, day, max(0, price - lag(price) OVER (PARTITION BY symbol ORDER BY day)) FROM prices;
.read sql/efficiency.sql
--> P|2020|1.0
--> P|2021|1.0
--> P|2022|1.0
--> P|2023|
--> Q|2019|1.0
--> Q|2021|1.0

-- A symbol may be text in one table and a number in the other. A year with no prices has no row.
DELETE FROM prices;
DELETE FROM results;
INSERT INTO prices VALUES ('7203', '2021-01-04', 10), ('7203', '2021-01-05', 14);
INSERT INTO results VALUES (7203, '2021-01-05', 3), (7203, '2022-01-05', 1);
.read sql/efficiency.sql
--> 7203|2021|0.75

-- Days may be Unix times, or dates as one number. 1609459200 is the start of 2021. tests/clean.sh has the errors.
DELETE FROM prices;
DELETE FROM results;
INSERT INTO prices VALUES ('U', 1609459100, 10), ('U', 1609459199, 14), ('U', 1609459200, 16),
  ('Y', 20201230, 10), ('Y', 20201231, 14), ('Y', 20210104, 16);
INSERT INTO results VALUES ('U', '1609459199000', 1), ('U', 'Jan 1 2021', '$1'), ('Y', '20201231', 3), ('Y', 20210104, '0,5');
.read sql/efficiency.sql
--> U|2020|0.25
--> U|2021|0.5
--> Y|2020|0.75
--> Y|2021|0.25

-- Both perfect strategies hold from 100 to 400, and are valued as if sold. With ln 2 = 0.693147180559945
-- and a round trip of ln(1.001 / 0.999) = 0.002000000666667, the ceilings are 0.691147179893278 and ln 2.
-- P ends the year on its peak. Q holds through a dip of ln(200 / 199.8) = 0.001000500333584, which is
-- less than a round trip. So it scores 1 - dip / 0.691147179893278, and then 1 + dip / ln 2.
DELETE FROM prices;
INSERT INTO prices VALUES ('P', '2020-12-29', 100), ('P', '2020-12-30', 200), ('P', '2021-01-04', 400),
  ('Q', '2020-12-29', 100), ('Q', '2020-12-30', 200), ('Q', '2020-12-31', 199.8), ('Q', '2021-01-04', 400);
DELETE FROM log_results;
INSERT INTO log_results VALUES ('P', '2020-12-30', 0.691147179893278), ('P', '2021-01-04', 0.693147180559945),
  ('Q', '2020-12-30', 0.691147179893278), ('Q', '2020-12-31', -0.001000500333584),
  ('Q', '2021-01-04', 0.693147180559945 + 0.001000500333584);
.read sql/log_efficiency.sql
--> P|2020|1.0
--> P|2021|1.0
--> Q|2020|0.998552406
--> Q|2021|1.001443417

-- The table of docs/time.md. Each night has the prices 1 to 4 in time order, so a battery of
-- 1 MW buys at 1 and 2, and sells at 3 and 4.
CREATE TABLE night(date, hour, serial, price);
INSERT INTO night VALUES ('2023-11-05', 1, '45235.0417', 1), ('2023-11-05', 2, '45235.0833', 2),
  ('2023-11-05', 2, '45235.0833', 3), ('2023-11-05', 3, '45235.125', 4);
SELECT max_profit_by(price, date || ' ' || hour || ':00', 'file_order', rowid, 'capacity', 2, 'power', 1) FROM night;
--> 4.0
SELECT max_profit_by(price, datetime(round((serial - 25569) * 1440) * 60, 'unixepoch'), 'file_order', rowid,
                     'capacity', 2, 'power', 1) FROM night;
--> 4.0
