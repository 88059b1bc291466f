// Pictures painted smoothly by cairo, for a terminal's pixels and for files. Only with HAVE_CAIRO.
#pragma once

#include <cairo.h>

#include "draw/paint/image.h"
#include "draw/picture.h"

// Paints some layers of a picture, with no text. The context measures in the picture's dots.
void smooth_paint(cairo_t *cairo, const Picture *picture, Layer first, Layer last, Rgb paper);

// A copy of an image with a picture's layers up to the scenery on it. It starts zeroed.
typedef struct {
    cairo_surface_t *surface;
    uint64_t digest;
} Backdrop;

// Paints the whole image with the paper and those layers, or puts the copy back if they are as they
// were.
void smooth_paint_backdrop(cairo_t *cairo, Backdrop *backdrop, const Picture *picture, Rgb paper);

cairo_surface_t *smooth_surface(int width, int height);
// The pixels of such a surface.
Image smooth_image(cairo_surface_t *surface);
