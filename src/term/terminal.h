// The user's terminal: frames out; keys, the mouse and signals in. There is one, and it is left
// as it was found however the program ends.
#pragma once

#include "draw/canvas.h"
#include "term/graphics.h"
#include "term/input.h"

// Explains on standard error if there is no terminal, or it will not do.
bool terminal_open(Graphics graphics);
// If a signal ended the run, the program then dies of that signal.
void terminal_close(void);
void terminal_suspend(void);
void terminal_resume(void);

typedef enum {
    TERMINAL_QUIET,
    TERMINAL_INPUT,
    TERMINAL_BLANKED, // resized, or back from the background: draw again
    TERMINAL_ENDED,   // by a signal or a hang-up
} TerminalNews;

// Waits for news for at most that long; it may be quiet sooner.
TerminalNews terminal_wait(double seconds, Input *input);
bool terminal_reports_releases(void);

// False while the terminal is behind with earlier frames, so that they never pile up before it.
bool terminal_is_ready(void);
// Blanks the canvas, at the terminal's size.
void terminal_prepare(Canvas *canvas);
void terminal_show(Canvas *canvas);
void terminal_ring(void);
