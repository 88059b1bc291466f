#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/array.h"
#include "term/display.h"

static int pipe_ends[2]; // handlers write to it, which wakes the main loop

static void forward_signal(int number) {
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    ssize_t sent = write(pipe_ends[1], &byte, 1);
    (void)sent; // a full pipe wakes the loop just as well
    errno = saved;
}

void signals_die_of(int number) {
    display_abandon();
    signal(number, SIG_DFL);
    raise(number);
}

// A signal that is ignored, or that a debugging tool handles, is left so.
static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART}, old;
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler == SIG_DFL)
        sigaction(number, &action, NULL);
}

bool signals_catch(void) {
    static const int noted[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};
    if (pipe(pipe_ends) != 0) {
        perror("carom: error: cannot make a pipe");
        return false;
    }
    for (int end = 0; end < 2; end++) {
        fcntl(pipe_ends[end], F_SETFL, O_NONBLOCK);
        fcntl(pipe_ends[end], F_SETFD, FD_CLOEXEC);
    }
    for (size_t i = 0; i < COUNT_OF(noted); i++)
        handle(noted[i], forward_signal);
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        handle(crashes[i], signals_die_of);
    return true;
}

void signals_catch_stop(void) {
    handle(SIGTSTP, forward_signal);
}

int signals_descriptor(void) {
    return pipe_ends[0];
}

int signals_next(void) {
    unsigned char number;
    return read(pipe_ends[0], &number, 1) == 1 ? number : 0;
}
