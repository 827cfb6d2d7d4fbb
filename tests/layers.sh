#!/bin/sh
# layers.sh DIRECTORY: no folder of ext/ includes upwards, and no files need each other in a circle.
set -eu
mkdir -p "$1" && rm -f "$1"/*.o

# From the bottom. The folders of one layer do not know each other.
layers='base number parse time series trade,battery solve format options read answer functions'
grep -r -o '^#include "\.\./[a-z]*/' ext | awk -F / -v layers="$layers" '
  BEGIN { for (n = split(layers, layer, " "); n; n--) for (i = split(layer[n], folder, ","); i; i--) height[folder[i]] = n }
  height[$2] <= height[$4] { print $0 " includes upwards"; failed = 1 }
  END { exit failed }'

for source in ext/*/*.c; do
  cc -c "$source" -o "$1/$(basename "$source" .c).o"
done
nm -A -g "$1"/*.o | awk '
  { sub(/:.*/, "", $1) }
  $2 == "U" { needs[$1, $3] = 1; next }
  { home[$3] = $1 }
  END { for (need in needs) { split(need, pair, SUBSEP); if (pair[2] in home) print pair[1], home[pair[2]] } }' |
  tsort >/dev/null
