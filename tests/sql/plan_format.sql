-- Version 1 of the stored plan. These bytes were encoded from docs/formats.md without the extension,
-- and never change. Each platform writes and reads the same ones, so each reads the others' plans.
-- Fractions are quotients, since old hosts can misread a decimal's last bit.

CREATE TABLE expected(name, day, tiebreak, price, position, bought, sold, cash, equity);
INSERT INTO expected VALUES
  ('small', 1, NULL, 10, 1, 1, 0, -10, 0),
  ('small', 2, NULL, 12, 0, 0, 1, 12, 2),
  ('integers', -9223372036854775808, NULL, 10, 1, 1, 0, -13, -3),
  ('integers', -1, NULL, 300, 1, 0, 0, 0, 287),
  ('integers', 128, NULL, 5000000000000, -1, 0, 2, 9999999999997, 4999999999984),
  ('integers', 9223372036854775807, NULL, -7, 0, 1, 0, 7, 9999999999991),
  ('texts', '2020年1月14日', '9:30', 1 / 1e1, 1, 1, 0, -1 / 1e1, 0.0),
  ('texts', '2020年1月14日', '10:00', NULL, 1, 0, 0, 0.0, NULL),
  ('texts', 'Jan 15, 2020', '9:30', 0.25, 1, 0, 0, 0.0, 15 / 1e2),
  ('texts', printf('%-140s', '2020-01-16'), '9:30', 3 / 1e1, 0, 0, 1, 3 / 1e1, 2 / 1e1),
  ('return', 0.5, NULL, 100.0, 1, 1, 0, NULL, -99009900990099 / 1e16),
  ('return', 1.25, NULL, 110.0, 0, 0, 1, NULL, 782178217821782 / 1e16),
  ('return', 2.0, NULL, 120.0, -1, 0, 1, NULL, 675423978041368 / 1e16),
  ('return', 2459000.75, NULL, 90.0, 0, 1, 0, NULL, 32642142927164 / 1e14),
  ('log', 0.5, NULL, 100.0, 1, 1, 0, NULL, -995033085316808 / 1e17),
  ('log', 1.25, NULL, 110.0, 0, 0, 1, NULL, 753095130976553 / 1e16),
  ('log', 2.0, NULL, 120.0, -1, 0, 1, NULL, 653591822444873 / 1e16),
  ('log', 2459000.75, NULL, 90.0, 0, 1, 0, NULL, 282484661233134 / 1e15);

CREATE TABLE stored(name, plan);
INSERT INTO stored VALUES
  ('small', x'4D50706C01020201021402020202020002130200020401021802000200020202180204E447A9DCDBA6CACC'),
  ('integers', x'4D50706C0102FFFFFFFFFFFFFFFFFF010102140202020202000219020502010102D80400020000020002BE04028002010280C0CAF384A302020100020402FAFF94E789C60402E0BFCAF384A30202FEFFFFFFFFFFFFFFFF0101020D020002020200020E02EEFF94E789C6049A7084B8A1DE9F37'),
  ('texts', x'4D50706C01041032303230E5B9B431E69C883134E697A50404393A3330039A9999999999B93F020202020200039A9999999999B9BF030000000000000000041032303230E5B9B431E69C883134E697A5040531303A3030010002000003000000000000000001040C4A616E2031352C20323032300404393A333003000000000000D03F0000000003333333333333C33F048C01323032302D30312D3136202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200404393A333003333333333333D33F020000020203333333333333D33F039A9999999999C93FE6C4421BA483FACE'),
  ('return', x'4D50706C0103000000000000E03F010300000000000059400202020202000103FAD96265F84684BF03000000000000F43F01030000000000805B400200020002020103DAD0844A1506B43F03000000000000004001030000000000005E400201000001034585A965754AB13F0300000060BCC242410103000000000080564002000202020001037ADBDBB416E4D43F39EFD5CBCFD2C382'),
  ('log', x'4D50706C0103000000000000E03F0103000000000000594002020202020001037536CACCD66084BF03000000000000F43F01030000000000805B4002000200020201035E05D5F77B47B33F03000000000000004001030000000000005E4002010000010395BE3B1E61BBB03F0300000060BCC242410103000000000080564002000202020001037C8C678B3A14D23FAE055714C8877613'),
  ('empty', x'4D50706C011FB920EFF7CCC9D7');

-- Writing.
SELECT plan = (SELECT max_profit_plan(price, day)
  FROM expected WHERE name = 'small') FROM stored WHERE name = 'small';
--> 1
SELECT plan = (SELECT max_profit_plan(price, day, 'side', 'reverse', 'fee', 3)
  FROM expected WHERE name = 'integers') FROM stored WHERE name = 'integers';
--> 1
SELECT plan = (SELECT max_profit_plan(price, day, 'tiebreak', tiebreak, 'ask', coalesce(price, 9))
  FROM expected WHERE name = 'texts') FROM stored WHERE name = 'texts';
--> 1
SELECT plan = (SELECT max_profit_plan(price, day, 'measure', 'return', 'side', 'both',
  'commission', '0.01', 'max_hold', 1)
  FROM expected WHERE name = 'return') FROM stored WHERE name = 'return';
--> 1
SELECT plan = (SELECT max_profit_plan(price, day, 'measure', 'log', 'side', 'both',
  'commission', '0.01', 'max_hold', 1)
  FROM expected WHERE name = 'log') FROM stored WHERE name = 'log';
--> 1
SELECT plan = (SELECT max_profit_plan(price, day)
  FROM expected WHERE name = 'empty') FROM stored WHERE name = 'empty';
--> 1

-- Reading: the same values, of the same types, in the same order.
CREATE VIEW decoded AS SELECT name, step, day, tiebreak, price, position, bought, sold, cash, equity
  FROM stored, max_profit_each(plan);
SELECT (SELECT count(*) FROM decoded), count(*) FROM decoded d JOIN expected e
  ON e.rowid = d.step + (SELECT min(rowid) FROM expected WHERE name = d.name)
  WHERE d.day IS e.day AND typeof(d.day) = typeof(e.day)
    AND d.tiebreak IS e.tiebreak AND typeof(d.tiebreak) = typeof(e.tiebreak)
    AND d.price IS e.price AND typeof(d.price) = typeof(e.price)
    AND d.position IS e.position AND typeof(d.position) = typeof(e.position)
    AND d.bought IS e.bought AND typeof(d.bought) = typeof(e.bought)
    AND d.sold IS e.sold AND typeof(d.sold) = typeof(e.sold)
    AND d.cash IS e.cash AND typeof(d.cash) = typeof(e.cash)
    AND d.equity IS e.equity AND typeof(d.equity) = typeof(e.equity);
--> 18|18

-- What the writer never makes, but the format allows: a padded varint, and a text repeated by its tag.
SELECT step, day, tiebreak FROM max_profit_each(x'4D50706C0104016102820001010101010100000000000000003DAD8F661A3B4484');
--> 0|a|1
--> 1|a|1

-- The envelope.
SELECT * FROM max_profit_each(x'4D50706C02E43CFD6F0C491457');
--> error: max_profit_each: the plan has format version 2, and this build reads up to 1; load a later max_profit
SELECT * FROM max_profit_each(x'4D50706CFF');
--> error: max_profit_each: the plan has format version 255, and this build reads up to 1; load a later max_profit
SELECT * FROM max_profit_each(x'4D50706C000A259660E2507F58');
--> error: max_profit_each: the plan of 13 bytes is damaged; make it again with max_profit_plan
SELECT * FROM max_profit_each(x'4D50706C');
--> error: max_profit_each: the plan of 4 bytes is damaged; make it again with max_profit_plan
SELECT * FROM max_profit_each(x'4D50706C011FB920EFF7CCC9');
--> error: max_profit_each: the plan of 12 bytes is damaged; make it again with max_profit_plan
SELECT * FROM max_profit_each(x'4D50706C011FB920EFF7CCC9D700');
--> error: max_profit_each: the plan of 14 bytes is damaged; make it again with max_profit_plan
-- A price of 11 for 10.
SELECT * FROM max_profit_each(x'4D50706C01020201021602020202020002130200020401021802000200020202180204E447A9DCDBA6CACC');
--> error: max_profit_each: the plan of 43 bytes is damaged; make it again with max_profit_plan

-- Bad content under a right checksum. Each row is checked as it is reached.
-- An unknown tag.
SELECT count(*) FROM max_profit_each(x'4D50706C0101010101010101010501010101010101AAD5B78D55ED9523');
--> error: max_profit_each: the plan of 29 bytes is damaged; make it again with max_profit_plan
-- A row cut short.
SELECT count(*) FROM max_profit_each(x'4D50706C0101010101010101010101010101010138CF1D41DB80C793');
--> error: max_profit_each: the plan of 28 bytes is damaged; make it again with max_profit_plan
-- A repeat with no row before it.
SELECT count(*) FROM max_profit_each(x'4D50706C010001010101010101FC80834F4EA721BA');
--> error: max_profit_each: the plan of 21 bytes is damaged; make it again with max_profit_plan
-- A varint cut short, and one of 11 bytes.
SELECT count(*) FROM max_profit_each(x'4D50706C01010101010101010280501F8BBC0D03D108');
--> error: max_profit_each: the plan of 22 bytes is damaged; make it again with max_profit_plan
SELECT count(*) FROM max_profit_each(x'4D50706C0101010101010101028080808080808080808000DB2C7BCFC4C8AF35');
--> error: max_profit_each: the plan of 32 bytes is damaged; make it again with max_profit_plan
-- A REAL cut short, an infinity and a NaN.
SELECT count(*) FROM max_profit_each(x'4D50706C010101010101010103000000000000001EAD333E8697652E');
--> error: max_profit_each: the plan of 28 bytes is damaged; make it again with max_profit_plan
SELECT count(*) FROM max_profit_each(x'4D50706C010101010101010103000000000000F07F48640FC01476A651');
--> error: max_profit_each: the plan of 29 bytes is damaged; make it again with max_profit_plan
SELECT count(*) FROM max_profit_each(x'4D50706C010101010101010103000000000000F87FA9DB0924F5C9A01D');
--> error: max_profit_each: the plan of 29 bytes is damaged; make it again with max_profit_plan
-- A text as the price, one that runs past the end, and one of 257 bytes.
SELECT count(*) FROM max_profit_each(x'4D50706C010101040001010101019223CED9DA83C107');
--> error: max_profit_each: the plan of 22 bytes is damaged; make it again with max_profit_plan
SELECT count(*) FROM max_profit_each(x'4D50706C010409010101010101013D910E1B60D6992D');
--> error: max_profit_each: the plan of 22 bytes is damaged; make it again with max_profit_plan
SELECT count(*) FROM max_profit_each(x'4D50706C0104810231313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131310101010101010106792B29AD6A8FEA');
--> error: max_profit_each: the plan of 280 bytes is damaged; make it again with max_profit_plan
-- A text whose length is cut short.
SELECT count(*) FROM max_profit_each(x'4D50706C010480787AD77F6A14A948');
--> error: max_profit_each: the plan of 15 bytes is damaged; make it again with max_profit_plan
-- Nor does the last row of one plan come before the first of the next.
SELECT count(*) FROM (SELECT plan FROM stored UNION ALL SELECT x'4D50706C010001010101010101FC80834F4EA721BA'),
  max_profit_each(plan);
--> error: max_profit_each: the plan of 21 bytes is damaged; make it again with max_profit_plan
