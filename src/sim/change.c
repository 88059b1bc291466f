// Changing a simulation from outside.
#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/collide.h"
#include "sim/movers/mover.h"
#include "sim/run/restart.h"
#include "sim/run/schedule.h"
#include "sim/sim.h"

static void restart_all(Sim *sim) {
    for (size_t i = 0; i < sim->bodies.count; i++)
        restart_ball(sim, &sim->bodies.items[i]);
}

void sim_set_physics(Sim *sim, Physics physics) {
    sim->physics = physics;
    restart_all(sim);
}

// Before a ball is changed from outside. Those that slept on it must wake.
static void begin_change(Sim *sim, Body *body) {
    for (size_t i = 0; i < sim->movers.count; i++)
        sim->movers.items[i].jammed = false;
    cluster_wake(sim, body);
    if (body->pinned && body_collides(body))
        for (size_t i = 0; i < sim->bodies.count; i++)
            cluster_wake(sim, &sim->bodies.items[i]);
    body_interrupt(sim, body, sim->time);
}

void sim_set_velocity(Sim *sim, int ball, Vec velocity) {
    Body *body = &sim->bodies.items[ball];
    if (body->state == BALL_REMOVED)
        return;
    begin_change(sim, body);
    if (body->pinned && body->distance_left <= sim->world->tolerance.join)
        body->distance_left = INFINITY;
    body->pinned = false;
    body->idle_legs = 0;
    body_launch(sim, body, velocity);
    schedule_leg(sim, body);
}

bool sim_set_spin(Sim *sim, int ball, double spin) {
    Body *body = &sim->bodies.items[ball];
    if (body->radius == 0 || body->state == BALL_REMOVED)
        return false;
    begin_change(sim, body);
    body->turning.rim = radians(spin) * body->radius;
    body->pinned = false;
    sim_set_velocity(sim, ball, body->path.velocity);
    return true;
}

// Makes a body, which begins a leg now, the ball with this number, if there is room for it.
static bool replace_body(Sim *sim, size_t ball, Body body) {
    if (body.build.reach >= sim->world->margin || mover_overlap(sim, &body) != NO_INDEX ||
        gather_overlap(sim, &body, NO_INDEX, sim->world->tolerance.touch) != NO_INDEX)
        return false;
    for (size_t i = 0; body_collides(&body) && i < sim->bodies.count; i++)
        if (i != ball && body_collides(&sim->bodies.items[i]) &&
            bodies_overlap(sim, &body, &sim->bodies.items[i]))
            return false;
    if (!body.pinned)
        body_set_going(sim, &body);
    bool is_new = ball == sim->bodies.count;
    if (is_new)
        array_push(&sim->bodies, body);
    Body *place = &sim->bodies.items[ball];
    bool regrids = is_new || body_collides(place) || body_collides(&body);
    begin_change(sim, place);
    body.agenda = place->agenda;
    body.member = place->member;
    body.version += place->version;
    *place = body;
    sim->clusters.stale = true;
    if (regrids)
        schedule_all(sim);
    else
        schedule_leg(sim, place);
    return true;
}

bool sim_place_ball(Sim *sim, int ball, Vec position, Vec velocity) {
    Body body = sim->bodies.items[ball];
    if (body.distance_left <= sim->world->tolerance.join)
        body.distance_left = INFINITY;
    body.turning = body_turning_after(sim, &body, body_elapsed(&body, sim->time));
    body.turning.rim *= body.state != BALL_REMOVED && !vec_is_zero(velocity);
    body_set_down(sim, &body, position, velocity);
    return replace_body(sim, (size_t)ball, body);
}

bool sim_set_radius(Sim *sim, int ball, double radius) {
    Body body = sim->bodies.items[ball];
    if (body.build.shape.count || body.state == BALL_REMOVED)
        return false;
    body_interrupt(sim, &body, sim->time);
    body_set_radius(sim, &body, radius);
    if (body.pinned)
        body_rest(sim, &body);
    return replace_body(sim, (size_t)ball, body);
}

int sim_add_ball(Sim *sim, const BallDef *ball) {
    size_t number = 0;
    while (number < sim->bodies.count && sim->bodies.items[number].state != BALL_REMOVED)
        number++;
    bool added =
        number < MAX_BALLS && replace_body(sim, number, body_new(sim, ball, ball->velocity, 0));
    return added ? (int)number : NO_INDEX;
}

void sim_remove_ball(Sim *sim, int ball) {
    Body *body = &sim->bodies.items[ball];
    bool collided = body_collides(body);
    begin_change(sim, body);
    body_rest(sim, body);
    body->state = BALL_REMOVED;
    body_leave_cluster(body);
    if (collided)
        schedule_all(sim);
    else
        schedule_leg(sim, body);
}

static bool is_in_the_way(const Sim *sim, Body body, int wall) {
    return body.state != BALL_REMOVED &&
           gather_overlap(sim, &body, wall, -sim->world->tolerance.touch) != NO_INDEX;
}

bool sim_open_wall(Sim *sim, int wall, bool open) {
    if (sim_wall_is_open(sim, wall) == open)
        return true;
    if (!sim->world->def.walls.items[wall].switchable)
        return false;
    while (sim->open.count < sim->world->def.walls.count)
        array_push(&sim->open, false);
    // Each ball's triangle is found by the walls as they were.
    bool fits = true;
    for (size_t i = 0; !open && fits && i < sim->bodies.count; i++) {
        Body body = sim->bodies.items[i];
        body_interrupt(sim, &body, sim->time);
        sim->open.items[wall] = false;
        fits = !is_in_the_way(sim, body, wall);
        sim->open.items[wall] = true;
    }
    if (!fits)
        return false;
    for (size_t i = 0; i < sim->bodies.count; i++) {
        Body *body = &sim->bodies.items[i];
        if (body->state != BALL_EXITED)
            body_interrupt(sim, body, sim->time);
        if (body->member != NO_INDEX)
            sim->clusters.members.items[body->member].clearance = 0;
    }
    sim->open.items[wall] = open;
    restart_all(sim);
    return true;
}
