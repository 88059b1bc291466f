// Gravity, friction, sliding and shapes, against closed forms.
#include "support/check.h"
#include "support/scene.h"

TEST(an_elastic_ball_keeps_its_energy_over_a_million_bounces) {
    for (int disc = 0; disc < 2; disc++) {
        Scene *scene = scene_new("{'gravity':[0,-9.8],'walls':[{'points':[[0,3],[4,0],[6,1],[7,0.5]"
                                 ",[10,4],[10,12],[0,12]],'closed':true}],"
                                 "'balls':[{'position':[3,8],'velocity':[2,1],'radius':%g}]}",
                                 0.3 * disc);
        double start = sim_energy(scene->sim);
        assert_true(sim_skip(scene->sim, INFINITY, 1000000, 1));
        assert_int_equal(sim_bounces(scene->sim), 1000000);
        assert_near(sim_energy(scene->sim) / start, 1, 1e-9);
        scene_free(scene);
    }
}

TEST(a_dropped_ball_loses_height_geometrically_and_rests) {
    for (int disc = 0; disc < 2; disc++) {
        Scene *scene =
            scene_new("{'gravity':[0,-9.8],'restitution':0.8,'walls':[{'points':[[-5,0],[5,0]]}],"
                      "'balls':[{'position':[0,%d],'radius':%d}]}",
                      10 + disc, disc);
        for (int k = 1; k <= 12; k++)
            assert_near(pow(scene_next(scene).velocity.y, 2) / (2 * 9.8), 10 * pow(0.64, k), 1e-12);
        Event rest = scene_until(scene, EVENT_REST);
        assert_near(rest.time, 90.0 / 7, 0.005 * 90 / 7);
        assert_vec_near(rest.position, 0, disc, 1e-12);
        assert_false(sim_is_moving(scene->sim));
        scene_free(scene);
    }
}

TEST(a_ball_slides_down_thirty_degrees_at_half_of_g) {
    Scene *scene = scene_new(
        "{'gravity':[0,-9.8],'restitution':0,'walls':[{'points':[[0,10],[%.17g,5],[%.17g,0]]}],"
        "'balls':[{'position':[0,10]}]}",
        5 * sqrt(3), 10 * sqrt(3));
    assert_true(sim_place_ball(scene->sim, 0, vec(sqrt(3), 9), vec(0, 0)));
    sim_skip(scene->sim, 2.5, UINT64_MAX, 1);
    BallView ball = sim_ball(scene->sim, 0);
    assert_int_equal(ball.state, BALL_SLIDING);
    assert_near(vec_length(ball.velocity), 4.9 * 2.5, 1e-12);
    assert_near(vec_distance(ball.position, vec(sqrt(3), 9)), 4.9 * 2.5 * 2.5 / 2, 1e-12);
    scene_free(scene);
}

TEST(a_round_bowl_takes_no_energy) {
    for (int kind = 0; kind < 4; kind++) {
        Scene *scene = scene_new("{'gravity':[0,-9.8],'restitution':%g,'walls':[{'center':[0,5],'"
                                 "radius':5,'from':180,'to':360}],"
                                 "'balls':[{'position':[-3,3],'radius':%g}]}",
                                 kind < 2 ? 0 : 0.5, 0.4 * (kind % 2));
        scene_until(scene, EVENT_SLIDE);
        double start = sim_energy(scene->sim), heading = 1;
        for (int swings = 0; swings < 200;) {
            Event event;
            assert_true(sim_next(scene->sim, INFINITY, &event));
            swings += event.velocity.x * heading < 0;
            heading = copysign(1, event.velocity.x);
        }
        assert_near(sim_energy(scene->sim) / start, 1, 1e-9);
        scene_free(scene);
    }
}

// Off a dome it flies where it has come down a third of the radius; off a tip, the same.
TEST(a_ball_leaves_a_dome_and_a_tip_where_gravity_no_longer_holds_it) {
    const char *walls[] = {"{'center':[0,0],'radius':2,'segments':720}",
                           "{'points':[[0,0],[0,-9]]}"};
    for (int tip = 0; tip < 2; tip++) {
        Scene *scene = scene_new("{'gravity':[0,-9.8],'restitution':0,'walls':[%s],"
                                 "'balls':[{'position':[0.01,3],'radius':%d}]}",
                                 walls[tip], tip ? 3 : 1);
        scene_until(scene, EVENT_SLIDE);
        double start = sim_energy(scene->sim);
        for (Event event; sim_ball(scene->sim, 0).state == BALL_SLIDING;)
            assert_true(sim_next(scene->sim, INFINITY, &event));
        assert_near(sim_ball(scene->sim, 0).position.y, 2, 0.07);
        assert_near(sim_energy(scene->sim) / start, 1, 1e-12);
        scene_free(scene);
    }
}

TEST(a_fast_ball_loops_the_loop) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'restitution':0,'walls':[{'center':[0,0],'radius':2}],"
                  "'balls':[{'position':[0,-1.999],'velocity':[10.2,0]}]}");
    scene_until(scene, EVENT_SLIDE);
    double highest = 0;
    for (Event event; sim_next(scene->sim, 20, &event);
         highest = greater(highest, event.position.y))
        assert_int_equal(sim_ball(scene->sim, 0).state, BALL_SLIDING);
    assert_near(highest, 2, 1e-12);
    scene_free(scene);
}

TEST(every_kind_of_ball_stops_in_a_hollow) {
    const char *bodies[] = {"'radius':0", "'radius':1", "'shape':[[0,-1],[0.5,0],[-0.5,0]]"};
    const double heights[] = {0, sqrt(2), 1};
    for (int i = 0; i < 3; i++) {
        Scene *scene = scene_new(
            "{'gravity':[0,-9.8],'restitution':0.5,'walls':[{'points':[[-9,9],[0,0],[9,9]]}],"
            "'balls':[{'position':[-3,7],%s}]}",
            bodies[i]);
        assert_vec_near(scene_until(scene, EVENT_REST).position, 0, heights[i], 1e-6);
        assert_in_range(sim_bounces(scene->sim), 1, 300);
        scene_free(scene);
    }
}

#define ROOM "'walls':[{'points':[[0,0],[7,1],[6,5],[3,3],[-1,6]],'closed':true}]"

// The length of the path from event to event, until the ball rests.
static double path_until_rest(Scene *scene) {
    double length = 0;
    for (Vec from = sim_ball_position(scene->sim, 0);;) {
        Event event = scene_next(scene);
        length += vec_distance(from, event.position);
        from = event.position;
        if (event.kind == EVENT_REST)
            return length;
    }
}

TEST(friction_and_distance_count_across_bounces) {
    Scene *scene = scene_new("{'friction':0.5," ROOM
                             ",'balls':[{'position':[2,2],'velocity':[8,6],'radius':0.2}]}");
    assert_near(path_until_rest(scene), 10 * 10 / (2 * 0.5), 1e-10);
    assert_near(sim_time(scene->sim), 20, 1e-10);
    scene_free(scene);
    scene = scene_new("{" ROOM ",'balls':[{'position':[2,2],'velocity':[8,6],'distance':77.7}]}");
    assert_near(path_until_rest(scene), 77.7, 1e-11);
    scene_free(scene);
}

TEST(distance_is_measured_along_a_parabola) {
    // y = -x^2 / 2 from x = 0 to 1.
    double length = (sqrt(2) + asinh(1)) / 2;
    Scene *scene = scene_new("{'gravity':[0,-1],'walls':[{'points':[[-9,-9],[9,-9]]}],"
                             "'balls':[{'position':[0,0],'velocity':[1,0],'distance':%.17g}]}",
                             length);
    assert_vec_near(scene_until(scene, EVENT_REST).position, 1, -0.5, 1e-13);
    scene_free(scene);
}

// With friction f against gravity g, a ball sent sideways at v stops after v f / (f^2 - g^2).
TEST(friction_with_gravity_follows_the_exact_solution) {
    Scene *scene = scene_new("{'gravity':[0,-1],'friction':2,'walls':[{'points':[[-9,-9],[9,-9]]}],"
                             "'balls':[{'position':[0,0],'velocity':[3,0]}]}");
    Event rest = scene_until(scene, EVENT_REST);
    assert_near(rest.time, 3 * 2 / 3.0, 2e-3);
    assert_near(rest.position.x, 2 * 3 * 3 * 2 / (4 * 2 * 2 - 1.0), 2e-3);
    scene_free(scene);
}

TEST(a_shape_stops_when_its_first_corner_touches) {
    Scene *scene =
        scene_new("{'gravity':[0,-1],'walls':[{'points':[[10,-20],[10,20]],'stop':true}],"
                  "'balls':[{'position':[0,0],'velocity':[4,3],'shape':[[0,0],[2,1],[0,2]]}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.kind, EVENT_REST);
    assert_near(event.time, 2, 1e-14);
    assert_vec_near(event.position, 8, 4, 1e-13);
    scene_free(scene);
}

TEST(a_walls_tip_stops_a_flat_side) {
    Scene *scene = scene_new(
        "{'walls':[{'points':[[5,0.3],[9,4]],'stop':true}],"
        "'balls':[{'position':[0,0],'velocity':[2,0],'shape':[[-1,-1],[1,-1],[1,1],[-1,1]]}]}");
    assert_near(scene_until(scene, EVENT_REST).time, 2, 1e-14);
    scene_free(scene);
}

TEST(nothing_snags_on_the_joints_of_a_floor) {
    const char *bodies[] = {"'position':[1,0]", "'position':[1,0.5],'radius':0.5",
                            "'position':[1,0],'shape':[[0,0],[1,0],[1,1],[0,1]]"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        Scene *scene = scene_new("{'gravity':[0,-9.8],'walls':[{'points':[[0,0],[3,0],[3,-1]]},{'"
                                 "points':[[3,0],[5,0],[5.1,0],[20,0]]}],"
                                 "'balls':[{%s,'velocity':[1,0]}]}",
                                 bodies[i]);
        sim_skip(scene->sim, 10, UINT64_MAX, 1);
        assert_int_equal(sim_bounces(scene->sim), 0);
        assert_near(sim_ball_position(scene->sim, 0).x, 11, 1e-12);
        scene_free(scene);
    }
}

TEST(gravity_brings_a_ball_back_into_the_frame) {
    Scene *scene = scene_new("{'gravity':[0,-10],'walls':[{'points':[[0,0],[1,0]]}],"
                             "'balls':[{'position':[0.25,0],'velocity':[0.025,100]}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.kind, EVENT_BOUNCE);
    assert_vec_near(event.position, 0.75, 0, 1e-10);
    assert_int_equal(scene_next(scene).kind, EVENT_EXIT);
    assert_false(sim_is_moving(scene->sim));
    scene_free(scene);
}

TEST(a_zone_has_its_own_friction) {
    Scene *scene = scene_new("{'zones':[{'points':[[2,-1],[9,-1],[9,1],[2,1]],'friction':2}],"
                             "'balls':[{'position':[0,0],'velocity':[4,0]}]}");
    assert_near(scene_until(scene, EVENT_ZONE).time, 0.5, 1e-15);
    assert_vec_near(scene_until(scene, EVENT_REST).position, 2 + 16 / 4.0, 0, 1e-13);
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_elastic_ball_keeps_its_energy_over_a_million_bounces),
        cmocka_unit_test(a_dropped_ball_loses_height_geometrically_and_rests),
        cmocka_unit_test(a_ball_slides_down_thirty_degrees_at_half_of_g),
        cmocka_unit_test(a_round_bowl_takes_no_energy),
        cmocka_unit_test(a_ball_leaves_a_dome_and_a_tip_where_gravity_no_longer_holds_it),
        cmocka_unit_test(a_fast_ball_loops_the_loop),
        cmocka_unit_test(every_kind_of_ball_stops_in_a_hollow),
        cmocka_unit_test(friction_and_distance_count_across_bounces),
        cmocka_unit_test(distance_is_measured_along_a_parabola),
        cmocka_unit_test(friction_with_gravity_follows_the_exact_solution),
        cmocka_unit_test(a_shape_stops_when_its_first_corner_touches),
        cmocka_unit_test(a_walls_tip_stops_a_flat_side),
        cmocka_unit_test(nothing_snags_on_the_joints_of_a_floor),
        cmocka_unit_test(gravity_brings_a_ball_back_into_the_frame),
        cmocka_unit_test(a_zone_has_its_own_friction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
