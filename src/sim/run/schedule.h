// Keeping the queue true to the balls' legs.
#pragma once

#include "sim/ball/body.h"

// A disc that is about to be hit has not left yet.
static inline double leg_due(const Sim *sim, const Body *body) {
    if (body->end.kind == END_EXIT)
        return body->agenda.disc.time == INFINITY ? greater(sim->time, body->start) : INFINITY;
    return body_due(body);
}

// After a ball has begun a leg: finds what it meets next, and queues it.
void schedule_leg(Sim *sim, Body *body);
// After a tick has given a member its leg. The free discs near it look for collisions themselves.
void schedule_ride(Sim *sim, Body *body);
// Looks again for the next disc that it meets.
void schedule_discs(Sim *sim, Body *body);
// Looks again for the next mover that it meets.
void schedule_movers(Sim *sim, Body *body);
// Queues it for the first thing on its agenda.
void schedule_enqueue(Sim *sim, Body *body);
// Schedules all balls anew, with a new grid.
void schedule_all(Sim *sim);

// Adds an event, to be filled in, to those of this instant. It lasts until the next is added.
Event *schedule_event(Sim *sim);
// Adds an event of a ball, filled in from the start of its leg.
Event *schedule_report(Sim *sim, const Body *body, EventKind kind);
