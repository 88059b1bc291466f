// Many discs in a box.
#pragma once

#include "level/world.h"

// Discs that cover up to a fifth of a square box, with seeded velocities.
typedef struct {
    int discs;
    double restitution, gravity, grip;
    double mass_ratio;   // masses are spread from 1 up to this, evenly in their logarithms
    double radius_ratio; // radii are spread evenly from 0.25 down to that over this
    double room;         // how many times as wide as the discs' square the box is; 0 for 1
    const char *walls;   // more of them, each after a comma; or NULL
    uint64_t seed;
} Crowd;

// The level, to free().
char *crowd_json(Crowd crowd);
char *crowd_level(int discs, double restitution, double gravity);
// The deepest overlap of any two discs, in radii of the smaller, found by trying every pair.
double crowd_overlap(const Sim *sim);
