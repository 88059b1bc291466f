// Free places, by seeded chance, for the balls of `scatter`.
#pragma once

#include "level/expand/clearance.h"
#include "level/expand/motion.h"

typedef struct {
    int count;
    Vec from, to; // any two opposite corners of the box
    int seed;
    uint64_t stream; // how many scatters come before it, so that two with one seed differ
} Scatter;

// `balls` are those of the level that one entry made: `count` of them, and then each copy of those.
// A place is free only if its copies are too. Balls of the level that have no place yet stand at
// NaN. With a `speed` above 0 each is also given a direction.
// Returns for how many there was room, and places none unless that is all of them.
int scatter_balls(const Level *level, Clearance *clearance, const Scatter *scatter,
                  const Repeat *repeat, Ball *balls, double speed);
