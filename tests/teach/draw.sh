#!/bin/sh
# carom draw, and the checks on a lesson's file.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_STATE_HOME="$work"

fail() {
    echo "FAILED: $*"
    cat said
    exit 1
}

# gives STATUS ARGUMENT...: runs carom, for `has` and `lacks` to look at what it said.
gives() {
    expected=$1 status=0
    shift
    "$CAROM" "$@" >said 2>&1 || status=$?
    [ "$status" = "$expected" ] || fail "carom $*: status $status"
    if [ "$1 $status" = 'draw 0' ] && [ -s said ] && command -v xmllint >/dev/null; then
        xmllint --noout said
    fi
}

has() {
    for text; do grep -qF -- "$text" said || fail "expected '$text'"; done
}

lacks() {
    for text; do ! grep -qF -- "$text" said || fail "expected no '$text'"; done
}

# The SVG and the CSV carry the same numbers.
ramp() {
    printf '{%s, "walls": [{"points": [[0, 0], [8, 6], [8, 10], [0, 10]], "closed": true}],
             "balls": [{"position": [4, 8], "velocity": [0, -5]}]}' "$1" >ramp.json
}

traced() {
    "$CAROM" trace --format csv --bounces 1 ramp.json | awk -F, -v name="$1_x" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) x = i }
        NR == 2 { printf "(%.2f, %.2f)", $x, $(x + 1) }'
}

ramp '"restitution": 1'
gives 0 draw ramp.json --diagram 1
has 'w = (8, 6)' 'n = (-0.60, 0.80)' "v' = (0, 5)" "v'·n = 4" ' a = (-2.40, 3.20)' \
    '2a = (-4.80, 6.40)' 'd = (-4.80, 1.40)' 'in  = 36.87°' 'out = 36.87°'
has "n = $(traced normal)" " a = $(traced projection)" "d = $(traced outgoing)"
gives 0 draw ramp.json --diagram 1 --stage 6
has '>a = (-2.40, 3.20)'
lacks '-4.80'
gives 0 draw ramp.json --diagram 1 --worksheet
has 'Q = (8, 6)' 'v = (0, -5)' 'd = ____'
lacks '-0.60' '-2.40' '-4.80' '36.87'
gives 0 draw ramp.json --diagram 1 --worksheet --stage 3
has 'n = (-0.60, 0.80)' ' a = ____'
ramp '"restitution": 0.5'
gives 0 draw ramp.json --diagram 1
has 'd = (-3.60, -0.20)' "d = $(traced outgoing)"

# The level, after its rim: four walls, then one piece of path for each bounce, then the open edges too.
pieces() {
    grep '<path stroke' said | sed 1d | grep -o '[ML][0-9]* [0-9]*' |
        awk '{ to = substr($0, 2); count += /^L/ && to != from; from = to } END { print count }'
}
gives 0 draw ramp --bounces 7
has '7 bounces'
[ "$(pieces)" -eq 11 ] || fail "$(pieces) pieces"
gives 0 draw ramp --bounces 7 --mesh
[ "$(pieces)" -eq 24 ] || fail "$(pieces) pieces with the mesh"

for level in "$SOURCE_DIR"/tests/levels/hard/*.json; do
    for view in '' '--diagram 1' '--diagram 1 --view hit' '--diagram 1 --view naive'; do
        # shellcheck disable=SC2086
        "$CAROM" draw "$level" $view >said 2>&1 || has 'there is no bounce 1'
        lacks nan inf
    done
done

# Names stay text.
ramp '"name": "</text><script>\u001b[2J & \uffff"'
for view in --mesh --diagram=1; do
    gives 0 draw ramp.json "$view"
    has '&lt;/text&gt;&lt;script&gt;?[2J &amp; ?'
    lacks '<script' "$(printf '\033')"
done

# A failure leaves the old file alone.
echo '{"balls": [{"position": [0, 0]}]}' >still.json
echo old >out.svg
gives 1 draw still.json --diagram 1 -o out.svg
has 'there is no bounce 1'
gives 1 draw ramp --diagram 1 --stage 10 -o out.svg
has 'ends at stage 9'
(ulimit -f 1 && gives 1 draw ramp --diagram 1 -o out.svg)
[ "$(cat out.svg)" = old ] || fail 'the old file was lost'
gives 2 draw ramp --worksheet
gives 2 draw ramp --diagram 1 --mesh
gives 2 draw ramp --diagram 1 --worksheet --stage 8
gives 1 teach still.json
has 'no ball in this level bounces'

# step STATUS JSON TEXT
step() {
    printf '{"lesson": {"steps": [%s]}}' "$2" >lesson.json
    gives "$1" check lesson.json
    has "$3"
}
step 1 '' 'give it a step'
step 1 '{"text": "{dto}"}' '{dto} is no quantity'
step 1 '{"text": "{dot 0}"}' 'is no quantity'
step 1 '{"text": "a {dot"}' 'is no quantity'
step 1 '{"text": "?", "choices": ["a", "b"], "answer": 3}' 'from 1 to 2'
step 1 '{"text": "?", "ask": "d", "answer": 1}' 'goes with "choices"'
step 1 '{"text": "?", "explain": "!"}' 'needs "ask"'
step 1 '{"text": "?", "ask": "v + dot"}' 'cannot be added'
step 1 '{"text": "?", "marks": [{"arrow": "dot"}]}' 'write a pair'
step 0 '{"text": "?", "ask": "1/0"}' 'has no value'
step 0 '{"text": "{d 3}"}' '1:23: warning: this step needs bounce 3'
for quantity in end image peak left distance; do
    ramp '"lesson": {"steps": [{"text": "{d}"}, {"text": "{'$quantity' 2}"}]}'
    gives 1 check --strict ramp.json
    has "1:40: warning: this step needs {$quantity} of bounce 2, but the ball"
done
ramp '"lesson": {"steps": [{"text": "?", "ask": "end"}]}'
gives 1 check --strict ramp.json
has 'needs {end}'
ramp '"friction": 1, "lesson": {"steps": [{"text": "{image}", "ask": "end"}]}'
gives 0 check --strict ramp.json
gives 0 check --strict "$SOURCE_DIR"/levels/lessons/*.json
