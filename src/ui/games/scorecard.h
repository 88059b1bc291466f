// The card of a round of golf.
#pragma once

#include "draw/canvas.h"
#include "game/golf/round.h"

enum { SCORECARD_COLUMNS = 46 };

// Draws it in the middle of the area, with the present hole marked and a line of text at its foot.
// If the holes do not all fit, it shows those up to that one. Returns where it is.
Rect scorecard_draw(Canvas *canvas, Rect area, const Round *round, const char *title,
                    const char *foot);

typedef struct {
    char text[16];
} ParText;

// "-2", "even" or "+1".
ParText scorecard_against_par(int strokes, int par);
