// Balls, shaded and with shadows, and plain dots. Only with HAVE_CAIRO.
#pragma once

#include <cairo.h>

#include "draw/color.h"
#include "draw/picture.h"

enum { MOST_STAMPS = 256 };

// Painting each of a crowd anew would be slow, so each size and colour is painted once, and then
// copied to whole pixels. It starts zeroed.
typedef struct {
    struct {
        Rgb color;
        int radius; // in quarters of a pixel, and below 0 for a flat disc
        cairo_surface_t *image;
    } stamps[MOST_STAMPS];
    int count;
} Stamps;

// For MARK_BALL and MARK_DOTS. `color` is one that reads on the floor. `stamps` may be NULL.
void ball_paint(cairo_t *cairo, Stamps *stamps, const Mark *mark, const Node *nodes, Rgb color);
void stamps_free(Stamps *stamps);
