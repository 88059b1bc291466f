// What things are drawn with. An ink names a role, and the palette gives each role its colour.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "level/tint.h"

enum { INK_HUES = 8 };

// In rising priority: a terminal cell has one ink, and takes the last of these that is in it.
enum {
    INK_NONE,
    // Areas.
    INK_RIM, // round the outside of a room
    INK_GROUND,
    INK_FELT,
    INK_PLAYFIELD,
    INK_ZONE,
    INK_SLOPE,
    INK_SAND,
    INK_WATER,
    INK_HOLE,
    INK_SHADE, // behind a wall in a diagram
    INK_WOOD,
    INK_SOLID,
    // What is ruled on the ground. It is meant to be faint, and never carries meaning alone.
    INK_GRID,
    INK_MESH,
    INK_MARKING,
    // Paths and construction lines.
    INK_AXIS,
    INK_TRIANGLE,
    INK_TRAIL_FAINT,
    INK_TRAIL_HUE, // INK_HUES of them, matching INK_BALL_HUE
    INK_TRAIL_DIM = INK_TRAIL_HUE + INK_HUES,
    INK_TRAIL,
    INK_GUIDE,
    INK_AIM,
    // Plain colours, for anything that stands on the table.
    INK_GRAY,
    INK_RED,
    INK_ORANGE,
    INK_YELLOW,
    INK_GREEN,
    INK_CYAN,
    INK_BLUE,
    INK_MAGENTA,
    // The vectors of a bounce.
    INK_OTHER, // of a second disc, or of a moving surface
    INK_INCOMING,
    INK_FLIPPED,
    INK_NORMAL,
    INK_PROJECTION,
    INK_STRETCHED,
    INK_GUESS,
    INK_OUTGOING,
    // What a ball hits. In cells, these lines are blocks and not dots.
    INK_WALL,
    INK_RAIL,
    INK_MOVER,
    INK_SELECTED,
    // Balls.
    INK_BALL_HUE, // INK_HUES of them, round the rainbow
    INK_BALL = INK_BALL_HUE + INK_HUES,
    // Text.
    INK_DIM,
    INK_TEXT,
    INK_TITLE,
    INK_KEY,
    INK_GOOD,
    INK_WARNING,
    INK_ERROR,
    INK_CURSOR, // in reverse video: a chosen row, a text cursor
    INK_COUNT,
};

// One of the roles above, and in its higher bits any tint that replaces the role's own colour.
typedef uint32_t Ink;

enum { INK_ROLE_BITS = 7 };

static inline Ink ink_role(Ink ink) {
    return ink & ((1U << INK_ROLE_BITS) - 1);
}

static inline Tint ink_tint(Ink ink) {
    return (Tint)(ink >> INK_ROLE_BITS);
}

// The same role in another colour; TINT_DEFAULT changes nothing.
static inline Ink ink_tinted(Ink ink, Tint tint) {
    return tint == TINT_DEFAULT ? ink : ink_role(ink) | (Ink)tint << INK_ROLE_BITS;
}

// The same role in exactly the colour 0xrrggbb.
static inline Ink ink_exact(Ink ink, uint32_t rgb) {
    return ink_tinted(ink, (Tint)(TINT_EXACT | rgb));
}

// A picture is painted layer by layer, and within a layer in the order of drawing.
typedef enum {
    LAYER_AREA,
    LAYER_RULING,
    LAYER_SCENERY, // no ink's own: see Pen
    LAYER_PATH,
    LAYER_OBJECT,
    LAYER_BALL,
    LAYER_TEXT,
} Layer;

enum { LAYER_COUNT = LAYER_TEXT + 1 };

static inline Layer ink_layer(Ink ink) {
    Ink role = ink_role(ink);
    return role < INK_GRID       ? LAYER_AREA
           : role < INK_AXIS     ? LAYER_RULING
           : role < INK_GRAY     ? LAYER_PATH
           : role < INK_BALL_HUE ? LAYER_OBJECT
           : role < INK_DIM      ? LAYER_BALL
                                 : LAYER_TEXT;
}

// An area that a ball moves on, as against the outside and the solid parts.
static inline bool ink_is_open(Ink ink) {
    return ink != INK_NONE && ink_role(ink) < INK_SHADE;
}

static inline bool ink_is_wall(Ink ink) {
    return ink_role(ink) >= INK_WALL && ink_role(ink) <= INK_SELECTED;
}

static inline bool ink_is_vector(Ink ink) {
    return ink_role(ink) >= INK_OTHER && ink_role(ink) <= INK_OUTGOING;
}
