// The laws of bounces and collisions.
#include "support/laws/judge.h"

static const Near *surface_hit(const Nears *found, const Event *event) {
    const Near *best = NULL;
    Vec normal = event->reflection.surface.normal;
    for (const Near *it = found->items; it < array_end(found); it++)
        if (it->wall == event->wall && it->mover == event->mover &&
            (!best || fabs(vec_cross(it->normal, normal)) < fabs(vec_cross(best->normal, normal))))
            best = it;
    return best;
}

// The motions after one contact, by the textbook.
static void judge_outcome(Judge *judge, const Event *event, Material material) {
    const Party *own = &event->own, *their = &event->their;
    bool paired = event->other != NO_INDEX && !judge->tracks[event->other].pinned;
    Vec normal = event->reflection.surface.normal, tangent = vec_perp(normal);
    Vec relative =
        vec_sub(own->incoming,
                event->other != NO_INDEX ? their->incoming : event->reflection.surface.velocity);
    double inverse = 1 / own->mass, its_inverse = paired ? 1 / their->mass : 0;
    double turning = (own->radius > 0 ? inverse / own->inertia : 0) +
                     (paired ? its_inverse / their->inertia : 0);
    double push = (material.kick - (1 + material.restitution) * vec_dot(relative, normal)) /
                  (inverse + its_inverse);
    double slip = vec_dot(relative, tangent) - radians(own->spin_in) * own->radius -
                  radians(their->spin_in) * their->radius;
    double most = event->kind == EVENT_CORNER ? 0 : material.grip * push;
    double rub = clamp(-slip / (inverse + its_inverse + turning), -most, most);
    Vec impulse = vec_turn(vec(push, rub), normal);
    double error = vec_distance(own->outgoing, vec_along(own->incoming, impulse, inverse)) +
                   vec_distance(their->outgoing, vec_along(their->incoming, impulse, -its_inverse));
    if (own->radius > 0)
        error += fabs(radians(own->spin_out - own->spin_in) * own->radius +
                      rub * inverse / own->inertia);
    limit(judge, error,
          1e-30 + 1e-6 * (vec_length(relative) + vec_length(own->incoming) + fabs(slip) +
                          material.kick),
          "a hit has the wrong outcome");
}

void judge_hit(Judge *judge, const Event *event) {
    const Track *track = &judge->tracks[event->ball];
    const BallView *view = &track->after.view;
    Physics physics = sim_physics(judge->sim);
    Material material = {.restitution = physics.restitution, .grip = physics.grip};
    Vec normal = event->reflection.surface.normal;
    Nears found;
    touching(judge, view, track->was_clustered * 0.03 * judge->size, &found);
    bool alone = found.count == (event->other == NO_INDEX);
    if (event->other == NO_INDEX) {
        const Near *hit = surface_hit(&found, event);
        require(judge, hit || view->shape, "a ball bounced off nothing");
        if (!hit)
            return;
        material = hit->material;
        if (event->kind == EVENT_BOUNCE && !view->shape && !track->before.clustered &&
            (view->radius > 0 || !hit->is_tip))
            limit(judge, fabs(vec_cross(normal, hit->normal)), 2e-3, "a hit has the wrong normal");
    }
    for (const Event *it = judge->events.items; it < event; it++)
        require(judge,
                !event_reflects(it) || it->ball != event->ball || it->other != event->other ||
                    !vec_equal(it->reflection.surface.normal, normal),
                "last resort: a hit is repeated");
    require(judge, !is_stop(judge, event->wall), "a ball bounced off a stop wall");
    require(judge, !track->pinned || track->rests, "a hit is told of a pinned ball");
    if (event->kind == EVENT_CORNER)
        require(judge, view->radius == 0 || found.count > 1, "a corner where there is none");
    add_discs(judge, event->ball, 0.1, &found);
    if (event->contacts != 1 || track->hits > 1 ||
        (event->other != NO_INDEX && judge->tracks[event->other].hits > 1))
        return;
    double approach = event->reflection.dot;
    require(judge, approach > 0, "a ball bounced off what it was leaving");
    double closing = event->other == NO_INDEX
                         ? approach
                         : vec_dot(vec_sub(event->their.incoming, event->own.incoming), normal);
    if (event->wall == NO_INDEX)
        limit(judge, weight_of(judge, view) * judge->tolerance / 100, closing * closing,
              "a touch is told as a hit");
    judge_outcome(judge, event, material);
    if (!alone || found.count != 1 || material.kick > 0 || is_on_seam(judge, view))
        return;
    Vec gravity = physics_at(judge->sim, middle_of(view)).gravity;
    if (event->wall != NO_INDEX && material.restitution < 1)
        limit(judge, vec_length(gravity) * WALL_HOP * judge->size / 4, approach * approach,
              "a hop that is too low to see is a bounce");
}

// Hits keep momentum, and energy if they are elastic. Neither grows.
void judge_impact(Judge *judge) {
    double gain = 0, doubt = 0, scale = 0;
    Vec momentum = {0, 0};
    bool elastic = true, driven = false, walled = false;
    for (int ball = 0; ball < judge->count; ball++) {
        const Track *track = &judge->tracks[ball];
        const BallView *before = &track->before.view, *after = &track->after.view;
        Vec change = vec_sub(after->velocity, before->velocity);
        double weight = weight_of(judge, after), speed = vec_length(before->velocity);
        if (track->before.clustered || track->after.clustered) {
            if (track->hits)
                return;
            continue;
        }
        if (!track->hits && vec_length(change) <= 1e-12 * speed + 0x1p-50 * judge->time * weight)
            continue;
        Nears found;
        touching(judge, after, 0, &found);
        for (const Near *it = found.items; it < array_end(&found); it++) {
            elastic &= it->material.restitution == 1 && it->material.grip == 0;
            driven |= it->material.kick > 0 || it->mover != NO_INDEX;
        }
        walled |= found.count > 0 || track->pinned || is_on_seam(judge, after);
        int surfaces = found.count;
        add_discs(judge, ball, 0.03, &found);
        for (int other = 0; found.count > surfaces && other < judge->count; other++)
            if (judge->tracks[other].pinned || judge->tracks[other].before.clustered ||
                judge->tracks[other].after.clustered)
                return;
        if (found.count > surfaces)
            elastic &=
                sim_physics(judge->sim).restitution == 1 && sim_physics(judge->sim).grip == 0;
        elastic &= after->state != BALL_RESTING && !is_on_seam(judge, after);
        if (!track->hits && !track->pinned && !driven && found.count == surfaces)
            limit(judge, vec_length(change),
                  3e-3 * speed + 8 * sqrt(weight * WALL_HOP * judge->size) +
                      is_on_seam(judge, after) * 1e-3 * judge->size,
                  "a ball turned with no hit");
        gain += after->mass * (kinetic(after) - kinetic(before));
        doubt += after->mass * (1e-9 * kinetic(before) + weight * WALL_HOP * judge->size * 4);
        momentum = vec_along(momentum, change, after->mass);
        scale += after->mass * (speed + sqrt(weight * WALL_HOP * judge->size) * 4e9);
    }
    if (!driven)
        limit(judge, elastic ? fabs(gain) : gain, doubt, "an impact changed the energy");
    if (!walled)
        limit(judge, vec_length(momentum), 1e-9 * scale, "an impact changed the momentum");
}
