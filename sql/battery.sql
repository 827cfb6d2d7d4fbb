-- What a battery earns that fills or empties in one hour and gives back 85% of what it takes.
-- power(hour, price) must be cleaned, since text * 0.85 reads '14,95' as 14. Each hour must come once,
-- and local ones repeat when the clocks go back: use UTC, or the rowid of a file that is in order.
SELECT max_profit_by(price * 0.85, hour, 'ask', price) AS one_hour FROM power;

-- N times that overstates an N-hour battery: by 11% at two hours and 38% at four, on one public
-- series. N batteries that take the hours in turn, here 2, give a lower bound.
SELECT sum(earned) AS two_hours_at_least FROM (
  SELECT max_profit_by(price * 0.85, hour, 'ask', price) AS earned
  FROM (SELECT hour, price, dense_rank() OVER (ORDER BY hour) % 2 AS turn FROM power)
  GROUP BY turn);
