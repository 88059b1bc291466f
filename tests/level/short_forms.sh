#!/bin/sh
# A level with repeat traces exactly as the same level written out, and the short forms that the
# guide and the bundled levels show are good and short.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

room='{"points": [[0, 0], [6.4, 0], [6.4, 8], [0, 8]], "closed": true}'
mirror='{"mirror": [[3.2, 0], [3.2, 1]]}'
bar='"padding": 0.1, "drive": "spin", "speed": 50'
cat >short.json <<END
{"gravity": [0, -3], "walls": [$room,
  {"center": [1.1, 3], "radius": 0.3, "repeat": [{"count": 2, "offset": [0.7, 1.1]}, $mirror]},
  {"path": "M 0 2.1 Q 0.3 0.4 1.9 0", "repeat": [$mirror]}],
 "movers": [{"points": [[1.3, 6], [2.3, 6]], "pivot": [1.3, 6], $bar, "repeat": [$mirror]}],
 "balls": [{"position": [3.1, 2.2], "angle": 20, "speed": 7, "radius": 0.15,
            "repeat": [{"count": 2, "turn": 90, "about": [3, 2.7]}]}]}
END
cat >long.json <<END
{"gravity": [0, -3], "walls": [$room,
  {"center": [1.1, 3], "radius": 0.3}, {"center": [1.8, 4.1], "radius": 0.3},
  {"center": [5.3, 3], "radius": 0.3}, {"center": [4.6, 4.1], "radius": 0.3},
  {"path": "M 0 2.1 Q 0.3 0.4 1.9 0"}, {"path": "M 6.4 2.1 Q 6.1 0.4 4.5 0"}],
 "movers": [{"points": [[1.3, 6], [2.3, 6]], "pivot": [1.3, 6], $bar},
            {"points": [[5.1, 6], [4.1, 6]], "pivot": [5.1, 6], "travel": -360, $bar}],
 "balls": [{"position": [3.1, 2.2], "angle": 20, "speed": 7, "radius": 0.15},
           {"position": [3.5, 2.8], "angle": 110, "speed": 7, "radius": 0.15}]}
END
"$CAROM" trace --format jsonl --bounces 2000 long.json >expected
[ "$(wc -l <expected)" -ge 2000 ]
"$CAROM" trace --format jsonl --bounces 2000 short.json | cmp - expected

"$CAROM" check --tidy short.json
[ "$(grep -c repeat short.json)" = 4 ]

# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^## Other short forms/,/^## /s/^|.*| `\({.*}\)` |$/\1/p' "$SOURCE_DIR/docs/levels.md" >forms
[ "$(wc -l <forms)" -ge 4 ]
while read -r form; do
    case $form in *scatter*) list=balls ;; *) list=walls ;; esac
    echo "{\"$list\": [$form]}" | "$CAROM" check --strict -
done <forms

for name in galton gas comet; do
    [ "$("$CAROM" check --tidy "$name" | wc -l)" -lt 40 ]
done
