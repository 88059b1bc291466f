#!/bin/sh
# Every kind of terminal works, and is left as it was found.
# shellcheck source=tests/support/terminal.sh
. "$SOURCE_DIR/tests/support/terminal.sh"

pane() {
    in_tmux display -p -t "s$session" "$1"
}

modes() {
    stty -g <"$(pane '#{pane_tty}')"
    pane '#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{mouse_sgr_flag}'
}

is_restored() {
    [ "$(modes)" = "$plain" ]
}

is_taken() {
    [ "$(modes | tail -n 1)" = '1 0 1 1' ]
}

start 80x24 echo
expect '[exit 0]'
plain=$(modes)

for ending in q:0 Escape:0 C-c:130 TERM:143 HUP:129; do
    start 80x24 "$CAROM" ramp
    expect 'bounce'
    await 'the mouse should be on' is_taken
    case ${ending%:*} in
    TERM | HUP) kill -s "${ending%:*}" "$(started_pid)" ;;
    *) press "${ending%:*}" ;;
    esac
    expect "[exit ${ending#*:}]"
    await "the terminal should be restored after $ending" is_restored
    lacks '[0n' || fail "the terminal's answer reached the shell"
done

start 80x24 env PS1='ready>' ENV= sh -i
expect 'ready>'
at_prompt=$(modes)
# shellcheck disable=SC2016
type_text '"$CAROM" --paused ramp'
press Enter
expect paused
press C-z
expect Stopped
[ "$(modes | tail -n 1)" = "${at_prompt##*
}" ] || fail 'Ctrl-Z should restore the terminal'
press f g Enter
expect paused
await 'the mouse should be on again' is_taken
press n
expect 'bounce 1'

# With its terminal gone, it ends, even if told to ignore the hang-up.
# shellcheck disable=SC2016
start 80x24 sh -c 'trap "" HUP; "$CAROM" ramp; echo >ended'
expect bounce
start 80x24 echo
await 'a hang-up should end it' test -f ended

for setting in TERM=xterm-256color TERM=tmux TERM=screen TERM=vte TERM=linux TERM=vt100 LC_ALL=C NO_COLOR=1; do
    [ "${setting%=*}" != TERM ] || tput -T "${setting#*=}" cols >/dev/null 2>&1 || continue
    start 80x24 env "$setting" "$CAROM" --paused ramp
    expect paused
    press n
    expect '(-0.60,  0.80)' 'in 36.87'
    case $setting in
    TERM=linux | TERM=vt100 | LC_ALL=C)
        expect '@' '|'
        ! screen | LC_ALL=C grep -q '[^ -~]' || fail "$setting should give ASCII"
        ;;
    *) expect_match '▌|▐' ;;
    esac
    colors=$(in_tmux capture-pane -p -e -t "s$session" | grep -cE '\[(3[1-7]m|38;)' || :)
    case $setting in
    NO_COLOR=1 | TERM=vt100) [ "$colors" = 0 ] || fail "$setting should give no colour" ;;
    *) [ "$colors" != 0 ] || fail "$setting should give colour" ;;
    esac
done

start 80x24 env TERM=nonesuch "$CAROM" ramp
expect "'nonesuch' is not known" '[exit 1]'
start 80x24 env TERM=dumb "$CAROM" ramp
expect 'cannot move its cursor' '[exit 1]'
await 'a refused terminal should be left alone' is_restored
if "$CAROM" ramp </dev/null 2>errors || ! grep -q 'carom trace' errors; then
    fail 'with no terminal it should point to trace'
fi

# Sizes, and a storm of them.
start 80x24 "$CAROM" --paused ramp
expect paused
press n m
expect 'in triangle'
before=$(screen)
resize 19x7
expect 'Too small'
resize 20x8
expect '? help  q quit' '1.00 s'
resize 40x12
expect 'normal' 'projection' 'new direction'
resize 300x100
expect 'One ball, one slope'
for size in 2x2 200x3 3x90 41x12 59x17 120x40 21x9 61x30 80x24; do
    resize "$size"
done
is_as_before() {
    [ "$(screen)" = "$before" ]
}
await 'the picture should be as before' is_as_before

# A terminal that reports releases: the release of n must not step again, and Ctrl-C is a key.
type_text "$(printf '\033[?0u\033[110;1;110u\033[110;1:3u\033[93;1;93u')"
expect '2×' 'bounce 2'
type_text "$(printf '\033[99;5u')"
expect '[exit 130]'
