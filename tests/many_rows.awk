# Takes what sql_script.awk prints, and fills each sample table that has days with made-up rows:
# `size` series of 20 times `size` rows, or one series of them all. Days are declared `day_type`.

function made_up(column, series, row) {
  if (column ~ /^(day|date)$/) return "date('2019-12-01', (" row ") || ' days')"
  if (column == "time") return "datetime('2019-12-01', (" row ") || ' hours')"
  if (column == "symbol") return "char(65 + " series ")"
  if (column == "zone") return "coalesce(json_extract('[\"north\",\"south\"]', '$[' || (" series ") || ']'), " series ")"
  if (column == "made") return "(k % 24 BETWEEN 10 AND 14) * (k % 5)" # a home's solar is by day
  return column == "used" ? "1 + k * k % 5" : "80 + k * k % 41"
}

function numbers(count) {
  return "WITH RECURSIVE n(k) AS (SELECT 0 UNION ALL SELECT k + 1 FROM n LIMIT " count ")"
}

BEGIN {
  rows = 20 * size * size
  print ".stats on"
}

/^CREATE TABLE / { sub(/json_each\('[^']*'\)/, "(" numbers(rows) " SELECT k AS key, " made_up("price") " AS value FROM n)") }
/^CREATE TABLE [a-z_]+\(/ && tolower($0) ~ /[( ](day|date|time)[ ,]/ {
  $0 = tolower($0)
  count = split(substr($0, 14, index($0, ")") - 14), word, /\(|, */)
  series = /[( ](symbol|zone)[ ,]/ ? size : 1
  values = ""
  for (i = 2; i <= count; i++) {
    sub(/ .*/, "", word[i])
    values = values ", " made_up(word[i], "k % " series, "k / " series)
  }
  # Events, such as splits, are few however long a series is.
  fill[word[1]] = "INSERT INTO " word[1] " " numbers(word[1] == "events" ? 2 : rows) " SELECT " substr(values, 3) " FROM n;"
  sub(/[( ](day|date|time)( text)?,/, "&@")
  sub(/( text)?,@/, " " day_type ",")
}
/^\.import / && $NF in fill { print fill[$NF]; next }
/^INSERT INTO [a-z_]+ VALUES/ && $3 in fill { print fill[$3]; in_sample = 1 }
!in_sample { print }
/;/ { in_sample = 0 }
