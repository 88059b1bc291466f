// The `puzzle` section: the walls that the player is handed.
#pragma once

#include "geom/vec.h"
#include "level/kind.h"

#define PUZZLE_ROLES(WALL, ZONE, MOVER) ZONE(STAR, "star")

enum { PUZZLE_MAX_WALLS = 6, PUZZLE_MAX_STARS = 32 };

// A straight wall of the player's, as it lies at the start.
typedef struct {
    Vec position; // of its middle
    double angle, length;
    double restitution, kick;
    bool moves, turns;
} LooseWall;

typedef struct {
    ARRAY(LooseWall) walls;
    double grid, turn, seconds;
    int guide, par; // a par of 0 was not given
    const char *next;
} Puzzle;
