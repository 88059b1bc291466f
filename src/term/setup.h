// How to draw in this terminal, from its type, its size and its answers. Curses must be started.
#pragma once

#include "term/abilities.h"
#include "term/graphics.h"

// All that decides how frames are drawn. It has no padding, so it can be compared as bytes.
typedef struct {
    Graphics graphics;
    int columns, rows, cell_width, cell_height;
    int colors, registers;
    int32_t paper; // or COLOR_PLAIN if it is unknown
} Setup;

// Pixels are chosen unasked only on a quick link.
Setup setup_choose(Graphics wanted, const Abilities *abilities, bool quick);

static inline bool setup_has_pixels(const Setup *setup) {
    return setup->graphics == GRAPHICS_KITTY || setup->graphics == GRAPHICS_SIXEL;
}

// The Linux console and DEC's terminals have no braille, whatever the locale says, and would
// print parts of the questions that they do not know.
bool setup_is_old(void);
// By tmux or screen.
bool setup_is_multiplexed(void);
