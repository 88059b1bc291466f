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
expect 'stage 1/9' 'w (8, 6)'
next 'p (-6, 8)'
next 'n (-0.60, 0.80)'
next "v' (0, 5)"
next "v'·n = 4"
next 'a (-2.40, 3.20)'
next '2a (-4.80, 6.40)'
next 'd (-4.80, 1.40)'
next 'angle in  = 36.87°' 'angle out = 36.87°'
press Right
expect 'what if?' 'angle out = 41.87°'
press r BSpace
expect 'stage 8/9' 'd (-4.80, 1.40)'
press n
expect 'at 1.83 s' 'stage 8/9' 'd (4.80, 1.40)'
press p
expect 'at 1 s' 'd (-4.80, 1.40)'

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
expect 'sqrt(6^2 + 8^2)'
press 8
expect 'd (-3.60, -0.20)'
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
expect "0 of $lessons done"
for _ in $(seq "$lessons"); do
    next 'step 1/'
    for step in $(seq "$(screen | sed -n '1s|.*step 1/\([0-9]*\).*|\1|p')"); do
        expect "step $step/"
        await 'the keys' matches 'enter (check|go on)'
        if shows '> _'; then
            sound
            press s
            expect 'The answer is'
        fi
        sound
        press Enter
    done
    expect 'Lesson complete'
done
next "$lessons of $lessons done"
start 80x24 "$CAROM" teach
expect "$lessons of $lessons done"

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
next 'off by 36' 'not a unit vector'
next '1) 4'
press 3
next 'Type the number of a choice'
press 1
next 'Right: 1) 4' 'Pick.'
next 'Lesson complete' 'You got 1 of 2 right' 'not saved'
next '[exit 0]'
