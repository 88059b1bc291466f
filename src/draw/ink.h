// What things are drawn with. An ink names a role; its colour reads on light and dark alike.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { INK_HUES = 8 };

// In rising priority: a terminal cell has one colour, and takes that of the last of these in it.
typedef enum {
    INK_NONE,
    // Fills, each with a pattern of its own.
    INK_GROUND,
    INK_SLOPE,
    INK_SAND,
    INK_WATER,
    INK_SHADE,
    // The mesh.
    INK_MESH,
    INK_TRIANGLE,
    // Paths and construction lines.
    INK_TRAIL_FAINT,
    INK_TRAIL_HUE, // INK_HUES of them, matching INK_BALL_HUE
    INK_TRAIL_DIM = INK_TRAIL_HUE + INK_HUES,
    INK_TRAIL,
    INK_GUIDE,
    INK_AIM,
    // Walls, and plain colours for anything that stands on the table.
    INK_GRAY,
    INK_WALL,
    INK_RED,
    INK_ORANGE,
    INK_YELLOW,
    INK_GREEN,
    INK_CYAN,
    INK_BLUE,
    INK_MAGENTA,
    INK_MOVER,
    INK_SELECTED,
    // The vectors of a bounce.
    INK_INCOMING,
    INK_FLIPPED,
    INK_NORMAL,
    INK_PROJECTION,
    INK_OUTGOING,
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
} Ink;

// In one cell, dots of one layer add up, and those of a higher layer replace them. Only the
// chosen ball replaces a wall's, though: a crowd would leave the walls full of gaps.
typedef enum { LAYER_FILL, LAYER_MESH, LAYER_PATH, LAYER_WALL, LAYER_BALL, LAYER_TEXT } Layer;

enum { INK_PLAIN = -1 };

typedef struct {
    int16_t color256, color8; // terminal colours; INK_PLAIN is the terminal's own
    uint32_t rgb;             // on white paper
    bool bold, reverse;
    bool faint; // dimmed where there is no gray
} InkStyle;

InkStyle ink_style(Ink ink);

static inline Layer ink_layer(Ink ink) {
    return ink < INK_MESH          ? LAYER_FILL
           : ink < INK_TRAIL_FAINT ? LAYER_MESH
           : ink < INK_GRAY        ? LAYER_PATH
           : ink < INK_BALL_HUE    ? LAYER_WALL
           : ink < INK_DIM         ? LAYER_BALL
                                   : LAYER_TEXT;
}
