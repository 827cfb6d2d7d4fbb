-- The option 'zone'. clock_changes.sql has its repeated hours.

CREATE TABLE asked(zone, time);
CREATE VIEW in_utc AS
SELECT datetime(json_extract(max_profit_times(rowid, time, 'zone', zone), '$[0].start'), 'unixepoch') FROM asked GROUP BY rowid;

-- Names in any letter case, old names, and offsets.
INSERT INTO asked(zone) VALUES ('Europe/Berlin'), ('europe/berlin'), ('EUROPE/BERLIN'), ('America/New_York'), ('US/Eastern'),
  ('Asia/Kathmandu'), ('America/Argentina/ComodRivadavia'), ('Etc/GMT+5'), ('UTC'), ('utc'), ('+10:00'), ('-03:30');
UPDATE asked SET time = '2025-07-01 12:00';
SELECT * FROM in_utc;
--> 2025-07-01 10:00:00
--> 2025-07-01 10:00:00
--> 2025-07-01 10:00:00
--> 2025-07-01 16:00:00
--> 2025-07-01 16:00:00
--> 2025-07-01 06:15:00
--> 2025-07-01 15:00:00
--> 2025-07-01 17:00:00
--> 2025-07-01 12:00:00
--> 2025-07-01 12:00:00
--> 2025-07-01 02:00:00
--> 2025-07-01 15:30:00
SELECT max_profit_by(1, '2025-07-01 12:00', 'zone', 'Europe/Bonn');
--> error: max_profit_by: option 'zone' cannot be 'Europe/Bonn'; pass a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'
SELECT max_profit_by(1, '2025-07-01 12:00', 'zone', 'Europe/Berli');
--> error: max_profit_by: option 'zone' cannot be 'Europe/Berli'; pass a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'
SELECT max_profit_by(1, '2025-07-01 12:00', 'zone', 'America/Argentina/ComodRivadavia2');
--> error: max_profit_by: option 'zone' cannot be 'America/Argentina/ComodRivadavia2'; pass a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'
SELECT max_profit_by(1, '2025-07-01 12:00', 'zone', '+25:00');
--> error: max_profit_by: option 'zone' cannot be '+25:00'; pass a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'
SELECT max_profit_by(1, '2025-07-01 12:00', 'zone', '');
--> error: max_profit_by: option 'zone' cannot be ''; pass a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'
SELECT max_profit_by(1, '2025-07-01 12:00', 'zone', 2);
--> error: max_profit_by: option 'zone' cannot be 2; pass a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'
SELECT max_profit_by(value, key, 'zone', NULL) FROM json_each('[1,3]');
--> 2
SELECT max_profit_by(1, '2025-07-01 12:00', 'zone', value) FROM json_each('["Europe/Berlin","EUROPE/BERLIN"]');
--> 0
SELECT max_profit_by(1, '2025-07-01 12:00', 'zone', value) FROM json_each('["Europe/Berlin","UTC"]');
--> error: max_profit_by: option 'zone' is 'Europe/Berlin' on one row and 'UTC' on another; pass the same value on every row of a series
SELECT max_profit(1, 'zone', 'UTC');
--> error: max_profit: option 'zone' needs a day; call max_profit_by(price, day, 'zone', ...)

-- Winter, a change of the rules, a year before summer time, and the ends of the years that are known. An offset
-- holds in any year.
DELETE FROM asked;
INSERT INTO asked VALUES ('Europe/Berlin', '2025-01-01 12:00'), ('America/New_York', '2006-03-20 12:00'),
  ('America/New_York', '2007-03-20 12:00'), ('Europe/Berlin', '1979-07-01 12:00'), ('Europe/Berlin', '1970-01-01 00:00'),
  ('Europe/Berlin', '2069-12-31 23:59:59'), ('+01:00', '1969-12-31 23:59'), ('+01:00', '2070-01-01 00:00');
SELECT * FROM in_utc;
--> 2025-01-01 11:00:00
--> 2006-03-20 17:00:00
--> 2007-03-20 16:00:00
--> 1979-07-01 11:00:00
--> 1969-12-31 23:00:00
--> 2069-12-31 22:59:59
--> 1969-12-31 22:59:00
--> 2069-12-31 23:00:00
SELECT max_profit_by(1, '1969-12-31 23:59', 'zone', 'Europe/Berlin');
--> error: max_profit_by: time '1969-12-31 23:59:00' is outside the years 1970 to 2069, for which zones are known; correct it, or give the zone as an offset, such as '+01:00'
SELECT max_profit_by(key, value, 'zone', 'Europe/Berlin') FROM json_each('["2069-12-31 23:00","2070-01-01 00:00"]');
--> error: max_profit_by: time '2070-01-01 00:00:00' is outside the years 1970 to 2069, for which zones are known; correct it, or give the zone as an offset, such as '+01:00'
SELECT max_profit_by(1, '0001-01-01 00:30', 'zone', '+01:00');
--> error: max_profit_by: time '0001-01-01 00:30:00' is off the calendar of the years 1 to 9999 in this zone; correct it

-- Berlin skipped 02:00 to 03:00 on 2024-03-31. With either advice, two half hours at 10 fill 1 to sell at 90.
CREATE TABLE spring AS SELECT '2024-03-31 ' || key AS time, value AS price
FROM json_each('{"01:30":10,"02:00":10,"02:30":90,"03:00":90}');
SELECT max_profit_by(price, time, 'zone', 'Europe/Berlin') FROM spring;
--> error: max_profit_by: the clocks skipped '2024-03-31 02:30:00' in this zone. Is the file in UTC, or in winter time all year? Then pass 'zone', 'UTC' or 'zone', '+01:00'
SELECT max_profit_by(price, time, 'zone', 'UTC', 'capacity', 2, 'power', 1),
  max_profit_by(price, time, 'zone', '+01:00', 'capacity', 2, 'power', 1) FROM spring;
--> 80.0|80.0
SELECT max_profit_by(1, '2024-03-10 02:00:00.5', 'zone', 'America/St_Johns');
--> error: max_profit_by: the clocks skipped '2024-03-10 02:00:00.5' in this zone. Is the file in UTC, or in winter time all year? Then pass 'zone', 'UTC' or 'zone', '-03:30'
-- The two ends of a skip are one instant, also where Samoa skipped a whole date.
DELETE FROM asked;
INSERT INTO asked VALUES ('Europe/Berlin', '2024-03-31 02:00'), ('Europe/Berlin', '2024-03-31 03:00'),
  ('Pacific/Apia', '2011-12-29 24:00'), ('Pacific/Apia', '2011-12-31 00:00');
SELECT * FROM in_utc;
--> 2024-03-31 01:00:00
--> 2024-03-31 01:00:00
--> 2011-12-30 10:00:00
--> 2011-12-30 10:00:00
SELECT max_profit_by(price, time, 'zone', 'Europe/Berlin') FROM spring WHERE time NOT LIKE '%02:30';
--> error: max_profit_by: day '2024-03-31 03:00:00' has two prices, 10 and 90; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid, or -rowid if the newest row comes first
-- So a short file across it is evenly spaced: two hours at 10, and two at 90.
SELECT max_profit_by(value, '2024-03-31 ' || key, 'zone', 'Europe/Berlin', 'capacity', 2, 'power', 1)
FROM json_each('{"00:00":10,"01:00":10,"03:00":90,"04:00":90}');
--> 160.0

-- Offsets beside local times. 12:00 in Berlin is before 11:00 UTC, and 12:00 UTC is after it.
CREATE TABLE mixed AS SELECT key AS time, value AS price FROM json_each('{"2025-07-01 12:00":1,"2025-07-01 11:00Z":5}');
SELECT max_profit_by(price, time) FROM mixed;
--> error: max_profit_by: day '2025-07-01 11:00Z' has an offset or is a Unix time, but day '2025-07-01 12:00' is a local time; pass its clock as 'zone', such as 'zone', 'Europe/Berlin' or 'zone', 'UTC'
SELECT max_profit_by(price, time, 'zone', 'Europe/Berlin'), max_profit_by(price, time, 'zone', 'UTC') FROM mixed;
--> 4|0
-- A file may give offsets only in the repeated hour, and then needs no order.
SELECT max_profit_by(key, '2023-10-29 ' || value, 'zone', 'Europe/Berlin')
FROM json_each('["01:30","02:00+02:00","02:30+02:00","02:00+01:00","02:30+01:00","03:00"]');
--> 5

-- Numbers and times of day have no zone.
SELECT max_profit_by(value, 1700000000 + key, 'zone', 'UTC') FROM json_each('[1,3]');
--> error: max_profit_by: option 'zone' needs dates, but day 1700000000 is a number; pass 'dates', 'unix' if it is a Unix time, or leave 'zone' out
SELECT max_profit_by(value, 1700000000 + key, 'zone', 'Asia/Tokyo', 'dates', 'unix') FROM json_each('[1,3]');
--> 2
SELECT max_profit_by(value, key, 'zone', 'UTC') FROM json_each('{"09:30":1,"10:00":3}');
--> error: max_profit_by: option 'zone' needs dates, but day '09:30' is a time of day; pass date || ' ' || time as the day, or leave 'zone' out
SELECT max_profit_by(value, '2025-07-01' || ' ' || key, 'zone', 'UTC') FROM json_each('{"09:30":1,"10:00":3}');
--> 2

-- Bare dates stay dates: they may lie in any year, may be numbers, and are 24 hours apart across a change.
SELECT max_profit_by(value, key, 'zone', 'Europe/Berlin') FROM json_each('{"1960-01-01":1,"2080-01-01":3}');
--> 2
SELECT max_profit_by(value, key, 'zone', 'Europe/Berlin', 'dates', 'dmy') FROM json_each('{"31012024":1,"1022024":3}');
--> 2
SELECT max_profit_by(value, key, 'zone', 'Europe/Berlin', 'capacity', 99, 'power', 1)
FROM json_each('{"2024-03-30":5,"2024-03-31":1,"2024-04-01":3}');
--> 48.0

-- Lists and plans give the days as the file wrote them.
SELECT json_extract(max_profit_trades(price, time, 'zone', 'Europe/Berlin'), '$[0].buy_day') FROM mixed;
--> 2025-07-01 12:00
SELECT day FROM max_profit_each((SELECT max_profit_plan(price, time, 'zone', 'UTC') FROM mixed));
--> 2025-07-01 11:00Z
--> 2025-07-01 12:00
