-- A strategy's profit over the ceiling, by symbol and year, from a cleaned prices(symbol, day, price)
-- and results(symbol, day, profit) for one unit. Mark to market: book an open trade's gain as it accrues.
-- In both, a day must start with its year: read Unix times with max_profit_day(day, 'unix').
-- A year's ceiling is the rise, during that year, of the ceiling so far. With no rise the score is NULL.
-- A perfect strategy scores 1 in every year. docs/recipes.md says what costs do to that.
WITH so_far AS (
  SELECT symbol, substr(day, 1, 4) AS year,
         max_profit(price) OVER (PARTITION BY symbol ORDER BY max_profit_day(day)) AS ceiling
  FROM prices
), year_ends AS (
  SELECT symbol, year, max(ceiling) AS ceiling FROM so_far GROUP BY symbol, year
), amounts AS ( -- not a join, for which SQLite may build no index
  SELECT symbol, year, ceiling - lag(ceiling, 1, 0) OVER (PARTITION BY symbol ORDER BY year) AS rise, 0 AS earned
  FROM year_ends
  UNION ALL
  SELECT symbol, substr(day, 1, 4), NULL, profit FROM results
)
SELECT symbol, year, round(total(earned) / max(rise), 9) AS efficiency
FROM amounts GROUP BY CAST(symbol AS TEXT), year HAVING count(rise) > 0
ORDER BY symbol, year;
