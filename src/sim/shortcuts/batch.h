// Runs balls that cannot meet anything but walls, with no events reported.
#pragma once

#include "sim/state.h"

typedef struct {
    const Sim *sim;
    Body *bodies;
    size_t count;
    double until;
    uint64_t max_bounces, max_idle_steps; // it gives up once it has done this many
    const Observer *observer;             // or NULL

    uint64_t bounces, idle_steps; // idle steps are those that were no bounce
    double last_time;             // of the last thing that happened
    bool finished;                // every ball has reached `until`
} Batch;

// With one ball, it gives up at exactly max_bounces. With more it may overshoot.
void batch_run(Batch *batch);
