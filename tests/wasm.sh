#!/bin/sh
# The WebAssembly build in Node: the SQL tests, what the native build stored, and the docs' example.
set -u
. tests/lib.sh

export NODE_PATH="$BUILD/web/tools/node_modules"
set -- node tests/wasm/shell.js "$BUILD/wasm/max_profit.js"

node_example() {
  # shellcheck disable=SC2016 # a fence of Markdown
  sed -n '/^```cjs$/,/^```$/{/^```/!p;}' docs/install.md | sed "s|\./build/|$(cd "$BUILD" && pwd)/|"
}

{
  must_finish
  run_sql_tests "" "$@"
  quietly "$(cat "$BUILD/sqlite.shell")" -bail -init "$no_init" "$scratch/stored.db" \
    ".load $EXTENSION" ".read tests/wasm/stored.sql" &&
    run_sql tests/wasm/read_stored.sql "" "$@" "$scratch/stored.db"
  expect "the Node example" 12 "$(node_example | node - 2>&1)"
} | tally
