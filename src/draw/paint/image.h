// Rectangles of pixels, and the same in few colours, as sixel and GIF need them.
#pragma once

#include <stddef.h>

#include "draw/color.h"

// The top byte of a pixel that is to show what lies under it. No painting leaves it there.
enum { IMAGE_HOLE = 1 << 24 };

static inline bool pixel_is_hole(Rgb pixel) {
    return (pixel & ~(Rgb)RGB_WHITE) == IMAGE_HOLE;
}

// It does not own its pixels.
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
