-- What a battery does on each row of power(zone, time, price), and what it earns by month.
-- Prices are per MWh. The times say how long a row lasts, and 'file_order' settles the hour that
-- repeats when the clocks go back. docs/batteries.md maps a data sheet to the options.
CREATE TABLE dispatch AS
WITH plans AS (
  SELECT zone, max_profit_plan(price, time,
                               'capacity', 20,     -- MWh that it delivers from full
                               'power', 10,        -- MW
                               'efficiency', 0.88, -- the round trip
                               'file_order', rowid) AS plan
  FROM power GROUP BY zone)
SELECT zone, day AS time, price, bought, sold, position AS level, cash
FROM plans, max_profit_each(plan);

-- For dates like 01/02/2025, give their order: 'dates', 'dmy' above, and max_profit_local(time, NULL, 'dmy').
-- Unix times give months in UTC, unless you name a clock: max_profit_local(time, 'Europe/Berlin').
SELECT zone, substr(max_profit_local(time), 1, 7) AS month, round(sum(cash), 2) AS revenue
FROM dispatch GROUP BY zone, month;
