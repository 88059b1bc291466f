// The `pong` section, and the roles on a court.
#pragma once

#include "level/kind.h"

#define PONG_ROLES(WALL, ZONE, MOVER) ZONE(GOAL, "goal")

typedef struct {
    int points;
    double speed; // 0 if not given
    double quicken;
} Pong;
