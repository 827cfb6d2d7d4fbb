-- The best trades of prices(symbol, day, price), as a view with ordinary columns.
-- It solves again each time it is read, and needs the extension loaded: CREATE TABLE keeps it.
CREATE VIEW trades AS
SELECT symbol,
       json_extract(value, '$.side') AS side,
       json_extract(value, '$.buy_day') AS buy_day,
       json_extract(value, '$.buy_price') AS buy_price,
       json_extract(value, '$.sell_day') AS sell_day,
       json_extract(value, '$.sell_price') AS sell_price,
       json_extract(value, '$.profit') AS profit
FROM (SELECT symbol, max_profit_trades(price, day) AS list FROM prices GROUP BY symbol),
     json_each(list);
