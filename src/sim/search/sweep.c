#include "sim/search/sweep.h"

#include "sim/search/curve.h"
#include "sim/search/distance.h"
#include "sim/search/edge.h"
#include "sim/search/flood.h"
#include "sim/search/walk.h"

// The least and greatest value of rate * t + pull * t^2 / 2 up to a time.
static Vec extremes(double rate, double pull, double time) {
    double end = (rate + pull * time / 2) * time;
    double turn = rate * pull < 0 && fabs(rate) < fabs(pull) * time ? -rate * rate / (2 * pull) : 0;
    return vec(lesser(lesser(end, turn), 0), greater(greater(end, turn), 0));
}

// A rectangle round all that the ball covers up to a time.
static Box swept_box(const Sim *sim, const Body *body, Vec axis, double time) {
    const Path *path = &body->path;
    Vec along = extremes(vec_dot(axis, path->velocity), vec_dot(axis, path->acceleration), time);
    Vec across =
        extremes(vec_cross(axis, path->velocity), vec_cross(axis, path->acceleration), time);
    return box_grow((Box){{along.x, across.x}, {along.y, across.y}},
                    body->build.reach + 2 * sim->world->tolerance.touch);
}

static Strip swept_strip(const Sim *sim, const Body *body, double time) {
    Vec axis = vec_unit(path_velocity(&body->path, time / 2));
    if (vec_is_zero(axis))
        axis = vec(1, 0);
    return (Strip){body->path.position, axis, swept_box(sim, body, axis, time)};
}

// Whether the ball goes on through a one-way wall that it touches at a time.
static bool passes_through(const Sim *sim, const Body *body, const Contact *contact, double time) {
    if (!sim->world->has_one_way || !sim->world->def.walls.items[contact->wall].one_way)
        return false;
    Body there = *body;
    there.triangle = walk_triangle_at(sim, body, time);
    there.path = path_from(&body->path, time);
    return !gather_is_stopped_by(sim, &there, contact);
}

static double meets_obstacle(const Sim *sim, const Body *body, Obstacle obstacle, double limit,
                             Contact *hit, bool *clean) {
    *clean = true;
    double time = obstacle.is_curve ? curve_meets_ball(sim, body, obstacle.index, limit, hit, clean)
                  : body->build.shape.count
                      ? shape_meets_edge(sim, body, obstacle.index, limit, hit, clean)
                      : disc_meets_edge(sim, body, obstacle.index, limit, hit);
    return time == INFINITY || passes_through(sim, body, hit, time) ? INFINITY : time;
}

// The edges that share a tip all find it.
static bool is_same_tip(const Contact *one, const Contact *other) {
    return (one->touch == TOUCH_TIP || one->touch == TOUCH_SIDE) && one->touch == other->touch &&
           vec_equal(one->point, other->point) && one->wall == other->wall;
}

void sweep_plan(const Sim *sim, const Body *body, double entered, LegEnd *end, Contact *hit) {
    if (end->delay == INFINITY)
        return;
    double first = INFINITY, limit = end->delay;
    bool alone = true;
    Flood flood;
    flood_start(&flood, sim, body->triangle, swept_strip(sim, body, limit));
    for (Obstacle obstacle; flood_next(&flood, &obstacle);) {
        Contact contact;
        bool clean;
        double time = meets_obstacle(sim, body, obstacle, limit, &contact, &clean);
        if (time == INFINITY)
            continue;
        bool tie = first < INFINITY && is_same_instant(sim, body, time, first);
        if (tie && !is_same_tip(&contact, hit))
            alone = false;
        if (time >= first)
            continue;
        alone = clean && (alone || !tie);
        first = time;
        *hit = contact;
        double speed = vec_length(path_velocity(&body->path, first));
        limit = lesser(limit, first + sim->world->tolerance.touch / speed);
        flood.strip.box = swept_box(sim, body, flood.strip.axis, limit);
    }
    flood_end(&flood);
    if (first < INFINITY)
        *end = (LegEnd){first, alone ? END_HIT : END_TOUCH,
                        first > entered ? end->triangle : walk_triangle_at(sim, body, first)};
}
