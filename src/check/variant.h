// A lesson with its `numbers` drawn from a seed.
#pragma once

#include "check/load.h"

// A copy of the level with the drawn values in place; the same seed gives the same copy. A draw
// that makes a bad level, or leaves a step without a value, is made again. NULL if no good one
// turns up.
Loaded *variant_draw(const Loaded *lesson, uint64_t seed);
// A warning for numbers that never make a good level.
void inspect_variants(Loaded *lesson);
