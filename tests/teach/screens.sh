#!/bin/sh
# The diagram and the course, in a real terminal.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

# next TEXT...: Enter, and what must then be shown.
next() {
    press Enter
    expect "$@"
}

ramp() {
    printf '{"name": "%s", "restitution": %s, %s
             "walls": [{"points": [[0, 0], [8, 6], [8, 10], [0, 10]], "closed": true}],
             "balls": [{"position": [4, 8], "velocity": [0, -5]}]}' "$1" "$2" "${3-}"
}

# The Ramp, stage by stage.
ramp Ramp 1 >ramp.json
start 80x24 "$CAROM" play --paused ramp.json
expect paused
press n
expect 'bounce 1'
press d
expect 'stage 1/9' 'w = (8, 6)'
next 'p = (-6, 8)'
next 'n = (-0.60, 0.80)'
next "v' = (0, 5)"
next "v'·n = 4"
next 'a = (-2.40, 3.20)'
next '2a = (-4.80, 6.40)'
next 'd = (-4.80, 1.40)'
next 'angle in  = 36.87°' 'angle out = 36.87°'
press Right
expect 'what if?' 'angle out = 41.87°'
press r BSpace
expect 'stage 8/9' 'd = (-4.80, 1.40)'
press n
expect 'at 1.83 s' 'stage 8/9' 'd = (4.80, 1.40)'
press p
expect 'at 1 s' 'd = (-4.80, 1.40)'

# Predicting, by aim and by typing; then the other views.
press g Left Left Left Left Left Left Left Left Left Left Left Left
expect 'aimed at 180°'
next 'off by 16.26°' 'You turned the ball by 90°'
press g Enter
expect 'Answer first'
type_text '(-4.8, 1.4)'
next 'Right: (-4.80, 1.40)'
press w End
expect 't = 0.83' 'leaving' 'closed'
press u
expect 'Mirror the room'
press c 3
expect 'the walk' 'patched'
press q
expect paused

ramp Ramp 0.5 >soft.json
start 160x48 env LC_ALL=C "$CAROM" teach soft.json
expect 'bounce 1'
press 3
expect 'sqrt((-6)^2 + 8^2)'
press 8
expect 'd = (-3.60, -0.20)'
next 'Unequal angles'
next 'bounce 2' 'stage 1/9'
press p p
expect 'first bounce'

# In a game: a putt along the green, to its far wall.
echo '{"walls": [{"points": [[0, 0], [40, 0], [40, 10], [0, 10]], "closed": true}], "friction": 1,
       "zones": [{"role": "cup", "center": [38, 2], "radius": 1}], "golf": {},
       "balls": [{"position": [30, 5], "radius": 0.5}]}' >hole.json
start 80x24 "$CAROM" play hole.json
expect hole
press Left Left Left Left Left Left Enter Space n y
expect paused
press d
expect 'The wall vector'

# Every lesson, to its end. Each step must fit, and have all its numbers.
sound() {
    ! matches 'PgDn|never has' || fail 'a step does not fit or lacks a number'
}

start 80x24 "$CAROM" teach
lessons=$("$CAROM" list --format json | grep -c '"kind": "lesson"')
[ "$lessons" -ge 10 ] || fail 'the course is too short'
expect "0 of $lessons done" '1  Vectors from nothing'
for _ in $(seq "$lessons"); do
    next 'step 1/'
    for step in $(seq "$(screen | sed -n '1s|.*step 1/\([0-9]*\).*|\1|p')"); do
        expect "step $step/"
        await 'the keys' matches 'enter (check|go on)'
        if shows '> _'; then
            sound
            press s Enter
            expect 'The answer is'
        fi
        sound
        press Enter
    done
    expect 'Not finished yet'
done
next "0 of $lessons done"

# A teacher's own lesson, with a name that tries to be a command, where nothing can be saved.
lesson() {
    ramp '\u001b]2;owned\u0007</text><script>' 1 '"lesson": {"steps": [
        {"text": "\u001b[2J'"$1"' {n}?", "ask": "dot"},
        {"text": "Pick.", "choices": ["{dot}", "5"], "answer": 1}]},' >own.json
}
lesson Along
: >no-folder
start 80x24 env XDG_STATE_HOME="$WORK/no-folder/state" "$CAROM" teach own.json
expect '?]2;owned?</text><script>' '?[2JAlong (-0.60, 0.80)?'
[ "$(in_tmux display -p '#T')" != owned ] || fail 'the name reached the terminal as a command'
lesson 'How far along'
expect 'How far along'
type_text 40
next 'Not 40' 'not a unit vector'
type_text '2*2'
next 'Right: 4'
next '1) 4'
press 3
next 'Type the number of a choice'
press 1
next 'Right: 1) 4' 'Pick.'
next 'Lesson complete' '1 right first time' '1 right after help' 'not saved'
next '[exit 0]'

# Typing an answer never works the lesson's own keys, and Esc closes the topmost thing.
start 80x24 "$CAROM" teach lesson-slanted-wall
expect 'step 1/'
next 'step 2/'
press BSpace BSpace
type_text 'sqrt(64), dunno'
next 'step 2/' 'cannot be read'
press Escape
expect '> _'
type_text 'sqrt(64), 12/2'
next 'Right: (8, 6)'

# A what-if puts aside the words that are about the real bounce.
press Up
expect 'what if?'
expect_gone 'Right: (8, 6)'
press Escape
expect 'Right: (8, 6)'

# Wrong answers earn the mistake, a hint, a worked step and at last the answer.
next 'step 3/'
type_text '6, 8'
next 'Swapping x and y'
type_text '1, 1'
next 'Hint:'
type_text '1, 2'
next 'p = (-wy, wx)'
type_text '1, 3'
next 'The answer is (-6, 8)'

# A look at the diagram is help, for this question and for those after it on the same bounce.
next 'step 4/'
press d
expect 'stage 1/9'
press Escape
expect 'step 4/'
type_text 10
next 'Right: 10'
next 'step 5/'
type_text '(-6, 8)/10'
next 'Right:'
next 'Lesson complete' '1 right first time' '2 right after help' '1 missed'
start 80x24 "$CAROM" teach
expect "1 of $lessons done"

# A folder is a course. A lesson may ask for a formula, add marks, and draw its numbers.
mkdir unit
for number in 2 10; do
    ramp "Part $number" 1 '"lesson": {
        "numbers": [{"set": "balls[0].velocity[1]", "from": -900, "to": -100}],
        "steps": [{"text": "Speed {|v|}. Twice?", "ask": "2 |v|",
                   "marks": [{"at": "start", "arrow": "(2, 0)", "label": "east"}]}]},' >"unit/$number.json"
done
speed() {
    expect Speed
    screen | sed -n 's/.*Speed \([0-9]*\).*/\1/p'
}
start 80x24 "$CAROM" teach --seed 1 unit
expect '1  Part 2' '2  Part 10' '0 of 2 done'
next east
first=$(speed)
[ "$first" -ge 100 ] || fail 'no number was drawn'
type_text "$((2 * first))"
next Right
next 'Lesson complete'
next 'Part 10' "Speed $first."
start 80x24 "$CAROM" teach --seed 2 unit/2.json
[ "$(speed)" != "$first" ] || fail 'another seed drew the same'
