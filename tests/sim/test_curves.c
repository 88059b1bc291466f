// Circles and ellipses are met exactly. Everything here has a closed form.
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "support/generate.h"
#include "support/invariants.h"
#include "support/scene.h"

#define SQUARE "'shape':[[-0.5,-0.5],[0.5,-0.5],[0.5,0.5],[-0.5,0.5]]"

TEST(a_point_hits_the_circle_itself) {
    Scene *scene = scene_load("faults/circle-hit");
    Event event = scene_next(scene);
    assert_near(event.time, 8, 2e-11);
    assert_vec_near(event.position, 6, 8, 2e-11);
    assert_vec_near(event.reflection.surface.normal, -0.6, -0.8, 1e-12);
    scene_free(scene);
}

TEST(a_point_that_starts_on_a_circle_draws_a_square) {
    Scene *scene = scene_load("faults/circle-start");
    Vec corner = {0.6, 0.8};
    for (int side = 0; side < 4; side++) {
        corner = vec_perp(corner);
        assert_vec_near(scene_next(scene).position, corner.x, corner.y, 2e-12);
    }
    scene_free(scene);
}

TEST(a_triangular_orbit_stays_where_it_is) {
    Scene *scene = scene_load("faults/circle-triangle");
    sim_skip(scene->sim, INFINITY, 3001, 1);
    assert_vec_near(sim_ball_position(scene->sim, 0), sqrt(0.75), 0.5, 1e-8);
    scene_free(scene);
}

TEST(the_laser_leaves_the_white_cell_after_354_hits) {
    Scene *scene = scene_load("faults/laser-cell");
    scene_until(scene, EVENT_EXIT);
    assert_int_equal(sim_bounces(scene->sim), 354);
    scene_free(scene);
}

static double focal_product(const Sim *sim) {
    BallView ball = sim_ball(sim, 0);
    return vec_cross(vec_sub(ball.position, vec(sqrt(3), 0)), ball.velocity) *
           vec_cross(vec_add(ball.position, vec(sqrt(3), 0)), ball.velocity);
}

TEST(an_ellipse_keeps_the_product_of_the_angular_momenta_about_its_foci) {
    Scene *scene = scene_load("faults/ellipse-invariant");
    double first = focal_product(scene->sim);
    assert_near(first, -0.10263, 1e-5);
    sim_skip(scene->sim, INFINITY, 1000000, 1);
    assert_near(focal_product(scene->sim) / first, 1, 1e-8);
    scene_free(scene);
}

TEST(segments_change_no_path) {
    const char *bodies[] = {"'radius':0", "'radius':0.3", SQUARE};
    for (int kind = 0; kind < 6; kind++) {
        Vec ends[3];
        for (int i = 0; i < 3; i++) {
            const int segments[] = {3, 7, 500};
            Scene *scene = scene_new(
                "{'gravity':[0,%d],'walls':[{'center':[0,0],'radius':[7,5],'segments':%d},"
                "{'center':[2,1],'radius':1,'from':10,'to':300,'segments':%d}],"
                "'balls':[{'position':[-3,1],'velocity':[4,1],%s}]}",
                -(kind / 3), segments[i], segments[i], bodies[kind % 3]);
            sim_skip(scene->sim, INFINITY, 12, 1);
            ends[i] = sim_ball_position(scene->sim, 0);
            assert_vec_near(ends[i], ends[0].x, ends[0].y, 1e-9);
            scene_free(scene);
        }
    }
}

// Each chord takes twice the angle, so once round takes pi over that many.
TEST(a_ray_creeps_round_a_circle_with_the_right_count_of_bounces) {
    Scene *scene = scene_new(
        "{'walls':[{'center':[0,0],'radius':1}],'balls':[{'position':[0,%.17g],'velocity':[1,0]}]}",
        -cos(1e-4));
    sim_skip(scene->sim, 2 * M_PI, UINT64_MAX, 1);
    assert_int_equal(sim_bounces(scene->sim), 31416);
    assert_vec_near(sim_ball_position(scene->sim, 0), 0, -1, 1e-6);
    scene_free(scene);
}

TEST(a_point_flies_past_along_a_tangent_but_not_through_a_cusp) {
    const char *walls[] = {"", ",{'center':[0,2],'radius':1}", ",{'points':[[-3,1],[3,1]]}"};
    for (int i = 0; i < 2; i++) {
        Scene *scene = scene_new("{'walls':[{'center':[0,0],'radius':1}%s],'balls':[{'position':[-"
                                 "2,1],'velocity':[1,0]}]}",
                                 walls[i]);
        scene_run(scene, 4);
        assert_int_equal(sim_bounces(scene->sim) == 0, i == 0);
        assert_vec_near(sim_ball_position(scene->sim, 0), i ? -2 : 2, 1, i ? 1e-5 : 1e-12);
        scene_free(scene);
    }
    Scene *scene = scene_new("{'gravity':[3,10],'restitution':0,'walls':[{'center':[0,0],'radius':"
                             "1}%s],'balls':[{'position':[-2,0.9]}]}",
                             walls[2]);
    assert_vec_near(scene_until(scene, EVENT_REST).position, 0, 1, 1e-5);
    scene_free(scene);
}

TEST(discs_and_shapes_touch_a_curve_from_both_sides) {
    const struct {
        const char *wall, *ball;
        double time;
    } cases[] = {
        {"'radius':10", "'position':[3,0],'radius':5", 4},
        {"'radius':3", "'position':[3,-9],'radius':2", 5},
        {"'radius':[8,5]", "'position':[0,0],'radius':1", 4},
        {"'radius':[8,5]", "'position':[0,-9],'radius':1", 3},
        {"'radius':5", "'position':[2.5,0]," SQUARE, 3.5},
        {"'radius':5", "'position':[3.5,-9]," SQUARE, 4.5},
        {"'radius':[8,5]", "'position':[0.3,-9]," SQUARE, 3.5},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene *scene = scene_new("{'walls':[{'center':[0,0],%s}],'balls':[{%s,'velocity':[0,1]}]}",
                                 cases[i].wall, cases[i].ball);
        assert_near(scene_next(scene).time, cases[i].time, 1e-11);
        scene_free(scene);
    }
}

TEST(a_parabola_meets_a_circle_and_an_ellipse) {
    // From (0, 7) at 3 a second, it has fallen 3 by the time that it is at (3, 4).
    Scene *scene = scene_new("{'gravity':[0,-6],'walls':[{'center':[0,0],'radius':5}],'balls':[{'"
                             "position':[0,7],'velocity':[3,0]}]}");
    assert_vec_near(scene_next(scene).position, 3, 4, 1e-11);
    scene_free(scene);
    scene = scene_new("{'gravity':[0,-6],'walls':[{'center':[0,0],'radius':[10,5]}],'balls':[{'"
                      "position':[0,7],'velocity':[6,0]}]}");
    assert_vec_near(scene_next(scene).position, 6, 4, 1e-11);
    scene_free(scene);
}

TEST(a_zone_and_a_mover_are_round_too) {
    Scene *scene = scene_new("{'zones':[{'center':[0,0],'radius':10,'segments':5}],'balls':[{'"
                             "position':[6,-20],'velocity':[0,1]}]}");
    Event in = scene_next(scene), out = scene_next(scene);
    assert_true(in.zone == 0 && out.kind == EVENT_ZONE && out.zone == NO_INDEX);
    assert_near(in.time, 12, 1e-11);
    assert_near(out.time, 28, 1e-11);
    scene_free(scene);
    scene = scene_new("{'movers':[{'center':[0,0],'radius':4,'axis':[0,1],'travel':20,'speed':1}],'"
                      "balls':[{'position':[3,9],'radius':1}]}");
    Event hit = scene_next(scene);
    assert_near(hit.time, 5, 1e-8);
    assert_vec_near(hit.velocity, 1.6 * 0.6, 1.6 * 0.8, 1e-8);
    scene_free(scene);
}

TEST(a_ball_leaves_a_smooth_dome_where_the_cosine_is_two_thirds) {
    for (int disc = 0; disc < 2; disc++) {
        Scene *scene =
            scene_new("{'gravity':[0,-9.8],'restitution':0,'walls':[{'center':[0,0],'radius':%d}],"
                      "'balls':[{'position':[0,3],'velocity':[0.001,0],'radius':%d}]}",
                      3 - disc, disc);
        scene_until(scene, EVENT_SLIDE);
        for (Event event; sim_ball(scene->sim, 0).state == BALL_SLIDING;)
            assert_true(sim_next(scene->sim, INFINITY, &event));
        assert_near(sim_ball_position(scene->sim, 0).y / 3, 2.0 / 3, 1e-4);
        scene_free(scene);
    }
}

// 2 pi sqrt(L / g), over the arithmetic-geometric mean of 1 and cos(amplitude / 2).
static double pendulum_period(double length, double amplitude) {
    double a = 1, b = cos(amplitude / 2);
    for (int i = 0; i < 8; i++) {
        double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return 2 * M_PI * sqrt(length / 9.8) / a;
}

TEST(a_round_bowl_is_a_pendulum) {
    const double amplitudes[] = {0.01, 0.5, 1.4};
    for (int kind = 0; kind < 6; kind++) {
        double amplitude = amplitudes[kind % 3], radius = kind < 3 ? 0 : 1, length = 5 - radius;
        Scene *scene = scene_new(
            "{'gravity':[0,-9.8],'walls':[{'center':[0,0],'radius':5,'from':180,'to':360}],"
            "'balls':[{'position':[%.17g,%.17g],'radius':%g}]}",
            length * sin(amplitude), -length * cos(amplitude), radius);
        double start = sim_energy(scene->sim), swing = start + 9.8 * length, heading = -1;
        for (int halves = 0; halves < 200;) {
            Event event;
            assert_true(sim_next(scene->sim, INFINITY, &event));
            halves += event.velocity.x * heading < 0;
            heading = event.velocity.x != 0 ? event.velocity.x : heading;
        }
        assert_near(sim_time(scene->sim) / (100 * pendulum_period(length, amplitude)), 1, 1e-3);
        assert_near((sim_energy(scene->sim) - start) / swing, 0, 1e-6);
        scene_free(scene);
    }
}

// With inertia 1/2 it needs 2.75 (R - r). The run-up is an arc of radius 40 into the loop's foot.
TEST(a_rolling_disc_clears_a_loop_only_from_high_enough) {
    for (int clears = 0; clears < 2; clears++) {
        double height = (clears ? 2.77 : 2.73) * 4, cosine = 1 - height / 39;
        Scene *scene = scene_new("{'gravity':[0,-9.8],'restitution':0,'grip':1000,'walls':["
                                 "{'center':[0,40],'radius':40,'from':200,'to':270},{'center':[0,5]"
                                 ",'radius':5,'from':270,'to':490}],"
                                 "'balls':[{'position':[%.17g,%.17g],'radius':1}]}",
                                 -39 * sqrt(1 - cosine * cosine), 40 - 39 * cosine);
        bool over_the_top = false, fell = false;
        for (Event event; !over_the_top && !fell && sim_next(scene->sim, 20, &event);) {
            bool high = event.position.y > 8 && event.position.x > -2;
            fell = high && sim_ball(scene->sim, 0).state == BALL_FLYING;
            over_the_top = high && event.position.x < -1;
        }
        assert_true(clears ? over_the_top : fell);
        scene_free(scene);
    }
}

TEST(a_ball_runs_from_a_line_through_a_rounded_corner_with_no_loss) {
    const char *bodies[] = {"'position':[1,0]", "'position':[1,0.5],'radius':0.5"};
    for (int i = 0; i < 2; i++) {
        Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'walls':[{'path':'M 0 0 L 5 0 "
                                 "A 2 2 0 0 1 7 2 L 7 20'}],"
                                 "'balls':[{%s,'velocity':[12,0]}]}",
                                 bodies[i]);
        double start = sim_energy(scene->sim);
        scene_run(scene, 1.2);
        assert_int_equal(sim_bounces(scene->sim), 0);
        assert_near(sim_ball_position(scene->sim, 0).x, 7 - 0.5 * i, 1e-6);
        assert_near(sim_energy(scene->sim) / start, 1, 1e-9);
        scene_free(scene);
    }
}

TEST(a_disc_that_hops_in_a_bowl_does_not_sink_into_it) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'walls':[{'center':[0,0],'radius':5}],"
                  "'balls':[{'position':[0,-4.49999999],'velocity':[8,0],'radius':0.5}]}");
    for (int i = 0; i < 20000; i++)
        assert_near(vec_length(scene_next(scene).position), 4.5, 1e-11);
    scene_free(scene);
}

// It slides from each arc on to the straight wall that follows, and must stay inside of that.
TEST(a_point_slides_round_a_rounded_table) {
    Scene *scene = scene_new("{'walls':[{'points':[[0,0],[10,0],[10,10],[0,10]],'closed':true,"
                             "'round':2}],'balls':[{'position':[10,5],'velocity':[0,-3]}]}");
    scene_run(scene, (6 + M_PI) / 3);
    assert_vec_near(sim_ball(scene->sim, 0).position, 5, 0, 1e-6);
    scene_run(scene, 100);
    assert_int_not_equal(sim_ball(scene->sim, 0).state, BALL_EXITED);
    scene_free(scene);
}

// It starts a hair above the bottom side, which gravity is square to.
static Scene *skim_rounded_polygon(Random *random) {
    Text points = {0};
    uint32_t sides = 3 + random_below(random, 5);
    double turn = random_between(random, 0, 360);
    for (uint32_t i = 0; i < sides; i++) {
        Vec corner = vec_scale(vec_from_degrees(turn + (i + 0.5) * 360 / sides), 10);
        text_add(&points, "%s[%.17g,%.17g]", i ? "," : "", corner.x, corner.y);
    }
    double radius = 0.3 * random_below(random, 2), round = random_between(random, 0.5, 4);
    double height = radius + pow(10, random_between(random, -11, -6));
    Vec down = vec_from_degrees(turn), at = vec_scale(down, 10 * cos(M_PI / sides) - height);
    Vec gravity = vec_scale(down, 10 * random_below(random, 2));
    Vec velocity = vec_scale(vec_perp(down), random_between(random, -40, 40));
    Scene *scene = scene_new(
        "{'gravity':[%.17g,%.17g],'walls':[{'points':[%s],'closed':true,'round':%.17g}],"
        "'balls':[{'position':[%.17g,%.17g],'velocity':[%.17g,%.17g],'radius':%g}]}",
        gravity.x, gravity.y, points.items, round, at.x, at.y, velocity.x, velocity.y, radius);
    free(points.items);
    return scene;
}

TEST(a_ball_that_skims_a_rounded_polygon_stays_inside) {
    for (uint64_t seed = 0; seed < test_rounds(100); seed++) {
        Scene *scene = skim_rounded_polygon(&(Random){seed});
        Event event;
        for (int i = 0; i < 20000 && sim_next(scene->sim, 8, &event); i++)
            check(vec_length(event.position) < 10, "seed %llu escapes", (unsigned long long)seed);
        scene_free(scene);
    }
}

// CAROM_TEST_EFFORT=100 makes this 1e8 bounces.
TEST(no_ball_escapes_from_touching_curves) {
    uint64_t total = 0;
    for (uint64_t seed = 0; total < test_rounds(1000000); seed++) {
        char *json = generate_level(seed, seed % 4 ? WALLS_TANGENT : WALLS_CURVED,
                                    seed % 3 ? MOTION_POINT : MOTION_DISC);
        Scene *scene = scene_new("%s", json);
        const char *fault = drop_misplaced_balls(scene->sim)
                                ? run_fault(scene->sim, seed % 3 ? 5000 : 500, INFINITY)
                                : NULL;
        check(!fault, "seed %llu: %s\n%s", (unsigned long long)seed, fault, json);
        total += sim_bounces(scene->sim);
        scene_free(scene);
        free(json);
    }
}

TEST(an_elastic_ball_runs_out_of_a_bend_along_the_wall_that_follows) {
    for (int disc = 0; disc < 2; disc++) {
        double radius = 0.25 * disc;
        Scene *scene = scene_new(
            "{'walls':[{'path':'M-2 -1H0A1 1 0 0 1 0 1H-9'},{'points':[[-10,-5],[-10,5]]}],"
            "'balls':[{'position':[-1,%g],'radius':%g,'velocity':[1,0]}]}",
            radius - 1, radius);
        Event event = scene_until(scene, EVENT_BOUNCE);
        assert_int_equal(event.wall, 1);
        assert_vec_near(event.position, radius - 10, 1 - radius, 1e-11);
        scene_free(scene);
    }
}

TEST(a_square_slides_off_the_end_of_an_arc_along_its_tangent) {
    Scene *scene = scene_new("{'walls':[{'center':[0,0],'radius':2.5,'from':234,'to':383},"
                             "{'points':[[-6,9],[6,9]]}],'restitution':0,"
                             "'balls':[{'position':[0,-1],'velocity':[1.05,-2.23],"
                             "'shape':[[-0.1,-0.33],[0.33,-0.1],[0.1,0.33],[-0.33,0.1]]}]}");
    Event event;
    while (sim_next(scene->sim, 100, &event) && event.wall != 1)
        assert_false(sim_ball_is_clustered(scene->sim, 0));
    assert_int_equal(event.wall, 1);
    assert_near(vec_degrees(event.reflection.incoming), 383 + 90 - 360, 1e-10);
    scene_free(scene);
}

TEST(a_point_keeps_its_speed_at_the_very_end_of_a_sharp_arc) {
    for (int step = 0; step < 200; step++) {
        Vec velocity = {-1.5, -1 - 1e-10 * step};
        Scene *scene = scene_new("{'walls':[{'points':[[0,0],[10,0],[10,10],[0,10]]},"
                                 "{'center':[2,6],'radius':[0.5,0.05],'from':180,'to':360}],"
                                 "'balls':[{'position':[4,7],'velocity':[-1.5,%.17g]}]}",
                                 velocity.y);
        assert_near(vec_length(scene_next(scene).velocity), vec_length(velocity), 1e-14);
        scene_free(scene);
    }
}

TEST(a_smooth_path_needs_few_edges_and_holds_its_balls) {
    const char *bodies[] = {"", ",'radius':0.4", ("," SQUARE)};
    for (size_t i = 0; i < 2 * COUNT_OF(bodies); i++) {
        Scene *scene =
            scene_new("{'walls':[{'path':'M-8 0C-8 -9 -2 -9 0 -4S8 -6 8 0S4 8 0 8S-8 9 -8 0Z'}],%s"
                      "'balls':[{'position':[0,2],'velocity':[7,3]%s}]}",
                      i % 2 ? "'gravity':[0,-10],'restitution':0," : "", bodies[i / 2]);
        size_t arcs = scene->level.walls.items->outline.arcs.count;
        assert_in_range(world_mesh(scene->world)->segment_count, 1, arcs / 2);
        const char *fault = run_fault(scene->sim, 1500, 1000);
        check(!fault, "case %zu: %s", i, fault);
        scene_free(scene);
    }
}

TEST(no_long_throw_lands_inside_a_small_circle) {
    Scene *scene = scene_new("{'walls':[{'points':[[0,0],[10,0],[10,10],[0,10]],'closed':true},"
                             "{'center':[5.5,2],'radius':0.5},{'center':[2,1],'radius':0.1}],"
                             "'balls':[{'position':[3,9],'velocity':[1,0.3],'copies':200,"
                             "'spread':360}],'gravity':[2,-10]}");
    sim_skip(scene->sim, 300, UINT64_MAX, 1);
    for (int ball = 0; ball < 200; ball++) {
        assert_true(vec_distance(sim_ball_position(scene->sim, ball), vec(5.5, 2)) >= 0.5);
        assert_true(vec_distance(sim_ball_position(scene->sim, ball), vec(2, 1)) >= 0.1);
    }
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_hits_the_circle_itself),
        cmocka_unit_test(a_point_that_starts_on_a_circle_draws_a_square),
        cmocka_unit_test(a_triangular_orbit_stays_where_it_is),
        cmocka_unit_test(the_laser_leaves_the_white_cell_after_354_hits),
        cmocka_unit_test(an_ellipse_keeps_the_product_of_the_angular_momenta_about_its_foci),
        cmocka_unit_test(segments_change_no_path),
        cmocka_unit_test(a_ray_creeps_round_a_circle_with_the_right_count_of_bounces),
        cmocka_unit_test(a_point_flies_past_along_a_tangent_but_not_through_a_cusp),
        cmocka_unit_test(discs_and_shapes_touch_a_curve_from_both_sides),
        cmocka_unit_test(a_parabola_meets_a_circle_and_an_ellipse),
        cmocka_unit_test(a_zone_and_a_mover_are_round_too),
        cmocka_unit_test(a_ball_leaves_a_smooth_dome_where_the_cosine_is_two_thirds),
        cmocka_unit_test(a_round_bowl_is_a_pendulum),
        cmocka_unit_test(a_rolling_disc_clears_a_loop_only_from_high_enough),
        cmocka_unit_test(a_ball_runs_from_a_line_through_a_rounded_corner_with_no_loss),
        cmocka_unit_test(a_disc_that_hops_in_a_bowl_does_not_sink_into_it),
        cmocka_unit_test(a_point_slides_round_a_rounded_table),
        cmocka_unit_test(a_ball_that_skims_a_rounded_polygon_stays_inside),
        cmocka_unit_test(an_elastic_ball_runs_out_of_a_bend_along_the_wall_that_follows),
        cmocka_unit_test(a_square_slides_off_the_end_of_an_arc_along_its_tangent),
        cmocka_unit_test(a_point_keeps_its_speed_at_the_very_end_of_a_sharp_arc),
        cmocka_unit_test(a_smooth_path_needs_few_edges_and_holds_its_balls),
        cmocka_unit_test(no_long_throw_lands_inside_a_small_circle),
        cmocka_unit_test(no_ball_escapes_from_touching_curves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
