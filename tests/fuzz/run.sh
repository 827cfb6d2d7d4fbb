#!/bin/sh
# run.sh FLAGS FUZZER...   Each fuzzer starts from the quoted texts in the SQL tests.
set -u
. tests/lib.sh

flags=$1
shift
{
  must_finish
  for fuzzer; do
    corpus=$scratch/$(basename "$fuzzer")
    mkdir "$corpus"
    grep -ho "('[^']*')" tests/sql/prices.sql tests/sql/days.sql |
      awk -F "'" -v to="$corpus/" '{ printf "%s", $2 > (to NR); close(to NR) }'
    # shellcheck disable=SC2086
    quietly "$fuzzer" $flags -max_len=400 -timeout=10 -artifact_prefix="$fuzzer-" "$corpus" &&
      printf 'ok %s\n%s: %s\n' "$fuzzer" "$fuzzer" "$(tail -n 1 "$scratch/quiet")"
  done
} | tally
