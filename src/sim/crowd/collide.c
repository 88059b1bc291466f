#include "sim/crowd/collide.h"

#include "sim/crowd/cluster.h"

static ALWAYS_INLINE void predict(const Sim *sim, Body *body, const Path *own, const Body *other) {
    Meeting *meeting = &body->agenda.disc;
    Path its = body_path_at(sim, other, sim->time);
    Path relative = {vec_sub(own->position, its.position), vec_sub(own->velocity, its.velocity),
                     vec_sub(own->acceleration, its.acceleration)};
    // Most pairs are parting, or will pass wide.
    double reach = body->radius + other->radius,
           miss = vec_cross(relative.position, relative.velocity);
    bool parts = vec_dot(relative.position, relative.velocity) >= 0;
    bool passes = miss * miss > reach * reach * vec_square(relative.velocity);
    if (vec_is_zero(relative.acceleration) && (parts | passes))
        return;
    if (vec_square(relative.velocity) <= CANCELLED * CANCELLED * vec_square(own->velocity))
        relative.velocity = vec(0, 0);
    double end = lesser(lesser(body->start + body->end.delay, other->start + other->end.delay),
                        meeting->time);
    double delay =
        path_meets_circle(&relative, reach, sim->world->tolerance.slack, end - sim->time);
    if (!(sim->time + delay < meeting->time))
        return;
    *meeting = (Meeting){sim->time + delay, body_number(sim, other), other->version};
    // A slide along a curve is not quite a parabola, so it looks again from nearer by.
    if ((body->curving || other->curving) &&
        path_length(&relative, delay) > 1e-5 * lesser(body->radius, other->radius))
        *meeting = (Meeting){greater(sim->time + 0.9 * delay, nextafter(sim->time, INFINITY)),
                             NO_INDEX, 0};
}

void collide_predict_pair(const Sim *sim, Body *body, const Body *other) {
    Path own = body_path_at(sim, body, sim->time);
    predict(sim, body, &own, other);
}

void collide_predict(Sim *sim, Body *body, Cells cells) {
    Path own = body_path_at(sim, body, sim->time);
    bool member = body_is_member(body), moving = body_is_moving(body);
    Scan scan = scan_start(&sim->grid, cells);
    for (Body *other; (other = scan_next(sim, &scan));) {
        if (other == body || (!moving && !body_is_moving(other)))
            continue;
        if (member != body_is_member(other))
            cluster_watch(sim, member ? other : body);
        else if (member && collide_gap(sim, body, &own, other) < INFINITY)
            continue;
        predict(sim, body, &own, other);
    }
}

void collide_alert(Sim *sim, const Body *member) {
    Scan scan = scan_start(&sim->grid, grid_around(&sim->grid, member, 1));
    for (Body *other; (other = scan_next(sim, &scan));)
        if (!body_is_member(other))
            cluster_watch(sim, other);
}

double collide_near_gap(const Sim *sim, const Body *one, const Path *own, const Body *other) {
    Path its = body_path_at(sim, other, sim->time);
    double reach = one->radius + other->radius,
           square = vec_square(vec_sub(own->position, its.position));
    // Late in a run, the clock itself is coarse.
    double range = sim->world->tolerance.touch +
                   0x1p-50 * sim->time * vec_distance(own->velocity, its.velocity);
    if (one->clustered && other->clustered)
        range += LASTING_HOP * lesser(one->radius, other->radius);
    double gap = sqrt(square) - reach;
    return gap <= range ? gap : INFINITY;
}

bool collide_is_crowded(const Sim *sim, const Body *body) {
    if (body->agenda.slot.cell == NO_INDEX)
        return false;
    Path own = body_path_at(sim, body, sim->time);
    Scan scan = scan_start(&sim->grid, grid_around(&sim->grid, body, 1));
    for (const Body *other; (other = scan_next(sim, &scan));)
        if (other != body && collide_gap(sim, body, &own, other) < INFINITY)
            return true;
    return false;
}
