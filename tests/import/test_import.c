#include "check/load.h"
#include "import/import.h"
#include "support/check.h"
#include "support/quoted.h"

// Imports a file and loads the level, or returns NULL. One of the findings must say `says`.
static Loaded *import(const char *json, ImportOptions options, const char *says) {
    Document source;
    Findings findings = {0};
    char *text = quoted(json);
    document_from_text(&source, "map.json", text, strlen(text));
    char *level = import_level(&source, options, &findings);
    bool said = !says;
    for (size_t i = 0; !said && i < findings.list.count; i++)
        said = strstr(findings.list.items[i].message, says);
    check(said, "nothing says '%s'", says);
    Loaded *loaded = level ? load_text("level", level, strlen(level)) : NULL;
    check(!loaded || loaded->world, "the imported level does not load");
    free(level);
    free(text);
    findings_free(&findings);
    document_free(&source);
    return loaded;
}

static const Outline *wall(const Loaded *loaded, size_t index) {
    check(loaded && index < loaded->level.walls.count, "there is no wall %zu", index);
    return &loaded->level.walls.items[index].outline;
}

#define MAP(orientation, width, layers)                                                            \
    "{'orientation': '" orientation "', 'width': 10, 'height': 10, 'tilewidth': " width            \
    ", 'tileheight': 10, 'layers': [" layers "]}"

static const char tiled[] =
    MAP("orthogonal", "10",
        "{'type': 'tilelayer', 'name': 'ground', 'data': []},"
        "{'type': 'group', 'name': 'solid', 'offsetx': 5, 'offsety': 10, 'layers': ["
        " {'type': 'objectgroup', 'name': 'inner', 'offsetx': 5, 'objects': ["
        "  {'x': 10, 'y': 10, 'width': 30, 'height': 20, 'rotation': 90},"
        "  {'x': 40, 'y': 0, 'width': 20, 'height': 10, 'ellipse': true, 'rotation': 90},"
        "  {'x': 0, 'y': 60, 'polyline': [{'x': 0, 'y': 0}, {'x': 8, 'y': 6}]}]}]},"
        "{'type': 'objectgroup', 'name': 'things', 'objects': ["
        " {'x': 60, 'y': 50, 'polygon': [{'x': 0, 'y': 0}, {'x': 40, 'y': 0}, {'x': 40, 'y': 50}]},"
        " {'x': 70, 'y': 5, 'width': 20, 'height': 10, 'ellipse': true, 'rotation': 30},"
        " {'x': 1, 'y': 1, 'point': true}, {'x': 1, 'y': 1, 'width': 9, 'height': 9, 'gid': 3}]}");

TEST(tiled_objects_stand_where_tiled_shows_them) {
    Loaded *loaded = import(tiled, (ImportOptions){0}, "tile objects");
    // The rectangle hangs from (20, 20) on screen, turned clockwise: its width then points down.
    assert_true(wall(loaded, 0)->closed && wall(loaded, 0)->points.count == 4);
    assert_vec_near(wall(loaded, 0)->points.items[0], 20, 80, 0);
    assert_vec_near(wall(loaded, 0)->points.items[1], 20, 50, 0);
    assert_vec_near(wall(loaded, 0)->points.items[2], 0, 50, 0);
    assert_vec_near(wall(loaded, 1)->center, 45, 80, 0);
    assert_vec_near(wall(loaded, 1)->radii, 5, 10, 0);
    assert_false(wall(loaded, 2)->closed);
    assert_vec_near(wall(loaded, 2)->points.items[1], 18, 24, 0);
    // A tilted ellipse: the distances to its foci add up to its width.
    Vec along = vec_from_degrees(-30), center = vec_add(vec(70, 95), vec_turn(vec(10, -5), along));
    for (size_t i = 0; i < wall(loaded, 4)->points.count; i++) {
        Vec point = wall(loaded, 4)->points.items[i];
        assert_near(vec_distance(point, vec_along(center, along, sqrt(75))) +
                        vec_distance(point, vec_along(center, along, -sqrt(75))),
                    20, 1e-8);
    }
    assert_int_equal(loaded->level.walls.count, 5);
    Vec ball = loaded->level.balls.items[0].position; // in the triangle, the largest of them
    assert_true(ball.x < 100 && ball.y < 50 && 5 * (ball.x - 60) > 4 * (50 - ball.y));
    load_free(loaded);
}

TEST(a_layer_can_be_chosen_and_a_border_added) {
    Loaded *loaded = import(tiled, (ImportOptions){"solid", true}, "not asked for");
    assert_vec_near(wall(loaded, 3)->points.items[2], 100, 100, 0);
    assert_int_equal(loaded->level.walls.count, 4);
    load_free(loaded);
    assert_null(import(tiled, (ImportOptions){"Solid", false}, "has 'solid', 'inner', 'things'"));
}

TEST(an_isometric_square_is_a_diamond) {
    Loaded *loaded = import(
        MAP("isometric", "20", "{'objects': [{'x': 0, 'y': 0, 'width': 100, 'height': 100}]}"),
        (ImportOptions){0}, NULL);
    assert_vec_near(wall(loaded, 0)->points.items[0], 100, 100, 0);
    assert_vec_near(wall(loaded, 0)->points.items[1], 200, 50, 0);
    assert_vec_near(wall(loaded, 0)->points.items[2], 100, 0, 0);
    load_free(loaded);
}

TEST(every_geojson_line_and_ring_becomes_a_wall) {
    Loaded *loaded = import(
        "{'type': 'FeatureCollection', 'features': ["
        "{'type': 'Feature', 'properties': {'name': 'Lake'}, 'geometry': {'type': 'Polygon', "
        "'coordinates':"
        " [[[0, 0], [10, 0], [10, 10], [0, 10], [0, 0]], [[1, 1], [1, 9], [9, 9], [9, 1], [1, "
        "1]]]}},"
        "{'type': 'Feature', 'properties': null, 'geometry': null},"
        "{'type': 'Feature', 'geometry': {'type': 'GeometryCollection', 'geometries': ["
        " {'type': 'Point', 'coordinates': [1, 1]},"
        " {'type': 'LineString', 'coordinates': [[20, 0, 7], [21, 1, 7]]},"
        " {'type': 'MultiLineString', 'coordinates': [[[22, 0], [23, 1]], [[24, 0], [25, 1]]]},"
        " {'type': 'MultiPolygon', 'coordinates': [[[[26, 0], [27, 0], [27, 1], [26, 0]]]]}]}}]}",
        (ImportOptions){0}, "points, which make no wall");
    const size_t counts[] = {4, 4, 2, 2, 2, 3};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_int_equal(wall(loaded, i)->points.count, counts[i]);
        assert_int_equal(wall(loaded, i)->closed, counts[i] > 2);
    }
    assert_string_equal(loaded->level.walls.items[1].name, "Lake");
    assert_true(box_contains((Box){{1.5, 1.5}, {8.5, 8.5}}, loaded->level.balls.items[0].position));
    load_free(loaded);
}

TEST(bad_sources_are_refused) {
    static const char *const cases[][2] = {
        {"{'type': 'Polygon', 'coordinates': [[0, 0], [1, 1]]}", "match the geometry"},
        {"{'type': 'Topology'}", "no type of GeoJSON"},
        {"{'type': 'Point', 'coordinates': [0, 0]}", "no lines or shapes"},
        {"{'type': 'LineString', 'coordinates': [[0, 0], [1e999, 1]]}", "limit"},
        {"{'layers': [{'objects': [{'x': '5', 'width': 1, 'height': 1}]}]}",
         "'x' must be a number"},
        {"{'walls': []}", "a level already"},
        {"<map/>", "XML"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_null(import(cases[i][0], (ImportOptions){0}, cases[i][1]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiled_objects_stand_where_tiled_shows_them),
        cmocka_unit_test(a_layer_can_be_chosen_and_a_border_added),
        cmocka_unit_test(an_isometric_square_is_a_diamond),
        cmocka_unit_test(every_geojson_line_and_ring_becomes_a_wall),
        cmocka_unit_test(bad_sources_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
