// A few balls in lasting contact: how they are carried, sleep and wake, and when a mover stalls.
#include "support/check.h"
#include "support/crowd.h"
#include "support/scene.h"

#define FLOOR "{'points':[[-50,0],[50,0]]}"
#define WELL "{'points':[[-1,50],[-1,0],[1,0],[1,50]]}"
#define SQUARE "'shape':[[-1,-1],[1,-1],[1,1],[-1,1]]"
#define PISTON "{'points':[[0,-9],[0,99]],'axis':[1,0],'travel':50,'drive':'game'}"

// ---- Sleep ----

TEST(only_a_disc_that_has_moved_is_said_to_come_to_rest) {
    Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'walls':[" FLOOR "],'balls':["
                             "{'position':[0,1],'radius':1},{'position':[0,3.001],'radius':1}]}");
    scene_run(scene, 0);
    assert_int_equal(scene_count(scene, EVENT_REST, 2), 1);
    sim_set_physics(scene->sim, sim_physics(scene->sim));
    assert_int_equal(scene_count(scene, EVENT_REST, 3), 0);
    assert_false(sim_is_moving(scene->sim));
    scene_free(scene);
}

TEST(a_smooth_stack_sleeps_and_spins_on) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'walls':[" WELL "],'balls':["
        "{'position':[0,1],'radius':1,'spin':5},{'position':[0,3],'radius':1,'spin':900}]}");
    scene_run(scene, 3);
    assert_false(sim_is_moving(scene->sim));
    assert_near(scene_ball(scene, 0).spin, 5, 1e-9);
    assert_near(scene_ball(scene, 1).spin, 900, 1e-9);
    scene_free(scene);
}

TEST(a_stack_does_not_sleep_while_a_wall_slows_the_spin_of_one) {
    const char *lower = "{'position':[0,1],'radius':1,'spin':900}",
               *upper = "{'position':[0,3],'radius':1}";
    for (int first = 0; first < 2; first++) {
        Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'walls':[{'points':[[-1,9],[-"
                                 "1,0],[1,0],[1,9]],'grip':0.05}],"
                                 "'balls':[%s,%s]}",
                                 first ? lower : upper, first ? upper : lower);
        scene_run(scene, 20);
        assert_near(scene_ball(scene, !first).spin, 0, 5);
        scene_free(scene);
    }
}

TEST(a_rough_disc_sleeps_and_spins_on_a_smooth_paddle) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'restitution':0,'grip':1,'movers':[{'points':[[-2,0],[2,0]],"
                  "'axis':[0,1],'travel':1,'drive':'game','grip':0}],"
                  "'balls':[{'position':[0,1.5],'radius':1,'spin':-900}]}");
    scene_run(scene, 3);
    assert_false(sim_is_moving(scene->sim));
    assert_near(scene_ball(scene, 0).spin, -900, 1e-9);
    scene_free(scene);
}

TEST(a_disc_topples_off_one_that_is_held_fast_in_either_order) {
    const char *base = "{'position':[0,1],'radius':1}", *top = "{'position':[0.0001,3],'radius':1}";
    for (int first = 0; first < 2; first++) {
        Scene *scene =
            scene_new("{'gravity':[0,-10],'restitution':0,'walls':[" FLOOR
                      ",{'points':[[-1,1],[-1,0]]},{'points':[[1,1],[1,0]]}],'balls':[%s,%s]}",
                      first ? base : top, first ? top : base);
        scene_run(scene, 10);
        assert_near(scene_ball(scene, first).position.y, 1, 1e-9);
        scene_free(scene);
    }
}

TEST(a_stack_sleeps_however_late_it_is) {
    Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'walls':[" WELL "],'balls':["
                             "{'position':[0,1],'radius':1},{'position':[0,3],'radius':1}]}");
    scene_run(scene, 1e15);
    sim_set_physics(scene->sim, sim_physics(scene->sim));
    scene_run(scene, 1e15 + 100);
    assert_false(sim_is_moving(scene->sim));
    assert_near(scene_ball(scene, 1).position.y, 3, 0.02);
    scene_free(scene);
}

// ---- Riding ----

// The floor is smooth, so only gravity pushes them along it, however they fall on each other.
TEST(a_pile_that_tumbles_down_a_slope_gains_the_momentum_that_gravity_gives) {
    Scene *scene =
        scene_new("{'gravity':[5,-10],'restitution':0.2,'walls':[{'points':[[-500,0],[500,0]]}],"
                  "'balls':[{'radius':1,'scatter':{'count':40,'from':[0,0],'to':[8,60]}}]}");
    scene_run(scene, 9);
    double momentum = 0;
    for (int ball = 0; ball < 40; ball++)
        momentum += scene_ball(scene, ball).velocity.x;
    assert_near(momentum / 40, 5 * 9, 0.055); // less than gravity gives in one tick
    scene_free(scene);
}

// Only a light disc that carries a heavy one, among hundreds, may be given more inertia.
TEST(stacks_slide_down_a_smooth_slope_at_the_same_rate_whatever_their_masses) {
    const int stacks[] = {1, 500};
    for (size_t i = 0; i < COUNT_OF(stacks); i++) {
        Scene *scene = scene_new(
            "{'gravity':[1,-10],'restitution':0,'walls':[{'points':[[-9,0],[2000,0]]}],'balls':["
            "{'position':[0,1],'radius':1},{'position':[0,3],'radius':1,'mass':1000},"
            "{'position':[9,1],'radius':1,'repeat':[{'count':2,'offset':[0,2]},{'count':%d,'offset'"
            ":[3,0]}]}]}",
            stacks[i]);
        scene_run(scene, 0.5);
        assert_near(scene_ball(scene, i ? 2 : 0).velocity.x, 0.5, 0.04);
        scene_free(scene);
    }
}

TEST(tall_columns_slide_down_a_smooth_slope_as_one) {
    Scene *scene = scene_new(
        "{'gravity':[1,-10],'restitution':0,'walls':[{'points':[[-9,0],[200,0]]}],'balls':["
        "{'position':[0,1],'radius':1,'repeat':[{'count':30,'offset':[0,2]},{'count':30,'offset':["
        "3,0]}]}]}");
    scene_run(scene, 0.5);
    assert_near(scene_ball(scene, 0).velocity.x, 0.5, 0.04);
    scene_free(scene);
}

TEST(a_hard_blow_does_not_sink_into_a_pile) {
    double deepest = 0;
    for (int height = 640; height < 644; height++) {
        Scene *scene = scene_new(
            "{'gravity':[0,-10],'restitution':0.5,'walls':[{'points':[[-1,999],[-1,0],[1,0],[1,999]"
            "]}],"
            "'balls':[{'position':[0,1],'radius':1,'repeat':[{'count':20,'offset':[0,2]}]},"
            "{'position':[0,%d],'velocity':[0,-190],'radius':1}]}",
            height);
        scene_run(scene, 2.9);
        sim_set_physics(scene->sim, sim_physics(scene->sim)); // so that it is awake
        double time = scene_until(scene, EVENT_COLLISION).time;
        for (int frame = 0; frame < 50; frame++) {
            scene_run(scene, time + frame / 5000.0);
            deepest = greater(deepest, crowd_overlap(scene->sim));
        }
        scene_free(scene);
    }
    assert_near(deepest, 0, 0.2);
}

TEST(a_large_disc_does_not_sink_into_a_small_one) {
    const char *small = "{'position':[0,0.1],'radius':0.1},{'position':[0,0.3],'radius':0.1}",
               *large = "{'position':[0,3.4],'radius':3,'mass':900}";
    for (int first = 0; first < 2; first++) {
        Scene *scene =
            scene_new("{'gravity':[0,-10],'restitution':0,'walls':[" FLOOR "],'balls':[%s,%s]}",
                      first ? small : large, first ? large : small);
        scene_run(scene, 5);
        assert_false(sim_is_moving(scene->sim));
        assert_near(crowd_overlap(scene->sim), 0, 0.02);
        scene_free(scene);
    }
}

TEST(a_ball_goes_down_with_the_narrow_cup_that_holds_it) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'movers':[{'points':[[-2,10],[0,-10],[2,10]],"
        "'axis':[0,-1],'travel':50,'speed':2}],'balls':[{'position':[0,0.1],'radius':1}]}");
    scene_run(scene, 3);
    assert_vec_near(scene_ball(scene, 0).position, 0, sqrt(101) - 10 - 6, 0.01);
    scene_free(scene);
}

TEST(a_disc_does_not_rattle_in_a_cup_that_it_only_just_fits) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'movers':[{'center':[0,0],'radius':1,'from':180,'to':"
        "360,"
        "'axis':[1,0],'travel':50,'speed':1}],'balls':[{'position':[0,0],'radius':0.9999}]}");
    int steps = 0;
    for (Event event; sim_next(scene->sim, 1, &event); steps++)
        assert_true(vec_length(scene_ball(scene, 0).velocity) < 1.5);
    assert_vec_near(scene_ball(scene, 0).position, 1, 0, 2e-4);
    scene_free(scene);
}

TEST(a_disc_that_is_pinned_in_a_pile_holds_up_those_on_it) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'walls':[" WELL "],"
        "'movers':[{'points':[[-0.5,10],[0.5,10]],'axis':[0,-1],'travel':9,'speed':0.05}],'balls':["
        "{'position':[0,11],'radius':1,'distance':0.1},{'position':[0,13],'radius':1}]}");
    scene_run(scene, 1);
    assert_true(scene_count(scene, EVENT_STEP, 8) < 400);
    assert_false(sim_is_moving(scene->sim));
    assert_near(scene_ball(scene, 1).position.y, 12.9, 0.01);
    scene_free(scene);
}

TEST(weightless_discs_leave_the_clock_when_they_are_pushed_no_more) {
    Scene *scene =
        scene_new("{'restitution':0,'walls':[{'points':[[9,-9],[9,9]]}],'movers':[" PISTON "],"
                  "'balls':[{'position':[1,0],'radius':1},{'position':[3,0],'radius':1}]}");
    sim_drive_mover(scene->sim, 0, 1, 1);
    scene_run(scene, 3);
    assert_false(sim_ball_is_clustered(scene->sim, 1));
    assert_near(scene_ball(scene, 1).position.x, 6, 0.01);
    sim_drive_mover(scene->sim, 0, 9, 3);
    scene_run(scene, 9);
    assert_int_equal(scene_ball(scene, 1).state, BALL_RESTING);
    scene_free(scene);
}

TEST(friction_slows_discs_that_press_on_each_other) {
    // The walls hold one above the other, and all of their way is along x.
    Scene *scene =
        scene_new("{'gravity':[0,-10],'restitution':0,'friction':1,'walls':[" FLOOR "],'balls':["
                  "{'position':[0,1],'velocity':[1,0],'radius':1},{'position':[0,3],'velocity':[1,"
                  "0],'radius':1}]}");
    scene_run(scene, 2);
    assert_vec_near(scene_ball(scene, 1).position, 0.5, 3, 0.02);
    scene_free(scene);
}

TEST(a_ball_on_a_lift_stays_on_the_clock_at_any_scale_and_its_distance_counts) {
    for (int size = 1; size <= 1000; size *= 1000) {
        Scene *scene =
            scene_new("{'gravity':[0,%d],'restitution':0,'movers':[{'points':[[%d,0],[%d,0]],"
                      "'axis':[0,1],'travel':%d,'speed':%d}],'balls':[{'position':[0,%d],'radius':%"
                      "d,'distance':%d}]}",
                      -10 * size, -2 * size, 2 * size, 9 * size, 2 * size, size, size, 5 * size);
        // The ticks are about 0.016 s long.
        assert_true(scene_count(scene, EVENT_STEP, 2) < 150);
        assert_near(scene_until(scene, EVENT_REST).position.y / size, 6, 1e-9);
        scene_free(scene);
    }
}

TEST(a_rough_plate_drags_a_box_in_a_smooth_level) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'movers':[{'points':[[-9,0],[9,0]],'padding':0.5,'grip':0.2,"
        "'axis':[1,0],'travel':50,'speed':2}],'balls':[{'position':[0,1.5]," SQUARE "}]}");
    scene_run(scene, 0.5);
    assert_vec_near(scene_ball(scene, 0).velocity, 1, 0, 0.03);
    scene_free(scene);
}

TEST(a_ball_falls_as_soon_as_a_fast_plate_is_gone) {
    const char *fast = "{'points':[[-20,0],[2,0]],'axis':[1,0],'travel':5000,'speed':1000}";
    for (int way = -1; way <= 1; way += 2) {
        Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'movers':[%s,{'points':[[%d,2."
                                 "5],[0,2.5]],'axis':[1,0],'travel':1,'drive':'game'}],"
                                 "'balls':[{'position':[0,1],'radius':1}]}",
                                 fast, 20000 * way);
        scene_run(scene, 0.1);
        assert_near(scene_ball(scene, 0).velocity.y, -0.8, 0.02);
        scene_free(scene);
    }
}

TEST(a_weightless_disc_rides_round_in_a_drum_with_no_hops) {
    Scene *scene = scene_new("{'restitution':0.5,'movers':[{'points':[[4,-4],[4,4],[-4,4]],"
                             "'pivot':[0,0],'drive':'spin','speed':90}],'balls':[{'position':[3,3],"
                             "'radius':1,'velocity':[%.17g,%.17g]}]}",
                             -1.5 * M_PI, 1.5 * M_PI);
    assert_int_equal(scene_run(scene, 4), 0);
    assert_vec_near(scene_ball(scene, 0).position, 3, 3, 0.03);
    scene_free(scene);
}

TEST(a_conveyor_draws_a_disc_out_of_a_wedge) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'restitution':0,'walls':[{'points':[[-1.2,10],[-0.8,-10]]}],"
                  "'movers':[{'points':[[1,-20],[1,20]],'axis':[1,0],'travel':1,'speed':0.01}],"
                  "'balls':[{'position':[0,0.011],'radius':1}]}");
    scene_run(scene, 2);
    assert_near(scene_ball(scene, 0).position.y, -1, 0.03); // the gap opens by 1 in 50
    scene_free(scene);
}

TEST(a_weightless_disc_that_a_piston_holds_against_a_wall_comes_to_rest) {
    Scene *scene =
        scene_new("{'restitution':0,'walls':[{'points':[[3,-9],[3,9]]}],'movers':[" PISTON "],"
                  "'balls':[{'position':[1,0],'radius':1}]}");
    sim_drive_mover(scene->sim, 0, 0.999, 1);
    assert_true(scene_count(scene, EVENT_STEP, INFINITY) < 50);
    assert_false(sim_is_moving(scene->sim));
    assert_vec_near(scene_ball(scene, 0).position, 2, 0, 0.01);
    scene_free(scene);
}

TEST(a_disc_that_skids_down_a_dome_does_not_sink_into_a_plate) {
    for (int tenth = 5; tenth < 15; tenth++) {
        Scene *scene = scene_new(
            "{'gravity':[0,-10],'grip':0.05,'restitution':0,'walls':[{'center':[0,0],'radius':2}],"
            "'movers':[{'points':[[-9,%g],[9,%g]],'axis':[1,0],'travel':1,'drive':'game'}],"
            "'balls':[{'position':[0,2.5],'velocity':[0.5,0],'radius':0.5}]}",
            1.2 + tenth / 30.0, 1.2 + tenth / 30.0);
        assert_near(scene_until(scene, EVENT_BOUNCE).position.y, 1.7 + tenth / 30.0, 1e-5);
        assert_int_equal(
            sim_overlapped_mover(
                scene->sim, &(BallDef){.position = scene_ball(scene, 0).position, .radius = 0.5}),
            NO_INDEX);
        scene_free(scene);
    }
}

// ---- Stalls ----

TEST(a_grain_that_has_dozed_off_on_a_stalled_lift_goes_down_with_it) {
    Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'movers':[{'points':[[-2,0],[9,0]]"
                             ",'axis':[0,1],'travel':9,'speed':0.01}],"
                             "'balls':[{'position':[0,0.01],'radius':0.01},{'position':[5,1.01],'"
                             "radius':1,'distance':0}]}");
    scene_run(scene, 1.75); // it stalls after a second, and turns back a quarter later
    assert_near(scene_ball(scene, 0).position.y, 0.015, 1e-4);
    scene_free(scene);
}

TEST(a_shuttle_that_cannot_even_start_tries_again) {
    Scene *scene =
        scene_new("{'restitution':0,'walls':[{'points':[[2,-9],[2,9]]}],"
                  "'movers':[{'points':[[0,-9],[0,9]],'axis':[1,0],'travel':1.5,'speed':0.1}],"
                  "'balls':[{'position':[1,0],'radius':1}]}");
    scene_run(scene, 2);
    sim_remove_ball(scene->sim, 0);
    scene_run(scene, 7);
    assert_near(sim_mover_place(scene->sim, 0), 0.5, 0.051);
    scene_free(scene);
}

TEST(changes_that_do_not_move_a_resting_ball_leave_no_trace) {
    Scene *scene = scene_new("{'gravity':[0,-10],'walls':[" FLOOR "],'movers':[" PISTON
                             "],'balls':[{'position':[2,1],'radius':1}]}");
    scene_run(scene, 0);
    for (int change = 1; change <= 100; change++) {
        sim_set_physics(scene->sim, sim_physics(scene->sim));
        assert_int_equal(scene_run(scene, change), 0);
    }
    sim_drive_mover(scene->sim, 0, 2, 1);
    scene_run(scene, 102);
    assert_vec_near(scene_ball(scene, 0).position, 4, 1, 1e-6);
    scene_free(scene);
}

static double piston_place(Scene *scene, double time) {
    sim_drive_mover(scene->sim, 0, 50, 1);
    scene_run(scene, time);
    double place = sim_mover_place(scene->sim, 0);
    scene_free(scene);
    return place;
}

TEST(a_piston_pushes_a_disc_along_a_wide_wedge_but_not_a_narrow_one) {
    for (int narrow = 0; narrow < 2; narrow++) {
        double slope = narrow ? 0.02 : 0.5, meets = 4 - hypot(1, slope);
        Scene *scene = scene_new(
            "{'restitution':0,'walls':[{'points':[[%g,-20],[%g,20]]}],'movers':[" PISTON "],"
            "'balls':[{'position':[2,0],'radius':1}]}",
            5 - 20 * slope, 5 + 20 * slope);
        assert_near(piston_place(scene, 3.5), narrow ? meets : 3.5, 0.02);
    }
}

TEST(a_piston_stalls_as_soon_as_a_short_row_is_against_the_wall) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'restitution':0,'walls':[{'points':[[0,2],[16,2],[16,0],[0,0]"
                  "]}],'movers':[" PISTON "],"
                  "'balls':[{'position':[2,1],'radius':1,'repeat':[{'count':7,'offset':[2,0]}]}]}");
    assert_near(piston_place(scene, 4), 2, 1e-3);
}

TEST(a_piston_leaves_room_only_for_elastic_discs) {
    for (int elastic = 0; elastic < 2; elastic++) {
        Scene *scene =
            scene_new("{'restitution':%d,'walls':[{'points':[[9,-9],[9,9]]}],'movers':[" PISTON "],"
                      "'balls':[{'position':[3,0],'radius':1},{'position':[8,0],'radius':1}]}",
                      elastic);
        assert_near(piston_place(scene, 4.9), elastic ? 4.6 : 4.9, elastic ? 0.2 : 1e-9);
    }
}

TEST(a_lift_goes_on_down_while_a_piston_pushes_the_ball_on_it) {
    Scene *scene = scene_new("{'gravity':[0,-10],'restitution':0,'movers':[" PISTON
                             ",{'points':[[-9,0],[9,0]],'axis':[0,-1],'travel':9,'speed':0.01}],"
                             "'balls':[{'position':[2,1],'radius':1}]}");
    sim_drive_mover(scene->sim, 0, 50, 1);
    scene_run(scene, 3);
    assert_near(sim_mover_place(scene->sim, 1), 0.03, 1e-12);
    scene_free(scene);
}

TEST(a_pinned_disc_stalls_a_piston_directly_or_through_another) {
    const char *between[] = {"", ",{'position':[2,90],'radius':1}"};
    for (int i = 0; i < 2; i++) {
        Scene *scene = scene_new("{'restitution':0,'movers':[" PISTON "],"
                                 "'balls':[{'position':[6,90],'radius':1,'distance':0}%s]}",
                                 between[i]);
        assert_near(piston_place(scene, 9), 5 - 2 * i, 1e-6);
    }
}

// The two meet at 2 atan(1/7), so a grip above 1/7 locks a ball between them.
TEST(grip_locks_a_ball_in_a_wedge) {
    for (int rough = 0; rough < 2; rough++) {
        Scene *scene = scene_new(
            "{'restitution':0,'grip':%g,'walls':[{'points':[[0,-7],[7,17]]}],'movers':[" PISTON "],"
            "'balls':[{'position':[1,0],'radius':1}]}",
            rough ? 0.16 : 0.01);
        assert_near(piston_place(scene, 0.5), rough ? 0 : 0.5, 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_disc_that_has_moved_is_said_to_come_to_rest),
        cmocka_unit_test(a_smooth_stack_sleeps_and_spins_on),
        cmocka_unit_test(a_stack_does_not_sleep_while_a_wall_slows_the_spin_of_one),
        cmocka_unit_test(a_rough_disc_sleeps_and_spins_on_a_smooth_paddle),
        cmocka_unit_test(a_disc_topples_off_one_that_is_held_fast_in_either_order),
        cmocka_unit_test(a_stack_sleeps_however_late_it_is),
        cmocka_unit_test(a_pile_that_tumbles_down_a_slope_gains_the_momentum_that_gravity_gives),
        cmocka_unit_test(stacks_slide_down_a_smooth_slope_at_the_same_rate_whatever_their_masses),
        cmocka_unit_test(tall_columns_slide_down_a_smooth_slope_as_one),
        cmocka_unit_test(a_hard_blow_does_not_sink_into_a_pile),
        cmocka_unit_test(a_large_disc_does_not_sink_into_a_small_one),
        cmocka_unit_test(a_ball_goes_down_with_the_narrow_cup_that_holds_it),
        cmocka_unit_test(a_disc_does_not_rattle_in_a_cup_that_it_only_just_fits),
        cmocka_unit_test(a_disc_that_is_pinned_in_a_pile_holds_up_those_on_it),
        cmocka_unit_test(weightless_discs_leave_the_clock_when_they_are_pushed_no_more),
        cmocka_unit_test(friction_slows_discs_that_press_on_each_other),
        cmocka_unit_test(a_ball_on_a_lift_stays_on_the_clock_at_any_scale_and_its_distance_counts),
        cmocka_unit_test(a_rough_plate_drags_a_box_in_a_smooth_level),
        cmocka_unit_test(a_ball_falls_as_soon_as_a_fast_plate_is_gone),
        cmocka_unit_test(a_weightless_disc_rides_round_in_a_drum_with_no_hops),
        cmocka_unit_test(a_conveyor_draws_a_disc_out_of_a_wedge),
        cmocka_unit_test(a_weightless_disc_that_a_piston_holds_against_a_wall_comes_to_rest),
        cmocka_unit_test(a_disc_that_skids_down_a_dome_does_not_sink_into_a_plate),
        cmocka_unit_test(a_grain_that_has_dozed_off_on_a_stalled_lift_goes_down_with_it),
        cmocka_unit_test(a_shuttle_that_cannot_even_start_tries_again),
        cmocka_unit_test(changes_that_do_not_move_a_resting_ball_leave_no_trace),
        cmocka_unit_test(a_piston_pushes_a_disc_along_a_wide_wedge_but_not_a_narrow_one),
        cmocka_unit_test(a_piston_stalls_as_soon_as_a_short_row_is_against_the_wall),
        cmocka_unit_test(a_piston_leaves_room_only_for_elastic_discs),
        cmocka_unit_test(a_lift_goes_on_down_while_a_piston_pushes_the_ball_on_it),
        cmocka_unit_test(a_pinned_disc_stalls_a_piston_directly_or_through_another),
        cmocka_unit_test(grip_locks_a_ball_in_a_wedge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
