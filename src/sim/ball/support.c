// What a ball's contacts let it do. In the plane at most two of them matter, so it flies, slides on
// one, or is held.
#include "sim/ball/body.h"
#include "sim/ball/slide.h"
#include "sim/contact/gather.h"
#include "sim/search/walk.h"

typedef struct {
    const Contact *contact; // to slide on, or NULL
    double speed;
    bool wedged; // with no contact to slide on, it cannot fly either
} Support;

// Whether a ball that runs along a contact at this velocity and acceleration is driven into it.
static bool is_pressed_into(const Contact *contact, Vec velocity, Vec acceleration) {
    if (leads_into(velocity, -vec_dot(velocity, contact->normal)))
        return false; // it is leaving
    Vec needed = vec_scale(contact->normal, contact->curvature * vec_square(velocity));
    double lack = vec_dot(vec_sub(acceleration, needed), contact->normal);
    return lack < -STRAIGHT_BEND * (vec_length(acceleration) + vec_length(needed));
}

static bool is_in_the_way(const Sim *sim, const Contacts *contacts, Vec velocity,
                          Vec acceleration) {
    for (const Contact *it = contacts->items; it < array_end(contacts); it++)
        if (contact_is_closing(sim->world, it, velocity) ||
            is_pressed_into(it, velocity, acceleration))
            return true;
    return false;
}

static Physics physics_on(const Sim *sim, Physics physics, const Contact *contact) {
    physics.grip = sim_material(sim, contact).grip;
    return physics;
}

static Support choose(const Sim *sim, const Body *body, const Contacts *contacts, Physics physics,
                      Vec velocity) {
    for (const Contact *it = contacts->items; it < array_end(contacts); it++) {
        Vec tangent = vec_perp(it->normal);
        double parting = normal_part(velocity, it->normal), speed = normal_part(velocity, tangent);
        bool elastic = sim_material(sim, it).restitution == 1;
        Physics on = physics_on(sim, physics, it);
        Traction traction = slide_traction(body, it, &on, speed);
        bool stays = traction.pressing > 0 ? parting * fabs(parting) <=
                                                 2 * traction.pressing * sim->world->tolerance.join
                                           : traction.pressing == 0 && parting <= 0 && !elastic;
        if (!stays)
            continue;
        Vec acceleration =
            vec_along(vec_scale(tangent, traction.rate), it->normal, it->curvature * speed * speed);
        if (is_in_the_way(sim, contacts, vec_scale(tangent, speed), acceleration))
            continue;
        // It keeps its energy: the speed that it would hop with goes into the slide.
        if (fabs(speed) > fabs(parting))
            speed = copysign(vec_length(velocity), speed);
        return (Support){it, speed, false};
    }
    return (Support){.wedged = is_in_the_way(sim, contacts, velocity, physics.gravity)};
}

bool body_flies_clear(const Sim *sim, const Body *body, const Contacts *contacts) {
    Support support = choose(sim, body, contacts, body_physics(sim, body), body->path.velocity);
    return !support.contact && !support.wedged;
}

// A point at a vertex leaves it by the triangle that it is heading into.
static void leave_vertex(const Sim *sim, Body *body, const Contacts *contacts) {
    if (contacts->vertex == MESH_NONE)
        return;
    Vec heading = contacts_heading(sim, body);
    Sector sector = vertex_sector(sim, contacts->vertex, heading);
    if (sector.ahead != MESH_NONE)
        body->triangle = sector.ahead;
    // From the free end of a stub, both sides are ahead. It stays on the one that it touches.
    for (const Contact *it = contacts->items; it < array_end(contacts); it++)
        if (it->touch == TOUCH_FACE && vec_dot(heading, it->normal) < 0 &&
            it->room[vec_cross(it->normal, heading) > 0] > sim->world->tolerance.touch)
            body->triangle = it->edge / 3;
}

// The step that closes the last of a gap, and does not take it through anything else.
static Vec closing_step(const Contacts *all, const Contact *contact) {
    Vec step = vec_scale(contact->normal, -contact->gap);
    for (const Contact *it = all->items; it < array_end(all); it++)
        step = vec_along(step, it->normal,
                         greater(-greater(it->gap, 0) - vec_dot(step, it->normal), 0));
    return step;
}

static void slide_on(const Sim *sim, Body *body, const Contacts *all, const Contact *contact,
                     Physics physics, double speed) {
    body->path.position = vec_add(body->path.position, closing_step(all, contact));
    if (contact->touch == TOUCH_FACE && (body->build.reach == 0 || contact->wall == NO_INDEX))
        body->triangle = contact->edge / 3;
    body->contact = *contact;
    physics = physics_on(sim, physics, contact);
    slide_plan(sim, body, &physics, speed);
}

// Whether it is so slow that it might as well be still, and would then stay where it is.
static bool rests_in_hollow(const Sim *sim, const Body *body, const Contacts *contacts,
                            Physics physics) {
    double weight = vec_length(physics.gravity), hop = sim->world->tolerance.hop;
    if (vec_square(body->path.velocity) > 2 * weight * hop)
        return false;
    if (contacts->count != 1)
        return choose(sim, body, contacts, physics, vec(0, 0)).wedged;
    // At the very bottom of a bowl.
    const Contact *only = contacts->items;
    double pull = vec_cross(only->normal, physics.gravity);
    return only->curvature > 0 && vec_dot(only->normal, physics.gravity) < 0 &&
           pull * pull <= 2 * only->curvature * weight * weight * sim->world->tolerance.join;
}

static bool has_grip(const Sim *sim, const Contacts *contacts) {
    for (int i = 0; i < contacts->count; i++)
        if (sim_material(sim, &contacts->items[i]).grip > 0)
            return true;
    return false;
}

static void settle(const Sim *sim, Body *body, const Contacts *all, Physics physics) {
    Contacts contacts;
    contacts_prune(sim, body, all, &contacts);
    bool skids = body->turning.rim * body->turning.rim >
                     2 * vec_length(physics.gravity) * sim->world->tolerance.hop &&
                 has_grip(sim, &contacts);
    if (!skids && rests_in_hollow(sim, body, &contacts, physics)) {
        body->path.velocity = vec(0, 0);
        body->turning.rim *= !has_grip(sim, &contacts);
        body_end_now(body, END_REST);
        return;
    }
    leave_vertex(sim, body, all);
    Support support = choose(sim, body, &contacts, physics, body->path.velocity);
    if (support.contact)
        slide_on(sim, body, all, support.contact, physics, support.speed);
    else if (support.wedged)
        body_end_now(body, END_CLUSTER);
    else
        body_launch(sim, body, body->path.velocity);
}

void body_settle(const Sim *sim, Body *body, const Contacts *contacts) {
    settle(sim, body, contacts, body_physics(sim, body));
}

void body_resume(const Sim *sim, Body *body) {
    Contacts contacts;
    gather_walls(sim, body, sim->world->tolerance.touch, &contacts);
    body_settle(sim, body, &contacts);
}

// At the seam's end, which is the origin of `edge`, it goes straight on.
static bool leave_seam(const Sim *sim, Body *body, uint32_t edge) {
    uint32_t ahead = vertex_sector(sim, edge, body->path.velocity).ahead;
    if (ahead == MESH_NONE)
        return false;
    body->triangle = ahead;
    body_launch(sim, body, body->path.velocity);
    return true;
}

bool body_settle_on_seam(const Sim *sim, Body *body, int beyond) {
    Contact seam = body->contact;
    Physics near = body_physics(sim, body), far = sim_zone_physics(sim, beyond);
    Vec velocity = body->path.velocity, tangent = vec_perp(seam.normal);
    double speed = vec_dot(velocity, tangent), crossing = vec_dot(velocity, seam.normal);
    double onward = seam.curvature * speed * speed - vec_dot(near.gravity, seam.normal);
    double back = vec_dot(far.gravity, seam.normal) - seam.curvature * speed * speed;
    if (crossing * crossing >= 2 * back * sim->world->tolerance.hop)
        return false;
    // It spends its time on the two sides in the shares that keep it on the seam.
    double share = onward / (fabs(onward) + back);
    near.gravity = vec_along(near.gravity, tangent,
                             share * vec_dot(vec_sub(far.gravity, near.gravity), tangent));
    near.friction += share * (far.friction - near.friction);
    if (seam.touch == TOUCH_FACE) {
        const Mesh *mesh = &sim->world->mesh;
        seam.room[0] =
            contact_room(vec_dot(vec_sub(body->path.position, mesh_to(mesh, seam.edge)), tangent));
        seam.room[1] = contact_room(
            vec_dot(vec_sub(mesh_from(mesh, seam.edge), body->path.position), tangent));
    }
    if (seam.room[speed > 0] <= sim->world->tolerance.touch)
        return seam.touch == TOUCH_FACE &&
               leave_seam(sim, body, speed > 0 ? seam.edge : mesh_next(seam.edge));
    Contacts contacts;
    gather_walls(sim, body, sim->world->tolerance.touch, &contacts);
    body->path.velocity = vec_scale(tangent, speed);
    contacts_add(&contacts, seam);
    settle(sim, body, &contacts, near);
    return true;
}
