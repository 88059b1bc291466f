// Circles and ellipses.
#pragma once

#include "geom/vec.h"

typedef struct {
    Vec center, radii;
    Vec axis; // of length 1: the direction in which radii.x is measured
} Ellipse;

static inline bool ellipse_is_circle(const Ellipse *ellipse) {
    return ellipse->radii.x == ellipse->radii.y;
}

// A direction of the plane, measured along the ellipse's own axes.
static inline Vec ellipse_local(const Ellipse *ellipse, Vec direction) {
    return vec(vec_dot(direction, ellipse->axis), vec_cross(ellipse->axis, direction));
}

// An ellipse is a stretched unit circle. This is where the circle's point `unit` ends up.
static inline Vec ellipse_point(const Ellipse *ellipse, Vec unit) {
    Vec local = vec(unit.x * ellipse->radii.x, unit.y * ellipse->radii.y);
    return vec_add(ellipse->center, vec_turn(local, ellipse->axis));
}

// The reverse: shorter than 1 for a point inside.
static inline Vec ellipse_unit(const Ellipse *ellipse, Vec point) {
    Vec local = ellipse_local(ellipse, vec_sub(point, ellipse->center));
    return vec(local.x / ellipse->radii.x, local.y / ellipse->radii.y);
}

// The outward unit normal at ellipse_point(unit).
static inline Vec ellipse_normal(const Ellipse *ellipse, Vec unit) {
    Vec local = vec(unit.x * ellipse->radii.y, unit.y * ellipse->radii.x);
    return vec_turn(vec_unit(local), ellipse->axis);
}
