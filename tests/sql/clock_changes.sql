-- file_order, and the advice on two prices. 2023-10-29 is a Sunday.

-- Each list is a file's times, oldest first. Its prices rise by 1 on every row: so the total is one
-- less than the rows if that order is kept, and more if it is not. `back` numbers the rows as in the
-- same file written newest first.
CREATE TABLE files(name, date, times);
CREATE VIEW rising AS
SELECT name, key AS price, key AS line, -key AS back,
  CASE WHEN length(value) > 6 THEN value ELSE date || ' ' || value END AS time
FROM files, json_each(times);
CREATE VIEW totals AS
SELECT name, max_profit_by(price, time, 'file_order', line) AS oldest_first,
  max_profit_by(price, time, 'file_order', back) AS newest_first FROM rising GROUP BY name;

INSERT INTO files VALUES
  ('hours', '2023-10-29', '["01:00","02:00","02:00","03:00"]'),
  ('half hours', '2023-10-29', '["01:30","02:00","02:30","02:00","02:30","03:00"]'),
  ('stamped with their end', '2023-10-29', '["02:00","02:30","03:00","02:30","03:00","03:30"]'),
  ('lacks its first row', '2023-10-29', '["01:40","02:20","02:40","02:00","02:20","02:40","03:00"]'),
  ('lacks its last row', '2023-10-29', '["01:40","02:00","02:20","02:40","02:00","02:20","03:00"]'),
  ('lacks a row inside', '2023-10-29', '["01:40","02:00","02:40","02:00","02:20","02:40","03:00"]'),
  ('lacks the rows at its turn', '2023-10-29', '["01:40","02:00","02:20","02:20","02:40","03:00"]'),
  ('half an hour long', '2024-04-07', '["01:15","01:30","01:45","01:30","01:45","02:00"]'),
  ('two hours long', '2023-10-29', '["00:00","01:00","02:00","01:00","02:00","03:00"]'),
  ('not a clock hour', '2024-04-07', '["02:15","02:45","03:15","02:45","03:15","03:45"]'),
  ('no row before', '2023-10-29', '["02:00","02:30","02:00","02:30","03:00"]'),
  ('no row after', '2023-10-29', '["01:30","02:00","02:30","02:00","02:30"]'),
  ('starts in the first pass', '2023-10-29', '["02:30","02:00","02:30","03:00"]'),
  ('across midnight', '2024-04-06',
   '["23:00","23:30","2024-04-07 00:00","23:30","2024-04-07 00:00","2024-04-07 00:30"]'),
  ('with 24:00', '2024-04-06', '["23:00","23:30","24:00","23:30","24:00","2024-04-07 00:30"]'),
  ('no change', '2023-10-28', '["01:00","02:00","03:00"]');
SELECT * FROM totals;
--> across midnight|5|5
--> half an hour long|5|5
--> half hours|5|5
--> hours|3|3
--> lacks a row inside|6|6
--> lacks its first row|6|6
--> lacks its last row|6|6
--> lacks the rows at its turn|5|5
--> no change|2|2
--> no row after|4|4
--> no row before|4|4
--> not a clock hour|5|5
--> stamped with their end|5|5
--> starts in the first pass|3|3
--> two hours long|5|5
--> with 24:00|5|5

-- The edges of the night and of the seasons.
DELETE FROM files;
INSERT INTO files VALUES
  ('22:00', '2023-10-25', '["21:00","22:00","22:00","23:00"]'),
  ('05:00', '2023-10-25', '["04:00","05:00","05:00","06:00"]'),
  ('February', '2023-02-01', '["01:00","02:00","02:00","03:00"]'),
  ('April', '2023-04-30', '["01:00","02:00","02:00","03:00"]'),
  ('September', '2023-09-01', '["01:00","02:00","02:00","03:00"]'),
  ('November', '2023-11-30', '["01:00","02:00","02:00","03:00"]');
SELECT count(*), min(oldest_first), max(oldest_first), min(newest_first), max(newest_first) FROM totals;
--> 6|3|3|3|3

-- The last row of `files` is the one that `latest` reads.
CREATE VIEW latest AS SELECT * FROM rising WHERE name = (SELECT name FROM files ORDER BY rowid DESC LIMIT 1);
CREATE VIEW by_file AS SELECT max_profit_by(price, time, 'file_order', line) FROM latest;
CREATE VIEW by_time AS SELECT max_profit_by(price, time) FROM latest;

-- Two prices outside a stretch are an error with file_order and without, and neither advises rowid.
INSERT INTO files VALUES ('evening', '2023-10-25', '["20:59","21:59","21:59","22:59"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-25 21:59:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
INSERT INTO files VALUES ('morning', '2023-10-25', '["04:01","05:01","05:01","06:01"]');
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-10-25 05:01:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
INSERT INTO files VALUES ('January', '2023-01-31', '["01:00","02:00","02:00","03:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-01-31 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
INSERT INTO files VALUES ('May', '2023-05-01', '["01:00","02:00","02:00","03:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-05-01 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
INSERT INTO files VALUES ('August', '2023-08-31', '["01:00","02:00","02:00","03:00"]');
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-08-31 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
INSERT INTO files VALUES ('December', '2023-12-01', '["01:00","02:00","02:00","03:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-12-01 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
INSERT INTO files VALUES ('with an offset', '2023-10-29', '["01:00Z","02:00Z","02:00Z","03:00Z"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(value, 1698544800, 'dates', 'unix', 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(value, '02:00', 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day '02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(value, '2023-10-29', 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day '2023-10-29' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(value, 7, 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day 7 has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time

-- Nor are these a stretch, though they lie in such a night.
INSERT INTO files VALUES ('three rows', '2023-10-29', '["01:00","02:00","02:00","02:00","03:00"]');
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 2, and the rows around it do not show one hour that repeats; GROUP BY the symbol if there are several, or give the times in UTC
INSERT INTO files VALUES ('too long', '2023-10-29', '["00:00","01:00","02:00","03:01","01:00","02:00","03:01","04:00"]');
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-10-29 01:00:00' has two prices, 1 and 4; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 01:00:00' has two prices, 1 and 4, and the rows around it do not show one hour that repeats; GROUP BY the symbol if there are several, or give the times in UTC
INSERT INTO files VALUES ('past 05:00', '2023-10-29', '["04:30","05:00","05:30","05:00","05:30","06:00"]');
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-10-29 05:00:00' has two prices, 1 and 3; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 05:00:00' has two prices, 1 and 3, and the rows around it do not show one hour that repeats; GROUP BY the symbol if there are several, or give the times in UTC
INSERT INTO files VALUES ('a pass backwards', '2023-10-29', '["01:30","02:00","02:30","02:30","02:00","03:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 4, and the rows around it do not show one hour that repeats; GROUP BY the symbol if there are several, or give the times in UTC
INSERT INTO files VALUES ('a correction at the end', '2023-10-29', '["01:00","02:00","03:00","04:00","05:00","02:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 5, and the rows around it do not show one hour that repeats; GROUP BY the symbol if there are several, or give the times in UTC
INSERT INTO files VALUES ('daily', '2023-10-29', '["2023-10-28 00:00","00:00","00:00","2023-10-30 00:00"]');
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-10-29 00:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 00:00:00' has two prices, 1 and 2, and the rows around it do not show one hour that repeats; GROUP BY the symbol if there are several, or give the times in UTC
INSERT INTO files VALUES ('alone', '2023-10-29', '["02:00","02:30","02:00","02:30"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices or two rows, and no row outside that hour shows which way the file runs; include the rows around it, or GROUP BY the symbol if there are several

-- A second stretch, after 90 days and after 97.
INSERT INTO files VALUES ('too soon', '2023-09-01',
  '["01:00","02:00","02:00","03:00","2023-11-30 02:00","2023-11-30 02:00","2023-11-30 03:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: times come twice from '2023-09-01 02:00:00' and again from '2023-11-30 02:00:00', but clocks do not go back twice in 90 days; delete the rows that are wrong, or GROUP BY the symbol if there are several
INSERT INTO files VALUES ('late enough', '2023-10-29',
  '["01:00","02:00","02:00","03:00","2024-02-03 02:00","2024-02-03 02:00","2024-02-03 03:00"]');
SELECT * FROM by_file;
--> 6

-- With no time twice, the order of the file is nothing. In time, the prices are 0 2 1 3.
INSERT INTO files VALUES ('a late row on Saturday', '2023-10-28', '["01:30","02:30","02:00","03:00"]');
SELECT * FROM by_file, by_time;
--> 4|4
INSERT INTO files VALUES ('a late tick on Sunday', '2023-10-29', '["02:00","02:15","02:01","02:30"]');
SELECT * FROM by_file, by_time;
--> 4|4
-- 4 0 2 1 3.
INSERT INTO files VALUES ('shuffled on Sunday', '2023-10-29', '["01:30","02:30","02:00","03:00","01:00"]');
SELECT * FROM by_file, by_time;
--> 4|4
-- But a file that is in order, and steps back at the usual time, lacks a row of each pass.
INSERT INTO files VALUES ('a step back on Sunday', '2023-10-29', '["01:30","02:30","02:00","03:00"]');
SELECT * FROM by_file, by_time;
--> 3|4

-- Where the day could lie in a stretch, the advice is file_order, and that gives 3 + 1 + 4.
CREATE TABLE night(time, price);
INSERT INTO night VALUES ('29.10.2023 03:00', 9), ('29.10.2023 02:30', 5), ('29.10.2023 02:00', 4),
  ('29.10.2023 02:30', 6), ('29.10.2023 02:00', 8), ('29.10.2023 01:30', 5);
SELECT max_profit_by(price, time) FROM night;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 4 and 8; pass 'file_order', rowid if the clocks went back then, or GROUP BY the symbol if there are several
SELECT max_profit_by(price, time, 'file_order', rowid), max_profit_by(price, time, 'FILE_ORDER', rowid / 4.0 || '')
FROM night;
--> 8|8
SELECT max_profit_by(price, time, 'file_order', line) FROM (SELECT rowid AS line, * FROM night ORDER BY price LIMIT -1);
--> 8

-- A plan's tiebreak is the place in the file, and joins back to it.
SELECT step, day, tiebreak, price, position
FROM max_profit_each((SELECT max_profit_plan(price, time, 'file_order', rowid) FROM night));
--> 0|29.10.2023 01:30|6|5|1
--> 1|29.10.2023 02:00|5|8|0
--> 2|29.10.2023 02:30|4|6|0
--> 3|29.10.2023 02:00|3|4|1
--> 4|29.10.2023 02:30|2|5|1
--> 5|29.10.2023 03:00|1|9|0
SELECT day, quote(tiebreak)
FROM max_profit_each((SELECT max_profit_plan(value, -key, 'file_order', key || '') FROM json_each('[1,2]')));
--> -1|'1'
--> 0|'0'
SELECT group_concat(tiebreak)
FROM max_profit_each((SELECT max_profit_plan(value, key, 'file_order', 10 - key) FROM json_each('[1,2,3]')));
--> 10,9,8
SELECT json_extract(value, '$.buy_day'), json_extract(value, '$.sell_day'), json_extract(value, '$.profit')
FROM json_each((SELECT max_profit_trades(price, time, 'file_order', rowid) FROM night));
--> 29.10.2023 01:30|29.10.2023 02:00|3
--> 29.10.2023 02:00|29.10.2023 03:00|5

-- Two hubs. By GROUP BY, as advised, they gain 3 and 4.
CREATE TABLE hubs(time, hub, price);
INSERT INTO hubs VALUES ('2024-10-02 09:00', 'N', 20), ('2024-10-02 09:00', 'S', 70),
  ('2024-10-02 10:00', 'N', 23), ('2024-10-02 10:00', 'S', 66),
  ('2024-10-02 11:00', 'N', 21), ('2024-10-02 11:00', 'S', 70);
SELECT max_profit_by(price, time) FROM hubs;
--> error: max_profit_by: day '2024-10-02 09:00:00' has two prices, 20 and 70; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(price, time, 'file_order', rowid) FROM hubs;
--> error: max_profit_by: day '2024-10-02 09:00:00' has two prices, 20 and 70; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT hub, max_profit_by(price, time, 'file_order', rowid) FROM hubs GROUP BY hub;
--> N|3
--> S|4
-- The same from midnight, where the first clash could be a clock change but for those after it.
INSERT INTO hubs VALUES ('2024-10-02 00:00', 'N', 20), ('2024-10-02 00:00', 'S', 70),
  ('2024-10-02 02:00', 'N', 20), ('2024-10-02 02:00', 'S', 70);
SELECT max_profit_by(price, time) FROM hubs;
--> error: max_profit_by: day '2024-10-02 00:00:00' has two prices, 20 and 70; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
-- A date and a time in two columns, with the other advice: 1 4 2 6.
SELECT max_profit_by(value, '2024-10-02', 'tiebreak', key) FROM json_each('{"10:00":4,"9:00":1,"13:00":6,"11:00":2}');
--> 7

-- A NULL price in the first pass: 1 2 4 5 6 7 8.
SELECT max_profit_by(column2, '2023-11-05 ' || column1, 'file_order', column3) FROM (VALUES
  ('00:40', 1, 1), ('01:00', 2, 2), ('01:20', '', 3), ('01:40', 4, 4), ('01:00', 5, 5), ('01:20', 6, 6),
  ('01:40', 7, 7), ('02:00', 8, 8));
--> 7
-- Two asks are as two prices: buy at 3 and sell at 5.
SELECT max_profit_by(column2, '2023-10-28 ' || column1, 'ask', column3, 'file_order', column4) FROM (VALUES
  ('01:00', 1, 9, 1), ('02:00', 5, 3, 2), ('02:00', 5, 8, 3), ('03:00', 1, 9, 4));
--> 2
-- Rows with one place have no order.
SELECT max_profit_by(price, time, 'file_order', 1) FROM night;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 4 and 8; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time

-- Sorted by time, in either direction. In truth the prices are 1 to 8.
CREATE TABLE sorted AS SELECT '2023-10-29 ' || column1 AS time, column2 AS price FROM (VALUES
  ('01:40', 1), ('02:00', 2), ('02:00', 5), ('02:20', 3), ('02:20', 6), ('02:40', 4), ('02:40', 7), ('03:00', 8));
SELECT max_profit_by(price, time, 'file_order', rowid), max_profit_by(price, time, 'file_order', -rowid) FROM sorted;
--> 7|7
-- There, nothing tells the pass of a time that has lost a row.
SELECT max_profit_by(price, time, 'file_order', rowid) FROM sorted WHERE price <> 2;
--> error: max_profit_by: day '2023-10-29 02:20:00' has two prices, 3 and 6, and the rows around it do not show one hour that repeats; GROUP BY the symbol if there are several, or give the times in UTC
SELECT max_profit_by(price, time, 'file_order', rowid) FROM sorted WHERE price <> 6;
--> error: max_profit_by: times come twice from '2023-10-29 02:00:00' and again from '2023-10-29 02:40:00', but not between them, so they are not one hour that repeats; fill in a missing price, delete a stray row, or give the times in UTC
SELECT max_profit_by(column2, '2023-10-29 ' || column1, 'file_order', column3) FROM (VALUES
  ('01:45', 1, 1), ('02:00', 2, 2), ('02:00', 6, 3), ('02:30', 4, 4), ('02:30', 8, 5), ('02:45', 5, 6), ('03:00', 9, 7));
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 2 and 6, and the rows around it do not show one hour that repeats; GROUP BY the symbol if there are several, or give the times in UTC

-- A flat tariff keeps its repeated hour on a Sunday from 01:00 to 04:00. Other equal rows are duplicates.
DELETE FROM files;
INSERT INTO files VALUES
  ('a Sunday at 01:00', '2023-11-05', '["00:00","01:00","01:00","02:00"]'),
  ('b Sunday until 04:00', '2023-10-29', '["03:00","03:30","04:00","03:30","04:00","04:30"]'),
  ('c sorted', '2023-10-29', '["01:30","02:00","02:00","02:30","02:30","03:00"]'),
  ('d Sunday at 00:00', '2023-11-05', '["00:00","00:00","01:00","02:00"]'),
  ('e Sunday until 04:30', '2023-10-29', '["03:30","04:00","04:30","04:00","04:30","05:00"]'),
  ('f Saturday', '2023-10-28', '["01:00","02:00","02:00","03:00"]'),
  ('g July', '2023-07-02', '["01:00","02:00","02:00","03:00"]'),
  ('h downloaded twice', '2023-10-29', '["00:00","01:00","02:00","03:00","00:00","01:00","02:00","03:00"]'),
  ('i three rows', '2023-10-29', '["01:00","02:00","02:00","02:00","03:00"]'),
  ('j UTC', '2023-10-29', '["01:00Z","02:00Z","02:00Z","03:00Z"]');
SELECT name, count(*) FROM (SELECT name, max_profit_plan(5, time, 'file_order', back) AS plan FROM rising GROUP BY name),
  max_profit_each(plan) GROUP BY name;
--> a Sunday at 01:00|4
--> b Sunday until 04:00|6
--> c sorted|6
--> d Sunday at 00:00|3
--> e Sunday until 04:30|4
--> f Saturday|3
--> g July|3
--> h downloaded twice|4
--> i three rows|3
--> j UTC|3
-- One equal pair shows the whole stretch, whichever way the file runs: 4 5 1 2 5 6 7 7.
SELECT max_profit_by(column2, '2023-10-29 ' || column1, 'file_order', column3),
  max_profit_by(column2, '2023-10-29 ' || column1, 'file_order', -column3)
FROM (VALUES ('03:00', 4, 1), ('03:15', 5, 2), ('02:30', 1, 3), ('02:45', 2, 4), ('03:15', 5, 5),
  ('03:45', 6, 6), ('04:30', 7, 7), ('04:30', 7, 8));
--> 7|7
SELECT max_profit_by(5, '2023-10-29 02:00', 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices or two rows, and no row outside that hour shows which way the file runs; include the rows around it, or GROUP BY the symbol if there are several
-- Repeated rows add nothing, where 'tiebreak', rowid trades through them again.
SELECT max_profit_by(price, time, 'file_order', line), max_profit_by(price, time, 'tiebreak', line)
FROM (SELECT column1 AS line, '2024-07-01 ' || column2 AS time, column3 AS price FROM (VALUES
  (1, '10:00', 1), (2, '10:30', 3), (3, '10:00', 1), (4, '10:30', 3), (5, '11:00', 2)));
--> 2|4

-- The option itself.
SELECT max_profit_by(1, 1, 'file_order', 1, 'tiebreak', 1);
--> error: max_profit_by: option 'tiebreak' does not combine with 'file_order'; keep 'tiebreak' if it holds the time or the period, and otherwise 'file_order'
SELECT max_profit(1, 'file_order', 1);
--> error: max_profit: option 'file_order' needs a day; call max_profit_by(price, day, 'file_order', ...)
SELECT max_profit_rolling(1, 'file_order', 1);
--> error: max_profit_rolling: option 'file_order' needs a day; call max_profit_by(price, day, 'file_order', ...)
SELECT max_profit_by(1, 1, 'file_order', NULL);
--> error: max_profit_by: file_order NULL on day 1 is not a number; pass the row's place in its file, such as the rowid of the table that it was imported into
SELECT max_profit_trades(1, '2023-10-29', 'file_order', 'rowid');
--> error: max_profit_trades: file_order 'rowid' on day '2023-10-29' is not a number; pass the row's place in its file, such as the rowid of the table that it was imported into
SELECT max_profit_part(1, 1, 'file_order', '09:30');
--> error: max_profit_part: file_order '09:30' on day 1 is not a number; pass the row's place in its file, such as the rowid of the table that it was imported into
SELECT max_profit_by(1, key, 'file_order', value) FROM json_each('[1,2,3,"x"]');
--> error: max_profit_by: file_order 'x' on day 3 is not a number; pass the row's place in its file, such as the rowid of the table that it was imported into
SELECT max_profit_by(value, key, 'file_order', value) FROM json_each('[1,null,3]');
--> 2

-- Parts. It is no rule of theirs, and leaves no trace away from a stretch.
CREATE VIEW night_part AS SELECT max_profit_part(price, time, 'file_order', rowid) AS part FROM night;
SELECT max_profit_total(part) FROM night_part;
--> 8
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT part FROM night_part
  UNION ALL SELECT max_profit_part(1, '29.10.2023 01:00') UNION ALL SELECT max_profit_part(11, '29.10.2023 03:30'));
--> 14
SELECT max_profit_part(price, time, 'file_order', rowid) = max_profit_part(price, time) FROM hubs WHERE hub = 'N';
--> 1
-- Cuts at the ends of a stretch, then between its passes, then between its times.
SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, time, 'file_order', rowid) AS part FROM night GROUP BY rowid < 2);
--> 8
SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, time, 'file_order', rowid) AS part FROM night GROUP BY rowid < 6);
--> 8
SELECT max_profit_merge(part)
FROM (SELECT max_profit_part(price, time, 'file_order', rowid) AS part FROM night GROUP BY rowid < 4);
--> error: max_profit_merge: one part ends on day '2023-10-29 02:30:00' and another starts on day '2023-10-29 02:00:00', so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
SELECT max_profit_merge(part)
FROM (SELECT max_profit_part(price, time, 'file_order', rowid) AS part FROM night GROUP BY time < '29.10.2023 02:30');
--> error: max_profit_merge: the cut before day '2023-10-29 02:30:00' may be inside an hour that repeats when clocks go back, so the parts overlap; cut the series elsewhere, such as at noon
-- By month in New York, with an outage as the clocks go back an hour after the cut.
DELETE FROM files;
INSERT INTO files VALUES ('New York', '2026-11-01',
  '["2026-10-31 23:30","00:00","00:30","01:00","01:00","01:30","02:00"]');
SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, time, 'file_order', line + (line > 3)) AS part FROM rising GROUP BY substr(time, 1, 7));
--> 6

-- A time with no date is on no night of a change, so file_order is neither advised nor used.
SELECT max_profit_by(column1, column2) FROM (VALUES (1, '02:30'), (2, '02:30'));
--> error: max_profit_by: day '02:30:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(column1, column2, 'file_order', column1) FROM (VALUES (1, '02:30'), (2, '02:30'));
--> error: max_profit_by: day '02:30:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(column1, column2, 'file_order', -column1) FROM (VALUES (1, '02:30'), (4, '03:30'));
--> 3
-- A tiebreak rules file_order out as a cure.
SELECT max_profit_by(column1, '2023-10-29 02:30', 'tiebreak', 1) FROM (VALUES (1), (2));
--> error: max_profit_by: day '2023-10-29 02:30:00' has two prices, 1 and 2, with one tiebreak; GROUP BY the symbol if there are several, or delete the row that is wrong
