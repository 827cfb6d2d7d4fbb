-- Made 0.4.0.db, run by release 0.4.0 on SQLite 3.53.4. Neither file may change.
-- the rest needs 3.31

PRAGMA page_size = 1024;

-- Only what 0.4.0 added: spellings, zones, times, parts of version 2, the inverter and standby.
CREATE TABLE days(id INTEGER PRIMARY KEY, text, dates,
  stored AS (max_profit_day(text, dates)) STORED, computed AS (max_profit_day(text, dates)));
CREATE INDEX days_by_call ON days(max_profit_day(text, dates));
INSERT INTO days(text, dates) VALUES
  ('Di, 14.01.2020', NULL), ('14.01.2020 17:30 Uhr', NULL), ('2020-01-14;09:30:00', NULL),
  ('mardi 14 janvier 2020', NULL), (29022024, 'dmy'), ('2292024', 'mdy');

-- Half-hours in Berlin, from 10:00 on 2023-10-28 to 13:30 the next day. 02:00 and 02:30 come twice.
CREATE TABLE night(line INTEGER PRIMARY KEY, unix, local, price, used, made);
WITH RECURSIVE lines(line, unix) AS (
  SELECT 1, 1698480000 UNION ALL SELECT line + 1, unix + 1800 FROM lines WHERE line < 58
)
INSERT INTO night SELECT line, unix,
  strftime('%Y-%m-%d %H:%M', unix + 3600 * (1 + (unix < 1698541200)), 'unixepoch'),
  line * line * line * 7 % 101 - 9, line % 3 * 0.25, line % 7 * 0.125 FROM lines;

CREATE TABLE clocks(clock, zone);
INSERT INTO clocks VALUES ('instants', 'Europe/Berlin'), ('local times', NULL);

-- Two halves, cut at midnight, with a trade across the cut.
CREATE VIEW new_parts(clock, half, part) AS
  SELECT clock, line >= 29, max_profit_part(price, local, 'zone', zone, 'file_order', line, 'fee', 9, 'side', 'reverse')
  FROM clocks, night GROUP BY 1, 2;

CREATE TABLE homes(rule, control, standby);
INSERT INTO homes VALUES ('standby', 'best', 0.05), ('inverter', 'self_consumption', NULL);
CREATE VIEW new_plans(rule, plan) AS
  SELECT rule, max_profit_plan(price, local, 'zone', 'Europe/Berlin', 'file_order', line, 'ask', price + 20,
    'load', used, 'solar', made, 'capacity', 2, 'power', 1, 'efficiency', 0.8, 'control', control, 'standby', standby)
  FROM homes, night GROUP BY rule;

-- The bytes that this release wrote. Nothing writes them again.
CREATE TABLE stored_parts AS SELECT * FROM new_parts;
CREATE TABLE stored_plans AS SELECT * FROM new_plans;

CREATE TABLE log(question, answer);
CREATE TABLE rewrite(unused);
CREATE TRIGGER rewriting AFTER INSERT ON rewrite BEGIN
  UPDATE days SET text = text;
  DELETE FROM log;
  INSERT INTO log SELECT 'local time ' || line, max_profit_local(unix, 'Europe/Berlin') FROM night;
  -- Each stored half, with the other half as the build under test makes it.
  INSERT INTO log SELECT 'merged, ' || clock || ', ' || stored_half, max_profit_total(max_profit_merge(part))
  FROM (SELECT clock, half AS stored_half, part FROM stored_parts UNION ALL SELECT clock, 1 - half, part FROM new_parts)
  GROUP BY clock, stored_half;
END;
INSERT INTO rewrite DEFAULT VALUES;

-- What tests/release.sql asks of each release. A battery's amounts are rounded to millionths.
CREATE VIEW answers(question, answer) AS
  SELECT 'times', max_profit_times(line, local, 'zone', 'Europe/Berlin', 'file_order', line) FROM night
  UNION ALL SELECT 'stored part, ' || clock || ', ' || half, max_profit_total(part) FROM stored_parts
  UNION ALL SELECT 'new plan, ' || rule, round(sum(cash) * 1e6) FROM new_plans, max_profit_each(plan) GROUP BY rule
  UNION ALL SELECT 'stored plan, ' || rule || ', ' || day || ', ' || tiebreak, equity FROM stored_plans, max_profit_each(plan)
  UNION ALL SELECT 'trigger, ' || question, answer FROM log
  UNION ALL SELECT 'stored day ' || id, stored FROM days
  UNION ALL SELECT 'computed day ' || id, computed FROM days
  UNION ALL SELECT 'day by index', count(*) FROM days INDEXED BY days_by_call
    WHERE max_profit_day(text, dates) = '2024-02-29';

CREATE TABLE released(question, answer);
INSERT INTO released SELECT * FROM answers;
VACUUM;
