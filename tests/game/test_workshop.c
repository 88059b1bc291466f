// Building in the sandbox while it runs, rewinding through that, and saving the scene.
#include <string.h>

#include "base/random.h"
#include "check/load.h"
#include "game/workshop/snapshot.h"
#include "support/check.h"

static Loaded *loaded, *saved;
static Timeline *timeline;

static void start(Loaded *level) {
    loaded = level;
    assert_non_null(loaded->world);
    timeline = timeline_new(&workshop_rules, workshop_new(loaded->world));
}

static void start_text(const char *text) {
    start(load_text("test", text, strlen(text)));
}

static int finish(void **state) {
    (void)state;
    timeline_free(timeline);
    load_free(loaded);
    load_free(saved);
    timeline = NULL;
    loaded = saved = NULL;
    return 0;
}

static const Sim *sim(void) {
    return timeline_sim(timeline);
}

static const Level *level(void) {
    return world_level(sim_world(sim()));
}

static void run(double seconds) {
    timeline_advance(timeline, sim_time(sim()) + seconds, (Watcher){0});
}

static void act(int kind, Vec point, Vec vector, double value) {
    assert_true(timeline_act(timeline, (Action){kind, 0, value, point, vector}));
}

static void save(void) {
    char *text = workshop_snapshot(timeline_state(timeline), loaded->document.text);
    load_free(saved);
    saved = load_text("saved", text, strlen(text));
    free(text);
    check(saved->world, "%s", load_headline(saved));
    assert_int_equal(saved->level.walls.count, level()->walls.count);
    assert_int_equal(saved->level.movers.count, level()->movers.count);
}

#define ROOM "\"walls\": [{\"points\": [[0,0], [20,0], [20,20], [0,20]], \"closed\": true}]"

TEST(a_ramp_with_fifty_balls_opens_as_it_was_saved) {
    start(load_bundled(bundled_find("playground")));
    act(WORKSHOP_LINE, vec(0, 12), vec(36, 6), 0);
    for (int i = 0; i < 50; i++) {
        act(WORKSHOP_POUR, vec(4 + i % 3, 16), vec(0, -5), 0.4);
        run(0.1);
    }
    run(8);
    save();
    assert_int_equal(saved->level.balls.count, 50);
    assert_vec_near(saved->level.walls.items[1].outline.points.items[1], 36, 6, 0);
    Sim *again = sim_new(saved->world);
    for (int i = 0; i < 50; i++) {
        BallView was = sim_ball(sim(), i), is = sim_ball(again, i);
        assert_vec_near(is.position, was.position.x, was.position.y, 0);
        assert_vec_near(saved->level.balls.items[i].velocity, was.velocity.x, was.velocity.y, 0);
        assert_near(is.radius, 0.4, 0.02 * 0.4);
    }
    for (Event event; sim_next(again, 3, &event);)
        continue;
    for (int i = 0; i < 50; i++) {
        Vec at = sim_ball_position(again, i);
        check(at.y > 12 - at.x / 6, "ball %d is under the ramp", i);
    }
    sim_free(again);
}

TEST(a_new_wall_is_met_at_once_and_rewinding_takes_it_away) {
    start_text("{" ROOM ", \"balls\": [{\"position\": [2,5], \"velocity\": [2,0]}]}");
    run(1);
    act(WORKSHOP_LINE, vec(6, 1), vec(6, 9), 0);
    run(2);
    assert_vec_near(sim_ball_position(sim(), 0), 4, 5, 1e-12);
    timeline_return(timeline, 0.5);
    assert_int_equal(level()->walls.count, 1);
    act(WORKSHOP_TILT, vec(0, 0), vec(0, -1), 0);
    run(2.5);
    assert_vec_near(sim_ball_position(sim(), 0), 8, 5 - 2.5 * 2.5 / 2, 1e-12);
}

TEST(balls_step_out_of_new_things_and_stay_in_the_room) {
    start_text("{" ROOM ", \"balls\": [{\"position\": [0.6,5], \"radius\": 0.5},"
               "{\"position\": [10,10], \"radius\": 0.5}, {\"position\": [15,15]}]}");
    act(WORKSHOP_LINE, vec(0.7, 1), vec(0.7, 9), 0);
    act(WORKSHOP_BUMPER, vec(10, 10), vec(5, 0), 2);
    act(WORKSHOP_BUMPER, vec(15, 15), vec(5, 0), 1);
    for (int i = 0; i < 3; i++)
        assert_true(sandbox_in_play(sim(), i));
    assert_true(sim_ball_position(sim(), 0).x >= 1.2);
    assert_true(vec_distance(sim_ball_position(sim(), 1), vec(10, 10)) >= 2.5);
    assert_true(vec_distance(sim_ball_position(sim(), 2), vec(15, 15)) >= 1);
    assert_false(timeline_act(timeline, (Action){WORKSHOP_POUR, .value = 0.5, .point = {10, 10}}));
}

TEST(a_stack_at_rest_falls_when_its_support_is_erased) {
    start_text("{\"walls\": [{\"center\": [10,5], \"radius\": 5}, {\"points\": [[0,-1], [20,-1]]}],"
               "\"gravity\": [0,-10], \"restitution\": 0, \"balls\": [{\"position\": [10,10.5],"
               "\"radius\": 0.5, \"repeat\": [{\"count\": 3, \"offset\": [0,1]}]}]}");
    run(5);
    assert_false(sim_is_moving(sim()));
    act(WORKSHOP_ERASE, vec(15, 5), vec(0, 0), 1);
    run(1);
    for (int i = 0; i < 3; i++)
        assert_near(sim_ball_position(sim(), i).y, 5.5 + i, 0.1);
}

TEST(the_eraser_cuts_a_circle_out_of_a_straight_wall) {
    start_text("{\"walls\": [{\"points\": [[0,0], [20,0]]}]}");
    act(WORKSHOP_ERASE, vec(10, 3), vec(0, 0), 5);
    assert_vec_near(level()->walls.items[0].outline.points.items[1], 6, 0, 1e-12);
    assert_vec_near(level()->walls.items[1].outline.points.items[0], 14, 0, 1e-12);
    assert_false(timeline_act(timeline, (Action){WORKSHOP_ERASE, .value = 5, .point = {10, 3}}));
    save();
}

TEST(what_the_eraser_spares_of_a_repeat_is_written_out) {
    start_text(
        "{\"walls\": [{\"center\": [0,0], \"radius\": [2,1], \"rotate\": 30, \"kick\": 3,"
        "\"repeat\": [{\"count\": 3, \"offset\": [9,0]}]},"
        "{\"center\": [0,9], \"radius\": 1, \"repeat\": [{\"count\": 2, \"offset\": [9,0]}]}]}");
    act(WORKSHOP_ERASE, vec(9, 0), vec(0, 0), 1.5);
    save();
    const Wall *last = &saved->level.walls.items[1];
    assert_near(last->kick, 3, 0);
    for (size_t i = 0; i < last->outline.points.count; i++) {
        Vec at =
            vec_turn(vec_sub(last->outline.points.items[i], vec(18, 0)), vec_from_degrees(-30));
        assert_near(at.x * at.x / 4 + at.y * at.y, 1, 1e-9);
    }
    assert_int_equal(saved->level.walls.items[2].origin.copies, 2);
}

TEST(every_bundled_sandbox_can_be_saved_as_it_runs) {
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++) {
        start(load_bundled(bundled));
        if (loaded->level.kind == LEVEL_SANDBOX) {
            run(1.5);
            save();
        }
        finish(NULL);
    }
}

static Vec anywhere(Random *random) {
    double x = random_between(random, 2, 18);
    return vec(x, random_between(random, 2, 18));
}

// The eraser keeps off the room's own walls.
static void act_at_random(Random *random) {
    static const int kinds[] = {WORKSHOP_LINE, WORKSHOP_BUMPER, WORKSHOP_SPINNER, WORKSHOP_ERASE,
                                WORKSHOP_POUR, WORKSHOP_POUR,   WORKSHOP_POUR,    WORKSHOP_ERASE};
    Action action = {.kind = kinds[(int)random_between(random, 0, 8)]};
    action.value = action.kind == WORKSHOP_POUR ? 0.5 : 1.5;
    action.point = anywhere(random);
    action.vector = anywhere(random);
    timeline_act(timeline, action);
}

static void check_balls_are_free(void) {
    for (int i = 0; i < sim_ball_count(sim()); i++) {
        BallView ball = sim_ball(sim(), i);
        BallDef body = {.position = ball.position, .radius = ball.radius, .mass = 1, .inertia = 1};
        check(ball.state == BALL_REMOVED ||
                  (box_contains((Box){{-1e-9, -1e-9}, {20 + 1e-9, 20 + 1e-9}}, ball.position) &&
                   sim_overlapped_wall(sim(), &body) == NO_INDEX),
              "ball %d is at (%g, %g)", i, ball.position.x, ball.position.y);
    }
}

TEST(random_building_loses_no_ball_and_replays_to_the_bit) {
    for (uint64_t seed = 1; seed <= 12; seed++) {
        start_text("{" ROOM
                   ", \"gravity\": [1,-10], \"restitution\": 0.3, \"grip\": 0.2, \"balls\":"
                   "[{\"position\": [3,1], \"velocity\": [9,2], \"copies\": 8, \"spread\": 90},"
                   "{\"position\": [1,1], \"shape\": [[0,0], [0.6,0], [0,0.6]]}]}");
        Random random = {seed};
        for (int step = 0; step < 60; step++) {
            act_at_random(&random);
            run(0.1);
            check_balls_are_free();
        }
        save();
        Workshop *kept = workshop_rules.copy(timeline_state(timeline));
        const Sim *first = kept->sim;
        timeline_return(timeline, 0.25);
        timeline_advance(timeline, sim_time(first), (Watcher){0});
        for (int i = 0; i < sim_ball_count(first); i++)
            assert_true(vec_equal(sim_ball_position(first, i), sim_ball_position(sim(), i)));
        workshop_rules.free(kept);
        finish(NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_ramp_with_fifty_balls_opens_as_it_was_saved, finish),
        cmocka_unit_test_teardown(a_new_wall_is_met_at_once_and_rewinding_takes_it_away, finish),
        cmocka_unit_test_teardown(balls_step_out_of_new_things_and_stay_in_the_room, finish),
        cmocka_unit_test_teardown(a_stack_at_rest_falls_when_its_support_is_erased, finish),
        cmocka_unit_test_teardown(the_eraser_cuts_a_circle_out_of_a_straight_wall, finish),
        cmocka_unit_test_teardown(what_the_eraser_spares_of_a_repeat_is_written_out, finish),
        cmocka_unit_test_teardown(every_bundled_sandbox_can_be_saved_as_it_runs, finish),
        cmocka_unit_test_teardown(random_building_loses_no_ball_and_replays_to_the_bit, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
