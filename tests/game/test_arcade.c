// Rules in levels: each trigger and action, against motion that is worked out by hand, and bots on
// the bundled games. CAROM_BOT_GAMES sets how many games they play on each.
#include "game/arcade/arcade.h"
#include "support/check.h"
#include "support/match.h"
#include "support/quoted.h"

static Loaded *loaded;
static ArcadeGame *game;

static int finish(void **state) {
    (void)state;
    if (game)
        arcade_rules.free(game);
    load_free(loaded);
    game = NULL, loaded = NULL;
    return 0;
}

// A point sets off from x = 5 at speed 1, towards a wall at 6 and an end at 10. The other end is at
// 0, and a zone runs from 7 to 8.
static void start(const char *rules, const char *player) {
    finish(NULL);
    char *json =
        text_format("{'walls': [{'points': [[0, 0], [0, 2]], 'name': 'west end'},"
                    " {'points': [[6, 0], [6, 2]], 'name': 'Red brick'},"
                    " {'points': [[10, 0], [10, 2]], 'name': 'east end'}],"
                    " 'zones': [{'points': [[7, 0], [8, 0], [8, 2], [7, 2]], 'name': 'star'}],"
                    " 'movers': [{'points': [[0, 5], [1, 5]], 'axis': [1, 0], 'travel': 2, "
                    "'speed': 1, 'name': 'lift'},"
                    " {'points': [[5, 5], [6, 5]], 'pivot': [5, 5], 'drive': 'spin', 'speed': 90, "
                    "'name': 'mill'}],"
                    " 'balls': [{'position': [5, 1], 'velocity': [1, 0], 'name': 'pea'}],"
                    " 'rules': {%s 'list': [%s]}}",
                    player, rules);
    char *text = quoted(json);
    loaded = match_load(text);
    game = arcade_new(loaded->world, 1);
    free(text);
    free(json);
}

static double x_at(double time) {
    referee_run(&game->referee, time);
    return sim_ball_position(game->referee.sim, 0).x;
}

static double score_at(double time) {
    referee_run(&game->referee, time);
    return game->score;
}

TEST(a_name_matches_by_whole_words) {
    assert_true(name_matches("brick", "Red Brick") && name_matches("red brick", "big red brick 2"));
    assert_false(name_matches("rick", "brick") || name_matches("bric", "brick") ||
                 name_matches("", "a") || name_matches("a", NULL) || name_matches(NULL, "a"));
}

TEST(a_brick_goes_at_its_second_hit_and_the_game_is_won) {
    start("{'when': 'hit', 'what': 'brick', 'times': 2, 'score': 7, 'remove': 'it'},"
          "{'when': 'gone', 'what': 'red', 'after': 14, 'end': 'win'}",
          "");
    assert_near(score_at(12.9), 0, 0); // hits at 1 and 13
    assert_near(score_at(13.1), 7, 0);
    assert_near(x_at(26.9), 7.9, 1e-9);
    assert_int_equal(game->phase, ARCADE_PLAYING);
    x_at(27.1);
    assert_int_equal(game->phase, ARCADE_WON);
}

// Three bricks lie one on another, from y = 5 to 11. A point goes up and down between them and the
// floor at a speed of 1, and must meet each at its lower side.
TEST(bricks_that_touch_each_keep_their_sides) {
    for (int round = 0; round < 2; round++) {
        finish(NULL);
        char *json = text_format(
            "{'walls': [{'points': [[0, 0], [9, 0]]}, {'points': [[2, 5], [8, 5], [8, 7], [2, 7]],"
            " 'closed': true, 'name': 'brick', %s 'repeat': [{'count': 3, 'offset': [0, 2]}]}],"
            " 'balls': [{'position': [5, 1], 'velocity': [0, 1]}],"
            " 'rules': {'list': [{'when': 'hit', 'what': 'brick', 'remove': 'it', 'score': 1}]}}",
            round ? "'round': 0.5," : "");
        char *text = quoted(json);
        loaded = match_load(text);
        game = arcade_new(loaded->world, 1);
        static const double hits[] = {4, 4 + 5 + 7, 4 + 5 + 7 + 7 + 9};
        for (int i = 0; i < 3; i++)
            assert_true(score_at(hits[i] - 1e-4) == i && score_at(hits[i] + 1e-4) == i + 1);
        free(text);
        free(json);
    }
}

TEST(a_door_opens_and_shuts_by_the_clock) {
    start("{'when': 'time', 'open': 'brick'}, {'when': 'time', 'after': 2, 'close': 'brick'},"
          "{'when': 'gone', 'what': 'brick', 'score': 1000}, {'when': 'time', 'every': 3, 'score': "
          "1},"
          "{'when': 'enter', 'what': 'star', 'once': true, 'score': 100}",
          "");
    assert_near(x_at(10), 7, 1e-9); // off the east end at 5, and the door at 9
    assert_near(game->score, 103, 0);
}

TEST(a_collected_zone_counts_once_and_unlocks_the_end) {
    start("{'when': 'time', 'remove': 'brick'},"
          "{'when': 'enter', 'what': 'star', 'score': 1, 'remove': 'it'},"
          "{'when': 'time', 'every': 0.75, 'without': 'star', 'score': 10}",
          "");
    assert_near(score_at(2.2), 1, 0);
    assert_near(score_at(8.9), 91, 0); // at 2.25, 3 and so on to 8.25
}

TEST(a_ball_is_moved_and_sent_on) {
    start("{'when': 'hit', 'what': 'brick', 'ball': 'pea', 'move': [9, 1], 'velocity': [0, 2]},"
          "{'when': 'lost', 'score': 5, 'move': [3, 1], 'velocity': [0, 0]}",
          "");
    assert_near(x_at(1.5), 9, 1e-12);
    assert_near(x_at(100), 3, 1e-12);
    assert_near(game->score, 5, 0);
}

TEST(spawned_balls_fan_out_and_count_by_name) {
    start("{'when': 'time', 'after': 0.5, 'spawn': 3, 'at': [2, 1], 'velocity': [0, -2]},"
          "{'when': 'lost', 'score': 1}, {'when': 'hit', 'what': 'west', 'remove': 'ball'},"
          "{'when': 'gone', 'what': 'pea', 'end': 'lose'}",
          "");
    x_at(0.6);
    assert_int_equal(sim_ball_count(game->referee.sim), 4);
    assert_near(vec_degrees(sim_ball(game->referee.sim, 2).velocity), -62, 1e-9);
    assert_near(score_at(6.9), 3, 0);
    assert_int_equal(game->phase, ARCADE_PLAYING);
    x_at(7.1);
    assert_int_equal(game->phase, ARCADE_LOST);
}

TEST(movers_wait_until_they_are_started) {
    start("{'when': 'hit', 'what': 'brick', 'start': 'lift'}, {'when': 'time', 'after': 2, "
          "'start': 'mill'}",
          "");
    x_at(2.5);
    assert_near(sim_mover_place(game->referee.sim, 0), 1.5, 1e-9);
    x_at(7.5); // the lift turns at 3, 5 and 7, each up to a beat late
    assert_near(sim_mover_place(game->referee.sim, 0), 1.53, 0.031);
    assert_vec_near(sim_mover_point(game->referee.sim, 1, vec(6, 5)), 5 - M_SQRT1_2, 5 + M_SQRT1_2,
                    1e-9);
}

TEST(rules_that_set_each_other_off_end_the_game) {
    static const char *const loops[] = {
        "{'when': 'time', 'remove': 'brick'}, {'when': 'gone', 'what': 'brick', 'close': 'brick'},"
        "{'when': 'gone', 'what': 'brick', 'after': 1e-30, 'remove': 'brick'}",
        "{'when': 'hit', 'move': [5.9, 1], 'velocity': [1e9, 0]}",
        "{'when': 'hit', 'once': true, 'velocity': [-1e5, 0]},"
        "{'when': 'hit', 'after': 1e6, 'score': 1}",
    };
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        start(loops[i], "");
        for (int step = 1; step <= 500 && !arcade_is_over(game); step++)
            x_at(step * 0.01);
        assert_int_equal(game->phase, ARCADE_BROKEN);
    }
}

TEST(the_player_aims_within_range_and_runs_out_of_balls) {
    start("{'when': 'lost', 'once': true, 'balls': 1}",
          "'player': {'balls': 2, 'speed': 9, 'range': 10},");
    arcade_rules.act(game, &(Action){ARCADE_FOLLOW, .point = {9, 2}});
    assert_near(vec_degrees(arcade_next_ball(game).velocity), 80, 1e-9);
    int launches = 0;
    for (int second = 1; second < 30; second++, x_at(second))
        launches += arcade_rules.act(game, &(Action){.kind = ARCADE_LAUNCH});
    assert_int_equal(launches, 3);
    assert_int_equal(game->phase, ARCADE_LOST);
}

// ---- Bots ----

// The falling ball that is lowest, or else the middle of the court.
static Vec threat(const ArcadeGame *it) {
    Vec lowest = {0, INFINITY};
    for (int i = 0; i < sim_ball_count(it->referee.sim); i++) {
        BallView ball = sim_ball(it->referee.sim, i);
        if (ball.state != BALL_REMOVED && ball.velocity.y < 0 && ball.position.y < lowest.y)
            lowest = vec_along(ball.position, ball.velocity, 0.05);
    }
    return vec(lowest.x, 0);
}

static int pieces_to_go(const ArcadeGame *it) {
    const Arcade *arcade = &it->referee.level->arcade;
    return it->pieces.remaining[arcade->list.count - 1].what;
}

// It tries some shots on copies of the game.
static double best_aim(const ArcadeGame *it, Random *random) {
    double best = 0, most = -INFINITY;
    for (int i = 0; i < 6; i++) {
        double angle = random_between(random, 185, 355);
        ArcadeGame *trial = arcade_rules.copy(it);
        arcade_rules.act(trial, &(Action){ARCADE_AIM, .value = angle});
        arcade_rules.act(trial, &(Action){.kind = ARCADE_LAUNCH});
        referee_run(&trial->referee, referee_time(&it->referee) + 8);
        double worth = trial->balls_left - pieces_to_go(trial);
        best = worth > most ? angle : best;
        most = greater(worth, most);
        arcade_rules.free(trial);
    }
    return best;
}

static void play(Match *match, bool skilled, Random *random) {
    const ArcadeGame *it = match->game;
    for (double slip = 0; !arcade_is_over(it);) {
        check(referee_time(&it->referee) < 3600, "the game does not end");
        slip = random_below(random, 20) ? slip : random_between(random, -8, 8);
        if (it->has_paddle)
            match_act(match, (Action){ARCADE_FOLLOW,
                                      .point = {skilled ? threat(it).x + slip : 9 * slip, 0}});
        else if (it->phase == ARCADE_READY)
            match_act(match,
                      (Action){ARCADE_AIM, .value = skilled ? best_aim(it, random)
                                                            : random_between(random, 185, 355)});
        match_act(match, (Action){.kind = ARCADE_LAUNCH});
        referee_run(match->game, referee_time(match->game) + 0.05);
    }
}

static double result(const void *it) {
    return ((const ArcadeGame *)it)->score;
}

static void play_level(const Loaded *level) {
    int games = match_bot_games(4), wins[2] = {0};
    double scores[2] = {0}, seconds = 0;
    for (int seed = 0; seed < 2 * games; seed++) {
        Random random = {(uint64_t)seed};
        Match match = match_begin(&arcade_rules, arcade_new(level->world, (uint64_t)seed));
        const ArcadeGame *it = match.game;
        play(&match, seed % 2, &random);
        assert_int_not_equal(it->phase, ARCADE_BROKEN);
        if (seed < 2)
            match_check_replays(&match, result);
        wins[seed % 2] += it->phase == ARCADE_WON;
        scores[seed % 2] += it->score / games;
        seconds += seed % 2 * referee_time(match.game) / games;
        match_end(&match);
    }
    print_message(
        "%s: of %d games, skill won %d with %.0f points in %.0f s; chance won %d with %.0f\n",
        level->level.name, games, wins[1], scores[1], seconds, wins[0], scores[0]);
    assert_true(wins[1] > 0 && scores[1] > scores[0]);
}

TEST(bots_finish_every_bundled_game_and_skill_shows) {
    int count = 0;
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++) {
        Loaded *level = load_bundled(bundled);
        count += level->level.kind == LEVEL_ARCADE;
        if (level->level.kind == LEVEL_ARCADE)
            play_level(level);
        load_free(level);
    }
    assert_true(count >= 6);
}

#define ARCADE_TEST(name) cmocka_unit_test_teardown(name, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        ARCADE_TEST(a_name_matches_by_whole_words),
        ARCADE_TEST(a_brick_goes_at_its_second_hit_and_the_game_is_won),
        ARCADE_TEST(bricks_that_touch_each_keep_their_sides),
        ARCADE_TEST(a_door_opens_and_shuts_by_the_clock),
        ARCADE_TEST(a_collected_zone_counts_once_and_unlocks_the_end),
        ARCADE_TEST(a_ball_is_moved_and_sent_on),
        ARCADE_TEST(spawned_balls_fan_out_and_count_by_name),
        ARCADE_TEST(movers_wait_until_they_are_started),
        ARCADE_TEST(rules_that_set_each_other_off_end_the_game),
        ARCADE_TEST(the_player_aims_within_range_and_runs_out_of_balls),
        ARCADE_TEST(bots_finish_every_bundled_game_and_skill_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
