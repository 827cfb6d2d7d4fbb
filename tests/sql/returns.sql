-- 'measure'. examples.sql runs the plain cases in every function. Shells print REALs differently, so
-- results are compared here, with quotients where every bit counts.

SELECT max_profit(value, 'measure', 'return') = 1 / 10.0, max_profit(value, 'Measure', 'RETURN') = 1 / 10.0,
  max_profit(value, 'measure', 'money'), max_profit(value, 'measure', NULL) FROM json_each('[100,110]');
--> 1|1|10|10
SELECT max_profit(value, 'measure', 'return'), max_profit(value, 'measure', 'log') FROM json_each('[3,2,1]');
--> 0.0|0.0
SELECT max_profit(value, 'measure', 'return') = 0, max_profit_trades(value, key, 'measure', 'log')
  FROM json_each('[null,"NA"]');
--> 1|[]
SELECT max_profit(1, 'measure', 'log'), max_profit_by(1, 1, 'measure', 'return') WHERE 0;
--> 0|0

-- The best return is not the best amount.
SELECT max_profit_trades(value, key, 'max_trades', 1, 'measure', 'return') FROM json_each('[100,150,1,3]');
--> [{"side":"long","buy_day":2,"buy_price":1,"sell_day":3,"sell_price":3,"profit":2.0}]
SELECT max_profit_trades(value, key, 'measure', 'return') FROM json_each('[100,110,99,118.8]');
--> [{"side":"long","buy_day":0,"buy_price":100,"sell_day":1,"sell_price":110,"profit":0.1},{"side":"long","buy_day":2,"buy_price":99,"sell_day":3,"sell_price":118.8,"profit":0.2}]
SELECT max_profit_trades(value, key, 'measure', 'log', 'side', 'short') FROM json_each('[100,50]');
--> [{"side":"short","buy_day":1,"buy_price":50,"sell_day":0,"sell_price":100,"profit":0.405465108108164}]

-- A trade that only just pays its commission is no trade: 99 * 1.01 = 101 * 0.99.
SELECT max_profit_by(value, key, 'measure', 'return', 'commission', 0.01),
  max_profit_trades(value, key, 'measure', 'return', 'commission', 0.01) FROM json_each('[99,101]');
--> 0.0|[]

-- Buys pay the ask; a rebate; a cooldown; and nothing closes a short that has lost the stake.
SELECT max_profit(column1, 'ask', column2, 'measure', 'return') FROM (VALUES (99, 100), (150, 151));
--> 0.5
SELECT max_profit(value, 'commission', -0.2, 'measure', 'return') FROM json_each('[5,5]');
--> 0.5
SELECT max_profit(value, 'measure', 'return'), max_profit(value, 'measure', 'return', 'cooldown', 1)
  FROM json_each('[1,2,1,3]');
--> 5.0|2.0
SELECT max_profit(value, 'measure', 'return', 'side', 'short', 'min_hold', 2) FROM json_each('[100,900,25]');
--> 0.75

-- Every frame.
SELECT group_concat(x) FROM (
  SELECT max_profit(value, 'measure', 'return') OVER (ORDER BY key) AS x FROM json_each('[2,3,1,2,8]'));
--> 0.0,0.5,0.5,2.0,11.0
SELECT group_concat(x) FROM (SELECT max_profit_rolling(value, 'measure', 'return')
  OVER (ORDER BY key ROWS 2 PRECEDING) AS x FROM json_each('[2,3,1,2,8]'));
--> 0.0,0.5,0.5,1.0,7.0
SELECT group_concat(x) FROM (SELECT max_profit_rolling(value, 'measure', 'return', 'side', 'short')
  OVER (ORDER BY key ROWS 2 PRECEDING) AS x FROM json_each('[8,4,2,2,4]'));
--> 0.0,0.5,0.75,0.5,0.0

SELECT max_profit(1, 'measure', 'percent');
--> error: max_profit: option 'measure' cannot be 'percent'; pass 'money', 'return' or 'log'
SELECT max_profit(1, 'measure', value) FROM json_each('["log","return"]');
--> error: max_profit: option 'measure' is 'log' on one row and 'return' on another; pass the same value on every row of a series

-- A fee, other than 0.
SELECT max_profit(value, 'measure', 'return', 'fee', 0) FROM json_each('[2,3]');
--> 0.5
SELECT max_profit(1, 'measure', 'return', 'fee', 1);
--> error: max_profit: option 'fee', 1 does not combine with 'measure', 'return'; give the cost as a share of the price, with 'commission'
SELECT max_profit_rolling(1, 'measure', 'log', 'fee', -1);
--> error: max_profit_rolling: option 'fee', -1 does not combine with 'measure', 'log'; give the cost as a share of the price, with 'commission'
SELECT max_profit_by(1, 1, 'measure', 'return', 'fee', 0.5);
--> error: max_profit_by: option 'fee', 0.5 does not combine with 'measure', 'return'; give the cost as a share of the price, with 'commission'
SELECT max_profit_trades(1, 1, 'measure', 'log', 'fee', 1);
--> error: max_profit_trades: option 'fee', 1 does not combine with 'measure', 'log'; give the cost as a share of the price, with 'commission'
SELECT max_profit_plan(1, 1, 'measure', 'return', 'fee', 1);
--> error: max_profit_plan: option 'fee', 1 does not combine with 'measure', 'return'; give the cost as a share of the price, with 'commission'

-- Quotes of 0 or less, and one that rounds to 0.
SELECT max_profit(0, 'measure', 'return');
--> error: max_profit: price 0 is not above 0, so it has no return; find such rows with WHERE max_profit_price(price) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(price) <> 0 THEN price END
SELECT max_profit(1, 'ask', 0, 'measure', 'log');
--> error: max_profit: ask 0 is not above 0, so it has no return; find such rows with WHERE max_profit_price(ask) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(ask) <> 0 THEN ask END
SELECT max_profit_rolling(-1, 'measure', 'return');
--> error: max_profit_rolling: price -1 is not above 0, so it has no return; find such rows with WHERE max_profit_price(price) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(price) <> 0 THEN price END
SELECT max_profit_rolling(1, 'ask', -1, 'measure', 'log');
--> error: max_profit_rolling: ask -1 is not above 0, so it has no return; find such rows with WHERE max_profit_price(ask) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(ask) <> 0 THEN ask END
SELECT max_profit_by('-36.98', '2020-04-20', 'measure', 'return');
--> error: max_profit_by: price '-36.98' on day '2020-04-20' is not above 0, so it has no return; find such rows with WHERE max_profit_price(price) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(price) <> 0 THEN price END
SELECT max_profit_by(1, '2020-04-20', 'ask', '-36.98', 'measure', 'log');
--> error: max_profit_by: ask '-36.98' on day '2020-04-20' is not above 0, so it has no return; find such rows with WHERE max_profit_price(ask) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(ask) <> 0 THEN ask END
SELECT max_profit_trades(0.0, '2020-04-20', 'measure', 'return');
--> error: max_profit_trades: price 0.0 on day '2020-04-20' is not above 0, so it has no return; find such rows with WHERE max_profit_price(price) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(price) <> 0 THEN price END
SELECT max_profit_trades(1, '2020-04-20', 'ask', 0.0, 'measure', 'log');
--> error: max_profit_trades: ask 0.0 on day '2020-04-20' is not above 0, so it has no return; find such rows with WHERE max_profit_price(ask) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(ask) <> 0 THEN ask END
SELECT max_profit_plan('1e-19', '2020-04-20', 'measure', 'return');
--> error: max_profit_plan: price '1e-19' on day '2020-04-20' is not above 0, so it has no return; find such rows with WHERE max_profit_price(price) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(price) <> 0 THEN price END
SELECT max_profit_plan(1, '2020-04-20', 'ask', '1e-19', 'measure', 'log');
--> error: max_profit_plan: ask '1e-19' on day '2020-04-20' is not above 0, so it has no return; find such rows with WHERE max_profit_price(ask) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(ask) <> 0 THEN ask END
-- In a window, only a frame's own rows count.
SELECT group_concat(x) FROM (SELECT max_profit_rolling(value, 'measure', 'return') OVER (
  ORDER BY key ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) AS x FROM json_each('[0,2,3]')) WHERE x > 0;
--> 0.5

-- Each of 20 trades multiplies the stake by 1e18. 17 of them still fit a REAL.
CREATE TABLE wild AS WITH RECURSIVE n(day) AS (SELECT 0 UNION ALL SELECT day + 1 FROM n WHERE day < 39)
  SELECT day, CASE day % 2 WHEN 0 THEN '1e-9' ELSE '1e9' END AS price FROM n;
SELECT abs(max_profit_by(price, day, 'measure', 'log') - 360 * 2.302585092994046) < 1e-11 FROM wild;
--> 1
SELECT abs(max_profit_by(price, day, 'measure', 'return') / 1e306 - 1) < 1e-12 FROM wild WHERE day < 34;
--> 1
SELECT abs(max(x) / 1e36 - 1) < 1e-12 FROM (
  SELECT max_profit_rolling(price, 'measure', 'return') OVER (ORDER BY day ROWS 3 PRECEDING) AS x FROM wild);
--> 1
SELECT max_profit(price, 'measure', 'return') FROM wild;
--> error: max_profit: overflow: the return is too large for a REAL; use 'measure', 'log'
SELECT max_profit_rolling(price, 'measure', 'return') FROM wild;
--> error: max_profit_rolling: overflow: the return is too large for a REAL; use 'measure', 'log'
SELECT max_profit_by(price, day, 'measure', 'return') FROM wild;
--> error: max_profit_by: overflow: the return is too large for a REAL; use 'measure', 'log'
SELECT max_profit_trades(price, day, 'measure', 'return') FROM wild;
--> error: max_profit_trades: overflow: the return is too large for a REAL; use 'measure', 'log'
SELECT max_profit_plan(price, day, 'measure', 'return') FROM wild;
--> error: max_profit_plan: overflow: the return is too large for a REAL; use 'measure', 'log'
SELECT max(x) FROM (SELECT max_profit(price, 'measure', 'return') OVER (ORDER BY day) AS x FROM wild);
--> error: max_profit: overflow: the return is too large for a REAL; use 'measure', 'log'

-- A reversal closes a trade of the layer below: 6 to 2, 2 to 3 and 3 to 1 make 5/3 * 3/2 * 5/3.
SELECT group_concat(round(json_extract(value, '$.profit'), 3)) FROM json_each((
  SELECT max_profit_trades(value, key, 'side', 'reverse', 'max_trades', 3, 'max_hold', 3, 'min_hold', 1,
    'measure', 'return') FROM json_each('[6,4,2,3,1,1]')));
--> 0.667,0.5,0.667
