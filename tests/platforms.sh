#!/bin/sh
# The SQL tests on other compilers, processors, C libraries and Windows, and with the extension
# linked in. The hosts are built from Debian's source of SQLite.
set -u
. tests/lib.sh
allow_skip "needs SQLite" # that version lacks ORDER BY in an aggregate

OLDEST_GLIBC=2.17
home=$PWD/$BUILD/platforms
source=$home/source

# Uses apt with lists of its own, so that nothing on the system changes.
# shellcheck disable=SC2016 # $(...) is apt's syntax here
fetch_source() (
  mkdir -p "$source/lists/partial" "$source/none" && cd "$source" &&
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
    sort -u >sources.list &&
    set -- -o Dir::Etc::SourceList="$source/sources.list" -o Dir::Etc::SourceParts="$source/none" \
      -o Dir::State::Lists="$source/lists" -o Dir::Cache="$source" &&
    apt-get "$@" update && apt-get "$@" source --download-only sqlite3 &&
    tar -xf sqlite3_*.orig.tar.xz --strip-components 1 && ./configure && make sqlite3.c shell.c
)

# build_shell NAME COMPILER ARGUMENT...
build_shell() {
  output=$home/$1/sqlite3.exe compiler=$2
  shift 2
  mkdir -p "$(dirname "$output")"
  quietly "$compiler" -DSQLITE_ENABLE_MATH_FUNCTIONS -I"$source" "$source/shell.c" \
    "$source/sqlite3.c" -o "$output" "$@" -lm
}

# build_extension NAME COMPILER FLAG...
build_extension() {
  name=$1 compiler=$2
  shift 2
  echo "$name"
  quietly "$MAKE" loadable BUILD="$BUILD/platforms/$name" CC="$compiler" \
    CPPFLAGS="-isystem $BUILD/platforms/source" CFLAGS="-O2 -Werror $*"
}

# check_elf NAME MACHINE
check_elf() {
  file=$home/$1/max_profit.so
  expect_within "$1 is built for $2" "$2" "$(readelf -h "$file" | tr -s ' ' | tr -d '\n')"
  expect "$1 exports its entry points alone" "sqlite3_extension_init sqlite3_maxprofit_init" \
    "$(nm -D --defined-only "$file" | awk '$3 !~ /^_(init|fini)$/ { print $3 }' | sort | xargs)"
  expect "$1 needs only the C library" "" \
    "$(readelf -d "$file" | grep NEEDED | grep -v -e '\[libc\.so' -e '\[ld-linux')"
  expect "$1 runs on glibc $OLDEST_GLIBC" "GLIBC_$OLDEST_GLIBC" "$({
    readelf -V "$file" | grep -o 'GLIBC_[0-9.]*'
    echo "GLIBC_$OLDEST_GLIBC"
  } | sort -V | tail -n 1)"
}

# native NAME COMPILER FLAG...
native() {
  build_extension "$@" || return
  check_elf "$1" "Class: ELF64"
  run_sql_tests "$BUILD/platforms/$1/max_profit.so" "$(cat "$BUILD/sqlite.shell")"
}

# run_c_tests NAME PROGRAMS
run_c_tests() {
  for program in $2; do run_c_test "$program" "$BUILD/platforms/$1/max_profit.so"; done
}

# cross NAME COMPILER MACHINE RUNNER...
cross() {
  build_extension "$1" "$2" && { [ -f "$home/$1/sqlite3.exe" ] || build_shell "$1" "$2"; } || return
  name=$1 machine=$3
  shift 3
  [ "$name" = windows ] || check_elf "$name" "$machine"
  run_sql_tests "$BUILD/platforms/$name/max_profit" "$@" "$home/$name/sqlite3.exe"
}

windows() {
  export WINEPREFIX="$home/wine" WINEDEBUG=-all
  quietly wineboot --init
  cross windows x86_64-w64-mingw32-gcc - wine
  wineserver --wait
  headers=$(x86_64-w64-mingw32-objdump -p "$home/windows/max_profit.dll")
  expect "windows needs no MinGW runtime" "KERNEL32.dll msvcrt.dll" \
    "$(echo "$headers" | awk '/DLL Name:/ { print $3 }' | sort | xargs)"
  expect "windows exports its entry points alone" "sqlite3_extension_init sqlite3_maxprofit_init" \
    "$(echo "$headers" | sed -n '/Name Pointer\] Table/,/^$/s/^\t\[ *[0-9]*\] //p' | xargs)"
}

# linked_in NAME FILE: a shell that cannot load extensions, with ours registered at start-up.
linked_in() {
  echo "$1"
  build_shell "$1" gcc -DSQLITE_CORE -DSQLITE_OMIT_LOAD_EXTENSION \
    -DSQLITE_EXTRA_INIT=register_max_profit -Iext web/wasm/register.c "$2" &&
    run_sql_tests "" "$home/$1/sqlite3.exe"
}

{
  must_finish
  if [ -f "$source/shell.c" ] || quietly fetch_source; then
    side_by_side <<'END'
native clang clang
native portable gcc -DMAX_PROFIT_PORTABLE && run_c_tests portable "money solvers returns extreme_batteries parts"
native gcc gcc && run_c_tests gcc "$PROGRAMS"
cross aarch64 aarch64-linux-gnu-gcc "Machine: AArch64" qemu-aarch64 -L /usr/aarch64-linux-gnu
cross armhf arm-linux-gnueabihf-gcc "Class: ELF32" qemu-arm -L /usr/arm-linux-gnueabihf
windows
cross musl musl-gcc "Class: ELF64" env
linked_in static "$BUILD/libmax_profit.a"
linked_in single_file "$BUILD/max_profit.c"
END
  fi
} | tally
