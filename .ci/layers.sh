#!/bin/sh
# Includes run one way: a folder of src/ includes only those above it in the table in
# docs/architecture.md, only term/ includes curses, and no modules include each other in a circle.
set -eu
cd "$(dirname "$0")/.."
# shellcheck disable=SC2016 # the backquotes are Markdown's
layers=$(sed -n 's/^| `\([a-z]*\)\/` |.*/\1/p' docs/architecture.md | tr '\n' ' ')
grep -rE '^#include *("|<.*curses)' src | awk -v layers="$layers" '
    BEGIN { for (n = split(layers, names); n > 0; n--) rank[names[n]] = n }
    {
        split($0, path, "/")
        own = path[2]
        other = $0 ~ /curses/ ? "term" : substr($0, index($0, "\"") + 1)
        sub(/\/.*/, "", other)
        if (!(own in rank) || !(other in rank) || rank[other] > rank[own] || ($0 ~ /curses/ && own != "term")) {
            print "against the layers: " $0
            wrong = 1
        }
    }
    END { exit wrong || NR == 0 }'

# A module is x.c with x.h. tsort fails on a circle, and lists the modules in it.
grep -rE '^#include *"' src | sed 's|^src/\(.*\)\.[ch]:#include *"\(.*\)\.h".*|\1 \2|' | tsort >/dev/null || {
    echo 'these modules include each other in a circle'
    exit 1
}
