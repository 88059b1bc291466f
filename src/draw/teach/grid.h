// Squared paper behind a diagram, to read points and vectors from.
#pragma once

#include "draw/pen.h"

// The point (x, y) of the grid lies at `origin` + `unit` (x, y) in the picture. It has axes, and
// numbers along the picture's left and lower edges.
void grid_draw(Pen *pen, Vec origin, double unit);
