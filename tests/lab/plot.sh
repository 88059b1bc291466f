#!/bin/sh
# The numbers of each plot against closed forms, and the measure command.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect CONDITION ARGUMENT...: there are rows, and each meets an awk condition on name, x and y.
expect() {
    condition=$1
    shift
    "$CAROM" plot "$@" -o out.csv
    awk -F, "function near(a, b) { return (a - b) ^ 2 < 1e-12 }
        NR > 1 { name = \$1; x = \$2; y = \$3; if (!($condition)) { print; wrong = 1 } }
        END { exit wrong || NR < 3 }" out.csv || { echo "FAILED: plot $*"; exit 1; }
}

refused() {
    ! "$CAROM" plot "$@" >out 2>err && grep -q error err
}

# A chord of a circle keeps its angle, whose sine is its distance from the centre over the radius.
echo '{"walls": [{"center": [0, 0], "radius": 2}], "balls": [{"position": [1.2, 0], "velocity": [0, 1]}]}' >circle.json
expect 'near(y, 0.6) && (NR > 2 || near(x, 2 * atan2(1.6, 1.2)))' circle.json --bounces 50
[ "$(wc -l <out.csv)" = 51 ]

echo '{"walls": [{"points": [[0, 0], [4, 0], [4, 2], [0, 2]], "closed": true}],
       "zones": [{"points": [[2, 0.5], [3, 0.5], [3, 1.5], [2, 1.5]]}],
       "balls": [{"position": [1, 1], "velocity": [2, 0], "mass": 3}]}' >room.json
expect 'near(y, 0) && near(x, NR % 2 ? 11 : 5)' room.json --view phase --bounces 6
expect 'y == (near(x, 4.95) ? 3 : near(x, 10.95) ? 2 : 0)' room.json --wall 0 --bounces 5
expect 'x < 8 || y == 4' room.json --zone 0 --time 8
expect 'near(y, name == "y" ? 1 : x < 1.5 ? 1 + 2 * x : 7 - 2 * x)' room.json --view position --time 3
expect 'near(y, name == "x" ? 2 : -5 * x)' room.json --view velocity --time 0.5 --set 'gravity=[0,-5]'
expect 'name != "total" || near(y, 6 + 15)' room.json --view energy --set 'gravity=[0,-5]'
expect 'near(y * 1e8, 0.2 * x)' room.json --view separation --time 1
# Its area is that of the bars: one ball, in bars 0.75 wide.
expect 'name == "now" ? y == near(x, 1.875) : near(y, 0.75 * x / 2 * exp(-x * x / 4))' room.json --view speeds

"$CAROM" plot circle.json | grep -q 'sine of the angle'
refused room.json --wall 1
refused room.json --zone 1
refused room.json --ball 1
refused room.json -o out.txt

"$CAROM" measure circle.json --bounces 100 --format json | grep -qE '^\{"bounces":100,.*"mean_free_path":3\.(2|19999)'
"$CAROM" measure circle.json --set friction=1 --format json | grep -q '"lyapunov":null'

"$CAROM" plot playground --view position >out
# At 30 degrees into glass, the sine of the new angle is a third.
echo '{"zones": [{"points": [[0, -9], [9, -9], [9, 9], [0, 9]], "index": 1.5}],
       "balls": [{"position": [-1, 0], "angle": 30, "speed": 1}]}' >glass.json
"$CAROM" draw glass.json --diagram 1 --view refraction | grep -qF '19.5°'
"$CAROM" draw glass.json --diagram 3 --view refraction 2>&1 | grep -q 'no refraction 3'
"$CAROM" draw glass.json --diagram 2 2>&1 | grep -q 'add --view refraction'
"$CAROM" draw fibre --diagram 1 | grep -q 'Total internal reflection'
"$CAROM" draw fibre --diagram 1 --worksheet 2>&1 | grep -q 'no worksheet'
