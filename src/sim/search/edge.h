// One ball against one closed half-edge. Discs are in disc.c, and shapes in shape.c.
#pragma once

#include "sim/state.h"

// When they touch, if by `limit`; otherwise INFINITY.
double disc_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit, Contact *hit);
double disc_meets_tip(const World *world, const Path *path, double radius, uint32_t edge, Vec tip,
                      double limit, Contact *hit);
// `clean` is cleared if a corner meets one of the edge's ends.
double shape_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit, Contact *hit,
                        bool *clean);
// The gap between a shape and an edge; negative where they overlap.
double shape_gap(const Sim *sim, const Body *body, uint32_t edge);
// How far a point is outside a shape, at least; negative inside it.
double shape_point_gap(const Body *body, Vec point);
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
