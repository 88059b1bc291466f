// The `pool` section.
#pragma once

#include "level/kind.h"

#define POOL_ROLES(WALL, ZONE, MOVER) ZONE(POCKET, "pocket")

enum { POOL_MAX_BALLS = 16 }; // with the cue ball

typedef struct {
    double speed; // 0 if it was not given
} Pool;
