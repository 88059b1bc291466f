// The open edges that a ball crosses, for those who ask. Finding them cannot change its motion.
#pragma once

#include "sim/state.h"

static inline double crossing_due(const Body *body) {
    return body->start + body->agenda.crossing.time;
}

// Finds the first from now on.
void crossing_find_first(const Sim *sim, Body *body);
void crossing_find_next(const Sim *sim, Body *body);
