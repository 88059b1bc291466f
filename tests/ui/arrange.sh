#!/bin/sh
# Many objects at once, repeats, corners, curves and tangents: by keyboard, and by mouse.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

answer() {
    type_text "$1"
    press Enter
}

go() {
    press g
    answer "$1"
}

take() {
    press "$1" /
    answer "$2"
}

is_saved_with() {
    tr -s ' \n' ' ' <level.json | grep -qF -- "$1"
}

# Saves, and looks for each text in the file.
saved() {
    press s
    for text; do
        await "the file should hold $text" is_saved_with "$text"
    done
}

# The last change was one step: undone, the file is as it began.
was_one_step() {
    press u s
    await 'one undo should take it back' cmp -s level.json before.json
}

edit() {
    echo "{\"walls\": [{\"points\": [[0, 0], [16, 0], [16, 10], [0, 10]], \"closed\": true}$1]}" |
        "$CAROM" check --tidy - >before.json
    cp before.json level.json
    start 80x24 env XDG_STATE_HOME="$WORK/state$session" "$CAROM" edit level.json
    expect 'No errors'
}

three=', {"center": [3, 7], "radius": 1}, {"center": [7, 6], "radius": 1}, {"points": [[11, 2], [13, 4]]}'

mark_circles() {
    go '1 9'
    press B
    go '9 4'
    press Enter
    expect '2 marked'
}

# ---- By keyboard ----

edit "$three"
mark_circles
press Enter Right Down Enter
saved '[4, 6]' '[8, 5]'
was_one_step
press t 9 0 Enter
saved '[4.5, 4.5]' '[5.5, 8.5]'
was_one_step
press z . 5 Enter
saved '{"center": [4, 6.75], "radius": 0.5}'
was_one_step
take M left
saved '{"center": [7, 7], "radius": 1}, {"center": [3, 6]'
was_one_step
take A top
saved '{"center": [7, 7]'
was_one_step
press Tab /
answer kick
answer 2
press Tab
saved '"kick": 2}, {"center": [7, 6], "radius": 1, "kick": 2}'
was_one_step
press y Down Down Down Enter
saved '[13, 4]]}, {"center": [3, 4], "radius": 1}, {"center": [7, 3]'
was_one_step
mark_circles
go '12 3'
press G
expect '3 marked'
press t Left Escape x
saved 'true} ]'
was_one_step

go '3 7'
take R row
press Right ']' Enter
saved '"repeat": [{"count": 4, "offset": [4, 0]}]'
was_one_step
take R ring
press Enter ']' ']'
saved '"repeat": [{"count": 8, "turn": 45, "about": [8, 5]}]'
press u u u
go '11 2'
take R 'mirror left'
press Enter
go '3 4'
expect 'copy 2 of 2'
press Enter Up Enter
saved '[[11, 2], [13, 5]], "repeat": [{"mirror": [[8, 5], [8, 10]]}]'

edit "$three"
go '16 10'
press C 2 Enter
saved '"M 0 0 L 16 0 L 16 8 A 2 2 0 0 1 14 10 L 0 10 Z"'
was_one_step
go '16 10'
press C Tab 2 Enter
saved '"closed": true, "round": 2'
was_one_step
go '2 2'
press W Enter Right Right Up Enter Right Right Down Enter Enter
saved '"path": "M 2 2 C ' ' 3 4 3 C '
was_one_step
go '8 9'
press w Enter Down Down Left Left
expect tangent

# ---- By mouse ----

# at X Y: the cell of a point of the level, in this window.
at() {
    echo "$(((35 + $1 * 55 / 2) / 10)) $(((194 - $2 * 55 / 4) / 10))"
}

click() {
    mouse press "$1" "$2"
    mouse release "$1" "$2"
}

click_on() {
    expect "$1"
    # shellcheck disable=SC2046
    click $(screen | LC_ALL=C sed 's/[^ -~]\{3\}/./g' |
        awk -v text="$1" 'NR > 1 && index($0, text) { print index($0, text), NR - 1; exit }')
}

# drag X Y X Y
# shellcheck disable=SC2046
drag() {
    mouse press $(at "$1" "$2")
    mouse drag $(at "$3" "$4")
    mouse release $(at "$3" "$4")
}

# shellcheck disable=SC2046
point() {
    mouse move $(at "$1" "$2")
    [ $# = 2 ] || click $(at "$1" "$2")
}

edit "$three"
drag 10 4 1 9
expect '2 marked'
drag 3 7 4 5
saved '[4, 5]' '[8, 4]'
was_one_step
click_on 't turn'
point 12 6
point 5 9 click
saved '[4.5, 4.5]' '[5.5, 8.5]'
was_one_step
click_on 'A align'
click_on bottom
saved '{"center": [3, 6]'
was_one_step
type_text "$(printf '\033[<8;%d;%dM\033[<8;1;1m' 37 15)"
expect '3 marked'
point 8 2 click
expect_gone marked

point 3 7 click
click_on 'R repeat'
expect 'Copies in a line'
click_on grid
mouse wheel-up 20 10
point 5 5 click
saved '"repeat": [{"count": 4, "offset": [2, 0]}, {"count": 4, "offset": [0, -2]}]'
drag 5 7 6 7
saved '{"count": 4, "offset": [3, 0]}'

edit ''
point 16 10 click
click_on 'C round'
point 8 8
point 16 7 click
saved 'L 16 7 A 3 3 0 0 1 13 10'
