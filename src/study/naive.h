// The way a first program bounces a ball, its usual patch, and carom's walk, from one start.
//
// So that only the method differs, all three move a point among the level's fixed walls, cut into
// straight pieces, with gravity and restitution but no friction, kicks or other balls.
#pragma once

#include "study/paths.h"

enum { NAIVE_MAX_STEPS = 400, NAIVE_STEPS_AFTER = 5 };

typedef enum {
    METHOD_NAIVE,   // move a step; if that crossed a wall, reflect what is left of it, once
    METHOD_PATCHED, // the same, but if the reflected step crosses a wall, turn back
} Method;

typedef struct {
    BallPath path;
    Points stops; // where it is after each step, from step 0
    int failure;  // the first step whose reflected part crossed a wall, or 0
    Vec crossing; // where it did
} Stepped;

typedef struct {
    Level level; // the bare room; it borrows the walls' points
    World *world;
    double step; // seconds
    int steps;   // a few past the naive method's failure, or NAIVE_MAX_STEPS
    Stepped methods[2];
    Paths walk;
} Race;

// The seconds in which a ball covers a fair step for a class to see; 0 if it will never move.
double race_usual_step(const Sim *sim, int ball);
// Starts from where a ball is now, its velocity turned by `swing` degrees. Free it with the next.
Race *race_run(const Sim *sim, int ball, double swing, double step);
void race_free(Race *race);
