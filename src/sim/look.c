// Looking at a simulation.
#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/collide.h"
#include "sim/movers/mover.h"
#include "sim/sim.h"

// How many legs ahead to look for a wall.
enum { MAX_LEGS_AHEAD = 256 };

const World *sim_world(const Sim *sim) {
    return sim->world;
}

double sim_time(const Sim *sim) {
    return sim->time;
}

uint64_t sim_bounces(const Sim *sim) {
    return sim->bounces;
}

bool sim_is_moving(const Sim *sim) {
    for (size_t i = 0; !sim->moving && sim->movers.count && i < sim->bodies.count; i++) {
        const Body *body = &sim->bodies.items[i];
        if (body->state == BALL_RESTING && !body->pinned && movers_may_reach(sim, body))
            return true;
    }
    return sim->moving > 0 || sim->pending.count > 0;
}

bool sim_has_collisions(const Sim *sim) {
    return sim->grid.cells.count > 0;
}

Physics sim_physics(const Sim *sim) {
    return sim->physics;
}

int sim_ball_count(const Sim *sim) {
    return (int)sim->bodies.count;
}

BallView sim_ball(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    double delay = body_elapsed(body, sim->time), left = body->distance_left;
    Path now = body_path_after(sim, body, delay);
    Turning turning = body_turning_after(sim, body, delay);
    return (BallView){.state = body->state,
                      .position = vec_add(now.position, body->build.origin),
                      .velocity = now.velocity,
                      .acceleration = now.acceleration,
                      .radius = body->radius,
                      .mass = body->build.mass,
                      .inertia = body->build.inertia,
                      .spin = turning.rim != 0 ? degrees(turning.rim / body->radius) : 0,
                      .angle = degrees(turning.angle),
                      .shape = body->build.shape.count ? &body->build.shape : NULL,
                      .distance_left =
                          left < INFINITY ? greater(0, left - body_travel(body, delay)) : left,
                      .since = body->start,
                      .bounces = body->bounces,
                      .zone = body->zone};
}

bool sim_ball_is_clustered(const Sim *sim, int ball) {
    return sim->bodies.items[ball].clustered;
}

Vec sim_ball_position(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    return vec_add(body_path_at(sim, body, sim->time).position, body->build.origin);
}

uint32_t sim_ball_triangle(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    // Exactly at a reported crossing, the clock's rounding must not put it back.
    return body_triangle_after(sim, body, body_elapsed(body, nextafter(sim->time, INFINITY)));
}

double sim_time_to_wall(const Sim *sim, int ball) {
    Sim alone = *sim;
    Body body = sim->bodies.items[ball];
    alone.bodies.items = &body;
    for (int leg = 0; leg < MAX_LEGS_AHEAD && body_due(&body) < INFINITY && !body.clustered &&
                      body.end.kind != END_CLUSTER;
         leg++) {
        Event event;
        body_finish_leg(&alone, &body, &event);
        if (event.wall != NO_INDEX && event.kind != EVENT_STEP)
            return greater(0, event.time - sim->time);
    }
    return INFINITY;
}

int sim_overlapped_ball(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    Found near = grid_find_near(sim, body, body->radius);
    for (size_t i = 0; i < near.count; i++)
        if (bodies_overlap(sim, body, &sim->bodies.items[near.items[i]]))
            return near.items[i];
    return NO_INDEX;
}

int sim_overlapped_wall(const Sim *sim, const BallDef *ball) {
    Body body = body_new(sim, ball, ball->velocity, 0);
    return gather_overlap(sim, &body, NO_INDEX, sim->world->tolerance.touch);
}

int sim_overlapped_mover(const Sim *sim, const BallDef *ball) {
    Body body = body_new(sim, ball, ball->velocity, 0);
    return mover_overlap(sim, &body);
}

bool sim_wall_is_open(const Sim *sim, int wall) {
    return sim_is_open(sim, wall);
}
