-- A battery behind a meter, and a limit on cycles: cases worked by hand, bad input, and each error with its cure.

.nullvalue -
CREATE TABLE sites(site, day, price, ask, load, solar);
INSERT INTO sites VALUES
  ('sunny', 0, 8, 30, 0, 3), ('sunny', 1, 8, 30, 1, 0), ('sunny', 2, 8, 30, 2, 0),
  ('night', 0, 8, 10, 1, 0), ('night', 1, 8, 30, 1, 0),
  ('peak', 0, 5, 10, 0, 0), ('peak', 1, 25, 30, 1, 0),
  ('glut', 0, -5, 20, 0, 2), ('glut', 1, 8, 30, 2, 0);
CREATE TABLE examples(example INTEGER PRIMARY KEY, site, name, value);
INSERT INTO examples(site, name, value) VALUES
  ('sunny', 'fee', NULL), ('sunny', 'efficiency', 0.8), ('sunny', 'export_limit', 1),
  ('night', 'fee', NULL), ('night', 'charge_from', 'solar'), ('night', 'import_limit', 1.5),
  ('peak', 'fee', NULL), ('peak', 'discharge_to', 'load'), ('glut', 'fee', NULL);
CREATE TABLE example_rows AS SELECT * FROM examples JOIN sites USING (site) ORDER BY example, day;

-- The standard examples, in each aggregate.
SELECT max_profit(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, name, value),
  max_profit_by(price, day, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, name, value),
  max_profit_rolling(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, name, value)
FROM example_rows GROUP BY example;
--> 44.0|44.0|44.0
--> 32.0|32.0|32.0
--> 60.0|60.0|60.0
--> 20.0|20.0|20.0
--> 0.0|0.0|0.0
--> 10.0|10.0|10.0
--> 35.0|35.0|35.0
--> 20.0|20.0|20.0
--> 60.0|60.0|60.0

-- In windows. One row alone saves nothing, and nor do the last two of 'sunny'.
SELECT group_concat(growing, ' '), group_concat(rolling, ' ') FROM (SELECT example,
  max_profit(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, name, value)
    OVER (PARTITION BY example ORDER BY day) AS growing,
  max_profit_rolling(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, name, value)
    OVER (PARTITION BY example ORDER BY day ROWS 1 PRECEDING) AS rolling
  FROM example_rows ORDER BY example, day LIMIT -1) GROUP BY example;
--> 0.0 22.0 44.0|0.0 22.0 0.0
--> 0.0 20.0 32.0|0.0 20.0 0.0
--> 0.0 38.0 60.0|0.0 38.0 0.0
--> 0.0 20.0|0.0 20.0
--> 0.0 0.0|0.0 0.0
--> 0.0 10.0|0.0 10.0
--> 0.0 35.0|0.0 35.0
--> 0.0 20.0|0.0 20.0
--> 0.0 60.0|0.0 60.0

-- In plans: what is drawn, what is delivered, the first row's saving, and all of it.
SELECT sum(bought), sum(sold), sum(cash * (step = 0)), sum(cash) FROM (SELECT example,
  max_profit_plan(price, day, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, name, value) AS plan
  FROM example_rows GROUP BY example), max_profit_each(plan) GROUP BY example;
--> 2.0|2.0|-16.0|44.0
--> 2.0|1.6|-16.0|32.0
--> 2.0|2.0|0.0|60.0
--> 1.0|1.0|-10.0|20.0
--> 0.0|0.0|0.0|0.0
--> 0.5|0.5|-5.0|10.0
--> 2.0|2.0|-20.0|35.0
--> 1.0|1.0|-10.0|20.0
--> 2.0|2.0|0.0|60.0

-- The fee is on all that the battery delivers, of which half never reaches the grid.
SELECT position, bought, sold, cash, equity FROM max_profit_each((SELECT
  max_profit_plan(price, day, 'ask', ask, 'load', load, 'capacity', 2, 'power', 2, 'minutes', 60, 'fee', 3) FROM sites WHERE site = 'peak'));
--> 2.0|2.0|0.0|-20.0|-10.0
--> 0.0|0.0|2.0|49.0|29.0

-- Commission is on the grid's energy: 2 are not sold at 7.2, and not bought at 33.
CREATE TABLE meter AS SELECT '2025-06-01 1' || (2 + day) || ':00' AS time, price, ask, load, solar FROM sites WHERE site = 'sunny';
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'commission', 0.1) FROM meter;
--> 51.6

-- Defaults may be spelt out, in any letter case, and limits that cannot bind change nothing.
SELECT max_profit_by(price, time, 'ask', ask, 'LOAD', load, 'Solar', solar, 'capacity', 2, 'power', 2,
    'charge_from', 'GRID', 'discharge_to', 'Grid', 'import_limit', NULL, 'export_limit', NULL, 'max_cycles', NULL),
  max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2,
    'charge_from', 'SOLAR', 'discharge_to', 'Load', 'import_limit', 9e18, 'export_limit', ' 9e18 ', 'max_cycles', 9e18) FROM meter;
--> 44.0|44.0

-- A load above the import limit is still served. Solar that cannot be exported is free.
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'import_limit', 0),
  max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'export_limit', 0) FROM meter;
--> 44.0|60.0

-- Limits and powers scale with a row's length, and readings do not: of 3 made, 0.5 is exported, and 1 stored for nothing.
SELECT max_profit(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 30, 'export_limit', 1) FROM meter;
--> 30.0

-- A solar farm. Only 1 can leave at 90: from the grid at 10, or else from the sun at 20.
CREATE TABLE farm(day, price, solar);
INSERT INTO farm VALUES (0, 10, 0), (1, 20, 1), (2, 90, 0);
SELECT max_profit(price, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'export_limit', 1),
  max_profit(price, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'export_limit', 1, 'charge_from', 'solar') FROM farm;
--> 80.0|70.0

-- Where importing pays, an idle site throws its solar away too, so only the battery's own 2 count.
SELECT max_profit(-20, 'ask', -10, 'load', 1, 'solar', 5, 'capacity', 2, 'power', 2, 'minutes', 60, 'final', 2);
--> 20.0

-- A plain inverter stores 2 that would have sold at 8, and spends them at 10. Foresight keeps them for 50.
CREATE TABLE evening(day, price, ask, load, solar);
INSERT INTO evening VALUES (0, 8, 30, 0, 3), (1, 8, 10, 2, 0), (2, 8, 50, 2, 0);
CREATE TABLE controlled AS SELECT key, value AS control, evening.* FROM json_each('[null,"best","self_consumption","Self_Consumption"]'), evening ORDER BY key, day;
SELECT max_profit(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', control),
  max_profit_by(price, day, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', control),
  max_profit_rolling(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', control)
FROM controlled GROUP BY key;
--> 84.0|84.0|84.0
--> 84.0|84.0|84.0
--> 4.0|4.0|4.0
--> 4.0|4.0|4.0
-- What is left at the end is worth nothing, and each frame starts at 'initial'.
SELECT max_profit(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption') OVER (ORDER BY day),
  max_profit_rolling(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption', 'initial', 1)
    OVER (ORDER BY day ROWS 1 PRECEDING) FROM evening;
--> -16.0|-8.0
--> 4.0|12.0
--> 4.0|10.0
-- It draws 2.5 to store 2, and delivers at most 1.5 an hour, less a fee of 2.
SELECT position, bought, sold, cash, equity FROM max_profit_each((SELECT max_profit_plan(price, day, 'ask', ask, 'load', load, 'solar', solar,
  'capacity', 2, 'power', 3, 'discharge_power', 1.5, 'efficiency', 0.8, 'fee', 2, 'minutes', 60, 'control', 'self_consumption') FROM evening));
--> 2.0|2.5|0.0|-20.0|-4.0
--> 0.5|0.0|1.5|12.0|-4.0
--> 0.0|0.0|0.5|24.0|16.0
-- Its draw is steady. Where importing pays, the solar is thrown away and the grid supplies that draw, if it may.
SELECT max_profit(-20, 'ask', -10, 'solar', 1, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption'),
  max_profit(-20, 'ask', -10, 'solar', 1, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption', 'charge_from', 'solar');
--> 10.0|0.0
SELECT max_profit(NULL, 'load', 1, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption', 'standby', 1) = 0;
--> 1

-- It needs a house, and has no aim. Each is cured by what the message says.
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption') FROM evening;
--> error: max_profit: option 'control', 'self_consumption' needs 'load' or 'solar'; pass what the site uses or makes on each row
SELECT max_profit_by(price, day, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption', 'final', 0) FROM evening;
--> error: max_profit_by: option 'final', 0 does not combine with 'control', 'self_consumption', which has no foresight; leave one out
SELECT max_profit_plan(price, day, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 1, 'control', 'self_consumption') FROM evening;
--> error: max_profit_plan: option 'max_cycles', 1 does not combine with 'control', 'self_consumption', which has no foresight; leave one out
SELECT max_profit(price, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption', 'final', NULL, 'max_cycles', NULL),
  max_profit(price, 'load', load, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'self_consumption', 'initial', 1),
  max_profit(price, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'final', 0, 'max_cycles', 1),
  max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'best', 'final', 1, 'max_cycles', 1) FROM evening;
--> -16.0|8.0|0.0|-8.0
SELECT max_profit(8, 'load', 1, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', 'timer');
--> error: max_profit: option 'control' cannot be 'timer'; pass 'best' or 'self_consumption'
SELECT max_profit(price, 'load', load, 'capacity', 2, 'power', 2, 'minutes', 60, 'control', control) FROM controlled WHERE key IN (1, 2);
--> error: max_profit: option 'control' is 'best' on one row and 'self_consumption' on another; pass the same value on every row of a series
SELECT max_profit(1e10, 'load', 1e10, 'capacity', 1e10, 'power', 1e10, 'initial', 1e10, 'minutes', 60, 'control', 'self_consumption');
--> error: max_profit: overflow: the result is 1e20 or more; use larger units
SELECT max_profit(1e-3, 'load', 1, 'capacity', 9e18, 'power', 1, 'initial', 9e18, 'minutes', 60, 'control', 'self_consumption');
--> error: max_profit: overflow: 'capacity', 9000000000000000000 is an energy above 3e17; use larger units
SELECT max_profit(1, 'load', 1e-3, 'capacity', 9e15, 'power', 1e-3, 'initial', 9e15, 'minutes', 60, 'control', 'self_consumption');
--> 0.001

-- Standby takes 0.1 from an export at 8, and adds 0.1 twice to an import at 30.
SELECT max_profit(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.1),
  max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'standby', 0.1),
  max_profit_rolling(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.1),
  max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'standby', 0.1, 'control', 'self_consumption'),
  max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'standby', 0.1, 'max_cycles', 0.5) FROM meter;
--> 37.2|37.2|37.2|37.2|15.2
-- Of two rows, the battery serves the second's 1.1 at 8 each.
SELECT max_profit(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.1) OVER (ORDER BY time),
  max_profit_rolling(price, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.1)
    OVER (ORDER BY time ROWS 1 PRECEDING) FROM meter;
--> -0.8|-0.8
--> 20.4|20.4
--> 37.2|-6.0
-- It needs no house, is a power, is no flow of the battery's, and costs nothing on a row with no quote.
SELECT step, bought, sold, cash, equity FROM max_profit_each((SELECT
  max_profit_plan(value, key, 'capacity', 2, 'power', 2, 'minutes', 30, 'standby', 0.5) FROM json_each('[20,null,12]')));
--> 0|0.0|0.0|-5.0|-5.0
--> 1|0.0|0.0|-3.0|-8.0
-- It is served above an import limit, as a load is.
SELECT max_profit(8, 'ask', 30, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.5, 'import_limit', 0);
--> -15.0

-- So it needs both quotes, unless it is 0.
SELECT max_profit_by(price, day, 'ask', nullif(ask, 10), 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.1) FROM evening;
--> error: max_profit_by: ask NULL on day 1 is missing, and 'standby' needs both a price and an ask; fill it in, or leave the row out with WHERE
SELECT max_profit('NA', 'ask', 30, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.1);
--> error: max_profit: price 'NA' is missing, and 'standby' needs both a price and an ask; fill it in, or leave the row out with WHERE
SELECT max_profit_by(price, day, 'ask', coalesce(nullif(ask, 10), 10), 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.1),
  max_profit_by(price, day, 'ask', nullif(ask, 10), 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0) FROM evening;
--> -5.0|0.0
SELECT max_profit_by(price, day, 'ask', nullif(ask, 10), 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 0.1) FROM evening WHERE ask != 10;
--> -6.0
SELECT max_profit(8, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', -0.1);
--> error: max_profit: option 'standby' cannot be -0.1; pass a plain number from 0 and under 1e19
SELECT max_profit(8, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', '25 W');
--> error: max_profit: option 'standby' cannot be '25 W'; pass a plain number from 0 and under 1e19
SELECT max_profit(1e-3, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 4e17);
--> error: max_profit: overflow: 'standby', 400000000000000000 draws an energy above 3e17 in these 'minutes'; use larger units
SELECT max_profit(1e-3, 'load', 1, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 4e17, 'control', 'self_consumption');
--> error: max_profit: overflow: 'standby', 400000000000000000 draws an energy above 3e17 in these 'minutes'; use larger units
SELECT max_profit(1, 'capacity', 0.002, 'power', 0.002, 'minutes', 60, 'standby', 4e14) = -4e14;
--> 1
SELECT max_profit(1e10, 'capacity', 2, 'power', 2, 'minutes', 60, 'standby', 1e10);
--> error: max_profit: overflow: the result is 1e20 or more; use larger units

-- A home's rows of over an hour: days, a minute too long, and hours that become two hours.
CREATE TABLE daily AS SELECT date('2025-06-01', day || ' days') AS time, * FROM sites WHERE site = 'sunny';
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2) FROM daily;
--> error: max_profit_by: the rows from day '2025-06-01' on last 1440 minutes, and load and solar cancel within a row; use readings of an hour or less, or pass 'minutes' if both are steady for that long
SELECT max_profit_plan(price, datetime('2025-06-01 12:00', (61 * day) || ' minutes'), 'solar', solar, 'capacity', 2, 'power', 2, 'control', 'self_consumption') FROM daily;
--> error: max_profit_plan: the rows from day '2025-06-01 12:00:00' on last 61 minutes, and load and solar cancel within a row; use readings of an hour or less, or pass 'minutes' if both are steady for that long
WITH RECURSIVE hours(hour) AS (SELECT 0 UNION ALL SELECT hour + 1 + (hour >= 48) FROM hours WHERE hour < 144)
SELECT max_profit_by(8, datetime('2025-06-01', hour || ' hours'), 'load', 1, 'zone', 'Europe/Berlin', 'capacity', 2, 'power', 2) FROM hours;
--> error: max_profit_by: the rows from day '2025-06-03 00:00:00' on last 120 minutes, and load and solar cancel within a row; use readings of an hour or less, or pass 'minutes' if both are steady for that long
-- Both cures. With no readings, long rows are no error: standby takes 0.24 a day at 30.
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 1440),
  max_profit_by(price, datetime(time, (-23 * day) || ' hours'), 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2),
  max_profit_by(price, time, 'ask', ask, 'capacity', 2, 'power', 2, 'standby', 0.01, 'export_limit', 1) FROM daily;
--> 44.0|44.0|-21.6

-- Cycles.
CREATE TABLE p AS SELECT key AS day, value AS price FROM json_each('[10,50,20,90]');
CREATE TABLE limited AS SELECT key, value AS cycles, day, price FROM json_each('[null,2,1.5,1,0.25,0]'), p ORDER BY key, day;
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', cycles),
  max_profit_by(price, day, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', cycles),
  max_profit_rolling(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', cycles) FROM limited GROUP BY key;
--> 220.0|220.0|220.0
--> 220.0|220.0|220.0
--> 190.0|190.0|190.0
--> 160.0|160.0|160.0
--> 40.0|40.0|40.0
--> 0.0|0.0|0.0
SELECT sum(bought), sum(sold), sum(cash) FROM (SELECT key,
  max_profit_plan(price, day, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', cycles) AS plan
  FROM limited GROUP BY key), max_profit_each(plan) GROUP BY key;
--> 4.0|4.0|220.0
--> 4.0|4.0|220.0
--> 3.0|3.0|190.0
--> 2.0|2.0|160.0
--> 0.5|0.5|40.0
--> 0.0|0.0|0.0
SELECT position, bought, sold, cash, equity FROM max_profit_each((SELECT
  max_profit_plan(price, day, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 1.5) FROM p));
--> 2.0|2.0|0.0|-20.0|0.0
--> 1.0|0.0|1.0|50.0|80.0
--> 2.0|1.0|0.0|-20.0|50.0
--> 0.0|0.0|2.0|180.0|190.0

-- The limit is on each frame, and on each group.
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 1.5) OVER (ORDER BY day),
  max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 0.5) OVER (ORDER BY day),
  max_profit_rolling(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 0.5) OVER (ORDER BY day ROWS 1 PRECEDING) FROM p;
--> 0.0|0.0|0.0
--> 80.0|40.0|40.0
--> 80.0|40.0|0.0
--> 190.0|80.0|70.0
SELECT max_profit_by(price, day, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 1) FROM p GROUP BY day / 2;
--> 80.0
--> 140.0
SELECT max(total) FROM (SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 1) OVER (ORDER BY day ROWS 1 PRECEDING) AS total FROM p);
--> error: max_profit: a row cannot leave its frame; start the frame at UNBOUNDED PRECEDING, or call max_profit_rolling

-- Cycling within one row counts, and charging does not.
SELECT max_profit(30, 'ask', 10, 'capacity', 2, 'power', 1, 'minutes', 60, 'max_cycles', 0.1),
  max_profit(-30, 'capacity', 2, 'power', 1, 'minutes', 60, 'final', 1, 'max_cycles', 0);
--> 4.0|30.0

-- So does what is delivered to a load.
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'max_cycles', 0.5) FROM meter;
--> 22.0

-- No rows, and none with a quote.
SELECT max_profit(price, 'load', load, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 1),
  max_profit_by(price, time, 'load', load, 'capacity', 2, 'power', 2, 'max_cycles', 1) FROM meter WHERE 0;
--> 0|0
SELECT max_profit(NULL, 'load', load, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 1) = 0,
  max_profit_by('NA', time, 'load', load, 'capacity', 2, 'power', 2, 'max_cycles', 1) = 0 FROM meter;
--> 1|1

-- Limits need no house. It buys 1 at 10 and 1 at 20 to sell at 90; or trades 0.5 twice; or cannot sell.
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'import_limit', 1),
  max_profit_by(price, day, 'capacity', 2, 'power', 2, 'minutes', 60, 'export_limit', 0.5, 'import_limit', 0.5),
  max_profit_rolling(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'export_limit', 0) FROM p;
--> 150.0|55.0|0.0
-- A lone quote then allows its own action: here no sale at 90, so 1 goes at 50 and 1 at 20.
SELECT max_profit(nullif(price, 90), 'ask', price, 'capacity', 2, 'power', 2, 'minutes', 60, 'export_limit', 1) FROM p;
--> 50.0

-- An outage is a row with no quotes, whatever its readings. 2 are left to serve, and then 1.
SELECT max_profit_by(CASE WHEN load != out THEN price END, time, 'ask', CASE WHEN load != out THEN ask ELSE '' END,
    'load', nullif(load, out), 'solar', solar, 'capacity', 2, 'power', 2, 'minutes', 60)
FROM meter, (SELECT 1 AS out UNION ALL SELECT 2) GROUP BY out;
--> 44.0
--> 22.0

-- A gap in the readings is never taken for 0.
SELECT max_profit_by(price, time, 'ask', ask, 'load', nullif(load, 2), 'solar', solar, 'capacity', 2, 'power', 2) FROM meter;
--> error: max_profit_by: load NULL on day '2025-06-01 14:00' is missing; fill it in, with 0 if there was none, or leave the row out with WHERE
SELECT max_profit_plan(price, time, 'ask', ask, 'load', load, 'solar', replace(solar, 0, ''), 'capacity', 2, 'power', 2) FROM meter;
--> error: max_profit_plan: solar '' on day '2025-06-01 13:00' is missing; fill it in, with 0 if there was none, or leave the row out with WHERE
SELECT max_profit(price, 'solar', 'N/A', 'capacity', 2, 'power', 2, 'minutes', 60) FROM meter;
--> error: max_profit: solar 'N/A' is missing; fill it in, with 0 if there was none, or leave the row out with WHERE
SELECT max_profit_rolling(price, 'load', NULL, 'capacity', 2, 'power', 2, 'minutes', 60) OVER (ORDER BY time ROWS 1 PRECEDING) FROM meter;
--> error: max_profit_rolling: load NULL is missing; fill it in, with 0 if there was none, or leave the row out with WHERE
SELECT max_profit_by(price, time, 'ask', ask, 'load', coalesce(nullif(load, 2), 0), 'solar', solar, 'capacity', 2, 'power', 2) FROM meter;
--> 22.0
SELECT max_profit_by(price, time, 'ask', ask, 'load', nullif(load, 2), 'solar', solar, 'capacity', 2, 'power', 2) FROM meter WHERE load != 2;
--> 22.0

-- A site's bill needs both quotes.
SELECT max_profit_by(price, time, 'ask', CASE WHEN load < 2 THEN ask END, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2) FROM meter;
--> error: max_profit_by: load 2 on day '2025-06-01 14:00' needs both a price and an ask, and the ask is missing; fill it in, or leave the row out with WHERE
SELECT max_profit_plan('-', time, 'ask', ask, 'solar', solar, 'capacity', 2, 'power', 2) FROM meter;
--> error: max_profit_plan: solar 3 on day '2025-06-01 12:00' needs both a price and an ask, and the price is missing; fill it in, or leave the row out with WHERE
SELECT max_profit(8, 'ask', NULL, 'load', 0, 'capacity', 2, 'power', 2, 'minutes', 60);
--> error: max_profit: load 0 needs both a price and an ask, and the ask is missing; fill it in, or leave the row out with WHERE
SELECT max_profit_by(price, time, 'ask', coalesce(CASE WHEN load < 2 THEN ask END, 30), 'load', load, 'solar', solar, 'capacity', 2, 'power', 2) FROM meter;
--> 44.0

-- Text is read as prices are. 1.5 of the solar is stored, and saves 22 each.
CREATE TABLE german(time, price, ask, load, solar);
INSERT INTO german VALUES ('13.06.2025 12:00', '8,00 €', '30,00 €', '0,5', ' 2,0 '), ('13.06.2025 13:00', '8,00 €', '30,00 €', '1,500', '0');
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2) FROM german;
--> error: max_profit_by: cannot tell a decimal comma from a thousands comma in load '1,500' on day '13.06.2025 13:00'; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'decimal', ','),
  max_profit_by(price, time, 'ask', ask, 'load', replace(load, '500', '5'), 'solar', solar, 'capacity', 2, 'power', 2) FROM german;
--> 33.0|33.0
-- Two files, each with its own mark.
SELECT max_profit_by('8.0', time, 'ask', 30, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2) FROM german;
--> error: max_profit_by: '8.0' implies a decimal point but '0,5' a decimal comma; read each column with its own mark, as in max_profit_price(load, ',')
SELECT max_profit_by('8.0', 1, 'solar', '2,5', 'capacity', 2, 'power', 2, 'minutes', 60);
--> error: max_profit_by: '8.0' implies a decimal point but '2,5' a decimal comma; read each column with its own mark, as in max_profit_price(load, ',')
SELECT max_profit_by('8.0', time, 'ask', 30, 'load', max_profit_price(load, ','), 'solar', max_profit_price(solar, ','), 'capacity', 2, 'power', 2) FROM german;
--> 33.0
SELECT max_profit_by(price, time, 'load', load || ' kWh', 'capacity', 2, 'power', 2) FROM meter;
--> error: max_profit_by: load '0 kWh' on day '2025-06-01 12:00' is not a number
SELECT max_profit_by(price, time, 'solar', 'Generation', 'capacity', 2, 'power', 2) FROM meter;
--> error: max_profit_by: solar 'Generation' on day '2025-06-01 12:00' is not a number; leave out any header row or total, and check for a misspelt "column name"
SELECT max_profit(8, 'load', x'31', 'capacity', 2, 'power', 2, 'minutes', 60);
--> error: max_profit: load <BLOB> is not a number; if the BLOB holds text, CAST it AS TEXT

-- A negative reading counts as the other, so a net meter needs one column.
SELECT max_profit_by(price, time, 'ask', ask, 'load', load - solar, 'capacity', 2, 'power', 2, 'charge_from', 'solar'),
  max_profit_by(price, time, 'ask', ask, 'solar', solar - load, 'capacity', 2, 'power', 2, 'discharge_to', 'load'),
  max_profit_by(price, time, 'ask', ask, 'load', '(' || solar || ')', 'solar', -load, 'capacity', 2, 'power', 2) FROM meter;
--> 44.0|44.0|44.0
-- Negative solar cannot be thrown away, and a negative load can: 1 more is stored for nothing.
SELECT max_profit(-5, 'ask', 20, 'load', -1, 'capacity', 2, 'power', 2, 'minutes', 60, 'final', 2),
  max_profit(-5, 'ask', 20, 'solar', -1, 'capacity', 2, 'power', 2, 'minutes', 60, 'final', 2);
--> -20.0|-40.0

-- Wh with W and prices for a Wh; then readings in Wh beside sizes in kWh, which still fill only the battery.
SELECT max_profit_by(price / 1e3, time, 'ask', ask / 1e3, 'load', 1000 * load, 'solar', 1000 * solar, 'capacity', 2000, 'power', 2000),
  max_profit_by(price, time, 'ask', ask, 'load', 1000 * load, 'solar', 1000 * solar, 'capacity', 2, 'power', 2),
  max_profit_by(price, time, 'ask', ask, 'load', 1e17 * load, 'solar', 9e16 * solar, 'capacity', 2, 'power', 2) FROM meter;
--> 44.0|44.0|44.0

-- An overflow names the size, and larger units cure it.
SELECT max_profit_by(price, time, 'ask', ask, 'load', 2e17 * load, 'solar', solar, 'capacity', 2, 'power', 2) FROM meter;
--> error: max_profit_by: overflow: load 4e+17 on day '2025-06-01 14:00' is an energy of 3e17 or more; use larger units
SELECT max_profit(8, 'solar', '-4e17', 'capacity', 2, 'power', 2, 'minutes', 60);
--> error: max_profit: overflow: solar '-4e17' is an energy of 3e17 or more; use larger units
SELECT max_profit(8, 'solar', 1e999, 'capacity', 2, 'power', 2, 'minutes', 60);
--> error: max_profit: solar Inf is out of range; keep its magnitude under 1e19
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'capacity', 9e18, 'power', 9e18) FROM meter;
--> error: max_profit_by: overflow: 'capacity', 9000000000000000000 is an energy above 3e17; use larger units
SELECT max_profit_by(-price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 9e18) FROM meter;
--> error: max_profit_by: overflow: 'power', 9000000000000000000 moves an energy above 3e17 in these 'minutes'; use larger units
SELECT max_profit_by(-price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 2, 'power', 2, 'discharge_power', 9e18) FROM meter;
--> error: max_profit_by: overflow: 'discharge_power', 9000000000000000000 moves an energy above 3e17 in these 'minutes'; use larger units
SELECT max_profit_by(-price * 1e3, time, 'ask', ask * 1e3, 'load', load / 1e3, 'solar', solar / 1e3, 'capacity', 0.002, 'power', 9e15) FROM meter;
--> 60.0
SELECT max_profit_by(price * 1e9, time, 'ask', ask * 1e9, 'load', load * 1e10, 'solar', solar * 1e10, 'capacity', 2e10, 'power', 2e10) FROM meter;
--> error: max_profit_by: overflow: the result is 1e20 or more; use larger units
-- All that is delivered is an energy too.
SELECT max_profit(price, 'capacity', 2e17, 'power', 2e17, 'minutes', 60, 'max_cycles', 1) FROM p;
--> error: max_profit: overflow: 'power', 200000000000000000 moves an energy above 3e17 in these 'minutes'; use larger units
SELECT max_profit(price * 1e3, 'capacity', 2e14, 'power', 2e14, 'minutes', 60, 'max_cycles', 1) = 1.6e19 FROM p;
--> 1

-- 18 places hold these quotes, but not what a unit costs in a mix of moments. For a third of the row it
-- stores solar, in place of an import of 1 that pays 1.
SELECT max_profit(-1e-15, 'load', 1e15, 'solar', 4e15, 'capacity', 3e15, 'power', 3e15, 'minutes', 60, 'final', 1e15, 'charge_from', 'solar');
--> error: max_profit: overflow: the battery needs more than 18 decimal places; use units that bring its powers and prices nearer to 1
SELECT round(max_profit(-1, 'load', 1, 'solar', 4, 'capacity', 3, 'power', 3, 'minutes', 60, 'final', 1, 'charge_from', 'solar'), 9);
--> -0.333333333
-- Nor do they hold the mean worth of these cycles. Three gain 2, and half of one gains 1.
SELECT max_profit(value || 'e-18', 'capacity', 1e15, 'power', 1e15, 'minutes', 60, 'max_cycles', 3.5) FROM json_each('[0,1,0,2,0,2,0,2]');
--> error: max_profit: overflow: the battery needs more than 18 decimal places; use units that bring its powers and prices nearer to 1
SELECT max_profit(value, 'capacity', 1, 'power', 1, 'minutes', 60, 'max_cycles', 3.5) FROM json_each('[0,1,0,2,0,2,0,2]');
--> 6.5
-- The energy whose cost was rounded adds up to more than 128 bits hold.
SELECT max_profit(7e-15, 'ask', -4e-15, 'solar', 1e17, 'capacity', 1e17, 'power', 4e17, 'discharge_power', 3e17, 'minutes', 60,
  'efficiency', 0.9, 'import_limit', 2.5e17);
--> error: max_profit: overflow: the battery needs more than 18 decimal places; use units that bring its powers and prices nearer to 1
-- Small quotes that need no rounding are no error.
SELECT max_profit(price / 1e15, 'capacity', 2e15, 'power', 2e15, 'minutes', 60, 'max_cycles', 1.5) FROM p;
--> 190.0

-- Rows that come twice count once, unless their readings differ.
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 9, 'power', 9)
FROM (SELECT * FROM meter UNION ALL SELECT time, price, ask, load || '.0', solar FROM meter);
--> 66.0
CREATE VIEW two_houses AS SELECT 'a' AS house, * FROM meter UNION ALL SELECT 'b', time, price, ask, min(load, 1), solar FROM meter;
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 9, 'power', 9) FROM two_houses;
--> error: max_profit_by: day '2025-06-01 14:00:00' has two loads, 2 and 1; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_plan(price, time, 'solar', load, 'capacity', 9, 'power', 9) FROM two_houses;
--> error: max_profit_plan: day '2025-06-01 14:00:00' has two values of 'solar', 2 and 1; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 9, 'power', 9) FROM two_houses GROUP BY house;
--> 66.0
--> 44.0

-- On a flat tariff only the loads tell the two hours apart when clocks go back. All 7 are served.
CREATE TABLE autumn AS SELECT '2025-10-26 0' || value || ':00' AS time, 1 + (key = 3) AS load FROM json_each('[0,1,2,2,3,4]');
SELECT max_profit_by(8, time, 'ask', 30, 'load', load, 'capacity', 7, 'power', 7, 'initial', 7, 'final', 0) FROM autumn;
--> error: max_profit_by: day '2025-10-26 02:00:00' has two loads, 1 and 2; pass 'file_order', rowid if the clocks went back then, or GROUP BY the symbol if there are several
SELECT max_profit_by(8, time, 'ask', 30, 'load', load, 'capacity', 7, 'power', 7, 'initial', 7, 'final', 0, 'file_order', rowid) FROM autumn;
--> 210.0

-- Each limit can put 'final' out of reach, and loosening it just enough cures that.
SELECT max_profit_by(price, day, 'capacity', 2, 'power', 2, 'minutes', 60, 'final', 2, 'import_limit', 0.49) FROM p;
--> error: max_profit_by: option 'final', 2 is out of reach from 'initial', 0 in these rows and under these limits; bring the two closer, or give more rows or power, or loosen a limit
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'initial', 2, 'final', 0, 'export_limit', 0.49) FROM p;
--> error: max_profit: option 'final', 0 is out of reach from 'initial', 2 in these rows and under these limits; bring the two closer, or give more rows or power, or loosen a limit
SELECT max_profit_plan(price, day, 'capacity', 2, 'power', 2, 'minutes', 60, 'initial', 2, 'final', 0, 'max_cycles', 0.99) FROM p;
--> error: max_profit_plan: option 'final', 0 is out of reach from 'initial', 2 in these rows and under these limits; bring the two closer, or give more rows or power, or loosen a limit
SELECT max_profit_rolling(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'initial', 1, 'final', 0, 'max_cycles', 0) FROM p;
--> error: max_profit_rolling: option 'final', 0 is out of reach from 'initial', 1 in these rows and under these limits; bring the two closer, or give more rows or power, or loosen a limit
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'final', 2, 'import_limit', 0.5),
  max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'initial', 2, 'final', 0, 'export_limit', 0.5),
  max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'initial', 2, 'final', 0, 'max_cycles', 1) FROM p;
--> -85.0|85.0|180.0
SELECT max_profit_by(price, time, 'ask', ask, 'solar', solar, 'capacity', 4, 'power', 4, 'final', 4, 'charge_from', 'solar') FROM meter;
--> error: max_profit_by: option 'final', 4 is out of reach from 'initial', 0 in these rows and under these limits; bring the two closer, or give more rows or power, or loosen a limit
SELECT max_profit_by(price, time, 'ask', ask, 'load', load, 'capacity', 4, 'power', 4, 'initial', 4, 'final', 0, 'discharge_to', 'load') FROM meter;
--> error: max_profit_by: option 'final', 0 is out of reach from 'initial', 4 in these rows and under these limits; bring the two closer, or give more rows or power, or loosen a limit
SELECT max_profit_by(price, time, 'ask', ask, 'solar', solar, 'capacity', 4, 'power', 4, 'final', 3, 'charge_from', 'solar'),
  max_profit_by(price, time, 'ask', ask, 'load', load, 'capacity', 4, 'power', 4, 'initial', 4, 'final', 1, 'discharge_to', 'load') FROM meter;
--> -24.0|90.0

-- The two words need a column, and either will do. 'grid' needs none.
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'charge_from', 'solar') FROM p;
--> error: max_profit: option 'charge_from', 'solar' needs 'load' or 'solar'; pass what the site uses or makes on each row
SELECT max_profit_plan(price, day, 'capacity', 2, 'power', 2, 'minutes', 60, 'discharge_to', 'load', 'export_limit', 1) FROM p;
--> error: max_profit_plan: option 'discharge_to', 'load' needs 'load' or 'solar'; pass what the site uses or makes on each row
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'charge_from', 'solar', 'load', -1),
  max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'discharge_to', 'load', 'load', 1),
  max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'charge_from', 'grid', 'discharge_to', 'grid') FROM p;
--> 150.0|120.0|220.0

-- Bad values.
SELECT max_profit(8, 'capacity', 2, 'power', 2, 'minutes', 60, 'solar', 1, 'charge_from', 'load');
--> error: max_profit: option 'charge_from' cannot be 'load'; pass 'grid' or 'solar'
SELECT max_profit(8, 'capacity', 2, 'power', 2, 'minutes', 60, 'load', 1, 'discharge_to', 1);
--> error: max_profit: option 'discharge_to' cannot be 1; pass 'grid' or 'load'
SELECT max_profit(8, 'capacity', 2, 'power', 2, 'minutes', 60, 'import_limit', '5 kW');
--> error: max_profit: option 'import_limit' cannot be '5 kW'; pass a plain number from 0 and under 1e19
SELECT max_profit(8, 'capacity', 2, 'power', 2, 'minutes', 60, 'export_limit', -5);
--> error: max_profit: option 'export_limit' cannot be -5; pass a plain number from 0 and under 1e19
SELECT max_profit(8, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', -0.5);
--> error: max_profit: option 'max_cycles' cannot be -0.5; pass a plain number from 0 and under 1e19
SELECT max_profit(8, 'capacity', 2, 'power', 2, 'minutes', 60, 'max_cycles', 1e19);
--> error: max_profit: option 'max_cycles' cannot be 1e+19; pass a plain number from 0 and under 1e19
SELECT max_profit(price, 'capacity', 2, 'power', 2, 'minutes', 60, 'export_limit', day) FROM p;
--> error: max_profit: option 'export_limit' is 0 on one row and 1 on another; pass the same value on every row of a series

-- None of the options is ever ignored.
SELECT max_profit(8, 'load', 1);
--> error: max_profit: option 'load' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit_by(8, 0, 'solar', 1);
--> error: max_profit_by: option 'solar' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit_rolling(8, 'import_limit', 1);
--> error: max_profit_rolling: option 'import_limit' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit_plan(8, 0, 'export_limit', 1);
--> error: max_profit_plan: option 'export_limit' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit(8, 'charge_from', 'grid');
--> error: max_profit: option 'charge_from' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit_trades(8, 0, 'discharge_to', 'load');
--> error: max_profit_trades: option 'discharge_to' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit_part(8, 0, 'max_cycles', 1);
--> error: max_profit_part: option 'max_cycles' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit(8, 'standby', 0);
--> error: max_profit: option 'standby' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit_by(8, 0, 'control', 'best');
--> error: max_profit_by: option 'control' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit_trades(price, time, 'load', load, 'capacity', 2, 'power', 2) FROM meter;
--> error: max_profit_trades: option 'capacity' makes a battery, which has no list of trades; call max_profit_plan
SELECT max_profit_part(price, time, 'solar', solar, 'capacity', 2, 'power', 2, 'max_cycles', 1) FROM meter;
--> error: max_profit_part: a part cannot hold option 'capacity', 2; call max_profit_by on all the rows
SELECT max_profit_by(price, time, 'load', load, 'capacity', 2, 'power', 2, 'max_trades', 1) FROM meter;
--> error: max_profit_by: option 'max_trades', 1 does not combine with 'capacity', 2; leave one out
