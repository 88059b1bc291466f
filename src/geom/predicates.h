// The two questions that a triangulation asks, answered with the right sign every time.
// Each is first worked out in doubles; only a result within its own error bound is redone exactly.
// Exactness needs coordinates that are 0 or at least PREDICATE_FLOOR in size.
#pragma once

#include <float.h>

#include "geom/vec.h"

#define PREDICATE_FLOOR 1e-50

double orient_exactly(Vec a, Vec b, Vec c);
double in_circle_exactly(Vec a, Vec b, Vec c, Vec d);

// Positive when c lies left of the line from a to b. Its size is about twice the area of abc.
static inline double orient(Vec a, Vec b, Vec c) {
    double left = (b.x - a.x) * (c.y - a.y), right = (b.y - a.y) * (c.x - a.x);
    double area = left - right;
    if (fabs(area) >= 2 * DBL_EPSILON * (fabs(left) + fabs(right)))
        return area;
    return orient_exactly(a, b, c);
}

// Positive when d lies inside the circle through a, b and c, which run counter-clockwise.
static inline double in_circle(Vec a, Vec b, Vec c, Vec d) {
    // The angles that ab subtends at c and at d: sin(C + D) < 0 when they add up to over 180.
    Vec ca = vec_sub(a, c), cb = vec_sub(b, c), da = vec_sub(a, d), db = vec_sub(b, d);
    double sine = vec_cross(ca, cb) * vec_dot(da, db) - vec_cross(da, db) * vec_dot(ca, cb);
    double size = (fabs(ca.x) + fabs(ca.y)) * (fabs(cb.x) + fabs(cb.y)) *
                  ((fabs(da.x) + fabs(da.y)) * (fabs(db.x) + fabs(db.y)));
    if (fabs(sine) > 5.5 * DBL_EPSILON * size)
        return -sine;
    return in_circle_exactly(a, b, c, d);
}
