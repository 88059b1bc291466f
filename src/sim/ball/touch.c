// What a ball does when it meets fixed walls, and nothing else.
#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/contact/impact.h"
#include "sim/search/walk.h"

// Whether a ball that hits a wall at this speed would make no hop to speak of.
static bool lands_softly(const Sim *sim, const Body *body, const Contact *contact,
                         double approach) {
    Material material = sim_material(sim, contact);
    Vec gravity = body_physics(sim, body).gravity;
    // Out of a hollow, it runs on along whatever joins that smoothly.
    double curvature = greater(contact->curvature, body->contact.curvature);
    // A hollow that the ball only just fits is as sharp as a corner.
    double centripetal =
        lesser(curvature, 1e-3 / sim->world->tolerance.join) * vec_square(body->path.velocity);
    if (material.kick > 0)
        return false;
    if (material.restitution < 1)
        return approach * approach <=
               2 * (vec_length(gravity) + centripetal) * sim->world->tolerance.hop;
    double pressing = centripetal - vec_dot(gravity, contact->normal);
    return approach * approach <= 2 * pressing * sim->world->tolerance.join;
}

void body_pin(const Sim *sim, Body *body) {
    body->pinned = true;
    body_leave_cluster(body);
    body->turning.rim = 0;
    body_rest(sim, body);
}

static void stop_at(const Sim *sim, Body *body, const Contact *contact, Event *event) {
    body_pin(sim, body);
    body_describe(sim, body, EVENT_REST, event);
    event->wall = contact->wall;
}

// After a bounce. If it cannot fly clear the leg ends at once, so that landing is its own event.
static void take_off(const Sim *sim, Body *body, const Contacts *contacts) {
    body->bounces++;
    body->airborne = true;
    if (body_flies_clear(sim, body, contacts)) {
        body_settle(sim, body, contacts);
    } else {
        body_end_now(body, END_TOUCH);
        body->contact.edge = MESH_NONE;
    }
}

// Reflects about the wall's true normal, unless that would send the ball into the edge that it hit.
static void reflect_off(const Sim *sim, Body *body, const Contact *contact, bool corner,
                        Event *event) {
    Material material = sim_material(sim, contact);
    Vec velocity = body->path.velocity, normal = contact_true_normal(sim->world, contact);
    if (corner)
        normal = vec_unit(vec_neg(velocity));
    else if (!vec_equal(normal, contact->normal) &&
             vec_dot(velocity, normal) > -1e-2 * vec_length(velocity))
        normal = contact->normal;
    Mass own = body_mass(body), ground = {0};
    impact_reflect(&own, &ground, (Surface){normal, material.restitution, material.kick, {0, 0}},
                   corner ? 0 : material.grip, event);
    body->path.velocity = own.motion.velocity;
    body->turning.rim = own.motion.rim;
    body->side = normal;
    body_describe_hit(sim, body, NULL, contact, corner ? EVENT_CORNER : EVENT_BOUNCE, event);
    body_steer(sim, body, event);
}

// The usual case: a flight has ended on one wall or in one corner, and the ball bounces.
static void bounce(const Sim *sim, Body *body, bool corner, Event *event) {
    const Mesh *mesh = &sim->world->mesh;
    Contact contact = body->contact;
    // From a corner a point must go back along its own line, which may just miss the vertex.
    bool is_point = body->build.reach == 0 && contact.touch == TOUCH_FACE;
    if (is_point && (!corner || vec_distance(contact.point, body->path.position) <=
                                    sim->world->tolerance.slack))
        body->path.position = contact.point;
    reflect_off(sim, body, &contact, corner, event);
    body->bounces++;
    body->airborne = true;
    double parting = vec_dot(body->path.velocity, body->side);
    if (!leads_into(body->path.velocity, -parting)) {
        body_end_now(body, END_TOUCH);
        return;
    }
    // Portals need the point to be clear of the edge's ends, as it is unless it hit a vertex.
    if (is_point && !corner && !vec_equal(contact.point, mesh_from(mesh, contact.edge)) &&
        !vec_equal(contact.point, mesh_to(mesh, contact.edge)))
        body->entry = contact.edge;
    body_launch(sim, body, body->path.velocity);
}

// Whether a point or disc has flown into two walls at once, and can go back.
static bool is_corner(const Sim *sim, const Body *body, const Contacts *contacts) {
    if (!body->flew_in || body->build.shape.count)
        return false;
    const Contact *first = NULL;
    bool distinct = false;
    double depth = 2 * sim->world->tolerance.touch;
    for (const Contact *it = contacts->items; it < array_end(contacts); it++) {
        if (contact_is_closing(sim->world, it, vec_neg(body->path.velocity)))
            return false;
        if (!contact_is_closing(sim->world, it, body->path.velocity))
            continue;
        Contact one = *it, other = *(first = first ? first : it);
        one.normal = contact_true_normal(sim->world, it);
        other.normal = contact_true_normal(sim->world, first);
        distinct |=
            !contact_is_hidden(&one, &other, depth) && !contact_is_hidden(&other, &one, depth);
    }
    return distinct;
}

// Resolves several contacts at once. The record is that of the one that pushed most.
static void resolve_together(const Sim *sim, Body *body, const Contacts *contacts, bool soft,
                             Event *event) {
    Mass masses[2];
    Participant participants[2];
    Row rows[MAX_CONTACTS], closing[MAX_CONTACTS];
    ImpactContact collisions[MAX_CONTACTS];
    Impact impact = {.system = {{masses, 0, 2}, {rows, 0, MAX_CONTACTS}},
                     .participants = {participants, 0, 2},
                     .collisions = {collisions, 0, MAX_CONTACTS},
                     .closing = {closing, 0, MAX_CONTACTS}};
    impact_clear(&impact);
    uint32_t ball = impact_add_ball(&impact, body);
    for (const Contact *it = contacts->items; it < array_end(contacts); it++)
        impact_add_contact(&impact, ball, GROUND, it, sim_material(sim, it), vec(0, 0));
    impact_resolve(&impact, soft);
    Vec incoming = body->path.velocity, outgoing = masses[ball].motion.velocity;
    size_t most = 0;
    bool elastic = true;
    for (size_t i = 0; i < impact.collisions.count; i++) {
        const Material *its = &collisions[i].material;
        most = collisions[i].push > collisions[most].push ? i : most;
        elastic &= its->restitution == 1 && its->grip == 0 && its->kick == 0;
    }
    // Neither the solver's rounding nor a soft touch takes speed from an elastic ball that runs on.
    if (elastic && 2 * vec_square(outgoing) > vec_square(incoming))
        outgoing = vec_scale(vec_unit(outgoing), vec_length(incoming));
    body->path.velocity = outgoing;
    body->turning.rim = masses[ball].motion.rim;
    impact_describe(&impact, most, event);
    body_describe_hit(sim, body, NULL, &collisions[most].contact, EVENT_BOUNCE, event);
}

// A ball that has strayed into a curve's skin goes back on top of it.
static void leave_skins(Body *body, Contacts *contacts) {
    for (Contact *it = contacts->items; it < array_end(contacts); it++) {
        if (it->touch == TOUCH_CURVE && it->gap < 0) {
            body->path.position = vec_along(body->path.position, it->normal, -it->gap);
            it->gap = 0;
        }
    }
}

static void gather_contacts(const Sim *sim, Body *body, Contacts *all, Contacts *contacts) {
    gather_walls(sim, body, sim->world->tolerance.touch, all);
    leave_skins(body, all);
    contacts_prune(sim, body, all, contacts);
    // In a sliver, the edge that the centre has run into may be out of the gather's sight.
    const Contact *hit = &body->contact;
    if (body->state != BALL_FLYING || body->idle_legs == 0 || hit->edge == MESH_NONE ||
        hit->touch != TOUCH_FACE || !contact_is_closing(sim->world, hit, body->path.velocity))
        return;
    for (int i = 0; i < contacts->count; i++)
        if (contact_is_closing(sim->world, &contacts->items[i], body->path.velocity))
            return;
    contacts_add(all, *hit);
    contacts_add(contacts, *hit);
}

static void land(const Sim *sim, Body *body, const Contacts *all, Event *event) {
    body_settle(sim, body, all);
    bool slides = body->state == BALL_SLIDING;
    body_describe(sim, body, slides && body->airborne ? EVENT_SLIDE : EVENT_STEP, event);
    event->wall = slides ? body->contact.wall : NO_INDEX;
    body->airborne &= !slides;
}

// Whether it has met only the skin of a curve, whose tangent it is flying along.
static bool is_tangent(const Sim *sim, const Body *body, const Contact *contact) {
    double rate = vec_dot(body->path.velocity, contact->normal);
    double away = vec_dot(body->path.acceleration, contact->normal) -
                  contact->curvature * vec_square(body->path.velocity);
    return contact->curvature < 0 && leads_into(body->path.velocity, rate) &&
           rate * rate <= 3 * away * sim->world->tolerance.skin;
}

// As where a curve runs into its stub.
static bool is_one_surface(const Contacts *contacts, const Contact *hit) {
    for (int i = 0; i < contacts->count; i++)
        if (vec_distance(contacts->items[i].normal, hit->normal) > 1e-6)
            return false;
    return true;
}

// Walls that a ball only grazes may still close round it, as in a cusp.
static bool is_jammed(const Sim *sim, const Body *body, const Contacts *contacts,
                      const Contact *hit) {
    Vec incoming = body->path.velocity;
    if (lands_softly(sim, body, hit, vec_length(incoming) / 2))
        return false;
    Body trial = *body;
    resolve_together(sim, &trial, contacts, true, &(Event){0});
    Vec outgoing = trial.path.velocity;
    bool jammed = 2 * vec_square(outgoing) <= vec_square(incoming);
    for (const Contact *it = contacts->items; it < array_end(contacts); it++)
        jammed |= leads_into(outgoing, vec_dot(outgoing, it->normal));
    return jammed;
}

static void touch_all(const Sim *sim, Body *body, Event *event) {
    Contacts all, contacts;
    gather_contacts(sim, body, &all, &contacts);
    Vec velocity = body->path.velocity;
    for (const Contact *it = all.items; it < array_end(&all); it++) {
        if (sim_is_stop(sim, it) &&
            contact_is_closing(sim->world, it, contacts_heading(sim, body))) {
            stop_at(sim, body, it, event);
            return;
        }
    }
    if (contacts.count == 1 && is_tangent(sim, body, contacts.items)) {
        body->path.position = vec_along(body->path.position, contacts.items->normal,
                                        1.5 * sim->world->tolerance.skin);
        body_launch(sim, body, velocity);
        body_describe(sim, body, EVENT_STEP, event);
        return;
    }
    const Contact *hit = NULL;
    bool soft = true;
    for (const Contact *it = contacts.items; it < array_end(&contacts); it++) {
        if (contact_is_closing(sim->world, it, velocity)) {
            hit = it;
            soft &= lands_softly(sim, body, it, -vec_dot(velocity, it->normal));
        }
    }
    bool corner =
        soft ? hit && is_jammed(sim, body, &contacts, hit) : is_corner(sim, body, &contacts);
    soft &= !corner;
    if (!soft && (corner || is_one_surface(&contacts, hit)))
        reflect_off(sim, body, hit, corner, event);
    else if (hit)
        resolve_together(sim, body, &contacts, soft, event);
    if (soft)
        land(sim, body, &all, event);
    else
        take_off(sim, body, &all);
}

void body_touch(const Sim *sim, Body *body, Event *event) {
    const Contact *contact = &body->contact;
    EndKind kind = body->end.kind;
    if (kind == END_TOUCH || !body->flew_in) {
        touch_all(sim, body, event);
        return;
    }
    Vec velocity = body->path.velocity;
    bool corner = kind == END_CORNER || contact_is_askew(sim->world, contact);
    double approach = corner ? vec_length(velocity) : -normal_part(velocity, contact->normal);
    if (sim_is_stop(sim, contact))
        stop_at(sim, body, contact, event);
    else if (!leads_into(velocity, -approach) || lands_softly(sim, body, contact, approach) ||
             is_tangent(sim, body, contact))
        touch_all(sim, body, event);
    else
        bounce(sim, body, corner, event);
}
