-- Labels each row of a cleaned prices(symbol, day, price) with the position to hold until the next.
-- The labels look into the future: train on them, but never use them as features.
-- A running sum of buys and sales takes one sort; a range join against the trades is quadratic.
CREATE TABLE labels AS
WITH lists AS (
  SELECT symbol, max_profit_trades(price, day, 'side', 'both', 'fee', 1) AS list
  FROM prices GROUP BY symbol
), actions(day_key, change) AS (
  VALUES ('$.buy_day', 1), ('$.sell_day', -1)
), events AS (
  SELECT symbol, day, price, 0 AS change FROM prices
  UNION ALL
  SELECT symbol, json_extract(value, day_key), NULL, change
  FROM lists CROSS JOIN json_each(list) CROSS JOIN actions
), days AS (
  SELECT symbol, day, max(price) AS price, sum(change) AS change FROM events GROUP BY symbol, day
)
SELECT symbol, day, price,
       CASE sum(change) OVER (PARTITION BY symbol ORDER BY day)
         WHEN 1 THEN 'long' WHEN -1 THEN 'short' ELSE 'flat' END AS position
FROM days;
