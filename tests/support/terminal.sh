# shellcheck shell=sh
# For tests that drive the real program in tmux. Source it; the test then runs in an empty folder
# of its own, $WORK, with its own HOME, XDG_STATE_HOME and tmux server, all removed at its end.
#
#     start 80x24 "$CAROM" --paused ramp
#     press n
#     expect 'bounce 1'
#     press q
#     expect '[exit 0]'

set -eu
if ! command -v tmux >/dev/null; then
    echo 'skipped: tmux is not installed'
    exit 77
fi

WORK=$(mktemp -d)
cd "$WORK"
export HOME="$WORK" XDG_STATE_HOME="$WORK/.state" LC_ALL=C.UTF-8 SHELL=/bin/sh
unset TMUX XDG_DATA_HOME ESCDELAY NO_COLOR COLUMNS LINES
printf 'set -g %s\n' 'status off' 'escape-time 0' 'exit-empty off' \
    'default-terminal screen-256color' >.tmux.conf
session=0

in_tmux() {
    tmux -u -S "$WORK/.tmux" -f "$WORK/.tmux.conf" "$@"
}

trap 'in_tmux kill-server 2>/dev/null; cd /; rm -rf "$WORK" 2>/dev/null || :' EXIT
trap 'exit 1' INT TERM

# Prints the screen as text.
screen() {
    in_tmux capture-pane -p -t "s$session"
}

fail() {
    echo "FAILED: $*"
    screen || :
    exit 1
}

# start COLUMNSxROWS COMMAND...: closes the last window and runs the command in a new one. When it
# ends, the screen shows "[exit N]". To set a variable for it, begin with `env NAME=value`.
start() {
    [ "$session" = 0 ] || in_tmux kill-session -t "s$session" 2>/dev/null || :
    session=$((session + 1))
    start_size=$1
    shift
    # shellcheck disable=SC2016
    in_tmux new-session -d -s "s$session" -c "$PWD" -x "${start_size%x*}" -y "${start_size#*x}" \
        sh -c 'trap : INT QUIT; "$@"; echo "[exit $?]"; exec cat' sh \
        sh -c 'echo $$ >"$HOME/.pid"; exec "$@"' sh "$@"
}

# The process number of the command.
started_pid() {
    cat "$WORK/.pid"
}

# press KEY...: by tmux's names, such as n, Space, Enter, BSpace, Left, S-Left, C-s, Escape.
# Escape is sent in the form that no key after it can turn into an Alt key.
press() {
    for press_key; do
        shift
        [ "$press_key" != Escape ] || press_key=$(printf '\033[27u')
        set -- "$@" "$press_key"
    done
    in_tmux send-keys -t "s$session" -- "$@"
}

# repeat TIMES KEY
repeat() {
    in_tmux send-keys -t "s$session" -N "$1" -- "$2"
}

type_text() {
    in_tmux send-keys -t "s$session" -l -- "$1"
}

# mouse press|drag|release|move|wheel-up|wheel-down COLUMN ROW, counted from 0.
mouse() {
    case $1 in
    press) set -- 0 "$2" "$3" M ;;
    drag) set -- 32 "$2" "$3" M ;;
    release) set -- 0 "$2" "$3" m ;;
    move) set -- 35 "$2" "$3" M ;;
    wheel-up) set -- 64 "$2" "$3" M ;;
    wheel-down) set -- 65 "$2" "$3" M ;;
    esac
    type_text "$(printf '\033[<%d;%d;%d%s' "$1" $(($2 + 1)) $(($3 + 1)) "$4")"
}

# resize COLUMNSxROWS
resize() {
    in_tmux resize-window -t "s$session" -x "${1%x*}" -y "${1#*x}"
}

# await WHAT COMMAND...: runs the command until it succeeds, and fails after about 20 seconds.
await() {
    await_what=$1
    await_tries=0
    shift
    until "$@"; do
        await_tries=$((await_tries + 1))
        [ "$await_tries" -lt 800 ] || fail "$await_what"
        sleep 0.02
    done
}

shows() {
    screen | grep -qF -- "$1"
}

lacks() {
    ! shows "$1"
}

matches() {
    screen | grep -qE -- "$1"
}

# expect TEXT...: waits until the screen has shown each.
expect() {
    for expect_text; do
        await "expected '$expect_text'" shows "$expect_text"
    done
}

expect_gone() {
    await "expected no '$1'" lacks "$1"
}

# The same for an extended regular expression.
expect_match() {
    await "expected a match for '$1'" matches "$1"
}
