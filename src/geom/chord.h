// An arc beside the chords that stand for it in an outline's points.
#pragma once

#include "geom/outline.h"

// Whether an arc includes the point of its ellipse that `unit` stands for.
static inline bool arc_covers(const Arc *arc, Vec unit) {
    double past_middle = remainder(vec_degrees(unit) - arc->from - arc->sweep / 2, 360);
    return fabs(past_middle) <= fabs(arc->sweep) / 2 + 1e-9;
}

// A ball just inside an arc, or on it and heading in, may be outside the chords. This moves such a
// point inside them, and leaves any other where it is.
static inline Vec arc_pull_inside_chords(const Arc *arc, Vec point, Vec heading) {
    Vec unit = ellipse_unit(&arc->ellipse, point);
    double reach = vec_length(unit), inner = 2 * cos(radians(arc->sweep / arc->count) / 2) - 1;
    bool heads_in = vec_dot(heading, ellipse_normal(&arc->ellipse, unit)) < 0;
    if (reach <= inner || reach > (heads_in ? 1 + 1e-9 : 1 - 1e-9) || !arc_covers(arc, unit))
        return point;
    return ellipse_point(&arc->ellipse, vec_scale(unit, inner / reach));
}
