-- Labels each row of prices(symbol, day, price) with the position to hold until the next.
-- The labels look into the future: train on them, but never use them as features.
-- They also look across a split: docs/plans.md makes them for each training period.
-- 'reverse' turns from long to short on one row, where 'both' would put a flat row between.
-- Set the commission to yours: the higher it is, the fewer and longer the trades.
CREATE TABLE labels AS
WITH plans AS (
  SELECT symbol, max_profit_plan(price, day, 'side', 'reverse',
                                 'commission', 0.001) AS plan -- 0.1% of each buy and each sale
  FROM prices GROUP BY symbol)
SELECT symbol, day, price,
       CASE position WHEN 1 THEN 'long' WHEN -1 THEN 'short' ELSE 'flat' END AS position
FROM plans, max_profit_each(plan);
