// When discs meet each other.
#pragma once

#include "sim/crowd/grid.h"

// Keeps in the disc's meeting its collision with another, if that is sooner.
void collide_predict_pair(const Sim *sim, Body *body, const Body *other);
// The same with all in some cells. Members of clusters that touch are left to the ticks.
void collide_predict(Sim *sim, Body *body, Cells cells);
// Has the free discs round a member watch it.
void collide_alert(Sim *sim, const Body *member);
double collide_near_gap(const Sim *sim, const Body *one, const Path *own, const Body *other);

// The gap between two discs now, if they touch; otherwise INFINITY.
static inline double collide_gap(const Sim *sim, const Body *one, const Path *own,
                                 const Body *other) {
    double far = 1.05 * (one->radius + other->radius) + sim->world->tolerance.hop;
    Vec apart = vec_sub(own->position, body_path_at(sim, other, sim->time).position);
    return vec_square(apart) > far * far ? INFINITY : collide_near_gap(sim, one, own, other);
}

// Whether the disc touches any other now.
bool collide_is_crowded(const Sim *sim, const Body *body);
