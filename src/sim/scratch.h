// Room to work in, kept so that a run allocates nothing once it is under way.
#pragma once

#include "sim/contact/impact.h"

// Two discs that touch, while an encounter is being gathered.
typedef struct {
    uint32_t participant;
    int other;
} Neighbour;

// Members that touch, directly or through others. The first of them keeps the sums.
typedef struct {
    uint32_t parent;
    int last_asleep;
    double mass, calm, speed, calm_speed;
    bool stirred;            // by a moving mover
    bool loaded, held, near; // for each member: by a push, by a lasting contact, by a neighbour
} Island;

struct Scratch {
    Impact impact;
    ARRAY(Neighbour) neighbours;
    ARRAY(uint32_t) places; // for each ball: in the impact, or its first link; 0 when not in use
    System squeeze, tick, ride;
    ARRAY(Hold) holds;
    ARRAY(uint32_t) row_links, colours;
    ARRAY(Bond) apart; // those that got no row
    ARRAY(Island) islands;
    Links links;
};

static inline Scratch *sim_scratch(Sim *sim) {
    if (!sim->scratch) {
        sim->scratch = memory_new(1, sizeof *sim->scratch);
        // These are pointed into even when empty.
        array_reserve(&sim->scratch->holds, 1);
        array_reserve(&sim->scratch->tick.rows, 1);
        array_reserve(&sim->scratch->tick.drags, 1);
        array_reserve(&sim->scratch->ride.rows, 1);
    }
    while (sim->scratch->places.count < sim->bodies.count)
        array_push(&sim->scratch->places, 0);
    return sim->scratch;
}

static inline void scratch_free(Scratch *scratch) {
    if (!scratch)
        return;
    impact_free(&scratch->impact);
    system_free(&scratch->squeeze);
    system_free(&scratch->tick);
    system_free(&scratch->ride);
    void *lists[] = {scratch->neighbours.items, scratch->places.items,  scratch->holds.items,
                     scratch->row_links.items,  scratch->colours.items, scratch->apart.items,
                     scratch->islands.items,    scratch->links.items};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    free(scratch);
}
