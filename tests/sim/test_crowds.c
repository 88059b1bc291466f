// Gases, heaps and many movers: what only large numbers bring out.
#include "support/check.h"
#include "support/crowd.h"
#include "support/scene.h"

static Scene *crowd_scene(Crowd crowd) {
    char *json = crowd_json(crowd);
    Scene *scene = scene_new("%s", json);
    free(json);
    return scene;
}

// Runs it both with no events and event by event, to a time and then to a count of bounces.
static void assert_skipping_changes_nothing(Scene *scene, double time) {
    Sim *plain = sim_clone(scene->sim);
    sim_use_shortcuts(plain, false);
    Sim *both[] = {scene->sim, plain};
    for (size_t i = 0; i < COUNT_OF(both); i++)
        sim_skip(both[i], time, UINT64_MAX, 1);
    assert_true(sims_agree(scene->sim, plain));
    assert_int_equal(sim_bounces(scene->sim), sim_bounces(plain));
    assert_true(sim_bounces(plain) > 1000);
    uint64_t bounces = sim_bounces(plain) + 1234;
    for (size_t i = 0; i < COUNT_OF(both); i++)
        sim_skip(both[i], INFINITY, bounces, 1);
    assert_true(sims_agree(scene->sim, plain));
    assert_int_equal(sim_bounces(scene->sim), bounces);
    sim_free(plain);
    scene_free(scene);
}

TEST(a_gas_has_the_same_bits_with_and_without_events) {
    const Crowd gases[] = {
        {.discs = 200},
        {.discs = 200, .mass_ratio = 1000, .radius_ratio = 2},
        {.discs = 200, .room = 3},
        // Curves, tips, and a kick that keeps bringing new top speeds.
        {.discs = 100,
         .walls = ",{'center':[3,3],'radius':0.4},{'points':[[6,1],[6,7]],'kick':0.5}"},
        // The tolerances grow with the level, so that discs often touch several things at once.
        {.discs = 200, .walls = ",{'points':[[1e6,0],[1e6,1]]}"},
    };
    for (size_t i = 0; i < COUNT_OF(gases); i++) {
        Crowd gas = gases[i];
        gas.restitution = 1;
        assert_skipping_changes_nothing(crowd_scene(gas), gas.room > 0 ? 100 : 25);
    }
}

TEST(rows_of_discs_that_meet_at_one_instant_have_the_same_bits_too) {
    assert_skipping_changes_nothing(
        scene_new("{'walls':[{'points':[[0,0],[16,0],[16,16],[0,16]],'closed':true}],'balls':["
                  "{'position':[1,1],'velocity':[1,0.5],'radius':0.25,"
                  "'repeat':[{'count':4,'offset':[0.5,0]},{'count':4,'offset':[0,2]},"
                  "{'mirror':[[8,0],[8,1]]},{'mirror':[[0,8],[1,8]]}]}]}"),
        200);
}

// With a few more discs, neighbours are found through the grid's cells, and in another order.
TEST(discs_far_away_do_not_change_a_bit_of_a_break) {
    Scene *scenes[2];
    for (int more = 0; more < 2; more++) {
        scenes[more] = scene_new(
            "{'restitution':0.5,'walls':[{'points':[[-9,-9],[99,-9],[99,9],[-9,9]],'closed':true}],"
            "'balls':["
            "{'position':[-6,0.3],'velocity':[1,0],'radius':1},{'position':[0,0],'radius':1},"
            "{'position':[2,0],'radius':1,'mass':3,'repeat':[{'count':6,'turn':60,'about':[0,0]}]},"
            "{'position':[20,0],'radius':1,'repeat':[{'count':%d,'offset':[2.1,0]},{'count':4,'"
            "offset':[0,2.1]}]}]}",
            more ? 20 : 1);
        scene_run(scenes[more], 3);
    }
    for (int ball = 0; ball < 8; ball++)
        assert_true(vec_equal(sim_ball(scenes[0]->sim, ball).velocity,
                              sim_ball(scenes[1]->sim, ball).velocity));
    assert_true(sim_ball(scenes[0]->sim, 2).velocity.x > 0.01);
    scene_free(scenes[0]);
    scene_free(scenes[1]);
}

TEST(a_distant_wall_does_not_change_a_gas) {
    Scene *alone = crowd_scene((Crowd){.discs = 100, .restitution = 1});
    Scene *far = crowd_scene(
        (Crowd){.discs = 100, .restitution = 1, .walls = ",{'points':[[900,700],[901,700]]}"});
    scene_run(alone, 2);
    scene_run(far, 2);
    assert_true(sim_bounces(far->sim) > 200);
    for (int ball = 0; ball < 100; ball++)
        assert_near(
            vec_distance(sim_ball_position(alone->sim, ball), sim_ball_position(far->sim, ball)), 0,
            1e-6);
    scene_free(alone);
    scene_free(far);
}

TEST(mixed_heaps_come_to_rest_and_barely_overlap) {
    const Crowd heaps[] = {{.mass_ratio = 1000}, {.radius_ratio = 20}, {.grip = 0.5}};
    for (size_t i = 0; i < COUNT_OF(heaps); i++) {
        Crowd heap = heaps[i];
        heap.discs = 300;
        heap.gravity = 9.8;
        heap.restitution = 0.3;
        Scene *scene = crowd_scene(heap);
        double energy = sim_energy(scene->sim);
        for (int second = 1; second <= 4; second++) {
            sim_skip(scene->sim, second, UINT64_MAX, 1);
            assert_true(sim_energy(scene->sim) < 1.01 * energy);
            energy = sim_energy(scene->sim);
        }
        // A tiny disc may creep along the smooth floor for minutes.
        sim_skip(scene->sim, heap.radius_ratio > 1 ? 600 : 60, UINT64_MAX, 1);
        check(!sim_is_moving(scene->sim), "heap %zu still moves", i);
        assert_near(crowd_overlap(scene->sim), 0, 0.02);
        scene_free(scene);
    }
}

TEST(a_large_heap_crashes_down_with_little_overlap_and_few_events) {
    enum { DISCS = 1500 };
    Scene *scene = crowd_scene((Crowd){.discs = DISCS, .gravity = 9.8, .restitution = 0.3});
    double overlap = 0;
    for (int tenth = 1; tenth <= 40; tenth++) {
        scene_run(scene, tenth / 10.0);
        overlap += crowd_overlap(scene->sim) / 40;
    }
    assert_near(overlap, 0, 0.095); // the deepest, on average over the crash
    scene_run(scene, 15);
    assert_false(sim_is_moving(scene->sim));
    assert_true(sim_bounces(scene->sim) < 14ULL * DISCS);
    scene_free(scene);
}

TEST(pinned_discs_stay_where_they_are_in_a_heap) {
    Scene *scene = scene_new("{'gravity':[0,-9.8],'restitution':0.6,'walls':[{'points':[[0,30],[0,"
                             "0],[6,0],[6,30]]}],'balls':["
                             "{'position':[1,1],'radius':0.25,'distance':0,'repeat':[{'count':3,'"
                             "offset':[2,0]},{'count':4,'offset':[0,2]}]},"
                             "{'radius':0.25,'scatter':{'count':300,'from':[0,0],'to':[6,25]}}]}");
    sim_skip(scene->sim, 5, UINT64_MAX, 1);
    for (int ball = 0; ball < 12; ball++) {
        div_t place = div(ball, 3);
        assert_vec_near(sim_ball_position(scene->sim, ball), 1 + 2 * place.rem, 1 + 2 * place.quot,
                        0);
    }
    assert_near(crowd_overlap(scene->sim), 0, 0.02);
    scene_free(scene);
}

// Light discs are squeezed between heavy ones all through it.
TEST(a_heap_of_very_light_and_very_heavy_discs_comes_to_rest) {
    const int seeds[] = {5, 11};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        Scene *scene =
            scene_new("{'gravity':[0,-9.8],'restitution':0.3,'walls':[{'points':[[0,60],[0,0],[16,"
                      "0],[16,60]],'closed':true}],'balls':["
                      "{'radius':0.25,'scatter':{'count':700,'from':[0,0],'to':[16,40],'seed':%d}},"
                      "{'radius':0.25,'mass':1000,'scatter':{'count':700,'from':[0,0],'to':[16,40],"
                      "'seed':%d}}]}",
                      seeds[i], seeds[i] + 1);
        double start = sim_energy(scene->sim), least = start;
        for (int tenth = 1; tenth <= 200; tenth++) {
            sim_skip(scene->sim, tenth / 10.0, UINT64_MAX, 1);
            least = lesser(least, sim_energy(scene->sim));
            assert_near(sim_energy(scene->sim), least, 1e-3 * start);
        }
        assert_false(sim_is_moving(scene->sim));
        assert_near(crowd_overlap(scene->sim), 0, 0.02);
        scene_free(scene);
    }
}

TEST(a_heap_that_is_woken_stays_still) {
    Scene *scene = crowd_scene((Crowd){.discs = 400, .restitution = 0.3, .gravity = 9.8});
    scene_run(scene, 60);
    double time = sim_time(scene->sim);
    sim_set_physics(scene->sim, sim_physics(scene->sim));
    scene_run(scene, time + 0.01);
    double square = 0;
    for (int ball = 0; ball < 400; ball++)
        square += vec_square(sim_ball(scene->sim, ball).velocity);
    assert_true(sim_is_moving(scene->sim));
    assert_near(sqrt(square / 400), 0, 5e-4);
    scene_free(scene);
}

TEST(a_disc_that_is_pushed_into_a_narrow_wedge_stops_the_one_behind) {
    // The walls close by a millionth of a radian each. The first disc just fits, at the start.
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'walls':["
        "{'points':[[-1.00001,10],[-0.99999,-10]]},{'points':[[1.00001,10],[0.99999,-10]]}],"
        "'balls':[{'position':[0,0.001],'radius':1},{'position':[0,1.901],'radius':0.9,'mass':5}]"
        "}");
    for (int tenth = 1; tenth <= 30; tenth++) {
        scene_run(scene, tenth / 10.0);
        assert_near(crowd_overlap(scene->sim), 0, 0.02);
    }
    assert_near(sim_ball_position(scene->sim, 0).y, 0, 1e-3);
    scene_free(scene);
}

// A tick is cut short each time, and must not count the gravity of its whole length.
TEST(a_stack_on_a_slope_gains_no_speed_from_being_interrupted) {
    for (int itself = 0; itself < 2; itself++) {
        Scene *scene =
            scene_new("{'gravity':[1,-10],'restitution':0,'walls':[{'points':[[-5,0],[50,0]]}],"
                      "'movers':[{'points':[[0,9],[9,9]],'axis':[1,0],'travel':9,'drive':'game'}],"
                      "'balls':[{'position':[0,1],'radius':1},{'position':[-0.2,%.17g],'radius':1},"
                      "{'position':[2,10],'radius':1}]}",
                      1 + sqrt(3.96));
        for (int step = 1; step <= 60; step++) {
            scene_run(scene, step / 200.0);
            if (itself)
                sim_set_physics(scene->sim, sim_physics(scene->sim));
            else
                sim_drive_mover(scene->sim, 0, 9, 1 + step % 2); // under the third disc
        }
        scene_run(scene, 0.301);
        assert_true(sim_ball_is_clustered(scene->sim, 0));
        assert_near((scene_ball(scene, 0).velocity.x + scene_ball(scene, 1).velocity.x) / 2, 0.3,
                    0.01);
        scene_free(scene);
    }
}

TEST(a_piston_crushes_no_row_that_floats_free) {
    const int counts[] = {5, 12, 22, 72};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        int count = counts[i];
        Scene *scene = scene_new(
            "{'restitution':0,'walls':[{'points':[[0,1],[%d,1],[%d,0],[0,0]]}],"
            "'movers':[{'points':[[0,0],[0,1]],'axis':[1,0],'travel':9,'drive':'game'}],"
            "'balls':[{'position':[1,0.5],'radius':0.5,'repeat':[{'count':%d,'offset':[1,0]}]}]}",
            count + 2, count + 2, count);
        sim_drive_mover(scene->sim, 0, 9, 2);
        scene_run(scene, 6);
        assert_near(sim_mover_place(scene->sim, 0), 2, 0.025 * count);
        scene_free(scene);
    }
}

TEST(a_tall_column_sleeps_while_it_still_sways_a_little) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'restitution':0,'walls':[{'points':[[-1,400],[-1,0],[1,0],[1,400]]}],"
        "'balls':[{'position':[0,1],'radius':1,'repeat':[{'count':70,'offset':[0,2]}]}]}");
    scene_run(scene, 5);
    assert_false(sim_is_moving(scene->sim));
    assert_near(sim_ball_position(scene->sim, 69).y, 139, 69 * 0.02);
    scene_free(scene);
}

// Seven rows of ten lie still in a box that they fill, and one more falls on the middle of them.
static Scene *drop_on_heap(double mass) {
    return scene_new("{'gravity':[0,-10],'restitution':0.5,"
                     "'walls':[{'points':[[0,40],[0,0],[21,0],[21,40]]}],'balls':["
                     "{'position':[11,25],'radius':1,'mass':%g},"
                     "{'position':[1,1],'radius':1,'repeat':[{'count':10,'offset':[2,0]},"
                     "{'count':4,'offset':[0,%.17g]}]},"
                     "{'position':[2,%.17g],'radius':1,'repeat':[{'count':10,'offset':[2,0]},"
                     "{'count':3,'offset':[0,%.17g]}]}]}",
                     mass, 2 * sqrt(3), 1 + sqrt(3), 2 * sqrt(3));
}

static Event first_hit_of(Scene *scene, int ball) {
    Event event;
    do
        event = scene_until(scene, EVENT_COLLISION);
    while (event.ball != ball && event.other != ball);
    return event;
}

TEST(a_light_disc_bounces_off_a_heap) {
    Scene *scene = drop_on_heap(1e-3);
    scene_run(scene, 1.45);
    sim_set_physics(scene->sim, sim_physics(scene->sim)); // so that it is awake
    Event hit = first_hit_of(scene, 0);
    double fall = 25 - (3 + 6 * sqrt(3)), speed = sqrt(2 * 10 * fall);
    assert_near(hit.time, speed / 10, 5e-3);
    // It loses no time on the heap.
    scene_run(scene, hit.time + 0.002);
    assert_near(vec_distance(sim_ball_position(scene->sim, 0), hit.position), 0.002 * 0.5 * speed,
                1e-3);
    scene_run(scene, hit.time + 0.5 * speed / 10);
    assert_near(sim_ball_position(scene->sim, 0).y, 25 - 0.75 * fall, 0.1);
    scene_free(scene);
}

TEST(an_elastic_blow_on_a_large_pile_keeps_its_energy) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'walls':[{'points':[[0,99],[0,0],[41,0],[41,99]]}],'balls':["
                  "{'position':[21.3,60],'radius':1},"
                  "{'position':[1,1],'radius':1,'repeat':[{'count':20,'offset':[2,0]},{'count':5,'"
                  "offset':[0,%.17g]}]},"
                  "{'position':[2,%.17g],'radius':1,'repeat':[{'count':20,'offset':[2,0]},{'count':"
                  "5,'offset':[0,%.17g]}]}]}",
                  2 * sqrt(3), 1 + sqrt(3), 2 * sqrt(3));
    scene_run(scene, 2.8);
    double energy = sim_energy(scene->sim);
    first_hit_of(scene, 0);
    assert_near(sim_energy(scene->sim), energy, 1e-6);
    scene_free(scene);
}

TEST(a_heap_takes_a_heavy_blow_without_letting_it_in) {
    Scene *scene = drop_on_heap(1);
    Event hit = first_hit_of(scene, 0);
    // Two equal masses: the striker keeps (1 - e) / 2 of its velocity.
    assert_near(hit.velocity.y / hit.own.incoming.y, 0.25, 1e-2);
    for (int frame = 1; frame <= 100; frame++) {
        scene_run(scene, hit.time + frame / 500.0);
        assert_near(crowd_overlap(scene->sim), 0, 0.05);
    }
    scene_free(scene);
}

TEST(a_ball_meets_each_of_many_movers_as_if_it_were_alone) {
    enum { SIDE = 12 };
    // Each ball drifts into its own paddle, which is on its way back by then.
    Scene *scene = scene_new(
        "{'movers':[{'points':[[0,-1],[0,1]],'axis':[1,0],'travel':2,'speed':2,'drive':'shuttle',"
        "'repeat':[{'count':%d,'offset':[50,0]},{'count':%d,'offset':[0,5]}]}],"
        "'balls':[{'position':[8,0],'velocity':[-4,0],'radius':1,"
        "'repeat':[{'count':%d,'offset':[50,0]},{'count':%d,'offset':[0,5]}]}]}",
        SIDE, SIDE, SIDE, SIDE);
    for (int hits = 0; hits < SIDE * SIDE; hits++) {
        Event event = scene_until(scene, EVENT_BOUNCE);
        assert_int_equal(event.mover, event.ball);
        assert_near(event.time, 1.5, 1e-6); // 7 - 4 t = 2 - 2 (t - 1)
        assert_vec_near(event.velocity, 0, 0, 1e-9);
    }
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gas_has_the_same_bits_with_and_without_events),
        cmocka_unit_test(rows_of_discs_that_meet_at_one_instant_have_the_same_bits_too),
        cmocka_unit_test(discs_far_away_do_not_change_a_bit_of_a_break),
        cmocka_unit_test(a_distant_wall_does_not_change_a_gas),
        cmocka_unit_test(mixed_heaps_come_to_rest_and_barely_overlap),
        cmocka_unit_test(a_large_heap_crashes_down_with_little_overlap_and_few_events),
        cmocka_unit_test(pinned_discs_stay_where_they_are_in_a_heap),
        cmocka_unit_test(a_heap_of_very_light_and_very_heavy_discs_comes_to_rest),
        cmocka_unit_test(a_heap_that_is_woken_stays_still),
        cmocka_unit_test(a_disc_that_is_pushed_into_a_narrow_wedge_stops_the_one_behind),
        cmocka_unit_test(a_stack_on_a_slope_gains_no_speed_from_being_interrupted),
        cmocka_unit_test(a_piston_crushes_no_row_that_floats_free),
        cmocka_unit_test(a_tall_column_sleeps_while_it_still_sways_a_little),
        cmocka_unit_test(a_light_disc_bounces_off_a_heap),
        cmocka_unit_test(an_elastic_blow_on_a_large_pile_keeps_its_energy),
        cmocka_unit_test(a_heap_takes_a_heavy_blow_without_letting_it_in),
        cmocka_unit_test(a_ball_meets_each_of_many_movers_as_if_it_were_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
