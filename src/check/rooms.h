// The spaces that a world's walls cut it into. They must be straight: see flat.h.
#pragma once

#include "level/world.h"

// A narrow way between two walls.
typedef struct {
    Vec from, to;  // the two sides, at the narrowest
    double width;  // between them
    uint32_t edge; // an open half-edge that a ball crosses to get through
    int wall;      // the wall at `from`
} Gap;

typedef ARRAY(Gap) Gaps;

// The gaps narrower than `width`: all of them, or only those at the loose end of a wall.
// Walls that a game can open leave no gaps, since they shut nothing.
Gaps gaps_find(const World *world, double width, bool loose_ends_only);
// No ball of the level gets through a narrower gap.
double gaps_passable(const World *world);

typedef struct {
    uint32_t *of_triangle; // its room; room 0 is the outside
    ARRAY(double) areas;
} Rooms;

// With `shut` gaps as walls. A wall that a game can open counts unless `through_doors`.
Rooms rooms_find(const World *world, const Gaps *shut, bool through_doors);
void rooms_free(Rooms *rooms);

// The room that holds a point. `hint` is a triangle near it, and is moved there.
uint32_t rooms_at(const Rooms *rooms, const Mesh *mesh, Vec point, uint32_t *hint);
double rooms_triangle_area(const Mesh *mesh, uint32_t triangle);
