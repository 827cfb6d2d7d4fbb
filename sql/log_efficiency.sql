-- A strategy's log return over the ceiling's, by symbol and year, from clean.sql's
-- prices(symbol, day, price) and log_results(symbol, day, log_return), where log_return is
-- ln(stake after / stake before). Mark to market: value an open trade as if it were closed that day.
-- A year's ceiling is the rise, during that year, of the ceiling so far. With no rise the score is NULL.
-- Give the ceiling the strategy's own commission and side. With no commission, a perfect long strategy
-- scores 1 in every year. With one, up to a round trip's cost can move between years: see docs/recipes.md.
DROP TABLE IF EXISTS temp.efficiency_amounts;
CREATE TEMP TABLE efficiency_amounts(symbol, day, earned, ceiling, move, hours);
WITH clock(hours) AS (
  VALUES (NULL) -- how far the clock of log_results is ahead of that of prices, where an offset became UTC
), ceilings AS (
  SELECT symbol, day, price, lag(price) OVER series AS previous,
         max_profit(price, 'measure', 'log', 'commission', 0.001) OVER series AS ceiling -- 0.1% of each buy and each sale
  FROM prices WINDOW series AS (PARTITION BY symbol ORDER BY max_profit_day(day))
)
INSERT INTO efficiency_amounts
SELECT symbol, max_profit_day(day), -- the days of log_results are read here: add what an error asks for
       max_profit_price(log_return), NULL, NULL, hours FROM log_results, clock
UNION ALL SELECT symbol, max_profit_day(day), NULL, ceiling, 1.0 * abs(price - previous) / min(price, previous), hours FROM ceilings, clock;
.read sql/shared/efficiency_by_year.sql
