-- The native build runs this. Its tables hold what that build gave, and its views ask again.
CREATE TABLE prices AS
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 499)
SELECT date('2024-01-01', i || ' days') AS day, (5000 + i * i * 7919 % 1009) / 100.0 AS price FROM n;

CREATE VIEW made(kind, name, value) AS
SELECT 'plan', 'money', max_profit_plan(price, day, 'fee', 0.25) FROM prices UNION ALL
SELECT 'plan', 'return', max_profit_plan(price, day, 'measure', 'return') FROM prices UNION ALL
SELECT 'plan', 'battery', max_profit_plan(price, day, 'capacity', 4, 'power', 1, 'minutes', 1440) FROM prices UNION ALL
SELECT 'part', substr(day, 1, 7), max_profit_part(price, day, 'fee', 0.25) FROM prices GROUP BY 2 UNION ALL
SELECT 'zoned part', 'Berlin', max_profit_part(price, day || ' 12:00', 'zone', 'Europe/Berlin') FROM prices UNION ALL
SELECT 'times', 'Berlin', max_profit_times(rowid, day || ' 12:00', 'zone', 'Europe/Berlin', 'minutes', 60) FROM prices;

CREATE TABLE stored AS SELECT * FROM made;

CREATE VIEW plan_rows AS
SELECT name, each_row.* FROM stored, max_profit_each(stored.value) AS each_row WHERE kind = 'plan';
CREATE VIEW parts_total AS SELECT max_profit_total(max_profit_merge(value)) FROM stored WHERE kind = 'part';

CREATE TABLE stored_rows AS SELECT * FROM plan_rows;
CREATE TABLE stored_total AS SELECT * FROM parts_total;
