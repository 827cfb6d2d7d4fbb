-- The changelog's upgrade steps for SQL, in its order. Each case shows the break, follows the step,
-- and gets an answer worked out by hand. Steps that edit a script or a schema are in tests/catalogue.sh,
-- tests/clean.sh and tests/release.sql.

CREATE TABLE t(day, price);

-- Times with and without offsets. In UTC the prices are 4 15 10 12, and from Berlin 4 10 15 12.
INSERT INTO t VALUES ('2025-07-01T08:00Z', 4), ('2025-07-01 12:00', 10), ('2025-07-01T11:00Z', 15),
  ('2025-07-01T14:00Z', 12);
SELECT max_profit_by(price, day) FROM t;
--> error: max_profit_by: day '2025-07-01T08:00Z' has an offset or is a Unix time, but day '2025-07-01 12:00' is a local time; pass its clock as 'zone', such as 'zone', 'Europe/Berlin' or 'zone', 'UTC'
SELECT max_profit_by(price, day, 'zone', 'UTC'), max_profit_by(price, day, 'zone', 'Europe/Berlin') FROM t;
--> 13|11

-- A part of instants, and one of local times.
SELECT max_profit_merge(part) FROM (SELECT max_profit_part(price, day) AS part FROM t GROUP BY rowid);
--> error: max_profit_merge: one part has instants and another has local times, near day '2025-07-01 12:00:00'; make every part with the same 'zone', and cut none down to bare dates
SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, day, 'zone', 'Europe/Berlin') AS part FROM t GROUP BY rowid);
--> 11

-- An hour that no zone repeated.
DELETE FROM t;
INSERT INTO t VALUES ('2024-10-13 01:00', 1), ('2024-10-13 02:00', 2), ('2024-10-13 02:00', 9), ('2024-10-13 03:00', 4);
SELECT max_profit_by(price, day, 'file_order', rowid) FROM t;
--> error: max_profit_by: day '2024-10-13 02:00:00' has two prices, 2 and 9; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid in place of 'file_order', or -rowid if the newest row comes first
DELETE FROM t WHERE price = 9;
SELECT max_profit_by(price, day, 'file_order', rowid) FROM t;
--> 3

-- With a tiebreak such an hour goes in time order, 1 2 3 5 6 7. As two passes it gave 8.
DELETE FROM t;
INSERT INTO t VALUES ('2024-06-12 01:30', 1), ('2024-06-12 02:00', 2), ('2024-06-12 02:30', 5),
  ('2024-06-12 02:00', 3), ('2024-06-12 02:30', 6), ('2024-06-12 03:00', 7);
SELECT max_profit_by(price, day, 'tiebreak', rowid) FROM t;
--> 6

-- A small step back in Berlin's repeated hour: a late row in UTC, and a second pass in Berlin.
DELETE FROM t;
INSERT INTO t VALUES ('2021-10-31 01:55', 1), ('2021-10-31 02:10', 2), ('2021-10-31 02:20', 5),
  ('2021-10-31 02:15', 3), ('2021-10-31 02:30', 6), ('2021-10-31 03:05', 7);
SELECT max_profit_by(price, day, 'file_order', rowid) FROM t;
--> error: max_profit_by: the file steps back to '2021-10-31 02:15:00', in an hour that some zones repeat, but too little to show that its clocks did; pass 'zone', such as 'zone', 'Europe/Berlin' or 'zone', 'UTC'
SELECT max_profit_by(price, day, 'file_order', rowid, 'zone', 'UTC'),
       max_profit_by(price, day, 'file_order', rowid, 'zone', 'Europe/Berlin') FROM t;
--> 6|8
-- One time there with two prices: 1 2 5 3 6 7 again.
UPDATE t SET day = '2021-10-31 02:20' WHERE price = 3;
SELECT max_profit_by(price, day, 'file_order', rowid) FROM t;
--> error: max_profit_by: day '2021-10-31 02:20:00' has two prices, 5 and 3; pass 'zone' if the clocks went back then, or GROUP BY the symbol if there are several
SELECT max_profit_by(price, day, 'file_order', rowid, 'zone', 'Europe/Berlin') FROM t;
--> 8

-- A row with no price counts as time. At a power of 1 the battery moves 1 in an hour, and 2 in two.
DELETE FROM t;
INSERT INTO t VALUES ('2024-06-12 00:00', 10), ('2024-06-12 01:00', ''), ('2024-06-12 02:00', 50);
SELECT max_profit_by(price, day, 'capacity', 9, 'power', 1),
       max_profit_by(price, day, 'capacity', 9, 'power', 1, 'minutes', 120) FROM t;
--> 40.0|80.0

-- Hourly prices on half-hourly rows. It buys 1 at 10 and 1 at 20, and sells them at 50 and 40.
DELETE FROM t;
INSERT INTO t SELECT datetime('2024-06-12', (30 * key) || ' minutes'), value
FROM json_each('[10, null, 20, null, 30, null, 40, null, 50, null]');
SELECT max_profit_by(price, day, 'capacity', 9, 'power', 1) FROM t;
--> error: max_profit_by: the prices from day '2024-06-12 00:00:00' on are evenly spaced, with blank rows between them, so each may be meant for the longer time; fill the prices down, or pass 'minutes', which is how long each row lasts
SELECT max_profit_by(price, day, 'capacity', 9, 'power', 1, 'minutes', 60) FROM t;
--> 60.0
UPDATE t SET price = (SELECT price FROM t AS above WHERE above.rowid = t.rowid - 1) WHERE price IS NULL;
SELECT max_profit_by(price, day, 'capacity', 9, 'power', 1) FROM t;
--> 60.0

-- A house with rows of two hours. It buys 2 at 10 for a load that would cost 30.
DELETE FROM t;
INSERT INTO t VALUES ('2024-06-12 00:00', 10), ('2024-06-12 02:00', 30);
SELECT max_profit_by(0, day, 'ask', price, 'load', 2, 'capacity', 9, 'power', 1) FROM t;
--> error: max_profit_by: the rows from day '2024-06-12 00:00:00' on last 120 minutes, and load and solar cancel within a row; use readings of an hour or less, or pass 'minutes' if both are steady for that long
SELECT max_profit_by(0, day, 'ask', price, 'load', 2, 'capacity', 9, 'power', 1, 'minutes', 120) FROM t;
--> 40.0
INSERT INTO t VALUES ('2024-06-12 01:00', 10), ('2024-06-12 03:00', 30);
SELECT max_profit_by(0, day, 'ask', price, 'load', 1, 'capacity', 9, 'power', 1) FROM t;
--> 40.0

-- The part that 0.3.0 made of the prices 10 and 12 on days 1 and 2. With a new one it gives version 2.
SELECT max_profit_total(max_profit_merge(part)), hex(substr(max_profit_merge(part), 5, 1))
FROM (SELECT x'4D50707401000100000000000000FF0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000C000000000000000000000000000000000000000000000000000000000000008C0000000000000000000000000000000000000C84E676DC11B000000000000000000001876FBDC3875FFFFFFFFFFFFFFFF0000B0D86B9088A6000000000000000000000000000000000000000000000000205B97EC67948B93' AS part
      UNION ALL SELECT max_profit_part(15, 3));
--> 5|02

-- Dates as one number. The prices are 10 11 15 as dates, and 15 10 11 as numbers.
DELETE FROM t;
INSERT INTO t VALUES (30012024, 10), (31012024, 11), (1022024, 15);
SELECT max_profit_by(price, day) FROM t;
--> error: max_profit_by: day 30012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy'; if they are only numbers, pass day + 0.5
SELECT max_profit_by(price, day, 'dates', 'dmy'), max_profit_by(price, day + 0.5) FROM t;
--> 5|1
SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, day, 'dates', 'dmy') AS part FROM t GROUP BY day % 1000000);
--> 5
SELECT max_profit_day(1312024, 'dmy');
--> error: max_profit_day: day 1312024 is not a date in the order 'dmy'; correct it or the order, or leave that out to keep the days as numbers
SELECT max_profit_day(31012024, 'dmy');
--> 2024-01-31

-- The same with six digits.
UPDATE t SET day = day / 10000 * 100 + 24;
SELECT max_profit_by(price, day, 'dates', 'dmy') FROM t;
--> error: max_profit_by: day 300124 is a number, which 'dates' does not read; pass printf('%d/%d/%02d', day / 10000, day / 100 % 100, day % 100), or leave 'dates' out to sort the numbers
SELECT max_profit_by(price, printf('%d/%d/%02d', day / 10000, day / 100 % 100, day % 100), 'dates', 'dmy') FROM t;
--> 5

-- Months after a point. As numbers the prices were 3 4 1 2, which gave 2.
DELETE FROM t;
INSERT INTO t VALUES ('2023.8', 1), ('2023.9', 2), ('2023.10', 3), ('2023.11', 4);
SELECT max_profit_by(price, replace(day, '.', '-')) FROM t;
--> 3

-- A point that may mark thousands: 1020 - 970, or 985 - 1.02.
DELETE FROM t;
INSERT INTO t VALUES (1, '970'), (2, '1.020'), (3, '985');
SELECT max_profit_by(price, day) FROM t;
--> error: max_profit_by: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_by(price, day, 'decimal', ','), max_profit_by(price, day, 'decimal', '.') FROM t;
--> 50|983.98

-- A bond's 32nds: from 110 and 16.5 / 32 to 111 and 0.5 / 32, or 111005 - 110165.
DELETE FROM t;
INSERT INTO t VALUES (1, '110''165'), (2, '111''005');
SELECT max_profit_by(price, day) FROM t;
--> error: max_profit_by: price '110'165' could be in thousands, or in a bond's 32nds; for thousands pass 'decimal', '.', and for 32nds pass max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128
SELECT max_profit_by(max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128, day),
       max_profit_by(price, day, 'decimal', '.') FROM t;
--> 0.5|840

-- The trigger of 0.3.0's manual misses the price 5. Made again, on a rebuilt table, it gives 2 + 15.
DELETE FROM t;
CREATE TABLE running(symbol PRIMARY KEY, part);
CREATE TRIGGER keep_running AFTER INSERT ON t BEGIN
  REPLACE INTO running SELECT 'A', max_profit_merge(part)
  FROM (SELECT part FROM running
        UNION ALL SELECT max_profit_part(price, day) FROM (SELECT new.price AS price, new.day AS day));
END;
INSERT INTO t VALUES (1, 10), (2, 12);
INSERT OR IGNORE INTO t VALUES (3, 5);
SELECT max_profit_total(part) FROM running;
--> 2
DROP TRIGGER keep_running;
CREATE TRIGGER keep_running AFTER INSERT ON t BEGIN
  INSERT INTO running SELECT 'A', max_profit_merge(part)
  FROM (SELECT part FROM running
        UNION ALL SELECT max_profit_part(price, day) FROM (SELECT new.price AS price, new.day AS day))
  WHERE true ON CONFLICT (symbol) DO UPDATE SET part = excluded.part;
END;
REPLACE INTO running SELECT 'A', max_profit_part(price, day) FROM t;
INSERT OR IGNORE INTO t VALUES (4, 20);
SELECT max_profit_total(part) FROM running;
--> 17

-- The efficiency recipe, with dates for day counters and without a stray symbol. The strategy earns 3 of 4.
CREATE TABLE prices(symbol, day, price);
INSERT INTO prices VALUES ('A', 1, 10), ('A', 2, 14);
CREATE TABLE results(symbol, day, profit);
INSERT INTO results VALUES ('A', 2, 3), ('B', 2, 1);
UPDATE prices SET day = date('2024-03-01', day || ' days');
UPDATE results SET day = date('2024-03-01', day || ' days');
DELETE FROM results WHERE symbol NOT IN (SELECT symbol FROM prices);
.read sql/efficiency.sql
--> A|2024|0.75

-- The home recipe on 0.3.0's tables: two days of Tokyo at 1 kW, stamped in UTC. A day costs
-- 6 * .1 + 18 * .3, and the battery moves 1 kWh from .1 to .3.
CREATE TABLE meter(time TEXT, used TEXT, made TEXT);
CREATE TABLE hours AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 48) SELECT i FROM n;
INSERT INTO meter SELECT datetime('2025-01-02 15:00', i || ' hours') || 'Z', 1, 0 FROM hours;
CREATE TABLE spot(time TEXT, price TEXT);
CREATE TABLE formats(source, unit, decimal, dates, to_local);
INSERT INTO formats VALUES ('meter', 'kWh', NULL, NULL, 'Asia/Tokyo');
CREATE TABLE tariffs(name, starts, import, export, import_spot, export_spot);
INSERT INTO tariffs VALUES ('night', '00:00', 0.1, 0.05, 0, 0), ('night', '06:00', 0.3, 0.05, 0, 0);
CREATE TABLE sizes(kwh, kw, efficiency, cost);
INSERT INTO sizes VALUES (1, 4, 1, 700);
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|1.0|needs a year|needs a year|
SELECT tariff, kwh, kw, days, bill, saving, years FROM home_savings;
--> night|1|4|2.0|12.0|0.4|needs a year

-- Local times over the night when Berlin's clocks went back: 49 hours, of which 13 are cheap.
DELETE FROM meter;
INSERT INTO hours VALUES (48);
INSERT INTO meter SELECT max_profit_local(1761343200 + 3600 * i, 'Europe/Berlin'), 1, 0 FROM hours;
ALTER TABLE formats ADD COLUMN zone;
UPDATE formats SET zone = 'Europe/Berlin', to_local = NULL;
.read sql/home_battery.sql
--> night|1|4|2.0|12.1|0.0|0.4|0.0|0.98|needs a year|needs a year|

-- Each noon also exports 1 kWh. It earns .05, and is not netted against that hour's import at .3.
-- The battery sees no load in that hour, and nothing spare.
UPDATE meter SET made = 1 WHERE time LIKE '% 12:00:00';
ALTER TABLE formats ADD COLUMN columns;
UPDATE formats SET columns = 'import and export';
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|0.98|needs a year|needs a year|

-- The page's old battery, which solved each date alone. With one cycle a date it earns 80 and 5.
-- On average it may spend both on the first date: 40 and 70.
DROP TRIGGER keep_running;
DELETE FROM t;
INSERT INTO t SELECT datetime('2024-06-12 20:00', key || ' hours'), value FROM json_each('[10, 50, 20, 90, 30, 35]');
SELECT max_profit_by(price, day, 'capacity', 1, 'power', 1, 'max_cycles', 2) FROM t;
--> 110.0
SELECT sum(best) FROM (SELECT max_profit_by(price, day, 'capacity', 1, 'power', 1, 'max_cycles', 1) AS best
                       FROM t GROUP BY date(day));
--> 85.0
