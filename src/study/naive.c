#include "study/naive.h"

#include "base/clock.h"
#include "geom/chord.h"
typedef struct {
    double share; // of the way; above 1 if no wall is crossed
    Surface surface;
} Crossing;

// The first wall across the way from one point to another. A start on a wall does not count.
static Crossing first_crossing(const Race *race, Vec from, Vec to) {
    Crossing first = {.share = 2};
    Vec way = vec_sub(to, from);
    double join = world_mesh(race->world)->join;
    for (size_t w = 0; w < race->level.walls.count; w++) {
        const Wall *wall = &race->level.walls.items[w];
        for (size_t i = 0; i < outline_segments(&wall->outline); i++) {
            Vec start = wall->outline.points.items[i], end = outline_end(&wall->outline, i);
            Vec offset = vec_sub(start, from), along = vec_sub(end, start);
            if (vec_cross(way, offset) * vec_cross(way, vec_sub(end, from)) > 0)
                continue;
            double gap = vec_cross(offset, along), share = gap / vec_cross(way, along);
            if (!(share > 0 && share <= 1 + 1e-9 && share < first.share) ||
                fabs(gap) <= join * vec_length(along))
                continue;
            Vec normal = vec_unit(vec_perp(along));
            first = (Crossing){lesser(share, 1),
                               {.normal = vec_dot(normal, way) < 0 ? normal : vec_neg(normal),
                                .restitution = wall->restitution}};
        }
    }
    return first;
}

static void pass(Stepped *run, Vec point, double time) {
    array_push(&run->path.points, point);
    array_push(&run->path.times, time);
}

static void take_step(const Race *race, Method method, Stepped *run, Vec *velocity) {
    int number = (int)run->stops.count;
    double step = race->step;
    Vec from = run->stops.items[number - 1], before = *velocity;
    *velocity = vec_along(before, race->level.gravity, step);
    Vec to = vec_along(from, vec_lerp(before, *velocity, 0.5), step);

    Crossing wall = first_crossing(race, from, to);
    if (wall.share <= 1) {
        Vec hit = vec_lerp(from, to, wall.share);
        pass(run, hit, (number - 1 + wall.share) * step);
        to = vec_add(hit, reflect(vec_sub(to, hit), wall.surface).outgoing);
        *velocity = reflect(*velocity, wall.surface).outgoing;
        double clearance = 4 * world_mesh(race->world)->join; // keeps its side of the wall known
        if (vec_dot(vec_sub(to, hit), wall.surface.normal) < clearance)
            to = vec_along(to, wall.surface.normal, clearance);

        // The naive method never makes this test; here it only tells when the ball got out. It
        // starts just before the hit, so that it also sees the other wall of an exact corner.
        Vec inside = vec_lerp(hit, from, 1e-6);
        Crossing second = first_crossing(race, inside, to);
        if (second.share < 1 && !run->failure) {
            run->failure = number;
            run->crossing = vec_lerp(inside, to, second.share);
        }
        if (second.share < 1 && method == METHOD_PATCHED) {
            to = from;
            *velocity = vec_neg(before);
        }
    }
    pass(run, to, number * step);
    array_push(&run->stops, to);
}

static void run_method(Race *race, Method method) {
    const Ball *ball = &race->level.balls.items[0];
    Stepped *run = &race->methods[method];
    Vec velocity = ball->velocity;
    pass(run, ball->position, 0);
    array_push(&run->stops, ball->position);
    for (int step = 1; step <= race->steps; step++) {
        take_step(race, method, run, &velocity);
        if (run->failure == step)
            race->steps = step + NAIVE_STEPS_AFTER;
    }
}

double race_usual_step(const Sim *sim, int ball) {
    double size = box_diagonal(world_bounds(sim_world(sim)));
    double speed = greater(vec_length(sim_ball(sim, ball).velocity),
                           sqrt(vec_length(sim_physics(sim).gravity) * size));
    // Rounded to one digit, so that the caption reads easily.
    double step = size / 6 / speed, unit = pow(10, floor(log10(step)));
    return speed > 0 ? round(step / unit) * unit : 0;
}

Race *race_run(const Sim *sim, int ball, double swing, double step) {
    Race *race = memory_new(1, sizeof *race);
    const Level *level = world_level(sim_world(sim));
    BallView view = sim_ball(sim, ball);
    *race = (Race){.level = {.gravity = sim_physics(sim).gravity,
                             .restitution = 1,
                             .made_at = clock_seconds()},
                   .step = step,
                   .steps = NAIVE_MAX_STEPS};
    for (size_t i = 0; i < level->walls.count; i++) {
        Wall wall = {.outline = level->walls.items[i].outline,
                     .restitution = level->walls.items[i].restitution,
                     .own_restitution = true};
        for (const Arc *arc = wall.outline.arcs.items; arc < array_end(&wall.outline.arcs); arc++)
            view.position = arc_pull_inside_chords(arc, view.position, view.velocity);
        wall.outline.arcs.count = 0;
        if (!sim_wall_is_open(sim, (int)i))
            array_push(&race->level.walls, wall);
    }
    array_push(&race->level.balls,
               (Ball){.position = view.position,
                      .velocity = vec_turn(view.velocity, vec_from_degrees(swing)),
                      .mass = 1,
                      .distance = INFINITY,
                      .copies = 1});
    race->world = world_from_level(&race->level); // no more walls than the one that is running

    run_method(race, METHOD_NAIVE);
    run_method(race, METHOD_PATCHED);
    Sim *walk = sim_new(race->world);
    race->walk = paths_record(walk, race->steps * step, UINT64_MAX);
    sim_free(walk);
    return race;
}

void race_free(Race *race) {
    if (!race)
        return;
    for (size_t i = 0; i < COUNT_OF(race->methods); i++) {
        array_free(&race->methods[i].path.points);
        array_free(&race->methods[i].path.times);
        array_free(&race->methods[i].stops);
    }
    paths_free(&race->walk);
    world_free(race->world);
    array_free(&race->level.walls);
    array_free(&race->level.balls);
    free(race);
}
