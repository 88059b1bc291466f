// Importing each format, at one size and at ten times that.
#include <math.h>

#include "base/random.h"
#include "bench/bench.h"
#include "geom/vec.h"

// Caves: rock wherever a sum of waves, some 20 to 60 cells long, is above 0. With `slopes`, each
// rock under the open air is a tile with a collision shape.
static char *cave_tiles(int side, bool slopes) {
    enum { WAVES = 6 };
    Random random = {bench_seed()};
    Vec waves[WAVES];
    for (int i = 0; i < WAVES; i++)
        waves[i] = vec_scale(vec_from_degrees(random_between(&random, 0, 360)),
                             random_between(&random, 0.1, 0.3));
    bool *open_above = memory_new((size_t)side, sizeof *open_above);
    Text text = {0};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double height = 0;
            for (int i = 0; i < WAVES; i++)
                height += sin(vec_dot(waves[i], vec(x, y)) + i);
            text_add_bytes(&text, ",", x || y);
            text_add_bytes(&text, height <= 0 ? "0" : slopes && open_above[x] ? "2" : "1", 1);
            open_above[x] = height <= 0;
        }
    free(open_above);
    return text.items;
}

static char *json_map(int side, char *tiles) {
    char *map =
        text_format("{\"width\": %d, \"height\": %d, \"tilewidth\": 16, \"tileheight\": 16, "
                    "\"layers\": [{\"name\": \"rock\", \"data\": [%s]}]}",
                    side, side, tiles);
    free(tiles);
    return map;
}

static char *json_cave(int cells) {
    return json_map((int)sqrt(cells), cave_tiles((int)sqrt(cells), false));
}

// The worst case: each cell is rock by the toss of a coin, which makes 0.75 segments a cell.
static char *json_noise(int cells) {
    Random random = {bench_seed()};
    int side = (int)sqrt(cells);
    Text text = {0};
    for (int i = 0; i < side * side; i++)
        text_add(&text, "%s%u", i ? "," : "", random_below(&random, 2));
    return json_map(side, text.items);
}

static char *tmx_cave(int cells) {
    int side = (int)sqrt(cells);
    char *tiles = cave_tiles(side, true);
    char *map = text_format("<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset "
                            "firstgid='1'><tile id='1'>"
                            "<objectgroup><object y='8' width='16' "
                            "height='8'/></objectgroup></tile></tileset><layer name='rock'>"
                            "<properties><property name='solid' value='true'/></properties><data "
                            "encoding='csv'>%s</data></layer></map>",
                            side, side, tiles);
    free(tiles);
    return map;
}

// A room of blobs with ten sides each.
static char *drawing(int segments, bool curved) {
    enum { SIDES = 10 };
    Random random = {bench_seed()};
    int across = (int)ceil(sqrt((double)segments / SIDES));
    Text text = {0};
    text_add(&text, "<svg viewBox='0 0 %d %d'><rect width='100%%' height='100%%'/>", 10 * across,
             10 * across);
    for (int i = 0; i < segments / SIDES; i++) {
        text_add(&text, "<path id='p%d' fill='#f80' transform='translate(%d %d)' d='M3 0", i,
                 10 * (i % across) + 5, 10 * (i / across) + 5);
        for (int k = 1; k <= SIDES; k++) {
            Vec to = vec_scale(vec_from_degrees(360.0 * k / SIDES),
                               k == SIDES ? 3 : random_between(&random, 2, 4));
            if (curved)
                text_add(&text, "S%.3f %.3f ", to.x + to.y / 5, to.y - to.x / 5);
            text_add(&text, "%s%.3f %.3f", curved ? "" : "L", to.x, to.y);
        }
        text_add(&text, "z'/>\n");
    }
    text_add(&text, "</svg>");
    return text.items;
}

static char *straight_drawing(int segments) {
    return drawing(segments, false);
}

static char *curved_drawing(int segments) {
    return drawing(segments, true);
}

static char *coastline(int points) {
    Text text = {0};
    text_add(&text, "{\"type\": \"Polygon\", \"coordinates\": [[");
    for (int i = 0; i < points; i++) {
        Vec point = vec_scale(vec_from_degrees(360.0 * i / points), 50 + sin(i * 0.01));
        text_add(&text, "%s[%.17g, %.17g]", i ? "," : "", point.x, point.y);
    }
    text_add(&text, "]]}");
    return text.items;
}

static double import_seconds(char *source) {
    bench_file("source", source);
    return bench_run(
               "$CAROM import --border -o $BENCH/imported.json $BENCH/source.json 2>/dev/null")
        .cpu_seconds;
}

static void import_two_sizes(const char *what, char *make(int), int size) {
    double seconds = import_seconds(make(size));
    bench_report(what, 1e3 * seconds, "ms", "under 1,000");
    bench_report("  ten times as much", import_seconds(make(10 * size)) / seconds, "times",
                 "under 13");
}

void bench_import(void) {
    bench_heading("Importing");
    import_two_sizes("Tiled JSON, 1,000 by 1,000 tiles", json_cave, 1000000);
    bench_report("the same, all noise", 1e3 * import_seconds(json_noise(1000000)), "ms",
                 "under 1,000");
    import_two_sizes("GeoJSON, 100,000 points", coastline, 100000);
    if (!HAVE_EXPAT)
        return;
    import_two_sizes("TMX, 1,000 by 1,000 tiles, some with shapes", tmx_cave, 1000000);
    import_two_sizes("SVG, 100,000 straight segments", straight_drawing, 100000);
    import_two_sizes("SVG, 2,500 Beziers", curved_drawing, 2500);
    bench_report("SVG, 100,000 Beziers, which become chords",
                 1e3 * import_seconds(curved_drawing(100000)), "ms", "under 1,000");
}
