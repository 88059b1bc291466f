// Motion at constant acceleration, and the times at which it meets things.
// Times count from the start of the path; INFINITY is never.
#pragma once

#include "geom/vec.h"

typedef struct {
    Vec position, velocity, acceleration;
} Path;

static inline Vec path_point(const Path *path, double time) {
    return vec_along(path->position, vec_along(path->velocity, path->acceleration, time / 2), time);
}

static inline Vec path_velocity(const Path *path, double time) {
    return vec_along(path->velocity, path->acceleration, time);
}

// The same motion, counted from a later time.
static inline Path path_from(const Path *path, double time) {
    return (Path){path_point(path, time), path_velocity(path, time), path->acceleration};
}

double path_length(const Path *path, double time);
// When the path has reached a length, which it does by `limit`.
double path_time_of_length(const Path *path, double length, double limit);

// A choice with no branch, for conditions that a processor cannot guess.
static inline double pick(bool condition, double then, double otherwise) {
    return (double[]){otherwise, then}[condition];
}

// The first time, no earlier than `from`, at which a gap is closing and is zero or less.
// A gap and its negative never both close at one time, so nothing crosses a line and back at once.
static inline double gap_closes(double gap, double rate, double acceleration, double from) {
    if (acceleration == 0)
        return pick(rate < 0, greater(from, gap / -rate), INFINITY);
    double turn = -rate / acceleration, square = rate * rate - 2 * acceleration * gap;
    double sum = sqrt(greater(square, 0)) + fabs(rate);
    double root = pick(rate < 0, 2 * gap, sum) / pick(rate < 0, sum, -acceleration);
    double lifted = pick((from < turn) & (square > 0), root, INFINITY);
    double pulled = pick(square > 0, greater(root, turn), turn);
    return greater(from, pick(acceleration > 0, lifted, pulled));
}

// The part of a vector along a unit normal, or 0 if that is only rounding. Motion along a wall
// must not count as motion into it.
static inline double normal_part(Vec vector, Vec normal) {
    double part = vec_dot(vector, normal);
    return fabs(part) > 0x1p-48 * (fabs(vector.x) + fabs(vector.y)) ? part : 0;
}

// When the path, now `gap` in front of a line with this unit normal, reaches it.
static inline double path_meets_line(const Path *path, double gap, Vec normal, double from) {
    return gap_closes(gap, normal_part(path->velocity, normal),
                      normal_part(path->acceleration, normal), from);
}

// When a straight flight comes within `radius` of the origin, if it goes on to within `depth`.
static inline double line_meets_circle(Vec position, Vec velocity, double radius, double depth) {
    double approach = -vec_dot(position, velocity), square = vec_square(velocity),
           miss = vec_cross(position, velocity);
    double time = (approach - sqrt(fabs(radius * radius * square - miss * miss))) / square;
    return pick((approach > 0) & (miss * miss < depth * depth * square), greater(0, time),
                INFINITY);
}

// When the path comes within `radius` of the origin, if by `limit`. A graze that would go less
// than `slack` deep is a miss.
double path_meets_circle(const Path *path, double radius, double slack, double limit);

// When the path reaches the circle that touches the origin with this normal and curvature, from in
// front of it. A positive curvature bends it towards the normal. `limit` is finite.
double path_meets_bend(const Path *path, Vec normal, double curvature, double limit);

// The least time in which the path can get this far from its start.
static inline double path_soonest_at(const Path *path, double distance) {
    return gap_closes(distance, -vec_length(path->velocity), -vec_length(path->acceleration), 0);
}
