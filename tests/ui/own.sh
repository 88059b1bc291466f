#!/bin/sh
# The user's own levels and courses: by name, in the list and in the menu.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"
export XDG_DATA_HOME="$WORK/data"
own=$XDG_DATA_HOME/carom

start 80x24 "$CAROM"
press 1 Left
expect 'You have no levels'
press n
type_text 'my room'
press Enter s
expect Saved
press q
expect '● my room'
test -f "$own/my room.json"

hole() {
    printf '{"name": "%s", "golf": {"par": 2, "reach": 100}, "friction": 2000,
        "zones": [{"role": "cup", "center": [28, 0], "radius": 2}], "balls": [{"position": [0, 0]}]}' "$1"
}
mkdir "$own/links"
hole First >"$own/links/hole-2.json"
cp "$own/my room.json" "$own/links/hole-3-is-no-hole.json"
hole Last >"$own/links/hole-10.json"
hole Mine >"$own/ramp.json"
hole Here >local.json

"$CAROM" list | grep -E '^links/hole-2 +golf +First \(yours\)'
"$CAROM" check 'my room' links/hole-10
"$CAROM" check links | grep 'hole-2.json: ok'
"$CAROM" check 'my rom' 2>&1 | grep "did you mean 'my room'"

# A file wins over an own level, and that over a bundled one.
"$CAROM" check ramp | grep golf
cp "$own/my room.json" ramp
"$CAROM" check ramp | grep '^ramp: ok (sandbox'

start 80x24 "$CAROM" links
press s
expect_match 'First +2'
[ "$(screen | grep -oE '(First|Last|Total) +[0-9]' | tr -s ' \n' ' ')" = 'First 2 Last 2 Total 4 ' ] ||
    fail 'a folder is not a course'

start 80x24 "$CAROM" edit 'my room'
expect 'my room.json'
lacks '(new)' || fail 'an own level is not edited by name'

start 80x24 "$CAROM"
press 1 Left
expect 'my room' 'links/hole-2' './local.json'
