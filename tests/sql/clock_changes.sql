-- The repeated hour by file_order, and the advice on two prices. Berlin's clocks went back from 03:00 to 02:00
-- on 2023-10-29. ordering.sql has the same by a tiebreak.

-- Each list is a file's times, oldest first. Its prices rise by 1 on every row: so the total is one
-- less than the rows if that order is kept, and more if it is not. -line numbers the rows as in the
-- same file written newest first.
CREATE TABLE files(name, times, date DEFAULT '2023-10-29', zone DEFAULT 'Europe/Berlin');
CREATE VIEW rising AS
SELECT name, zone, key AS price, key AS line,
  CASE WHEN length(value) > 6 THEN value ELSE date || ' ' || value END AS time
FROM files, json_each(times);

INSERT INTO files(name, times) VALUES
  ('hours', '["01:00","02:00","02:00","03:00"]'),
  ('half hours', '["01:30","02:00","02:30","02:00","02:30","03:00"]'),
  ('stamped with their end', '["02:00","02:30","03:00","02:30","03:00","03:30"]'),
  ('lacks its first row', '["01:40","02:20","02:40","02:00","02:20","02:40","03:00"]'),
  ('lacks its last row', '["01:40","02:00","02:20","02:40","02:00","02:20","03:00"]'),
  ('back by 40 minutes', '["01:50","02:00","02:40","02:10","02:20","03:10"]'),
  ('no row before', '["02:00","02:30","02:00","02:30","03:00"]'),
  ('no row after', '["01:30","02:00","02:30","02:00","02:30"]'),
  ('starts in the first pass', '["02:30","02:00","02:30","03:00"]'),
  ('one pass', '["01:30","02:00","02:30","03:00","03:30"]'),
  ('two years', '["01:00","02:00","02:00","03:00","04:00","2024-10-27 02:00","2024-10-27 02:00","2024-10-27 03:00"]');
INSERT INTO files VALUES
  ('half an hour long', '["01:15","01:30","01:45","01:30","01:45","02:00"]', '2024-04-07', 'Australia/Lord_Howe'),
  ('two hours long', '["00:00","01:00","02:00","01:00","02:00","03:00"]', '2023-10-29', 'Antarctica/Troll'),
  ('not a clock hour', '["02:15","02:45","03:15","02:45","03:15","03:45"]', '2024-04-07', 'Pacific/Chatham'),
  ('with 24:00', '["23:00","23:30","24:00","23:30","24:00","2024-04-07 00:30"]', '2024-04-06', 'America/Santiago'),
  ('sparse ticks', '["22:41","23:07","23:52","23:03","23:31","2024-04-07 00:19"]', '2024-04-06', 'America/Santiago'),
  ('on a Thursday', '["22:00","23:00","23:00","2024-11-01 00:00"]', '2024-10-31', 'Africa/Cairo'),
  ('for Ramadan', '["01:00","02:00","02:00","03:00"]', '2024-03-10', 'Africa/Casablanca');
SELECT name, max_profit_by(price, time, 'file_order', line), max_profit_by(price, time, 'file_order', -line),
  max_profit_by(price, time, 'file_order', line, 'zone', zone), max_profit_by(price, time, 'file_order', -line, 'zone', zone)
FROM rising GROUP BY name;
--> back by 40 minutes|5|5|5|5
--> for Ramadan|3|3|3|3
--> half an hour long|5|5|5|5
--> half hours|5|5|5|5
--> hours|3|3|3|3
--> lacks its first row|6|6|6|6
--> lacks its last row|6|6|6|6
--> no row after|4|4|4|4
--> no row before|4|4|4|4
--> not a clock hour|5|5|5|5
--> on a Thursday|3|3|3|3
--> one pass|4|4|4|4
--> sparse ticks|5|5|5|5
--> stamped with their end|5|5|5|5
--> starts in the first pass|3|3|3|3
--> two hours long|5|5|5|5
--> two years|7|7|7|7
--> with 24:00|5|5|5|5

-- These views read the last row of `files`.
CREATE VIEW latest AS SELECT * FROM rising WHERE name = (SELECT name FROM files ORDER BY rowid DESC LIMIT 1);
CREATE VIEW by_time AS SELECT max_profit_by(price, time) FROM latest;
CREATE VIEW by_file AS SELECT max_profit_by(price, time, 'file_order', line) FROM latest;
CREATE VIEW by_zone AS SELECT max_profit_by(price, time, 'file_order', line, 'zone', zone) FROM latest;

-- One row may be the nearest to two repeated hours.
INSERT INTO files(name, times) VALUES
  ('a row between', '["01:00","02:00","02:00","03:00","2024-10-27 02:00","2024-10-27 02:00","2024-10-27 03:00"]');
SELECT * FROM by_file;
--> 6

-- Outside a repeated hour, two prices are an error that advises neither file_order nor zone.
INSERT INTO files VALUES ('a stray price', '["01:00","02:00","02:00","03:00"]', '2023-10-17', 'Europe/Berlin');
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-10-17 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid, or -rowid if the newest row comes first
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-17 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid in place of 'file_order', or -rowid if the newest row comes first
INSERT INTO files(name, times) VALUES ('the hour of Athens', '["02:00","03:30","03:30","04:30"]');
SELECT * FROM by_zone;
--> error: max_profit_by: day '2023-10-29 03:30:00' has two prices, 1 and 2; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid in place of 'file_order', or -rowid if the newest row comes first
INSERT INTO files(name, times) VALUES ('with an offset', '["01:00Z","02:00Z","02:00Z","03:00Z"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid in place of 'file_order', or -rowid if the newest row comes first
INSERT INTO files(name, times) VALUES ('daily', '["2023-10-28 00:00","00:00","00:00","2023-10-30 00:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 00:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid in place of 'file_order', or -rowid if the newest row comes first
SELECT max_profit_by(value, 1698544800, 'dates', 'unix', 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(value, '02:00', 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day '02:00:00' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(value, '2023-10-29', 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day '2023-10-29' has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(value, 7, 'file_order', key) FROM json_each('[1,2]');
--> error: max_profit_by: day 7 has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
-- There, the order of the file is nothing: in time, the prices are 0 2 1 3. And copies count once.
INSERT INTO files VALUES ('a late row', '["01:30","02:30","02:00","03:00"]', '2023-10-22', 'Europe/Berlin');
SELECT * FROM by_time, by_file, by_zone;
--> 4|4|4
SELECT max_profit_by(column3, '2024-03-31 ' || column2, 'file_order', column1), max_profit_by(column3, '2024-03-31 ' || column2, 'tiebreak', column1)
FROM (VALUES (1, '01:30', 2), (2, '02:00', 1), (3, '02:30', 4), (4, '02:00', 1), (5, '02:30', 4), (6, '03:00', 2));
--> 3|3

-- A lone doubled time stands as it is, and each advice leads on to the total.
INSERT INTO files(name, times) VALUES ('lacks the rows at its turn', '["01:40","02:00","02:20","02:20","02:40","03:00"]');
SELECT * FROM by_time;
--> error: max_profit_by: day '2023-10-29 02:20:00' has two prices, 2 and 3; pass 'file_order', rowid if the clocks went back then, or GROUP BY the symbol if there are several
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:20:00' has two prices, 2 and 3; pass 'zone' if the clocks went back then, or GROUP BY the symbol if there are several
SELECT max_profit_by(price, time, 'zone', zone) FROM latest;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and nothing tells which rows came first; pass 'file_order', rowid
SELECT * FROM by_zone;
--> 5
-- Back by 15 minutes and a row of 15 is not over half the change. In UTC, the prices are 0 1 3 2 4 5.
INSERT INTO files(name, times) VALUES ('a small step back', '["01:45","02:00","02:30","02:15","02:45","03:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: the file steps back to '2023-10-29 02:15:00', in an hour that some zones repeat, but too little to show that its clocks did; pass 'zone', such as 'zone', 'Europe/Berlin' or 'zone', 'UTC'
SELECT * FROM by_zone, by_time, (SELECT max_profit_by(price, time, 'file_order', line, 'zone', 'UTC') FROM latest);
--> 5|6|6
-- With a zone and no order, the hour may have one row, and its end.
SELECT max_profit_by(key, '2023-10-29 ' || value, 'zone', 'Europe/Berlin') FROM json_each('["01:00","02:00","03:00","04:00"]');
--> 3
SELECT max_profit_by(key, '2023-10-29 ' || value, 'zone', 'Europe/Berlin') FROM json_each('["01:30","02:00","02:30","03:00"]');
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and nothing tells which rows came first; pass 'file_order', rowid

-- Rows that are neither one pass nor two stand as they are, and are an error with a zone.
INSERT INTO files(name, times) VALUES ('three rows', '["01:00","02:00","02:00","02:00","03:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 2; pass 'zone' if the clocks went back then, or GROUP BY the symbol if there are several
SELECT * FROM by_zone;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and the rows do not go through that hour once or twice; GROUP BY the symbol if there are several, leave out any copies, or give the times in UTC
INSERT INTO files(name, times) VALUES ('a pass backwards', '["01:30","02:00","02:30","02:30","02:00","03:00"]');
SELECT * FROM by_zone;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and the rows do not go through that hour once or twice; GROUP BY the symbol if there are several, leave out any copies, or give the times in UTC
INSERT INTO files(name, times) VALUES ('a correction at the end', '["01:00","02:00","03:00","04:00","05:00","02:00"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 1 and 5; pass 'zone' if the clocks went back then, or GROUP BY the symbol if there are several
SELECT * FROM by_zone;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and the rows do not go through that hour once or twice; GROUP BY the symbol if there are several, leave out any copies, or give the times in UTC
INSERT INTO files(name, times) VALUES ('two rows before', '["01:30","01:30","02:00","02:30","02:00","02:30","03:00"]');
SELECT * FROM by_zone;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and the rows do not go through that hour once or twice; GROUP BY the symbol if there are several, leave out any copies, or give the times in UTC
INSERT INTO files(name, times) VALUES ('no direction', '["02:00","02:30","02:00","02:30"]');
SELECT * FROM by_file;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 0 and 2; pass 'zone' if the clocks went back then, or GROUP BY the symbol if there are several
SELECT * FROM by_zone;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and no row outside that hour shows which way the file runs; include the rows around it

-- A file that is newest first, whose prices are 5 8 6 4 5 9 in time: 3 + 1 + 4.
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

-- A plan's tiebreak is the line, and joins back to it.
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
-- The same through a repeated hour, where the times beside it have two rows too.
UPDATE hubs SET time = datetime(time, '-339 days', '-8 hours');
SELECT max_profit_by(price, time, 'file_order', rowid, 'zone', 'Europe/Berlin') FROM hubs;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and the rows do not go through that hour once or twice; GROUP BY the symbol if there are several, leave out any copies, or give the times in UTC
-- A date and a time in two columns, with the other advice: 1 4 2 6.
SELECT max_profit_by(value, '2024-10-02', 'tiebreak', key) FROM json_each('{"10:00":4,"9:00":1,"13:00":6,"11:00":2}');
--> 7

-- Two asks are as two prices: buy at 3 and sell at 5.
SELECT max_profit_by(column2, '2023-10-29 ' || column1, 'ask', column3, 'file_order', column4) FROM (VALUES
  ('01:00', 1, 9, 1), ('02:00', 5, 3, 2), ('02:00', 5, 8, 3), ('03:00', 1, 9, 4));
--> 2
-- Rows with one line have no order.
SELECT max_profit_by(price, time, 'file_order', 1) FROM night;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 4 and 8; pass 'zone' if the clocks went back then, or GROUP BY the symbol if there are several

-- Sorted by time, in either direction. In truth the prices are 1 to 8.
CREATE TABLE sorted AS SELECT '2023-10-29 ' || column1 AS time, column2 AS price FROM (VALUES
  ('01:40', 1), ('02:00', 2), ('02:00', 5), ('02:20', 3), ('02:20', 6), ('02:40', 4), ('02:40', 7), ('03:00', 8));
SELECT max_profit_by(price, time, 'file_order', rowid), max_profit_by(price, time, 'file_order', -rowid),
  max_profit_by(price, time, 'file_order', rowid, 'zone', 'Europe/Berlin') FROM sorted;
--> 7|7|7
-- Ticks may share a time, so by a tiebreak these are one pass: 1 2 5 3 6 4 7 8.
SELECT max_profit_by(price, time, 'tiebreak', rowid, 'zone', 'Europe/Berlin') FROM sorted;
--> 11
-- Nothing tells the pass of a time that has lost a row.
SELECT max_profit_by(price, time, 'file_order', rowid) FROM sorted WHERE price <> 6;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 2 and 5; pass 'zone' if the clocks went back then, or GROUP BY the symbol if there are several
SELECT max_profit_by(price, time, 'file_order', rowid, 'zone', 'Europe/Berlin') FROM sorted WHERE price <> 6;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and the rows do not go through that hour once or twice; GROUP BY the symbol if there are several, leave out any copies, or give the times in UTC

-- No price is looked at, so a flat tariff keeps its repeated hour. Other equal rows are duplicates.
DELETE FROM files;
INSERT INTO files(name, date, times) VALUES
  ('a Havana', '2023-11-05', '["00:00","00:00","01:00","02:00"]'),
  ('b Athens', '2023-10-29', '["03:00","03:30","04:00","03:30","04:00","04:30"]'),
  ('c sorted', '2023-10-29', '["01:30","02:00","02:00","02:30","02:30","03:00"]'),
  ('d past every change', '2023-10-29', '["03:30","04:00","04:30","04:00","04:30","05:00"]'),
  ('e a week early', '2023-10-22', '["01:00","02:00","02:00","03:00"]'),
  ('f downloaded twice', '2023-10-29', '["00:00","01:00","02:00","03:00","00:00","01:00","02:00","03:00"]'),
  ('g three rows', '2023-10-29', '["01:00","02:00","02:00","02:00","03:00"]'),
  ('h a lone doubled time', '2023-10-29', '["01:45","02:00","02:15","02:15","02:30"]');
SELECT name, count(*) FROM (SELECT name, max_profit_plan(5, time, 'file_order', -line) AS plan FROM rising GROUP BY name),
  max_profit_each(plan) GROUP BY name;
--> a Havana|4
--> b Athens|6
--> c sorted|6
--> d past every change|4
--> e a week early|3
--> f downloaded twice|4
--> g three rows|3
--> h a lone doubled time|4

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
-- A tiebreak rules file_order out as a cure.
SELECT max_profit_by(column1, '2023-10-29 02:30', 'tiebreak', 1) FROM (VALUES (1), (2));
--> error: max_profit_by: day '2023-10-29 02:30:00' has two prices, 1 and 2, with one tiebreak; GROUP BY the symbol if there are several, or pass as 'tiebreak' a column that tells them apart

-- A logger's stamp may lie a few seconds outside the hour. Some rows in it may have an offset.
DELETE FROM files;
INSERT INTO files(name, times) VALUES ('late', '["2023-10-29 01:30:01","2023-10-29 02:00:01","2023-10-29 02:30:02",
  "2023-10-29 03:00:01","2023-10-29 02:30:03","2023-10-29 03:00:02","2023-10-29 03:30:01"]');
SELECT * FROM by_file, by_zone;
--> 6|6
INSERT INTO files(name, times) VALUES ('early', '["01:30","02:00","02:30","2023-10-29 01:59:59","2023-10-29 02:30:01","03:00"]');
SELECT * FROM by_file, by_zone;
--> 5|5
INSERT INTO files(name, times) VALUES ('marked', '["01:45","2023-10-29 02:45+02:00","02:00","03:00"]');
SELECT * FROM by_zone;
--> 3
INSERT INTO files(name, times) VALUES ('marked late', '["01:45","2023-10-29 02:15+01:00","02:30","03:00"]');
SELECT * FROM by_zone;
--> error: max_profit_by: the clocks went back from '2023-10-29 03:00:00' to '2023-10-29 02:00:00', and the rows do not go through that hour once or twice; GROUP BY the symbol if there are several, leave out any copies, or give the times in UTC
-- Copies of the nearest row, in whichever order they arrive: 1 5 3 9.
CREATE TABLE copies AS SELECT '2023-10-29 ' || column1 AS time, column2 AS price, column3 AS line
FROM (VALUES ('01:00', 1, 1), ('02:10', 5, 2), ('02:40', 3, 3), ('04:00', 9, 4), ('01:00', 1, 5));
SELECT max_profit_by(price, time, 'zone', 'Europe/Berlin', 'file_order', line) FROM copies UNION ALL
SELECT max_profit_by(price, time, 'zone', 'Europe/Berlin', 'file_order', line) FROM (SELECT * FROM copies ORDER BY line DESC LIMIT -1);
--> 10
--> 10
