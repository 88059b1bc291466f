// A level's curves by their plain equations, sharing no code with the engine's.
#pragma once

#include "level/level.h"

typedef ARRAY(Arc) Arcs;

enum { MAX_FEET = 5 };

// Those of the walls.
Arcs wall_arcs(const Level *level);
// x^2 / a^2 + y^2 / b^2 - 1, for the whole ellipse.
double arc_equation(const Arc *arc, Vec point);
// The unit normal of that equation.
Vec arc_gradient(const Arc *arc, Vec point);
// Whether a point of the whole ellipse is on the arc, and further than `margin` from its ends.
bool arc_holds(const Arc *arc, Vec point, double margin);
// The shares of the way from a to b at which their line meets the whole ellipse. False if it
// misses.
bool arc_meets_line(const Arc *arc, Vec a, Vec b, double shares[2]);
// Its ends, and the places that are nearer to a point than those beside them. Returns how many.
int arc_feet(const Arc *arc, Vec point, Vec feet[MAX_FEET]);
// The distance to the nearest of them, or `range` and more if none is within that.
double arcs_distance(const Arcs *arcs, Vec point, double range);
