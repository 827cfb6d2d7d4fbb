-- The recipes in sql/, against answers worked out by hand.

CREATE TABLE raw(symbol, day, price);
INSERT INTO raw VALUES
  ('A', 'Jan 3 2021', '$1,000'), ('A', 'Dec 30 2020', '$800'), ('A', 'Dec 31 2020', '$1,000.00'),
  ('A', 'Jan 1 2021', 'N/A'), ('A', 'Jan 2 2021', '$500'), ('A', 'Jan 2 2021', '500'), ('', '', NULL),
  ('B', '2021-01-01', '10'), ('B', '2021-01-02', '4'), ('B', '2021-01-03', '4.5'), ('B', '2021-01-04', '2');
.read sql/clean.sql
SELECT day, price FROM prices INDEXED BY prices_by_day WHERE symbol = 'A' ORDER BY day;
--> 2020-12-30|800
--> 2020-12-31|1000.0
--> 2021-01-02|500
--> 2021-01-03|1000

.read sql/trades_view.sql
SELECT * FROM trades;
--> A|long|2020-12-30|800|2020-12-31|1000|200
--> A|long|2021-01-02|500|2021-01-03|1000|500
--> B|long|2021-01-02|4|2021-01-03|4.5|0.5

-- Before commission, A's two long trades make 700, and a short at most 500. B's two shorts make 8.5,
-- and one makes 8. C's dip of 1e-8 is less than the commission on leaving and coming back.
INSERT INTO prices VALUES ('C', '2021-01-01', 0.00001), ('C', '2021-01-02', 0.00002),
  ('C', '2021-01-03', 0.00001999), ('C', '2021-01-04', 0.00004);
.read sql/position_labels.sql
SELECT symbol, group_concat(position) FROM (SELECT * FROM labels ORDER BY symbol, day) GROUP BY symbol;
--> A|long,flat,long,flat
--> B|short,flat,short,flat
--> C|long,long,long,flat
SELECT * FROM labels WHERE symbol = 'B' AND day = '2021-01-03';
--> B|2021-01-03|4.5|short
SELECT group_concat(name) FROM pragma_table_info('labels');
--> symbol,day,price,position
DELETE FROM prices WHERE symbol = 'C';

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
--> error: max_profit_by: price 0 on day '2020-12-31' is not above 0, so it has no return; leave the row out, or use 'measure', 'money'

-- The table of docs/importing.md. Each night has the prices 1 to 4 in time order, so a battery of
-- 1 MW buys at 1 and 2, and sells at 3 and 4.
CREATE TABLE night(date, hour, serial, price);
INSERT INTO night VALUES ('2023-11-05', 1, '45235.0417', 1), ('2023-11-05', 2, '45235.0833', 2),
  ('2023-11-05', 2, '45235.0833', 3), ('2023-11-05', 3, '45235.125', 4);
SELECT max_profit_by(price, date || ' ' || hour || ':00', 'file_order', rowid, 'capacity', 2, 'power', 1) FROM night;
--> 4.0
SELECT max_profit_by(price, datetime(round((serial - 25569) * 1440) * 60, 'unixepoch'), 'file_order', rowid,
                     'capacity', 2, 'power', 1) FROM night;
--> 4.0
