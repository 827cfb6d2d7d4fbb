-- Days, one at a time: what is read, and what is refused.

-- Numbers.
SELECT max_profit_day(2), max_profit_day(2.0), max_profit_day(' -10 '), max_profit_day('2.5'),
  max_profit_day('1e3'), max_profit_day('0.0'), max_profit_day('20200114');
--> 2|2.0|-10|2.5|1000.0|0.0|20200114
SELECT max_profit_day('9223372036854775807'), max_profit_day('-9223372036854775808'),
  typeof(max_profit_day('9223372036854775808')), typeof(max_profit_day('-9223372036854775809'));
--> 9223372036854775807|-9223372036854775808|real|real
SELECT max_profit_day(NULL) IS NULL, max_profit_day('') IS NULL, max_profit_day(' ') IS NULL;
--> 1|1|1

-- Year first.
SELECT max_profit_day('2020-01-14');
--> 2020-01-14
SELECT max_profit_day('2020/1/14');
--> 2020-01-14
SELECT max_profit_day('2020.01.14');
--> 2020-01-14
SELECT max_profit_day(' 2020-1-14' || char(13));
--> 2020-01-14
SELECT max_profit_day('2020-Jan-14');
--> 2020-01-14
SELECT max_profit_day('2020-01');
--> 2020-01-01
SELECT max_profit_day('2020 Feb');
--> 2020-02-01
SELECT max_profit_day('0001-01-01');
--> 0001-01-01
SELECT max_profit_day('2020-02-29');
--> 2020-02-29
SELECT max_profit_day('2000-02-29');
--> 2000-02-29

-- Month names.
SELECT max_profit_day('Jan 14, 2020');
--> 2020-01-14
SELECT max_profit_day('January 14 2020');
--> 2020-01-14
SELECT max_profit_day('Tue, 14 Jan 2020');
--> 2020-01-14
SELECT max_profit_day('14-JAN-2020');
--> 2020-01-14
SELECT max_profit_day('tuesday, january 14th, 2020');
--> 2020-01-14
SELECT max_profit_day('Tues. 14 Jan. 2020');
--> 2020-01-14
SELECT max_profit_day('14 Jan., 2020');
--> 2020-01-14
SELECT max_profit_day('14JAN2020');
--> 2020-01-14
SELECT max_profit_day('14. Jan 2020');
--> 2020-01-14
SELECT max_profit_day('14 Jan ''20');
--> 2020-01-14
SELECT max_profit_day('Jan/14/20');
--> 2020-01-14
SELECT max_profit_day('28-Dec-17');
--> 2017-12-28
SELECT max_profit_day('Jan 2020');
--> 2020-01-01
SELECT max_profit_day('Mar ''99');
--> 1999-03-01
SELECT max_profit_day('Sept 1 2020');
--> 2020-09-01
SELECT max_profit_day('1-Jan-68');
--> 2068-01-01
SELECT max_profit_day('1-Jan-69');
--> 1969-01-01

-- Six more languages, cut and whole. Each month must read as its place in the list.
CREATE TABLE names AS SELECT column1 AS language, '["' || replace(column2, ' ', '","') || '"]' AS months FROM (VALUES
  ('German', 'Jan Feb Mrz Apr Mai Jun Jul Aug Sep Okt Nov Dez'),
  ('German', 'Jän. Febr. Mär. Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.'),
  ('German', 'Januar Februar März April Mai Juni Juli August September Oktober November Dezember'),
  ('German', 'JÄNNER FEBRUAR MÄRZ APRIL MAI JUNI JULI AUGUST SEPTEMBER OKTOBER NOVEMBER DEZEMBER'),
  ('French', 'janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.'),
  ('French', 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre'),
  ('French', 'JANV FÉVR MARS AVR MAI JUIN JUILL AOÛT SEPT OCT NOV DÉC'),
  ('Spanish', 'ene. feb. mar. abr. may. jun. jul. ago. sept. oct. nov. dic.'),
  ('Spanish', 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'),
  ('Italian', 'gen feb mar apr mag giu lug ago set ott nov dic'),
  ('Italian', 'gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre'),
  ('Portuguese', 'jan fev mar abr mai jun jul ago set out nov dez'),
  ('Portuguese', 'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro'),
  ('Dutch', 'jan feb mrt apr mei jun jul aug sep okt nov dec'),
  ('Dutch', 'januari februari maart april mei juni juli augustus september oktober november december'));
SELECT language, count(*), sum(max_profit_day('15 ' || value || ' 2024') = printf('2024-%02d-15', key + 1)
  AND max_profit_day('28-' || value || '-23') = printf('2023-%02d-28', key + 1)
  AND max_profit_day(value || '2024') = printf('2024-%02d-01', key + 1))
FROM names, json_each(months) GROUP BY language;
--> Dutch|24|24
--> French|36|36
--> German|48|48
--> Italian|24|24
--> Portuguese|24|24
--> Spanish|24|24
SELECT max_profit_day('28-Dez-23'), max_profit_day('1. März 2024'), max_profit_day('3 févr. 2024'),
  max_profit_day('ene.2024'), max_profit_day('15 de agosto de 2024');
--> 2023-12-28|2024-03-01|2024-02-03|2024-01-01|2024-08-15
SELECT max_profit_day('1er août 2024'), max_profit_day('1º de maio de 2024 9:30'), max_profit_day('dezembro de 2024'),
  max_profit_day('2 de diciembre del 2024'), max_profit_day('2/out./24');
--> 2024-08-01|2024-05-01 09:30:00|2024-12-01|2024-12-02|2024-10-02
SELECT max_profit_by(value, key) FROM json_each('{"abr.2024":"9,5","dic.2023":"2,5","ene.2024":"1,5"}');
--> 8.0
SELECT max_profit_day('1 jui 2024');
--> error: max_profit_day: day '1 jui 2024' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('1 septiembres 2024');
--> error: max_profit_day: day '1 septiembres 2024' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('30 de febrero de 2024');
--> error: max_profit_day: day '30 de febrero de 2024' is not on the calendar of the years 1 to 9999; correct its date or weekday

-- Two spellings that are errors, and their cures.
SELECT max_profit_day('Nov-23');
--> error: max_profit_day: day 'Nov-23' could hold a year or a day; for a year pass '1 ' || day, and for a day add its year: day || ' 2024'
SELECT max_profit_day('janv.-24');
--> error: max_profit_day: day 'janv.-24' could hold a year or a day; for a year pass '1 ' || day, and for a day add its year: day || ' 2024'
SELECT max_profit_by(1, '23-Okt');
--> error: max_profit_by: day '23-Okt' could hold a year or a day; for a year from 2000 pass '20' || day, and for a day add its year: day || ' 2024'
SELECT max_profit_day('1 ' || column1), max_profit_day(column1 || ' 2024') FROM (VALUES ('Nov-23'), ('févr.-09'), ('Mar 12'));
--> 2023-11-01|2024-11-23
--> 2009-02-01|2024-02-09
--> 2012-03-01|2024-03-12
SELECT max_profit_day('20' || column1), max_profit_day(column1 || ' 2024') FROM (VALUES ('23-Okt'), ('09 Jan'));
--> 2023-10-01|2024-10-23
--> 2009-01-01|2024-01-09
SELECT max_profit_day('45426,25');
--> error: max_profit_day: day '45426,25' is a number with a decimal comma; pass replace(day, ',', '.')
SELECT max_profit_day(replace('45426,25', ',', '.'));
--> 45426.25
-- That cure would misread a thousand.
SELECT max_profit_day('45,426');
--> error: max_profit_day: day '45,426' is not a number, a date or a time; write it like 2020-01-14 09:30

-- Brokers' stamps, and zones by their place, which do not move the time.
SELECT max_profit_day('20200114-09:30:00'), max_profit_day('20200114-09:30:00.250'), max_profit_day('20200114 093000123'),
  max_profit_day('20200114 000000007');
--> 2020-01-14 09:30:00|2020-01-14 09:30:00.25|2020-01-14 09:30:00.123|2020-01-14 00:00:00.007
SELECT DISTINCT max_profit_day(column1) FROM (VALUES ('20200114 21:30:00 US/Eastern'), ('2020-01-14 9:30 PM America/Lima'),
  ('2020-01-14 21:30 America/Port-au-Prince'), ('2020-01-14 21:30 America/Argentina/Buenos_Aires'));
--> 2020-01-14 21:30:00
SELECT max_profit_day('2020-01-14 12:30 America/Lima');
--> 2020-01-14 12:30:00
SELECT max_profit_day('2020-01-14 4:00 PM/ET');
--> error: max_profit_day: day '2020-01-14 4:00 PM/ET' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30 US/');
--> error: max_profit_day: day '2020-01-14 09:30 US/' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('20200114-0930');
--> error: max_profit_day: day '20200114-0930' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('20200114 096000123');
--> error: max_profit_day: day '20200114 096000123' is not a number, a date or a time; write it like 2020-01-14 09:30

-- Numeric dates that settle their own order.
SELECT max_profit_day('01/14/2020');
--> 2020-01-14
SELECT max_profit_day('1/14/20');
--> 2020-01-14
SELECT max_profit_day('14-01-2020');
--> 2020-01-14
SELECT max_profit_day('14.01.2020');
--> 2020-01-14
SELECT max_profit_day('14.01.20');
--> 2020-01-14
SELECT max_profit_day('01.14.2020');
--> 2020-01-14
SELECT max_profit_day('01.02.2020');
--> 2020-02-01
SELECT max_profit_day('99/01/14');
--> 1999-01-14
SELECT max_profit_day('Thu 01/02/2020');
--> 2020-01-02
SELECT max_profit_day('14/1/20', 'dmy'), max_profit_day('14/1/20', 'YMD'),
  max_profit_day('20/1/4', 'ymd'), max_profit_day('01.02.2020', 'mdy'),
  max_profit_day('2020-01-02', 'dmy');
--> 2020-01-14|2014-01-20|2020-01-04|2020-01-02|2020-01-02
SELECT max_profit_day('28-Dec-17', 'ymd'), max_profit_day('92/3/20 - Tue14Jan20', 'ymd');
--> 2017-12-28|1992-03-20
SELECT max_profit_day('01/02/2020');
--> error: max_profit_day: cannot tell day from month in '01/02/2020'; give the order of dates: max_profit_day(day, 'dmy') or max_profit_day(day, 'mdy')
SELECT max_profit_day('14/1/20');
--> error: max_profit_day: cannot tell day from year in '14/1/20'; give the order of dates: max_profit_day(day, 'dmy') or max_profit_day(day, 'ymd')
SELECT max_profit_day('Fri 01.02.09');
--> error: max_profit_day: cannot tell day from month in 'Fri 01.02.09'; give the order of dates: max_profit_day(day, 'mdy') or max_profit_day(day, 'ymd')
SELECT max_profit_day('01.13.00', 'dmy');
--> error: max_profit_day: day '01.13.00' is not a date in the order 'dmy'; give the order of dates: max_profit_day(day, 'mdy')
SELECT max_profit_day('1', 'dym');
--> error: max_profit_day: option 'dates' cannot be 'dym'; pass 'dmy', 'mdy', 'ymd' or 'unix'

-- Times.
SELECT max_profit_day('2020-01-14 9:30');
--> 2020-01-14 09:30:00
SELECT max_profit_day('2020-01-14T09:30:15.123456789');
--> 2020-01-14 09:30:15.123456789
SELECT max_profit_day('2020-01-14t09:30:15,500z');
--> 2020-01-14 09:30:15.5
SELECT max_profit_day('2020-01-14 09:30:15.0000000010');
--> 2020-01-14 09:30:15.000000001
SELECT max_profit_day('2020-01-14 00:00');
--> 2020-01-14 00:00:00
SELECT max_profit_day('Jan 14, 2020 9:30 PM');
--> 2020-01-14 21:30:00
SELECT max_profit_day('1/14/2020, 9:30:00' || char(8239) || 'AM');
--> 2020-01-14 09:30:00
SELECT max_profit_day('2020-01-14 12:00 AM');
--> 2020-01-14 00:00:00
SELECT max_profit_day('2020-01-14 12:00 PM');
--> 2020-01-14 12:00:00
SELECT max_profit_day('2020-01-14 9p.m.');
--> 2020-01-14 21:00:00
SELECT max_profit_day('2020-01 09:30');
--> 2020-01-01 09:30:00
SELECT max_profit_day('2020 Jan 09:30');
--> 2020-01-01 09:30:00
SELECT max_profit_day('Jan 2020 09:30');
--> 2020-01-01 09:30:00
SELECT max_profit_day('09:30');
--> 09:30:00
SELECT max_profit_day('9:30:15');
--> 09:30:15
SELECT max_profit_day('12:30 am');
--> 00:30:00

-- Offsets.
SELECT max_profit_day('2020-01-14 09:30Z');
--> 2020-01-14 09:30:00
SELECT max_profit_day('2020-01-14 09:30 UTC');
--> 2020-01-14 09:30:00
SELECT max_profit_day('2020-01-14 09:30 GMT');
--> 2020-01-14 09:30:00
SELECT max_profit_day('2020-01-14 09:30+01:00');
--> 2020-01-14 08:30:00
SELECT max_profit_day('2020-01-14 09:30+0100');
--> 2020-01-14 08:30:00
SELECT max_profit_day('2020-01-14 09:30+01');
--> 2020-01-14 08:30:00
SELECT max_profit_day('2020-01-14 09:30 +01:00');
--> 2020-01-14 08:30:00
SELECT max_profit_day('2020-01-14 09:30 GMT+0100');
--> 2020-01-14 08:30:00
SELECT max_profit_day('2019-12-31 23:30-05:30');
--> 2020-01-01 05:00:00
SELECT max_profit_day('14.01.2020 00:30+01:00');
--> 2020-01-13 23:30:00

-- Intervals.
SELECT max_profit_day('01.01.2019 00:00 - 01.01.2019 01:00');
--> 2019-01-01 00:00:00
SELECT max_profit_day('12/01/2019 23:00 - 13/01/2019 00:00');
--> 2019-01-12 23:00:00
SELECT max_profit_day('2020-01-14 23:00 – 24:00');
--> 2020-01-14 23:00:00
SELECT max_profit_day('09:00 - 10:00');
--> 09:00:00
SELECT max_profit_day('2020-01-14 - 2020-01-15');
--> 2020-01-14
SELECT max_profit_day('2020-01-14 09:00Z - 10:00Z');
--> 2020-01-14 09:00:00

-- Spaced, worded and compact dates, and more ways to write an hour.
SELECT max_profit_day('2020- 01- 14');
--> 2020-01-14
SELECT max_profit_day('2020. 1. 14.');
--> 2020-01-14
SELECT max_profit_day('14. 1. 2020');
--> 2020-01-14
SELECT max_profit_day('14.01.2020.');
--> 2020-01-14
SELECT max_profit_day('2020年1月14日');
--> 2020-01-14
SELECT max_profit_day('2020년 1월 14일');
--> 2020-01-14
SELECT max_profit_day('2020年1月');
--> 2020-01-01
SELECT max_profit_day('2020. 1. 14. 9:30');
--> 2020-01-14 09:30:00
SELECT max_profit_day('2020年01月14日 09:30');
--> 2020-01-14 09:30:00
SELECT max_profit_day('20200114 093000');
--> 2020-01-14 09:30:00
SELECT max_profit_day('20200114T093000Z');
--> 2020-01-14 09:30:00
SELECT max_profit_day('20200114T1030+01');
--> 2020-01-14 09:30:00
SELECT max_profit_day('20200114 09:30:00');
--> 2020-01-14 09:30:00
SELECT max_profit_day('2020-01-14 21:30 (AM zone)');
--> 2020-01-14 21:30:00
SELECT max_profit_day('2020-01-14 09:30 (CET)');
--> 2020-01-14 09:30:00
SELECT max_profit_day('2020-01-14 10:30 GMT+0100 (Central European Time)');
--> 2020-01-14 09:30:00
SELECT max_profit_day('14/01/2020 09:30:00 (CEST) - 14/01/2020 09:45:00 (CET)');
--> 2020-01-14 09:30:00
SELECT max_profit_day('20200114 093000.25');
--> 2020-01-14 09:30:00.25
SELECT max_profit_day('2020-01-14 11 PM');
--> 2020-01-14 23:00:00
SELECT max_profit_day('2020-01-14 11-PM');
--> 2020-01-14 23:00:00
SELECT max_profit_day('2020-01-14 12-AM');
--> 2020-01-14 00:00:00
SELECT max_profit_day('2020-12-31 24:00');
--> 2021-01-01 00:00:00
SELECT max_profit_day('28.02.2020 24:00:00');
--> 2020-02-29 00:00:00
SELECT max_profit_day('09:30 (ET)');
--> 09:30:00
SELECT max_profit_day('24:00');
--> error: max_profit_day: day '24:00' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 24:01');
--> error: max_profit_day: day '2020-01-14 24:01' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('20年1月14日');
--> error: max_profit_day: day '20年1月14日' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020月1月14日');
--> error: max_profit_day: day '2020月1月14日' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020年14日');
--> error: max_profit_day: day '2020年14日' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020年1月14');
--> error: max_profit_day: day '2020年1月14' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('20200114 096000');
--> error: max_profit_day: day '20200114 096000' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('20200114 093060');
--> error: max_profit_day: day '20200114 093060' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('20200114 093000.');
--> error: max_profit_day: day '20200114 093000.' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('20200114 93000');
--> error: max_profit_day: day '20200114 93000' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('20200114 - 20200115');
--> error: max_profit_day: day '20200114 - 20200115' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 0930');
--> error: max_profit_day: day '2020-01-14 0930' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30 (CET');
--> error: max_profit_day: day '2020-01-14 09:30 (CET' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 (CET)');
--> error: max_profit_day: day '2020-01-14 (CET)' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 9:30 (PM)');
--> error: max_profit_day: day '2020-01-14 9:30 (PM)' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 9:30 (UTC+1)');
--> error: max_profit_day: day '2020-01-14 9:30 (UTC+1)' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 9:30 ()');
--> error: max_profit_day: day '2020-01-14 9:30 ()' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('9999-12-31 24:00');
--> error: max_profit_day: day '9999-12-31 24:00' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('14012020 093000');
--> error: max_profit_day: day '14012020 093000' is not on the calendar of the years 1 to 9999; correct its date or weekday

-- Unix times: 1,600,000,000 is 18,518 days and 44,800 seconds.
SELECT DISTINCT max_profit_day(column1, 'unix') FROM (VALUES (1600000000), ('1600000000000'),
  (1.6e15), (1.6e18), (1600000000000000000), ('2020-09-13T12:26:40Z'));
--> 2020-09-13 12:26:40
SELECT max_profit_day(column1, 'UNIX') FROM (VALUES (0), (-1.25), (1600000000123456 / 1e6),
  ('1600000000.123456789'), (1600000000123.5), ('0.9999999999'), (1e-300), (99999999999), (100000000000));
--> 1970-01-01 00:00:00
--> 1969-12-31 23:59:58.75
--> 2020-09-13 12:26:40.123456
--> 2020-09-13 12:26:40.123456789
--> 2020-09-13 12:26:40.1235
--> 1970-01-01 00:00:01
--> 1970-01-01 00:00:00
--> 5138-11-16 09:46:39
--> 1973-03-03 09:46:40
SELECT max_profit_day(-99999999999, 'unix');
--> error: max_profit_day: day -99999999999 is out of range for a Unix time; correct it, or do not ask for 'unix'
SELECT max_profit_day(1e30, 'unix');
--> error: max_profit_day: day 1e+30 is out of range for a Unix time; correct it, or do not ask for 'unix'

-- The part of a long value that is shown holds the place at which reading stopped.
SELECT max_profit_day('27/10/2024 01:00:00 - 27/10/2024 02:00:00 [CEST]');
--> error: max_profit_day: day '...24 01:00:00 - 27/10/2024 02:00:00 [CEST]' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('Tuesday, 14 January 2020 09:30:00.000000000 - 32/01/2020 09:45');
--> error: max_profit_day: day '...ry 2020 09:30:00.000000000 - 32/01/2020 ...' is not on the calendar of the years 1 to 9999; correct its date or weekday

-- Impossible dates.
SELECT max_profit_day('2021-02-29');
--> error: max_profit_day: day '2021-02-29' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('1900-02-29');
--> error: max_profit_day: day '1900-02-29' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('2020-02-30');
--> error: max_profit_day: day '2020-02-30' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('2020-04-31');
--> error: max_profit_day: day '2020-04-31' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('2020-13-01');
--> error: max_profit_day: day '2020-13-01' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('2020-00-10');
--> error: max_profit_day: day '2020-00-10' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('2020-01-00');
--> error: max_profit_day: day '2020-01-00' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('0000-01-01');
--> error: max_profit_day: day '0000-01-01' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('31/02/2020');
--> error: max_profit_day: day '31/02/2020' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('Mon, 14 Jan 2020');
--> error: max_profit_day: day 'Mon, 14 Jan 2020' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('0001-01-01 00:00+01:00');
--> error: max_profit_day: day '0001-01-01 00:00+01:00' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('9999-12-31 23:30-01:00');
--> error: max_profit_day: day '9999-12-31 23:30-01:00' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('2020-01-14 - 2020-01-32');
--> error: max_profit_day: day '2020-01-14 - 2020-01-32' is not on the calendar of the years 1 to 9999; correct its date or weekday

-- Near misses.
SELECT max_profit_day('2020-01/14');
--> error: max_profit_day: day '2020-01/14' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020 01 14');
--> error: max_profit_day: day '2020 01 14' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('12020-01-14');
--> error: max_profit_day: day '12020-01-14' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14x');
--> error: max_profit_day: day '2020-01-14x' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14T');
--> error: max_profit_day: day '2020-01-14T' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14Z');
--> error: max_profit_day: day '2020-01-14Z' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('01/2020');
--> error: max_profit_day: day '01/2020' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('1/2/3');
--> error: max_profit_day: day '1/2/3' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('1st/2/2020');
--> error: max_profit_day: day '1st/2/2020' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('1/2nd/2020');
--> error: max_profit_day: day '1/2nd/2020' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('Jan 14');
--> error: max_profit_day: day 'Jan 14' could hold a year or a day; for a year pass '1 ' || day, and for a day add its year: day || ' 2024'
SELECT max_profit_day('Jan-20');
--> error: max_profit_day: day 'Jan-20' could hold a year or a day; for a year pass '1 ' || day, and for a day add its year: day || ' 2024'
SELECT max_profit_day('Jan ''2');
--> error: max_profit_day: day 'Jan '2' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('Janu 14 2020');
--> error: max_profit_day: day 'Janu 14 2020' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('Janx 14 2020');
--> error: max_profit_day: day 'Janx 14 2020' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('14 Ja');
--> error: max_profit_day: day '14 Ja' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('1,234');
--> error: max_profit_day: day '1,234' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 9');
--> error: max_profit_day: day '2020-01-14 9' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 25:00');
--> error: max_profit_day: day '2020-01-14 25:00' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:60');
--> error: max_profit_day: day '2020-01-14 09:60' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30:60');
--> error: max_profit_day: day '2020-01-14 09:30:60' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 9:3');
--> error: max_profit_day: day '2020-01-14 9:3' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 009:30');
--> error: max_profit_day: day '2020-01-14 009:30' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30:15.');
--> error: max_profit_day: day '2020-01-14 09:30:15.' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30:15.1234567891');
--> error: max_profit_day: day '2020-01-14 09:30:15.1234567891' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 13:00 PM');
--> error: max_profit_day: day '2020-01-14 13:00 PM' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 0:30 AM');
--> error: max_profit_day: day '2020-01-14 0:30 AM' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30 CET');
--> error: max_profit_day: day '2020-01-14 09:30 CET' ends in letters that may name a zone; put each one's offset in its place, as in replace(replace(day, 'EST', '-05:00'), 'EDT', '-04:00')
SELECT max_profit_day(replace(replace(column1, 'EST', '-05:00'), 'EDT', '-04:00'))
FROM (VALUES ('2020-01-14 09:30 EST'), ('Jul 14, 2020 4:00 PM EDT'));
--> 2020-01-14 14:30:00
--> 2020-07-14 20:00:00
SELECT max_profit_day('2020-01-14 09:30+1');
--> error: max_profit_day: day '2020-01-14 09:30+1' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30+01:0');
--> error: max_profit_day: day '2020-01-14 09:30+01:0' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30-16:00');
--> error: max_profit_day: day '2020-01-14 09:30-16:00' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:30+0160');
--> error: max_profit_day: day '2020-01-14 09:30+0160' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('09:30+01:00');
--> error: max_profit_day: day '09:30+01:00' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('09:00-10:00');
--> error: max_profit_day: day '09:00-10:00' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 - 09:30');
--> error: max_profit_day: day '2020-01-14 - 09:30' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('09:30 - 2020-01-14');
--> error: max_profit_day: day '09:30 - 2020-01-14' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 09:00 - 10:00Z');
--> error: max_profit_day: day '2020-01-14 09:00 - 10:00Z' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 - soon');
--> error: max_profit_day: day '2020-01-14 - soon' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 -2020-01-15');
--> error: max_profit_day: day '2020-01-14 -2020-01-15' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('2020-01-14 - 2020-01-15 x');
--> error: max_profit_day: day '2020-01-14 - 2020-01-15 x' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('1e999');
--> error: max_profit_day: day '1e999' is out of range; keep it to 34 digits and the range of a REAL
SELECT max_profit_day('1.8e308');
--> error: max_profit_day: day '1.8e308' is out of range; keep it to 34 digits and the range of a REAL
-- Under 2^1024, but it rounds to that.
SELECT max_profit_day('1.7976931348623159e308');
--> error: max_profit_day: day '1.7976931348623159e308' is out of range; keep it to 34 digits and the range of a REAL
SELECT max_profit_day('1e-999');
--> error: max_profit_day: day '1e-999' is out of range; keep it to 34 digits and the range of a REAL
SELECT max_profit_day('1e-324');
--> error: max_profit_day: day '1e-324' is out of range; keep it to 34 digits and the range of a REAL
SELECT max_profit_day('1.0000000000000000000000000000000001');
--> error: max_profit_day: day '1.0000000000000000000000000000000001' is out of range; keep it to 34 digits and the range of a REAL
SELECT max_profit_day('1.00000000000000000000000000000000000001');
--> error: max_profit_day: day '1.00000000000000000000000000000000000001' is out of range; keep it to 34 digits and the range of a REAL
SELECT max_profit_day('Total');
--> error: max_profit_day: day 'Total' is not a number, a date or a time; leave out any header row or total, and check for a misspelt "column name"
SELECT max_profit_day(x'31');
--> error: max_profit_day: day <BLOB> is not a number, a date or a time; if the BLOB holds text, CAST it AS TEXT
SELECT max_profit_day(9e999);
--> error: max_profit_day: day Inf is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day(replace(printf('%257s', '5'), ' ', '0'));
--> error: max_profit_day: day '0000000000000000000000000000000000000000...' passes the limit of 256 bytes; check the file's separator and quotes

-- Near misses of the accepted spellings. Four digits after a dash could be an offset.
SELECT max_profit_day('20200114-0930');
--> error: max_profit_day: day '20200114-0930' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('14 Januaryyyyyyyyyyyyyyyyyyy 2020');
--> error: max_profit_day: day '14 Januaryyyyyyyyyyyyyyyyyyy 2020' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('45426,25 h');
--> error: max_profit_day: day '45426,25 h' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('12,5');
--> error: max_profit_day: day '12,5' is a number with a decimal comma; pass replace(day, ',', '.')

-- Weekdays in each language, whole and cut, on the week from Monday 13 January 2020.
CREATE TABLE weeks(names);
INSERT INTO weeks VALUES
  ('["Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","Sunday"]'),
  ('["Mon","Tue","Wed","Thu","Fri","Sat","Sun"]'),
  ('["Montag","Dienstag","Mittwoch","Donnerstag","Freitag","Samstag","Sonntag"]'),
  ('["Mo","Di","Mi","Do","Fr","Sa","So"]'),
  ('["lundi","mardi","mercredi","jeudi","vendredi","samedi","dimanche"]'),
  ('["lun.","mar.","mer.","jeu.","ven.","sam.","dim."]'),
  ('["lunes","martes","miércoles","jueves","viernes","sábado","domingo"]'),
  ('["lun","mar","mié","jue","vie","sáb","dom"]'),
  ('["lu","ma","mi","ju","vi","sá","do"]'),
  ('["lunedì","martedì","mercoledì","giovedì","venerdì","sabato","domenica"]'),
  ('["LUN","MAR","MER","GIO","VEN","SAB","DOM"]'),
  ('["segunda-feira","terça-feira","quarta-feira","quinta-feira","sexta-feira","sábado","domingo"]'),
  ('["SEGUNDA","TERÇA","QUARTA","QUINTA","SEXTA","SÁBADO","DOMINGO"]'),
  ('["seg","ter","qua","qui","sex","sáb","dom"]'),
  ('["maandag","dinsdag","woensdag","donderdag","vrijdag","zaterdag","zondag"]'),
  ('["ma","di","wo","do","vr","za","zo"]');
SELECT count(*), sum(max_profit_day(value || ', ' || (13 + key) || '.01.2020') = '2020-01-' || (13 + key)),
  sum(max_profit_day(value || ' 2020-01-' || (13 + key)) = '2020-01-' || (13 + key))
FROM weeks, json_each(names);
--> 112|112|112
SELECT max_profit_day('Di, 14.01.2020'), max_profit_day('Dienstag, 14. Januar 2020'),
  max_profit_day('terça-feira, 14 de janeiro de 2020'), max_profit_day('mardi 14 janvier 2020 09:30');
--> 2020-01-14|2020-01-14|2020-01-14|2020-01-14 09:30:00
-- Ma is a Monday in Dutch and a Tuesday in Spanish, but never a Wednesday.
SELECT max_profit_day('ma 15.01.2020');
--> error: max_profit_day: day 'ma 15.01.2020' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('Mi, 14.01.2020');
--> error: max_profit_day: day 'Mi, 14.01.2020' is not on the calendar of the years 1 to 9999; correct its date or weekday
SELECT max_profit_day('Dix, 14.01.2020');
--> error: max_profit_day: day 'Dix, 14.01.2020' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('Dienstag');
--> error: max_profit_day: day 'Dienstag' is not a number, a date or a time; leave out any header row or total, and check for a misspelt "column name"
-- Only 4 February 2020 is a Tuesday, and only 2 April a Thursday.
SELECT max_profit_day('Di 04/02/2020'), max_profit_day('jeu. 04/02/2020');
--> 2020-02-04|2020-04-02

-- Mar is a month, unless a whole date follows it.
SELECT max_profit_day('Mar 14, 2020'), max_profit_day('Mar 2020'), max_profit_day('mar.2020'), max_profit_day('Mar-14-2020'),
  max_profit_day('Mar/14/20'), max_profit_day('Mar 14 2020 09:30'), max_profit_day('Mar 14 2020 - Mar 15 2020');
--> 2020-03-14|2020-03-01|2020-03-01|2020-03-14|2020-03-14|2020-03-14 09:30:00|2020-03-14
SELECT max_profit_day('mar 14/01/2020'), max_profit_day('mar. 14.01.20'), max_profit_day('mar 14-01-2020'),
  max_profit_day('mar 2020-01-14'), max_profit_day('mar, 14 ene 2020'), max_profit_day('mar 10 mar 2020');
--> 2020-01-14|2020-01-14|2020-01-14|2020-01-14|2020-01-14|2020-03-10
SELECT max_profit_day('mar 15/01/2020');
--> error: max_profit_day: day 'mar 15/01/2020' is not on the calendar of the years 1 to 9999; correct its date or weekday

-- A semicolon before the time, and Uhr after it.
SELECT max_profit_day('2020-01-14;09:30:00'), max_profit_day('2020-01-14; 09:30'), max_profit_day('20200114;093000');
--> 2020-01-14 09:30:00|2020-01-14 09:30:00|2020-01-14 09:30:00
SELECT max_profit_day('14.01.2020 17:30 Uhr'), max_profit_day('Di, 14.01.2020, 17:30:05 UHR'), max_profit_day('17:30 Uhr');
--> 2020-01-14 17:30:00|2020-01-14 17:30:05|17:30:00
SELECT max_profit_day('2020-01-14;');
--> error: max_profit_day: day '2020-01-14;' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('14.01.2020 Uhr');
--> error: max_profit_day: day '14.01.2020 Uhr' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('14.01.2020 17:30 Uhren');
--> error: max_profit_day: day '14.01.2020 17:30 Uhren' is not a number, a date or a time; write it like 2020-01-14 09:30

-- Taiwan's years, from 1911. 2024 is a leap year, and 113 is not.
CREATE TABLE taiwan(day TEXT, price);
INSERT INTO taiwan VALUES ('113/02/29', 5), ('99/12/31', 1), ('113/3/1', 7);
SELECT max_profit_by(price, day) FROM taiwan;
--> error: max_profit_by: day '113/02/29' has a year of three digits; if it is Taiwan's, pass (CAST(day AS INTEGER) + 1911) || substr(day, instr(day, '/'))
SELECT max_profit_by(price, (CAST(day AS INTEGER) + 1911) || substr(day, instr(day, '/'))) FROM taiwan;
--> 6
SELECT max_profit_day('113.02.27');
--> error: max_profit_day: day '113.02.27' has a year of three digits; if it is Taiwan's, pass (CAST(day AS INTEGER) + 1911) || substr(day, instr(day, '.'))
SELECT max_profit_day((CAST(day AS INTEGER) + 1911) || substr(day, instr(day, '.'))) FROM (SELECT '113.02.27' AS day);
--> 2024-02-27
SELECT max_profit_day('113-02-27 09:30');
--> error: max_profit_day: day '113-02-27 09:30' has a year of three digits; if it is Taiwan's, pass (CAST(day AS INTEGER) + 1911) || substr(day, instr(day, '-'))
SELECT max_profit_day((CAST(day AS INTEGER) + 1911) || substr(day, instr(day, '-'))) FROM (SELECT '113-02-27 09:30' AS day);
--> 2024-02-27 09:30:00
SELECT max_profit_day('213/02/27');
--> error: max_profit_day: day '213/02/27' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('113/02');
--> error: max_profit_day: day '113/02' is not a number, a date or a time; write it like 2020-01-14 09:30
SELECT max_profit_day('113/02/2024');
--> error: max_profit_day: day '113/02/2024' is not a number, a date or a time; write it like 2020-01-14 09:30

SELECT max_profit_day('2020-01-14 09:30 EST ');
--> error: max_profit_day: day '2020-01-14 09:30 EST ' ends in letters that may name a zone; put each one's offset in its place, as in replace(replace(day, 'EST', '-05:00'), 'EDT', '-04:00')
