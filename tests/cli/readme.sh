#!/bin/sh
# The examples in the README and in carom(6) run, and the README counts the levels rightly.
set -eu
readme=$SOURCE_DIR/README.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

block() {
    awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$readme"
}

block json >slope.json
{
    block sh
    sed -n 's/^\.Dl //p' "$SOURCE_DIR/man/carom.6"
} >examples
PATH=$(dirname "$CAROM"):$PATH sh -ex examples >said
grep -qF '(-4.8, 1.4)' said
test -s first.svg
test -s mine.svg

"$CAROM" list >levels
sed -n 's/^| .carom \([a-z0-9-]*\). |.*/\1/p' "$readme" >names
test -s names
while read -r name; do
    grep -q "^$name " levels || "$CAROM" --help | grep -q "^  $name "
done <names
for pair in sandbox:sandboxes golf:golf pinball:pinball pong:Pong arcade:arcade puzzle:puzzles pool:pool lesson:lessons; do
    grep -q " $(grep -c "^[^ ]*  *${pair%:*} " levels) ${pair#*:}" "$readme"
done
