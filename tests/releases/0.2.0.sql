-- Made 0.2.0.db, run by release 0.2.0 (commit 4a3dcb5) on SQLite 3.53.4. Neither file may change.
-- the rest needs 3.31

PRAGMA page_size = 1024;

-- The scalars, in generated columns and indexes: a few spellings of 0.1.0, then the new ones.
CREATE TABLE prices(id INTEGER PRIMARY KEY, text, mark,
  stored AS (max_profit_price(text, mark)) STORED, computed AS (max_profit_price(text, mark)));
CREATE INDEX prices_by_call ON prices(max_profit_price(text, mark));
CREATE INDEX prices_by_plain_call ON prices(max_profit_price(text)) WHERE mark IS NULL;
INSERT INTO prices(text) VALUES
  ('12'), ('2.231e-05'), ('-$5'), ('(36.98)'), ('8,746.6'), ('1.234,5'), (0.1 + 0.2),
  ('9007199254740993'), (NULL), ('N/A'),
  ('--'), ('R$ 12,50'), ('US$5'), ('-HK$5'), ('CN¥5'), ('USD 5'), ('USD-5'), ('5.20 EUR'), ('5EUR'),
  ('5e1EUR'), ('(5 GBP)'), ('12,50 kr'), ('kr. 12,50'), ('Rs.500'), ('Rp 500'), ('12,50 zł'),
  ('1 250 Kč'), ('500 Ft'), ('12,50 lei'), ('Fr. 5'), ('500円'), ('500元'), ('500원'), ('199,-'),
  ('-199,-'), ('kr 1.199,--'), ('1''299.– CHF');
INSERT INTO prices(text, mark) VALUES ('USD 1,234', '.'), ('1,234 kr', ','), ('R$ 1.234', ',');

CREATE TABLE days(id INTEGER PRIMARY KEY, text, dates,
  stored AS (max_profit_day(text, dates)) STORED, computed AS (max_profit_day(text, dates)));
CREATE INDEX days_by_call ON days(max_profit_day(text, dates));
CREATE INDEX days_by_plain_call ON days(max_profit_day(text)) WHERE dates IS NULL;
INSERT INTO days(text) VALUES
  ('2020-01-14'), ('Jan 14, 2020 9:30 PM'), ('01/14/2020'), ('2020-01-14 09:30+01:00'), ('09:30'),
  (2.5), (1700000000), (NULL),
  ('2020- 01- 14'), ('2020. 1. 14.'), ('14. 1. 2020'), ('14.01.2020.'), ('2020年1月14日'),
  ('2020년 1월 14일'), ('2020年1月'), ('2020. 1. 14. 9:30'), ('2020年01月14日 09:30'),
  ('20200114 093000'), ('20200114T093000Z'), ('20200114T1030+01'), ('20200114 09:30:00'),
  ('20200114 093000.25'), ('2020-01-14 09:30 (CET)'), ('09:30 (ET)'),
  ('2020-01-14 10:30 GMT+0100 (Central European Time)'),
  ('14/01/2020 09:30:00 (CEST) - 14/01/2020 09:45:00 (CET)'), ('2020-01-14 11 PM'),
  ('2020-01-14 11-PM'), ('2020-01-14 12-AM'), ('2020-12-31 24:00'), ('28.02.2020 24:00:00');
INSERT INTO days(text, dates) VALUES
  ('01/02/03', 'dmy'), ('01/02/03', 'mdy'), ('01/02/03', 'ymd'), ('31012024', 'dmy'),
  (1600000000, 'unix'), ('1600000000000', 'unix'), (1.6e15, 'unix'), (1600000000123456789, 'UNIX'),
  ('1600000000.25', 'unix'), (0, 'unix'), (-1.25, 'unix'), (99999999999, 'unix'),
  (100000000000, 'unix'), ('2020-09-13T12:26:40Z', 'unix');

CREATE TABLE quotes(day, price, ask);
INSERT INTO quotes VALUES
  ('2020-01-09', 10.13, 10.38), ('2020-01-14', 3.11, 3.36), ('2020-01-19', 15.67, 15.92),
  ('2020-01-12', 17.89, 18.14), ('2020-01-17', 13.99, 14.24), ('2020-01-10', 12.47, 12.72),
  ('2020-01-15', 9.07, 9.32), ('2020-01-20', 18.71, 18.96), ('2020-01-13', 16.52, 16.77),
  ('2020-01-18', 20.81, 21.06), ('2020-01-11', 11.31, 11.56), ('2020-01-16', 14.23, 14.48);
-- The clocks go back, so 02:00 and 02:30 come twice.
CREATE TABLE night(line INTEGER PRIMARY KEY, day, price);
INSERT INTO night(day, price) VALUES
  ('2023-10-29 01:00', 7), ('2023-10-29 01:30', 5), ('2023-10-29 02:00', 1), ('2023-10-29 02:30', -2),
  ('2023-10-29 02:00', 8), ('2023-10-29 02:30', 9), ('2023-10-29 03:00', 12), ('2023-10-29 03:30', 6);
CREATE TABLE export(unix, digits, price, minutes);
INSERT INTO export VALUES
  (1706659200000, 31012024, 'kr 1.005', 60), (1706745600, 1022024, '1.010,50 kr', 15),
  (1706832000000000, 2022024, '--', 15), (1706918400, 3022024, '998,-', 30),
  (1707004800, 4022024, '1.001,25 NOK', 45);

-- NULL is an option that is not given, so one call serves every row of these two tables.
CREATE TABLE rules(rule, fee, commission, max_trades, cooldown, side, min_hold, max_hold, measure);
INSERT INTO rules VALUES
  ('plain',       NULL, NULL,  NULL, NULL, NULL,      NULL, NULL, NULL),
  ('fee',         1.5,  NULL,  NULL, NULL, NULL,      NULL, NULL, 'money'),
  ('short',       NULL, NULL,  NULL, NULL, 'short',   NULL, NULL, NULL),
  ('both',        0.5,  NULL,  NULL, NULL, 'both',    NULL, NULL, NULL),
  ('limit',       NULL, NULL,  2,    NULL, NULL,      NULL, NULL, NULL),
  ('reverse',     0.5,  0.001, 3,    NULL, 'reverse', NULL, NULL, NULL),
  ('cooldown',    NULL, NULL,  NULL, 1,    NULL,      NULL, NULL, NULL),
  ('min_hold',    NULL, NULL,  NULL, NULL, NULL,      3,    NULL, NULL),
  ('max_hold',    NULL, NULL,  NULL, NULL, NULL,      NULL, 2,    NULL),
  ('combined',    0.5,  0.001, 3,    1,    'both',    2,    3,    NULL),
  ('return',      NULL, NULL,  NULL, NULL, NULL,      NULL, NULL, 'return'),
  ('log',         NULL, 0.01,  2,    NULL, NULL,      NULL, NULL, 'log'),
  ('log of both', NULL, 0.01,  NULL, NULL, 'both',    NULL, 3,    'log');
CREATE TABLE batteries(rule, discharge_power, efficiency, initial, final, fee, commission);
INSERT INTO batteries VALUES
  ('battery',       NULL, NULL, NULL, NULL, NULL, NULL),
  ('lossy battery', 1.5,  0.8,  1,    0.5,  0.25, 0.01);

-- Every function under every option. Money is exact; returns and batteries have a tolerance.
CREATE VIEW trading AS SELECT *, coalesce(measure, 'money') = 'money' AS exact FROM rules, quotes;

CREATE VIEW totals(rule, exact, answer) AS
  SELECT rule, exact, max_profit_by(price, day, 'fee', fee, 'commission', commission,
    'max_trades', max_trades, 'cooldown', cooldown, 'side', side, 'min_hold', min_hold,
    'max_hold', max_hold, 'measure', measure) FROM trading GROUP BY rule
  UNION ALL SELECT rule, 0, max_profit_by(price, day, 'ask', ask, 'capacity', 2, 'power', 1,
    'minutes', 60, 'discharge_power', discharge_power, 'efficiency', efficiency, 'initial', initial,
    'final', final, 'fee', fee, 'commission', commission) FROM batteries, quotes GROUP BY rule
  UNION ALL SELECT 'ask', 1, max_profit_by(price, day, 'ask', ask) FROM quotes
  UNION ALL SELECT 'night', 1, max_profit_by(price, day, 'tiebreak', line) FROM night
  UNION ALL SELECT 'unix', 1, max_profit_by(price, unix, 'decimal', ',', 'dates', 'unix') FROM export
  UNION ALL SELECT 'digits', 1, max_profit_by(price, digits, 'decimal', ',', 'dates', 'dmy') FROM export
  UNION ALL SELECT 'minutes', 0, max_profit_by(price, unix, 'decimal', ',', 'dates', 'unix',
    'capacity', 2, 'power', 1, 'minutes', minutes) FROM export;

-- Which of several equal trade lists comes back may change, so each here is the only best one.
CREATE VIEW trades(rule, answer) AS
  SELECT rule, max_profit_trades(price, day, 'fee', fee, 'commission', commission,
    'max_trades', max_trades, 'cooldown', cooldown, 'side', side, 'min_hold', min_hold,
    'max_hold', max_hold, 'measure', measure) FROM trading WHERE exact GROUP BY rule
  UNION ALL SELECT 'night', max_profit_trades(price, day, 'tiebreak', line) FROM night;

CREATE VIEW growing(rule, day, exact, answer) AS
  SELECT rule, day, exact, max_profit(price, 'fee', fee, 'commission', commission,
    'max_trades', max_trades, 'cooldown', cooldown, 'side', side, 'min_hold', min_hold,
    'max_hold', max_hold, 'measure', measure) OVER (PARTITION BY rule ORDER BY day) FROM trading
  UNION ALL SELECT rule, day, 0, max_profit(price, 'ask', ask, 'capacity', 2, 'power', 1,
    'minutes', 60, 'discharge_power', discharge_power, 'efficiency', efficiency, 'initial', initial,
    'final', final, 'fee', fee, 'commission', commission)
    OVER (PARTITION BY rule ORDER BY day) FROM batteries, quotes;

CREATE VIEW rolling(rule, day, exact, answer) AS
  SELECT rule, day, exact, max_profit_rolling(price, 'fee', fee, 'commission', commission,
    'max_trades', max_trades, 'cooldown', cooldown, 'side', side, 'min_hold', min_hold,
    'max_hold', max_hold, 'measure', measure)
    OVER (PARTITION BY rule ORDER BY day ROWS 5 PRECEDING) FROM trading
  UNION ALL SELECT rule, day, 0, max_profit_rolling(price, 'ask', ask, 'capacity', 2, 'power', 1,
    'minutes', 60, 'discharge_power', discharge_power, 'efficiency', efficiency, 'initial', initial,
    'final', final, 'fee', fee, 'commission', commission)
    OVER (PARTITION BY rule ORDER BY day ROWS 5 PRECEDING) FROM batteries, quotes;

CREATE VIEW new_plans(rule, is_trading, exact, plan) AS
  SELECT rule, 1, exact, max_profit_plan(price, day, 'fee', fee, 'commission', commission,
    'max_trades', max_trades, 'cooldown', cooldown, 'side', side, 'min_hold', min_hold,
    'max_hold', max_hold, 'measure', measure) FROM trading
    WHERE rule IN ('reverse', 'combined', 'log') GROUP BY rule
  UNION ALL SELECT rule, 0, 0, max_profit_plan(price, day, 'ask', ask, 'capacity', 2, 'power', 1,
    'minutes', 60, 'discharge_power', discharge_power, 'efficiency', efficiency, 'initial', initial,
    'final', final, 'fee', fee, 'commission', commission) FROM batteries, quotes
    WHERE rule = 'lossy battery' GROUP BY rule
  UNION ALL SELECT 'night', 1, 1, max_profit_plan(price, day, 'tiebreak', line) FROM night
  UNION ALL SELECT 'no rows', 1, 1, max_profit_plan(price, day) FROM quotes WHERE 0;

-- Each series in two halves, with a trade across the cut under most rules.
CREATE VIEW new_parts(rule, half, exact, part) AS
  SELECT rule, day >= '2020-01-15', exact, max_profit_part(price, day, 'fee', fee,
    'commission', commission, 'max_trades', max_trades, 'side', side, 'measure', measure)
    FROM trading WHERE coalesce(cooldown, min_hold, max_hold) IS NULL GROUP BY 1, 2
  UNION ALL SELECT 'ask', day >= '2020-01-15', 1, max_profit_part(price, day, 'ask', ask)
    FROM quotes GROUP BY 2
  UNION ALL SELECT 'night', line > 6, 1, max_profit_part(price, day, 'tiebreak', line)
    FROM night GROUP BY 2
  UNION ALL SELECT 'unix', digits = 31012024, 1,
    max_profit_part(price, unix, 'decimal', ',', 'dates', 'unix') FROM export GROUP BY 2
  UNION ALL SELECT 'no rows', 0, 1, max_profit_part(price, day) FROM quotes WHERE 0;

-- The bytes that this release wrote. Nothing writes them again.
CREATE TABLE stored_plans AS SELECT rule, plan FROM new_plans;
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
CREATE VIEW merged(rule, stored_half, exact, answer) AS
  SELECT rule, stored_half, exact, max_profit_total(max_profit_merge(part))
  FROM (SELECT rule, half AS stored_half, exact, part FROM stored_parts
        UNION ALL SELECT rule, 1 - half, exact, part FROM new_parts)
  GROUP BY rule, stored_half;

CREATE TABLE log(day, answer);
CREATE TRIGGER logging AFTER INSERT ON quotes WHEN new.day >= '2020-01-15' BEGIN
  INSERT INTO log SELECT max_profit_day(new.day), max_profit_total(max_profit_merge(part))
  FROM (SELECT part FROM stored_parts WHERE rule = 'fee' AND half = 0
        UNION ALL SELECT max_profit_part(price, day, 'fee', 1.5) FROM quotes WHERE day >= '2020-01-15');
END;

CREATE VIEW amounts(question, exact, answer) AS
  SELECT 'total, ' || rule, exact, answer FROM totals
  UNION ALL SELECT 'growing, ' || rule || ', ' || day, exact, answer FROM growing
  UNION ALL SELECT 'rolling, ' || rule || ', ' || day, exact, answer FROM rolling
  UNION ALL SELECT 'new plan, ' || rule || ', equity ' || step, exact, equity
    FROM new_plans, max_profit_each(plan) WHERE is_trading
  UNION ALL SELECT 'new plan, ' || rule || ', cash', exact, sum(cash)
    FROM new_plans, max_profit_each(plan) WHERE NOT is_trading GROUP BY rule
  UNION ALL SELECT 'stored part, ' || rule || ', ' || half, exact, max_profit_total(part) FROM stored_parts
  UNION ALL SELECT 'stored parts, ' || rule, exact, max_profit_total(max_profit_merge(part))
    FROM stored_parts GROUP BY rule
  UNION ALL SELECT 'stored and new part, ' || rule || ', ' || stored_half, exact, answer FROM merged;

-- What tests/release.sql asks of each release. An amount with a tolerance is rounded to millionths.
CREATE VIEW answers(question, answer) AS
  SELECT question, CASE WHEN exact THEN answer ELSE round(answer * 1e6) END FROM amounts
  UNION ALL SELECT 'trades, ' || rule, answer FROM trades
  UNION ALL SELECT 'stored plan, ' || rule || ', ' || name || ' ' || step, answer FROM stored_plan_values
  UNION ALL SELECT 'new plan, ' || rule || ', position ' || step, position
    FROM new_plans, max_profit_each(plan) WHERE is_trading
  UNION ALL SELECT 'version', max_profit_version() GLOB '[0-9]*.[0-9]*.[0-9]*'
  UNION ALL SELECT 'trigger, ' || day, answer FROM log
  UNION ALL SELECT 'stored price ' || id, stored FROM prices
  UNION ALL SELECT 'computed price ' || id, computed FROM prices
  UNION ALL SELECT 'stored day ' || id, stored FROM days
  UNION ALL SELECT 'computed day ' || id, computed FROM days
  UNION ALL SELECT 'price by index', count(*) FROM prices INDEXED BY prices_by_call
    WHERE max_profit_price(text, mark) = -5
  UNION ALL SELECT 'day by index', count(*) FROM days INDEXED BY days_by_call
    WHERE max_profit_day(text, dates) = '2020-01-14';

CREATE TABLE rewrite(unused);
CREATE TRIGGER rewriting AFTER INSERT ON rewrite BEGIN
  UPDATE prices SET text = text;
  UPDATE days SET text = text;
  DELETE FROM log;
  INSERT INTO spare SELECT * FROM quotes ORDER BY rowid;
  DELETE FROM quotes;
  INSERT INTO quotes SELECT * FROM spare ORDER BY rowid;
  DELETE FROM spare;
END;
CREATE TABLE spare(day, price, ask);
INSERT INTO rewrite DEFAULT VALUES;

CREATE TABLE released(question, answer);
INSERT INTO released SELECT * FROM answers;
VACUUM;
