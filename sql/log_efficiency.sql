-- A strategy's log return over the ceiling's, by symbol and year, from clean.sql's
-- prices(symbol, day, price) and log_results(symbol, day, log_return), where log_return is
-- ln(stake after / stake before). Mark to market: value an open trade as if it were closed that day.
-- A year's ceiling is the rise, during that year, of the ceiling so far. With no rise the score is NULL.
-- Give the ceiling the strategy's own commission and side. With no commission, a perfect long strategy
-- scores 1 in every year. With one, up to a round trip's cost can move between years: see docs/recipes.md.
WITH amounts AS ( -- not a join, for which SQLite may build no index
  SELECT symbol, day, 0 AS earned,
         max_profit(price, 'measure', 'log', 'commission', 0.001) -- 0.1% of each buy and each sale
           OVER (PARTITION BY symbol ORDER BY max_profit_day(day)) AS ceiling
  FROM prices
  UNION ALL
  SELECT symbol, day, max_profit_price(log_return), NULL FROM log_results
), years AS ( -- a number under 1e8 must be a date like 20240131, and a larger one is a Unix time
  SELECT symbol, max(ceiling) AS ceiling, total(earned) AS earned,
         substr(max_profit_day(CASE WHEN max_profit_day(day) < 1e8 THEN day || ' 00:00' ELSE day END, 'unix'), 1, 4) AS year
  FROM amounts GROUP BY CAST(symbol AS TEXT), year HAVING count(ceiling) > 0
)
SELECT symbol, year, round(earned / (ceiling - lag(ceiling, 1, 0) OVER (PARTITION BY symbol ORDER BY year)), 9) AS efficiency
FROM years ORDER BY symbol, year;
