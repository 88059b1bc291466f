// The rules of pinball.
#pragma once

#include "game/pinball/table.h"

// The kinds of Action. For the flippers, `index` is the Side.
typedef enum {
    PINBALL_TAP,     // a whole stroke, up and down
    PINBALL_HOLD,    // up, until released
    PINBALL_RELEASE, //
    PINBALL_LAUNCH,  // `value` is the plunger's pull, from 0 to 1
    PINBALL_NUDGE,
} PinballAction;

extern const Rules pinball_rules;

// The world's level must be a pinball table. Free the game with pinball_rules.free.
PinballGame *pinball_new(const World *world, uint64_t seed);
