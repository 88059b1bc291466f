// Finds putts that sink the ball, by playing them through the rules. It serves both `carom solve`
// and the hint.
#pragma once

#include "game/golf/golf.h"

typedef struct {
    Putt putts[GOLF_MAX_PAR + GOLF_OVER_PAR]; // each played the moment that the game allows
    int count;
} Plan;

// Looks for a way to hole out in at most `strokes` more; the game must be at GOLF_AIMING. It
// prefers few strokes, then gentle ones. Failing that, it returns false with the plan that gets
// nearest, which may be empty. Its work is bounded, and its answer is always the same.
bool golf_search(const GolfGame *game, int strokes, Plan *plan);

// A putt to start from, which gives nothing away: at the cup, or if the way there goes round
// something, at the nearest point of the compass to that way. It is then changed a little, if need
// be, so that it neither points at a hole in one nor goes into the water.
Putt golf_first_putt(const GolfGame *game);
