#!/bin/sh
# The examples of docs/tools.md, in order. Each must print the `text` block after it, or nothing if
# there is none. None opens a port: Datasette answers through --get.
set -u
. tests/lib.sh

root=$PWD
build=$(cd "$BUILD" && pwd)
page=docs/tools.md
: "${VERSION:?}"

# A folder that looks like a checkout, with both packages installed.
set_up() {
  conda_environment "$build/tools" python=3.12 pip sqlite=3.53.4 pandas=3.0 sqlalchemy=2.1 \
    sqlite-utils=3.39 datasette=0.65 nodejs=24 || return
  export PATH="$build/tools/bin:$PATH" PYTHONPATH="$scratch/python" PYTHONNOUSERSITE=1
  export NODE_NO_WARNINGS=1 # some releases call node:sqlite experimental
  mkdir "$scratch/checkout" && cd "$scratch/checkout" && ln -s "$build" build && ln -s "$root/sql" sql &&
    quietly pip install --no-index --target "$PYTHONPATH" "build/dist/max_profit-$VERSION"-*.whl &&
    echo '{}' >package.json && quietly npm install --offline "./build/dist/max_profit-$VERSION.tgz"
}

# Writes each example to LINE.LANGUAGE and its output to LINE.text, and lists the examples.
split_page() {
  awk '
    /^```$/ { file = ""; next }
    /^```text$/ { file = line ".text"; next }
    /^```/ { line = FNR; print file = line "." substr($0, 4); printf "" >(line ".text"); next }
    file != "" { print >file }' "$root/$page"
}

run_example() {
  case $1 in
  *.sh) sh -e "$1" ;;
  *.python) python "$1" ;;
  *.js) node "$1" ;;
  *) false ;;
  esac 2>&1 || echo "(ended with an error)"
}

{
  must_finish
  set_up || exit
  for example in $(split_page); do
    expect "$page:${example%.*}" "$(cat "${example%.*}.text")" "$(run_example "$example")"
  done
} | tally
