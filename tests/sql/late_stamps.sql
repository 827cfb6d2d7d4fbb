-- Loggers stamp late, so a gap within 5% of a whole number of minutes counts as that.

-- Each list is the seconds of the stamps.
CREATE TABLE stamps(list);
INSERT INTO stamps VALUES ('[]');
CREATE VIEW logged AS SELECT key AS id, value AS time, 2 + 5 * (key % 2) AS price FROM stamps, json_each(list);
CREATE VIEW settled AS SELECT group_concat(printf('%g+%g', json_extract(value, '$.start'), json_extract(value, '$.minutes')), ' ')
FROM json_each((SELECT max_profit_times(id, time, 'dates', 'unix') FROM logged));

-- Where gaps are rounded, so are the starts.
UPDATE stamps SET list = '[2,601,1200,1799,2403]';
SELECT * FROM settled;
--> 0+10 600+10 1200+10 1800+10 2400+10
SELECT max_profit_times(id, time, 'dates', 'unix', 'stamps', 'end') FROM logged WHERE id > 1;
--> [{"id":2,"start":600,"minutes":10},{"id":3,"start":1200,"minutes":10},{"id":4,"start":1800,"minutes":10}]
-- It moves 1 on each row, and gains 5 twice, with or without 'minutes'.
SELECT max_profit_by(price, time, 'dates', 'unix', 'capacity', 9, 'power', 6),
  max_profit_by(price, time, 'dates', 'unix', 'capacity', 9, 'power', 6, 'minutes', 10) FROM logged;
--> 10.0|10.0
SELECT max_profit_by(price, time, 'dates', 'unix', 'capacity', 9, 'power', 6, 'minutes', 11) FROM logged;
--> error: max_profit_by: 'minutes' is 11 on day '1970-01-01 00:10:01', but the rows there are 10 minutes apart; leave 'minutes' out, or pass how long each row lasts
-- A hole, and a change of step.
UPDATE stamps SET list = '[0,301,600,899,1200,2401,2460,2521,2580,2641]';
SELECT * FROM settled;
--> 0+5 300+5 600+5 900+5 1200+5 2400+1 2460+1 2520+1 2580+1 2640+1

-- 5% of five minutes is 15 seconds.
UPDATE stamps SET list = '[0,315,600,900,1200]';
SELECT * FROM settled;
--> 0+5 300+5 600+5 900+5 1200+5
UPDATE stamps SET list = '[0,316,600,900,1200]';
SELECT * FROM settled;
--> error: max_profit_times: the rows from day '1970-01-01 00:00:00' on are not evenly spaced, so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_by(price, time, 'dates', 'unix', 'capacity', 9, 'power', 12, 'minutes', 5) FROM logged;
--> 10.0

-- Nothing is rounded where all gaps are equal, where they are whole already, or where they are far from any minute.
UPDATE stamps SET list = '[0,303,606,909,1212]';
SELECT * FROM settled;
--> 0+5.05 303+5.05 606+5.05 909+5.05 1212+5.05
UPDATE stamps SET list = '[7,307,607,907,1207,1807]';
SELECT * FROM settled;
--> 7+5 307+5 607+5 907+5 1207+5 1807+5
UPDATE stamps SET list = '[0,90,180,270,360,630]';
SELECT * FROM settled;
--> 0+1.5 90+1.5 180+1.5 270+1.5 360+1.5 630+1.5
-- Nor is a step of seconds, beside a hole that is near a minute.
UPDATE stamps SET list = '[0,2,4,6,8,70]';
SELECT group_concat(json_extract(value, '$.start'), ' ') FROM json_each((SELECT max_profit_times(id, time, 'dates', 'unix') FROM logged));
--> 0 2 4 6 8 70

-- Late stamps through a repeated hour.
SELECT max_profit_by(2 + 5 * (key % 2), '2023-10-29 ' || value, 'file_order', key, 'capacity', 9, 'power', 2),
  max_profit_by(2 + 5 * (key % 2), '2023-10-29 ' || value, 'file_order', key, 'capacity', 9, 'power', 2, 'zone', 'Europe/Berlin')
FROM json_each('["01:30:01","02:00:02","02:30:00","02:00:01","02:30:03","03:00:01"]');
--> 15.0|15.0

-- Half a minute is meant, and is not rounded, even where a hole makes the gaps differ.
SELECT DISTINCT json_extract(value, '$.minutes')
FROM json_each((SELECT max_profit_times(key, 750 * value, 'dates', 'unix') FROM json_each('[0,1,2,3,4,6]')));
--> 12.5

-- Hourly rows have 02:00 twice, and the second stamp may be the later. The first row is 22:00 UTC.
CREATE TABLE hourly AS SELECT key AS id, '2023-10-29 ' || value AS time
FROM json_each('["00:00:02","01:00:03","02:00:01","02:00:04","03:00:02","04:00:02"]');
SELECT group_concat((json_extract(value, '$.start') - strftime('%s', '2023-10-28 22:00')) / 60, ' ')
FROM json_each((SELECT max_profit_times(id, time, 'file_order', id, 'zone', 'Europe/Berlin', 'minutes', 60) FROM hourly));
--> 0 60 120 180 240 300
-- It buys 1 at 2 and sells it at 7, three times.
SELECT max_profit_by(2 + 5 * (id % 2), time, 'file_order', id, 'capacity', 9, 'power', 1) FROM hourly;
--> 15.0
-- Among shorter rows, such a stamp is no second pass.
SELECT group_concat((json_extract(value, '$.start') - strftime('%s', '2023-10-28 22:00')) / 60, ' ')
FROM json_each((SELECT max_profit_times(key, '2023-10-29 ' || value, 'file_order', key, 'zone', 'Europe/Berlin', 'minutes', 1)
  FROM json_each('["01:30:00","02:00:00","02:01:00","02:30:00"]')));
--> 90 120 121 150

-- Stamps too late to be rounded: the advice leads to an answer. It moves 1 on each row, and gains 5 three times.
UPDATE stamps SET list = '[0,390,640,900,1280,1500]';
SELECT max_profit_by(price, time, 'dates', 'unix', 'capacity', 9, 'power', 12) FROM logged;
--> error: max_profit_by: the rows from day '1970-01-01 00:00:00' on are not evenly spaced, so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_by(price, time, 'dates', 'unix', 'capacity', 9, 'power', 12, 'minutes', 5) FROM logged;
--> error: max_profit_by: 'minutes' is 5 on day '1970-01-01 00:10:40', but the rows there are 4.333333333 minutes apart; round late stamps down to a multiple of 'minutes', or pass how long each row lasts
SELECT max_profit_by(price, time / 300 * 300, 'dates', 'unix', 'capacity', 9, 'power', 12, 'minutes', 5) FROM logged;
--> 15.0

-- An offset says that the later 02:00 is still of the first pass.
SELECT max_profit_by(key, '2025-10-26 ' || value, 'zone', 'Europe/Berlin', 'file_order', key)
FROM json_each('["01:00:16","02:00:03","02:00:18+0200","03:00:13"]');
--> 3
