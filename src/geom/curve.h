// A short stretch of a circle or ellipse: within one quarter of it, and bent about evenly.
//
// It is measured from its own middle and not from the centre, which may be so far away that the
// distance to it would drown all else in rounding.
#pragma once

#include "geom/ellipse.h"
#include "geom/path.h"

typedef struct {
    Vec middle, normal; // the normal points outwards
    // With d from the middle, the whole ellipse is where normal . d + d . Q d / 2 is zero.
    double qxx, qxy, qyy;
    Vec ends[2], tangents[2];         // counter-clockwise
    double least_radius, most_radius; // of curvature
    double reach;                     // no point of it is further from its middle
    Vec apex;                         // where the tangents at its ends meet
    Ellipse ellipse;
    Vec units[2]; // the ends, on the ellipse's unit circle
} Curve;

// The point of a curve that lies square to another.
typedef struct {
    Vec point, normal; // the normal points outwards
    double height;     // of the other point, outside the curve
    double radius;     // of curvature
} Foot;

// The radius of curvature at ellipse_point(unit).
double ellipse_radius(const Ellipse *ellipse, Vec unit);
// From the ellipse's point at the angle `from` to that `sweep` degrees further on.
Vec ellipse_chord(const Ellipse *ellipse, double from, double sweep);
// The stretch that starts at a point and angle of an ellipse, and runs counter-clockwise.
Curve curve_new(const Ellipse *ellipse, Vec start, double from, double sweep);

// How far a point is past the normal at one end. One that is between the two normals is *abreast*.
static inline double curve_overhang(const Curve *curve, int end, Vec point) {
    double along = vec_dot(vec_sub(point, curve->ends[end]), curve->tangents[end]);
    return end ? along : -along;
}

static inline bool curve_is_abreast(const Curve *curve, Vec point, double tolerance) {
    return greater(curve_overhang(curve, 0, point), curve_overhang(curve, 1, point)) <= tolerance;
}

// Q times a vector.
static inline Vec curve_bend(const Curve *curve, Vec vector) {
    return vec(curve->qxx * vector.x + curve->qxy * vector.y,
               curve->qxy * vector.x + curve->qyy * vector.y);
}

// Below zero inside the whole ellipse. Near the curve it is about the height.
static inline double curve_level(const Curve *curve, Vec point) {
    Vec offset = vec_sub(point, curve->middle);
    return vec_dot(vec_along(curve->normal, curve_bend(curve, offset), 0.5), offset);
}

// The way that the level rises.
static inline Vec curve_gradient(const Curve *curve, Vec point) {
    return vec_add(curve->normal, curve_bend(curve, vec_sub(point, curve->middle)));
}

// At a point of the curve.
static inline double curve_curvature(const Curve *curve, Vec point) {
    Vec along = vec_perp(curve_gradient(curve, point));
    double length = vec_length(along);
    return vec_dot(along, curve_bend(curve, along)) / (length * length * length);
}

// The gradient at length 1. On a circle it has that but for rounding, and one step of Newton's
// method is enough.
static inline Vec curve_normal(const Curve *curve, Vec point) {
    Vec gradient = curve_gradient(curve, point);
    double square = vec_square(gradient);
    return fabs(square - 1) < 1e-9 ? vec_scale(gradient, 1.5 - square / 2) : vec_unit(gradient);
}

// Whether the gradient leads straight to the curve from a point at this level. Beside a thin
// ellipse, that depends on its thickness and not on its radius of curvature.
static inline bool curve_is_near(const Curve *curve, double level) {
    return fabs(level) * (curve->qxx + curve->qyy) < 2e-9;
}

// Whether a point of the whole ellipse is on this stretch, and not across from it.
static inline bool curve_holds(const Curve *curve, Vec point, double tolerance) {
    return curve_is_abreast(curve, point, tolerance) &&
           vec_dot(curve_gradient(curve, point), curve->normal) > 0;
}

// The part of a curve that a disc can touch from inside: where it is no rounder than the disc.
// That is the curve itself, or else is made in `part`.
const Curve *curve_inside_of(const Curve *curve, double radius, Curve *part);
// For a disc anywhere: the curve, or that part of it if only the part has a point square to it.
static inline const Curve *curve_within_reach(const Curve *curve, Vec center, double radius,
                                              Curve *part) {
    bool past = radius > curve->least_radius && !curve_is_abreast(curve, center, 0) &&
                curve_level(curve, center) < 0;
    return past ? curve_inside_of(curve, radius, part) : curve;
}

// For a point that is abreast of the curve.
Foot curve_foot(const Curve *curve, Vec point);
// Finds the point of the curve that has this outward normal, if there is one.
bool curve_point_facing(const Curve *curve, Vec normal, Vec *point);
