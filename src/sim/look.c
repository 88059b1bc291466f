// Looking at a simulation.
#include "sim/ball/body.h"
#include "sim/movers/mover.h"
#include "sim/search/walk.h"

// How many pieces ahead to look for a wall.
enum { MAX_PIECES_AHEAD = 256 };

const World *sim_world(const Sim *sim) {
    return sim->world;
}

double sim_time(const Sim *sim) {
    return sim->time;
}

uint64_t sim_bounces(const Sim *sim) {
    return sim->bounces;
}

static bool may_be_hit(const Sim *sim, const Body *body) {
    for (size_t i = 0; i < sim->drifts.count; i++)
        if (sim->drifts.items[i].change < INFINITY || sim->drifts.items[i].speed != 0)
            if (mover_soonest(sim, body, (int)i) < INFINITY)
                return true;
    return false;
}

bool sim_is_moving(const Sim *sim) {
    for (size_t i = 0; !sim->moving && sim->drifts.count && i < sim->bodies.count; i++) {
        const Body *body = &sim->bodies.items[i];
        if (body->state == BALL_RESTING && !body->pinned && may_be_hit(sim, body))
            return true;
    }
    return sim->moving > 0;
}

Physics sim_physics(const Sim *sim) {
    return sim->physics;
}

int sim_ball_count(const Sim *sim) {
    return (int)sim->bodies.count;
}

BallView sim_ball(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    Path now = body_path_at(body, sim->time);
    double left = body->distance_left;
    if (left < INFINITY)
        left = greater(0, left - path_length(&body->path, body_elapsed(body, sim->time)));
    return (BallView){body->state,
                      sim_ball_position(sim, ball),
                      now.velocity,
                      now.acceleration,
                      body->radius,
                      body->mass,
                      0.5,
                      0,
                      0,
                      body->shape.count ? &body->shape : NULL,
                      left,
                      body->bounces,
                      body->zone};
}

Vec sim_ball_position(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    return body_position(body, body_elapsed(body, sim->time));
}

uint32_t sim_ball_triangle(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    // Exactly at a reported crossing, the clock's rounding must not put it back.
    return walk_triangle_at(sim, body, body_elapsed(body, nextafter(sim->time, INFINITY)));
}

double sim_time_to_wall(const Sim *sim, int ball) {
    Sim alone = *sim;
    Body body = sim->bodies.items[ball];
    alone.bodies.items = &body;
    for (int piece = 0; piece < MAX_PIECES_AHEAD && body_due(&body) < INFINITY; piece++) {
        Event event;
        body_finish_piece(&alone, &body, &event);
        if (event.wall != NO_INDEX && event.kind != EVENT_STEP)
            return greater(0, event.time - sim->time);
    }
    return INFINITY;
}

bool sim_wall_is_open(const Sim *sim, int wall) {
    return sim->open.count && sim->open.items[wall];
}
