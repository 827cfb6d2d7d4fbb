-- Exact money, result types and overflow. The JSON of a trade shows every digit.

SELECT max_profit(value) = 0.2, max_profit_by(value, key) = 0.2 FROM json_each('[0.1,0.3]');
--> 1|1
SELECT max_profit(value) FROM json_each('[9007199254740992,9007199254740993]');
--> 1
SELECT max_profit(value) = 1e-18 FROM json_each('["1.000000000000000001","1.000000000000000002"]');
--> 1

-- A REAL has 15 digits, and text 18 places; halves go away from zero.
SELECT max_profit_price(0.1 + 0.2) = 0.3, max_profit_price(100000000000000.5) = 100000000000001,
  max_profit_price(-1000000000000005.0) = -1000000000000010, max_profit_price(1e-300);
--> 1|1|1|0.0
SELECT max_profit_trades(value, key)
FROM json_each('["-0.0000000000000000005","0.00000000000000000149"]');
--> [{"side":"long","buy_day":0,"buy_price":-0.000000000000000001,"sell_day":1,"sell_price":0.000000000000000001,"profit":0.000000000000000002}]
SELECT max_profit_price('1e-999999999999'), max_profit_price('0e999999999999');
--> 0.0|0.0

-- Types.
SELECT list.value, typeof(max_profit(day.value)), typeof(max_profit_by(day.value, day.key))
FROM json_each('[[1,2],["1","2"],[1,2.0],["1","2.0"],["1","2e0"],[3,2.5],[1,null,"NA"]]') AS list,
  json_each(list.value) AS day GROUP BY list.key;
--> [1,2]|integer|integer
--> ["1","2"]|integer|integer
--> [1,2.0]|real|real
--> ["1","2.0"]|real|real
--> ["1","2e0"]|real|real
--> [3,2.5]|real|real
--> [1,null,"NA"]|integer|integer
SELECT max_profit(value, 'fee', '1'), max_profit(value, 'fee', 1.0), max_profit(value, 'fee', '1.0'),
  max_profit(value, 'commission', 0.0), max_profit(value, 'ask', value + 0.0)
FROM json_each('[1,4]');
--> 2|2.0|2.0|3|3.0

-- The limit on a price.
SELECT max_profit(value) = 2e19
FROM json_each('["-9999999999999999999.999999999999999999","9999999999999999999.9999999999999999994"]');
--> 1
SELECT max_profit('9999999999999999999.9999999999999999995');
--> error: max_profit: price '9999999999999999999.9999999999999999995' is out of range; keep its magnitude under 1e19
SELECT max_profit('-1e19');
--> error: max_profit: price '-1e19' is out of range; keep its magnitude under 1e19
SELECT max_profit(1e19);
--> error: max_profit: price 1e+19 is out of range; keep its magnitude under 1e19
SELECT max_profit(9999999999999997952.0);
--> error: max_profit: price 9.999999999999998e+18 is out of range; keep its magnitude under 1e19
SELECT max_profit(9e999);
--> error: max_profit: price Inf is out of range; keep its magnitude under 1e19
SELECT max_profit_by(-9e999, 3);
--> error: max_profit_by: price -Inf on day 3 is out of range; keep its magnitude under 1e19

-- The limit on a result.
SELECT max_profit(value) FROM json_each('[0,9223372036854775807]');
--> 9223372036854775807
SELECT max_profit(value) FROM json_each('[-1,9223372036854775807]');
--> error: max_profit: overflow: the result 9223372036854775808 does not fit in an INTEGER; scale the prices down, or pass them as REAL
SELECT max_profit_price('-9223372036854775808');
--> -9223372036854775808
SELECT max_profit_price('-9223372036854775809');
--> error: max_profit_price: overflow: the result -9223372036854775809 does not fit in an INTEGER; scale the prices down, or pass them as REAL

-- Forty rises of 1e19 would wrap 128 bits twice.
CREATE TABLE swings AS
WITH RECURSIVE n(day) AS (SELECT 0 UNION ALL SELECT day + 1 FROM n WHERE day < 79)
SELECT day, CASE day % 2 WHEN 0 THEN '-5e18' ELSE '5e18' END AS price FROM n;
SELECT max_profit(price) = 9e19 FROM swings WHERE day < 19;
--> 1
SELECT max_profit(price) FROM swings WHERE day < 20;
--> error: max_profit: overflow: the result is 1e20 or more; scale the prices down
SELECT max_profit(price) FROM swings;
--> error: max_profit: overflow: the result is 1e20 or more; scale the prices down
SELECT max_profit(price, 'side', 'reverse', 'fee', -9e18, 'commission', -0.99) FROM swings;
--> error: max_profit: overflow: the result is 1e20 or more; scale the prices down
SELECT max_profit_by(price, day, 'max_trades', 39) FROM swings;
--> error: max_profit_by: overflow: the result is 1e20 or more; scale the prices down
SELECT max_profit_trades(price, day) FROM swings;
--> error: max_profit_trades: overflow: the result is 1e20 or more; scale the prices down
SELECT max_profit_rolling(price) FROM swings;
--> error: max_profit_rolling: overflow: the result is 1e20 or more; scale the prices down
SELECT max_profit_rolling(price) OVER (ORDER BY day ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)
FROM swings;
--> error: max_profit_rolling: overflow: the result is 1e20 or more; scale the prices down
-- needs 3.28
SELECT max(total) FROM (
  SELECT max_profit_rolling(price) OVER (ORDER BY day > 0 RANGE 1 PRECEDING) AS total FROM swings);
--> error: max_profit_rolling: overflow: the result is 1e20 or more; scale the prices down
SELECT max_profit_by(price, day, 'max_trades', 30, 'side', 'both') FROM swings;
--> error: max_profit_by: overflow: the result is 1e20 or more; scale the prices down

-- Seventeen rises of 1.1e19 would wrap below zero in the search for a penalty.
WITH RECURSIVE n(day) AS (SELECT 0 UNION ALL SELECT day + 1 FROM n WHERE day < 99)
SELECT max_profit_by(CASE day % 3 WHEN 0 THEN 3e18 WHEN 1 THEN -8e18 ELSE -6e18 END, day,
  'max_trades', 17, 'cooldown', 1) FROM n;
--> error: max_profit_by: overflow: the result is 1e20 or more; scale the prices down

-- Only the total that was asked for has to fit.
SELECT max_profit(price, 'max_trades', 3) = 3e19,
  max_profit_by(price, day, 'max_trades', 3, 'side', 'both') = 3e19 FROM swings;
--> 1|1
SELECT max(total) = 9e19 FROM (
  SELECT max_profit_rolling(price) OVER (ORDER BY day ROWS 18 PRECEDING) AS total FROM swings);
--> 1
