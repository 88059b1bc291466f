// Making a simulation, and changing it from outside.
#include "sim/ball/body.h"
#include "sim/crowd/grid.h"
#include "sim/movers/mover.h"
#include "sim/run/schedule.h"
#include "sim/search/sweep.h"
#include "sim/search/walk.h"

// A disc too small to tell from a point is one.
static void set_radius(const Sim *sim, Body *body, double radius) {
    body->radius = body->reach = radius > 4 * sim_join(sim) ? radius : 0;
}

// Puts a body somewhere, with no past and no plan.
static void set_down(const Sim *sim, Body *body, Vec position, Vec velocity) {
    position = vec_sub(position, body->anchor);
    body->path = (Path){position, velocity, {0, 0}};
    body->start = sim->time;
    body->state = BALL_FLYING;
    body->stop = (Stop){0};
    body->triangle = walk_first_triangle(sim, position, velocity, body->triangle);
    body->entry = MESH_NONE;
    body->zone = world_triangle_zone(sim->world, body->triangle);
    body->pinned = body->asleep = body->has_left = false;
    body->grounded = -INFINITY;
    body->stalls = body->jams = 0;
    body->pushed = body->glide = vec(0, 0);
    body->jostle = (Jostle){.anchor = position};
}

static Body body_new(const Sim *sim, const BallDef *ball, Vec velocity, uint32_t near) {
    Body body = {.triangle = near,
                 .mass = ball->mass,
                 .distance_left = ball->distance,
                 .slot = {.cell = NO_INDEX, .leave_time = INFINITY}};
    set_radius(sim, &body, ball->radius);
    body.shape = ball->shape;
    for (size_t i = 0; i < ball->shape.count; i++)
        body.anchor = vec_along(body.anchor, ball->shape.items[i], -1 / (double)ball->shape.count);
    for (size_t i = 0; i < ball->shape.count; i++)
        body.reach = greater(body.reach, vec_length(body_corner(&body, i)));
    set_down(sim, &body, ball->position, velocity);
    return body;
}

static void set_going(const Sim *sim, Body *body) {
    body_plan(sim, body);
    if (body->stop.kind == STOP_REST)
        body_rest(body);
}

static void add_copies(Sim *sim, const BallDef *ball) {
    for (uint32_t copy = 0; copy < ball->copies; copy++) {
        Vec turn = vec_from_degrees(ball->spread * ((copy + 0.5) / ball->copies - 0.5));
        uint32_t near = sim->bodies.count ? sim->bodies.items[sim->bodies.count - 1].triangle : 0;
        Body body = body_new(sim, ball, vec_turn(ball->velocity, turn), near);
        body.ghost = ball->copies > 1;
        set_going(sim, &body);
        array_push(&sim->bodies, body);
    }
}

Sim *sim_new(const World *world) {
    const WorldDef *level = &world->def;
    Sim *sim = memory_new(1, sizeof *sim);
    sim->world = world;
    sim->physics = level->physics;
    for (size_t i = 0; i < level->movers.count; i++) {
        array_push(&sim->drifts, (Drift){0});
        drift_start(sim, (int)i);
    }
    for (size_t i = 0; i < level->balls.count; i++)
        add_copies(sim, &level->balls.items[i]);
    schedule_all(sim);
    return sim;
}

Sim *sim_clone(const Sim *sim) {
    Sim *clone = memory_copy(sim, 1, sizeof *sim);
    array_unshare(&clone->bodies);
    array_unshare(&clone->drifts);
    array_unshare(&clone->open);
    array_unshare(&clone->queue);
    array_unshare(&clone->grid.cells);
    return clone;
}

void sim_free(Sim *sim) {
    if (!sim)
        return;
    array_free(&sim->bodies);
    array_free(&sim->drifts);
    array_free(&sim->open);
    array_free(&sim->queue);
    array_free(&sim->grid.cells);
    free(sim);
}

size_t sim_bytes(const Sim *sim) {
    return sizeof *sim + sim->bodies.count * sizeof(Body) + sim->drifts.count * sizeof(Drift) +
           sim->open.count + sim->queue.count * sizeof(Due) + sim->grid.cells.count * sizeof(int);
}

static void restart_all(Sim *sim) {
    for (size_t i = 0; i < sim->bodies.count; i++)
        schedule_restart(sim, &sim->bodies.items[i]);
}

void sim_set_physics(Sim *sim, Physics physics) {
    sim->physics = physics;
    restart_all(sim);
}

// Sleeping discs may have lain on a disc that is no longer where it was.
static void reschedule_after_change(Sim *sim) {
    schedule_all(sim);
    schedule_wake_sleepers(sim);
}

static void reschedule_one(Sim *sim, Body *body, bool was_moving, bool collided) {
    if (collided || body_collides(body))
        reschedule_after_change(sim);
    else
        schedule_piece(sim, body, was_moving);
}

void sim_set_velocity(Sim *sim, int ball, Vec velocity) {
    Body *body = &sim->bodies.items[ball];
    if (body->state == BALL_REMOVED)
        return;
    bool was_moving = body_is_moving(body);
    body_interrupt(sim, body, sim->time);
    if (body->pinned && body->distance_left <= sim_join(sim))
        body->distance_left = INFINITY;
    body->pinned = false;
    body_launch(sim, body, velocity);
    schedule_piece(sim, body, was_moving);
}

static bool overlaps_disc(const Sim *sim, const Body *body, const Body *other) {
    double apart = vec_distance(body_path_at(body, sim->time).position,
                                body_path_at(other, sim->time).position);
    return apart < body->radius + other->radius - 4 * sim_join(sim);
}

int sim_overlapped_ball(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    if (body->slot.cell == NO_INDEX)
        return NO_INDEX;
    Scan scan = scan_start(&sim->grid, grid_around(&sim->grid, body, 1));
    for (const Body *other; (other = scan_next(sim, &scan));)
        if (other != body && overlaps_disc(sim, body, other))
            return body_number(sim, other);
    return NO_INDEX;
}

int sim_overlapped_wall(const Sim *sim, const BallDef *ball) {
    Body body = body_new(sim, ball, ball->velocity, 0);
    uint32_t edge = sweep_overlap(sim, &body, NO_INDEX, 2 * sim_join(sim));
    return edge == MESH_NONE ? NO_INDEX : sim_blocking_wall(sim, edge);
}

int sim_overlapped_mover(const Sim *sim, const BallDef *ball) {
    Body body = body_new(sim, ball, ball->velocity, 0);
    return mover_overlap(sim, &body);
}

// Makes a body, which begins a piece now, the ball with this number, if there is room for it.
static bool replace_body(Sim *sim, size_t ball, Body body) {
    if (body.reach >= sim->world->margin || mover_overlap(sim, &body) != NO_INDEX ||
        sweep_overlap(sim, &body, NO_INDEX, 2 * sim_join(sim)) != MESH_NONE)
        return false;
    for (size_t i = 0; body_collides(&body) && i < sim->bodies.count; i++)
        if (i != ball && body_collides(&sim->bodies.items[i]) &&
            overlaps_disc(sim, &body, &sim->bodies.items[i]))
            return false;
    if (!body.pinned)
        set_going(sim, &body);
    if (ball == sim->bodies.count) {
        array_push(&sim->bodies, body);
        reschedule_after_change(sim);
        return true;
    }
    Body *place = &sim->bodies.items[ball];
    bool was_moving = body_is_moving(place), collided = body_collides(place);
    *place = body;
    reschedule_one(sim, place, was_moving, collided);
    return true;
}

bool sim_place_ball(Sim *sim, int ball, Vec position, Vec velocity) {
    Body body = sim->bodies.items[ball];
    if (body.distance_left <= sim_join(sim))
        body.distance_left = INFINITY;
    set_down(sim, &body, position, velocity);
    return replace_body(sim, (size_t)ball, body);
}

bool sim_set_radius(Sim *sim, int ball, double radius) {
    Body body = sim->bodies.items[ball];
    if (body.shape.count || body.state == BALL_REMOVED)
        return false;
    body_interrupt(sim, &body, sim->time);
    set_radius(sim, &body, radius);
    body.state = body.pinned ? BALL_RESTING : BALL_FLYING;
    body.asleep = false;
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
    bool was_moving = body_is_moving(body), collided = body_collides(body);
    body_interrupt(sim, body, sim->time);
    body_rest(body);
    body->state = BALL_REMOVED;
    body->asleep = false;
    reschedule_one(sim, body, was_moving, collided);
}

static bool is_in_the_way(const Sim *sim, Body body, int wall) {
    return body.state != BALL_REMOVED &&
           sweep_overlap(sim, &body, wall, -2 * sim_join(sim)) != MESH_NONE;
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
    for (size_t i = 0; i < sim->bodies.count; i++)
        body_interrupt(sim, &sim->bodies.items[i], sim->time);
    sim->open.items[wall] = open;
    restart_all(sim);
    return true;
}
