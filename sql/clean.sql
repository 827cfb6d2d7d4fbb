-- Cleans an imported raw(symbol, day, price) once, into the `prices` that the other recipes read.
-- Each value is read alone, so say what the file uses: ',' for decimal commas,
-- max_profit_day(day, 'dmy') or 'mdy' for dates like 01/02/2020, and 'unix' for Unix times, which
-- otherwise stay numbers with no year in them. A REAL keeps 15 digits.
CREATE TABLE prices AS
SELECT DISTINCT symbol, max_profit_day(day) AS day, max_profit_price(price, '.') AS price
FROM raw
WHERE max_profit_price(price, '.') IS NOT NULL;

-- This fails if a day has two prices.
CREATE UNIQUE INDEX prices_by_day ON prices(symbol, day);
