// Snell's law, the critical angle and lenses, against their closed forms.
#include "support/check.h"
#include "support/scene.h"

#define SLAB "'zones': [{'points': [[-50,-2],[50,-2],[50,0],[-50,0]], 'index': 1.5}]"

static Event next_turn(Scene *scene) {
    Event event = scene_next(scene);
    assert_true(event_meets_medium(&event));
    return event;
}

TEST(snells_law_holds_through_a_slab) {
    for (int angle = 0; angle < 86; angle += 5) {
        Scene *scene = scene_new(
            "{" SLAB ", 'balls': [{'position': [0,1], 'speed': 3, 'angle': %d}]}", angle - 90);
        Event in = next_turn(scene), out = next_turn(scene);
        assert_near(vec_length(in.velocity), 2, 1e-12);
        assert_near(in.velocity.x / 2, sin(radians(angle)) / 1.5, 1e-12);
        assert_vec_near(out.velocity, 3 * sin(radians(angle)), -3 * cos(radians(angle)), 1e-12);
        scene_free(scene);
    }
}

TEST(it_bounces_just_past_the_critical_angle) {
    for (int side = -1; side <= 1; side += 2) {
        double angle = asin(1 / 1.5) + side * 1e-12;
        Scene *scene =
            scene_new("{" SLAB ", 'balls': [{'position': [0,-1], 'velocity': [%.17g,%.17g]}]}",
                      sin(angle), cos(angle));
        for (int i = 0; i < (side > 0 ? 10 : 1); i++)
            assert_int_equal(next_turn(scene).kind, side > 0 ? EVENT_BOUNCE : EVENT_ZONE);
        scene_free(scene);
    }
}

// Round-number aims meet the circle where its pieces join.
TEST(a_drop_turns_a_ray_wherever_it_is_met) {
    for (int place = 0; place < 360; place += 15) {
        Vec point = vec_from_degrees(place), heading = vec_from_degrees(place + 150);
        Vec start = vec_sub(point, heading);
        Scene *scene =
            scene_new("{'zones': [{'center': [0,0], 'radius': 1, 'index': 1.25}], 'balls':"
                      "[{'position': [%.17g,%.17g], 'speed': 1, 'angle': %d}]}",
                      start.x, start.y, place + 150);
        assert_near(vec_cross(point, vec_unit(next_turn(scene).velocity)), 0.5 / 1.25, 1e-12);
        assert_near(vec_angle_between(heading, next_turn(scene).velocity),
                    2 * (M_PI / 6 - asin(0.4)), 1e-11);
        scene_free(scene);
    }
}

TEST(a_whispering_ray_never_gets_out) {
    for (int height = 70; height < 100; height += 5) {
        Scene *scene = scene_new("{'zones': [{'center': [0,0], 'radius': 100, 'index': 1.5}],"
                                 "'balls': [{'position': [0,%d], 'velocity': [1,0]}]}",
                                 height);
        for (int i = 0; i < 5000; i++)
            assert_int_equal(next_turn(scene).kind, EVENT_BOUNCE);
        scene_free(scene);
    }
    Scene *scene = scene_new("{'zones': [{'center': [0,0], 'radius': 1, 'index': 3}],"
                             "'balls': [{'position': [0,0.5], 'velocity': [1,0]}]}");
    sim_skip(scene->sim, INFINITY, 5000, 1);
    assert_int_equal(sim_bounces(scene->sim), 5000);
    scene_free(scene);
}

// 1 / f = (n - 1) (1 / R1 + 1 / R2)
TEST(a_thin_lens_focuses_by_the_lensmakers_formula) {
    Scene *scene =
        scene_new("{'zones': [{'path': 'M0 -1 A100 100 0 0 1 0 1 A50 50 0 0 1 0 -1 Z',"
                  "'index': 1.6}], 'balls': [{'position': [-1,0.1], 'velocity': [1,0]}]}");
    next_turn(scene);
    Event out = next_turn(scene);
    assert_near(out.position.x - out.position.y * out.velocity.x / out.velocity.y, 1 / (0.6 * 0.03),
                0.02);
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snells_law_holds_through_a_slab),
        cmocka_unit_test(it_bounces_just_past_the_critical_angle),
        cmocka_unit_test(a_drop_turns_a_ray_wherever_it_is_met),
        cmocka_unit_test(a_whispering_ray_never_gets_out),
        cmocka_unit_test(a_thin_lens_focuses_by_the_lensmakers_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
