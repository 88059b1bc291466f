// Points and vectors in the plane. y points up; angles are degrees counter-clockwise from +x.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec;

// fmin and fmax are library calls on x86-64, because of what they promise about NaN.
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}

static inline double radians(double angle) {
    return angle * (M_PI / 180);
}

static inline double degrees(double angle) {
    return angle * (180 / M_PI);
}

static inline Vec vec(double x, double y) {
    return (Vec){x, y};
}

static inline Vec vec_add(Vec a, Vec b) {
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec vec_sub(Vec a, Vec b) {
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec vec_scale(Vec a, double factor) {
    return vec(a.x * factor, a.y * factor);
}

static inline Vec vec_neg(Vec a) {
    return vec(-a.x, -a.y);
}

// from + step * times
static inline Vec vec_along(Vec from, Vec step, double times) {
    return vec_add(from, vec_scale(step, times));
}

static inline Vec vec_lerp(Vec from, Vec to, double share) {
    return vec_along(from, vec_sub(to, from), share);
}

static inline double vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when b points to the left of a.
static inline double vec_cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

// A quarter turn to the left.
static inline Vec vec_perp(Vec a) {
    return vec(-a.y, a.x);
}

static inline double vec_square(Vec a) {
    return vec_dot(a, a);
}

static inline double vec_length(Vec a) {
    return sqrt(vec_square(a));
}

static inline double vec_distance(Vec a, Vec b) {
    return vec_length(vec_sub(a, b));
}

static inline bool vec_equal(Vec a, Vec b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool vec_is_zero(Vec a) {
    return a.x == 0 && a.y == 0;
}

// The zero vector stays zero.
static inline Vec vec_unit(Vec a) {
    double length = vec_length(a);
    return length > 0 ? vec(a.x / length, a.y / length) : vec(0, 0);
}

// Turns `a` by the angle of the unit vector `turn`.
static inline Vec vec_turn(Vec a, Vec turn) {
    return vec_along(vec_scale(a, turn.x), vec_perp(a), turn.y);
}

// The unit vector at an angle; exact at multiples of 90 degrees.
static inline Vec vec_from_degrees(double angle) {
    int quarters;
    double rest = radians(remquo(angle, 90, &quarters));
    Vec unit = vec(cos(rest), sin(rest));
    for (int turns = quarters & 3; turns > 0; turns--)
        unit = vec_perp(unit);
    return vec_add(unit, vec(0, 0)); // no negative zero
}

static inline double vec_degrees(Vec a) {
    return degrees(atan2(a.y, a.x));
}

// In radians, from 0 to pi.
static inline double vec_angle_between(Vec a, Vec b) {
    return atan2(fabs(vec_cross(a, b)), vec_dot(a, b));
}

// The point of the segment from a to b that is nearest to `point`.
static inline Vec vec_nearest_on_segment(Vec point, Vec a, Vec b) {
    Vec along = vec_sub(b, a);
    double reach = vec_dot(vec_sub(point, a), along), square = vec_square(along);
    return reach <= 0 ? a : reach >= square ? b : vec_along(a, along, reach / square);
}
