-- The functions in a stored schema that is not trusted, in a UTF-16 database.

PRAGMA encoding = 'UTF-16le';
PRAGMA trusted_schema = OFF;
CREATE TABLE raw(day TEXT, price TEXT);
CREATE INDEX raw_by_day ON raw(max_profit_day(day), max_profit_price(price, ','));
INSERT INTO raw VALUES ('14 Jan 2020', '−1,50 €'), ('3 Feb 2020', '2,25 €');
CREATE VIEW ceiling AS SELECT max_profit_by(price, day, 'fee', '0.25') AS total,
  max_profit_trades(price, day) AS trades, max_profit(price), max_profit_rolling(price),
  max_profit_version() FROM raw;
CREATE TABLE log(total);
CREATE TRIGGER logging AFTER INSERT ON raw
BEGIN INSERT INTO log SELECT max_profit_by(price, day) FROM raw; END;

PRAGMA encoding;
--> UTF-16le
SELECT total, trades FROM ceiling;
--> 3.5|[{"side":"long","buy_day":"14 Jan 2020","buy_price":-1.5,"sell_day":"3 Feb 2020","sell_price":2.25,"profit":3.75}]
SELECT price FROM raw INDEXED BY raw_by_day WHERE max_profit_day(day) = '2020-02-03';
--> 2,25 €
INSERT INTO raw VALUES ('4 Feb 2020', '3,25 €');
SELECT total FROM log;
--> 4.75
CREATE VIEW dispatch AS SELECT day, position, equity
  FROM (SELECT max_profit_plan(price, day) AS plan FROM raw), max_profit_each(plan);
SELECT * FROM dispatch;
--> 14 Jan 2020|1|0.0
--> 3 Feb 2020|1|3.75
--> 4 Feb 2020|0|4.75
-- A plan holds its text in UTF-8, whatever the database does.
CREATE TABLE plans AS SELECT max_profit_plan(1, '2020年1月14日') AS plan;
SELECT instr(hex(plan), '32303230E5B9B4') > 0, day, day = '2020年1月14日' FROM plans, max_profit_each(plan);
--> 1|2020年1月14日|1
CREATE TABLE positions(position);
CREATE TRIGGER unfolding AFTER INSERT ON plans
BEGIN INSERT INTO positions SELECT position FROM max_profit_each(new.plan); END;
INSERT INTO plans SELECT max_profit_plan(price, day) FROM raw;
SELECT group_concat(position) FROM positions;
--> 1,1,0
PRAGMA integrity_check;
--> ok
SELECT max_profit('€uro');
--> error: max_profit: price '€uro' is not a number
-- needs 3.31
CREATE TABLE clean(text, price AS (max_profit_price(text)) STORED, day AS (max_profit_day(text)));
INSERT INTO clean VALUES ('12');
SELECT price, day FROM clean;
--> 12|12
