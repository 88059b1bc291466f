// The `pool` section.
#pragma once

#include "level/field.h"

enum { POOL_MAX_BALLS = 16 }; // with the cue ball

typedef struct {
    double speed; // 0 if it was not given
} Pool;

extern const Schema pool_schema;
