// The run that `trace` prints for a level with rules.
#pragma once

#include "cli/trace_format.h"

typedef struct {
    double until;     // may be INFINITY
    uint64_t bounces; // the run ends at whichever comes first
    bool crossings, summary;
} TraceLimits;

// Nobody steers, and each of the player's balls is launched as soon as it is ready.
// Returns false, with a message, if the rules set each other off without end.
bool trace_rules(const World *world, TraceWriter *writer, TraceLimits limits);
