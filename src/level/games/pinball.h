// The `pinball` section, and the roles on a table.
#pragma once

#include "geom/vec.h"
#include "level/kind.h"

// The shots stay together, from the orbit to the jackpot.
// clang-format off
#define PINBALL_ROLES(WALL, ZONE, MOVER) \
    WALL(BUMPER, "bumper") WALL(SLINGSHOT, "slingshot") WALL(TARGET, "target") WALL(GATE, "gate") \
    ZONE(LANE, "lane") ZONE(DRAIN, "drain") \
    ZONE(ORBIT, "orbit") ZONE(SPINNER, "spinner") ZONE(LOCK, "lock") ZONE(JACKPOT, "jackpot") \
    MOVER(LEFT, "left") MOVER(RIGHT, "right")
// clang-format on

typedef struct {
    int balls, multiball;
    Vec launch; // zero if not given
} Pinball;
