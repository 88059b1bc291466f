// Cells out, through curses. There is one display.
#pragma once

#include "draw/canvas.h"

// Explains on standard error if this terminal will not do.
bool display_open(void);
void display_close(void);
// Whether it has braille and the other symbols.
bool display_has_unicode(void);

// Switches the terminal to carom's screen and modes, and back.
void display_enter(void);
void display_leave(void);
// The same from a signal handler, when the program is about to die.
void display_abandon(void);

// Takes the terminal's present size.
void display_resize(void);
void display_size(int *columns, int *rows);
// Sends only what differs from the last canvas shown.
void display_show(const Canvas *canvas);

// These make the terminal answer INPUT_REPLY_READY, and report keys coming up.
void display_ask_ready(void);
void display_report_releases(void);
// Turns off the reports of the mouse and of releases, until the display is next entered.
void display_end_reports(void);
// The seconds after which a lone Esc is that key, and not the start of another: see ESCDELAY.
double display_escape_wait(void);
