#!/bin/sh
# Bounce puzzles, on the screen and in `carom solve`.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

awk '/^```/ { inside = $0 == "```json"; next } inside' "$SOURCE_DIR/docs/puzzles.md" >own.json
"$CAROM" check --strict own.json
"$CAROM" solve own.json | grep -q 'This solves it'
"$CAROM" solve --format jsonl puzzle-2 | grep -qxF '{"wall":1,"position":[19,3],"angle":15}'
refuses() {
    "$CAROM" solve puzzle-1 --set "$1" 2>said && fail "$1 should be refused"
    grep -qF "$2" said || fail "$(cat said)"
}
refuses 'puzzle.walls[0].angle=0' 'found no solution'
refuses 'puzzle.walls[0].position=[24,4]' 'no wall touched'
refuses 'puzzle.walls=[{"position":[9,9]},{"position":[9,12]}]' 'without wall 2'
refuses 'zones[1].role="star"' 'needs a goal'

start 80x24 "$CAROM" puzzle-1
expect '1. Mirror' 'enter launch'
press Enter Enter
expect 'touched no wall of yours' 'launches 1'
repeat 5 Down
repeat 10 Right
expect 'in 45°'
[ "$(screen | sed -n 10,14p | sed -E 's/^.{8}(.{30}).*/\1/' | grep -c '[▀▄█]')" = 0 ] ||
    fail 'the wall still shows where it was'
press Enter
expect Solved 'In 2 launches' 'Silver medal' 'took 2.18 seconds' 'Top five'

# The medal stays, and a quicker way goes above the first. The same way is listed once.
press Left
expect 'The best is 2.18'
press Enter Enter
expect Solved
[ "$(screen | grep -c '2\.18  20')" = 1 ] || fail 'one way is listed twice'
press Left Left Enter Enter
expect 'A new best'
press Tab a b c Enter
expect_match '1  abc +2\.13'
press Enter
expect '2. Turn' 'launches 0'
press x x x x Enter Enter
expect 'wrong at wall 1: try turning that right' 'out 60°'
press d
expect reflection 'stage 9/9'
press q x Enter Enter
expect Solved
press Enter

# A press fetches the wall, and a drag on its end turns it.
expect '3. Foresight' '1: 0°'
mouse press 40 8
mouse release 40 8
mouse press 43 8
mouse drag 40 2
mouse release 40 2
expect '1: 90°'
press c y
expect 'belongs in the ring'
press c Enter Enter
expect Solved 'does not count'

start 80x24 "$CAROM"
expect Puzzles
press 5
expect_match 'Mirror +2\.13 s, silver'
expect_match 'Foresight +with a hint'
