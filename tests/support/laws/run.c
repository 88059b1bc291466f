// Takes a run from instant to instant, and checks that its events tell what happens.
#include <stdio.h>

#include "support/invariants.h"
#include "support/laws.h"
#include "support/laws/judge.h"

static void judge_reports(Judge *judge, Track *track) {
    const BallView *before = &track->before.view, *after = &track->after.view;
    bool free = !track->before.clustered && !track->after.clustered;
    double way = vec_distance(track->start.view.position, before->position);
    track->has_flown |= track->hits || before->state == BALL_FLYING || track->was_clustered;
    track->has_leapt |= before->state == BALL_FLYING && way > 1e-2 * judge->size;
    if (track->slides && !is_on_seam(judge, after))
        require(judge,
                track->slides <= 1 + track->hits && track->has_flown &&
                    (after->state != BALL_FLYING || track->hits > 1),
                "a slide is told that did not begin");
    if (free && after->state == BALL_SLIDING && !is_on_seam(judge, after))
        require(judge, track->slides || !track->has_leapt, "a slide began untold");
    track->has_flown &= after->state != BALL_SLIDING;
    track->has_leapt &= after->state == BALL_FLYING && !track->after.clustered;
    double moved = vec_distance(after->position, track->rest);
    if (after->state == BALL_RESTING && before->state != BALL_RESTING)
        require(judge, track->rests || moved <= 0.01 * judge->size, "a ball came to rest untold");
    track->rest = track->rests ? after->position : track->rest;
}

static Sight sight_of(const Sim *sim, int ball) {
    return (Sight){sim_ball(sim, ball), sim_ball_is_clustered(sim, ball)};
}

static void count_event(Judge *judge, const Event *event) {
    if (event->ball == NO_INDEX)
        return;
    Track *track = &judge->tracks[event->ball];
    track->hits += event_reflects(event);
    if (event->kind == EVENT_COLLISION)
        judge->tracks[event->other].hits++;
    track->slides += event->kind == EVENT_SLIDE;
    if (event->kind == EVENT_SLIDE)
        require(judge, event->wall != NO_INDEX || judge->def->zones.count, "a slide names no wall");
    track->rests += event->kind == EVENT_REST;
    track->pinned |=
        event->kind == EVENT_REST &&
        (is_stop(judge, event->wall) || track->after.view.distance_left <= judge->tolerance);
}

static void judge_triangle(Judge *judge, int ball) {
    const Mesh *mesh = world_mesh(sim_world(judge->sim));
    uint32_t triangle = sim_ball_triangle(judge->sim, ball);
    Vec middle = middle_of(&judge->tracks[ball].after.view);
    for (uint32_t edge = 3 * triangle; triangle != MESH_NONE && edge < 3 * triangle + 3; edge++) {
        Vec from = mesh_from(mesh, edge), along = vec_unit(vec_sub(mesh_to(mesh, edge), from));
        limit(judge, vec_cross(vec_sub(middle, from), along), 1e-5 * judge->size,
              "a ball is not in its triangle");
    }
}

static void judge_ball(Judge *judge, int ball) {
    Track *track = &judge->tracks[ball];
    const BallView *before = &track->before.view, *after = &track->after.view;
    track->was_clustered |= track->after.clustered;
    judge_reports(judge, track);
    if (track->pinned)
        require(judge, after->state == BALL_RESTING && !track->after.clustered && track->rests <= 1,
                "a pinned ball moves");
    if (after->state == BALL_RESTING && before->state != BALL_RESTING)
        judge_rest(judge, ball);
    if (before->state > BALL_SLIDING && after->state > BALL_SLIDING)
        return;
    judge_company(judge, ball);
    judge_triangle(judge, ball);
    if (!track->before.clustered && judge->span > 0)
        judge_leg(judge, track);
    const BallView *start = &track->start.view;
    if (!track->start.clustered && start->state == BALL_SLIDING && !is_on_seam(judge, start) &&
        vec_distance(start->position, before->position) > 1e3 * judge->tolerance) {
        judge_slide(judge, start);
        if (!is_on_seam(judge, before) &&
            vec_length(before->velocity) > 1e-6 * vec_length(start->velocity))
            judge_slide(judge, before);
    }
}

// One run goes ahead to find the next instant, so that the other can stop just short of it.
static bool take_instant(Judge *judge, Sim *ahead, Sim *behind, double until) {
    Event event;
    if (!sim_next(ahead, until, &event))
        return false;
    judge->span = event.time - judge->time;
    judge->time = event.time;
    judge->events.count = 0;
    do
        array_push(&judge->events, event);
    while (judge->events.count < 1000 && sim_next(ahead, judge->time, &event));
    while (sim_next(behind, nextafter(judge->time, -1), &event))
        continue;
    for (int ball = 0; ball < judge->count; ball++) {
        Track *track = &judge->tracks[ball];
        track->start = track->after;
        track->before = sight_of(behind, ball);
        track->after = sight_of(ahead, ball);
        track->hits = track->slides = track->rests = 0;
    }
    return true;
}

const char *law_fault(const Sim *sim, int instants, double until) {
    static char message[200];
    Sim *ahead = sim_clone(sim), *behind = sim_clone(sim);
    Judge judge = {.sim = ahead,
                   .def = world_def(sim_world(sim)),
                   .tracks = memory_new((size_t)sim_ball_count(sim), sizeof(Track)),
                   .count = sim_ball_count(sim),
                   .size = box_diagonal(world_bounds(sim_world(sim))),
                   .tolerance = wall_tolerance(sim_world(sim))};
    for (int ball = 0; ball < judge.count; ball++) {
        Track *track = &judge.tracks[ball];
        *track = (Track){.after = sight_of(sim, ball), .rest = sim_ball_position(sim, ball)};
        track->pinned =
            track->after.view.distance_left == 0 && track->after.view.state == BALL_RESTING;
    }
    while (!judge.fault && instants-- > 0 && take_instant(&judge, ahead, behind, until)) {
        limit(&judge, (double)judge.events.count,
              (judge.def->zones.count ? 100 : 10) + 10 * judge.count,
              "last resort: an instant takes many steps");
        for (const Event *it = judge.events.items; it < array_end(&judge.events); it++)
            count_event(&judge, it);
        for (int ball = 0; ball < judge.count; ball++)
            judge_ball(&judge, ball);
        for (const Event *it = judge.events.items; it < array_end(&judge.events); it++)
            if (event_reflects(it))
                judge_hit(&judge, it);
        judge_impact(&judge);
    }
    for (int ball = 0; ball < judge.count; ball++)
        if (judge.tracks[ball].after.view.state == BALL_RESTING && judge.time > 0)
            judge_rest(&judge, ball);
    if (judge.fault)
        snprintf(message, sizeof message, "%s (time %.17g)", judge.fault, judge.time);
    free(judge.tracks);
    array_free(&judge.events);
    sim_free(ahead);
    sim_free(behind);
    return judge.fault ? message : NULL;
}
