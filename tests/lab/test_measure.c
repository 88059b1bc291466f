// Measurements against closed forms and published figures.
#include "lab/measure.h"
#include "lab/tangent.h"
#include "support/check.h"
#include "support/scene.h"

#define STADIUM "'walls': [{'path': 'M-1 -1 H1 A1 1 0 0 1 1 1 H-1 A1 1 0 0 1 -1 -1 Z'}]"
#define SQUARE "{'points': [[0,0],[1,0],[1,1],[0,1]], 'closed': true}"
#define SINAI "'walls': [" SQUARE ", {'center': [0.5,0.5], 'radius': 0.25}]"
#define BALL ", 'balls': [{'position': [0.1,0.13], 'speed': 1, 'angle': %g}]"

static Measurement measure(Scene *scene, uint64_t bounces) {
    Meter *meter = meter_new(scene->world);
    while (meter_run(meter, INFINITY, bounces))
        continue;
    Measurement result = meter_read(meter);
    meter_free(meter);
    scene_free(scene);
    return result;
}

TEST(the_stadium) {
    Measurement result = measure(scene_new("{" STADIUM BALL "}", 31.0), 500000);
    assert_near(result.mean_free_path.value, 2.1818, 0.005 * 2.1818);
    assert_near(result.mean_free_path.theory, M_PI * (4 + M_PI) / (4 + 2 * M_PI), 1e-5);
    assert_near(result.lyapunov.value, 0.43, 0.02 * 0.43);
    assert_near(result.energy_drift, 0, 1e-9);
}

TEST(sinais_table) {
    Measurement result = measure(scene_new("{" SINAI BALL "}", 31.0), 300000);
    assert_near(result.mean_free_path.value, 0.45321, 0.005 * 0.45321);
    assert_near(result.lyapunov.value, 1.72, 0.02 * 1.72);
    assert_near(result.pressure.value, 0.5 / (1 - M_PI / 16), 0.005);
}

TEST(circles_and_ellipses_are_not_chaotic) {
    for (int width = 1; width <= 2; width++) {
        Scene *scene =
            scene_new("{'walls': [{'center': [0,0], 'radius': [%d,1]}]" BALL "}", width, 100.0);
        assert_near(measure(scene, 100000).lyapunov.value, 0, 2e-4);
    }
}

// 68% should lie within one error, and 95% within two. The limits allow for the luck of 200 runs.
// The exponents are the published ones, whose rounding is small beside these errors.
static void assert_errors_cover(const char *walls, double area, double perimeter, double exponent) {
    enum { RUNS = 200 };
    double truths[] = {M_PI * area / perimeter, exponent, 0.5 / area};
    int within[3][2] = {0};
    for (int run = 0; run < RUNS; run++) {
        Measurement result = measure(scene_new("{%s" BALL "}", walls, 0.7 + 1.79 * run), 20000);
        Estimate estimates[] = {result.mean_free_path, result.lyapunov, result.pressure};
        for (int i = 0; i < 3; i++)
            for (int bars = 1; bars <= 2; bars++)
                within[i][bars - 1] +=
                    fabs(estimates[i].value - truths[i]) < bars * estimates[i].error;
    }
    for (int i = 0; i < 3; i++) {
        assert_in_range(within[i][0], 0.6 * RUNS, 0.84 * RUNS);
        assert_in_range(within[i][1], 0.88 * RUNS, RUNS);
    }
    assert_in_range(within[0][1] + within[1][1] + within[2][1], 0.915 * 3 * RUNS, 0.99 * 3 * RUNS);
}

TEST(errors_cover_the_truth_in_the_stadium) {
    assert_errors_cover(STADIUM, 4 + M_PI, 4 + 2 * M_PI, 0.43);
}

TEST(errors_cover_the_truth_on_sinais_table) {
    assert_errors_cover(SINAI, 1 - M_PI / 16, 4 + M_PI / 2, 1.72);
}

// The quick runs report bounces in brief; with shortcuts off, each is a whole event.
static void assert_shortcuts_change_nothing(Scene *scene) {
    Meter *meter = meter_new(scene->world);
    sim_use_shortcuts((Sim *)meter_sim(meter), false);
    while (meter_run(meter, INFINITY, 30000))
        continue;
    Measurement slow = meter_read(meter);
    meter_free(meter);
    Measurement quick = measure(scene, 30000);
    assert_int_equal(quick.bounces, 30000);
    assert_near(quick.time, slow.time, 0);
    assert_near(quick.mean_free_path.value / slow.mean_free_path.value, 1, 1e-9);
    assert_near(quick.lyapunov.value, slow.lyapunov.value, 1e-6);
    assert_near(quick.pressure.value / slow.pressure.value, 1, 1e-9);
}

TEST(an_observed_run_measures_the_same_as_one_of_events) {
    const char *walls[] = {
        SINAI, "'walls': [" SQUARE ", {'center': [0.5,0.5], 'radius': [0.3,0.1]}]",
        "'walls': [" SQUARE ", {'center': [0.5,0.5], 'radius': 0.2, 'sides': 5}]"};
    const char *balls[] = {"'mass': 3", "'radius': 0.05", "'copies': 7, 'spread': 300"};
    for (size_t i = 0; i < 9; i++)
        assert_shortcuts_change_nothing(
            scene_new("{%s, 'balls': [{'position': [0.1,0.13], 'velocity': [1,0.7], %s}]}",
                      walls[i / 3], balls[i % 3]));
    assert_shortcuts_change_nothing(scene_new(
        "{'walls': [" SQUARE "], 'balls': ["
        "{'speed': 1, 'radius': 0.01, 'scatter': {'count': 200, 'from': [0,0], 'to': [1,1]}},"
        "{'speed': 1, 'radius': 0.015, 'mass': 3, 'scatter': {'count': 99, 'from': [0,0], 'to': "
        "[1,1]}}]}"));
}

TEST(a_gas_has_hendersons_pressure) {
    int count = 4000;
    Scene *scene = scene_new("{'walls': [" SQUARE "], 'balls': [{'speed': 1, 'radius': %.17g,"
                             "'scatter': {'count': %d, 'from': [0,0], 'to': [1,1]}}]}",
                             sqrt(0.2 / M_PI / count), count);
    Estimate pressure = measure(scene, 1000000).pressure;
    double henderson = count / 2.0 * 1.005 / 0.64;
    assert_near(pressure.theory, henderson, 1e-6 * henderson);
    assert_near(pressure.value, henderson, 0.02 * henderson);
}

static Scene *two_discs(double x) {
    return scene_new("{" SINAI ", 'gravity': [0,-1], 'balls': ["
                     "{'position': [%.17g,0.13], 'velocity': [1,0.7], 'radius': 0.05},"
                     "{'position': [0.9,0.8], 'velocity': [0.3,1], 'radius': 0.06, 'mass': 3}]}",
                     x);
}

TEST(the_tangent_map_is_the_difference_of_two_near_runs) {
    const double nudge = 1e-11, end = 2;
    for (int run = 0; run < 20; run++) {
        Scene *one = two_discs(0.1 + run * 0.04), *other = two_discs(0.1 + run * 0.04 + nudge);
        Tangent tangent = tangent_start(one->sim);
        tangent.balls.items[0].position = vec(1, 0);
        tangent.balls.items[1].position = vec(0, 0);
        for (Event event; sim_next(one->sim, end, &event);)
            if (event_reflects(&event))
                tangent_follow(&tangent, &event);
        sim_skip(other->sim, end, UINT64_MAX, 1);
        double grown = exp(tangent_growth(&tangent, end)) * nudge;
        for (int ball = 0; ball < 2; ball++) {
            Vec gap =
                vec_sub(sim_ball_position(other->sim, ball), sim_ball_position(one->sim, ball));
            Vec foretold = vec_scale(tangent.balls.items[ball].position, grown);
            assert_vec_near(gap, foretold.x, foretold.y, 0.01 * grown);
        }
        tangent_free(&tangent);
        scene_free(one);
        scene_free(other);
    }
}

TEST(what_does_not_apply_is_left_out) {
    Measurement result = measure(scene_new("{" SINAI BALL ", 'friction': 0.1}", 31.0), 1000);
    assert_true(isnan(result.lyapunov.value) && isnan(result.mean_free_path.theory));
    assert_near(result.energy_drift, -1, 0);
    assert_near(result.time, 10, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stadium),
        cmocka_unit_test(sinais_table),
        cmocka_unit_test(circles_and_ellipses_are_not_chaotic),
        cmocka_unit_test(errors_cover_the_truth_in_the_stadium),
        cmocka_unit_test(errors_cover_the_truth_on_sinais_table),
        cmocka_unit_test(an_observed_run_measures_the_same_as_one_of_events),
        cmocka_unit_test(a_gas_has_hendersons_pressure),
        cmocka_unit_test(the_tangent_map_is_the_difference_of_two_near_runs),
        cmocka_unit_test(what_does_not_apply_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
