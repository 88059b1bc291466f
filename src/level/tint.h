// The `color` of an object: one of the few that every terminal has and any background suits.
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
} Tint;

// Ends with NULL.
extern const char *const tint_names[];
// "#rgb", "#rrggbb" and other common names of colours stand for the nearest tint.
extern const Aliases tint_aliases;
