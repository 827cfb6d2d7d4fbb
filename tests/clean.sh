# shellcheck shell=sh disable=SC2154 # run.sh defines `query`, and lib.sh `scratch`
# The README's way in, on files that a scalar alone would misread. Each error's advice is then followed.

# way_in ROWS [PLAN_OPTIONS [DAY_OPTIONS]]   ROWS is a printf format. A window stands in for the
# headline query, which old shells lack, and it checks less.
way_in() {
  # shellcheck disable=SC2059
  printf "$1" >"$scratch/raw.csv"
  query "CREATE TABLE file(day TEXT, price TEXT);
.mode csv
.import $scratch/raw.csv file
CREATE TABLE raw AS SELECT 'A' AS symbol, day, price FROM file ORDER BY rowid;
$(sed "s/max_profit_plan(price, day/&${2:-}/; s/max_profit_day(day/&${3:-}/" sql/clean.sql)
SELECT 'total', max(best) FROM (SELECT max_profit(price) OVER (ORDER BY day) AS best FROM prices);"
}

gives() {
  name=$1 total=$2
  shift 2
  expect "clean.sql reads $name" "total,$total" "$(way_in "$@" | tr -d '\r' | tail -n 1)"
}

stops() {
  advice=$1
  shift
  output=$(way_in "$@")
  expect_within "clean.sql says $advice" "$advice" "$output"
  expect "clean.sql leaves no total after $advice" "" "$(echo "$output" | grep '^total,')"
}

gives "days that count past 9" 3 '8,1\n9,2\n10,4\n'
gives "copies, blank lines and a footer" 3 'Mar 9 2024,1\n\nMar 10 2024,4\n2024-03-09,1\nMar 11 2024,N/A\nSource: made up\n'

rows='01/02/2024,4\n02/01/2024,1\n'
stops "'dates', 'dmy'" "$rows"
stops "max_profit_day(day, 'dmy')" "$rows" ", 'dates', 'dmy'"
stops "does not sort after" "$rows" ", 'dates', 'dmy'" ", 'mdy'"
gives "dates in a given order" 3 "$rows" ", 'dates', 'dmy'" ", 'dmy'"

rows='01.14.2024,1\n02.01.2024,4\n'
stops "day 2024-01-02 of A does not sort after 2024-01-14; pass dmy, mdy or unix to max_profit_day" "$rows"
gives "dotted dates with the month first" 3 "$rows" "" ", 'mdy'"

rows='31012024,1\n01022024,4\n'
stops "pass 'dates', 'dmy'" "$rows"
stops "pass dmy, mdy or unix to max_profit_day" "$rows" ", 'dates', 'dmy'"
gives "dates as one number" 3 "$rows" ", 'dates', 'dmy'" ", 'dmy'"

rows='1700000000000,1\n1700000060,4\n'
stops "'dates', 'unix'" "$rows"
stops "unix to max_profit_day" "$rows" ", 'dates', 'unix'"
gives "Unix times in two units" 3 "$rows" ", 'dates', 'unix'" ", 'unix'"

rows='1,990\n2,1.015\n3,985\n'
stops "'decimal', ','" "$rows"
gives "prices that cross a thousand" 25 "$rows" ", 'decimal', ','"

stops "two prices" '1,1\n1,2\n2,4\n'
rows='2021-10-31 1:30,1\n2021-10-31 2:00,2\n2021-10-31 2:30,3\n2021-10-31 2:00,4\n2021-10-31 2:30,5\n'
stops "pass 'file_order', rowid" "$rows"
stops "use max_profit_by on raw" "$rows" ", 'file_order', rowid"

# after ROWS SQL [EDIT]   Runs clean.sql, changed by the sed script EDIT, on the values ROWS, and then SQL.
after() {
  query "CREATE TABLE raw(symbol TEXT, day TEXT, price TEXT);
INSERT INTO raw VALUES $1;
$(sed "${3:-}" sql/clean.sql)
$2" | tr -d '\r' | paste -s -d ' ' -
}
totals='SELECT max_profit_by(price, day) FROM prices GROUP BY symbol;'

rows="('A', 1, '1.020'), ('A', 2, '1.100'), ('B', 1, '12,5'), ('B', 2, '13,5')"
expect_within "clean.sql refuses symbols whose marks differ" "max_profit_plan: price '1.020'" "$(after "$rows" "$totals")"
expect "clean.sql reads every symbol with one mark" "80 1.0" \
  "$(after "$rows" "$totals" "s/max_profit_plan(price, day/&, 'decimal', ','/" | sed 's/^80\.0/80/')"

advice='SELECT NULL AS symbol, Date AS day, Close AS price FROM file'
expect_within "importing.md makes raw from other columns" "$advice" "$(cat docs/importing.md)"
expect_within "clean.sql refuses Date,Open,Close" "$advice" "$(after "('2024-03-07', 9, 10), ('2024-03-08', 11, 13)" "")"
expect_within "clean.sql refuses Date,Close" "$advice" "$(after "('2024-03-07', 10, NULL), ('2024-03-08', 13, NULL)" "")"
expect "clean.sql reads raw made from other columns" 3 "$(query "CREATE TABLE file(Date TEXT, Open TEXT, Close TEXT);
INSERT INTO file VALUES ('2024-03-07', 9, 10), ('2024-03-08', 11, 13);
CREATE TABLE raw AS $advice;
.read sql/clean.sql
$totals" | tr -d '\r')"
expect "clean.sql keeps one short series among others" "3 0" "$(after "('A', 1, 1), ('A', 2, 4), ('B', 1, 5)" "$totals")"

rows="('A', '09:30:00', 10), ('A', '09:30:00', 12), ('A', '09:30:01', 11)"
expect_within "clean.sql refuses ticks" "'tiebreak'" "$(after "$rows" "")"
expect_within "clean.sql sends ticks to raw" "use max_profit_by on raw" \
  "$(after "$rows" "" "s/max_profit_plan(price, day/&, 'tiebreak', rowid/")"
output=$(after "$rows" "SELECT $(grep -o "max_profit_by(price, day, 'tiebreak', rowid)" docs/importing.md) FROM raw;")
expect "importing.md reads ticks" 2 "${output##* }"

# splits DAY DAY DAY DAY COPIED   The prices become 100, 101, 101 and 103.
splits() {
  rows="('A', '$1', 400), ('A', '$2', 404), ('A', '$3', 101), ('A', '$4', 103)"
  events=$(sed -n '/^CREATE TABLE events/,/^END;/p' docs/recipes.md)
  expect_within "recipes.md refuses a date among days like $3" "prices has no such symbol and day" "$(after "$rows" "$events
INSERT INTO events VALUES ('A', '2024-03-11', 0.25, 0);")"
  expect "recipes.md adjusts days like $3" 3.0 "$(after "$rows" "$events
INSERT INTO events VALUES ('A', $5, 0.25, 0); $totals")"
}
splits 20240307 20240308 20240311 20240312 20240311
splits 1709769600 1709856000 1710115200 1710201600 1710115200
splits 2024-03-07T00:00+09:00 2024-03-08T00:00+09:00 2024-03-11T00:00+09:00 2024-03-12T00:00+09:00 "'2024-03-10 15:00:00'"

# scores RESULTS [EDIT]   Runs $recipe, changed by EDIT, on $rows.
scores() {
  after "$rows" "CREATE TABLE results(symbol, day, profit);
INSERT INTO results VALUES $1;
CREATE TABLE log_results AS SELECT symbol, day, $log_return AS log_return FROM results;
$(sed "s/'commission', 0.001/'commission', 0/; ${2:-}" "sql/$recipe.sql")"
}
# The logarithms of 11 / 10, 15 / 11 and 16 / 15.
log_return='CASE rowid WHEN 1 THEN 0.095310179804325 WHEN 2 THEN 0.310154928303840 ELSE 0.064538521137571 END'
perfect='A|2023|1.0 A|2024|1.0'
on() { echo "($1, '$2', 1), ($1, '$3', 4), ($1, '$4', 1)"; }
for recipe in efficiency log_efficiency; do
  rows="('A', '2023-12-29T00:00+09:00', 10), ('A', '2023-12-31T00:00+09:00', 11),
    ('A', '2024-01-01T00:00+09:00', 15), ('A', '2024-01-02T00:00+09:00', 16)"
  results=$(on "'A'" 2023-12-31 2024-01-01 2024-01-02)
  expect_within "$recipe.sql asks for the clock" "set hours in clock" "$(scores "$results")"
  expect "$recipe.sql takes the clock" "$perfect" "$(scores "$results" 's/VALUES (NULL)/VALUES (9)/')"
  expect "$recipe.sql needs no clock for the same times" "$perfect" \
    "$(scores "$(on "'A'" 2023-12-31T00:00+09:00 2024-01-01T00:00+09:00 2024-01-02T00:00+09:00)")"

  # Each result has a price at its time, but an hour ahead of its own.
  rows="('A', '2023-12-31T22:00+01:00', 10), ('A', '2023-12-31T23:00+01:00', 11), ('A', '2024-01-01T00:00+01:00', 15),
    ('A', '2024-01-01T01:00+01:00', 16), ('A', '2024-01-01T02:00+01:00', 16)"
  results=$(on "'A'" 2023-12-31T23:00 2024-01-01T00:00 2024-01-01T01:00)
  expect_within "$recipe.sql sees hours on two clocks" "set hours in clock" "$(scores "$results")"
  expect "$recipe.sql takes their clock" "$perfect" "$(scores "$results" 's/VALUES (NULL)/VALUES (1)/')"
  expect "$recipe.sql needs no clock for hours in UTC" "$perfect" \
    "$(scores "$(on "'A'" 2023-12-31T22:00 2023-12-31T23:00 2024-01-01T00:00)")"

  rows="('A', '2023-12-29', 10), ('A', '2023-12-31', 11), ('A', '2024-01-01', 15), ('A', '2024-01-02', 16)"
  expect_within "$recipe.sql refuses a stray symbol" "symbol NULL has no prices" "$(scores "$(on NULL 2023-12-31 2024-01-01 2024-01-02)")"
  dmy="/are read here/s/(day)/(day, 'dmy')/"
  results=$(on "'A'" 31/12/2023 01/01/2024 02/01/2024)
  expect_within "$recipe.sql asks for the order" "max_profit_day(day, 'dmy')" "$(scores "$results")"
  expect "$recipe.sql takes the order" "$perfect" "$(scores "$results" "$dmy")"
  results=$(on "'A'" 31122023 01012024 02012024)
  expect_within "$recipe.sql quotes a date as one number" "day 31122023 has no year" "$(scores "$results")"
  expect "$recipe.sql reads dates as one number" "$perfect" "$(scores "$results" "$dmy")"
  results=$(on "'A'" 45291 45292 45293)
  expect_within "$recipe.sql quotes a serial" "day 45291 has no year" "$(scores "$results")"
  expect "$recipe.sql reads serials" "$perfect" "$(scores "$results" '/are read here/s/(day)/(date(day + 2415018.5))/')"
done

gives "times in a zone" 3 '2024-01-01 10:00,1\n2024-01-02 10:00,4\n' ", 'zone', 'UTC'"
