#!/bin/sh
# No slip of a finger ends a game or voids its score, and no key sticks or trembles.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

send() {
    # shellcheck disable=SC2059
    type_text "$(printf "$1")"
}

start 80x24 "$CAROM" golf-1
expect 'enter putt'
lacks 'c hint' || fail 'a key that voids the score is on offer'
press Down Down Down Down Down Enter s
expect 'strokes 1' Scorecard
press Escape
expect_gone Scorecard
for key in r:Restart q:Leave Escape:Leave p:'Step through' '[:Slow down'; do
    press "${key%:*}"
    expect "${key#*:}"
    press n
    expect_gone "${key#*:}"
done
expect 'strokes 1'
press d p
expect 'The score will not count'
press n q
expect 'strokes 1'
lacks practice || fail 'the score was voided'
press p y
expect practice
press r y
expect 'strokes 0'
press q
expect '[exit 0]'

start 80x24 "$CAROM" pong
expect 'Play against'
press 1 q
expect 'This game will be lost'
press y
expect '[exit 0]'

# Slowed, so that one ball lasts.
start_pinball() {
    start 80x24 "$CAROM" comet
    expect 'enter launch'
    press '[' y '[' '[' '[' '[' '[' '[' Enter
    expect 'hold'
}

start 80x24 "$CAROM" comet
expect 'enter launch'
lacks 'n/p' || fail 'a key that voids the score is on offer'
press Enter .
expect 'pause first'
! matches 'paused|practice' || fail 'a slip from the flipper key stopped the game'

# Where releases are reported: Caps Lock, a Cyrillic layout, and Shift pressed meanwhile.
start_pinball
send '\033[?0u'
for key in '122;65;90u 122;65:3u' '1103::122;1;1103u 1103::122;1:3u' '47;1;47u 47:63;2:3u'; do
    send "\\033[${key% *}"
    expect 'let go'
    send "\\033[${key#* }"
    expect_gone 'let go'
done
send '\033[57441;2u\033[47:63;2;63u'
expect Keys
send '\033[57441;1:3u\033[27u'
expect 'hold'
send '\033[1089::99;5u'
expect '[exit 130]'
