// How often polygons wind round each of many points.
#pragma once

#include "geom/outline.h"

typedef struct {
    Vec point;
    size_t owner; // for the caller: what the point stands for
    int winding;
} Probe;

typedef struct {
    ARRAY(Probe) all;
    ARRAY(Probe *) met; // those in the box of a ring since the caller last emptied this; may repeat
} Probes;

// Call it once all are added.
void probes_sort(Probes *probes);
// Adds a ring's winding number to each probe but that of the owner `except`.
void probes_wind(Probes *probes, const Points *ring, size_t except);
void probes_free(Probes *probes);
