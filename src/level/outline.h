// The line that a wall, zone or mover follows.
#pragma once

#include "base/array.h"
#include "geom/box.h"

typedef ARRAY(Vec) Points;

typedef struct {
    Points points; // a closed outline does not repeat its first point
    bool closed;
    bool curved; // the points lie on the ellipse below, counter-clockwise
    Vec center, radii;
} Outline;

static inline size_t outline_segments(const Outline *outline) {
    return outline->points.count - (outline->closed || !outline->points.count ? 0 : 1);
}

// Segment i runs from point i to this point.
static inline Vec outline_end(const Outline *outline, size_t segment) {
    return outline->points.items[segment + 1 < outline->points.count ? segment + 1 : 0];
}

static inline Box outline_bounds(const Outline *outline) {
    return box_include_all(box_empty(), outline->points.items, outline->points.count);
}
