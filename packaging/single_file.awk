# Joins the C files named as arguments into one, with each of the project's headers in place of
# its first #include. One translation unit keeps every helper static and lets the compiler inline
# across layers.

function resolve(includer, name,    path) {
  path = includer
  sub(/[^\/]*$/, name, path)
  while (sub(/[^\/.]+\/\.\.\//, "", path)) {}
  return path
}

function emit(path,    line, number, status, quoted) {
  if (path in emitted) return
  emitted[path] = 1
  printf "#line 1 \"%s\"\n", path
  while ((status = (getline line < path)) > 0) {
    number++
    if (line == "#pragma once") line = "" # which compilers warn of outside a header
    if (line !~ /^#include "/) {
      print line
      continue
    }
    split(line, quoted, "\"")
    emit(resolve(path, quoted[2]))
    printf "#line %d \"%s\"\n", number + 1, path
  }
  if (status < 0) {
    print "single_file.awk: cannot read " path > "/dev/stderr"
    exit 1
  }
  close(path)
}

BEGIN {
  print "/* max_profit in one file, generated from ext/. It compiles to a loadable extension, or"
  print " * with -DSQLITE_CORE to code that a program links in. */"
  print "#define SINGLE_FILE"
  print "#define INTERNAL static"
  for (i = 1; i < ARGC; i++) emit(ARGV[i])
}
