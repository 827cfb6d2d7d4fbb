# shellcheck shell=sh disable=SC2154 # run.sh sets `shell`, and lib.sh `scratch`
# `make demo` on one small series saved in many ways. Its rises are 1.5 and 2.25.

# demo CONTENT SETTING...   CONTENT is a printf format.
demo() {
  # shellcheck disable=SC2059
  printf "$1" >"$scratch/prices.csv"
  shift
  run_demo CSV="$scratch/prices.csv" PRICE=Close DAY=Date "$@"
}

run_demo() {
  "$MAKE" -s demo BUILD="$BUILD" SQLITE3="$shell" "$@" 2>&1
}

# The totals of the queries with no fee, each once.
totals() {
  awk '/^-- / { wanted = /could have earned/ }
    wanted && below { print $NF } { below = /^---/ }' | sort -u
}

reads() {
  name=$1
  shift
  expect "demo reads $name" 3.75 "$(demo "$@" | totals)"
}

refuses() {
  message=$1
  shift
  output=$(demo "$@") && output="no failure, but: $(echo "$output" | totals)"
  expect_within "demo says $message" "$message" "$output"
}

sample=$(run_demo)
expect_within "demo says that its sample is made up" "made up" "$sample"
expect "demo gives the sample's sum of rises" 11.4 "$(echo "$sample" | totals)"
expect_within "demo shows the headline, or why it cannot" "max_profit(price ORDER BY day)" "$sample"
expect_within "demo shows a window" "max_profit_rolling(price) OVER" "$sample"
expect "demo sorts no user's days in SQL" 0 "$(demo 'Date,Close\n9,1\n10,2\n' >"$scratch/demo" && grep -c 'ORDER BY' "$scratch/demo")"

reads "commas" 'Date,Close\n2020-01-13,1\n2020-01-14,2.5\n2020-02-01,2\n2020-02-02,4.25\n'
reads "semicolons, CRLF and a byte-order mark" \
  '\357\273\277Date;Close\r\n13.01.2020;1\r\n14.01.2020;2,5\r\n01.02.2020;2\r\n02.02.2020;4,25\r\n'
reads "tabs, a title, blank rows and other letter case" \
  'Closing prices\n\nCLOSE\t date\n4.25\t02/02/2020\n\n1\t01/13/2020\n\t\n2\t02/01/2020\n2.5\t01/14/2020'
reads "quoted cells and a repeated row" \
  '"Date","Close"\n"Jan 13, 2020","£1,001.00"\n"Feb 1, 2020","£1,004.75"\n"Feb 1, 2020",1004.75\n'
reads "its settings" 'Date;Close\n01/02/2020;1\n01/02/2020;4,750\n02/01/2020;9\n' \
  DECIMAL=, DATES=dmy TIEBREAK=rowid
reads "a file with the newest row first" 'Date,Close\n2,4.75\n2,2\n1,1\n' TIEBREAK=-rowid
reads "a ticker column that was not named" 'Ticker,Date,Close\nA,1,1\nA,2,4.75\nB,3,500\n'
reads "bars, CR line ends and a title that starts with a quote" '"ACME" prices\rDate|Close\r1|1\r2|4.75\r'
reads "a header below a row that holds one of its names" 'Date,today\nN,Close,Date\nx,1,1\nx,4.75,2\n'
reads "a name that is a number" 'Date,2,1\n1,9,1\n2,0,4.75\n' PRICE=1
reads "a spare comma on every row" 'Date,Close,N\n1,1,x,\n2,4.75,,\n'
reads "a spare comma after the price" 'Date,Close\n1,1,\n2,4.75\n'
reads "a spare comma on one row" 'Date,Close,N\n1,1,x,\n2,4.75,y\n'
reads "a header with a cell that no row has" 'Date,Close,Currency,Zone\n1,1,EUR\n2,4.75,EUR\n'
reads "a header that counts from 0" '0,1,2\nx,2021-03-01,1\nx,2021-03-02,4.75\n' DAY=1 PRICE=2
reads "the same after an index" ',0,1,2\n0,x,2021-03-01,1\n1,x,2021-03-02,4.75\n' DAY=1 PRICE=2
reads "numbered columns below a ticker and units" \
  'T,Ticker,P\n,,USD\n1,A,1\n2,B,500\n3,A,4.75\n4,B,503.75\n' DAY=1 PRICE=3
reads "one order of dates for all symbols" \
  'Date,Symbol,Close\n01.02.2024,A,1\n01.14.2024,A,4.75\n01.02.2024,B,1\n02.01.2024,B,4.75\n'
reads "no header" '1,2\n2,5.75\n' DAY=1 PRICE=2
reads "no header, semicolons and decimal commas" '20210301 0900;7,5;1,25\n20210301 0901;7,5;5\n' DAY=1 PRICE=3
reads "numbered columns below a header with a ticker" 'T,Ticker,P\n1,A,1\n2,A,4.75\n3,B,500\n4,B,503.75\n' DAY=1 PRICE=3
reads "an unnamed index" ',0\n2021-03-01,1\n2021-03-02,4.75\n' DAY=1 PRICE=0
reads "a row of units" 'Date,Close\n(UTC),USD\n1,1\n2,4.75\n'
layered='Price,Open,Close\nTicker,7203,7203\nDate,,\n03/01/2021,9,£1\n03/14/2021,9,£4.75\n'
reads "three header rows" "$layered"
expect_within "demo names the rows that it left out" "Row 2 is above the data: Ticker | 7203" "$(demo "$layered")"
expect_within "demo says when the other decimal mark fits" "'2.500' is read with a decimal point" \
  "$(demo 'Date,Close\n1,2.500\n2,6.250\n')"
reads "Unix times in two units" 'Date,Close\n1700000000000,1\n1700000060,4.75\n' DATES=unix
reads "days that count past 9" 'Date,Close\n8,1\n9,2\n10,4.75\n'
reads "dates as one number, month first" 'Date,Close\n1012022,4.75\n12312021,1\n' DATES=MDY
reads "month names in Spanish" 'Date;Close\nene.2024;10,5\nfeb.2024;12,5\nmar.2024;14,25\n'
reads "a header whose price is a number" 'Date,2024\n1,1\n2,4.75\n' DAY=1 PRICE=2
night='Date,Close\n2021-10-31 1:30,1\n2021-10-31 2:00,2\n2021-10-31 2:30,3\n2021-10-31 2:00,4\n2021-10-31 2:30,4.75\n'
reads "the hour that repeats" "$night"
reads "the hour that repeats, with a tiebreak" "$night" TIEBREAK=rowid
reads "the hour that repeats, newest first" \
  'Date,Close\n2021-10-31 3:00,4.75\n2021-10-31 2:00,3\n2021-10-31 2:00,2\n2021-10-31 1:00,1\n'
reads "a date and a period" 'Date,Period,Close\n2024-02-05,10,4.75\n2024-02-05,9,2\n2024-02-04,48,1\n' TIEBREAK=period
reads "a date and a time" 'Date,Time,Close\n2024-02-05,10:00,4.75\n2024-02-05,9:00,1\n' TIEBREAK=2
hubs='Date,Hub,Close\n1,E,1\n1,W,51\n2,E,4.75\n2,W,54.75\n3,W,50\n'
reads "two series" "$hubs" SYMBOL=hub
expect_within "demo says how many rows a tiebreak orders" "4 rows share a day" "$(demo "$hubs" TIEBREAK=rowid)"
expect_within "demo says which way rowid runs" "set TIEBREAK=-rowid" "$(demo "$hubs" TIEBREAK=rowid)"
reads "a late tick" 'Date,Close\n2021-10-31 2:30,4.75\n2021-10-31 2:00,1\n' TIEBREAK=rowid ZONE=UTC
reads "a sorted repeated hour that lacks a price" \
  'Date,Close\n2021-10-31 1:30,1\n2021-10-31 2:00,\n2021-10-31 2:00,3\n2021-10-31 2:30,2\n2021-10-31 2:30,4\n2021-10-31 3:00,4.75\n'
reads "a symbol with no price, and a footer" 'Date,Symbol,Close\n1,A,1\n2,A,4.75\n3,A,\n1,B,\nSource: made up\n'

# Each piece of advice on zones, and then the file as it advises.
mixed='Date,Close\n2025-07-01 12:00,1\n2025-07-01T11:00Z,4.75\n'
refuses "set ZONE= to its clock, such as ZONE=Europe/Berlin or ZONE=UTC" "$mixed"
reads "local times among offsets" "$mixed" ZONE=Europe/Berlin
expect "demo shows ZONE in every query" 3 "$(demo "$mixed" ZONE=-01:00 | grep -c "'zone', '-01:00'")"
late='Date,Close\n2021-10-31 1:50,1\n2021-10-31 2:20,3\n2021-10-31 2:15,2\n2021-10-31 2:25,4\n2021-10-31 3:10,4.75\n'
refuses "set ZONE=, such as ZONE=Europe/Berlin or ZONE=UTC" "$late"
reads "a late row" "$late" ZONE=UTC
expect "demo reads a small step back as a second pass" 4.75 "$(demo "$late" ZONE=europe/berlin | totals)"
doubled='Date,Close\n2021-10-31 1:45,1\n2021-10-31 2:15,2\n2021-10-31 2:15,3\n2021-10-31 2:30,4\n2021-10-31 3:15,4.75\n'
refuses "set ZONE= if the clocks went back then, or set SYMBOL=" "$doubled"
reads "one doubled time" "$doubled" ZONE=Europe/Berlin
skipped='Date,Close\n2021-03-28 1:30,1\n2021-03-28 2:30,4.75\n'
refuses "Then set ZONE=UTC or ZONE=+01:00" "$skipped" ZONE=Europe/Berlin
reads "winter time all year" "$skipped" ZONE=+01:00
early='Date,Close\n1960-01-01 1:00,1\n1960-01-01 2:00,4.75\n'
refuses "set ZONE= to an offset, such as '+01:00'" "$early" ZONE=Europe/Berlin
reads "times before 1970" "$early" ZONE=+01:00
unix='Date,Close\n1700000000,1\n1700000060,4.75\n'
refuses "set DATES=unix if it is a Unix time, or leave ZONE out" "$unix" ZONE=UTC
reads "Unix times with a zone" "$unix" ZONE=UTC DATES=unix
refuses "put the date and the time in one column, or leave ZONE out" 'Date,Close\n9:30,1\n' ZONE=UTC
refuses "which way the file runs; include the rows around it" \
  'Date,Close\n2021-10-31 2:00,1\n2021-10-31 2:00,2\n' ZONE=Europe/Berlin
refuses "ZONE cannot be 'Europe/Bonn'; use a name" "$mixed" ZONE=Europe/Bonn
refuses "ZONE cannot be 'UTC', 'fee', '1'; use a name" "$mixed" ZONE="UTC', 'fee', '1"
expect_within "demo says when ZONE has no time to read" "ZONE changes nothing" "$(run_demo ZONE=UTC)"
expect "demo says so only then" 0 "$(demo "$mixed" ZONE=UTC >"$scratch/demo" && grep -c 'changes nothing' "$scratch/demo")"

# Series that read two ways, and then each as its error advises.
digits='Date,Close\n01022021,4.75\n31012021,1\n'
refuses "set DATES=dmy; if they are only numbers, DATES=unix keeps their order" "$digits"
reads "dates as one number" "$digits" DATES=dmy
expect "demo keeps the order of numbers that look like dates" 0.0 "$(demo "$digits" DATES=unix | totals)"
refuses "correct it or DATES, or leave DATES out" "$digits" DATES=mdy
thousand='Date,Close\n1,990\n2,1.015\n3,985\n'
refuses "whole numbers under 1000; set DECIMAL=. or DECIMAL=," "$thousand"
expect "demo reads prices that cross a thousand" 25 "$(demo "$thousand" DECIMAL=, | totals)"
bond="Date,Close\n1,99'082\n2,N/A\n3,103'002\n"
refuses "for thousands set DECIMAL=., and for 32nds set DECIMAL=32nds" "$bond"
reads "32nds" "$bond" DECIMAL=32nds
expect "demo reads an apostrophe as thousands" 3920 "$(demo "$bond" DECIMAL=. | totals)"
taiwan='Date,Close\n113/02/29,4.75\n99/12/31,1\n'
refuses "if it is Taiwan's, set DATES=taiwan" "$taiwan"
reads "Taiwan's years" "$taiwan" DATES=taiwan
ticks='Date,Close\n2024-03-04 9:30:00,1\n2024-03-04 9:30:00,4.75\n2024-03-04 9:30:01,2\n'
refuses "for ticks of one series, set TIEBREAK=rowid, or TIEBREAK=-rowid if the newest" "$ticks"
reads "ticks" "$ticks" TIEBREAK=rowid
ticks='Date,Time,Close\n20240304,10:00:00,2\n20240304,9:30:00,1\n20240304,9:30:00,4.75\n\n'
refuses "set TIEBREAK= to the column that holds the time" "$ticks"
refuses "add ,rowid to TIEBREAK, or ,-rowid if the newest" "$ticks" TIEBREAK=Time
reads "ticks with the time apart" "$ticks" TIEBREAK=Time,rowid
reads "the same, newest first" 'Date,Time,Close\n20240304,10:00,2\n20240304,9:30,4.75\n20240304,9:30,1\n' TIEBREAK=Time,-rowid
refuses "set TIEBREAK= to a column that tells them apart" 'Date,Time,Close\n1,9:30,1\n1,9:30,2\n' TIEBREAK=Time

suspended='Date,Close\n1,20\n2,0.00\n3,23.75\n'
refuses "row 3 has a price of 0, far from all others; set ZEROS=missing if 0 means no price, or ZEROS=prices" "$suspended"
reads "a zero as no price" "$suspended" ZEROS=missing
expect "demo reads a zero as a price" 23.75 "$(demo "$suspended" ZEROS=prices | totals)"
reads "a zero with a decimal comma as no price" 'Date;Close\n1;1.020\n2;0,00\n3;1.023,75\n' DECIMAL=, ZEROS=missing
refuses "row 4 has a price of 0" 'Date,Symbol,Close\n1,A,-1\n1,B,5\n2,B,0\n'
refuses "row 5 has a price of 0" 'Date,Close\n1,1\n2,1.1\n3,900\n4,0\n'
reads "a zero beside a negative price" 'Date,Close\n1,-1\n2,0\n3,2.75\n'
reads "a zero beside a price near it" 'Date,Close\n1,0\n2,0.01\n3,3.75\n'
refuses "ZEROS cannot be" "$suspended" ZEROS=no

# shellcheck disable=SC2016 # the point is that nothing expands these
odd='it'\''s $(shell touch '"$scratch"'/expanded) `x` \n;--'
printf '"a ""b""",%s\n1,1\n2,4.75\n' "$odd" >"$scratch/a 'b' \$c \"d\".csv"
expect "demo keeps odd names as text" 3.75 \
  "$(run_demo CSV="$scratch/a 'b' \$c \"d\".csv" DAY='a "b"' PRICE="$odd" | totals)"
expect "demo expands nothing" "" "$(find "$scratch" -name expanded)"

refuses "cannot read" '' CSV="$scratch/none"
refuses "no row has the columns 'Close' and 'Date'" 'Day,Last\n1,2\n'
refuses "two columns are called 'Close'" 'Date,Close,close\n1,2,3\n'
refuses "holds no prices" 'Date,Close\n'
refuses "row 3 has more or fewer cells than row 1" 'Date,Close\n1,14\n2,14,95\n'
refuses "row 2 has more or fewer cells than row 1" 'Date,Close,Volume\n1,900\n2,14,900\n'
refuses "row 3 has more or fewer cells" 'Date,Close,Note\n1,998,\n2,1,002,\n'
refuses "row 2 has more or fewer cells" 'Date,Close\n1,14,95\n2,15,95\n' DAY=1 PRICE=2
refuses "row 3 has more or fewer cells" 'Date,Close,Note\n1,998,x\n2,1,002,\n'
refuses "row 3 has more or fewer cells" 'Date,Open,Close,Note\n1,998,1.5,\n2,1,002.5,1.5,\n'
refuses "row 4 has more or fewer cells" 'Date,Close\n1,1\n2,9\nDate,Close,Volume\n3,3,1\n'
refuses "day '2021-02-30'" 'Date,Close\n2021-02-30,1\n2021-03-01,2\n'
refuses "price 'x'" 'Date,Close\n01/14/2021,x\n01/15/2021,2\n'
refuses "set DATES=unix" 'Date,Close\n1700000000000,1\n1700000060,4.75\n'
refuses "set DECIMAL=. or DECIMAL=," 'Date,Close\n1,"1,250"\n'
refuses "set SYMBOL= to the column that names the series if there are several, or set TIEBREAK= to the column that holds the time" "$hubs"
refuses "no row has the columns 'Close' and 'Date' and 'Time'" "$hubs" TIEBREAK=Time
refuses "not a number or a time of day; set TIEBREAK= to the column" "$hubs" TIEBREAK=Hub
refuses "day 'sty.2024'" 'Date;Close\nsty.2024;1.010,5\nmar.2024;20,5\n'
refuses "day 'sty.2024'" 'Date;Close\nsty.2024;10,5\nmar.2024;20,5\n' DAY=1 PRICE=2
refuses "a year or a day; write the year with four digits" 'Date,Close\nNov-23,1\nDec-23,2\n'
refuses "a decimal comma; write it with a point" 'Date;Close\n45426,25;1\n'
utf16='\377\376D\0a\0t\0e\0,\0C\0l\0o\0s\0e\0\n\0009\0,\0001\0\n\0001\0000\0,\0004\0.\0007\0005\0'
refuses "iconv -f UTF-16 -t UTF-8" "$utf16"
reads "UTF-16 after that cure" "$(iconv -f UTF-16 -t UTF-8 "$scratch/prices.csv")"
refuses "or not text; save it as UTF-8 CSV" 'PK\003\004\0\0'
refuses "no row has the columns" "$(seq -s , 50000)"
refuses "quotes are broken" 'Date,Close\n1,"14\n2,15\n'
refuses "month in '01/02/2020'; set DATES=dmy or DATES=mdy" 'Date,Close\n01/02/2020,1\n'
refuses "thousands point in '1.005'; set DECIMAL=" 'Date;Close\n1;1.005\n2;1.010\n'
refuses "has a missing day; fill it in, or delete the row" 'Date,Close\n1,1\n,2\n'
refuses "day 'Total'" 'Date,Close\n1,1\nTotal,1\n'
refuses "DATES cannot be" 'Date,Close\n1,1\n' DATES="x'"

run_demo | :
expect "demo leaves no copy when its reader has gone" "" "$(find "$BUILD" -maxdepth 1 -name 'demo.*')"
