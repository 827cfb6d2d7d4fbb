-- What a home battery saves on each tariff and at each size, and the years that it takes to pay
-- back. It runs as it is, on five tables that docs/home.md explains. Columns in [] are optional.
--
--   meter(time, used, made)
--   spot(time, price)
--   formats(source, unit, [decimal, dates, zone, to_local, stamps, readings, columns, ...])
--   tariffs(name, starts, import, export, [import_spot, export_spot, days])
--   sizes(kwh, kw, efficiency, [cost, standby, cycles_a_day, and the battery's other rules])
--
-- It prints home_problems or, if there are none, home_savings. A step that fails leaves its table
-- empty, and so there are no savings. `start` and `stop` are Unix times, `clock` is the home's
-- local time in the same seconds, and `line` is the row of the user's table.
DROP VIEW IF EXISTS temp.home_pairs;
DROP VIEW IF EXISTS temp.home_plans;
DROP TABLE IF EXISTS temp.home_formats;
DROP TABLE IF EXISTS temp.home_tariffs;
DROP TABLE IF EXISTS temp.home_sizes;
DROP TABLE IF EXISTS temp.home_bands;
DROP TABLE IF EXISTS temp.home_faults;
DROP TABLE IF EXISTS temp.home_cells;
DROP TABLE IF EXISTS temp.home_rows;
DROP TABLE IF EXISTS temp.home_clock;
DROP TABLE IF EXISTS temp.home_meter;
DROP TABLE IF EXISTS temp.home_spot;
DROP TABLE IF EXISTS temp.home_priced;
DROP TABLE IF EXISTS temp.home_doubts;
DROP TABLE IF EXISTS temp.home_problems;
DROP TABLE IF EXISTS temp.home_dates;
DROP TABLE IF EXISTS temp.home_year;
DROP TABLE IF EXISTS temp.home_bills;
DROP TABLE IF EXISTS temp.home_runs;
DROP TABLE IF EXISTS temp.home_savings;

-- 1. The settings. A NATURAL LEFT JOIN supplies each optional column that a table lacks, as NULL.

CREATE TEMP TABLE home_formats AS
SELECT row_number() OVER () AS line, source, unit, decimal, dates, zone, to_local, stamps, readings,
       columns, blanks, minutes, trusted
FROM formats NATURAL LEFT JOIN (SELECT NULL decimal, NULL dates, NULL zone, NULL to_local,
  NULL stamps, NULL readings, NULL columns, NULL blanks, NULL minutes, NULL trusted);

CREATE TEMP TABLE home_tariffs(line, name, starts, import, export, import_spot, export_spot, days);
INSERT INTO home_tariffs
SELECT row_number() OVER (), name, 0 + strftime('%s', '1970-01-01 ' || max_profit_day(starts)),
       max_profit_price(import), max_profit_price(export),
       coalesce(max_profit_price(import_spot), 0), coalesce(max_profit_price(export_spot), 0),
       replace(replace(lower(nullif(days, '')), 'weekdays', 'mon tue wed thu fri'),
               'weekends', 'sat sun')
FROM tariffs NATURAL LEFT JOIN (SELECT NULL import_spot, NULL export_spot, NULL days);

CREATE TEMP TABLE home_sizes(line, kwh, kw, efficiency, cost, standby, cycles_a_day, fee, initial,
  final, discharge_power, import_limit, export_limit, charge_from, discharge_to);
INSERT INTO home_sizes
SELECT row_number() OVER (), max_profit_price(kwh), max_profit_price(kw),
       max_profit_price(efficiency), max_profit_price(cost), max_profit_price(standby),
       max_profit_price(cycles_a_day), fee, initial, final, discharge_power, import_limit,
       export_limit, charge_from, discharge_to
FROM sizes NATURAL LEFT JOIN (SELECT NULL cost, NULL standby,
  NULL cycles_a_day, NULL fee, NULL initial, NULL final, NULL discharge_power, NULL import_limit,
  NULL export_limit, NULL charge_from, NULL discharge_to);

-- Each tariff's bands on each weekday, in seconds of the day. A day's last band also opens it.
CREATE TEMP TABLE home_bands AS
WITH week AS (SELECT key AS weekday, value AS word
              FROM json_each('["sun", "mon", "tue", "wed", "thu", "fri", "sat"]')),
bands AS (
  SELECT *, lead(starts, 1, 86400) OVER day AS stops, min(starts) OVER day AS earliest
  FROM home_tariffs JOIN week ON days IS NULL OR instr(days, word)
  WINDOW day AS (PARTITION BY name, weekday ORDER BY starts))
SELECT line, name AS tariff, weekday, starts, stops FROM bands
UNION ALL
SELECT line, name, weekday, 0, earliest FROM bands WHERE stops = 86400 AND earliest > 0;

CREATE TEMP TABLE home_faults AS
WITH tables(source) AS (VALUES ('formats'), ('tariffs'), ('sizes')),
settings AS (
  SELECT *, source = 'meter' AS is_meter, readings LIKE '%totals' AS has_totals FROM home_formats),
needed AS (
  SELECT * FROM (SELECT 'meter' AS source UNION SELECT 'spot' FROM spot) LEFT JOIN settings USING (source)),
choices(name, source, line, value, fits, cure) AS (
  SELECT 'source', source, line, source, source IN ('meter', 'spot')
         AND line IN (SELECT min(line) FROM settings GROUP BY source),
         'one row for meter, and one for spot' FROM settings
  UNION ALL SELECT 'unit', source, line, unit,
         unit IN ('kWh', 'Wh') OR unit IN ('kW', 'W') AND has_totals IS NOT 1,
         'kWh or Wh or, unless the readings are totals, kW or W' FROM needed WHERE source = 'meter'
  UNION ALL SELECT 'spot_unit', source, line, unit, unit IN ('kWh', 'MWh', 'c/kWh'),
         'kWh, MWh or c/kWh' FROM needed WHERE source = 'spot'
  UNION ALL SELECT 'to_local', source, line, to_local, to_local = (SELECT max(to_local) FROM settings),
         'the home''s one zone, such as Europe/Berlin or +10:00' FROM settings
  UNION ALL SELECT 'stamps', source, line, stamps, stamps IN ('start', 'end'),
         'start or end' FROM settings
  UNION ALL SELECT 'readings', source, line, readings, is_meter AND
         (readings IN ('rows', 'totals') OR readings = 'daily totals' AND columns IS NOT 'net'),
         'the meter rows, totals or, unless it is net, daily totals' FROM settings
  UNION ALL SELECT 'columns', source, line, columns,
         is_meter AND columns IN ('load and solar', 'import and export', 'net'),
         'the meter ''load and solar'', ''import and export'' or ''net''' FROM settings
  UNION ALL SELECT 'blanks', source, line, blanks, is_meter AND blanks = 'zero' AND has_totals IS NOT 1,
         'zero, and only for a meter whose readings are not totals' FROM settings)
SELECT name, 'formats' AS source, line,
       printf('%s cannot be %s for %s; give %s', name, quote(value), source, cure) AS problem
FROM choices WHERE fits IS NOT 1 AND (value NOT NULL OR name IN ('source', 'unit', 'spot_unit'))
UNION ALL SELECT 'unknown_column', source, NULL, printf('%Q is no setting; rename it to one of %s',
       name, (SELECT group_concat(name, ', ') FROM pragma_table_info('home_' || source) WHERE cid))
FROM tables, pragma_table_info(source)
WHERE lower(name) NOT IN (SELECT name FROM pragma_table_info('home_' || source) WHERE cid)
UNION ALL SELECT 'empty', column1, NULL, 'it has too few rows; add some'
FROM (VALUES ('meter', (SELECT count(DISTINCT nullif(trim(time), '')) - 1 FROM meter)),
             ('tariffs', (SELECT count(*) FROM tariffs)), ('sizes', (SELECT count(*) FROM sizes)))
WHERE column2 < 1
UNION ALL SELECT 'tariff', 'tariffs', line,
       printf('%Q lacks a value; give a name, import, export, and starts such as ''07:00''', name)
FROM home_tariffs WHERE name IS NULL OR import + export + starts IS NULL OR starts >= 86400
UNION ALL SELECT 'days', 'tariffs', line, printf('days cannot be %Q; give weekdays, weekends or a '
       || 'list such as ''Fri Sat'', on every row of the tariff or on none', days)
FROM home_tariffs AS t
WHERE days IS NULL AND name IN (SELECT name FROM home_tariffs WHERE days NOT NULL)
   OR length(replace(replace(days, ' ', ''), ',', ''))
      <> 3 * (SELECT count(DISTINCT weekday) FROM home_bands WHERE line = t.line)
UNION ALL SELECT 'bands', 'tariffs', min(line), printf('%Q lacks a day of the week, or has two '
       || 'rows that start together; give it one price at each time', tariff)
FROM home_bands GROUP BY tariff HAVING count(DISTINCT weekday) < 7 OR max(starts = stops)
UNION ALL SELECT 'size', 'sizes', line, printf('kwh %s, kw %s and efficiency %s make no battery; '
       || 'give each above 0, efficiency up to 1, and nothing negative',
       quote(kwh), quote(kw), quote(efficiency))
FROM home_sizes WHERE NOT coalesce(min(kwh, kw, efficiency) > 0 AND efficiency <= 1, 0)
                   OR cost < 0 OR standby < 0 OR cycles_a_day < 0;

-- 2. Both files as numbers and instants. A spot price is kept in `used`.

CREATE TEMP TABLE home_cells(id INTEGER PRIMARY KEY, source, line, time, used REAL, made REAL);
INSERT INTO home_cells(source, line, time, used, made)
SELECT source, file.line, time, max_profit_price(used, coalesce(decimal, '.')),
       coalesce(max_profit_price(made, coalesce(decimal, '.')), CASE blanks WHEN 'zero' THEN 0 END)
FROM (SELECT 'meter' AS source, rowid AS line, time, used, made FROM meter
      UNION ALL SELECT 'spot', rowid, time, price, 0 FROM spot) AS file
JOIN home_formats USING (source) WHERE NOT EXISTS (SELECT 1 FROM home_faults);

-- One row for each instant, in order. `ahead` is the file's clock less UTC, or NULL for local times
-- with no zone, which are taken at face value. A row that starts within a minute of a round five
-- minutes was stamped late, or early. LIMIT -1 makes SQLite work out a subquery's columns once.
CREATE TEMP TABLE home_rows(id INTEGER PRIMARY KEY, source, line, start INTEGER, stop INTEGER,
                            used, made, differs, ahead);
WITH cells AS (
  SELECT * FROM home_cells JOIN (SELECT source, dates, zone, minutes,
    coalesce(stamps, CASE WHEN readings LIKE '%totals' THEN 'end' END, 'start') AS stamps
    FROM home_formats) USING (source)),
files(source, dates, ends, times) AS (
  SELECT source, dates, stamps = 'end',
         max_profit_times(id, time, 'dates', dates, 'zone', zone, 'file_order', id, 'stamps', stamps)
  FROM cells WHERE minutes IS NULL GROUP BY source
  UNION ALL
  SELECT source, dates, stamps = 'end', max_profit_times(id, time, 'minutes', minutes,
         'dates', dates, 'zone', zone, 'file_order', id, 'stamps', stamps)
  FROM cells WHERE minutes NOT NULL GROUP BY source),
timed AS (
  SELECT files.source, line, used, made, round(60 * json_extract(value, '$.minutes')) AS seconds,
         json_extract(value, '$.start') AS instant, strftime('%s', max_profit_local(time, NULL, dates))
         - ends * 60 * json_extract(value, '$.minutes') AS written
  FROM files CROSS JOIN json_each(times)
  CROSS JOIN home_cells ON home_cells.id = json_extract(value, '$.id') LIMIT -1)
INSERT INTO home_rows
SELECT NULL, source, min(line), start, start + seconds, max(used), max(made),
       max(used) > min(used) OR max(made) > min(made), 900 * round((written - instant) / 900.0)
FROM (SELECT *, CASE WHEN seconds % 300 = 0 AND (stamp + 60) % 300 <= 120
                     THEN 300 * round(stamp / 300) ELSE stamp END AS start
      FROM (SELECT *, round(coalesce(instant, written)) AS stamp FROM timed))
GROUP BY source, start ORDER BY source, start;

-- The meter's settings, with the home's zone: `to_local`, or else a meter's zone that is a place.
CREATE TEMP TABLE home_clock AS
SELECT unit, place, coalesce(given, place) AS home, coalesce(readings, 'rows') AS readings,
       coalesce(columns, 'load and solar') AS columns,
       coalesce(given, place) NOT NULL OR (SELECT count(ahead) = 0 FROM home_rows) AS is_known
FROM (SELECT *, CASE WHEN zone LIKE '%/%' AND zone NOT LIKE 'Etc/%' THEN zone END AS place,
             (SELECT max(to_local) FROM home_formats) AS given
      FROM home_formats WHERE source = 'meter');

-- A row lasts until the next, unless that leaves a hole of over three minutes, or half a row.
-- A daily total that reads 0 as the day ends has lost what its last row used.
CREATE TEMP VIEW home_pairs AS
SELECT this.*, next.start AS next_start, prior.stop AS prior_stop,
       CASE WHEN next.start - this.stop <= min(180, (this.stop - this.start) / 2) THEN next.start
            ELSE this.stop END AS clipped,
       this.used - prior.used AS used_rise, this.made - prior.made AS made_rise,
       CASE WHEN this.source = 'meter' AND this.used + this.made = 0 AND prior.used > 0
            THEN (SELECT readings = 'daily totals' AND time(max_profit_local(prior.stop, home)) > '00:00:00'
                  FROM home_clock) ELSE 0 END AS is_lost
FROM home_rows AS this
LEFT JOIN home_rows AS prior ON prior.id = this.id - 1 AND prior.source = this.source
LEFT JOIN home_rows AS next ON next.id = this.id + 1 AND next.source = this.source;

-- The meter in kWh. A total that falls by over 1% has restarted from 0. What a total gained is not
-- known over a hole of more than an hour.
CREATE TEMP TABLE home_meter(start INTEGER PRIMARY KEY, stop, clock INTEGER, line, used, made, fell);
WITH pairs AS (SELECT *, CASE WHEN unit LIKE 'k%' THEN 1 ELSE 0.001 END
                         * CASE WHEN unit LIKE '%h' THEN 1 ELSE (stop - start) / 3600.0 END AS scale,
                      columns <> 'net' AS restarts
               FROM home_pairs, home_clock WHERE source = 'meter' AND stop > start),
energies(start, stop, home, line, used, made, fell) AS (
  SELECT start, clipped, home, line, scale * used, scale * made, 0 FROM pairs WHERE readings = 'rows'
  UNION ALL
  SELECT prior_stop, stop, home, line,
         scale * CASE WHEN restarts AND used_rise < -0.01 * used THEN used ELSE used_rise END,
         scale * CASE WHEN restarts AND made_rise < -0.01 * made THEN made ELSE made_rise END,
         restarts AND min(used_rise, made_rise) < 0
  FROM pairs WHERE readings <> 'rows' AND stop - prior_stop <= max(3600, stop - start + 60)
    AND NOT is_lost)
INSERT INTO home_meter
SELECT start, stop, strftime('%s', max_profit_local(start, home)), line, used, made, fell
FROM energies;

-- Spot prices per kWh. They cover all time, with NULL where the file has none.
CREATE TEMP TABLE home_spot(start INTEGER PRIMARY KEY, stop, price);
INSERT INTO home_spot
SELECT start, clipped, used / CASE unit WHEN 'MWh' THEN 1000 WHEN 'c/kWh' THEN 100 ELSE 1 END
FROM home_pairs JOIN home_formats USING (source) WHERE source = 'spot' AND stop > start
UNION ALL SELECT clipped, coalesce(next_start, 1e12), NULL FROM home_pairs
WHERE source = 'spot' AND clipped < coalesce(next_start, 1e12)
UNION ALL SELECT -1e12, coalesce(min(start), 1e12), NULL FROM home_rows WHERE source = 'spot';

-- 3. The meter at each tariff's prices. A row is cut where an hour, a band or a price ends inside
-- it. A negative reading counts as the other kind. Only load and solar cancel on the bill.

CREATE TEMP TABLE home_priced(tariff, start INTEGER, minutes, line, used, made, import, export,
                              bill, PRIMARY KEY (tariff, start)) WITHOUT ROWID;
WITH RECURSIVE hours(row_start, row_stop, start, clock) AS (
  SELECT start, stop, start, clock FROM home_meter
  UNION ALL
  SELECT row_start, row_stop, start + 3600 - clock % 3600,
         0 + strftime('%s', max_profit_local(start + 3600 - clock % 3600, home))
  FROM hours, home_clock WHERE start + 3600 - clock % 3600 < row_stop),
banded AS (
  SELECT row_start, tariff, line AS band, start + max(starts - clock % 86400, 0) AS opens,
         min(row_stop, start + 3600 - clock % 3600, start + stops - clock % 86400) AS closes
  FROM hours CROSS JOIN home_bands ON weekday = (clock / 86400 + 4) % 7 WHERE opens < closes),
pieces AS (
  SELECT row_start, tariff, max(opens, s.start) AS start,
         CASE WHEN follows THEN min(closes, s.stop) ELSE closes END - max(opens, s.start) AS seconds,
         import + CASE import_spot WHEN 0 THEN 0 ELSE import_spot * price END AS import,
         export + CASE export_spot WHEN 0 THEN 0 ELSE export_spot * price END AS export
  FROM banded
  CROSS JOIN (SELECT *, import_spot OR export_spot AS follows FROM home_tariffs) ON line = band
  CROSS JOIN home_spot AS s ON s.start >= (SELECT max(start) FROM home_spot WHERE start <= opens)
                           AND s.start <= CASE WHEN follows THEN closes - 1 ELSE opens END LIMIT -1),
shares AS (
  SELECT tariff, pieces.start, seconds / 60.0 AS minutes, line, import, export,
         (max(used, 0) - min(made, 0)) * seconds / (stop - row_start) AS used,
         (max(made, 0) - min(used, 0)) * seconds / (stop - row_start) AS made
  FROM pieces CROSS JOIN home_meter ON home_meter.start = row_start)
INSERT INTO home_priced
SELECT tariff, start, minutes, line, used, made, import, export,
       used * import - made * export
       - (columns <> 'import and export') * min(used, made) * (import - export)
FROM shares, home_clock;

-- 4. What is wrong with the files.

INSERT INTO home_faults
SELECT 'no_time', source, line, 'a reading has no time; fill it in, or delete the row'
FROM home_cells WHERE coalesce(trim(time), '') = '' AND (used OR made)
UNION ALL SELECT 'blank', source, line, 'a reading is missing; fill it in, or set blanks to '
       || '''zero'' in formats if an empty made means none'
FROM home_rows WHERE source = 'meter' AND used + made IS NULL
UNION ALL SELECT 'duplicate', source, line, 'rows differ at one time; keep one, or add them up'
       || CASE WHEN ahead IS NULL THEN ', or set zone in formats if the clocks went back' ELSE '' END
FROM home_rows WHERE differs
UNION ALL SELECT 'zone', source, line, 'its times name no zone; set zone in formats'
FROM home_rows, home_clock WHERE ahead IS NULL AND (home NOT NULL OR NOT is_known)
UNION ALL SELECT 'dates', source, home_cells.line, 'its times are plain numbers; for Unix times, '
       || 'set dates to ''unix'' in formats'
FROM home_formats JOIN home_cells USING (source)
WHERE minutes AND dates IS NULL AND typeof(max_profit_day(time)) IN ('integer', 'real')
UNION ALL SELECT 'to_local', 'tariffs', line, printf('%Q follows the home''s clock; set to_local in '
       || 'formats to the home''s zone, such as Europe/Berlin', name)
FROM home_tariffs, home_clock WHERE NOT is_known AND (days NOT NULL OR line NOT IN (
  SELECT min(line) FROM home_tariffs GROUP BY name))
UNION ALL SELECT 'columns', 'meter', line, printf('made is %g beside a net column; make it 0', made)
FROM home_meter, home_clock WHERE columns = 'net' AND made <> 0
UNION ALL SELECT 'empty', source, NULL, 'it has too few rows; add some'
FROM home_rows WHERE stop = start
UNION ALL SELECT 'no_price', 'meter', line, printf('spot has no price at %s; check both files'' zone '
       || 'and stamps, add the price, or delete the row', max_profit_local(start, home))
FROM home_priced, home_clock WHERE import + export IS NULL;

-- 5. What only looks wrong, and `trusted` lifts. First the readings.

CREATE TEMP TABLE home_doubts(name, source, line, problem);
WITH usage AS (
  SELECT min(line) AS line, max(stop) - min(start) AS span, max(stop - start) AS longest,
         3600 * sum(abs(used)) / sum(stop - start) AS used_kw,
         3600 * sum(made) / sum(stop - start) AS made_kw,
         sum(made > 0) AS sunny, sum(made > 0 AND used > 0) AS mixed
  FROM home_meter),
sun AS (SELECT line, max(made, 0) - min(used, 0) AS kwh, (stop - start) / 3600.0 AS hours,
               (clock / 3600 + 2) % 24 < 6 AS is_night FROM home_meter),
coverage AS (SELECT sum(stop - start) AS seconds, max(sum(stop - start)) OVER () AS most
             FROM home_meter GROUP BY clock / 3600 % 24)
INSERT INTO home_doubts
SELECT 'rises', 'meter', min(line), 'the readings only rise, or rise until midnight; set readings '
       || 'in formats to ''totals'' or ''daily totals'''
FROM home_pairs, home_clock WHERE source = 'meter' AND readings = 'rows' GROUP BY source
HAVING sum(used_rise > 0) > 5 * sum(used_rise < 0) + 5
    OR sum(made_rise > 0) > 5 * sum(made_rise < 0) + 12
UNION ALL SELECT 'falls', 'meter', line, 'a total falls; check readings in formats, or mend the row'
FROM home_meter, home_clock
WHERE fell AND (readings = 'totals' OR is_known AND (clock / 3600 + 2) % 24 > 3)
UNION ALL SELECT 'midnight', 'meter', line, printf('the totals read 0 as a day ends, so its last %g '
       || 'minutes are left out; put the day''s totals there, or use finer rows', (stop - start) / 60.0)
FROM home_pairs WHERE is_lost AND stop - start > 600
UNION ALL SELECT 'long_rows', 'meter', line, printf('a row lasts %g minutes, and load and solar '
       || 'cancel within it; use readings of an hour or less', (stop - start) / 60.0)
FROM home_meter WHERE stop - start > 3780
UNION ALL SELECT 'meter_size', 'meter', line, printf('it averages %.3g kW used and %.3g kW made; check '
       || 'unit and readings in formats, and that made is positive', used_kw, made_kw)
FROM usage WHERE used_kw NOT BETWEEN 0.02 AND 20 OR made_kw NOT BETWEEN -0.02 AND 20
UNION ALL SELECT 'meter_size', 'meter', line, 'a reading is over 100 kW; delete the two hours around it'
FROM home_meter WHERE max(abs(used), abs(made)) > 2 + (stop - start) / 36.0
UNION ALL SELECT 'nights', 'meter', line, 'the same hours are missing from most days; keep those '
       || 'rows, and set blanks to ''zero'' in formats if their made is empty'
FROM usage WHERE span > 86400 AND longest <= 3780
  AND (SELECT count(*) FROM coverage WHERE 2 * seconds >= most) < 22
UNION ALL SELECT 'night_sun', 'meter', min(CASE WHEN is_night AND kwh > 0 THEN line END),
       'it makes or exports energy at night; check the order of the columns, their signs and the zone'
FROM sun, home_clock WHERE is_known GROUP BY is_known
HAVING sum(is_night * kwh) > max(0.05 * sum(kwh), 0.02 * sum(is_night * hours))
UNION ALL SELECT 'other_columns', 'meter', line, printf('used is above 0 on %d of the %d rows where '
       || 'made is, which is unlike %s; check columns in formats', mixed, sunny, columns)
FROM usage, home_clock WHERE sunny >= 12 AND CASE columns
  WHEN 'load and solar' THEN mixed BETWEEN 1 AND 0.9 * sunny ELSE mixed > 0.98 * sunny END;

-- The clocks. A file in UTC may turn its days at UTC's midnight. Offsets that change are a place's.
WITH clocks AS (
  SELECT home_meter.*, ahead FROM home_rows CROSS JOIN home_meter USING (start) WHERE source = 'meter'),
off_midnight AS (
  SELECT * FROM clocks WHERE clock % 86400 IN (stop - start, 86400 - stop + start)
  AND NOT (ahead IS 0 AND start % 86400 = 0))
INSERT INTO home_doubts
SELECT 'shifted', 'meter', line, printf('its days run from %s to the same time, one row off '
       || 'midnight; check stamps in formats', time(clock, 'unixepoch'))
FROM off_midnight, home_clock WHERE start = (SELECT min(start) FROM home_meter) AND stop - start < 86400
  AND time(max_profit_local((SELECT max(stop) FROM home_meter), home)) = time(clock, 'unixepoch')
UNION ALL SELECT 'shifted', 'meter', line, 'its totals restart one row off midnight; check stamps in formats'
FROM off_midnight WHERE fell
UNION ALL SELECT 'two_zones', 'formats', line, printf('the home''s zone is %s, but the meter''s times '
       || 'follow another; check zone and to_local', home)
FROM home_formats, home_clock WHERE source = 'meter' AND (home NOT LIKE place OR home NOT NULL
  AND (SELECT max(ahead) > min(ahead) AND avg(ahead <> clock - start) > 0.25 FROM clocks))
UNION ALL SELECT 'clock_change', source, home_pairs.line, printf('the hour that repeats in %s comes '
       || 'only once; set zone in formats to UTC or a fixed offset if the file keeps one', zone)
FROM home_pairs JOIN home_formats USING (source) WHERE next_start = stop + 3600
  AND strftime('%s', max_profit_local(next_start, zone))
      - strftime('%s', max_profit_local(start - 3600, zone)) = stop - start + 3600;

-- The prices and sizes. A saving is over a home that throws away the solar that it may not export,
-- or would pay to. The bill counts that solar, so the two agree only where it is worth little.
WITH prices AS (
  SELECT (SELECT avg(abs(price)) FROM home_spot) AS spot,
         (SELECT avg(abs(import)) FROM home_priced) AS paid,
         coalesce(nullif(max(import), 0), 0.3) AS fixed FROM home_tariffs),
spills AS (
  SELECT tariff, sum(abs(import) * used) AS imports, total(abs(export) * max(0, made - used
         - CASE WHEN export < 0 THEN 0 ELSE lowest * minutes / 60 END)) AS spilled
  FROM home_priced, (SELECT min(0 + export_limit) AS lowest FROM home_sizes) GROUP BY tariff)
INSERT INTO home_doubts
SELECT 'spot_size', 'formats', line, printf('spot averages %.3g a kWh, far from an import of %g; '
       || 'check its unit, and that tariffs are per kWh and not in cents', spot, fixed)
FROM prices, home_formats WHERE source = 'spot' AND spot NOT BETWEEN fixed / 25
  AND max(0.4, fixed * CASE unit WHEN 'c/kWh' THEN 2 ELSE 20 END)
UNION ALL SELECT 'tariff_size', 'tariffs', line, printf('import is %g a kWh and export %g; give whole '
       || 'currency, not cents or per MWh, and a share of spot as 1.2, not 120', import, export)
FROM home_tariffs, prices WHERE max(import_spot, export_spot) > 5
  OR max(import, abs(export)) > (SELECT max(5, coalesce(max(cost / 200.0 / kwh), 0)) FROM home_sizes)
  OR abs(export) > 5 * max(fixed, 0.3)
UNION ALL SELECT 'cost', 'sizes', line, printf('a cost of %g is too little for %g kWh at these '
       || 'prices; write 5000 and not 5.000, and give tariffs in that currency, not in cents', cost, kwh)
FROM home_sizes, prices WHERE cost > 0 AND cost < 100 * kwh * min(paid, max(fixed, 0.3))
UNION ALL SELECT 'fee', 'sizes', line, printf('wear of %g a kWh is more than a kWh costs; give fee '
       || 'in whole currency, not cents', fee)
FROM home_sizes, prices WHERE 0 + fee > max(paid, fixed, 0.3)
UNION ALL SELECT 'battery_size', 'sizes', line, printf('%g kWh with %g kW and a standby of %g kW is '
       || 'no home battery, or a limit is over 500; give kWh and kW, not Wh and W', kwh, kw, standby)
FROM home_sizes WHERE kwh > 500 OR kw > 500 OR standby > 0.5
  OR 0 + discharge_power > 500 OR 0 + import_limit > 500 OR 0 + export_limit > 500
UNION ALL SELECT 'spilled', 'tariffs', NULL, printf('the bill of %Q counts %.2f for exports at negative '
       || 'prices or over the limit, and the savings assume that those stop; check export and export_limit',
       tariff, spilled)
FROM spills WHERE spilled > 0.05 * imports;

CREATE TEMP TABLE home_problems AS
SELECT name, source, min(line) AS line, problem
FROM (SELECT * FROM home_faults
      UNION ALL
      SELECT name, source, line, printf('%s; if all is right, add %s to trusted', problem, name)
      FROM home_doubts -- totals taken for rows cause faults of their own
      WHERE (name = 'rises' OR NOT EXISTS (SELECT 1 FROM home_faults)) AND NOT EXISTS (
        SELECT 1 FROM home_formats WHERE instr(trusted, name)))
GROUP BY name, source;

-- 6. The savings. They follow the seasons, so payback takes the fullest 365 dates, and the latest
-- of those. Up to 20 days of holes are scaled over.

CREATE TEMP TABLE home_dates(date INTEGER PRIMARY KEY, start, stop, days);
INSERT INTO home_dates
SELECT clock / 86400, min(start), max(stop), sum(stop - start) / 86400.0 FROM home_meter GROUP BY 1;

CREATE TEMP TABLE home_year AS
SELECT min(d.start) AS first, max(d.stop) - 1 AS last, 365.25 / sum(d.days) AS scale,
       date(min(d.date) * 86400, 'unixepoch') || ' to '
       || date(final.date * 86400, 'unixepoch') AS year
FROM home_dates AS final CROSS JOIN home_dates AS d ON d.date BETWEEN final.date - 364 AND final.date
WHERE final.date >= (SELECT min(date) + 344 FROM home_dates)
GROUP BY final.date HAVING sum(d.days) >= 345
ORDER BY round(sum(d.days)) DESC, final.date DESC LIMIT 1;

CREATE TEMP TABLE home_bills AS
SELECT tariff, sum(minutes) / 1440 AS days, sum(bill) AS bill, year,
       sum(bill * (start BETWEEN first AND last)) * scale AS year_bill
FROM home_priced LEFT JOIN home_year ON 1
WHERE NOT EXISTS (SELECT 1 FROM home_problems) GROUP BY tariff;

-- A plain inverter has no foresight, so it cannot aim at a last level or spread its cycles.
CREATE TEMP VIEW home_plans AS
SELECT tariff, line AS size, control, (
  SELECT max_profit_plan(export, start, 'ask', import, 'load', used, 'solar', made, 'minutes', minutes,
    'capacity', kwh, 'power', kw, 'efficiency', efficiency, 'control', control, 'standby', standby,
    'fee', fee, 'initial', initial, 'discharge_power', discharge_power, 'import_limit', import_limit,
    'export_limit', export_limit, 'charge_from', charge_from, 'discharge_to', discharge_to,
    'final', CASE control WHEN 'best' THEN final END,
    'max_cycles', CASE control WHEN 'best' THEN cycles_a_day * days END)
  FROM home_priced WHERE tariff = home_bills.tariff) AS plan
FROM home_bills, home_sizes, (SELECT 'self_consumption' AS control UNION ALL SELECT 'best');

CREATE TEMP TABLE home_runs AS
SELECT tariff, size, control, NULL AS saving, NULL AS year_saving, NULL AS delivered FROM home_plans;
UPDATE home_runs SET (saving, year_saving, delivered) = (
  SELECT sum(cash), sum(cash * (day BETWEEN first AND last)) * scale, sum(sold)
  FROM (SELECT max(first) AS first, max(last) AS last, max(scale) AS scale FROM home_year)
  CROSS JOIN max_profit_each((SELECT plan FROM home_plans WHERE tariff = home_runs.tariff
                              AND size = home_runs.size AND control = home_runs.control)));

CREATE TEMP TABLE home_savings AS
WITH runs AS (
  SELECT *, round(delivered / kwh / days, 2) AS cycles,
         CASE WHEN year IS NULL THEN 'needs a year' WHEN year_saving < 0.005 THEN 'never'
              ELSE round(cost / year_saving, 1) END AS years
  FROM home_runs JOIN home_bills USING (tariff) JOIN home_sizes ON line = size WHERE saving NOT NULL)
SELECT tariff, best.kwh, best.kw, round(best.days, 1) AS days, round(best.bill, 2) AS bill,
       round(plain.saving, 2) AS plain_saving, round(best.saving, 2) AS saving,
       plain.cycles AS plain_cycles, best.cycles, plain.years AS plain_years, best.years, best.year
FROM runs AS best JOIN runs AS plain USING (tariff, size)
WHERE best.control = 'best' AND plain.control <> 'best' ORDER BY tariff, best.kwh, best.kw, size;

SELECT * FROM home_problems;
SELECT * FROM home_savings;
