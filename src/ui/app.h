// The main loop and its stack of screens. Only the top screen is drawn, ticked and given input.
// The app owns the bottom line, and the keys ?, q and Esc unless the screen binds them.
#pragma once

#include "term/graphics.h"
#include "ui/screen.h"

// Takes over the terminal and runs until the last screen closes. Owns the screen, even when it
// fails for want of a terminal, which it explains on standard error. Returns the exit status.
int app_run(Screen *first, Graphics graphics);

// Owns the screen. NULL is ignored.
void app_push(App *app, Screen *screen);
// Takes the screen off the stack, and frees it once the call that led here has returned.
void app_close(Screen *screen);

// Shows a message in place of the hints, for a few seconds or until the next key.
void app_say(App *app, Ink ink, const char *format, ...) __attribute__((format(printf, 3, 4)));
// Rings the terminal's bell.
void app_ring(App *app);
// Asks on the bottom line for one line of text. Esc cancels, and nothing is called.
void app_prompt(App *app, const char *question, const char *initial,
                void (*done)(void *self, const char *text), void *self);
// Asks for one of the lower-case letters in `choices`, such as "yn", which are shown after the
// question as buttons. Esc cancels. No time passes for the screen until it is answered.
void app_ask(App *app, const char *question, const char *choices,
             void (*done)(void *self, int choice), void *self);
// For a key that would lose something: `if (!app_confirmed(app, "Restart?")) return;`. It asks, and
// returns false. On a yes the key is taken again, and then it returns true.
bool app_confirmed(App *app, const char *question);
// Whether such a question is waiting for its answer.
bool app_is_asking(const App *app);

// Whether this terminal reports keys coming up.
bool app_reports_releases(const App *app);
// Hands the terminal back as it was found, to run another program, and takes it again.
void app_suspend(App *app);
void app_resume(App *app);
