#!/bin/sh
# What is built in a sandbox outlives an end from outside, and a change to the level's file.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

cp "$SOURCE_DIR/levels/sandbox/playground.json" room.json
kept() {
    find .state -path '*recovery/*' -name '*.json' | wc -l
}
add_bumper() {
    press 7 Right Right Right Right Right Enter
    expect 'S save'
}

start 80x24 "$CAROM" room.json
expect '4 pen'
add_bumper
press C-c
expect 'the unsaved scene is kept'

# The editor has recovery files of its own.
start 80x24 "$CAROM" edit room.json
expect grid
lacks 'Recover it' || fail 'the editor should not be offered the scene'

start 80x24 "$CAROM" room.json
expect 'Recover it?'
press y
expect Recovered
press Left Left Left Left Left Left Left Left Left Left
add_bumper
press 6
expect 'Hold the button'
kill -HUP "$(started_pid)"
expect '[exit'
[ "$(kept)" = 1 ] || fail "$(kept) recovery files"

start 80x24 "$CAROM" room.json
expect 'Recover it?'
press y
expect Recovered
echo >>room.json
expect 'lose what you built'
press n S
type_text both.json
press Enter
expect Saved
[ "$(grep -c '"kick"' both.json)" = 2 ] || fail "$(cat both.json)"
[ "$(kept)" = 0 ] || fail 'a saved scene needs no recovery file'

# Nor does one that is given up.
add_bumper
press q y
expect '[exit 0]'
[ "$(kept)" = 0 ] || fail 'a scene that was given up is kept'
