// The outlines that `path` and `round` make, against the equations of their curves.
#include "base/random.h"
#include "level/level.h"
#include "level/read.h"
#include "support/check.h"
#include "support/quoted.h"
#include "support/scene.h"

static Level walls(const char *list) {
    Level level;
    char *json = text_format("{'walls': [%s]}", list), *text = quoted(json);
    check(level_parse(&level, text), "cannot read %s", text);
    free(json);
    free(text);
    return level;
}

static Vec heading(const Arc *arc, double share) {
    Vec unit = vec_from_degrees(arc->from + arc->sweep * share);
    return vec_scale(vec_perp(ellipse_normal(&arc->ellipse, unit)), arc->sweep > 0 ? 1 : -1);
}

// The sharpest turn at any joint, in radians. It also checks that each arc ends on its points.
static double sharpest_kink(const Outline *outline) {
    const Arc *arc = outline->arcs.items;
    size_t arcs_left = outline->arcs.count;
    double sharpest = 0, slack = 1e-10 * box_diagonal(outline_bounds(outline));
    Vec first = {0}, before = {0};
    for (size_t i = 0; i < outline_segments(outline); i++) {
        Vec leaves = vec_sub(outline_end(outline, i), outline->points.items[i]), arrives = leaves;
        if (arcs_left && arc->first == i) {
            assert_near(vec_distance(arc_point(arc, 0), outline->points.items[i]), 0, slack);
            i += arc->count - 1;
            assert_near(vec_distance(arc_point(arc, 1), outline_end(outline, i)), 0, slack);
            leaves = heading(arc, 0);
            arrives = heading(arc++, 1);
            arcs_left--;
        }
        first = vec_is_zero(first) ? leaves : first;
        sharpest = greater(sharpest, vec_is_zero(before) ? 0 : vec_angle_between(before, leaves));
        before = arrives;
    }
    assert_int_equal(arcs_left, 0);
    return outline->closed ? greater(sharpest, vec_angle_between(before, first)) : sharpest;
}

TEST(lines_and_arcs_are_exact) {
    Level level = walls("{'path': 'M -4 -5 H 4 A 5 5 0 0 1 4 5 h -8 a 5 5 0 0 1 0 -10 z'},"
                        "{'path': 'M 0 3 A 3 1 90 0 0 1 0'}");
    const Outline *stadium = &level.walls.items[0].outline;
    assert_true(stadium->closed && stadium->arcs.count == 2);
    assert_vec_near(stadium->arcs.items[1].ellipse.center, -4, 0, 0);
    assert_near(stadium->arcs.items[1].sweep, 180, 0);
    assert_near(sharpest_kink(stadium), 0, 1e-15);
    const Arc *arc = level.walls.items[1].outline.arcs.items;
    assert_vec_near(arc_point(arc, 0.5), M_SQRT1_2, 3 * M_SQRT1_2, 1e-14);
    level_free(&level);
}

TEST(each_subpath_is_a_wall) {
    Level level = walls("{'path': 'M 0 0 H 9 V 9 Z M 5 5 m 1 -4 h 1', 'name': 'a'},"
                        "{'points': [[0, 0], [1, 1]]}");
    assert_int_equal(level.walls.count, 3);
    const Wall *second = &level.walls.items[1];
    assert_true(level.walls.items[0].outline.closed && !second->outline.closed);
    assert_vec_near(second->outline.points.items[1], 7, 1, 0);
    assert_string_equal(second->name, "a");
    assert_int_equal(level_first(&level, "walls", 1), 2);
    level_free(&level);
}

TEST(corners_are_rounded_as_far_as_the_sides_allow) {
    static const struct {
        const char *wall;
        size_t arcs;
        double radius, x, y; // of the first
    } cases[] = {
        {"'points': [[0, 0], [10, 0], [10, 4], [0, 4]], 'closed': true, 'round': 1", 4, 1, 1, 1},
        {"'points': [[0, 0], [10, 0], [10, 4], [0, 4]], 'closed': true, 'round': 99", 4, 2, 2, 2},
        {"'points': [[0, 0], [2, 0], [3, 0], [3, 0], [3, -9]], 'round': 5", 1, 3, 0, -3},
        {"'points': [[5, 0], [8, 0], [0, 6], [0, 0]], 'closed': true, 'round': 1", 3, 1, 1, 1},
        {"'center': [0, 0], 'radius': 2, 'sides': 3, 'round': 9", 3, 1, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *wall = text_format("{%s}", cases[i].wall);
        Level level = walls(wall);
        const Outline *outline = &level.walls.items[0].outline;
        assert_int_equal(outline->arcs.count, cases[i].arcs);
        assert_near(outline->arcs.items[0].ellipse.radii.x, cases[i].radius, 1e-14);
        assert_vec_near(outline->arcs.items[0].ellipse.center, cases[i].x, cases[i].y, 1e-14);
        assert_near(sharpest_kink(outline), 0, 1e-14);
        level_free(&level);
        free(wall);
    }
}

static Vec bezier(const Vec p[4], double t) {
    double s = 1 - t, weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    Vec sum = {0};
    for (int i = 0; i < 4; i++)
        sum = vec_along(sum, p[i], weights[i]);
    return sum;
}

static double distance_to(const Outline *outline, Vec point) {
    double nearest = INFINITY;
    for (size_t i = 0, next = 0; i < outline_segments(outline); i++) {
        const Arc *arc = next < outline->arcs.count ? &outline->arcs.items[next] : NULL;
        Vec on = vec_nearest_on_segment(point, outline->points.items[i], outline_end(outline, i));
        if (arc && arc->first <= i) {
            Vec spoke = vec_sub(point, arc->ellipse.center);
            bool beside =
                !vec_equal(on, outline->points.items[i]) && !vec_equal(on, outline_end(outline, i));
            if (beside || vec_distance(on, point) < 1e-3 * arc->ellipse.radii.x)
                nearest = lesser(nearest, fabs(vec_length(spoke) - arc->ellipse.radii.x));
            next += i + 1 == arc->first + arc->count;
        } else {
            nearest = lesser(nearest, vec_distance(on, point));
        }
    }
    return nearest;
}

static void check_cubic(const Vec p[4], bool smooth) {
    char *wall = text_format("{'path': 'M %.17g %.17g C %.17g %.17g %.17g %.17g %.17g %.17g'}",
                             p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    Level level = walls(wall);
    const Outline *outline = &level.walls.items[0].outline;
    double size = box_diagonal(outline_bounds(outline));
    for (int i = 0; i <= 997; i++)
        check(distance_to(outline, bezier(p, i / 997.0)) <= 1e-7 * size, "%s at %d", wall, i);
    check(outline->arcs.count < 500, "%s takes %zu arcs", wall, outline->arcs.count);
    check(!smooth || sharpest_kink(outline) < 1e-6, "%s has a kink", wall);
    level_free(&level);
    free(wall);
}

TEST(a_bezier_is_followed_closely_and_smoothly) {
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Vec p[4];
        for (int i = 0; i < 4; i++)
            p[i] = vec(random_between(&random, -5, 5), random_between(&random, -5, 5));
        check_cubic(p, true);
    }
    check_cubic((Vec[]){{0, 0}, {0, 0}, {3, 1}, {3, 4}}, false);   // starts from rest
    check_cubic((Vec[]){{0, 0}, {1, 1}, {0, 1}, {1, 0}}, false);   // a cusp
    check_cubic((Vec[]){{0, 0}, {9, 0}, {-5, 0}, {1, 0}}, false);  // to and fro on a line
    check_cubic((Vec[]){{0, 0}, {4, 3}, {-4, 3}, {0, 0}}, true);   // a loop
    check_cubic((Vec[]){{0, 0}, {1, 1e-6}, {2, 0}, {3, 0}}, true); // all but straight
}

TEST(a_larger_level_needs_fewer_arcs) {
    Level alone = walls("{'path': 'M 0 0 C 0 1 1 2 3 2'}");
    Level within = walls("{'path': 'M 0 0 C 0 1 1 2 3 2'}, {'points': [[0, 0], [3000, 2000]]}");
    assert_true(within.walls.items[0].outline.arcs.count * 5 <
                alone.walls.items[0].outline.arcs.count);
    level_free(&alone);
    level_free(&within);
}

// y = x^2 / 4f from -1 to 1 has its focus at (0, f).
TEST(a_quadratic_focuses_parallel_rays) {
    static const double lengths[] = {0.03, 0.25, 1, 20};
    for (size_t i = 0; i < 2 * COUNT_OF(lengths); i++) {
        double f = lengths[i / 2], rim = 1 / (4 * f);
        char *list = text_format("{'path': 'M -1 %.17g Q 0 %.17g 1 %.17g'}%s", rim, -rim, rim,
                                 i % 2 ? ", {'points': [[-50, -9], [50, 50]]}" : "");
        Level level = walls(list);
        const Outline *mirror = &level.walls.items[0].outline;
        assert_true(mirror->arcs.count >= 2);
        for (size_t k = 0; k < mirror->arcs.count * 17; k++) {
            const Arc *arc = &mirror->arcs.items[k / 17];
            Vec along = heading(arc, (double)(k % 17) / 16);
            Vec ray = vec_along(vec(0, 1), along, -2 * along.y);
            Vec to_focus = vec_sub(vec(0, f), arc_point(arc, (double)(k % 17) / 16));
            assert_near(vec_cross(ray, to_focus), 0, 1e-4 * 2);
        }
        level_free(&level);
        free(list);
    }
}

TEST(balls_off_a_quadratic_pass_through_its_focus) {
    Scene *scene = scene_new("{'walls': [{'path': 'M -8 8 Q 0 -8 8 8'}], 'balls': [{'position': "
                             "[-7.97, 9], 'velocity': [0, -1], 'repeat': [{'count': 500, "
                             "'offset': [0.0319, 0]}]}]}");
    bool reflected[500] = {0};
    for (int count = 0; count < 500;) {
        Event event = scene_until(scene, EVENT_BOUNCE);
        if (!reflected[event.ball])
            assert_near(vec_cross(vec_unit(event.velocity), vec_sub(vec(0, 2), event.position)), 0,
                        1e-4 * 16);
        count += !reflected[event.ball];
        reflected[event.ball] = true;
    }
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_arcs_are_exact),
        cmocka_unit_test(each_subpath_is_a_wall),
        cmocka_unit_test(corners_are_rounded_as_far_as_the_sides_allow),
        cmocka_unit_test(a_bezier_is_followed_closely_and_smoothly),
        cmocka_unit_test(a_larger_level_needs_fewer_arcs),
        cmocka_unit_test(a_quadratic_focuses_parallel_rays),
        cmocka_unit_test(balls_off_a_quadratic_pass_through_its_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
