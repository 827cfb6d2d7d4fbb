-- The advice on rows that share a time and on a price of 0, and what following it gives.

-- Ticks, which rise from 10 to 12 and again from 11 to 15.
CREATE TABLE ticks(day TEXT, time TEXT, price TEXT);
INSERT INTO ticks VALUES ('2024-03-04', '10:00:00', '10'), ('2024-03-04', '10:00:00', '12'),
  ('2024-03-04', '10:00:01', '11'), ('2024-03-04', '10:00:02', '15');
SELECT max_profit_by(price, day) FROM ticks;
--> error: max_profit_by: day '2024-03-04' has two prices, 10 and 12; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(price, day, 'tiebreak', time) FROM ticks;
--> error: max_profit_by: day '2024-03-04' has two prices, 10 and 12, with one tiebreak; GROUP BY the symbol if there are several; for ticks of one series, pass day || ' ' || time as the day and 'tiebreak', rowid, or -rowid if the newest row comes first
SELECT max_profit_by(price, day || ' ' || time) FROM ticks;
--> error: max_profit_by: day '2024-03-04 10:00:00' has two prices, 10 and 12; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid, or -rowid if the newest row comes first
SELECT max_profit_by(price, day || ' ' || time, 'file_order', rowid) FROM ticks;
--> error: max_profit_by: day '2024-03-04 10:00:00' has two prices, 10 and 12; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid in place of 'file_order', or -rowid if the newest row comes first
SELECT max_profit_by(price, day || ' ' || time, 'tiebreak', rowid) FROM ticks;
--> 6
CREATE TABLE newest_first AS SELECT * FROM ticks ORDER BY rowid DESC;
SELECT max_profit_by(price, day || ' ' || time, 'tiebreak', -rowid) FROM newest_first;
--> 6

-- Times of day and Unix times are times too. Plain numbers are not.
SELECT max_profit_by(price, time) FROM ticks;
--> error: max_profit_by: day '10:00:00' has two prices, 10 and 12; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid, or -rowid if the newest row comes first
SELECT max_profit_by(price, 1709546400 + substr(time, 7)) FROM ticks;
--> error: max_profit_by: day 1709546400 has two prices, 10 and 12; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid, or -rowid if the newest row comes first
SELECT max_profit_by(price, time, 'tiebreak', rowid), max_profit_by(price, 1709546400 + substr(time, 7), 'tiebreak', rowid) FROM ticks;
--> 6|6
SELECT max_profit_by(price, 0 + substr(time, 7)) FROM ticks;
--> error: max_profit_by: day 0 has two prices, 10 and 12; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time

-- Two hubs have equally many rows at each time, and rowid would trade from one to the other.
CREATE TABLE hubs(day TEXT, time TEXT, hub TEXT, price TEXT);
INSERT INTO hubs VALUES ('2024-06-03', '10:00', 'E', '10'), ('2024-06-03', '10:00', 'W', '50'),
  ('2024-06-03', '11:00', 'E', '11'), ('2024-06-03', '11:00', 'W', '52');
SELECT max_profit_by(price, day || ' ' || time) FROM hubs;
--> error: max_profit_by: day '2024-06-03 10:00:00' has two prices, 10 and 50; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(price, day, 'tiebreak', time) FROM hubs;
--> error: max_profit_by: day '2024-06-03' has two prices, 10 and 50, with one tiebreak; GROUP BY the symbol if there are several, or pass as 'tiebreak' a column that tells them apart
SELECT max_profit_by(price, day || ' ' || time), max_profit_by(price, day, 'tiebreak', time) FROM hubs GROUP BY hub;
--> 1|1
--> 2|2
-- So they do where both have the same price for a while.
INSERT INTO hubs VALUES ('2024-06-03', '08:00', 'E', '9'), ('2024-06-03', '08:00', 'W', '9'),
  ('2024-06-03', '09:00', 'E', '8'), ('2024-06-03', '09:00', 'W', '8');
SELECT max_profit_by(price, day || ' ' || time) FROM hubs;
--> error: max_profit_by: day '2024-06-03 10:00:00' has two prices, 10 and 50; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time

-- A suspended stock: 20 to 25 is a return of a quarter. The zero is text, which nullif(price, 0) would miss.
CREATE TABLE stock(day, price TEXT, ask TEXT);
INSERT INTO stock VALUES (1, '20', '20'), (2, '0.0', '0,00'), (3, '25', '25,0');
SELECT max_profit_by(price, day, 'measure', 'return') FROM stock;
--> error: max_profit_by: price '0.0' on day 2 is not above 0, so it has no return; find such rows with WHERE max_profit_price(price) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(price) <> 0 THEN price END
SELECT day FROM stock WHERE max_profit_price(price) <= 0;
--> 2
SELECT round(max_profit_by(CASE WHEN max_profit_price(price) <> 0 THEN price END, day, 'measure', 'return'), 9) FROM stock;
--> 0.25
SELECT max_profit_by(25, day, 'ask', ask, 'measure', 'return', 'decimal', ',') FROM stock;
--> error: max_profit_by: ask '0,00' on day 2 is not above 0, so it has no return; find such rows with WHERE max_profit_price(ask, ',') <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(ask, ',') <> 0 THEN ask END
SELECT day FROM stock WHERE max_profit_price(ask, ',') <= 0;
--> 2
SELECT round(max_profit_by(25, day, 'ask', CASE WHEN max_profit_price(ask, ',') <> 0 THEN ask END, 'measure', 'return', 'decimal', ','), 9) FROM stock;
--> 0.25
