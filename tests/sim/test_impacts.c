// What an impact of several contacts does, and what it tells. Against closed forms.
#include "sim/crowd/encounter.h"
#include "support/check.h"
#include "support/scene.h"

#define FLOOR "{'points':[[-50,0],[50,0]]}"
#define SQUARE "'shape':[[-1,-1],[1,-1],[1,1],[-1,1]]"

// ---- Corners ----

TEST(a_point_turns_exactly_at_a_corner_or_else_on_its_own_line) {
    for (int misses = 0; misses < 2; misses++) {
        Scene *scene = scene_new("{'walls':[{'points':[[-9,0.7],[0.3,0.7],[0.3,-9]]}],"
                                 "'balls':[{'position':[-0.6,%.17g],'velocity':[0.9,1.1]}]}",
                                 -0.4 - misses * 5e-10);
        Event event = scene_next(scene);
        assert_int_equal(event.kind, EVENT_CORNER);
        assert_true(misses || vec_equal(event.position, vec(0.3, 0.7)));
        scene_run(scene, 2 * event.time);
        assert_vec_near(scene_ball(scene, 0).position, -0.6, -0.4 - misses * 5e-10, 1e-14);
        scene_free(scene);
    }
}

TEST(a_wall_that_a_disc_only_runs_along_makes_no_corner) {
    Scene *scene = scene_new("{'walls':[{'points':[[-9,0],[3,0],[3.3,0.4],[6,4]]}],"
                             "'balls':[{'position':[0,1],'radius':1,'velocity':[1,0]}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.kind, EVENT_BOUNCE);
    assert_vec_near(event.velocity, 1 - 2 * 0.8 * 0.8, 2 * 0.8 * 0.6, 1e-12);
    scene_free(scene);
}

TEST(a_disc_that_slides_into_two_walls_is_reflected_by_both) {
    Scene *scene = scene_new("{'gravity':[0,-10],'walls':[" FLOOR
                             ",{'points':[[5.8,0.4],[9,0.4]]},{'points':[[5.6,0.2],[9,0.2]]}],"
                             "'balls':[{'position':[0,1],'radius':1,'velocity':[1,0]}]}");
    assert_int_equal(scene_count(scene, EVENT_CORNER, 5.1), 0);
    assert_true(scene_ball(scene, 0).velocity.y < 0 && scene_ball(scene, 0).position.y > 1.01);
    scene_free(scene);
}

TEST(a_disc_with_no_way_back_is_reflected_sideways) {
    Scene *scene =
        scene_new("{'walls':[{'points':[[0.6,0.8],[0.6,9]]},{'points':[[0.8,0.6],[9,0.6]]},"
                  "{'points':[[-0.6,0.8],[-0.6,9]]}],"
                  "'balls':[{'position':[0,0],'radius':1,'velocity':[1,0]}]}");
    assert_int_equal(scene_count(scene, EVENT_CORNER, 0.5), 0);
    assert_near(vec_length(scene_ball(scene, 0).position), 0.5, 1e-9);
    scene_free(scene);
}

TEST(a_wall_and_a_mover_that_are_touched_at_once_make_one_impact) {
    // The piston has the disc's own speed, and the wall leans by 45 degrees.
    Scene *scene =
        scene_new("{'restitution':0,'walls':[{'points':[[0,-4],[9,5]]}],"
                  "'movers':[{'points':[[0,-9],[0,9]],'axis':[1,0],'travel':9,'speed':1}],"
                  "'balls':[{'position':[1,0],'velocity':[1,0],'radius':1}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.contacts, 2);
    assert_vec_near(event.velocity, 1, 1, 1e-9);
    scene_free(scene);
}

// Which of the two has seen it coming depends on the grid, and on whether shortcuts are on.
TEST(an_impact_has_the_same_bits_whichever_disc_was_due) {
    for (int speed = 1; speed <= 20; speed++) {
        Scene *scene = scene_new("{'restitution':0.7,'walls':[" FLOOR "],'balls':["
                                 "{'position':[-1,1],'radius':1,'velocity':[0.3,-0.1]},"
                                 "{'position':[1,1],'radius':1,'mass':3,'velocity':[-%d,-0.7]}]}",
                                 speed);
        Sim *sim = scene->sim, *twin = sim_clone(sim);
        encounter_pair(sim, &sim->bodies.items[0], &sim->bodies.items[1]);
        encounter_pair(twin, &twin->bodies.items[1], &twin->bodies.items[0]);
        assert_true(sim->pending.count > 1 && sims_agree(sim, twin));
        assert_int_equal(sim->pending.items[1].ball, twin->pending.items[1].ball);
        sim_free(twin);
        scene_free(scene);
    }
}

// ---- Kicks ----

TEST(a_square_bounces_off_both_walls_of_a_corner_and_takes_the_kick_of_one) {
    Scene *scene = scene_new("{'walls':[" FLOOR ",{'points':[[3,0],[3,9]],'kick':0.5}],"
                             "'balls':[{'position':[0,2],'velocity':[2,-1]," SQUARE "}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.kind, EVENT_BOUNCE);
    assert_vec_near(event.velocity, -2.5, 1, 1e-12);
    scene_free(scene);
}

TEST(a_kicker_that_is_touched_but_not_pushed_gives_no_kick) {
    Scene *scene =
        scene_new("{'walls':[{'points':[[-9,0],[9,0]],'kick':1},{'points':[[3,0],[3,9]]}],"
                  "'balls':[{'position':[0,1],'radius':1,'velocity':[1,0]}]}");
    scene_run(scene, 3);
    assert_vec_near(scene_ball(scene, 0).velocity, -1, 0, 1e-12);
    scene_free(scene);
}

// ---- Reflections that would not end ----

TEST(an_elastic_disc_goes_on_its_own_way_along_a_slot_that_it_fills) {
    for (int way = -1; way <= 1; way += 2) {
        Scene *scene = scene_new("{'walls':[" FLOOR ",{'points':[[-50,2],[50,2]]}],"
                                 "'balls':[{'position':[0,1],'radius':1,'velocity':[%d,4]}]}",
                                 3 * way);
        scene_run(scene, 1);
        assert_vec_near(scene_ball(scene, 0).velocity, 5 * way, 0, 1e-9);
        scene_free(scene);
    }
}

TEST(rounding_does_not_throw_a_jammed_row_sideways) {
    Scene *scene = scene_new(
        "{'walls':[{'points':[[0,-9],[0,9]]},{'points':[[4,-9],[4,9]]}],'balls':["
        "{'position':[1,0],'velocity':[1,1e-12],'radius':1},{'position':[3,0],'radius':1}]}");
    scene_run(scene, 1);
    assert_near(sim_energy(scene->sim), 0, 1e-12);
    scene_free(scene);
}

// It makes pi * sqrt(M / m) of them: 31,000, or too many to wait for.
TEST(a_heavy_disc_rebounds_off_a_light_one_on_a_wall_unless_that_takes_too_long) {
    const char *light = "{'position':[0,1],'radius':1,'mass':1e-4}",
               *heavy = "{'position':[0,3],'radius':1,'mass':1e4,'velocity':[0,-1]}";
    for (int first = 0; first < 2; first++) {
        Scene *scene = scene_new("{'walls':[" FLOOR "],'balls':[%s,%s]}", first ? light : heavy,
                                 first ? heavy : light);
        assert_int_equal(scene_count(scene, EVENT_COLLISION, 1), 1);
        assert_vec_near(scene_ball(scene, first).velocity, 0, 1, 1e-6);
        assert_near(sim_energy(scene->sim) / 5e3, 1, 1e-9);
        scene_free(scene);
    }
    Scene *scene =
        scene_new("{'walls':[" FLOOR "],'balls':[{'position':[0,1],'radius':1,'mass':1e-9},"
                  "{'position':[0,3],'radius':1,'mass':1e9,'velocity':[0,-1]}]}");
    scene_next(scene);
    assert_true(sim_energy(scene->sim) <= 5e8 * (1 + 1e-9));
    scene_free(scene);
}

TEST(a_light_disc_between_two_heavy_ones_takes_none_of_their_momentum) {
    Scene *scene = scene_new(
        "{'balls':[{'position':[-2,0],'radius':1,'mass':1e7,'velocity':[1,0]},"
        "{'position':[0,0],'radius':1,'mass':1e-7},{'position':[2,0],'radius':1,'mass':1e7}]}");
    scene_next(scene);
    assert_near(scene_ball(scene, 0).velocity.x + scene_ball(scene, 2).velocity.x, 1, 1e-6);
    scene_free(scene);
}

// ---- What is told ----

TEST(a_blow_along_a_free_row_goes_on_through_the_foot_of_a_stack) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'restitution':0.9,'walls':[" FLOOR "],'balls':["
                  "{'position':[-5,1],'velocity':[1,0],'radius':1},{'position':[20,3],'radius':1},"
                  "{'position':[0,1],'radius':1,'repeat':[{'count':12,'offset':[2,0]}]}]}");
    scene_run(scene, 2.9);
    scene_run(scene, scene_next(scene).time);
    assert_true(scene_ball(scene, 13).velocity.x > 0.9);
    scene_free(scene);
}

TEST(a_wall_that_takes_none_of_a_blow_is_not_bounced_off) {
    // The box is carried into an upright wall and, with its top corner, a leaning one.
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'walls':[{'points':[[4,0.5],[4,1.5]]},{'points':[[5,1],"
        "[3,3]]}],"
        "'movers':[{'points':[[-50,-1],[9,-1]],'padding':1,'axis':[1,0],'travel':50,'speed':2}],"
        "'balls':[{'position':[0,1],'velocity':[2,0]," SQUARE "}]}");
    scene_run(scene, 1);
    assert_int_equal(scene_count(scene, EVENT_BOUNCE, 2), 1);
    scene_free(scene);
}

TEST(each_pair_of_a_free_row_that_pushes_is_a_collision) {
    Scene *scene =
        scene_new("{'balls':[{'position':[-3,0],'velocity':[1,0],'radius':1},"
                  "{'position':[0,0],'radius':1,'repeat':[{'count':4,'offset':[2,0]}]}]}");
    assert_int_equal(scene_count(scene, EVENT_COLLISION, 2), 4);
    scene_free(scene);
}

// A column of discs, and the last one above it. They have lain still for a while when that lands.
static Scene *drop_on_column(int count, double restitution) {
    return scene_new(
        "{'gravity':[0,-10],'restitution':%g,'walls':[{'points':[[-1,999],[-1,0],[1,0],[1,999]]}],"
        "'balls':[{'position':[0,1],'radius':1,'repeat':[{'count':%d,'offset':[0,2]}]},"
        "{'position':[0,%d],'radius':1}]}",
        restitution, count, 2 * count + 1 + 45);
}

TEST(a_blow_on_a_stack_is_one_collision_and_comes_back_by_the_restitution) {
    const int counts[] = {3, 7, 70};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        double restitution = counts[i] > 8 ? 1 : 0.5;
        Scene *scene = drop_on_column(counts[i], restitution);
        scene_run(scene, 2.9);
        Event hit = scene_next(scene);
        assert_int_equal(hit.other, counts[i]);
        assert_near(hit.their.outgoing.y / hit.their.incoming.y, -restitution, 1e-6);
        assert_int_equal(scene_count(scene, EVENT_COLLISION, hit.time), 0);
        scene_free(scene);
    }
}

TEST(a_disc_that_is_hit_and_does_not_move_does_not_come_to_rest_again) {
    Scene *scene = scene_new("{'gravity':[0,-10],'walls':[" FLOOR "],'balls':["
                             "{'position':[0,1],'radius':1},{'position':[0,8],'radius':1}]}");
    scene_run(scene, 0.5);
    assert_int_equal(scene_count(scene, EVENT_REST, 4), 0);
    assert_true(sim_bounces(scene->sim) >= 2);
    scene_free(scene);
}

// ---- Stop walls ----

TEST(a_stop_wall_takes_a_disc_that_is_pushed_into_it_and_no_other) {
    for (int into = 0; into < 2; into++) {
        Scene *scene = scene_new(
            "{'walls':[{'points':[[-9,0],[%s]],'stop':true}],'balls':["
            "{'position':[0,1],'radius':1},{'position':[%s],'velocity':[%s],'radius':1}]}",
            into ? "1,0],[1,9" : "9,0", into ? "-3,5" : "-5,1", into ? "0.6,-0.8" : "1,0");
        assert_int_equal(scene_count(scene, EVENT_REST, 4) - !into, into);
        assert_vec_near(scene_ball(scene, 0).position, !into, 1, 1e-9);
        scene_free(scene);
    }
}

TEST(a_disc_that_is_carried_into_a_stop_wall_stops_with_no_bounce) {
    const double speeds[] = {2, 0.02};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        Scene *scene = scene_new(
            "{'gravity':[0,-10],'restitution':0,'walls':[{'points':[[-9,2.1],[9,2.1]],'stop':true}]"
            ","
            "'movers':[{'points':[[-2,-1],[2,-1]],'padding':1,'axis':[0,1],'travel':5,'speed':%g}],"
            "'balls':[{'position':[0,1],'radius':1}]}",
            speeds[i]);
        scene_run(scene, 1e-3);
        Event event = scene_next(scene);
        assert_true(event.kind == EVENT_REST && event.wall == 0);
        assert_near(event.position.y, 1.1, 1e-3);
        scene_free(scene);
    }
}

TEST(a_disc_that_creeps_into_a_stop_wall_stops_for_good) {
    Scene *scene = scene_new(
        "{'gravity':[0.01,-10],'restitution':0,'walls':[{'points':[[1.001,0.5],[1.001,9]],'stop':"
        "true}],"
        "'movers':[{'points':[[-9,-1],[9,-1]],'padding':1,'axis':[0,1],'travel':1,'drive':'game'}],"
        "'balls':[{'position':[0,1],'radius':1}]}");
    assert_int_equal(scene_until(scene, EVENT_REST).wall, 0);
    assert_int_equal(scene_ball(scene, 0).state, BALL_RESTING);
    assert_int_equal(scene_count(scene, EVENT_REST, 9), 0);
    assert_false(sim_ball_is_clustered(scene->sim, 0));
    assert_true(vec_is_zero(scene_ball(scene, 0).velocity));
    scene_free(scene);
}

// ---- Hooks ----

static bool send_straight_up(void *calls, const Event *bounce, Vec *velocity) {
    *velocity = vec(0, vec_length(bounce->velocity));
    return ++*(int *)calls;
}

TEST(a_hook_steers_a_bounce_at_a_joint_and_off_a_mover) {
    const char *floors[] = {
        "'walls':[{'points':[[-9,0],[3,0],[9,0]]}]",
        "'movers':[{'points':[[-9,0],[9,0]],'axis':[0,1],'travel':1,'drive':'game'}]"};
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        Scene *scene =
            scene_new("{%s,'balls':[{'position':[0,5],'velocity':[3,-4],'radius':1}]}", floors[i]);
        int calls = 0;
        for (Event event;
             sim_next_hooked(scene->sim, 2, &(BounceHook){send_straight_up, &calls}, &event);)
            continue;
        assert_int_equal(calls, 1);
        assert_vec_near(scene_ball(scene, 0).velocity, 0, 5, 1e-12);
        scene_free(scene);
    }
}

// ---- Which contacts last ----

// The lower disc cannot move.
static Scene *hop_on_disc(double lower, double upper, double height, double restitution) {
    return scene_new(
        "{'gravity':[0,-10],'restitution':%g,'balls':[{'position':[0,0],'radius':%g,'distance':0},"
        "{'position':[0,%.17g],'radius':%g}]}",
        restitution, lower, lower + upper + height, upper);
}

TEST(a_disc_hops_on_another_until_it_would_rise_a_hundredth_of_the_smaller_radius) {
    for (int large = 0; large < 2; large++) {
        Scene *scene = hop_on_disc(large ? 9 : 1, large ? 1 : 9, 1,
                                   0.5); // it rises a quarter as high each time
        assert_int_equal(scene_count(scene, EVENT_COLLISION, 9), 4);
        assert_false(sim_is_moving(scene->sim));
        scene_free(scene);
    }
}

TEST(an_elastic_disc_goes_on_hopping_far_lower_than_that) {
    Scene *scene = hop_on_disc(1, 1, 5e-4, 1); // it lands after 0.01 s, and then every 0.02
    assert_int_equal(scene_count(scene, EVENT_COLLISION, 1), 50);
    scene_free(scene);
}

TEST(discs_that_nothing_presses_together_need_no_clock) {
    const char *targets[] = {"{'position':[0,0],'radius':1}",
                             "{'position':[0,-1],'radius':1},{'position':[0,1],'radius':1}"};
    for (int kind = 0; kind < 2; kind++) {
        Scene *scene = scene_new(
            "{'restitution':%g,'balls':[{'position':[-3,0],'velocity':[1,0],'radius':1},%s]}",
            0.5 * kind, targets[kind]);
        assert_int_equal(scene_next(scene).kind, EVENT_COLLISION);
        assert_false(sim_ball_is_clustered(scene->sim, 0));
        scene_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_turns_exactly_at_a_corner_or_else_on_its_own_line),
        cmocka_unit_test(a_wall_that_a_disc_only_runs_along_makes_no_corner),
        cmocka_unit_test(a_disc_that_slides_into_two_walls_is_reflected_by_both),
        cmocka_unit_test(a_disc_with_no_way_back_is_reflected_sideways),
        cmocka_unit_test(a_wall_and_a_mover_that_are_touched_at_once_make_one_impact),
        cmocka_unit_test(an_impact_has_the_same_bits_whichever_disc_was_due),
        cmocka_unit_test(a_square_bounces_off_both_walls_of_a_corner_and_takes_the_kick_of_one),
        cmocka_unit_test(a_kicker_that_is_touched_but_not_pushed_gives_no_kick),
        cmocka_unit_test(an_elastic_disc_goes_on_its_own_way_along_a_slot_that_it_fills),
        cmocka_unit_test(rounding_does_not_throw_a_jammed_row_sideways),
        cmocka_unit_test(
            a_heavy_disc_rebounds_off_a_light_one_on_a_wall_unless_that_takes_too_long),
        cmocka_unit_test(a_light_disc_between_two_heavy_ones_takes_none_of_their_momentum),
        cmocka_unit_test(a_blow_along_a_free_row_goes_on_through_the_foot_of_a_stack),
        cmocka_unit_test(a_wall_that_takes_none_of_a_blow_is_not_bounced_off),
        cmocka_unit_test(each_pair_of_a_free_row_that_pushes_is_a_collision),
        cmocka_unit_test(a_blow_on_a_stack_is_one_collision_and_comes_back_by_the_restitution),
        cmocka_unit_test(a_disc_that_is_hit_and_does_not_move_does_not_come_to_rest_again),
        cmocka_unit_test(a_stop_wall_takes_a_disc_that_is_pushed_into_it_and_no_other),
        cmocka_unit_test(a_disc_that_is_carried_into_a_stop_wall_stops_with_no_bounce),
        cmocka_unit_test(a_disc_that_creeps_into_a_stop_wall_stops_for_good),
        cmocka_unit_test(a_hook_steers_a_bounce_at_a_joint_and_off_a_mover),
        cmocka_unit_test(
            a_disc_hops_on_another_until_it_would_rise_a_hundredth_of_the_smaller_radius),
        cmocka_unit_test(an_elastic_disc_goes_on_hopping_far_lower_than_that),
        cmocka_unit_test(discs_that_nothing_presses_together_need_no_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
