-- The days of a series together. json_each of an object gives each day as `key`.

SELECT max_profit_by(value, key) FROM json_each('{"10":5,"2":1,"-3":4}');
--> 4
SELECT max_profit_by(value, key) FROM json_each('{"Feb 1 2020":3,"2020-01-14":1,"3/13/2020":7}');
--> 6
SELECT max_profit_by(value, key) FROM json_each('{"1:00 PM":4,"9:30":1,"12:15 AM":2}');
--> 3

-- Days that a REAL cannot tell apart.
SELECT max_profit_by(column2, column1)
FROM (VALUES (9007199254740993, 5), (9007199254740992.0, 1), ('9007199254740993.5', 7));
--> 6
SELECT max_profit_by(column2, column1)
FROM (VALUES (9223372036854775808.0, 9), (9223372036854775807, 5), (-1e300, 1), (1e-300, 2));
--> 8
SELECT max_profit_by(value, key)
FROM json_each('{"1700000000.123456789":5,"1700000000.123456788":1}');
--> 4
SELECT max_profit_by(value, key)
FROM json_each('{"9999-12-31 23:59:59.999999999":5,"9999-12-31 23:59:59.999999998":1}');
--> 4

-- Offsets across a clock change: as text, these three sort 3, 2, 1.
SELECT max_profit_by(value, key) FROM json_each(
  '{"2023-10-29T02:00+01:00":3,"2023-10-29T02:45+02:00":1,"2023-10-29T02:50+02:00":2}');
--> 2

-- One value settles the order for all.
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2020":1,"02/01/2020":5,"02/13/2020":6}');
--> 5
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2020":1,"02/01/2020":5,"13/02/2020":6}');
--> 5
SELECT max_profit_by(value, key), max_profit_by(value, key, 'dates', 'mdy')
FROM json_each('{"01.02.2020":1,"02.01.2020":5}');
--> 0|4
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2020":1,"02/01/2020":5}');
--> error: max_profit_by: cannot tell day from month in '01/02/2020'; pass 'dates', 'dmy' or 'dates', 'mdy'
SELECT max_profit_by(value, key) FROM json_each('{"01.02.2020":1,"02/01/2020":5}');
--> error: max_profit_by: cannot tell day from month in '01.02.2020'; pass 'dates', 'dmy' or 'dates', 'mdy'
SELECT max_profit_trades(1, '01/02/03');
--> error: max_profit_trades: cannot tell day from month in '01/02/03'; pass 'dates', 'dmy' or 'dates', 'mdy' or 'dates', 'ymd'
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2020":1,"13/01/2020":5,"01/14/2020":2}');
--> error: max_profit_by: no one order of day and month reads both '13/01/2020' and '01/14/2020'; correct one, and pass 'dates' to find any others
SELECT max_profit_by(1, '01/14/2020', 'dates', 'dmy');
--> error: max_profit_by: day '01/14/2020' is not a date in the order 'dmy'; pass 'dates', 'mdy'

-- Two-digit years.
SELECT max_profit_by(value, key) FROM json_each('{"1-Jan-59":5,"1-Jan-69":1}');
--> 4
SELECT max_profit_by(value, key) FROM json_each('{"31-Dec-68":1,"2-Jan-69":5}');
--> error: max_profit_by: two-digit years make the series span over 90 years, from '1969-01-02' to '2068-12-31'; write the years with four digits
SELECT max_profit_by(value, key) FROM json_each('{"31-Dec-1868":1,"2-Jan-1969":5}');
--> 4

-- Kinds do not mix.
SELECT max_profit_by(column2, column1) FROM (VALUES ('2020-01-14', 1), (20200115, 2));
--> error: max_profit_by: day 20200115 is a number but day '2020-01-14' is a date; use one kind in a series
SELECT max_profit_by(value, key) FROM json_each('{"09:30":1,"2020-01-14":2}');
--> error: max_profit_by: day '2020-01-14' is a date but day '09:30' is a time of day; use one kind in a series

-- A skipped row's day is not read; a priced row needs one.
SELECT max_profit_by(column2, column1)
FROM (VALUES (1, 1), ('Total', ''), (NULL, NULL), (x'00', 'NA'), (1, NULL), (2, 3));
--> 2
SELECT max_profit_by(5.5, NULL);
--> error: max_profit_by: price 5.5 has a missing day; fill it in, or leave the row out with WHERE
SELECT max_profit_by(NULL, ' ', 'ask', 6);
--> error: max_profit_by: ask 6 has a missing day; fill it in, or leave the row out with WHERE
SELECT max_profit_by(value, key) FROM json_each('{"2020-01-14":1,"Total":1}');
--> error: max_profit_by: day 'Total' is not a number, a date or a time; leave out any header row or total, and check for a misspelt "column name"
SELECT max_profit_by(value, key) FROM json_each('{"2021-02-28":1,"2021-02-29":1}');
--> error: max_profit_by: day '2021-02-29' is not on the calendar of the years 1 to 9999; correct its date or weekday

-- Duplicates are one row, however they are spelt, so they do not count toward a cooldown.
SELECT max_profit_by(column2, column1, 'cooldown', 1)
FROM (VALUES (1, 1), (2, 5), ('2', '5'), (2.0, '$5'), (3, 1), (4, 4));
--> 4
SELECT max_profit_by(column2, column1) FROM (VALUES ('2020-01-14', 1), ('Jan 14 2020', 2.5));
--> error: max_profit_by: day '2020-01-14' has two prices, 1 and 2.5; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(1, 7, 'ask', value) FROM json_each('[2,null]');
--> error: max_profit_by: day 7 has two asks, 2 and NULL; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(value, 0.5, 'tiebreak', 1) FROM json_each('[1,2]');
--> error: max_profit_by: day 0.5 has two prices, 1 and 2, with one tiebreak; GROUP BY the symbol if there are several, or pass as 'tiebreak' a column that tells them apart

-- A tiebreak is a number or a time of day.
SELECT max_profit_by(value, 1, 'tiebreak', key), max_profit_by(value, 1, 'tiebreak', -key)
FROM json_each('{"10":5,"9":1,"9.5":2}');
--> 4|0
SELECT max_profit_by(1, 1, 'tiebreak', 'first');
--> error: max_profit_by: tiebreak 'first' on day 1 is not a number or a time of day; pass the column that holds the time or the period
SELECT max_profit_by(1, 1, 'tiebreak', '1e999');
--> error: max_profit_by: tiebreak '1e999' on day 1 is not a number or a time of day; pass the column that holds the time or the period
SELECT max_profit_by(1, 1, 'tiebreak', replace(printf('%257s', '5'), ' ', '0'));
--> error: max_profit_by: tiebreak '0000000000000000000000000000000000000000...' on day 1 passes the limit of 256 bytes; check the file's separator and quotes
SELECT max_profit_by(1, 1, 'file_order', replace(printf('%257s', '5'), ' ', '0'));
--> error: max_profit_by: file_order '0000000000000000000000000000000000000000...' on day 1 passes the limit of 256 bytes; check the file's separator and quotes
SELECT max_profit(1, 'capacity', 1, 'power', 1, 'minutes', replace(printf('%257s', '5'), ' ', '0'));
--> error: max_profit: minutes '0000000000000000000000000000000000000000...' passes the limit of 256 bytes; check the file's separator and quotes
SELECT max_profit_by(1, 1, 'tiebreak', NULL);
--> error: max_profit_by: tiebreak NULL on day 1 is not a number or a time of day; pass the column that holds the time or the period
SELECT max_profit_by(1, 1, 'tiebreak', '2020-01-14');
--> error: max_profit_by: tiebreak '2020-01-14' on day 1 is not a number or a time of day; pass the column that holds the time or the period
SELECT max_profit_by(value, '2020-01-14', 'tiebreak', key)
FROM json_each('{"10:00":2,"1:00 PM":7,"9:30":1,"0:00":3}');
--> 6
SELECT max_profit_by(value, 1, 'tiebreak', key) FROM json_each('{"9:30":1,"5":2}');
--> error: max_profit_by: tiebreak '5' is a number but tiebreak '9:30' is a time of day; use one kind in a series

-- Unix times in several units. In time the prices are 8 2 6 5, and by number 2 5 8 6.
CREATE TABLE mixed AS SELECT key AS day, value AS price
FROM json_each('{"1700000000000":8,"1700000060":2,"1700000120000000":6,"1700000180":5}');
SELECT max_profit_by(price, day) FROM mixed;
--> error: max_profit_by: days 1700000180 and 1700000000000 look like Unix times in different units, and the smaller is the later; pass 'dates', 'unix'
SELECT max_profit_by(price, day, 'dates', 'unix') FROM mixed;
--> 4
-- No error where the units grow with time, or where any number is no recent Unix time.
SELECT max_profit_by(price, day) FROM mixed WHERE price IN (2, 6);
--> 4
SELECT max_profit_by(price, day) FROM (SELECT * FROM mixed UNION ALL SELECT 5000000000, 5);
--> 6
SELECT max_profit_by(price, day) FROM (SELECT * FROM mixed UNION ALL SELECT 1000000000, 2);
--> 6

-- The hour that repeats. Each list is in the order of a file, whose prices rise by 1 on every row:
-- so the total is one less than the rows if that order is kept, and more if it is not.
CREATE TABLE files(name, times);
INSERT INTO files VALUES
  ('clocks go back', '["01:30","02:00","02:30","02:00","02:30","03:00"]'),
  ('at both ends of a file', '["02:00","02:20","02:40","02:00","02:20","02:40"]'),
  ('two rows at each time', '["01:30","02:00","02:00","02:30","02:30","03:00"]'),
  ('a second pass of one row', '["01:30","02:00","02:30","02:00","03:00"]'),
  ('two ticks before', '["01:30","01:30","02:00","02:30","02:00","02:30","03:00"]'),
  ('two ticks after', '["01:30","02:00","02:30","02:00","02:30","03:30","03:30"]'),
  ('two ticks in a pass', '["01:30","02:00","02:30","02:30","02:00","02:30","02:30","03:00"]'),
  ('stamped with their end', '["01:30","02:30","03:00","02:30","03:00","04:00"]'),
  ('x again at 05:00', '["02:00","02:30","02:00","02:30","03:00","05:00","05:30","05:00","05:30"]'),
  ('x bars of one morning', '["09:30","09:31","09:30","09:31"]'),
  ('x three passes', '["01:30","02:00","02:30","02:00","02:30","02:00","02:30","03:00"]'),
  ('x true instants', '["01:30Z","02:00Z","02:30Z","02:00Z","02:30Z","03:00Z"]');
CREATE VIEW ticks AS SELECT name, key AS line, '2025-10-26 ' || value AS day FROM files, json_each(times);
SELECT name, max_profit_by(line, day, 'tiebreak', line) FROM ticks WHERE name < 'x' GROUP BY name;
--> a second pass of one row|4
--> at both ends of a file|5
--> clocks go back|5
--> stamped with their end|5
--> two rows at each time|5
--> two ticks after|6
--> two ticks before|6
--> two ticks in a pass|7
SELECT max_profit_by(line, day, 'tiebreak', line)
FROM (SELECT * FROM ticks WHERE name = 'clocks go back' ORDER BY day, line LIMIT -1);
--> 5
-- Those marked x stay in the order of their days: 0 1 2 3 4 5 7 6 8, then 0 2 1 3, then 0 1 3 5 2 4 6 7.
SELECT name, max_profit_by(line, day, 'tiebreak', line) FROM ticks WHERE name > 'x' GROUP BY name;
--> x again at 05:00|9
--> x bars of one morning|4
--> x three passes|10
--> x true instants|6
-- Bars whose open and close share a time: 1 to 4, then 2 to 3.
SELECT max_profit_by(column2, column1, 'tiebreak', column3)
FROM (VALUES ('02:00', 1, 0), ('02:30', 2, 0), ('02:00', 4, 1), ('02:30', 3, 1));
--> 4
