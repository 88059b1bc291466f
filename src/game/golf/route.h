// About how far it is to a cup from anywhere on a hole, going round walls and water.
#pragma once

#include "level/world.h"

// The way on from one triangle of the mesh.
typedef struct {
    Vec through;     // a point on its edge
    double distance; // from there; INFINITY if there is no way
} Waypoint;

// One for each triangle, to free().
Waypoint *route_new(const World *world);
// `triangle` holds the point, or is MESH_NONE.
double route_distance(const Waypoint *route, uint32_t triangle, Vec point);
