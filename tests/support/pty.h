// The real program, $CAROM, on a pseudo-terminal whose other end the caller plays.
#pragma once

#include <sys/ioctl.h>
#include <sys/types.h>

#include "base/text.h"

// What real terminals reply to carom's questions about their abilities.
#define REPLY_DARK "\033]11;rgb:0000/0000/0000\033\\"
#define REPLY_LIGHT "\033]11;rgb:ffff/ffff/ffff\033\\"
#define REPLY_TRUE_COLOR "\033P1$r0;48:2::1:2:3m\033\\"
#define REPLY_PLAIN "\033[?64;1;2;6;9;15;22c"
#define REPLY_SIXEL "\033[?1;0;256S\033[?63;1;2;4;6;9;15;22c"
#define REPLY_KITTY "\033_Gi=31;OK\033\\\033[?62;c"

typedef struct {
    struct winsize size;
    const char *const *arguments;   // ends with NULL
    const char *const *environment; // NAME=value, or NAME to unset it; NULL, or ends with NULL
    const char *abilities;          // its reply when asked for them; NULL for none
    bool mute;                      // it does not even say that it is ready
} PtySetup;

typedef struct {
    pid_t child;
    int terminal, shell; // the two ends
    PtySetup setup;
    Text sent;    // all that the program has written
    size_t shown; // how much of that the terminal has got through
    double rate;  // bytes a second; the rest waits, as it would in a network's buffers
} Pty;

// TERM is xterm-256color, and the locale C.UTF-8, unless the setup says otherwise.
Pty pty_open(PtySetup setup);
void pty_close(Pty *pty);
void pty_type(const Pty *pty, const char *keys);
// Adds what the program has written to `sent`, waiting a few milliseconds for it.
void pty_receive(Pty *pty);
// Plays the terminal until it has shown `text`, or for so many seconds. Returns whether it has.
bool pty_watch(Pty *pty, const char *text, double seconds);
// Plays the terminal until the program ends, and returns its status as waitpid gives it.
int pty_finish(Pty *pty);
double pty_cpu_seconds(const Pty *pty);
