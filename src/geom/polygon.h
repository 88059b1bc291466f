#pragma once

#include <stddef.h>

#include "geom/vec.h"

// Whether a point is inside a polygon, by the even-odd rule.
static inline bool polygon_contains(const Vec *corners, size_t count, Vec point) {
    bool inside = false;
    for (size_t i = 0, before = count - 1; i < count; before = i++) {
        Vec a = corners[before], b = corners[i];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= (vec_cross(vec_sub(b, a), vec_sub(point, a)) > 0) == (b.y > a.y);
    }
    return inside;
}

static inline bool segments_cross(Vec a, Vec b, Vec p, Vec q) {
    Vec along = vec_sub(b, a), side = vec_sub(q, p);
    return vec_cross(along, vec_sub(p, a)) * vec_cross(along, vec_sub(q, a)) < 0 &&
           vec_cross(side, vec_sub(a, p)) * vec_cross(side, vec_sub(b, p)) < 0;
}

// Whether some of the segment from a to b is inside a polygon.
static inline bool polygon_meets_segment(const Vec *corners, size_t count, Vec a, Vec b) {
    for (size_t i = 0, before = count - 1; i < count; before = i++)
        if (segments_cross(a, b, corners[before], corners[i]))
            return true;
    return polygon_contains(corners, count, a);
}

// Above 0 if the corners run counter-clockwise.
static inline double polygon_area(const Vec *corners, size_t count) {
    double twice = 0;
    for (size_t i = 2; i < count; i++)
        twice += vec_cross(vec_sub(corners[i - 1], corners[0]), vec_sub(corners[i], corners[0]));
    return twice / 2;
}
