// The rules of golf, the search, and courses.

#include <string.h>
#include <time.h>

#include "check/warnings.h"
#include "game/golf/architect.h"
#include "game/golf/round.h"
#include "game/golf/search.h"
#include "support/check.h"
#include "support/match.h"

// A lane with the tee at the origin, on which a putt of power p rolls p units.
#define LANE(zones, more)                                                                          \
    "{\"golf\": {\"par\": 2, \"reach\": 100, \"overrun\": 10}, \"friction\": 8,"                   \
    "\"balls\": [{\"position\": [0, 0], \"radius\": 1}],"                                          \
    "\"walls\": [{\"points\": [[-20, 20], [200, 20], [200, -20], [-20, -20]]}],"                   \
    "\"zones\": [" zones "]" more "}"
#define BAND(role, from, to, more)                                                                 \
    "{\"role\": \"" role "\", \"points\": [[" #from ", -20], [" #to ", -20], [" #to ", 20],"       \
    "[" #from ", 20]]" more "}"
#define FAR_CUP BAND("cup", 150, 154, "")

static void putt(Match *match, Putt stroke) {
    const GolfGame *game = match->game;
    assert_true(match_act(match, golf_action(stroke)));
    assert_false(match_act(match, golf_action(stroke)));
    while (game->phase != GOLF_AIMING && !golf_is_over(game)) {
        Event event;
        golf_rules.next(match->game, game->referee.alarm, &event);
    }
}

typedef struct {
    GolfPhase phase;
    int strokes;
    Vec ball;
} Outcome;

static Outcome play(const char *level, Putt stroke, int times) {
    Loaded *loaded = match_load(level);
    GolfGame *game = golf_new(loaded->world);
    Match match = match_begin(&golf_rules, game);
    while (times-- > 0)
        putt(&match, stroke);
    Outcome outcome = {game->phase, game->strokes, sim_ball_position(game->referee.sim, 0)};
    match_end(&match);
    load_free(loaded);
    return outcome;
}

TEST(a_putt_rolls_its_share_of_the_reach_along_its_aim) {
    Outcome outcome = play(LANE(FAR_CUP, ""), (Putt){1, 60, 0}, 1);
    assert_vec_near(outcome.ball, 60 * cos(radians(0.1)), 60 * sin(radians(0.1)), 1e-9);
    assert_int_equal(outcome.strokes, 1);
}

TEST(the_cup_takes_only_a_ball_within_the_overrun) {
    const char *level = LANE(BAND("cup", 40.5, 41, ""), "");
    assert_int_equal(play(level, (Putt){0, 40, 0}, 1).phase, GOLF_AIMING);
    assert_int_equal(play(level, (Putt){0, 41, 0}, 1).phase, GOLF_HOLED);
    assert_int_equal(play(level, (Putt){0, 50, 0}, 1).phase, GOLF_HOLED);
    assert_vec_near(play(level, (Putt){0, 51, 0}, 1).ball, 51, 0, 1e-9);
}

TEST(sand_and_slopes_change_the_roll) {
    // Ten units of sand cost fifty of roll; a slope as strong as the friction costs none.
    assert_vec_near(play(LANE(FAR_CUP "," BAND("sand", 10, 20, ""), ""), (Putt){0, 90, 0}, 1).ball,
                    50, 0, 1e-9);
    const char *slope = LANE(FAR_CUP "," BAND("slope", 10, 40, ", \"gravity\": [8, 0]"), "");
    assert_vec_near(play(slope, (Putt){0, 50, 0}, 1).ball, 80, 0, 1e-3);
}

TEST(water_and_leaving_the_level_cost_a_stroke_and_give_the_ball_back) {
    const char *level = LANE(FAR_CUP "," BAND("water", 30, 40, ""), "");
    Outcome wet = play(level, (Putt){0, 20, 0}, 2);
    assert_int_equal(wet.strokes, 3);
    assert_vec_near(wet.ball, 20, 0, 1e-9);
    const char *open =
        "{\"golf\": {\"reach\": 1000}, \"friction\": 1000, \"balls\": [{\"position\": [0, 0]}],"
        "\"zones\": [" BAND("cup", 5, 6, "") "]}";
    Outcome lost = play(open, (Putt){1800, 100, 0}, 1);
    assert_int_equal(lost.strokes, 2);
    assert_vec_near(lost.ball, 0, 0, 0);
}

TEST(a_ball_that_rolls_off_its_tee_is_put_back_where_it_stays_for_nothing) {
    Loaded *loaded = match_load(LANE(
        FAR_CUP "," BAND("slope", -5, 30, ", \"gravity\": [20, 0]") "," BAND("water", 30, 40, ""),
        ""));
    GolfGame *game = golf_new(loaded->world);
    referee_run(&game->referee, 60);
    assert_int_equal(game->phase, GOLF_AIMING);
    assert_int_equal(game->strokes, 0);
    assert_vec_near(sim_ball_position(game->referee.sim, 0), -5, 0, 4);
    assert_int_equal(sim_ball(game->referee.sim, 0).state, BALL_RESTING);

    load_add_warnings(loaded);
    assert_non_null(strstr(findings_worst(&loaded->findings)->message, "rolls off its tee"));
    golf_rules.free(game);
    load_free(loaded);
}

TEST(an_obstacle_that_keeps_knocking_the_ball_into_water_costs_nothing) {
    Loaded *loaded = match_load(LANE(FAR_CUP "," BAND("water", 6, 40, ""),
                                     ", \"movers\": [{\"points\": [[-15, -5], [-15, 5]], \"axis\": "
                                     "[1, 0], \"travel\": 16, \"speed\": 10}]"));
    GolfGame *game = golf_new(loaded->world);
    referee_run(&game->referee, 60);
    assert_true(game->referee.called_at > 50);
    assert_int_equal(game->strokes, 0);
    golf_rules.free(game);
    load_free(loaded);
}

TEST(a_hole_ends_at_five_over_par) {
    assert_int_equal(play(LANE(FAR_CUP, ""), (Putt){0, 1, 0}, 6).phase, GOLF_AIMING);
    assert_int_equal(play(LANE(FAR_CUP, ""), (Putt){0, 1, 0}, 7).phase, GOLF_PICKED_UP);
    Outcome wet = play(LANE(FAR_CUP "," BAND("water", 5, 9, ""), ""), (Putt){0, 50, 0}, 4);
    assert_int_equal(wet.phase, GOLF_PICKED_UP);
    assert_int_equal(wet.strokes, 7);
}

TEST(a_ball_that_never_stops_is_given_back) {
    const char *ice = LANE(FAR_CUP "," BAND("plain", -10, 10, ", \"friction\": 0"), "");
    Outcome outcome = play(ice, (Putt){900, 50, 0}, 1);
    assert_int_equal(outcome.phase, GOLF_AIMING);
    assert_int_equal(outcome.strokes, 1);
    assert_vec_near(outcome.ball, 0, 0, 0);
}

static Vec preview_end(const char *level, Putt stroke, double length) {
    Loaded *loaded = match_load(level);
    GolfGame *game = golf_new(loaded->world);
    Points path = {0};
    golf_preview(game, stroke, length, INFINITY, &path);
    Vec end = path.items[path.count - 1];
    array_free(&path);
    golf_rules.free(game);
    load_free(loaded);
    return end;
}

TEST(the_preview_bounces_and_ends_where_the_ball_would) {
    assert_vec_near(preview_end(LANE(FAR_CUP, ""), (Putt){900, 80, 0}, 30), 0, 8, 1e-9);
    assert_vec_near(preview_end(LANE(FAR_CUP, ""), (Putt){0, 5, 0}, 30), 5, 0, 1e-9);
    assert_vec_near(
        preview_end(LANE(FAR_CUP "," BAND("water", 12, 20, ""), ""), (Putt){0, 80, 0}, 30), 12, 0,
        1e-9);
}

static double strokes_if_holed(const void *state) {
    const GolfGame *game = state;
    return game->phase == GOLF_HOLED ? (double)game->strokes : NAN;
}

// Searches after `idle` seconds, as the hint does, and plays the plan at several frame rates.
static void solve_and_replay(const Loaded *loaded, double idle) {
    GolfGame *game = golf_new(loaded->world);
    Match match = match_begin(&golf_rules, game);
    match_run(&match, idle);
    Plan plan;
    check(golf_search(game, loaded->level.golf.par, &plan), "%s is not solved", loaded->level.name);
    for (int i = 0; i < plan.count; i++)
        putt(&match, plan.putts[i]);
    assert_int_equal(game->phase, GOLF_HOLED);
    assert_in_range(game->strokes, 1, loaded->level.golf.par);
    match_check_replays(&match, strokes_if_holed);
    match_end(&match);
}

TEST(all_nine_holes_are_solved_within_par) {
    Loaded *first = match_load("golf-1");
    Course course;
    course_open(&course, first);
    assert_int_equal(course.count, 9);
    assert_null(course.problem);
    for (int hole = 0; hole < course.count; hole++) {
        Loaded *loaded = course_load(&course, hole);
        solve_and_replay(loaded, 0);
        if (loaded->level.movers.count)
            solve_and_replay(loaded, 3.21);
        load_free(loaded);
    }
    course_free(&course);
    load_free(first);
}

TEST(short_of_the_cup_the_search_gives_its_nearest_plan) {
    Loaded *loaded = match_load(LANE(FAR_CUP, ""));
    GolfGame *game = golf_new(loaded->world);
    Plan plan;
    assert_false(golf_search(game, 1, &plan));
    assert_int_equal(plan.count, 1);
    assert_in_range(plan.putts[0].power, 95, 100);
    assert_true(golf_search(game, 2, &plan));
    golf_rules.free(game);
    load_free(loaded);
}

TEST(the_guide_says_where_the_ball_stops_but_not_far_past_a_bounce) {
    Loaded *loaded = match_load(LANE(FAR_CUP "," BAND("sand", 10, 20, ""), ""));
    GolfGame *game = golf_new(loaded->world);
    Points path = {0};
    assert_true(golf_preview(game, (Putt){0, 30, 0}, 50, 4, &path));
    assert_vec_near(path.items[path.count - 1], 14, 0, 1e-9);
    assert_false(golf_preview(game, (Putt){900, 30, 0}, 50, 4, &path));
    assert_vec_near(path.items[path.count - 1], 0, 15, 1e-9);
    array_free(&path);
    golf_rules.free(game);
    load_free(loaded);
}

TEST(the_first_aim_is_neither_the_ace_nor_the_pond) {
    for (int hole = 1; hole <= 9; hole++) {
        char *name = text_format("golf-%d", hole);
        Loaded *loaded = match_load(name);
        GolfGame *game = golf_new(loaded->world);
        Putt first = golf_first_putt(game);
        int aim = first.aim;
        check(cos(radians(golf_degrees(aim))) > 0.5, "%s starts sideways",
              name); // all run eastwards
        for (int power = 5; power <= 100; power += 5) {
            long work = 0;
            GolfGame *after = golf_try(game, (Putt){aim, power, 0}, &work);
            check(after->phase != GOLF_HOLED && (power != first.power || after->strokes == 1),
                  "%s at %d%%", name, power);
            golf_rules.free(after);
        }
        golf_rules.free(game);
        load_free(loaded);
        free(name);
    }
}

TEST(after_the_tee_the_first_aim_is_at_the_cup) {
    Loaded *loaded = match_load(LANE(FAR_CUP, ""));
    GolfGame *game = golf_new(loaded->world);
    golf_resume(game, 1, vec(142, -10));
    assert_int_equal(golf_first_putt(game).aim, 450);
    golf_rules.free(game);
    load_free(loaded);
}

// CAROM_BOT_GAMES=365 takes a year of them.
TEST(each_hole_of_a_daily_course_is_sound_and_solved_within_par) {
    char *before = text_copy("");
    for (int day = 0; day < match_bot_games(2); day++) {
        char seed[16];
        strftime(seed, sizeof seed, "%Y-%m-%d", gmtime(&(time_t){1798761600 + 86400L * day}));
        Course course;
        course_make(&course, seed);
        assert_int_equal(course.count, 9);
        for (int hole = 0; hole < course.count; hole++) {
            Loaded *loaded = course_load(&course, hole);
            load_add_warnings(loaded);
            assert_int_equal(loaded->findings.list.count, 0);
            solve_and_replay(loaded, 0);
            load_free(loaded);
        }
        char *again = architect_hole(seed, 8);
        assert_string_equal(again, course.holes[8].bundled->text);
        assert_string_not_equal(again, before);
        free(before);
        before = again;
        course_free(&course);
    }
    free(before);
}

// Every putt ends, wherever it is aimed and however long the player waits, and so does the hole.
TEST(wild_putts_finish_every_round) {
    Random random = {1};
    for (int hole = 1; hole <= 9; hole++) {
        char *name = text_format("golf-%d", hole);
        Loaded *loaded = match_load(name);
        for (int round = 0; round < match_bot_games(5); round++) {
            GolfGame *game = golf_new(loaded->world);
            while (!golf_is_over(game)) {
                check(referee_time(&game->referee) < 600, "%s does not end", name);
                Action putt = golf_action((Putt){(int)random_below(&random, GOLF_TURN),
                                                 1 + (int)random_below(&random, GOLF_POWER), 0});
                golf_rules.act(game, &putt);
                referee_run(&game->referee,
                            referee_time(&game->referee) + random_between(&random, 0, 3));
                check(strstr(game->referee.call, "would not stop") == NULL &&
                          strstr(game->referee.call, "Out of bounds") == NULL,
                      "%s: %s", name, game->referee.call);
            }
            golf_rules.free(game);
        }
        load_free(loaded);
        free(name);
    }
}

TEST(a_saved_round_goes_on_at_its_turn_unless_the_course_has_changed) {
    Round round = {{.holes = {{.par = 2}, {.par = 3}}, .count = 2}, .players = 3}, read = round;
    round_begin(&round);
    for (int turn = 0; turn < 4; turn++, round_advance(&round))
        round.strokes[round.hole][round.player] = 4 - turn;
    cJSON *saved = round_save(&round, (Progress){2, {1.5, 7}});
    Progress progress;
    read.players = 1;
    assert_true(round_restore(&read, saved, &progress));
    assert_true(read.players == 3 && read.hole == 1 && read.player == 1 && read.counts);
    assert_true(progress.strokes == 2 && vec_equal(progress.lie, vec(1.5, 7)));
    assert_true(round_tally(&read, 0).strokes == 5 && round_tally(&read, 0).par == 5);
    read.course.holes[1].par = 4;
    assert_false(round_restore(&read, saved, &progress));
    json_set(saved, "card", json_parse("[1, 1, 1, 1, 1, 1, 1]"));
    assert_false(round_restore(&round, saved, &progress));
    cJSON_Delete(saved);

    read.strokes[1][1] = 2, read.strokes[1][2] = 3;
    assert_int_equal(round_leader(&read), NO_INDEX);
    read.strokes[1][2] = 2;
    assert_int_equal(round_leader(&read), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_putt_rolls_its_share_of_the_reach_along_its_aim),
        cmocka_unit_test(the_cup_takes_only_a_ball_within_the_overrun),
        cmocka_unit_test(sand_and_slopes_change_the_roll),
        cmocka_unit_test(water_and_leaving_the_level_cost_a_stroke_and_give_the_ball_back),
        cmocka_unit_test(a_ball_that_rolls_off_its_tee_is_put_back_where_it_stays_for_nothing),
        cmocka_unit_test(an_obstacle_that_keeps_knocking_the_ball_into_water_costs_nothing),
        cmocka_unit_test(a_hole_ends_at_five_over_par),
        cmocka_unit_test(a_ball_that_never_stops_is_given_back),
        cmocka_unit_test(the_preview_bounces_and_ends_where_the_ball_would),
        cmocka_unit_test(all_nine_holes_are_solved_within_par),
        cmocka_unit_test(short_of_the_cup_the_search_gives_its_nearest_plan),
        cmocka_unit_test(the_guide_says_where_the_ball_stops_but_not_far_past_a_bounce),
        cmocka_unit_test(the_first_aim_is_neither_the_ace_nor_the_pond),
        cmocka_unit_test(after_the_tee_the_first_aim_is_at_the_cup),
        cmocka_unit_test(each_hole_of_a_daily_course_is_sound_and_solved_within_par),
        cmocka_unit_test(wild_putts_finish_every_round),
        cmocka_unit_test(a_saved_round_goes_on_at_its_turn_unless_the_course_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
