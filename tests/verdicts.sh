# shellcheck shell=sh disable=SC2154 # run.sh sets `shell`, and lib.sh `scratch`
# What fails a run: a skip under the settings of .ci/run, silence, or a job that stops.

# ci_verdict FOLDER NEED   in a checkout beside FOLDER, for a script with that need.
ci_verdict() (
  home=$(mktemp -d "$scratch/XXXXXX")
  mkdir -p "$home/$1" "$home/checkout/tests" && cp tests/sql_script.awk "$home/checkout/tests"
  printf 'SELECT 1;\n--> 1\n-- needs %s\nSELECT 2;\n--> 2\n' "$2" >"$home/test.sql"
  cd "$home/checkout" || exit
  export NO_SKIP=1 MAY_SKIP="shared is not here"
  run_sql ../test.sql "" "$shell" | tally
)

expect "the real files run where they are" "$0: 2 passed, 0 failed" "$(ci_verdict shared/prices prices)"
expect_within "they are required beside ../shared" "1 passed, 1 failed" "$(ci_verdict shared prices)"
expect "they are left out without it" \
  "*** LEFT OUT: 1 tests: the real files, since ../shared is not here.
$0: 1 passed, 0 failed" "$(ci_verdict other prices)"
expect_within "any other skip fails" "1 passed, 1 failed" "$(ci_verdict other 9.0)"

expect_within "a silent program fails" "0 passed, 1 failed" "$(run_program true | tally)"
expect_within "a job that stops fails, and the others run" "2 passed, 1 failed" \
  "$(printf '%s\n' 'echo ok first; exit 1' 'echo ok second' | side_by_side | tally)"
