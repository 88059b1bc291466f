// The score file: in a folder of its own for each test.
#include "game/scores.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "game/medals.h"
#include "support/check.h"
#include "support/match.h"

static char home[] = "/tmp/carom-scores-XXXXXX";

static int enter_home(void **state) {
    (void)state;
    memset(home + sizeof home - 7, 'X', 6);
    return !mkdtemp(home) || setenv("XDG_STATE_HOME", home, 1) || chdir(home) ||
           !file_make_folders("carom/") || chdir("carom");
}

static int remove_home(void **state) {
    (void)state;
    DIR *folder = opendir(".");
    if (!folder)
        return 1;
    for (const struct dirent *entry; (entry = readdir(folder));)
        unlink(entry->d_name);
    closedir(folder);
    return chdir(home) || rmdir("carom") || chdir("/") || rmdir(home);
}

static double best_of(const char *key) {
    double best = NAN;
    scores_best(key, &best);
    return best;
}

// `notice` is a part of the notice that is expected, or NULL for none.
static bool record(const char *key, double score, Ranking ranking, const char *notice) {
    char *given;
    bool wins = scores_record(key, score, ranking, &given);
    check(notice ? given && strstr(given, notice) : !given, "the notice is %s",
          given ? given : "missing");
    free(given);
    return wins;
}

static void assert_holds(const char *path, const char *expected) {
    size_t size;
    char *text = file_read(path, 1000, &size);
    check(text, "%s is missing", path);
    assert_string_equal(text, expected);
    free(text);
}

TEST(only_a_better_score_is_kept) {
    assert_true(isnan(best_of("golf a")));
    assert_true(record("golf a", 4, LOWER_WINS, NULL));
    assert_true(record("pinball \"A\"\n", 100, HIGHER_WINS, NULL));
    assert_false(record("golf a", 4, LOWER_WINS, NULL));
    assert_true(record("golf a", 3, LOWER_WINS, NULL));
    assert_true(record("golf A", 9, LOWER_WINS, NULL));
    assert_false(record("pinball \"A\"\n", 99, HIGHER_WINS, NULL));
    assert_near(best_of("golf a"), 3, 0);
    assert_near(best_of("pinball \"A\"\n"), 100, 0);
}

TEST(every_path_to_a_level_has_one_key) {
    assert_true(file_replace("hole.json", "{}", 2));
    char *plain = scores_key("golf", "hole", "hole.json"),
         *bundled = scores_key("golf", "hole", NULL);
    char *roundabout = scores_key("golf", "hole", "../carom/./hole.json");
    assert_string_equal(plain, roundabout);
    assert_string_not_equal(plain, bundled);
    free(plain), free(bundled), free(roundabout);
}

TEST(games_at_once_lose_no_score) {
    enum { GAMES = 6, SCORES = 10 };
    char key[32], *notice;
    for (int game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        for (int i = game * SCORES; i < (game + 1) * SCORES; i++) {
            snprintf(key, sizeof key, "level %d", i);
            scores_record(key, i, HIGHER_WINS, &notice);
            scores_record("shared", i, HIGHER_WINS, &notice);
        }
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    for (int i = 0; i < GAMES * SCORES; i++) {
        snprintf(key, sizeof key, "level %d", i);
        assert_near(best_of(key), i, 0);
    }
    assert_near(best_of("shared"), GAMES * SCORES - 1, 0);
}

TEST(each_damaged_file_is_set_aside) {
    static const char *const damaged[] = {"{\"format\": 1, \"best\": {\"a\": 1",
                                          "",
                                          "[]",
                                          "{\"format\": 1, \"best\": {\"a\": \"x\"}}",
                                          "{\"format\": 1, \"best\": {\"a\": 1e999}}",
                                          "{\"format\": 1, \"best\": {}} and more"};
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        char aside[32] = "scores.json.damaged";
        if (i > 0)
            snprintf(aside, sizeof aside, "scores.json.damaged-%zu", i + 1);
        assert_true(file_replace("scores.json", damaged[i], strlen(damaged[i])));
        assert_true(isnan(best_of("a")));
        assert_true(record("a", 5, HIGHER_WINS, aside));
        assert_near(best_of("a"), 5, 0);
        assert_holds(aside, damaged[i]);
    }
    assert_holds("scores.json.damaged", damaged[0]);
}

TEST(a_newer_file_is_left_alone) {
    const char *newer = "{\"format\": 2, \"tables\": []}";
    assert_true(file_replace("scores.json", newer, strlen(newer)));
    record("a", 5, HIGHER_WINS, "newer carom");
    assert_holds("scores.json", newer);
}

TEST(a_home_that_cannot_be_written_gives_a_notice) {
    assert_true(file_replace("file", "", 0)); // unlike a read-only folder, this also stops root
    char *inside_a_file = text_format("%s/carom/file", home);
    setenv("XDG_STATE_HOME", inside_a_file, 1);
    free(inside_a_file);
    assert_true(record("a", 5, HIGHER_WINS, "not saved"));
    unsetenv("XDG_STATE_HOME");
    unsetenv("HOME");
    assert_true(record("a", 5, HIGHER_WINS, "not saved"));
}

static int enter(double score, const char *initials) {
    char *notice;
    int place = scores_enter("round a", scores_standing(score, initials), LOWER_WINS, &notice);
    assert_null(notice);
    return place;
}

TEST(the_top_five_keeps_a_released_best_and_the_earlier_of_equals) {
    const char *released = "{\"format\": 1, \"best\": {\"round a\": 30, \"lesson b\": 1}}";
    assert_true(file_replace("scores.json", released, strlen(released)));
    assert_int_equal(enter(30, " Åsa K"), 1);
    assert_int_equal(enter(35, "\033[m"), 2);
    assert_true(enter(33, "") == 2 && enter(34, "") == 3 && enter(35, "") == -1);
    Top top = scores_top("round a", LOWER_WINS);
    assert_true(top.count == 5 && top.places[0].score == 30 && !*top.places[0].initials);
    assert_string_equal(top.places[1].initials, "Åsa");
    assert_string_equal(top.places[4].initials, "?[m");

    assert_int_equal(enter(29, "P1"), 0);
    Standing mine = scores_top("round a", LOWER_WINS).places[0];
    char *notice;
    scores_sign("round a", LOWER_WINS, &mine, "ab", &notice);
    top = scores_top("round a", LOWER_WINS);
    assert_string_equal(top.places[0].initials, "ab");
    assert_true(top.count == 5 && top.places[1].score == 30 && top.places[4].score == 34);
    assert_true(best_of("round a") == 29 && best_of("lesson b") == 1);
}

TEST(medals_go_by_par) {
    static const int strokes[] = {26, 27, 29, 30, 38, 39};
    static const Medal won[] = {MEDAL_GOLD,   MEDAL_SILVER, MEDAL_SILVER,
                                MEDAL_BRONZE, MEDAL_BRONZE, MEDAL_NONE};
    Medals round = medals_for_golf(29, 9), easiest = medals_for_golf(1, 1);
    for (size_t i = 0; i < COUNT_OF(strokes); i++)
        assert_int_equal(medal_won(&round, strokes[i], LOWER_WINS), won[i]);
    assert_int_equal(medal_won(&easiest, 1, LOWER_WINS), MEDAL_GOLD);
}

// A bumper (100), a lock (500) and a jackpot (1,000).
TEST(pinball_marks_count_the_shots) {
    // clang-format off
    Loaded *table = match_load(JSON({
        "pinball": {}, "gravity": [0, -9], "balls": [{"position": [9, 1], "radius": 0.2}],
        "walls": [{"role": "bumper", "center": [5, 5], "radius": 1}],
        "zones": [{"role": "lock", "center": [2, 8], "radius": 1},
                  {"role": "jackpot", "center": [7, 8], "radius": 1}],
        "movers": [{"role": "left", "points": [[1, 1], [3, 0]], "pivot": [1, 1], "travel": 40}]}));
    // clang-format on
    Medals medals = medals_for_pinball(&table->level);
    assert_int_equal(medal_won(&medals, 3199, HIGHER_WINS), MEDAL_NONE);
    assert_int_equal(medal_won(&medals, 3200, HIGHER_WINS), MEDAL_BRONZE);
    assert_int_equal(medal_won(&medals, 64000, HIGHER_WINS), MEDAL_GOLD);
    load_free(table);
}

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, enter_home, remove_home)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pinball_marks_count_the_shots),
        AT_HOME(the_top_five_keeps_a_released_best_and_the_earlier_of_equals),
        AT_HOME(medals_go_by_par),
        AT_HOME(only_a_better_score_is_kept),
        AT_HOME(every_path_to_a_level_has_one_key),
        AT_HOME(games_at_once_lose_no_score),
        AT_HOME(each_damaged_file_is_set_aside),
        AT_HOME(a_newer_file_is_left_alone),
        AT_HOME(a_home_that_cannot_be_written_gives_a_notice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
