#!/bin/sh
# One build, on conda-forge's and Debian's SQLite versions.
set -u
. tests/lib.sh
allow_skip "needs SQLite" # an old host skips what its own SQL lacks

hosts=$PWD/$BUILD/hosts

install_host() {
  conda_environment "$hosts/$1" "sqlite=$1"
}

# The property tests that see the host: its windows, its allocator, its handlers and its loader.
# The others differ from host to host only in what the SQL scripts cover.
HOST_PROGRAMS="faults frames time_limits threads loading"

# test_host VERSION SHELL
test_host() {
  echo "SQLite $1"
  expect "the shell is $1" "$1" "$("$2" :memory: 'SELECT sqlite_version()')"
  run_sql_tests "$EXTENSION" "$2"
  for page in README.md docs/*.md; do run_sql "$page" "$EXTENSION" "$2"; done
}

# test_library VERSION
test_library() {
  for program in $HOST_PROGRAMS; do
    run_program env HOST_VERSION="$1" LD_PRELOAD="$hosts/$1/lib/libsqlite3.so" \
      "$BUILD/tests/$program" "$EXTENSION"
  done
}

# In a build of its own, since a build remembers its shell.
test_demo() {
  export BUILD="$BUILD/other_shell" CFLAGS=-O0
  . tests/demo.sh
}

{
  must_finish
  for version in 3.25.3 3.37.0 3.44.0 3.53.0 3.53.4; do
    install_host $version && test_host $version "$hosts/$version/bin/sqlite3"
  done
  test_host "$(dpkg-query -W -f '${source:Upstream-Version}' sqlite3)" /usr/bin/sqlite3
  # `make test` has a recent library.
  for version in 3.25.3 3.37.0; do test_library $version; done
  # The shells differ most in .import: 3.53.0 makes numbers of the cells of a new table.
  for shell in /usr/bin/sqlite3 "$hosts/3.53.0/bin/sqlite3"; do
    (test_demo) || echo "FAIL tests/demo.sh: stopped early on $shell"
  done
  cp "$EXTENSION" "$scratch/copy.so"
  expect "a second SQLite in one process can follow the advice" \
    "works, load a copy of the file under another name, works" \
    "$(python3 tests/two_sqlites.py "$EXTENSION" "$scratch/copy.so" \
      "$hosts/3.44.0/lib/libsqlite3.so" "$hosts/3.53.4/lib/libsqlite3.so" 2>&1)"
  install_host 3.24.0 && expect_within "an older host is told so" "SQLite 3.24.0 is too old" \
    "$("$hosts/3.24.0/bin/sqlite3" :memory: ".load $EXTENSION" 2>&1)"
} | tally
