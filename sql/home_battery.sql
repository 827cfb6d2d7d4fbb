-- What a home battery saves on each tariff and at each size, and the years that it takes to pay back.
-- It runs as it is, on five tables that docs/batteries.md explains:
--
--   meter(time, used, made)      a time is the start of its row
--   spot(time, price)            empty if no tariff follows it
--   formats(source, unit, decimal, dates, to_local)
--   tariffs(name, starts, import, export, import_spot, export_spot)
--   sizes(kwh, kw, efficiency, cost)
--
-- It prints home_problems or, if there are none, home_savings. A step that fails leaves its table
-- empty, and so there are no savings.
DROP TABLE IF EXISTS temp.home_cells;
DROP TABLE IF EXISTS temp.home_order;
DROP TABLE IF EXISTS temp.home_rows;
DROP TABLE IF EXISTS temp.home_bands;
DROP TABLE IF EXISTS temp.home_slots;
DROP TABLE IF EXISTS temp.home_priced;
DROP TABLE IF EXISTS temp.home_problems;
DROP TABLE IF EXISTS temp.home_savings;

-- Both files as numbers and local times. `amount` is what was used, or the spot price.
CREATE TEMP TABLE home_cells(id INTEGER PRIMARY KEY, source TEXT, line INTEGER, unit TEXT, time,
                             lacks_zone INTEGER, amount REAL, made REAL);
INSERT INTO home_cells
SELECT NULL, source, line, unit,
       coalesce(CASE WHEN is_utc THEN datetime(time, to_local) END, time),
       is_utc AND datetime(time, to_local) IS NULL, amount, made
FROM (SELECT source, line, unit, to_local, max_profit_day(time, dates) AS time,
             lower(dates) IS 'unix' OR time LIKE '%UTC%' OR upper(time) GLOB '*[0-9 ]Z'
               OR substr(time, 1, instr(time || ' - ', ' - ') - 1)
                  GLOB '*[0-9][ Tt:][0-9]*[+-][0-9][0-9]*' AS is_utc,
             max_profit_price(amount, coalesce(decimal, '.')) AS amount,
             max_profit_price(made, coalesce(decimal, '.')) AS made
      FROM (SELECT 'meter' AS source, rowid AS line, time, used AS amount, made FROM meter
            UNION ALL
            SELECT 'spot', rowid, time, price, 0 FROM spot)
      LEFT JOIN formats USING (source))
WHERE coalesce(time, amount, nullif(made, 0)) IS NOT NULL
ORDER BY source, CASE WHEN is_utc THEN time END, line;

-- A plan puts the rows in order and drops copies, which max_profit_times keeps.
-- `start` is in minutes, and `pass` is 1 the second time through the hour that repeats.
CREATE TEMP TABLE home_order(id INTEGER PRIMARY KEY, step INTEGER, start INTEGER, pass INTEGER);
INSERT INTO home_order
SELECT id, step, start,
       coalesce(start <= max(start) OVER (PARTITION BY source ORDER BY step
                                          ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0)
FROM (SELECT source, tiebreak AS id, step, strftime('%s', day) / 60.0 AS start
      FROM (SELECT source, max_profit_plan(0, time, 'file_order', id) AS plan
            FROM home_cells GROUP BY source),
           max_profit_each(plan));

-- The same rows, with how long each lasts.
CREATE TEMP TABLE home_rows(id INTEGER PRIMARY KEY, step INTEGER, start INTEGER, minutes INTEGER,
                            pass INTEGER);
INSERT INTO home_rows
SELECT home_order.id, step, start, json_extract(value, '$.minutes'), pass
FROM (SELECT max_profit_times(id, time, 'file_order', id) AS times
      FROM home_cells WHERE EXISTS (SELECT 1 FROM home_order) GROUP BY source)
CROSS JOIN json_each(times)
CROSS JOIN home_order ON home_order.id = json_extract(value, '$.id');

-- A band of a tariff starts at a minute of the day, and lasts until the next one starts.
CREATE TEMP TABLE home_bands(tariff TEXT NOT NULL, starts INTEGER NOT NULL, import REAL NOT NULL,
                             export REAL NOT NULL, import_spot REAL NOT NULL,
                             export_spot REAL NOT NULL, UNIQUE (tariff, starts));
INSERT INTO home_bands
SELECT name, strftime('%s', '1970-01-01 ' || max_profit_day(starts)) / 60, max_profit_price(import),
       max_profit_price(export), max_profit_price(import_spot), max_profit_price(export_spot)
FROM tariffs;

-- Both files, cut into slots of one length: the longest that fits every row and band.
-- Energy is now in kWh, and a price is per kWh.
CREATE TEMP TABLE home_slots(source TEXT, start INTEGER, pass INTEGER, step INTEGER, minutes INTEGER,
                             amount REAL, made REAL, PRIMARY KEY (source, start, pass));
WITH RECURSIVE
  lengths(slot) AS (VALUES (60), (30), (20), (15), (10), (5), (1)),
  longest(slot) AS (
    SELECT max(slot) FROM lengths
    WHERE NOT EXISTS (SELECT 1 FROM home_rows WHERE start % slot OR minutes % slot)
      AND NOT EXISTS (SELECT 1 FROM home_bands WHERE starts % slot)),
  cuts(id, slot, past) AS (
    SELECT id, slot, 0 FROM longest CROSS JOIN home_rows WHERE minutes BETWEEN 1 AND 60
    UNION ALL
    SELECT id, slot, past + slot FROM cuts JOIN home_rows USING (id) WHERE past + slot < minutes),
  scaled AS (
    SELECT *, CASE source || ' ' || unit
                WHEN 'meter kWh' THEN 1.0 * slot / minutes WHEN 'meter kW' THEN slot / 60.0
                WHEN 'meter Wh' THEN 0.001 * slot / minutes WHEN 'meter W' THEN slot / 60000.0
                WHEN 'spot kWh' THEN 1 WHEN 'spot MWh' THEN 0.001 END AS scale
    FROM cuts CROSS JOIN home_rows USING (id) CROSS JOIN home_cells USING (id))
INSERT INTO home_slots
SELECT source, start + past, pass, step * 60 + past, slot, amount * scale, made * scale FROM scaled;

-- Each slot of the meter at each tariff's prices. A negative reading counts as the other kind.
CREATE TEMP TABLE home_priced(tariff TEXT, step INTEGER, start INTEGER, minutes INTEGER, used REAL,
                              made REAL, import REAL, export REAL);
INSERT INTO home_priced
SELECT band.tariff, m.step, m.start, m.minutes,
       max(m.amount, 0) - min(m.made, 0), max(m.made, 0) - min(m.amount, 0),
       import + CASE import_spot WHEN 0 THEN 0 ELSE import_spot * s.amount END,
       export + CASE export_spot WHEN 0 THEN 0 ELSE export_spot * s.amount END
FROM home_slots AS m
LEFT JOIN home_slots AS s ON s.source = 'spot' AND s.start = m.start AND s.pass = m.pass
CROSS JOIN (SELECT *, coalesce(
              (SELECT min(starts) FROM home_bands WHERE tariff = this.tariff AND starts > this.starts),
              (SELECT min(starts) FROM home_bands WHERE tariff = this.tariff) + 1440) AS ends
            FROM home_bands AS this) AS band
WHERE m.source = 'meter' AND (m.start - starts) % 1440 < ends - starts;

CREATE TEMP TABLE home_problems AS
WITH faults(source, time, fault) AS (
  SELECT source, time, 'is a view, which has no rowid; make it a table' FROM home_cells
  WHERE line IS NULL OR line = -1
  UNION ALL
  SELECT source, time, 'needs a unit in formats: ' ||
         CASE source WHEN 'meter' THEN 'kWh, Wh, kW or W' ELSE 'kWh or MWh' END FROM home_cells
  WHERE source || ' ' || coalesce(unit, '')
        NOT IN ('meter kWh', 'meter Wh', 'meter kW', 'meter W', 'spot kWh', 'spot MWh')
  UNION ALL
  SELECT source, time, 'has a time in UTC or with an offset; set to_local in formats' FROM home_cells
  WHERE lacks_zone
  UNION ALL
  SELECT source, time, 'lacks a reading; fill it in, or delete the row' FROM home_cells
  WHERE source = 'meter' AND amount + made IS NULL
  UNION ALL
  SELECT source, time, 'has rows that differ at one time; keep one'
  FROM home_cells LEFT JOIN home_rows USING (id) GROUP BY source, time
  HAVING count(step) > 0 AND count(*) > count(step)
     AND count(DISTINCT quote(amount) || ' ' || quote(made)) > 1
  UNION ALL
  SELECT source, time, 'needs rows of 1 to 60 whole minutes' FROM home_rows JOIN home_cells USING (id)
  WHERE minutes NOT BETWEEN 1 AND 60 OR minutes <> round(minutes) OR start <> round(start)
  UNION ALL
  SELECT 'spot', datetime(start * 60, 'unixepoch'), 'has no price; add it, or delete the meter''s row'
  FROM home_priced WHERE import + export IS NULL
  UNION ALL
  SELECT 'spot', datetime(start * 60, 'unixepoch'), 'has two prices for one row of the meter; keep one'
  FROM home_slots GROUP BY start
  HAVING sum(source = 'meter') = 1 AND count(DISTINCT CASE source WHEN 'spot' THEN amount END) = 2
), averages AS (
  SELECT source, avg(amount * 60 / minutes) AS used, avg(made * 60 / minutes) AS made,
         avg(abs(amount)) AS price, (SELECT max(import) FROM home_bands) AS fixed
  FROM home_slots GROUP BY source
)
SELECT printf('%s %s (first at %s, %d in all)', source, fault, min(time), count(DISTINCT time)) AS problem
FROM faults GROUP BY source, fault
UNION ALL
SELECT printf('meter averages %.1f kW used and %.1f kW made; check its unit and signs, and that it is '
              || 'not cumulative', used, made)
FROM averages WHERE source = 'meter' AND (used NOT BETWEEN 0.02 AND 20 OR made NOT BETWEEN -0.02 AND 20)
UNION ALL
SELECT printf('spot averages %g a kWh, far from the highest import of %g in tariffs; check its unit',
              price, fixed)
FROM averages WHERE source = 'spot' AND price NOT BETWEEN fixed / 50 AND fixed * 20
UNION ALL
SELECT name || ' has no rows'
FROM (SELECT 'meter' AS name, count(*) AS n FROM meter UNION ALL SELECT 'tariffs', count(*) FROM tariffs
      UNION ALL SELECT 'sizes', count(*) FROM sizes)
WHERE n = 0;

-- `bill` is with no battery. The site uses all its solar, none, or just enough, whichever costs least.
-- Savings follow the seasons, so `years` needs whole years of readings, give or take 15 days.
CREATE TEMP TABLE home_savings(tariff TEXT, kwh, kw, days, bill, saving, years);
WITH bills AS (
  SELECT tariff, sum(minutes) / 1440.0 AS days, round((max(start) - min(start)) / 1440.0 / 365.25) AS whole,
         (max(start) - min(start)) / 1440.0 AS span,
         sum(min(used * import, max(used - made, 0) * import - max(made - used, 0) * max(export, 0))) AS bill
  FROM home_priced GROUP BY tariff
), batteries AS (
  SELECT DISTINCT max_profit_price(kwh) AS kwh, max_profit_price(kw) AS kw,
         coalesce(max_profit_price(efficiency), 'missing') AS efficiency, max_profit_price(cost) AS cost
  FROM sizes
), savings AS (
  SELECT tariff, kwh, kw, cost,
         max_profit_by(export, step, 'ask', import, 'load', used, 'solar', made, 'minutes', minutes,
                       'capacity', kwh, 'power', kw, 'efficiency', efficiency) AS saving
  FROM home_priced, batteries WHERE NOT EXISTS (SELECT 1 FROM home_problems)
  GROUP BY tariff, kwh, kw, efficiency, cost
)
INSERT INTO home_savings
SELECT tariff, kwh, kw, round(days, 1), round(bill, 2), round(saving, 2),
       CASE WHEN whole = 0 OR abs(span - whole * 365.25) > 15 OR days < whole * 350 THEN 'needs whole years'
            WHEN saving <= 0 THEN 'never'
            ELSE round(cost / (saving / days * 365.25), 1) END
FROM savings JOIN bills USING (tariff);

SELECT * FROM home_problems;
SELECT * FROM home_savings ORDER BY tariff, kwh, kw;
