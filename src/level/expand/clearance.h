// Where a level's walls and movers leave room for a ball, found without a mesh.
#pragma once

#include "level/level.h"

typedef struct Clearance Clearance;

Clearance *clearance_new(const Level *level);
void clearance_free(Clearance *clearance);

// Whether a disc is sure to touch no wall or mover.
bool clearance_fits(const Clearance *clearance, Vec center, double radius);

enum { IN_OBSTACLE = -1 };

// A closed wall is a room if it reaches as far as the box on every side, or as far as any wall
// does. Other closed walls, and closed movers, are obstacles. This is the number of rooms round a
// point, or IN_OBSTACLE.
int clearance_depth(Clearance *clearance, Vec point, Box box);
