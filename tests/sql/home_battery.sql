-- sql/home_battery.sql, against answers worked out by hand.

-- Friday and Saturday at 1 kW, in tables with no optional column. A day costs 6 * .1 + 18 * .3, and
-- the battery moves 1 kWh from .1 to .3. A plain inverter has no solar to store.
CREATE TABLE n AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 500) SELECT i FROM n;
CREATE VIEW hours AS SELECT i, datetime('2025-01-03', i || ' hours') AS time, 3 * (i % 24 IN (11, 12, 13)) AS sun FROM n;
CREATE TABLE meter(time TEXT, used TEXT, made TEXT);
INSERT INTO meter SELECT time, 1, 0 FROM hours WHERE i < 48;
CREATE TABLE spot(time TEXT, price TEXT);
CREATE TABLE formats(source, unit, decimal, dates, to_local);
INSERT INTO formats(source, unit) VALUES ('meter', 'kWh'), ('spot', 'MWh');
CREATE TABLE tariffs(name, starts, import, export, import_spot, export_spot);
INSERT INTO tariffs VALUES ('night', '00:00', 0.1, 0, 0, 0), ('night', '6:00', '0,3', 0, 0, 0);
CREATE TABLE sizes(kwh, kw, efficiency, cost);
INSERT INTO sizes VALUES (1, 4, 1, 730.5);
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|1.0|needs a year|needs a year|

-- A copy and a blank line change nothing. A band may start inside a row: two minutes cost .2 less.
INSERT INTO meter VALUES ('2025-01-03T09:00', '1.0', 0), ('', NULL, NULL);
UPDATE tariffs SET starts = '06:01' WHERE rowid = 2;
.read sql/home_battery.sql
--> night|1|4|2.0|11.99|0.0|0.4|0.0|1.0|needs a year|needs a year|

-- Faults of the meter. An error leaves no savings from the run before.
UPDATE tariffs SET starts = '06:00' WHERE rowid = 2;
UPDATE meter SET used = '2' WHERE rowid = 49;
.read sql/home_battery.sql
--> duplicate|meter|10|rows differ at one time; keep one, or add them up, or set zone in formats if the clocks went back
UPDATE meter SET used = 'lots' WHERE rowid = 49;
.read sql/home_battery.sql
--> error: max_profit_price: price 'lots' is not a number; leave out any header row or total, and check for a misspelt "column name"
DELETE FROM meter WHERE rowid = 49;
UPDATE meter SET used = 1 WHERE rowid = 50;
UPDATE meter SET made = '' WHERE rowid IN (3, 9);
.read sql/home_battery.sql
--> blank|meter|3|a reading is missing; fill it in, or set blanks to 'zero' in formats if an empty made means none
--> no_time|meter|50|a reading has no time; fill it in, or delete the row
DELETE FROM meter WHERE rowid = 50;
ALTER TABLE formats ADD COLUMN blank;
.read sql/home_battery.sql
--> unknown_column|formats||'blank' is no setting; rename it to one of source, unit, decimal, dates, zone, to_local, stamps, readings, columns, blanks, minutes, trusted
DROP TABLE formats;
CREATE TABLE formats(source, unit, decimal, dates, zone, to_local, stamps, readings, columns, blanks, minutes, trusted);
INSERT INTO formats(source, unit, blanks) VALUES ('meter', 'kWh', 'zero');
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|1.0|needs a year|needs a year|

-- Settings that do not fit, or that would do nothing.
UPDATE formats SET unit = 'kW', readings = 'totals', stamps = 'middle', to_local = 'Asia/Seoul';
INSERT INTO formats(source, columns, to_local) VALUES ('spot', 'net', 'Asia/Tokyo'), ('metre', NULL, NULL);
.read sql/home_battery.sql
--> blanks|formats|1|blanks cannot be 'zero' for meter; give zero, and only for a meter whose readings are not totals
--> columns|formats|2|columns cannot be 'net' for spot; give the meter 'load and solar', 'import and export' or 'net'
--> source|formats|3|source cannot be 'metre' for metre; give one row for meter, and one for spot
--> stamps|formats|1|stamps cannot be 'middle' for meter; give start or end
--> to_local|formats|1|to_local cannot be 'Asia/Seoul' for meter; give the home's one zone, such as Europe/Berlin or +10:00
--> unit|formats|1|unit cannot be 'kW' for meter; give kWh or Wh or, unless the readings are totals, kW or W
UPDATE meter SET made = 0;
DELETE FROM formats;
INSERT INTO formats(source, unit, readings) VALUES ('meter', 'kWh', 'sums');
.read sql/home_battery.sql
--> readings|formats|1|readings cannot be 'sums' for meter; give the meter rows, totals or, unless it is net, daily totals
UPDATE formats SET readings = NULL, to_local = 'Asia/Tokyo';
.read sql/home_battery.sql
--> zone|meter|1|its times name no zone; set zone in formats
UPDATE formats SET zone = 'Europe/Berlin';
.read sql/home_battery.sql
--> two_zones|formats|1|the home's zone is Asia/Tokyo, but the meter's times follow another; check zone and to_local; if all is right, add two_zones to trusted
UPDATE formats SET zone = 'Asia/Tokyo';
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|1.0|needs a year|needs a year|

-- UTC is no home's clock. In Tokyo these rows run from 09:00, and still hold two nights.
UPDATE formats SET zone = 'UTC', to_local = NULL;
.read sql/home_battery.sql
--> to_local|tariffs|2|'night' follows the home's clock; set to_local in formats to the home's zone, such as Europe/Berlin
UPDATE formats SET to_local = 'Asia/Tokyo';
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|1.0|needs a year|needs a year|

-- Days in UTC are sound, though Berlin's winter puts them one row off midnight.
UPDATE formats SET to_local = 'Europe/Berlin';
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|1.0|needs a year|needs a year|

-- Stamps at the end, and Unix times up to 40 seconds late.
UPDATE formats SET zone = 'Asia/Tokyo', to_local = NULL, stamps = 'end';
.read sql/home_battery.sql
--> shifted|meter|1|its days run from 23:00:00 to the same time, one row off midnight; check stamps in formats; if all is right, add shifted to trusted
UPDATE meter SET time = datetime(time, '1 hour');
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|1.0|needs a year|needs a year|
UPDATE formats SET stamps = NULL;
.read sql/home_battery.sql
--> shifted|meter|1|its days run from 01:00:00 to the same time, one row off midnight; check stamps in formats; if all is right, add shifted to trusted
UPDATE meter SET time = strftime('%s', time) - 10 * 3600 + rowid % 3 * 20;
UPDATE formats SET dates = 'unix';
.read sql/home_battery.sql
--> error: max_profit_times: the rows from day '2025-01-03 00:00:20' on are not evenly spaced, so the days do not say how long a row lasts; pass 'minutes', which is how long each row lasts
UPDATE formats SET minutes = 60, dates = NULL, zone = NULL;
.read sql/home_battery.sql
--> dates|meter|1|its times are plain numbers; for Unix times, set dates to 'unix' in formats
UPDATE formats SET dates = 'unix', zone = 'Asia/Tokyo';
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|0.0|0.4|0.0|1.0|needs a year|needs a year|

-- Saturday at .1 all day costs 2.4, and saves nothing.
ALTER TABLE tariffs ADD COLUMN days;
INSERT INTO tariffs VALUES ('night', '00:00', 0.1, 0, 0, 0, 'weekends');
.read sql/home_battery.sql
--> bands|tariffs|1|'night' lacks a day of the week, or has two rows that start together; give it one price at each time
--> days|tariffs|1|days cannot be NULL; give weekdays, weekends or a list such as 'Fri Sat', on every row of the tariff or on none
UPDATE tariffs SET days = 'Mon-Fri' WHERE rowid < 3;
.read sql/home_battery.sql
--> bands|tariffs|1|'night' lacks a day of the week, or has two rows that start together; give it one price at each time
--> days|tariffs|1|days cannot be 'mon-fri'; give weekdays, weekends or a list such as 'Fri Sat', on every row of the tariff or on none
UPDATE tariffs SET days = CASE rowid WHEN 1 THEN 'weekdays' ELSE 'Mon, Tue Wed thu Fri' END WHERE rowid < 3;
.read sql/home_battery.sql
--> night|1|4|2.0|8.4|0.0|0.2|0.0|0.5|needs a year|needs a year|
DELETE FROM tariffs WHERE rowid = 3;
UPDATE tariffs SET days = NULL;
INSERT INTO tariffs(name, starts, export) VALUES ('other', '00:00', 0);
UPDATE sizes SET efficiency = 90;
.read sql/home_battery.sql
--> size|sizes|1|kwh 1, kw 4 and efficiency 90 make no battery; give each above 0, efficiency up to 1, and nothing negative
--> tariff|tariffs|3|'other' lacks a value; give a name, import, export, and starts such as '07:00'

-- Costs, sizes and tariffs in the wrong unit. In yen, .1 and .3 become 10 and 30.
DELETE FROM tariffs WHERE rowid = 3;
UPDATE sizes SET efficiency = 1, cost = '5.000', kw = 4000;
.read sql/home_battery.sql
--> battery_size|sizes|1|1 kWh with 4000 kW and a standby of 0 kW is no home battery, or a limit is over 500; give kWh and kW, not Wh and W; if all is right, add battery_size to trusted
--> cost|sizes|1|a cost of 5 is too little for 1 kWh at these prices; write 5000 and not 5.000, and give tariffs in that currency, not in cents; if all is right, add cost to trusted
UPDATE sizes SET kw = 4, cost = NULL;
UPDATE tariffs SET import = 20 * rowid - 10;
.read sql/home_battery.sql
--> tariff_size|tariffs|1|import is 10 a kWh and export 0; give whole currency, not cents or per MWh, and a share of spot as 1.2, not 120; if all is right, add tariff_size to trusted
UPDATE formats SET trusted = 'nights, tariff_size';
.read sql/home_battery.sql
--> night|1|4|2.0|1200.0|0.0|40.0|0.0|1.0|needs a year|needs a year|

-- Each rule, by size. In order: standby costs .025 of the bill; the fee takes .05 of each .2; one
-- cycle in all; 18 hours deliver .45; 6 hours store .6; no solar; a free first charge, which a plain
-- inverter spends at .1. Then 24 kWh, of which the house takes 18 a day, and the rest earns .15:
-- all 6, none, or 4.5.
UPDATE formats SET trusted = NULL;
UPDATE tariffs SET import = 0.2 * rowid - 0.1, export = 0.25 * (rowid - 1);
DROP TABLE sizes;
CREATE TABLE sizes(kwh DEFAULT 1, kw DEFAULT 4, efficiency DEFAULT 1, standby, fee, cycles_a_day, discharge_power,
                   import_limit, charge_from, initial, final, discharge_to, export_limit);
INSERT INTO sizes(standby) VALUES (0.025);
INSERT INTO sizes(fee) VALUES (0.05);
INSERT INTO sizes(cycles_a_day) VALUES (0.5);
INSERT INTO sizes(discharge_power) VALUES (0.025);
INSERT INTO sizes(import_limit) VALUES (1.1);
INSERT INTO sizes(charge_from) VALUES ('solar');
INSERT INTO sizes(initial, final) VALUES (1, 0);
INSERT INTO sizes(kwh, discharge_to, export_limit) VALUES (24, NULL, NULL), (24, 'load', NULL), (24, NULL, 0.25);
.read sql/home_battery.sql
--> night|1|4|2.0|12.0|-0.3|0.1|0.0|1.0|needs a year|needs a year|
--> night|1|4|2.0|12.0|0.0|0.3|0.0|1.0|needs a year|needs a year|
--> night|1|4|2.0|12.0|0.0|0.2|0.0|0.5|needs a year|needs a year|
--> night|1|4|2.0|12.0|0.0|0.18|0.0|0.45|needs a year|needs a year|
--> night|1|4|2.0|12.0|0.0|0.24|0.0|0.6|needs a year|needs a year|
--> night|1|4|2.0|12.0|0.0|0.0|0.0|0.0|needs a year|needs a year|
--> night|1|4|2.0|12.0|0.1|0.5|0.5|1.0|needs a year|needs a year|
--> night|24|4|2.0|12.0|0.0|9.0|0.0|1.0|needs a year|needs a year|
--> night|24|4|2.0|12.0|0.0|7.2|0.0|0.75|needs a year|needs a year|
--> night|24|4|2.0|12.0|0.0|8.55|0.0|0.94|needs a year|needs a year|
UPDATE sizes SET export_limit = '800' WHERE rowid = 10;
UPDATE sizes SET fee = 5 WHERE rowid = 2;
.read sql/home_battery.sql
--> battery_size|sizes|10|24 kWh with 4 kW and a standby of 0 kW is no home battery, or a limit is over 500; give kWh and kW, not Wh and W; if all is right, add battery_size to trusted
--> fee|sizes|2|wear of 5 a kWh is more than a kWh costs; give fee in whole currency, not cents; if all is right, add fee to trusted
UPDATE sizes SET export_limit = NULL, fee = NULL;
UPDATE sizes SET charge_from = 'sun' WHERE rowid = 6;
.read sql/home_battery.sql
--> error: max_profit_plan: option 'charge_from' cannot be 'sun'; pass 'grid' or 'solar'

-- Years. The ceiling saves .2 a day, or 73.05 in 365.25 days. Of 500 days it takes the last 365; with
-- a hole in those, the last whole 365; and 20 days of holes are the most that it scales over.
DROP TABLE sizes;
CREATE TABLE sizes(kwh, kw, efficiency, cost, export_limit);
INSERT INTO sizes VALUES (1, 4, 1, 730.5, NULL);
UPDATE tariffs SET export = 0;
UPDATE formats SET dates = NULL, minutes = NULL, trusted = 'long_rows';
DELETE FROM meter;
INSERT INTO meter SELECT date('2025-01-03', i || ' days'), 24, 0 FROM n;
.read sql/home_battery.sql
--> night|1|4|500.0|3000.0|0.0|100.0|0.0|1.0|never|10.0|2025-05-18 to 2026-05-17
DELETE FROM meter WHERE time LIKE '2026-03%';
.read sql/home_battery.sql
--> night|1|4|469.0|2814.0|0.0|93.8|0.0|1.0|never|10.0|2025-03-01 to 2026-02-28
DELETE FROM meter WHERE time > '2026-01-02' OR time BETWEEN '2025-03-01' AND '2025-03-20';
.read sql/home_battery.sql
--> night|1|4|345.0|2070.0|0.0|69.0|0.0|1.0|never|10.0|2025-01-03 to 2026-01-02
DELETE FROM meter WHERE time LIKE '2025-03%';
.read sql/home_battery.sql
--> night|1|4|334.0|2004.0|0.0|66.8|0.0|1.0|needs a year|needs a year|

-- Three hours of 3 kW of sun. A day costs 21 * .3 - 6 * .1, and either control keeps 1 kWh for .2.
UPDATE formats SET trusted = NULL;
DELETE FROM tariffs;
INSERT INTO tariffs(name, starts, import, export) VALUES ('flat', '00:00', 0.3, 0.1);
DELETE FROM meter;
INSERT INTO meter SELECT time, 1, sun FROM hours WHERE i < 48;
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|

-- Cents in the export alone, or in one tariff of two.
UPDATE tariffs SET export = 3;
.read sql/home_battery.sql
--> tariff_size|tariffs|1|import is 0.3 a kWh and export 3; give whole currency, not cents or per MWh, and a share of spot as 1.2, not 120; if all is right, add tariff_size to trusted
UPDATE tariffs SET export = 0.1;
INSERT INTO tariffs(name, starts, import, export) VALUES ('cents', '00:00', 12, 0);
.read sql/home_battery.sql
--> tariff_size|tariffs|2|import is 12 a kWh and export 0; give whole currency, not cents or per MWh, and a share of spot as 1.2, not 120; if all is right, add tariff_size to trusted
DELETE FROM tariffs WHERE name = 'cents';

-- One wild reading, too small to spoil the average.
UPDATE meter SET used = 655.35 WHERE rowid = 20;
.read sql/home_battery.sql
--> meter_size|meter|20|a reading is over 100 kW; delete the two hours around it; if all is right, add meter_size to trusted
UPDATE meter SET used = 1;

-- Stamps two or three minutes late leave no holes, which a year's saving would be scaled over.
UPDATE meter SET time = datetime(time, (100 + rowid % 2 * 80) || ' seconds');
UPDATE formats SET minutes = 60;
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|
SELECT round(sum(minutes)) FROM home_priced;
--> 2879.0
UPDATE meter SET time = strftime('%Y-%m-%d %H:00:00', time);
UPDATE formats SET minutes = NULL;

-- The bill pays for exports that cost money: 21 * .3 + 6 * .1. The savings throw them away, so a
-- stored kWh is worth .3. With a limit of 1 kW they throw away half, and of 2 kW none.
UPDATE tariffs SET export = -0.1;
.read sql/home_battery.sql
--> spilled|tariffs||the bill of 'flat' counts 1.20 for exports at negative prices or over the limit, and the savings assume that those stop; check export and export_limit; if all is right, add spilled to trusted
UPDATE formats SET trusted = 'spilled';
.read sql/home_battery.sql
--> flat|1|4|2.0|13.8|0.6|0.6|1.0|1.0|needs a year|needs a year|
UPDATE formats SET trusted = NULL;
UPDATE tariffs SET export = 0.2;
UPDATE sizes SET export_limit = 1;
.read sql/home_battery.sql
--> spilled|tariffs||the bill of 'flat' counts 1.20 for exports at negative prices or over the limit, and the savings assume that those stop; check export and export_limit; if all is right, add spilled to trusted
UPDATE tariffs SET export = 0.1;
UPDATE sizes SET export_limit = 2;
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|
UPDATE sizes SET export_limit = NULL;
UPDATE meter SET used = made, made = used;
.read sql/home_battery.sql
--> night_sun|meter|1|it makes or exports energy at night; check the order of the columns, their signs and the zone; if all is right, add night_sun to trusted
--> other_columns|meter|1|used is above 0 on 6 of the 48 rows where made is, which is unlike load and solar; check columns in formats; if all is right, add other_columns to trusted
UPDATE meter SET used = made, made = -used;
.read sql/home_battery.sql
--> meter_size|meter|1|it averages 1 kW used and -0.375 kW made; check unit and readings in formats, and that made is positive; if all is right, add meter_size to trusted
UPDATE formats SET columns = 'net';
.read sql/home_battery.sql
--> columns|meter|12|made is -3 beside a net column; make it 0
UPDATE meter SET used = used + made, made = 0;
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|

-- Running totals: net, of two columns, and by the day.
DELETE FROM meter;
INSERT INTO meter SELECT time, 9 + (SELECT total(1 - sun) FROM hours WHERE i < h.i), 0 FROM hours AS h WHERE i <= 48;
UPDATE formats SET readings = 'totals', blanks = NULL;
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|
DELETE FROM meter;
INSERT INTO meter SELECT time, i, (SELECT total(sun) FROM hours WHERE i < h.i) FROM hours AS h WHERE i <= 48;
UPDATE formats SET readings = NULL, columns = NULL;
.read sql/home_battery.sql
--> meter_size|meter|1|it averages 24 kW used and 8.82 kW made; check unit and readings in formats, and that made is positive; if all is right, add meter_size to trusted
--> night_sun|meter|23|it makes or exports energy at night; check the order of the columns, their signs and the zone; if all is right, add night_sun to trusted
--> rises|meter|1|the readings only rise, or rise until midnight; set readings in formats to 'totals' or 'daily totals'; if all is right, add rises to trusted
UPDATE formats SET readings = 'totals';
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|
UPDATE meter SET used = used - 24, made = made - 9 WHERE rowid > 25;
.read sql/home_battery.sql
--> falls|meter|26|a total falls; check readings in formats, or mend the row; if all is right, add falls to trusted
UPDATE formats SET readings = NULL;
.read sql/home_battery.sql
--> night_sun|meter|23|it makes or exports energy at night; check the order of the columns, their signs and the zone; if all is right, add night_sun to trusted
--> rises|meter|1|the readings only rise, or rise until midnight; set readings in formats to 'totals' or 'daily totals'; if all is right, add rises to trusted
-- That doubt shows beside a fault too, which may follow from it.
UPDATE meter SET made = '' WHERE rowid = 2;
.read sql/home_battery.sql
--> blank|meter|2|a reading is missing; fill it in, or set blanks to 'zero' in formats if an empty made means none
--> rises|meter|1|the readings only rise, or rise until midnight; set readings in formats to 'totals' or 'daily totals'; if all is right, add rises to trusted
UPDATE meter SET made = 0 WHERE rowid = 2;
UPDATE formats SET readings = 'daily totals';
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|

-- A total that slips back by .001 has not restarted. Its hour's 1 kWh moves to the next.
UPDATE meter SET used = 21.999 WHERE rowid = 24;
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|
UPDATE meter SET used = 23 WHERE rowid = 24;

-- A 0 after the day's total hides nothing. Its hour's 1 kWh also moves to the next.
UPDATE meter SET used = 0 WHERE rowid = 26;
.read sql/home_battery.sql
--> flat|1|4|2.0|11.4|0.4|0.4|1.0|1.0|needs a year|needs a year|

-- Totals that read 0 at midnight hide the hour before: 46 hours cost .6 less.
UPDATE meter SET used = 0, made = 0 WHERE time LIKE '% 00:00:00';
.read sql/home_battery.sql
--> midnight|meter|25|the totals read 0 as a day ends, so its last 60 minutes are left out; put the day's totals there, or use finer rows; if all is right, add midnight to trusted
UPDATE formats SET trusted = 'midnight';
.read sql/home_battery.sql
--> flat|1|4|1.9|10.8|0.4|0.4|1.04|1.04|needs a year|needs a year|

-- Imports and exports in one row both count. Of six sunny hours, two have .5 in and 2.5 out, which
-- adds 2 * .5 * (.3 - .1) to a day of 18 * .3 - 12 * .1.
DELETE FROM meter;
INSERT INTO meter SELECT time, CASE WHEN i % 24 IN (9, 14) THEN 0.5 ELSE i % 24 NOT BETWEEN 9 AND 14 END,
  CASE WHEN i % 24 IN (9, 14) THEN 2.5 ELSE 2 * (i % 24 BETWEEN 9 AND 14) END FROM hours WHERE i < 48;
UPDATE formats SET readings = NULL;
.read sql/home_battery.sql
--> other_columns|meter|1|used is above 0 on 4 of the 12 rows where made is, which is unlike load and solar; check columns in formats; if all is right, add other_columns to trusted
UPDATE formats SET columns = 'import and export';
.read sql/home_battery.sql
--> flat|1|4|2.0|8.8|0.4|0.4|1.0|1.0|needs a year|needs a year|

-- A home may export more than it imports: 2 * (19 * .3 - 130 * .1).
UPDATE meter SET made = made * 10;
.read sql/home_battery.sql
--> flat|1|4|2.0|-14.6|0.4|0.4|1.0|1.0|needs a year|needs a year|
DELETE FROM meter WHERE time(time) NOT BETWEEN '06:00' AND '19:00';
.read sql/home_battery.sql
--> nights|meter|7|the same hours are missing from most days; keep those rows, and set blanks to 'zero' in formats if their made is empty; if all is right, add nights to trusted
DELETE FROM meter;
INSERT INTO meter SELECT date(time), 24, 0 FROM hours WHERE i IN (0, 24);
.read sql/home_battery.sql
--> long_rows|meter|1|a row lasts 1440 minutes, and load and solar cancel within it; use readings of an hour or less; if all is right, add long_rows to trusted
DELETE FROM meter;
.read sql/home_battery.sql
--> empty|meter||it has too few rows; add some

-- The night when clocks go back. The meter is hourly, in Wh, and newest first. The prices are
-- quarter-hourly. With its markup, a kWh costs
--   01:00  .14 .18 .22 .26   for 1 kWh      02:00 again  .44 .48 .52 .56   for 3 kWh
--   02:00  .04 .08 .12 .16   for 2 kWh      03:00        .24 .28 .32 .36   for 4 kWh
-- so the bill is 3.1, or 2.7 with the passes swapped. A battery of 1 kWh saves .06 in the first hour,
-- .75 * .56 + .25 * .52 - .04 in the next two, and .12 in the last. It delivers 2.75 kWh.
CREATE TABLE night(time, hour, spot);
INSERT INTO night VALUES ('26.10.2025 01', 1, 100), ('26.10.2025 02', 2, 0), ('26.10.2025 02', 3, 400), ('26.10.2025 03', 4, 200);
INSERT INTO meter SELECT time || ':00', hour || '.000', '0,0' FROM night ORDER BY hour DESC;
INSERT INTO spot SELECT printf('%s:%02d', time, 15 * i), (spot + 40 * i - 60) || ',00' FROM night, n WHERE i < 4 ORDER BY hour, i;
DELETE FROM formats;
INSERT INTO formats(source, unit, decimal) VALUES ('meter', 'Wh', ',');
UPDATE tariffs SET name = 'spot', import = 0.1, export = 0, import_spot = 1;
.read sql/home_battery.sql
--> spot_unit|formats||spot_unit cannot be NULL for spot; give kWh, MWh or c/kWh
INSERT INTO formats(source, unit, decimal) VALUES ('spot', 'MWh', ',');
.read sql/home_battery.sql
--> duplicate|meter|2|rows differ at one time; keep one, or add them up, or set zone in formats if the clocks went back
--> duplicate|spot|5|rows differ at one time; keep one, or add them up, or set zone in formats if the clocks went back
UPDATE formats SET zone = 'Europe/Berlin';
.read sql/home_battery.sql
--> spot|1|4|0.2|3.1|0.0|0.69|0.0|16.5|needs a year|needs a year|

-- A thin markup on a dearer spot gives the same prices. A share of spot in percent is a doubt.
UPDATE spot SET price = (price + 96) || ',00';
UPDATE tariffs SET import = 0.004;
.read sql/home_battery.sql
--> spot|1|4|0.2|3.1|0.0|0.69|0.0|16.5|needs a year|needs a year|
UPDATE tariffs SET import = 0.1, export_spot = 100;
.read sql/home_battery.sql
--> tariff_size|tariffs|1|import is 0.1 a kWh and export 0; give whole currency, not cents or per MWh, and a share of spot as 1.2, not 120; if all is right, add tariff_size to trusted
UPDATE tariffs SET export_spot = 0;
UPDATE spot SET price = (price - 96) || ',00';
UPDATE formats SET unit = 'c/kWh' WHERE source = 'spot';
.read sql/home_battery.sql
--> spot_size|formats|2|spot averages 1.85 a kWh, far from an import of 0.1; check its unit, and that tariffs are per kWh and not in cents; if all is right, add spot_size to trusted
UPDATE spot SET price = max_profit_price(price, ',') / 10.0;
UPDATE formats SET decimal = NULL WHERE source = 'spot';
.read sql/home_battery.sql
--> spot|1|4|0.2|3.1|0.0|0.69|0.0|16.5|needs a year|needs a year|
UPDATE spot SET price = 'N/A' WHERE rowid = 10;
.read sql/home_battery.sql
--> no_price|meter|2|spot has no price at 2025-10-26 02:15:00; check both files' zone and stamps, add the price, or delete the row
DELETE FROM spot WHERE rowid = 10;
.read sql/home_battery.sql
--> no_price|meter|2|spot has no price at 2025-10-26 02:15:00; check both files' zone and stamps, add the price, or delete the row

-- One price for each day, in UTC: 1 kWh costs .3, and the other 9 cost .5.
DELETE FROM spot;
INSERT INTO spot VALUES ('2025-10-25T00:00Z', 20), ('2025-10-26T00:00Z', 40);
.read sql/home_battery.sql
--> spot|1|4|0.2|4.8|0.0|0.2|0.0|6.0|needs a year|needs a year|
DELETE FROM meter;
INSERT INTO meter SELECT datetime('2025-10-25 20:00', i || ' hours'), 1000, 0 FROM n WHERE i < 12;
.read sql/home_battery.sql
--> clock_change|meter|7|the hour that repeats in Europe/Berlin comes only once; set zone in formats to UTC or a fixed offset if the file keeps one; if all is right, add clock_change to trusted

-- One home in nine kinds of export. The expected figures come with the files, from a simulation
-- and from HiGHS. The cycles come from a simulation, and from HiGHS's saving under a small fee.
-- the rest needs prices
DELETE FROM meter;
DELETE FROM spot;
DELETE FROM formats;
INSERT INTO formats(source, unit, zone) VALUES ('meter', 'kWh', 'Europe/Berlin'), ('spot', 'MWh', NULL);
CREATE TRIGGER heading BEFORE INSERT ON meter WHEN NEW.time NOT GLOB '[0-9]*' BEGIN SELECT raise(IGNORE); END;
.mode csv
.import ../shared/cases/meters/spot.csv spot
.import ../shared/cases/meters/local.csv meter
.mode list
DELETE FROM spot WHERE rowid = 1;
DELETE FROM tariffs;
INSERT INTO tariffs VALUES ('flat', '00:00', 0.3, 0.08, 0, 0, NULL), ('spot', '00:00', 0.17, 0, 1.2, 1, NULL),
  ('night', '07:00', 0.33, 0.08, 0, 0, 'weekdays'), ('night', '23:00', 0.18, 0.08, 0, 0, 'weekdays'),
  ('night', '00:00', 0.18, 0.08, 0, 0, 'weekends');
DROP TABLE sizes;
CREATE TABLE sizes(kwh, kw, efficiency, standby);
INSERT INTO sizes VALUES (10, 5, 0.9, 0), (10, 5, 0.9, 0.025);
CREATE TABLE figures(tariff, size, bill, plain, ceiling);
INSERT INTO figures VALUES ('flat', 1, 11.5329, 3.3047, 3.3047), ('flat', 2, NULL, 2.5957, 2.5957),
  ('night', 1, 8.5632, 2.3940, 3.5755), ('night', 2, NULL, 1.8538, 3.1425),
  ('spot', 1, 12.2989, 4.0666, 5.7906), ('spot', 2, NULL, 3.3670, 5.1879);
.read sql/home_battery.sql
--> flat|10|5|4.0|11.53|3.3|3.3|0.39|0.39|needs a year|needs a year|
--> flat|10|5|4.0|11.53|2.6|2.6|0.37|0.37|needs a year|needs a year|
--> night|10|5|4.0|8.56|2.39|3.58|0.39|0.45|needs a year|needs a year|
--> night|10|5|4.0|8.56|1.85|3.14|0.37|0.45|needs a year|needs a year|
--> spot|10|5|4.0|12.3|4.07|5.79|0.39|0.93|needs a year|needs a year|
--> spot|10|5|4.0|12.3|3.37|5.19|0.37|0.94|needs a year|needs a year|
SELECT sum(abs(saving - CASE control WHEN 'best' THEN ceiling ELSE plain END) < 0.000051)
       + sum(control = 'best' AND abs(figures.bill - home_bills.bill) < 0.000051)
FROM figures JOIN home_runs USING (tariff, size) JOIN home_bills USING (tariff);
--> 15

-- The other eight must give the same energy at the same instants, and so the same 15 figures.
CREATE TABLE seen AS SELECT * FROM home_meter;
DELETE FROM tariffs WHERE name <> 'night';
DELETE FROM sizes WHERE standby;
DELETE FROM spot;
CREATE TABLE registers(time TEXT, in1 TEXT, in2 TEXT, out1 TEXT, out2 TEXT);
CREATE TABLE flows(time TEXT, register TEXT, kwh TEXT);
CREATE TABLE watts(date TEXT, time TEXT, used TEXT, made TEXT);
CREATE TEMP TRIGGER next_file AFTER INSERT ON formats BEGIN
  DELETE FROM formats WHERE rowid <> NEW.rowid;
  DELETE FROM meter;
END;
.separator ","

INSERT INTO formats(source, unit, zone) VALUES ('meter', 'kWh', 'Europe/Berlin');
.import ../shared/cases/meters/utc.csv meter
.read sql/home_battery.sql
--> night,10,5,4.0,8.56,2.39,3.58,0.39,0.45,needs a year,needs a year,
INSERT INTO seen SELECT * FROM home_meter;

INSERT INTO formats(source, unit, zone, to_local) VALUES ('meter', 'Wh', 'UTC', 'Europe/Berlin');
.import ../shared/cases/meters/utc_unmarked.csv meter
.read sql/home_battery.sql
--> night,10,5,4.0,8.56,2.39,3.58,0.39,0.45,needs a year,needs a year,
INSERT INTO seen SELECT * FROM home_meter;

INSERT INTO formats(source, unit, zone, dates) VALUES ('meter', 'W', 'Europe/Berlin', 'unix');
.import ../shared/cases/meters/late_stamps.csv meter
.read sql/home_battery.sql
--> night,10,5,4.0,8.56,2.39,3.58,0.39,0.45,needs a year,needs a year,
INSERT INTO seen SELECT * FROM home_meter;

INSERT INTO formats(source, unit, zone, decimal, stamps) VALUES ('meter', 'kWh', 'Europe/Berlin', ',', 'end');
.separator ";"
.import ../shared/cases/meters/end_stamped_newest_first.csv meter
.separator ","
.read sql/home_battery.sql
--> night,10,5,4.0,8.56,2.39,3.58,0.39,0.45,needs a year,needs a year,
INSERT INTO seen SELECT * FROM home_meter;

INSERT INTO formats(source, unit, zone, readings) VALUES ('meter', 'kWh', 'Europe/Berlin', 'totals');
.import ../shared/cases/meters/running_totals.csv meter
.read sql/home_battery.sql
--> night,10,5,4.0,8.56,2.39,3.58,0.39,0.45,needs a year,needs a year,
INSERT INTO seen SELECT * FROM home_meter;

INSERT INTO formats(source, unit, zone, blanks) VALUES ('meter', 'W', 'Europe/Berlin', 'zero');
.import ../shared/cases/meters/watts_blank_at_night.csv watts
INSERT INTO meter SELECT date(max_profit_day(date)) || ' ' || time, used, made FROM watts WHERE rowid > 1;
.read sql/home_battery.sql
--> night,10,5,4.0,8.56,2.39,3.58,0.39,0.45,needs a year,needs a year,
INSERT INTO seen SELECT * FROM home_meter;

INSERT INTO formats(source, unit, zone, columns) VALUES ('meter', 'kWh', 'Europe/Berlin', 'import and export');
.import ../shared/cases/meters/row_per_direction.csv flows
INSERT INTO meter
SELECT time, max(CASE register WHEN 'Import' THEN kwh END), max(CASE register WHEN 'Export' THEN kwh END)
FROM (SELECT *, rowid AS line, row_number() OVER (PARTITION BY time, register ORDER BY rowid) AS pass FROM flows)
GROUP BY time, pass ORDER BY min(line);
.read sql/home_battery.sql
--> night,10,5,4.0,8.56,2.39,3.58,0.39,0.45,needs a year,needs a year,
INSERT INTO seen SELECT * FROM home_meter;

INSERT INTO formats(source, unit, zone, columns) VALUES ('meter', 'kWh', 'Europe/Berlin', 'import and export');
.import ../shared/cases/meters/two_registers.csv registers
INSERT INTO meter
SELECT time, max_profit_price(in1) + max_profit_price(in2), max_profit_price(out1) + max_profit_price(out2)
FROM registers WHERE rowid > 1;
.read sql/home_battery.sql
--> night,10,5,4.0,8.56,2.39,3.58,0.39,0.45,needs a year,needs a year,
INSERT INTO seen SELECT * FROM home_meter;

-- Four days and the hour that repeats are 388 quarter-hours.
.mode list
SELECT files, count(*) FROM (SELECT count(*) AS files FROM seen GROUP BY start, stop, clock, round(used - made, 6))
GROUP BY files;
--> 9|388

-- That last file's offsets change, and are not London's.
UPDATE formats SET zone = 'Europe/London';
.read sql/home_battery.sql
--> two_zones|formats|1|the home's zone is Europe/London, but the meter's times follow another; check zone and to_local; if all is right, add two_zones to trusted
