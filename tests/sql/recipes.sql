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

-- A: two long trades make 698, more than any short one. B: one short makes 7, and two only 6.5.
.read sql/position_labels.sql
SELECT symbol, group_concat(position) FROM (SELECT * FROM labels ORDER BY symbol, day) GROUP BY symbol;
--> A|long,flat,long,flat
--> B|short,short,short,flat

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

-- One hour: -20 to 85, and 40 to 170. In turns: -20 to 34, and 100 to 170.
CREATE TABLE power(hour, price);
INSERT INTO power VALUES (1, -20), (2, 100), (3, 40), (4, 200);
.read sql/battery.sql
--> 235.0
--> 124.0

-- A grows 1.25 and 2 times, and B 1.125 times, with 0.999 / 1.001 left after each trade.
-- the rest needs 3.37
.read sql/compounded_return.sql
SELECT symbol, abs(growth - CASE symbol WHEN 'A' THEN 2.5 * 0.999 / 1.001 ELSE 1.125 END
  * 0.999 / 1.001) < 1e-12 FROM compounded;
--> A|1
--> B|1
UPDATE prices SET price = 0 WHERE day = '2020-12-31';
SELECT * FROM compounded;
--> error: max_profit_by: price '0 (not positive)' on day '2020-12-31' is not a number
