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

stop_with_error() {
  [ -s error ] || exit 1 # the reader of our output has gone
  stop "$(sed -f "$here/advice.sed" error)"
}

read_settings() {
  file=${DEMO_CSV:-$here/sample.csv}
  : "${DEMO_PRICE:=price}" "${DEMO_DAY:=day}"
  case ${DEMO_DECIMAL:-} in
  '') decimal='' mark=NULL ;;
  . | ,) decimal=", 'decimal', '$DEMO_DECIMAL'" mark="'$DEMO_DECIMAL'" ;;
  32nds) decimal=", 'decimal', '.'" mark="'.'" ;;
  *) stop "DECIMAL cannot be '$DEMO_DECIMAL'; use '.', ',' or 32nds" ;;
  esac
  case ${DEMO_ZEROS:-} in
  '' | missing | prices) ;;
  *) stop "ZEROS cannot be '$DEMO_ZEROS'; use missing or prices" ;;
  esac
  orders=$(printf %s "${DEMO_DATES:-}" | tr '[:upper:]' '[:lower:]')
  case $orders in
  '') dates='' orders='dmy mdy ymd' ;;
  dmy | mdy | ymd | unix) dates=", 'dates', '$orders'" ;;
  taiwan) dates='' orders=ymd from_taiwan=yes ;;
  *) stop "DATES cannot be '$DEMO_DATES'; use dmy, mdy, ymd, unix or taiwan" ;;
  esac
  # The extension knows the names. None has a character that could end a string in SQL.
  case ${DEMO_ZONE:-} in
  '') zone='' ;;
  *[!A-Za-z0-9/_+:-]*) stop "ZONE cannot be '$DEMO_ZONE'; use a name such as Europe/Berlin or UTC, or an offset such as +10:00" ;;
  *) zone=", 'zone', '$DEMO_ZONE'" ;;
  esac
  case ${DEMO_TIEBREAK:-} in
  '') ties="'file_order', rowid" ;;
  rowid | -rowid) ties="'tiebreak', $DEMO_TIEBREAK" ;;
  ?*,rowid | ?*,-rowid) ties="'tiebreak', ${DEMO_TIEBREAK##*,}" tiebreak_column=${DEMO_TIEBREAK%,*} joins_time=yes ;;
  *) ties="'tiebreak', tiebreak" tiebreak_column=$DEMO_TIEBREAK ;;
  esac
}

# rewrite COLUMN EXPRESSION CONDITION: changes the imported cells, and says how.
rewrite() {
  run "UPDATE cells SET c$1 = (SELECT $2 FROM imported WHERE imported.rowid = cells.rowid)
    WHERE rowid IN (SELECT rowid FROM imported WHERE $3);" || stop_with_error
  printf 'Column %s is read as %s where %s.\n' "$1" "$2" "$3"
}

# Where the extension's advice is an expression, a setting applies it.
apply_expressions() {
  [ "${DEMO_DECIMAL:-}" != 32nds ] ||
    rewrite "$price" 'max_profit_price(price) / 1000 + round(max_profit_price(price) % 1000 / 2.5) / 128' \
      "trim(price) GLOB '*''[0-3][0-9][0-9]'"
  [ -z "${from_taiwan:-}" ] ||
    rewrite "$day" "(CAST(day AS INTEGER) + 1911) || ltrim(day, ' 0123456789')" 'CAST(day AS INTEGER) BETWEEN 1 AND 199'
  [ -z "${joins_time:-}" ] || rewrite "$day" "day || ' ' || tiebreak" "trim(day) <> ''"
}

# The extension takes 1.005 and 1.010 at their word, when no whole number is among them.
# Semicolons suggest a country where they are thousands, so there we insist.
check_points() {
  doubtful=$(run "SELECT min(price) FROM prices WHERE max_profit_price(price, ',') <> max_profit_price(price);") || return 0
  [ -z "$decimal" ] && [ -n "$doubtful" ] || return 0
  [ "$separator" != ';' ] ||
    stop "cannot tell a decimal point from a thousands point in '$doubtful'; set DECIMAL=. or DECIMAL=,"
  echo "*** '$doubtful' is read with a decimal point, but every price also fits a thousands point. For that, set DECIMAL=,"
}

# The extension refuses a series that can be read in two ways. If every series passes, the first order
# of dates that reads all their days is the file's.
check_rows() {
  run "SELECT max_profit_by(price, day$decimal$dates$zone, $ties) FROM prices GROUP BY symbol;" >/dev/null || stop_with_error
  [ "$(run "SELECT count(max_profit_price(price, $mark)) FROM prices;")" -gt 0 ] ||
    stop "the column '$DEMO_PRICE' holds no prices; check PRICE="
  for order in $orders; do
    run "SELECT count(max_profit_day(day, '$order')) FROM prices WHERE max_profit_price(price, $mark) NOT NULL;" >/dev/null && break
  done
  [ ! -s error ] || stop_with_error
  [ "$order" = dmy ] || dates=", 'dates', '$order'"
}

# A lowest price is near zero if it is small beside the mean, and no farther from 0 than the next is from it.
check_zeros() {
  [ "${DEMO_ZEROS:-}" != missing ] || rewrite "$price" NULL "max_profit_price(price, $mark) = 0"
  [ -z "${DEMO_ZEROS:-}" ] || return 0
  row=$(run "WITH numbers AS (SELECT rowid AS row, symbol, max_profit_price(price, $mark) AS number FROM prices),
    levels AS (SELECT symbol, number, min(row) AS row, avg(number) OVER (PARTITION BY symbol) AS mean,
      row_number() OVER up AS rank, lead(number) OVER up AS lowest, lead(number, 2) OVER up AS next
      FROM numbers WHERE number NOT NULL GROUP BY symbol, number WINDOW up AS (PARTITION BY symbol ORDER BY number))
    SELECT min(row) FROM levels WHERE rank = 1 AND number = 0 AND (lowest > mean / 20 OR lowest > next - lowest);") || stop_with_error
  [ -z "$row" ] ||
    stop "row $row has a price of 0, far from all others; set ZEROS=missing if 0 means no price, or ZEROS=prices if it is one"
}

warn_of_days() {
  [ -z "$zone" ] || run "SELECT '*** ZONE changes nothing on bare dates. If there are times, put the date and the time in one column.'
    FROM prices WHERE max_profit_price(price, $mark) NOT NULL GROUP BY NULL HAVING max(length(max_profit_day(day, '$order'))) <= 10;"
  [ -n "${DEMO_TIEBREAK:-}" ] || return 0
  shared=$(run 'SELECT coalesce(sum(n), 0) FROM (SELECT count(*) AS n FROM priced GROUP BY symbol, day HAVING n > 1);')
  echo "*** $shared rows share a day, and TIEBREAK orders them. If they are several series, set SYMBOL= instead."
  [ "$ties" != "'tiebreak', rowid" ] ||
    printf '*** If the newest row comes first, set TIEBREAK=%s-rowid.\n' "${DEMO_TIEBREAK%rowid}"
}

show() {
  printf '\n-- %s\n%s\n' "$1" "$2"
  run '.mode column' '.headers on' "$2" || stop_with_error
}

# These need one row for each time, which the sample has and not every file does.
show_ordered_queries() {
  printf '\n-- SQLite sorts imported days as text, so first make prices from the imported table raw\n.read sql/clean.sql\n'
  cp demo.db imported.db
  run 'CREATE TABLE raw AS SELECT * FROM prices;' 'DROP VIEW prices;' "$(cat "$here/../clean.sql")" || stop_with_error
  if run 'SELECT sum(1 ORDER BY 1);' >/dev/null; then
    show "The most that one unit could have earned" \
      "SELECT symbol, max_profit(price ORDER BY day) AS profit FROM prices GROUP BY symbol;"
  else
    printf '\n*** LEFT OUT: max_profit(price ORDER BY day) needs SQLite 3.44; set SQLITE3 to a newer shell.\n'
  fi
  show "A rolling window of five rows (the latest six)" \
    "SELECT symbol, day, max_profit_rolling(price) OVER (PARTITION BY symbol ORDER BY day ROWS 4 PRECEDING) AS profit
FROM prices ORDER BY day DESC, symbol LIMIT 6;"
  mv imported.db demo.db
}

show_queries() {
  symbol=$(run "SELECT 'symbol, ' WHERE (SELECT count(DISTINCT symbol) FROM prices) > 1;")
  source="prices${symbol:+ GROUP BY symbol}" options="$decimal$dates$zone, $ties"
  show "The most that one unit could have earned, on any SQLite and on days as they were imported" \
    "SELECT ${symbol}max_profit_by(price, day$options) AS profit FROM $source;"
  show "With a fee of 0.50 for each trade" \
    "SELECT ${symbol}max_profit_by(price, day, 'fee', 0.50$options) AS profit FROM $source;"
  show "The trades (the first ten)" \
    "SELECT ${symbol}json_extract(value, '\$.buy_day') AS bought, json_extract(value, '\$.sell_day') AS sold,
  json_extract(value, '\$.profit') AS profit
FROM (SELECT ${symbol}max_profit_trades(price, day$options) AS trades FROM $source), json_each(trades)
LIMIT 10;"
}

[ -n "${DEMO_CSV:-}" ] || echo "These prices are made up. For your own: make demo CSV=file PRICE=column DAY=column [SYMBOL=column]"
read_settings
copy_file
import_rows
apply_expressions
check_rows
check_points
check_zeros
warn_of_days
[ -n "${DEMO_CSV:-}" ] || show_ordered_queries
show_queries
