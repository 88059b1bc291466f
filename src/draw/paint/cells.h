// Pictures in a terminal's cells, all but their text.
#pragma once

#include "draw/canvas.h"

// Areas are backgrounds, walls and discs are block elements, and fine lines are braille.
void paint_cells(Canvas *canvas, const Picture *picture);
// One character for each cell, matched to the slope of a line.
void paint_ascii(Canvas *canvas, const Picture *picture);
