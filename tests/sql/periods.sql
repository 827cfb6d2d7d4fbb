-- Periods: tiebreaks on bare dates that are whole numbers, counted anew on each date. minutes.sql checks a
-- 'minutes' against them.

-- Each list is how many periods each date has.
CREATE TABLE file(first_date, list);
INSERT INTO file VALUES ('2025-09-29', '[]');
CREATE TABLE numbers AS WITH RECURSIVE n(period) AS (SELECT 1 UNION ALL SELECT period + 1 FROM n WHERE period < 300) SELECT * FROM n;
CREATE VIEW periods AS SELECT 1000 * key + period AS id, date(first_date, key || ' days') AS date, period, value AS last
FROM file, json_each(list), numbers WHERE period <= value;
CREATE VIEW lengths AS SELECT group_concat(json_extract(value, '$.minutes'), ' ')
FROM json_each((SELECT max_profit_times(id, date, 'tiebreak', period) FROM periods)) WHERE json_extract(value, '$.id') % 1000 = 1;

UPDATE file SET list = '[23,24,25,46,50,92,100,138,150,276,300]';
SELECT * FROM lengths;
--> 60 60 60 30 30 15 15 10 10 5 5
UPDATE file SET list = '[48]';
SELECT * FROM lengths;
--> 30
-- A date that is cut short takes the length of the nearest earlier one that holds, or of the first.
UPDATE file SET list = '[24,48,48,7,96,96,48]';
SELECT * FROM lengths;
--> 30 30 30 30 15 15 15
UPDATE file SET list = '[22]';
SELECT * FROM lengths;
--> error: max_profit_times: several rows share day '2025-09-29', but no two dates running have a whole day of periods, to show how long one lasts; pass 'minutes', which is how long each row lasts
UPDATE file SET list = '[24,48]';
SELECT * FROM lengths;
--> error: max_profit_times: several rows share day '2025-09-29', but no two dates running have a whole day of periods, to show how long one lasts; pass 'minutes', which is how long each row lasts
UPDATE file SET list = '[24,24,26]';
SELECT * FROM lengths;
--> error: max_profit_times: the periods last 60 minutes, but day '2025-10-01' has 26, which do not fit in a date; pass 'minutes', which is how long each row lasts

-- Each date's first period costs 8 less, so it gains 8 times that period's hours.
UPDATE file SET list = '[24,24,96]';
SELECT max_profit_by(9 - 8 * (period = 1), date, 'tiebreak', period, 'capacity', 9, 'power', 1) FROM periods;
--> error: max_profit_by: the periods last 60 minutes, but day '2025-10-01' has 96, which do not fit in a date; pass 'minutes', which is how long each row lasts
SELECT max_profit_by(9 - 8 * (period = 1), date, 'tiebreak', period, 'capacity', 9, 'power', 1, 'minutes', 1440 / last) FROM periods;
--> 18.0
-- From 1, from 0, as text, with periods missing inside, and with a blank last one.
UPDATE file SET list = '[24,24,96,96]';
SELECT max_profit_by(9 - 8 * (period = 1), date, 'tiebreak', period, 'capacity', 9, 'power', 1),
  max_profit_by(9 - 8 * (period = 1), date, 'tiebreak', period - 1, 'capacity', 9, 'power', 1),
  max_profit_by(9 - 8 * (period = 1), date, 'tiebreak', period || '', 'capacity', 9, 'power', 1),
  max_profit_by(CASE WHEN period < 4 THEN 9 - 8 * (period = 1) END, date, 'tiebreak', period, 'capacity', 9, 'power', 1)
FROM periods WHERE period NOT BETWEEN 5 AND 20;
--> 20.0|20.0|20.0|20.0
-- An hour's price on the first of its four periods.
SELECT max_profit_by(CASE period % 4 WHEN 1 THEN 9 END, date, 'tiebreak', period, 'capacity', 9, 'power', 1) FROM periods WHERE last = 96;
--> error: max_profit_by: the prices from day '2025-10-01' on are evenly spaced, with blank rows between them, so each may be meant for the longer time; fill the prices down, or pass 'minutes', which is how long each row lasts
-- These are no periods: counted on through the dates, from 2, in halves, and on times.
UPDATE file SET list = '[24,24]';
SELECT max_profit_times(id, date, 'tiebreak', id) FROM periods;
--> error: max_profit_times: several rows share day '2025-09-29', so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_times(id, date, 'tiebreak', period + 1) FROM periods;
--> error: max_profit_times: several rows share day '2025-09-29', so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_times(id, date, 'tiebreak', (period + 1) / 2.0) FROM periods;
--> error: max_profit_times: several rows share day '2025-09-29', so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_times(id, date || ' 12:00', 'tiebreak', period) FROM periods;
--> error: max_profit_times: several rows share day '2025-09-29 12:00:00', so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts

-- A period starts at local midnight plus the periods before it. London had 25 hours on 2025-10-26, and 23 on 2025-03-30.
CREATE VIEW starts AS SELECT json_extract(value, '$.id') AS id, datetime(json_extract(value, '$.start'), 'unixepoch')
FROM json_each((SELECT max_profit_times(id, date, 'tiebreak', period, 'zone', 'Europe/London') FROM periods));
UPDATE file SET first_date = '2025-10-26', list = '[50,48]';
SELECT * FROM starts WHERE id IN (1, 5, 50, 1001);
--> 1|2025-10-25 23:00:00
--> 5|2025-10-26 01:00:00
--> 50|2025-10-26 23:30:00
--> 1001|2025-10-27 00:00:00
SELECT max_profit_times(id, date, 'tiebreak', period - 1, 'zone', 'Europe/London') =
  max_profit_times(id, date, 'tiebreak', period, 'zone', 'Europe/London', 'minutes', 30),
  json_extract(max_profit_times(id, date, 'tiebreak', period), '$[0]') FROM periods;
--> 1|{"id":1,"start":null,"minutes":30}
SELECT max_profit_times(id, date, 'tiebreak', period, 'stamps', 'end') FROM periods;
--> error: max_profit_times: option 'stamps', 'end' does not combine with periods as 'tiebreak', which are counted from midnight; leave 'stamps' out
UPDATE file SET first_date = '2025-03-30', list = '[48]';
SELECT * FROM starts;
--> error: max_profit_times: period 47 of day '2025-03-30' would start after that date ends in this zone; check 'zone' and 'minutes', and count the periods with no gap where the clocks change
UPDATE file SET list = '[46]';
SELECT * FROM starts WHERE id = 46;
--> 46|2025-03-30 22:30:00
