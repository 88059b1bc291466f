#!/bin/sh
# Each limit on a level, just past it: carom refuses by name, within caps on memory and CPU time.
# shellcheck disable=SC3045 # every shell in use has ulimit -v and -t
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# A sanitizer reserves terabytes of address space, and is several times slower.
if sh -c 'ulimit -v 1048576 && "$CAROM" --version' >/dev/null 2>&1; then
    memory=1048576 seconds=4
else
    memory=$(ulimit -v) seconds=60
fi

# ends STATUS TEXT FILE [COMMAND]
ends() {
    status=0
    (ulimit -v "$memory" && ulimit -t "$seconds" && exec "$CAROM" "${4:-check}" "$3") >said 2>&1 || status=$?
    if [ "$status" != "$1" ] || ! grep -qF -- "$2" said; then
        echo "FAILED: expected status $1 and '$2', but got $status and:"
        cat said
        exit 1
    fi
}

# repeat COUNT TEXT
repeat() {
    yes -- "$2" | head -n "$1" | tr -d '\n'
}

spaces() {
    head -c "$1" /dev/zero | tr '\0' ' '
}

{ printf '{}' && spaces $((64 * 1024 * 1024 - 2)); } >level
ends 0 ok level
echo >>level
ends 1 'limit of 64 MiB' level
yes | ends 1 'limit of 64 MiB' -
ends 1 'is a folder' .

{ printf '{"note":[' && repeat 6999998 '[],' && printf '[]]}'; } >level
ends 1 'limit of 7,000,000 JSON values' level

{ printf '{' && repeat 6999998 '"a":"b",' && printf '"a":0}'; } >level
ends 1 "unknown key 'a'" level

{ printf '{"type":"LineString","coordinates":[' && repeat 2000001 '[0,0],' && printf '[1,1]]}'; } >map
ends 1 'limit of 2,000,000 segments' map import

{ printf '{"walls":[{"points":[' && repeat 2000001 '[0,0],' && printf '[1,1]]}]}'; } >level
ends 1 'limit of 2,000,000 segments' level

{ printf '{"note":' && repeat 99 '[' && repeat 99 ']' && printf '}'; } >level
ends 0 ok level
repeat 1000000 '[' >level
ends 1 'level:1:101: error: lists and objects nest deeper than the limit of 100' level

echo '{"walls": [{"center": [0, 0], "radius": 1, "segments": 2000000}, {"points": [[5, 5], [6, 6]]}]}' >level
ends 1 'limit of 2,000,000 segments' level

awk 'BEGIN {
    printf "{\"walls\": ["
    for (i = 0; i < 5000; i++)
        printf "%s{\"points\": [[0, %d], [5000, %.3f]]}", i ? "," : "", i, 5000 - i + i * i % 997 / 997
    print "]}"
}' >level
ends 1 'limit of 2,000,000 segments' level

echo '{"balls": [{"position": [0, 0], "copies": 100000}]}' >level
ends 0 ok level
echo '{"balls": [{"position": [0, 0], "copies": 100000}, {"position": [1, 1]}]}' >level
ends 1 'limit of 100,000 balls' level

# Short forms are counted before they are made, also when only the last one is too much.
row='{"count": 1000, "offset": [3, 0]}, {"count": 1999, "offset": [0, 3]}'
stick='"points": [[0, 0], [1, 1]]'
echo "{\"walls\": [{$stick, \"repeat\": [$row]}, {$stick, \"repeat\": [$row, $row, $row]}]}" >level
ends 1 'limit of 2,000,000 segments' level
{ printf '{"walls": [{%s, "repeat": [' "$stick" && repeat 5000 '{"mirror": [[0, 0], [0, 1]]},' && printf '%s]}]}' "$row"; } >level
ends 1 'limit of 2,000,000 segments' level
echo '{"walls": [{"path": "M 0 0 C 0 1 1 2 3 2", "repeat": [{"count": 100000, "turn": 1}]}]}' >level
ends 1 'limit of 2,000,000 segments' level
{ printf '{"walls": [{"path": "M 0 0' && repeat 100000 'C 0 9 9 -9 9 0 S 0 9 0 0' && printf '"}]}'; } >level
ends 1 'limit of 2,000,000 segments' level
{ printf '{"walls": [{"path": "M 0 0' && repeat 15000000 'h1v1' && printf '"}]}'; } >level
ends 1 'limit of 4,000,000 steps' level
echo '{"balls": [{"scatter": {"count": 50001, "from": [0, 0], "to": [9, 9]}, "copies": 2}]}' >level
ends 1 'limit of 100,000 balls' level
echo '{"balls": [{"scatter": {"count": 100000, "from": [0, 0], "to": [300, 300]}, "radius": 0.6}]}' >level
ends 1 'room for only' level

echo '{"gravity": [1e12, -1e12]}' >level
ends 0 ok level
echo '{"gravity": [0, -1000000000000.001]}' >level
ends 1 'limit of 1e12' level

# Allocation fails in reading for the first of these, and in the mesher for the second.
if [ "$seconds" = 4 ]; then
    memory=65536
    { printf '{"note":[' && repeat 6000000 '0,' && printf '0]}'; } >level
    ends 1 'out of memory' level
    echo '{"walls": [{"center": [0, 0], "radius": 1, "segments": 1000000}]}' >level
    ends 1 'out of memory' level
fi
