// A ball that stays against a wall.
#pragma once

#include "sim/state.h"

// How far the wall turns along the touched piece, in radians; 0 unless it is part of a curve.
double slide_bend(const Sim *sim, const Contact *contact);
// Whether two contacts are parts of one smooth wall.
bool slide_is_smooth(const Sim *sim, const Contact *from, const Contact *to);
// Whether gravity, or its speed round a curve, presses the ball against a contact.
bool slide_holds(const Sim *sim, const Body *body, const Contact *contact);
// Sets the acceleration along the support, and says how the piece ends if nothing is in the way.
Stop slide_piece(const Sim *sim, Body *body);
// Turns the ball's velocity along a contact, which becomes its support.
void slide_along(Body *body, const Contact *contact, bool keep_speed);
// At the end of its support, takes off or goes on round. Returns true, with `next` set, if it
// meets the next wall instead.
bool slide_past_end(const Sim *sim, Body *body, Contact *next);
