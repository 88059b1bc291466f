#!/bin/sh
# Levels with rules, in a trace and on the screen.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

awk '/^```/ { inside = $0 == "```json"; next } inside' "$SOURCE_DIR/docs/rules.md" >wall.json
"$CAROM" check --strict wall.json
"$CAROM" trace --time 200 --format jsonl wall.json >events
grep -q '^{"event":"rule",.*"rule":0,"score":10}' events || fail 'the first brick should score'
tail -n 1 events | grep -qE '"event":"(win|lose)"' || fail 'the game should end'

# The ball is shot straight up at a target 4 away, at speed 8.
cat >shot.json <<'END'
{"name": "Shot",
 "rules": {"player": {"balls": 2, "speed": 8, "bonus": 100}, "next": "pegs-1", "list": [
   {"when": "hit", "what": "target", "score": 25, "remove": "it"},
   {"when": "gone", "what": "target", "end": "win", "say": "Bullseye"}]},
 "walls": [{"points": [[-1, 4], [1, 4]], "name": "target"}, {"points": [[-9, -1], [-9, 5]]}],
 "balls": [{"position": [0, 0]}]}
END
"$CAROM" trace --format csv shot.json | cut -d, -f1,2 | tr '\n' ' ' >said
[ "$(cat said)" = 'event,time bounce,0.5 rule,0.5 rule,0.5 end,0.5 win,0.5 ' ] || fail "$(cat said)"

"$CAROM" trace shot.json --set 'rules.list[1]={"when":"gone","what":"target","close":"target"}' \
    --set 'rules.list[2]={"when":"gone","what":"target","remove":"target"}' --summary 2>said &&
    fail 'rules without end should fail a trace'
grep -qF 'without end, rules.list[' said

start 80x24 "$CAROM" shot.json
expect '1 to go' 'enter launch'
press Enter
expect 'You win' Bullseye '125 points' 'A new best!' 'next level'
press Enter
expect 'Pegs 1' '9 to go'

start 80x24 "$CAROM" shot.json --set rules.player.balls=1
expect 'enter launch'
press Right Right Right Right Right Right Right Right Enter
expect 'Game over' '0 points' 'play again'
