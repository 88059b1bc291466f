// Signals as a queue for the main loop. A crash is not queued: it restores the terminal at once.
#pragma once

#include <stdbool.h>

// Explains on standard error if it fails.
bool signals_catch(void);
// Catches SIGTSTP again, after it has had its default action.
void signals_catch_stop(void);
// Readable while a signal waits.
int signals_descriptor(void);
// The next signal that waits, or 0.
int signals_next(void);
// Restores the terminal, and ends the program by that signal's default action.
void signals_die_of(int number);
