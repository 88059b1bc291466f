// One ball among fixed walls: from the plan of a leg to the event that ends it.
// These change nothing but the body, so balls that cannot meet may run on separate threads.
#pragma once

#include "sim/state.h"

// After so many legs in a row that get nowhere, the clusters' clock takes over, so time moves on.
enum { MAX_IDLE_LEGS = 24 };

// ---- start.c ----

// A body at the ball's place, with no leg yet. Its triangle is looked for from `near`.
Body body_new(const Sim *sim, const BallDef *ball, Vec velocity, uint32_t near);
// A disc too small to tell from a point becomes one.
void body_set_radius(const Sim *sim, Body *body, double radius);
// Puts a body somewhere, with no past and no leg.
void body_set_down(const Sim *sim, Body *body, Vec position, Vec velocity);
// Gives it its first leg, or leaves it at rest.
void body_set_going(const Sim *sim, Body *body);

// ---- leg.c ----

// Begins a flight from the body's position, at a velocity.
void body_launch(const Sim *sim, Body *body, Vec velocity);
// Finds where its new leg ends: at `end`, or sooner at a wall, a zone or its `distance`.
void body_plan(const Sim *sim, Body *body, LegEnd end);
// Begins a leg that ends at once.
void body_end_now(Body *body, EndKind kind);
void body_rest(const Sim *sim, Body *body);
// Ends the leg early, at a time; the body must then be given another.
void body_interrupt(const Sim *sim, Body *body, double time);
// Takes the body to the end of its leg.
void body_arrive(const Sim *sim, Body *body);
// Takes the body to the end of its leg, does what happens there, and plans the next.
void body_finish_leg(const Sim *sim, Body *body, Event *event);
// When the leg ends, unless a cluster's clock ends it.
static inline double body_due(const Body *body) {
    return body->end.kind == END_EXIT   ? body->start
           : body->end.kind == END_TICK ? INFINITY
                                        : body->start + body->end.delay;
}

uint32_t body_triangle_after(const Sim *sim, const Body *body, double delay);
Turning body_turning_after(const Sim *sim, const Body *body, double delay);
// The length of its leg so far.
double body_travel(const Body *body, double delay);
// Lets only the level's friction work on its spin.
void body_spin_freely(Body *body, double friction);

// ---- record.c ----

// Starts the record of an event at the start of the body's leg.
void body_describe(const Sim *sim, const Body *body, EventKind kind, Event *event);
// Completes the record of a hit that an impact has begun. `other` is NULL unless it is a disc.
void body_describe_hit(const Sim *sim, const Body *body, const Body *other, const Contact *contact,
                       EventKind kind, Event *event);
// Lets a game change the outcome of a bounce.
void body_steer(const Sim *sim, Body *body, Event *event);

// ---- refract.c ----

// The index of the ball's zone over that of another: what its speed is multiplied by on entering.
double body_index_ratio(const Sim *sim, const Body *body, int beyond);
// Takes a flying ball that has reached a zone of another index into it, or bounces it off.
void body_refract(const Sim *sim, Body *body, int beyond, Event *event);

// ---- touch.c ----

// What happens when a leg has ended on walls, or a slide has ended anywhere.
void body_touch(const Sim *sim, Body *body, Event *event);
// Stops it for good.
void body_pin(const Sim *sim, Body *body);

// ---- support.c ----

// Whether the ball, which is closing on none of these contacts, flies clear of them.
bool body_flies_clear(const Sim *sim, const Body *body, const Contacts *contacts);
// The third step of any touch: plans a flight, a slide or rest, as those contacts allow.
void body_settle(const Sim *sim, Body *body, const Contacts *contacts);
// Gathers and settles, after an interruption.
void body_resume(const Sim *sim, Body *body);
// If it has only crept over the seam in its `contact`, and both sides lead back there, makes it
// slide along that instead.
bool body_settle_on_seam(const Sim *sim, Body *body, int beyond);
