// The predicates against whole-number arithmetic, on points that rounding would get wrong.
#include "base/random.h"
#include "geom/path.h"
#include "geom/predicates.h"
#include "support/check.h"

__extension__ typedef __int128 Wide;

static int sign(double value) {
    return (value > 0) - (value < 0);
}

static Wide wide_cross(Vec a, Vec b) {
    return (Wide)a.x * (Wide)b.y - (Wide)a.y * (Wide)b.x;
}

static Wide wide_square(Vec a) {
    return (Wide)a.x * (Wide)a.x + (Wide)a.y * (Wide)a.y;
}

static Vec rounded(Vec point) {
    return vec(round(point.x), round(point.y));
}

TEST(orient_is_right_for_points_all_but_in_line) {
    Random random = {1};
    int flat = 0;
    for (int i = 0; i < 100000; i++) {
        Vec a =
            rounded(vec(random_between(&random, 0, 0x1p50), random_between(&random, 0, 0x1p50)));
        Vec step =
            rounded(vec(random_between(&random, 0, 0x1p49), random_between(&random, 0, 0x1p49)));
        Vec b = vec_add(vec_add(a, step), vec(i % 2, i % 2)), c = vec_along(a, step, 3);
        int expected = sign((double)wide_cross(vec_sub(b, a), vec_sub(c, a)));
        assert_int_equal(sign(orient(a, b, c)), expected);
        flat += expected == 0;
    }
    assert_true(flat >= 50000);
}

TEST(in_circle_is_right_for_points_all_but_on_one) {
    Random random = {2};
    for (int i = 0; i < 100000; i++) {
        Vec spoke =
            rounded(vec(random_between(&random, 1, 0x1p28), random_between(&random, 1, 0x1p28)));
        Vec a = spoke, b = vec_perp(spoke), c = vec_neg(spoke),
            d = vec(spoke.y + i % 3 - 1, spoke.x);
        Vec shift = vec(0x1p40, -0x1p33);
        int expected = sign((double)(wide_square(spoke) - wide_square(d)));
        assert_int_equal(sign(in_circle(vec_add(a, shift), vec_add(b, shift), vec_add(c, shift),
                                        vec_add(d, shift))),
                         expected);
    }
}

TEST(a_parabola_meets_a_circle_where_small_steps_do) {
    Random random = {3};
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        Vec parts[3];
        for (int k = 0; k < 3; k++)
            parts[k] = vec_scale(vec_from_degrees(random_between(&random, 0, 360)),
                                 random_between(&random, 1.1, 4));
        Path path = {parts[0], parts[1], parts[2]};
        int step = 0;
        while (step < 8000 && vec_length(path_point(&path, step * 1e-3)) > 1)
            step++;
        double time = path_meets_circle(&path, 1, 1e-12, INFINITY);
        if (step < 8000) {
            assert_near(time, step * 1e-3, 1e-3);
            assert_near(vec_length(path_point(&path, time)), 1, 1e-13);
            hits++;
        } else {
            assert_true(time > 8 - 1e-3);
        }
    }
    assert_true(hits > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orient_is_right_for_points_all_but_in_line),
        cmocka_unit_test(in_circle_is_right_for_points_all_but_on_one),
        cmocka_unit_test(a_parabola_meets_a_circle_where_small_steps_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
