// A second opinion on how discs move: plain short steps, sharing no code with the engine.
#pragma once

#include "level/world.h"

// Runs a level of a few discs both ways, for so many seconds or until chaos or a lively impact of
// several contacts leaves the steps with nothing to say. Returns NULL if the two agree.
const char *reference_fault(const Sim *sim, double until);
