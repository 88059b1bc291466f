#include <sys/stat.h>

#include "base/random.h"
#include "geom/polygon.h"
#include "support/imported.h"
#include "support/quoted.h"
#include "support/scratch.h"

#define PLAIN ((ImportOptions){0})
#define MAP(more, layers)                                                                          \
    "{'width': 3, 'height': 2, 'tilewidth': 10, 'tileheight': 10, " more "'layers': [" layers "]}"
#define LAYER(name, data) "{'type': 'tilelayer', 'name': '" name "', 'data': " data "}"
#define PACKED(compression, text)                                                                  \
    MAP("", LAYER("a", "'" text "', 'encoding': 'base64', 'compression': '" compression "'"))
#define TMX(more, content)                                                                         \
    "<map width='3' height='2' tilewidth='10' tileheight='10' " more ">" content "</map>"
#define L_CORNERS                                                                                  \
    {0, 0}, {20, 0}, {20, 10}, {10, 10}, {10, 20}, {                                               \
        0, 20                                                                                      \
    }

// Tile 2 is the lower half of its cell, 3 a ramp up to the right, 4 water and 5 a bumper.
#define TILESET                                                                                    \
    "'tilewidth': 10, 'tileheight': 10, 'tiles': ["                                                \
    "{'id': 1, 'objectgroup': {'objects': [{'y': 5, 'width': 10, 'height': 5}]}},"                 \
    "{'id': 2, 'objectgroup': {'objects': [{'polygon': "                                           \
    " [{'x': 0, 'y': 10}, {'x': 10, 'y': 10}, {'x': 10, 'y': 4}]}]}},"                             \
    "{'id': 3, 'type': 'water'}, {'id': 4, 'class': 'bumper'}, {'id': 5, 'type': 'brick'},"        \
    "{'id': 6, 'properties': [{'name': 'collides', 'value': true}]}]"
#define TILESETS "'tilesets': [{'firstgid': 1, " TILESET "}], "

TEST(every_encoding_gives_the_same_outline) {
    static const char *const maps[] =
    { MAP("", LAYER("a", "[1, 0, 0,\n 2147483649, 1, 0]")),
      MAP("", LAYER("a", "[1.0, 0, 0, 1, 1e0, 0]")),
      PACKED("", "AQAAAAAAAAAAAAAAAQAAgAEAAAAAAAAA"),
      MAP("'infinite': true, ", "{'chunks': ["
                                "{'x': -1, 'y': 0, 'width': 2, 'height': 2, 'data': [0, 1, 0, 1]},"
                                "{'x': 1, 'y': 1, 'width': 1, 'height': 1, 'data': [1]}]}"),
#if HAVE_ZLIB
      PACKED("zlib", "eJxjZEAARgaGBkYoGwAExACE"),
      PACKED("gzip", "H4sIAAAAAAACA2NkQABGBoYGRigbALnjvhMYAAAA"),
#endif
#if HAVE_ZSTD
      PACKED("zstd", "KLUv/QRYpQAAcAEAAQAAgAEAAAAAAAAAAQAbwAJVAkWW"),
#endif
#if HAVE_EXPAT
      TMX("", "<layer><data encoding='csv'>\r\n1,0,0,\r\n1,1,0\r\n</data></layer>"),
      TMX("",
          "<layer><data encoding='base64'>\n  AQAAAAAAAAAAAAAAAQAAgAEAAAAAAAAA\n </data></layer>"),
      TMX("", "<layer><data><tile gid='1'/><tile/><tile/><tile gid='1'/><tile "
              "gid='1'/><tile/></data></layer>"),
      TMX("infinite='1'",
          "<layer><data encoding='csv'><chunk x='0' y='0' width='1' height='2'>1,1</chunk>"
          "<chunk x='1' y='0' width='1' height='2'>0,1</chunk></data></layer>"),
#endif
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        Loaded *loaded = imported(maps[i], PLAIN, NULL);
        assert_corners(loaded, 0, L_CORNERS);
        assert_int_equal(loaded->level.walls.count, 1);
        load_free(loaded);
    }
}

TEST(it_asks_which_layers_block) {
    const char *map =
        MAP("", LAYER("Floor", "[1, 1, 1, 1, 1, 1]") "," LAYER(
                    "Walls", "[1, 0, 0, 1, 0, 0]") "," LAYER("Crates", "[0, 0, 0, 1, 1, 0]"));
    assert_null(imported(map, PLAIN,
                         "'Floor', 'Walls', 'Crates'; name each that does, as in --solid 'Walls'"));
    Loaded *loaded =
        imported(map, (ImportOptions){.solid = {(const char *[]){"Walls", "Crates"}, 2, 2}},
                 "--solid: 'Floor'");
    assert_corners(loaded, 0, L_CORNERS);
    assert_int_equal(loaded->level.walls.count, 1);
    load_free(loaded);
    assert_null(
        imported(map, solid_option(&(const char *){"walls"}), "the layers are 'Floor', 'Walls'"));
    load_free(
        imported(map, solid_option(&(const char *){"Floor"}), "every cell of 'Floor' blocks"));
}

TEST(tiles_may_say_that_they_block) {
    const char *map = MAP(TILESETS, LAYER("a", "[7, 1, 6, 1, 1, 1]"));
    Loaded *loaded = imported(map, PLAIN, "plain tiles");
    assert_corners(loaded, 0, {0, 10}, {10, 10}, {10, 20}, {0, 20});
    load_free(loaded);
    loaded = imported(map, solid_option(&(const char *){"brick"}), NULL);
    assert_corners(loaded, 0, {20, 10}, {30, 10}, {30, 20}, {20, 20});
    assert_int_equal(loaded->level.walls.count, 1);
    load_free(loaded);
}

TEST(collision_shapes_merge_with_cells) {
    Loaded *loaded = imported(MAP(TILESETS, LAYER("a", "[0, 0, 0, 3, 1, 2]")),
                              solid_option(&(const char *){"a"}), NULL);
    assert_corners(loaded, 0, {0, 0}, {30, 0}, {30, 5}, {20, 5}, {20, 10}, {10, 10}, {10, 6});
    load_free(loaded);
}

// The ramp's corners in its cell, with y down: the diagonal flip comes first.
TEST(shapes_flip_with_their_tile) {
    for (unsigned flips = 0; flips < 8; flips++) {
        Vec ramp[] = {{0, 10}, {10, 10}, {10, 4}};
        for (int i = 0; i < 3; i++) {
            Vec p = flips & 1 ? vec(ramp[i].y, ramp[i].x) : ramp[i];
            ramp[i] = vec(flips & 4 ? 10 - p.x : p.x, 20 - (flips & 2 ? 10 - p.y : p.y));
        }
        char *map = text_format(MAP(TILESETS, LAYER("a", "[%u, 0, 0, 0, 0, 0]")), flips << 29 | 3);
        Loaded *loaded = imported(map, PLAIN, NULL);
        assert_corners(loaded, 0, ramp[0], ramp[1], ramp[2]);
        load_free(loaded);
        free(map);
    }
}

TEST(a_tile_s_class_is_its_role) {
    Loaded *loaded =
        imported("{'width': 4, 'height': 3, 'tilewidth': 10, 'tileheight': 10, " TILESETS
                 "'layers': [" LAYER("a", "[4, 4, 4, 5,  4, 1, 4, 1,  4, 4, 4, 1]") "]}",
                 PLAIN, NULL);
    assert_int_equal(imported_wall(loaded, 0)->role, WALL_BUMPER);
    assert_true(loaded->level.walls.count == 1 && loaded->level.zones.count == 2);
    const Zone *zones = loaded->level.zones.items; // the island comes last, and so it wins
    assert_true(zones[0].role == ZONE_WATER && zones[1].role == ZONE_PLAIN);
    assert_vec_near(outline_bounds(&zones[1].outline).low, 10, 10, 0);
    load_free(loaded);
}

TEST(tile_objects_stand_on_their_bottom_left_corner) {
    const char *map = MAP(
        TILESETS,
        "{'name': 'a', 'objects': [{'gid': 2147483651, 'x': 5, 'y': 20, 'width': 20, 'height': 10},"
        " {'gid': 1, 'x': 40, 'y': 0, 'width': 8, 'height': 4, 'rotation': 90}]}");
    Loaded *loaded = imported(map, solid_option(&(const char *){"a"}), NULL);
    assert_corners(loaded, 0, {5, 0}, {25, 0}, {5, 6});
    assert_corners(loaded, 1, {40, 20}, {44, 20}, {44, 12}, {40, 12});
    load_free(loaded);
}

enum { COLUMNS = 9, ROWS = 8 };

static bool is_solid(const Loaded *loaded, Vec point) {
    bool solid = false;
    for (size_t i = 0; i + 1 < loaded->level.walls.count; i++) {
        const Points *points = &imported_outline(loaded, i)->points;
        solid ^= polygon_contains(points->items, points->count, point);
    }
    return solid;
}

// For tiles of 20 by 12, with y down.
static Vec middle_of_cell(int kind, int x, int y) {
    const Vec middles[] = {{20 * x + 10, 12 * y + 6},
                           {10 * (ROWS + x - y), 6 * (x + y + 1)},
                           {20 * x + 10 + 10 * (y % 2), 6 * y + 6},
                           {10 * x + 10, 12 * y + 12 - 6 * (x % 2)},
                           {20 * x + 20 - 10 * (y % 2), 8 * y + 6},
                           {12 * x + 10, 12 * y + 6 + 6 * (x % 2)}};
    return middles[kind];
}

TEST(random_maps_are_solid_just_where_their_tiles_are) {
    static const char *const kinds[] = {"'orthogonal'",
                                        "'isometric'",
                                        "'staggered'",
                                        "'staggered', 'staggeraxis': 'x', 'staggerindex': 'even'",
                                        "'hexagonal', 'staggerindex': 'even'",
                                        "'hexagonal', 'staggeraxis': 'x'"};
    Random random = {1};
    for (int round = 0; round < 120; round++) {
        int kind = round % 6, tiles[ROWS][COLUMNS];
        Text map = {0};
        text_add(&map,
                 "{'orientation': %s, 'hexsidelength': 4, 'width': %d, 'height': %d, "
                 "'tilewidth': 20, 'tileheight': 12, 'layers': [{'chunks': [",
                 kinds[kind], COLUMNS, ROWS);
        int high = round / 6 % 2 ? ROWS : 1; // of a chunk
        for (int y = 0; y < ROWS; y++) {
            if (y % high == 0)
                text_add(&map, "%s{'y': %d, 'width': %d, 'height': %d, 'data': [", y ? "]}," : "",
                         y, COLUMNS, high);
            for (int x = 0; x < COLUMNS; x++)
                text_add(&map, "%s%d", x || y % high ? "," : "",
                         tiles[y][x] = random_below(&random, 100) < 55);
        }
        text_add(&map, "]}]}]}");
        Loaded *loaded = imported(map.items, (ImportOptions){.border = true}, NULL);
        double top = outline_bounds(imported_outline(loaded, loaded->level.walls.count - 1)).high.y;
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            Vec middle = middle_of_cell(kind, i % COLUMNS, i / COLUMNS);
            assert_int_equal(is_solid(loaded, vec(middle.x, top - middle.y)),
                             tiles[i / COLUMNS][i % COLUMNS]);
        }
        assert_false(is_solid(loaded, imported_ball(loaded)));
        load_free(loaded);
        array_free(&map);
    }
}

static void write_quoted(const char *path, const char *text) {
    char *proper = quoted(text);
    scratch_write(path, proper);
    free(proper);
}

TEST(tilesets_and_templates_lie_beside_the_map) {
    assert_int_equal(mkdir("maps", 0700), 0);
    write_quoted("set.tsj", "{" TILESET "}");
    write_quoted("maps/ramp.tj",
                 "{'tileset': {'firstgid': 5, 'source': '../set.tsj'},"
                 " 'object': {'name': 'ramp', 'gid': 7, 'width': 10, 'height': 10}}");
    const char *map =
        MAP("'tilesets': [{'firstgid': 11, 'source': '../set.tsj'}], ",
            LAYER("a", "[12, 0, 0, 0, 0, 0]") ", {'objects': ["
                                              "{'template': 'ramp.tj', 'x': 20, 'y': 20, 'height': "
                                              "5}, {'template': 'gone.tj'}]}");
    Loaded *loaded = imported(map, (ImportOptions){.path = "maps/map.tmj"},
                              "template cannot be read: 'gone.tj'");
    assert_corners(loaded, 0, {0, 10}, {10, 10}, {10, 15}, {0, 15});
    assert_corners(loaded, 1, {20, 0}, {30, 0}, {30, 3});
    assert_string_equal(imported_wall(loaded, 1)->name, "ramp");
    load_free(loaded);
    assert_null(imported(map, (ImportOptions){.path = "elsewhere/map.tmj"},
                         "tileset '../set.tsj': cannot read it"));
    assert_null(imported(map, (ImportOptions){.path = "maps/map.tmj", .output = "set.tsj"},
                         "would overwrite"));
    assert_null(imported(map, (ImportOptions){.path = "maps/map.tmj", .output = "maps/ramp.tj"},
                         "would overwrite"));
}

TEST(they_may_be_xml) {
    if (!HAVE_EXPAT)
        skip();
    write_quoted(
        "set.tsx",
        "<tileset tilewidth='10' tileheight='20'><tileoffset x='1' y='2'/><tile "
        "id='0'><objectgroup>"
        "<object width='10' height='10'><ellipse/></object></objectgroup></tile></tileset>");
    write_quoted(
        "peg.tx",
        "<template><object type='bumper'><properties><property name='kick' type='float' value='3'/>"
        "</properties><polygon points='0,0 4,0 0,-4'/></object></template>");
    const char *map = TMX("", "<tileset firstgid='1' source='set.tsx'/><layer><data "
                              "encoding='csv'>0,0,0,1,0,0</data></layer>"
                              "<group offsetx='2'><objectgroup><object template='peg.tx' x='20' "
                              "y='20'/></objectgroup></group>");
    Loaded *loaded = imported(map, (ImportOptions){.path = "map.tmx"}, NULL);
    assert_true(imported_text_has(loaded, "'center': [6, 13], 'radius': 5"));
    assert_corners(loaded, 1, {22, 0}, {26, 0}, {22, 4});
    assert_true(imported_wall(loaded, 1)->role == WALL_BUMPER &&
                imported_wall(loaded, 1)->kick == 3);
    load_free(loaded);
    write_quoted(
        "set.tsx",
        "<tileset><tile id='0'><objectgroup><object x='1,5'/></objectgroup></tile></tileset>");
    assert_null(imported(map, (ImportOptions){.path = "map.tmx"},
                         ":1:59: error: in 'set.tsx': 'x' must be"));
}

TEST(bad_tiles_are_refused) {
    static const char *const cases[][2] = {
        {MAP("", LAYER("a", "[1, 0, 0]")), "need 6 tiles, but there are 3"},
        {MAP("", LAYER("a", "[1, 0, 0, -1, 0, 0]")), "a tile must be a whole number"},
        {MAP("", LAYER("a", "[1, 0, 0, 4294967296, 0, 0]")), "a tile must be a whole number"},
        {PACKED("", "AQ?A"), "not base64"},
        {PACKED("lzma", "AQAA"), "zlib, gzip or zstd"},
        {PACKED("zlib", "eJxjZ"), HAVE_ZLIB ? "damaged" : "zlib1g-dev"},
        {PACKED("zlib", "eJxjZEAARgaGBkYEG6s4ABXQAQc="),
         HAVE_ZLIB ? "there are more" : "zlib1g-dev"},
        {PACKED("zstd", "KLUv"), HAVE_ZSTD ? "damaged" : "libzstd-dev"},
        {MAP("", LAYER("a", "[1], 'width': 100000, 'height': 100000")),
         "limit of 50,000,000 cells"},
        {TMX("", "\n<layer>\n<data encoding='csv'>1,x</data></layer>"),
         HAVE_EXPAT ? ":3:1: error: a tile" : "libexpat1-dev"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_null(imported(cases[i][0], PLAIN, cases[i][1]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_outline),
        cmocka_unit_test(it_asks_which_layers_block),
        cmocka_unit_test(tiles_may_say_that_they_block),
        cmocka_unit_test(collision_shapes_merge_with_cells),
        cmocka_unit_test(shapes_flip_with_their_tile),
        cmocka_unit_test(a_tile_s_class_is_its_role),
        cmocka_unit_test(tile_objects_stand_on_their_bottom_left_corner),
        cmocka_unit_test(random_maps_are_solid_just_where_their_tiles_are),
        SCRATCH_TEST(tilesets_and_templates_lie_beside_the_map),
        SCRATCH_TEST(they_may_be_xml),
        cmocka_unit_test(bad_tiles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
