// Several contacts at once: impacts, supports and clusters. The levels are in tests/levels.
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "support/crowd.h"
#include "support/invariants.h"
#include "support/scene.h"

#define FLOOR "{'points':[[-50,0],[50,0]]}"

static Scene *fault_at(const char *name, double time) {
    char *path = text_format("faults/%s", name);
    Scene *scene = scene_load(path);
    scene_run(scene, time);
    free(path);
    return scene;
}

TEST(the_frozen_regressions_run_soundly) {
    glob_t found = level_files("regressions");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Scene *scene = scene_from_file(found.gl_pathv[i]);
        check(drop_misplaced_balls(scene->sim), "%s has no ball", found.gl_pathv[i]);
        double energy = sim_energy(scene->sim);
        const char *fault = run_fault(scene->sim, 2000, 1000);
        check(!fault, "%s: %s", found.gl_pathv[i], fault);
        check(scene_ball(scene, 0).state != BALL_EXITED, "%s: it escaped", found.gl_pathv[i]);
        Physics physics = sim_physics(scene->sim);
        // Under gravity, being put on a vertex changes the height by up to the join distance.
        double error = vec_is_zero(physics.gravity) ? 1e-11 : 1e-9;
        if (scene->level.balls.count == 1 && physics.restitution == 1 && physics.friction == 0)
            assert_near(sim_energy(scene->sim) / energy, 1, error);
        scene_free(scene);
    }
    globfree(&found);
}

TEST(the_frozen_regressions_run_alike_with_no_shortcuts) {
    glob_t found = level_files("regressions");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Scene *scene = scene_from_file(found.gl_pathv[i]);
        drop_misplaced_balls(scene->sim);
        Sim *plain = sim_clone(scene->sim);
        sim_use_shortcuts(plain, false);
        Event event;
        for (int step = 0; step < 500; step++) {
            sim_next(scene->sim, 1000, &event);
            sim_next(plain, 1000, &event);
        }
        check(sims_agree(scene->sim, plain), "%s runs otherwise", found.gl_pathv[i]);
        sim_free(plain);
        scene_free(scene);
    }
    globfree(&found);
}

TEST(dead_discs_move_off_as_one) {
    Scene *scene = fault_at("dead-row", 8);
    for (int ball = 0; ball < 3; ball++)
        assert_vec_near(scene_ball(scene, ball).velocity, 1, 0, 1e-9);
    scene_free(scene);
}

TEST(one_disc_meets_two_at_one_instant) {
    Scene *scene = fault_at("split-shot", 0);
    Event first = scene_next(scene), second = scene_next(scene);
    assert_true(first.time == second.time && first.contacts == 2 && first.other != second.other);
    assert_vec_near(first.own.outgoing, -1, 0, 1e-12);
    assert_vec_near(scene_ball(scene, 1).velocity, 3, sqrt(3), 1e-12);
    assert_vec_near(scene_ball(scene, 2).velocity, 3, -sqrt(3), 1e-12);
    scene_free(scene);
}

// The places are the cue ball's and then the rack's, row by row.
static Scene *break_rack(const int order[16], double restitution, Vec velocities[16]) {
    Text balls = {0};
    for (int i = 0; i < 16; i++) {
        int row = (int)((sqrt(8.0 * order[i]) - 1) / 2), place = order[i] - 1 - row * (row + 1) / 2;
        Vec at = order[i] ? vec(sqrt(3) * row, 2 * place - row) : vec(-5, 0);
        text_add(&balls, "%s{'position':[%.17g,%g],'radius':1,'velocity':[%d,0]}", i ? "," : "",
                 at.x, at.y, order[i] ? 0 : 6);
    }
    Scene *scene = scene_new("{'restitution':%g,'balls':[%s]}", restitution, balls.items);
    free(balls.items);
    scene_run(scene, 0.5 + 1e-6);
    for (int i = 0; i < 16; i++)
        velocities[order[i]] = scene_ball(scene, i).velocity;
    return scene;
}

TEST(a_rack_breaks_symmetrically_in_any_order) {
    int order[16];
    for (int i = 0; i < 16; i++)
        order[i] = i;
    Random random = {7};
    Vec first[2][16];
    for (int round = 0; round < 40; round++) {
        Vec after[16], momentum = {0, 0};
        Scene *scene = break_rack(order, round % 2 ? 0.9 : 1, after);
        assert_true(round % 2 ? sim_energy(scene->sim) < 18
                              : fabs(sim_energy(scene->sim) / 18 - 1) < 1e-9);
        for (int row = 0, i = 1; row < 5; i += ++row)
            for (int place = 0; place <= row; place++)
                assert_vec_near(after[i + place], after[i + row - place].x,
                                -after[i + row - place].y, 1e-9);
        if (round < 2)
            memcpy(first[round], after, sizeof after);
        for (int i = 0; i < 16; i++) {
            assert_vec_near(after[i], first[round % 2][i].x, first[round % 2][i].y, 1e-9);
            momentum = vec_add(momentum, after[i]);
        }
        assert_vec_near(momentum, 6, 0, 1e-9);
        scene_free(scene);
        for (int i = 15; i > 0; i--) {
            int other = (int)random_below(&random, (uint32_t)i + 1), own = order[i];
            order[i] = order[other];
            order[other] = own;
        }
    }
}

TEST(a_long_elastic_row_passes_the_blow_along) {
    Scene *scene =
        scene_new("{'balls':[{'position':[-3,0],'velocity':[1,0],'radius':1},"
                  "{'position':[0,0],'radius':1,'repeat':[{'count':300,'offset':[2,0]}]}]}");
    scene_run(scene, 2);
    assert_vec_near(scene_ball(scene, 300).velocity, 1, 0, 1e-12);
    assert_near(sim_energy(scene->sim), 0.5, 1e-12);
    scene_free(scene);
}

// That takes some 31,000 reflections at one instant.
TEST(a_heavy_disc_rebounds_off_a_light_one_that_lies_against_a_wall) {
    Scene *scene = scene_new("{'walls':[" FLOOR "],'balls':["
                             "{'position':[0,1],'radius':1,'mass':1e-4,'velocity':[1,0]},"
                             "{'position':[0,3],'radius':1,'mass':1e4,'velocity':[1,-1]}]}");
    double energy = sim_energy(scene->sim);
    scene_run(scene, 1);
    assert_vec_near(scene_ball(scene, 1).velocity, 1, 1, 1e-6);
    assert_near(sim_energy(scene->sim) / energy, 1, 1e-9);
    scene_free(scene);
}

TEST(two_elastic_discs_that_fill_a_channel_keep_their_energy) {
    Scene *scene = scene_new("{'walls':[" FLOOR ",{'points':[[-50,4],[50,4]]}],'balls':["
                             "{'position':[0,1],'radius':1,'velocity':[1,0]},"
                             "{'position':[0,3],'radius':1,'velocity':[1,-1]}]}");
    scene_run(scene, 1);
    assert_near(sim_energy(scene->sim), 1.5, 1e-9);
    scene_free(scene);
}

// So flat a hop becomes a slide, whether the ball comes down or goes up.
TEST(an_elastic_ball_that_skims_the_floor_keeps_its_speed) {
    for (int sign = -1; sign <= 1; sign += 2) {
        Scene *scene = scene_new("{'gravity':[0,-10],'walls':[" FLOOR "],'balls':["
                                 "{'position':[0,1],'radius':1,'velocity':[1e-3,%g]}]}",
                                 sign * 1e-5);
        scene_run(scene, 1);
        assert_vec_near(scene_ball(scene, 0).velocity, hypot(1e-3, 1e-5), 0, 1e-15);
        scene_free(scene);
    }
}

TEST(an_elastic_point_slides_over_a_slight_bend_with_all_its_energy) {
    Scene *scene = scene_new("{'gravity':[0,-10],'walls':[{'points':[[-50,0],[0,0],[50,-5e-4]]}],"
                             "'balls':[{'position':[-1,1e-9],'velocity':[1,0]}]}");
    scene_run(scene, 0.5);
    double before = vec_square(scene_ball(scene, 0).velocity);
    scene_run(scene, 2);
    BallView ball = scene_ball(scene, 0);
    assert_near(vec_square(ball.velocity) + 20 * ball.position.y, before, 1e-13);
    scene_free(scene);
}

TEST(a_disc_on_the_floor_passes_a_blow_back_through_it) {
    Scene *scene = scene_new("{'gravity':[0,-10],'walls':[" FLOOR "],'balls':["
                             "{'position':[0,1],'radius':1},{'position':[0,3],'radius':1},{'"
                             "position':[0,25],'radius':1}]}");
    scene_run(scene, 3);
    assert_vec_near(scene_ball(scene, 2).position, 0, 20, 1e-3);
    assert_near(scene_ball(scene, 1).position.y, 3, 1e-3);
    scene_free(scene);
}

TEST(a_heavy_disc_ploughs_through_a_sleeping_stack) {
    Scene *scene = fault_at("heavy-meets-stack", 8);
    double momentum = 0;
    for (int ball = 0; ball < 3; ball++)
        momentum += scene_ball(scene, ball).mass * scene_ball(scene, ball).velocity.x;
    assert_near(momentum, 600, 1e-6);
    assert_near(scene_ball(scene, 2).velocity.x, 0.6, 0.01);
    scene_free(scene);
}

TEST(a_light_disc_holds_up_one_a_thousand_times_as_heavy) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'walls':[{'points':[[-1,9],[-1,0],[1,0],[1,9]]}],"
        "'balls':[{'position':[0,1],'radius':1},{'position':[0,3],'radius':1},"
        "{'position':[0,7],'radius':1,'mass':1000}]}");
    scene_run(scene, 10);
    assert_false(sim_is_moving(scene->sim));
    assert_near(scene_ball(scene, 2).position.y, 5, 0.04);
    scene_free(scene);
}

TEST(a_lift_carries_a_stack_up_and_down) {
    Scene *scene = fault_at("lift", 5);
    for (int ball = 0; ball < 2; ball++) {
        assert_near(scene_ball(scene, ball).position.y, 7.5 + ball, 1e-3);
        assert_vec_near(scene_ball(scene, ball).velocity, 0, 1, 1e-6);
    }
    scene_free(scene);
    scene = fault_at("lift-down", 150);
    for (int ball = 0; ball < 2; ball++)
        assert_near(scene_ball(scene, ball).position.y, 2.5 + ball, 0.02);
    scene_free(scene);
}

TEST(a_piston_pushes_a_row_and_stalls_only_at_the_wall) {
    Scene *scene = fault_at("piston", 14);
    assert_near(scene_ball(scene, 0).position.x, 15.5, 1e-6);
    assert_near(scene_ball(scene, 1).position.x, 16.5, 1e-6);
    scene_free(scene);
    for (int weighed = 0; weighed < 2; weighed++) {
        // The longer row is more than one look for a squeeze takes in.
        int count = weighed ? 80 : 3;
        scene = scene_new(
            "{'gravity':[0,%d],'restitution':0,'walls':[{'points':[[0,1],[%d,1],[%d,0],[0,0]]}],"
            "'movers':[{'points':[[0,0],[0,1]],'axis':[1,0],'travel':9,'drive':'game'}],"
            "'balls':[{'position':[1,0.5],'radius':0.5,'repeat':[{'count':%d,'offset':[1,0]}]}]}",
            -10 * weighed, count + 2, count + 2, count);
        sim_drive_mover(scene->sim, 0, 9, 1);
        scene_run(scene, 4);
        assert_near(sim_mover_place(scene->sim, 0), 2, 0.025 * count);
        sim_remove_ball(scene->sim, count - 1);
        scene_run(scene, 7);
        assert_near(sim_mover_place(scene->sim, 0), 3, 0.025 * count);
        scene_free(scene);
    }
}

TEST(a_stack_falls_when_its_plate_slides_away) {
    Scene *scene = fault_at("trapdoor", 10);
    assert_true(scene_ball(scene, 0).position.y < 1.6 && scene_ball(scene, 1).position.y < 1.6);
    scene_free(scene);
}

TEST(a_disc_rests_on_a_still_paddle_and_wakes_when_that_moves) {
    Scene *scene = fault_at("on-a-still-paddle", 0);
    Event rest = scene_until(scene, EVENT_REST);
    assert_true(rest.time < 3 && sim_bounces(scene->sim) < 100);
    assert_vec_near(rest.position, 5, 2.5, 1e-6);
    sim_drive_mover(scene->sim, 0, 2, 1);
    scene_run(scene, rest.time + 6);
    assert_vec_near(scene_ball(scene, 0).position, 5, 4.5, 1e-6);
    scene_free(scene);
}

TEST(a_square_neither_snags_in_a_bowl_nor_on_a_ramp) {
    Scene *scene = fault_at("square-in-bowl", 60);
    double leftmost = 0;
    for (int tenth = 1; tenth < 50; tenth++) {
        scene_run(scene, 60 + tenth / 10.0);
        leftmost = lesser(leftmost, scene_ball(scene, 0).position.x);
    }
    assert_true(sim_is_moving(scene->sim) && leftmost < -0.01);
    scene_free(scene);
    scene = fault_at("square-on-ramp", 2);
    assert_vec_near(scene_ball(scene, 0).position, 7.74, 1.88, 0.01);
    scene_free(scene);
}

TEST(a_diamond_lands_on_a_joint_as_on_one_wall) {
    Scene *scene =
        scene_new("{'walls':[{'points':[[-5,0],[0,0],[5,0]]}],'balls':[{'position':[-0.1,2],"
                  "'velocity':[0.1,-1],'shape':[[0,-1],[1,0],[0,1],[-1,0]]}]}");
    scene_run(scene, 2);
    assert_vec_near(scene_ball(scene, 0).velocity, 0.1, 1, 1e-12);
    scene_free(scene);
}

TEST(a_putt_runs_along_the_seam_of_two_slopes) {
    Scene *scene = fault_at("valley-seam", 0);
    Event rest = scene_until(scene, EVENT_REST);
    assert_near(rest.time, 4, 1e-5);
    assert_vec_near(rest.position, 0, 9, 1e-5);
    scene_free(scene);
}

TEST(a_disc_that_is_all_but_balanced_falls_and_does_not_sleep) {
    Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'walls':[" FLOOR "],'balls':["
                             "{'position':[0,1],'radius':1},{'position':[0.0001,3],'radius':1}]}");
    scene_run(scene, 10);
    assert_near(scene_ball(scene, 1).position.y, 1, 1e-9);
    scene_free(scene);
}

TEST(a_heap_of_300_rests_within_20_seconds_and_few_events) {
    char *json = crowd_level(300, 0.3, 9.8);
    Scene *scene = scene_new("%s", json);
    // No line of a trace is as long as 700 bytes.
    assert_true(scene_run(scene, 20) < 10000000 / 700);
    assert_false(sim_is_moving(scene->sim));
    assert_near(crowd_overlap(scene->sim), 0, 0.02);
    scene_free(scene);
    free(json);
}

TEST(a_one_way_wall_lets_every_kind_of_ball_up_and_not_back) {
    const char *walls[] = {"'points':[[-3,0],[0.2,0],[3,0]]", "'path':'M -3 0 A 3 3 0 0 0 3 0'"};
    const char *bodies[] = {"'radius':0", "'radius':0.5",
                            "'shape':[[-0.5,-0.5],[0.5,-0.5],[0.5,0.5],[-0.5,0.5]]"};
    for (int kind = 0; kind < 6; kind++) {
        Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'walls':[{%s,'one_way':true}],"
                                 "'balls':[{'position':[0,-2],'velocity':[0,15],%s}]}",
                                 walls[kind / 3], bodies[kind % 3]);
        Event event = scene_next(scene);
        assert_true(event.time > 1.5);
        assert_vec_near(scene_until(scene, EVENT_REST).position, 0,
                        (kind < 3 ? 0 : 3) + (kind % 3 ? 0.5 : 0), 1e-9);
        scene_free(scene);
    }
}

static bool send_straight_up(void *calls, const Event *bounce, Vec *velocity) {
    *velocity = vec(0, ++*(int *)calls == 1 ? vec_length(bounce->velocity) : -1);
    return true;
}

TEST(a_hook_steers_a_bounce_but_never_into_the_wall) {
    Scene *scene = scene_new("{'gravity':[0,-1],'walls':[" FLOOR
                             "],'balls':[{'position':[0,8],'velocity':[3,0]}]}");
    int calls = 0;
    for (int bounce = 0; bounce < 2;) {
        Event event;
        assert_true(
            sim_next_hooked(scene->sim, INFINITY, &(BounceHook){send_straight_up, &calls}, &event));
        if (!event_reflects(&event))
            continue;
        assert_int_equal(event.steered, ++bounce == 1);
        assert_vec_near(event.velocity, 0, 5, 1e-12);
    }
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_regressions_run_soundly),
        cmocka_unit_test(the_frozen_regressions_run_alike_with_no_shortcuts),
        cmocka_unit_test(dead_discs_move_off_as_one),
        cmocka_unit_test(one_disc_meets_two_at_one_instant),
        cmocka_unit_test(a_rack_breaks_symmetrically_in_any_order),
        cmocka_unit_test(a_long_elastic_row_passes_the_blow_along),
        cmocka_unit_test(a_heavy_disc_rebounds_off_a_light_one_that_lies_against_a_wall),
        cmocka_unit_test(two_elastic_discs_that_fill_a_channel_keep_their_energy),
        cmocka_unit_test(an_elastic_ball_that_skims_the_floor_keeps_its_speed),
        cmocka_unit_test(an_elastic_point_slides_over_a_slight_bend_with_all_its_energy),
        cmocka_unit_test(a_disc_on_the_floor_passes_a_blow_back_through_it),
        cmocka_unit_test(a_heavy_disc_ploughs_through_a_sleeping_stack),
        cmocka_unit_test(a_light_disc_holds_up_one_a_thousand_times_as_heavy),
        cmocka_unit_test(a_lift_carries_a_stack_up_and_down),
        cmocka_unit_test(a_piston_pushes_a_row_and_stalls_only_at_the_wall),
        cmocka_unit_test(a_stack_falls_when_its_plate_slides_away),
        cmocka_unit_test(a_disc_rests_on_a_still_paddle_and_wakes_when_that_moves),
        cmocka_unit_test(a_square_neither_snags_in_a_bowl_nor_on_a_ramp),
        cmocka_unit_test(a_diamond_lands_on_a_joint_as_on_one_wall),
        cmocka_unit_test(a_putt_runs_along_the_seam_of_two_slopes),
        cmocka_unit_test(a_disc_that_is_all_but_balanced_falls_and_does_not_sleep),
        cmocka_unit_test(a_heap_of_300_rests_within_20_seconds_and_few_events),
        cmocka_unit_test(a_one_way_wall_lets_every_kind_of_ball_up_and_not_back),
        cmocka_unit_test(a_hook_steers_a_bounce_but_never_into_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
