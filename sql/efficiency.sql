-- A strategy's profit over the ceiling, by symbol and year, from clean.sql's prices(symbol, day, price)
-- and results(symbol, day, profit) for one unit. Mark to market: book an open trade's gain as it accrues.
-- A year's ceiling is the rise, during that year, of the ceiling so far. With no rise the score is NULL.
-- A perfect strategy scores 1 in every year. docs/recipes.md says what costs do to that.
WITH clock(hours) AS (
  VALUES (NULL) -- how far the clock of results is ahead of that of prices, where an offset became UTC
), ceilings AS (
  SELECT symbol, day, price, lag(price) OVER series AS previous,
         max_profit(price) OVER series AS ceiling
  FROM prices WINDOW series AS (PARTITION BY symbol ORDER BY max_profit_day(day))
), amounts(symbol, day, earned, ceiling, move, hours) AS ( -- not a join, for which SQLite may build no index
  SELECT symbol, max_profit_day(day), -- the days of results are read here: add what an error asks for
         max_profit_price(profit), NULL, NULL, hours FROM results, clock
  UNION ALL -- a move is the most that holding since the last price can earn
  SELECT symbol, max_profit_day(day), NULL, ceiling, abs(price - previous), hours FROM ceilings, clock
), dated AS ( -- a number is a Unix time, or a date like 20240131. A bad path is a SELECT's way to fail.
  SELECT *, CASE
    WHEN day GLOB '????-??-??*' THEN day
    WHEN day + 0 >= 1e8 THEN max_profit_day(day, 'unix')
    ELSE coalesce(date(printf('%d-%02d-%02d', day / 10000, day / 100 % 100, day % 100)), json_extract('{}', printf(
      'day %s has no year; where days are read, pass dmy or mdy to max_profit_day, or for a spreadsheet serial, date(day + 2415018.5) as the day',
      day))) END AS time
  FROM amounts WHERE coalesce(earned, ceiling) NOT NULL
), times AS (
  SELECT symbol, max(ceiling) AS ceiling, sum(earned) AS earned, max(move) AS move, datetime(time) AS at,
         strftime('%Y', time, (CASE WHEN ceiling NOT NULL THEN coalesce(hours, 0) ELSE 0 END) || ' hours') AS year,
         total(hours IS NULL AND length(time) > 10 AND substr(time, 6, 8) NOT BETWEEN '01-01 12' AND '12-31 09') AS near_new_year
  FROM dated GROUP BY CAST(symbol AS TEXT), year, at
), matched AS ( -- on another clock, a result has no price, or earns more since the last than the price moved
  SELECT *, lag(earned) OVER (PARTITION BY CAST(symbol AS TEXT) ORDER BY at) AS previous FROM times
), years AS (
  SELECT symbol, year, max(ceiling) AS ceiling, sum(earned) AS earned,
         total(near_new_year) AS near_new_year,
         total(ceiling IS NULL OR previous NOT NULL AND earned > 1.001 * move + 1e-9) AS unmatched
  FROM matched GROUP BY CAST(symbol AS TEXT), year
), checked AS (
  SELECT symbol, year, ceiling, earned, CASE
    WHEN total(unmatched) OVER series AND total(near_new_year) OVER series
    THEN 'times near New Year may be on two clocks; set hours in clock to how far results is ahead of prices: 9 if prices came with +09:00, or 0'
    WHEN count(earned) OVER series AND NOT count(earned + ceiling) OVER series
    THEN printf('symbol %s has no prices in the years of its results; write its symbol and days as prices does, or delete its rows',
                coalesce(symbol, 'NULL')) END AS fault
  FROM years WINDOW series AS (PARTITION BY CAST(symbol AS TEXT))
)
SELECT symbol, year, round(1.0 * coalesce(earned, 0) / (ceiling - lag(ceiling, 1, 0) OVER (PARTITION BY symbol ORDER BY year)), 9) AS efficiency
FROM checked WHERE CASE WHEN fault IS NULL THEN ceiling NOT NULL ELSE json_extract('{}', fault) END
ORDER BY symbol, year;
