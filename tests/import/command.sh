#!/bin/sh
# The options of import, a compressed source, and the mazes that the manual shows.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

echo '{"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [
  {"name": "a", "data": [1, 0]}, {"name": "b", "data": [0, 1]}]}' >map.tmj
if "$CAROM" import map.tmj -o level.json 2>said; then exit 1; fi
grep -F -- "--solid 'a'" said
[ ! -e level.json ]
"$CAROM" import map.tmj --solid a --solid b | grep -F '[[0, 8], [16, 8], [16, 0], [0, 0]]'

echo '{"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [0, 1]]]}' >lake.geojson
"$CAROM" import --project lake.geojson >plain.json
grep -E '\[-55[0-9]{3}\.[0-9]+, -55[0-9]{3}\.[0-9]+\]' plain.json # half a degree from the middle
gzip lake.geojson
if "$CAROM" import --project lake.geojson.gz >expanded.json 2>said; then
    cmp plain.json expanded.json
else
    grep -F zlib1g-dev said
fi

for maze in 1 2 3 4; do
    awk -F '      +' -v maze="$maze" '/^#########      / { on = 1 } /^```/ { on = 0 } on { print $maze }' \
        "$SOURCE_DIR/docs/importing.md" | sed 's/^_/ _/' >maze.txt
    "$CAROM" import maze.txt -o maze.json
    "$CAROM" check --strict maze.json
    "$CAROM" trace --format jsonl --bounces 50 --summary maze.json | grep -F '"bounces":50'
done
