#include "level/shape.h"

#include <string.h>

#define STRAIGHT 1e-9 // radians

// The side that leaves corner i.
static Vec side(const Points *shape, size_t i) {
    return vec_sub(shape->items[(i + 1) % shape->count], shape->items[i % shape->count]);
}

// In radians, to the left.
static double turn_at(const Points *shape, size_t i) {
    Vec in = side(shape, i + shape->count - 1), out = side(shape, i);
    return atan2(vec_cross(in, out), vec_dot(in, out));
}

static bool is_repeat(const Points *shape, size_t i) {
    return vec_is_zero(side(shape, i));
}

static bool is_straight(const Points *shape, size_t i) {
    return fabs(turn_at(shape, i)) < STRAIGHT;
}

static void drop_corners(Points *shape, bool needless(const Points *, size_t)) {
    for (size_t i = shape->count; i-- > 0;)
        if (needless(shape, i))
            memmove(&shape->items[i], &shape->items[i + 1], (--shape->count - i) * sizeof(Vec));
}

bool shape_make_convex(Points *shape) {
    drop_corners(shape, is_repeat);
    drop_corners(shape, is_straight);
    double total = 0, either_way = 0, sharpest = 0;
    for (size_t i = 0; i < shape->count; i++) {
        double turn = turn_at(shape, i);
        total += turn;
        either_way += fabs(turn);
        sharpest = greater(sharpest, fabs(turn));
    }
    if (total < 0)
        points_reverse(shape);
    // A convex polygon turns one way only, and once round.
    return shape->count >= 3 && sharpest < M_PI - STRAIGHT && either_way < 2 * M_PI + STRAIGHT;
}
