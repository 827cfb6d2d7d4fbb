-- The largest fall from a peak to a later low: the best single short trade.
-- It is an amount. Add 'measure', 'return' for the largest share of a peak, which may be another fall.
SELECT symbol, max_profit_by(price, day, 'side', 'short', 'max_trades', 1) AS drawdown
FROM prices
GROUP BY symbol;
