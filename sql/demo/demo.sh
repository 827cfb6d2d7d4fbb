#!/bin/sh
# demo.sh SHELL EXTENSION: imports a CSV file and prints some queries with their results.
# `make demo` passes its settings as DEMO_CSV, DEMO_PRICE and so on.
set -eu

shell=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
extension=$(basename "$2")
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d "$(cd "$(dirname "$2")" && pwd)/demo.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

stop() {
  printf 'make demo: %s\n' "$@" >&2
  exit 1
}

# Runs the SQL on standard input. An error goes to the file `error`.
run() {
  { echo ".load ../$extension" && cat; } | "$shell" -batch -init /dev/null demo.db 2>error
}

stop_with_error() {
  [ -s error ] || exit 1 # the reader of our output has gone
  stop "$(sed 's/^.*near line [0-9]*[^:]*: //; s/^stepping, //' error | head -n 1)" \
    "here, options are set as SYMBOL=column, DECIMAL=',', DATES=dmy or TIEBREAK=rowid"
}

read_settings() {
  if [ -z "${DEMO_CSV:-}" ]; then
    echo "These prices are made up. For your own: make demo CSV=file PRICE=column DAY=column [SYMBOL=column]"
    DEMO_CSV=$here/sample.csv
  fi
  export DEMO_PRICE="${DEMO_PRICE:-price}" DEMO_DAY="${DEMO_DAY:-day}" DEMO_SYMBOL="${DEMO_SYMBOL:-}"
  case ${DEMO_DECIMAL:-} in
  '') decimal='' mark=NULL ;;
  . | ,) decimal=", 'decimal', '$DEMO_DECIMAL'" mark="'$DEMO_DECIMAL'" ;;
  *) stop "DECIMAL cannot be '$DEMO_DECIMAL'; use '.' or ','" ;;
  esac
  case ${DEMO_DATES:-} in
  '') dates='' orders='dmy mdy ymd' ;;
  [dD][mM][yY] | [mM][dD][yY] | [yY][mM][dD]) dates=", 'dates', '$DEMO_DATES'" orders=$DEMO_DATES ;;
  *) stop "DATES cannot be '$DEMO_DATES'; use dmy, mdy or ymd" ;;
  esac
  descending=''
  case ${DEMO_TIEBREAK:-} in
  '') tiebreak='' line='' ;;
  rowid) tiebreak=", 'tiebreak', line" line=', line' ;;
  -rowid) tiebreak=", 'tiebreak', -line" line=', line' descending=' DESC' ;;
  *) stop "TIEBREAK cannot be '$DEMO_TIEBREAK'; use rowid for the order of the file, or -rowid" ;;
  esac
}

# Copies the file as UTF-8 with Unix line ends.
copy_file() {
  { [ -r "$DEMO_CSV" ] && [ ! -d "$DEMO_CSV" ]; } || stop "cannot read '$DEMO_CSV'; set CSV= to a file"
  cat <"$DEMO_CSV" >"$work/given"
  cd "$work"
  case $(od -An -N2 -tx1 given | tr -d ' ') in
  fffe | feff) iconv -f UTF-16 -t UTF-8 given >text || stop "the file is broken UTF-16; save it as UTF-8" ;;
  504b | d0cf | 1f8b) stop "'$DEMO_CSV' is a spreadsheet or an archive; save it as CSV" ;;
  *) cp given text ;;
  esac
  [ "$(LC_ALL=C tr -d -c '\000' <text | wc -c)" -eq 0 ] || stop "'$DEMO_CSV' holds NUL bytes; save it as UTF-8 CSV"
  LC_ALL=C tr '\r' '\n' <text >lines
}

import_rows() {
  LC_ALL=C awk -f "$here/find_table.awk" lines >import.sql
  # The table has a spare column, so the shell's remarks on the number of cells are expected.
  run <import.sql || :
  remark=$(grep -a -v 'filling the rest with NULL' error | head -n 1)
  case $remark in
  '' | *'extras ignored'*) ;;
  *) stop "the file's quotes are broken, or it is not CSV: $remark" ;;
  esac
  ragged=$(echo 'SELECT line FROM raw WHERE ragged LIMIT 1;' | run)
  [ -z "$ragged$remark" ] ||
    stop "row ${ragged:-of data} below the header has more or fewer cells than it; put quotes around any cell that holds the separator"
}

# Semicolons suggest a country where 1.005 is a thousand and five, so ask if that reading fits too.
check_points() {
  [ -z "$decimal" ] && grep -q '^.separator ";"' import.sql || return 0
  doubtful=$(echo "SELECT min(price) FROM raw
    WHERE max_profit_price(price, ',') <> max_profit_price(price);" | run) || return 0
  [ -z "$doubtful" ] ||
    stop "cannot tell a decimal point from a thousands point in '$doubtful'; set DECIMAL=. or DECIMAL=,"
}

# max_profit_by checks the series as a whole. If it passes, the first order that reads every day is
# the one that it settled on.
make_prices() {
  echo "SELECT max_profit_by(price, day$decimal$dates$tiebreak) FROM raw GROUP BY symbol;" |
    run >/dev/null || stop_with_error
  for order in $orders; do
    echo "CREATE TABLE prices AS SELECT DISTINCT symbol, max_profit_day(day, '$order') AS day,
      price$line FROM raw WHERE max_profit_price(price, $mark) IS NOT NULL;" | run && break
  done
  [ ! -s error ] || stop_with_error
  echo "SELECT max_profit_by(price, day$decimal$tiebreak) FROM prices GROUP BY symbol;" |
    run >/dev/null || stop_with_error
  count=$(echo 'SELECT count(*) FROM prices;' | run)
  [ "$count" -gt 0 ] || stop "the column '$DEMO_PRICE' holds no prices; check PRICE="
  symbol=$(echo "SELECT 'symbol, ' WHERE (SELECT count(DISTINCT symbol) FROM prices) > 1;" | run)
  by_symbol=${symbol:+ GROUP BY symbol}
  echo "The table prices(${symbol}day, price$line) has $count rows, with days read by max_profit_day."
}

show() {
  printf '\n-- %s\n%s\n' "$1" "$2"
  printf '.mode column\n.headers on\n%s\n' "$2" | run || stop_with_error
}

show_queries() {
  if echo 'SELECT sum(1 ORDER BY 1);' | run >/dev/null; then
    show "The most that one unit could have earned" \
      "SELECT ${symbol}max_profit(price$decimal ORDER BY day$line$descending) AS profit FROM prices$by_symbol;"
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
  OVER (${symbol:+PARTITION BY symbol }ORDER BY day$line$descending ROWS 4 PRECEDING) AS profit
FROM prices ORDER BY day DESC${symbol:+, symbol} LIMIT 6;"
}

read_settings
copy_file
import_rows
check_points
make_prices
show_queries
