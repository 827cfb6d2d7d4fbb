-- Public files, straight after .import, against their sums of rises in exact decimals.
--   eia_wti_daily.csv   datasets/oil-prices, data/wti-daily.csv at 2d75ce3 (US EIA data)
--   binance_shib.csv    simonpotel/QTSBE, data/Binance_SHIBUSDT_d.csv at c4a13d3
--   vega_stocks.csv     vega/vega-datasets, data/stocks.csv at cad8557
--   elspot_dk.csv       kaishiim/Eksamensprojekt, Elspotprices.csv at 7107679
-- the rest needs prices

-- Old shells have no --skip, so the headers are deleted below.
CREATE TABLE oil(Date TEXT, Price TEXT);
CREATE TABLE shib(Unix TEXT, Date TEXT, Symbol TEXT, Open TEXT, High TEXT, Low TEXT, Close TEXT,
                  Base TEXT, Quote TEXT, Trades TEXT);
CREATE TABLE stocks(symbol TEXT, date TEXT, price TEXT);
CREATE TABLE power(HourDK TEXT, SpotPriceDKK TEXT);
.mode csv
.import ../shared/prices/eia_wti_daily.csv oil
.import ../shared/prices/binance_shib.csv shib
.import ../shared/prices/vega_stocks.csv stocks
.separator ";"
.import ../shared/prices/elspot_dk.csv power
.mode list
DELETE FROM oil WHERE rowid = 1;
DELETE FROM shib WHERE rowid = 1;
DELETE FROM stocks WHERE rowid = 1;
DELETE FROM power WHERE rowid = 1;

SELECT max_profit_by(Price, Date) FROM oil;
--> 4324.75
-- needs 3.44
SELECT max_profit(Price ORDER BY Date) FROM oil;
--> 4324.75
-- Oil in 2019 by month: the parts give the year's total, and the months' own totals do not.
CREATE TABLE oil_months AS
SELECT max_profit_part(Price, Date) AS part, max_profit_part(Price, Date, 'max_trades', 2) AS two_trades
  FROM oil WHERE Date LIKE '2019-%' GROUP BY substr(Date, 1, 7);
SELECT count(*), max_profit_total(max_profit_merge(part)) = 11287 / 1e2,
  max_profit_total(max_profit_merge(two_trades)) = 319 / 1e1 FROM oil_months;
--> 12|1|1
SELECT abs(sum(max_profit_total(part)) - 107.29) < 1e-9, abs(sum(max_profit_total(two_trades)) - 88.7) < 1e-9
  FROM oil_months;
--> 1|1
SELECT max_profit_by(Close, Unix) = 39506 / 1e8, max_profit_by(Close, Date) = 39506 / 1e8 FROM shib;
--> 1|1
SELECT max_profit_by(price, date) FROM stocks WHERE symbol = 'AAPL';
--> 513.83
-- needs 3.44
SELECT max_profit(price ORDER BY max_profit_day(date)) FROM stocks WHERE symbol = 'AAPL';
--> 513.83
-- A short of fixed size: differences of logarithms would give nearly twice this stake.
CREATE VIEW amzn AS SELECT * FROM stocks WHERE symbol = 'AMZN' AND date LIKE '%2001';
SELECT abs(max_profit_by(price, date, 'measure', 'return', 'side', 'both', 'commission', 0.001)
  - 5.139241298584) < 1e-12 FROM amzn;
--> 1
SELECT step, abs(equity - 5.139241298584) < 1e-12 FROM max_profit_each((
  SELECT max_profit_plan(price, date, 'measure', 'return', 'side', 'both', 'commission', 0.001) FROM amzn))
  WHERE day = 'Dec 1 2001';
--> 11|1
SELECT max_profit_by(Price, Date, 'measure', 'log') FROM oil;
--> error: max_profit_by: price '-36.98' on day '2020-04-20' is not above 0, so it has no return; find such rows with WHERE max_profit_price(price) <= 0, and if 0 means no price, pass CASE WHEN max_profit_price(price) <> 0 THEN price END
SELECT max_profit_by(SpotPriceDKK, HourDK, 'tiebreak', rowid) FROM power;
--> 417654.550255
SELECT max_profit_by(SpotPriceDKK, HourDK) FROM power;
--> error: max_profit_by: day '2023-10-29 02:00:00' has two prices, 189.119995 and 166.800003; pass 'file_order', rowid if the clocks went back then, or GROUP BY the symbol if there are several

-- Two batteries, against the linear program as HiGHS solves it.
SELECT abs(max_profit_by(SpotPriceDKK, HourDK, 'tiebreak', rowid, 'capacity', 4, 'power', 1,
    'minutes', 60, 'efficiency', 0.88) / 1015767.226851 - 1) < 1e-9,
  abs(max_profit_by(SpotPriceDKK, HourDK, 'tiebreak', rowid, 'capacity', 2, 'power', 1,
    'minutes', 60, 'efficiency', 0.88, 'fee', 100, 'initial', 1) / 494309.963311 - 1) < 1e-9 FROM power;
--> 1|1
SELECT abs(max_profit(SpotPriceDKK, 'capacity', 4, 'power', 1,
    'minutes', 60, 'efficiency', 0.88) / 1015767.226851 - 1) < 1e-9,
  abs(max_profit_rolling(SpotPriceDKK, 'capacity', 2, 'power', 1,
    'minutes', 60, 'efficiency', 0.88, 'fee', 100, 'initial', 1) / 494309.963311 - 1) < 1e-9 FROM power;
--> 1|1
SELECT abs(sum(cash) / 494309.963311 - 1) < 1e-9, count(*) = (SELECT count(*) FROM power),
  min(position), max(position), max(bought + sold) <= 1 + 1e-9
FROM max_profit_each((SELECT max_profit_plan(SpotPriceDKK, HourDK, 'tiebreak', rowid, 'capacity', 2, 'power', 1,
  'minutes', 60, 'efficiency', 0.88, 'fee', 100, 'initial', 1) FROM power));
--> 1|1|0.0|2.0|1

-- With no `minutes`, as the file is and newest first.
CREATE TABLE power_reversed AS SELECT * FROM power ORDER BY rowid DESC;
CREATE VIEW both_ways AS SELECT 'as it is' AS way, rowid AS line, * FROM power
  UNION ALL SELECT 'reversed', rowid, * FROM power_reversed;
SELECT way, max_profit_by(SpotPriceDKK, HourDK, 'file_order', line),
  abs(max_profit_by(SpotPriceDKK, HourDK, 'file_order', line, 'capacity', 4, 'power', 1,
    'efficiency', 0.88) / 1015767.226851 - 1) < 1e-9,
  abs(max_profit_by(SpotPriceDKK, HourDK, 'file_order', line, 'capacity', 2, 'power', 1,
    'efficiency', 0.88, 'fee', 100, 'initial', 1) / 494309.963311 - 1) < 1e-9 FROM both_ways GROUP BY way;
--> as it is|417654.550255|1|1
--> reversed|417654.550255|1|1
SELECT way, max_profit_total(max_profit_merge(part))
FROM (SELECT way, max_profit_part(SpotPriceDKK, HourDK, 'file_order', line) AS part FROM both_ways GROUP BY way, date(HourDK))
GROUP BY way;
--> as it is|417654.550255
--> reversed|417654.550255

-- 300 cycles in all, and one on each date, by the same solver.
SELECT abs(max_profit_by(SpotPriceDKK, HourDK, 'file_order', rowid, 'capacity', 4, 'power', 1,
    'efficiency', 0.88, 'max_cycles', 300) / 820621.504613 - 1) < 1e-9 FROM power;
--> 1
SELECT abs(sum(cash) / 820621.504613 - 1) < 1e-9, abs(sum(sold) - 1200) < 1e-9
FROM max_profit_each((SELECT max_profit_plan(SpotPriceDKK, HourDK, 'file_order', rowid, 'capacity', 4, 'power', 1,
  'efficiency', 0.88, 'max_cycles', 300) FROM power));
--> 1|1
SELECT abs(sum(total) / 876138.976594 - 1) < 1e-9 FROM (SELECT max_profit_by(SpotPriceDKK, HourDK, 'file_order', rowid,
  'capacity', 4, 'power', 1, 'efficiency', 0.88, 'max_cycles', 1) AS total FROM power GROUP BY date(HourDK));
--> 1
