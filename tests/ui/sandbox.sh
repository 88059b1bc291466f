#!/bin/sh
# The sandbox, by keyboard and mouse. On the ramp, the numbers follow from a 3-4-5 triangle.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

# Stepping, and the readout.
start 80x24 "$CAROM" --paused ramp
expect 'carom · Ramp' 't 0.00 s' 'No bounce yet' 'aim 270.0°' '? help'
expect_match 'next wall in +1.00 s'
press n
expect 't 1.00 s' '(-0.60,  0.80)' '(-2.40,  3.20)' '(-4.80,  1.40)' 'in 36.87°' 'out 36.87°'
press n
expect 't 1.83 s' 'bounce 2' '( 4.80,  1.40)'
press p
expect 't 1.00 s' 'bounce 1' '(-0.60,  0.80)'
press p
expect 't 0.00 s' 'This is the start' 'No bounce yet'
press n n . # to the open edge from (8, 6) to (0, 10)
expect 'in triangle' 't 3.37 s'
press n ,
expect_match 't 3.37 s +bounce 2'
expect '( 4.80,  1.40)'
press ,
expect 't 1.83 s'
press r
expect 't 0.00 s'

# Aiming: straight left, the wall is 4 away.
repeat 12 Right
repeat 6 l
expect 'aim 180.0°  speed 5.00'
press S-Left Up
expect 'aim 180.1°  speed 5.50'
press L Down n
expect 't 0.80 s' '( 0.00,  8.00)'
press p n # the aim is replayed
expect 't 0.80 s'

# Physics, live: dropped at 5 under a gravity of 20, it falls 5 in half a second.
press r s Enter
expect 'gravity: 0'
type_text 20
press Enter Down Down Down Left
expect 'restitution 0.95'
press Enter
type_text 0,5
press Enter
expect "'0,5' is not a number"
press Escape
expect_gone 'not a number'
press n
expect 't 0.50 s' '( 0.00, -15.00)'

# Adding, choosing and removing balls.
press r a
expect 'Ball 1' '12.50 of 25.00'
press Tab
expect 'Ball 0'
press x x
expect 'No ball' 'a add a ball'
press n
expect 'Nothing is moving'
press d
expect 'There is no ball'
press r n x d # a ball that has gone still has its last bounce
expect 'q back'
expect_gone Physics
press q
expect 'No ball'

# The mouse places and aims; the hints are buttons.
press r
expect 'Ball 0'
mouse press 12 5
mouse release 12 5
expect_match 'position +\( 1\.[0-9]+,  8\.[0-9]+\)'
mouse press 12 5
mouse drag 22 5
mouse release 22 5
expect 'aim 0.0°'
press b Right
expect_match 'at \( 1\.[789]'
mouse press "$(screen | sed -n '$s/? help.*//p' | wc -m)" 23
expect 'Next, previous bounce' 'Set gravity'
press q Escape
expect 'aim 0.0°'

# Zooming follows the ball, and running really moves it.
press + ']' ']'
expect following '4×'
press 0 Space
expect_gone following
expect_match 'bounce [1-9]'
press q
expect '[exit 0]'

# A save is picked up, in place or by renaming; a broken one leaves the level as it was.
level() {
    printf '{"name": "%s", "walls": [{"points": [[0,0], [9,0]]}], "balls": [{"position": [1,2]}]}' "$1"
}
level First >level.json
start 80x24 "$CAROM" level.json
expect First
level Second >level.json
expect Second Reloaded
level Third | sed s/walls/wals/ >level.json
expect 'Not reloaded' 'level.json:1:' Second
level '第四 \u001b[31m' >new.json
mv new.json level.json
expect '第四 ?[31m'
expect_gone 'Not reloaded'

# e opens the editor on the same level, and q comes back.
press e
expect 'grid' 'level.json'
press q
expect 'Physics' '第四'

# Far back, beyond what is remembered of stops and trail, p gives the same screen as n did.
echo '{"walls": [{"points": [[0,0], [10,0], [10,10], [0,10]], "closed": true}],
       "balls": [{"position": [5,3], "velocity": [5,0.01]}]}' >box.json
start 80x24 "$CAROM" --paused box.json
expect paused
press n n n
expect 't 5.00 s'
third=$(screen)
repeat 1200 n
expect 'bounce 1203'
repeat 1200 p
is_third() {
    [ "$(screen)" = "$third" ]
}
await 'rewinding should bring back the picture' is_third

# In a crowd the followed ball is pointed out, and at any scale its numbers say something.
start 80x24 "$CAROM" --paused ellipse
expect_match '▶.{1,4}◀'
sed 's/\[5,0.01\]/[0.001,0]/' box.json >slow.json
start 80x24 "$CAROM" --paused slow.json
expect '(1.0e-3,     0)'
press n
expect 't 5000.0 s' 'bounce 1'

# A disc that lands at (3, -4) with ample grip rolls on at two thirds of 3. Then 2 kg at 3 meets 1 kg
# at rest, which leaves at 4.
echo '{"grip": 1, "walls": [{"points": [[-9,0], [9,0], [9,20], [-9,20]], "closed": true}],
       "balls": [{"position": [0,5], "velocity": [3,-4], "radius": 1}]}' >rub.json
start 120x40 "$CAROM" --paused rub.json
press n
expect_match 'rub +\(-1.00,  0.00\)'
expect '-114.59°/s'
echo '{"balls": [{"position": [0,0], "velocity": [3,0], "radius": 1, "mass": 2},
                 {"position": [5,0], "radius": 1, "mass": 1}]}' >pair.json
start 120x40 "$CAROM" --paused pair.json
press n
expect_match 'ball 1 before +\( 0.00,  0.00\)'
expect_match 'ball 1 after +\( 4.00,  0.00\)'

# In a small window a wide level comes first, and every level's description is in view.
start 80x24 "$CAROM" --paused stadium
press n
expect_match "^ v  \(.* n  \(.* d  \("
expect 'this is chaos'
lacks 'acceleration' || fail 'the readout should be compact'
press i
expect 'acceleration' 'this is chaos'
press i
expect_gone 'acceleration'
start 80x24 "$CAROM" --paused star
expect 'acceleration' 'one at a time'

# A simulation that cannot keep up says so, and still answers.
echo '{"walls": [{"center": [0,0], "radius": 1}],
       "balls": [{"position": [0.5,0], "speed": 1e9, "angle": 40}]}' >fast.json
start 80x24 "$CAROM" fast.json
expect 'slowed to'
press Space
expect paused
press q
expect '[exit 0]'
