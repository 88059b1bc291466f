#!/bin/sh
# The trace and mesh commands, options in general, and the shell completion.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*"
    cat out err
    exit 1
}

# run STATUS ARGUMENT...: leaves the output in out and err.
run() {
    expected=$1
    shift
    status=0
    "$CAROM" "$@" >out 2>err || status=$?
    [ "$status" = "$expected" ] || fail "carom $*: exit $status"
}

has() {
    grep -qE -- "$2" "$1" || fail "no '$2' in $1"
}

count() {
    [ "$(grep -cE -- "$1" out)" = "$2" ] || fail "'$1' is not there $2 times"
}

room='"walls": [{"points": [[0, 0], [4, 0], [4, 2], [0, 2]], "closed": true}]'
echo "{$room, \"balls\": [{\"position\": [1, 1], \"velocity\": [2, 0]}]}" >room.json

run 0 trace room.json --bounces 1 --format jsonl
cat >expected <<'END'
{"event":"bounce","time":1.5,"ball":0,"position":[4,1],"wall":0,"incoming":[2,0],"normal":[-1,0],"projection":[-2,0],"outgoing":[-2,0]}
{"event":"end","time":1.5,"ball":0,"position":[4,1],"velocity":[-2,0],"bounces":1}
END
cmp -s out expected || fail 'the JSON lines differ'

run 0 trace - --time 4 --format csv <room.json
has out '^end,4,0,1,1,.*,2,0,2,*$'
[ "$(awk -F, '{ print NF }' out | sort -u | wc -l)" = 1 ] || fail 'the CSV is ragged'

# A bounce every 2 s from 1.5 s on, so the default of 60 s comes before that of 100 bounces.
run 0 trace room.json
count '^bounce' 30
run 0 trace room.json --time 1000 --bounces 7 --crossings
count '^bounce' 7
count '^cross' 7
run 0 trace room.json --bounces 1e6 --summary --format jsonl
has out '^\{"event":"end","time":1999999.5,.*"bounces":1000000\}$'
count . 1

echo "{$room, \"balls\": [{\"position\": [1, 1], \"speed\": 1, \"angle\": 10, \"copies\": 200, \"spread\": 90}]}" >fan.json
run 0 trace fan.json --bounces 30000 --format csv
sed '1d' out | cut -d, -f2 | sort -c -g || fail 'events are out of order'
grep '^end' out >expected
for threads in 1 2; do
    run 0 trace fan.json --bounces 30000 --format csv --summary --threads $threads
    sed '1d' out | cmp -s - expected || fail "--summary on $threads threads ends otherwise"
done

echo '{"gravity": [0, -10], "restitution": 0, "walls": [{"center": [0, 0], "radius": 2, "segments": 16}],
       "balls": [{"position": [-1, -1]}]}' >bowl.json
for summary in '' --summary; do
    run 0 trace bowl.json --bounces 50 $summary
    has err 'no longer bounces'
done

run 0 trace room.json --time 0.3 --every 0.1 --format jsonl
count '"sample"' 4
has out '^\{"event":"sample","time":0,"ball":0,"position":\[1,1\],"velocity":\[2,0\]\}$'
run 0 trace room.json --time 4 --every 2 --summary --format csv
count '^bounce' 0
has out '^sample,2,0,3,1,'
run 0 trace pegs-1 --time 1 --every 0.25
count '^sample .* 0  ' 5
run 2 trace room.json --every 0

# From speed 2, friction 4 stops it in half a second, while the other rolls on.
run 0 trace room.json --summary --set friction=4 --set 'balls[1]={"position":[1,1],"velocity":[8,0]}'
has out '^  stopped at 0.5 s$'
has out '^  stopped at 2 s$'

for level in $("$CAROM" list | cut -d' ' -f1); do
    run 0 trace "$level" --time 3 --bounces 300 --crossings
    count '.{81}' 0
done

run 0 mesh room.json
[ "$(tr -d ' \n' <out | sed 's/\[[^][]*\]/./g')" = \
    '{"vertices":[.,.,.,.,.,.,.,.],"triangles":[.,.,.,.,.,.,.,.,.,.],"closed":[.,.,.,.],"chords":.}' ] || fail 'the mesh'

run 2 trace
run 2 trace room.json --format xml
has err 'table\|jsonl\|csv'
run 2 trace room.json --bounces 1.5
run 2 trace room.json --time
run 2 mesh room.json --colour
run 1 mesh missing.json
run 0 --version
has out '^carom [0-9]'
run 0 --help
sed -n 's/^  \([a-z][a-z]*\)  *[A-Z].*/\1/p' out >commands
defined=$(cat "$SOURCE_DIR"/src/cli/*.c | grep -c '^const Command command_')
[ "$(wc -l <commands)" = "$defined" ] || fail 'the list of commands'
while read -r command; do
    run 0 "$command" --help
    has out "^Usage: carom $command"
    ! grep -q '.\{81\}' out || fail "the help of $command is wider than 80 columns"
    sed -n 's/^  .\{3\} --\([a-z-]*\).*/\1/p' out >options
    while read -r option; do
        grep -q "Fl -$option" "$SOURCE_DIR/man/carom.6" || fail "carom(6) lacks --$option"
    done <options
done <commands
run 0 help teach
has out '^Usage: carom teach'
run 2 tecah
has err "did you mean 'carom teach'"
cp room.json tecah
run 1 tecah
has err 'needs a terminal'

# Output that cannot be written is a failure, and ends an endless run.
if [ -w /dev/full ]; then
    ! "$CAROM" mesh room.json >/dev/full 2>err || fail 'mesh to a full disk succeeded'
    ! "$CAROM" trace room.json --time 1e12 >/dev/full 2>err || fail 'trace to a full disk succeeded'
    has err 'No space left'
fi
(
    trap '' PIPE
    "$CAROM" trace room.json --time 1e12 2>err || echo "$?" >status
) | head -n 1 >out
has status '^1$'

completions() {
    # shellcheck disable=SC2016
    bash -c '. "$SOURCE_DIR/src/cli/completion.bash"; COMP_WORDS=(carom "$@"); COMP_CWORD=$#
        _carom "$CAROM" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}"' bash "$@" >out
}
if command -v bash >/dev/null; then
    completions tra
    has out '^trace$'
    completions trace --su
    has out '^--summary$'
    completions trace --format c
    has out '^csv$'
    completions mesh r
    has out 'room.json.*ramp'
    touch map.tmx
    completions import m
    has out '^map.tmx$'
fi
