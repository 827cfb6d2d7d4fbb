#!/bin/sh
# Finds SQLite for the Makefile, and installs it under $SQLITE_DIR if it must.
#
#   find_sqlite.sh headers         prints compiler flags that find sqlite3ext.h
#   find_sqlite.sh shell           prints the path of a shell, of 3.44 or later if one can be had
#   find_sqlite.sh library SHELL   prints linker flags for the library nearest that shell
#
# It looks at $SQLITE3, then PATH, then conda-forge, then the official source archive.
set -eu

: "${CC:=cc}" "${SQLITE_DIR:=build/sqlite}"
: "${SQLITE_URL:=https://www.sqlite.org/2026/sqlite-autoconf-3530400.tar.gz}"
: "${SQLITE_SHA256:=0e9483900e92cd5de8fd48d16bf9200145a61f7fd5be542a5ac81d8a9516eb9c}"

mkdir -p "$SQLITE_DIR"
home=$(cd "$SQLITE_DIR" && pwd)
prefix=$home/prefix
log=$home/setup.log

say() { printf '%s\n' "$@" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

is_recent() {
  "$1" -init /dev/null :memory: 'SELECT sum(1 ORDER BY 1)' >/dev/null 2>&1
}

from_conda() {
  for tool in micromamba conda; do
    has "$tool" || continue
    say "Installing SQLite from conda-forge into $SQLITE_DIR ..."
    rm -rf "$prefix"
    CONDA_PKGS_DIRS=$home/packages MAMBA_ROOT_PREFIX=$home/mamba \
      "$tool" create -y -q -p "$prefix" --override-channels -c conda-forge 'sqlite>=3.44' \
      >>"$log" 2>&1 && return
  done
  return 1
}

download() {
  case $1 in
  file://*) cp "${1#file://}" "$2" ;;
  *://*) if has curl; then curl -fsSL --connect-timeout 20 -o "$2" "$1"; else wget -q -T 20 -t 1 -O "$2" "$1"; fi ;;
  *) cp "$1" "$2" ;;
  esac
}

sha256() {
  if has sha256sum; then sha256sum <"$1"; else shasum -a 256 <"$1"; fi | cut -d ' ' -f 1
}

from_archive() {
  say "Fetching $SQLITE_URL ..."
  download "$SQLITE_URL" "$home/source.tar.gz" 2>>"$log" || return 1
  found=$(sha256 "$home/source.tar.gz")
  if [ "$found" != "$SQLITE_SHA256" ]; then
    say "Not using it: its SHA-256 is $found, not $SQLITE_SHA256."
    return 1
  fi
  say "Building SQLite in $SQLITE_DIR, which takes a minute or two ..."
  rm -rf "$prefix" "$home/source"
  mkdir -p "$home/source" "$prefix/bin" "$prefix/include" "$prefix/lib"
  # shellcheck disable=SC2086 # CC may hold arguments
  (
    cd "$home/source" && tar -xzf ../source.tar.gz --strip-components 1 &&
      $CC -O2 -DSQLITE_ENABLE_MATH_FUNCTIONS -c sqlite3.c &&
      ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o &&
      cp sqlite3.h sqlite3ext.h "$prefix/include" &&
      $CC shell.c sqlite3.o -o "$prefix/bin/sqlite3" -lpthread -ldl -lm
  ) >>"$log" 2>&1
}

install_own() {
  is_recent "$prefix/bin/sqlite3" || from_conda || from_archive
}

shell_at_hand() {
  command -v "${SQLITE3:-sqlite3}"
}

find_shell() {
  if [ -n "${SQLITE3:-}" ]; then
    shell_at_hand || { say "SQLITE3=$SQLITE3 is not a program; name a sqlite3 shell." && exit 1; }
  elif is_recent sqlite3; then
    shell_at_hand
  elif install_own; then
    printf '%s\n' "$prefix/bin/sqlite3"
  elif ! shell_at_hand; then
    say "No sqlite3 shell was found or could be installed (see $log)." \
      "Install one, or pass SQLITE3=/path/to/sqlite3 or SQLITE_URL=/path/to/archive."
    exit 1
  fi
}

# Takes the compiler's arguments, and the program on standard input.
compiles() {
  # shellcheck disable=SC2086 # these may hold several arguments
  $CC ${CPPFLAGS:-} -x c - "$@" >/dev/null 2>&1
}

find_headers() {
  echo '#include <sqlite3ext.h>' | compiles -E && return
  beside=$(dirname "$(shell_at_hand || echo "$prefix/bin/sqlite3")")/../include
  if [ ! -f "$beside/sqlite3ext.h" ]; then
    install_own || {
      say "SQLite's headers were not found and could not be installed (see $log)." \
        "Install them (libsqlite3-dev on Debian), or pass CPPFLAGS=-I/their/folder."
      exit 1
    }
    beside=$prefix/include
  fi
  mkdir -p "$SQLITE_DIR/include"
  cp "$beside/sqlite3.h" "$beside/sqlite3ext.h" "$SQLITE_DIR/include"
  printf '%s\n' "-isystem $SQLITE_DIR/include"
}

# Prints the flags for a library in the folder $1, quoted for a shell.
library_in() {
  for file in libsqlite3.so libsqlite3.dylib libsqlite3.a; do
    [ -f "$1/$file" ] || continue
    quoted=\'$(cd "$1" && pwd | sed "s/'/'\\\\''/g")\'
    printf '%s\n' "$quoted/$file -Xlinker -rpath -Xlinker $quoted -lpthread -ldl -lm"
    return
  done
  return 1
}

find_library() {
  library_in "$(dirname "$1")/../lib" && return
  if echo 'int main(void) { return 0; }' | compiles -o "$home/probe" -lsqlite3; then
    printf '%s\n' "-lsqlite3 -lpthread -lm"
  elif ! { install_own && library_in "$prefix/lib"; }; then
    say "SQLite's library was not found (see $log). Install it: libsqlite3-dev on Debian."
    exit 1
  fi
}

case $1 in
headers) find_headers ;;
shell) find_shell ;;
library) find_library "$2" ;;
esac
