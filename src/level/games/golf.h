// The `golf` section, and the roles on a hole.
#pragma once

#include "level/kind.h"

#define GOLF_ROLES(WALL, ZONE, MOVER)                                                              \
    ZONE(CUP, "cup") ZONE(SAND, "sand") ZONE(WATER, "water") ZONE(SLOPE, "slope")

enum { GOLF_MAX_PAR = 20 };

typedef struct {
    int par;
    double reach, overrun; // 0 if not given
    const char *next;
} Golf;
