#!/bin/sh
# In a Turkish locale I and i are different letters, and files must still read the same.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# These follow the locale; base/ascii.h and json_member stand in for them.
if grep -rnE '<ctype\.h>|\b(strn?casecmp|strcasestr|cJSON_(Get|Has)ObjectItem|cJSON_[A-Za-z]*Item(From|In)Object)\(' \
    --exclude=ascii.h "$SOURCE_DIR/src"; then
    exit 1
fi

in_turkish() {
    env LOCPATH="$work" LC_ALL=tr_TR.UTF-8 "$@"
}

localedef -i tr_TR -f UTF-8 "$work/tr_TR.UTF-8" 2>/dev/null || :
if [ "$(in_turkish locale decimal_point 2>/dev/null)" != , ]; then
    echo 'skipped: a Turkish locale cannot be built here'
    exit 77
fi

cat >table.json <<'END'
{"PINBALL": {}, "GRAVITY": [0, -9],
 "WALLS": [{"POINTS": [[0, 0], [9, 0], [9, 9]], "ROLE": "SLINGSHOT", "COLOR": "PINK"}],
 "MOVERS": [{"POINTS": [[1, 1], [2, 1]], "PIVOT": [1, 1], "TRAVEL": 30, "ROLE": "RIGHT"}],
 "BALLS": [{"POSITION": [5, 2], "RADIUS": 0.5}]}
END
in_turkish "$CAROM" check table.json | grep -F 'ok (pinball'

echo '{"TITLE": "a", "FRICTI": UNDEFINED}' >slips.json
"$CAROM" check slips.json 2>expected || :
grep -F "did you mean 'name'" expected
in_turkish "$CAROM" check slips.json 2>&1 | diff expected -
