#include "sim/ball/body.h"
#include "sim/ball/slide.h"
#include "sim/search/sweep.h"
#include "sim/search/walk.h"
#include "sim/shortcuts/shortcuts.h"

// With both gravity and friction the acceleration turns with the velocity. It is held still for
// as long as it takes the velocity to change by this share.
static const double STEADY_SHARE = 0.12;
// A flight shorter than this share of the level's size is only a gap between two surfaces.
static const double SHORTEST_FLIGHT = 1e-4;

void body_spin_freely(Body *body, double friction) {
    Turning *turning = &body->turning;
    turning->rate = turning->rim != 0 ? -copysign(friction, turning->rim) : 0;
    turning->until = turning->rate != 0 ? -turning->rim / turning->rate : INFINITY;
}

static LegEnd plan_flight(const Sim *sim, Body *body) {
    Physics physics = body_physics(sim, body);
    Path *path = &body->path;
    Vec gravity = physics.gravity;
    path->acceleration = gravity;
    body_spin_freely(body, physics.friction);
    if (physics.friction == 0 && !(vec_is_zero(path->velocity) && vec_is_zero(gravity)))
        return (LegEnd){.delay = INFINITY, .kind = END_NEVER};

    double weight = vec_length(gravity), speed = vec_length(path->velocity);
    if (speed * speed <= 2 * weight * sim->world->tolerance.hop) {
        path->velocity = vec(0, 0);
        if (weight <= physics.friction)
            return (LegEnd){.kind = END_REST};
        path->acceleration = vec_scale(gravity, 1 - physics.friction / weight);
        return (LegEnd){.delay = INFINITY, .kind = END_NEVER};
    }
    Vec heading = vec_unit(path->velocity);
    double along = vec_dot(gravity, heading), across = normal_part(gravity, vec_perp(heading));
    double rate = along - physics.friction;
    if (across == 0) {
        path->acceleration = vec_scale(heading, rate);
        return rate < 0 ? (LegEnd){.delay = speed / -rate, .kind = END_FORCES}
                        : (LegEnd){.delay = INFINITY, .kind = END_NEVER};
    }
    double step = STEADY_SHARE * speed / (physics.friction + fabs(across) + greater(0, -along));
    Vec midway =
        vec_along(path->velocity, vec_along(gravity, heading, -physics.friction), step / 2);
    path->acceleration = vec_along(gravity, vec_unit(midway), -physics.friction);
    return (LegEnd){.delay = step, .kind = END_FORCES};
}

// Whether a ball outside the frame is past one of its sides, with nothing to bring it back.
static bool is_outbound(const Sim *sim, const Body *body) {
    Box frame = box_grow(sim->world->mesh.frame, -4 * sim->world->tolerance.join);
    for (int side = 0; side < 4; side++)
        if (box_gap(frame, side, body->path.position) >= 0 &&
            vec_dot(body->path.velocity, box_normal(side)) >= 0 &&
            vec_dot(sim->physics.gravity, box_normal(side)) >= 0)
            return true;
    return false;
}

static void meet_walls(const Sim *sim, Body *body, LegEnd *end) {
    // A slide keeps its support, and gathers anew at its end.
    Contact unused, *hit = body->state == BALL_FLYING ? &body->contact : &unused;
    if (body->state == BALL_FLYING && sim->shortcuts && shortcut_plan(sim, body, end, hit))
        return;
    double entered = walk_plan(sim, body, end, hit);
    if (body->triangle != MESH_NONE) {
        if (body->build.reach > 0)
            sweep_plan(sim, body, entered, end, hit);
    } else if (body->state == BALL_FLYING && (end->kind == END_NEVER || is_outbound(sim, body))) {
        body->path.acceleration = sim->physics.gravity;
        *end = (LegEnd){.delay = INFINITY, .kind = END_EXIT, .triangle = MESH_NONE};
    }
}

double body_travel(const Body *body, double delay) {
    Path path = body->curving ? curving_odometer(body) : body->path;
    return path_length(&path, delay);
}

uint32_t body_triangle_after(const Sim *sim, const Body *body, double delay) {
    return body->curving ? curving_triangle_after(sim, body, delay)
                         : walk_triangle_at(sim, body, delay);
}

void body_plan(const Sim *sim, Body *body, LegEnd end) {
    body->version++;
    if (sim->world->zones &&
        world_zone_at(sim->world, body->triangle, body->path.position) != body->zone) {
        body->end = (LegEnd){.kind = END_REGION, .triangle = body->triangle};
        body->contact.edge = body->state == BALL_FLYING ? MESH_NONE : body->contact.edge;
        return;
    }
    if (end.kind == END_REST)
        end.triangle = body->triangle;
    else if (!body->curving)
        meet_walls(sim, body, &end);
    else if (end.triangle == MESH_NONE)
        end.triangle = body_triangle_after(sim, body, end.delay);
    if (body->distance_left < INFINITY && end.delay < INFINITY && end.kind != END_REST &&
        body_travel(body, end.delay) >= body->distance_left) {
        Path path = body->curving ? curving_odometer(body) : body->path;
        double delay = path_time_of_length(&path, body->distance_left, end.delay);
        end = (LegEnd){delay, END_DISTANCE, body_triangle_after(sim, body, delay)};
    }
    body->end = end;
}

void body_launch(const Sim *sim, Body *body, Vec velocity) {
    body->path.velocity = velocity;
    body->state = BALL_FLYING;
    body->curving = false;
    body_leave_cluster(body);
    body_plan(sim, body, plan_flight(sim, body));
}

void body_end_now(Body *body, EndKind kind) {
    body->version++;
    body->state = BALL_FLYING;
    body->curving = false;
    body_leave_cluster(body);
    body->end = (LegEnd){.kind = kind, .triangle = body->triangle};
}

void body_rest(const Sim *sim, Body *body) {
    body->version++;
    body->path.velocity = body->path.acceleration = vec(0, 0);
    body->state = BALL_RESTING;
    body->curving = false;
    body->end = (LegEnd){.delay = INFINITY, .kind = END_NEVER, .triangle = body->triangle};
    body_spin_freely(body, body_physics(sim, body).friction);
}

Turning body_turning_after(const Sim *sim, const Body *body, double delay) {
    Turning turning = body->turning;
    if (turning.rim == 0 && turning.rate == 0)
        return turning;
    double changing = lesser(delay, turning.until);
    turning.rim = delay < turning.until ? turning.rim + turning.rate * delay : 0;
    turning.angle += (body->turning.rim + turning.rim) / 2 * changing / body->radius;
    if (body->curving && body->curve_slide.rolls) {
        Path odometer = curving_odometer(body);
        turning.rim = copysign(vec_length(curving_path(sim, body, delay).velocity),
                               path_point(&odometer, delay).x);
        turning.rim = delay > 0 ? turning.rim : body->turning.rim;
    }
    return turning;
}

static void advance(const Sim *sim, Body *body, double delay, uint32_t triangle) {
    const World *world = sim->world;
    Path there = body_path_after(sim, body, delay);
    double speed = vec_length(body->path.velocity), arrival = vec_length(there.velocity);
    double stride = delay / 2 * (speed + arrival);
    if (body->distance_left < INFINITY)
        body->distance_left = greater(0, body->distance_left - body_travel(body, delay));
    if (stride > world->tolerance.touch)
        body->idle_legs = 0;
    else if (body_is_moving(body) && body->idle_legs < UINT8_MAX)
        body->idle_legs++;
    bool flies = body->state == BALL_FLYING;
    body->flew_in =
        flies && (stride > 100 * world->tolerance.join || (body->bounces == 0 && speed > 0));
    body->airborne |= flies && stride > SHORTEST_FLIGHT * world->size;
    if (stride > world->tolerance.join) {
        body->side = vec_neg(arrival > CANCELLED * speed ? there.velocity : body->path.velocity);
        if (!flies && !body->clustered)
            body->side = vec_along(body->side, body->contact.normal, 1e-3 * (speed + arrival));
    }
    if (arrival <= CANCELLED * speed)
        there.velocity = vec(0, 0);
    body->turning = body_turning_after(sim, body, delay);
    body->path = there;
    if (body->clustered)
        body_take_true_velocity(body, delay);
    body->curving = false;
    body->start += delay;
    body->triangle = triangle;
    body->entry = MESH_NONE;
}

void body_interrupt(const Sim *sim, Body *body, double time) {
    double delay = body_elapsed(body, time);
    bool ends = time >= body->start + body->end.delay && body->end.kind != END_TICK;
    advance(sim, body, ends ? body->end.delay : delay,
            ends ? body->end.triangle : body_triangle_after(sim, body, delay));
    body->start = time;
}

void body_arrive(const Sim *sim, Body *body) {
    advance(sim, body, body->end.delay, body->end.triangle);
}

static void leave(const Sim *sim, Body *body, Event *event) {
    body_describe(sim, body, body->has_left ? EVENT_STEP : EVENT_EXIT, event);
    body->state = BALL_EXITED;
    body->end.kind = END_NEVER;
    body->has_left = true;
}

static void enter_region(const Sim *sim, Body *body, Event *event) {
    int zone = world_zone_at(sim->world, body->triangle, body->path.position);
    bool flies = body->state == BALL_FLYING;
    EventKind kind = zone != body->zone ? EVENT_ZONE : EVENT_STEP;
    body->has_left &= body->triangle == MESH_NONE;
    double ratio = body_index_ratio(sim, body, zone);
    if (ratio != 1 && flies && !vec_is_zero(body->path.velocity)) {
        body_refract(sim, body, zone, event);
        return;
    }
    body->path.velocity = vec_scale(body->path.velocity, ratio); // a slide keeps to its wall
    if (kind == EVENT_ZONE && flies && body->contact.edge != MESH_NONE &&
        body_settle_on_seam(sim, body, zone)) {
        body_describe(sim, body, EVENT_STEP, event);
        return;
    }
    body->zone = zone;
    if (flies)
        body_launch(sim, body, body->path.velocity);
    else
        body_resume(sim, body);
    body_describe(sim, body, kind, event);
}

void body_finish_leg(const Sim *sim, Body *body, Event *event) {
    EndKind kind = body->end.kind;
    if (kind == END_EXIT) {
        leave(sim, body, event);
        return;
    }
    body_arrive(sim, body);
    if (kind == END_REST || kind == END_DISTANCE) {
        body->zone = world_zone_at(sim->world, body->triangle, body->path.position);
        (kind == END_DISTANCE ? body_pin : body_rest)(sim, body);
        body_describe(sim, body, EVENT_REST, event);
    } else if (body->idle_legs > MAX_IDLE_LEGS) {
        body_end_now(body, END_CLUSTER);
        body_describe(sim, body, EVENT_STEP, event);
    } else if (kind == END_REGION) {
        enter_region(sim, body, event);
    } else if (kind == END_FORCES && body->state == BALL_FLYING) {
        body_launch(sim, body, body->path.velocity);
        body_describe(sim, body, EVENT_STEP, event);
    } else {
        body_touch(sim, body, event);
    }
}
