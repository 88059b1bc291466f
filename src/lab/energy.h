// The energy of all balls.
#pragma once

#include "sim/sim.h"

typedef struct {
    double kinetic;   // with that of spin
    double potential; // in the level's own gravity, above the lowest corner of its box
} Energy;

static inline Energy energy_of(const Sim *sim) {
    Vec gravity = sim_physics(sim).gravity;
    Box box = world_bounds(sim_world(sim));
    Vec lowest =
        vec(gravity.x > 0 ? box.high.x : box.low.x, gravity.y > 0 ? box.high.y : box.low.y);
    Energy energy = {0};
    for (int i = 0; i < sim_ball_count(sim); i++) {
        BallView ball = sim_ball(sim, i);
        if (ball.state == BALL_REMOVED)
            continue;
        double rim = radians(ball.spin) * ball.radius;
        energy.kinetic += ball.mass * (vec_square(ball.velocity) + ball.inertia * rim * rim) / 2;
        energy.potential += ball.mass * vec_dot(gravity, vec_sub(lowest, ball.position));
    }
    return energy;
}
