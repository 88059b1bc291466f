#include "support/pty.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

static _Noreturn void give_up(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

static void change_environment(const char *const *settings) {
    for (; settings && *settings; settings++) {
        if (strchr(*settings, '='))
            putenv(text_copy(*settings));
        else
            unsetenv(*settings);
    }
}

static _Noreturn void become_program(const char *program, const char *line, const PtySetup *setup) {
    static const char *const usual[] = {"TERM=xterm-256color",
                                        "LC_ALL=C.UTF-8",
                                        "COLORTERM",
                                        "NO_COLOR",
                                        "TMUX",
                                        "ESCDELAY",
                                        "COLUMNS",
                                        "LINES",
                                        NULL};
    setsid();
    int own = open(line, O_RDWR);
    ioctl(own, TIOCSCTTY, 0);
    dup2(own, STDIN_FILENO);
    dup2(own, STDOUT_FILENO);
    dup2(own, STDERR_FILENO);
    signal(SIGINT, SIG_DFL);
    change_environment(usual);
    change_environment(setup->environment);
    char *words[16] = {(char *)program};
    for (size_t i = 0; setup->arguments[i] && i + 2 < COUNT_OF(words); i++)
        words[i + 1] = (char *)setup->arguments[i];
    execv(program, words);
    _exit(1);
}

Pty pty_open(PtySetup setup) {
    Pty pty = {
        .terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), .setup = setup, .rate = INFINITY};
    const char *program = getenv("CAROM");
    if (!program || pty.terminal < 0 || grantpt(pty.terminal) || unlockpt(pty.terminal))
        give_up("no $CAROM, or no pseudo-terminal");
    const char *line = ptsname(pty.terminal);
    pty.shell = open(line, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    ioctl(pty.terminal, TIOCSWINSZ, &setup.size);
    pty.child = fork();
    if (pty.child == 0)
        become_program(program, line, &setup);
    text_add_bytes(&pty.sent, "", 0);
    return pty;
}

void pty_close(Pty *pty) {
    close(pty->terminal); // a hang-up
    close(pty->shell);
    waitpid(pty->child, NULL, 0);
    array_free(&pty->sent);
}

void pty_type(const Pty *pty, const char *keys) {
    if (write(pty->terminal, keys, strlen(keys)) != (ssize_t)strlen(keys))
        give_up("carom has gone");
}

void pty_receive(Pty *pty) {
    char bytes[1 << 16];
    if (poll(&(struct pollfd){pty->terminal, POLLIN, 0}, 1, 5) > 0) {
        ssize_t got = read(pty->terminal, bytes, sizeof bytes);
        text_add_bytes(&pty->sent, bytes, got > 0 ? (size_t)got : 0);
    }
}

static bool ends_with(const Pty *pty, const char *text) {
    size_t length = strlen(text);
    return pty->shown >= length && memcmp(pty->sent.items + pty->shown - length, text, length) == 0;
}

// Takes in one more byte, and answers any question that it ends.
static char show_byte(Pty *pty) {
    char byte = pty->sent.items[pty->shown++];
    if (byte == 'n' && !pty->setup.mute && ends_with(pty, "\033[5n"))
        pty_type(pty, "\033[0n");
    if (byte == 'c' && pty->setup.abilities && ends_with(pty, "\033[c"))
        pty_type(pty, pty->setup.abilities);
    return byte;
}

bool pty_watch(Pty *pty, const char *text, double seconds) {
    double start = clock_seconds(), then = start;
    char last = text ? text[strlen(text) - 1] : '\0';
    while (then < start + seconds) {
        if (pty->shown == pty->sent.count || isfinite(pty->rate))
            pty_receive(pty);
        double now = clock_seconds();
        double waiting = (double)(pty->sent.count - pty->shown);
        size_t count = (size_t)fmin(round(pty->rate * (now - then)), waiting);
        then = now;
        for (; count > 0; count--)
            if (show_byte(pty) == last && text && ends_with(pty, text))
                return true;
    }
    return false;
}

int pty_finish(Pty *pty) {
    int status = -1;
    for (double end = clock_seconds() + 60;
         clock_seconds() < end && !waitpid(pty->child, &status, WNOHANG);)
        pty_watch(pty, NULL, 0.005);
    return status;
}

double pty_cpu_seconds(const Pty *pty) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pty->child, &clock) != 0 || clock_gettime(clock, &used) != 0)
        give_up("cannot read carom's processor time");
    return (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
}
