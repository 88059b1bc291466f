#!/bin/sh
# No command writes over what it reads, by any name, and a picture is never named as anything else.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$CAROM" check --tidy ramp >level
echo '{"type": "LineString", "coordinates": [[0, 0], [4, 3]]}' >map.geojson
cp level level.json
ln -s level symbolic.svg
ln level hard.svg
cksum level level.json map.geojson >before

refused() {
    status=0
    "$CAROM" "$@" 2>errors || status=$?
    if [ "$status" != 2 ] || ! cksum level level.json map.geojson | cmp -s - before; then
        echo "FAILED: carom $* gave status $status" >&2
        exit 1
    fi
}

for output in level ./level symbolic.svg hard.svg; do
    refused draw level -o "$output"
    refused draw - -o "$output" <level
done
refused draw level.json -o level.json
refused draw ramp -o level.json
grep -q '\.svg' errors
refused import map.geojson -o ./map.geojson
# shellcheck disable=SC2094
refused import - -o map.geojson <map.geojson
# shellcheck disable=SC2094
refused trace level >>level

mkdir some.folder
for output in some.folder/picture PICTURE.SVG; do
    "$CAROM" draw level -o "$output"
    grep -q '<svg' "$output"
done
