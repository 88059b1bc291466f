// The `color` or `fill` of an object: a name, whose shade suits the background, or an exact value.
#pragma once

#include "level/field.h"

typedef enum {
    TINT_DEFAULT,
    TINT_RED,
    TINT_ORANGE,
    TINT_YELLOW,
    TINT_GREEN,
    TINT_CYAN,
    TINT_BLUE,
    TINT_MAGENTA,
    TINT_WHITE,
    TINT_GRAY,
    TINT_EXACT = 1 << 24, // with 0xrrggbb in the bits below
} Tint;

// Ends with NULL.
extern const char *const tint_names[];
// "#rgb" and "#rrggbb" are exact. Other common names of colours stand for the nearest of carom's.
extern const Aliases tint_aliases;
