-- max_profit_times: when each row starts, and how long it lasts. periods.sql and late_stamps.sql have more.

-- 2025-10-26 00:00 UTC is 1761436800. The objects come in time order.
SELECT max_profit_times(column1, column2) FROM (VALUES (2, '2025-10-26 00:15Z'), (1, '2025-10-26 02:00+02:00'));
--> [{"id":1,"start":1761436800,"minutes":15},{"id":2,"start":1761437700,"minutes":15}]
SELECT max_profit_times(key, value) FROM json_each('["2025-10-26 12:00","2025-10-26 13:00"]');
--> [{"id":0,"start":null,"minutes":60},{"id":1,"start":null,"minutes":60}]
SELECT max_profit_times(key, value) FROM json_each('["09:30","09:30:30"]');
--> [{"id":0,"start":null,"minutes":0.5},{"id":1,"start":null,"minutes":0.5}]
SELECT max_profit_times(key, value, 'dates', 'unix') FROM json_each('[1761436800250,1761436801750]');
--> [{"id":0,"start":1761436800.25,"minutes":0.025},{"id":1,"start":1761436801.75,"minutes":0.025}]
SELECT max_profit_times(key, value, 'DATES', 'mdy', 'Zone', '+01:00') FROM json_each('["1/2/1970 1:00","1/1/1970 1:00"]');
--> [{"id":1,"start":0,"minutes":1440},{"id":0,"start":86400,"minutes":1440}]
-- A bare date starts at local midnight.
SELECT max_profit_times(key, value), max_profit_times(key, value, 'zone', '+01:00') FROM json_each('["1970-01-01","1970-01-02"]');
--> [{"id":0,"start":null,"minutes":1440},{"id":1,"start":null,"minutes":1440}]|[{"id":0,"start":-3600,"minutes":1440},{"id":1,"start":82800,"minutes":1440}]
-- A single row lasts no time. An id has all 64 bits.
SELECT max_profit_times(-9223372036854775807 - 1, '2025-10-26 00:00Z');
--> [{"id":-9223372036854775808,"start":1761436800,"minutes":0}]
-- No rows, and rows with no day.
SELECT max_profit_times(1, 1) WHERE 0;
--> []
SELECT max_profit_times(key, value) FROM json_each('[null,""]');
--> []
SELECT max_profit_times(key, value, 'dates', 'unix') FROM json_each('[0,null,60," "]');
--> [{"id":0,"start":0,"minutes":1},{"id":2,"start":60,"minutes":1}]
-- Rows at one instant all come, in the order of their ids.
SELECT max_profit_times(column1, column2, 'dates', 'unix') FROM (VALUES (3, 0), (7, 60), (-1, 0), (3, 0));
--> [{"id":-1,"start":0,"minutes":1},{"id":3,"start":0,"minutes":1},{"id":3,"start":0,"minutes":1},{"id":7,"start":60,"minutes":1}]
SELECT json_type(json_array(max_profit_times(1, '2025-10-26')), '$[0]');
--> array

-- `shown` gives the latest result as ids, clocks in UTC, and minutes.
CREATE TABLE results(json);
CREATE VIEW shown AS SELECT group_concat(json_extract(value, '$.id') || ' ' ||
  ifnull(strftime('%H:%M', json_extract(value, '$.start'), 'unixepoch'), '-') || ' ' || json_extract(value, '$.minutes'), ', ')
FROM json_each((SELECT json FROM results ORDER BY rowid DESC LIMIT 1));

-- Berlin's night by each order, and with no zone.
CREATE TABLE night AS SELECT key AS line, '2025-10-26 ' || value AS time
FROM json_each('["01:30","02:00","02:30","02:00","02:30","03:00"]');
INSERT INTO results SELECT max_profit_times(line, time, 'zone', 'Europe/Berlin', 'file_order', -line) FROM night;
SELECT * FROM shown;
--> 0 23:30 30, 1 00:00 30, 2 00:30 30, 3 01:00 30, 4 01:30 30, 5 02:00 30
SELECT max_profit_times(line, time, 'zone', 'Europe/Berlin', 'tiebreak', line, 'stamps', 'start') = (SELECT json FROM results) FROM night;
--> 1
INSERT INTO results SELECT max_profit_times(line, time, 'file_order', line) FROM night;
SELECT * FROM shown;
--> 0 - 30, 1 - 30, 2 - 30, 3 - 30, 4 - 30, 5 - 30
SELECT max_profit_times(line, time, 'zone', 'Europe/Berlin') FROM night;
--> error: max_profit_times: the clocks went back from '2025-10-26 03:00:00' to '2025-10-26 02:00:00', and nothing tells which rows came first; pass 'file_order', rowid
-- A file with one pass has the first, and a hole after it.
INSERT INTO results SELECT max_profit_times(line, time, 'zone', 'Europe/Berlin', 'file_order', line, 'minutes', 30)
FROM night WHERE line NOT IN (3, 4);
SELECT * FROM shown;
--> 0 23:30 30, 1 00:00 30, 2 00:30 30, 5 02:00 30

-- Stamps at the end. The instant of the change may be written by either clock.
INSERT INTO results SELECT max_profit_times(key, '2025-10-26 ' || value, 'zone', 'Europe/Berlin', 'file_order', key, 'stamps', 'end')
FROM json_each('["02:00","02:30","03:00","02:30","03:00","03:30"]');
SELECT * FROM shown;
--> 0 23:30 30, 1 00:00 30, 2 00:30 30, 3 01:00 30, 4 01:30 30, 5 02:00 30
INSERT INTO results SELECT max_profit_times(line, time, 'zone', 'Europe/Berlin', 'file_order', line, 'stamps', 'END') FROM night;
SELECT * FROM shown;
--> 0 23:00 30, 1 23:30 30, 2 00:00 30, 3 00:30 30, 4 01:00 30, 5 01:30 30
-- In one pass, the hour's end closes that pass.
INSERT INTO results SELECT max_profit_times(line, time, 'zone', 'Europe/Berlin', 'file_order', line, 'stamps', 'end')
FROM night WHERE line NOT IN (3, 4);
SELECT * FROM shown;
--> 0 23:00 30, 1 23:30 30, 2 00:00 30, 5 00:30 30
INSERT INTO results SELECT max_profit_times(key, '2024-03-31 ' || value, 'zone', 'Europe/Berlin', 'stamps', 'end')
FROM json_each('["01:00","02:00","04:00"]');
SELECT * FROM shown;
--> 0 23:00 60, 1 00:00 60, 2 01:00 60
-- The rules run backwards: a row lasts the gap before it, and after a hole as long as the next.
CREATE TABLE steps AS SELECT key AS id, 60 * value AS time FROM json_each('[60,120,180,240,300,390,405,420,435,450]');
INSERT INTO results SELECT max_profit_times(id, time, 'dates', 'unix') FROM steps;
SELECT * FROM shown;
--> 0 01:00 60, 1 02:00 60, 2 03:00 60, 3 04:00 60, 4 05:00 60, 5 06:30 15, 6 06:45 15, 7 07:00 15, 8 07:15 15, 9 07:30 15
INSERT INTO results SELECT max_profit_times(id, time, 'dates', 'unix', 'stamps', 'end') FROM steps;
SELECT * FROM shown;
--> 0 00:00 60, 1 01:00 60, 2 02:00 60, 3 03:00 60, 4 04:00 60, 5 06:15 15, 6 06:30 15, 7 06:45 15, 8 07:00 15, 9 07:15 15
SELECT max_profit_times(key, 60 * value, 'dates', 'unix', 'stamps', 'end') FROM json_each('[50,60,120,180,240,300]');
--> error: max_profit_times: the rows last 60 minutes, but the one before day '1970-01-01 01:00:00' comes 10 minutes earlier; delete a stray row, pass 'zone' if the clocks changed, or pass 'minutes', which is how long each row lasts
SELECT max_profit_times(key, value, 'zone', 'UTC', 'stamps', 'end') FROM json_each('["1970-01-02","1970-01-03"]');
--> [{"id":0,"start":0,"minutes":1440},{"id":1,"start":86400,"minutes":1440}]
SELECT max_profit_times(1, '0001-01-01 00:10Z', 'stamps', 'end', 'minutes', 15);
--> error: max_profit_times: by its length, the row on day '0001-01-01 00:10:00' starts before the year 1; check 'minutes'

-- 'minutes' varies by row, and is checked.
INSERT INTO results SELECT max_profit_times(key, 3600 * (key + 1), 'dates', 'unix', 'minutes', value, 'stamps', 'end')
FROM json_each('[60,"7.5",30]');
SELECT * FROM shown;
--> 0 00:00 60, 1 01:52 7.5, 2 02:30 30
SELECT max_profit_times(value, 900 * value, 'dates', 'unix', 'minutes', 60) FROM json_each('[0,1,2]');
--> error: max_profit_times: 'minutes' is 60 on day '1970-01-01 00:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts
SELECT max_profit_times(key, value) FROM json_each('[1,2]');
--> error: max_profit_times: day 1 is a plain number, so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
SELECT max_profit_times(key, value, 'minutes', 5) FROM json_each('[2,1]');
--> [{"id":1,"start":null,"minutes":5},{"id":0,"start":null,"minutes":5}]
SELECT max_profit_times(1, 1761436800);
--> error: max_profit_times: day 1761436800 is a plain number, so the days do not say how long a row lasts; pass 'dates', 'unix' if they are Unix times
-- A time of day as the tiebreak does not say when a row starts.
SELECT max_profit_times(key, '1970-01-01', 'tiebreak', value, 'zone', 'UTC', 'minutes', 30) FROM json_each('["01:00","01:30"]');
--> error: max_profit_times: the tiebreaks on day '1970-01-01' are not periods counted from 0 or 1, so they do not say when a row starts; pass date || ' ' || time as the day, or leave 'tiebreak' out
SELECT max_profit_times(key, '1970-01-01' || ' ' || value, 'zone', 'UTC', 'minutes', 30) FROM json_each('["01:00","01:30"]');
--> [{"id":0,"start":3600,"minutes":30},{"id":1,"start":5400,"minutes":30}]

-- The call itself.
SELECT max_profit_times('7', '2025-10-26');
--> error: max_profit_times: id '7' on day '2025-10-26' is not an INTEGER; pass the rowid of a table, or CAST the id AS INTEGER
SELECT max_profit_times(CAST('7' AS INTEGER), '2025-10-26');
--> [{"id":7,"start":null,"minutes":0}]
SELECT max_profit_times(NULL, '2025-10-26');
--> error: max_profit_times: id NULL on day '2025-10-26' is not an INTEGER; pass the rowid of a table, or CAST the id AS INTEGER
SELECT max_profit_times(1);
--> error: max_profit_times: too few arguments; pass an id and a day, then any options
SELECT max_profit_times(1, '2025-10-26', 'fee', 1);
--> error: max_profit_times: option 'fee' is about prices, and changes no time; leave it out
SELECT max_profit_times(1, '2025-10-26', 'stamp', 'end');
--> error: max_profit_times: unknown option 'stamp'; use one of minutes, dates, tiebreak, file_order, zone, stamps
SELECT max_profit_times(1, '2025-10-26', 'stamps', 'middle');
--> error: max_profit_times: option 'stamps' cannot be 'middle'; pass 'start' or 'end'
SELECT max_profit_times(1, '2025-10-26', 'file_order', 1, 'tiebreak', 1);
--> error: max_profit_times: option 'tiebreak' does not combine with 'file_order'; keep 'tiebreak' if it holds the time or the period, and otherwise 'file_order'
SELECT max_profit_by(1, '2025-10-26', 'stamps', 'end');
--> error: max_profit_by: option 'stamps' changes no total; leave it out, or call max_profit_times

-- A view in a schema that is not trusted, which turns power into energy: 2 kW for five hours and five quarters.
PRAGMA trusted_schema = OFF;
CREATE VIEW as_json AS SELECT max_profit_times(id, time, 'dates', 'unix') AS json FROM steps;
SELECT sum(2 * json_extract(value, '$.minutes')) / 60.0 FROM as_json, json_each(as_json.json);
--> 12.5
