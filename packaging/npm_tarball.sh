#!/bin/sh
# npm_tarball.sh MACHINE LIBRARY FOLDER   MACHINE is the compiler's triple.
# The tarball holds a built library, so it names that platform. The tree's package.json must not,
# since an install from git builds for its own.
set -eu

case $1 in
*linux*) os=linux ;;
*darwin*) os=darwin ;;
*mingw*) os=win32 ;;
*) os=$(node -p process.platform) ;;
esac

case $1 in
x86_64-* | amd64-*) cpu=x64 ;;
i?86-*) cpu=ia32 ;;
aarch64-* | arm64-*) cpu=arm64 ;;
arm*) cpu=arm ;;
powerpc64*) cpu=ppc64 ;;
loongarch64-*) cpu=loong64 ;;
*) cpu=${1%%-*} ;;
esac

mkdir -p "$3"
folder=$(cd "$3" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/build" "$stage/packaging"
cp package.json README.md "$stage"
cp -R packaging/node "$stage/packaging"
cp "$2" "$stage/build"

cd "$stage"
npm pkg delete scripts
npm pkg set "os[]=$os" "cpu[]=$cpu"
npm pack --silent --pack-destination "$folder"
