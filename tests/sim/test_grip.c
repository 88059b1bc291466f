// Grip and spin, against closed forms.
#include "support/check.h"
#include "support/scene.h"

#define FLOOR "'walls':[{'points':[[-500,0],[500,0]]}]"

// The slope is level and gravity leans, which is the same and needs no arithmetic to start on.
static Scene *on_slope(double angle, double grip, const char *body) {
    Vec down = vec_from_degrees(angle - 90);
    return scene_new("{'gravity':[%.17g,%.17g],'grip':%g," FLOOR
                     ",'balls':[{'position':[0,1],%s}]}",
                     10 * down.x, 10 * down.y, grip, body);
}

TEST(a_disc_rolls_down_a_slope_if_grip_allows_and_otherwise_skids) {
    const char *bodies[] = {"'radius':1,'inertia':0.4", "'radius':1", "'radius':1,'inertia':1"};
    const double inertias[] = {0.4, 0.5, 1}, sine = 0.5, cosine = sqrt(0.75);
    for (int i = 0; i < 3; i++) {
        double needed = sine / cosine * inertias[i] / (1 + inertias[i]);
        for (int rolls = 0; rolls < 2; rolls++) {
            double grip = round(1000 * needed * (rolls ? 1.02 : 0.98)) / 1000;
            Scene *scene = on_slope(30, grip, bodies[i]);
            scene_run(scene, 3);
            BallView ball = sim_ball(scene->sim, 0);
            double rate = rolls ? 10 * sine / (1 + inertias[i]) : 10 * (sine - grip * cosine);
            assert_vec_near(ball.position, rate * 4.5, 1, 1e-11);
            assert_near(radians(ball.spin), -3 * (rolls ? rate : 10 * grip * cosine / inertias[i]),
                        1e-11);
            assert_near(ball.angle, ball.spin * 1.5, 1e-9);
            scene_free(scene);
        }
    }
}

TEST(a_ball_that_starts_with_no_spin_ends_rolling_at_five_sevenths) {
    Scene *scene = on_slope(0, 0.2, "'radius':1,'inertia':0.4,'velocity':[7,0]");
    scene_run(scene, 5);
    assert_vec_near(sim_ball(scene->sim, 0).velocity, 5, 0, 1e-12);
    assert_near(radians(sim_ball(scene->sim, 0).spin), -5, 1e-12);
    scene_free(scene);
}

// Its angular momentum about the floor is kept: v (1 + I) = v0 - I w0 r.
TEST(backspin_brings_a_ring_back) {
    Scene *scene = on_slope(0, 0.5, "'radius':1,'inertia':1,'velocity':[2,0],'spin':360");
    scene_run(scene, 5);
    assert_near(sim_ball(scene->sim, 0).velocity.x, (2 - 2 * M_PI) / 2, 1e-12);
    scene_free(scene);
}

TEST(a_box_stays_on_a_slope_when_grip_exceeds_its_tangent) {
    for (int stays = 0; stays < 2; stays++) {
        double grip = stays ? 0.578 : 0.577;
        Scene *scene = on_slope(30, grip, "'shape':[[-1,-1],[1,-1],[1,1],[-1,1]]");
        scene_run(scene, 2);
        assert_near(sim_ball_position(scene->sim, 0).x, stays ? 0 : 20 * (0.5 - grip * sqrt(0.75)),
                    1e-12);
        assert_int_equal(sim_is_moving(scene->sim), !stays);
        scene_free(scene);
    }
}

TEST(three_discs_stand_as_a_pyramid_only_with_grip) {
    for (int stands = 0; stands < 2; stands++) {
        Scene *scene =
            scene_new("{'gravity':[0,-10],'restitution':0.3,'grip':%g," FLOOR ",'balls':["
                      "{'position':[-1,1],'radius':1},{'position':[1,1],'radius':1},{'position':[0,"
                      "%.17g],'radius':1}]}",
                      stands ? 0.6 : 0.05, 1 + sqrt(3));
        scene_run(scene, 10);
        assert_near(sim_ball_position(scene->sim, 2).y, stands ? 1 + sqrt(3) : 1, 0.02);
        assert_true(!stands || !sim_is_moving(scene->sim));
        scene_free(scene);
    }
}

TEST(the_rub_stops_the_slip_but_is_at_most_grip_times_the_push) {
    for (int enough = 0; enough < 2; enough++) {
        Scene *scene = scene_new("{'grip':%g," FLOOR
                                 ",'balls':[{'position':[0,3],'velocity':[3,-2],'radius':1}]}",
                                 enough ? 1 : 0.1);
        Event event = scene_next(scene);
        double rub = enough ? 1 : 0.4;
        assert_vec_near(event.rub, -rub, 0, 1e-12);
        assert_vec_near(event.velocity, 3 - rub, 2, 1e-12);
        assert_near(radians(event.spin), -2 * rub, 1e-12);
        scene_free(scene);
    }
}

TEST(a_spinning_disc_throws_the_one_that_it_hits) {
    Scene *scene =
        scene_new("{'grip':1,'balls':[{'position':[-3,0],'velocity':[1,0],'radius':1,'spin':%.17g},"
                  "{'position':[0,0],'radius':1}]}",
                  degrees(3));
    Event event = scene_next(scene);
    assert_vec_near(event.their.outgoing, 1, 0.5, 1e-12);
    assert_vec_near(event.own.outgoing, 0, -0.5, 1e-12);
    assert_near(radians(event.own.spin_out), 2, 1e-12);
    assert_near(radians(event.their.spin_out), -1, 1e-12);
    scene_free(scene);
}

TEST(a_disc_that_spins_in_a_corner_comes_to_rest) {
    Scene *scene = scene_new(
        "{'gravity':[0,-10],'grip':0.3,'restitution':0,'walls':[{'points':[[0,5],[0,0],[9,0]]}],"
        "'balls':[{'position':[1,1],'radius':1,'spin':720}]}");
    // Both walls rub: its rim slows at g m (1 + m) / (1 + m^2) / I.
    scene_run(scene, 1);
    assert_near(radians(sim_ball(scene->sim, 0).spin), 4 * M_PI - 10 * 0.3 * 1.3 / 1.09 / 0.5, 0.1);
    scene_run(scene, 10);
    assert_false(sim_is_moving(scene->sim));
    scene_free(scene);
}

TEST(friction_slows_a_rim_as_it_slows_a_centre) {
    Scene *scene = scene_new(
        "{'friction':2,'balls':[{'position':[0,0],'radius':0.5,'spin':%.17g}]}", degrees(12));
    scene_run(scene, 1);
    assert_near(radians(sim_ball(scene->sim, 0).spin), 8, 1e-12);
    scene_run(scene, 9);
    assert_near(sim_ball(scene->sim, 0).spin, 0, 0);
    scene_free(scene);
}

TEST(a_moving_plate_drags_a_box_up_to_its_speed) {
    Scene *scene =
        scene_new("{'gravity':[0,-10],'grip':0.2,'movers':[{'points':[[-9,0],[9,0]],'padding':0.5,'"
                  "axis':[1,0],'travel':50,'speed':2}],"
                  "'balls':[{'position':[0,1.5],'shape':[[-1,-1],[1,-1],[1,1],[-1,1]]}]}");
    scene_run(scene, 5);
    assert_vec_near(sim_ball(scene->sim, 0).velocity, 2, 0, 1e-6);
    assert_near(sim_ball_position(scene->sim, 0).x, 10 - 1, 0.02);
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_rolls_down_a_slope_if_grip_allows_and_otherwise_skids),
        cmocka_unit_test(a_ball_that_starts_with_no_spin_ends_rolling_at_five_sevenths),
        cmocka_unit_test(backspin_brings_a_ring_back),
        cmocka_unit_test(a_box_stays_on_a_slope_when_grip_exceeds_its_tangent),
        cmocka_unit_test(three_discs_stand_as_a_pyramid_only_with_grip),
        cmocka_unit_test(the_rub_stops_the_slip_but_is_at_most_grip_times_the_push),
        cmocka_unit_test(a_spinning_disc_throws_the_one_that_it_hits),
        cmocka_unit_test(a_disc_that_spins_in_a_corner_comes_to_rest),
        cmocka_unit_test(friction_slows_a_rim_as_it_slows_a_centre),
        cmocka_unit_test(a_moving_plate_drags_a_box_up_to_its_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
