// Builds an outline from its start to its end, a line or an arc at a time.
#pragma once

#include "geom/outline.h"

// How many chords stand for an arc that sweeps so many degrees.
uint32_t tracing_chords(double sweep);

// The first call gives the starting point.
void tracing_line(Outline *outline, Vec to);
// An arc from the last point to `to`, in `arc.count` chords or, if that is 0, the usual number.
// With no sweep it is a line.
void tracing_arc(Outline *outline, Arc arc, Vec to);
// Drops the last point of a closed outline if it is the first again.
void tracing_end(Outline *outline);
// Whether it has more segments than any level may, so that it is no use going on.
bool tracing_is_full(const Outline *outline);

// The whole of a polyline with a tangent arc at each corner. The arcs have this radius, or less
// where a side is too short for the two at its ends.
void tracing_rounded(Outline *outline, const Points *points, double radius);
