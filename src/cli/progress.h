// A line on standard error that shows how far a long command has got, if that is a terminal.
#pragma once

#include <stdbool.h>

#include "base/reporter.h"

typedef struct {
    const char *task;
    double next_time; // of its next showing; INFINITY if it is never shown
    bool shown;
} Progress;

// Nothing shows in the first half second, or if `wanted` is false.
Progress progress_start(const char *task, bool wanted);
void progress_show(Progress *progress, double share);
// One that calls progress_show.
Reporter progress_reporter(Progress *progress);
// Lets it show from now on, for a task that is known to be long.
void progress_hurry(Progress *progress);
void progress_end(Progress *progress);
