-- One example of each rule, in every function. A verdict names the examples that came out wrong.

CREATE TABLE examples(prices, total, measure, side, fee, commission, max_trades, cooldown, min_hold, max_hold);
INSERT INTO examples(prices, total, side, fee, commission, max_trades, cooldown, min_hold, max_hold) VALUES
  ('[7,1,5,3,6,4]',       7,       NULL,      NULL, NULL,  NULL, NULL, NULL, NULL),
  ('[7,1,5,3,6,4]',       5,       NULL,      NULL, NULL,  1,    NULL, NULL, NULL),
  ('[3,3,5,0,0,3,1,4]',   6,       NULL,      NULL, NULL,  2,    NULL, NULL, NULL),
  ('[1,2,3,0,2]',         3,       NULL,      NULL, NULL,  NULL, 1,    NULL, NULL),
  ('[1,3,2,8,4,9]',       8,       NULL,      2,    NULL,  NULL, NULL, NULL, NULL),
  ('[1,7,9,8,2]',         14,      'both',    NULL, NULL,  NULL, NULL, NULL, NULL),
  ('[1,7,9,8,2]',         15,      'reverse', NULL, NULL,  NULL, NULL, NULL, NULL),
  ('[0.2166,0.2183]',     0.0,     NULL,      NULL, 0.004, NULL, NULL, NULL, NULL),
  ('[100,110]',           7.9,     NULL,      NULL, 0.01,  NULL, NULL, NULL, NULL),
  ('[18.31,-36.98,8.91]', 45.4311, NULL,      NULL, 0.01,  NULL, NULL, NULL, NULL),
  ('[1,5,2,8,3,4]',       7,       NULL,      NULL, NULL,  NULL, NULL, 2,    NULL),
  ('[1,2,3,4,5,6]',       4,       NULL,      NULL, NULL,  NULL, NULL, NULL, 2);
INSERT INTO examples(prices, total, measure, side, commission, max_trades, max_hold) VALUES
  ('[100,110,99,118.8]', 0.32,               'return', NULL,      NULL, NULL, NULL),
  ('[100,110]',          0.0782178217821782, 'return', NULL,      0.01, NULL, NULL),
  ('[100,50]',           0.5,                'return', 'short',   NULL, NULL, NULL),
  ('[100,50]',           0.48019801980198,   'return', 'short',   0.01, NULL, NULL),
  ('[100,50,50,25]',     1.25,               'return', 'short',   NULL, NULL, NULL),
  ('[100,150,75]',       1.25,               'return', 'reverse', NULL, NULL, NULL),
  ('[10,20,100,150]',    4.0,                'return', NULL,      NULL, 1,    1),
  -- The logarithms of those stakes.
  ('[100,110,99,118.8]', 0.277631736598279,  'log', NULL,      NULL, NULL, NULL),
  ('[100,110]',          0.0753095130976553, 'log', NULL,      0.01, NULL, NULL),
  ('[100,50]',           0.405465108108164,  'log', 'short',   NULL, NULL, NULL),
  ('[100,50]',           0.392175875989482,  'log', 'short',   0.01, NULL, NULL),
  ('[100,50,50,25]',     0.810930216216329,  'log', 'short',   NULL, NULL, NULL),
  ('[100,150,75]',       0.810930216216329,  'log', 'reverse', NULL, NULL, NULL),
  ('[10,20,100,150]',    1.6094379124341,    'log', NULL,      NULL, 1,    1);
CREATE TABLE p AS SELECT examples.rowid AS id, key AS day, value AS price, examples.*
  FROM examples, json_each(prices);

CREATE TABLE answers(form, id, answer);
CREATE VIEW verdicts AS SELECT form, count(*), coalesce(group_concat(CASE WHEN typeof(answer) = typeof(total)
    AND abs(answer - total) <= 5e-16 * total THEN NULL ELSE prices || ' gave ' || quote(answer) END), 'right')
  FROM answers JOIN examples ON examples.rowid = id GROUP BY form;

INSERT INTO answers SELECT 'max_profit', rowid, (SELECT max_profit(value,
    'measure', measure, 'side', side, 'fee', fee, 'commission', commission, 'max_trades', max_trades,
    'cooldown', cooldown, 'min_hold', min_hold, 'max_hold', max_hold)
  FROM json_each(prices)) FROM examples;
SELECT * FROM verdicts WHERE form = 'max_profit';
--> max_profit|26|right

-- needs 3.44
INSERT INTO answers SELECT 'ordered', id, max_profit(price,
    'measure', measure, 'side', side, 'fee', fee, 'commission', commission, 'max_trades', max_trades,
    'cooldown', cooldown, 'min_hold', min_hold, 'max_hold', max_hold ORDER BY day) FROM p GROUP BY id;
SELECT * FROM verdicts WHERE form = 'ordered';
--> ordered|26|right

INSERT INTO answers SELECT 'by', id, max_profit_by(price, day,
    'measure', measure, 'side', side, 'fee', fee, 'commission', commission, 'max_trades', max_trades,
    'cooldown', cooldown, 'min_hold', min_hold, 'max_hold', max_hold) FROM p GROUP BY id;
SELECT * FROM verdicts WHERE form = 'by';
--> by|26|right

INSERT INTO answers SELECT 'growing', id, max(answer) FROM (SELECT id, max_profit(price,
    'measure', measure, 'side', side, 'fee', fee, 'commission', commission, 'max_trades', max_trades,
    'cooldown', cooldown, 'min_hold', min_hold, 'max_hold', max_hold)
  OVER (PARTITION BY id ORDER BY day) AS answer FROM p) GROUP BY id;
SELECT * FROM verdicts WHERE form = 'growing';
--> growing|26|right

-- Each series comes after a cheap row, which has left the frame by its last day.
INSERT INTO answers SELECT 'rolling', id, answer FROM (SELECT id, day, max_profit_rolling(price,
    'measure', measure, 'side', side, 'fee', fee, 'commission', commission, 'max_trades', max_trades,
    'cooldown', cooldown, 'min_hold', min_hold, 'max_hold', max_hold)
  OVER (PARTITION BY id ORDER BY day ROWS 9 PRECEDING) AS answer FROM (
    SELECT examples.rowid AS id, n.key AS day, examples.*,
      CASE n.key WHEN 0 THEN 1 ELSE json_extract(prices, '$[' || (n.key - 1) || ']') END AS price
    FROM examples, json_each('[0,1,2,3,4,5,6,7,8,9,10]') n)) WHERE day = 10;
SELECT * FROM verdicts WHERE form = 'rolling';
--> rolling|26|right

CREATE TABLE plans AS SELECT id, max_profit_plan(price, day,
    'measure', measure, 'side', side, 'fee', fee, 'commission', commission, 'max_trades', max_trades,
    'cooldown', cooldown, 'min_hold', min_hold, 'max_hold', max_hold) AS plan FROM p GROUP BY id;
INSERT INTO answers SELECT 'plan', id, (SELECT equity FROM max_profit_each(plan) ORDER BY step DESC) FROM plans;
SELECT * FROM verdicts WHERE form = 'plan';
--> plan|26|right

-- Profits add up, and returns multiply: no example has more than two of those.
CREATE TABLE lists AS SELECT id, measure, total, max_profit_trades(price, day,
    'measure', measure, 'side', side, 'fee', fee, 'commission', commission, 'max_trades', max_trades,
    'cooldown', cooldown, 'min_hold', min_hold, 'max_hold', max_hold) AS list FROM p GROUP BY id;
SELECT count(*), sum(abs(total - (SELECT total(json_extract(value, '$.profit')) FROM json_each(list)) -
  (measure IS 'return') * coalesce(json_extract(list, '$[0].profit') * json_extract(list, '$[1].profit'), 0))
  < 1e-14) FROM lists;
--> 26|26

-- The plan holds what the list does, on every row.
SELECT count(*) = (SELECT count(*) FROM p), sum(position <> (
    SELECT total((step >= json_extract(value, '$.buy_day')) - (step >= json_extract(value, '$.sell_day')))
    FROM json_each(list)))
  FROM plans JOIN lists USING (id), max_profit_each(plan);
--> 1|0

-- Batteries. Their totals are promised to one part in 10^9.
CREATE TABLE batteries(prices, total, minutes, efficiency, fee, initial, final);
INSERT INTO batteries VALUES
  ('[10,20,90,80]', 140.0, 60, NULL, NULL, NULL, NULL),
  ('[10,20,90,80]', 35.0,  15, NULL, NULL, NULL, NULL),
  ('[10,20,90,80]', 108.0, 60, 0.8,  NULL, NULL, NULL),
  ('[10,20,90,80]', 15.0,  60, NULL, 65,   NULL, NULL),
  ('[10,20,90,80]', 170.0, 60, NULL, NULL, 2,    0),
  ('[10,20,90,80]', -20.0, 60, NULL, NULL, NULL, 2),
  ('[-30]',         10.0,  60, 0.5,  NULL, NULL, NULL);
CREATE TABLE q AS SELECT batteries.rowid AS id, key AS day, value AS price, batteries.*
  FROM batteries, json_each(prices);
DELETE FROM answers;
DROP VIEW verdicts;
CREATE VIEW verdicts AS SELECT form, count(*), coalesce(group_concat(CASE WHEN typeof(answer) = 'real'
    AND abs(answer - total) <= 1e-9 * abs(total) THEN NULL ELSE total || ' came as ' || quote(answer) END), 'right')
  FROM answers JOIN batteries ON batteries.rowid = id GROUP BY form;

INSERT INTO answers SELECT 'max_profit', rowid, (SELECT max_profit(value, 'capacity', 2, 'power', 1, 'minutes', minutes,
    'efficiency', efficiency, 'fee', fee, 'initial', initial, 'final', final)
  FROM json_each(prices)) FROM batteries;
SELECT * FROM verdicts WHERE form = 'max_profit';
--> max_profit|7|right

-- needs 3.44
INSERT INTO answers SELECT 'ordered', id, max_profit(price, 'capacity', 2, 'power', 1, 'minutes', minutes,
    'efficiency', efficiency, 'fee', fee, 'initial', initial, 'final', final ORDER BY day) FROM q GROUP BY id;
SELECT * FROM verdicts WHERE form = 'ordered';
--> ordered|7|right

INSERT INTO answers SELECT 'by', id, max_profit_by(price, day, 'capacity', 2, 'power', 1, 'minutes', minutes,
    'efficiency', efficiency, 'fee', fee, 'initial', initial, 'final', final) FROM q GROUP BY id;
SELECT * FROM verdicts WHERE form = 'by';
--> by|7|right

-- The frame grows by two rows at a time, since one row cannot reach every final level.
INSERT INTO answers SELECT 'growing', id, answer FROM (SELECT id, day, prices, max_profit(price, 'capacity', 2, 'power', 1, 'minutes', minutes,
    'efficiency', efficiency, 'fee', fee, 'initial', initial, 'final', final)
  OVER (PARTITION BY id ORDER BY day / 2) AS answer FROM q) WHERE day = json_array_length(prices) - 1;
SELECT * FROM verdicts WHERE form = 'growing';
--> growing|7|right

-- Each series comes after two cheap rows, which have left the frame by its last day.
INSERT INTO answers SELECT 'rolling', id, answer FROM (SELECT id, day, max_profit_rolling(price, 'capacity', 2, 'power', 1, 'minutes', minutes,
    'efficiency', efficiency, 'fee', fee, 'initial', initial, 'final', final)
  OVER (PARTITION BY id ORDER BY day ROWS BETWEEN 2 PRECEDING AND 1 FOLLOWING) AS answer FROM (
    SELECT batteries.rowid AS id, n.key AS day, batteries.*,
      CASE WHEN n.key < 2 THEN 1 ELSE json_extract(prices, '$[' || (n.key - 2) || ']') END AS price
    FROM batteries, json_each('[0,1,2,3,4,5]') n)) WHERE day = 4;
SELECT * FROM verdicts WHERE form = 'rolling';
--> rolling|7|right

INSERT INTO answers SELECT 'plan', id, sum(cash) FROM (SELECT id, max_profit_plan(price, day, 'capacity', 2, 'power', 1, 'minutes', minutes,
    'efficiency', efficiency, 'fee', fee, 'initial', initial, 'final', final) AS plan FROM q GROUP BY id),
  max_profit_each(plan) GROUP BY id;
SELECT * FROM verdicts WHERE form = 'plan';
--> plan|7|right
