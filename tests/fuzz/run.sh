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
printf '%s,' "$scratch"/seeds/* | sed 's/,$//' >"$scratch/seed_list"
{
  must_finish
  for fuzzer; do
    # shellcheck disable=SC2086
    quietly "$fuzzer" $flags -max_len=400 -timeout=10 -artifact_prefix="$fuzzer-" \
      -seed_inputs="@$scratch/seed_list" &&
      printf 'ok %s\n%s: %s\n' "$fuzzer" "$fuzzer" "$(grep -o 'DONE.*corp: [0-9]*' "$scratch/quiet")"
  done
} | tally
