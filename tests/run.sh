#!/bin/sh
# What `make test` runs. PRELOAD names a sanitizer's library, for the shell to start with.
set -u
. tests/lib.sh

shell=$(cat "$BUILD/sqlite.shell")
if [ -n "${PRELOAD:-}" ]; then
  export PRELOAD PLAIN_SHELL="$shell"
  shell=$PWD/tests/preloaded_shell.sh
fi

query() {
  printf '.load %s\n%s\n' "$EXTENSION" "$1" | "$shell" -batch -init /dev/null 2>&1
}

# Spells 2024-03-04 as 4-Mar-2024, which does not sort, in a price file or in a page's rows.
respell() {
  awk '/^INSERT INTO (raw|results|bars|quotes) VALUES/ || FILENAME ~ /csv$/ { rows = 1 }
    rows { gsub(/, 4,/, ", \04704\047,") } # the fourth of some numbered days
    { while (rows && match($0, /20[0-9][0-9]-[0-9][0-9]-[0-9][0-9]/))
        $0 = substr($0, 1, RSTART - 1) (substr($0, RSTART + 8, 2) + 0) "-" \
          substr("JanFebMarAprMayJunJulAugSepOctNovDec", 3 * substr($0, RSTART + 5, 2) - 2, 3) "-" \
          substr($0, RSTART, 4) substr($0, RSTART + 10) }
    /;$/ { rows = 0 } 1' "$1"
}

# A page must print the same on such days.
run_respelled() {
  copy=$scratch/respelled-$(basename "$1")
  for file in sql/demo/sample.csv docs/examples/day_ahead.csv docs/examples/stocks.csv; do
    respell "$file" >"$scratch/$(basename "$file")"
  done
  respell "$1" | sed -E "/^\.import/s,[a-z/]*/(sample|day_ahead|stocks)\.csv,$scratch/\1.csv," >"$copy"
  cmp -s "$1" "$copy" || run_sql "$copy" "$EXTENSION" "$shell"
}

run_pages() {
  expect_within "days are respelled" ",4-Mar-2024," "$(respell sql/demo/sample.csv)"
  for page in README.md docs/*.md; do
    run_sql "$page" "$EXTENSION" "$shell"
    run_respelled "$page"
  done
}

# shellcheck disable=SC2016 # side_by_side expands them
list_jobs() {
  # These gain nothing from sanitizers or coverage, under which CHECKED stands in for EXTENSION.
  if [ "$EXTENSION" != "$CHECKED" ]; then
    printf '. tests/%s.sh\n' demo linear setup verdicts
    echo 'run_c_test polls built-in'
    echo 'run_sql_tests "$EXTENSION" "$shell"'
  fi
  # The build that users get has no asserts, so a twin that has them takes the property tests.
  for program in $PROGRAMS; do echo "run_c_test $program \"\$CHECKED\""; done
  echo 'run_c_test mock_host "$SMALL_LIMITS"'
  echo 'run_sql_tests "$CHECKED" "$shell"'
  echo run_pages
  printf '. tests/%s.sh\n' catalogue clean
}

{
  must_finish
  echo "SQLite $(query 'SELECT sqlite_version();')"
  list_jobs | side_by_side
} | tally
