-- A strategy's profit over the ceiling, by symbol and year, from a cleaned prices(symbol, day, price)
-- and results(symbol, day, profit) for one unit. It is NULL where the ceiling is 0.
-- In both, a day must start with its year: read Unix times with max_profit_day(day, 'unix').
-- GROUP BY drops a position held across New Year, so a strategy that holds one can pass 1.
WITH ceilings AS (
  SELECT symbol, substr(day, 1, 4) AS year, max_profit_by(price, day) AS ceiling
  FROM prices GROUP BY symbol, year
), earnings AS (
  SELECT symbol, substr(day, 1, 4) AS year, total(profit) AS earned
  FROM results GROUP BY symbol, year
)
SELECT symbol, year, coalesce(earned, 0.0) / ceiling AS efficiency
FROM ceilings LEFT JOIN earnings USING (symbol, year)
ORDER BY symbol, year;
