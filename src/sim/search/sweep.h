// Discs and shapes against the walls within their reach.
#pragma once

#include "sim/state.h"

// Brings a leg's end forward to the first wall that the ball's outline touches. `entered` is what
// walk_plan returned.
void sweep_plan(const Sim *sim, const Body *body, double entered, LegEnd *end, Contact *hit);

// ---- disc.c and shape.c: one ball against one closed half-edge ----

// When they touch, if by `limit`; otherwise INFINITY.
double disc_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit, Contact *hit);
double disc_meets_tip(const World *world, const Path *path, double radius, uint32_t edge, Vec tip,
                      double limit, Contact *hit);
// `clean` is cleared if a corner meets one of the edge's ends.
double shape_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit, Contact *hit,
                        bool *clean);
// The gap between a shape and an edge; negative where they overlap.
double shape_gap(const Sim *sim, const Body *body, uint32_t edge);
// Adds the contacts of a shape with an edge, if that is within `range`. Where a corner meets one of
// the edge's ends there are two, and it is enough that either keeps them apart.
void shape_touch_edge(const Sim *sim, const Body *body, uint32_t edge, double range,
                      Contacts *found);

// When a path reaches a wall's line, which is `gap` away. One that runs along it may use up its
// slack first, as contact_is_closing has it.
static inline double path_meets_wall(const World *world, const Path *path, double gap, Vec normal,
                                     double from) {
    double rate = normal_part(path->velocity, normal),
           pull = normal_part(path->acceleration, normal);
    if (lesser(rate, pull) < 0 && !leads_into(path->velocity, rate) &&
        !leads_into(path->acceleration, pull))
        gap += world->tolerance.slack;
    return gap_closes(gap, rate, pull, from);
}
