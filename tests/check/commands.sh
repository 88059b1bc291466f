#!/bin/sh
# check, list and import from the command line, and the examples in the level docs.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
manual=$PWD/carom-level.5
cd "$work"

# gives STATUS TEXT ARGUMENT...
gives() {
    expected=$1 text=$2 status=0
    shift 2
    "$CAROM" "$@" >said 2>&1 || status=$?
    if [ "$status" != "$expected" ] || ! grep -qF -- "$text" said; then
        echo "FAILED: carom $*: expected status $expected and '$text', but got $status and:"
        cat said
        exit 1
    fi
}

gives 0 '"name": "ramp", "kind": "sandbox"' list --format json
gives 0 '"segments": 4, "vertices": 8, "triangles": 10, "parse_seconds"' check --format json ramp
gives 1 "did you mean 'ramp'?" check rmap
gives 1 "did you mean 'comet'?" check pinball
gives 2 'missing LEVEL' check

printf '{\n\t"walls": [{"points": [[0, 0], [1, "2"]]}]}' >bad.json
gives 1 'ramp: ok' check bad.json ramp
cat >expected <<'END'
bad.json:2:36: error: a number in quotes is text; write 2 without them
    2 |  "walls": [{"points": [[0, 0], [1, "2"]]}]}
      |                                    ^ at walls[0].points[1][1]
END
head -n 3 said | diff expected -
printf '{"\033[2J": 1}' >"$(printf '\033c.json')"
gives 1 '?c.json:1:2: error' check ./*c.json
[ "$(tr -dc '\033' <said)" = '' ]
printf '{\000}\000' >wide.json
gives 1 UTF-16 check wide.json

echo '{"walls": [{"points": [[0, 0], [9, 0], [9, 9], [0, 0.01]]}]}' >'уровень 一.json'
LC_ALL=C gives 0 'уровень 一.json:1:12: warning' check 'уровень 一.json'
gives 1 warning check --strict 'уровень 一.json'

"$CAROM" check --tidy ramp >copy.json
tr -d '\n' <copy.json >squeezed.json
"$CAROM" check --tidy squeezed.json
cmp squeezed.json "$SOURCE_DIR/levels/sandbox/ramp.json"

map=$SOURCE_DIR/tests/fuzz/seeds/import/tiled.json
gives 0 'left out (1): tile layers' import --border -o map.json "$map"
gives 0 '"bounces":50' trace --format jsonl --bounces 50 --summary map.json
gives 2 'would overwrite' import -o map.json ./map.json
gives 1 'cannot write' import -o missing/map.json "$map"

awk '/^\.Bd -literal/ { file = "manual" ++count ".json"; next } /^\.Ed/ { file = "" } file { print >file }' "$manual"
gives 0 'manual2.json: ok' check --strict manual*.json

# In the guide to a golf hole, each block of JSON is the whole of hole.json, and each console block is a command
# with all that it prints.
awk '/^## A pinball/ { exit }
     /^```(json|console)$/ { file = sprintf("block%02d.%s", ++count, substr($0, 4)); next }
     /^```/ { file = "" } file { print >file }' "$SOURCE_DIR/docs/levels.md"
for block in block*; do
    case $block in
    *.json) cp "$block" hole.json ;;
    *)
        { head -n 1 "$block" && sed -n 's/^[$] carom //p' "$block" | xargs "$CAROM" 2>&1; } >said || :
        diff "$block" said
        ;;
    esac
done
gives 0 'hole.json: ok (golf' check --strict hole.json
"$CAROM" solve hole.json
