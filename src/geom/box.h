// Axis-aligned boxes.
#pragma once

#include <stddef.h>

#include "geom/vec.h"

typedef struct {
    Vec low, high;
} Box;

static inline Box box_empty(void) {
    return (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline bool box_is_empty(Box box) {
    return box.low.x > box.high.x;
}

static inline Box box_include(Box box, Vec point) {
    return (Box){{lesser(box.low.x, point.x), lesser(box.low.y, point.y)},
                 {greater(box.high.x, point.x), greater(box.high.y, point.y)}};
}

static inline Box box_include_all(Box box, const Vec *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        box = box_include(box, points[i]);
    return box;
}

static inline Box box_union(Box a, Box b) {
    return box_is_empty(b) ? a : box_include(box_include(a, b.low), b.high);
}

static inline Box box_grow(Box box, double margin) {
    return (Box){vec_sub(box.low, vec(margin, margin)), vec_add(box.high, vec(margin, margin))};
}

static inline bool box_contains(Box box, Vec point) {
    return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
           point.y <= box.high.y;
}

static inline bool box_overlaps(Box a, Box b) {
    return a.high.x >= b.low.x && a.low.x <= b.high.x && a.high.y >= b.low.y && a.low.y <= b.high.y;
}

// Sides 0 to 3 face right, up, left and down.
static inline Vec box_normal(int side) {
    return (Vec[]){{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[side];
}

// How far a point is beyond the line of one side.
static inline double box_gap(Box box, int side, Vec point) {
    return vec_dot(vec_sub(point, side < 2 ? box.high : box.low), box_normal(side));
}

static inline Vec box_size(Box box) {
    return vec_sub(box.high, box.low);
}

static inline Vec box_center(Box box) {
    return vec_lerp(box.low, box.high, 0.5);
}

static inline double box_diagonal(Box box) {
    return box_is_empty(box) ? 0 : vec_length(box_size(box));
}
