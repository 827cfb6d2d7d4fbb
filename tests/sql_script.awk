# Both ends of a SQL test. With `results` unset it prints the script for the shell to run; with
# `results` naming that run's output, it prints a verdict for each case.
#
#   SELECT 1 + 1;        a case is everything since the last expectation
#   --> 2                a line that the shell must print; errors read "error: message"
#   -- needs 3.44        skips from here to the expectation on an older SQLite
#   -- needs prices      the same, without ../shared/prices
#   -- the rest needs 3.44
#
# In Markdown, the script is what the ```sql blocks hold, and a need may be <!-- hidden -->.

function ordinal(dotted,    part) {
  split(dotted, part, ".")
  return part[1] * 1000 + part[2]
}

function lacking(need) {
  if (need == "prices") return no_prices
  return ordinal(version) >= ordinal(need) ? "" : "needs SQLite " need
}

function end_case() {
  if (results == "") print ".print @@"
  skipped[cases++] = skip
  skip = skip_rest
  expecting = 0
}

function without_shell_prefix(line) {
  sub(/\r$/, "", line)
  sub(/^(Runtime error|Parse error|Error):? near line [0-9]+( of [^:]*)?: /, "error: ", line)
  sub(/^error: stepping, /, "error: ", line)
  if (line ~ /^error: /) sub(/ \([0-9]+\)$/, "", line)
  return line
}

function indented(label, text) {
  sub(/\n$/, "", text)
  gsub(/\n/, "\n              ", text)
  printf "    %-9s %s\n", label, text
}

function judge(i,    name) {
  name = FILENAME ":" (i in where ? where[i] : "end")
  if (skipped[i] != "") {
    print "skip " name ": " skipped[i]
    expected[i] = ""
  }
  if (actual[i] == expected[i] && i < finished) {
    if (skipped[i] == "" && i in where) print "ok " name
    return
  }
  print "FAIL " name
  indented("query:", query[i])
  indented("expected:", expected[i])
  indented("actual:", actual[i] (i < finished ? "" : "(the shell stopped)"))
}

BEGIN { cases = finished = 0 }

FILENAME ~ /\.md$/ && /^```/ { in_block = $0 == "```sql"; next }
FILENAME ~ /\.md$/ && /^<!-- .*needs / { gsub(/^<!| -->$/, ""); hidden = FNR }
FILENAME ~ /\.md$/ && hidden != FNR && (!in_block || /^\.load /) { next }

/^-->/ {
  if (!expecting) where[cases] = FNR
  expecting = 1
  expected[cases] = expected[cases] substr($0, 5) "\n"
  next
}
expecting { end_case() }
/^-- the rest needs / && skip_rest == "" { skip_rest = lacking($NF) }
/^-- (the rest )?needs / && skip == "" { skip = lacking($NF) }
/^--/ || /^$/ || skip != "" { next }
{
  if (results == "") print
  query[cases] = query[cases] $0 "\n"
}

END {
  if (expecting) end_case()
  skip = ""
  end_case()
  if (results == "") exit
  while ((getline line < results) > 0) {
    line = without_shell_prefix(line)
    if (line == "@@") finished++
    else actual[finished] = actual[finished] line "\n"
  }
  for (i = 0; i < cases; i++) judge(i)
}
