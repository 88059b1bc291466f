// Discs and shapes against the walls within their reach.
#pragma once

#include "sim/state.h"

// Brings a stop forward to the first wall that the ball's outline touches.
void sweep_plan(const Sim *sim, const Body *body, Stop *stop);
// A closed edge that a ball at the start of its piece overlaps by more than `depth`, on the given
// wall or on any if that is NO_INDEX. MESH_NONE if there is none.
uint32_t sweep_overlap(const Sim *sim, const Body *body, int wall, double depth);

// ---- disc.c and shape.c: one ball against one closed half-edge ----

// When they touch, if by `limit`; otherwise INFINITY.
double disc_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit, Contact *hit);
double shape_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit,
                        Contact *hit);
// Folds a second contact of the same instant into the first.
void disc_merge_contacts(const Sim *sim, const Body *body, Contact *first, const Contact *second);
// The gap between the shape and the edge; negative where they overlap.
double shape_gap(const Sim *sim, const Body *body, uint32_t edge);
// When a shape that slides along the edge comes clear of it.
double shape_clears_edge(const Sim *sim, const Body *body, uint32_t edge);
