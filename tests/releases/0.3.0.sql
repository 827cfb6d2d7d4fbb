-- Made 0.3.0.db, run by release 0.3.0 (commit e03e68d) on SQLite 3.53.4. Neither file may change.
-- the rest needs 3.31

PRAGMA page_size = 1024;

-- Only what 0.3.0 added. It has new spellings of days, and none of prices.
CREATE TABLE days(id INTEGER PRIMARY KEY, text, dates,
  stored AS (max_profit_day(text, dates)) STORED, computed AS (max_profit_day(text, dates)));
CREATE INDEX days_by_call ON days(max_profit_day(text, dates));
CREATE INDEX days_by_plain_call ON days(max_profit_day(text)) WHERE dates IS NULL;
INSERT INTO days(text) VALUES
  ('28-Dez-23'), ('1. März 2024'), ('3 févr. 2024'), ('3 fevr. 2024'), ('ene.2024'),
  ('15 de agosto de 2024'), ('5 maggio 2024'), ('7 de março de 2024'), ('1 maart 2024'),
  ('20200114-09:30:00'), ('20200114 093000123'), ('2020-01-14 09:30 US/Eastern');
INSERT INTO days(text, dates) VALUES ('28-Okt-23', 'ymd');

-- Half-hours in Berlin, from 10:00 on 2023-10-28 to 13:30 the next day. 02:00 and 02:30 come twice.
CREATE TABLE night(line INTEGER PRIMARY KEY, unix, local, zoned, price);
WITH RECURSIVE lines(line, unix) AS (
  SELECT 1, 1698480000 UNION ALL SELECT line + 1, unix + 1800 FROM lines WHERE line < 58
), clock AS (
  SELECT *, 1 + (unix < 1698541200) AS hours FROM lines
)
INSERT INTO night SELECT line, unix, strftime('%Y-%m-%d %H:%M', unix + 3600 * hours, 'unixepoch'),
  strftime('%Y-%m-%dT%H:%M', unix + 3600 * hours, 'unixepoch') || '+0' || hours || ':00',
  line * line * line * 7 % 101 - 9 FROM clock;

CREATE VIEW series(form, line, place, day, dates, price) AS
  SELECT 'local', line, line, local, NULL, price FROM night
  UNION ALL SELECT 'newest first', line, 59 - line, local, NULL, price FROM night
  UNION ALL SELECT 'offsets', line, line, zoned, NULL, price FROM night
  UNION ALL SELECT 'unix', line, line, unix, 'unix', price FROM night;

-- The line that starts the second half: 12:00 and 00:00 before the change, and 03:30 after it.
CREATE TABLE cuts(form, cut, start);
INSERT INTO cuts VALUES
  ('local', 'noon', 5), ('local', 'midnight', 29), ('local', 'after the hour', 38),
  ('offsets', 'between the passes', 35), ('unix', 'between the passes', 35);

-- Each series in two halves, with a trade across the cut.
CREATE VIEW new_parts(rule, half, part) AS
  SELECT form || ', ' || cut, line >= start,
    max_profit_part(price, day, 'dates', dates, 'fee', 9, 'side', 'reverse', 'file_order', place)
  FROM series JOIN cuts USING (form) GROUP BY 1, 2;

-- Hours turn into quarter-hours, with a hole near the end.
CREATE TABLE steps(day, price);
INSERT INTO steps VALUES
  ('2025-09-30 20:00', 50), ('2025-09-30 21:00', 31), ('2025-09-30 22:00', 57), ('2025-09-30 23:00', 20),
  ('2025-10-01 00:00', 40), ('2025-10-01 00:15', 41), ('2025-10-01 00:30', 48), ('2025-10-01 00:45', 44),
  ('2025-10-01 01:00', 22), ('2025-10-01 03:00', 63), ('2025-10-01 03:15', 35);

CREATE TABLE meter(day, price, ask, used, made);
INSERT INTO meter VALUES
  ('2024-06-12 11:00', 8, 13, 0.5, 0), ('2024-06-12 12:00', -5, 20, 0.25, 1.5),
  ('2024-06-12 13:00', 6, 28, 0.5, 3), ('2024-06-12 14:00', 9, 31, '1.25', '0.5'),
  ('2024-06-12 15:00', 4, 11, -0.25, 0), ('2024-06-12 16:00', 47, 55, 0.75, 0),
  ('2024-06-12 17:00', 12, 39, 2, 0);

-- NULL is an option that is not given, so one call serves every row of this table.
CREATE TABLE houses(rule, import_limit, export_limit, charge_from, discharge_to, max_cycles);
INSERT INTO houses VALUES
  ('house',        NULL, NULL, NULL,    NULL,   NULL),
  ('import_limit', 0.5,  NULL, NULL,    NULL,   NULL),
  ('export_limit', NULL, 0.5,  NULL,    NULL,   NULL),
  ('charge_from',  NULL, NULL, 'solar', NULL,   NULL),
  ('discharge_to', NULL, NULL, NULL,    'load', NULL),
  ('max_cycles',   NULL, NULL, NULL,    NULL,   0.75),
  ('combined',     1,    0.5,  'solar', 'load', 1.25);

-- Money is exact; batteries have a tolerance.
CREATE VIEW totals(rule, exact, answer) AS
  SELECT form, 1, max_profit_by(price, day, 'dates', dates, 'file_order', place) FROM series GROUP BY form
  UNION ALL SELECT 'battery, ' || form, 0, max_profit_by(price, day, 'dates', dates, 'capacity', 2,
    'power', 1, 'efficiency', 0.8, 'file_order', place) FROM series GROUP BY form
  UNION ALL SELECT 'steps', 0, max_profit_by(price, day, 'capacity', 2, 'power', 1) FROM steps
  UNION ALL SELECT 'steps, max_cycles', 0,
    max_profit_by(price, day, 'capacity', 2, 'power', 1, 'max_cycles', 0.5) FROM steps
  UNION ALL SELECT rule, 0, max_profit_by(price, day, 'ask', ask, 'load', used, 'solar', made,
    'capacity', 2, 'power', 2, 'efficiency', 0.8, 'import_limit', import_limit,
    'export_limit', export_limit, 'charge_from', charge_from, 'discharge_to', discharge_to,
    'max_cycles', max_cycles) FROM houses, meter GROUP BY rule;

-- Which of several equal trade lists comes back may change. No price comes twice, so each is the only best.
CREATE VIEW trades(rule, answer) AS
  SELECT form, max_profit_trades(price, day, 'dates', dates, 'file_order', place) FROM series
  WHERE line BETWEEN 29 AND 42 GROUP BY form;

CREATE VIEW windows(rule, day, growing, rolling) AS
  SELECT rule, day,
    max_profit(price, 'ask', ask, 'load', used, 'solar', made, 'capacity', 2, 'power', 2, 'minutes', 60,
      'import_limit', import_limit, 'export_limit', export_limit, 'charge_from', charge_from,
      'discharge_to', discharge_to, 'max_cycles', max_cycles) OVER (PARTITION BY rule ORDER BY day),
    max_profit_rolling(price, 'ask', ask, 'load', used, 'solar', made, 'capacity', 2, 'power', 2,
      'minutes', 60, 'import_limit', import_limit, 'export_limit', export_limit,
      'charge_from', charge_from, 'discharge_to', discharge_to, 'max_cycles', max_cycles)
      OVER (PARTITION BY rule ORDER BY day ROWS 3 PRECEDING)
  FROM houses, meter WHERE rule IN ('house', 'combined');

CREATE VIEW new_plans(rule, is_trading, plan) AS
  SELECT form, 1, max_profit_plan(price, day, 'dates', dates, 'file_order', place) FROM series
    WHERE line BETWEEN 29 AND 42 AND form <> 'newest first' GROUP BY form
  UNION ALL SELECT rule, 0, max_profit_plan(price, day, 'ask', ask, 'load', used, 'solar', made,
    'capacity', 2, 'power', 2, 'efficiency', 0.8, 'import_limit', import_limit,
    'export_limit', export_limit, 'charge_from', charge_from, 'discharge_to', discharge_to,
    'max_cycles', max_cycles) FROM houses, meter WHERE rule IN ('house', 'combined') GROUP BY rule;

-- The bytes that this release wrote. Nothing writes them again.
CREATE TABLE stored_plans AS SELECT rule, plan FROM new_plans WHERE rule NOT IN ('offsets', 'unix');
CREATE TABLE stored_parts AS SELECT * FROM new_parts;

CREATE TABLE columns(name);
INSERT INTO columns VALUES
  ('day'), ('tiebreak'), ('price'), ('position'), ('bought'), ('sold'), ('cash'), ('equity');
CREATE VIEW stored_plan_values(rule, step, name, answer) AS
  SELECT rule, step, name, CASE name WHEN 'day' THEN day WHEN 'tiebreak' THEN tiebreak
    WHEN 'price' THEN price WHEN 'position' THEN position WHEN 'bought' THEN bought
    WHEN 'sold' THEN sold WHEN 'cash' THEN cash WHEN 'equity' THEN equity END
  FROM stored_plans, max_profit_each(plan), columns;

-- Each stored half, with the other half as the build under test makes it.
CREATE VIEW merged(rule, stored_half, answer) AS
  SELECT rule, stored_half, max_profit_total(max_profit_merge(part))
  FROM (SELECT rule, half AS stored_half, part FROM stored_parts
        UNION ALL SELECT rule, 1 - half, part FROM new_parts)
  GROUP BY rule, stored_half;

CREATE TABLE log(question, exact, answer);
CREATE TABLE rewrite(unused);
CREATE TRIGGER rewriting AFTER INSERT ON rewrite BEGIN
  UPDATE days SET text = text;
  DELETE FROM log;
  INSERT INTO log SELECT 'merged, ' || rule || ', ' || stored_half, 1, answer FROM merged;
  INSERT INTO log SELECT 'stored house', 0, sum(cash) FROM stored_plans, max_profit_each(plan)
    WHERE rule = 'house';
  INSERT INTO log SELECT 'new house', 0, max_profit_by(price, day, 'ask', ask, 'load', used,
    'solar', made, 'capacity', 2, 'power', 2, 'efficiency', 0.8, 'file_order', rowid) FROM meter;
END;
INSERT INTO rewrite DEFAULT VALUES;

CREATE VIEW amounts(question, exact, answer) AS
  SELECT 'total, ' || rule, exact, answer FROM totals
  UNION ALL SELECT 'growing, ' || rule || ', ' || day, 0, growing FROM windows
  UNION ALL SELECT 'rolling, ' || rule || ', ' || day, 0, rolling FROM windows
  UNION ALL SELECT 'new plan, ' || rule || ', equity ' || step, 1, equity
    FROM new_plans, max_profit_each(plan) WHERE is_trading
  UNION ALL SELECT 'new plan, ' || rule || ', cash', 0, sum(cash)
    FROM new_plans, max_profit_each(plan) WHERE NOT is_trading GROUP BY rule
  UNION ALL SELECT 'stored part, ' || rule || ', ' || half, 1, max_profit_total(part) FROM stored_parts
  UNION ALL SELECT 'stored parts, ' || rule, 1, max_profit_total(max_profit_merge(part))
    FROM stored_parts GROUP BY rule
  UNION ALL SELECT 'stored and new part, ' || rule || ', ' || stored_half, 1, answer FROM merged
  UNION ALL SELECT 'trigger, ' || question, exact, answer FROM log;

-- What tests/release.sql asks of each release. An amount with a tolerance is rounded to millionths.
CREATE VIEW answers(question, answer) AS
  SELECT question, CASE WHEN exact THEN answer ELSE round(answer * 1e6) END FROM amounts
  UNION ALL SELECT 'trades, ' || rule, answer FROM trades
  UNION ALL SELECT 'stored plan, ' || rule || ', ' || name || ' ' || step, answer FROM stored_plan_values
  UNION ALL SELECT 'new plan, ' || rule || ', position ' || step, position
    FROM new_plans, max_profit_each(plan) WHERE is_trading
  UNION ALL SELECT 'stored day ' || id, stored FROM days
  UNION ALL SELECT 'computed day ' || id, computed FROM days
  UNION ALL SELECT 'day by index', count(*) FROM days INDEXED BY days_by_call
    WHERE max_profit_day(text, dates) = '2024-03-01';

CREATE TABLE released(question, answer);
INSERT INTO released SELECT * FROM answers;
VACUUM;
