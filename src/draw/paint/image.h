// Rectangles of pixels, and the same in few colours, as sixel and GIF need them.
#pragma once

#include <stddef.h>

#include "draw/color.h"

// It does not own its pixels. Their top byte means nothing.
typedef struct {
    Rgb *pixels;
    int width, height, stride;
} Image;

static inline Rgb *image_row(Image image, int y) {
    return image.pixels + (ptrdiff_t)y * image.stride;
}

static inline Image image_part(Image image, int x, int y, int width, int height) {
    return (Image){image_row(image, y) + x, width, height, image.stride};
}

bool image_same(Image a, Image b);
void image_copy(Image to, Image from);
void image_fill(Image image, Rgb color);

enum { IMAGE_MOST_COLORS = 256 };

typedef struct {
    uint8_t *indices; // row by row, to free()
    Rgb colors[IMAGE_MOST_COLORS];
    int count;
} Indexed;

// Flat areas keep their colour exactly. Other pixels may be off by about `tolerance` of 255, and
// by more if that would take more colours than `most`.
Indexed image_index(Image image, int most, int tolerance);
