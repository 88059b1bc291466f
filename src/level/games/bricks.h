// Walls that rules take away one by one, and that lie side by side.
#pragma once

#include "level/level.h"

// A side that two walls share is one edge of the mesh, and would go with the first of them. So each
// closed wall that can be opened grows by a millionth if it may touch another, and has its own.
void bricks_overlap_neighbours(Level *level);
