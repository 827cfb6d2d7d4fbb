-- A row with no quote counts as time, and never raises an error for its day.

-- Each list is the prices of quarter-hours, in which this battery moves 1.
CREATE TABLE prices(list);
INSERT INTO prices VALUES ('[]');
CREATE VIEW quarters AS SELECT key AS i, value AS price, datetime('2025-05-05', (15 * key) || ' minutes') AS time
FROM prices, json_each(list);
CREATE VIEW total AS SELECT max_profit_by(price, time, 'capacity', 99, 'power', 4) FROM quarters;

-- Blanks do not lengthen their neighbours, and the battery rests on them.
UPDATE prices SET list = '[20,null,"","NA",70]';
SELECT * FROM total;
--> 50.0
SELECT step, day, bought, sold FROM max_profit_each((SELECT max_profit_plan(price, time, 'capacity', 99, 'power', 4) FROM quarters));
--> 0|2025-05-05 00:00:00|1.0|0.0
--> 1|2025-05-05 01:00:00|0.0|1.0
-- Without those rows, the two last an hour each. A 'minutes' is checked against the priced rows alone.
SELECT max_profit_by(price, time, 'capacity', 99, 'power', 4) FROM quarters WHERE i IN (0, 4);
--> 200.0
SELECT max_profit_by(price, time, 'capacity', 99, 'power', 4, 'minutes', CASE WHEN i IN (0, 4) THEN 60 END) FROM quarters;
--> 200.0
-- They show the step where the priced rows alone have none.
UPDATE prices SET list = '[null,10,10,null,30,null,null,30,null]';
SELECT * FROM total;
--> 40.0
-- A lone price lasts as its neighbours show: it buys 1 at -10, and keeps it.
UPDATE prices SET list = '[null,-10,null]';
SELECT max_profit_by(price, time, 'capacity', 99, 'power', 4, 'final', 1) FROM quarters;
--> 10.0

-- Four prices that are evenly spaced may be chance. Five may be meant for the half hour.
UPDATE prices SET list = '[10,null,10,null,30,null,30,null]';
SELECT * FROM total;
--> 40.0
UPDATE prices SET list = '[10,null,10,null,20,null,30,null,30,null]';
SELECT * FROM total;
--> error: max_profit_by: the prices from day '2025-05-05 00:00:00' on are evenly spaced, with blank rows between them, so each may be meant for the longer time; fill the prices down, or pass 'minutes', which is how long each row lasts
SELECT max_profit_by((SELECT price FROM quarters AS above WHERE above.i = quarters.i / 2 * 2), time, 'capacity', 99, 'power', 4),
  max_profit_by(price, time, 'capacity', 99, 'power', 4, 'minutes', 30),
  max_profit_by(price, time, 'capacity', 99, 'power', 4, 'minutes', 15), max_profit_by(price, time) FROM quarters;
--> 80.0|80.0|40.0|20
-- Not all are evenly spaced here, nor is there a blank between any two there.
UPDATE prices SET list = '[10,null,10,null,20,null,30,null,30,20]';
SELECT * FROM total;
--> 40.0
UPDATE prices SET list = '[null,10,10,20,30,30,null]';
SELECT * FROM total;
--> 40.0
-- 24 such gaps running are no chance, whatever follows.
CREATE TABLE long AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 52) SELECT i FROM n;
SELECT max_profit_by(CASE WHEN i % 2 = 0 OR i > 46 THEN 5 + (i = 52) END, 900 * i, 'dates', 'unix', 'capacity', 99, 'power', 4) FROM long;
--> 1.0
SELECT max_profit_by(CASE WHEN i % 2 = 0 OR i > 48 THEN 5 + (i = 52) END, 900 * i, 'dates', 'unix', 'capacity', 99, 'power', 4) FROM long;
--> error: max_profit_by: the prices from day '1970-01-01 00:00:00' on are evenly spaced, with blank rows between them, so each may be meant for the longer time; fill the prices down, or pass 'minutes', which is how long each row lasts

-- A day that cannot be read, or does not fit the others, is left out: hours at 10 and 30 gain 20.
CREATE TABLE odd_days AS SELECT value AS day FROM json_each('[null,"","Total","2025-02-30 10:00",7,"10:30",
  "2024-03-31 02:30","1969-12-31 23:00","2070-01-01 00:00"]') UNION ALL SELECT x'00';
CREATE VIEW with_odd_day AS SELECT odd_days.rowid AS id, '2025-05-05 ' || key AS time, value AS price, value AS line
FROM odd_days, json_each('{"10:00":10,"11:00":30}') UNION ALL SELECT rowid, day, NULL, 1 FROM odd_days;
SELECT count(*), min(total), max(total) FROM (SELECT
  max_profit_by(price, time, 'capacity', 99, 'power', 1, 'zone', 'Europe/Berlin', 'file_order', line) AS total
  FROM with_odd_day GROUP BY id);
--> 10|20.0|20.0
-- Nor does an offset beside local times, another order of dates, a far two-digit year, or a bad line.
SELECT max_profit_by(value, key, 'capacity', 99, 'power', 1)
FROM json_each('{"2025-05-05 10:00":10,"2025-05-05 10:20Z":null,"2025-05-05 11:00":30}');
--> 20.0
SELECT max_profit_by(value, key) FROM json_each('{"13/01/2025":10,"01/14/2025":null,"01/02/2025":30}');
--> 20
SELECT max_profit_by(value, key, 'dates', 'dmy', 'file_order', 1) FROM json_each('{"01/01/69":null,"13/01/67":10,"14/01/67":30}');
--> 20
SELECT max_profit_by(column1, '2025-05-05', 'tiebreak', column2) FROM (VALUES (10, 1), (NULL, 'x'), (NULL, '9:30'), (30, 2));
--> 20
-- Its day helps to settle the order of dates: 2 January, then 1 February.
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2025":30,"02/01/2025":10,"13/01/2025":null}');
--> 20

-- A blank price changes no other row's time. Here the blanks show the turn, so the prices are 1 2 3 4, and not 1 3 2 4.
CREATE TABLE night AS SELECT '2023-10-29 ' || column1 AS time, column2 AS price FROM (VALUES ('01:45', 1),
  ('02:00', NULL), ('02:15', NULL), ('02:30', 2), ('02:45', NULL), ('02:00', ''), ('02:15', 3), ('02:30', ''), ('02:45', ''), ('03:00', 4));
SELECT max_profit_by(price, time, 'file_order', rowid), max_profit_by(price, time, 'tiebreak', rowid),
  max_profit_by(price, time, 'file_order', -rowid, 'zone', 'Europe/Berlin'),
  max_profit_total(max_profit_part(price, time, 'file_order', rowid)),
  max_profit_by(price, time, 'file_order', rowid, 'capacity', 99, 'power', 4) FROM night;
--> 3|3|3|3|4.0
-- A blank takes no row of a cooldown.
SELECT max_profit_by(value, '2025-05-05 1' || key || ':00', 'zone', 'UTC', 'cooldown', 1) FROM json_each('[1,3,null,1,4]');
--> 3

-- A blank tick at a priced row's time shares no day with it: an hour each of 1, 5 and 9.
SELECT max_profit_by(column2, '2024-01-01 ' || column1, 'tiebreak', column3, 'capacity', 2, 'power', 1)
FROM (VALUES ('10:00', 1, 1), ('11:00', 5, 2), ('12:00', 9, 3), ('11:00', NULL, 4));
--> 8.0
