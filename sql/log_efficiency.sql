-- A strategy's log return over the ceiling's, by symbol and year, from a cleaned
-- prices(symbol, day, price) and log_results(symbol, day, log_return), where log_return is
-- ln(stake after / stake before). Mark to market: value an open trade as if it were closed that day.
-- In both, a day must start with its year: read Unix times with max_profit_day(day, 'unix').
-- A year's ceiling is the rise, during that year, of the ceiling so far. With no rise the score is NULL.
-- Give the ceiling the strategy's own commission and side. With no commission, a perfect long strategy
-- scores 1 in every year. With one, up to a round trip's cost can move between years: see docs/recipes.md.
WITH so_far AS (
  SELECT symbol, substr(day, 1, 4) AS year,
         max_profit(price, 'measure', 'log', 'commission', 0.001) -- 0.1% of each buy and each sale
           OVER (PARTITION BY symbol ORDER BY max_profit_day(day)) AS ceiling
  FROM prices
), year_ends AS (
  SELECT symbol, year, max(ceiling) AS ceiling FROM so_far GROUP BY symbol, year
), amounts AS ( -- not a join, for which SQLite may build no index
  SELECT symbol, year, ceiling - lag(ceiling, 1, 0) OVER (PARTITION BY symbol ORDER BY year) AS rise, 0 AS earned
  FROM year_ends
  UNION ALL
  SELECT symbol, substr(day, 1, 4), NULL, log_return FROM log_results
)
SELECT symbol, year, round(total(earned) / max(rise), 9) AS efficiency
FROM amounts GROUP BY CAST(symbol AS TEXT), year HAVING count(rise) > 0
ORDER BY symbol, year;
