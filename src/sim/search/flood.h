// Visits the closed edges that can be reached from a triangle without leaving a rectangle.
#pragma once

#include "sim/state.h"

// The points origin + u * axis + w * perp(axis), for u and w within `box`.
typedef struct {
    Vec origin, axis;
    Box box;
} Reach;

enum { FLOOD_ROOM = 128 };

typedef struct {
    const Sim *sim;
    Reach reach;       // the caller may shrink it on the way
    uint32_t edge;     // the next to look at
    uint32_t left;     // how many of its triangle's edges remain
    uint32_t *entries; // the half-edges by which triangles are still to be entered
    uint32_t *seen;    // a hash set of triangles, each plus one
    uint32_t entry_count, seen_count, capacity;
    uint32_t room[2][FLOOD_ROOM];
} Flood;

void flood_start(Flood *flood, const Sim *sim, uint32_t triangle, Reach reach);
// The next closed half-edge, facing the way that it was reached; MESH_NONE after the last.
uint32_t flood_next(Flood *flood);
void flood_end(Flood *flood);
