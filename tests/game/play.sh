#!/bin/sh
# Plays each game in a terminal, and the examples of docs/games.md.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"
scores=$XDG_STATE_HOME/carom/scores.json

# A course of two holes, on which a putt of the first power goes in, once it is aimed at the cup.
hole() {
    printf '{"name": "%s", "golf": {"par": 2, "reach": 100, "next": "%s"}, "friction": 2000,
        "walls": [{"points": [[-9, -9], [50, -9], [50, 9], [-9, 9]], "closed": true}],
        "zones": [{"role": "cup", "center": [28, 0], "radius": 2}],
        "balls": [{"position": [0, 0], "radius": 1}]}' "$1" "$2"
}
mkdir course
hole Out in.json >course/out.json
hole In out.json >course/in.json

start 80x24 "$CAROM" course/out.json
expect 'enter putt' '6.0°' ' 30%'
press Left S-Right Up S-Down
expect '7.9°' ' 34%'
press r ']' ']' ']' Right Right Right Enter
expect 'Hole in one!' 'A new best!' 'enter next hole'
press Enter
expect 'carom · In' '-1 after 1 of 2'
press Right Right Right Down Down Down Enter
expect 'strokes 1' ' 30%'
press Down Down Down Enter
expect_match 'Total +4 +3 +-1'
grep -q '"round .*out.json":.3' "$scores" || fail 'the round is not kept'

# Neither a hint nor slow motion sets a best; a drag does.
start 120x40 "$CAROM" course/in.json
expect_match 'best on this hole +2'
press '['
expect 'Slow down? The score will not count.'
press y ']' ']' ']' ']' Right Right Right Enter
expect 'Hole in one!' 'does not count'
press r y c
expect 'Take a hint? The score will not count.'
press y
expect 'this stroke goes in'
press Enter
expect 'Hole in one!' 'does not count'
grep -q '"golf .*in.json":.2' "$scores" || fail 'a game with help is kept'
press r y
expect 'strokes 0'
mouse press 60 19
mouse drag 45 19
expect ' 0.0°'
mouse drag 60 19
mouse release 60 19
expect ' 6.0°' 'strokes 0'
mouse press 60 19
mouse drag 45 19
mouse release 45 19
expect 'strokes 1'

# Two players, who leave in the middle of a hole and come back.
ace() {
    expect "player $1 of 2   strokes 0" 'enter putt'
    press Right Right Right Enter
    expect 'enter next'
    press Enter
}
start 80x24 "$CAROM" course/out.json
expect '1-4 players'
press 2 ']' ']' ']'
ace 1
ace 2
ace 1
press Right Right Right Down Down Down Enter
expect 'player 2 of 2   strokes 1' ' 30%'
press q
expect 'kept for next time'
press y
expect '[exit 0]'
start 80x24 "$CAROM" course/out.json
expect 'You left a round at hole 2'
press y
expect 'carom · In' 'player 2 of 2   strokes 1'
press Down Down Down Enter
expect 'Player 1 wins!' 'Gold medal! A new best!'
expect_match 'Total +4 +2 +3 '
press Tab A Enter B Enter
expect_match '1  A +2 '
expect_match '2  ··· +3 '
expect_match '3  B +3 '
start 80x24 "$CAROM" course/out.json
expect 'enter putt'

# A putt that is still rolling when the player leaves is kept as it would have ended.
start 80x24 "$CAROM" course/out.json
expect '1-4 players'
press 2
ace 1
expect 'player 2 of 2   strokes 0' 'enter putt'
press Right Right Right Enter Space
expect 'strokes 1' paused
press C-c
expect '[exit'
start 80x24 "$CAROM" course/out.json
expect 'You left a round at hole 2'
press n
expect 'enter putt'

hole Out gone.json >course/out.json
start 80x24 "$CAROM" course/out.json
expect 'enter putt'
press ']' ']' ']' Right Right Right Enter
expect 'gone.json' 'play again'

# The examples, in the order of the page.
awk '/^```json/ { file = "example" ++n ".json"; next } /^```/ { file = "" } file { print >file }' \
    "$SOURCE_DIR/docs/games.md"
"$CAROM" check --strict example1.json example2.json example3.json
"$CAROM" solve example1.json

start 80x24 "$CAROM" example2.json
expect 'enter launch'
press Enter Down
expect 'let go'
press z
expect 'hold'

# Once the terminal has answered that it reports releases, a flipper stays up while its key is down.
type_text "$(printf '\033[?0u\033[122;1:1u')"
expect 'let go'
type_text "$(printf '\033[122;1:3u')"
expect_gone 'let go'
press ']' ']' ']' ']' ']' ']' ']'
until shows 'Game over'; do
    await 'the ball is never lost' matches 'enter (launch|play again)'
    shows 'enter launch' || continue
    # Help shows that Enter has been read. A second one could start another game.
    press Enter '?'
    expect '─ Keys'
    press '?'
    expect_gone '─ Keys'
done
expect 'A new best!' 'Top five'
press Tab
type_text Pinball
press Enter
expect '1  Pin '

start 80x24 "$CAROM" daily 'any text'
press s
expect 'carom · 1. ' '9. ' Total

# Two keys lead from the menu to a game.
start 80x24 "$CAROM"
expect 'Golf'
press Right Enter
expect 'enter putt'

start 80x24 "$CAROM" example3.json
expect 'Play against'
press 4
expect 'w/s left paddle'
press r y 3
expect 'hard'
press Up ']' ']' ']' ']' ']' ']' ']'
expect 'The computer wins'

# Where releases are reported, one press takes a paddle all the way, and a release stops it.
paddle_is_at_top() {
    screen | sed -n 4p | cut -c 1-12 | grep -q '#'
}
start 80x24 "$CAROM" play --ascii pong
expect 'Play against'
press 4
expect 'Each tap is a step'
! paddle_is_at_top || fail 'the paddle starts at the top'
type_text "$(printf '\033[?0u\033[119;1:1u')"
await 'a held paddle does not reach the top' paddle_is_at_top
press Space
expect paused
type_text "$(printf '\033[119;1:3u\033[115;1:1u\033[115;1:3u')]]]"
expect_match 'left ([2-5] : .|. : [2-5]) right|wins'
paddle_is_at_top || fail 'a released paddle went on'
