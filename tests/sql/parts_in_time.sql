-- Parts with zones, and parts that are cut in or near a repeated hour. part_format.sql merges version 1 with these.

-- Instants merge however they were written: 1 at 10:00 UTC, then 5, 2 and 9.
SELECT max_profit_total(max_profit_merge(part)) FROM (
  SELECT max_profit_part(1, '2025-07-01 12:00', 'zone', 'Europe/Berlin') AS part
  UNION ALL SELECT max_profit_part(5, '2025-07-01 11:00Z')
  UNION ALL SELECT max_profit_part(2, '2025-07-01 08:00', 'zone', 'America/New_York')
  UNION ALL SELECT max_profit_part(9, 1751374800, 'dates', 'unix'));
--> 11
-- But not with local times, until each has the zone.
CREATE TABLE mixed AS SELECT key AS time, value AS price FROM json_each('{"2025-07-01 12:00":1,"2025-07-01 11:00Z":5}');
SELECT max_profit_merge(part) FROM (SELECT max_profit_part(price, time) AS part FROM mixed GROUP BY rowid);
--> error: max_profit_merge: one part has instants and another has local times, near day '2025-07-01 11:00:00'; make every part with the same 'zone', and cut none down to bare dates
SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, time, 'zone', 'Europe/Berlin') AS part FROM mixed GROUP BY rowid);
--> 4
-- Bare dates merge with either, as in one series. With a zone they are local.
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(0, '2025-06-30') AS part
  UNION ALL SELECT max_profit_part(price, time) FROM mixed WHERE price = 5);
--> 5
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(0, '2025-06-30') AS part
  UNION ALL SELECT max_profit_part(price, time) FROM mixed WHERE price = 1);
--> 1
SELECT max_profit_merge(part) FROM (SELECT max_profit_part(0, '2025-06-30', 'zone', 'Europe/Berlin') AS part
  UNION ALL SELECT max_profit_part(price, time, 'zone', 'Europe/Berlin') FROM mixed);
--> error: max_profit_merge: one part has instants and another has local times, near day '2025-07-01 10:00:00'; make every part with the same 'zone', and cut none down to bare dates
-- file_order is no rule of a part, and leaves no trace away from a repeated hour.
SELECT max_profit_part(value, key, 'file_order', -value) = max_profit_part(value, key)
FROM json_each('{"2025-07-01 02:00":1,"2025-07-01 02:30":5}');
--> 1

-- Berlin's night. The prices gain 5 in the order of the file, and 6 by the clock.
CREATE TABLE night(id INTEGER PRIMARY KEY, day, price);
INSERT INTO night(day, price) VALUES ('2023-10-29 01:30', 5), ('2023-10-29 02:00', 1), ('2023-10-29 02:30', 3),
  ('2023-10-29 02:00', 4), ('2023-10-29 02:30', 5), ('2023-10-29 03:00', 6);
CREATE TABLE cut(after, zone);
INSERT INTO cut VALUES (1, NULL);
CREATE VIEW by_file AS SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, day, 'file_order', id, 'zone', zone) AS part FROM night, cut GROUP BY id > after);
CREATE VIEW by_tiebreak AS SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, day, 'tiebreak', id, 'zone', zone) AS part FROM night, cut GROUP BY id > after);

-- Cuts at the ends of the hour.
SELECT * FROM by_file, by_tiebreak;
--> 5|5
UPDATE cut SET after = 5;
SELECT * FROM by_file, by_tiebreak;
--> 5|5
UPDATE cut SET zone = 'Europe/Berlin';
SELECT * FROM by_file, by_tiebreak;
--> 5|5
UPDATE cut SET after = 1;
SELECT * FROM by_file, by_tiebreak;
--> 5|5
-- Between the passes, each part takes its own for the first.
UPDATE cut SET after = 3;
SELECT * FROM by_file;
--> error: max_profit_merge: one part ends on day '2023-10-29 00:30:00' and another starts on day '2023-10-29 00:00:00', so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
UPDATE cut SET zone = NULL;
SELECT * FROM by_file;
--> error: max_profit_merge: one part ends on day '2023-10-29 02:30:00' and another starts on day '2023-10-29 02:00:00', so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
SELECT * FROM by_tiebreak;
--> error: max_profit_merge: one part ends on day '2023-10-29 02:30:00' and another starts on day '2023-10-29 02:00:00', so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
-- Between the times, each part sees only a pair of rows, and neither sees the two passes.
SELECT max_profit_merge(part)
FROM (SELECT max_profit_part(price, day, 'tiebreak', id) AS part FROM night GROUP BY day > '2023-10-29 02:00');
--> error: max_profit_merge: the cut before day '2023-10-29 02:30:00' may be inside an hour that repeats when clocks go back, so the parts overlap; cut the series elsewhere, such as at noon
SELECT max_profit_merge(part) FROM (SELECT max_profit_part(price, day, 'tiebreak', id, 'zone', 'Europe/Berlin') AS part
  FROM night GROUP BY day > '2023-10-29 02:00');
--> error: max_profit_merge: the cut before day '2023-10-29 00:30:00' may be inside an hour that repeats when clocks go back, so the parts overlap; cut the series elsewhere, such as at noon
SELECT max_profit_merge(part)
FROM (SELECT max_profit_part(price, day, 'file_order', id) AS part FROM night GROUP BY day > '2023-10-29 02:00');
--> error: max_profit_part: day '2023-10-29 02:00:00' has two prices, 1 and 4; pass 'zone' if the clocks went back then, or GROUP BY the symbol if there are several
SELECT max_profit_merge(part) FROM (SELECT max_profit_part(price, day, 'file_order', id, 'zone', 'Europe/Berlin') AS part
  FROM night GROUP BY day > '2023-10-29 02:00');
--> error: max_profit_merge: one part ends on day '2023-10-29 01:00:00' and another starts on day '2023-10-29 00:30:00', so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
-- Cut at noon, as advised, it gains 5 more before the night and 2 more after it.
INSERT INTO night VALUES (0, '2023-10-28 11:00', 0), (7, '2023-10-29 13:00', 8);
SELECT max_profit_total(max_profit_merge(by_file)), max_profit_total(max_profit_merge(by_tiebreak)),
  max_profit_total(max_profit_merge(by_zone))
FROM (SELECT max_profit_part(price, day, 'file_order', id) AS by_file, max_profit_part(price, day, 'tiebreak', id) AS by_tiebreak,
  max_profit_part(price, day, 'file_order', id, 'zone', 'Europe/Berlin') AS by_zone FROM night GROUP BY date(day, '-12 hours'));
--> 12|12|12

-- Pairs whose tiebreaks keep rising are no repeated hour, nor are those by day whose tiebreaks start again.
WITH parts(part) AS (SELECT max_profit_part(column1, column2, 'tiebreak', column3) FROM (VALUES (1, '2023-10-29 02:00', 1), (2, '2023-10-29 02:00', 2))
  UNION ALL SELECT max_profit_part(column1, column2, 'tiebreak', column3) FROM (VALUES (3, '2023-10-29 02:30', 3), (4, '2023-10-29 02:30', 4)))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 3
WITH parts(part) AS (SELECT max_profit_part(column1, column2, 'tiebreak', column3) FROM (VALUES (1, '2023-10-29 14:00', 1), (2, '2023-10-29 14:00', 2))
  UNION ALL SELECT max_profit_part(column1, column2, 'tiebreak', column3) FROM (VALUES (3, '2023-10-29 14:30', 1), (4, '2023-10-29 14:30', 2)))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 3
-- Tiebreaks that fall across the cut are a repeated hour only within an hour that some zone repeats.
CREATE TABLE pairs(earlier, later);
CREATE VIEW merged_pairs AS SELECT max_profit_total(max_profit_merge(part)) FROM (
  SELECT max_profit_part(value, '2023-10-29 ' || earlier, 'tiebreak', value + 10) AS part FROM pairs, json_each('[1,2]')
  UNION ALL SELECT max_profit_part(value, '2023-10-29 ' || later, 'tiebreak', value) FROM pairs, json_each('[3,4]'));
INSERT INTO pairs VALUES ('02:30', '03:00');
SELECT * FROM merged_pairs;
--> error: max_profit_merge: the cut before day '2023-10-29 03:00:00' may be inside an hour that repeats when clocks go back, so the parts overlap; cut the series elsewhere, such as at noon
UPDATE pairs SET earlier = '14:00', later = '14:30';
SELECT * FROM merged_pairs;
--> 3
UPDATE pairs SET earlier = '02:00', later = '02:30';
SELECT * FROM merged_pairs;
--> error: max_profit_merge: the cut before day '2023-10-29 02:30:00' may be inside an hour that repeats when clocks go back, so the parts overlap; cut the series elsewhere, such as at noon
-- Ticks may share the time before the hour: 1 9, then 5 1 8 2 3, gain 8 + 7 + 1.
CREATE TABLE ticks(id INTEGER PRIMARY KEY, day, price);
INSERT INTO ticks(day, price) VALUES ('2023-10-29 01:45', 1), ('2023-10-29 01:45', 9),
  ('2023-10-29 02:00', 5), ('2023-10-29 02:30', 1), ('2023-10-29 02:00', 8), ('2023-10-29 02:30', 2),
  ('2023-10-29 03:00', 3);
SELECT max_profit_by(price, day, 'tiebreak', id) FROM ticks;
--> 16
SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, day, 'tiebreak', id) AS part FROM ticks GROUP BY id > 2);
--> 16

-- By month in New York, with an outage as the clocks go back an hour after the cut.
SELECT max_profit_total(max_profit_merge(part)) FROM (
  SELECT max_profit_part(key, '2026-' || value, 'file_order', key, 'zone', 'America/New_York') AS part
  FROM json_each('["10-31 23:30","11-01 00:00","11-01 00:30","11-01 01:00","11-01 01:00","11-01 01:30","11-01 02:00"]')
  GROUP BY substr(value, 1, 2));
--> 6
