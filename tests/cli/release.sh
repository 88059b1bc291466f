#!/bin/sh
# The levels, score file and documented commands of carom 1.0.0 still work.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"
release=$SOURCE_DIR/tests/levels/release-1.0
cp "$release"/examples/* "$release"/map.tmj "$release"/lakes.geojson .
chmod u+w ./*
PATH=$(dirname "$CAROM"):$PATH

# ---- Levels ----

carom list >listed
while read -r name kind; do
    grep -q "^$name  *$kind " listed || fail "$name is no longer a bundled $kind level"
    carom check "$release/bundled/$name.json" 2>/dev/null | grep -qF "($kind," ||
        fail "the released $name does not open as $kind"
done <"$release/list.txt"

for level in "$release"/bundled/*.json "$release"/examples/*.json; do
    if [ "$level" = "$release/bundled/pi.json" ]; then # by the upgrade step in NEWS.md
        carom check --strict "$level" --set 'walls[0].closed=false'
    else
        carom check --strict "$level"
    fi >said
    carom mesh "$level" | grep -q '"closed"'
    carom draw "$level" | grep -q '</svg>'
    carom check --tidy - <"$level" >tidy.json 2>/dev/null
    carom trace "$level" --format jsonl >before
    carom trace tidy.json --format jsonl | cmp - before
    ! grep -qF '(golf,' said || carom solve "$level" >/dev/null
done

while read -r level seconds ball x y allowed; do
    carom trace "$release/$level" --summary --time "$seconds" --format csv |
        awk -F, -v ball="$ball" -v x="$x" -v y="$y" -v allowed="$allowed" '
            $1 == "end" && $3 == ball { near = ($4 - x) ^ 2 + ($5 - y) ^ 2 <= allowed ^ 2 }
            END { exit !near }' || fail "ball $ball of $level is not where it was"
done <"$release/places.txt"

! carom check two-mistakes.txt 2>said || fail 'a level with mistakes passed'
grep -qF "two-mistakes.txt:3:3: error: unknown key 'restitusion'" said
grep -qF 'two-mistakes.txt:7:59: error: JSON allows no trailing comma' said

# ---- Commands ----

sh -ex "$release/commands.txt" >said
for picture in first stadium mesh answer question easier unfolded mine timed; do
    grep -q '</svg>' "$picture.svg"
done
grep -qF '[[16, 112], [48, 112], [48, 96], [16, 96]]' map.json
grep -qF '[[6, 46], [7, 46], [7.5, 46.5], [6, 47]]' lakes.json
carom trace ramp --bounces 2 --format jsonl | cmp - "$release/ramp.jsonl"
carom trace ramp --bounces 2 --format csv | cut -d, -f1-24 | cmp - "$release/ramp.csv"

while IFS='|' read -r command text; do
    # shellcheck disable=SC2086 # a list of words
    start 80x24 "$CAROM" ${command#carom} </dev/null
    expect "$text"
done <"$release/screens.txt"

# Each opens on its screen. The name is on the first line of all of them.
for level in "$release"/bundled/*.json; do
    start 100x30 "$CAROM" "$level"
    expect "$(sed -n 's/^  "name": "\(.*\)",$/\1/p' "$level")" '? help'
done

# ---- Scores ----

mkdir -p "$XDG_STATE_HOME/carom"
cat "$release/scores.json" >"$XDG_STATE_HOME/carom/scores.json"
start 100x40 "$CAROM"
expect Sandbox
press Right
expect 'best 1' 'best 4' '31'
press Right
expect_match '48,?250'
expect_match '7,?100'
press Right
expect 'beat fair by 3' 'beat easy by 5'
start 80x24 "$CAROM" teach
expect ' 2 of '
expect_match 'A flat wall +done'
expect_match 'Gravity +done'

# A new score joins the old ones.
start 80x24 "$CAROM" "$release/bundled/golf-1.json"
expect 'enter putt'
press Right Right Right Up Up Up Enter
await 'no score was kept' grep -qF 'bundled/golf-1.json' "$XDG_STATE_HOME/carom/scores.json"
sed -n 's/^[[:space:]]*\(".* .*"\):[[:space:]]*\([0-9]*\).*/\1:\2/p' "$release/scores.json" >old
[ "$(wc -l <old)" = 9 ]
while read -r score; do
    sed 's/":[[:space:]]*/":/g' "$XDG_STATE_HOME/carom/scores.json" | grep -qF "$score" ||
        fail "the score $score was lost"
done <old
