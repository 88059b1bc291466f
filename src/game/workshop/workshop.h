// The sandbox with tools: to its actions it adds those that build and erase while it runs.
#pragma once

#include "game/sandbox.h"
#include "game/workshop/stage.h"

// Each change meshes the whole level again, which past this many segments would be a wait.
enum { WORKSHOP_MAX_SEGMENTS = 200000 };

// A ball that is in the way of something new steps aside, or is removed if there is no room near.
typedef enum {
    // A wall from `point` to `vector`.
    WORKSHOP_LINE = SANDBOX_SETTING + SETTING_COUNT,
    WORKSHOP_EXTEND,  // the same, as more of the last wall if that ends at `point`
    WORKSHOP_BUMPER,  // at `point`, of radius `value`, with a kick of `vector.x`
    WORKSHOP_SPINNER, // at `point`, of radius `value`, turning at `vector.x` degrees a second
    WORKSHOP_ERASE,   // walls, movers and balls within `value` of `point`
    WORKSHOP_POUR,    // a disc of radius `value` at `point`, with velocity `vector`
    WORKSHOP_TILT,    // gravity becomes `vector`
} WorkshopAction;

typedef struct {
    Sim *sim;
    const Level *original;
    Stage *stage;       // NULL while the walls and movers are the original's
    bool changed;       // by any action
    ARRAY(int) sources; // for each ball, its index in the original's `balls`, or NO_INDEX
} Workshop;

extern const Rules workshop_rules;

// The world must outlive it.
Workshop *workshop_new(const World *world);
// As sim_carry_over, but the balls that are in the way step aside.
bool workshop_carry_over(Sim *sim, const World *world, const int *movers);
