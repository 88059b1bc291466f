// The numbers that a lesson quotes and asks for, as the engine finds them.
#pragma once

#include "study/bounce.h"

typedef struct {
    Bounce bounce;
    Vec start, velocity; // of the ball after its bounce before this one, or at the start
    Vec gravity;
    double time;           // of the leg from there
    double path;           // the straight legs so far, added up
    double distance, left; // the ball's `distance`, and what is left of it
    double peak;           // how far it rises afterwards
    Vec end;               // where it stops, if it does so soon
    Vec image;             // that place in the unfolded room
} Facts;

// The facts of a level's bounce, counted from 1. False if it never happens.
bool facts_find(const World *world, int number, Facts *facts);
// It is not finite where the level has no such thing: the end of a ball that never stops.
Value facts_value(const Facts *facts, Quantity quantity);
// The place in the level from which a vector quantity is best drawn.
Vec facts_anchor(const Facts *facts, Quantity quantity);
