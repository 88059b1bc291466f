// What the main loop needs of a screen.
#pragma once

#include "ui/keys.h"

typedef struct App App;
typedef struct Screen Screen;

typedef enum {
    PACE_IDLE,    // nothing changed; tick again in a tenth of a second
    PACE_BUSY,    // nothing changed; tick again at once
    PACE_CHANGED, // draw once
    PACE_RUNNING, // draw, and tick again in a sixtieth of a second
} Pace;

// Only `draw` and `free` are required. The screen is drawn again after any input that it takes.
typedef struct {
    // `area` is the whole terminal but its bottom line, and is blank.
    void (*draw)(Screen *screen, Canvas *canvas, Rect area);
    // Adds the tables that hold now, at most eleven.
    void (*keys)(Screen *screen, Keys *keys);
    // Returns whether it took the input.
    bool (*mouse)(Screen *screen, const Input *input);
    // `seconds` have passed since a tick that returned PACE_RUNNING: 0 after any other, and never
    // more than a quarter.
    Pace (*tick)(Screen *screen, double seconds);
    // The user asks to leave, by q or Esc. Without this, the screen is closed.
    void (*back)(Screen *screen);
    // The screen above it has closed.
    void (*resume)(Screen *screen);
    // Puts unsaved work somewhere safe. It is called on every screen in the stack: every two
    // seconds, and when Ctrl-C, SIGTERM or a hang-up ends the program.
    void (*rescue)(Screen *screen);
    // If a signal is ending the program, the terminal is restored first, so this may print.
    void (*free)(Screen *screen);
} ScreenOps;

// The first member of every screen's own struct.
struct Screen {
    const ScreenOps *ops;
    App *app; // set when it is pushed; the first tick comes before the first draw
};
