// A launch played to its end with nobody watching, and what is to be learnt from a miss.
#pragma once

#include "game/puzzle/puzzle.h"

typedef struct {
    Vec position;
    double time;
    int ball;
    bool bounces;
} Waypoint;

typedef struct {
    PuzzleGame *game;             // at its end
    ARRAY(Waypoint) path;         // of all balls, in order of time
    Event hits[PUZZLE_MAX_WALLS]; // the first off each of the player's walls; at INFINITY if none
    long work;                    // the engine's steps
} Attempt;

Attempt attempt_run(const Level *level, const Setup *setup);
// The same for a game that has not begun, which it then owns.
Attempt attempt_play(PuzzleGame *game);
// A zeroed attempt may be freed too.
void attempt_free(Attempt *attempt);
// The stars collected, and one more for the goal.
int attempt_progress(const Attempt *attempt);
// Whether the puzzle is solved with the walls so.
bool puzzle_is_solved_by(const Level *level, const Setup *setup);

typedef struct {
    int wall;    // whose first bounce went wrong; NO_INDEX if the ball touched none
    double turn; // the least degrees counter-clockwise that get the ball further; 0 if none do
} Blame;

// Tries every turn of every wall that was hit. Where none helps, the blame goes to the first wall
// hit after the last star, or else to the last one before it.
Blame attempt_blame(const Level *level, const Setup *setup, const Attempt *miss);
