-- Made 0.1.0.db, run by release 0.1.0 (commit 527b810) on SQLite 3.53.4. Neither file may change.
-- the rest needs 3.31

PRAGMA page_size = 1024;

-- The scalars, in generated columns and indexes.
CREATE TABLE prices(id INTEGER PRIMARY KEY, text, mark,
  stored AS (max_profit_price(text, mark)) STORED, computed AS (max_profit_price(text, mark)));
CREATE INDEX prices_by_call ON prices(max_profit_price(text, mark));
CREATE INDEX prices_by_plain_call ON prices(max_profit_price(text)) WHERE mark IS NULL;
INSERT INTO prices(text) VALUES
  ('12'), ('+12.5'), ('.5'), ('5.'), ('007'), ('2.231e-03'), ('1E+3'), (' 12 ' || char(13)),
  (char(160) || '12' || char(160)), (char(65279) || '12'), ('$273.36'), ('-$5'), ('$-5'),
  ('12,50 €'), ('£3'), ('¥ 300'), ('₹1,23,456'), ('₩5'), ('- € 5'), ('5$'), ('−36.98'), ('(36.98)'),
  ('36.98-'), ('($1,234.50)'), ('$ ( 5 )'), ('(12,50 €)'), ('12,50- €'),
  ('12,50' || char(160) || '€-'), ('8,746.6'), ('1,234,567'), ('1,23,456.5'), ('12,34,56,789'),
  ('1 234.5'), ('1' || char(8239) || '234'), ('1''234.5'), ('1’234’567'), ('1.234'), ('14,95'),
  ('0,675'), ('623,559998'), ('1234,567'), ('1.234,5'), ('1.234.567'), ('1 234,5'), ('1 234,567'),
  ('1,234E+05'), ('-5.'), ('2.231e-05'), (0.1 + 0.2), (7), (-9223372036854775807),
  ('9007199254740993'), ('0.0000000000000000005'), (NULL), (''), (' '), ('null'), ('NaN'), ('NA'),
  ('N/A'), ('#N/A'), ('None'), ('.'), ('-'), ('n/e');
INSERT INTO prices(text, mark) VALUES
  ('1,234', '.'), ('1,234', ','), ('1.234', ','), ('1.234', '.'), (1.5, ',');

CREATE TABLE days(id INTEGER PRIMARY KEY, text, dates,
  stored AS (max_profit_day(text, dates)) STORED, computed AS (max_profit_day(text, dates)));
CREATE INDEX days_by_call ON days(max_profit_day(text, dates));
CREATE INDEX days_by_plain_call ON days(max_profit_day(text)) WHERE dates IS NULL;
INSERT INTO days(text) VALUES
  ('2020-01-14'), ('2020/1/14'), ('2020.01.14'), (' 2020-1-14' || char(13)), ('2020-Jan-14'),
  ('2020-01'), ('2020 Feb'), ('0001-01-01'), ('2020-02-29'), ('2000-02-29'), ('Jan 14, 2020'),
  ('January 14 2020'), ('Tue, 14 Jan 2020'), ('14-JAN-2020'), ('tuesday, january 14th, 2020'),
  ('Tues. 14 Jan. 2020'), ('14 Jan., 2020'), ('14JAN2020'), ('14. Jan 2020'), ('14 Jan ''20'),
  ('Jan/14/20'), ('28-Dec-17'), ('Jan 2020'), ('Mar ''99'), ('Sept 1 2020'), ('1-Jan-68'),
  ('1-Jan-69'), ('01/14/2020'), ('1/14/20'), ('14-01-2020'), ('14.01.2020'), ('14.01.20'),
  ('01.14.2020'), ('01.02.2020'), ('99/01/14'), ('Thu 01/02/2020'), ('2020-01-14 9:30'),
  ('2020-01-14T09:30:15.123456789'), ('2020-01-14t09:30:15,500z'),
  ('2020-01-14 09:30:15.0000000010'), ('2020-01-14 00:00'), ('Jan 14, 2020 9:30 PM'),
  ('1/14/2020, 9:30:00' || char(8239) || 'AM'), ('2020-01-14 12:00 AM'), ('2020-01-14 12:00 PM'),
  ('2020-01-14 9p.m.'), ('2020-01 09:30'), ('2020 Jan 09:30'), ('Jan 2020 09:30'), ('09:30'),
  ('9:30:15'), ('12:30 am'), ('2020-01-14 09:30Z'), ('2020-01-14 09:30 UTC'),
  ('2020-01-14 09:30 GMT'), ('2020-01-14 09:30+01:00'), ('2020-01-14 09:30+0100'),
  ('2020-01-14 09:30+01'), ('2020-01-14 09:30 +01:00'), ('2020-01-14 09:30 GMT+0100'),
  ('2019-12-31 23:30-05:30'), ('14.01.2020 00:30+01:00'), ('01.01.2019 00:00 - 01.01.2019 01:00'),
  ('12/01/2019 23:00 - 13/01/2019 00:00'), ('2020-01-14 23:00 – 24:00'), ('09:00 - 10:00'),
  ('2020-01-14 - 2020-01-15'), ('2020-01-14 09:00Z - 10:00Z'), (2), (2.5), (' -10 '), ('2.5'),
  ('1e3'), ('20200114'), ('31012024'), (1700000000), ('9223372036854775807'), (NULL), (''), (' ');
INSERT INTO days(text, dates) VALUES
  ('01/02/03', 'dmy'), ('01/02/03', 'mdy'), ('01/02/03', 'YMD'), ('01.02.2020', 'mdy'),
  ('2020-01-02', 'dmy'), ('28-Dec-17', 'ymd'), ('31012024', 'dmy'), (1312024, 'mdy');

-- Which of several equal trade lists comes back may change, so each here is the only best one.
CREATE TABLE quotes(day, price, ask);
INSERT INTO quotes VALUES
  ('2020-01-09', 10.13, 10.38), ('2020-01-14', -3.11, -2.86), ('2020-01-19', 15.67, 15.92),
  ('2020-01-12', 17.89, 18.14), ('2020-01-17', 13.99, 14.24), ('2020-01-10', 12.47, 12.72),
  ('2020-01-15', 9.07, 9.32), ('2020-01-20', 18.71, 18.96), ('2020-01-13', 16.52, 16.77),
  ('2020-01-18', 20.81, 21.06), ('2020-01-11', 11.31, 11.56), ('2020-01-16', 14.23, 14.48);
CREATE TABLE export(line, day, price);
INSERT INTO export VALUES
  (1, '01/02/2020', '1.005'), (2, '01/02/2020', '1.010,50 €'), (3, '02/01/2020', '998'),
  (4, '03/02/2020', 'N/A'), (5, '04/02/2020', '1.001,25');
CREATE TABLE unclear(line, day);
INSERT INTO unclear VALUES (1, '01/02/03'), (4, '02/03/01'), (9, '03/01/02');

-- Every function under every option.
CREATE VIEW totals(rule, answer) AS
  SELECT 'plain', max_profit_by(price, day) FROM quotes
  UNION ALL SELECT 'fee', max_profit_by(price, day, 'fee', 1.5) FROM quotes
  UNION ALL SELECT 'rebate', max_profit_by(price, day, 'FEE', '-0.125') FROM quotes
  UNION ALL SELECT 'commission', max_profit_by(price, day, 'commission', 0.01) FROM quotes
  UNION ALL SELECT 'ask', max_profit_by(price, day, 'ask', ask) FROM quotes
  UNION ALL SELECT 'max_trades', max_profit_by(price, day, 'max_trades', 2) FROM quotes
  UNION ALL SELECT 'cooldown', max_profit_by(price, day, 'cooldown', 1) FROM quotes
  UNION ALL SELECT 'long', max_profit_by(price, day, 'side', 'long') FROM quotes
  UNION ALL SELECT 'short', max_profit_by(price, day, 'side', 'short') FROM quotes
  UNION ALL SELECT 'both', max_profit_by(price, day, 'side', 'both') FROM quotes
  UNION ALL SELECT 'reverse', max_profit_by(price, day, 'side', 'reverse') FROM quotes
  UNION ALL SELECT 'combined', max_profit_by(price, day,
    'fee', 0.5, 'commission', 0.001, 'ask', ask, 'max_trades', 3, 'cooldown', 1, 'side', 'both') FROM quotes
  UNION ALL SELECT 'text', max_profit_by(price, day, 'decimal', ',', 'dates', 'dmy',
    'tiebreak', line) FROM export
  UNION ALL SELECT 'dmy', max_profit_by(line, day, 'dates', 'dmy') FROM unclear
  UNION ALL SELECT 'mdy', max_profit_by(line, day, 'dates', 'mdy') FROM unclear
  UNION ALL SELECT 'ymd', max_profit_by(line, day, 'dates', 'ymd') FROM unclear
  UNION ALL SELECT 'no rows', max_profit_by(price, day) FROM quotes WHERE 0;

CREATE VIEW trades(rule, answer) AS
  SELECT 'plain', max_profit_trades(price, day) FROM quotes
  UNION ALL SELECT 'fee', max_profit_trades(price, day, 'fee', 1.5) FROM quotes
  UNION ALL SELECT 'rebate', max_profit_trades(price, day, 'FEE', '-0.125') FROM quotes
  UNION ALL SELECT 'commission', max_profit_trades(price, day, 'commission', 0.01) FROM quotes
  UNION ALL SELECT 'ask', max_profit_trades(price, day, 'ask', ask) FROM quotes
  UNION ALL SELECT 'max_trades', max_profit_trades(price, day, 'max_trades', 2) FROM quotes
  UNION ALL SELECT 'cooldown', max_profit_trades(price, day, 'cooldown', 1) FROM quotes
  UNION ALL SELECT 'long', max_profit_trades(price, day, 'side', 'long') FROM quotes
  UNION ALL SELECT 'short', max_profit_trades(price, day, 'side', 'short') FROM quotes
  UNION ALL SELECT 'both', max_profit_trades(price, day, 'side', 'both') FROM quotes
  UNION ALL SELECT 'reverse', max_profit_trades(price, day, 'side', 'reverse') FROM quotes
  UNION ALL SELECT 'combined', max_profit_trades(price, day,
    'fee', 0.5, 'commission', 0.001, 'ask', ask, 'max_trades', 3, 'cooldown', 1, 'side', 'both') FROM quotes
  UNION ALL SELECT 'text', max_profit_trades(price, day, 'decimal', ',', 'dates', 'dmy',
    'tiebreak', line) FROM export
  UNION ALL SELECT 'dmy', max_profit_trades(line, day, 'dates', 'dmy') FROM unclear
  UNION ALL SELECT 'mdy', max_profit_trades(line, day, 'dates', 'mdy') FROM unclear
  UNION ALL SELECT 'ymd', max_profit_trades(line, day, 'dates', 'ymd') FROM unclear
  UNION ALL SELECT 'no rows', max_profit_trades(price, day) FROM quotes WHERE 0;

CREATE VIEW growing(rule, day, answer) AS
  SELECT 'plain', day, max_profit(price)
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'fee', day, max_profit(price, 'fee', 1.5)
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'rebate', day, max_profit(price, 'FEE', '-0.125')
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'commission', day, max_profit(price, 'commission', 0.01)
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'ask', day, max_profit(price, 'ask', ask)
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'max_trades', day, max_profit(price, 'max_trades', 2)
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'cooldown', day, max_profit(price, 'cooldown', 1)
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'long', day, max_profit(price, 'side', 'long')
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'short', day, max_profit(price, 'side', 'short')
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'both', day, max_profit(price, 'side', 'both')
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'reverse', day, max_profit(price, 'side', 'reverse')
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'combined', day, max_profit(price,
    'fee', 0.5, 'commission', 0.001, 'ask', ask, 'max_trades', 3, 'cooldown', 1, 'side', 'both')
    OVER (ORDER BY day) FROM quotes
  UNION ALL SELECT 'text', line, max_profit(price, 'decimal', ',')
    OVER (ORDER BY line) FROM export;

CREATE VIEW rolling(rule, day, answer) AS
  SELECT 'plain', day, max_profit_rolling(price)
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'fee', day, max_profit_rolling(price, 'fee', 1.5)
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'rebate', day, max_profit_rolling(price, 'FEE', '-0.125')
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'commission', day, max_profit_rolling(price, 'commission', 0.01)
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'ask', day, max_profit_rolling(price, 'ask', ask)
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'max_trades', day, max_profit_rolling(price, 'max_trades', 2)
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'cooldown', day, max_profit_rolling(price, 'cooldown', 1)
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'long', day, max_profit_rolling(price, 'side', 'long')
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'short', day, max_profit_rolling(price, 'side', 'short')
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'both', day, max_profit_rolling(price, 'side', 'both')
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'reverse', day, max_profit_rolling(price, 'side', 'reverse')
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'combined', day, max_profit_rolling(price,
    'fee', 0.5, 'commission', 0.001, 'ask', ask, 'max_trades', 3, 'cooldown', 1, 'side', 'both')
    OVER (ORDER BY day ROWS 5 PRECEDING) FROM quotes
  UNION ALL SELECT 'text', line, max_profit_rolling(price, 'decimal', ',')
    OVER (ORDER BY line ROWS 1 PRECEDING) FROM export;

CREATE TABLE log(day, answer);
CREATE TRIGGER logging AFTER INSERT ON quotes BEGIN
  INSERT INTO log SELECT max_profit_day(new.day), max_profit_by(price, day, 'fee', 0.5) FROM quotes;
END;

-- What tests/release.sql asks of each release.
CREATE VIEW answers(question, answer) AS
  SELECT 'total, ' || rule, answer FROM totals
  UNION ALL SELECT 'trades, ' || rule, answer FROM trades
  UNION ALL SELECT 'growing, ' || rule || ', ' || day, answer FROM growing
  UNION ALL SELECT 'rolling, ' || rule || ', ' || day, answer FROM rolling
  UNION ALL SELECT 'aggregate', max_profit(line) FROM unclear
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
