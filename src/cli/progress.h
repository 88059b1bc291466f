// A line on standard error that shows how far a long command has got, if that is a terminal.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *task;
    double next_time; // of its next showing; INFINITY if it is never shown
    bool shown;
} Progress;

// Nothing shows in the first half second, or if `wanted` is false.
Progress progress_start(const char *task, bool wanted);
void progress_show(Progress *progress, double share);
void progress_end(Progress *progress);
