// The slivers between a true curve and the straight pieces that it is cut into.
#pragma once

#include "level/world.h"

// How far the pieces run inside the curve, at most.
double sliver_depth(const Outline *curve);
// A position in round numbers that is a little more than that depth further in.
Vec sliver_escape(const Outline *curve, Vec position);
// The wall that a point ball starts on and heads into, as drawn, but whose pieces would keep it
// outside; or NO_INDEX. `hint` is a triangle near the ball, and is moved there.
int sliver_shutting_out(const World *world, const Ball *ball, uint32_t *hint);
