#!/bin/sh
# Batteries on random years of prices, loads and solar, against HiGHS. SEED draws other cases.
set -u
. tests/lib.sh

highs=$(cd "$BUILD" && pwd)/highs

{
  must_finish
  conda_environment "$highs" python=3.12 scipy=1.18 || exit
  run_program "$highs/bin/python" -B -E -s tests/highs.py "${EXTENSION:?}" "${SEED:-1}"
} | tally
