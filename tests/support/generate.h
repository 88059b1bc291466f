// Seeded levels, as JSON, of the kinds that break triangulators and engines.
#pragma once

#include "base/random.h"
#include "base/text.h"

typedef enum {
    WALLS_SCATTERED, // polylines that cross at random
    WALLS_LATTICE,   // everything on whole numbers, aims too
    WALLS_HEAPED,    // a few walls, each many times over with its ends blurred
    WALLS_CURVED,
    WALLS_TANGENT, // curves that touch, nest, and end on each other; flat and tiny ones
    WALL_STYLES,
} WallStyle;

typedef enum {
    MOTION_POINT, // one elastic point in straight flight
    MOTION_DISC,
    MOTION_MIXED,  // gravity, friction, restitution, grip, shapes and several balls
    MOTION_MOVERS, // all that, with zones and movers
    MOTION_STYLES,
} MotionStyle;

// Every level is enclosed by its first wall. Its balls may start in a wall. To free().
char *generate_level(uint64_t seed, WallStyle walls, MotionStyle motion);
// The same level, reflected in the y axis.
char *generate_mirrored_level(uint64_t seed, WallStyle walls, MotionStyle motion);
// The same, with each choice made by one byte, for a fuzzer. It may not be a valid level.
char *generate_level_from(const uint8_t *bytes, size_t count);
