-- The days of a series together. json_each of an object gives each day as `key`.

SELECT max_profit_by(value, key) FROM json_each('{"10":5,"2":1,"-3":4}');
--> 4
SELECT max_profit_by(value, key) FROM json_each('{"Feb 1 2020":3,"2020-01-14":1,"3/13/2020":7}');
--> 6
SELECT max_profit_by(value, key) FROM json_each('{"1:00 PM":4,"9:30":1,"12:15 AM":2}');
--> 3

-- Days that a REAL cannot tell apart.
SELECT max_profit_by(column2, column1)
FROM (VALUES (9007199254740993, 5), (9007199254740992.0, 1), ('9007199254740993.5', 7));
--> 6
SELECT max_profit_by(column2, column1)
FROM (VALUES (9223372036854775808.0, 9), (9223372036854775807, 5), (-1e300, 1), (1e-300, 2));
--> 8
SELECT max_profit_by(value, key)
FROM json_each('{"1700000000.123456789":5,"1700000000.123456788":1}');
--> 4
SELECT max_profit_by(value, key)
FROM json_each('{"9999-12-31 23:59:59.999999999":5,"9999-12-31 23:59:59.999999998":1}');
--> 4

-- Offsets across a clock change: as text, these three sort 3, 2, 1.
SELECT max_profit_by(value, key) FROM json_each(
  '{"2023-10-29T02:00+01:00":3,"2023-10-29T02:45+02:00":1,"2023-10-29T02:50+02:00":2}');
--> 2

-- One value settles the order for all.
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2020":1,"02/01/2020":5,"02/13/2020":6}');
--> 5
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2020":1,"02/01/2020":5,"13/02/2020":6}');
--> 5
SELECT max_profit_by(value, key), max_profit_by(value, key, 'dates', 'mdy')
FROM json_each('{"01.02.2020":1,"02.01.2020":5}');
--> 0|4
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2020":1,"02/01/2020":5}');
--> error: max_profit_by: cannot tell day from month in '01/02/2020'; pass 'dates', 'dmy' or 'dates', 'mdy'
SELECT max_profit_by(value, key) FROM json_each('{"01.02.2020":1,"02/01/2020":5}');
--> error: max_profit_by: cannot tell day from month in '01.02.2020'; pass 'dates', 'dmy' or 'dates', 'mdy'
SELECT max_profit_trades(1, '01/02/03');
--> error: max_profit_trades: cannot tell day from month in '01/02/03'; pass 'dates', 'dmy' or 'dates', 'mdy' or 'dates', 'ymd'
SELECT max_profit_by(value, key) FROM json_each('{"01/02/2020":1,"13/01/2020":5,"01/14/2020":2}');
--> error: max_profit_by: no one order of day and month reads both '13/01/2020' and '01/14/2020'; correct one, and pass 'dates' to find any others
SELECT max_profit_by(1, '01/14/2020', 'dates', 'dmy');
--> error: max_profit_by: day '01/14/2020' is not a date in the order 'dmy'; pass 'dates', 'mdy'

-- Two-digit years.
SELECT max_profit_by(value, key) FROM json_each('{"1-Jan-59":5,"1-Jan-69":1}');
--> 4
SELECT max_profit_by(value, key) FROM json_each('{"31-Dec-68":1,"2-Jan-69":5}');
--> error: max_profit_by: two-digit years make the series span over 90 years, from '1969-01-02' to '2068-12-31'; write the years with four digits
SELECT max_profit_by(value, key) FROM json_each('{"31-Dec-1868":1,"2-Jan-1969":5}');
--> 4

-- Kinds do not mix.
SELECT max_profit_by(column2, column1) FROM (VALUES ('2020-01-14', 1), (20200115, 2));
--> error: max_profit_by: day 20200115 is a number but day '2020-01-14' is a date; use one kind in a series
SELECT max_profit_by(value, key) FROM json_each('{"09:30":1,"2020-01-14":2}');
--> error: max_profit_by: day '2020-01-14' is a date but day '09:30' is a time of day; use one kind in a series

-- A skipped row's day is not read; a priced row needs one.
SELECT max_profit_by(column2, column1)
FROM (VALUES (1, 1), ('Total', ''), (NULL, NULL), (x'00', 'NA'), (1, NULL), (2, 3));
--> 2
SELECT max_profit_by(5.5, NULL);
--> error: max_profit_by: price 5.5 has a missing day; fill it in, or leave the row out with WHERE
SELECT max_profit_by(NULL, ' ', 'ask', 6);
--> error: max_profit_by: ask 6 has a missing day; fill it in, or leave the row out with WHERE
SELECT max_profit_by(value, key) FROM json_each('{"2020-01-14":1,"Total":1}');
--> error: max_profit_by: day 'Total' is not a number, a date or a time; leave out any header row or total, and check for a misspelt "column name"
SELECT max_profit_by(value, key) FROM json_each('{"2021-02-28":1,"2021-02-29":1}');
--> error: max_profit_by: day '2021-02-29' is not on the calendar of the years 1 to 9999; correct its date or weekday

-- Duplicates are one row, however they are spelt, so they do not count toward a cooldown.
SELECT max_profit_by(column2, column1, 'cooldown', 1)
FROM (VALUES (1, 1), (2, 5), ('2', '5'), (2.0, '$5'), (3, 1), (4, 4));
--> 4
SELECT max_profit_by(column2, column1) FROM (VALUES ('2020-01-14', 1), ('Jan 14 2020', 2.5));
--> error: max_profit_by: day '2020-01-14' has two prices, 1 and 2.5; GROUP BY the symbol if there are several, or order the rows of a day with 'tiebreak', rowid
SELECT max_profit_by(1, 7, 'ask', value) FROM json_each('[2,null]');
--> error: max_profit_by: day 7 has two asks, 2 and NULL; GROUP BY the symbol if there are several, or order the rows of a day with 'tiebreak', rowid
SELECT max_profit_by(value, 0.5, 'tiebreak', 1) FROM json_each('[1,2]');
--> error: max_profit_by: day 0.5 has two prices, 1 and 2, with one tiebreak; GROUP BY the symbol if there are several, or order the rows of a day with 'tiebreak', rowid

-- A tiebreak is a number.
SELECT max_profit_by(value, 1, 'tiebreak', key), max_profit_by(value, 1, 'tiebreak', -key)
FROM json_each('{"10":5,"9":1,"9.5":2}');
--> 4|0
SELECT max_profit_by(1, 1, 'tiebreak', 'first');
--> error: max_profit_by: tiebreak 'first' on day 1 is not a number; pass one for every row, such as rowid
SELECT max_profit_by(1, 1, 'tiebreak', '1e999');
--> error: max_profit_by: tiebreak '1e999' on day 1 is not a number; pass one for every row, such as rowid
SELECT max_profit_by(1, 1, 'tiebreak', NULL);
--> error: max_profit_by: tiebreak NULL on day 1 is not a number; pass one for every row, such as rowid
