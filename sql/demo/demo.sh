#!/bin/sh
# demo.sh SHELL EXTENSION: imports a CSV file and prints some queries with their results.
# `make demo` passes its settings as DEMO_CSV, DEMO_PRICE and so on.
set -eu
export LC_ALL=C # the file's bytes need not be valid in the user's locale

shell=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
extension=$(basename "$2")
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d "$(cd "$(dirname "$2")" && pwd)/demo.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT QUIT PIPE TERM
# shellcheck source=sql/demo/import.sh
. "$here/import.sh"

stop() {
  printf 'make demo: %s\n' "$@" >&2
  exit 1
}

# Runs each argument as a line of SQL. An error goes to the file `error`.
run() {
  printf '%s\n' ".load ../$extension" 'PRAGMA synchronous = OFF;' "$@" | "$shell" -batch -init /dev/null demo.db 2>error
}

# The extension's advice is for SQL, so it is put in terms of the settings.
stop_with_error() {
  [ -s error ] || exit 1 # the reader of our output has gone
  stop "$(sed "s/^.*near line [0-9]*[^:]*: //; s/^stepping, //; s/^max_profit[a-z_]*: //; s/; pass /; set /
    s/'dates', '\([a-z]*\)'/DATES=\1/g; s/max_profit_day(day, '\([a-z]*\)')/DATES=\1/g; s/'decimal', '\(.\)'/DECIMAL=\1/g
    s/pass 'dates'/set DATES/; s/leave 'dates'/leave DATES/; s/'tiebreak', rowid/TIEBREAK=rowid/
    s/GROUP BY the symbol/set SYMBOL=column/; s/for a misspelt .column name./PRICE= and DAY=/
    s/leave the row out with WHERE/delete the row/; s/split it with GROUP BY or WHERE/split the file/
    s/, or pass them as REAL//; q" error)"
}

read_settings() {
  if [ -z "${DEMO_CSV:-}" ]; then
    echo "These prices are made up. For your own: make demo CSV=file PRICE=column DAY=column [SYMBOL=column]"
    DEMO_CSV=$here/sample.csv
  fi
  : "${DEMO_PRICE:=price}" "${DEMO_DAY:=day}"
  case ${DEMO_DECIMAL:-} in
  '') decimal='' mark=NULL ;;
  . | ,) decimal=", 'decimal', '$DEMO_DECIMAL'" mark="'$DEMO_DECIMAL'" ;;
  *) stop "DECIMAL cannot be '$DEMO_DECIMAL'; use '.' or ','" ;;
  esac
  orders=$(printf %s "${DEMO_DATES:-}" | tr '[:upper:]' '[:lower:]')
  case $orders in
  '') dates='' orders='dmy mdy ymd' ;;
  dmy | mdy | ymd | unix) dates=", 'dates', '$orders'" ;;
  *) stop "DATES cannot be '$DEMO_DATES'; use dmy, mdy, ymd or unix" ;;
  esac
  line=${DEMO_TIEBREAK:-} tiebreak=${DEMO_TIEBREAK:+", 'tiebreak', line"}
  case $line in
  '' | rowid | -rowid) ;;
  *) stop "TIEBREAK cannot be '$line'; use rowid for the order of the file, or -rowid" ;;
  esac
}

# 1.005 may be a thousand and five. Semicolons suggest a country where it is, so there we insist.
check_points() {
  doubtful=$(run "SELECT min(price) FROM raw WHERE max_profit_price(price, ',') <> max_profit_price(price);") || return 0
  [ -z "$decimal" ] && [ -n "$doubtful" ] || return 0
  [ "$separator" != ';' ] ||
    stop "cannot tell a decimal point from a thousands point in '$doubtful'; set DECIMAL=. or DECIMAL=,"
  echo "*** '$doubtful' is read with a decimal point, but every price also fits a thousands point. For that, set DECIMAL=,"
}

# total_raw DATES_OPTION: the totals of the rows as they were written.
total_raw() {
  run 'DROP TABLE IF EXISTS totals;' \
    "CREATE TABLE totals AS SELECT symbol, max_profit_by(price, day$decimal$1$tiebreak) FROM raw GROUP BY symbol;" || stop_with_error
}

# max_profit_by checks the series as a whole. If it passes, the first order that reads every day is
# the one that it settled on.
make_prices() {
  total_raw "$dates"
  run "CREATE VIEW priced AS SELECT * FROM raw WHERE max_profit_price(price, $mark) NOT NULL;" || stop_with_error
  # max_profit_day leaves 31012024 a number, so it gets the slashes that the option implies.
  packed=$(run "SELECT min(day + 0 BETWEEN 1e6 AND 1e8 AND day % 10000 BETWEEN 1900 AND 2099
    AND day + 0 = CAST(day AS INT)) FROM priced;") day=day
  case $packed$orders in
  1dmy | 1mdy) day="printf('%d/%d/%d', day / 1000000, day / 10000 % 100, day % 10000)" ;;
  1*) echo "*** The days are read as numbers. If they are dates like 31012024, set DATES=dmy or DATES=mdy" ;;
  esac
  for order in $orders; do
    run "CREATE TABLE prices AS
      SELECT DISTINCT symbol, max_profit_day($day, '$order') AS day, price${line:+, line} FROM priced;" && break
  done
  [ ! -s error ] || stop_with_error
  # One symbol's days may have settled the order for all.
  [ -n "$dates" ] || [ "$order" = dmy ] || total_raw ", 'dates', '$order'"
  count=$(run 'SELECT count(*) FROM prices;')
  [ "$count" -gt 0 ] || stop "the column '$DEMO_PRICE' holds no prices; check PRICE="
  run "SELECT printf('Row %d has the day %Q and the price %Q, read as %s and %s.', abs(line), day, price,
    max_profit_day($day, '$order'), max_profit_price(price, $mark)) FROM priced LIMIT 1;"
  symbol=$(run "SELECT 'symbol, ' WHERE (SELECT count(DISTINCT symbol) FROM prices) > 1;")
  by_symbol=${symbol:+ GROUP BY symbol}
  echo "The table prices(${symbol}day, price${line:+, line}) has $count rows, with days read by max_profit_day."
}

# ORDER BY day shuffles the hour that repeats when clocks go back; sorting on the hour does not. A key
# gives max_profit_by's order if the ranks never fall in that order, so that a short earns nothing.
choose_order() {
  for key in day 'substr(day, 1, 13)'; do
    faults=$(run "SELECT symbol, max_profit_by(price, day$decimal$tiebreak) FROM prices GROUP BY 1 EXCEPT SELECT * FROM totals;" \
      "SELECT 1 FROM (SELECT *, rank() OVER (ORDER BY $key${line:+, line}) AS place FROM prices)
      GROUP BY symbol HAVING max_profit_by(place, day, 'side', 'short'$tiebreak);") || stop_with_error
    [ -n "$faults" ] || return 0
  done
  stop "ORDER BY cannot sort these days; put the rows in time order, number them, and give that column as DAY="
}

check_tiebreak() {
  [ -z "$line" ] || run "SELECT '*** TIEBREAK=$line puts the rows of a day in the opposite order to the days. Try TIEBREAK=' || replace('-$line', '--', '')
    FROM (SELECT day, lag(day) OVER (PARTITION BY symbol ORDER BY line) AS before FROM prices)
    GROUP BY NULL HAVING max(day = before) AND total(day < before) > total(day > before);"
}

show() {
  printf '\n-- %s\n%s\n' "$1" "$2"
  run '.mode column' '.headers on' "$2" || stop_with_error
}

show_queries() {
  if run 'SELECT sum(1 ORDER BY 1);' >/dev/null; then
    show "The most that one unit could have earned" \
      "SELECT ${symbol}max_profit(price$decimal ORDER BY $key${line:+, line}) AS profit FROM prices$by_symbol;"
  else
    printf '\n*** LEFT OUT: max_profit(price ORDER BY day) needs SQLite 3.44, and this shell is older.\n'
    echo '*** To see it, set SQLITE3 to a newer shell, or leave it unset with micromamba installed.'
  fi
  show "The same on any SQLite, and on days as they were imported" \
    "SELECT ${symbol}max_profit_by(price, day$decimal$tiebreak) AS profit FROM prices$by_symbol;"
  show "With a fee of 0.50 for each trade" \
    "SELECT ${symbol}max_profit_by(price, day, 'fee', 0.50$decimal$tiebreak) AS profit FROM prices$by_symbol;"
  show "The trades (the first ten)" \
    "SELECT ${symbol}json_extract(value, '\$.buy_day') AS bought, json_extract(value, '\$.sell_day') AS sold,
  json_extract(value, '\$.profit') AS profit
FROM (SELECT ${symbol}max_profit_trades(price, day$decimal$tiebreak) AS trades FROM prices$by_symbol), json_each(trades)
LIMIT 10;"
  show "A rolling window of five rows (the latest six)" \
    "SELECT ${symbol}day, max_profit_rolling(price$decimal)
  OVER (${symbol:+PARTITION BY symbol }ORDER BY $key${line:+, line} ROWS 4 PRECEDING) AS profit
FROM prices ORDER BY $key DESC${symbol:+, symbol}${line:+, line DESC} LIMIT 6;"
}

read_settings
copy_file
import_rows
check_points
make_prices
choose_order
check_tiebreak
show_queries
