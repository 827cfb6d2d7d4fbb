-- Finds the table in top(line, col, text), the first cells of a file. A column is given by its
-- number or by a name above the data. The settings come from files, so that none becomes SQL.
CREATE TABLE settings(role, text);
INSERT INTO settings VALUES ('price', readfile('price')), ('day', readfile('day')), ('symbol', readfile('symbol')),
  ('tiebreak', readfile('tiebreak'));
CREATE TABLE names AS
SELECT role, line, col, lower(trim(replace(text, char(160), ' '), ' "' || char(9, 10))) AS name
FROM (SELECT NULL AS role, * FROM top UNION ALL SELECT role, NULL, NULL, text FROM settings);
CREATE TABLE wanted AS
SELECT role, name, CASE WHEN name = printf('%d', name) AND name + 0 BETWEEN 1 AND 999 THEN name + 0 END AS number
FROM names WHERE role NOT NULL AND name <> '';
CREATE TABLE lines AS
SELECT line, count(*) AS width, total(trim(text) <> '') AS filled,
  min(text IN ('', printf('%d', col - 1))) OR min(text IN ('', printf('%d', col - 2))) AS counts_from_0,
  substr(group_concat(text, ' | '), 1, 200) AS shown FROM top GROUP BY line;

-- Data holds numbers too, so a number is a name only beside another name, or in pandas' 0,1,2.
-- Of rows that hold two names the first wins, and otherwise the fullest.
CREATE TABLE found AS
SELECT wanted.role, name, line, col, count(*) AS copies, count(*) OVER same_line AS roles,
  max(number IS NULL) OVER same_line AS is_header
FROM wanted JOIN names USING (name) WHERE line NOT NULL GROUP BY 1, line WINDOW same_line AS (PARTITION BY line);
CREATE TABLE columns AS
SELECT role, wanted.name, line, coalesce(col, number) AS col, copies FROM wanted LEFT JOIN (
  SELECT *, row_number() OVER (PARTITION BY role ORDER BY roles DESC, (roles = 1) * filled DESC, line) AS place
  FROM found JOIN lines USING (line) WHERE is_header OR line = 1 AND roles > 1 AND counts_from_0) USING (role) WHERE coalesce(place, 1) = 1;
-- If no row named a column, the first with a word for a day and something for a price may be the header.
CREATE TABLE below AS
SELECT line, day.text AS day, price.text AS price, (SELECT max(line) FROM columns) IS NULL
  AND day.text NOT GLOB '[0-9]*' AND total(trim(price.text) <> '') OVER (ORDER BY line) <= 1 AS may_be_header
FROM top AS day JOIN top AS price USING (line)
WHERE day.col = (SELECT col FROM columns WHERE role = 'day') AND day.col <> price.col
  AND price.col = (SELECT col FROM columns WHERE role = 'price')
  AND line > (SELECT coalesce(max(line), 0) FROM columns);

-- import.sh puts the rows of `below` that look like data in here.
CREATE TABLE data(line);
CREATE VIEW start AS
SELECT coalesce((SELECT min(line) FROM data), (SELECT max(line) + 1 FROM columns)) AS first;
-- If no row named a column, the row above the data may still be a header.
CREATE VIEW headers AS
SELECT line FROM columns WHERE line NOT NULL UNION
SELECT max(line) FROM below, start WHERE line < first AND (SELECT max(line) FROM columns) IS NULL;
-- A header may have cells that no row has.
-- Several symbols taken as one series would give a meaningless total, so their column needs no setting.
CREATE VIEW layout AS
SELECT first, line AS model,
  min(width, coalesce((SELECT max(width) FROM lines WHERE line IN data), width)) AS cells, day.col AS day, price.col AS price,
  coalesce((SELECT col FROM columns WHERE role = 'tiebreak'), day.col) AS tiebreak,
  coalesce((SELECT col FROM columns WHERE role = 'symbol'), (SELECT min(col) FROM names
    WHERE (line IN headers OR line IN (SELECT line FROM below WHERE line < first))
    AND name IN ('symbol', 'ticker') AND col NOT IN (day.col, price.col))) AS symbol
FROM start, lines, (SELECT col FROM columns WHERE role = 'day') AS day, (SELECT col FROM columns WHERE role = 'price') AS price
WHERE (line IN headers OR line = first AND (SELECT max(line) FROM headers) IS NULL) AND day.col <> price.col
  AND (SELECT max(coalesce(col, 1e9)) FROM columns) <= width
ORDER BY width DESC LIMIT 1;
