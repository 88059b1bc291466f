// What a ball may be due for.
#pragma once

#include "sim/ball/body.h"

// A disc that is about to be hit has not left yet.
static inline double leg_due(const Sim *sim, const Body *body) {
    if (body->end.kind == END_EXIT)
        return body->agenda.disc.time == INFINITY ? greater(sim->time, body->start) : INFINITY;
    return body_due(body);
}

static inline double crossing_due(const Body *body) {
    return body->start + body->agenda.crossing.time;
}

// What happens when a leg has run to its end.
void turn_finish_leg(Sim *sim, Body *body, Event *event);
// Sets the next crossing to report, from now on.
void crossing_find_first(const Sim *sim, Body *body);
