// One ball on fixed walls and seams: whether it flies, slides or rests. Against closed forms.
#include "base/text.h"
#include "support/check.h"
#include "support/laws.h"
#include "support/scene.h"

#define FLOOR "{'points':[[-50,0],[50,0]]}"
#define SQUARE "'shape':[[-1,-1],[1,-1],[1,1],[-1,1]]"

static const char *const BODIES[] = {"'radius':0", "'radius':1", SQUARE};

// ---- Hops and rest ----

TEST(a_slow_ball_on_a_smooth_floor_does_not_stop) {
    Scene *scene = scene_new("{'gravity':[0,-10],'walls':[" FLOOR
                             "],'balls':[{'position':[0,1],'radius':1,'velocity':[1e-4,0]}]}");
    scene_run(scene, 100);
    assert_vec_near(scene_ball(scene, 0).position, 0.01, 1, 1e-12);
    scene_free(scene);
}

TEST(the_last_of_an_elastic_hop_does_not_become_a_slide) {
    for (int way = -1; way <= 1; way += 2) {
        Scene *scene = scene_new("{'gravity':[0,-10],'walls':[" FLOOR "],'balls':["
                                 "{'position':[0,1],'radius':1,'velocity':[1e-6,%g]}]}",
                                 way * 1e-4);
        scene_run(scene, 1);
        assert_vec_near(scene_ball(scene, 0).velocity, 1e-6, 0, 1e-12);
        scene_free(scene);
    }
}

TEST(a_dead_ball_falls_from_the_top_of_a_ring) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'restitution':0,'walls':[{'center':[0,0],'radius':4}],"
                  "'balls':[{'position':[0,0],'radius':1,'velocity':[0,20]}]}");
    scene_run(scene, scene_next(scene).time + 1);
    assert_vec_near(scene_ball(scene, 0).position, 0, 3 - 5, 1e-9);
    scene_free(scene);
}

TEST(a_kicker_kicks_however_softly_it_is_met) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'walls':[{'points':[[-50,0],[50,0]],'kick':2}],"
        "'balls':[{'position':[0,1.0000001],'radius':1}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.kind, EVENT_BOUNCE);
    assert_near(event.time, sqrt(2e-8), 1e-9);
    assert_vec_near(event.velocity, 0, 2, 1e-12);
    scene_free(scene);
}

TEST(a_weightless_elastic_ball_flies_along_a_wall_and_does_not_slide) {
    Scene *scene = scene_new("{'walls':[" FLOOR "],'balls':[{'position':[0,1],'radius':1},"
                             "{'position':[-3,1],'radius':1,'velocity':[1,0]}]}");
    scene_run(scene, 2);
    assert_int_equal(scene_ball(scene, 0).state, BALL_FLYING);
    assert_vec_near(scene_ball(scene, 0).position, 1, 1, 1e-12);
    scene_free(scene);
}

TEST(an_all_but_dead_ball_rests_where_it_lands) {
    Scene *scene = scene_new("{'gravity':[0,-10],'restitution':1e-5,'walls':[" FLOOR
                             "],'balls':[{'position':[0,6],'radius':1}]}");
    assert_vec_near(scene_until(scene, EVENT_REST).position, 0, 1, 1e-12);
    scene_free(scene);
}

TEST(a_slide_that_enters_a_zone_as_it_meets_a_wall_still_bounces) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'walls':[{'points':[[-9,0],[3,0],[3,9]]}],"
        "'zones':[{'points':[[1.999999999,-1],[9,-1],[9,9],[1.999999999,9]],'friction':1}],"
        "'balls':[{'position':[0,1],'radius':1,'velocity':[1,0]}]}");
    scene_run(scene, 3);
    assert_vec_near(scene_ball(scene, 0).position, 1, 1, 1e-7);
    assert_int_equal(sim_bounces(scene->sim), 1);
    scene_free(scene);
}

TEST(an_all_but_dead_point_stays_in_its_ring) {
    for (int power = 3; power < 12; power++) {
        Scene *scene = scene_new("{'restitution':1e-%d,'walls':[{'center':[0,0],'radius':5}],"
                                 "'balls':[{'position':[0,3],'velocity':[5,0]}]}",
                                 power);
        scene_run(scene, 0.81);
        assert_near(vec_length(scene_ball(scene, 0).position), 5, 1e-4);
        assert_near(vec_length(scene_ball(scene, 0).velocity), 3, 1e-4);
        scene_free(scene);
    }
}

// ---- Spin ----

// Its rim slows at g grip / inertia + friction.
TEST(a_disc_that_friction_holds_spins_down_where_it_is) {
    const char *walls[] = {FLOOR, "{'center':[0,3],'radius':3,'from':200,'to':300}"};
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        Scene *scene = scene_new("{'gravity':[0,-10],'grip':0.2,'friction':3,'walls':[%s],"
                                 "'balls':[{'position':[0,1],'radius':1,'spin':%.17g}]}",
                                 walls[i], degrees(14));
        scene_run(scene, 1);
        assert_near(radians(scene_ball(scene, 0).spin), 7, 1e-5);
        assert_false(sim_ball_is_clustered(scene->sim, 0));
        scene_run(scene, 3);
        assert_vec_near(scene_ball(scene, 0).position, 0, 1, 1e-9);
        assert_false(sim_is_moving(scene->sim));
        scene_free(scene);
    }
}

TEST(friction_holds_a_disc_on_a_slope_that_is_too_steep_for_its_grip) {
    Scene *scene = scene_new("{'gravity':[5,-10],'grip':0.1,'friction':5,'walls':[" FLOOR
                             "],'balls':[{'position':[0,1],'radius':1}]}");
    assert_int_equal(scene_count(scene, EVENT_REST, 1), 1);
    assert_vec_near(scene_ball(scene, 0).position, 0, 1, 1e-12);
    scene_free(scene);
}

TEST(backspin_turns_into_topspin_at_a_steady_rate) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'grip':0.1,'walls':[{'points':[[-2,0],[8,0]]}],"
                  "'balls':[{'position':[0,1],'radius':1,'velocity':[10,0],'spin':%.17g}]}",
                  degrees(1));
    scene_run(scene, 0.75);
    assert_near(radians(scene_ball(scene, 0).spin), 1 - 2 * 0.75, 1e-12);
    scene_free(scene);
}

// ---- Walls that are one-way, short or small ----

TEST(every_kind_of_ball_slides_through_a_gate_over_the_joints_of_a_floor) {
    const char *gates[] = {"'points':[[0,3],[0,0]]", "'path':'M 0 4 A 3 3 0 0 1 0 0'",
                           "'path':'M 0 4 A 3 3 0 0 0 0 0'"};
    for (size_t kind = 0; kind < COUNT_OF(gates) * COUNT_OF(BODIES); kind++) {
        double height = kind % 3 ? 1 : 0;
        Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'walls':[{%s,'one_way':true},"
                                 "{'points':[[-9,0],[-1.5,0],[-0.5,0],[0.5,0],[9,0]]}],"
                                 "'balls':[{'position':[-4,%.8f],'velocity':[2,0],%s}]}",
                                 gates[kind / 3], height + 1e-7, BODIES[kind % 3]);
        scene_run(scene, 4);
        assert_vec_near(scene_ball(scene, 0).position, 4, height, 1e-9);
        scene_free(scene);
    }
}

TEST(a_square_that_starts_against_a_round_gate_goes_through) {
    Scene *scene = scene_new("{'gravity':[0,-10],'walls':[" FLOOR
                             ",{'path':'M 0 1.5 A 0.5 0.5 0 0 1 0 0.5','one_way':true}],"
                             "'balls':[{'position':[-1.5,1],'velocity':[1,0]," SQUARE "}]}");
    scene_run(scene, 3.5);
    assert_vec_near(scene_ball(scene, 0).position, 2, 1, 1e-9);
    scene_free(scene);
}

TEST(a_ball_meets_the_nearer_of_two_walls_that_all_but_coincide) {
    const char *upper = "{'points':[[-50,0],[50,0]]}",
               *lower = "{'points':[[-40,-1.5e-8],[40,-1.5e-8]],'restitution':0}";
    for (size_t kind = 0; kind < 2 * COUNT_OF(BODIES); kind++) {
        Scene *scene = scene_new("{'walls':[%s,%s,{'points':[[0,0],[0,-1]]}],'balls':[{'position':["
                                 "-4,%d],'velocity':[1,-1],%s}]}",
                                 kind % 2 ? upper : lower, kind % 2 ? lower : upper,
                                 kind < 2 ? 4 : 5, BODIES[kind / 2]);
        assert_vec_near(scene_next(scene).velocity, 1, 1, 1e-9);
        scene_free(scene);
    }
}

// The other wall's end is so near that the two are joined, which bends the short one.
TEST(a_join_does_not_change_a_walls_normal) {
    for (int side = -1; side <= 1; side += 2) {
        Scene *scene =
            scene_new("{'walls':[{'points':[[%g,5e-9],[%d,-50]]},{'points':[[0,0],[%g,0]]},"
                      "{'points':[[0,-5e-9],[%d,-50]]}],"
                      "'balls':[{'position':[%g,1],'velocity':[0,-1]}]}",
                      side * 1e-4, side * 50, side * 1e-4, side * -50, side * 5e-5);
        assert_vec_near(scene_next(scene).velocity, 0, 1, 1e-15);
        scene_free(scene);
    }
}

TEST(a_shape_overlaps_a_circle_only_where_the_two_meet) {
    Scene *scene = scene_new(
        "{'walls':[{'center':[0,0],'radius':0.25}],'balls':[{'position':[9,9]," SQUARE "}]}");
    BallDef square = ball_def(scene->level.balls.items);
    for (int place = 0; place < 40 * 40; place++) {
        div_t cell = div(place, 40);
        square.position = vec(0.08 * cell.quot - 1.57, 0.08 * cell.rem - 1.55);
        Vec outside =
            vec(greater(fabs(square.position.x) - 1, 0), greater(fabs(square.position.y) - 1, 0));
        assert_int_equal(sim_overlapped_wall(scene->sim, &square) != NO_INDEX,
                         vec_length(outside) < 0.25);
    }
    scene_free(scene);
}

// ---- Seams ----

// Two zones slope towards x = 0, from y = 0 to 4.
static Scene *in_valley(const char *walls, double start, Vec velocity) {
    return scene_new(
        "{'walls':[%s],'zones':[{'points':[[-4,0],[0,0],[0,4],[-4,4]],'gravity':[3,0]},"
        "{'points':[[0,0],[4,0],[4,4],[0,4]],'gravity':[-3,0]}],"
        "'balls':[{'position':[0,%.17g],'velocity':[%g,%g]}]}",
        walls, start, velocity.x, velocity.y);
}

TEST(a_ball_runs_straight_out_of_either_end_of_a_valley) {
    const double lengths[] = {2, 1e-3, 1e-7, 1e-8};
    for (size_t i = 0; i < 4 * COUNT_OF(lengths); i++) {
        double way = i % 2 ? 1 : -1;
        Scene *scene = in_valley("{'center':[0,0],'radius':20}", 2 + way * (2 - lengths[i / 4]),
                                 vec(i / 2 % 2 ? 1e-7 : -1e-7, way));
        assert_null(law_fault(scene->sim, 9, 5));
        assert_int_equal(scene_run(scene, 5), 1);
        assert_vec_near(scene_ball(scene, 0).velocity, 0, way, 1e-5);
        scene_free(scene);
    }
}

TEST(every_kind_of_ball_runs_along_a_valley_in_few_steps) {
    for (size_t kind = 0; kind < COUNT_OF(BODIES); kind++) {
        Scene *scene =
            scene_new("{'zones':[{'points':[[-4,0],[0,0],[0,4],[-4,4]],'gravity':[3,0.5]},"
                      "{'points':[[0,0],[4,0],[4,4],[0,4]],'gravity':[-3,0.5]}],"
                      "'balls':[{'position':[0,2],'velocity':[1e-7,0],%s}]}",
                      BODIES[kind]);
        assert_true(scene_count(scene, EVENT_STEP, 2) < 10);
        assert_vec_near(scene_ball(scene, 0).velocity, 0, 1, 1e-6);
        scene_free(scene);
    }
}

TEST(a_ball_bounces_back_along_a_valley) {
    const double starts[] = {1, 3 - 1e-9, 2, 4 - 1e-8};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        double end = i < 2 ? 3 : 4;
        char *wall =
            text_format("{'points':[[-9,%g],[9,%g]]},{'center':[0,0],'radius':20}", end, end);
        Scene *scene = in_valley(wall, starts[i] - 6e-9, vec(0, 1));
        assert_int_equal(scene_count(scene, EVENT_BOUNCE, end - starts[i] + 1), 1);
        assert_vec_near(scene_ball(scene, 0).position, 0, end - 1, 1e-3);
        scene_free(scene);
        free(wall);
    }
}

TEST(a_ball_that_only_just_climbs_to_a_seam_rolls_back) {
    Scene *scene = scene_new(
        "{'gravity':[-2,0],'zones':[{'points':[[0,-9],[9,-9],[9,9],[0,9]],'gravity':[-3,2]}],"
        "'balls':[{'position':[-0.99999999,0],'velocity':[2,1]}]}");
    scene_run(scene, 2);
    assert_vec_near(scene_ball(scene, 0).position, -1, 2, 1e-3);
    scene_free(scene);
}

TEST(every_kind_of_ball_follows_a_round_seam) {
    for (size_t i = 0; i < COUNT_OF(BODIES); i++) {
        Scene *scene =
            scene_new("{'gravity':[0,-10],'zones':[{'center':[0,0],'radius':4,'gravity':[0,10]}],"
                      "'balls':[{'position':[0,4],'velocity':[1,0],%s}]}",
                      BODIES[i]);
        scene_run(scene, 1);
        assert_near(vec_length(scene_ball(scene, 0).position), 4, 1e-6);
        assert_near(scene_ball(scene, 0).position.x, 1, 0.1);
        scene_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_ball_on_a_smooth_floor_does_not_stop),
        cmocka_unit_test(the_last_of_an_elastic_hop_does_not_become_a_slide),
        cmocka_unit_test(a_dead_ball_falls_from_the_top_of_a_ring),
        cmocka_unit_test(a_kicker_kicks_however_softly_it_is_met),
        cmocka_unit_test(a_weightless_elastic_ball_flies_along_a_wall_and_does_not_slide),
        cmocka_unit_test(an_all_but_dead_ball_rests_where_it_lands),
        cmocka_unit_test(a_slide_that_enters_a_zone_as_it_meets_a_wall_still_bounces),
        cmocka_unit_test(an_all_but_dead_point_stays_in_its_ring),
        cmocka_unit_test(a_disc_that_friction_holds_spins_down_where_it_is),
        cmocka_unit_test(friction_holds_a_disc_on_a_slope_that_is_too_steep_for_its_grip),
        cmocka_unit_test(backspin_turns_into_topspin_at_a_steady_rate),
        cmocka_unit_test(every_kind_of_ball_slides_through_a_gate_over_the_joints_of_a_floor),
        cmocka_unit_test(a_square_that_starts_against_a_round_gate_goes_through),
        cmocka_unit_test(a_ball_meets_the_nearer_of_two_walls_that_all_but_coincide),
        cmocka_unit_test(a_join_does_not_change_a_walls_normal),
        cmocka_unit_test(a_shape_overlaps_a_circle_only_where_the_two_meet),
        cmocka_unit_test(a_ball_runs_straight_out_of_either_end_of_a_valley),
        cmocka_unit_test(every_kind_of_ball_runs_along_a_valley_in_few_steps),
        cmocka_unit_test(a_ball_bounces_back_along_a_valley),
        cmocka_unit_test(a_ball_that_only_just_climbs_to_a_seam_rolls_back),
        cmocka_unit_test(every_kind_of_ball_follows_a_round_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
