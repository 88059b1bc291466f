// The rules of pinball, on small tables made for each and on the bundled ones.
#include "game/pinball/pinball.h"
#include "support/check.h"
#include "support/match.h"

// An open shaft. The plunger is at the origin, and the drain below y = -10.
#define SHAFT(walls, zones)                                                                        \
    "{\"pinball\": {\"launch\": [0, 50]}, \"gravity\": [0, -10], \"restitution\": 0,"              \
    "\"balls\": [{\"position\": [0, 0], \"radius\": 1}], \"walls\": [" walls "],"                  \
    "\"zones\": [{\"role\": \"drain\", \"points\": [[-99, -10], [99, -10], [0, -20]]}" zones "],"  \
    "\"movers\": [{\"role\": \"left\", \"points\": [[40, 0], [50, 0]], \"pivot\": [40, 0],"        \
    "\"travel\": 45, \"restitution\": 0.5}, {\"role\": \"right\", \"points\": [[90, 0], [80, "     \
    "0]], \"pivot\": [90, 0],"                                                                     \
    "\"travel\": -45}]}"
#define LANE(x) ", {\"role\": \"lane\", \"center\": [" #x ", 20], \"radius\": 2}"

typedef struct {
    Loaded *loaded;
    Match match;
    PinballGame *game;
    Sim *sim;
} Machine;

static Machine open_table(const char *level) {
    Machine table = {.loaded = match_load(level)};
    table.game = pinball_new(table.loaded->world, 1);
    table.sim = table.game->referee.sim;
    table.match = match_begin(&pinball_rules, table.game);
    assert_true(match_act(&table.match, (Action){PINBALL_LAUNCH, .value = 1}));
    return table;
}

static void close_table(Machine *table) {
    match_end(&table->match);
    load_free(table->loaded);
}

static void toss(Machine *table, Vec from, Vec velocity, double seconds) {
    assert_true(sim_place_ball(table->sim, 0, from, velocity));
    match_run(&table->match, seconds);
}

TEST(a_flipper_gives_the_ball_its_surface_speed) {
    Machine table = open_table(SHAFT("", ""));
    toss(&table, vec(48, 1 + 1e-6), vec(0, 0), 0);
    match_act(&table.match, (Action){PINBALL_TAP, .index = SIDE_LEFT});
    Event event;
    while (pinball_rules.next(table.game, 1, &event) && !event_reflects(&event))
        continue;
    assert_vec_near(event.velocity, 0, 1.5 * 8 * radians(450), 1e-3);
    close_table(&table);
}

TEST(a_tap_is_a_whole_stroke_and_a_hold_lasts) {
    Machine table = open_table(SHAFT("", ""));
    match_act(&table.match, (Action){PINBALL_TAP, .index = SIDE_LEFT});
    match_act(&table.match, (Action){PINBALL_HOLD, .index = SIDE_RIGHT});
    match_run(&table.match, 0.15);
    assert_near(sim_mover_place(table.sim, 0), 45, 0);
    match_run(&table.match, 1);
    assert_near(sim_mover_place(table.sim, 0), 0, 0);
    assert_near(sim_mover_place(table.sim, 1), -45, 0);
    close_table(&table);
}

TEST(two_banks_start_a_multiball_and_stand_again) {
    Machine table = open_table(
        SHAFT("{\"points\": [[10, 20], [14, 20]], \"role\": \"target\", \"name\": \"a\"},"
              "{\"points\": [[20, 20], [24, 20]], \"role\": \"target\", \"name\": \"a\"},"
              "{\"points\": [[30, 20], [34, 20]], \"role\": \"target\", \"name\": \"b\"}",
              ""));
    toss(&table, vec(12, 18), vec(0, 20), 0.2);
    assert_true(sim_wall_is_open(table.sim, 0));
    assert_near(table.game->score, 250, 0);
    toss(&table, vec(22, 18), vec(0, 20), 0.2);
    assert_near(table.game->score, 2 * 250 + 2 * 500, 0);
    assert_int_equal(pinball_balls_in_play(table.game), 1);
    toss(&table, vec(32, 18), vec(0, 20), 2);
    assert_int_equal(pinball_balls_in_play(table.game), 3);
    assert_int_equal(table.game->loaded, 0);
    for (int wall = 0; wall < 3; wall++)
        assert_false(sim_wall_is_open(table.sim, wall));
    close_table(&table);
}

TEST(lanes_shift_with_the_flippers_and_raise_the_multiplier) {
    Machine table = open_table(SHAFT("", LANE(10) LANE(20) LANE(30)));
    toss(&table, vec(10, 23), vec(0, -40), 0.2);
    match_act(&table.match, (Action){PINBALL_TAP, .index = SIDE_RIGHT});
    assert_true(!table.game->lit[1] && table.game->lit[2] && !table.game->lit[3]);
    toss(&table, vec(10, 23), vec(0, -40), 0.2);
    assert_int_equal(table.game->multiplier, 1);
    toss(&table, vec(30, 23), vec(0, -40), 0.2);
    assert_int_equal(table.game->multiplier, 2);
    toss(&table, vec(30, 23), vec(0, -40), 0.2);
    assert_near(table.game->score, 3 * 150 + 2 * 150, 0);
    close_table(&table);
}

TEST(a_gate_lets_a_ball_through_untouched_one_way_only) {
    Machine table = open_table(SHAFT("{\"points\": [[10, 20], [30, 20]], \"role\": \"gate\"}", ""));
    toss(&table, vec(20, 15), vec(0, 15), 1);
    assert_vec_near(sim_ball_position(table.sim, 0), 20, 15 + 15 - 5, 1e-9);
    match_run(&table.match, 2);
    assert_vec_near(sim_ball_position(table.sim, 0), 20, 21, 1e-6);
    close_table(&table);
}

TEST(an_early_drain_is_saved_once_and_three_balls_end_the_game) {
    Machine table = open_table(SHAFT("", ""));
    for (int drains = 0; drains < 6; drains++) {
        assert_false(table.game->over);
        assert_int_equal(table.game->ball, 1 + drains / 2);
        toss(&table, vec(20, -8), vec(0, -20), 0.3);
        assert_int_equal(match_act(&table.match, (Action){PINBALL_LAUNCH, .value = 1}), drains < 5);
    }
    assert_true(table.game->over);
    close_table(&table);
}

TEST(a_ball_that_falls_back_can_be_launched_again) {
    Machine table = open_table(SHAFT("{\"points\": [[-9, -3], [9, -3], [9, 200]]}", ""));
    assert_false(match_act(&table.match, (Action){PINBALL_LAUNCH, .value = 1}));
    match_run(&table.match, 10.3);
    assert_true(pinball_awaits_launch(table.game));
    assert_int_equal(table.game->ball, 1);
    close_table(&table);
}

TEST(nudges_move_the_ball_and_too_many_tilt) {
    Machine table = open_table(SHAFT("{\"points\": [[-99, 200], [99, 200]]}", ""));
    match_act(&table.match, (Action){.kind = PINBALL_NUDGE});
    assert_true(fabs(sim_ball(table.sim, 0).velocity.x) > 1);
    match_act(&table.match, (Action){.kind = PINBALL_NUDGE});
    assert_false(table.game->tilted);
    match_act(&table.match, (Action){.kind = PINBALL_NUDGE});
    match_act(&table.match, (Action){PINBALL_HOLD, .index = SIDE_LEFT});
    match_run(&table.match, 0.2);
    assert_true(table.game->tilted);
    assert_near(sim_mover_place(table.sim, 0), 0, 0);
    close_table(&table);
}

TEST(a_stuck_ball_is_shaken_loose_or_taken_back) {
    Machine dip = open_table(SHAFT("{\"points\": [[18, 21], [20, 20], [22, 21]]}", ""));
    toss(&dip, vec(20, 22), vec(0, 0), 20);
    assert_in_range(dip.game->shakes, 1, 3);
    assert_int_equal(dip.game->rescues, 0);
    assert_true(pinball_awaits_launch(dip.game));
    close_table(&dip);

    Machine cage = open_table(SHAFT("{\"center\": [20, 20], \"radius\": 2}", ""));
    toss(&cage, vec(20, 20), vec(0, 0), 11);
    assert_int_equal(cage.game->rescues, 1);
    assert_int_equal(cage.game->ball, 1);
    close_table(&cage);

    Machine loop = open_table(SHAFT("{\"points\": [[10, 20], [30, 20]], \"restitution\": 1}", ""));
    toss(&loop, vec(20, 40), vec(0, 0), 61);
    assert_int_equal(loop.game->rescues, 1);
    close_table(&loop);
}

TEST(a_ball_does_not_stay_between_two_bumpers) {
    Machine table = open_table(SHAFT("{\"role\": \"bumper\", \"center\": [20, 20], \"radius\": 3},"
                                     "{\"role\": \"bumper\", \"center\": [20, 30], \"radius\": 3}",
                                     ""));
    toss(&table, vec(20, 25), vec(0, 0), 20);
    assert_true(pinball_awaits_launch(table.game));
    assert_in_range(table.game->score, 100, 3000);
    close_table(&table);
}

TEST(a_kicks_record_includes_the_knock_that_comes_with_it) {
    Machine table = open_table(SHAFT("{\"role\": \"bumper\", \"center\": [20, 20], \"radius\": 3},"
                                     "{\"role\": \"bumper\", \"center\": [20, 30], \"radius\": 3}",
                                     ""));
    toss(&table, vec(20, 25), vec(0, 0), 0);
    int knocks = 0;
    for (Event event; referee_next(table.game, 5, &event);)
        if (event_reflects(&event) && !vec_equal(event.velocity, event.reflection.outgoing)) {
            assert_true(
                vec_equal(event.velocity, sim_ball(referee_sim(table.game), event.ball).velocity));
            knocks++;
        }
    assert_true(knocks > 0);
    close_table(&table);
}

// Zones above the left flipper, whose pivot is at (40, 0), and a bank of one target.
#define SHOT(role, x, y) ", {\"role\": \"" role "\", \"center\": [" #x ", " #y "], \"radius\": 1}"
static const char shots_table[] =
    SHAFT("{\"points\": [[10, 20], [14, 20]], \"role\": \"target\"}",
          SHOT("orbit", 33, 20) SHOT("orbit", 33, 25) SHOT("spinner", 37, 20) SHOT("lock", 41, 20)
              SHOT("jackpot", 45, 20));

// From beside the flipper, straight up. Returns the points that it scores.
static double shoot_up(Machine *table, double x) {
    double before = table->game->score;
    toss(table, vec(x, 4), vec(0, 50), 0.5);
    return table->game->score - before;
}

TEST(shots_in_a_row_multiply_until_the_combo_runs_out) {
    Machine table = open_table(shots_table);
    assert_near(shoot_up(&table, 33), 2000, 0);
    // It arrives at the square root of 50² - 2 × 10 × 15, which is 94% of the plunger's speed.
    assert_near(shoot_up(&table, 37), 2 * 24 * 50, 0);
    assert_near(shoot_up(&table, 45), 3 * 1000, 0);
    toss(&table, vec(-50, 0), vec(0, 50), 8.1);
    assert_near(shoot_up(&table, 41), 500, 0);
    close_table(&table);
}

TEST(a_ball_that_falls_or_strays_into_a_shot_makes_none) {
    Machine table = open_table(shots_table);
    toss(&table, vec(45, 4), vec(0, 0), 0.05);
    toss(&table, vec(45, 23), vec(0, -20), 0.25);
    toss(&table, vec(-50, 50), vec(0, 0), 1);
    toss(&table, vec(45, 17), vec(0, 50), 0.2);
    assert_near(table.game->score, 0, 0);
    close_table(&table);
}

TEST(two_locks_start_a_multiball_and_light_the_jackpot_once) {
    Machine table = open_table(shots_table);
    for (int locks = 0; locks < 2; locks++) {
        toss(&table, vec(12, 18), vec(0, 20), 2);
        assert_true(table.game->lock_lit);
        assert_int_equal(table.game->banks, locks);
        shoot_up(&table, 41);
        assert_int_equal(match_act(&table.match, (Action){PINBALL_LAUNCH, .value = 1}), locks == 0);
    }
    assert_string_equal(table.game->referee.feedback.banner.text, "MULTIBALL");
    assert_int_equal(pinball_balls_in_play(table.game), 3);
    assert_near(shoot_up(&table, 45), 20 * 1000 * 3 * 3, 0); // the third shot, with three balls
    assert_near(shoot_up(&table, 45), 1000 * 4 * 3, 0);
    close_table(&table);
}

TEST(the_missions_come_in_turn_and_the_count_adds_up_to_the_score) {
    Machine table = open_table(shots_table);
    shoot_up(&table, 37);
    assert_near(shoot_up(&table, 37), 2 * 24 * 50 + 10000, 0);
    shoot_up(&table, 33);
    shoot_up(&table, 33);
    assert_near(shoot_up(&table, 33), 5 * 2000 + 20000, 0);
    assert_near(shoot_up(&table, 41), 5 * 500 + 30000, 0);
    assert_int_equal(table.game->missions, 3);
    toss(&table, vec(-50, 0), vec(0, 30), 6);
    double before = table.game->score, total = 0;
    toss(&table, vec(20, -8), vec(0, -20), 0.3);
    assert_near(table.game->score - before, 3 * 2000 + 48 * 50 + 500, 0);
    const Count *count = &table.game->referee.feedback.count;
    for (int i = 0; i < count->length; i++)
        total += count->lines[i].points;
    assert_near(total, table.game->score, 0);
    close_table(&table);
}

// Drops the flipper from the cradle, waits, and flips. Returns the direction of the shot.
static double shoot_from_cradle(const Machine *table, double wait) {
    Match match = match_begin(&pinball_rules, pinball_rules.copy(table->game));
    match_act(&match, (Action){PINBALL_RELEASE, .index = SIDE_LEFT});
    match_run(&match, wait);
    match_act(&match, (Action){PINBALL_TAP, .index = SIDE_LEFT});
    match_run(&match, 0.12);
    Vec velocity = sim_ball(referee_sim(match.game), 0).velocity;
    match_end(&match);
    check(velocity.y > 40, "after %g s the shot is only (%g, %g)", wait, velocity.x, velocity.y);
    return vec_degrees(velocity);
}

TEST(a_ball_can_be_cradled_and_aimed_on_the_bundled_tables) {
    static const char *const names[] = {"comet", "foundry"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Machine table = open_table(names[i]);
        Vec pivot = table.loaded->level.movers.items[0].pivot;
        match_act(&table.match, (Action){PINBALL_HOLD, .index = SIDE_LEFT});
        toss(&table, vec(8.2, 30), vec(0, -10), 20); // down the inlane
        assert_true(vec_distance(sim_ball_position(table.sim, 0), pivot) < 3.5);
        assert_int_equal(table.game->shakes, 0);
        double early = shoot_from_cradle(&table, 0.6), late = shoot_from_cradle(&table, 0.9);
        check(early > late + 10, "the shots go at %g and %g degrees", early, late);
        close_table(&table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flipper_gives_the_ball_its_surface_speed),
        cmocka_unit_test(a_tap_is_a_whole_stroke_and_a_hold_lasts),
        cmocka_unit_test(two_banks_start_a_multiball_and_stand_again),
        cmocka_unit_test(lanes_shift_with_the_flippers_and_raise_the_multiplier),
        cmocka_unit_test(a_gate_lets_a_ball_through_untouched_one_way_only),
        cmocka_unit_test(an_early_drain_is_saved_once_and_three_balls_end_the_game),
        cmocka_unit_test(a_ball_that_falls_back_can_be_launched_again),
        cmocka_unit_test(nudges_move_the_ball_and_too_many_tilt),
        cmocka_unit_test(a_stuck_ball_is_shaken_loose_or_taken_back),
        cmocka_unit_test(a_ball_does_not_stay_between_two_bumpers),
        cmocka_unit_test(a_kicks_record_includes_the_knock_that_comes_with_it),
        cmocka_unit_test(shots_in_a_row_multiply_until_the_combo_runs_out),
        cmocka_unit_test(a_ball_that_falls_or_strays_into_a_shot_makes_none),
        cmocka_unit_test(two_locks_start_a_multiball_and_light_the_jackpot_once),
        cmocka_unit_test(the_missions_come_in_turn_and_the_count_adds_up_to_the_score),
        cmocka_unit_test(a_ball_can_be_cradled_and_aimed_on_the_bundled_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
