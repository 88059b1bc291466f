// Room to work in, kept so that a run allocates nothing once it is under way.
#pragma once

#include "sim/contact/impact.h"
#include "sim/crowd/stepper.h"

// Two discs that touch, while an encounter is being gathered.
typedef struct {
    int ball, other;
} Neighbour;

// Members that touch, directly or through others. The first of them keeps the sums.
typedef struct {
    uint32_t parent;
    uint32_t count;
    int last_asleep;
    double mass, calm, speed, calm_speed;
    Vec force;               // from outside, at the end of the tick
    bool on_moving_mover;    // by a moving mover
    bool loaded, held, near; // for each member: by a push, by a spring, by a neighbour
} Island;

// A member's contact with a wall, a mover or a pinned disc, up to the next tick.
typedef struct {
    uint32_t member;
    int wall, mover;
    Vec normal;
    double gap, grip;
    double speed;      // of the surface
    double rise, slip; // its velocity along the normal and along perp(normal)
    double least;      // speed along the normal, for a leg that is to stay clear
    double lift;       // more of that, for the leg alone
    Seat seat;
    Forces forces;
} Hold;

typedef ARRAY(Hold) Holds;

// A link that is a spring in this tick.
typedef struct {
    uint32_t link;
    Seat seat;
    double length; // the smaller radius
} Pressing;

// One that is not.
typedef struct {
    uint32_t a, b;
    double gap;
} Apart;

// A link between balls, while their links are made anew.
typedef struct {
    Link link;
    uint32_t next; // of the same first ball, plus one
} OldLink;

struct Scratch {
    Impact impact;
    ARRAY(Neighbour) neighbours;
    ARRAY(uint32_t) places; // for each ball: in the impact, or its first old link; else 0
    System squeeze;
    Stepper stepper;
    Holds holds, own_holds; // of a tick, and of one member between ticks
    ARRAY(Pressing) pressing;
    ARRAY(Apart) apart;
    ARRAY(Island) islands;
    ARRAY(OldLink) old_links;
    ARRAY(uint32_t) numbers;
};

static inline Scratch *sim_scratch(Sim *sim) {
    if (!sim->scratch)
        sim->scratch = memory_new(1, sizeof *sim->scratch);
    while (sim->scratch->places.count < sim->bodies.count)
        array_push(&sim->scratch->places, 0);
    return sim->scratch;
}

static inline void scratch_free(Scratch *scratch) {
    if (!scratch)
        return;
    impact_free(&scratch->impact);
    system_free(&scratch->squeeze);
    stepper_free(&scratch->stepper);
    void *lists[] = {scratch->neighbours.items, scratch->places.items,    scratch->holds.items,
                     scratch->own_holds.items,  scratch->pressing.items,  scratch->apart.items,
                     scratch->islands.items,    scratch->old_links.items, scratch->numbers.items};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    free(scratch);
}
