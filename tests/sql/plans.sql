-- max_profit_plan and max_profit_each. plan_format.sql has the bytes, and the damaged ones.
-- Shells differ in what .limit prints, so tests/c/faults.c has the plan that is too long for the host.

.nullvalue -
CREATE TABLE p AS SELECT key AS day, value AS price FROM json_each('[10,20,18,30]');

.headers on
SELECT * FROM max_profit_each((SELECT max_profit_plan(price, day, 'fee', 3) FROM p));
--> step|day|tiebreak|price|position|bought|sold|cash|equity
--> 0|0|-|10|1|1|0|-13|-3
--> 1|1|-|20|1|0|0|0|7
--> 2|2|-|18|1|0|0|0|5
--> 3|3|-|30|0|0|1|30|17
.headers off

-- A reversal trades two units, and pays one fee.
SELECT position, bought, sold, cash, equity FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'side', 'reverse', 'fee', 1) FROM json_each('[1,9,2,8]')));
--> 1|1|0|-2|-1
--> -1|0|2|17|6
--> 1|2|0|-5|12
--> 0|0|1|8|18

-- Amounts have the type of the total.
SELECT price, position, bought, sold, cash, equity FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'commission', 0.25, 'side', 'short') FROM json_each('[1,10,2]')));
--> 1.0|0|0|0|0.0|0.0
--> 10.0|-1|0|1|7.5|-2.5
--> 2.0|0|1|0|-2.5|5.0

-- A row with only an ask has no price, so what is held there has no value.
SELECT price, position, cash, equity FROM max_profit_each((SELECT max_profit_plan(column1, column2, 'ask', column3)
  FROM (VALUES (NULL, 1, 9), (NULL, 2, 2), (3, 3, 4), (7, 4, NULL))));
--> -|0|0|0
--> -|1|-2|-
--> 3|1|0|1
--> 7|0|7|5

-- Rows come in time order, less skipped rows and duplicates, with days and tiebreaks as they were passed.
SELECT step, quote(day), quote(tiebreak), price FROM max_profit_each((
  SELECT max_profit_plan(column1, column2, 'tiebreak', column3) FROM (VALUES
    ('$4', '10', 1), ('NA', 3, 1), (2, 2.5, '07'), (1, 2.5, 1.5), ('$4', '10', 1), (3, 9, 1))));
--> 0|2.5|1.5|1
--> 1|2.5|'07'|2
--> 2|9|1|3
--> 3|'10'|1|4

-- Compounding: no cash, and an open trade is valued with no closing cost.
SELECT price, position, cash, equity FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'measure', 'return', 'commission', 0.25) FROM json_each('[100,250,500]')));
--> 100.0|1|-|-0.2
--> 250.0|1|-|1.0
--> 500.0|0|-|2.0
SELECT position, equity FROM max_profit_each((
  SELECT max_profit_plan(value, key, 'measure', 'return', 'side', 'reverse') FROM json_each('[100,150,120,75]')));
--> 1|0.0
--> -1|0.5
--> -1|0.8
--> 0|1.25

-- A short can lose the stake and more on the way, and then has no logarithm.
CREATE TABLE squeeze AS SELECT key AS day, value AS price FROM json_each('[100,200,250,50]');
SELECT group_concat(equity, ' ') FROM max_profit_each((
  SELECT max_profit_plan(price, day, 'measure', 'return', 'side', 'short', 'min_hold', 3) FROM squeeze));
--> 0.0 -1.0 -1.5 0.5
SELECT group_concat(coalesce(round(equity, 6), '-'), ' ') FROM max_profit_each((
  SELECT max_profit_plan(price, day, 'measure', 'log', 'side', 'short', 'min_hold', 3) FROM squeeze));
--> 0.0 - - 0.405465

-- No rows, only missing prices, NULL, and one row.
SELECT typeof(plan), (SELECT count(*) FROM max_profit_each(plan))
  FROM (SELECT max_profit_plan(price, day) AS plan FROM p WHERE 0);
--> blob|0
SELECT count(*) FROM max_profit_each((SELECT max_profit_plan(NULL, day) FROM p));
--> 0
SELECT count(*) FROM max_profit_each(NULL);
--> 0
SELECT * FROM max_profit_each((SELECT max_profit_plan(5, '2020-01-14')));
--> 0|2020-01-14|-|5|0|0|0|0|0

-- Many symbols: symbol s has the prices s, 3s, 2s and 5s, and so earns 5s.
CREATE TABLE prices AS WITH RECURSIVE n(s) AS (SELECT 1 UNION ALL SELECT s + 1 FROM n WHERE s < 300)
  SELECT s AS symbol, 'Jan ' || (key + 8) || ', 2020' AS day, s * value AS price
  FROM json_each('[1,3,2,5]'), n ORDER BY day;
SELECT count(*), count(DISTINCT symbol), sum(cash), sum(step = 3 AND equity = 5 * symbol)
  FROM (SELECT symbol, max_profit_plan(price, day) AS plan FROM prices GROUP BY symbol), max_profit_each(plan);
--> 1200|300|225750|300
CREATE TABLE plans AS SELECT symbol, max_profit_plan(price, day) AS plan FROM prices GROUP BY symbol;
SELECT count(*), sum(cash) FROM max_profit_each(plans.plan), plans;
--> 1200|225750
SELECT count(*), sum(e.price = prices.price), sum(position) FROM plans, max_profit_each(plan) e
  JOIN prices ON prices.symbol = plans.symbol AND prices.day = e.day;
--> 1200|1200|600
SELECT count(*), sum(e.price = prices.price) FROM prices JOIN plans USING (symbol)
  JOIN max_profit_each(plan) e ON e.day = prices.day;
--> 1200|1200
SELECT count(*), sum(a.equity < b.equity) FROM plans, max_profit_each(plan) a, max_profit_each(plan) b
  WHERE b.step = a.step + 1;
--> 900|600

-- Constraints and orders on the columns are SQLite's to apply.
SELECT group_concat(step) FROM (SELECT step FROM plans, max_profit_each(plan)
  WHERE symbol = 2 AND (position = 0 OR step = 2) ORDER BY step DESC);
--> 3,2,1
SELECT count(*) FROM max_profit_each((SELECT plan FROM plans WHERE symbol = 1)) WHERE step IN (0, 3) OR price = 2;
--> 3
SELECT count(*) FROM plans, max_profit_each(plan) WHERE symbol = 1 AND max_profit_each_plan > x'00' AND +max_profit_each_plan = plan;
--> 4

-- A NULL or empty plan after a full one leaves none of its rows behind.
INSERT INTO plans VALUES (301, NULL), (302, (SELECT max_profit_plan(1, 1) WHERE 0));
INSERT INTO plans SELECT 303, plan FROM plans WHERE symbol = 1;
SELECT count(*), sum(cash) FROM plans, max_profit_each(plan) WHERE symbol >= 300;
--> 8|1505
-- 3.25 takes a LEFT JOIN to any table-valued function, json_each too, for an inner one.
-- needs 3.37
SELECT symbol, count(*), count(step), sum(cash) FROM plans LEFT JOIN max_profit_each(plan)
  WHERE symbol >= 300 GROUP BY symbol;
--> 300|4|4|1500
--> 301|1|0|-
--> 302|1|0|-
--> 303|4|4|5
SELECT symbol, (SELECT equity FROM max_profit_each(plan) WHERE step = 1) FROM plans WHERE symbol >= 300;
--> 300|600
--> 301|-
--> 302|-
--> 303|2
SELECT count(*) FROM plans WHERE 5 * symbol = (SELECT sum(cash) FROM max_profit_each((
  SELECT max_profit_plan(price, day) FROM prices WHERE prices.symbol = plans.symbol)));
--> 300
-- needs 3.37
SELECT group_concat(coalesce(position, '-'), ' ') FROM p LEFT JOIN max_profit_each((
  SELECT max_profit_plan(price, day) FROM p WHERE day <> 1)) USING (day);
--> 1 - 1 0

-- The cursor has its own copy, so the table may change under it.
UPDATE plans SET plan = (SELECT max_profit_plan(2 * price, day) FROM max_profit_each(plan)) WHERE symbol < 3;
SELECT sum(cash) FROM plans, max_profit_each(plan) WHERE symbol < 3;
--> 30

SELECT * FROM max_profit_each;
--> error: max_profit_each: there is no plan to read; pass what max_profit_plan returns, from a subquery or from a table that comes earlier in FROM
SELECT * FROM max_profit_each();
--> error: max_profit_each: there is no plan to read; pass what max_profit_plan returns, from a subquery or from a table that comes earlier in FROM
SELECT * FROM max_profit_each(plan) CROSS JOIN plans;
--> error: max_profit_each: there is no plan to read; pass what max_profit_plan returns, from a subquery or from a table that comes earlier in FROM
SELECT * FROM max_profit_each(12);
--> error: max_profit_each: 12 is not a plan; pass the BLOB that max_profit_plan returns
SELECT * FROM max_profit_each((SELECT max_profit_trades(1, 1)));
--> error: max_profit_each: '[]' is not a plan; pass the BLOB that max_profit_plan returns
SELECT * FROM max_profit_each(x'');
--> error: max_profit_each: a BLOB of 0 bytes is not a plan; pass the BLOB that max_profit_plan returns
SELECT * FROM max_profit_each(zeroblob(40));
--> error: max_profit_each: a BLOB of 40 bytes is not a plan; pass the BLOB that max_profit_plan returns
SELECT * FROM max_profit_each((SELECT substr(max_profit_plan(price, day), 1, 30) FROM p));
--> error: max_profit_each: the plan of 30 bytes is damaged; make it again with max_profit_plan
SELECT max_profit_plan(column1, 1) FROM (VALUES (1), (2));
--> error: max_profit_plan: day 1 has two prices, 1 and 2; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_plan(value, key) FROM json_each('[-9000000000000000000,9000000000000000000]');
--> error: max_profit_plan: overflow: the result 18000000000000000000 does not fit in an INTEGER; scale the prices down, or pass them as REAL
-- The total is 0 here, but no cell may wrap either.
SELECT max_profit_plan('9500000000000000000', 1);
--> error: max_profit_plan: overflow: on day 1, the plan's 'price' 9500000000000000000 does not fit in an INTEGER; scale the prices down, or pass them as REAL
-- Nor the cash of a reversal, which sells two units.
SELECT max_profit_plan(value * 1000000000000000000, key, 'side', 'reverse') FROM json_each('[4,5,4]');
--> error: max_profit_plan: overflow: on day 1, the plan's 'cash' 10000000000000000000 does not fit in an INTEGER; scale the prices down, or pass them as REAL

-- Two plans in one OR give all the rows of both, and one plan named twice gives its rows once.
CREATE TABLE two_plans AS
SELECT (SELECT max_profit_plan(value, key) FROM json_each('[1,2]')) AS a,
       (SELECT max_profit_plan(value, key) FROM json_each('[30,40]')) AS b;
SELECT count(*), sum(price) FROM two_plans CROSS JOIN max_profit_each
WHERE max_profit_each_plan = a OR max_profit_each_plan = b;
--> 4|73
SELECT count(*), sum(price) FROM two_plans CROSS JOIN max_profit_each
WHERE max_profit_each_plan = a OR max_profit_each_plan = +a;
--> 2|3
