# Finds the header row and the separator of a file, by the column names in the environment. Writes
# the rows below it to rows.csv, and prints the SQL that imports them as the view `raw`. Columns go
# by number, so no name from the file or the user becomes SQL.

function plain(name) {
  gsub(/\302\240/, " ", name)
  gsub(/^[ \t]+|[ \t]+$/, "", name)
  return tolower(name)
}

function split_cells(line, separator, cells,    count, quoted, i, c) {
  split("", cells)
  cells[count = 1] = ""
  for (i = 1; i <= length(line); i++) {
    c = substr(line, i, 1)
    if (c == "\"" && quoted && substr(line, i + 1, 1) == c) cells[count] = cells[count] substr(line, ++i, 1)
    else if (c == "\"" && (quoted || plain(cells[count]) == "")) quoted = !quoted
    else if (c == separator && !quoted) cells[++count] = ""
    else cells[count] = cells[count] c
  }
  return count
}

function fail(message) {
  print "make demo: " message > "/dev/stderr"
  failed = 1
  exit 1
}

# Sets `width` and `column`, if the line has every wanted name.
function is_header(line, separator,    cells, role, i, repeated) {
  width = split_cells(line, separator, cells)
  if (width > widest && NR <= LAST_HEADER_LINE) { widest = width; likely_header = line }
  for (role in wanted) {
    column[role] = 0
    for (i = 1; i <= width; i++) {
      if (plain(cells[i]) != plain(wanted[role])) continue
      if (column[role]) repeated = wanted[role]
      column[role] = i
    }
    if (!column[role]) return 0
  }
  if (repeated != "") fail("two columns are called '" repeated "'; rename one")
  # Several symbols taken as one series would give a meaningless total.
  for (i = 1; i <= width && !column["symbol"]; i++)
    if (plain(cells[i]) ~ /^(symbol|ticker)$/) column["symbol"] = i
  return 1
}

BEGIN {
  LAST_HEADER_LINE = 100
  split(",:;:\t:|", separators, ":")
  wanted["price"] = ENVIRON["DEMO_PRICE"]
  wanted["day"] = ENVIRON["DEMO_DAY"]
  if (ENVIRON["DEMO_SYMBOL"] != "") wanted["symbol"] = ENVIRON["DEMO_SYMBOL"]
}

separator != "" { if (plain($0) != "") print > "rows.csv"; next }
NR > LAST_HEADER_LINE { exit }
{
  sub(/^\357\273\277/, "")
  for (s = 1; s in separators && separator == ""; s++)
    if (is_header($0, separators[s])) separator = separators[s]
}

END {
  if (failed) exit 1
  if (separator == "")
    fail("no row has the columns '" wanted["price"] "' and '" wanted["day"] "'" \
      ("symbol" in wanted ? " and '" wanted["symbol"] "'" : "") \
      "; set PRICE= and DAY= to names in the header, which must be UTF-8 and looks like: " substr(likely_header, 1, 200))
  printf "" >> "rows.csv"
  printf "CREATE TABLE cells("
  for (i = 1; i <= width; i++) printf "c%d TEXT, ", i
  print "extra TEXT);"
  print ".mode csv"
  print ".separator \"" (separator == "\t" ? "\\t" : separator) "\""
  print ".import rows.csv cells"
  printf "CREATE VIEW raw AS SELECT rowid AS line, %s AS symbol, c%d AS day, c%d AS price,\n", \
    (column["symbol"] ? "trim(c" column["symbol"] ")" : "''"), column["day"], column["price"]
  printf "  trim(extra) <> '' OR (c%d IS NULL AND trim(c%d) <> '') AS ragged FROM cells;\n", \
    width, column["price"]
}
