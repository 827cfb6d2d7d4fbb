-- Series whose prices can each be read, but which read another way as a whole.

-- Thousands points.
CREATE TABLE p(day, price TEXT);
INSERT INTO p VALUES (1, '970'), (2, '1.020'), (3, '985');
SELECT max_profit(price) FROM p;
--> error: max_profit: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit(price, 'fee', 1) FROM p;
--> error: max_profit: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_by(price, day) FROM p;
--> error: max_profit_by: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_trades(price, day) FROM p;
--> error: max_profit_trades: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_plan(price, day) FROM p;
--> error: max_profit_plan: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_part(price, day) FROM p;
--> error: max_profit_part: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_rolling(price) FROM p;
--> error: max_profit_rolling: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit(price, 'decimal', ','), max_profit(price, 'decimal', '.'),
  max_profit_by(price, day, 'decimal', ','), max_profit_by(price, day, 'decimal', '.') FROM p;
--> 50|983.98|50|983.98

-- Whichever comes first, with a currency, and among missing prices.
SELECT max_profit(value) FROM json_each('["1.020","100"]');
--> error: max_profit: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit(value) FROM json_each('["999 €","NA",null,"9.999 €","12"]');
--> error: max_profit: cannot tell a decimal point from a thousands point in price '9.999 €', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_by(value, key) FROM json_each('["1.020","999"]');
--> error: max_profit_by: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','

-- A window's frames and the scalar are not checked, and each group stands alone.
SELECT max_profit(price) OVER w, max_profit(price, 'fee', 1) OVER w, max_profit_rolling(price) OVER w
FROM p WINDOW w AS (ORDER BY day);
--> 0|0|0
--> 0.0|0.0|0.0
--> 983.98|982.98|983.98
-- An older SQLite runs a whole partition as a plain aggregate.
-- needs 3.28
SELECT max_profit(price) OVER (), max_profit_rolling(price) OVER () FROM p LIMIT 1;
--> 983.98|983.98
SELECT max_profit(max_profit_price(price)) FROM p;
--> 983.98
SELECT max_profit(price) FROM p GROUP BY day = 2;
--> 15
--> 0.0

-- Near misses: another point, under 1, over 9, an exponent, no hundreds, and hundreds that are no text.
SELECT max_profit(value) FROM json_each('["1.020","1.02","970"]');
--> 968.98
SELECT max_profit(value) FROM json_each('["1.020","1.0200","970"]');
--> 968.98
SELECT max_profit(value) FROM json_each('["1.020","0.985","970"]');
--> 969.015
SELECT max_profit(value) FROM json_each('["1.020","10.020","970"]');
--> 968.98
SELECT max_profit(value) FROM json_each('["1.020e0","970"]');
--> 968.98
SELECT max_profit(value) FROM json_each('["1.020","970.0"]');
--> 968.98
SELECT max_profit(value) FROM json_each('["1.020","99","1000"]');
--> 998.98
SELECT max_profit(value) FROM json_each('["1.020","1.025"]');
--> 0.005
SELECT max_profit(value) FROM json_each('["1.020",970]');
--> 968.98
SELECT max_profit(value) FROM json_each('[1.025,"970"]');
--> 968.975
-- The fraction counts on any row, however plain it is.
SELECT max_profit(value), max_profit(value, 'fee', 0), max_profit_by(value, key) FROM json_each('["970","1.020","1.5"]');
--> 0.48|0.48|0.48

-- Bids and asks are one series. So are a meter's columns, which often come from another file.
SELECT max_profit('970', 'ask', '1.020');
--> error: max_profit: cannot tell a decimal point from a thousands point in ask '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit(price, 'ask', '2.5') FROM p;
--> 982.5
SELECT max_profit('0.25', 'load', price, 'capacity', 0.001, 'power', 1, 'minutes', 60) FROM p;
--> error: max_profit: cannot tell a decimal point from a thousands point in load '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_by('0.25', 1, 'load', '970', 'solar', '1.020', 'capacity', 0.001, 'power', 1, 'minutes', 60);
--> error: max_profit_by: cannot tell a decimal point from a thousands point in solar '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit(price, 'load', '0.25', 'capacity', 0.001, 'power', 1, 'minutes', 60) FROM p;
--> error: max_profit: cannot tell a decimal point from a thousands point in price '1.020', since others are whole numbers under 1000; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit('970', 'load', '1.020', 'capacity', 0.001, 'power', 1, 'minutes', 60),
  max_profit('1.020', 'solar', '970', 'capacity', 0.001, 'power', 1, 'minutes', 60);
--> 0.0|0.0

-- A bond's 32nds: 110 and 16.5, 110 and 31.5, and 111 and 0.5 of them.
CREATE TABLE bond(day, price TEXT);
INSERT INTO bond VALUES (1, '110''165'), (2, '110''315'), (3, NULL), (4, '111''005');
SELECT max_profit(price) FROM bond;
--> error: max_profit: price '110'165' could be in thousands, or in a bond's 32nds; for thousands pass 'decimal', '.', and for 32nds pass max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128
SELECT max_profit(price, 'side', 'both') FROM bond;
--> error: max_profit: price '110'165' could be in thousands, or in a bond's 32nds; for thousands pass 'decimal', '.', and for 32nds pass max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128
SELECT max_profit_by(price, day) FROM bond;
--> error: max_profit_by: price '110'165' could be in thousands, or in a bond's 32nds; for thousands pass 'decimal', '.', and for 32nds pass max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128
SELECT max_profit(NULL, 'ask', price) FROM bond;
--> error: max_profit: ask '110'165' could be in thousands, or in a bond's 32nds; for thousands pass 'decimal', '.', and for 32nds pass max_profit_price(ask) / 1000 + round(max_profit_price(ask) % 1000 / 2.5) / 128
SELECT max_profit(price, 'decimal', '.'),
  max_profit(max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128) FROM bond;
--> 840|0.5
-- The last digit is a quarter of a 32nd, cut short.
SELECT max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128
FROM (SELECT column1 AS price FROM (VALUES ('99''000'), ('99''002'), ('99''005'), ('99''007'), ('9''317')));
--> 99.0
--> 99.0078125
--> 99.015625
--> 99.0234375
--> 9.9921875
SELECT max_profit(column1) FROM (VALUES ('99''000'), ('99''002'), ('99''005'), ('99''317'));
--> error: max_profit: price '99'000' could be in thousands, or in a bond's 32nds; for thousands pass 'decimal', '.', and for 32nds pass max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128
SELECT max_profit(price) OVER w, max_profit_rolling(price) OVER w, max_profit_price(price)
FROM bond WINDOW w AS (ORDER BY day) ORDER BY day DESC LIMIT 1;
--> 840|840|111005

-- Near misses: a 32nd too many, another last digit, a fraction, a currency after it, and a text with no apostrophe.
SELECT max_profit(column1) FROM (VALUES ('110''165'), ('110''320'));
--> 155
SELECT max_profit(column1) FROM (VALUES ('110''165'), ('110''171'));
--> 6
SELECT max_profit(column1) FROM (VALUES ('110''165'), ('110''165.5'));
--> 0.5
SELECT max_profit(column1) FROM (VALUES ('110''165 CHF'), ('110''175 CHF'));
--> 10
SELECT max_profit(column1), max_profit_by(column1, column2) FROM (VALUES ('1''005', 2), ('995', 1));
--> 0|10
