-- What a stake of 1 is worth on each row of prices(symbol, day, price), under the best long trades.
-- An open trade is valued at the row's price. The last row has the growth of compounded_return.sql.
CREATE TABLE equity_curve AS
WITH plans AS (
  SELECT symbol, max_profit_plan(price, day, 'measure', 'return',
                                 'commission', 0.001) AS plan -- 0.1% of each buy and each sale
  FROM prices GROUP BY symbol)
SELECT symbol, day, price, position, 1 + equity AS growth
FROM plans, max_profit_each(plan);
