// What a ball does when it meets a wall.
#include "sim/ball/body.h"
#include "sim/ball/slide.h"

// So many bounces in a row that get nowhere mean that the ball is wedged.
enum { STALLS_IN_A_CREVICE = 2, STALLS_IN_A_SLOT = 4, STALLS_TO_STICK = 8, STALLS_TO_REVERSE = 16 };

void body_note_bounce(Body *body, Vec normal) {
    body->pushed = normal;
    body->pushed_at = body->path.position;
}

static void describe_at_wall(const Sim *sim, const Body *body, const Contact *contact,
                             EventKind kind, Event *event) {
    body_describe(sim, body, kind, event);
    event->wall = world_piece(sim->world, contact->edge)->wall;
}

static Vec along_surface(Vec vector, Vec normal) {
    return vec_along(vector, normal, -vec_dot(vector, normal));
}

// Whether gravity along each of two walls leads into the other.
static bool is_cradled(Vec gravity, Vec one, Vec other) {
    double rounding = 1e-14 * vec_length(gravity);
    bool distinct = fabs(vec_cross(one, other)) > STRAIGHT_BEND;
    return distinct && vec_dot(along_surface(gravity, one), other) <= rounding &&
           vec_dot(along_surface(gravity, other), one) <= rounding;
}

void body_land(const Sim *sim, Body *body, Contact contact, Event *event) {
    Vec gravity = body_physics(sim, body).gravity, before = body->support.normal;
    bool was_sliding = body->state == BALL_SLIDING;
    bool smooth = was_sliding && slide_is_smooth(sim, &body->support, &contact);
    bool was_in_the_air = !was_sliding && body->start > body->grounded;
    if (body->reach == 0)
        body->triangle = contact.edge / 3;
    slide_along(body, &contact, smooth || slide_bend(sim, &contact) > 0);

    bool crawls = vec_square(body->path.velocity) <= 2 * vec_length(gravity) * sim_least_hop(sim);
    if (was_sliding && crawls && is_cradled(gravity, before, contact.normal)) {
        body_rest(body);
        body_describe(sim, body, EVENT_REST, event);
        return;
    }
    if (was_sliding && crawls && !smooth)
        body->path.velocity = vec(0, 0);
    body_plan(sim, body);
    bool slides = was_in_the_air && body->state == BALL_SLIDING && body->stop.kind != STOP_REST;
    describe_at_wall(sim, body, &contact, slides ? EVENT_SLIDE : EVENT_STEP, event);
}

// Whether the hop after this bounce would be too low to matter.
static bool is_too_soft(const Sim *sim, const Body *body, const Contact *contact, bool elastic) {
    Vec gravity = body_physics(sim, body).gravity, velocity = body->path.velocity;
    double approach =
        contact->corner ? vec_length(velocity) : -normal_part(velocity, contact->normal);
    double pressing = vec_length(gravity);
    if (elastic && !contact->corner)
        pressing = -lesser(vec_dot(gravity, contact->normal),
                           vec_dot(body->path.acceleration, contact->normal));
    double hop = elastic ? sim_join(sim) : sim_least_hop(sim);
    return approach <= 0 || approach * approach <= 2 * pressing * hop;
}

static void reflect_off(const Sim *sim, const Body *body, const Contact *contact, Surface surface,
                        Event *event) {
    const World *world = sim->world;
    const Outline *outline = &world_wall(world, contact->edge)->outline;
    Vec velocity = body->path.velocity;
    Vec touched = contact->corner ? vec_unit(vec_neg(velocity)) : contact->normal;
    // In a crevice, only the pieces' own normals are sure to turn the ball round.
    bool ideal = !contact->corner && (body->stalls < STALLS_IN_A_CREVICE || !outline->curved);
    surface.normal = ideal ? contact_true_normal(world, contact) : touched;
    event->reflection = reflect_off_piece(velocity, surface, touched);
    bool on_curve = ideal && contact_is_on_curve(world, contact) &&
                    vec_equal(event->reflection.surface.normal, surface.normal);
    event->touch = contact->corner ? TOUCH_CORNER : on_curve ? TOUCH_CURVE : contact->touch;

    event->contact = contact->point;
    world_piece_ends(world, contact->edge, &event->wall_from, &event->wall_to);
}

static void bounce(const Sim *sim, Body *body, const Contact *contact, Surface surface,
                   Event *event) {
    reflect_off(sim, body, contact, surface, event);
    Vec outgoing = body->path.velocity = event->reflection.outgoing;
    describe_at_wall(sim, body, contact, contact->corner ? EVENT_CORNER : EVENT_BOUNCE, event);
    body->bounces++;
    body_note_bounce(body, contact->normal);

    // A curve's joints would start a low bounce anew for ever, so one flatter than they are ends.
    bool skims =
        surface.restitution < 1 && surface.kick == 0 && !contact->corner &&
        normal_part(outgoing, contact->normal) <= vec_length(outgoing) * slide_bend(sim, contact);
    if (skims && slide_holds(sim, body, contact)) {
        body->version++;
        body->state = BALL_FLYING;
        body->stop = (Stop){0, STOP_LAND, body->triangle, *contact};
        return;
    }
    // Portals need the point to be clear of the edge's ends, as it is unless it hit a vertex.
    const Mesh *mesh = &sim->world->mesh;
    if (body->reach == 0 && body->stalls == 0 && !contact->corner &&
        !vec_equal(contact->point, mesh_from(mesh, contact->edge)) &&
        !vec_equal(contact->point, mesh_to(mesh, contact->edge)))
        body->entry = contact->edge;
    body_launch(sim, body, outgoing);
}

// Only a ball that flies into a corner goes back. One that is there already could be sent to and
// fro for ever, so it reflects until it is out. For a point, jagged edges are part of the corner.
static bool flies_into_corner(const Sim *sim, const Body *body, const Contact *contact) {
    bool flew_in = body->stride > 100 * sim_join(sim) || body->bounces == 0;
    return body->state == BALL_FLYING && flew_in &&
           (contact->corner || (body->reach == 0 && contact_is_jagged(sim->world, contact)));
}

// Whether the wall ahead all but faces the ball's support: no turn along it leads anywhere.
static bool slides_into_needle(const Body *body, const Contact *contact) {
    return body->state == BALL_SLIDING && vec_dot(body->support.normal, contact->normal) < 0 &&
           fabs(vec_cross(body->support.normal, contact->normal)) < 1e-3;
}

// Turns a ball along the slot that it is in. If the slot's end has left it no speed that way, an
// elastic one goes back.
static void glide(Body *body, const Contact *contact, bool elastic) {
    Vec *velocity = &body->path.velocity;
    if (elastic && normal_part(*velocity, vec_perp(contact->normal)) == 0)
        *velocity = vec_scale(body->glide, -vec_length(*velocity));
    slide_along(body, contact, elastic);
    body->glide = vec_unit(*velocity);
}

void body_touch(const Sim *sim, Body *body, Contact contact, Event *event) {
    const WallDef *wall = world_wall(sim->world, contact.edge);
    // From a corner a point must go back along its own line, which may be a hair off the vertex.
    if (body->reach == 0 &&
        (!contact.corner || vec_distance(contact.point, body->path.position) <= sim->world->slack))
        body->path.position = contact.point;
    contact.corner = flies_into_corner(sim, body, &contact);
    if (wall->stop) {
        body->pinned = true;
        body_rest(body);
        describe_at_wall(sim, body, &contact, EVENT_REST, event);
        return;
    }
    Surface surface = {contact.normal,
                       sim_restitution(sim, wall->material.restitution),
                       wall->material.kick,
                       {0, 0}};
    bool elastic = surface.restitution == 1;
    // Between parallel walls that it just fits, it goes on along them. In a wedge it sticks,
    // or if it cannot lose energy it backs out the way it came.
    bool slotted = body->stalls >= STALLS_IN_A_SLOT && vec_dot(body->pushed, contact.normal) < 0 &&
                   fabs(vec_cross(body->pushed, contact.normal)) <= STRAIGHT_BEND;
    if (!slotted && !elastic && body->stalls >= STALLS_TO_STICK)
        body->path.velocity = vec(0, 0);
    bool slot_ends = body->state == BALL_SLIDING && body->stalls > STALLS_IN_A_SLOT && !slotted;
    contact.corner |=
        slot_ends || body->stalls == STALLS_TO_REVERSE || slides_into_needle(body, &contact);
    contact.corner &= !vec_is_zero(body->path.velocity);

    bool runs_on = body->state == BALL_SLIDING && slide_is_smooth(sim, &body->support, &contact);
    if (slotted)
        glide(body, &contact, elastic);
    if (slotted ||
        (wall->material.kick == 0 && (runs_on || is_too_soft(sim, body, &contact, elastic))))
        body_land(sim, body, contact, event);
    else
        bounce(sim, body, &contact, surface, event);
}
