// repeat, sides, rotate and scatter make what an author would write out.
#include <string.h>

#include "check/load.h"
#include "level/read.h"
#include "support/check.h"
#include "support/quoted.h"

static Level parse(const char *json) {
    Level level;
    char *text = quoted(json);
    check(level_parse(&level, text), "cannot read %s", text);
    free(text);
    return level;
}

static void check_points(const Points *made, const Points *written) {
    assert_int_equal(made->count, written->count);
    for (size_t i = 0; i < made->count; i++)
        assert_vec_near(made->items[i], written->items[i].x, written->items[i].y, 0);
}

static void check_outline(const Outline *made, const Outline *written) {
    check_points(&made->points, &written->points);
    assert_int_equal(made->closed, written->closed);
    assert_int_equal(made->arcs.count, written->arcs.count);
    for (size_t i = 0; i < made->arcs.count; i++) {
        Vec middle = arc_point(&written->arcs.items[i], 0.5);
        assert_vec_near(arc_point(&made->arcs.items[i], 0.5), middle.x, middle.y, 0);
    }
}

static void check_balls(const Level *made, const Level *written) {
    assert_int_equal(made->balls.count, written->balls.count);
    for (size_t i = 0; i < made->balls.count; i++) {
        const Ball *a = &made->balls.items[i], *b = &written->balls.items[i];
        assert_vec_near(a->position, b->position.x, b->position.y, 0);
        assert_vec_near(a->velocity, b->velocity.x, b->velocity.y, 0);
        assert_near(a->spin, b->spin, 0);
        check_points(&a->shape, &b->shape);
    }
}

// To the last bit.
static void check_same(const char *short_form, const char *long_form) {
    Level made = parse(short_form), written = parse(long_form);
    assert_true(made.walls.count == written.walls.count &&
                made.zones.count == written.zones.count &&
                made.movers.count == written.movers.count);
    for (size_t i = 0; i < made.walls.count; i++) {
        check_outline(&made.walls.items[i].outline, &written.walls.items[i].outline);
        assert_near(made.walls.items[i].kick, written.walls.items[i].kick, 0);
    }
    for (size_t i = 0; i < made.zones.count; i++) {
        const Zone *a = &made.zones.items[i], *b = &written.zones.items[i];
        check_outline(&a->outline, &b->outline);
        assert_vec_near(a->gravity, b->gravity.x, b->gravity.y, 0);
    }
    for (size_t i = 0; i < made.movers.count; i++) {
        const Mover *a = &made.movers.items[i], *b = &written.movers.items[i];
        Vec fixed = b->turns ? b->pivot : b->axis;
        check_outline(&a->outline, &b->outline);
        assert_vec_near(a->turns ? a->pivot : a->axis, fixed.x, fixed.y, 0);
        assert_true(a->travel == b->travel && a->role == b->role && a->speed == b->speed);
    }
    check_balls(&made, &written);
    level_free(&made);
    level_free(&written);
}

#define MIRROR "'repeat': [{'mirror': [[32, 0], [32, 1]]}]"
#define QUARTER "'repeat': [{'count': 2, 'turn': 90, 'about': [1, 1]}]"

TEST(each_step_copies_all_before_it) {
    check_same(
        "{'balls': [{'position': [0.1, 0], 'repeat': [{'count': 3, 'offset': [0.1, 0]},"
        " {'count': 1, 'turn': 5}, {'count': 2, 'offset': [0, 0.7]}]}, {'position': [9, 9]}]}",
        "{'balls': [{'position': [0.1, 0]}, {'position': [0.2, 0]}, {'position': [0.3, 0]},"
        " {'position': [0.1, 0.7]}, {'position': [0.2, 0.7]}, {'position': [0.3, 0.7]},"
        " {'position': [9, 9]}]}");
    check_same("{'balls': [{'position': [1, 2], 'repeat': [{'mirror': [[0, 0], [1, 1]]},"
               " {'count': 2, 'turn': 180}]}]}",
               "{'balls': [{'position': [1, 2]}, {'position': [2, 1]}, {'position': [-1, -2]},"
               " {'position': [-2, -1]}]}");
}

TEST(curves_and_paths_are_copied) {
    check_same("{'walls': [{'center': [3, 1], 'radius': [2, 1], 'from': 10, 'to': 80, " MIRROR "},"
               " {'center': [3, 1], 'radius': [2, 1], 'to': 80, 'role': 'bumper', " QUARTER "},"
               " {'center': [3, 1], 'radius': 2, " QUARTER "}]}",
               "{'walls': [{'center': [3, 1], 'radius': [2, 1], 'from': 10, 'to': 80},"
               " {'center': [61, 1], 'radius': [2, 1], 'from': 100, 'to': 170},"
               " {'center': [3, 1], 'radius': [2, 1], 'to': 80, 'role': 'bumper'},"
               " {'center': [1, 3], 'radius': [1, 2], 'from': 90, 'to': 170, 'role': 'bumper'},"
               " {'center': [3, 1], 'radius': 2}, {'center': [1, 3], 'radius': 2}]}");
    check_same("{'walls': [{'path': 'M 19.8 0 A 3 3 0 0 1 22 1 Q 25 5 30 1.1', " MIRROR "}]}",
               "{'walls': [{'path': 'M 19.8 0 A 3 3 0 0 1 22 1 Q 25 5 30 1.1'},"
               " {'path': 'M 44.2 0 A 3 3 0 0 0 42 1 Q 39 5 34 1.1'}]}");
}

TEST(a_mirrored_gate_opens_the_same_way) {
    check_same("{'walls': [{'points': [[0, 0], [4, 1]], 'one_way': true, " MIRROR "},"
               " {'path': 'M 0 0 C 1 1 2 1 4 0 A 3 3 0 0 1 6 0', 'one_way': true, " MIRROR "}]}",
               "{'walls': [{'points': [[0, 0], [4, 1]]}, {'points': [[60, 1], [64, 0]]},"
               " {'path': 'M 0 0 C 1 1 2 1 4 0 A 3 3 0 0 1 6 0'},"
               " {'path': 'M 58 0 A 3 3 0 0 1 60 0 C 62 1 63 1 64 0'}]}");
}

TEST(motion_goes_with_the_copy) {
    check_same(
        "{'gravity': [1, -9], 'movers': ["
        " {'points': [[19.5, 1], [28, 0]], 'pivot': [19.5, 1], 'travel': 54, 'role': "
        "'left', " MIRROR
        "}, {'points': [[0, 0], [0, 1]], 'axis': [0, 2], 'travel': 5, 'speed': 1, " QUARTER "}],"
        " 'zones': [{'center': [0, 0], 'radius': 1, 'gravity': [3, 4], " MIRROR "},"
        " {'center': [0, 0], 'radius': 1, " MIRROR "}], 'balls': ["
        " {'position': [2, 1], 'angle': 20, 'speed': 3, 'spin': 7, " MIRROR "},"
        " {'position': [2, 1], 'velocity': [1, 2], 'shape': [[0, 0], [2, 0], [0, 1]], " QUARTER
        "}]}",
        "{'gravity': [1, -9], 'movers': ["
        " {'points': [[19.5, 1], [28, 0]], 'pivot': [19.5, 1], 'travel': 54, 'role': 'left'},"
        " {'points': [[44.5, 1], [36, 0]], 'pivot': [44.5, 1], 'travel': -54, 'role': 'right'},"
        " {'points': [[0, 0], [0, 1]], 'axis': [0, 1], 'travel': 5, 'speed': 1},"
        " {'points': [[2, 0], [1, 0]], 'axis': [-1, 0], 'travel': 5, 'speed': 1}],"
        " 'zones': [{'center': [0, 0], 'radius': 1, 'gravity': [3, 4]},"
        " {'center': [64, 0], 'radius': 1, 'gravity': [-3, 4]}, {'center': [0, 0], 'radius': 1},"
        " {'center': [64, 0], 'radius': 1}], 'balls': ["
        " {'position': [2, 1], 'angle': 20, 'speed': 3, 'spin': 7},"
        " {'position': [62, 1], 'angle': 160, 'speed': 3, 'spin': -7},"
        " {'position': [2, 1], 'velocity': [1, 2], 'shape': [[0, 0], [2, 0], [0, 1]]},"
        " {'position': [1, 2], 'velocity': [-2, 1], 'shape': [[0, 0], [0, 2], [-1, 0]]}]}");
}

TEST(sides_and_rotate_make_the_plain_outline) {
    check_same("{'walls': [{'center': [1, 2], 'radius': 3, 'sides': 4, 'from': 90},"
               " {'center': [1, 2], 'radius': [3, 1], 'sides': 4, 'rotate': 90},"
               " {'points': [[0, 0], [4, 0], [4, 2]], 'rotate': 90},"
               " {'path': 'M 0 0 A 2 2 0 0 0 4 0', 'rotate': 180},"
               " {'center': [5, 0], 'radius': 1, 'to': 90, 'rotate': 30}]}",
               "{'walls': [{'points': [[1, 5], [-2, 2], [1, -1], [4, 2]], 'closed': true},"
               " {'points': [[1, 5], [0, 2], [1, -1], [2, 2]], 'closed': true},"
               " {'points': [[3, -1], [3, 3], [1, 3]]}, {'path': 'M 4 2 A 2 2 0 0 0 0 2'},"
               " {'center': [5, 0], 'radius': 1, 'from': 30, 'to': 120}]}");
    Level level = parse("{'walls': [{'center': [1, 1], 'radius': [2, 1], 'rotate': 60}]}");
    const Ellipse *ellipse = &level.walls.items[0].outline.arcs.items[0].ellipse;
    assert_near(vec_length(ellipse_unit(ellipse, vec(2, 1 + sqrt(3)))), 1, 1e-15);
    assert_near(vec_length(ellipse_unit(ellipse, vec(1 + sqrt(3) / 2, 0.5))), 1, 1e-15);
    level_free(&level);
}

// Loading also has the engine look for overlaps.
static Loaded *loaded_well(const char *json) {
    char *text = quoted(json);
    Loaded *loaded = load_text("test", text, strlen(text));
    load_report(loaded, stderr);
    check(loaded->world, "cannot load %s", text);
    free(text);
    return loaded;
}

#define RING "{'walls': [{'center': [0, 0], 'radius': 10}, {'center': [0, 0], 'radius': 8}], "
#define RING_BOX "'from': [10, -10], 'to': [-10, 10]"

TEST(scattered_balls_keep_to_the_free_ground) {
    Loaded *loaded = loaded_well(
        RING "'balls': [{'scatter': {'count': 200, " RING_BOX "}, 'radius': 0.2, 'speed': 3},"
             " {'position': [9, 0], 'radius': 0.9}, {'scatter': {'count': 2000, " RING_BOX "}}]}");
    const Level *level = &loaded->level;
    Vec drift = {0}, middle = {0};
    assert_int_equal(level->balls.count, 2201);
    for (size_t i = 0; i < level->balls.count; i++) {
        const Ball *ball = &level->balls.items[i];
        assert_near(vec_length(ball->position), 9, 1 - ball->radius);
        assert_near(vec_length(ball->velocity), i < 200 ? 3 : 0, 1e-14);
        drift = vec_along(drift, ball->velocity, 1.0 / 200);
        middle = vec_along(middle, ball->position, 1.0 / 2201);
    }
    assert_true(vec_length(drift) < 0.6 && vec_length(middle) < 0.6); // four standard errors
    load_free(loaded);
}

TEST(a_seed_fixes_the_places) {
    check_same(RING "'balls': [{'scatter': {'count': 9, " RING_BOX "}}]}",
               RING "'balls': [{'scatter': {'count': 9, 'seed': 1, " RING_BOX "}}]}");
    Level one = parse(RING "'balls': [{'scatter': {'count': 1, 'seed': 1, " RING_BOX "}},"
                           " {'scatter': {'count': 1, 'seed': 1, " RING_BOX "}}]}");
    Level two = parse(RING "'balls': [{'scatter': {'count': 1, 'seed': 2, " RING_BOX "}}]}");
    assert_false(vec_equal(one.balls.items[0].position, two.balls.items[0].position));
    assert_false(vec_equal(one.balls.items[0].position, one.balls.items[1].position));
    level_free(&one);
    level_free(&two);
}

TEST(a_dense_or_mirrored_scatter_has_no_overlaps) {
    Loaded *dense = loaded_well(
        "{'balls': [{'scatter': {'count': 390, 'from': [0, 0], 'to': [20, 20]}, 'radius': 0.5}]}");
    for (size_t i = 0; i < dense->level.balls.count; i++)
        assert_vec_near(dense->level.balls.items[i].position, 10, 10, 9.5 * M_SQRT2);
    Loaded *twins = loaded_well(
        "{'walls': [{'points': [[33, 0], [40, 9]]}], 'balls': [{'radius': 0.5, 'speed': 1,"
        " 'scatter': {'count': 40, 'from': [22, 0], 'to': [36, 9]}, " MIRROR "}]}");
    const Ball *balls = twins->level.balls.items;
    for (size_t i = 0; i < 40; i++) {
        assert_vec_near(balls[40 + i].position, 64 - balls[i].position.x, balls[i].position.y,
                        1e-12);
        assert_vec_near(balls[40 + i].velocity, -balls[i].velocity.x, balls[i].velocity.y, 1e-12);
    }
    load_free(dense);
    load_free(twins);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_copies_all_before_it),
        cmocka_unit_test(curves_and_paths_are_copied),
        cmocka_unit_test(a_mirrored_gate_opens_the_same_way),
        cmocka_unit_test(motion_goes_with_the_copy),
        cmocka_unit_test(sides_and_rotate_make_the_plain_outline),
        cmocka_unit_test(scattered_balls_keep_to_the_free_ground),
        cmocka_unit_test(a_seed_fixes_the_places),
        cmocka_unit_test(a_dense_or_mirrored_scatter_has_no_overlaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
