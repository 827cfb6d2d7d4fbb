-- A strategy's profit over the ceiling, by symbol and year, from clean.sql's prices(symbol, day, price)
-- and results(symbol, day, profit) for one unit. Mark to market: book an open trade's gain as it accrues.
-- A year's ceiling is the rise, during that year, of the ceiling so far. With no rise the score is NULL.
-- A perfect strategy scores 1 in every year. docs/recipes.md says what costs do to that.
WITH amounts AS ( -- not a join, for which SQLite may build no index
  SELECT symbol, day, 0 AS earned,
         max_profit(price) OVER (PARTITION BY symbol ORDER BY max_profit_day(day)) AS ceiling
  FROM prices
  UNION ALL
  SELECT symbol, day, max_profit_price(profit), NULL FROM results
), years AS ( -- a number under 1e8 must be a date like 20240131, and a larger one is a Unix time
  SELECT symbol, max(ceiling) AS ceiling, total(earned) AS earned,
         substr(max_profit_day(CASE WHEN max_profit_day(day) < 1e8 THEN day || ' 00:00' ELSE day END, 'unix'), 1, 4) AS year
  FROM amounts GROUP BY CAST(symbol AS TEXT), year HAVING count(ceiling) > 0
)
SELECT symbol, year, round(earned / (ceiling - lag(ceiling, 1, 0) OVER (PARTITION BY symbol ORDER BY year)), 9) AS efficiency
FROM years ORDER BY symbol, year;
