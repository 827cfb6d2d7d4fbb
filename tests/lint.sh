#!/bin/sh
# Formatters, linters and type checks. Any finding fails.
set -eu

sources=$(find ext -name '*.c')
test_sources=$(find tests -name '*.c')
node_tools=$BUILD/lint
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
  shellcheck -x .ci/run $(find packaging sql tests -name '*.sh')
}

black --quiet --check --diff packaging tests
flake8 --max-line-length 88 packaging tests
mypy --strict --cache-dir "$BUILD/mypy" packaging/python

[ -d "$node_tools/node_modules" ] ||
  npm install --silent --prefix "$node_tools" typescript@5 @types/node@20 eslint@8 prettier@3
PATH=$PWD/$node_tools/node_modules/.bin:$PATH
prettier --log-level warn --print-width 100 --check packaging/node tests/packages/*.js
eslint --no-eslintrc --config tests/eslint.json packaging/node tests/packages
tsc --noEmit --strict --allowJs --checkJs --target es2022 --module node16 \
  --typeRoots "$node_tools/node_modules/@types" packaging/node/index.js packaging/node/index.d.ts
echo "lint: no findings"
