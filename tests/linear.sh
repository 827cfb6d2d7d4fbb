# shellcheck shell=sh disable=SC2154 # run.sh defines `query`, and lib.sh `scratch`
# The docs' examples and the recipes cost in proportion to their rows. No clock is read: VM steps
# show a join with no index, and the bytes held and printed show a plan copied for each row.

# costs SCRIPT DAY_TYPE SIZE   Prints each statement's steps and bytes, and any error.
costs() {
  query ".mode quote
$(awk -v version=9.0 -f tests/sql_script.awk "$1" | awk -v day_type="$2" -v size="$3" -f tests/many_rows.awk)" |
    awk '{ bytes += length } /^Memory Used:/ { bytes += $3 } /^[A-Za-z ]*rror.* near line/
      /^Virtual Machine Steps:/ { print $4, bytes; bytes = 0 }'
}

# faults SCRIPT   With 16 times the rows, quadratic work grows 64 times or more.
faults() {
  for day_type in TEXT DATE; do
    costs "$1" $day_type 2 >"$scratch/small"
    costs "$1" $day_type 8 | paste "$scratch/small" - | awk -v type=$day_type '
      /rror/ { print; next }
      $3 > 24 * $1 + 1000 { print "steps of statement " NR " grow from " $1 " to " $3 " on " type " days" }
      $4 > 24 * $2 { print "bytes of statement " NR " grow from " $2 " to " $4 " on " type " days" }
      $3 > 8 * $1 { grew++ }
      END { if (grew < 2) print "no made-up rows reach it; call a column day, date or time" }'
  done
}

# after_tables SQL   Prints the name of a script that has the tables of the recipes, and then SQL.
after_tables() {
  for table in raw:price results:profit log_results:log_return; do
    printf 'CREATE TABLE %s(symbol, day, %s);\n.import sample %s\n' "${table%:*}" "${table#*:}" "${table%:*}"
  done >"$scratch/script.sql"
  printf '.read sql/clean.sql\n%s\n' "$1" >>"$scratch/script.sql"
  echo "$scratch/script.sql"
}

# Old shells lack some of the SQL in the docs.
if [ "$(query 'SELECT sum(1 ORDER BY 1);')" != 1 ]; then
  echo "skip tests/linear.sh: needs SQLite 3.44"
  return
fi
for page in README.md docs/*.md; do
  if grep -q '^CREATE TABLE' "$page"; then expect "$page is linear" "" "$(faults "$page")"; fi
done
for recipe in sql/*.sql; do
  grep -q "^\.read $recipe" README.md docs/*.md ||
    expect "$recipe is linear" "" "$(faults "$(after_tables ".read $recipe
$(sed -n 's/^CREATE VIEW \([a-z_]*\).*/SELECT * FROM \1;/p' "$recipe")")")"
done

plans="(SELECT symbol, max_profit_plan(price, day) AS plan FROM prices GROUP BY symbol)"
expect_within "a join with no index is noticed" "steps of" "$(faults "$(after_tables \
  "SELECT position FROM raw CROSS JOIN $plans CROSS JOIN max_profit_each(plan) AS e WHERE e.day = raw.day;")")"
expect_within "a plan copied for each row is noticed" "bytes of" "$(faults "$(after_tables \
  "CREATE TABLE labels AS SELECT * FROM $plans, max_profit_each(plan);")")"
