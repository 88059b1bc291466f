// SVG path data: its grammar, its errors, and its curves under maps of the plane.
#include <string.h>

#include "base/random.h"
#include "level/path/path_data.h"
#include "support/check.h"

static PathData parsed(const char *text) {
    PathData path = {0};
    PathError error;
    check(path_data_parse(text, &path, &error), "%s: %s", text, error.message);
    return path;
}

static void check_text(PathData *path, const char *expected) {
    char *text = path_data_text(path);
    assert_string_equal(text, expected);
    free(text);
    array_free(path);
}

TEST(every_command_becomes_an_absolute_step) {
    static const char *const cases[][2] = {
        {" \n", ""},
        {"m1 2 3 4 1,1", "M 1 2 L 4 6 L 5 7"},
        {"M1 2H5V7h-1v-1z", "M 1 2 L 5 2 L 5 7 L 4 7 L 4 6 Z"},
        {"M1.5.5-2e1+3.L1E-1.2", "M 1.5 0.5 L -20 3 L 0.1 0.2"},
        {"M1 1l2 0zl0 2zzm1 1", "M 1 1 L 3 1 Z M 1 1 L 1 3 Z M 2 2"},
        {"M0 0q1 1 2 0t2 0T6 0", "M 0 0 Q 1 1 2 0 Q 3 -1 4 0 Q 5 1 6 0"},
        {"M1 0c0 1 1 1 1 0s1-1 1 0", "M 1 0 C 1 1 2 1 2 0 C 2 -1 3 -1 3 0"},
        {"M0 0Q1 1 2 0S3 1 4 0T5 0", "M 0 0 Q 1 1 2 0 C 2 0 3 1 4 0 Q 4 0 5 0"},
        {"M1 1a2-3 30 011.5.5", "M 1 1 A 2 3 30 0 1 2.5 1.5"},
        {"M1 1A0 3 0 1 0 2 2a1 1 0 1 1 0 0", "M 1 1 L 2 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PathData path = parsed(cases[i][0]);
        check_text(&path, cases[i][1]);
    }
}

TEST(an_error_has_the_column_of_its_command) {
    static const struct {
        const char *text, *says;
        size_t column, steps;
    } cases[] = {
        {" L 1 1", "starts with M", 2, 0},
        {"M 0 0 C 1 1 2 2 L 3 3", "'C' needs 6 numbers", 7, 1},
        {"M 0 0 l 1 1 2", "but has 1", 7, 2},
        {"M 0 0 X 1", "'X' is neither", 7, 1},
        {"M 0 0 L 0x10 1", "'x' is neither", 10, 1},
        {"M 0 0 L 1 nan", "'n' is neither", 11, 1},
        {"M 0 0 L 1 −1", "minus sign", 11, 1},
        {"M 0 0 A 1 1 0 2 1 2 0", "0 or 1", 7, 1},
        {"M 0 0 H 1 Z 4", "no numbers", 11, 3},
        {"M 0 0 H 1e999", "too large", 7, 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PathData path = {0};
        PathError error;
        assert_false(path_data_parse(cases[i].text, &path, &error));
        check(strstr(error.message, cases[i].says), "%s: %s", cases[i].text, error.message);
        assert_int_equal(error.column, cases[i].column);
        assert_int_equal(path.count, cases[i].steps);
        array_free(&path);
    }
}

TEST(the_flags_choose_among_four_arcs) {
    static const struct {
        const char *text;
        double x, y, radius, turn;
    } cases[] = {
        {"M 2 0 A 2 2 0 0 1 0 2", 0, 0, 2, 90},   {"M 2 0 A 2 2 0 0 0 0 2", 2, 2, 2, -90},
        {"M 2 0 A 2 2 0 1 1 0 2", 2, 2, 2, 270},  {"M 2 0 A 2 2 0 1 0 0 2", 0, 0, 2, -270},
        {"M 0 0 A 1 1 0 0 0 6 8", 3, 4, 5, -180}, {"M .1 0 A .1 .1 0 0 1 .3 0", .2, 0, .1, 180},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PathData path = parsed(cases[i].text);
        Arc arc = path_step_arc(path.items[0].to, &path.items[1]);
        assert_vec_near(arc.ellipse.center, cases[i].x, cases[i].y, 1e-14);
        assert_vec_near(arc.ellipse.radii, cases[i].radius, cases[i].radius, 1e-14);
        assert_near(arc.sweep, cases[i].turn, 1e-12);
        array_free(&path);
    }
}

static Vec random_vec(Random *random) {
    return vec(random_between(random, -2, 2), random_between(random, -2, 2));
}

#define CURVES "M 1 2 A 3 1 20 1 0 4 3 a 2 2 0 0 1 1 1 Q 7 9 3 5 C 3 5 -4 8 0 0 a 1 2 0 0 1 9 0 Z"

TEST(a_map_takes_every_point_of_a_path_along) {
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Affine map = {random_vec(&random), random_vec(&random), random_vec(&random)};
        PathData path = parsed(CURVES), image = parsed(CURVES);
        path_data_transform(&image, map);
        Box box = path_data_bounds(&image), sampled = box_empty();
        for (size_t i = 1; i < path.count; i++)
            for (int k = 0; k <= 200; k++) {
                const PathStep *before = &path.items[i], *after = &image.items[i];
                Vec point = affine_point(map, path_step_point(before[-1].to, before, k / 200.0));
                Vec along = affine_vector(map, path_step_tangent(before[-1].to, before, k / 200.0));
                assert_vec_near(path_step_point(after[-1].to, after, k / 200.0), point.x, point.y,
                                1e-9);
                assert_near(
                    vec_angle_between(path_step_tangent(after[-1].to, after, k / 200.0), along), 0,
                    1e-8);
                sampled = box_include(sampled, point);
            }
        assert_vec_near(box.low, sampled.low.x, sampled.low.y, 3e-3);
        assert_vec_near(box.high, sampled.high.x, sampled.high.y, 3e-3);
        array_free(&path);
        array_free(&image);
    }
}

TEST(a_curve_that_starts_and_ends_at_rest_has_tangents) {
    PathData path = parsed("M 0 0 C 0 0 3 4 3 4");
    for (int end = 0; end < 2; end++)
        assert_vec_near(path_step_tangent(vec(0, 0), &path.items[1], end), 0.6, 0.8, 1e-15);
    array_free(&path);
}

TEST(circles_and_halves_survive_turning_and_rounding) {
    PathData path = parsed("M 1 0 A 1 1 0 0 1 -1 0 A 1 2 0 0 1 0 -2");
    path_data_transform(&path, affine_mirror(vec(0, 0), vec(1, 0)));
    check_text(&path, "M 1 0 A 1 1 0 0 0 -1 0 A 1 2 0 0 0 0 2");
    for (int angle = 0; angle < 360; angle += 7) {
        path = parsed("M 1 0 A 1 1 0 0 1 -1 0");
        path_data_transform(&path, affine_turn(angle, vec(5, 3)));
        path_data_round(&path, 3);
        Arc arc = path_step_arc(path.items[0].to, &path.items[1]);
        assert_true(arc.ellipse.radii.x == arc.ellipse.radii.y);
        assert_near(arc.ellipse.radii.x, 1, 1e-3);
        assert_near(arc.sweep, 180, 1e-13);
        array_free(&path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_becomes_an_absolute_step),
        cmocka_unit_test(an_error_has_the_column_of_its_command),
        cmocka_unit_test(the_flags_choose_among_four_arcs),
        cmocka_unit_test(a_map_takes_every_point_of_a_path_along),
        cmocka_unit_test(a_curve_that_starts_and_ends_at_rest_has_tangents),
        cmocka_unit_test(circles_and_halves_survive_turning_and_rounding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
