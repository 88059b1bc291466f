// Where a golf ball will stay, and where it will roll away by itself.
#pragma once

#include "level/finding.h"
#include "sim/sim.h"

// Whether the first ball fits at a point, outside water and cups, and would lie still there.
bool tee_holds(const Sim *sim, Vec point);
// A warning for a hole whose ball does not stay on its tee.
void inspect_tee(const World *world, Findings *findings);
