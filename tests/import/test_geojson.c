#include <string.h>

#include "support/imported.h"

#define PLAIN ((ImportOptions){0})
#define SQUARE "[[0, 0], [10, 0], [10, 10], [0, 10], [0, 0]]"
#define HOLE "[[1, 1], [1, 9], [9, 9], [9, 1], [1, 1]]"
#define POLYGON(rings) "{'type': 'Polygon', 'coordinates': [" rings "]}"
#define FEATURE(properties, geometry)                                                              \
    "{'type': 'Feature', 'properties': {" properties "}, 'geometry': " geometry "}"

TEST(every_line_and_ring_becomes_a_wall) {
    Loaded *loaded = imported(
        "{'type': 'FeatureCollection', 'features': [" FEATURE(
            "'NAME': 'Lake'",
            POLYGON(SQUARE "," HOLE)) ", {'type': 'Feature', 'properties': null, 'geometry': null},"
                                      "{'type': 'Feature', 'geometry': {'type': "
                                      "'GeometryCollection', 'geometries': ["
                                      " {'type': 'Point', 'coordinates': [1, 1]},"
                                      " {'type': 'LineString', 'coordinates': [[20, 0, 7], [21, "
                                      "0.1234567890123456, 7]]},"
                                      " {'type': 'MultiLineString', 'coordinates': [[[22, 0], [23, "
                                      "1]], [[24, 0], [25, 1]]]},"
                                      " {'type': 'MultiPolygon', 'coordinates': [[[[26, 0], [27, "
                                      "0], [27, 1], [26, 0]]]]}]}}]}",
        PLAIN, "points, which make no wall");
    const size_t counts[] = {4, 4, 2, 2, 2, 3};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_int_equal(imported_outline(loaded, i)->points.count, counts[i]);
        assert_int_equal(imported_outline(loaded, i)->closed, counts[i] > 2);
    }
    assert_vec_near(imported_outline(loaded, 2)->points.items[1], 21, 0.1234567890123456, 0);
    assert_string_equal(imported_wall(loaded, 1)->name, "Lake");
    load_free(loaded);
}

TEST(the_ball_starts_in_no_hole) {
    for (int border = 0; border < 2; border++) {
        Loaded *loaded =
            imported(POLYGON(SQUARE "," HOLE), (ImportOptions){.border = border}, NULL);
        assert_true(box_contains((Box){{0, 0}, {10, 10}}, imported_ball(loaded)));
        assert_false(box_contains((Box){{1, 1}, {9, 9}}, imported_ball(loaded)));
        load_free(loaded);
    }
}

TEST(the_border_keeps_clear_of_the_outline) {
    Loaded *loaded = imported(POLYGON(SQUARE), (ImportOptions){.border = true}, NULL);
    Box border = box_grow(outline_bounds(imported_outline(loaded, 1)), -0.5);
    assert_true(box_contains(border, vec(0, 0)) && box_contains(border, vec(10, 10)));
    load_free(loaded);
}

TEST(all_valid_geojson_is_read) {
    static const struct {
        const char *text;
        size_t walls;
    } cases[] = {
        {"{'layers': ['parks'], 'walls': 4, 'TYPE': 'survey', 'type': 'FeatureCollection', "
         "'Features': 1, 'features': [" FEATURE("", POLYGON(SQUARE)) "]}",
         1},
        {FEATURE("'name': 'a\\u0000b', 'x\\u0000': '\\ud800 \\\\u0000'", POLYGON(SQUARE)), 1},
        {FEATURE("", POLYGON(SQUARE)) "\r\n\r\n" FEATURE("'a': '}{'", POLYGON(HOLE)) "\n", 2},
        {"\x1e" FEATURE("", POLYGON(SQUARE)) "\n\x1e" POLYGON(HOLE) "\n", 2},
        {"\x1e" POLYGON(SQUARE) "\n", 1},
        {"\xef\xbb\xbf" POLYGON(SQUARE) POLYGON(HOLE), 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Loaded *loaded = imported(cases[i].text, PLAIN, NULL);
        assert_corners(loaded, 0, {0, 0}, {10, 0}, {10, 10}, {0, 10});
        assert_int_equal(loaded->level.walls.count, cases[i].walls);
        load_free(loaded);
    }
}

TEST(a_fault_in_a_sequence_has_its_own_place) {
    assert_null(
        imported(POLYGON(SQUARE) "\n" POLYGON(HOLE) "\n{'type': 'Blob'}", PLAIN, ":3:10: error"));
}

TEST(properties_carry_over_or_are_listed) {
    const char *text = FEATURE("'restitution': 0.5, 'stroke': '#ff8800', 'fill': '#123456', "
                               "'depth': 80, 'role': 'outer', 'closed': false",
                               POLYGON(SQUARE "," HOLE));
    Loaded *loaded = imported(text, PLAIN, "does not take: 'depth', 'closed'");
    assert_near(imported_wall(loaded, 1)->restitution, 0.5, 0);
    assert_true(imported_text_has(loaded, "'color': '#ff8800'"));
    const char *fill = strstr(loaded->document.text, "#123456");
    assert_true(fill && !strstr(fill + 1, "#123456")); // the hole has none
    load_free(loaded);
    load_free(imported(text, PLAIN, ": 'role'"));
}

static double side(const Loaded *loaded, size_t from) {
    const Outline *outline = imported_outline(loaded, 0);
    return vec_distance(outline->points.items[from], outline_end(outline, from));
}

// At 60 degrees, a degree of latitude is 111,412 m on WGS 84, and one of longitude 55,800 m.
TEST(a_projected_lake_keeps_its_shape_and_size) {
    static const char *const lakes[] = {
        POLYGON("[[9.99, 59.995], [10.01, 59.995], [10.01, 60.005], [9.99, 60.005]]"),
        POLYGON("[[179.99, -60.005], [-179.99, -60.005], [-179.99, -59.995], [179.99, -59.995]]")};
    for (size_t i = 0; i < COUNT_OF(lakes); i++) {
        Loaded *loaded = imported(lakes[i], (ImportOptions){.project = true}, NULL);
        assert_near((side(loaded, 0) + side(loaded, 2)) / 2, 1116.00, 0.05);
        assert_near(side(loaded, 1), 1114.12, 0.05);
        assert_vec_near(imported_outline(loaded, 0)->points.items[2], 558, 557, 0.5); // north-east
        load_free(loaded);
        load_free(imported(lakes[i], PLAIN, "2 times too wide"));
    }
}

TEST(it_does_so_on_a_map_of_the_world_too) {
    Loaded *loaded =
        imported(POLYGON("[[9.99, 59.995], [10.01, 59.995], [10.01, 60.005], [9.99, 60.005]]")
                     POLYGON("[[-180, -90], [180, -90], [180, -70], [-180, -70]]"),
                 (ImportOptions){.project = true}, NULL);
    assert_near(side(loaded, 0) / side(loaded, 1), 1116.00 / 1114.12, 1e-4);
    load_free(loaded);
}

TEST(bad_sources_are_refused) {
    static const char *const cases[][2] = {
        {"{'type': 'Polygon', 'coordinates': [[0, 0], [1, 1]]}", "match the geometry"},
        {"{'type': 'Topology'}", "no type of GeoJSON"},
        {"{'type': 'Point', 'coordinates': [0, 0]}", "no lines or shapes"},
        {"{'type': 'LineString', 'coordinates': [[0, 0], [1e999, 1]]}", "limit"},
        {"{'walls': []}", "a level already"},
        {"Dear reader,", "this is not SVG"},
        {"\n", "the file is empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_null(imported(cases[i][0], PLAIN, cases[i][1]));
    assert_null(imported(POLYGON("[[0, 0], [500, 0], [0, 500]]"), (ImportOptions){.project = true},
                         "not longitude and then latitude"));
    assert_null(imported(POLYGON(SQUARE), (ImportOptions){.layer = "a"}, "has no layers"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_and_ring_becomes_a_wall),
        cmocka_unit_test(the_ball_starts_in_no_hole),
        cmocka_unit_test(the_border_keeps_clear_of_the_outline),
        cmocka_unit_test(all_valid_geojson_is_read),
        cmocka_unit_test(a_fault_in_a_sequence_has_its_own_place),
        cmocka_unit_test(properties_carry_over_or_are_listed),
        cmocka_unit_test(a_projected_lake_keeps_its_shape_and_size),
        cmocka_unit_test(it_does_so_on_a_map_of_the_world_too),
        cmocka_unit_test(bad_sources_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
