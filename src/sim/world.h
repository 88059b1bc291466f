// What never changes while a level runs: its mesh, and what each edge and triangle stands for.
// Any number of simulations and threads may share one world.
#pragma once

#include "mesh/mesh.h"
#include "sim/definitions.h"

typedef struct World World;

// Takes over the lists. NULL when the outlines make more than MESH_MAX_SEGMENTS segments.
World *world_new(WorldDef def);
void world_free(World *world);

const WorldDef *world_def(const World *world);
const Mesh *world_mesh(const World *world);
// The box around walls, zones, movers and the balls' starts; never empty.
Box world_bounds(const World *world);
// The wall that a half-edge lies on, or whose curve it is a chord of; otherwise NO_INDEX.
int world_edge_wall(const World *world, uint32_t edge);
// Whether it only stands for a curve, which bulges beyond it. Balls cross it to get to the curve.
bool world_edge_is_chord(const World *world, uint32_t edge);
// The zone that the middle of a triangle lies in, or NO_INDEX.
int world_triangle_zone(const World *world, uint32_t triangle);
