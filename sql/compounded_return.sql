-- What 1 could have grown to, reinvested in full, at a cost c on each buy and each sale.
-- ln() makes a price of 0 or less NULL, which would be skipped silently, so such a price is
-- turned into an error. It needs SQLite's math functions (3.35), and is as exact as they are.
CREATE VIEW compounded AS
WITH cost(c) AS (VALUES (0.001)),
     parsed AS (SELECT symbol, day, max_profit_price(price) AS price FROM prices)
SELECT symbol,
       exp(max_profit_by(CASE WHEN price <= 0 THEN price || ' (not positive)' ELSE ln(price) END,
                         day, 'fee', ln((1 + c) / (1 - c)))) AS growth
FROM parsed, cost
GROUP BY symbol;
