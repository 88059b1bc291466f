// The rules of Pong.
#pragma once

#include "game/pong/state.h"

// The kinds of Action. For a paddle, `index` is the Side, and a direction in `value` is 1 for up
// the screen and -1 for down.
typedef enum {
    PONG_START,  // `vector` is the PongPlayer on the left and on the right
    PONG_MOVE,   // in a direction, or with 0 stop: for keys whose release is reported
    PONG_TAP,    // for other keys: see paddle_tap
    PONG_FOLLOW, // to be level with `point`
} PongAction;

extern const Rules pong_rules;

// The world's level must be a Pong court. Free the game with pong_rules.free.
PongGame *pong_new(const World *world, uint64_t seed);
