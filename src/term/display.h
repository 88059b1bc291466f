// The screen: its modes, what it can show, and frames out. There is one display.
#pragma once

#include "draw/canvas.h"
#include "term/abilities.h"
#include "term/graphics.h"

// Explains on standard error if this terminal will not do.
bool display_open(Graphics wanted);
void display_close(void);

// Switches the terminal to carom's screen and modes, and back.
void display_enter(void);
void display_leave(void);
// The same from a signal handler, when the program is about to die.
void display_abandon(void);

// Has the terminal say what it can do. False for one that is too old to be asked.
bool display_ask_abilities(void);
// The same for the sizes in pixels, which change with the window and the font.
void display_ask_sizes(void);
// Chooses how to draw, for the terminal's present size. If that is not as before, or if `afresh`,
// it blanks the screen and returns true. Pixels are chosen unasked only on a quick link.
bool display_adapt(const Abilities *abilities, bool quick, bool afresh);
// Blanks the canvas, at the terminal's size and for what it can show.
void display_prepare(Canvas *canvas);
// Sends only what differs from the last canvas shown, and returns how many bytes that took.
size_t display_show(Canvas *canvas);

// How long those bytes took to write: a full line makes that wait.
double display_sending_seconds(void);

// These make the terminal answer INPUT_REPLY_READY, and report keys coming up.
void display_ask_ready(void);
void display_report_releases(void);
void display_ring(void);
// Turns off the reports of the mouse and of releases, until the display is next entered.
void display_end_reports(void);
// The seconds after which a lone Esc is that key, and not the start of another: see ESCDELAY.
double display_escape_wait(void);
