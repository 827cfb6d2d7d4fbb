-- The files of ../shared/cases that are read in SQL, straight after .import, against the answers in its README.md.
-- the rest needs prices

-- Old shells have no --skip, so the headers are deleted below.
CREATE TABLE stray_price(time TEXT, price TEXT);
CREATE TABLE overlapping_downloads(time TEXT, price TEXT);
CREATE TABLE santiago_ticks(time TEXT, price TEXT);
CREATE TABLE blank_prices(time TEXT, price TEXT);
CREATE TABLE late_stamps(time TEXT, price TEXT);
CREATE TABLE sydney_sessions(time TEXT, price TEXT);
CREATE TABLE newest_first_night(time TEXT, price TEXT);
CREATE TABLE end_stamped_night(time TEXT, price TEXT);
CREATE TABLE night_with_a_hole(time TEXT, price TEXT);
CREATE TABLE repeated_hour(time TEXT, price TEXT);
CREATE TABLE zone_names(time TEXT, price TEXT);
CREATE TABLE two_hubs(time TEXT, hub TEXT, price TEXT);
CREATE TABLE periods_change_length(date TEXT, period TEXT, price TEXT);
CREATE TABLE settlement_periods(date TEXT, period TEXT, price TEXT);
CREATE TABLE day_numbers(symbol TEXT, day TEXT, price TEXT);
CREATE TABLE day_first_numbers(day TEXT, price TEXT);
CREATE TABLE thirty_seconds(day TEXT, price TEXT);
CREATE TABLE ticks_in_one_second(day TEXT, time TEXT, price TEXT);
CREATE TABLE suspended_days(day TEXT, price TEXT);
CREATE TABLE mixed_unix_units(day TEXT, price TEXT);
CREATE TABLE crossing_a_thousand(day TEXT, price TEXT);
CREATE TABLE meter_end_stamped_newest_first(time TEXT, a, b);
CREATE TABLE meter_late_stamps(time TEXT, a, b);
CREATE TABLE meter_local(time TEXT, a, b);
CREATE TABLE meter_row_per_direction(time TEXT, a, b);
CREATE TABLE meter_running_totals(time TEXT, a, b);
CREATE TABLE meter_utc(time TEXT, a, b);
CREATE TABLE meter_utc_unmarked(time TEXT, a, b);
CREATE TABLE meter_two_registers(time TEXT, a, b, c, d);
CREATE TABLE meter_watts_blank_at_night(date TEXT, time TEXT, a, b);
.mode csv
.import ../shared/cases/stray_price.csv stray_price
.import ../shared/cases/overlapping_downloads.csv overlapping_downloads
.import ../shared/cases/santiago_ticks.csv santiago_ticks
.import ../shared/cases/blank_prices.csv blank_prices
.import ../shared/cases/late_stamps.csv late_stamps
.import ../shared/cases/sydney_sessions.csv sydney_sessions
.import ../shared/cases/newest_first_night.csv newest_first_night
.import ../shared/cases/end_stamped_night.csv end_stamped_night
.import ../shared/cases/night_with_a_hole.csv night_with_a_hole
.import ../shared/cases/repeated_hour.csv repeated_hour
.import ../shared/cases/zone_names.csv zone_names
.import ../shared/cases/two_hubs.csv two_hubs
.import ../shared/cases/periods_change_length.csv periods_change_length
.import ../shared/cases/settlement_periods.csv settlement_periods
.import ../shared/cases/day_numbers.csv day_numbers
.import ../shared/cases/day_first_numbers.csv day_first_numbers
.import ../shared/cases/thirty_seconds.csv thirty_seconds
.import ../shared/cases/ticks_in_one_second.csv ticks_in_one_second
.import ../shared/cases/suspended_days.csv suspended_days
.import ../shared/cases/mixed_unix_units.csv mixed_unix_units
.import ../shared/cases/meters/late_stamps.csv meter_late_stamps
.import ../shared/cases/meters/local.csv meter_local
.import ../shared/cases/meters/row_per_direction.csv meter_row_per_direction
.import ../shared/cases/meters/running_totals.csv meter_running_totals
.import ../shared/cases/meters/two_registers.csv meter_two_registers
.import ../shared/cases/meters/utc.csv meter_utc
.import ../shared/cases/meters/utc_unmarked.csv meter_utc_unmarked
.import ../shared/cases/meters/watts_blank_at_night.csv meter_watts_blank_at_night
.separator ";"
.import ../shared/cases/page/crossing_a_thousand.csv crossing_a_thousand
.import ../shared/cases/meters/end_stamped_newest_first.csv meter_end_stamped_newest_first
.mode list
DELETE FROM stray_price WHERE rowid = 1;
DELETE FROM overlapping_downloads WHERE rowid = 1;
DELETE FROM santiago_ticks WHERE rowid = 1;
DELETE FROM blank_prices WHERE rowid = 1;
DELETE FROM late_stamps WHERE rowid = 1;
DELETE FROM sydney_sessions WHERE rowid = 1;
DELETE FROM newest_first_night WHERE rowid = 1;
DELETE FROM end_stamped_night WHERE rowid = 1;
DELETE FROM night_with_a_hole WHERE rowid = 1;
DELETE FROM repeated_hour WHERE rowid = 1;
DELETE FROM zone_names WHERE rowid = 1;
DELETE FROM two_hubs WHERE rowid = 1;
DELETE FROM periods_change_length WHERE rowid = 1;
DELETE FROM settlement_periods WHERE rowid = 1;
DELETE FROM day_numbers WHERE rowid = 1;
DELETE FROM day_first_numbers WHERE rowid = 1;
DELETE FROM thirty_seconds WHERE rowid = 1;
DELETE FROM ticks_in_one_second WHERE rowid = 1;
DELETE FROM suspended_days WHERE rowid = 1;
DELETE FROM mixed_unix_units WHERE rowid = 1;
DELETE FROM crossing_a_thousand WHERE rowid = 1;
DELETE FROM meter_late_stamps WHERE rowid = 1;
DELETE FROM meter_local WHERE rowid = 1;
DELETE FROM meter_row_per_direction WHERE rowid = 1;
DELETE FROM meter_running_totals WHERE rowid = 1;
DELETE FROM meter_two_registers WHERE rowid = 1;
DELETE FROM meter_utc WHERE rowid = 1;
DELETE FROM meter_utc_unmarked WHERE rowid = 1;
DELETE FROM meter_watts_blank_at_night WHERE rowid = 1;
DELETE FROM meter_end_stamped_newest_first WHERE rowid = 1;

SELECT max_profit_by(price, time, 'file_order', rowid) FROM stray_price;
--> error: max_profit_by: day '2023-09-12 23:00:00' has two prices, 7 and 400; GROUP BY the symbol if there are several; for ticks of one series, pass 'tiebreak', rowid in place of 'file_order', or -rowid if the newest row comes first
SELECT max_profit_by(price, time, 'file_order', rowid) FROM overlapping_downloads;
--> 10
SELECT max_profit_by(price, time, 'file_order', rowid), max_profit_by(price, time, 'file_order', rowid, 'zone', 'America/Santiago')
FROM santiago_ticks;
--> 5|5
SELECT max_profit_by(price, time, 'capacity', 99, 'power', 1) FROM blank_prices;
--> 90.0
SELECT max_profit_by(price, time, 'capacity', 9, 'power', 4), max_profit_by(price, time, 'capacity', 9, 'power', 4, 'minutes', 15)
FROM late_stamps;
--> 16.0|16.0
SELECT max_profit_by(price, date, 'tiebreak', period, 'capacity', 9, 'power', 1) FROM periods_change_length;
--> 320.0
SELECT sum(total) FROM (SELECT max_profit_by(price, time) AS total FROM sydney_sessions GROUP BY date(max_profit_local(time)));
--> 0

SELECT max_profit_by(price, time) FROM two_hubs;
--> error: max_profit_by: day '2024-06-03 10:00:00' has two prices, 10 and 50; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(price, time, 'file_order', rowid) FROM two_hubs;
--> error: max_profit_by: day '2024-06-03 10:00:00' has two prices, 10 and 50; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(price, time) FROM two_hubs GROUP BY hub;
--> 1
--> 2
SELECT max_profit_by(price, time, 'file_order', rowid), max_profit_by(price, time, 'file_order', rowid, 'zone', 'Europe/Berlin')
FROM newest_first_night;
--> 12|12
SELECT max_profit_by(price, time, 'file_order', rowid), max_profit_by(price, time, 'file_order', rowid, 'zone', 'Europe/Berlin')
FROM end_stamped_night;
--> 10|10
SELECT max_profit_by(price, time, 'file_order', rowid), max_profit_by(price, time, 'file_order', rowid, 'zone', 'Europe/Berlin')
FROM night_with_a_hole;
--> 9|9
SELECT max_profit_by(price, date, 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 60) FROM settlement_periods;
--> error: max_profit_by: by 'minutes', the 48 rows on the date of day '2024-02-05' last 48 hours; pass how long each row lasts, and GROUP BY the symbol if there are several
SELECT max_profit_by(price, date, 'tiebreak', period, 'capacity', 2, 'power', 1, 'minutes', 30),
  max_profit_by(price, date, 'tiebreak', period, 'capacity', 2, 'power', 1) FROM settlement_periods;
--> 80.0|80.0
SELECT max_profit_by(price, time, 'tiebreak', rowid), max_profit_by(price, time, 'file_order', rowid) FROM repeated_hour;
--> 5|5
SELECT max_profit_by(price, time, 'tiebreak', rowid), max_profit_by(price, time, 'file_order', rowid) FROM zone_names;
--> 4.5|4.5

SELECT max_profit_by(price, day) FROM day_numbers;
--> 11
-- needs 3.44
SELECT max_profit(price ORDER BY day) FROM (SELECT max_profit_day(day) AS day, price FROM day_numbers);
--> 11
SELECT max_profit_by(price, day) FROM day_first_numbers;
--> error: max_profit_by: day 31012024 and the others could be dates, which come in another order than the numbers; pass 'dates', 'dmy'; if they are only numbers, pass day + 0.5
SELECT max_profit_by(price, day, 'dates', 'dmy') FROM day_first_numbers;
--> 2
-- needs 3.44
SELECT max_profit(price ORDER BY max_profit_day(day, 'dmy')) FROM day_first_numbers;
--> 2
SELECT max_profit_by(price, day) FROM mixed_unix_units;
--> error: max_profit_by: days 1600010800 and 1600000000000 look like Unix times in different units, and the smaller is the later; pass 'dates', 'unix'
SELECT max_profit_by(price, day, 'dates', 'unix') FROM mixed_unix_units;
--> 2
SELECT max_profit_by(price, day) FROM crossing_a_thousand;
--> error: max_profit_by: cannot tell a decimal point from a thousands point in price '1.010', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_by(price, day, 'decimal', ',') FROM crossing_a_thousand;
--> 45
SELECT max_profit_by(price, day) FROM thirty_seconds;
--> error: max_profit_by: price '110'165' could be in thousands, or in a bond's 32nds; for thousands pass 'decimal', '.', and for 32nds pass max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128
SELECT max_profit_by(max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128, day) FROM thirty_seconds;
--> 0.5
SELECT max_profit_by(price, day) FROM ticks_in_one_second;
--> error: max_profit_by: day 20240304 has two prices, 10 and 11; GROUP BY the symbol if there are several, or pass as 'tiebreak' the column that holds the time
SELECT max_profit_by(price, day, 'tiebreak', time) FROM ticks_in_one_second;
--> error: max_profit_by: day 20240304 has two prices, 10 and 11, with one tiebreak; GROUP BY the symbol if there are several; for ticks of one series, pass day || ' ' || time as the day and 'tiebreak', rowid, or -rowid if the newest row comes first
SELECT max_profit_by(price, day || ' ' || time, 'tiebreak', rowid) FROM ticks_in_one_second;
--> 1.0
SELECT max_profit_by(CASE WHEN max_profit_price(price) <> 0 THEN price END, day) FROM suspended_days;
--> 0.5

-- One home, nine ways: 388 quarter-hours from 2025-10-23 22:00 UTC. The running totals have one reading more.
CREATE TABLE meters(name, json);
INSERT INTO meters SELECT 'end_stamped_newest_first',
  max_profit_times(391 - rowid, time, 'zone', 'Europe/Berlin', 'file_order', rowid, 'stamps', 'end') FROM meter_end_stamped_newest_first;
INSERT INTO meters SELECT 'late_stamps', max_profit_times(rowid, time, 'dates', 'unix') FROM meter_late_stamps;
INSERT INTO meters SELECT 'local', max_profit_times(rowid, time, 'zone', 'Europe/Berlin', 'file_order', rowid) FROM meter_local;
INSERT INTO meters SELECT 'row_per_direction, ' || a, max_profit_times(rowid / 2 + 1, time, 'zone', 'Europe/Berlin', 'file_order', rowid)
  FROM meter_row_per_direction GROUP BY a;
INSERT INTO meters SELECT 'running_totals', max_profit_times(rowid, time) FROM meter_running_totals;
INSERT INTO meters SELECT 'two_registers', max_profit_times(rowid, time) FROM meter_two_registers;
INSERT INTO meters SELECT 'utc', max_profit_times(rowid, time) FROM meter_utc;
INSERT INTO meters SELECT 'utc_unmarked', max_profit_times(rowid, time, 'zone', 'UTC') FROM meter_utc_unmarked;
INSERT INTO meters SELECT 'watts_blank_at_night',
  max_profit_times(rowid, date(date) || ' ' || time, 'zone', 'Europe/Berlin', 'file_order', rowid) FROM meter_watts_blank_at_night;
-- The ids count from 2, as the lines of a file that is oldest first do.
SELECT name, count(*), sum(value = json_object('id', key + 2, 'start', 1761256800 + 900 * key, 'minutes', 15))
FROM meters, json_each(meters.json) GROUP BY name;
--> end_stamped_newest_first|388|388
--> late_stamps|388|388
--> local|388|388
--> row_per_direction, Export|388|388
--> row_per_direction, Import|388|388
--> running_totals|389|389
--> two_registers|388|388
--> utc|388|388
--> utc_unmarked|388|388
--> watts_blank_at_night|388|388
