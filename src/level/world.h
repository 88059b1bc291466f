// A level as the engine sees it.
#pragma once

#include "level/level.h"
#include "sim/sim.h"

// The level must outlive the world. NULL when it has more than MESH_MAX_SEGMENTS segments.
World *world_from_level(const Level *level);
const Level *world_level(const World *world);
// It borrows the ball's shape.
BallDef ball_def(const Ball *ball);
