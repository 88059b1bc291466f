// Places where a line or arc that is being drawn meets a curve or a wall with no kink.
#pragma once

#include "edit/selection.h"

// Each finds the nearest such place to `near`. If that is within `reach`, it stores it in `*place`
// and returns true.

// For the end of a line that starts at `from`: where it touches a curve, or, if `from` lies on a
// curve, where it runs along the tangent there.
bool snap_line_end(const Level *level, Vec from, Vec near, double reach, Vec *place);
// For the third point of an arc between two ends, so that it goes smoothly on from a line or a
// curve that stops at one of them.
bool snap_arc_bend(const Level *level, const Vec ends[2], Vec near, double reach, Vec *place);
