// Balls, shaded and with shadows, and plain dots. Only with HAVE_CAIRO.
#pragma once

#include <cairo.h>

#include "draw/color.h"
#include "draw/picture.h"

// For MARK_BALL and MARK_DOTS. `color` is one that reads on the floor.
void ball_paint(cairo_t *cairo, const Mark *mark, const Node *nodes, Rgb color);
