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
  *) stop "DECIMAL cannot be '$DEMO_DECIMAL'; use '.' or ','" ;;
  esac
  orders=$(printf %s "${DEMO_DATES:-}" | tr '[:upper:]' '[:lower:]')
  case $orders in
  '') dates='' orders='dmy mdy ymd' ;;
  dmy | mdy | ymd | unix) dates=", 'dates', '$orders'" ;;
  *) stop "DATES cannot be '$DEMO_DATES'; use dmy, mdy, ymd or unix" ;;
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
  *) ties="'tiebreak', tiebreak" tiebreak_column=$DEMO_TIEBREAK ;;
  esac
}

# 1.005 may be a thousand and five. Semicolons suggest a country where it is, so there we insist.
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

warn_of_days() {
  [ -n "$dates" ] || run "SELECT '*** The days are read as numbers. If they are dates like 31012024, set DATES=dmy or DATES=mdy'
    FROM priced GROUP BY NULL HAVING min(day + 0 BETWEEN 1e6 AND 1e8 AND day % 10000 BETWEEN 1900 AND 2099);"
  [ -z "$zone" ] || run "SELECT '*** ZONE changes nothing on bare dates. If there are times, put the date and the time in one column.'
    FROM prices WHERE max_profit_price(price, $mark) NOT NULL GROUP BY NULL HAVING max(length(max_profit_day(day, '$order'))) <= 10;"
  [ -n "${DEMO_TIEBREAK:-}" ] || return 0
  shared=$(run 'SELECT coalesce(sum(n), 0) FROM (SELECT count(*) AS n FROM priced GROUP BY symbol, day HAVING n > 1);')
  echo "*** $shared rows share a day, and TIEBREAK orders them. If they are several series, set SYMBOL= instead."
  [ "$DEMO_TIEBREAK" != rowid ] || echo "*** If the newest row comes first, set TIEBREAK=-rowid."
}

show() {
  printf '\n-- %s\n%s\n' "$1" "$2"
  run '.mode column' '.headers on' "$2" || stop_with_error
}

# These sort the days as text, which is right for the sample's and not for every file's.
show_ordered_queries() {
  if run 'SELECT sum(1 ORDER BY 1);' >/dev/null; then
    show "The most that one unit could have earned" \
      "SELECT symbol, max_profit(price ORDER BY day) AS profit FROM prices GROUP BY symbol;"
  else
    printf '\n*** LEFT OUT: max_profit(price ORDER BY day) needs SQLite 3.44; set SQLITE3 to a newer shell.\n'
  fi
  show "A rolling window of five rows (the latest six)" \
    "SELECT symbol, day, max_profit_rolling(price) OVER (PARTITION BY symbol ORDER BY day ROWS 4 PRECEDING) AS profit
FROM prices ORDER BY day DESC, symbol LIMIT 6;"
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
check_points
check_rows
warn_of_days
[ -n "${DEMO_CSV:-}" ] || show_ordered_queries
show_queries
