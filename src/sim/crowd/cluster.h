// Balls in lasting contact with each other or a mover.
//
// Exact impacts among them would come without end, so they share a clock. At each tick a solver
// sets their velocities, with their true masses, and until the next each goes straight. Those legs
// are walked and searched like any others: walls hold as ever, and new hits come at their exact
// times.
#pragma once

#include "sim/contact/solver.h"
#include "sim/state.h"

// ---- cluster.c: who belongs ----

// Makes an interrupted ball a member, and plans its leg up to the next tick.
void cluster_join(Sim *sim, Body *body);
// Wakes the whole cluster that a sleeping ball belongs to.
void cluster_wake(Sim *sim, Body *body);
// Makes sure that a free disc looks for collisions again at the next tick.
void cluster_watch(Sim *sim, Body *body);
// Drops those that have left, and brings the links up to date.
void cluster_relink(Sim *sim);

// How hard gravity and friction together can press on a ball.
static inline double body_weight(const Sim *sim, const Body *body) {
    Physics physics = body_physics(sim, body);
    return vec_length(physics.gravity) + physics.friction;
}

// Whether a speed would lift a ball less than so many of its grains.
static inline bool is_slower_than_hop(double speed, double weight, double grain, double hop) {
    return speed * speed <= 2 * weight * grain * hop;
}

// ---- ride.c: one member against walls and movers ----

// The longest tick that is safe for it.
double ride_longest_tick(const Sim *sim, const Body *body, const Member *member);
// Adds rows for the walls and movers that it lies on, over a time, and a hold for each to the
// scratch.
void ride_add_rows(Sim *sim, const Body *body, const Member *member, double duration,
                   System *system);
// Plans its leg up to the next tick, at the velocity nearest to its own that those rows allow.
void ride_plan(Sim *sim, Body *body, const Member *member, Row *rows, const Hold *holds,
               size_t count);
// The last resort for one that gets nowhere: it stays put until the tick, and so do its movers.
void ride_wait(Sim *sim, Body *body);

// ---- tick.c ----

void cluster_tick(Sim *sim);

// ---- islands.c: what touches what, once a tick is solved ----

void islands_find(Sim *sim);
// Stalls a mover that has had to push too hard. True if there was one.
bool islands_stall_mover(Sim *sim, double duration);
// Puts the islands to sleep that have come to rest.
void islands_sleep(Sim *sim, double duration);
