// Visits the walls that can be reached from a triangle without leaving a strip.
#pragma once

#include "sim/state.h"
#include "sim/world/strip.h"

enum { FLOOD_STORAGE = 128 };

typedef struct {
    const Sim *sim;
    Strip strip;       // the caller may shrink it on the way
    uint32_t first;    // triangle
    uint32_t edge;     // of the triangle that it is in
    unsigned sides;    // those still to look at, as strip_sides gives them from that edge
    CurveList curves;  // and the triangle's curves that remain
    uint32_t *entries; // the half-edges by which triangles are still to be entered
    uint32_t *seen;    // a hash set of triangles and curves
    uint32_t entry_count, seen_count, capacity;
    uint32_t storage[2][FLOOD_STORAGE];
} Flood;

// A closed half-edge, facing the way that it was reached, or a curve of a wall or zone.
typedef struct {
    uint32_t index;
    bool is_curve;
} Obstacle;

void flood_start(Flood *flood, const Sim *sim, uint32_t triangle, Strip strip);
// Within a distance of a ball's outline, at the start of its leg.
void flood_around(Flood *flood, const Sim *sim, const Body *body, double distance);
// False after the last.
bool flood_next(Flood *flood, Obstacle *obstacle);
void flood_end(Flood *flood);
