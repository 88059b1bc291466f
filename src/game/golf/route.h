// About how far it is to a cup from anywhere on a hole, going round walls and water.
#pragma once

#include "level/world.h"

typedef struct Route Route;

// The world must outlive it.
Route *route_new(const World *world);
void route_free(Route *route);
// INFINITY if there is no way.
double route_distance(const Route *route, Vec point);
