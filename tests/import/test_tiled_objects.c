#include "geom/polygon.h"
#include "support/imported.h"

#define PLAIN ((ImportOptions){0})
#define BORDER ((ImportOptions){.border = true})
#define MAP(orientation, width, layers)                                                            \
    "{'orientation': " orientation ", 'width': 10, 'height': 10, 'tilewidth': " width              \
    ", 'tileheight': 10, 'layers': [" layers "]}"
#define OBJECTS(objects) MAP("'orthogonal'", "10", "{'objects': [" objects "]}")
#define BOX(x, y, width, height) "'x': " #x ", 'y': " #y ", 'width': " #width ", 'height': " #height
#define PROPERTY(name, value) "{'name': '" name "', 'value': " value "}"

static const char tiled[] =
    MAP("'orthogonal'", "10",
        "{'type': 'tilelayer', 'name': 'ground', 'data': []},"
        "{'type': 'group', 'name': 'solid', 'offsetx': 5, 'offsety': 10, 'layers': ["
        " {'type': 'objectgroup', 'name': 'inner', 'offsetx': 5, 'objects': ["
        "  {'x': 10, 'y': 10, 'width': 30, 'height': 20, 'rotation': 90},"
        "  {'x': 40, 'y': 0, 'width': 20, 'height': 10, 'ellipse': true, 'rotation': 90},"
        "  {'x': 0, 'y': 60, 'polyline': [{'x': 0, 'y': 0}, {'x': 8, 'y': 6}]}]}]},"
        "{'type': 'objectgroup', 'name': 'things', 'objects': ["
        " {'x': 60, 'y': 50, 'polygon': [{'x': 0, 'y': 0}, {'x': 40, 'y': 0}, {'x': 40, 'y': 50}]},"
        " {'x': 70, 'y': 5, 'width': 20, 'height': 10, 'ellipse': true, 'rotation': 30},"
        " {'x': 0, 'y': 90, 'width': 30, 'height': 10, 'capsule': true},"
        " {'x': 1, 'y': 1, 'point': true}, {'x': 1, 'y': 1, 'width': 9, 'height': 9, 'gid': 3}]}");

TEST(objects_stand_where_tiled_shows_them) {
    Loaded *loaded = imported(tiled, PLAIN, "tile objects");
    // The rectangle hangs from (20, 20) on screen, turned clockwise: its width then points down.
    assert_corners(loaded, 0, {20, 80}, {20, 50}, {0, 50}, {0, 80});
    assert_true(imported_text_has(loaded, "'center': [45, 80], 'radius': [5, 10]}"));
    assert_false(imported_outline(loaded, 2)->closed);
    assert_vec_near(imported_outline(loaded, 2)->points.items[1], 18, 24, 0);
    // A tilted ellipse: the distances to its foci add up to its width.
    Vec along = vec_from_degrees(-30), center = vec_add(vec(70, 95), vec_turn(vec(10, -5), along));
    assert_int_equal(imported_outline(loaded, 4)->arcs.count, 1);
    for (int i = 0; i < 16; i++) {
        Vec point = arc_point(imported_outline(loaded, 4)->arcs.items, i / 16.0);
        assert_near(vec_distance(point, vec_along(center, along, sqrt(75))) +
                        vec_distance(point, vec_along(center, along, -sqrt(75))),
                    20, 1e-8);
    }
    assert_vec_near(imported_outline(loaded, 5)->arcs.items[0].ellipse.center, 5, 5, 1e-9);
    assert_int_equal(loaded->level.walls.count, 6);
    load_free(loaded);
}

TEST(a_layer_can_be_chosen) {
    Loaded *loaded =
        imported(tiled, (ImportOptions){.layer = "solid"}, "not asked for: 'ground', 'things'");
    assert_int_equal(loaded->level.walls.count, 3);
    load_free(loaded);
    assert_null(imported(tiled, (ImportOptions){.layer = "Solid"}, "'solid', 'inner', 'things'"));
}

TEST(an_isometric_square_is_a_diamond) {
    Loaded *loaded =
        imported(MAP("'isometric'", "20", "{'objects': [{" BOX(0, 0, 100, 100) "}]}"), PLAIN, NULL);
    assert_corners(loaded, 0, {100, 100}, {200, 50}, {100, 0}, {0, 50});
    load_free(loaded);
}

// The sizes are those of the pictures that Tiled renders.
TEST(the_border_goes_round_the_map) {
#define SMALL "{'objects': [{" BOX(30, 30, 5, 5) "}]}"
    static const struct {
        const char *map;
        Vec size;
    } cases[] = {
        {MAP("'orthogonal'", "20", SMALL), {200, 100}},
        {MAP("'isometric'", "20", SMALL), {200, 100}},
        {MAP("'staggered'", "20", SMALL), {210, 55}},
        {MAP("'staggered', 'staggeraxis': 'x', 'staggerindex': 'even'", "20", SMALL), {110, 105}},
        {MAP("'hexagonal', 'hexsidelength': 4", "20", SMALL), {210, 73}},
        {MAP("'hexagonal', 'hexsidelength': 4, 'staggeraxis': 'x'", "20", SMALL), {128, 105}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Loaded *loaded = imported(cases[i].map, BORDER, NULL);
        Vec size = cases[i].size;
        assert_corners(loaded, 1, {0, 0}, {size.x, 0}, size, {0, size.y});
        load_free(loaded);
    }
}

static bool is_in(const Loaded *loaded, size_t wall) {
    const Points *points = &imported_outline(loaded, wall)->points;
    return polygon_contains(points->items, points->count, imported_ball(loaded));
}

TEST(the_ball_starts_in_no_solid_object) {
    Loaded *loaded = imported(OBJECTS("{" BOX(2, 2, 96, 96) "}"), BORDER, NULL);
    assert_true(!is_in(loaded, 0) && is_in(loaded, 1));
    load_free(loaded);
    // One that holds another is a room.
    loaded = imported(OBJECTS("{" BOX(0, 0, 100, 100) "}, {" BOX(2, 2, 96, 96) "}"), PLAIN, NULL);
    assert_true(is_in(loaded, 0) && !is_in(loaded, 1));
    load_free(loaded);
    // Those that only overlap, or fit into each other's corner, are not.
    loaded = imported(
        OBJECTS("{" BOX(0, 0, 50, 50) "}, {" BOX(40, 40, 20, 20) "}, {" BOX(
            80, 10, 9,
            9) "},"
               "{'x': 70, 'polygon': [{'x': 0, 'y': 0}, {'x': 30, 'y': 0}, {'x': 30, 'y': 10},"
               " {'x': 10, 'y': 10}, {'x': 10, 'y': 30}, {'x': 0, 'y': 30}]}"),
        PLAIN, "enclose no free space; --border");
    for (size_t i = 0; i < 4; i++)
        assert_false(is_in(loaded, i));
    load_free(loaded);
}

static const char classed[] =
    "{'width': 10, 'height': 10, 'tilewidth': 10, 'tileheight': 10,"
    " 'properties': [" PROPERTY("gravity", "'[0, -9.8]'") "," PROPERTY(
        "music",
        "'jig'") "], 'layers': ["
                 " {'properties': [" PROPERTY(
                     "restitution",
                     "0.25") "], 'objects': ["
                             "  {" BOX(0, 0, 9, 9) ", 'class': 'Bumper', 'properties': [" PROPERTY(
                                 "restitution",
                                 "0.5") ","
                                        "   {'name': 'color', 'type': 'color', 'value': "
                                        "'#80ff8800'}," PROPERTY(
                                            "hp",
                                            "3") "]},"
                                                 "  {" BOX(
                                                     20, 0, 9,
                                                     9) ", 'type': 'crate', 'properties': {'stop': "
                                                        "'true', 'kick': -1}}]},"
                                                        " {'objects': [{" BOX(
                                                            40, 0, 9,
                                                            9) ", 'type': 'slope', 'properties': "
                                                               "[" PROPERTY(
                                                                   "gravity",
                                                                   "{'x': 2}") "]},"
                                                                               "  {" BOX(
                                                                                   60, 60, 4,
                                                                                   4) ", "
                                                                                      "'el"
                                                                                      "lip"
                                                                                      "se'"
                                                                                      ": "
                                                                                      "tru"
                                                                                      "e, "
                                                                                      "'ty"
                                                                                      "pe'"
                                                                                      ": "
                                                                                      "'ba"
                                                                                      "ll'"
                                                                                      ", "
                                                                                      "'pr"
                                                                                      "ope"
                                                                                      "rti"
                                                                                      "es'"
                                                                                      ": "
                                                                                      "[" PROPERTY(
                                                                                          "angle",
                                                                                          "90") "]}"
                                                                                                "]}"
                                                                                                "]"
                                                                                                "}";

TEST(classes_and_properties_carry_over) {
    Loaded *loaded = imported(classed, PLAIN, NULL);
    const Level *level = &loaded->level;
    assert_int_equal(imported_wall(loaded, 0)->role, WALL_BUMPER);
    assert_near(imported_wall(loaded, 0)->restitution, 0.5, 0);
    assert_true(imported_text_has(loaded, "'color': '#ff8800'"));
    assert_near(imported_wall(loaded, 1)->restitution, 0.25, 0);
    assert_true(imported_wall(loaded, 1)->stop);
    assert_true(level->walls.count == 2 && level->zones.count == 1);
    assert_int_equal(level->zones.items[0].role, ZONE_SLOPE);
    assert_vec_near(level->zones.items[0].gravity, 2, 0, 0);
    assert_vec_near(level->gravity, 0, -9.8, 0);
    assert_vec_near(imported_ball(loaded), 62, 38, 0);
    assert_near(level->balls.items[0].radius, 2, 0);
    assert_vec_near(vec_unit(level->balls.items[0].velocity), 0, 1, 0);
    load_free(loaded);
}

TEST(the_others_are_listed) {
    static const char *const lists[] = {"a level does not take: 'music'",
                                        "a wall does not take: 'hp'", "give no role: 'crate'",
                                        ": 'kick'"};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        load_free(imported(classed, PLAIN, lists[i]));
}

TEST(a_slope_without_gravity_is_a_ramp) {
    Loaded *loaded =
        imported(OBJECTS("{" BOX(0, 0, 9, 9) ", 'type': 'slope'}"), PLAIN, "give no role: 'slope'");
    assert_corners(loaded, 0, {0, 100}, {9, 100}, {9, 91}, {0, 91});
    load_free(loaded);
}

TEST(bad_maps_are_refused) {
    assert_null(
        imported(OBJECTS("{'x': '5', 'width': 1, 'height': 1}"), PLAIN, "'x' must be a number"));
    assert_null(imported(MAP("'round'", "10", ""), PLAIN, "no orientation"));
    assert_null(imported(
        OBJECTS("{" BOX(0, 0, 9, 9) "}, {" BOX(7, 7, 4, 4) ", 'ellipse': true, 'class': 'ball'}"),
        PLAIN, "starts inside"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_stand_where_tiled_shows_them),
        cmocka_unit_test(a_layer_can_be_chosen),
        cmocka_unit_test(an_isometric_square_is_a_diamond),
        cmocka_unit_test(the_border_goes_round_the_map),
        cmocka_unit_test(the_ball_starts_in_no_solid_object),
        cmocka_unit_test(classes_and_properties_carry_over),
        cmocka_unit_test(the_others_are_listed),
        cmocka_unit_test(a_slope_without_gravity_is_a_ramp),
        cmocka_unit_test(bad_maps_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
