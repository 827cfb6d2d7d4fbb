-- What 1 could have grown to on prices(symbol, day, price), reinvested in full, long only.
-- A price of 0 or less is an error.
CREATE VIEW compounded AS
SELECT symbol, 1 + max_profit_by(price, day, 'measure', 'return',
                                 'commission', 0.001) AS growth -- 0.1% of each buy and each sale
FROM prices GROUP BY symbol;
