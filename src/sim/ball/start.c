// Making a body, and putting it into the world.
#include "sim/ball/body.h"
#include "sim/search/curve.h"
#include "sim/search/walk.h"

void body_set_radius(const Sim *sim, Body *body, double radius) {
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

void body_set_down(const Sim *sim, Body *body, Vec position, Vec velocity) {
    position = vec_sub(position, body->build.origin);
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
    body->idle_legs = 0;
    body_end_now(body, END_NEVER);
}

Body body_new(const Sim *sim, const BallDef *ball, Vec velocity, uint32_t near) {
    Body body = {.triangle = near,
                 .build = {.mass = ball->mass, .inertia = ball->inertia},
                 .distance_left = ball->distance,
                 .member = NO_INDEX,
                 .agenda = {.slot = {.cell = NO_INDEX, .leave_time = INFINITY}}};
    body_set_radius(sim, &body, ball->radius);
    body.turning.rim = radians(ball->spin) * body.radius;
    Build *build = &body.build;
    build->shape = ball->shape;
    for (size_t i = 0; i < ball->shape.count; i++)
        build->origin =
            vec_along(build->origin, ball->shape.items[i], -1 / (double)ball->shape.count);
    for (size_t i = 0; i < ball->shape.count; i++)
        build->reach = greater(build->reach, vec_length(body_corner(&body, i)));
    body_set_down(sim, &body, ball->position, velocity);
    return body;
}

void body_set_going(const Sim *sim, Body *body) {
    body_launch(sim, body, body->path.velocity);
    if (body->end.kind == END_REST)
        body_rest(sim, body);
}
