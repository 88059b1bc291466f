// The card of a round of golf.
#pragma once

#include "draw/canvas.h"
#include "game/golf/course.h"

// Draws it in the middle of the area, with hole `current` marked and a line of text at its foot.
// If the holes do not all fit, it shows those around the current one.
void scorecard_draw(Canvas *canvas, Rect area, const Course *course, int current, const char *title,
                    const char *foot);

typedef struct {
    char text[16];
} ParText;

// "-2", "even" or "+1".
ParText scorecard_against_par(int strokes, int par);
