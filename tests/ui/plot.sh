#!/bin/sh
# The plot beside the field: choosing it, rewind, and launching an orbit.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

# The marks between the axes, which are braille.
plotted() {
    screen | python3 -c "import sys
print(sum('\u2800' < c <= '\u28ff' for line in sys.stdin.readlines()[3:15] for c in line[50:78]))"
}

is_empty() {
    [ "$(plotted)" = 0 ]
}

is_marked() {
    ! is_empty
}

start 80x24 "$CAROM" play --paused mushroom
expect 'Phase portrait' 'sine of the angle'
is_empty || fail 'the portrait starts with points'
repeat 5 n
await 'points' is_marked
repeat 6 p
await 'the points to be rewound' is_empty

mouse press 60 8
mouse release 60 8
press i
expect 'Ball 49'
for title in 'Phase portrait' Separation Speeds Energy Position Velocity Hits 'Ball 49'; do
    press g
    expect "$title"
done
