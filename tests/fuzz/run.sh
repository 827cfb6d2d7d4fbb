#!/bin/sh
# run.sh FLAGS FUZZER...   Each fuzzer starts from the quoted texts in the SQL tests.
set -u
. tests/lib.sh

flags=$1
shift
mkdir "$scratch/seeds"
grep -Eho "\('([^']|'')*'\)" tests/sql/prices.sql tests/sql/two_readings.sql tests/sql/days.sql tests/sql/zones.sql |
  sed "s/^('//; s/')\$//; s/''/'/g" |
  awk -v to="$scratch/seeds/" '{ printf "%s", $0 > (to NR); close(to NR) }'
# As a list, since a folder would be read in the order of the file system.
seed_list=$scratch/seed_list
printf '%s,' "$scratch"/seeds/* | sed 's/,$//' >"$seed_list"

run_fuzzer() {
  # shellcheck disable=SC2086
  quietly "$1" $flags -max_len=400 -timeout=10 -artifact_prefix="$1-" -seed_inputs="@$seed_list" || return 0
  printf 'ok %s\n%s: %s\n' "$1" "$1" "$(grep -o 'DONE.*corp: [0-9]*' "$scratch/quiet")"
}

printf 'run_fuzzer %s\n' "$@" | side_by_side | tally
