#!/bin/sh
# The editor, as an author uses it.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"
unset VISUAL

answer() {
    type_text "$1"
    press Enter
}

go() {
    press g
    answer "$1"
}

holds() {
    grep -qF -- "$2" "$1" || fail "$1 lacks $2: $(cat "$1")"
}

# ---- By keyboard alone: an L-shaped room with an island, an arc and a cup ----

start 80x24 "$CAROM" edit hole.json
expect 'hole.json (new)' 'grid 1'
press n X w Enter C-Right C-Right C-Right Right Enter C-Up C-Up Enter C-Left Left Enter C-Down Enter
press C-Left C-Left c
press Right Right Right Right Right Right Right Down Down Down c Enter Right Enter
go '13, 0'
press a Enter Right Right Right Up Up Up Enter Left Down Down Enter
go '13 8'
press o /
answer cup
press Enter
expect 'now a game of golf'
press Space
expect 'par 3'
press q
expect 'hole.json (modified)'
press Down Down Down c Enter Right Enter
expect 'walls[3]'
press u s
expect 'Saved hole.json'
press q
expect '[exit 0]'
holds hole.json '{"points": [[0, 0], [16, 0], [16, 10], [10, 10], [10, 5], [0, 5]], "closed": true},'
holds hole.json '{"center": [7, 2], "radius": 1},'
holds hole.json '"role": "cup"'
[ "$(grep -c '"from"' hole.json) $(grep -c '"center"' hole.json)" = '1 3' ] || fail "$(cat hole.json)"
"$CAROM" check --strict hole.json
"$CAROM" solve hole.json

# ---- Properties, findings and questions ----

start 80x24 "$CAROM" edit room.json
press n Tab /
answer closed
press Tab
expect 'this room is open'
press , i Down Down Down Down Down Down Down Down Down Down S-Up Enter
expect 'warning 1 of 1' leak '!'
press n Tab /
answer radius
answer -1
expect "Not done: 'radius' must be"
press Enter
answer 4
press Tab Space
expect 'Cannot run yet' 'error 1 of 1'
press q
expect 'Save your changes'
press Escape
expect_gone 'Save your changes'
echo '{"name": "Theirs"}' >room.json
expect 'The file has changed'
press s
expect 'Overwrite it?'
press n r
expect Theirs
press u q y
expect '[exit 0]'
holds room.json '"radius": 4'

echo '{"walls": [{"points": [[-1e12, 0], [1e12, 1e12]]}]}' >huge.json
start 80x24 "$CAROM" edit huge.json
press - - - - - - n
expect '(-1e+12, 0)'

# ---- By mouse ----

click() {
    mouse press "$1" "$2"
    mouse release "$1" "$2"
}

start 80x24 "$CAROM" edit mouse.json
expect 'mouse.json (new)'
mouse press 47 5
mouse drag 44 6
mouse drag 41 8
mouse release 41 8
expect 'walls[0]' '(14, 8)'
click 3 1
expect 'New wall'
click 14 11
click 25 11
click 25 11
expect 'walls[1]'
click 55 "$(($(screen | grep -n 'stop  *false' | cut -d: -f1) - 1))"
expect_match 'stop +true'
click 60 1
expect 'Saved mouse.json'
holds mouse.json '[[0, 0], [16, 0], [14, 8], [0, 10]]'
holds mouse.json '{"points": [[4, 6], [8, 6]], "stop": true}'

# ---- Reloading, $EDITOR, recovery, and a copy of a bundled level ----

cat >text-editor <<'END'
#!/bin/sh
sed -n "${1#+}p" "$2" >opened
sed 's/"mouse"/"Renamed"/' "$2" >saving && mv saving "$2"
END
chmod +x text-editor
# shellcheck disable=SC2016
odd='-$(touch ran) "a".json'
mv mouse.json "./$odd"
start 80x24 env EDITOR=./text-editor "$CAROM" edit -- "$odd"
press n n e
expect Loaded
holds opened '"stop": true'
[ ! -e ran ] || fail "the file's name was run"
go '-1 -1'
expect Renamed
echo '{"name": "Broken",}' >"./$odd"
expect 'comma' Renamed

for signal in TERM HUP; do
    start 80x24 "$CAROM" edit "$signal.json"
    press c Enter Right Right Enter
    expect 'No errors' 'walls[1]'
    kill -s "$signal" "$(started_pid)"
    expect '[exit'
    start 80x24 "$CAROM" edit "$signal.json"
    expect 'Recover it?'
    press y s
    expect Saved
    holds "$signal.json" '{"center": [8, 5], "radius": 2}'
done

# Work is kept as it goes on, even behind another screen.
is_kept() {
    grep -qrsF '"radius": 2' "$XDG_STATE_HOME/carom/recovery"
}
start 80x24 "$CAROM" edit killed.json
press c Enter Right Right Enter Space
await 'there is no autosave' is_kept
kill -s KILL "$(started_pid)"
expect '[exit'
echo '{"name": "Theirs"}' >killed.json
start 80x24 "$CAROM" edit killed.json
expect 'Recover it?'
press y s
expect 'Overwrite it?'
holds killed.json Theirs

start 80x24 env XDG_STATE_HOME="$WORK/killed.json" "$CAROM" edit nowhere/lost.json
press c Enter Right Right Enter
expect 'no autosave'
press C-c
expect 'unsaved work is lost'

start 80x24 "$CAROM" --paused ramp
expect Ramp
press e
expect 'ramp (copy)'
press s Enter
expect 'Saved ~/.local/share/carom/ramp.json'
cmp .local/share/carom/ramp.json "$SOURCE_DIR/levels/sandbox/ramp.json"

# ---- A file that cannot be drawn on goes to the text editor first ----

printf '{\n"name": "x",\n"fricton": 1\n}\n' >slip.json
cat >mend <<'END'
#!/bin/sh
sed "${1#+}s/fricton/friction/" "$2" >mended && mv mended "$2"
END
chmod +x mend
start 80x24 env EDITOR=./mend "$CAROM" edit slip.json
expect "did you mean 'friction'" 'at line 3?'
answer n
expect '[exit 1]'
mv mend 'my mend'
start 80x24 env EDITOR="LANG=C './my mend'" "$CAROM" edit slip.json
expect 'at line 3?'
press Enter
expect 'No errors or warnings'

# What --set changes is saved only when asked.
echo '{"name": "Earth", "walls": [{"points": [[0, 0], [9, 0]]}]}' >earth.json
start 80x24 "$CAROM" edit earth.json --set name=Moon
expect Moon
press u
expect Earth
press U s
expect Saved
grep -qF '"name": "Moon"' earth.json || fail 'the change should be saved'
