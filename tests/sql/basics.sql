-- The model with no options. json_each gives a list's values in order, with `key` as the day.

SELECT max_profit(value), max_profit_by(value, key), max_profit_rolling(value)
FROM json_each('[1,2,4,5,8,9,1,3,5]');
--> 12|12|12
-- needs 3.44
SELECT max_profit(value ORDER BY key), max_profit(value ORDER BY key DESC)
FROM json_each('[1,2,4,5,8,9,1,3,5]');
--> 12|8

-- No rows, one row, only missing prices.
SELECT max_profit(1), max_profit_by(1, 1), max_profit_rolling(1), max_profit_trades(1, 1) WHERE 0;
--> 0|0|0|[]
SELECT max_profit(5), max_profit_by(5, 1), max_profit_rolling(5), max_profit_trades(5, 1);
--> 0|0|0|[]
SELECT max_profit(value), max_profit_by(value, key), max_profit_rolling(value),
  max_profit_trades(value, key) FROM json_each('[null,"",null]');
--> 0|0|0|[]

-- Falling, flat, through zero, negative, a gap, and a unit still held on the last row.
SELECT list.key, max_profit(day.value), max_profit_by(day.value, day.key)
FROM json_each('[[9,7,4],[3,3,3],[0,4,0,2],[-5,-2,-8,1],[1,null,4],[2,6,1]]') AS list,
  json_each(list.value) AS day GROUP BY list.key;
--> 0|0|0
--> 1|0|0
--> 2|6|6
--> 3|12|12
--> 4|3|3
--> 5|4|4

SELECT max_profit_version() GLOB '[0-9]*.[0-9]*.[0-9]*';
--> 1

-- Wrong calls.
SELECT max_profit(5, '2020-01-14');
--> error: max_profit: the second argument, '2020-01-14', is not an option name; to order by a day, call max_profit_by(price, day)
SELECT max_profit(5, 1, 'fee', 2);
--> error: max_profit: the second argument, 1, is not an option name; to order by a day, call max_profit_by(price, day)
SELECT max_profit();
--> error: max_profit: too few arguments; pass a price, then any options
SELECT max_profit_rolling();
--> error: max_profit_rolling: too few arguments; pass a price, then any options
SELECT max_profit_by(5);
--> error: max_profit_by: too few arguments; pass a price and a day, then any options

-- The connection works after them.
SELECT max_profit(value) FROM json_each('[1,3]');
--> 2

-- The ORDER BY form against the sum of rises, on 200 seeded series stored out of order.
CREATE TABLE walk AS
WITH RECURSIVE draw(i, x) AS (
  SELECT 0, 42 UNION ALL SELECT i + 1, (x * 48271) % 2147483647 FROM draw WHERE i < 3999)
SELECT i % 200 AS symbol, x AS day, x / 7 % 2001 - 1000 AS cents FROM draw;
CREATE TABLE rises AS SELECT symbol, sum(max(rise, 0)) / 100.0 AS total FROM (
  SELECT symbol, cents - lag(cents) OVER (PARTITION BY symbol ORDER BY day) AS rise FROM walk)
GROUP BY symbol;
-- needs 3.44
SELECT count(*) FROM rises NATURAL JOIN (
  SELECT symbol, max_profit(cents / 100.0 ORDER BY day) AS total FROM walk GROUP BY symbol);
--> 200
SELECT count(*) FROM rises NATURAL JOIN (
  SELECT symbol, max_profit_by(cents / 100.0, day) AS total FROM walk GROUP BY symbol);
--> 200
