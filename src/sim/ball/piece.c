#include "sim/ball/body.h"
#include "sim/ball/slide.h"
#include "sim/search/beam.h"
#include "sim/search/sweep.h"
#include "sim/search/walk.h"

// Pieces in a row that get nowhere, after which a ball is taken to be stuck.
enum { MAX_STALLS = 48 };

// With both gravity and friction the acceleration turns with the velocity. It is held still for
// as long as it takes the velocity to change by this share.
static const double CLOCK_SHARE = 0.12;

static Stop flight_piece(const Sim *sim, Body *body) {
    Physics physics = body_physics(sim, body);
    Path *path = &body->path;
    Vec gravity = physics.gravity;
    path->acceleration = gravity;
    if (physics.friction == 0 && !(vec_is_zero(path->velocity) && vec_is_zero(gravity)))
        return (Stop){.delay = INFINITY, .kind = STOP_NEVER};

    double weight = vec_length(gravity), speed = vec_length(path->velocity);
    if (speed * speed <= 2 * weight * sim_join(sim)) {
        path->velocity = vec(0, 0);
        if (weight <= physics.friction)
            return (Stop){.kind = STOP_REST};
        path->acceleration = vec_scale(gravity, 1 - physics.friction / weight);
        return (Stop){.delay = INFINITY, .kind = STOP_NEVER};
    }
    Vec heading = vec_unit(path->velocity);
    double along = vec_dot(gravity, heading), across = normal_part(gravity, vec_perp(heading));
    double rate = along - physics.friction;
    if (across == 0) {
        path->acceleration = vec_scale(heading, rate);
        return rate < 0 ? (Stop){.delay = speed / -rate, .kind = STOP_HALT}
                        : (Stop){.delay = INFINITY, .kind = STOP_NEVER};
    }
    double step = CLOCK_SHARE * speed / (physics.friction + fabs(across) + greater(0, -along));
    Vec midway =
        vec_along(path->velocity, vec_along(gravity, heading, -physics.friction), step / 2);
    path->acceleration = vec_along(gravity, vec_unit(midway), -physics.friction);
    return (Stop){.delay = step, .kind = STOP_CLOCK};
}

// Whether a ball outside the frame is past one of its sides, with nothing to bring it back.
static bool is_outbound(const Sim *sim, const Body *body) {
    Box frame = box_grow(sim->world->mesh.frame, -4 * sim_join(sim));
    for (int side = 0; side < 4; side++)
        if (box_gap(frame, side, body->path.position) >= 0 &&
            vec_dot(body->path.velocity, box_normal(side)) >= 0 &&
            vec_dot(sim->physics.gravity, box_normal(side)) >= 0)
            return true;
    return false;
}

static void meet_walls(const Sim *sim, Body *body, Stop *stop) {
    stop->triangle = body->triangle;
    if (stop->kind == STOP_REST || (body->state == BALL_SLIDING && body->reach == 0))
        return;
    Stop quick;
    if (body_is_coasting_disc(body) && beam_cast(sim, body->triangle, body->path.position,
                                                 body->path.velocity, body->radius, &quick)) {
        *stop = quick;
        return;
    }
    walk_plan(sim, body, stop);
    if (body->triangle != MESH_NONE) {
        if (body->reach > 0)
            sweep_plan(sim, body, stop);
    } else if (stop->kind == STOP_NEVER || is_outbound(sim, body)) {
        body->path.acceleration = sim->physics.gravity;
        *stop = (Stop){.delay = INFINITY, .kind = STOP_EXIT, .triangle = MESH_NONE};
    }
}

void body_plan(const Sim *sim, Body *body) {
    body->version++;
    if (body->state == BALL_SLIDING && !slide_holds(sim, body, &body->support))
        body->state = BALL_FLYING;
    if (world_triangle_zone(sim->world, body->triangle) != body->zone) {
        body->stop = (Stop){.kind = STOP_REGION, .triangle = body->triangle};
        return;
    }
    Stop stop = body->state == BALL_SLIDING ? slide_piece(sim, body) : flight_piece(sim, body);
    meet_walls(sim, body, &stop);
    if (body->distance_left < INFINITY && stop.delay < INFINITY && stop.kind != STOP_REST &&
        path_length(&body->path, stop.delay) >= body->distance_left) {
        double delay = path_time_of_length(&body->path, body->distance_left, stop.delay);
        stop = (Stop){delay, STOP_SPENT, walk_triangle_at(sim, body, delay), stop.contact};
    }
    body->stop = stop;
}

static void advance(const Sim *sim, Body *body, double delay, uint32_t triangle) {
    Path *path = &body->path;
    if (body->distance_left < INFINITY)
        body->distance_left = greater(0, body->distance_left - path_length(path, delay));
    Path there = path_from(path, delay);
    body->stride = delay / 2 * (vec_length(path->velocity) + vec_length(there.velocity));
    body->travel += body->stride;
    body->stalls = body->stride > sim_join(sim) ? 0 : body->stalls + 1;
    *path = there;
    body->start += delay;
    body->triangle = triangle;
    body->entry = MESH_NONE;
    if (body->state == BALL_SLIDING)
        body->grounded = body->start;
}

void body_interrupt(const Sim *sim, Body *body, double time) {
    if (body->state == BALL_RESTING && time > body->start)
        body->jams = 0;
    double delay = body_elapsed(body, time);
    advance(sim, body, delay, walk_triangle_at(sim, body, delay));
    body->start = time;
    body->stalls = 0;
    if (body->state == BALL_SLIDING || body->state == BALL_RESTING)
        body->grounded = time;
}

void body_launch(const Sim *sim, Body *body, Vec velocity) {
    body->path.velocity = velocity;
    body->state = BALL_FLYING;
    body->asleep = false;
    body_plan(sim, body);
}

void body_rest(Body *body) {
    body->version++;
    body->path.velocity = body->path.acceleration = vec(0, 0);
    body->state = BALL_RESTING;
    body->stop = (Stop){.delay = INFINITY, .kind = STOP_NEVER, .triangle = body->triangle};
}

void body_describe(const Sim *sim, const Body *body, EventKind kind, Event *event) {
    event->kind = kind;
    event->time = body->start;
    event->ball = body_number(sim, body);
    event->position = vec_add(body->path.position, body->anchor);
    event->velocity = body->path.velocity;
    event->triangle = body->triangle;
    event->wall = event->mover = event->other = NO_INDEX;
    event->zone = body->zone;
}

static void leave(const Sim *sim, Body *body, Event *event) {
    body_describe(sim, body, body->has_left ? EVENT_STEP : EVENT_EXIT, event);
    body->state = BALL_EXITED;
    body->stop.kind = STOP_NEVER;
    body->has_left = true;
}

static void go_on(const Sim *sim, Body *body, Event *event) {
    int zone = world_triangle_zone(sim->world, body->triangle);
    EventKind kind = zone != body->zone ? EVENT_ZONE : EVENT_STEP;
    body->zone = zone;
    body->has_left &= body->triangle == MESH_NONE;
    body_plan(sim, body);
    body_describe(sim, body, kind, event);
}

void body_finish_piece(const Sim *sim, Body *body, Event *event) {
    Stop stop = body->stop;
    if (stop.kind == STOP_EXIT) {
        leave(sim, body, event);
        return;
    }
    advance(sim, body, stop.delay, stop.triangle);
    if (stop.kind == STOP_HALT)
        body->path.velocity = vec(0, 0);

    if (stop.kind == STOP_REST || stop.kind == STOP_SPENT || body->stalls > MAX_STALLS) {
        body->pinned = stop.kind == STOP_SPENT;
        body->zone = world_triangle_zone(sim->world, body->triangle);
        body_rest(body);
        body_describe(sim, body, EVENT_REST, event);
    } else if (stop.kind == STOP_LAND) {
        body_land(sim, body, stop.contact, event);
    } else if (stop.kind == STOP_WALL ||
               (stop.kind == STOP_SUPPORT_END && slide_past_end(sim, body, &stop.contact))) {
        body_touch(sim, body, stop.contact, event);
    } else {
        go_on(sim, body, event);
    }
}
