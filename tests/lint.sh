#!/bin/sh
# Formatters, linters and type checks. Any finding fails.
set -eu

sources=$(find ext -name '*.c')
test_sources=$(find tests -name '*.c')
node_tools=$(cd "$BUILD/web/tools" && pwd)
# shellcheck disable=SC2046,SC2086 # these are lists
{
  clang-format --dry-run --Werror $(find ext tests -name '*.[ch]')
  for compiler in gcc clang; do
    $compiler $WARNINGS -Werror -fsyntax-only $sources
    for mode in -USQLITE_CORE -DSQLITE_CORE -DMAX_PROFIT_PORTABLE -DMAX_PROFIT_CHECKED; do
      $compiler $WARNINGS -Werror -O2 $mode -c "$BUILD/max_profit.c" -o /dev/null
    done
    $compiler $WARNINGS -Werror $TEST_FLAGS -Iext -fsyntax-only $test_sources
  done
  printf '%s\n' $sources $test_sources |
    xargs -P 2 -I FILE clang-tidy --quiet FILE -- -std=c99 -DMAX_PROFIT_CHECKED $TEST_FLAGS -Iext 2>"$BUILD/tidy.log"
  cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability \
    --inline-suppr --std=c99 -D__GNUC__ $TEST_FLAGS -Iext ext tests
  shellcheck -x .ci/run $(find packaging sql tests web -name '*.sh')
}

black --quiet --check --diff packaging tests
flake8 --max-line-length 88 packaging tests
mypy --strict --cache-dir "$BUILD/mypy" packaging/python packaging/make_zones.py

modules=$node_tools/node_modules
PATH=$modules/.bin:$PATH
prettier --log-level warn --print-width 100 --check packaging/node web 'tests/**/*.js'
NODE_PATH=$modules eslint --no-eslintrc --config tests/eslint.json --resolve-plugins-relative-to "$node_tools" \
  --max-warnings 0 --ext .js,.ts packaging/node web tests
tsc --noEmit --strict --allowJs --checkJs --target es2022 --module node16 \
  --typeRoots "$modules/@types" --types node packaging/node/index.js packaging/node/index.d.ts
tsc --project web --baseUrl "$modules" --typeRoots "$modules/@types"
sh tests/layers.sh "$BUILD/layers"
echo "lint: no findings"
