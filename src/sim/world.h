// What never changes while a level runs: its mesh, and what each edge and triangle stands for.
// Any number of simulations and threads may share one world.
#pragma once

#include "level/level.h"
#include "mesh/mesh.h"

enum { NO_INDEX = -1 };

typedef struct World World;

// The level must outlive the world. NULL when it has more than MESH_MAX_SEGMENTS segments.
World *world_new(const Level *level);
void world_free(World *world);

const Level *world_level(const World *world);
const Mesh *world_mesh(const World *world);
// The box around walls, zones, movers and the balls' starts; never empty.
Box world_bounds(const World *world);
// The wall that a half-edge lies on, or NO_INDEX for an open edge.
int world_edge_wall(const World *world, uint32_t edge);
// The zone that a triangle lies in, or NO_INDEX.
int world_triangle_zone(const World *world, uint32_t triangle);
