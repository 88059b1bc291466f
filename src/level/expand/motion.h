// The moves, turns and mirrorings that carry an object to its copies.
#pragma once

#include "base/array.h"
#include "geom/affine.h"

typedef struct {
    Affine map;
    double turn; // it takes the direction of 0 degrees to this one
    bool mirrors;
} Motion;

// One step of `repeat`.
typedef struct {
    int count; // with the original; 2 for a mirror
    Vec offset;
    double turn;
    Vec about;
    bool mirrors;
    Vec mirror[2];
} RepeatStep;

typedef ARRAY(RepeatStep) Repeat;

// How many there are in the end. It may be far too many to make.
double repeat_count(const Repeat *repeat);
// From the original, which is copy 0, to a copy. The first step counts fastest.
Motion repeat_motion(const Repeat *repeat, size_t copy);
Motion motion_turn(double angle, Vec about);

// These give the numbers that an author would write: 0.1 and 0.2 make exactly 0.3.
Vec motion_point(const Motion *motion, Vec point);
Vec motion_vector(const Motion *motion, Vec vector);
double motion_angle(const Motion *motion, double angle);
