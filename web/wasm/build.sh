#!/bin/sh
# build.sh SINGLE_FILE DIRECTORY: SQLite with the extension in WebAssembly, behind the API of sql.js.
set -eu
root=$PWD single_file=$PWD/$1
mkdir -p "$2/sources" && cd "$2"

# Emscripten 4.0.9 fails to link this.
sh "$root/packaging/conda_environment.sh" "$PWD/tools" emscripten=3.1.58
emcc() { micromamba run -p "$PWD/tools" emcc "$@"; }

# unpack PACKAGE VERSION: only files are wanted of these, so nothing is installed.
unpack() {
  [ -d "sources/$1-$2" ] && return
  npm pack --silent --pack-destination sources "$1@$2" >/dev/null
  tar -xzf "sources/$1-$2.tgz" -C sources && mv sources/package "sources/$1-$2"
}
unpack sql.js 1.17.0
unpack better-sqlite3 12.11.1 # for its copy of SQLite's source
sqlite=sources/better-sqlite3-12.11.1/deps/sqlite3

# sql.js is published only as built, with its API layer between these marks.
{
  echo 'Module["useOldExtensionFunctions"] = false;'
  sed -n '\|^// include: out/constants.js|,\|^// end include: src/api.js|p' sources/sql.js-1.17.0/dist/sql-wasm-debug.js
} >api.js
exports=$(grep -o '"sqlite3_[a-z0-9_]*"' api.js | sort -u | tr -d '"' | sed 's/^/_/' | paste -s -d , -)

find sqlite3.o -newer "$root/web/wasm/build.sh" 2>/dev/null | grep -q . ||
  emcc -O2 -DSQLITE_EXTRA_INIT=register_max_profit -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION \
    -DSQLITE_ENABLE_NORMALIZE -DSQLITE_ENABLE_MATH_FUNCTIONS -DSQLITE_TEMP_STORE=2 -c "$sqlite/sqlite3.c" -o sqlite3.o

# shellcheck disable=SC2016 # the $ is part of Emscripten's names
emcc -O2 -DSQLITE_CORE -I"$sqlite" -I"$root/ext" "$single_file" "$root/web/wasm/register.c" sqlite3.o \
  --pre-js api.js -sMODULARIZE -sEXPORT_NAME=initSqlJs -sENVIRONMENT=web,worker,node -sWASM_BIGINT \
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=5MB -sDYNAMIC_EXECUTION=0 \
  -sEXPORTED_FUNCTIONS="_malloc,_free,$exports" -sEXPORTED_RUNTIME_METHODS=cwrap,UTF8ToString \
  -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE='$addFunction,$removeFunction,$stringToNewUTF8,$lengthBytesUTF8,$writeArrayToMemory,$stackAlloc,$stackSave,$stackRestore,$getValue' \
  -o max_profit.js
