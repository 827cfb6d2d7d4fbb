# shellcheck shell=sh disable=SC2154 # demo.sh sets `file`, `work` and `here`
# Turns the user's file into the view prices(rowid, symbol, day, price, tiebreak), with every cell as text.

TOP=200 # the data must start within this many rows

# Copies the file with Unix line ends.
copy_file() {
  { [ -r "$file" ] && [ ! -d "$file" ]; } || stop "cannot read '$file'; set CSV= to a file"
  cat <"$file" >"$work/given"
  cd "$work" || exit
  [ "$(tr -d -c '\000' <given | wc -c)" -eq 0 ] ||
    stop "'$file' is UTF-16, a spreadsheet, an archive or not text; save it as UTF-8 CSV" \
      "to convert UTF-16: iconv -f UTF-16 -t UTF-8 file.csv > utf8.csv"
  # The space keeps a title like `"ACME" prices` from opening a cell that never ends.
  awk '{ sub(/^\357\273\277/, ""); sub(/\r$/, ""); gsub(/\r/, "\n"); print (/^"[^"]*" / ? " " : "") $0 }' given >file
}

# each COUNT TEXT: the text once for each number up to COUNT, which takes the place of &.
each() { seq "$1" | sed "s/.*/$2/"; }

# import FILE COLUMNS: declared TEXT, or some shells turn 1.250 into 1.25. Cells that a row lacks are NULL.
import() {
  run "CREATE TABLE cells($(each "$2" 'c& TEXT' | paste -s -d , -));" '.mode csv' ".separator \"$separator\"" ".import $1 cells" || :
}

# Fails if the table is not there when the first rows are split at $separator.
find_table() {
  rm -f demo.db
  room=$(awk -F "$separator" 'NF > n { n = NF } END { print (n < 999 ? 2 * n + 1 : 1998) }' top)
  [ "$room" -gt 3 ] || return 1 # no row has this separator
  import top "$room"
  # SQL cannot catch an error, but the shell goes on to the next line.
  # A price makes a row data whatever its day, unless that row could be the header.
  try='INSERT INTO data SELECT line FROM below WHERE line = & AND'
  run 'CREATE TABLE top(line, col, text, PRIMARY KEY (line, col)) WITHOUT ROWID;' \
    "$(each "$room" 'INSERT INTO top SELECT rowid, &, c& FROM cells WHERE c& NOT NULL;')" \
    'DROP TABLE cells;' "$(cat "$here/find_table.sql")" \
    "$(for order in dmy mdy ymd; do each $TOP "$try max_profit_day(day, '$order') NOT NULL;"; done)" \
    "$(for point in '.' ','; do each $TOP "$try NOT may_be_header AND max_profit_price(price, '$point') NOT NULL;"; done)" || :
  run '.separator " "' 'SELECT * FROM layout;' >layout
  read -r first model width day price tiebreak symbol <layout
}

import_rows() {
  head -n $TOP file >top
  printf %s "$DEMO_PRICE" >price && printf %s "$DEMO_DAY" >day && printf %s "${DEMO_SYMBOL:-}" >symbol
  printf %s "${tiebreak_column:-}" >tiebreak
  # The comma is last because it also comes inside the cells of other files.
  for separator in ';' '\t' '|' ',' ''; do
    [ -n "$separator" ] || stop "no row has the columns '$DEMO_PRICE' and '$DEMO_DAY'${DEMO_SYMBOL:+ and "'$DEMO_SYMBOL'"}${tiebreak_column:+ and "'$tiebreak_column'"}" \
      "set PRICE= and DAY= to two columns, by number or by name, in a UTF-8 CSV file. This one starts:
$(grep -a . top | head -n 5 | cut -b 1-200)"
    find_table && break
  done
  twice=$(run 'SELECT role FROM columns WHERE copies > 1 LIMIT 1;')
  [ -z "$twice" ] || stop "two columns are called '$(cat "$twice")'; give the number of one"
  run "SELECT printf('Row %d is above the data: %s', line, shown) FROM lines WHERE line < $first AND filled;"
  import file $((width + 2))
  remark=$(grep -a -v -e 'filling the rest with NULL' -e 'extras ignored' error | head -n 1)
  [ -z "$remark" ] || stop "the file's quotes are broken, or it is not CSV: $remark"
  # A spare empty cell on some rows may be an empty last one, pushed out by a stray separator.
  spare=c$((width + 1))
  ragged=$(run "DELETE FROM cells WHERE rowid < $first;" "SELECT min(rowid) FROM cells
    WHERE trim($spare) <> '' OR c$((width + 2)) NOT NULL OR trim(c$price) <> '' AND (c$width IS NULL OR $spare NOT NULL
      AND (SELECT max(trim(c$width) = '') FROM cells WHERE trim(c$price) <> '' AND $spare IS NULL)
        + (c$price NOT GLOB '*.*' AND c$((price + 1)) GLOB '[0-9]*'));")
  [ -z "$ragged" ] ||
    stop "row $ragged has more or fewer cells than row $model; put quotes around any cell that holds the separator"
  # A series keeps its rows with no price, since their days show how the clocks ran.
  run "CREATE VIEW imported AS SELECT rowid AS rowid, trim(${symbol:+c}${symbol:-"''"}) AS symbol,
    c$day AS day, c$price AS price, c$tiebreak AS tiebreak FROM cells;" \
    "CREATE VIEW priced AS SELECT * FROM imported WHERE trim(price) <> '';" \
    "CREATE VIEW prices AS SELECT * FROM imported WHERE trim(price) <> '' OR symbol IN (SELECT symbol FROM priced);"
  echo "The day is in column $day${symbol:+, the symbol in column $symbol} and the price in column $price."
}
