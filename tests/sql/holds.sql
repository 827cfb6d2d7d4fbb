-- min_hold and max_hold. examples.sql runs the plain cases in every function.

CREATE TABLE p AS SELECT key AS day, value AS price FROM json_each('[1,5,2,8,3,4]');
CREATE TABLE rising AS SELECT key AS day, value AS price FROM json_each('[1,2,3,4,5,6]');

-- 0 is as 1, NULL is not given, and counts may be text or longer than the series.
SELECT max_profit_by(price, day, 'min_hold', 0), max_profit_by(price, day, 'min_hold', 1),
  max_profit_by(price, day, 'min_hold', NULL, 'max_hold', NULL), max_profit_by(price, day, 'MIN_HOLD', '2'),
  max_profit_by(price, day, 'min_hold', 0, 'max_hold', 1) FROM p;
--> 11|11|11|7|11
SELECT max_profit_by(price, day, 'min_hold', 5), max_profit_by(price, day, 'min_hold', 6),
  max_profit(price, 'min_hold', 9223372036854775807), max_profit(price, 'max_hold', 1e30) FROM p;
--> 3|0|0|11
SELECT max_profit_trades(price, day, 'min_hold', 2) FROM p;
--> [{"side":"long","buy_day":0,"buy_price":1,"sell_day":3,"sell_price":8,"profit":7}]
SELECT max_profit_trades(price, day, 'max_hold', 2) FROM rising;
--> [{"side":"long","buy_day":0,"buy_price":1,"sell_day":2,"sell_price":3,"profit":2},{"side":"long","buy_day":3,"buy_price":4,"sell_day":5,"sell_price":6,"profit":2}]

-- Exactly two rows: 5 to 8 beats 1 to 2 and then 8 to 4.
SELECT max_profit_by(price, day, 'min_hold', 2, 'max_hold', 2) FROM p;
--> 3

-- Skipped rows and duplicates do not count, but a row with only an ask does.
SELECT max_profit(value, 'min_hold', 2), max_profit(value, 'max_hold', 1) FROM json_each('[1,null,"NA",5]');
--> 0|4
SELECT max_profit_by(column1, column2, 'min_hold', 3), max_profit_by(column1, column2, 'max_hold', 2)
  FROM (VALUES (1, 1), (2, 2), (2, 2), (5, 3));
--> 0|4
SELECT max_profit(column1, 'ask', column2, 'min_hold', 2), max_profit(column1, 'ask', column2, 'max_hold', 1)
  FROM (VALUES (1, 1), (NULL, 9), (5, 5));
--> 4|0

-- With the other rules.
SELECT max_profit_by(price, day, 'max_hold', 2, 'cooldown', 1), max_profit_by(price, day, 'max_hold', 2, 'fee', 1),
  max_profit_by(price, day, 'max_hold', 2, 'max_trades', 1), max_profit_by(-price, day, 'max_hold', 2, 'side', 'short')
  FROM rising;
--> 3|2|2|4
SELECT max_profit(value, 'min_hold', 2, 'side', 'both'), max_profit(value, 'min_hold', 2, 'side', 'reverse')
  FROM json_each('[1,5,9,5,2]');
--> 8|15

-- Every frame.
SELECT group_concat(x) FROM (SELECT max_profit(price, 'min_hold', 2) OVER (ORDER BY day) AS x FROM p);
--> 0,0,1,7,7,7
SELECT group_concat(x) FROM (SELECT max_profit(price, 'max_hold', 2) OVER (ORDER BY day) AS x FROM rising);
--> 0,1,2,2,3,4
SELECT group_concat(x) FROM (
  SELECT max_profit_rolling(price, 'min_hold', 2) OVER (ORDER BY day ROWS 2 PRECEDING) AS x FROM p);
--> 0,0,1,3,1,0

SELECT max_profit(1, 'min_hold', -1);
--> error: max_profit: option 'min_hold' cannot be -1; pass an integer from 0
SELECT max_profit_by(1, 1, 'min_hold', 1.5);
--> error: max_profit_by: option 'min_hold' cannot be 1.5; pass an integer from 0
SELECT max_profit_rolling(1, 'max_hold', 0);
--> error: max_profit_rolling: option 'max_hold' cannot be 0; pass an integer from 1
SELECT max_profit_trades(1, 1, 'max_hold', -1);
--> error: max_profit_trades: option 'max_hold' cannot be -1; pass an integer from 1
SELECT max_profit_plan(1, 1, 'max_hold', '5 days');
--> error: max_profit_plan: option 'max_hold' cannot be '5 days'; pass an integer from 1
SELECT max_profit(1, 'max_hold', 1, 'min_hold', 2);
--> error: max_profit: option 'min_hold', 2 is above 'max_hold', 1; lower the one or raise the other
SELECT max_profit(1, 'max_hold', value) FROM json_each('[2,3]');
--> error: max_profit: option 'max_hold' is 2 on one row and 3 on another; pass the same value on every row of a series
