// The paths of a run, kept for drawing.
#pragma once

#include "level/world.h"

// Of more balls than this, an evenly spread choice is kept.
enum { PATHS_MAX_BALLS = 256, PATHS_MAX_WORK = 2000000 };

typedef struct {
    Points points;
    ARRAY(double) times;
} BallPath;

typedef struct {
    ARRAY(BallPath) list; // path i is that of ball i * stride
    int stride;
    bool cut_short; // it took more than PATHS_MAX_WORK events and samples
} Paths;

// Runs the simulation until the time `until`, until it has made `bounces` bounces, or until no
// ball moves. Curved flight is sampled finely enough to look smooth at the level's size.
Paths paths_record(Sim *sim, double until, uint64_t bounces);
void paths_free(Paths *paths);

// How many of a path's points come no later than `time`, and where the ball is then.
size_t path_until(const BallPath *path, double time, Vec *position);
