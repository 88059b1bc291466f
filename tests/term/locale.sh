#!/bin/sh
# Where the decimal sign is a comma, numbers are still read and written with a point.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

in_german() {
    env LOCPATH="$WORK" LC_ALL=de_DE.UTF-8 "$@"
}

localedef -i de_DE -f UTF-8 "$WORK/de_DE.UTF-8" 2>/dev/null || :
if [ "$(in_german locale decimal_point 2>/dev/null)" != , ]; then
    echo 'skipped: a German locale cannot be built here'
    exit 77
fi

echo '{"walls": [{"points": [[0, 0.5], [8, 0.5]]}],
       "balls": [{"position": [4.25, 3], "velocity": [0, -2]}]}' >floor.json
start 120x30 env LOCPATH="$WORK" LC_ALL=de_DE.UTF-8 "$CAROM" --paused floor.json
expect '( 4.25,  3.00)' '─'
press s Down Down Down Enter
type_text 0.75
press Enter Escape
expect_gone 'esc done'
press n
expect 't 1.25 s' '( 0.00,  1.50)'

for command in 'trace --format csv' 'trace --format jsonl' mesh draw; do
    # shellcheck disable=SC2086
    in_german "$CAROM" $command floor.json >german
    # shellcheck disable=SC2086
    "$CAROM" $command floor.json | cmp - german || fail "$command should not depend on the locale"
done
