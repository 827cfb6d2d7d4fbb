-- The trading rules in every function, and each way to get an option wrong.

SELECT max_profit(value), max_profit_by(value, key),
  max_profit_rolling(value) FROM json_each('[7,1,5,3,6,4]');
--> 7|7|7
SELECT max_profit(value, 'max_trades', 1), max_profit_by(value, key, 'max_trades', 1),
  max_profit_rolling(value, 'max_trades', 1) FROM json_each('[7,1,5,3,6,4]');
--> 5|5|5
SELECT max_profit(value, 'max_trades', 2), max_profit_by(value, key, 'max_trades', 2),
  max_profit_rolling(value, 'max_trades', 2) FROM json_each('[3,3,5,0,0,3,1,4]');
--> 6|6|6
SELECT max_profit(value, 'cooldown', 1), max_profit_by(value, key, 'cooldown', 1),
  max_profit_rolling(value, 'cooldown', 1) FROM json_each('[1,2,3,0,2]');
--> 3|3|3
SELECT max_profit(value, 'fee', 2), max_profit_by(value, key, 'fee', 2),
  max_profit_rolling(value, 'fee', 2) FROM json_each('[1,3,2,8,4,9]');
--> 8|8|8
SELECT max_profit(value, 'side', 'both'), max_profit_by(value, key, 'side', 'both'),
  max_profit_rolling(value, 'side', 'both') FROM json_each('[1,7,9,8,2]');
--> 14|14|14
SELECT max_profit(value, 'side', 'reverse'), max_profit_by(value, key, 'side', 'reverse'),
  max_profit_rolling(value, 'side', 'reverse') FROM json_each('[1,7,9,8,2]');
--> 15|15|15
SELECT max_profit(value, 'commission', 0.004), max_profit_by(value, key, 'commission', 0.004),
  max_profit_rolling(value, 'commission', 0.004) FROM json_each('[0.2166,0.2183]');
--> 0.0|0.0|0.0
SELECT max_profit(value, 'commission', 0.01), max_profit_by(value, key, 'commission', 0.01),
  max_profit_rolling(value, 'commission', 0.01) FROM json_each('[100,110]');
--> 7.9|7.9|7.9
SELECT max_profit(value, 'commission', 0.01), max_profit_by(value, key, 'commission', 0.01),
  max_profit_rolling(value, 'commission', 0.01) FROM json_each('[18.31,-36.98,8.91]');
--> 45.4311|45.4311|45.4311
SELECT max_profit(value, 'side', 'short'), max_profit_by(value, key, 'side', 'short'),
  max_profit_rolling(value, 'side', 'short') FROM json_each('[1,7,9,8,2]');
--> 7|7|7
SELECT max_profit(value, 'side', 'reverse', 'cooldown', 1), max_profit_by(value, key, 'side', 'reverse', 'cooldown', 1),
  max_profit_rolling(value, 'side', 'reverse', 'cooldown', 1) FROM json_each('[1,7,9,8,2]');
--> 12|12|12
SELECT max_profit(value, 'fee', -1), max_profit_by(value, key, 'fee', -1),
  max_profit_rolling(value, 'fee', -1) FROM json_each('[5,5,5,5]');
--> 2|2|2
SELECT max_profit(value, 'ask', value + 1), max_profit_by(value, key, 'ask', value + 1),
  max_profit_rolling(value, 'ask', value + 1) FROM json_each('[1,5,2,9]');
--> 9|9|9
SELECT max_profit(value, 'max_trades', 0), max_profit_by(value, key, 'max_trades', 0),
  max_profit_rolling(value, 'max_trades', 0) FROM json_each('[1,5,2,9]');
--> 0|0|0
SELECT max_profit(value, 'max_trades', 1000000000000000000), max_profit_by(value, key, 'max_trades', 1000000000000000000),
  max_profit_rolling(value, 'max_trades', 1000000000000000000) FROM json_each('[1,5,2,9]');
--> 11|11|11
SELECT max_profit(value, 'cooldown', 1e18), max_profit_by(value, key, 'cooldown', 1e18),
  max_profit_rolling(value, 'cooldown', 1e18) FROM json_each('[1,5,2,9]');
--> 8|8|8
SELECT max_profit(value, 'cooldown', 1e40, 'max_trades', '1e30'), max_profit_by(value, key, 'cooldown', 1e40, 'max_trades', '1e30'),
  max_profit_rolling(value, 'cooldown', 1e40, 'max_trades', '1e30') FROM json_each('[1,5,2,9]');
--> 8|8|8
SELECT max_profit(value, 'cooldown', 1), max_profit_by(value, key, 'cooldown', 1),
  max_profit_rolling(value, 'cooldown', 1) FROM json_each('[1,5,null,2,9]');
--> 8|8|8

-- A row with one quote allows one action.
SELECT max_profit(column1, 'ask', column2) FROM (VALUES (1, NULL), (NULL, 3), (NULL, NULL), (7, ''));
--> 4

-- Letter case, numbers as text, and NULL for "not given".
SELECT max_profit(value, 'FEE', ' 2 ', 'Side', 'LONG', 'max_trades', '2.0'),
  max_profit(value, 'fee', NULL, 'max_trades', NULL, 'side', NULL)
FROM json_each('[1,3,2,8,4,9]');
--> 8|13

-- One value may be spelt in several ways, and any fraction makes the result a REAL.
SELECT max_profit(column1, column2, column3) FROM (VALUES (1, 'fee', 2), (9, 'FEE', '2.0'), (8, 'fee', 2));
--> 6.0

-- With no rows, nothing is checked.
SELECT max_profit(1, 'nonsense') WHERE 0;
--> 0

SELECT max_profit(NULL, 'fees', 1);
--> error: max_profit: unknown option 'fees'; use one of fee, commission, ask, max_trades, cooldown, side, min_hold, max_hold, measure, capacity, power, minutes, discharge_power, efficiency, initial, final, load, solar, import_limit, export_limit, charge_from, discharge_to, max_cycles, standby, control, decimal
SELECT max_profit_by(1, 1, NULL, 1);
--> error: max_profit_by: unknown option NULL; use one of fee, commission, ask, max_trades, cooldown, side, min_hold, max_hold, measure, capacity, power, minutes, discharge_power, efficiency, initial, final, load, solar, import_limit, export_limit, charge_from, discharge_to, max_cycles, standby, control, decimal, dates, tiebreak, file_order, zone
SELECT max_profit(1, 'fee', 1, 'Fee', 1);
--> error: max_profit: option 'fee' is given twice; keep one
SELECT max_profit(1, 'fee');
--> error: max_profit: option 'fee' has no value; pass names and values in pairs
SELECT max_profit(1, 'dates', 'dmy');
--> error: max_profit: option 'dates' needs a day; call max_profit_by(price, day, 'dates', ...)
SELECT max_profit_rolling(1, 'tiebreak', 1);
--> error: max_profit_rolling: option 'tiebreak' needs a day; call max_profit_by(price, day, 'tiebreak', ...)
SELECT max_profit_by(1, 1, 'fee', 1, 'commission', 0, 'ask', 1, 'max_trades', 1, 'cooldown', 1,
  'side', 'long', 'decimal', '.', 'dates', 'dmy', 'tiebreak', 1, 'ask', 2);
--> error: max_profit_by: option 'ask' is given twice; keep one
SELECT max_profit_by(1, 1, 'fee', '$2');
--> error: max_profit_by: option 'fee' cannot be '$2'; pass a plain number of magnitude under 1e19
SELECT max_profit_by(1, 1, 'fee', '');
--> error: max_profit_by: option 'fee' cannot be ''; pass a plain number of magnitude under 1e19
SELECT max_profit_by(1, 1, 'fee', 1e19);
--> error: max_profit_by: option 'fee' cannot be 1e+19; pass a plain number of magnitude under 1e19
SELECT max_profit_by(1, 1, 'fee', x'31');
--> error: max_profit_by: option 'fee' cannot be <BLOB>; pass a plain number of magnitude under 1e19
SELECT max_profit_by(1, 1, 'commission', 1);
--> error: max_profit_by: option 'commission' cannot be 1; pass a fraction above -1 and below 1, such as 0.001
SELECT max_profit_by(1, 1, 'commission', -1.0);
--> error: max_profit_by: option 'commission' cannot be -1.0; pass a fraction above -1 and below 1, such as 0.001
SELECT max_profit_by(1, 1, 'commission', '1%');
--> error: max_profit_by: option 'commission' cannot be '1%'; pass a fraction above -1 and below 1, such as 0.001
SELECT max_profit_by(1, 1, 'max_trades', -1);
--> error: max_profit_by: option 'max_trades' cannot be -1; pass an integer from 0
SELECT max_profit_by(1, 1, 'max_trades', 1.5);
--> error: max_profit_by: option 'max_trades' cannot be 1.5; pass an integer from 0
SELECT max_profit_by(1, 1, 'max_trades', '1e999');
--> error: max_profit_by: option 'max_trades' cannot be '1e999'; pass an integer from 0
SELECT max_profit_by(1, 1, 'max_trades', 'many');
--> error: max_profit_by: option 'max_trades' cannot be 'many'; pass an integer from 0
SELECT max_profit_by(1, 1, 'cooldown', -1);
--> error: max_profit_by: option 'cooldown' cannot be -1; pass an integer from 0
SELECT max_profit_by(1, 1, 'cooldown', '1e-300');
--> error: max_profit_by: option 'cooldown' cannot be '1e-300'; pass an integer from 0
SELECT max_profit_by(1, 1, 'cooldown', 9e999);
--> error: max_profit_by: option 'cooldown' cannot be Inf; pass an integer from 0
SELECT max_profit_by(1, 1, 'side', 'up');
--> error: max_profit_by: option 'side' cannot be 'up'; pass 'long', 'short', 'both' or 'reverse'
SELECT max_profit_by(1, 1, 'side', 1);
--> error: max_profit_by: option 'side' cannot be 1; pass 'long', 'short', 'both' or 'reverse'
SELECT max_profit_by(1, 1, 'decimal', ';');
--> error: max_profit_by: option 'decimal' cannot be ';'; pass '.' or ','
SELECT max_profit_by(1, 1, 'dates', 'iso');
--> error: max_profit_by: option 'dates' cannot be 'iso'; pass 'dmy', 'mdy', 'ymd' or 'unix'
SELECT max_profit(1, 'fee', replace(printf('%257s', '5'), ' ', '0'));
--> error: max_profit: option 'fee', '0000000000000000000000000000000000000000...' passes the limit of 256 bytes; check the file's separator and quotes

-- Values that change between rows.
SELECT max_profit(1, 'fee', value) FROM json_each('[1,1,2]');
--> error: max_profit: option 'fee' is 1 on one row and 2 on another; pass the same value on every row of a series
SELECT max_profit(1, 'max_trades', value) FROM json_each('[null,0]');
--> error: max_profit: option 'max_trades' is NULL on one row and 0 on another; pass the same value on every row of a series
SELECT max_profit_rolling(1, 'side', value) FROM json_each('["long","both"]');
--> error: max_profit_rolling: option 'side' is 'long' on one row and 'both' on another; pass the same value on every row of a series
SELECT max_profit(1, 'fee', value) FROM json_each('["1.001","1.002"]');
--> error: max_profit: option 'fee' is '1.001' on one row and '1.002' on another; pass the same value on every row of a series
SELECT max_profit(1, 'fee', value) FROM json_each('["1.00000001","1.00000002"]');
--> error: max_profit: option 'fee' is '1.00000001' on one row and '1.00000002' on another; pass the same value on every row of a series
SELECT max_profit(1, 'fee', value) FROM json_each('["1.00000001","2.00000001"]');
--> error: max_profit: option 'fee' is '1.00000001' on one row and '2.00000001' on another; pass the same value on every row of a series
SELECT max_profit(1, value, 1) FROM json_each('["fee","cooldown"]');
--> error: max_profit: the option names differ between rows; pass them as constants
