-- Makes prices(symbol, day, price) from an imported raw(symbol, day, price): one row for each time,
-- with days that sort and prices that are numbers. A REAL keeps 15 digits. An offset becomes UTC.
-- It makes nothing from a file that reads two ways. Add what the error asks for to the call that it names.
-- If the file has one series and no symbol, first run: ALTER TABLE raw ADD symbol;
CREATE TABLE prices AS
WITH plans AS ( -- reads each series as a whole, and drops blank rows and copies
  SELECT symbol, max_profit_plan(price, day) AS plan FROM raw GROUP BY symbol
), dated AS (
  SELECT symbol, step, max_profit_day(day) AS day, price FROM plans, max_profit_each(plan)
), paired AS (
  SELECT symbol, day, price, lag(day) OVER (PARTITION BY symbol ORDER BY step) AS previous FROM dated
)
SELECT symbol, day, price FROM paired
-- max_profit_day sees one value, so its days must rise as the plan's do. A bad path is a SELECT's way to fail.
WHERE CASE WHEN day <= previous THEN json_extract('{}', printf(
  'day %s of %s does not sort after %s; pass dmy, mdy or unix to max_profit_day, or if times repeat or need a zone, use max_profit_by on raw',
  day, symbol, previous)) ELSE 1 END;

CREATE UNIQUE INDEX prices_by_day ON prices(symbol, day);
