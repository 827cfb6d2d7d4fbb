-- Batteries: totals and plans worked by hand, and each error. examples.sql has the standard examples.

.nullvalue -
CREATE TABLE p AS SELECT key AS day, value AS price FROM json_each('[10,20,90,80]');

-- Both units are sold at 90.
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'discharge_power', 2),
  max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'discharge_power', 2),
  max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'discharge_power', 2) FROM p;
--> 150.0|150.0|150.0

-- One row fills it.
SELECT max_profit(price, 'capacity', 0.5, 'power', 1, 'minutes', 60),
  max_profit_by(price, day, 'capacity', 0.5, 'power', 1, 'minutes', 60),
  max_profit_rolling(price, 'capacity', 0.5, 'power', 1, 'minutes', 60) FROM p;
--> 40.0|40.0|40.0

-- 170 less a tenth, for 30 and a tenth.
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'commission', 0.1),
  max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'commission', 0.1),
  max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'commission', 0.1) FROM p;
--> 120.0|120.0|120.0
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'ask', price + 5),
  max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'ask', price + 5),
  max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'ask', price + 5) FROM p;
--> 130.0|130.0|130.0

-- It must end as it began, so only one unit is bought, and sold at 90.
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 1),
  max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 1),
  max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 1) FROM p;
--> 80.0|80.0|80.0

-- Rows of 30, 60, 90 and 120 minutes: 0.5 at 10 and 1 at 20 are sold at 90.
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 30 + 30 * day),
  max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 30 + 30 * day),
  max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 30 + 30 * day) FROM p;
--> 110.0|110.0|110.0

-- Half a minute, and numbers as text.
SELECT max_profit(price, 'CAPACITY', '2', 'Power', ' 120 ', 'minutes', '0.5'),
  max_profit_by(price, day, 'CAPACITY', '2', 'Power', ' 120 ', 'minutes', '0.5'),
  max_profit_rolling(price, 'CAPACITY', '2', 'Power', ' 120 ', 'minutes', '0.5') FROM p;
--> 140.0|140.0|140.0

-- A battery that never fills, and a power that never limits.
SELECT max_profit(price, 'capacity', 9e18, 'power', 1, 'minutes', 60),
  max_profit_by(price, day, 'capacity', 9e18, 'power', 1, 'minutes', 60),
  max_profit_rolling(price, 'capacity', 9e18, 'power', 1, 'minutes', 60) FROM p;
--> 140.0|140.0|140.0
SELECT max_profit(price, 'capacity', 2, 'power', 9e18, 'minutes', 60),
  max_profit_by(price, day, 'capacity', 2, 'power', 9e18, 'minutes', 60),
  max_profit_rolling(price, 'capacity', 2, 'power', 9e18, 'minutes', 60) FROM p;
--> 160.0|160.0|160.0

-- It is paid to fill, and pays to empty.
SELECT max_profit(value, 'capacity', 2, 'power', 1, 'minutes', 60) FROM json_each('[-50,-40,-10,-5]');
--> 75.0

-- With an ask below the price, half of the row buys and half sells.
SELECT max_profit(30, 'capacity', 2, 'power', 1, 'minutes', 60, 'ask', 10);
--> 10.0

-- No rows, and only missing prices.
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60), max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 60),
  (SELECT count(*) FROM max_profit_each((SELECT max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', 60) FROM p WHERE 0)))
FROM p WHERE 0;
--> 0|0|0
SELECT max_profit(NULL, 'capacity', 2, 'power', 1, 'minutes', 60) = 0, max_profit_by('NA', day, 'capacity', 2, 'power', 1, 'minutes', 60) = 0 FROM p;
--> 1|1

-- Each group has its own size.
SELECT value, max_profit_by(price, day, 'capacity', value, 'power', 1, 'minutes', 60)
FROM p, json_each('[1,2,3]') GROUP BY value;
--> 1|80.0
--> 2|140.0
--> 3|140.0

-- Every frame starts at the initial level and ends at the final one.
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60) OVER (ORDER BY day),
  max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60) OVER (ORDER BY day ROWS 1 PRECEDING),
  max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 1, 'final', 0) OVER (ORDER BY day ROWS 1 PRECEDING)
FROM p;
--> 0.0|0.0|10.0
--> 10.0|10.0|20.0
--> 80.0|70.0|90.0
--> 140.0|0.0|90.0

-- Plans.
CREATE TABLE latest(plan);
CREATE VIEW dispatch AS SELECT printf('%.9g|%.9g|%.9g|%.9g', position, bought, sold, cash),
  CASE WHEN equity NOT NULL THEN printf('%.9g', equity) END FROM latest, max_profit_each(plan);
.headers on
SELECT * FROM max_profit_each((SELECT max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', 60) FROM p));
--> step|day|tiebreak|price|position|bought|sold|cash|equity
--> 0|0|-|10.0|1.0|1.0|0.0|-10.0|0.0
--> 1|1|-|20.0|2.0|1.0|0.0|-20.0|10.0
--> 2|2|-|90.0|1.0|0.0|1.0|90.0|150.0
--> 3|3|-|80.0|0.0|0.0|1.0|80.0|140.0
.headers off

-- Losses come between the meter and the level.
REPLACE INTO latest(rowid, plan) SELECT 1, max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'efficiency', 0.8) FROM p;
SELECT * FROM dispatch;
--> 0.8|1|0|-10|-2
--> 1.6|1|0|-20|2
--> 0.6|0|1|90|114
--> 0|0|0.6|48|108

-- Wear is paid on selling.
REPLACE INTO latest(rowid, plan) SELECT 1, max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'fee', 65) FROM p;
SELECT * FROM dispatch;
--> 1|1|0|-10|0
--> 1|0|0|0|10
--> 0|0|1|25|15
--> 0|0|0|0|15

-- Equity counts the level, and the total does not.
REPLACE INTO latest(rowid, plan) SELECT 1, max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'final', 2) FROM p;
SELECT * FROM dispatch;
--> 1|1|0|-10|0
--> 2|1|0|-20|10
--> 1|0|1|90|150
--> 2|1|0|-80|140
REPLACE INTO latest(rowid, plan) SELECT 1, max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 2, 'final', 0) FROM p;
SELECT * FROM dispatch;
--> 2|0|0|0|20
--> 2|0|0|0|40
--> 1|0|1|90|180
--> 0|0|1|80|170

-- Below zero it pays to waste energy, by charging for two thirds of the row.
REPLACE INTO latest(rowid, plan) SELECT 1, max_profit_plan(-30, 0, 'capacity', 2, 'power', 1, 'minutes', 60, 'efficiency', 0.5);
SELECT * FROM dispatch;
--> 0|0.666666667|0.333333333|10|10

-- A row with one quote allows one action, and a row with none is left out.
REPLACE INTO latest(rowid, plan) SELECT 1, max_profit_plan(column2, column1, 'ask', column3,
  'capacity', 2, 'power', 2, 'discharge_power', 1, 'minutes', 60)
FROM (VALUES (1, NULL, 10), (2, 50, NULL), (3, NULL, NULL), (4, 60, 70));
SELECT * FROM dispatch;
--> 2|2|0|-20|-
--> 1|0|1|50|80
--> 0|0|1|60|90

-- No trade is made for nothing: at flat prices, at zero, or where the rise only pays for losses or wear.
SELECT sum(bought), sum(sold) FROM max_profit_each((
  SELECT max_profit_plan(7, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 1) FROM p));
--> 0.0|0.0
SELECT sum(bought), sum(sold) FROM max_profit_each((
  SELECT max_profit_plan(-7, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 1) FROM p));
--> 0.0|0.0
SELECT sum(bought), sum(sold) FROM max_profit_each((
  SELECT max_profit_plan(0, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 1, 'efficiency', 0.5) FROM p));
--> 0.0|0.0
SELECT sum(bought), sum(sold) FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'capacity', 2, 'power', 1, 'minutes', 60, 'efficiency', 0.88) FROM json_each('[8.8,10,8.8,10]')));
--> 0.0|0.0
SELECT sum(bought), sum(sold) FROM max_profit_each((
  SELECT max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'fee', 80) FROM p));
--> 0.0|0.0

-- Only what the final level needs.
SELECT sum(bought), sum(sold) FROM max_profit_each((
  SELECT max_profit_plan(7, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'final', 1.5) FROM p));
--> 1.5|0.0
SELECT sum(bought), sum(sold) FROM max_profit_each((
  SELECT max_profit_plan(7, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 2, 'final', 0.5) FROM p));
--> 0.0|1.5

-- Five minutes is no exact decimal of an hour, yet twelve such rows fill it and twelve empty it.
CREATE TABLE n AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 23) SELECT i FROM n;
SELECT step, position = 1, position = 0 FROM max_profit_each((
  SELECT max_profit_plan(10 + i / 12, i, 'capacity', 1, 'power', 1, 'minutes', 5) FROM n)) WHERE step % 12 = 11;
--> 11|1|0
--> 23|0|1

-- The three come together, and the others need them.
SELECT max_profit(1, 'capacity', 2, 'power', 1);
--> error: max_profit: option 'capacity' needs 'minutes', which is how long a row lasts; pass it, or call max_profit_by(price, day, ...) to read it from the days
SELECT max_profit_by(1, 1, 'capacity', 2, 'minutes', 60);
--> error: max_profit_by: option 'capacity' needs 'power'; a battery takes 'capacity' and 'power'
SELECT max_profit_rolling(1, 'power', 1, 'minutes', 60);
--> error: max_profit_rolling: option 'power' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit_plan(1, 1, 'minutes', 60);
--> error: max_profit_plan: option 'minutes' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit(1, 'capacity', NULL, 'power', 1, 'minutes', 60);
--> error: max_profit: option 'power' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit(1, 'discharge_power', 1);
--> error: max_profit: option 'discharge_power' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit(1, 'efficiency', 1);
--> error: max_profit: option 'efficiency' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit(1, 'initial', 0);
--> error: max_profit: option 'initial' needs 'capacity'; a battery takes 'capacity' and 'power'
SELECT max_profit(1, 'final', 0);
--> error: max_profit: option 'final' needs 'capacity'; a battery takes 'capacity' and 'power'

-- Bad values.
SELECT max_profit(1, 'capacity', 0, 'power', 1, 'minutes', 60);
--> error: max_profit: option 'capacity' cannot be 0; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', -1, 'power', 1, 'minutes', 60);
--> error: max_profit: option 'capacity' cannot be -1; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', '2 kWh', 'power', 1, 'minutes', 60);
--> error: max_profit: option 'capacity' cannot be '2 kWh'; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 1e+19, 'power', 1, 'minutes', 60);
--> error: max_profit: option 'capacity' cannot be 1e+19; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 0, 'minutes', 60);
--> error: max_profit: option 'power' cannot be 0; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', -0.5, 'minutes', 60);
--> error: max_profit: option 'power' cannot be -0.5; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', '1e-30', 'minutes', 60);
--> error: max_profit: option 'power' cannot be '1e-30'; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'discharge_power', 0);
--> error: max_profit: option 'discharge_power' cannot be 0; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'discharge_power', -1);
--> error: max_profit: option 'discharge_power' cannot be -1; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'efficiency', 0);
--> error: max_profit: option 'efficiency' cannot be 0; pass a fraction above 0 and up to 1, such as 0.88
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'efficiency', 1.01);
--> error: max_profit: option 'efficiency' cannot be 1.01; pass a fraction above 0 and up to 1, such as 0.88
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'efficiency', 88);
--> error: max_profit: option 'efficiency' cannot be 88; pass a fraction above 0 and up to 1, such as 0.88
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'efficiency', '88%');
--> error: max_profit: option 'efficiency' cannot be '88%'; pass a fraction above 0 and up to 1, such as 0.88
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', -1);
--> error: max_profit: option 'initial' cannot be -1; pass a plain number from 0 to the capacity
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 'full');
--> error: max_profit: option 'initial' cannot be 'full'; pass a plain number from 0 to the capacity
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'final', -0.5);
--> error: max_profit: option 'final' cannot be -0.5; pass a plain number from 0 to the capacity
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 2.5);
--> error: max_profit: option 'initial', 2.5 is above 'capacity', 2; lower the one or raise the other
SELECT max_profit_plan(1, 1, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 2, 'final', 3);
--> error: max_profit_plan: option 'final', 3 is above 'capacity', 2; lower the one or raise the other
SELECT max_profit(price, 'capacity', 2, 'power', 1 + day, 'minutes', 60) FROM p;
--> error: max_profit: option 'power' is 1 on one row and 2 on another; pass the same value on every row of a series
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'initial', 1, 'final', nullif(day, 1)) FROM p;
--> error: max_profit: option 'final' is 0 on one row and NULL on another; pass the same value on every row of a series

-- Rules for one unit do not combine with it, unless they are at their defaults.
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'side', 'short');
--> error: max_profit: option 'side', 'short' does not combine with 'capacity', 2; leave one out
SELECT max_profit_by(1, 1, 'capacity', 2, 'power', 1, 'minutes', 60, 'side', 'both');
--> error: max_profit_by: option 'side', 'both' does not combine with 'capacity', 2; leave one out
SELECT max_profit_rolling(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'side', 'reverse');
--> error: max_profit_rolling: option 'side', 'reverse' does not combine with 'capacity', 2; leave one out
SELECT max_profit_plan(1, 1, 'capacity', 2, 'power', 1, 'minutes', 60, 'max_trades', 0);
--> error: max_profit_plan: option 'max_trades', 0 does not combine with 'capacity', 2; leave one out
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'max_trades', 5);
--> error: max_profit: option 'max_trades', 5 does not combine with 'capacity', 2; leave one out
SELECT max_profit_by(1, 1, 'capacity', 2, 'power', 1, 'minutes', 60, 'cooldown', 1);
--> error: max_profit_by: option 'cooldown', 1 does not combine with 'capacity', 2; leave one out
SELECT max_profit_rolling(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'min_hold', 2);
--> error: max_profit_rolling: option 'min_hold', 2 does not combine with 'capacity', 2; leave one out
SELECT max_profit_plan(1, 1, 'capacity', 2, 'power', 1, 'minutes', 60, 'max_hold', 9);
--> error: max_profit_plan: option 'max_hold', 9 does not combine with 'capacity', 2; leave one out
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 60, 'measure', 'return');
--> error: max_profit: option 'measure', 'return' does not combine with 'capacity', 2; leave one out
SELECT max_profit_by(1, 1, 'capacity', 2, 'power', 1, 'minutes', 60, 'measure', 'log');
--> error: max_profit_by: option 'measure', 'log' does not combine with 'capacity', 2; leave one out
SELECT max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 60, 'side', 'long', 'max_trades', NULL,
  'cooldown', 0, 'min_hold', 1, 'max_hold', NULL, 'measure', 'money'),
  max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'min_hold', 0, 'efficiency', 1, 'initial', 0, 'final', 0) FROM p;
--> 140.0|140.0
SELECT max_profit_trades(price, day, 'capacity', 2, 'power', 1, 'minutes', 60) FROM p;
--> error: max_profit_trades: option 'capacity' makes a battery, which has no list of trades; call max_profit_plan

-- A final level that is out of reach, and ones that are just within it.
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 15, 'final', 1.01) FROM p;
--> error: max_profit: option 'final', 1.01 is out of reach from 'initial', 0 in these rows; bring the two closer, or give more rows or power
SELECT max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 15, 'initial', 2, 'final', 0.99) FROM p;
--> error: max_profit_by: option 'final', 0.99 is out of reach from 'initial', 2 in these rows; bring the two closer, or give more rows or power
SELECT max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', 15, 'efficiency', 0.8, 'final', 1) FROM p;
--> error: max_profit_plan: option 'final', 1 is out of reach from 'initial', 0 in these rows; bring the two closer, or give more rows or power
SELECT max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'ask', NULL, 'final', 1) FROM p;
--> error: max_profit_rolling: option 'final', 1 is out of reach from 'initial', 0 in these rows; bring the two closer, or give more rows or power
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 60, 'final', 2) OVER (ORDER BY day) FROM p;
--> error: max_profit: option 'final', 2 is out of reach from 'initial', 0 in these rows; bring the two closer, or give more rows or power
SELECT max_profit(price, 'capacity', 2, 'power', 1, 'minutes', 15, 'final', 1),
  max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', 15, 'initial', 2, 'final', 1),
  max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 15, 'efficiency', 0.8, 'final', 0.8) FROM p;
--> -50.0|50.0|-50.0

-- The tolerance is about 1e-12 of the capacity: a level 5e-10 short is out of reach, and 1e-13 is not.
SELECT max_profit(1, 'capacity', 1, 'power', 0.9999999995, 'minutes', 60, 'final', 1);
--> error: max_profit: option 'final', 1 is out of reach from 'initial', 0 in these rows; bring the two closer, or give more rows or power
SELECT round(max_profit(1, 'capacity', 1, 'power', 0.9999999999999, 'minutes', 60, 'final', 1), 9);
--> -1.0

-- Every row with a quote needs its length.
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', NULL);
--> error: max_profit: minutes NULL is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 0);
--> error: max_profit: minutes 0 is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', -15);
--> error: max_profit: minutes -15 is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', '');
--> error: max_profit: minutes '' is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', '1h');
--> error: max_profit: minutes '1h' is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', 1e+19);
--> error: max_profit: minutes 1e+19 is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', '9999999999999999999');
--> error: max_profit: minutes '9999999999999999999' is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit(1, 'capacity', 2, 'power', 1, 'minutes', '1e-30');
--> error: max_profit: minutes '1e-30' is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', nullif(day + 13, 15)) FROM p;
--> error: max_profit_by: minutes NULL on day 2 is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit_plan(1, '2025-10-01', 'capacity', 2, 'power', 1, 'minutes', x'31');
--> error: max_profit_plan: minutes <BLOB> on day '2025-10-01' is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', 60 * day) OVER (ORDER BY day ROWS 1 PRECEDING) FROM p;
--> error: max_profit_rolling: minutes 0 is not how long a row lasts; pass a plain number above 0 and under 1e19
SELECT max_profit(column1, 'capacity', 2, 'power', 1, 'minutes', column2) FROM (VALUES (10, 60), (NULL, NULL), (30, 60));
--> 20.0

-- A duplicate counts once, if its length agrees too.
SELECT max_profit_by(column2, column1, 'capacity', 2, 'power', 1, 'minutes', column3)
FROM (VALUES (1, 10, 60), (1, 10, '60.0'), (2, 30, 120));
--> 20.0
SELECT max_profit_by(10, 1, 'capacity', 2, 'power', 1, 'minutes', value) FROM json_each('[15,60]');
--> error: max_profit_by: day 1 has two values of 'minutes', 15 and 60; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time

-- A length that julianday() makes a little too long.
SELECT max_profit_by(value, datetime(900 * key, 'unixepoch'), 'capacity', 1, 'power', 8, 'minutes', 15.0000005)
FROM json_each('[1,3,2]');
--> 2.0

SELECT max_profit(value, 'capacity', 2, 'power', 1e-12, 'minutes', 1e-7) FROM json_each('[0,1e18]');
--> error: max_profit: overflow: the battery needs more than 18 decimal places; use units that bring its powers and prices nearer to 1
-- The first row can store nothing at 18 places, so the piece that it adds is cut away whole.
SELECT max_profit(30, 'ask', value, 'capacity', 2, 'power', 1e-18, 'discharge_power', 1, 'minutes', 0.1) FROM json_each('[10,40]');
--> error: max_profit: overflow: the battery needs more than 18 decimal places; use units that bring its powers and prices nearer to 1

-- A power of a third leaves no dust, and reaches its final level: 10 * 9, and -10/3 * (1 + 2 + 3).
SELECT group_concat(position = 0), group_concat(sold = 0), round(sum(cash), 9) FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'capacity', 10, 'power', 10 / 3.0, 'minutes', 60, 'initial', 10, 'final', 0)
  FROM json_each('[9,9,9,5]')));
--> 0,0,1,1|0,0,0,1|90.0
SELECT max(position), round(sum(cash), 9) FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'capacity', 10, 'power', 10 / 3.0, 'minutes', 60, 'final', 10)
  FROM json_each('[1,2,3]')));
--> 10.0|-20.0

-- Three such rows fill it, or empty it, though it is to end elsewhere.
SELECT group_concat(position = 10) FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'capacity', 10, 'power', 10 / 3.0, 'discharge_power', 10, 'minutes', 60)
  FROM json_each('[1,2,3,4,9]')));
--> 0,0,1,1,0
SELECT group_concat(position = 0) FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'capacity', 10, 'power', 10, 'discharge_power', 10 / 3.0, 'minutes', 60, 'initial', 10)
  FROM json_each('[9,8,7,6,1]')));
--> 0,0,1,1,0

-- Between empty and full, they reach a final level, and no fourth row buys the 1e-14 that they lack.
SELECT max(position) = 10 FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'capacity', 20, 'power', 10 / 3.0, 'minutes', 60, 'final', 10)
  FROM json_each('[1,2,3,4]')));
--> 1
SELECT group_concat(bought > 0) FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'capacity', 20, 'power', 10 / 3.0, 'discharge_power', 10, 'minutes', 60)
  FROM json_each('[1,2,3,4,9]')));
--> 1,1,1,0,0

-- Within the tolerance of the final level, a row moves to it only in a direction that it can trade.
SELECT group_concat(bought > 0), group_concat(sold > 0), round(sum(cash), 9) FROM max_profit_each((
  SELECT max_profit_plan(column2, column1, 'ask', column3, 'capacity', 1, 'power', 1, 'minutes', 60,
    'initial', 0.9999999999999, 'final', 0.9999999999998) FROM (VALUES (1, NULL, 1), (2, 5, NULL))));
--> 0,0|0,1|0.0
SELECT group_concat(bought > 0) FROM max_profit_each((
  SELECT max_profit_plan(column2, column1, 'ask', column3, 'capacity', 1, 'power', 1, 'minutes', 60,
    'initial', 0.9999999999999, 'final', 1) FROM (VALUES (1, 0, NULL), (2, NULL, 1))));
--> 0,1

-- It pays to cycle, but all of the row except 1e-13 is needed to charge, or to discharge.
SELECT bought > 0, sold > 0 FROM max_profit_each((
  SELECT max_profit_plan(30, 0, 'ask', 10, 'capacity', 1, 'power', 1, 'minutes', 60, 'final', 0.9999999999999)));
--> 1|0
SELECT bought > 0, sold > 0 FROM max_profit_each((
  SELECT max_profit_plan(30, 0, 'ask', 10, 'capacity', 1, 'power', 1, 'minutes', 60, 'initial', 0.9999999999999, 'final', 0)));
--> 0|1

-- Overflow: a gain, a loss, and a total that just fits.
SELECT max_profit(value, 'capacity', 100, 'power', 100, 'minutes', 60) FROM json_each('[0,1e18]');
--> error: max_profit: overflow: the result is 1e20 or more; use larger units
SELECT max_profit_by(1e18, 1, 'capacity', 100, 'power', 100, 'minutes', 60, 'final', 100);
--> error: max_profit_by: overflow: the result is 1e20 or more; use larger units
SELECT max_profit_plan(value, key, 'capacity', 100, 'power', 100, 'minutes', 60) FROM json_each('[0,1e18]');
--> error: max_profit_plan: overflow: the result is 1e20 or more; use larger units
SELECT max_profit_rolling(value, 'capacity', 9e18, 'power', 9e18, 'minutes', 9e18) FROM json_each('[-9e18,9e18]');
--> error: max_profit_rolling: overflow: 'capacity', 9000000000000000000 is an energy above 3e17; use larger units
SELECT max_profit(value, 'capacity', 100, 'power', 100, 'minutes', 60) = 9e19 FROM json_each('[0,9e17]');
--> 1

-- The size is 2^122 in its last place, so 1,024 cycles earn 2^256 of those, and would wrap to 0.
WITH RECURSIVE n(i, size) AS (SELECT 0, '5316911983139663491.615228241121378304' UNION ALL SELECT i + 1, size FROM n WHERE i < 2047)
SELECT max_profit(CASE i % 2 WHEN 0 THEN '-' ELSE '' END || size, 'capacity', 3e17, 'power', size, 'minutes', 2) FROM n;
--> error: max_profit: overflow: the result is 1e20 or more; use larger units

-- The energy at the meter is a hundred times the level: 2e18 fits, and 5e18 does not.
SELECT bought = 2e18 FROM max_profit_each((
  SELECT max_profit_plan(0, 0, 'capacity', 2e16, 'power', 9e18, 'minutes', 60, 'efficiency', 0.01, 'final', 2e16)));
--> 1
SELECT max_profit_plan(0, 0, 'capacity', 5e16, 'power', 9e18, 'minutes', 60, 'efficiency', 0.01, 'final', 5e16);
--> error: max_profit_plan: overflow: on day 0, the plan's 'bought' is an energy above 3e17; use larger units

-- Rows that last longer than their spacing.
CREATE TABLE quarters AS SELECT price, 1759276800 + 900 * day AS unix,
  datetime(1759276800 + 900 * day, 'unixepoch') AS time FROM p;
SELECT max_profit_by(price, time, 'capacity', 2, 'power', 1, 'minutes', 60) FROM quarters;
--> error: max_profit_by: 'minutes' is 60 on day '2025-10-01 00:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts
SELECT max_profit_plan(price, time, 'capacity', 2, 'power', 1, 'minutes', 15.5) FROM quarters;
--> error: max_profit_plan: 'minutes' is 15.5 on day '2025-10-01 00:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts
SELECT max_profit_by(price, unix, 'capacity', 2, 'power', 1, 'minutes', 60, 'dates', 'unix') FROM quarters;
--> error: max_profit_by: 'minutes' is 60 on day '2025-10-01 00:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts
SELECT max_profit_by(price, time(time), 'capacity', 2, 'power', 1, 'minutes', 60) FROM quarters;
--> error: max_profit_by: 'minutes' is 60 on day '00:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts
SELECT max_profit_by(price, time, 'capacity', 2, 'power', 1, 'minutes', 60) FROM quarters, json_each('[1,2]');
--> error: max_profit_by: 'minutes' is 60 on day '2025-10-01 00:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts
SELECT max_profit_by(price, date('2025-10-01', day || ' days'), 'capacity', 2, 'power', 1, 'minutes', 1441) FROM p;
--> error: max_profit_by: 'minutes' is 1441 on day '2025-10-02', but the rows there are 1440 minutes apart; leave 'minutes' out, or pass how long each row lasts

-- Rows may fill their spacing or fall short of it, and days that are numbers have none.
SELECT max_profit_by(price, time, 'capacity', 2, 'power', 1, 'minutes', 15),
  max_profit_by(price, time, 'capacity', 2, 'power', 1, 'minutes', 3),
  max_profit_by(price, unix, 'capacity', 2, 'power', 1, 'minutes', 60) FROM quarters;
--> 35.0|7.0|140.0

-- Nor is a second too long for a second, though it is no exact number of minutes.
SELECT round(max_profit_by(price, time(day, 'unixepoch'), 'capacity', 2, 'power', 3600, 'minutes', 1 / 60.0), 6) FROM p;
--> 140.0

-- A gap, on either side of a row.
SELECT max_profit_by(column2, column1, 'capacity', 2, 'power', 1, 'minutes', 60)
FROM (VALUES ('01:00', 10), ('02:00', 20), ('07:00', 90), ('08:00', 80));
--> 140.0

-- From hours to quarters, stamped with their starts or their ends. Only one unit can be sold.
CREATE TABLE change(starts, ends, minutes, price);
INSERT INTO change VALUES ('01:00', '02:00', 60, 20), ('02:00', '03:00', 60, 10), ('03:00', '03:15', 15, 90),
  ('03:15', '03:30', 15, 90), ('03:30', '03:45', 15, 90), ('03:45', '04:00', 15, 90);
SELECT max_profit_by(price, starts, 'capacity', 2, 'power', 1, 'minutes', minutes),
  max_profit_by(price, ends, 'capacity', 2, 'power', 1, 'minutes', minutes) FROM change;
--> 80.0|80.0
SELECT max_profit_by(price, starts, 'capacity', 2, 'power', 1, 'minutes', 60) FROM change;
--> error: max_profit_by: 'minutes' is 60 on day '03:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts

-- The hour that repeats when clocks go back: 10 and 20 are sold at 90 and 80.
SELECT max_profit_by(column3, '2023-10-29 ' || column2, 'tiebreak', column1, 'capacity', 2, 'power', 1, 'minutes', 60)
FROM (VALUES (1, '01:00', 10), (2, '02:00', 20), (3, '02:00', 90), (4, '03:00', 80));
--> 140.0

-- In quarters, prices rise by 1 through both passes, so the first 8 rows buy and the last 8 sell, 16 higher.
CREATE TABLE autumn AS SELECT i, datetime('2023-10-29 00:00', (15 * (i - 4 * (i >= 12))) || ' minutes') AS time FROM n;
SELECT max_profit_by(i, time, 'tiebreak', i, 'capacity', 2, 'power', 1, 'minutes', 15) FROM autumn;
--> 32.0

-- Rows that share a day are not checked, nor are their neighbours; the next row out is.
CREATE TABLE shared AS SELECT key, value AS time FROM json_each('["00:00","00:15","00:30","00:45","00:45","01:00","01:15","01:30"]');
SELECT max_profit_by(5, time, 'tiebreak', key, 'capacity', 2, 'power', 1, 'minutes', 60) FROM shared WHERE key BETWEEN 1 AND 6;
--> 0.0
SELECT max_profit_by(5, time, 'tiebreak', key, 'capacity', 2, 'power', 1, 'minutes', 60) FROM shared WHERE key < 7;
--> error: max_profit_by: 'minutes' is 60 on day '00:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts
SELECT max_profit_by(5, time, 'tiebreak', key, 'capacity', 2, 'power', 1, 'minutes', 60) FROM shared WHERE key > 0;
--> error: max_profit_by: 'minutes' is 60 on day '01:15:00', but the rows there are 15 minutes apart; leave 'minutes' out, or pass how long each row lasts

-- One row lasts no time, so what is stored stays.
SELECT max_profit_by(5, '2024-01-01 10:00', 'capacity', 2, 'power', 1, 'initial', 1);
--> 0.0
SELECT position, sold FROM max_profit_each((SELECT max_profit_plan(5, '2024-01-01 10:00', 'load', 1,
  'capacity', 2, 'power', 1, 'initial', 1, 'control', 'self_consumption')));
--> 1.0|0.0
