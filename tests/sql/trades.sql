-- The trade list.

SELECT max_profit_trades(value, key) FROM json_each('[1,2,4,5,8,9,1,3,5]');
--> [{"side":"long","buy_day":0,"buy_price":1,"sell_day":5,"sell_price":9,"profit":8},{"side":"long","buy_day":6,"buy_price":1,"sell_day":8,"sell_price":5,"profit":4}]

-- Flat stretches: buy at the end of the bottom, sell at the end of the top.
SELECT max_profit_trades(value, key) FROM json_each('[3,1,1,2,2,5,5,4]');
--> [{"side":"long","buy_day":2,"buy_price":1,"sell_day":6,"sell_price":5,"profit":4}]
SELECT max_profit_trades(value, key) FROM json_each('[1,5,5]');
--> [{"side":"long","buy_day":0,"buy_price":1,"sell_day":2,"sell_price":5,"profit":4}]

-- A short trade sells first, here on the row where the long one closed.
SELECT max_profit_trades(value, key, 'side', 'reverse') FROM json_each('[1,7,9,8,2]');
--> [{"side":"long","buy_day":0,"buy_price":1,"sell_day":2,"sell_price":9,"profit":8},{"side":"short","buy_day":4,"buy_price":2,"sell_day":2,"sell_price":9,"profit":7}]

-- Prices are the quotes, and the profit is after costs: 110 - 1.1 - 100.5 - 1.005 - 0.25.
SELECT max_profit_trades(value, key, 'ask', value + 0.5, 'commission', 0.01, 'fee', 0.25)
FROM json_each('[100,110]');
--> [{"side":"long","buy_day":0,"buy_price":100.5,"sell_day":1,"sell_price":110,"profit":7.145}]

-- A dip that only pays the fee is not worth a second trade.
SELECT json_array_length(max_profit_trades(value, key, 'fee', 2)),
  json_array_length(max_profit_trades(value, key, 'fee', 2, 'max_trades', 2)),
  max_profit_trades(value, key, 'max_trades', 0) FROM json_each('[1,6,4,9]');
--> 1|1|[]

-- Days come back as they were passed.
SELECT max_profit_trades(column2, column1)
FROM (VALUES (char(9) || '14 Jan ''20', '$1.50'), ('2020-01-15' || char(13), '2'));
--> [{"side":"long","buy_day":"\u000914 Jan '20","buy_price":1.5,"sell_day":"2020-01-15\u000d","sell_price":2,"profit":0.5}]
SELECT max_profit_trades(column2, column1) FROM (VALUES (0.1 + 0.2, 1), (2.0, 2));
--> [{"side":"long","buy_day":0.30000000000000004,"buy_price":1,"sell_day":2.0,"sell_price":2,"profit":1}]
SELECT max_profit_trades(column2, column1) FROM (VALUES (-0.1, 1), ('007', 2));
--> [{"side":"long","buy_day":-0.1,"buy_price":1,"sell_day":"007","sell_price":2,"profit":1}]

-- Of duplicates, the same spelling comes back whichever arrives first.
SELECT json_extract(one, '$[0].profit'), one = other FROM
  (SELECT max_profit_trades(value, key) AS one FROM json_each('{"01":1,"1":1,"02":2,"+2":2}')),
  (SELECT max_profit_trades(value, key) AS other FROM json_each('{"+2":2,"02":2,"1":1,"01":1}'));
--> 1|1

-- It nests as JSON, not as a string.
SELECT json_object('trades', max_profit_trades(1, 1));
--> {"trades":[]}

-- The limit on rows times max_trades holds only where the table is needed. These shorts all tie, so no penalty picks 20000.
CREATE TABLE saw AS
WITH RECURSIVE n(day) AS (SELECT 0 UNION ALL SELECT day + 1 FROM n WHERE day < 59999)
SELECT day, day % 2 AS price FROM n;
SELECT max_profit_trades(price + 1, day, 'max_trades', 20000, 'measure', 'log', 'side', 'short') FROM saw;
--> error: max_profit_trades: rows times max_trades passes the limit of 1000000000 (10^9) for a list or plan under these options; lower max_trades, or get the total alone from max_profit_by
SELECT json_array_length(max_profit_trades(price, day, 'max_trades', 20000)),
  json_array_length(max_profit_trades(price, day, 'max_trades', 30000, 'max_hold', 9)),
  json_array_length(max_profit_trades(price, day, 'max_trades', 20000, 'side', 'both')),
  max_profit(price, 'max_trades', 20000) FROM saw;
--> 20000|30000|20000|20000
-- These all differ, and the best 20000 start on day 19999: the last peak has no row after it.
SELECT json_array_length(list), json_extract(list, '$[0].sell_day') FROM (SELECT
  max_profit_trades(20000 + price * day, day, 'max_trades', 20000, 'measure', 'log', 'side', 'short') AS list FROM saw);
--> 20000|19999

-- The search for a penalty ends where no schedule lies between two others: each trade here earns 1.
SELECT max_profit_by(price, day, 'max_trades', 17, 'side', 'both') FROM saw WHERE day < 60;
--> 17

-- It also ends where the slope of a chord is rounded, and so gives its far end again. No penalty
-- makes 17 trades the best: by a search over all trades, 16 to 18 of them earn 76, 76 and 77.
SELECT max_profit_by(substr('0567', day % 4 + 1, 1) || 'e-18', day, 'side', 'reverse', 'max_trades', 17,
  'ask', substr('6531', day % 4 + 1, 1) || 'e-18') BETWEEN 75.5e-18 AND 76.5e-18 FROM saw WHERE day < 33;
--> 1
