// Carrying a running simulation over to another world, as when a wall is drawn or erased.
#pragma once

#include "sim/sim.h"

// Time, physics and balls go on as they were, but a ball that now overlaps a wall or mover is
// removed. `movers` gives each of the new world's movers its old number, or NO_INDEX to start it
// now. Both worlds must have the same zones, and no wall may be open. It fails, changing nothing,
// if a ball is wider than the new world.
bool sim_carry_over(Sim *sim, const World *world, const int *movers);
