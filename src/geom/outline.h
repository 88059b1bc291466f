// The line that a wall, zone or mover follows.
#pragma once

#include <stdint.h>

#include "base/array.h"
#include "geom/box.h"
#include "geom/ellipse.h"

typedef ARRAY(Vec) Points;

static inline void points_reverse(Points *points) {
    for (size_t i = 0; i < points->count / 2; i++) {
        Vec first = points->items[i];
        points->items[i] = points->items[points->count - 1 - i];
        points->items[points->count - 1 - i] = first;
    }
}

// A stretch of an outline that follows an ellipse. Its segments are only chords of it, which do
// for rough work; its first and last points are the arc's ends.
typedef struct {
    Ellipse ellipse;
    double from, sweep;    // degrees on the ellipse's unit circle; clockwise if `sweep` is below 0
    uint32_t first, count; // the outline's segments that it stands for; at least one
} Arc;

static inline Vec arc_point(const Arc *arc, double share) {
    return ellipse_point(&arc->ellipse, vec_from_degrees(arc->from + arc->sweep * share));
}

typedef struct {
    Points points;   // a closed outline does not repeat its first point
    ARRAY(Arc) arcs; // in order; the other segments are straight
    bool closed;
    uint32_t cover; // how many chords the mesh is to have for each arc; 0 leaves that open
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

static inline void outline_free(Outline *outline) {
    array_free(&outline->points);
    array_free(&outline->arcs);
}
