// A line on standard error that shows how far a long command has got, if that is a terminal.
#pragma once

#include <stdbool.h>

#include "base/reporter.h"
#include "sim/sim.h"

typedef struct {
    const char *task;
    double next_time; // of its next showing; INFINITY if it is never shown
    bool shown;
} ProgressLine;

// Nothing shows in the first half second, or if `wanted` is false.
ProgressLine progress_start(const char *task, bool wanted);
void progress_show(ProgressLine *progress, double share);
// Shows how near a run is to the first of its two limits.
void progress_show_run(ProgressLine *progress, const Sim *sim, double until, uint64_t bounces);
// One that calls progress_show.
Reporter progress_reporter(ProgressLine *progress);
// Lets it show from now on, for a task that is known to be long.
void progress_hurry(ProgressLine *progress);
void progress_end(ProgressLine *progress);
