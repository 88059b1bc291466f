// The left and the right: of flippers, and of paddles and their players.
#pragma once

#include "level/level.h"

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDES } Side;

static inline MoverRole side_role(Side side) {
    return side == SIDE_LEFT ? MOVER_LEFT : MOVER_RIGHT;
}
