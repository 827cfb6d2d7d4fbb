-- max_profit_local: an instant by a zone's clock. tests/catalogue.sh checks that no index takes it.

SELECT max_profit_local('2025-07-01T10:00Z', 'Europe/Berlin'), max_profit_local(1736380800, 'America/New_York');
--> 2025-07-01 12:00:00|2025-01-08 19:00:00
SELECT max_profit_local('2024-01-15 10:00+11:00', 'asia/kathmandu'), max_profit_local('2024-01-15 10:00:00.25 UTC', '-03:30');
--> 2024-01-15 04:45:00|2024-01-15 06:30:00.25
-- A number is a Unix time, in any unit.
SELECT max_profit_local(value, 'Asia/Tokyo') FROM json_each('[1736380800.5,"1736380800",1736380800123,1736380800123456789]');
--> 2025-01-09 09:00:00.5
--> 2025-01-09 09:00:00
--> 2025-01-09 09:00:00.123
--> 2025-01-09 09:00:00.123456789
-- The last second before each change, and the first after it.
SELECT max_profit_local(value, 'Europe/Berlin')
FROM json_each('["2024-03-31 00:59:59Z","2024-03-31 01:00Z","2024-10-27 00:59:59Z","2024-10-27 01:00Z"]');
--> 2024-03-31 01:59:59
--> 2024-03-31 03:00:00
--> 2024-10-27 02:59:59
--> 2024-10-27 02:00:00
-- The zone may vary by row.
SELECT max_profit_local(0, value) FROM json_each('["UTC","Europe/London","Africa/Monrovia"]');
--> 1970-01-01 00:00:00
--> 1970-01-01 01:00:00
--> 1969-12-31 23:15:30

-- With no zone, the clock as the text wrote it. That of a number is UTC.
SELECT max_profit_local('2024-01-15 10:00+11:00'), max_profit_local('2024-01-15 22:00-05:00', NULL),
  max_profit_local('15 Jan 2024 9:30 PM'), max_profit_local(1736380800);
--> 2024-01-15 10:00:00|2024-01-15 22:00:00|2024-01-15 21:30:00|2025-01-09 00:00:00
SELECT quote(max_profit_local(NULL)), quote(max_profit_local(NULL, 'UTC')), quote(max_profit_local(' ', 'UTC'));
--> NULL|NULL|NULL

-- Errors, and their cures.
SELECT max_profit_local('2025-07-01 10:00', 'Europe/Berlin');
--> error: max_profit_local: time '2025-07-01 10:00' has no offset; leave the zone out if it is local already, or pass time || 'Z' if it is in UTC
SELECT max_profit_local('2025-07-01 10:00'), max_profit_local('2025-07-01 10:00' || 'Z', 'Europe/Berlin');
--> 2025-07-01 10:00:00|2025-07-01 12:00:00
SELECT max_profit_local('01/02/2025 10:00Z', 'Europe/Berlin');
--> error: max_profit_local: cannot tell day from month in '01/02/2025 10:00Z'; give the order of dates: max_profit_local(time, zone, 'dmy') or max_profit_local(time, zone, 'mdy')
SELECT max_profit_local('01/02/2025 10:00Z', 'Europe/Berlin', 'dmy'), max_profit_local('01/02/2025 10:00Z', NULL, 'mdy');
--> 2025-02-01 11:00:00|2025-01-02 10:00:00
SELECT max_profit_local(0, 'Berlin');
--> error: max_profit_local: option 'zone' cannot be 'Berlin'; pass a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'
SELECT max_profit_local('2070-06-01 00:00Z', 'Europe/Berlin');
--> error: max_profit_local: time '2070-06-01 00:00:00' is outside the years 1970 to 2069, for which zones are known; correct it, or give the zone as an offset, such as '+01:00'
SELECT max_profit_local('2070-06-01 00:00Z', '+01:00');
--> 2070-06-01 01:00:00
SELECT max_profit_local('9999-12-31 23:30Z', '+01:00');
--> error: max_profit_local: time '9999-12-31 23:30:00' is off the calendar of the years 1 to 9999 in this zone; correct it

-- Two sessions in Auckland, each across midnight UTC, gain 1 and 2. The jump of 30 between them is overnight.
PRAGMA trusted_schema = OFF;
CREATE TABLE ticks AS SELECT key AS time, value AS price FROM json_each('{"2024-02-07 10:00+13:00":20,
  "2024-02-07 16:00+13:00":21,"2024-02-08 10:00+13:00":51,"2024-02-08 16:00+13:00":53}');
CREATE VIEW sessions AS
SELECT date(max_profit_local(time)) AS date, max_profit_by(price, time) AS total FROM ticks GROUP BY 1;
SELECT * FROM sessions;
--> 2024-02-07|1
--> 2024-02-08|2
SELECT max_profit_by(price, time) FROM ticks GROUP BY date(max_profit_local(strftime('%s', time), 'Pacific/Auckland'));
--> 1
--> 2

-- With an order, a number that spells a date is that date, and any other is still a Unix time.
SELECT max_profit_local(31012024, NULL, 'dmy'), max_profit_local(86400, '+01:00', 'dmy');
--> 2024-01-31 00:00:00|1970-01-02 01:00:00

-- Dates in digits and a spreadsheet's days are no Unix times, unless 'unix' says so. The advice cures them.
SELECT max_profit_local(202401151030);
--> error: max_profit_local: time 202401151030 looks like a date in digits, and not a Unix time; pass substr(time, 1, 8) || ' ' || substr(substr(time, 9) || '000000', 1, 6)
SELECT max_profit_local(substr(value, 1, 8) || ' ' || substr(substr(value, 9) || '000000', 1, 6))
FROM json_each('[20240115, 202401151030, 20240115103059]');
--> 2024-01-15 00:00:00
--> 2024-01-15 10:30:00
--> 2024-01-15 10:30:59
SELECT max_profit_local('45306.25');
--> error: max_profit_local: time '45306.25' looks like a spreadsheet's day, and not a Unix time; pass datetime(round((time - 25569) * 86400), 'unixepoch')
SELECT max_profit_local(datetime(round(('45306.25' - 25569) * 86400), 'unixepoch')), max_profit_local(43200.5, NULL, 'unix');
--> 2024-01-15 06:00:00|1970-01-01 12:00:00.5
