// The laws of flying, sliding and resting.
#include "support/laws/judge.h"

// From the last instant to this one.
void judge_leg(Judge *judge, const Track *track) {
    const BallView *from = &track->start.view, *to = &track->before.view;
    Vec middle = vec_along(vec_lerp(middle_of(from), middle_of(to), 0.5), from->acceleration,
                           -judge->span * judge->span / 8);
    if (seam_distance(judge->sim, middle) <= 1e-4 * judge->size)
        return;
    Physics physics = physics_at(judge->sim, middle);
    Vec way = vec_sub(to->position, from->position);
    double loss = kinetic(from) - kinetic(to) + vec_dot(physics.gravity, way);
    double doubt =
        1e-9 * kinetic(from) + (vec_length(physics.gravity) + physics.friction) * judge->tolerance;
    Nears found;
    touching(judge, from, 0, &found);
    bool rubs = from->state == BALL_SLIDING && most_grip(&found) > 0;
    limit(judge, -loss, doubt, "a ball gained energy on its way");
    if (!rubs && physics.friction == 0)
        limit(judge, loss, doubt, "a ball lost energy on its way");
    else if (!rubs && rim_of(from) == 0)
        limit(judge, fabs(loss - physics.friction * vec_length(way)), doubt + 0.05 * loss,
              "friction did other work than it should");
}

// A wall only pushes, and rubs no harder than its grip allows.
void judge_slide(Judge *judge, const BallView *view) {
    Physics physics = physics_at(judge->sim, middle_of(view));
    Nears found;
    touching(judge, view, 0, &found);
    require(judge, found.count > 0, "a ball slides on nothing");
    if (view->shape || (view->radius == 0 && found.count > 1))
        return;
    Vec force = vec_sub(view->acceleration, physics.gravity);
    double error = INFINITY, scale = vec_length(force) + weight_of(judge, view);
    for (const Near *it = found.items; it < array_end(&found); it++) {
        double push = vec_dot(force, it->normal), speed = vec_cross(it->normal, view->velocity);
        // Which side a point is on cannot be seen.
        push = view->radius > 0 ? push : fabs(push);
        double rub = vec_cross(it->normal, force) + copysign(physics.friction, speed);
        double slip = speed - rim_of(view), most = it->material.grip * push;
        double wrong = fabs(slip) > 0.05 * fabs(speed) + 1e-3 * sqrt(scale * judge->size)
                           ? fabs(rub + copysign(most, slip))
                           : fabs(rub) - most;
        wrong = speed == 0 ? 0 : wrong;
        error = lesser(error,
                       greater(greater(wrong, -push) / scale,
                               fabs(vec_dot(view->velocity, it->normal)) / (fabs(speed) + 1e-300)));
    }
    if (scale > 0)
        limit(judge, error, 0.1, "a sliding ball feels the wrong force");
}

// Whether gravity beats friction along some way that no contact resists.
static double unheld_pull(const Nears *found, Physics physics) {
    double most = 0;
    for (int i = -1; i < 2 * found->count; i++) {
        Vec way = vec_unit(physics.gravity);
        if (i >= 0) {
            const Near *it = &found->items[i / 2];
            way = vec_unit(vec_turn(vec(it->material.grip, i % 2 ? 1 : -1), it->normal));
        }
        bool free = true;
        for (const Near *it = found->items; it < array_end(found); it++)
            free &= vec_dot(way, it->normal) + 1e-9 >=
                    it->material.grip * fabs(vec_cross(way, it->normal));
        most = free ? greater(most, vec_dot(way, physics.gravity) - physics.friction) : most;
    }
    return most;
}

void judge_rest(Judge *judge, int ball) {
    const Track *track = &judge->tracks[ball];
    const BallView *view = &track->after.view;
    if (track->pinned || is_on_seam(judge, view))
        return;
    Physics physics = physics_at(judge->sim, middle_of(view));
    double share = track->after.clustered ? 4 * CLUSTER_HOP : 0;
    Nears found;
    touching(judge, view, share * greater(reach_of(view), 0.01 * judge->size), &found);
    add_discs(judge, ball, share, &found);
    if (view->radius == 0 && found.count)
        return;
    bool rough = found.count > 0;
    for (const Near *it = found.items; it < array_end(&found); it++)
        rough &= it->material.grip > 0;
    if (found.count == 1 && !view->shape && found.items->material.grip > 0) {
        // It would roll, and friction holds its rim too.
        found.items->material.grip = 0;
        physics.friction *= 1 + view->inertia;
    }
    limit(judge, unheld_pull(&found, physics), (1e-3 + share) * weight_of(judge, view),
          "a ball rests where nothing holds it");
    if (rough && !vec_is_zero(physics.gravity) && physics.friction == 0)
        require(judge, view->spin == 0, "a ball rests, and spins against its grip");
}

// It overlaps no mover or disc, and is on the clock only while it has one of those near.
void judge_company(Judge *judge, int ball) {
    Track *track = &judge->tracks[ball];
    const BallView *view = &track->after.view;
    Nears found;
    touching(judge, view, 0.03 * judge->size, &found);
    bool alone = view->spin == 0 || most_grip(&found) == 0;
    for (const Near *it = found.items; it < array_end(&found); it++) {
        alone &= it->mover == NO_INDEX;
        if (it->mover != NO_INDEX && !view->shape)
            limit(judge, -it->gap, judge->tolerance, "a ball overlaps a mover");
    }
    int surfaces = found.count;
    add_discs(judge, ball, 1, &found);
    for (const Near *it = found.items + surfaces; it < array_end(&found); it++)
        limit(judge, -it->gap, 0.12 * view->radius, "two discs overlap");
    alone &= found.count == surfaces && track->after.clustered && view->state != BALL_RESTING;
    require(judge, !alone || track->before.clustered || is_on_seam(judge, view),
            "last resort: a lone ball needs the clock");
    if (!alone)
        track->alone_since = judge->time;
    limit(judge, (judge->time - track->alone_since) * vec_length(view->velocity),
          0.05 * judge->size, "a lone ball stays on the clock");
}
