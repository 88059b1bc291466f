// Balls in lasting contact with each other or a mover.
//
// Exact impacts among them would come without end, so they share a clock. At each tick a solver
// sets their velocities, with their true masses, and until the next each goes straight. Those legs
// are walked and searched like any others: walls hold as ever, and new hits come at their exact
// times.
#pragma once

#include "sim/scratch.h"

// ---- cluster.c: who belongs ----

// Makes an interrupted ball a member, and plans its leg up to the next tick.
void cluster_join(Sim *sim, Body *body);
// The same, for a leg at another velocity than its true one.
void cluster_join_at(Sim *sim, Body *body, Vec velocity);
// Wakes the whole cluster that a sleeping ball belongs to.
void cluster_wake(Sim *sim, Body *body);

// How many times as long as its members' weights allow a tick may be. A heap takes long ones, since
// its substeps do the fine work.
static inline double cluster_stretch(const Clusters *clusters) {
    return clamp((double)clusters->members.count / (2 * HEAP_DISCS), 1, 4);
}

// How hard gravity and friction together can press on a ball.
static inline double body_weight(const Sim *sim, const Body *body) {
    Physics physics = body_physics(sim, body);
    return vec_length(physics.gravity) + physics.friction;
}

// Whether a speed would lift a ball less than so many of its contact lengths, as any below 0 would.
static inline bool is_slower_than_hop(double speed, double weight, double contact_length,
                                      double hop) {
    return speed * fabs(speed) <= 2 * weight * contact_length * hop;
}

// ---- links.c ----

// Drops the members that have left, and makes the links of those marked as unlinked.
void links_update(Sim *sim);

// ---- ride.c: one member against walls and movers ----

// The longest tick in which it falls little enough.
double ride_fall_time(const Member *member);
// The longest tick that is safe for it, if that is less than `most`.
double ride_longest_tick(const Sim *sim, const Member *member, double most);

// Whether it may lie on anything but discs that can move.
static inline bool ride_is_near_surface(const Member *member) {
    return member->near_pinned ||
           member->clearance < 2 * LASTING_HOP * member->contact_length + member->margin;
}

// Adds what it lies on, over a time.
void ride_find_holds(Sim *sim, const Body *body, const Member *member, double duration,
                     Holds *holds);
// Plans its leg up to the next tick, at the velocity nearest to `wanted` that its holds allow.
void ride_plan(Sim *sim, Body *body, Member *member, Vec wanted, Hold *holds, size_t count);
// Takes it along that leg to now.
void ride_advance(const Sim *sim, Body *body, const Member *member);

// ---- press.c ----

// Steps the members through a tick. Their springs are made for one of the length `full`.
void press_solve(Sim *sim, double duration, double full);
// Keeps the forces, for the next tick to start from.
void press_remember(Sim *sim);

// ---- tick.c ----

void cluster_tick(Sim *sim);

// ---- islands.c: what touches what, once a tick is solved ----

void islands_find(Sim *sim);
// Stalls the movers that have had to push too hard.
void islands_stall_mover(Sim *sim, double duration);
// Puts the islands to sleep that have come to rest.
void islands_sleep(Sim *sim, double duration);
