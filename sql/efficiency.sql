-- A strategy's profit over the ceiling, by symbol and year, from clean.sql's prices(symbol, day, price)
-- and results(symbol, day, profit) for one unit. Mark to market: book an open trade's gain as it accrues.
-- A year's ceiling is the rise, during that year, of the ceiling so far. With no rise the score is NULL.
-- A perfect strategy scores 1 in every year. docs/recipes.md says what costs do to that.
DROP TABLE IF EXISTS temp.efficiency_amounts;
CREATE TEMP TABLE efficiency_amounts(symbol, day, earned, ceiling, move, hours);
WITH clock(hours) AS (
  VALUES (NULL) -- how far the clock of results is ahead of that of prices, where an offset became UTC
), ceilings AS (
  SELECT symbol, day, price, lag(price) OVER series AS previous,
         max_profit(price) OVER series AS ceiling
  FROM prices WINDOW series AS (PARTITION BY symbol ORDER BY max_profit_day(day))
)
INSERT INTO efficiency_amounts
SELECT symbol, max_profit_day(day), -- the days of results are read here: add what an error asks for
       max_profit_price(profit), NULL, NULL, hours FROM results, clock
UNION ALL SELECT symbol, max_profit_day(day), NULL, ceiling, abs(price - previous), hours FROM ceilings, clock;
.read sql/shared/efficiency_by_year.sql
