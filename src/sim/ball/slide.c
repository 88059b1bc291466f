// A disc rolls over a tip along a polygon drawn round the tip's circle. Each side is an ordinary
// slide, so the disc keeps its energy and never cuts into the tip.
#include "sim/ball/slide.h"

#include "sim/search/sweep.h"
#include "sim/search/walk.h"

// The turn, in radians, from one side of that polygon to the next.
static const double ROLL_STEP = 0.03;

double slide_bend(const Sim *sim, const Contact *contact) {
    if (!contact_is_on_curve(sim->world, contact))
        return 0;
    Vec from, to;
    world_piece_ends(sim->world, contact->edge, &from, &to);
    return vec_angle_between(world_true_normal(sim->world, contact->edge, from),
                             world_true_normal(sim->world, contact->edge, to));
}

bool slide_is_smooth(const Sim *sim, const Contact *from, const Contact *to) {
    double allowed = STRAIGHT_BEND + slide_bend(sim, from) + slide_bend(sim, to);
    if (from->touch == TOUCH_TIP)
        allowed += 1.01 * ROLL_STEP;
    return vec_angle_between(from->normal, to->normal) <= lesser(allowed, 1.5);
}

// Of the path of the centre; positive in a hollow.
static double curvature(const Sim *sim, const Body *body, const Contact *contact) {
    double bend = slide_bend(sim, contact);
    if (bend == 0)
        return contact->touch == TOUCH_TIP ? -1 / body->radius : 0;
    Vec from, to, center = world_wall(sim->world, contact->edge)->outline.center;
    world_piece_ends(sim->world, contact->edge, &from, &to);
    double radius = vec_distance(from, to) / bend;
    if (vec_dot(contact->normal, vec_sub(center, contact->point)) > 0)
        return 1 / greater(radius - body->radius, 0.01 * radius);
    return -1 / (radius + body->radius);
}

static bool is_pressed(const Sim *sim, const Body *body, const Contact *contact, double bending) {
    double weight = -normal_part(body_physics(sim, body).gravity, contact->normal);
    return weight + bending * vec_square(body->path.velocity) >= 0;
}

// A ball can leave the outside of a curve only at a joint, since each piece is flat.
bool slide_holds(const Sim *sim, const Body *body, const Contact *contact) {
    double bending = curvature(sim, body, contact);
    return is_pressed(sim, body, contact,
                      contact->touch == TOUCH_TIP ? bending : greater(bending, 0));
}

static double support_end_time(const Sim *sim, const Body *body, Vec tangent) {
    const Contact *support = &body->support;
    if (body->shape.count)
        return shape_clears_edge(sim, body, support->edge);
    Vec start = mesh_to(&sim->world->mesh, support->edge);
    Vec end = mesh_from(&sim->world->mesh, support->edge);
    double overhang = 0;
    if (support->touch == TOUCH_TIP) {
        start = end = support->point;
        overhang = body->radius * ROLL_STEP / 2;
    }
    const Path *path = &body->path;
    double behind = vec_dot(vec_sub(path->position, start), tangent) + overhang;
    double ahead = vec_dot(vec_sub(end, path->position), tangent) + overhang;
    return lesser(path_meets_line(path, behind, tangent, 0),
                  path_meets_line(path, ahead, vec_neg(tangent), 0));
}

Stop slide_piece(const Sim *sim, Body *body) {
    Physics physics = body_physics(sim, body);
    Vec tangent = vec_perp(body->support.normal);
    double speed = vec_dot(body->path.velocity, tangent);
    double pull = normal_part(physics.gravity, tangent);
    if (speed == 0 && fabs(pull) <= physics.friction)
        return (Stop){.kind = STOP_REST};
    double rate = pull - copysign(physics.friction, speed != 0 ? speed : pull);
    body->path.velocity = vec_scale(tangent, speed);
    body->path.acceleration = vec_scale(tangent, rate);

    double end = support_end_time(sim, body, tangent);
    if (speed * rate < 0 && -speed / rate < end)
        return (Stop){.delay = -speed / rate, .kind = STOP_HALT};
    return (Stop){.delay = end, .kind = STOP_SUPPORT_END};
}

void slide_along(Body *body, const Contact *contact, bool keep_speed) {
    Vec tangent = vec_perp(contact->normal);
    double speed = normal_part(body->path.velocity, tangent);
    if (keep_speed && speed != 0)
        speed = copysign(vec_length(body->path.velocity), speed);
    body->path.velocity = vec_scale(tangent, speed);
    body->support = *contact;
    body->state = BALL_SLIDING;
}

// Which way it is going, also at the instant that it starts from rest.
static Vec heading_of(const Body *body) {
    return vec_is_zero(body->path.velocity) ? body->path.acceleration : body->path.velocity;
}

static void roll_on(Body *body) {
    Contact next = body->support;
    Vec outward = vec_sub(body->path.position, next.point);
    double cosine = lesser(1, body->radius / vec_length(outward));
    double sine = copysign(sqrt(1 - cosine * cosine), vec_cross(outward, heading_of(body)));
    next.normal = vec_unit(vec_turn(outward, vec(cosine, sine)));
    slide_along(body, &next, true);
}

static bool point_past_end(const Sim *sim, Body *body, const Contact *next) {
    Vec heading = heading_of(body);
    bool smooth = slide_is_smooth(sim, &body->support, next);
    bool hollow = vec_dot(heading, next->normal) < 0 &&
                  next->edge != mesh_twin(&sim->world->mesh, body->support.edge);
    body->path.position = next->point;
    if (hollow || (smooth && is_pressed(sim, body, next, curvature(sim, body, next)))) {
        body->triangle = next->edge / 3;
        return true;
    }
    const Mesh *mesh = &sim->world->mesh;
    uint32_t edge = body->support.edge;
    Contact unused;
    vertex_meet(sim, vec_equal(mesh_from(mesh, edge), next->point) ? edge : mesh_next(edge),
                heading, &body->triangle, &unused);
    body->state = BALL_FLYING;
    return false;
}

bool slide_past_end(const Sim *sim, Body *body, Contact *next) {
    Contact *support = &body->support;
    if (body->shape.count || (support->touch == TOUCH_TIP && !slide_holds(sim, body, support))) {
        body->state = BALL_FLYING;
        return false;
    }
    if (support->touch == TOUCH_TIP) {
        roll_on(body);
        return false;
    }
    const Mesh *mesh = &sim->world->mesh;
    bool at_end = vec_dot(heading_of(body), vec_perp(support->normal)) < 0;
    Vec vertex = at_end ? mesh_to(mesh, support->edge) : mesh_from(mesh, support->edge);
    *next = face_contact(sim->world, vertex_next_face(sim, support->edge, at_end), vertex);
    if (body->reach == 0)
        return point_past_end(sim, body, next);
    if (vec_angle_between(support->normal, next->normal) <= STRAIGHT_BEND)
        return true;
    support->touch = TOUCH_TIP;
    support->point = vertex;
    return false;
}
