#include "term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/display.h"
#include "term/link.h"
#include "term/signals.h"

// How long the rest of an escape sequence may take to come, once it is known to be one.
static const double SEQUENCE_WAIT = 0.5;
// Over a network, writes succeed long after the terminal has fallen behind. So it is asked now
// and then to answer, and frames wait while an answer is later than the best one was.
static const double ASK_INTERVAL = 0.06, ANSWER_SLACK = 0.04, ANSWER_LOST = 3;
// A terminal that has not answered after this long may be one that never does.
static const double FIRST_WAIT = 0.3;
// The first frame waits this long to learn what the terminal can do. A later reply redraws it.
static const double ABILITIES_WAIT = 0.025;

static struct {
    bool open, suspended, releases, gone;
    int fatal; // the signal that ends the run, or 0
    unsigned char bytes[1024];
    size_t count;
    double read_at;
    bool answers;
    int unanswered; // questions
    double asked_at, best_answer;
    size_t sent, asked_after; // bytes of frames: since the last question, and just before it
    Link link;
    Abilities abilities;
    bool learned; // something that may change how to draw
} terminal;

// Only a failed allocation exits with the terminal open, and its message goes with the screen.
static void close_at_exit(void) {
    if (terminal.open) {
        terminal_suspend();
        fputs("carom: error: out of memory\n", stderr);
    }
}

static void enter(void);

bool terminal_open(Graphics graphics) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        fputs("carom: error: this needs a terminal; without one, use 'carom trace LEVEL'\n",
              stderr);
        return false;
    }
    if (!signals_catch() || !display_open(graphics))
        return false;
    terminal.open = true;
    atexit(close_at_exit);
    terminal.best_answer = ANSWER_LOST;
    enter();
    return true;
}

// Waits for bytes from the terminal, or a signal.
static void read_bytes(double seconds) {
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {signals_descriptor(), POLLIN, 0}};
    if (poll(sources, 2, (int)ceil(1000 * greater(seconds, 0))) <= 0 || !sources[0].revents)
        return;
    ssize_t got =
        read(STDIN_FILENO, terminal.bytes + terminal.count, sizeof terminal.bytes - terminal.count);
    if (got > 0) {
        terminal.count += (size_t)got;
        terminal.read_at = clock_seconds();
    } else if (got == 0 || (errno != EINTR && errno != EAGAIN)) {
        terminal.fatal = SIGHUP;
        terminal.gone = true;
    }
}

static double seconds_to_finish_sequence(void) {
    // A terminal that reports releases sends the Esc key as a sequence.
    bool may_be_key = !terminal.releases && terminal.bytes[terminal.count - 1] == INPUT_ESCAPE;
    double wait = greater(display_escape_wait(), may_be_key ? 0 : SEQUENCE_WAIT);
    return terminal.read_at + wait - clock_seconds();
}

static void ask(void) {
    terminal.unanswered++;
    terminal.asked_at = clock_seconds();
    terminal.asked_after = terminal.sent;
    terminal.sent = 0;
    display_ask_ready();
}

static void note_delay(double seconds) {
    LinkSpeed before = terminal.link.speed;
    link_note(&terminal.link, terminal.asked_after, seconds - terminal.best_answer);
    terminal.learned |= terminal.link.speed != before;
}

static void note_ability(size_t length) {
    char *reply = text_format("%.*s", (int)length, (const char *)terminal.bytes);
    abilities_note(&terminal.abilities, reply);
    free(reply);
    terminal.learned |= terminal.abilities.answered;
}

// Deals with what is meant for the terminal module itself, and says whether it was.
static bool intercept(const Input *input) {
    if (input->key == INPUT_REPLY_READY) {
        if (terminal.unanswered == 1) {
            double waited = clock_seconds() - terminal.asked_at;
            terminal.best_answer = lesser(terminal.best_answer, waited);
            note_delay(waited);
        }
        terminal.unanswered -= terminal.unanswered > 0;
        terminal.answers = true;
    } else if (input->key == INPUT_REPLY_RELEASES) {
        terminal.releases = true;
        display_report_releases();
    } else if (input->key == INPUT_CONTROL('c') || input->key == INPUT_CONTROL('z')) {
        if (input->phase == INPUT_PRESS) // a terminal that reports releases sends these as keys
            kill(0, input->key == INPUT_CONTROL('c') ? SIGINT : SIGTSTP);
    } else if (input->key != INPUT_REPLY_ABILITY) {
        return input->key == INPUT_NONE && input->phase != INPUT_RELEASE;
    }
    return true;
}

// Takes the first `length` bytes, which are `input`, and returns whether that is for the screen.
static bool take(const Input *input, size_t length) {
    if (input->key == INPUT_REPLY_ABILITY)
        note_ability(length);
    terminal.count -= length;
    memmove(terminal.bytes, terminal.bytes + length, terminal.count);
    return !intercept(input);
}

// Only just after a read is it known that the rest of a sequence has not come.
static bool next_input(Input *input, bool just_read) {
    while (terminal.count) {
        bool ended = just_read && seconds_to_finish_sequence() <= 0;
        size_t length = input_decode(terminal.bytes, terminal.count, ended, input);
        if (!length)
            break;
        if (take(input, length))
            return true;
    }
    return false;
}

// Returns whether they came in time. A key that was typed ahead ends the wait, and is kept.
static bool await_abilities(void) {
    double end = clock_seconds() + ABILITIES_WAIT;
    while (!terminal.abilities.answered && terminal.unanswered && !terminal.gone) {
        Input input;
        size_t length = input_decode(terminal.bytes, terminal.count, false, &input);
        if (length ? input.key < INPUT_REPLY_READY : clock_seconds() >= end)
            break;
        if (length)
            take(&input, length);
        else
            read_bytes(end - clock_seconds());
    }
    return terminal.abilities.answered;
}

static bool adapt(bool afresh) {
    terminal.learned = false;
    return display_adapt(&terminal.abilities, terminal.link.speed == LINK_QUICK, afresh);
}

// All is asked again each time: the user may have changed the colours, or moved to another link.
static void enter(void) {
    display_enter();
    terminal.abilities = (Abilities){0};
    terminal.link = (Link){0};
    terminal.sent = 0;
    bool asked = display_ask_abilities();
    ask(); // before any frame, to learn how quick an answer can be
    if (asked && await_abilities())
        terminal.link.speed = LINK_QUICK;
    adapt(true);
}

// A report that came after carom had left would be typed at the shell. So reports are turned off,
// and all is read up to the answer to one last question, which comes after any that were under way.
static void drain_reports(void) {
    double start = clock_seconds(), give_up = terminal.asked_at + FIRST_WAIT;
    display_end_reports();
    if (terminal.answers || start < give_up)
        ask();
    while (terminal.unanswered && !terminal.gone) {
        double left = (terminal.answers ? start + ANSWER_LOST : give_up) - clock_seconds();
        if (left <= 0)
            break;
        read_bytes(left);
        for (Input unwanted; next_input(&unwanted, true);)
            continue;
    }
    terminal.unanswered = 0;
}

void terminal_suspend(void) {
    if (terminal.suspended)
        return;
    terminal.suspended = true;
    // A script that started carom may have stopped first, and its shell taken the terminal.
    void (*on_output)(int) = signal(SIGTTOU, SIG_IGN);
    if (tcgetpgrp(STDIN_FILENO) == getpgrp())
        drain_reports();
    display_leave();
    signal(SIGTTOU, on_output);
    signal(SIGTSTP, SIG_DFL);
}

// Returns whether the screen must be drawn again.
static bool take_signals(bool from_keyboard, bool *stop) {
    bool resized = false;
    for (int number; (number = signals_next());) {
        if (number == SIGWINCH)
            resized = true;
        else if (number == SIGTSTP)
            *stop = true;
        else if (from_keyboard || (number != SIGINT && number != SIGQUIT))
            terminal.fatal = number;
    }
    return resized;
}

void terminal_resume(void) {
    bool stop;
    take_signals(false, &stop); // a Ctrl-C meanwhile was for the other program
    signals_catch_stop();
    terminal.suspended = false;
    enter();
}

void terminal_close(void) {
    terminal_suspend();
    display_close();
    terminal.open = false;
    if (terminal.fatal)
        signals_die_of(terminal.fatal);
}

// A whole frame of cells, sent again, is the trial.
static bool is_link_worth_trying(void) {
    return terminal.link.speed == LINK_UNTRIED &&
           (terminal.abilities.kitty || terminal.abilities.sixel);
}

TerminalNews terminal_wait(double seconds, Input *input) {
    if (!terminal.fatal && next_input(input, false))
        return TERMINAL_INPUT;
    if (!terminal.fatal)
        read_bytes(terminal.count ? lesser(seconds, seconds_to_finish_sequence()) : seconds);
    bool stop = false, resized = take_signals(true, &stop);
    if (terminal.fatal)
        return TERMINAL_ENDED;
    if (stop) {
        terminal_suspend();
        raise(SIGTSTP);
        terminal_resume();
    } else if (resized) {
        display_ask_sizes();
        adapt(true);
    } else if (next_input(input, true)) {
        return TERMINAL_INPUT;
    } else if (!terminal.learned || !adapt(is_link_worth_trying())) {
        return TERMINAL_QUIET;
    }
    return TERMINAL_BLANKED;
}

bool terminal_reports_releases(void) {
    return terminal.releases;
}

bool terminal_is_ready(void) {
    double waited = clock_seconds() - terminal.asked_at;
    if (terminal.unanswered && terminal.answers && waited > terminal.best_answer + ANSWER_SLACK) {
        if (waited < ANSWER_LOST)
            return false;
        terminal.unanswered = 0;
        note_delay(waited);
    }
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, 0) > 0;
}

void terminal_prepare(Canvas *canvas) {
    display_prepare(canvas);
}

void terminal_show(Canvas *canvas) {
    size_t bytes = display_show(canvas);
    terminal.sent += bytes;
    bool due = clock_seconds() > terminal.asked_at + ASK_INTERVAL || bytes >= LINK_TELLING_BYTES;
    if (bytes && due && !terminal.unanswered) {
        ask();
        terminal.asked_at -= display_sending_seconds();
    }
}

void terminal_ring(void) {
    display_ring();
}
