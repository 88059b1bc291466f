// Colours in sRGB, and how they compare to the eye.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Rgb; // 0xrrggbb

enum { RGB_BLACK = 0, RGB_WHITE = 0xffffff };

// Part 0 is red, 1 green and 2 blue.
static inline int rgb_part(Rgb color, int part) {
    return (int)(color >> (16 - 8 * part) & 0xff);
}

static inline Rgb rgb_from_parts(int red, int green, int blue) {
    return (Rgb)(red << 16 | green << 8 | blue);
}

// That share of the way from one colour to another.
Rgb rgb_mix(Rgb from, Rgb to, double share);
// The contrast ratio of WCAG 2, from 1 to 21.
double rgb_contrast(Rgb a, Rgb b);
// Whether white reads better on it than black does.
bool rgb_is_dark(Rgb color);
// The colour, made only as much lighter or darker as that contrast with `behind` needs.
Rgb rgb_readable(Rgb color, Rgb behind, double contrast);

// What xterm shows for a number below 256. Most terminals agree from 16 on.
Rgb rgb_of_index(int index);
// The number, of a terminal with 8, 16 or 256 colours, that looks most like `color` among those
// with that contrast to `behind`.
int rgb_nearest_index(Rgb color, int colors, Rgb behind, double contrast);
