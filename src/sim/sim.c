// Making a simulation, and changing it from outside.
#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/grid.h"
#include "sim/movers/mover.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"
#include "sim/search/curve.h"
#include "sim/search/walk.h"

// A disc too small to tell from a point is one.
static void set_radius(const Sim *sim, Body *body, double radius) {
    radius = radius > 2 * sim->world->tolerance.touch ? radius : 0;
    body->turning.rim *= body->radius > 0 ? radius / body->radius : 0;
    body->radius = body->build.reach = radius;
}

// One that starts on a wall is on the side that it is heading for. If it moves along the wall, or
// not at all, it is on top of it, or else on its inner side.
static Vec starting_side(const Sim *sim, Vec position, Vec velocity) {
    Vec inward = vec_unit(vec_sub(box_center(sim->world->mesh.frame), position));
    return vec_along(vec_along(vec_unit(velocity), vec_unit(sim->physics.gravity), -1e-10), inward,
                     1e-13);
}

// A point that starts on a curve is put on the skin of that side.
static void step_off_curves(const Sim *sim, Body *body) {
    const World *world = sim->world;
    Vec *position = &body->path.position;
    for (CurveList list = world_curves_in(world, body->triangle); list.next < list.end;
         list.next++) {
        const OutlineCurve *own = &world->curves[*list.next];
        if (own->wall == NO_INDEX ||
            !curve_is_abreast(&own->curve, *position, world->tolerance.join))
            continue;
        Foot foot = curve_foot(&own->curve, *position);
        double side = vec_dot(foot.normal, body->side) > 0 ? 1 : -1;
        if (fabs(foot.height) <= world->tolerance.join)
            *position =
                vec_along(*position, foot.normal, side * world->tolerance.skin - foot.height);
    }
}

// Puts a body somewhere, with no past and no plan.
static void set_down(const Sim *sim, Body *body, Vec position, Vec velocity) {
    position = vec_sub(position, body->build.anchor);
    body->path = (Path){position, velocity, {0, 0}};
    body->start = sim->time;
    body->excess = body->gain = vec(0, 0);
    body->side = starting_side(sim, position, velocity);
    body->triangle = walk_first_triangle(sim, position, body->side, body->triangle);
    if (body->build.reach == 0)
        step_off_curves(sim, body);
    body->entry = MESH_NONE;
    body->zone = world_zone_at(sim->world, body->triangle, position);
    body->pinned = body->has_left = false;
    body->airborne = true;
    body->stalls = 0;
    body_end_now(body, END_NEVER);
}

static Body body_new(const Sim *sim, const BallDef *ball, Vec velocity, uint32_t near) {
    Body body = {.triangle = near,
                 .build = {.mass = ball->mass, .inertia = ball->inertia},
                 .distance_left = ball->distance,
                 .member = NO_INDEX,
                 .agenda = {.slot = {.cell = NO_INDEX, .leave_time = INFINITY}}};
    set_radius(sim, &body, ball->radius);
    body.turning.rim = radians(ball->spin) * body.radius;
    Build *build = &body.build;
    build->shape = ball->shape;
    for (size_t i = 0; i < ball->shape.count; i++)
        build->anchor =
            vec_along(build->anchor, ball->shape.items[i], -1 / (double)ball->shape.count);
    for (size_t i = 0; i < ball->shape.count; i++)
        build->reach = greater(build->reach, vec_length(body_corner(&body, i)));
    set_down(sim, &body, ball->position, velocity);
    return body;
}

static void set_going(const Sim *sim, Body *body) {
    body_launch(sim, body, body->path.velocity);
    if (body->end.kind == END_REST)
        body_rest(sim, body);
}

static void add_copies(Sim *sim, const BallDef *ball) {
    for (uint32_t copy = 0; copy < ball->copies; copy++) {
        Vec turn = vec_from_degrees(ball->spread * ((copy + 0.5) / ball->copies - 0.5));
        uint32_t near = sim->bodies.count ? sim->bodies.items[sim->bodies.count - 1].triangle : 0;
        Body body = body_new(sim, ball, vec_turn(ball->velocity, turn), near);
        body.build.ghost = ball->copies > 1;
        set_going(sim, &body);
        array_push(&sim->bodies, body);
    }
}

Sim *sim_new(const World *world) {
    const WorldDef *def = &world->def;
    Sim *sim = memory_new(1, sizeof *sim);
    sim->world = world;
    sim->physics = def->physics;
    sim->shortcuts = true;
    sim->clusters.tick = INFINITY;
    queue_reset(&sim->mover_queue, def->movers.count);
    for (size_t i = 0; i < def->movers.count; i++) {
        array_push(&sim->movers, (MoverState){0});
        mover_start(sim, (int)i);
    }
    for (size_t i = 0; i < def->balls.count; i++)
        add_copies(sim, &def->balls.items[i]);
    schedule_all(sim);
    return sim;
}

// Does something with each list that a simulation owns.
#define EACH_LIST(sim, DO)                                                                         \
    DO(&(sim)->bodies);                                                                            \
    DO(&(sim)->movers);                                                                            \
    DO(&(sim)->open);                                                                              \
    DO(&(sim)->queue.nodes);                                                                       \
    DO(&(sim)->queue.times);                                                                       \
    DO(&(sim)->mover_queue.nodes);                                                                 \
    DO(&(sim)->mover_queue.times);                                                                 \
    DO(&(sim)->grid.cells);                                                                        \
    DO(&(sim)->grid.found);                                                                        \
    DO(&(sim)->news);                                                                              \
    DO(&(sim)->clusters.members);                                                                  \
    DO(&(sim)->clusters.links);                                                                    \
    DO(&(sim)->clusters.asleep);                                                                   \
    DO(&(sim)->clusters.watchers)

Sim *sim_clone(const Sim *sim) {
    Sim *clone = memory_copy(sim, 1, sizeof *sim);
    EACH_LIST(clone, array_unshare);
    clone->scratch = NULL;
    clone->hook = NULL;
    return clone;
}

void sim_free(Sim *sim) {
    if (!sim)
        return;
    EACH_LIST(sim, array_free);
    scratch_free(sim->scratch);
    free(sim);
}

size_t sim_bytes(const Sim *sim) {
    size_t bytes = sizeof *sim;
#define ADD_SIZE(list) (bytes += (list)->count * sizeof *(list)->items)
    EACH_LIST(sim, ADD_SIZE);
    return bytes;
}

void sim_use_shortcuts(Sim *sim, bool use) {
    sim->shortcuts = use;
}

static void restart_all(Sim *sim) {
    for (size_t i = 0; i < sim->bodies.count; i++)
        schedule_restart(sim, &sim->bodies.items[i]);
}

void sim_set_physics(Sim *sim, Physics physics) {
    sim->physics = physics;
    restart_all(sim);
}

// Before a ball is changed from outside. Those that slept on it must wake.
static void take_hold(Sim *sim, Body *body) {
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
    take_hold(sim, body);
    if (body->pinned && body->distance_left <= sim->world->tolerance.join)
        body->distance_left = INFINITY;
    body->pinned = false;
    body->stalls = 0;
    body_launch(sim, body, velocity);
    schedule_leg(sim, body);
}

bool sim_set_spin(Sim *sim, int ball, double spin) {
    Body *body = &sim->bodies.items[ball];
    if (body->radius == 0 || body->state == BALL_REMOVED)
        return false;
    take_hold(sim, body);
    body->turning.rim = radians(spin) * body->radius;
    body->pinned = false;
    sim_set_velocity(sim, ball, body->path.velocity);
    return true;
}

static bool overlaps_disc(const Sim *sim, const Body *body, const Body *other) {
    double apart = vec_distance(body_path_at(sim, body, sim->time).position,
                                body_path_at(sim, other, sim->time).position);
    return apart < body->radius + other->radius - 2 * sim->world->tolerance.touch;
}

int sim_overlapped_ball(const Sim *sim, int ball) {
    const Body *body = &sim->bodies.items[ball];
    Found near = grid_find_near(sim, body, body->radius);
    for (size_t i = 0; i < near.count; i++)
        if (overlaps_disc(sim, body, &sim->bodies.items[near.items[i]]))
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

// Makes a body, which begins a piece now, the ball with this number, if there is room for it.
static bool replace_body(Sim *sim, size_t ball, Body body) {
    if (body.build.reach >= sim->world->margin || mover_overlap(sim, &body) != NO_INDEX ||
        gather_overlap(sim, &body, NO_INDEX, sim->world->tolerance.touch) != NO_INDEX)
        return false;
    for (size_t i = 0; body_collides(&body) && i < sim->bodies.count; i++)
        if (i != ball && body_collides(&sim->bodies.items[i]) &&
            overlaps_disc(sim, &body, &sim->bodies.items[i]))
            return false;
    if (!body.pinned)
        set_going(sim, &body);
    bool is_new = ball == sim->bodies.count;
    if (is_new)
        array_push(&sim->bodies, body);
    Body *place = &sim->bodies.items[ball];
    bool regrids = is_new || body_collides(place) || body_collides(&body);
    take_hold(sim, place);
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
    set_down(sim, &body, position, velocity);
    return replace_body(sim, (size_t)ball, body);
}

bool sim_set_radius(Sim *sim, int ball, double radius) {
    Body body = sim->bodies.items[ball];
    if (body.build.shape.count || body.state == BALL_REMOVED)
        return false;
    body_interrupt(sim, &body, sim->time);
    set_radius(sim, &body, radius);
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
    take_hold(sim, body);
    body_rest(sim, body);
    body->state = BALL_REMOVED;
    body->clustered = false;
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
