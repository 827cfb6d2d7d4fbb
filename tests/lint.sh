#!/bin/sh
# Formatters, linters and type checks. Any finding fails.
set -u
. tests/lib.sh

sources=$(find ext -name '*.c')
test_sources=$(find tests -name '*.c')
node_tools=$(cd "$BUILD/web/tools" && pwd)
modules=$node_tools/node_modules
PATH=$modules/.bin:$PATH

# The warnings that need an optimiser are errors in platforms.sh.
# shellcheck disable=SC2086 # these are lists
compile_with() {
  $1 $WARNINGS -Werror $TEST_FLAGS -Iext -fsyntax-only $test_sources &&
    $1 $WARNINGS -Werror -fsyntax-only $sources || return
  for mode in -USQLITE_CORE -DSQLITE_CORE -DMAX_PROFIT_PORTABLE -DMAX_PROFIT_CHECKED; do
    $1 $WARNINGS -Werror $mode -S "$BUILD/max_profit.c" -o /dev/null || return
  done
}

tidy() {
  # shellcheck disable=SC2086
  clang-tidy --quiet "$@" -- -std=c99 -DMAX_PROFIT_CHECKED $TEST_FLAGS -Iext
}

lint() {
  "$@" >"$scratch/findings" 2>&1 && echo "ok $1" && return
  echo "FAIL $1"
  sed 's/^/    /' "$scratch/findings"
}

# The analyser is slow, and a test has no path that the sanitizers do not see it take.
list_linters() {
  cat <<'END'
cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability --inline-suppr --std=c99 -D__GNUC__ $TEST_FLAGS -Iext ext tests
clang-format --dry-run --Werror $(find ext tests -name '*.[ch]')
compile_with gcc
compile_with clang
sh tests/layers.sh "$BUILD/layers"
shellcheck -x .ci/run $(find packaging sql tests web -name '*.sh')
black --quiet --check --diff packaging tests
flake8 --max-line-length 88 packaging tests
mypy --strict --cache-dir "$BUILD/mypy" packaging/python packaging/make_zones.py
prettier --log-level warn --print-width 100 --check packaging/node web 'tests/**/*.js'
env NODE_PATH="$modules" eslint --no-eslintrc --config tests/eslint.json --resolve-plugins-relative-to "$node_tools" --max-warnings 0 --ext .js,.ts packaging/node web tests
tsc --noEmit --strict --allowJs --checkJs --target es2022 --module node16 --typeRoots "$modules/@types" --types node packaging/node/index.js packaging/node/index.d.ts
tsc --project web --baseUrl "$modules" --typeRoots "$modules/@types"
tidy '--checks=-clang-analyzer-*' $test_sources
END
  for source in $sources; do echo "tidy $source"; done
}

list_linters | sed 's/^/lint /' | side_by_side | tally
