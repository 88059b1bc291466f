// Bounce puzzles: the rules on paths that are worked out by hand, and every bundled puzzle.
#include "game/puzzle/search.h"
#include "support/check.h"
#include "support/match.h"
#include "support/quoted.h"

enum { BUNDLED = 16, FIRST_HARD = 4, RANDOM_TRIES = 200 };

// The ball flies east from (1, 1). A wall at (5, 1) and 45° sends it north, through the star at
// (5, 4) and the goal at (5, 7). The wall starts at (5, 9), lying flat.
static Loaded *corner(const char *more_walls, const char *more_zones) {
    char *json = text_format("{'puzzle': {'walls': [{'position': [5, 9], 'length': 2}%s]},"
                             " 'walls': [{'points': [[0, 0], [10, 0], [10, 10], [0, 10]], "
                             "'closed': true, 'stop': true}],"
                             " 'zones': [{'role': 'star', 'center': [5, 4], 'radius': 0.5},"
                             "           {'role': 'goal', 'center': [5, 7], 'radius': 0.5}%s],"
                             " 'balls': [{'position': [1, 1], 'velocity': [2, 0]}]}",
                             more_walls, more_zones);
    char *text = quoted(json);
    Loaded *loaded = match_load(text);
    free(text);
    free(json);
    return loaded;
}

static Setup first_wall_at(int right, int up, int turns) {
    return (Setup){.poses = {{right, up, turns}}};
}

TEST(the_ball_takes_the_star_and_then_the_goal) {
    Loaded *loaded = corner("", "");
    Setup setup = first_wall_at(0, -8, 3);
    Attempt attempt = attempt_run(&loaded->level, &setup);
    assert_int_equal(attempt.game->outcome, PUZZLE_SOLVED);
    assert_near(attempt.hits[0].time, 2, 1e-9);
    assert_near(attempt.game->collected_at[0], 3.25, 1e-3);
    assert_vec_near(attempt.game->end, 5, 6.5, 1e-3);
    attempt_free(&attempt);
    load_free(loaded);
}

static Outcome outcome_of(const char *more_zones, Setup setup) {
    Loaded *loaded = corner("", more_zones);
    Attempt attempt = attempt_run(&loaded->level, &setup);
    Outcome outcome = attempt.game->outcome;
    attempt_free(&attempt);
    load_free(loaded);
    return outcome;
}

TEST(each_way_of_missing) {
    Setup right = first_wall_at(0, -8, 3);
    assert_int_equal(outcome_of("", first_wall_at(0, 0, 0)), PUZZLE_STOPPED);
    assert_int_equal(outcome_of("", first_wall_at(-4, -8, 6)), PUZZLE_BLOCKED);
    assert_int_equal(outcome_of(", {'role': 'drain', 'center': [5, 5.5], 'radius': 0.5}", right),
                     PUZZLE_LOST);
    // The goal is still shut when the ball crosses it.
    assert_int_equal(outcome_of(", {'role': 'star', 'center': [5, 9], 'radius': 0.5}", right),
                     PUZZLE_STOPPED);
}

static Blame blame_for(Setup setup) {
    Loaded *loaded = corner("", "");
    Attempt miss = attempt_run(&loaded->level, &setup);
    Blame blame = attempt_blame(&loaded->level, &setup, &miss);
    attempt_free(&miss);
    load_free(loaded);
    return blame;
}

TEST(a_miss_is_blamed_on_a_wall_with_the_turn_that_mends_it) {
    assert_near(blame_for(first_wall_at(0, -8, 1)).turn, 30, 0);
    assert_near(blame_for(first_wall_at(0, -8, 4)).turn, -15, 0);
    assert_int_equal(blame_for(first_wall_at(0, 0, 0)).wall, NO_INDEX);
    // From (8, 1) the star lies at 135°, and the ball leaves at multiples of 30°.
    Blame misplaced = blame_for(first_wall_at(3, -8, 3));
    assert_int_equal(misplaced.wall, 0);
    assert_near(misplaced.turn, 0, 0);
}

TEST(the_search_finds_the_one_place_and_a_spare_wall) {
    Loaded *loaded = corner(", {'position': [8, 9], 'length': 2}", "");
    Solution solution;
    assert_true(puzzle_search(&loaded->level, &solution));
    Placement place = puzzle_place(&loaded->level, 0, solution.setup.poses[0]);
    assert_vec_near(place.middle, 5, 1, 0);
    assert_near(place.angle, 45, 0);
    assert_int_equal(puzzle_spare_wall(&loaded->level, &solution), 1);
    load_free(loaded);
}

static Loaded *bundled(int number) {
    char *name = text_format("puzzle-%d", number);
    Loaded *loaded = match_load(name);
    free(name);
    return loaded;
}

TEST(every_puzzle_is_solved_and_needs_all_its_walls) {
    for (int number = 1; number <= BUNDLED; number++) {
        Loaded *loaded = bundled(number);
        const Level *level = &loaded->level;
        Solution solution;
        check(puzzle_search(level, &solution), "puzzle %d has no solution", number);
        check(solution.count == (int)level->puzzle.walls.count &&
                  puzzle_spare_wall(level, &solution) == NO_INDEX,
              "puzzle %d has a wall to spare", number);
        PuzzleGame *game = puzzle_new(level, &solution.setup); // in one stride, unlike the search
        referee_run(&game->referee, level->puzzle.seconds);
        assert_int_equal(game->outcome, PUZZLE_SOLVED);
        puzzle_rules.free(game);
        load_free(loaded);
    }
}

// A blind try puts each wall anywhere. A better one puts each on the path so far, at any angle.
static bool random_walls_solve(const Level *level, Random *random, bool on_path) {
    Setup setup = {.left_out = 0};
    Box box = level_bounds(level);
    for (int wall = 0; wall < (int)level->puzzle.walls.count; wall++) {
        Vec point = vec(random_between(random, box.low.x, box.high.x),
                        random_between(random, box.low.y, box.high.y));
        if (on_path) {
            Attempt attempt = attempt_run(level, &setup);
            point = attempt.path.items[random_below(random, (uint32_t)attempt.path.count)].position;
            attempt_free(&attempt);
        }
        Pose pose = puzzle_move_to(level, wall, setup.poses[wall], point);
        setup.poses[wall] = puzzle_turn_to(level, wall, pose, random_between(random, 0, 180));
    }
    return puzzle_is_solved_by(level, &setup);
}

TEST(random_walls_solve_under_one_try_in_twenty) {
    Random random = {1};
    int tries = match_bot_games(RANDOM_TRIES);
    tries = tries > RANDOM_TRIES ? tries : RANDOM_TRIES;
    for (int number = FIRST_HARD; number <= BUNDLED; number++) {
        Loaded *loaded = bundled(number);
        int blind = 0, on_path = 0;
        for (int i = 0; i < tries; i++) {
            blind += random_walls_solve(&loaded->level, &random, false);
            on_path += random_walls_solve(&loaded->level, &random, true);
        }
        print_message("puzzle %d: %d blind and %d on the path, of %d each\n", number, blind,
                      on_path, tries);
        assert_true(20 * blind < tries && 20 * on_path < tries);
        load_free(loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_takes_the_star_and_then_the_goal),
        cmocka_unit_test(each_way_of_missing),
        cmocka_unit_test(a_miss_is_blamed_on_a_wall_with_the_turn_that_mends_it),
        cmocka_unit_test(the_search_finds_the_one_place_and_a_spare_wall),
        cmocka_unit_test(every_puzzle_is_solved_and_needs_all_its_walls),
        cmocka_unit_test(random_walls_solve_under_one_try_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
