// A canvas's pictures as pixels in the terminal. Only what has changed is sent.
#pragma once

#include "term/graphics.h"
#include "term/output.h"

typedef struct Pixels Pixels;

// For GRAPHICS_KITTY or GRAPHICS_SIXEL, in a build that has it, on a screen that shows none yet.
Pixels *pixels_new(Graphics graphics, int cell_width, int cell_height, int registers);
void pixels_free(Pixels *pixels);
// Adds the whole frame to the output, cells and all.
void pixels_show(Pixels *pixels, Canvas *canvas, Output *output);
