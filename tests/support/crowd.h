// Many discs in a box.
#pragma once

#include "level/world.h"

// A level in which the discs cover a fifth of a square box, with seeded velocities. To free().
char *crowd_level(int discs, double restitution, double gravity);
// The deepest overlap of any two discs, in radii, found by trying every pair.
double crowd_overlap(const Sim *sim);
