#include "level/level.h"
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

TEST(defaults_are_filled_in) {
    Level level = parse(
        "{'walls': [{'points': [[0, 0], [1, 0]]}, {'points': [[0, 1], [1, 1]], 'restitution': 1}],"
        " 'zones': [{'points': [[0, 0], [1, 0], [1, 1]]}],"
        " 'balls': [{'position': [1e-51, 2]}], 'restitution': 0.25, 'gravity': [0, -2]}");
    assert_int_equal(level.kind, LEVEL_SANDBOX);
    assert_string_equal(level.name, "level");
    assert_near(level.walls.items[0].restitution, 0.25, 0);
    assert_near(level.walls.items[1].restitution, 1, 0);
    assert_vec_near(level.zones.items[0].gravity, 0, -2, 0);
    assert_true(level.zones.items[0].outline.closed);
    const Ball *ball = &level.balls.items[0];
    assert_true(ball->position.x == 0 && ball->mass == 1 && ball->copies == 1 &&
                isinf(ball->distance));
    level_free(&level);
}

TEST(ordinary_variations_read_alike) {
    static const char *const variations[] = {
        "{'name': 'é', 'balls': [{'position': [1.5, 2], 'velocity': [0, -5], 'color': 'red'}]}",
        "\xef\xbb\xbf{\r\n\t'name': 'é',\r\n\t'balls': [{'position': [1.5, 2], 'velocity': [0, "
        "-5], 'color': 'red'}]\r\n}\r\n",
        "{'BALLS': [{'Color': 'RED', 'Velocity': [-0, -5], 'POSITION': [15E-1, 0.2e+1]}], 'Name': "
        "'\\u00e9'}",
        "{'name': 'é', 'walls': null, 'golf': null, '$schema': 'x', 'format': 1.0, 'note': [{}],\r"
        " 'balls': [{'position': [1.5, 2], 'angle': 270, 'speed': 5, 'velocity': null, 'color': "
        "'red', 'note': ''}]}",
        "{'name': 'é', 'balls': [{'velocity': [0, -5], 'color': 'red', 'position':"
        " [1.50000000000000000000000000000000000000000000000000000000000000000000000, 2]}]}",
    };
    for (size_t i = 0; i < COUNT_OF(variations); i++) {
        Level level = parse(variations[i]);
        assert_string_equal(level.name, "é");
        assert_true(level.kind == LEVEL_SANDBOX && level.balls.count == 1);
        assert_vec_near(level.balls.items[0].position, 1.5, 2, 0);
        assert_vec_near(level.balls.items[0].velocity, 0, -5, 0);
        assert_int_equal(level.balls.items[0].color, TINT_RED);
        level_free(&level);
    }
}

TEST(curves_are_cut_evenly) {
    Level level = parse("{'walls': [{'center': [1, 2], 'radius': [3, 4]},"
                        " {'center': [0, 0], 'radius': 2, 'from': 90, 'to': 180}]}");
    const Outline *ellipse = &level.walls.items[0].outline, *arc = &level.walls.items[1].outline;
    assert_true(ellipse->closed && ellipse->arcs.count == 1 && !arc->closed &&
                arc->arcs.count == 1);
    assert_int_equal(ellipse->points.count, 128);
    assert_vec_near(ellipse->points.items[32], 1, 6, 0);
    assert_int_equal(arc->points.count, 33);
    assert_vec_near(arc->points.items[16], -sqrt(2), sqrt(2), 1e-15);
    assert_vec_near(arc->points.items[32], -2, 0, 0);
    level_free(&level);
}

TEST(shapes_become_strictly_convex_and_counter_clockwise) {
    Level level = parse("{'balls': [{'position': [0, 0], 'shape': [[0, 0], [0, 1], [0, 2], [2, 0], "
                        "[2, 0], [0, 0]]}]}");
    const Points *shape = &level.balls.items[0].shape;
    assert_int_equal(shape->count, 3);
    assert_near(vec_cross(vec_sub(shape->items[1], shape->items[0]),
                          vec_sub(shape->items[2], shape->items[0])),
                4, 0);
    level_free(&level);
}

TEST(text_is_made_safe) {
    Level level = parse("{'name': 'a\\u001b[2J\\nb', 'description': 'one\\r\\ntwo'}");
    assert_string_equal(level.name, "a?[2J b");
    assert_string_equal(level.description, "one\ntwo");
    level_free(&level);
}

TEST(a_colour_is_exact_or_the_nearest_name) {
    static const struct {
        const char *text;
        Tint tint;
    } cases[] = {{"Purple", TINT_MAGENTA},
                 {"grey", TINT_GRAY},
                 {"#f80", TINT_EXACT | 0xff8800},
                 {"#FFA501", TINT_EXACT | 0xffa501},
                 {"#000", TINT_EXACT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        char *json =
            text_format("{\"balls\": [{\"position\": [0, 0], \"color\": \"%s\"}]}", cases[i].text);
        check(level_parse(&level, json) && level.balls.items[0].color == cases[i].tint, "%s", json);
        level_free(&level);
        free(json);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_is_exact_or_the_nearest_name),
        cmocka_unit_test(defaults_are_filled_in),
        cmocka_unit_test(ordinary_variations_read_alike),
        cmocka_unit_test(curves_are_cut_evenly),
        cmocka_unit_test(shapes_become_strictly_convex_and_counter_clockwise),
        cmocka_unit_test(text_is_made_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
