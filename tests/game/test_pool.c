// Nine-ball: each rule on a shot that is worked out by hand, and the computer against itself.
// CAROM_BOT_GAMES sets how many racks each pair plays.
#include "game/pool/computer.h"
#include "support/check.h"
#include "support/match.h"
#include "support/quoted.h"

static Loaded *loaded;
static PoolGame *game;

static int finish(void **state) {
    (void)state;
    if (game)
        pool_rules.free(game);
    load_free(loaded);
    game = NULL, loaded = NULL;
    return 0;
}

// The white is at (10, 10), with the 1 to its east and the 2, which is the last ball, at `last`.
// Pockets lie 16 to the east and 6 to the west. At power p a ball rolls p * p / 50.
static void start(int players, const char *last) {
    finish(NULL);
    char *json = text_format(
        "{'pool': {'speed': 20}, 'friction': 1,"
        " 'walls': [{'points': [[0, 0], [30, 0], [30, 20], [0, 20]], 'closed': true, 'grip': 1}],"
        " 'zones': [{'role': 'pocket', 'center': [26, 10], 'radius': 1},"
        "           {'role': 'pocket', 'center': [4, 10], 'radius': 1}],"
        " 'balls': [{'position': [10, 10], 'radius': 0.5, 'inertia': 0.4},"
        "           {'position': [14, 10], 'radius': 0.5}, {'position': %s, 'radius': 0.5}]}",
        last);
    char *text = quoted(json);
    loaded = match_load(text);
    game = pool_new(loaded->world, 1);
    assert_true(pool_rules.act(game, &(Action){POOL_START, .index = players}));
    free(text);
    free(json);
}

static Foul play(double aim, int power) {
    PoolGame *after = pool_try(game, (Shot){aim, power, 0});
    pool_rules.free(game);
    game = after;
    return game->report.foul;
}

static bool place(double x, double y) {
    return pool_rules.act(game, &(Action){POOL_PLACE, .point = vec(x, y)});
}

TEST(a_pot_keeps_the_table) {
    start(2, "[10, 14]");
    assert_int_equal(play(0, 30), FOUL_NONE);
    assert_true(game->player == 0 && pool_target(game) == 2 && !place(5, 5));
}

TEST(a_safe_miss_gives_up_the_table_but_not_the_ball) {
    start(2, "[10, 14]");
    assert_int_equal(play(3, 40), FOUL_NONE); // the 1 leaves at 9° to the right
    assert_true(game->player == 1 && !game->in_hand);
}

TEST(each_foul_gives_ball_in_hand) {
    static const struct {
        double aim;
        int power;
        Foul foul;
    } cases[] = {{180, 30, FOUL_SCRATCH},
                 {270, 10, FOUL_NO_HIT},
                 {90, 25, FOUL_WRONG_BALL},
                 {0, 16, FOUL_NO_CUSHION}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start(2, "[10, 14]");
        assert_int_equal(play(cases[i].aim, cases[i].power), cases[i].foul);
        assert_true(game->player == 1 && pool_is_on_table(game, POOL_CUE) && place(25, 3));
    }
    start(1, "[10, 14]");
    play(270, 10);
    assert_int_equal(game->shots[0], 2);
}

TEST(a_ball_in_hand_goes_only_on_free_cloth) {
    start(2, "[10, 14]");
    assert_false(place(12, 5)); // too far forward for the break
    assert_false(place(4, 10) || place(9.8, 14) || place(-3, 5) || place(0.2, 5));
    assert_vec_near(pool_ball(game, POOL_CUE), 10, 10, 0);
    assert_true(place(8, 5));
}

TEST(the_last_ball_wins_only_on_a_legal_shot) {
    start(2, "[24, 10]"); // the 1 knocks it in
    play(0, 30);
    assert_true(game->phase == POOL_OVER && game->player == 0);
    start(1, "[24, 10]"); // alone, that is too soon
    play(0, 30);
    assert_true(game->phase == POOL_AIMING && pool_is_on_table(game, 2));
    start(2, "[7, 10]");
    assert_int_equal(play(180, 20), FOUL_WRONG_BALL);
    assert_true(game->phase == POOL_AIMING && game->report.pocketed == 4 &&
                pool_is_on_table(game, 2));
}

TEST(the_ghost_ball_touches_the_ball_that_is_hit) {
    start(2, "[10, 14]");
    Sighting sight = pool_sight(game, (Shot){5, 50, 0});
    Vec centres = vec_sub(pool_ball(game, 1), sight.path[1]);
    assert_true(sight.ball == 1 && sight.count == 2);
    assert_near(vec_length(centres), 1, 1e-9);
    assert_near(vec_angle_between(centres, sight.ball_away), 0, 1e-9);
    assert_near(vec_dot(sight.cue_away, sight.ball_away), 0, 1e-9);
}

// Going south, the player's right is west. A gripping cushion gives a solid ball 2/7 of the rim's
// speed, which has fallen by as much as the centre's.
TEST(right_spin_turns_the_ball_right_at_a_cushion) {
    start(2, "[20, 16]");
    double speed = sqrt(10 * 10 - 2 * 9.5), rim = 1.25 * 10 - (10 - speed);
    Sighting sight = pool_sight(game, (Shot){270, 50, POOL_SIDE});
    Vec back = vec_sub(sight.path[2], sight.path[1]);
    assert_near(back.x / back.y, -2.0 / 7 * rim / speed, 1e-6);
}

// Returns the winner.
static int play_rack(const PoolSkill skills[2], uint64_t seed, bool watched) {
    enum { MOST_SHOTS = 300 };
    Match match = match_begin(&pool_rules, pool_new(loaded->world, seed));
    PoolGame *rack = match.game;
    match_act(&match, (Action){POOL_START, 2, .value = (double)(seed % 2)});
    while (rack->phase != POOL_OVER) {
        check(rack->shots[0] + rack->shots[1] < MOST_SHOTS, "rack %d never ends", (int)seed);
        if (rack->in_hand)
            assert_true(match_act(&match, (Action){POOL_PLACE, .point = pool_choose_place(rack)}));
        assert_true(match_act(&match, pool_action(pool_choose_shot(rack, skills[rack->player]))));
        for (int seconds = 0; rack->phase == POOL_ROLLING; seconds++) {
            check(seconds < 20, "in rack %d the balls do not stop", (int)seed);
            if (watched)
                match_run(&match, 1);
            else
                referee_run(&rack->referee, referee_time(&rack->referee) + 1);
        }
    }
    int winner = rack->player;
    match_end(&match);
    return winner;
}

TEST(each_level_of_the_computer_beats_the_one_below) {
    finish(NULL);
    loaded = match_load("nine-ball");
    int racks = match_bot_games(50);
    for (PoolSkill skill = POOL_FAIR; skill <= POOL_HARD; skill++) {
        int wins = 0;
        for (int rack = 0; rack < racks; rack++)
            wins += play_rack((PoolSkill[]){skill - 1, skill}, (uint64_t)rack, rack == 0);
        print_message("level %d wins %d of %d\n", skill + 1, wins, racks);
        assert_true(2 * wins > racks);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pot_keeps_the_table),
        cmocka_unit_test(a_safe_miss_gives_up_the_table_but_not_the_ball),
        cmocka_unit_test(each_foul_gives_ball_in_hand),
        cmocka_unit_test(a_ball_in_hand_goes_only_on_free_cloth),
        cmocka_unit_test(the_last_ball_wins_only_on_a_legal_shot),
        cmocka_unit_test(the_ghost_ball_touches_the_ball_that_is_hit),
        cmocka_unit_test(right_spin_turns_the_ball_right_at_a_cushion),
        cmocka_unit_test(each_level_of_the_computer_beats_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
