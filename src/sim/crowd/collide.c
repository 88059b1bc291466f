#include "sim/crowd/collide.h"

#include "sim/ball/body.h"

void collide_predict(const Sim *sim, Body *body, Cells cells) {
    Path own = body_path_at(body, sim->time);
    double end = lesser(body->start + body->stop.delay, body->disc.time);
    Scan scan = scan_start(&sim->grid, cells);
    for (const Body *other; (other = scan_next(sim, &scan));) {
        if (other == body || (!body_is_moving(body) && !body_is_moving(other)))
            continue;
        Path its = body_path_at(other, sim->time);
        Path relative = {vec_sub(own.position, its.position), vec_sub(own.velocity, its.velocity),
                         vec_sub(own.acceleration, its.acceleration)};
        double limit = lesser(end, other->start + other->stop.delay) - sim->time;
        double time = sim->time + path_meets_circle(&relative, body->radius + other->radius,
                                                    sim->world->slack, limit);
        if (time < body->disc.time) {
            body->disc = (Meeting){time, body_number(sim, other), other->version};
            end = time;
        }
    }
}

// Gives a disc its share of the collision, unless it stands firm.
static Reflection rebound(Sim *sim, Body *body, Surface surface, double share) {
    surface.kick *= share;
    Reflection reflection = reflect(body->path.velocity, surface);
    body->bounces++;
    body_note_bounce(body, surface.normal);
    if (share == 0)
        body_rest(body);
    else if (!heap_try_sleep(sim, body, reflection.outgoing))
        body_launch(sim, body, reflection.outgoing);
    return reflection;
}

void collide(Sim *sim, Body *one, Body *other, Event *event) {
    Body *pair[] = {one < other ? one : other, one < other ? other : one};
    body_interrupt(sim, one, sim->time);
    body_interrupt(sim, other, sim->time);
    double travel = greater(one->travel, other->travel);
    heap_note_knock(sim, one, travel);
    heap_note_knock(sim, other, travel);
    const Path *first = &pair[0]->path, *second = &pair[1]->path;
    Vec normal = vec_unit(vec_sub(first->position, second->position));
    double approach = vec_dot(vec_sub(second->velocity, first->velocity), normal);
    double pressing = vec_dot(vec_sub(second->acceleration, first->acceleration), normal);

    // Each takes a share of the change that is the other's share of the mass.
    double total = pair[0]->mass + pair[1]->mass;
    double shares[] = {pair[1]->mass / total, pair[0]->mass / total};
    for (int i = 0; i < 2; i++) {
        if (heap_stands_firm(sim, pair[i], approach)) {
            shares[i] = 0;
            shares[!i] = 1;
        }
    }
    Surface surface = {
        normal, sim->physics.restitution, 0,
        vec_add(vec_scale(first->velocity, shares[1]), vec_scale(second->velocity, shares[0]))};
    heap_keep_apart(sim, pair[0], pair[1], approach, pressing, &surface);

    // One that stands firm has nothing to show.
    int shown = shares[0] == 0;
    surface.normal = shown ? vec_neg(normal) : normal;
    body_describe(sim, pair[shown], EVENT_COLLISION, event);
    event->other = body_number(sim, pair[!shown]);
    event->touch = TOUCH_BALL;
    event->contact = event->wall_from = event->wall_to =
        vec_along(first->position, normal, -pair[0]->radius);
    event->reflection = rebound(sim, pair[shown], surface, shares[shown]);
    event->velocity = event->reflection.outgoing;
    surface.normal = vec_neg(surface.normal);
    rebound(sim, pair[!shown], surface, shares[!shown]);
}
