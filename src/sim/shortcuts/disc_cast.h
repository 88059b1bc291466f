// A quick search for the first wall that a disc in straight flight touches.
//
// Until a vertex comes within its radius, a disc crosses just the edges that its centre does. So
// this follows the centre, and looks to the side only near a vertex. Whatever is close to a tie
// or a graze is left to the full sweep.
#pragma once

#include "sim/state.h"

static inline bool disc_can_cast(const Sim *sim, const Body *body) {
    return body->radius > 0 && body->triangle != MESH_NONE && !sim->world->curve_count &&
           !sim->world->has_one_way;
}

typedef struct {
    double delay;
    Vec normal;
    uint32_t triangle, edge;
    uint32_t tip; // the vertex that it touches, or MESH_NONE for a face
} DiscHit;

// For a disc in a triangle. False if unsure. The speed need be right only to rounding.
bool disc_find_hit(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, double speed,
                   double radius, DiscHit *hit);
// The same, as the end of a leg.
bool disc_cast(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, double speed,
               double radius, LegEnd *end, Contact *contact);
