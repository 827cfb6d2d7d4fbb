# shellcheck shell=sh
# What the test scripts share. A test prints a line that starts with ok, skip or FAIL, and `tally`
# turns those lines into a report and an exit status.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM
unset MAKEFLAGS # a test runs make as a user would

# expect NAME EXPECTED ACTUAL
expect() {
  if [ "$2" = "$3" ]; then
    echo "ok $1"
  else
    printf 'FAIL %s\n    expected: %s\n    actual:   %s\n' "$1" "$2" "$3"
  fi
}

# expect_within NAME PART TEXT
expect_within() {
  case $3 in
  *"$2"*) echo "ok $1" ;;
  *) expect "$1" "... $2 ..." "$3" ;;
  esac
}

# Runs a program that prints its own verdicts, and fails it if it gives none or ends badly.
run_program() {
  { "$@" >"$scratch/program" 2>&1 && grep -Eq '^(ok|skip) ' "$scratch/program"; } ||
    grep -q '^FAIL' "$scratch/program" ||
    echo "FAIL $*: ended with an error, or with no verdict" >>"$scratch/program"
  cat "$scratch/program"
}

# For a subshell that feeds `tally`, which would otherwise count what ran before a fatal error.
must_finish() {
  trap '[ $? = 0 ] || echo "FAIL $0: stopped early"' EXIT
}

# A worker claims a job by making its scratch folder.
work_through() {
  while read -r number job; do
    scratch=$1/$number
    mkdir "$scratch" 2>/dev/null || continue
    (eval "$job") </dev/null >"$scratch.out" 2>&1 || echo "FAIL $job: stopped early" >>"$scratch.out"
  done <"$1/jobs"
}

# Runs each line of its input as a command, JOBS at a time. The longest should come first.
side_by_side() (
  queue=$(mktemp -d "$scratch/XXXXXX")
  awk '{ print NR, $0 }' >"$queue/jobs"
  for _ in $(seq "${JOBS:?}"); do work_through "$queue" & done
  wait
  while read -r number job; do
    cat "$queue/$number.out" || echo "FAIL $job: did not run"
  done <"$queue/jobs"
)

# Runs a set-up command, whose output shows only if it fails.
quietly() {
  "$@" >"$scratch/quiet" 2>&1 && return
  echo "FAIL $*"
  tail -n 30 "$scratch/quiet" | sed 's/^/    /'
  return 1
}

# conda_environment DIRECTORY PACKAGE...
conda_script=$PWD/packaging/conda_environment.sh
conda_environment() {
  quietly sh "$conda_script" "$@"
}

# Lets any Python import the package, with the library under test, without installing it.
stage_python_package() {
  mkdir -p "$scratch/python/max_profit" &&
    cp packaging/python/max_profit/*.py "${EXTENSION:?}" "$scratch/python/max_profit" &&
    export PYTHONPATH="$scratch/python"
}

# run_sql SCRIPT EXTENSION SHELL...   EXTENSION is empty for a shell that has it built in.
run_sql() (
  must_finish
  script=$1 extension=$2
  shift 2
  version=$(echo 'SELECT sqlite_version();' | "$@" -batch -init "$no_init" 2>/dev/null | tr -d '\r')
  no_prices=
  [ -d ../shared/prices ] || no_prices="../shared has no prices"
  [ -d ../shared ] || no_prices="the real files, since ../shared is not here"
  script_tool() {
    awk -v version="$version" -v no_prices="$no_prices" "$@" -f tests/sql_script.awk "$script"
  }
  { [ -z "$extension" ] || echo ".load \"$extension\""; script_tool; } |
    "$@" -batch -init "$no_init" >"$scratch/results" 2>&1
  # 1 is how the shell ends after any error, expected or not.
  [ $? -le 1 ] || echo "FAIL $script: the shell ended badly"
  script_tool -v results="$scratch/results"
)
# So that a user's ~/.sqliterc changes nothing.
no_init=$scratch/init
: >"$no_init"

# run_release SCRIPT EXTENSION SHELL...   SCRIPT made the database that lies beside it.
run_release() (
  copy=$scratch/release-$(basename "$1" .sql)
  cat "${1%.sql}.db" >"$copy.db" || echo "FAIL $1: its database is missing"
  # The need takes the place of the first line, so that line numbers hold.
  { grep '^-- the rest needs ' "$1" || echo; sed 1d tests/release.sql; } >"$copy.sql"
  shift
  run_sql "$copy.sql" "$@" "$copy.db"
)

# run_sql_tests EXTENSION SHELL...
run_sql_tests() {
  for script in tests/sql/*.sql; do run_sql "$script" "$@"; done
  for script in tests/releases/*.sql; do run_release "$script" "$@"; done
}

# run_c_test NAME EXTENSION
run_c_test() {
  run_program "$BUILD/tests/$1" "$2"
}

allow_skip() {
  MAY_SKIP=${MAY_SKIP:+$MAY_SKIP|}$1
}

# With NO_SKIP set, a skip is a failure, unless its reason matches the pattern MAY_SKIP.
tally() {
  awk -v script="$0" -v no_skip="${NO_SKIP:-}" -v may_skip="${MAY_SKIP:-}" '
    /^ok / { passed++; next }
    /^skip / && no_skip != "" && (may_skip == "" || $0 !~ may_skip) { sub(/^skip/, "FAIL") }
    /^skip / { sub(/^[^ ]* [^ ]* /, ""); left_out[$0]++; next }
    /^FAIL / { failed++ }
    { print; fflush() }
    END {
      for (reason in left_out) {
        printf "*** LEFT OUT: %d tests: %s.\n", left_out[reason], reason
        if (reason ~ /needs SQLite/) old_shell = 1
      }
      if (old_shell)
        print "*** To run them, set SQLITE3 to a newer shell, or leave it unset with micromamba installed."
      printf "%s: %d passed, %d failed\n", script, passed, failed
      exit failed > 0 || passed == 0
    }'
}
