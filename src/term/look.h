// The colours and attributes that a cell gets, in a terminal with so many colours.
#pragma once

#include "draw/canvas.h"
#include "draw/color.h"

enum { TRUE_COLORS = 1 << 24 };

typedef struct {
    int colors; // 0, 8, 16, 256 or TRUE_COLORS
    Rgb paper;
    bool paints_paper; // the terminal's own background is unknown, so every cell is given one
} Scheme;

enum { COLOR_PLAIN = -1 }; // the terminal's own

typedef struct {
    int32_t ink, paper; // COLOR_PLAIN, a colour's number, or with TRUE_COLORS the colour itself
    bool bold, dim, reverse;
} Look;

Look look_of(const Scheme *scheme, const Cell *cell);
// Above 0. Cells of one kind, ink and paper have the same look.
int look_kind(const Cell *cell);
// What one of a look's colours shows as, taking COLOR_PLAIN for the paper.
Rgb look_color(const Scheme *scheme, int32_t color);
