// Fitting the colours of a cell's quarters with two colours and a block element.
#pragma once

#include "draw/canvas.h"

enum { QUARTERS = 4 };

typedef struct {
    Ink quarters[QUARTERS]; // row by row
    Ink ground;             // the last area painted in it
} Patch;

// Puts the patch behind the braille or the character in a cell, or in its place if it matters more.
void blocks_resolve(Cell *cell, const Patch *patch);
