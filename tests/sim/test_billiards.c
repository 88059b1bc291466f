// Straight flight, against closed forms.
#include "base/random.h"
#include "support/check.h"
#include "support/scene.h"

#define RAMP                                                                                       \
    "'walls':[{'points':[[0,0],[8,6],[8,10],[0,10]],'closed':true}],'balls':[{'position':[4,8],'"  \
    "velocity':[0,-5]}]"

TEST(the_ramp_gives_the_worked_example) {
    Scene *scene = scene_new("{" RAMP "}");
    Event event = scene_next(scene);
    assert_int_equal(event.kind, EVENT_BOUNCE);
    assert_near(event.time, 1, 1e-15);
    assert_vec_near(event.position, 4, 3, 1e-14);
    assert_vec_near(event.reflection.surface.normal, -0.6, 0.8, 1e-15);
    assert_vec_near(event.reflection.projection, -2.4, 3.2, 1e-14);
    assert_vec_near(event.reflection.outgoing, -4.8, 1.4, 1e-14);
    scene_free(scene);
    scene = scene_new("{'restitution':0.5," RAMP "}");
    assert_vec_near(scene_next(scene).velocity, -3.6, -0.2, 1e-14);
    scene_free(scene);
}

TEST(a_five_by_three_table_reaches_the_far_corner_after_six_bounces) {
    Scene *scene = scene_new("{'walls':[{'points':[[0,0],[5,0],[5,3],[0,3]],'closed':true}],"
                             "'balls':[{'position':[0,0],'angle':45,'speed':1}]}");
    Event corner = scene_until(scene, EVENT_CORNER);
    assert_int_equal(sim_bounces(scene->sim), 6 + 1);
    assert_vec_near(corner.position, 5, 3, 1e-12);
    assert_near(corner.time, 15 * sqrt(2), 1e-12);
    scene_free(scene);
}

TEST(the_orthic_orbit_closes) {
    Scene *scene = scene_new("{'walls':[{'points':[[0,0],[4,0],[1,3]],'closed':true}],"
                             "'balls':[{'position':[1,0],'velocity':[1,2]}]}");
    assert_vec_near(scene_next(scene).position, 2, 2, 1e-14);
    assert_vec_near(scene_next(scene).position, 0.4, 1.2, 1e-14);
    Event home = scene_next(scene);
    assert_vec_near(home.position, 1, 0, 1e-14);
    assert_vec_near(home.velocity, 1, 2, 1e-14);
    assert_near(home.time * sqrt(5), 12 / sqrt(5), 1e-13);
    scene_free(scene);
}

TEST(the_mean_free_path_is_pi_times_area_over_perimeter) {
    Scene *scene =
        scene_new("{'walls':[{'points':[[0,0],[2,0],[2,1],[1,1],[1,2],[0,2]],'closed':true}],"
                  "'balls':[{'position':[0.5,0.5]}]}");
    const double duration = 50;
    const int starts = 20000;
    Random random = {1};
    for (int start = 1; start <= starts; start++) {
        Vec position;
        do
            position = vec(random_between(&random, 0, 2), random_between(&random, 0, 2));
        while (position.x > 1 && position.y > 1);
        assert_true(sim_place_ball(scene->sim, 0, position,
                                   vec_from_degrees(random_between(&random, 0, 360))));
        sim_skip(scene->sim, start * duration, UINT64_MAX, 1);
    }
    assert_near(starts * duration / (double)sim_bounces(scene->sim), M_PI * 3 / 8, 0.004);
    scene_free(scene);
}

TEST(a_joint_in_a_curve_is_no_corner) {
    Scene *scene = scene_new("{'walls':[{'center':[0,0],'radius':5,'from':0,'to':180,'segments':8},"
                             "{'center':[0,0],'radius':5,'from':180,'to':360,'segments':8}],"
                             "'balls':[{'position':[1,-1],'velocity':[4,1]}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.kind, EVENT_BOUNCE);
    assert_vec_near(event.velocity, -4, 1, 1e-13);
    scene_free(scene);
}

TEST(a_disc_bounces_off_a_tip_along_the_line_of_centres) {
    Scene *scene = scene_new("{'walls':[{'points':[[0,0],[0,-5]]}],"
                             "'balls':[{'position':[-4,0.6],'velocity':[1,0],'radius':1}]}");
    Event event = scene_next(scene);
    assert_int_equal(event.touch, TOUCH_TIP);
    assert_near(event.time, 3.2, 1e-14);
    assert_vec_near(event.reflection.surface.normal, -0.8, 0.6, 1e-14);
    scene_free(scene);
}

TEST(a_point_on_a_wall_starts_on_the_side_that_it_is_heading_for) {
    for (int side = -1; side <= 1; side += 2) {
        Scene *scene = scene_new("{'walls':[{'points':[[0,0],[3,0],[3,3],[0,3]],'closed':true},{'"
                                 "points':[[0,0.1],[3,1.1]]}],"
                                 "'balls':[{'position':[0.9,0.4],'velocity':[0,%d]}]}",
                                 side);
        assert_vec_near(scene_next(scene).position, 0.9, side > 0 ? 3 : 0, 1e-14);
        scene_free(scene);
    }
}

TEST(a_kick_is_added_along_the_normal) {
    Scene *scene = scene_new("{'walls':[{'points':[[-5,0],[5,0]],'kick':2,'restitution':0.5}],"
                             "'balls':[{'position':[0,4],'velocity':[1,-4]}]}");
    assert_vec_near(scene_next(scene).velocity, 1, 0.5 * 4 + 2, 1e-14);
    scene_free(scene);
}

TEST(an_elastic_disc_gets_out_of_a_slot_that_it_just_fits) {
    Scene *scene = scene_new("{'walls':[{'points':[[0,0],[10,0],[9,1],[2,1]],'closed':true}],"
                             "'balls':[{'position':[5,0.5],'velocity':[4,3],'radius':0.5}]}");
    sim_skip(scene->sim, 10, UINT64_MAX, 1);
    assert_near(sim_time(scene->sim), 10, 0);
    assert_near(vec_length(sim_ball(scene->sim, 0).velocity), 5, 1e-12);
    scene_free(scene);
}

TEST(copies_fan_out_and_end_on_the_exact_bounce_on_any_number_of_threads) {
    Scene *scene = scene_new(
        "{'walls':[{'center':[0,0],'radius':[7,5]},{'points':[[2,1],[3,-1],[4,2]],'closed':true}],"
        "'balls':[{'position':[-1,0],'velocity':[2,0],'copies':300,'spread':300}]}");
    assert_near(vec_degrees(sim_ball(scene->sim, 0).velocity), -149.5, 1e-12);
    Sim *one = sim_clone(scene->sim), *two = sim_clone(scene->sim);
    for (Event event; sim_bounces(scene->sim) < 200000;)
        assert_true(sim_next(scene->sim, INFINITY, &event));
    sim_skip(one, INFINITY, 200000, 1);
    sim_skip(two, INFINITY, 200000, 2);
    assert_true(sims_agree(scene->sim, one) && sims_agree(scene->sim, two));
    sim_free(one);
    sim_free(two);
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ramp_gives_the_worked_example),
        cmocka_unit_test(a_five_by_three_table_reaches_the_far_corner_after_six_bounces),
        cmocka_unit_test(the_orthic_orbit_closes),
        cmocka_unit_test(the_mean_free_path_is_pi_times_area_over_perimeter),
        cmocka_unit_test(a_joint_in_a_curve_is_no_corner),
        cmocka_unit_test(a_disc_bounces_off_a_tip_along_the_line_of_centres),
        cmocka_unit_test(a_point_on_a_wall_starts_on_the_side_that_it_is_heading_for),
        cmocka_unit_test(a_kick_is_added_along_the_normal),
        cmocka_unit_test(an_elastic_disc_gets_out_of_a_slot_that_it_just_fits),
        cmocka_unit_test(copies_fan_out_and_end_on_the_exact_bounce_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
