# shellcheck shell=sh disable=SC2154 # run.sh defines `query`
# Every function and option that the extension has is tested and documented.

has_text() {
  wanted=$1 where=$2
  shift 2
  expect "$wanted is $where" yes "$(grep -qF -- "$wanted" "$@" && echo yes)"
}

functions=$(sed -n 's/.*"\(max_profit[a-z_]*\)".*/\1/p' ext/max_profit.c | sort -u)
options=$(query "SELECT max_profit_by(1, 1, '?', 1);
SELECT max_profit_times(1, 1, '?', 1);" | sed -n 's/.*use one of //p' | tr -s ', ' '\n' | sort -u)
expect_within "the functions can be listed" max_profit_version "$functions"
expect_within "the options can be listed" fee "$options"
expect_within "those of max_profit_times can be listed" stamps "$options"

# The queries that expect a result, not an error.
awk '/^--> error/ { query = "" } /^-->/ { printf "%s", query; query = "" } !/^--/ { query = query $0 "\n" }' \
  tests/sql/*.sql >"$scratch/answered"

for name in $functions; do
  has_text "$name(" tested "$scratch/answered"
  has_text "| \`$name(" documented docs/reference.md
  has_text "\"$name\"" "in the sqlpkg manifest" packaging/sqlpkg.json
done
for name in $options; do
  has_text "'$name'," tested "$scratch/answered"
  has_text "| \`$name\` |" documented docs/reference.md
done
for recipe in sql/*.sql; do
  has_text ".read $recipe" tested tests/sql/recipes.sql tests/sql/home_battery.sql
  has_text "../$recipe" documented docs/recipes.md
done

# Each function's file opens with a query, and its result.
for file in ext/functions/*; do
  example=$scratch/$(basename "$file").sql
  sed -n '1,/\*\//s/^ \*     //p' "$file" >"$example"
  has_text "--> " "in the example of $file" "$example"
  run_sql "$example" "$EXTENSION" "$shell"
done

# The manual advises a NULL symbol for a file of one series, so its joins and triggers must take one.
for page in plans parts; do
  sed "s/('A',/(NULL,/g; s/^--> A|/--> |/" "docs/$page.md" >"$scratch/no-symbol-$page.md"
  run_sql "$scratch/no-symbol-$page.md" "$EXTENSION" "$shell"
done

# A release may change these results. Shells word the error in several ways, so it is no SQL test.
for call in "max_profit_version()" "max_profit_local(t)" "max_profit_local(t, 'UTC')" \
  "max_profit_local(t, 'UTC', 'dmy')"; do
  expect_within "$call is refused in an index" "non-deterministic functions prohibited in index" \
    "$(query "CREATE TABLE p(t); CREATE INDEX i ON p($call);")"
done

# Up to 0.3.0 a schema could call it all the same. Such a one is made by renaming a function that is allowed.
in_old_schema() {
  query ".output /dev/null
.open $scratch/old_schema.db
.load $EXTENSION
.dbconfig defensive off
.output
$1"
}
in_old_schema "CREATE TABLE p(price, stored AS (char(48)) STORED, computed AS (char(48)));
CREATE INDEX by_version ON p(price, char(48));
INSERT INTO p VALUES (1), (3);
PRAGMA writable_schema = ON;
UPDATE sqlite_master SET sql = replace(sql, 'char(48)', 'max_profit_version()');"
expect_within "a schema that calls max_profit_version is refused" "malformed database schema" \
  "$(in_old_schema 'SELECT * FROM p;')"
expect "the changelog's step for that schema runs" "" \
  "$(in_old_schema "$(sed -n '/^    PRAGMA writable_schema/,/^$/p' CHANGELOG.md)")"
expect "that step keeps its rows, stored values and index" "ok 2|0|0.3.0" "$(in_old_schema "REINDEX; PRAGMA integrity_check;
SELECT max_profit(price), stored, computed FROM p INDEXED BY by_version WHERE price > 0;" | paste -s -d ' ' -)"

# The changelog's steps that edit a script. In UTC both rows are in January: 8.8 MWh at 100, less 10 at 10.
expect "battery.sql can group by UTC months" "E|2025-01|780.0" "$(query "CREATE TABLE power(zone, time, price);
INSERT INTO power VALUES ('E', '2025-01-31T23:00+01:00', 10), ('E', '2025-02-01T00:00+01:00', 100);
$(sed 's/max_profit_local(time)/max_profit_day(time)/' sql/battery.sql)")"
expect "clean.sql can read 1,000 with a decimal point" 1000 "$(query "CREATE TABLE raw(symbol, day, price);
INSERT INTO raw VALUES ('A', 1, '900'), ('A', 2, '1,000');
$(sed "s/max_profit_plan(price, day/&, 'decimal', '.'/" sql/clean.sql)
SELECT max(price) FROM prices;")"

expect "max_profit_version() is the header's" "$VERSION" "$(query 'SELECT max_profit_version();')"
for manifest in package.json packaging/sqlpkg.json; do
  has_text "\"version\": \"$VERSION\"" "in $manifest (make manifests)" "$manifest"
done
