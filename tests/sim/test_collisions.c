// Discs against each other, and balls against movers.
#include "support/check.h"
#include "support/crowd.h"
#include "support/scene.h"

TEST(two_discs_and_a_wall_count_the_digits_of_pi) {
    const double ratios[] = {1, 1e2, 1e4, 1e10, 1e12};
    const uint64_t counts[] = {3, 31, 314, 314159, 3141592};
    for (size_t i = 0; i < COUNT_OF(ratios); i++) {
        Scene *scene = scene_new(
            "{'walls':[{'points':[[0,-1],[0,1]]}],'balls':[{'position':[2,0],'radius':0.5},"
            "{'position':[5,0],'velocity':[-1,0],'radius':0.5,'mass':%g}]}",
            ratios[i]);
        assert_true(sim_skip(scene->sim, INFINITY, UINT64_MAX, 1));
        assert_int_equal(sim_bounces(scene->sim), counts[i]);
        scene_free(scene);
    }
}

TEST(a_collision_keeps_momentum_and_follows_the_restitution) {
    Scene *scene = scene_new(
        "{'restitution':0.5,'balls':[{'position':[0,0],'velocity':[4,0],'radius':1,'mass':1},"
        "{'position':[6,0],'radius':1,'mass':3}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.kind, EVENT_COLLISION);
    assert_near(event.time, 1, 1e-15);
    assert_vec_near(event.reflection.surface.velocity, 1, 0, 1e-15);
    assert_vec_near(sim_ball(scene->sim, 0).velocity, -0.5, 0, 1e-15);
    assert_vec_near(sim_ball(scene->sim, 1).velocity, 1.5, 0, 1e-15);
    scene_free(scene);
}

TEST(a_row_of_touching_discs_hands_the_blow_on) {
    Scene *scene = scene_new(
        "{'balls':[{'position':[-3,0],'velocity':[1,0],'radius':1},{'position':[0,0],'radius':1},"
        "{'position':[2,0],'radius':1},{'position':[4,0],'radius':1}]}");
    sim_skip(scene->sim, 2, UINT64_MAX, 1);
    for (int ball = 0; ball < 4; ball++)
        assert_vec_near(sim_ball(scene->sim, ball).velocity, ball == 3, 0, 1e-15);
    scene_free(scene);
}

TEST(a_jammed_row_does_not_stop_time) {
    Scene *scene = scene_new(
        "{'walls':[{'points':[[0,-2],[4,-2],[4,2],[0,2]],'closed':true}],"
        "'balls':[{'position':[1,0],'velocity':[1,0],'radius':1},{'position':[3,0],'radius':1}]}");
    sim_skip(scene->sim, 1, 100000, 1);
    assert_true(sim_bounces(scene->sim) < 100000);
    scene_free(scene);
}

TEST(a_gas_keeps_its_energy_and_its_discs_apart) {
    char *json = crowd_level(200, 1, 0);
    Scene *scene = scene_new("%s", json);
    double start = sim_energy(scene->sim);
    for (uint64_t bounces = 5000; bounces <= 100000; bounces += 5000) {
        sim_skip(scene->sim, INFINITY, bounces, 1);
        assert_near(crowd_overlap(scene->sim), 0, 1e-9);
    }
    assert_near(sim_energy(scene->sim) / start, 1, 1e-9);
    scene_free(scene);
    free(json);
}

TEST(a_giant_among_small_discs_overlaps_none) {
    char *json = crowd_level(400, 1, 0);
    Scene *scene = scene_new("%s", json);
    Vec middle = {10, 10};
    for (int ball = 1; ball < 400; ball++)
        if (vec_distance(sim_ball_position(scene->sim, ball), middle) < 3.5)
            sim_remove_ball(scene->sim, ball);
    assert_true(sim_place_ball(scene->sim, 0, middle, vec(0, 0)) &&
                sim_set_radius(scene->sim, 0, 3));
    for (int tenth = 1; tenth < 100; tenth++) {
        sim_skip(scene->sim, tenth / 10.0, UINT64_MAX, 1);
        for (int ball = 1; ball < 400; ball++)
            assert_true(sim_ball(scene->sim, ball).state == BALL_REMOVED ||
                        vec_distance(sim_ball_position(scene->sim, ball),
                                     sim_ball_position(scene->sim, 0)) > 3.25 - 1e-9);
    }
    assert_true(sim_ball(scene->sim, 0).bounces > 100);
    scene_free(scene);
    free(json);
}

TEST(a_heap_settles_and_falls_when_its_base_is_taken_away) {
    char *json = crowd_level(60, 0.5, 9.8);
    Scene *scene = scene_new("%s", json);
    sim_skip(scene->sim, 120, UINT64_MAX, 1);
    assert_false(sim_is_moving(scene->sim));
    assert_near(crowd_overlap(scene->sim), 0, 0.01);
    int top = 0;
    for (int ball = 0; ball < 60; ball++)
        top = sim_ball_position(scene->sim, ball).y > sim_ball_position(scene->sim, top).y ? ball
                                                                                           : top;
    for (int ball = 0; ball < 60; ball++)
        if (ball != top)
            sim_remove_ball(scene->sim, ball);
    sim_skip(scene->sim, sim_time(scene->sim) + 10, UINT64_MAX, 1);
    assert_near(sim_ball_position(scene->sim, top).y, sim_ball(scene->sim, top).radius, 1e-9);
    scene_free(scene);
    free(json);
}

TEST(a_disc_that_rattles_in_a_cage_loses_its_speed) {
    Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0.9,'balls':[{'position':[0,0],'"
                             "velocity':[3,1],'radius':0.99999},"
                             "{'position':[0,2],'radius':1,'distance':0},{'position':[1.6,-1.2],'"
                             "radius':1,'distance':0},"
                             "{'position':[-1.6,-1.2],'radius':1,'distance':0}]}");
    sim_skip(scene->sim, 10, 20000, 1);
    assert_false(sim_is_moving(scene->sim));
    scene_free(scene);
}

TEST(an_inelastic_gas_does_not_collapse) {
    for (int weighed = 0; weighed < 2; weighed++) {
        char *json = crowd_level(150, 0.1, 1e-9 * weighed);
        Scene *scene = scene_new("%s", json);
        double overlaps = 0;
        for (int time = 10; time <= 200; time += 10) {
            sim_skip(scene->sim, time, 3000000, 1);
            assert_near(sim_time(scene->sim), time, 0);
            overlaps += crowd_overlap(scene->sim);
        }
        assert_near(overlaps / 20, 0, 0.04); // in a blow, and soon undone
        scene_free(scene);
        free(json);
    }
}

TEST(a_paddle_adds_twice_its_speed) {
    Scene *scene = scene_new("{'movers':[{'points':[[0,-1],[0,1]],'axis':[1,0],'travel':10,'speed':"
                             "2,'drive':'shuttle'}],"
                             "'balls':[{'position':[7,0],'velocity':[-1,0],'radius':1}]}");
    Event event = scene_next(scene);
    assert_near(event.time, 2, 1e-8);
    assert_vec_near(event.velocity, 5, 0, 1e-12);
    scene_free(scene);
}

TEST(a_flipper_hits_with_its_speed_at_that_point) {
    Scene *scene = scene_new("{'movers':[{'points':[[0,0],[4,0]],'pivot':[0,0],'travel':120,'speed'"
                             ":90,'drive':'shuttle'}],"
                             "'balls':[{'position':[-0.5,3],'radius':0.5}]}");
    Event event = scene_next(scene);
    assert_near(event.time, 1, 1e-8);
    assert_vec_near(event.velocity, -2 * 3 * M_PI / 2, 0, 1e-7);
    scene_free(scene);
}

TEST(a_paddle_stalls_rather_than_squeeze_a_ball) {
    const char *bodies[] = {"'radius':0.5",
                            "'shape':[[-0.5,-0.5],[0.5,-0.5],[0.5,0.5],[-0.5,0.5]]"};
    for (int kind = 0; kind < 4; kind++) {
        Scene *scene = scene_new(
            "{'restitution':%d,'walls':[{'points':[[5,-3],[5,3]]}],"
            "'movers':[{'points':[[0,-2],[0,2]],'axis':[1,0],'travel':10,'drive':'game'}],"
            "'balls':[{'position':[3,0],%s}]}",
            kind / 2, bodies[kind % 2]);
        sim_drive_mover(scene->sim, 0, 10, 3);
        for (Event event; sim_next(scene->sim, 5, &event);)
            assert_true(sim_mover_place(scene->sim, 0) <=
                        sim_ball_position(scene->sim, 0).x - 0.5 + 1e-6);
        assert_near(sim_mover_place(scene->sim, 0), 3.9, 0.1 + 1e-6);
        sim_drive_mover(scene->sim, 0, 0, 3);
        sim_skip(scene->sim, 7, UINT64_MAX, 1);
        assert_near(sim_mover_place(scene->sim, 0), 0, 0);
        scene_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_discs_and_a_wall_count_the_digits_of_pi),
        cmocka_unit_test(a_collision_keeps_momentum_and_follows_the_restitution),
        cmocka_unit_test(a_row_of_touching_discs_hands_the_blow_on),
        cmocka_unit_test(a_jammed_row_does_not_stop_time),
        cmocka_unit_test(a_gas_keeps_its_energy_and_its_discs_apart),
        cmocka_unit_test(a_giant_among_small_discs_overlaps_none),
        cmocka_unit_test(a_heap_settles_and_falls_when_its_base_is_taken_away),
        cmocka_unit_test(a_disc_that_rattles_in_a_cage_loses_its_speed),
        cmocka_unit_test(an_inelastic_gas_does_not_collapse),
        cmocka_unit_test(a_paddle_adds_twice_its_speed),
        cmocka_unit_test(a_flipper_hits_with_its_speed_at_that_point),
        cmocka_unit_test(a_paddle_stalls_rather_than_squeeze_a_ball),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
