// A place on the walls as one number: the length along them, taken in the level's order.
#pragma once

#include "sim/sim.h"

typedef struct Boundary Boundary;

typedef struct {
    double place;
    Vec point;
    Vec tangent; // of length 1, towards higher places
    int wall;
} WallSpot;

Boundary *boundary_new(const World *world);
void boundary_free(Boundary *boundary);
// Where a wall begins. The number after the last wall's gives the whole length.
double boundary_start(const Boundary *boundary, int wall);
// Where an event that has a wall touched it.
WallSpot boundary_touched(const Boundary *boundary, const Event *event);
// There must be a wall.
WallSpot boundary_at(const Boundary *boundary, double place);
