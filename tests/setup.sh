# shellcheck shell=sh disable=SC2154 # lib.sh sets `scratch`
# How find_sqlite.sh gets a shell on a machine that has only an old one, and no conda.

mkdir -p "$scratch/bin" "$scratch/archive/sqlite"
for tool in sqlite3 micromamba conda; do
  printf '#!/bin/sh\nexit 1\n' >"$scratch/bin/$tool"
  chmod +x "$scratch/bin/$tool"
done

# A stand-in with the layout of the official archive.
(
  cd "$scratch/archive/sqlite" && touch sqlite3.h sqlite3ext.h &&
    echo 'int answer(void) { return 0; }' >sqlite3.c &&
    echo 'int answer(void); int main(void) { return answer(); }' >shell.c &&
    tar -czf ../sqlite.tar.gz -C .. sqlite
)
checksum=$({ sha256sum || shasum -a 256; } <"$scratch/archive/sqlite.tar.gz" | cut -d ' ' -f 1)

find_shell() {
  env SQLITE3= PATH="$scratch/bin:$PATH" SQLITE_DIR="$scratch/own" \
    SQLITE_URL="$scratch/archive/sqlite.tar.gz" "$@" sh packaging/find_sqlite.sh shell 2>&1
}

refused=$(find_shell SQLITE_SHA256=0)
expect_within "an archive with another checksum is refused" "its SHA-256 is $checksum" "$refused"
expect "the old shell is the last resort" "$scratch/bin/sqlite3" \
  "$(echo "$refused" | tail -n 1)"
expect_within "a checked archive is built" "/own/prefix/bin/sqlite3" \
  "$(find_shell SQLITE_SHA256="$checksum" | tail -n 1)"
expect "SQLITE3 comes first" "$scratch/bin/conda" "$(find_shell SQLITE3="$scratch/bin/conda")"
expect_within "a wrong SQLITE3 is named" "SQLITE3=nowhere is not a program" \
  "$(find_shell SQLITE3=nowhere)"
