-- Windows. The frames of each query are joined into one line.

CREATE TABLE p AS SELECT key AS day, value AS price FROM json_each('[1,2,4,5,8,9,1,3,5]');

SELECT group_concat(x) FROM (SELECT max_profit(price) OVER (ORDER BY day) AS x FROM p);
--> 0,1,3,4,7,8,8,10,12
SELECT group_concat(x) FROM (SELECT max_profit(price, 'max_trades', 1) OVER (ORDER BY day) AS x FROM p);
--> 0,1,3,4,7,8,8,8,8
SELECT group_concat(x) FROM (SELECT max_profit(price, 'fee', 1) OVER (
  ORDER BY day ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS x FROM p);
--> 10,10,10,10,10,10,10,10,10
SELECT group_concat(x) FROM (SELECT max_profit(price) OVER (
  ORDER BY day ROWS BETWEEN UNBOUNDED PRECEDING AND 2 PRECEDING) AS x FROM p);
--> 0,0,0,1,3,4,7,8,8
SELECT max(x) FROM (SELECT max_profit(price) OVER (ORDER BY day ROWS 2 PRECEDING) AS x FROM p);
--> error: max_profit: a row cannot leave its frame; start the frame at UNBOUNDED PRECEDING, or call max_profit_rolling

SELECT group_concat(x) FROM (
  SELECT max_profit_rolling(price) OVER (ORDER BY day ROWS 2 PRECEDING) AS x FROM p);
--> 0,1,3,3,4,4,1,2,4
SELECT group_concat(x) FROM (SELECT max_profit_rolling(price, 'side', 'short') OVER (
  ORDER BY day ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) AS x FROM p);
--> 0,0,0,0,8,0,0,0,0
-- needs 3.28
SELECT group_concat(x) FROM (SELECT max_profit_rolling(price) OVER (
  ORDER BY day RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING EXCLUDE CURRENT ROW) AS x FROM p);
--> 0,3,3,4,4,0,0,4,0

-- The type follows the frame's own prices.
SELECT group_concat(x) FROM (SELECT max_profit_rolling(value) OVER (ORDER BY key ROWS 1 PRECEDING) AS x
  FROM json_each('[1,2.5,3,5,null,null]'));
--> 0,1.5,0.5,2,0,0

-- So does an error: the first row here is in no frame.
SELECT group_concat(x) FROM (SELECT max_profit_rolling(value) OVER (
  ORDER BY key ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) AS x FROM json_each('["?",1,3]'));
--> 2,0,0
SELECT max(x) FROM (SELECT max_profit_rolling(value) OVER (ORDER BY key ROWS 1 PRECEDING) AS x
  FROM json_each('[1,3,"?"]'));
--> error: max_profit_rolling: price '?' is not a number
SELECT max(x) FROM (SELECT max_profit(value) OVER (ORDER BY key) AS x FROM json_each('[1,3,"?"]'));
--> error: max_profit: price '?' is not a number

-- Frames that shrink from 100 rows to 1, so that a limit of 30 first binds and then cannot. The saw
-- has 50 rises of 1, and the frame from a day on has those that start on an even day within it.
WITH RECURSIVE saw(day) AS (SELECT 0 UNION ALL SELECT day + 1 FROM saw WHERE day < 99)
SELECT sum(total = min(30, (100 - day) / 2)) FROM (
  SELECT day, max_profit_rolling(day % 2, 'max_trades', 30)
    OVER (ORDER BY day ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS total FROM saw);
--> 100
