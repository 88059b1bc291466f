// What holds after every step. A build configured with --enable-invariants asserts it.
#pragma once

#include "sim/state.h"

#ifdef CHECK_INVARIANTS
#include <assert.h>

static inline void sim_assert_invariants(const Sim *sim, const Event *event) {
    assert(sim->moving <= sim->bodies.count);
    assert(sim->clusters.tick >= sim->time);
    if (event->ball == NO_INDEX)
        return;
    const Body *body = &sim->bodies.items[event->ball];
    assert(isfinite(vec_square(body->path.position)) && isfinite(vec_square(body->path.velocity)));
    assert(isfinite(body->turning.rim) && (body->radius > 0 || body->turning.rim == 0));
    assert(body->end.delay >= 0);
    assert(body->triangle == MESH_NONE || body->triangle < sim->world->mesh.triangle_count);
    assert(body->agenda.counted == body_is_moving(body));
    assert(!body->pinned || body->state == BALL_RESTING || body->state == BALL_REMOVED);
    assert(!body_is_member(body) || (body->member != NO_INDEX && sim->clusters.tick < INFINITY));
    assert(!body->curving || (body->state == BALL_SLIDING && !body->clustered));
}
#else
static inline void sim_assert_invariants(const Sim *sim, const Event *event) {
    (void)sim;
    (void)event;
}
#endif
