// The ways that a terminal can show a picture.
#pragma once

#include <stddef.h>

// In the order of GRAPHICS_CHOICES.
typedef enum {
    GRAPHICS_AUTO,
    GRAPHICS_KITTY,
    GRAPHICS_SIXEL,
    GRAPHICS_CELLS,
    GRAPHICS_ASCII
} Graphics;

#define GRAPHICS_CHOICES "auto|kitty|sixel|cells|ascii"

// The Debian package that this build lacked for it, or NULL.
static inline const char *graphics_missing_package(Graphics graphics) {
    if (graphics != GRAPHICS_KITTY && graphics != GRAPHICS_SIXEL)
        return NULL;
    return !HAVE_CAIRO                                ? "libcairo2-dev"
           : graphics == GRAPHICS_KITTY && !HAVE_ZLIB ? "zlib1g-dev"
                                                      : NULL;
}
