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

{
  must_finish
  echo "SQLite $(query 'SELECT sqlite_version();')"
  run_sql_tests "$EXTENSION" "$shell"
  for page in README.md docs/*.md; do run_sql "$page" "$EXTENSION" "$shell"; done
  # The build that users get has no asserts, so a twin that has them takes the property tests.
  run_sql_tests "$CHECKED" "$shell"
  (EXTENSION=$CHECKED && run_programs)
  run_program "$BUILD/tests/mock_host" "$SMALL_LIMITS"
  run_program "$BUILD/tests/polls" built-in
  for part in catalogue demo setup verdicts; do
    # shellcheck disable=SC1090
    (. "tests/$part.sh") || echo "FAIL tests/$part.sh: stopped early"
  done
} | tally
