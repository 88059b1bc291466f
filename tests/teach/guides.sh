#!/bin/sh
# Every command in the guides to teaching and to writing lessons, in order.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"
teaching=$SOURCE_DIR/docs/teaching.md lessons=$SOURCE_DIR/docs/lessons.md
PATH=$(dirname "$CAROM"):$PATH

block() {
    awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$2"
}

block csv "$teaching" >class.csv
block json "$lessons" >wall.json
cp "$SOURCE_DIR/docs/starter.py" .
cc "$SOURCE_DIR/docs/starter.c" -o starter -lm
{ block sh "$teaching" && block sh "$lessons"; } >commands
carom draw ramp -o probe.pdf 2>said || sed -i 's/\.pdf/.svg/' commands
command -v python3 >/dev/null || sed -i 's|python3 starter.py|./starter|' commands

while read -r command <&3; do
    case $command in
    'carom problems '* | 'carom progress '* | 'carom draw '* | 'carom check '*)
        sh -c "$command" >said || fail "$command"
        ;;
    'carom verify '*)
        ! sh -c "$command" >said || fail "$command passed"
        ;;
    *)
        start 80x24 sh -c "$command"
        expect '? help'
        ;;
    esac
done 3<commands
set -- day?.* test.* test-key.*
[ $# -eq 6 ] || fail 'a sheet is missing'
grep -q '^Student One,' progress.csv || fail 'the student is not in the table'
carom check --strict wall.json

# The lessons that the plan names exist, and every quantity is listed.
carom list >levels
tr '\n' ' ' <"$teaching" | grep -oE '(take|from|to|and) "[A-Z][^"]*"' | cut -d'"' -f2 >titles
test -s titles
while read -r title; do
    grep -qF "$title" levels || fail "there is no lesson called $title"
done <titles
sed -n 's/^ *\[QUANTITY_[A-Z_]*\] = {"\(.*\)",.*/\1/p' "$SOURCE_DIR/src/level/quantity.c" >quantities
grep -qx angle_in quantities
while read -r quantity; do
    grep -qF "\`$quantity\`" "$lessons" || fail "the guide lacks $quantity"
done <quantities
