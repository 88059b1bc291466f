#include "sim/run/crossing.h"

#include "sim/search/walk.h"

void crossing_find_next(const Sim *sim, Body *body) {
    Contact hit;
    Cursor *cursor = &body->agenda.crossing;
    bool walks = sim->crossings && body_is_moving(body) && !body->curving && !body->clustered;
    if (!walks || walk_step(sim, body, cursor, body->end.delay, &hit) != WALK_CROSSED ||
        cursor->triangle == MESH_NONE)
        cursor->time = INFINITY;
}

void crossing_find_first(const Sim *sim, Body *body) {
    body->agenda.crossing = walk_start(body);
    do
        crossing_find_next(sim, body);
    while (crossing_due(body) <= sim->time && body->start < sim->time);
}
