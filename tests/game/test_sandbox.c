// The sandbox's actions and its preview, and that each bundled level does what it says.
#include "game/sandbox.h"

#include "check/load.h"
#include "draw/scene.h"
#include "support/check.h"

static Loaded *loaded;
static Sim *sim;

static void play(const char *name, double seconds) {
    loaded = load_bundled(bundled_find(name));
    sim = sim_new(loaded->world);
    for (Event event; sim_next(sim, seconds, &event);)
        continue;
}

static int finish(void **state) {
    (void)state;
    sim_free(sim);
    load_free(loaded);
    return 0;
}

TEST(the_preview_is_the_path_of_the_ball) {
    play("ramp", 0);
    Points path = {0};
    assert_int_equal(scene_foresee(&path, sim, 0, (Horizon){2, INFINITY, 60}), 2);
    assert_vec_near(path.items[path.count - 1], 0, 3 + 4 * 1.4 / 4.8, 1e-12);
    path.count = 0;
    assert_int_equal(scene_foresee(&path, sim, 0, (Horizon){2, 7.5, 60}), 1);
    assert_vec_near(path.items[path.count - 1], 4 - 2.4, 3 + 0.7, 1e-12);
    assert_near(sim_time(sim), 0, 0);
    array_free(&path);
}

TEST(the_preview_follows_a_parabola) {
    play("gravity-lab", 0);
    Points path = {0};
    scene_foresee(&path, sim, 1, (Horizon){1, INFINITY, 2});
    assert_in_range(path.count, 20, 2000);
    for (size_t i = 0; i < path.count; i++) {
        double time = (path.items[i].x - 1.5) / 6.5;
        assert_near(path.items[i].y, 4 + 11 * time - 4.9 * time * time, 1e-9);
    }
    array_free(&path);
}

TEST(copies_are_aimed_and_placed_as_one) {
    play("sinai", 0);
    assert_true(sandbox_rules.act(sim, &(Action){SANDBOX_PLACE, .point = {10, 10}}));
    assert_true(sandbox_rules.act(sim, &(Action){SANDBOX_AIM, .vector = {2, 0}}));
    BallView last = sim_ball(sim, 399);
    assert_vec_near(last.position, 10, 10, 0);
    assert_near(vec_degrees(last.velocity), 6 * 399 / 400.0, 1e-9);
    assert_near(vec_length(last.velocity), 2, 1e-12);
}

TEST(an_added_ball_has_the_shape_of_its_model) {
    play("gravity-lab", 0);
    assert_true(sandbox_rules.act(sim, &(Action){SANDBOX_ADD, 0, .point = vec(5, 5)}));
    assert_true(sandbox_rules.act(sim, &(Action){SANDBOX_ADD, 2, .point = vec(8, 5)}));
    assert_non_null(sim_ball(sim, 3).shape);
    assert_int_equal(sim_ball(sim, 3).shape->count, 3);
}

TEST(what_cannot_be_is_refused) {
    play("pool", 0);
    Action refused[] = {{SANDBOX_PLACE, .point = {0.2, 5}},
                        {SANDBOX_ADD, .point = {15.5, 6.3}},
                        {SANDBOX_AIM, .vector = {2e12, 0}},
                        {SANDBOX_REMOVE, .index = 16},
                        {SANDBOX_SETTING + SETTING_RADIUS, .value = 5.5},
                        {SANDBOX_SETTING + SETTING_RESTITUTION, .value = 1.5},
                        {SANDBOX_SETTING + SETTING_GRAVITY, .value = NAN}};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        check(!sandbox_rules.act(sim, &refused[i]), "action %zu was taken", i);
}

TEST(the_ellipse_gathers_its_fan_at_the_other_focus) {
    play("ellipse", 20.0 / 6); // the major axis, at the rays' speed
    for (int i = 0; i < sim_ball_count(sim); i++)
        assert_vec_near(sim_ball_position(sim, i), 6, 0, 1e-3);
}

TEST(the_parabola_makes_a_flat_front) {
    play("parabola", 2); // 12 from the directrix at x = -2
    for (int i = 0; i < sim_ball_count(sim); i++) {
        assert_near(sim_ball_position(sim, i).x, 10, 1e-4);
        assert_near(vec_degrees(sim_ball(sim, i).velocity), 0, 0.02);
    }
}

TEST(the_stadium_parts_close_starts) {
    play("stadium", 20);
    Box spread = box_empty();
    for (int i = 0; i < sim_ball_count(sim); i++)
        spread = box_include(spread, sim_ball_position(sim, i));
    assert_true(box_size(spread).x > 14 && box_size(spread).y > 8);
}

TEST(the_blocks_count_pi) {
    play("pi", 1000);
    assert_int_equal(sim_bounces(sim), 314);
}

TEST(the_cradle_passes_the_blow_to_its_last_ball) {
    play("cradle", 1.3);
    for (int i = 0; i < 4; i++)
        assert_near(vec_length(sim_ball(sim, i).velocity), 0, 0.05);
    assert_true(sim_ball_position(sim, 4).x > 5);
}

TEST(in_the_gravity_lab_the_triangle_stops_and_the_disc_leaves) {
    play("gravity-lab", 20);
    assert_int_equal(sim_ball(sim, 0).state, BALL_RESTING);
    assert_near(sim_ball_position(sim, 0).x, 14 - 0.8, 1e-6);
    assert_int_equal(sim_ball(sim, 1).state, BALL_EXITED);
    assert_int_equal(sim_bounces(sim), 0);
}

// The bins are 2 wide and 8.5 high. Spread evenly, 45 of the 100 beads would lie in the middle five
// and 18 in the outer two. Friction may leave a few balanced on pegs.
TEST(the_galton_board_makes_a_bell_from_any_start) {
    play("galton", 0);
    for (int start = 0; start < 3; start++) {
        Sim *run = sim_clone(sim);
        sim_set_velocity(run, 0, vec(start, 0));
        while (!sim_skip(run, 15, UINT64_MAX, 1))
            continue;
        int binned = 0, middle = 0, outer = 0;
        for (int i = 0; i < sim_ball_count(run); i++) {
            Vec at = sim_ball_position(run, i);
            binned += at.y < 8.5;
            middle += fabs(at.x) < 5;
            outer += fabs(at.x) > 9;
        }
        sim_free(run);
        assert_in_range(binned, 92, 100);
        assert_in_range(middle, 58, 100);
        assert_in_range(outer, 0, 10);
    }
}

// Each rolls at g sin(a) / (1 + inertia).
TEST(the_ball_wins_the_race_and_the_ring_loses) {
    play("race", 5);
    static const double inertias[] = {0.4, 0.5, 1};
    for (int i = 0; i < 3; i++)
        assert_near(vec_length(sim_ball(sim, i).velocity), 5 * 4 * 0.28 / (1 + inertias[i]), 1e-9);
}

// A ring ends at the mean of the speeds of its centre and its rim.
TEST(backspin_stops_one_ring_and_brings_one_back) {
    play("backspin", 5.9);
    assert_near(sim_ball(sim, 0).velocity.x, 6 - 1.5 * 5.9, 1e-9);
    assert_near(sim_ball(sim, 1).velocity.x, (6 - 6) / 2.0, 1e-9);
    assert_near(sim_ball(sim, 2).velocity.x, 6 / 2.0, 1e-9);
}

TEST(the_hourglass_runs_out) {
    play("hourglass", 30);
    for (int i = 0; i < sim_ball_count(sim); i++)
        assert_true(sim_ball_position(sim, i).y < -5);
}

TEST(the_lift_keeps_the_marbles_going_round) {
    play("lift", 60);
    int lifted = 0;
    for (int ball = 0; ball < sim_ball_count(sim); ball++) {
        Sim *run = sim_clone(sim);
        Event event;
        bool high = false;
        while (!high && sim_next(run, 160, &event))
            high = sim_ball_position(run, ball).y > 10;
        lifted += high;
        sim_free(run);
    }
    assert_in_range(lifted, 10, 12);
}

#define SANDBOX_TEST(name) cmocka_unit_test_teardown(name, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_preview_is_the_path_of_the_ball),
        SANDBOX_TEST(the_preview_follows_a_parabola),
        SANDBOX_TEST(copies_are_aimed_and_placed_as_one),
        SANDBOX_TEST(an_added_ball_has_the_shape_of_its_model),
        SANDBOX_TEST(what_cannot_be_is_refused),
        SANDBOX_TEST(the_ellipse_gathers_its_fan_at_the_other_focus),
        SANDBOX_TEST(the_parabola_makes_a_flat_front),
        SANDBOX_TEST(the_stadium_parts_close_starts),
        SANDBOX_TEST(the_galton_board_makes_a_bell_from_any_start),
        SANDBOX_TEST(the_blocks_count_pi),
        SANDBOX_TEST(the_ball_wins_the_race_and_the_ring_loses),
        SANDBOX_TEST(backspin_stops_one_ring_and_brings_one_back),
        SANDBOX_TEST(the_hourglass_runs_out),
        SANDBOX_TEST(the_lift_keeps_the_marbles_going_round),
        SANDBOX_TEST(the_cradle_passes_the_blow_to_its_last_ball),
        SANDBOX_TEST(in_the_gravity_lab_the_triangle_stops_and_the_disc_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
