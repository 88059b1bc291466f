#!/bin/sh
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

echo '{"name": "Mine", "description": "A line.", "walls": [{"points": [[0,0], [1,1]]}]}' >mine.json
echo '{"walls": [,]}' >broken.json
echo '{"version": "1.0"}' >package.json
mkfifo pipe.json
mkdir -p "$XDG_STATE_HOME/carom"
echo '{"format": 1, "best": {"golf golf-2": 7, "pinball comet": 4250}}' \
    >"$XDG_STATE_HOME/carom/scores.json"

start 80x24 "$CAROM"
expect Sandbox 'Your levels' '─ Playground ─' 'Galton board'
press Down
expect '─ Ellipse ─'
first=$(screen)
moved() {
    [ "$(screen)" != "$first" ]
}
await 'the preview should move' moved
press Down
expect '─ Ramp ─' 'One ball, one slope'
press Enter
expect 'carom · Ramp' 'q back'
press q
expect '● Ramp' 'q quit'

# A best score stands beside its level.
press 2
expect 'best 7'
[ "$(screen | grep -c 'best [0-9]')" = 1 ] || fail 'only one hole has a best score'
press 3
expect_match 'Comet +best 4250'

# Every kind of game is two keys away.
for tab in 2 3 4; do
    press "$tab" Enter
    expect 'q back'
    lacks 'Physics' || fail "tab $tab should lead to a game"
    press q
    expect 'q quit'
done

press 1 Left
expect 'broken.json:1:' mine.json
if shows package.json || shows pipe.json; then
    fail 'only levels should be listed'
fi
press Enter Down
expect '─ Mine ─' 'A line.'
mouse press 5 3
expect 'carom · Mine'
press q q
expect '[exit 0]'
