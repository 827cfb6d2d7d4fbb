-- A strategy's log return over the ceiling's, by symbol and year, from a cleaned
-- prices(symbol, day, price) and log_results(symbol, day, log_return), where log_return is
-- ln(stake after / stake before). Give the ceiling the strategy's own commission and side.
-- In both, a day must start with its year: read Unix times with max_profit_day(day, 'unix').
-- It is NULL where the ceiling is 0, and a strategy that holds across New Year can pass 1.
WITH ceilings AS (
  SELECT symbol, substr(day, 1, 4) AS year,
         max_profit_by(price, day, 'measure', 'log',
                       'commission', 0.001) AS ceiling -- 0.1% of each buy and each sale
  FROM prices GROUP BY symbol, year
), earnings AS (
  SELECT symbol, substr(day, 1, 4) AS year, total(log_return) AS earned
  FROM log_results GROUP BY symbol, year
)
SELECT symbol, year, coalesce(earned, 0.0) / ceiling AS efficiency
FROM ceilings LEFT JOIN earnings USING (symbol, year)
ORDER BY symbol, year;
