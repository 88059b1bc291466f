// What the laws know of a run, and how they measure it.
#pragma once

#include "support/surfaces.h"

// Hops as docs/architecture.md gives them: off a wall, of the level's size; in a cluster, of a
// radius.
#define WALL_HOP 1e-8
#define CLUSTER_HOP 1e-2

// A ball at one time.
typedef struct {
    BallView view;
    bool clustered;
} Sight;

typedef struct {
    Sight start, before, after; // at the last instant, and on both sides of this one
    Vec rest;                   // where it was last said to rest
    double alone_since;         // in a cluster that holds nothing else
    int hits, slides, rests;    // in this instant
    bool pinned, was_clustered;
    bool has_flown, has_leapt; // since it last slid: at all, and far enough to be told of
} Track;

typedef struct {
    const Sim *sim; // at the end of the instant
    const WorldDef *def;
    Track *tracks;
    int count;
    ARRAY(Event) events;
    double size, tolerance, time, span;
    const char *fault;
} Judge;

static inline void require(Judge *judge, bool holds, const char *fault) {
    judge->fault = judge->fault || holds ? judge->fault : fault;
}

static inline void limit(Judge *judge, double value, double most, const char *fault) {
    require(judge, value <= most, fault);
}

static inline double rim_of(const BallView *view) {
    return radians(view->spin) * view->radius;
}

static inline double reach_of(const BallView *view) {
    double reach = view->radius;
    for (size_t i = 0; view->shape && i < view->shape->count; i++)
        reach = greater(reach, vec_length(view->shape->items[i]));
    return reach;
}

// For each unit of mass.
static inline double kinetic(const BallView *view) {
    return (vec_square(view->velocity) + view->inertia * rim_of(view) * rim_of(view)) / 2;
}

// What says which zone it is in.
static inline Vec middle_of(const BallView *view) {
    Vec middle = view->position;
    for (size_t i = 0; view->shape && i < view->shape->count; i++)
        middle = vec_along(middle, view->shape->items[i], 1 / (double)view->shape->count);
    return middle;
}

static inline double weight_of(const Judge *judge, const BallView *view) {
    Physics physics = physics_at(judge->sim, middle_of(view));
    return vec_length(physics.gravity) + physics.friction;
}

static inline bool is_on_seam(const Judge *judge, const BallView *view) {
    return seam_distance(judge->sim, middle_of(view)) <= 1e3 * judge->tolerance;
}

static inline bool is_stop(const Judge *judge, int wall) {
    return wall != NO_INDEX && judge->def->walls.items[wall].stop;
}

// For a shape, all that is within its reach.
static inline void touching(const Judge *judge, const BallView *view, double range, Nears *found) {
    surfaces_near(judge->sim, view->position, reach_of(view), range + 100 * judge->tolerance,
                  found);
}

static inline bool collides(const Judge *judge, int ball) {
    const Level *level = world_level(sim_world(judge->sim));
    const BallView *view = &judge->tracks[ball].after.view;
    return view->radius > 0 && view->state != BALL_REMOVED &&
           level->balls.items[level_ball_of(level, ball)].copies == 1;
}

// Adds the discs that are within a share of its radius.
static inline void add_discs(const Judge *judge, int ball, double share, Nears *found) {
    const BallView *own = &judge->tracks[ball].after.view;
    for (int i = 0; collides(judge, ball) && i < judge->count; i++) {
        const BallView *other = &judge->tracks[i].after.view;
        Vec apart = vec_sub(own->position, other->position);
        double gap = vec_length(apart) - own->radius - other->radius;
        if (i != ball && gap <= share * own->radius + judge->tolerance && collides(judge, i))
            found->items[found->count++] = (Near){.normal = vec_unit(apart),
                                                  .gap = gap,
                                                  .material.grip = sim_physics(judge->sim).grip,
                                                  .wall = NO_INDEX,
                                                  .mover = NO_INDEX};
    }
}

static inline double most_grip(const Nears *found) {
    double grip = 0;
    for (const Near *it = found->items; it < array_end(found); it++)
        grip = greater(grip, it->material.grip);
    return grip;
}

// ---- motion.c ----

void judge_leg(Judge *judge, const Track *track);
void judge_slide(Judge *judge, const BallView *view);
void judge_rest(Judge *judge, int ball);
void judge_company(Judge *judge, int ball);

// ---- hits.c ----

void judge_hit(Judge *judge, const Event *event);
void judge_impact(Judge *judge);
