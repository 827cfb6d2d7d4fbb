-- How long a battery's rows last: read from the days, or checked against them.

-- Rows at the given gaps, in minutes. On each, a battery that is paid to buy and loses nearly all of
-- it buys 1 a minute, so `lengths` shows how long it took the rows to last.
CREATE TABLE gaps(list);
INSERT INTO gaps VALUES ('[]');
CREATE VIEW times AS
SELECT 1700000000 + 60 * (SELECT total(gap.value) FROM json_each(list) AS gap WHERE gap.key <= n.key) AS time
FROM gaps, json_each(list) AS n UNION ALL SELECT 1700000000;
CREATE VIEW lengths AS SELECT group_concat(printf('%g', round(bought, 1)), ' ') FROM max_profit_each((
  SELECT max_profit_plan(-1, time, 'dates', 'unix', 'capacity', 1, 'power', 60, 'efficiency', 1e-4) FROM times));

UPDATE gaps SET list = '[60,60,60,60,15,15,15,15]';
SELECT * FROM lengths;
--> 60 60 60 60 15 15 15 15 15
UPDATE gaps SET list = '[30,30,30,30,90,600,30]';
SELECT * FROM lengths;
--> 30 30 30 30 30 30 30 30
UPDATE gaps SET list = '[15,15]';
SELECT * FROM lengths;
--> 15 15 15
UPDATE gaps SET list = '[240,1200,240,1200,240]';
SELECT * FROM lengths;
--> error: max_profit_plan: the rows from day '2023-11-14 22:13:20' on are not evenly spaced, so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
-- Rows before the first step, a step that grows and comes back, and three gaps that are only holes.
UPDATE gaps SET list = '[45,30,15,15,15,15]';
SELECT * FROM lengths;
--> 15 15 15 15 15 15 15
UPDATE gaps SET list = '[5,5,5,5,60,60,60,60,90,5,5,5,5,10]';
SELECT * FROM lengths;
--> 5 5 5 5 60 60 60 60 60 5 5 5 5 5 5
UPDATE gaps SET list = '[5,5,5,5,60,60,60]';
SELECT * FROM lengths;
--> 5 5 5 5 5 5 5 5
UPDATE gaps SET list = '[0.5]';
SELECT * FROM lengths;
--> 0.5 0.5
UPDATE gaps SET list = '[15,15,15,30]';
SELECT * FROM lengths;
--> error: max_profit_plan: the rows from day '2023-11-14 22:13:20' on are not evenly spaced, so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
-- A row may not outlast the time to the next.
UPDATE gaps SET list = '[60,60,60,60,15,15,15]';
SELECT * FROM lengths;
--> error: max_profit_plan: the rows last 60 minutes, but the one after day '2023-11-15 02:13:20' comes 15 minutes later; delete a stray row, pass 'zone' if the clocks changed, or pass 'minutes', which is how long each row lasts
UPDATE gaps SET list = '[10,60,60,60,60]';
SELECT * FROM lengths;
--> error: max_profit_plan: the rows last 60 minutes, but the one after day '2023-11-14 22:13:20' comes 10 minutes later; delete a stray row, pass 'zone' if the clocks changed, or pass 'minutes', which is how long each row lasts

-- A single row lasts no time, and no rows need no step.
SELECT max_profit_by(-30, '2024-01-01 00:00', 'capacity', 2, 'power', 1, 'efficiency', 0.5);
--> 0.0
SELECT max_profit_by(NULL, '2024-01-01 00:00', 'capacity', 2, 'power', 1) = 0;
--> 1

-- 10 20 90 80 gain 140 by the hour, and 35 by the quarter. In a day or a week it fills on one row.
CREATE TABLE four AS SELECT key AS i, value AS price FROM json_each('[10,20,90,80]');
SELECT max_profit_by(price, datetime(3600 * i, 'unixepoch'), 'capacity', 2, 'power', 1),
  max_profit_by(price, time(900 * i, 'unixepoch'), 'capacity', 2, 'power', 1),
  max_profit_by(price, 1700000000000 + 900000 * i, 'dates', 'unix', 'capacity', 2, 'power', 1),
  max_profit_by(price, date(2460000 + i), 'capacity', 2, 'power', 1),
  max_profit_by(price, 1012024 + 7000000 * i, 'dates', 'dmy', 'capacity', 2, 'power', 1) FROM four;
--> 140.0|35.0|35.0|160.0|160.0
-- Rows a quarter of a second apart, at a power that moves 1 in that time.
SELECT abs(max_profit_by(price, printf('2024-01-01 00:00:00.%02d', 25 * i), 'capacity', 2, 'power', 14400) - 140) < 1e-7
FROM four;
--> 1
-- Duplicates, and a blank row at the time of another, leave the step as it is.
SELECT max_profit_by(price, datetime(3600 * i, 'unixepoch'), 'capacity', 2, 'power', 1)
FROM (SELECT * FROM four UNION ALL SELECT 1, 20 UNION ALL SELECT 2, NULL);
--> 140.0
-- A shorter `minutes` is the user's word.
SELECT max_profit_by(price, datetime(3600 * i, 'unixepoch'), 'capacity', 2, 'power', 1, 'minutes', 15) FROM four;
--> 35.0

-- Where the days cannot say.
SELECT max_profit_by(price, i, 'capacity', 2, 'power', 1) FROM four;
--> error: max_profit_by: day 0 is a plain number, so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_by(price, 1700000000 + 3600 * i, 'capacity', 2, 'power', 1) FROM four;
--> error: max_profit_by: day 1700000000 is a plain number, so the days do not say how long a row lasts; pass 'dates', 'unix' if they are Unix times
SELECT max_profit_by(price, '2024-01-01', 'tiebreak', i, 'capacity', 2, 'power', 1) FROM four;
--> error: max_profit_by: several rows share day '2024-01-01', but no two dates running have a whole day of periods, to show how long one lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_by(1, datetime(3600 * min(value, 6), 'unixepoch'), 'tiebreak', value, 'capacity', 2, 'power', 1)
FROM json_each('[0,1,2,3,4,5,6,7]');
--> error: max_profit_by: several rows share day '1970-01-01 06:00:00', so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_by(price, '2024-0' || (i + 1), 'capacity', 2, 'power', 1) FROM four;
--> error: max_profit_by: the rows from day '2024-01-01' on are not evenly spaced, so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit(price, 'capacity', 2, 'power', 1) FROM four;
--> error: max_profit: option 'capacity' needs 'minutes', which is how long a row lasts; pass it, or call max_profit_by(price, day, ...) to read it from the days
SELECT max_profit_rolling(price, 'capacity', 2, 'power', 1) FROM four;
--> error: max_profit_rolling: option 'capacity' needs 'minutes', which is how long a row lasts; pass it, or call max_profit_by(price, day, ...) to read it from the days

-- Clock changes. The gap across one is a step like the others, and the hour that spring skips is a hole.
CREATE TABLE nights(name, date, times);
INSERT INTO nights VALUES
  ('hours', '2023-10-29', '["01:00","02:00","02:00","03:00"]'),
  ('hours from the change', '2023-10-29', '["02:00","02:00","03:00","04:00"]'),
  ('hours to the change', '2023-10-29', '["00:00","01:00","02:00","02:00"]'),
  ('half hours', '2023-10-29', '["02:30","02:00","02:30","03:00"]'),
  ('half hours after a hole', '2023-10-29', '["01:30","02:30","02:00","02:30","03:00","03:30"]'),
  ('spring', '2024-03-31', '["01:00","03:00","04:00","05:00","06:00","07:00"]'),
  ('x half an hour back', '2024-04-07', '["01:00","01:30","02:30","03:30","04:30","05:30"]');
CREATE VIEW night_rows AS
SELECT name, key AS line, date || ' ' || value AS time, coalesce(price, 80) AS price
FROM nights, json_each(times) LEFT JOIN four ON i = key;
SELECT name, max_profit_by(price, time, 'file_order', -line, 'capacity', 2, 'power', 1)
FROM night_rows WHERE name < 'x' GROUP BY name;
--> half hours|70.0
--> half hours after a hole|70.0
--> hours|140.0
--> hours from the change|140.0
--> hours to the change|140.0
--> spring|140.0
SELECT max_profit_by(price, time, 'file_order', line, 'capacity', 2, 'power', 1) FROM night_rows WHERE name > 'x';
--> error: max_profit_by: the rows last 60 minutes, but the one after day '2024-04-07 01:00:00' comes 30 minutes later; delete a stray row, pass 'zone' if the clocks changed, or pass 'minutes', which is how long each row lasts
SELECT max_profit_by(price, time, 'file_order', line, 'capacity', 2, 'power', 1, 'minutes', 60)
FROM night_rows WHERE name > 'x';
--> 140.0
SELECT max_profit_by(price, time, 'file_order', line, 'capacity', 2, 'power', 1, 'minutes', 60)
FROM night_rows WHERE name = 'half hours';
--> error: max_profit_by: 'minutes' is 60 on day '2023-10-29 02:00:00', but the rows there are 30 minutes apart; leave 'minutes' out, or pass how long each row lasts
-- Rows of two hours show the change only as a short gap, which the zone closes. The last sells 2 at 80 more.
CREATE VIEW two_hours AS SELECT datetime('2023-10-28 18:00', value || ' hours') AS time, 10 + 80 * (key = 5) AS price
FROM json_each('[0,2,4,6,8,9]');
SELECT max_profit_by(price, time, 'capacity', 9, 'power', 1) FROM two_hours;
--> error: max_profit_by: the rows last 120 minutes, but the one after day '2023-10-29 02:00:00' comes 60 minutes later; delete a stray row, pass 'zone' if the clocks changed, or pass 'minutes', which is how long each row lasts
SELECT max_profit_by(price, time, 'capacity', 9, 'power', 1, 'zone', 'Europe/Berlin') FROM two_hours;
--> 160.0
-- A tiebreak's repeated hour is undone first too.
SELECT max_profit_by(price, datetime('2023-10-29 02:00', (i % 2 * 30) || ' minutes'), 'tiebreak', i, 'capacity', 2, 'power', 1)
FROM four;
--> 70.0
-- A flat tariff has its extra hour: three at 10 fill it for three at 90.
SELECT max_profit_by(10 + 80 * (key > 2), '2023-10-29 0' || value || ':00', 'file_order', key, 'capacity', 9, 'power', 1)
FROM json_each('[1,2,2,3,4,5]');
--> 240.0

-- Settlement periods: a date has 48, of which two cost 20 more. Half an hour of each gains 20.
CREATE TABLE periods AS WITH RECURSIVE n(period) AS (SELECT 1 UNION ALL SELECT period + 1 FROM n WHERE period < 54)
SELECT period, 60 + 20 * (period IN (17, 18)) AS price FROM n;
SELECT max_profit_by(price, '2024-02-06', 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 60)
FROM periods WHERE period <= 48;
--> error: max_profit_by: by 'minutes', the 48 rows on the date of day '2024-02-06' last 48 hours; pass how long each row lasts, and GROUP BY the symbol if there are several
SELECT max_profit_by(price, '2024-02-06', 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 30)
FROM periods WHERE period <= 48;
--> 20.0
-- The limit is 26 hours, and the longest row.
SELECT max_profit_by(price, '2024-02-06', 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 30)
FROM periods WHERE period <= 53;
--> 20.0
SELECT max_profit_plan(price, '2024-02-06', 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 30) FROM periods;
--> error: max_profit_plan: by 'minutes', the 54 rows on the date of day '2024-02-06' last 27 hours; pass how long each row lasts, and GROUP BY the symbol if there are several
SELECT max_profit_by(price, '2024-02-06', 'tiebreak', period, 'capacity', 2, 'power', 1,
  'minutes', CASE period WHEN 5 THEN 9000 ELSE 30 END) FROM periods WHERE period <= 53;
--> 20.0
-- Each date has its own count, and a later one is checked too.
SELECT max_profit_by(price, date(2460001 + (period > 27)), 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 60)
FROM periods;
--> 40.0
SELECT max_profit_by(price, '2024-02-0' || (6 + (period > 26)), 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 60)
FROM periods;
--> error: max_profit_by: by 'minutes', the 28 rows on the date of day '2024-02-07' last 28 hours; pass how long each row lasts, and GROUP BY the symbol if there are several
-- Four intervals to each hour's stamp.
SELECT max_profit_by(price, printf('2024-02-06 %02d:00', (period - 1) / 4), 'tiebreak', period,
  'capacity', 2, 'power', 1, 'minutes', 60) FROM periods WHERE period <= 48;
--> error: max_profit_by: by 'minutes', the 48 rows on the date of day '2024-02-06 00:00:00' last 48 hours; pass how long each row lasts, and GROUP BY the symbol if there are several
-- A month or a number is no full date.
SELECT max_profit_by(price, '2024-02', 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 60),
  max_profit_by(price, 'Feb 2024', 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 60),
  max_profit_by(price, 6, 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 60) FROM periods;
--> 40.0|40.0|40.0
