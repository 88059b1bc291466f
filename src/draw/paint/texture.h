// The grain of felt, sand and water. Only with HAVE_CAIRO.
#pragma once

#include <cairo.h>

#include "draw/ink.h"
#include "draw/view.h"

bool texture_exists(Ink ink);
// Paints it within the present path, which it uses up.
void texture_paint(cairo_t *cairo, const View *view, Ink ink);
