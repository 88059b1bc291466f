#!/bin/sh
# --set gives what the same change in the file would, and leaves the file alone.
set -euf
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cat >room.json <<'END'
{"Walls": [{"points": [[0, 0], [9, 0],
                       [9, 9], [0, 9]], "closed": true}],
 "zones": null,
 "balls": [{"position": [1, 1], "velocity": [3, 4]}]}
END
cp room.json before.json

# same LEVEL SETTING...
same() {
    echo "$1" | "$CAROM" trace --format jsonl --bounces 9 - >expected
    shift
    for setting; do
        shift
        set -- "$@" --set "$setting"
    done
    "$CAROM" trace --format jsonl --bounces 9 "$@" room.json | cmp - expected
}

# refuses STATUS TEXT SETTING
refuses() {
    status=0
    "$CAROM" check --set "$3" room.json 2>said || status=$?
    cat said
    [ "$status" = "$1" ] && grep -qF -- "$2" said
}

room='"walls": [{"points": [[0, 0], [9, 0], [9, 9], [0, 9]], "closed": true}'
ball='"balls": [{"position": [1, 1], "velocity": [3, 4]}]'
same "{$room], $ball, \"gravity\": [0, -1.6]}" 'gravity=[5,5]' 'gravity=[0,-1.6]'
same "{$room], \"balls\": [{\"position\": [1, 2], \"angle\": 30, \"speed\": 5}]}" \
    'balls[0].angle=30' 'balls[0].position[1]=2'
same "{$room], $ball}" 'balls[0].speed=1' 'balls[0].velocity=[3,4]' 'friction=2' 'friction=null'
same "{$room, {\"center\": [5, 6], \"radius\": 1}], $ball}" 'walls[1]={"center":[5,6],"radius":1}'
same "{$room], $ball, \"zones\": [{\"center\": [5, 6], \"radius\": 1, \"friction\": 1}]}" \
    'zones[0].center=[5,6]' 'zones[0].radius=1' 'zones[0].friction=1'

"$CAROM" check --tidy --set 'name=The "moon"' room.json | grep -F '"name": "The \"moon\""'
"$CAROM" check --set golf.par=7 --tidy golf-1 | grep -F '"par": 7'
cmp room.json before.json

refuses 2 "give a path, '=' and a value" gravity
refuses 2 "give a path, '=' and a value" 'balls[x].mass=1'
refuses 2 'goes in brackets, as [0,-1]' gravity=0,-1
refuses 2 'write [0,-1]' 'gravity=(0,-1)'
refuses 2 'give a value' friction=
refuses 1 'balls has 1 item' 'balls[1].mass=1'
refuses 1 'balls has no keys' balls.mass=1
refuses 1 'movers is empty' 'movers[2].speed=1'
refuses 1 "did you mean 'gravity'? (from --set)" 'gravty=[0,1]'
refuses 1 'room.json:4:' 'balls[0].mass=0'
"$CAROM" check --set 'walls[0].points=[[0,0],[9,0]]' --set 'balls[0].mass=0' room.json 2>&1 | grep -F room.json:4:

for command in $("$CAROM" --help | sed -n 's/^  \([a-z][a-z]*\)  *[A-Z].*/\1/p'); do
    "$CAROM" "$command" --help >help
    if head -n 1 help | grep -q LEVEL && ! grep -q -- --set help; then
        echo "FAILED: $command loads a level, but has no --set"
        exit 1
    fi
done
