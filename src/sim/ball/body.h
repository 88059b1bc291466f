// One ball on its own: from the plan of a piece to the event that ends it.
// These change nothing but the body, so balls that cannot meet may run on separate threads.
#pragma once

#include "sim/state.h"

// ---- piece.c ----

// Begins a piece from the body's position and velocity.
void body_plan(const Sim *sim, Body *body);
// Ends the piece early, at a time; the body must then be planned again or put to rest.
void body_interrupt(const Sim *sim, Body *body, double time);
// Gives an interrupted body a new velocity, which lifts it off any support, and plans it.
void body_launch(const Sim *sim, Body *body, Vec velocity);
void body_rest(Body *body);
// When the piece ends.
static inline double body_due(const Body *body) {
    return body->stop.kind == STOP_EXIT ? body->start : body->start + body->stop.delay;
}
// Takes the body to the end of its piece, does what happens there, and plans the next.
void body_finish_piece(const Sim *sim, Body *body, Event *event);
// Starts the record of an event at the start of the body's piece.
void body_describe(const Sim *sim, const Body *body, EventKind kind, Event *event);

// ---- bounce.c ----

// Bounces off a wall, settles on it or stops at it, and plans the next piece.
void body_touch(const Sim *sim, Body *body, Contact contact, Event *event);
// Settles on a wall.
void body_land(const Sim *sim, Body *body, Contact contact, Event *event);
// Counts a bounce and notes what it was off, for a mover to tell when it is squeezing the ball.
void body_note_bounce(Body *body, Vec normal);

// Reflects about a wall's true normal, unless that would send the ball into the piece it has hit.
static inline Reflection reflect_off_piece(Vec incoming, Surface surface, Vec piece_normal) {
    Reflection reflection = reflect(incoming, surface);
    if (reflection.dot > 0 && vec_dot(reflection.outgoing, piece_normal) > 0)
        return reflection;
    surface.normal = piece_normal;
    return reflect(incoming, surface);
}
