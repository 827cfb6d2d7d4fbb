-- Makes prices(symbol, day, price) from an imported raw(symbol, day, price): one row for each time,
-- with days that sort and prices that are numbers. A REAL keeps 15 digits. An offset becomes UTC.
-- It makes nothing from a file that reads two ways. Add what the error asks for to the call that it names.
-- If the file has one series and no symbol, first run: ALTER TABLE raw ADD symbol;
-- Ticks that share a time cannot go in prices: use max_profit_by on raw, with a 'tiebreak'.
CREATE TABLE prices AS
WITH numbered AS (
  SELECT symbol, day, price, row_number() OVER () AS rowid FROM raw
), cells AS ( -- all prices also go through as one spare series on made-up days, so that their decimal marks must agree
  SELECT 0 AS spare, symbol, day, price, rowid FROM numbered
  UNION ALL
  SELECT 1, symbol, datetime(rowid, 'unixepoch') || 'Z', price, rowid FROM numbered GROUP BY price
), plans AS ( -- reads each series as a whole, and drops blank rows and copies
  SELECT spare, symbol, max_profit_plan(price, day) AS plan
  FROM cells GROUP BY spare, CASE WHEN NOT spare THEN symbol END
), dated AS (
  SELECT symbol, step, max_profit_day(day) AS day, price FROM plans, max_profit_each(CASE WHEN NOT spare THEN plan END)
), paired AS (
  SELECT symbol, day, price, lag(day) OVER (PARTITION BY symbol ORDER BY step) AS previous FROM dated
)
SELECT symbol, day, price FROM paired
-- max_profit_day sees one value, so its days must rise as the plan's do. A bad path is a SELECT's way to fail.
WHERE CASE WHEN day <= previous THEN json_extract('{}', printf(
  'day %s of %s does not sort after %s; pass dmy, mdy or unix to max_profit_day, or if times repeat or need a zone, use max_profit_by on raw',
  day, symbol, previous)) ELSE 1 END
LIMIT (SELECT CASE WHEN max(step) THEN -1 ELSE json_extract('{}', printf(
  'raw gave %d prices, and no symbol has two; import the file with its own columns, and make raw anew as SELECT NULL AS symbol, Date AS day, Close AS price FROM file',
  count(*))) END FROM dated);

CREATE UNIQUE INDEX prices_by_day ON prices(symbol, day);
