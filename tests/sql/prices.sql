-- Text prices: what is read, what is missing, and what is refused.

-- Missing.
SELECT count(*), count(max_profit_price(value)) FROM json_each('[null, "", " \t\r", "null", "NULL",
  "NaN", "nan", "NA", "N/A", "#N/A", " #n/a ", "None", ".", "-", "n/e", "N/E", "--"]');
--> 17|0
SELECT max_profit(value) FROM json_each('["10",".","","N/A","12"]');
--> 2

-- Plain.
SELECT max_profit_price('12');
--> 12
SELECT max_profit_price('+12.5');
--> 12.5
SELECT max_profit_price('.5');
--> 0.5
SELECT max_profit_price('5.');
--> 5.0
SELECT max_profit_price('007');
--> 7
SELECT max_profit_price('2.231e-03');
--> 0.002231
SELECT max_profit_price('1E+3');
--> 1000.0
SELECT max_profit_price(' 12 ' || char(13));
--> 12
SELECT max_profit_price(char(160) || '12' || char(160));
--> 12
SELECT max_profit_price(char(65279) || '12');
--> 12
SELECT max_profit_price('2.231e-05') = 2231 / 1e8;
--> 1

-- Currency symbols and signs.
SELECT max_profit_price('$273.36');
--> 273.36
SELECT max_profit_price('-$5');
--> -5
SELECT max_profit_price('$-5');
--> -5
SELECT max_profit_price('12,50 €');
--> 12.5
SELECT max_profit_price('£3');
--> 3
SELECT max_profit_price('¥ 300');
--> 300
SELECT max_profit_price('₹1,23,456');
--> 123456
SELECT max_profit_price('₩5');
--> 5
SELECT max_profit_price('- € 5');
--> -5
SELECT max_profit_price('5$');
--> 5
SELECT max_profit_price('−36.98');
--> -36.98
SELECT max_profit_price('(36.98)');
--> -36.98
SELECT max_profit_price('36.98-');
--> -36.98
SELECT max_profit_price('($1,234.50)');
--> -1234.5
SELECT max_profit_price('$ ( 5 )');
--> -5
SELECT max_profit_price('(12,50 €)');
--> -12.5
SELECT max_profit_price('12,50- €');
--> -12.5
SELECT max_profit_price('12,50' || char(160) || '€-');
--> -12.5

-- Currencies in letters, and a dash for no fraction.
SELECT max_profit_price('R$ 12,50');
--> 12.5
SELECT max_profit_price('US$5');
--> 5
SELECT max_profit_price('-HK$5');
--> -5
SELECT max_profit_price('CN¥5');
--> 5
SELECT max_profit_price('USD 5');
--> 5
SELECT max_profit_price('USD-5');
--> -5
SELECT max_profit_price('5.20 EUR');
--> 5.2
SELECT max_profit_price('5EUR');
--> 5
SELECT max_profit_price('5e1EUR');
--> 50.0
SELECT max_profit_price('(5 GBP)');
--> -5
SELECT max_profit_price('12,50 kr');
--> 12.5
SELECT max_profit_price('kr. 12,50');
--> 12.5
SELECT max_profit_price('KRW 500');
--> 500
SELECT max_profit_price('Rs.500');
--> 500
SELECT max_profit_price('12,50 zł');
--> 12.5
SELECT max_profit_price('1 250 Kč');
--> 1250
SELECT max_profit_price('500円');
--> 500
SELECT max_profit_price('199,-');
--> 199
SELECT max_profit_price('-199,-');
--> -199
SELECT max_profit_price('kr 1.199,--');
--> 1199
SELECT max_profit_price('1''299.– CHF');
--> 1299
SELECT max_profit_price('5 M€');
--> error: max_profit_price: price '5 M€' is not a number
SELECT max_profit_price('1.2B$');
--> error: max_profit_price: price '1.2B$' is not a number
SELECT max_profit_price('5 MIO');
--> error: max_profit_price: price '5 MIO' is not a number
SELECT max_profit_price('5 eur');
--> error: max_profit_price: price '5 eur' is not a number
SELECT max_profit_price('5 EURO');
--> error: max_profit_price: price '5 EURO' is not a number
SELECT max_profit_price('5 EU');
--> error: max_profit_price: price '5 EU' is not a number
SELECT max_profit_price('USDT 5');
--> error: max_profit_price: price 'USDT 5' is not a number
SELECT max_profit_price('USD 5 EUR');
--> error: max_profit_price: price 'USD 5 EUR' is not a number
SELECT max_profit_price('JAN-20');
--> error: max_profit_price: price 'JAN-20' is not a number
SELECT max_profit_price('14 MAR');
--> error: max_profit_price: price '14 MAR' is not a number
-- Only an English month is kept from being a currency's code.
SELECT max_profit_price('5 OUT'), max_profit_price('MAI 5'), max_profit_price('DEZ-20'), max_profit_price('5 SET');
--> 5|5|-20|5
SELECT max_profit_price('199,---');
--> error: max_profit_price: price '199,---' is not a number
SELECT max_profit_price('5 krs');
--> error: max_profit_price: price '5 krs' is not a number
SELECT max_profit(value) FROM json_each('["1.5","199,-"]');
--> error: max_profit: price '1.5' implies a decimal point but '199,-' a decimal comma; pass 'decimal', '.' or 'decimal', ','

-- Groups, with a decimal point.
SELECT max_profit_price('8,746.6');
--> 8746.6
SELECT max_profit_price('1,234,567');
--> 1234567
SELECT max_profit_price('1,23,456.5');
--> 123456.5
SELECT max_profit_price('12,34,56,789');
--> 123456789
SELECT max_profit_price('1 234.5');
--> 1234.5
SELECT max_profit_price('1' || char(8239) || '234');
--> 1234
SELECT max_profit_price('1''234.5');
--> 1234.5
SELECT max_profit_price('1’234’567');
--> 1234567
SELECT max_profit_price('1.234');
--> 1.234

-- A decimal comma.
SELECT max_profit_price('14,95');
--> 14.95
SELECT max_profit_price('0,675');
--> 0.675
SELECT max_profit_price('623,559998');
--> 623.559998
SELECT max_profit_price('1234,567');
--> 1234.567
SELECT max_profit_price('1.234,5');
--> 1234.5
SELECT max_profit_price('1.234.567');
--> 1234567
SELECT max_profit_price('1 234,5');
--> 1234.5
SELECT max_profit_price('1 234,567');
--> 1234.567
SELECT max_profit_price('1,234E+05');
--> 123400.0

-- Near misses.
SELECT max_profit('12abc');
--> error: max_profit: price '12abc' is not a number
SELECT max_profit('1,2,3');
--> error: max_profit: price '1,2,3' is not a number
SELECT max_profit('5%');
--> error: max_profit: price '5%' is not a number
SELECT max_profit('1.38M');
--> error: max_profit: price '1.38M' is not a number
SELECT max_profit('#DIV/0!');
--> error: max_profit: price '#DIV/0!' is not a number
SELECT max_profit('--5');
--> error: max_profit: price '--5' is not a number
SELECT max_profit('-5-');
--> error: max_profit: price '-5-' is not a number
SELECT max_profit('(-5)');
--> error: max_profit: price '(-5)' is not a number
SELECT max_profit('(5');
--> error: max_profit: price '(5' is not a number
SELECT max_profit('5)');
--> error: max_profit: price '5)' is not a number
SELECT max_profit_price('-5.');
--> -5.0
SELECT max_profit('5+');
--> error: max_profit: price '5+' is not a number
SELECT max_profit('- 5');
--> error: max_profit: price '- 5' is not a number
SELECT max_profit('$5$');
--> error: max_profit: price '$5$' is not a number
SELECT max_profit('$');
--> error: max_profit: price '$' is not a number
SELECT max_profit('$-');
--> error: max_profit: price '$-' is not a number
SELECT max_profit('1e');
--> error: max_profit: price '1e' is not a number
SELECT max_profit('1e+');
--> error: max_profit: price '1e+' is not a number
SELECT max_profit('0x10');
--> error: max_profit: price '0x10' is not a number
SELECT max_profit('1 2');
--> error: max_profit: price '1 2' is not a number
SELECT max_profit('12,34.5');
--> error: max_profit: price '12,34.5' is not a number
SELECT max_profit('1,2345.6');
--> error: max_profit: price '1,2345.6' is not a number
SELECT max_profit('1234,567.8');
--> error: max_profit: price '1234,567.8' is not a number
SELECT max_profit('123,45,678');
--> error: max_profit: price '123,45,678' is not a number
SELECT max_profit('1,234 567');
--> error: max_profit: price '1,234 567' is not a number
SELECT max_profit('1.23.456');
--> error: max_profit: price '1.23.456' is not a number
SELECT max_profit('1,234.5e3');
--> error: max_profit: price '1,234.5e3' is not a number
SELECT max_profit(' ,234,567');
--> error: max_profit: price ' ,234,567' is not a number
SELECT max_profit('0,123,456');
--> error: max_profit: price '0,123,456' is not a number
SELECT max_profit('5¢');
--> error: max_profit: price '5¢' is not a number
SELECT max_profit('5™');
--> error: max_profit: price '5™' is not a number
SELECT max_profit('5₁');
--> error: max_profit: price '5₁' is not a number
SELECT max_profit('1' || char(9) || '234');
--> error: max_profit: price '1\x09234' is not a number
SELECT max_profit(CAST(x'310032' AS TEXT));
--> error: max_profit: price '1\x002' is not a number
SELECT max_profit_by('12abc', '2020-01-14');
--> error: max_profit_by: price '12abc' on day '2020-01-14' is not a number
SELECT max_profit(1, 'ask', '?');
--> error: max_profit: ask '?' is not a number
SELECT max_profit(x'3132');
--> error: max_profit: price <BLOB> is not a number; if the BLOB holds text, CAST it AS TEXT
SELECT max_profit('price_2');
--> error: max_profit: price 'price_2' is not a number; leave out any header row or total, and check for a misspelt "column name"
SELECT max_profit('Q1');
--> error: max_profit: price 'Q1' is not a number; leave out any header row or total, and check for a misspelt "column name"
SELECT max_profit('abc');
--> error: max_profit: price 'abc' is not a number; leave out any header row or total, and check for a misspelt "column name"
SELECT max_profit_by(column2, column1) FROM (VALUES ('2020-01-14', '1'), ('Date', 'Adj Close'));
--> error: max_profit_by: price 'Adj Close' on day 'Date' is not a number; leave out any header row or total, and check for a misspelt "column name"

-- A message is valid UTF-8, with the value cut between characters.
SELECT max_profit(CAST(x'A335' AS TEXT));
--> error: max_profit: price '\xA35' is not a number; save the file as UTF-8
SELECT max_profit(CAST(x'C080EDA080F8E282' AS TEXT));
--> error: max_profit: price '\xC0\x80\xED\xA0\x80\xF8\xE2\x82' is not a number; save the file as UTF-8
SELECT max_profit(CAST(x'7FF4908080' AS TEXT));
--> error: max_profit: price '\x7F\xF4\x90\x80\x80' is not a number; save the file as UTF-8
SELECT max_profit('€€€€€€€€€€€€€€€€€€€€');
--> error: max_profit: price '€€€€€€€€€€€€€€...' is not a number

-- The part that is shown holds the place at which reading stopped.
SELECT max_profit('1.' || replace(printf('%60s', ''), ' ', '0') || '7x');
--> error: max_profit: price '...000000000000000000000000000000000000007x' is not a number
SELECT max_profit(printf('%50s%50s', '5?', '!'));
--> error: max_profit: price '...                          5?            ...' is not a number
SELECT max_profit(replace(printf('%30s', '5?'), ' ', char(9)));
--> error: max_profit: price '...\x09\x09\x09\x09\x09\x09\x09\x09\x095?' is not a number
SELECT max_profit(1, 'fee', '1.' || replace(printf('%60s', ''), ' ', '0') || '7%');
--> error: max_profit: option 'fee' cannot be '...000000000000000000000000000000000000007%'; pass a plain number of magnitude under 1e19

-- The limit on length.
SELECT max_profit_price(printf('%256s', '5'));
--> 5
SELECT max_profit_price(replace(printf('%257s', '5'), ' ', '0'));
--> error: max_profit_price: price '0000000000000000000000000000000000000000...' passes the limit of 256 bytes; check the file's separator and quotes

-- The decimal mark.
SELECT max_profit('1,234');
--> error: max_profit: cannot tell a decimal comma from a thousands comma in price '1,234'; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit(value) FROM json_each('["999.50","$1,234"]');
--> error: max_profit: cannot tell a decimal comma from a thousands comma in price '$1,234'; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_price('1,234');
--> error: max_profit_price: cannot tell a decimal comma from a thousands comma in price '1,234'; give the decimal mark: max_profit_price(price, '.') or max_profit_price(price, ',')
SELECT max_profit_price('1,234', '.'), max_profit_price('1,234', ','), max_profit_price('1.234', ','),
  max_profit_price(1.5, ','), max_profit_price('1.5', NULL);
--> 1234|1.234|1234|1.5|1.5
SELECT max_profit(value, 'decimal', '.'), max_profit(value, 'decimal', ',')
FROM json_each('["1","1,234"]');
--> 1233|0.234
SELECT max_profit('14,95', 'decimal', '.');
--> error: max_profit: price '14,95' does not fit the decimal mark '.'; pass 'decimal', '.' or 'decimal', ',', whichever the file uses
SELECT max_profit_price('1', ';');
--> error: max_profit_price: option 'decimal' cannot be ';'; pass '.' or ','
SELECT max_profit(value) FROM json_each('["1.5","2","14,95"]');
--> error: max_profit: price '1.5' implies a decimal point but '14,95' a decimal comma; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_by(value, key) FROM json_each('["1.234.567","1.234"]');
--> error: max_profit_by: price '1.234' implies a decimal point but '1.234.567' a decimal comma; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit_rolling('1.5', 'ask', '1,6');
--> error: max_profit_rolling: price '1.5' implies a decimal point but '1,6' a decimal comma; pass 'decimal', '.' or 'decimal', ','
SELECT max_profit(value) FROM json_each('[1.5,"2","14,95","1 000"]');
--> 998.5

-- Bloomberg's missing price.
SELECT max_profit_price('#N/A N/A') IS NULL, max_profit_price(' #n/a n/a ') IS NULL, max_profit(value)
FROM json_each('["3","#N/A N/A","5"]');
--> 1|1|2
SELECT max_profit_price('#N/A Field');
--> error: max_profit_price: price '#N/A Field' is not a number
