#!/bin/sh
# carom solve, and what carom check says of a game that lacks something.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# gives STATUS TEXT COMMAND JSON [OPTION]...: runs the command on the level.
gives() {
    wanted=$1 text=$2 command=$3
    printf '%s' "$4" >"$work/level.json"
    shift 4
    status=0
    "$CAROM" "$command" "$@" "$work/level.json" >"$work/out" 2>&1 || status=$?
    if [ "$status" != "$wanted" ] || ! grep -qF -- "$text" "$work/out"; then
        echo "FAILED: expected status $wanted and '$text', got $status and:"
        cat "$work/out"
        exit 1
    fi
}

ball='"balls": [{"position": [0, 0]}]'
cup='"zones": [{"role": "cup", "center": [0, 30.5], "radius": 1}]'
hole="$ball, $cup, \"friction\": 5"

# The rim is 29.5 away, and each hundredth of power rolls 1.
gives 0 '90.0    30%  in the cup' solve "{\"golf\": {\"reach\": 100}, $hole}"
gives 0 '"aim":90.0,"power":30,' solve "{\"golf\": {\"reach\": 100}, $hole}" --format jsonl
gives 0 '"stroke":3,' solve "{\"golf\": {\"reach\": 10, \"par\": 3}, $hole}" --format jsonl
gives 1 'within par 2; raise "par"' solve "{\"golf\": {\"reach\": 10, \"par\": 2}, $hole}"
gives 1 'cut the ball off' solve \
    "{\"golf\": {}, $hole, \"walls\": [{\"center\": [0, 30], \"radius\": 5}]}"
gives 1 'found no way' solve \
    "{\"golf\": {}, $hole, \"walls\": [{\"center\": [0, 0], \"radius\": 0.1, \"kick\": 1e6}]}"
gives 1 'this is a sandbox level' solve "{$ball}"

gives 1 'golf needs a cup' check "{\"golf\": {}, $ball, \"friction\": 5}"
gives 1 "give the level a 'friction'" check "{\"golf\": {}, $ball, $cup}"
gives 1 'exactly one ball' check "{\"golf\": {}, $cup, \"friction\": 5}"
for lack in "'radius'" "'gravity'" 'a flipper'; do
    gives 1 "$lack" check "{\"pinball\": {}, $ball}"
done
gives 1 'one right paddle' check "{\"pong\": {}, $ball}"

# A hole of the day is a level like any other.
"$CAROM" daily --print 9 | "$CAROM" solve - | grep 'in the cup'
[ "$("$CAROM" daily --print 4)" = "$("$CAROM" daily --print 4 "$(date +%F)")" ]
