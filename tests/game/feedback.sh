#!/bin/sh
# Floating points, banners, counts and the bell, on the screen.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

# The ball goes up through a lane, meets the roof, and falls beside the lane into the drain.
cat >shaft.json <<'END'
{"pinball": {"launch": [4, 60], "balls": 2}, "gravity": [0, -50], "restitution": 0,
 "walls": [{"points": [[-20, 20], [40, 20]]}, {"points": [[-20, -12], [40, -12]]}],
 "zones": [{"role": "lane", "points": [[-2, 8], [2, 8], [2, 10], [-2, 10]]},
           {"role": "lane", "center": [-15, 9], "radius": 1},
           {"role": "drain", "points": [[-20, -12], [40, -12], [40, -8], [-20, -8]]}],
 "movers": [{"role": "left", "points": [[30, 0], [35, 0]], "pivot": [30, 0], "travel": 45}],
 "balls": [{"position": [0, 0], "radius": 1}]}
END

has_rung() {
    [ "$(in_tmux display-message -p '#{window_bell_flag}')" = 1 ]
}

start 80x24 "$CAROM" shaft.json
expect 'enter launch'
press Enter
expect '+150'
expect 'BALL SAVED'
expect_gone 'BALL SAVED'
press Enter
expect_match 'scored +300'
expect_gone 'scored'
! has_rung || fail 'the bell should be off at first'
press '!'
expect 'The bell is on'

start 80x24 "$CAROM" shaft.json
expect 'enter launch'
! has_rung || fail 'the bell rang with nothing to tell'
press Enter
await 'the bell is not kept on, or does not ring for a banner' has_rung
