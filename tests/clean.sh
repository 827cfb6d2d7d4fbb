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
