// Keeping the queue true to the balls' legs.
#pragma once

#include "sim/state.h"

// After a ball has begun a leg: finds what it meets next, and queues it.
void schedule_leg(Sim *sim, Body *body);
// The same after a tick, for a member: the free discs near it do the looking.
void schedule_ride(Sim *sim, Body *body);
// Looks again for the next disc.
void schedule_discs(Sim *sim, Body *body);
// And for the next mover.
void schedule_movers(Sim *sim, Body *body);
void schedule_enqueue(Sim *sim, Body *body);
// The same for all balls, with a new grid.
void schedule_all(Sim *sim);
// After a mover's speed has changed: a cluster that lies on it needs a tick now.
void schedule_on_mover(Sim *sim, Body *body, int mover);
// Tells all balls of a change that none could foresee.
void schedule_mover(Sim *sim, int mover);
// Begins a ball's leg anew, after what it moves under has changed.
void schedule_restart(Sim *sim, Body *body);

// Adds an event, to be filled in, to those of this instant. It lasts until the next is added.
Event *schedule_news(Sim *sim);
// The same, begun for a ball.
Event *schedule_report(Sim *sim, const Body *body, EventKind kind);
