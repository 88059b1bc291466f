// Solving a puzzle, for `carom solve` and the hint.
#pragma once

#include "game/puzzle/attempt.h"

typedef struct {
    Setup setup;
    int count;                   // of the walls that had to be moved or turned
    int order[PUZZLE_MAX_WALLS]; // those, as the ball meets them
} Solution;

// Puts one wall after another on the ball's path, at every angle, and goes on from the setups that
// get furthest. It tries fewer walls first. Its work is bounded, so it can miss a solution.
bool puzzle_search(const Level *level, Solution *solution);
// A wall without which the solution still works, or NO_INDEX.
int puzzle_spare_wall(const Level *level, const Solution *solution);
