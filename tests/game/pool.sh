#!/bin/sh
# Nine-ball on the screen.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

# The white, the only other ball and the pocket lie in one line.
cat >line.json <<'END'
{"pool": {}, "friction": 8,
 "walls": [{"points": [[0, 0], [30, 0], [30, 14], [0, 14]], "closed": true}],
 "zones": [{"role": "pocket", "center": [27, 7], "radius": 2}],
 "balls": [{"position": [6, 7], "radius": 0.7}, {"position": [18, 7], "radius": 0.7}]}
END
"$CAROM" check --strict line.json nine-ball
"$CAROM" check line.json --set friction=0 2>said && fail 'a table needs friction'
grep -qF "give the level a 'friction'" said

start 80x24 "$CAROM" line.json
expect 'Play against'
press 5
expect 'You to break' '100%' 'spin none'
press x x
expect 'spin full right'
press z z
repeat 19 Down
press Enter
expect 'Foul: no ball was hit' 'ball in hand' 'shots 2' 'put it down'
mouse press 30 12
mouse release 30 12
expect 'enter shoot'
mouse press 40 5
mouse drag 20 5
mouse release 20 5
expect 'shots 3'

start 80x24 "$CAROM" line.json
expect 'Play against'
press 3
expect 'You to break'
repeat 10 Down
press Enter
expect 'You win' 'In 1 shot' 'Gold medal'
press Enter
expect 'Computer to break' 'You   1:0   Computer'
expect 'Computer wins' '1:1'
press p y p
expect '1:0'
grep -qF '"pool-hard ' .state/carom/scores.json
