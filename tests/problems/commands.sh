#!/bin/sh
# carom problems, practice and progress, as a class uses them.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

# gives STATUS ARGUMENT...: runs carom, for `has` to look at what it said.
gives() {
    expected=$1 status=0
    shift
    "$CAROM" "$@" >said 2>&1 || status=$?
    [ "$status" = "$expected" ] || { cat said && fail "carom $*: status $status"; }
}

has() {
    for text; do grep -qF -- "$text" said || { cat said && fail "expected '$text'"; }; done
}

# Each problem's level gives its answer in a trace.
gives 0 problems --topic reflect --count 1 --format json
has '"student": null' '"topic": "reflect"' '"ask": "d"'
answer=$(sed -n 's/.*"answer": \[\(.*\)\].*/\1/p' said)
sed -n 's/.*"level": \(.*\), "ask".*/\1/p' said >one.json
gives 0 trace --bounces 1 one.json
has "($answer)"

# Sheets and their key have the same problems, and names stay text.
printf 'Name\n</text><script>\nاسم\n' >class.csv
gives 0 problems --students class.csv --count 4 -o sheets.svg
gives 0 problems --students class.csv --count 4 --key --paper letter -o key.svg
for file in sheets key; do
    grep -o '>A [bwd][^<]\{40\}' $file.svg >$file.txt
    grep -qF '&lt;/text&gt;&lt;script&gt;' $file.svg || fail "$file.svg lacks the name"
done
[ "$(sort -u sheets.txt | wc -l)" -eq 8 ] || fail 'not eight different problems'
cmp sheets.txt key.txt || fail 'the key is for other problems'
if grep -qF 'p / |p|' sheets.svg || ! grep -qF 'p / |p|' key.svg; then fail 'the working is misplaced'; fi
if "$CAROM" problems --students class.csv --count 4 -o sheets.pdf 2>said; then
    "$CAROM" problems --students class.csv --count 4 -o again.pdf 2>said
    cmp sheets.pdf again.pdf || fail 'the same options gave other bytes'
    ! command -v pdfinfo >/dev/null || pdfinfo sheets.pdf | grep -q '^Pages: *4$' || fail 'not four pages'
else
    has libcairo2-dev
fi
cp class.csv class.txt
gives 2 problems --students class.txt -o ./class.txt
gives 2 problems --topic bounce
gives 2 problems -o sheets.docx
gives 1 problems --students absent.csv -o new.svg
[ ! -e new.svg ] || fail 'a failure wrote a file'
gives 1 problems --students class.csv --count 20000

# Practice: the mistake, a hint, a worked step, and then a like problem.
velocity() {
    expect 'perfect' '> _'
    screen | sed -n 's/.*v = (\(-*[0-9]*\), \(-*[0-9]*\)).*/\1, \2/p'
}
answer_with() {
    type_text "$1"
    press Enter
    shift
    expect "$@"
}
start 80x24 "$CAROM" practice reflect --seed 1
v=$(velocity)
answer_with "-($v)" 'straight back'
answer_with "100, 0" 'Hint:'
answer_with "100, 1" "d = 2a - v'"
answer_with "$(screen | sed -n 's/.*   = \(2 × .*\)/\1/p' | sed 's/ *$//')$(screen | sed -n '/   = 2 × .*-$/{n;s/.*│//p}')" 'Right:'
press Enter
expect 'Another like it' '0 of 1 right first time'
[ "$(velocity)" != "$v" ] || fail 'the same problem came again'
answer_with s 'The answer is' 'w = Q - P'
press Enter
expect '0 of 2'
press d
expect 'The wall vector'

# Progress, with a lesson that was finished before there was a journal, and a line cut short.
printf '{"format": 1, "best": {"lesson lesson-gravity": 1}}' >.state/carom/scores.json
printf '{"topic": "hit", "ques' >>.state/carom/progress.jsonl
start 80x24 "$CAROM" practice hit
expect '> _'
answer_with s 'The answer is'
gives 0 progress
has 'no proof of work'
grep -qE '^lesson-gravity +yes' said || fail 'a finished lesson was forgotten'
grep -qE '^reflect +0 +1 +0 +2 +straight back \(1\)' said || { cat said && fail 'reflect is miscounted'; }
grep -qE '^hit +0 +0 +0 +1' said || fail 'the line after a torn one was lost'

gives 0 progress --export first.json
gives 0 progress --export second.json --name '=HYPERLINK("x"), 1'
gives 0 progress first.json second.json
grep -qE '^first +1 +0 +1 +0 +3' said || { cat said && fail 'the student is miscounted'; }
grep -qE '^reflect +0 +2 +0 +4 +straight back \(2\)' said || fail 'the class is miscounted'
gives 0 progress --format csv first.json second.json
has 'first,topic,reflect,,0,1,0,2,straight back (1)' "\"'=HYPERLINK(\"\"x\"\"), 1\",lesson,lesson-gravity,yes"
gives 0 progress --format json first.json
has '"after_help": 1'
gives 1 progress first.json one.json absent.json
has 'one.json: error: it is not a file that' 'absent.json' 'lesson-gravity'
gives 2 progress --export .state/carom/progress.jsonl
