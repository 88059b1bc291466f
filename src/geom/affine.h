// Maps of the plane that keep lines straight: moves, turns, mirrors, scalings and shears.
#pragma once

#include "geom/vec.h"

// Takes (a, b) to a x + b y + shift. SVG's matrix(a b c d e f) lists the six numbers in this order.
typedef struct {
    Vec x, y, shift;
} Affine;

// For a direction or a velocity, which no shift changes.
static inline Vec affine_vector(Affine map, Vec vector) {
    return vec_along(vec_scale(map.x, vector.x), map.y, vector.y);
}

static inline Vec affine_point(Affine map, Vec point) {
    return vec_add(affine_vector(map, point), map.shift);
}

// First one, then the other.
static inline Affine affine_then(Affine first, Affine second) {
    return (Affine){affine_vector(second, first.x), affine_vector(second, first.y),
                    affine_point(second, first.shift)};
}

// Whether it turns counter-clockwise into clockwise.
static inline bool affine_mirrors(Affine map) {
    return vec_cross(map.x, map.y) < 0;
}

static inline Affine affine_move(Vec shift) {
    return (Affine){{1, 0}, {0, 1}, shift};
}

static inline Affine affine_identity(void) {
    return affine_move(vec(0, 0));
}

// The map with these images of the two axes that leaves `fixed` where it is.
static inline Affine affine_about(Vec x, Vec y, Vec fixed) {
    Affine map = {x, y, {0, 0}};
    map.shift = vec_sub(fixed, affine_vector(map, fixed));
    return map;
}

static inline Affine affine_scale(Vec factors, Vec about) {
    return affine_about(vec(factors.x, 0), vec(0, factors.y), about);
}

// In degrees; exact at multiples of 90.
static inline Affine affine_turn(double angle, Vec about) {
    Vec x = vec_from_degrees(angle);
    return affine_about(x, vec_perp(x), about);
}

// In the line through two different points; exact if it is level, upright or diagonal.
static inline Affine affine_mirror(Vec a, Vec b) {
    Vec along = vec_sub(b, a);
    double square = vec_square(along);
    Vec x = vec((along.x * along.x - along.y * along.y) / square, 2 * along.x * along.y / square);
    return affine_about(x, vec(x.y, -x.x), a);
}
