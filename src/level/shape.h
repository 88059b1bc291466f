// The polygons that balls may be.
#pragma once

#include "sim/definitions.h"

// Drops repeated points and those along a side, and turns the rest counter-clockwise. False if
// they are no convex polygon.
bool shape_make_convex(Points *shape);
