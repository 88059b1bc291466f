// What must hold of every mesh and every run, checked by brute force against the level's own
// walls. Each returns NULL, or else says what is wrong.
#pragma once

#include "level/world.h"

const char *mesh_fault(const World *world);
// Removes the balls that start in a wall, a mover or each other. False if none is left.
bool drop_misplaced_balls(Sim *sim);
// Runs a closed level for so many steps or seconds: no ball escapes, crosses or overlaps a wall,
// hangs, gains energy from nowhere, or rests without support.
const char *run_fault(Sim *sim, int steps, double until);

// How far from a wall's own line the checks allow a ball or edge to be.
double wall_tolerance(const World *world);

typedef struct {
    Vec from, to;
} Segment;

typedef ARRAY(Segment) Segments;

// The straight parts of the walls.
Segments wall_segments(const Level *level);

static inline double segment_distance(Segment segment, Vec point) {
    return vec_distance(point, vec_nearest_on_segment(point, segment.from, segment.to));
}
