#!/bin/sh
# Each way to install, outside the checkout, ending in a real query. The programs are those that
# docs/install.md shows.
set -u
. tests/lib.sh

root=$PWD
dist=$root/$BUILD/dist
project=$root/$BUILD/node_project
shell=$(cat "$BUILD/sqlite.shell")
: "${VERSION:?}" "${PYTHON:=/usr/bin/python3}"
export CFLAGS=-O0 # for the installs that compile; the wheel and the tarball hold the optimised build

example() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p;}" "$root/docs/install.md"
}

total_with() {
  "$shell" :memory: ".load '$1'" "SELECT max_profit(value) FROM json_each('[1,2,4,5,8,9,1,3,5]')" 2>&1
}

source_archive() {
  expect "the archive has one top folder" "max_profit-$VERSION" \
    "$(tar -tzf "$dist/max_profit-$VERSION.tar.gz" | cut -d / -f 1 | sort -u)"
  tar -xzf "$dist/max_profit-$VERSION.tar.gz"
  set -- "$MAKE" -C "max_profit-$VERSION" BUILD=build PREFIX=/opt DESTDIR="$scratch/staged root"
  quietly "$@" install || return
  prefix="$scratch/staged root/opt"
  expect "the installed library answers" 12 "$(total_with "$prefix/lib/max_profit")"
  cp "$prefix/lib/max_profit.so" renamed.so
  expect "it answers after a rename" 12 "$(total_with ./renamed)"
  expect "the static library has one symbol" sqlite3_maxprofit_init \
    "$(nm -g --defined-only "$prefix/lib/libmax_profit.a" | awk 'NF == 3 { print $3 }')"
  example c | tee app.c >app.cpp
  for build in "cc app.c" "c++ app.cpp"; do
    # shellcheck disable=SC2086
    quietly $build -Wall -Werror -I"$prefix/include" -L"$prefix/lib" -lmax_profit -lsqlite3 -o app &&
      expect "$build answers" 12 "$(./app)"
  done
  quietly cc -DSQLITE_CORE -I"$prefix/include" app.c "$root/$BUILD/max_profit.c" -lsqlite3 -o app &&
    expect "the single file answers" 12 "$(./app)"
  quietly "$@" uninstall && expect "uninstall leaves no file" "" "$(find "$prefix" -type f)"
}

sqlpkg_asset() {
  asset=$("$PYTHON" -c 'import json, sys
spec = json.load(sys.stdin)
print(spec["assets"]["files"]["linux-amd64"].format(**spec))' <"$dist/sqlpkg.json")
  mkdir asset && quietly tar -xzf "$dist/$asset" -C asset &&
    expect "the sqlpkg asset answers" 12 "$(total_with asset/max_profit)"
}

# The work tree as a git repository, so that uncommitted changes are tested too.
make_repository() {
  git init -q repository && git -C "$root" ls-files -z -c -o --exclude-standard |
    tar -C "$root" --null -T - -cf - | tar -C repository -xf - && git -C repository add . &&
    git -C repository -c user.name=test -c user.email=test@example.invalid commit -q -m test
}

# python_from NAME REQUIREMENT [PIP_OPTION]
python_from() {
  quietly "$PYTHON" -m venv "$1" && quietly "$1/bin/pip" install --no-index ${3:+"$3"} "$2" || return
  expect "Python from $1" "$VERSION $VERSION" \
    "$("$1/bin/python" "$root/tests/packages/check_python.py" 2>&1)"
  expect "the Python example from $1" 12 "$(example python | "$1/bin/python" - 2>&1)"
}

python_wheel() {
  wheel=$(echo "$dist/max_profit-$VERSION"-py3-none-*.whl)
  python_from wheel "$wheel"
  run_program wheel/bin/python -B "$root/tests/parts/check_totals.py"
  expect "the wheel's files are for all to read, and its library to run" \
    "-rw-r--r-- other, -rwxr-xr-x library" "$("$PYTHON" -c 'import stat, sys, zipfile
print(*sorted({
    stat.filemode(file.external_attr >> 16) + (" library" if file.filename.endswith(".so") else " other")
    for file in zipfile.ZipFile(sys.argv[1]).infolist()}), sep=", ")' "$wheel")"
}

# cross_wheel COMPILER SUFFIX TAG
cross_wheel() {
  command -v "$1" >/dev/null || { echo "skip $1: needs $1" && return; }
  mkdir -p "$3/include" && cp /usr/include/sqlite3.h /usr/include/sqlite3ext.h "$3/include"
  quietly "$MAKE" -C "$root" wheel BUILD="$scratch/$3" CC="$1" \
    CPPFLAGS="-I$scratch/$3/include" || return
  expect "the wheel of $1" "max_profit-$VERSION-py3-none-$3.whl" "$(ls "$3/dist")"
  expect "it holds one library" "max_profit/max_profit.$2" \
    "$("$PYTHON" -m zipfile -l "$3"/dist/*.whl | grep -o 'max_profit/max_profit[.a-z]*')"
}

python_sdist() {
  quietly "$PYTHON" -m build --sdist --no-isolation --outdir . repository || return
  python_from sdist "./max_profit-$VERSION.tar.gz"
  expect "the sdist has the metadata that its standard asks for" "Metadata-Version: 2.2" \
    "$(tar -xzOf "max_profit-$VERSION.tar.gz" "max_profit-$VERSION/PKG-INFO" | head -n 1)"
}

python_editable() {
  quietly git clone repository checkout && python_from editable ./checkout --editable || return
  echo 'EDITED = True' >>checkout/packaging/python/max_profit/__init__.py
  expect "an editable install follows the checkout" "True $(pwd -P)/checkout/build/max_profit.so" \
    "$(editable/bin/python -c 'import max_profit as m; print(m.EDITED, m.loadable_path())' 2>&1)"
}

# node_answers NAME   The package is installed in the current folder.
node_answers() {
  expect "Node from $1" "$VERSION $VERSION" "$(node - <"$root/tests/packages/check_node.js" 2>&1)"
  expect "the Node example from $1" 12 "$(example js | node - 2>&1)"
  expect_within "$1 has its types" getLoadablePath \
    "$(cat "node_modules/max_profit/$(node -p 'require("max_profit/package.json").types')")"
}

# The project is kept between runs, since better-sqlite3 can take minutes to compile.
node_from_tarball() (
  must_finish
  mkdir -p "$project" && cd "$project" && rm -rf node_modules/max_profit ./*lock.json || exit
  echo '{}' >package.json
  quietly sh -ec "$(example sh | sed "s|/path/to/checkout/build/dist/max_profit-|'$dist'/max_profit-$VERSION|")" &&
    node_answers tarball
)

# node_from_git NAME
node_from_git() (
  must_finish
  mkdir "$1" && cd "$1" && echo '{}' >package.json || exit
  command=$(grep -o 'npm install [^`]*git+file:///path/to/checkout' "$root/docs/install.md")
  quietly sh -c "${command%/path/to/checkout}$scratch/repository" &&
    NODE_PATH=$project/node_modules node_answers "$1"
)

# The platform that the package installed in a project declares.
declared_platform() {
  node -p "const { os, cpu } = require('$1/node_modules/max_profit/package.json');
    JSON.stringify({ os, cpu })" 2>&1
}

npm_platforms() {
  expect "the tarball declares its platform" \
    "$(node -p 'JSON.stringify({ os: [process.platform], cpu: [process.arch] })')" \
    "$(declared_platform "$project")"
  expect "an install from git is for any platform" "{}" "$(declared_platform ./npm_git)"
  quietly env -C "$root" sh packaging/npm_tarball.sh arm64-apple-darwin23 "$EXTENSION" \
    "$scratch/foreign" || return
  echo '{}' >foreign/package.json
  refusal=$(cd foreign && npm install "./max_profit-$VERSION.tgz" 2>&1)
  expect_within "npm refuses another platform's tarball" EBADPLATFORM "$refusal"
  expect_within "that platform is the compiler's" '{"os":"darwin","cpu":"arm64"}' "$refusal"
}

# npm 12 refuses what older ones allow, and needs a newer Node than Debian's.
use_npm_12() {
  tools=$root/$BUILD/node24
  conda_environment "$tools" nodejs=24 || return
  export PATH="$tools/npm12/node_modules/.bin:$tools/bin:$PATH" npm_config_nodedir="$tools"
  [ -d "$tools/npm12/node_modules/npm" ] || quietly npm install --prefix "$tools/npm12" npm@12
  hash -r
  expect "npm is version 12" 12 "$(npm --version 2>/dev/null | cut -d . -f 1)"
}

{
  must_finish
  cd "$scratch" || exit
  source_archive
  sqlpkg_asset
  quietly make_repository
  python_wheel
  cross_wheel aarch64-linux-gnu-gcc so linux_aarch64
  cross_wheel arm-linux-gnueabihf-gcc so linux_armv7l
  cross_wheel x86_64-w64-mingw32-gcc dll win_amd64
  python_from pip_git "git+file://$scratch/repository"
  python_sdist
  python_editable
  use_npm_12 || exit
  node_from_tarball
  node_from_git npm_git
  npm_platforms
} | tally
