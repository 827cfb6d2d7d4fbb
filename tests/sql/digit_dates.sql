-- Dates written as one number, such as 31012024.

-- As dates the price rises from 1 to 7, and as numbers it only falls.
CREATE TABLE p(day TEXT, price);
INSERT INTO p VALUES ('31122023', 1), ('31012024', 3), ('01022024', 7);
SELECT max_profit_by(price, day) FROM p;
--> error: max_profit_by: day 31012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy'; if they are only numbers, pass day + 0.5
SELECT max_profit_by(price, day, 'dates', 'dmy'), max_profit_by(price, day + 0.5) FROM p;
--> 6|0
SELECT max_profit_by(price, day + 0, 'dates', 'dmy'), max_profit_by(price, max_profit_day(day, 'dmy')) FROM p;
--> 6|6
SELECT max_profit_by(price, day, 'dates', 'ymd') FROM p;
--> error: max_profit_by: day 31012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy'; if they are only numbers, pass day + 0.5
SELECT max_profit_trades(price, day + 0) FROM p;
--> error: max_profit_trades: day 31012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy'; if they are only numbers, pass day + 0.5
SELECT max_profit_plan(price, day) FROM p;
--> error: max_profit_plan: day 31012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy'; if they are only numbers, pass day + 0.5
SELECT max_profit_part(price, day) FROM p;
--> error: max_profit_part: day 31012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy'; if they are only numbers, pass day + 0.5

-- The error names each order that reads every day.
SELECT max_profit_by(value, key) FROM json_each('{"12312023":1,"1312024":3}');
--> error: max_profit_by: day 12312023 and the others could be dates, which come in another order than the numbers; pass 'dates', 'mdy'; if they are only numbers, pass day + 0.5
SELECT max_profit_by(value, key) FROM json_each('{"2012024":1,"1022024":3}');
--> error: max_profit_by: day 2012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy' or 'dates', 'mdy'; if they are only numbers, pass day + 0.5
SELECT max_profit_by(value, key, 'dates', 'dmy'), max_profit_by(value, key, 'dates', 'mdy') FROM json_each('{"2012024":1,"1022024":3}');
--> 2|0

-- No option is needed where the order is the same, or one number is no such date.
SELECT max_profit_by(value, key) FROM json_each('{"30012024":1,"31012024":3}');
--> 2
SELECT max_profit_by(value, key) FROM json_each('{"1312024":1,"2012024":3}');
--> 2
SELECT max_profit_by(value, key) FROM json_each('{"31012024":3,"1022024":1,"32012024":4}');
--> 3
SELECT max_profit_by(value, key) FROM json_each('{"31012024":3,"1022024":1,"7":0}');
--> 3
SELECT max_profit_by(value, key) FROM json_each('{"31121899":3,"1011900":1}');
--> 2
SELECT max_profit_by(value, key) FROM json_each('{"31122099":3,"1012100":1}');
--> 2

-- With the option.
SELECT max_profit_by(value, key, 'dates', 'mdy') FROM json_each('{"12312023":1,"1312024":3}');
--> 2
SELECT max_profit_by(value, key, 'dates', 'dmy') FROM json_each('{"20231231":1,"20240131":3}');
--> 2
SELECT max_profit_by(value, key, 'dates', 'dmy') FROM json_each('{"31012024":3,"1022024":1,"7":0}');
--> 3
-- A fraction, nine digits or the year 2100 leaves them all numbers, so the price falls from 3 to 1.
SELECT max_profit_by(value, key, 'dates', 'dmy') FROM json_each('{"31012024.5":1,"1022024":3}');
--> 0
SELECT max_profit_by(value, key, 'dates', 'dmy') FROM json_each('{"101012024":1,"1022024":3}');
--> 0
SELECT max_profit_by(value, key, 'dates', 'dmy') FROM json_each('{"31122099":1,"1012100":3}');
--> 0
SELECT max_profit_by(value, key, 'dates', 'dmy') FROM json_each('{"1002001":3,"1002000":1}');
--> 2
SELECT max_profit_by(value, key, 'dates', 'dmy') FROM json_each('{"1132024":3,"1142024":1}');
--> error: max_profit_by: day 1132024 is not a date in the order 'dmy'; correct it or the order, or leave that out to keep the days as numbers
SELECT max_profit_by(value, key, 'dates', 'dmy') FROM json_each('{"12012024":1,"01312024":3}');
--> error: max_profit_by: day 1312024 is not a date in the order 'dmy'; correct it or the order, or leave that out to keep the days as numbers

-- One value.
SELECT max_profit_day('31012024', 'dmy'), max_profit_day(1022024, 'dmy'), max_profit_day('01022024', 'mdy'),
  max_profit_day(1011900, 'dmy'), max_profit_day(12312099, 'mdy'), max_profit_day(29022024, 'dmy');
--> 2024-01-31|2024-02-01|2024-01-02|1900-01-01|2099-12-31|2024-02-29
SELECT max_profit_day('31012024'), max_profit_day(31012024, 'ymd'), max_profit_day(20240131, 'dmy'),
  max_profit_day(31121899, 'dmy'), max_profit_day(1012100, 'dmy'), max_profit_day(112024, 'dmy'),
  max_profit_day(31012024.5, 'dmy'), max_profit_day(-31012024, 'dmy'), max_profit_day(32012024, 'dmy');
--> 31012024|31012024|20240131|31121899|1012100|112024|31012024.5|-31012024|32012024
SELECT max_profit_day(31012024, 'mdy');
--> error: max_profit_day: day 31012024 is not a date in the order 'mdy'; correct it or the order, or leave that out to keep the days as numbers

-- Parts of a month each, which are in order within themselves.
CREATE TABLE q(day, price);
INSERT INTO q VALUES (30012024, 1), (31012024, 2), (1022024, 4), (2022024, 8);
SELECT max_profit_merge(part) FROM (SELECT max_profit_part(price, day) AS part FROM q GROUP BY day % 1000000);
--> error: max_profit_merge: day 30012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy'; if they are only numbers, pass day + 0.5
SELECT max_profit_total(max_profit_merge(part))
FROM (SELECT max_profit_part(price, day, 'dates', 'dmy') AS part FROM q GROUP BY day % 1000000);
--> 7
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day + 0.5) AS part FROM q GROUP BY day % 1000000);
--> 5
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day) AS part FROM q WHERE price > 2 GROUP BY day);
--> 4

-- Six digits, or eight and a time, are not read as dates, and the option is not ignored. By date: 10 11 15.
CREATE TABLE six AS SELECT key AS day, value AS price FROM json_each('{"300124":10,"310124":11,"010224":15}');
SELECT max_profit_by(price, day, 'dates', 'dmy') FROM six;
--> error: max_profit_by: day 300124 is a number, which 'dates' does not read; pass printf('%d/%d/%02d', day / 10000, day / 100 % 100, day % 100), or leave 'dates' out to sort the numbers
SELECT max_profit_by(price, printf('%d/%d/%02d', day / 10000, day / 100 % 100, day % 100), 'dates', 'dmy') FROM six;
--> 5
SELECT max_profit_by(value, key, 'dates', 'mdy') FROM json_each('{"123120230930":10,"010220240930":15}');
--> error: max_profit_by: day 123120230930 is a number, which 'dates' does not read; pass the date with slashes, a space, and the time with colons, or leave 'dates' out to sort the numbers

-- Months after a point rise from 1 to 5. As numbers they come as 3 4 5 1 2, which gains 2 and 1.
CREATE TABLE pointed AS SELECT value AS day, key + 1 AS price
FROM json_each('["2023.8","2023.9","2023.10","2023.11","2023.12"]');
SELECT max_profit_by(price, day) FROM pointed;
--> error: max_profit_by: day '2023.8' and the others could be months, which come in another order than the numbers; pass replace(day, '.', '-'), or for numbers CAST(day AS REAL)
SELECT max_profit_by(price, replace(day, '.', '-')), max_profit_by(price, CAST(day AS REAL)) FROM pointed;
--> 4|3
-- These are in order either way, or are no months.
SELECT max_profit_by(key, value) FROM json_each('["1871.01","1871.09","1871.1","1871.11"]');
--> 3
SELECT max_profit_by(key, value) FROM json_each('["2023.1","2023.12","2023.2","2023.25"]');
--> 3
SELECT max_profit_by(key, value) FROM json_each('["2023.11","2023.12","2024.1","2024.2"]');
--> 3
