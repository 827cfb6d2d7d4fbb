#!/bin/sh
# conda_environment.sh DIRECTORY PACKAGE...   From conda-forge; made again only when the list changes.
set -eu
directory=$1
shift
[ "$(cat "$directory/packages.txt" 2>/dev/null)" = "$*" ] && exit
command -v micromamba >/dev/null || { echo "This needs micromamba on PATH, to install $*." >&2 && exit 1; }
# Checks that run side by side share micromamba's cache of packages.
if command -v flock >/dev/null; then exec 9<"$0" && flock 9; fi
rm -rf "$directory"
micromamba create -y -q -p "$directory" --override-channels -c conda-forge "$@"
echo "$*" >"$directory/packages.txt"
