// A quick search for the first wall that a disc in straight flight touches.
//
// Until a vertex comes within its radius, a disc crosses just the edges that its centre does. So
// this follows the centre, and looks to the side only near a vertex. Whatever is close to a tie
// or a graze is left to the full sweep.
#pragma once

#include "sim/state.h"

static inline bool body_is_coasting_disc(const Body *body) {
    return body->radius > 0 && body->state == BALL_FLYING && body->triangle != MESH_NONE &&
           vec_is_zero(body->path.acceleration);
}

// Sets a stop at the first wall, for a disc in a triangle. False, with the stop unset, if unsure.
bool beam_cast(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, double radius,
               Stop *stop);
