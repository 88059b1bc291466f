#!/bin/sh
# The sandbox's tools, by mouse and by keyboard, and the ways to keep a scene.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

# holds FILE EXPRESSION: of the level in that file.
holds() {
    python3 -c "import json, sys; level = json.load(open('$1')); sys.exit(not ($2))" ||
        fail "$1 should have $2"
}

start 80x24 "$CAROM" playground
expect Playground '4 pen' 'Drag to draw a wall'
mouse press 8 6
for column in 14 20 26 32 38; do
    mouse drag "$column" $((5 + column / 6))
done
mouse release 38 11
mouse press "$(screen | sed -n 's/pour  7.*//p' | wc -m)" 22
expect 'Hold the button down'
mouse press 12 4
expect_match 'bounce [0-9]{2}'
mouse release 12 4
press 7 Enter 8
repeat 12 Right
press Enter 3 Down Down Down Down Down Down Enter Left Left Enter 9 Right Right S
expect 'Save the scene as: ~/.local/share/carom/scene.json'
press Enter
expect 'Saved ~/'
cp .local/share/carom/scene.json .
"$CAROM" check scene.json >/dev/null || fail 'the scene should open'
holds scene.json "len(level['walls']) == 4 and len(level['walls'][1]['points']) > 3"
holds scene.json "level['walls'][2]['kick'] > 0 and level['movers'][0]['drive'] == 'spin'"
holds scene.json "len(level['balls']) > 2 and abs(level['gravity'][0] - 7) < 1e-9"

# A file is not replaced, nor work thrown away, without asking.
press 7 Up Up Up Up Up Up Up Up Up Up Enter S Enter
expect 'That file exists'
press n q
expect 'not saved'
press n

# The editor gets the scene.
press e
expect grid
press s
type_text edited.json
press Enter
expect Saved
holds edited.json "len(level['walls']) == 5 and len(level['balls']) > 2"

# A held ball follows the pointer while time runs.
echo '{"walls": [{"points": [[0,0], [10,0], [10,10], [0,10]], "closed": true}],
       "balls": [{"position": [8,2], "radius": 0.3}]}' >box.json
start 80x24 "$CAROM" box.json
expect '2 grab'
press 2
mouse press 36 16
mouse drag 10 5
expect_match 'position +\( [12]\.[0-9]+,  [78]\.[0-9]+\)'
lacks paused || fail 'grabbing should not pause'
mouse release 10 5
press 5 Enter
expect 'No ball'
repeat 200 u
expect 'This is the start' '( 8.00,  2.00)'
