// The sandbox's rules: its state is a bare Sim, and its actions change anything in it.
#pragma once

#include "game/timeline.h"

// `index` is the ball. Copies that have not yet parted are aimed and moved as one.
typedef enum {
    SANDBOX_AIM,     // `vector` is its velocity
    SANDBOX_PLACE,   // at `point`
    SANDBOX_ADD,     // one like it, or else a point, at `point` with velocity `vector`
    SANDBOX_REMOVE,  // takes it out of play
    SANDBOX_SETTING, // the first of SETTING_COUNT kinds: sets it to `value`
} SandboxAction;

typedef enum {
    SETTING_GRAVITY, // downwards
    SETTING_WIND,    // gravity to the right
    SETTING_FRICTION,
    SETTING_RESTITUTION,
    SETTING_GRIP,
    SETTING_RADIUS, // this and the next are the chosen ball's
    SETTING_SPIN,
    SETTING_COUNT,
} Setting;

static inline bool sandbox_setting_is_signed(Setting setting) {
    return setting <= SETTING_WIND || setting == SETTING_SPIN;
}

extern const Rules sandbox_rules;

// Whether the number names a ball that has not been removed.
bool sandbox_in_play(const Sim *sim, int ball);
// `ball` must be in play, or NO_INDEX.
double sandbox_setting(const Sim *sim, int ball, Setting setting);
// The first ball in play after `ball`, going round in a direction of 1 or -1; NO_INDEX if none.
int sandbox_next_ball(const Sim *sim, int ball, int direction);
// The ball in play whose rim is nearest to a point and within `reach` of it, or NO_INDEX.
int sandbox_ball_near(const Sim *sim, Vec point, double reach);
// Whether the straight line between two points meets a wall.
bool sandbox_is_walled_off(const Sim *sim, Vec from, Vec to);
