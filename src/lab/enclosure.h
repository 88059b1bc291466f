// The size of the space that a level's balls move in.
#pragma once

#include "sim/sim.h"

typedef struct {
    double area, perimeter; // both sides of a partition count
    int rooms;              // that hold balls; 0 if any ball is in the open
} Enclosure;

// Curves are followed to about a millionth, unless there are hundreds of them.
Enclosure enclosure_find(const Sim *sim);
