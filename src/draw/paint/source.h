// The colour that cairo paints in. Only with HAVE_CAIRO.
#pragma once

#include <cairo.h>

#include "draw/color.h"

static inline void source_set_color(cairo_t *cairo, Rgb color, double opacity) {
    cairo_set_source_rgba(cairo, rgb_part(color, 0) / 255.0, rgb_part(color, 1) / 255.0,
                          rgb_part(color, 2) / 255.0, opacity);
}
