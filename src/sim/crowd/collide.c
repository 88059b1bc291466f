#include "sim/crowd/collide.h"

static double leg_end(const Body *body) {
    return body->start + body->end.delay;
}

static ALWAYS_INLINE Path path_between(const Path *own, const Path *its) {
    return (Path){vec_sub(own->position, its->position), vec_sub(own->velocity, its->velocity),
                  vec_sub(own->acceleration, its->acceleration)};
}

// Whether a disc, which is on the path `own` from now, plainly stays apart from another until one
// of their legs ends. Most do, and which is a guess that no processor can make, so this has no
// branch.
static ALWAYS_INLINE bool stays_apart(const Sim *sim, const Body *body, const Path *own,
                                      const Body *other) {
    Path its = body_path_at(sim, other, sim->time), relative = path_between(own, &its);
    double time = lesser(lesser(leg_end(body), leg_end(other)) - sim->time, 0x1p100);
    // A parabola keeps near its tangent.
    double reach =
        body->radius + other->radius +
        (fabs(relative.acceleration.x) + fabs(relative.acceleration.y)) * time * time / 2;
    double approach = -vec_dot(relative.position, relative.velocity),
           miss = vec_cross(relative.position, relative.velocity);
    return greater(vec_square(relative.position) - (approach + fabs(approach)) * time -
                       reach * reach,
                   miss * miss - reach * reach * vec_square(relative.velocity)) > 0;
}

static bool touch(const Sim *sim, const Body *one, const Body *other) {
    Path own = body_path_at(sim, one, sim->time), its = body_path_at(sim, other, sim->time);
    // Late in a run, the clock itself is coarse.
    double reach = one->radius + other->radius + sim->world->tolerance.touch +
                   0x1p-50 * sim->time * vec_distance(own.velocity, its.velocity);
    if (one->clustered && other->clustered)
        reach += LASTING_HOP * lesser(one->radius, other->radius);
    return vec_square(vec_sub(own.position, its.position)) <= reach * reach;
}

void collide_predict_pair(const Sim *sim, Body *body, const Body *other) {
    Meeting *meeting = &body->agenda.disc;
    double end = lesser(lesser(leg_end(body), leg_end(other)), meeting->time);
    // Straight flights are solved from the later start, so it does not matter when that is done.
    bool straight = !body->clustered && !other->clustered && !body->curving && !other->curving &&
                    vec_is_zero(body->path.acceleration) && vec_is_zero(other->path.acceleration);
    double from = straight ? greater(body->start, other->start) : sim->time;
    Path own = body_path_at(sim, body, from), its = body_path_at(sim, other, from);
    Path relative = path_between(&own, &its);
    if (vec_square(relative.velocity) <= CANCELLED * CANCELLED * vec_square(own.velocity))
        relative.velocity = vec(0, 0);
    double delay = path_meets_circle(&relative, body->radius + other->radius,
                                     sim->world->tolerance.slack, end - from);
    double time = greater(from + delay, sim->time);
    if (!(time < meeting->time))
        return;
    *meeting = (Meeting){time, body_number(sim, other), other->version};
    // A slide along a curve is not quite a parabola, so it looks again from nearer by.
    if ((body->curving || other->curving) &&
        path_length(&relative, delay) > 1e-5 * lesser(body->radius, other->radius))
        *meeting = (Meeting){greater(sim->time + 0.9 * delay, nextafter(sim->time, INFINITY)),
                             NO_INDEX, 0};
}

static void watch(Sim *sim, Body *body) {
    if (!body->agenda.watching)
        array_push(&sim->clusters.watchers, body_number(sim, body));
    body->agenda.watching = true;
}

// A free disc near a member must look again at each tick, when the member's leg changes.
static void watch_members(Sim *sim, Body *body, Found found) {
    bool member = body_is_member(body);
    for (size_t i = 0; i < found.count && (member || !body->agenda.watching); i++) {
        Body *other = &sim->bodies.items[found.items[i]];
        if ((member != body_is_member(other)) & !(member & other->agenda.watching))
            watch(sim, member ? other : body);
    }
}

void collide_predict(Sim *sim, Body *body, Cells cells) {
    Path own = body_path_at(sim, body, sim->time);
    Found found = grid_find(sim, cells);
    sim->grid.scans++;
    if (sim->clusters.members.count)
        watch_members(sim, body, found);
    size_t kept = 0;
    for (size_t i = 0; i < found.count; i++) {
        const Body *other = &sim->bodies.items[found.items[kept] = found.items[i]];
        kept += !stays_apart(sim, body, &own, other) & (other != body);
    }
    for (size_t i = 0; i < kept; i++) {
        const Body *other = &sim->bodies.items[found.items[i]];
        if (!(body_is_member(body) && body_is_member(other) && touch(sim, body, other)))
            collide_predict_pair(sim, body, other);
    }
}

void collide_alert(Sim *sim, Body *member) {
    watch_members(sim, member, grid_find(sim, grid_around(&sim->grid, member)));
}

Found collide_find_touching(const Sim *sim, const Body *body) {
    Found near = grid_find_near(sim, body, 1.02 * body->radius + sim->world->tolerance.hop);
    size_t kept = 0;
    for (size_t i = 0; i < near.count; i++)
        kept += touch(sim, body, &sim->bodies.items[near.items[kept] = near.items[i]]);
    return (Found){near.items, kept};
}

bool bodies_overlap(const Sim *sim, const Body *body, const Body *other) {
    double apart = vec_distance(body_path_at(sim, body, sim->time).position,
                                body_path_at(sim, other, sim->time).position);
    return apart < body->radius + other->radius - 2 * sim->world->tolerance.touch;
}
