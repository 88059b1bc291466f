// What must hold of thousands of generated levels.
#include <stdio.h>

#include "support/arcs.h"
#include "support/check.h"
#include "support/generate.h"
#include "support/invariants.h"
#include "support/scene.h"

typedef const char *Property(Scene *scene, Random *random);

// False if none of the level's balls has room to start.
static bool try_level(uint64_t seed, MotionStyle motion, Property *property) {
    char *json = generate_level(seed * 4 + motion, (WallStyle)(seed % WALL_STYLES), motion);
    Scene *scene = scene_new("%s", json);
    bool has_balls = drop_misplaced_balls(scene->sim);
    const char *fault = has_balls ? property(scene, &(Random){seed}) : NULL;
    if (fault)
        fprintf(stderr, "%s\n", json);
    check(!fault, "seed %llu: %s", (unsigned long long)seed, fault);
    scene_free(scene);
    free(json);
    return has_balls;
}

static void for_levels(uint64_t usual, MotionStyle motion, Property *property) {
    uint64_t tried = 0, rounds = test_rounds(usual);
    for (uint64_t seed = 0; seed < rounds; seed++)
        tried += try_level(seed, motion, property);
    assert_true(tried > rounds / 3);
}

static const char *has_sound_mesh(Scene *scene, Random *random) {
    (void)random;
    return mesh_fault(scene->world);
}

static const char *runs_soundly(Scene *scene, Random *random) {
    (void)random;
    return run_fault(scene->sim, scene->level.balls.count > 1 ? 600 : 150, 1000);
}

static const char *runs_elastically(Scene *scene, Random *random) {
    double speed = vec_length(sim_ball(scene->sim, 0).velocity);
    const char *fault = runs_soundly(scene, random);
    bool slower = vec_length(sim_ball(scene->sim, 0).velocity) < (1 - 1e-12) * speed;
    return !fault && slower ? "the ball lost speed" : fault;
}

// The first time that a point crosses a segment that it does not start on, by trying them all.
static double first_crossing(const Segments *walls, BallView ball, double tolerance,
                             bool *near_end) {
    double first = INFINITY;
    for (size_t i = 0; i < walls->count; i++) {
        Segment wall = walls->items[i];
        Vec along = vec_sub(wall.to, wall.from), offset = vec_sub(wall.from, ball.position);
        double time = vec_cross(offset, along) / vec_cross(ball.velocity, along);
        double share = vec_cross(offset, ball.velocity) / vec_cross(ball.velocity, along);
        Vec heading = vec_unit(ball.velocity);
        *near_end |= fabs(vec_cross(heading, offset)) < tolerance ||
                     fabs(vec_cross(heading, vec_sub(wall.to, ball.position))) < tolerance;
        if (time > 0 && share >= 0 && share <= 1 &&
            segment_distance(wall, ball.position) > tolerance)
            first = lesser(first, time);
    }
    return first;
}

// The same for arcs, by their equations.
static double first_arc_crossing(const Arcs *arcs, BallView ball, double tolerance,
                                 bool *doubtful) {
    double first = INFINITY, speed = vec_length(ball.velocity), times[2];
    for (const Arc *arc = arcs->items; arc < array_end(arcs); arc++) {
        for (int i = 0; i < 2 && arc_meets_line(arc, ball.position,
                                                vec_add(ball.position, ball.velocity), times);
             i++) {
            Vec point = vec_along(ball.position, ball.velocity, times[i]);
            double steepness = fabs(vec_dot(arc_gradient(arc, point), ball.velocity)) / speed;
            *doubtful |= steepness < 1e-3;
            if (times[i] * speed * steepness > tolerance && arc_holds(arc, point, 0))
                first = lesser(first, times[i]);
        }
        for (int end = 0; end < 2; end++)
            *doubtful |=
                fabs(vec_cross(ball.velocity, vec_sub(arc_point(arc, end), ball.position))) <
                tolerance * speed;
    }
    return first;
}

static bool has_a_curves_normal(const Event *event, double tolerance) {
    Arc whole = {.ellipse = event->curve};
    Vec radii = event->curve.radii, normal = arc_gradient(&whole, event->position);
    double sharpest = pow(lesser(radii.x, radii.y), 2) / greater(radii.x, radii.y);
    // At the very end of an arc it is the end's.
    return fabs(vec_cross(normal, event->reflection.surface.normal)) <=
           sqrt(1e-4 * tolerance / sharpest) + tolerance / sharpest;
}

static bool has_a_walls_normal(const Segments *walls, const Event *event, double tolerance) {
    if (event->touch == TOUCH_CURVE)
        return has_a_curves_normal(event, tolerance);
    for (size_t i = 0; i < walls->count; i++) {
        Vec along = vec_sub(walls->items[i].to, walls->items[i].from);
        if (segment_distance(walls->items[i], event->position) <= tolerance &&
            fabs(vec_dot(along, event->reflection.surface.normal)) <= tolerance)
            return true;
    }
    return event->touch != TOUCH_FACE;
}

static const char *agrees_with_brute_force(Scene *scene, Random *random) {
    (void)random;
    Segments walls = wall_segments(&scene->level);
    Arcs arcs = wall_arcs(&scene->level);
    double tolerance = wall_tolerance(scene->world);
    const char *fault = NULL;
    for (int bounce = 0; bounce < 60 && !fault; bounce++) {
        BallView ball = sim_ball(scene->sim, 0);
        bool near_end = false;
        Vec expected = vec_along(ball.position, ball.velocity,
                                 lesser(first_crossing(&walls, ball, tolerance, &near_end),
                                        first_arc_crossing(&arcs, ball, tolerance, &near_end)));
        Event event = scene_next(scene);
        if (event.kind == EVENT_SLIDE && near_end)
            break; // it has run onto a curve along its tangent
        if (!event_reflects(&event))
            fault = "the point did not bounce";
        else if (!has_a_walls_normal(&walls, &event, tolerance))
            fault = "the normal is no wall's";
        // Rounding alone decides whether a search finds a wall by its very end.
        else if (!near_end && vec_distance(event.position, ball.position) > 1e4 * tolerance &&
                 fabs(vec_dot(vec_sub(expected, event.position), event.reflection.surface.normal)) >
                     tolerance &&
                 event.kind != EVENT_CORNER)
            fault = "the walk and the search disagree";
    }
    array_free(&walls);
    array_free(&arcs);
    return fault;
}

// Aims at a vertex, or a few join distances off it.
static const char *survives_a_vertex(Scene *scene, Random *random) {
    const Mesh *mesh = world_mesh(scene->world);
    Vec target = mesh->vertices[4 + random_below(random, mesh->vertex_count - 4)];
    Vec aside = vec_from_degrees(random_between(random, 0, 360));
    double off = mesh->join * random_below(random, 2);
    target = vec_along(target, aside, off * random_between(random, 0, 8));
    Vec velocity = vec_sub(target, sim_ball_position(scene->sim, 0));
    sim_set_velocity(scene->sim, 0, velocity);
    return runs_elastically(scene, random);
}

static void run_to(Sim *sim, double time) {
    for (Event event; sim_next(sim, time, &event);)
        continue;
}

// Runs straight through; in uneven frames, watched; on from a copy made half way; by skipping; and
// with no shortcuts.
static const char *is_deterministic(Scene *scene, Random *random) {
    Sim *whole = scene->sim, *framed = sim_clone(whole), *skipped = sim_clone(whole),
        *plain = sim_clone(whole), *rewound = NULL;
    sim_use_shortcuts(plain, false);
    Event event;
    for (int step = 0; step < 300 && sim_is_moving(whole) && sim_next(whole, 100, &event); step++)
        continue;
    double end = sim_time(whole);
    run_to(whole, end);
    for (double time = 0; time < end;) {
        time = lesser(end, time + random_between(random, 0, end / 10));
        sim_report_crossings(framed, random_below(random, 2));
        run_to(framed, time);
        if (!rewound && time >= end / 2)
            rewound = sim_clone(framed);
    }
    rewound = rewound ? rewound : sim_clone(framed);
    sim_skip(skipped, end / 3, UINT64_MAX, 1);
    sim_skip(skipped, end, UINT64_MAX, 2);
    Sim *others[] = {framed, rewound, skipped, plain};
    const char *faults[] = {"frames changed the run", "a copy ran otherwise",
                            "skipping changed the run", "a shortcut changed the run"};
    const char *fault = NULL;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        run_to(others[i], end);
        fault = sims_agree(whole, others[i]) ? fault : faults[i];
        sim_free(others[i]);
    }
    return fault;
}

TEST(meshes_are_valid_and_delaunay) {
    for_levels(3000, MOTION_POINT, has_sound_mesh);
}

TEST(the_walk_agrees_with_a_search_of_all_walls) {
    for_levels(2000, MOTION_POINT, agrees_with_brute_force);
}

TEST(points_stay_inside) {
    for_levels(1500, MOTION_POINT, runs_elastically);
}

TEST(points_and_discs_survive_an_aim_at_a_vertex) {
    for_levels(2500, MOTION_POINT, survives_a_vertex);
    for_levels(1000, MOTION_DISC, survives_a_vertex);
}

TEST(discs_stay_clear) {
    for_levels(1500, MOTION_DISC, runs_elastically);
}

TEST(mixed_motion_is_sound) {
    for_levels(2000, MOTION_MIXED, runs_soundly);
}

TEST(movers_and_zones_are_sound) {
    for_levels(500, MOTION_MOVERS, runs_soundly);
}

// Until chaos can have parted them: through the first few events.
static const char *mirror_fault(Sim *sim, Sim *mirrored) {
    Event event;
    for (int events = 0, steps = 0; events < 6 && steps < 2000 && sim_next(sim, 2, &event); steps++)
        events += event.kind != EVENT_STEP;
    run_to(mirrored, sim_time(sim));
    double tolerance = 1e-5 * box_diagonal(world_bounds(sim_world(sim)));
    for (int ball = 0; ball < sim_ball_count(sim); ball++) {
        Vec place = sim_ball_position(sim, ball);
        bool found = false; // copies fan out in the other order
        for (int other = 0; other < sim_ball_count(sim); other++)
            found |= vec_distance(sim_ball_position(mirrored, other), vec(-place.x, place.y)) <=
                     tolerance;
        if (!found)
            return "the mirror image runs otherwise";
    }
    return NULL;
}

TEST(a_mirrored_level_runs_mirrored) {
    for (uint64_t seed = 0; seed < test_rounds(1500); seed++) {
        WallStyle walls = seed % 2 ? WALLS_SCATTERED : WALLS_CURVED;
        MotionStyle motion = seed % 3 ? MOTION_MIXED : MOTION_MOVERS;
        char *json = generate_level(seed, walls, motion),
             *other = generate_mirrored_level(seed, walls, motion);
        Scene *scene = scene_new("%s", json), *mirrored = scene_new("%s", other);
        drop_misplaced_balls(scene->sim);
        drop_misplaced_balls(mirrored->sim);
        const char *fault = mirror_fault(scene->sim, mirrored->sim);
        check(!fault, "seed %llu: %s\n%s", (unsigned long long)seed, fault, json);
        scene_free(scene);
        scene_free(mirrored);
        free(json);
        free(other);
    }
}

TEST(no_way_of_running_changes_a_bit) {
    for_levels(1000, MOTION_POINT, is_deterministic);
    for_levels(1000, MOTION_DISC, is_deterministic);
    for_levels(1500, MOTION_MIXED, is_deterministic);
    for_levels(300, MOTION_MOVERS, is_deterministic);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(meshes_are_valid_and_delaunay),
        cmocka_unit_test(the_walk_agrees_with_a_search_of_all_walls),
        cmocka_unit_test(points_stay_inside),
        cmocka_unit_test(points_and_discs_survive_an_aim_at_a_vertex),
        cmocka_unit_test(discs_stay_clear),
        cmocka_unit_test(mixed_motion_is_sound),
        cmocka_unit_test(movers_and_zones_are_sound),
        cmocka_unit_test(a_mirrored_level_runs_mirrored),
        cmocka_unit_test(no_way_of_running_changes_a_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
