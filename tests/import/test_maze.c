#include "support/imported.h"

#define PLAIN ((ImportOptions){0})

TEST(blocks_merge_into_outlines) {
    static const char *const mazes[] = {
        "#####\n#S  #\n### #\n#####\n",
        "\xef\xbb\xbf\r\n#####  \r\n#S..#\r\n###.#\r\n#####\r\n\r\n",
        "█████\n█@\u00a0\u00a0█\n███ █\n█████",
        "Maze 1\n```\n#####\n#S  #\n### #\n#####\n```\nS = start\n",
        "# # # # #\n# S . . #\n# # # . #\n# # # # #\n",
    };
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        Loaded *loaded = imported(mazes[i], PLAIN, NULL);
        assert_corners(loaded, 0, {0, 0}, {5, 0}, {5, 4}, {0, 4});
        assert_corners(loaded, 1, {1, 3}, {4, 3}, {4, 1}, {3, 1}, {3, 2}, {1, 2});
        assert_vec_near(imported_ball(loaded), 1.5, 2.5, 0);
        load_free(loaded);
    }
}

TEST(the_ball_starts_on_the_floor) {
    Loaded *loaded = imported("#####\n#####\n###E#\n#####\n", PLAIN, "count as floor: 'E'");
    assert_true(box_contains((Box){{3, 1}, {4, 2}}, imported_ball(loaded)));
    load_free(loaded);
    loaded = imported("#####\n#####\n###  \n#####\n", PLAIN, "--border");
    assert_true(box_contains((Box){{3, 1}, {5, 2}}, imported_ball(loaded)));
    load_free(loaded);
}

static bool has_line(const Loaded *loaded, Vec from, Vec to) {
    for (size_t i = 0; i < loaded->level.walls.count; i++) {
        const Vec *ends = imported_outline(loaded, i)->points.items;
        if (vec_equal(ends[0], from) && vec_equal(ends[1], to))
            return true;
    }
    return false;
}

TEST(lines_run_through_the_middles_of_characters) {
    static const char *const mazes[] = {"+---+---+\n|       |\n+---+   +\n|       |\n+-------+\n",
                                        "┌───────┐\n│       │\n├───╴   │\n│       │\n└───────┘\n"};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        Loaded *loaded = imported(mazes[i], PLAIN, NULL);
        assert_int_equal(loaded->level.walls.count, 5);
        assert_true(has_line(loaded, vec(0.5, 9), vec(8.5, 9)));
        assert_true(has_line(loaded, vec(0.5, 5), vec(4.5, 5)));
        assert_true(has_line(loaded, vec(8.5, 9), vec(8.5, 1)));
        load_free(loaded);
    }
}

TEST(underscores_close_up_to_the_next_post) {
    Loaded *loaded = imported(" _ _ _\n|_   _|\n|_ _ _|\n", PLAIN, NULL);
    assert_int_equal(loaded->level.walls.count, 6);
    assert_true(has_line(loaded, vec(0.5, 4), vec(6.5, 4)));
    assert_true(has_line(loaded, vec(0.5, 2), vec(2.5, 2)));
    assert_true(has_line(loaded, vec(0.5, 4), vec(0.5, 0)));
    load_free(loaded);
}

TEST(what_is_unclear_is_refused) {
    assert_null(imported("####\n#\t#\n####\n", PLAIN, ":2:2: error: a tab"));
    assert_null(imported("####\n# /#\n####\n", PLAIN, ":2:3: error: '/' means nothing"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_merge_into_outlines),
        cmocka_unit_test(the_ball_starts_on_the_floor),
        cmocka_unit_test(lines_run_through_the_middles_of_characters),
        cmocka_unit_test(underscores_close_up_to_the_next_post),
        cmocka_unit_test(what_is_unclear_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
