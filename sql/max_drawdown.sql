-- The largest fall from a peak to a later low: the best single short trade.
-- It is an amount, not a percentage, and the largest amount need not be the largest percentage.
SELECT symbol, max_profit_by(price, day, 'side', 'short', 'max_trades', 1) AS drawdown
FROM prices
GROUP BY symbol;
