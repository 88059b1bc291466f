// A game that follows the rules in its level, with a paddle or a launcher for the player.
#pragma once

#include "game/arcade/state.h"

// The kinds of Action. A direction in `value` is 1 for right or up, and -1 for left or down.
typedef enum {
    ARCADE_LAUNCH,
    ARCADE_AIM,    // the launcher, to `value` degrees
    ARCADE_MOVE,   // the paddle: see paddle_move
    ARCADE_TAP,    // see paddle_tap
    ARCADE_FOLLOW, // the paddle goes level with `point`, or the launcher aims at it
} ArcadeAction;

extern const Rules arcade_rules;

// The world's level must have rules. Free the game with arcade_rules.free.
ArcadeGame *arcade_new(const World *world, uint64_t seed);

// Whether anything more can happen if the player does nothing.
bool arcade_is_live(const ArcadeGame *game);
// The ball as it would be launched now.
BallDef arcade_next_ball(const ArcadeGame *game);
