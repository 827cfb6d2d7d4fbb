-- Parts: making, merging and totalling them. part_format.sql has their bytes, and parts_in_time.sql their
-- zones and repeated hours.

PRAGMA trusted_schema = OFF;
CREATE TABLE prices(symbol, day, price);
INSERT INTO prices VALUES
  ('A', '2020-01-30', 10), ('A', '2020-01-31', 12), ('A', '2020-02-03', 15), ('A', '2020-02-28', 9),
  ('A', '2020-03-02', 14), ('B', '2020-01-31', 5), ('B', '2020-02-03', 7.5);
CREATE TABLE months AS
SELECT symbol, substr(day, 1, 7) AS month, max_profit_part(price, day, 'fee', 1) AS part FROM prices GROUP BY 1, 2;
SELECT symbol, max_profit_total(max_profit_merge(part)) FROM months GROUP BY symbol;
--> A|8
--> B|1.5
-- The months' own totals miss the trades that cross them.
SELECT sum(max_profit_total(part)) FROM months WHERE symbol = 'A';
--> 1
-- Any order, and merges of merges.
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT part FROM months WHERE symbol = 'A' ORDER BY month DESC LIMIT 9);
--> 8
SELECT max_profit_total(max_profit_merge(part))
  FROM (SELECT max_profit_merge(part) AS part FROM months WHERE symbol = 'A' GROUP BY month < '2020-02');
--> 8
-- A missing part cannot be noticed.
SELECT max_profit_total(max_profit_merge(part)) FROM months WHERE symbol = 'A' AND month <> '2020-02';
--> 3

-- NULL and parts of no rows.
SELECT max_profit_total(NULL), max_profit_total(max_profit_merge(NULL)), max_profit_total(max_profit_part(NULL, 1));
--> 0|0|0
SELECT max_profit_total(max_profit_merge(part)), max_profit_total(max_profit_part(1, 1)) FROM months WHERE 0;
--> 0|0
WITH parts(part) AS (SELECT max_profit_part(NULL, 1, 'fee', 0.5)
  UNION ALL SELECT max_profit_part(1, 1)
  UNION ALL SELECT NULL
  UNION ALL SELECT max_profit_part(3, 2)
  UNION ALL SELECT max_profit_part(NULL, '2020-01-01', 'measure', 'log'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2

-- Types.
WITH parts(part) AS (SELECT max_profit_part(1, 1)
  UNION ALL SELECT max_profit_part(3.0, 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2.0
WITH parts(part) AS (SELECT max_profit_part('1', 1)
  UNION ALL SELECT max_profit_part('3', 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'fee', 0.5)
  UNION ALL SELECT max_profit_part(3, 2, 'fee', 0.5))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 1.5
WITH parts(part) AS (SELECT max_profit_part(0, 1)
  UNION ALL SELECT max_profit_part(9007199254740993, 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 9007199254740993
WITH parts(part) AS (SELECT max_profit_part(-9000000000000000000, 1)
  UNION ALL SELECT max_profit_part(9000000000000000000, 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_total: overflow: the result 18000000000000000000 does not fit in an INTEGER; scale the prices down, or pass them as REAL

-- Size.
WITH RECURSIVE days(day) AS (SELECT 1 UNION ALL SELECT day + 1 FROM days WHERE day < 5000)
SELECT length(max_profit_part(day % 7, day)), length(max_profit_part(day % 7, day, 'side', 'both')) FROM days;
--> 183|263

-- Each rule that a part holds, on 10, 12, 15, 9 and 14.
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'fee', -1) AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 12
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'commission', 0.125) AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 4.0
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'ask', price + 2) AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 6
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'side', 'short') AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 6
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'side', 'both') AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 10
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'side', 'reverse') AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 16
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'max_trades', 0) AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 0
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'max_trades', 1) AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 5
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'max_trades', 16) AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 10
SELECT max_profit_total(max_profit_merge(part)) FROM (SELECT max_profit_part(price, day, 'cooldown', 0) AS part
  FROM prices WHERE symbol = 'A' GROUP BY substr(day, 1, 7));
--> 10
SELECT abs(max_profit_total(max_profit_merge(part)) - (15.0 / 10 * 14 / 9 - 1)) < 1e-13
  FROM (SELECT max_profit_part(price, day, 'measure', 'return') AS part FROM prices WHERE symbol = 'A' GROUP BY day);
--> 1
SELECT abs(max_profit_total(max_profit_merge(part)) - 0.8472978603872037) < 1e-13
  FROM (SELECT max_profit_part(price, day, 'measure', 'log') AS part FROM prices WHERE symbol = 'A' GROUP BY day);
--> 1

-- Each rule that it cannot hold.
SELECT max_profit_part(1, 1, 'cooldown', 1);
--> error: max_profit_part: a part cannot hold option 'cooldown', 1; call max_profit_by on all the rows
SELECT max_profit_part(1, 1, 'min_hold', 2);
--> error: max_profit_part: a part cannot hold option 'min_hold', 2; call max_profit_by on all the rows
SELECT max_profit_part(1, 1, 'max_hold', 3);
--> error: max_profit_part: a part cannot hold option 'max_hold', 3; call max_profit_by on all the rows
SELECT max_profit_part(1, 1, 'max_trades', 17);
--> error: max_profit_part: a part cannot hold option 'max_trades', 17, which is above 16; call max_profit_by on all the rows
SELECT max_profit_part(1, 1, 'capacity', 2, 'power', 1, 'minutes', 60);
--> error: max_profit_part: a part cannot hold option 'capacity', 2; call max_profit_by on all the rows
SELECT max_profit_part(1, 1, 'side', 'short', 'measure', 'return');
--> error: max_profit_part: a part cannot hold option 'side', 'short' with 'measure', 'return'; call max_profit_by on all the rows
SELECT max_profit_part(1, 1, 'side', 'both', 'measure', 'return');
--> error: max_profit_part: a part cannot hold option 'side', 'both' with 'measure', 'return'; call max_profit_by on all the rows
SELECT max_profit_part(1, 1, 'side', 'reverse', 'measure', 'return');
--> error: max_profit_part: a part cannot hold option 'side', 'reverse' with 'measure', 'return'; call max_profit_by on all the rows
SELECT max_profit_part(1, 1, 'fee', 1, 'measure', 'log');
--> error: max_profit_part: option 'fee', 1 does not combine with 'measure', 'log'; give the cost as a share of the price, with 'commission'

-- Spans that overlap or touch.
WITH parts(part) AS (SELECT max_profit_part(1, 1)
  UNION ALL SELECT max_profit_part(1, 1))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part ends on day 1 and another starts on day 1, so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
WITH parts(part) AS (SELECT max_profit_part(column1, column2) FROM (VALUES (1, 1), (2, 2))
  UNION ALL SELECT max_profit_part(column1, column2) FROM (VALUES (3, 2), (4, 3)))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part ends on day 2 and another starts on day 2, so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
WITH parts(part) AS (SELECT max_profit_part(5, 2)
  UNION ALL SELECT max_profit_part(column1, column2) FROM (VALUES (1, 1), (2, 3)))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part ends on day 3 and another starts on day 2, so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
SELECT max_profit_total(max_profit_merge(part)) FROM months;
--> error: max_profit_merge: one part ends on day '2020-01-31' and another starts on day '2020-01-31', so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
-- A merged part spans its gaps.
SELECT max_profit_total(max_profit_merge(part))
  FROM (SELECT max_profit_merge(part) AS part FROM months WHERE symbol = 'A' GROUP BY month = '2020-02');
--> error: max_profit_merge: one part ends on day '2020-03-02' and another starts on day '2020-02-03', so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
-- Tiebreaks let a cut fall within a day.
WITH parts(part) AS (SELECT max_profit_part(4, 1, 'tiebreak', 2)
  UNION ALL SELECT max_profit_part(1, 1, 'tiebreak', 1))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 3
WITH parts(part) AS (SELECT max_profit_part(4, 2, 'tiebreak', 1)
  UNION ALL SELECT max_profit_part(1, 1, 'tiebreak', 1))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 3
WITH parts(part) AS (SELECT max_profit_part(4, 1, 'tiebreak', 1)
  UNION ALL SELECT max_profit_part(1, 1, 'tiebreak', 1))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part ends on day 1 and another starts on day 1, so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
WITH parts(part) AS (SELECT max_profit_part(column1, column2, 'tiebreak', column3) FROM (VALUES (1, 1, 1), (2, 1, 3))
  UNION ALL SELECT max_profit_part(4, 1, 'tiebreak', 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part ends on day 1 and another starts on day 1, so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once

-- Rules that differ.
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'fee', 1)
  UNION ALL SELECT max_profit_part(3, 2, 'fee', 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: option 'fee' is 1 in one part and 2 in another; make every part with the same options
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'commission', 0.01)
  UNION ALL SELECT max_profit_part(3, 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: option 'commission' is 0.01 in one part and 0 in another; make every part with the same options
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'ask', 2)
  UNION ALL SELECT max_profit_part(3, 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: option 'ask' is given in one part and not given in another; make every part with the same options
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'side', 'both')
  UNION ALL SELECT max_profit_part(3, 2, 'side', 'reverse'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: option 'side' is 'both' in one part and 'reverse' in another; make every part with the same options
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'max_trades', 1)
  UNION ALL SELECT max_profit_part(3, 2, 'max_trades', 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: option 'max_trades' is 1 in one part and 2 in another; make every part with the same options
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'max_trades', 0)
  UNION ALL SELECT max_profit_part(3, 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: option 'max_trades' is 0 in one part and not given in another; make every part with the same options
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'measure', 'return')
  UNION ALL SELECT max_profit_part(3, 2, 'measure', 'log'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: option 'measure' is 'return' in one part and 'log' in another; make every part with the same options
-- The same rules in other words.
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'fee', 0, 'side', 'long', 'measure', 'money')
  UNION ALL SELECT max_profit_part(3, 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'fee', 1, 'max_trades', 2)
  UNION ALL SELECT max_profit_part(3, 2, 'max_trades', 2, 'fee', '1'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 1

-- Kinds of day and of tiebreak.
WITH parts(part) AS (SELECT max_profit_part(1, 1)
  UNION ALL SELECT max_profit_part(3, '2020-01-02'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: day 1 of one part is a number but day '2020-01-02' of another is a date; use one kind in a series
WITH parts(part) AS (SELECT max_profit_part(1, '2020-01-02')
  UNION ALL SELECT max_profit_part(3, '09:30'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: day '2020-01-02' of one part is a date but day '09:30:00' of another is a time of day; use one kind in a series
WITH parts(part) AS (SELECT max_profit_part(1, '2020-01-02')
  UNION ALL SELECT max_profit_part(3, 'Jan 2, 2020 09:30'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
WITH parts(part) AS (SELECT max_profit_part(1, 1)
  UNION ALL SELECT max_profit_part(3, '1.5'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
WITH parts(part) AS (SELECT max_profit_part(1, 1)
  UNION ALL SELECT max_profit_part(3, 2, 'tiebreak', 1))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: the tiebreak is not given in one part and a number in another; make every part with the same options
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'tiebreak', '9:30')
  UNION ALL SELECT max_profit_part(3, 2, 'tiebreak', 1))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: the tiebreak is a time of day in one part and a number in another; make every part with the same options

-- Date orders.
WITH parts(part) AS (SELECT max_profit_part(1, '13/01/2020')
  UNION ALL SELECT max_profit_part(3, '02/14/2020'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part read its days as 'dmy' and another as 'mdy'; make every part with the same 'dates'
WITH parts(part) AS (SELECT max_profit_part(1, '01/02/2020', 'dates', 'dmy')
  UNION ALL SELECT max_profit_part(3, '03/04/2020', 'dates', 'mdy'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part read its days as 'dmy' and another as 'mdy'; make every part with the same 'dates'
WITH parts(part) AS (SELECT max_profit_part(1, '13/01/2020')
  UNION ALL SELECT max_profit_part(3, '01/02/2020', 'dates', 'dmy'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
WITH parts(part) AS (SELECT max_profit_part(1, '2020-01-01')
  UNION ALL SELECT max_profit_part(3, '02/14/2020'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
WITH parts(part) AS (SELECT max_profit_part(3, '02/14/2020')
  UNION ALL SELECT max_profit_part(1, '2020-01-01'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
-- A merge remembers the order.
WITH parts(part) AS (SELECT max_profit_merge(p) FROM (SELECT max_profit_part(1, '2020-01-01') AS p
    UNION ALL SELECT max_profit_part(2, '13/01/2020'))
  UNION ALL SELECT max_profit_part(3, '02/14/2020'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part read its days as 'dmy' and another as 'mdy'; make every part with the same 'dates'

-- Unix units: refused where the numbers' order is not the times'.
WITH parts(part) AS (SELECT max_profit_part(1, 1600000000000)
  UNION ALL SELECT max_profit_part(3, 1600000060))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: days 1600000060 and 1600000000000 look like Unix times in different units, and the smaller is the later; pass 'dates', 'unix'
WITH parts(part) AS (SELECT max_profit_part(1, 1600000000000, 'dates', 'unix')
  UNION ALL SELECT max_profit_part(3, 1600000060, 'dates', 'unix'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
WITH parts(part) AS (SELECT max_profit_part(1, 1600000000)
  UNION ALL SELECT max_profit_part(3, 1600000060000))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2
-- A day that is no Unix time shows that they are plain numbers.
WITH parts(part) AS (SELECT max_profit_part(3, 1600000000000)
  UNION ALL SELECT max_profit_part(2, 1600000060)
  UNION ALL SELECT max_profit_part(1, 5))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 2

-- Decimal marks.
WITH parts(part) AS (SELECT max_profit_part('1.5', 1)
  UNION ALL SELECT max_profit_part('2,25', 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part has prices with a decimal point and another with a decimal comma; make every part with the same 'decimal', or from max_profit_price
WITH parts(part) AS (SELECT max_profit_part(1, 1, 'decimal', '.')
  UNION ALL SELECT max_profit_part(2, 2, 'decimal', ','))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part has prices with a decimal point and another with a decimal comma; make every part with the same 'decimal', or from max_profit_price
WITH parts(part) AS (SELECT max_profit_merge(p) FROM (SELECT max_profit_part(1, 1) AS p
    UNION ALL SELECT max_profit_part('1.5', 2))
  UNION ALL SELECT max_profit_part('2,25', 3))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: one part has prices with a decimal point and another with a decimal comma; make every part with the same 'decimal', or from max_profit_price
WITH parts(part) AS (SELECT max_profit_part(1.5, 1)
  UNION ALL SELECT max_profit_part('2,25', 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 0.75
WITH parts(part) AS (SELECT max_profit_part('1', 1)
  UNION ALL SELECT max_profit_part('2,25', 2))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 1.25

-- Two-digit years.
WITH parts(part) AS (SELECT max_profit_part(1, '31-Dec-68')
  UNION ALL SELECT max_profit_part(5, '2-Jan-69'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> error: max_profit_merge: two-digit years make the series span over 90 years, from '1969-01-02' to '2068-12-31'; write the years with four digits
WITH parts(part) AS (SELECT max_profit_part(5, '1-Jan-59')
  UNION ALL SELECT max_profit_part(1, '1-Jan-69'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 4
WITH parts(part) AS (SELECT max_profit_part(1, '31-Dec-1868')
  UNION ALL SELECT max_profit_part(5, '2-Jan-1969'))
SELECT max_profit_total(max_profit_merge(part)) FROM parts;
--> 4

-- Values that are not parts.
SELECT max_profit_total(5);
--> error: max_profit_total: 5 is not a part; pass the BLOB that max_profit_part returns
SELECT max_profit_merge('MPpt');
--> error: max_profit_merge: 'MPpt' is not a part; pass the BLOB that max_profit_part returns
SELECT max_profit_total(x'');
--> error: max_profit_total: a BLOB of 0 bytes is not a part; pass the BLOB that max_profit_part returns
SELECT max_profit_total((SELECT max_profit_plan(1, 1) WHERE 0));
--> error: max_profit_total: a BLOB of 13 bytes is not a part; pass the BLOB that max_profit_part returns
SELECT max_profit_merge((SELECT max_profit_plan(1, 1) WHERE 0));
--> error: max_profit_merge: a BLOB of 13 bytes is not a part; pass the BLOB that max_profit_part returns
SELECT * FROM max_profit_each((SELECT max_profit_part(1, 1)));
--> error: max_profit_each: a BLOB of 183 bytes is not a plan; pass the BLOB that max_profit_plan returns
SELECT max_profit_merge(substr(part, 1, 182)) FROM months;
--> error: max_profit_merge: the part of 182 bytes is damaged; make it again with max_profit_part
SELECT max_profit_merge(x'4D50707403');
--> error: max_profit_merge: the part has format version 3, and this build reads up to 2; load a later max_profit

-- A view and a trigger, in a schema that is not trusted.
CREATE VIEW totals AS SELECT symbol, max_profit_total(max_profit_merge(part)) AS total
  FROM (SELECT symbol, max_profit_part(price, day, 'fee', 1) AS part FROM prices GROUP BY symbol, day) GROUP BY symbol;
CREATE TABLE running AS SELECT symbol, max_profit_merge(part) AS part, NULL AS total FROM months GROUP BY symbol;
CREATE TRIGGER appending AFTER INSERT ON prices BEGIN
  UPDATE running SET part = (SELECT max_profit_merge(p) FROM (SELECT part AS p FROM running WHERE symbol = new.symbol
    UNION ALL SELECT max_profit_part(price, day, 'fee', 1) FROM prices WHERE rowid = new.rowid)) WHERE symbol = new.symbol;
  UPDATE running SET total = max_profit_total(part);
END;
INSERT INTO prices VALUES ('A', '2020-03-03', 20);
SELECT symbol, totals.total, running.total FROM totals JOIN running USING (symbol) ORDER BY symbol;
--> A|14|14
--> B|1.5|1.5
-- A day out of turn fails the insert.
INSERT INTO prices VALUES ('A', '2020-03-01', 1);
--> error: max_profit_merge: one part ends on day '2020-03-03' and another starts on day '2020-03-01', so they overlap or touch; GROUP BY the symbol, cut the series by time, and merge each part once
SELECT count(*) FROM prices;
--> 8

-- A tiebreak that counts anew for each time is no repeated hour: the prices rise from 1 to 4.
SELECT max_profit_total(max_profit_merge(part)) FROM (
  SELECT max_profit_part(key + 1, '2025-10-26 02:0' || (key / 2), 'tiebreak', key % 2) AS part
  FROM json_each('[0,0,0,0]') GROUP BY key / 2);
--> 3
