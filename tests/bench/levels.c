#include "base/random.h"
#include "bench/bench.h"
#include "geom/vec.h"

typedef struct {
    Text text;
    Random random;
    int walls, points;
} Writer;

static void begin_wall(Writer *writer, bool closed) {
    text_add(&writer->text, "%s{%s\"points\":[", writer->walls++ ? "]}," : "",
             closed ? "\"closed\":true," : "");
    writer->points = 0;
}

static void put(Writer *writer, Vec point) {
    text_add(&writer->text, "%s[%.10g,%.10g]", writer->points++ ? "," : "", point.x, point.y);
}

static void put_line(Writer *writer, Vec from, Vec to) {
    begin_wall(writer, false);
    put(writer, from);
    put(writer, to);
}

static void put_box(Writer *writer, Vec low, Vec high) {
    begin_wall(writer, true);
    Vec corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    for (int i = 0; i < 4; i++)
        put(writer, corners[i]);
}

static void put_arc(Writer *writer, Vec center, double radius, double from, double step,
                    int points) {
    for (int i = 0; i < points; i++)
        put(writer, vec_along(center, vec_from_degrees(from + step * i), radius));
}

static void put_cells(Writer *writer, int side, bool square) {
    put_box(writer, vec(0, 0), vec(side, side));
    for (int cell = 0; cell < side * side; cell++) {
        div_t place = div(cell, side);
        Vec center = vec(place.quot + 0.5, place.rem + 0.5);
        if (square) {
            put_box(writer, vec_sub(center, vec(0.25, 0.25)), vec_add(center, vec(0.25, 0.25)));
            continue;
        }
        center.x += random_between(&writer->random, -0.1, 0.1);
        center.y += random_between(&writer->random, -0.1, 0.1);
        begin_wall(writer, true);
        put_arc(writer, center, 0.28, random_between(&writer->random, 0, 360), 72, 5);
    }
}

// Four long walls, which either cross a row of short ones or run between two such rows.
static void put_long_walls(Writer *writer, int segments, bool crossing) {
    int count = crossing ? segments / 9 : segments / 2;
    put_box(writer, vec(0, 0), vec(count + 2, 20));
    for (int i = 0; i < 4; i++)
        put_line(writer, vec(0.5, 10 + i), vec(count + 1.5, 10.5 + i));
    for (int i = 1; crossing && i <= count; i++)
        put_line(writer, vec(i, 8), vec(i, 16));
    for (int row = 0; !crossing && row < 2; row++) {
        begin_wall(writer, false);
        for (int i = 1; i <= count; i++)
            put(writer, vec(i, row ? 16 : 8));
    }
}

static void put_walls(Writer *writer, BenchWalls walls, int segments) {
    if (walls == BENCH_FOREST || walls == BENCH_LATTICE) {
        put_cells(writer, (int)lround(sqrt(segments / (walls == BENCH_FOREST ? 5.0 : 4.0))),
                  walls == BENCH_LATTICE);
    } else if (walls == BENCH_COMB || walls == BENCH_ROWS) {
        put_long_walls(writer, segments, walls == BENCH_COMB);
    } else if (walls == BENCH_STADIUM) {
        int half = segments / 2;
        begin_wall(writer, true);
        put_arc(writer, vec(20, 0), 20, -90, 180.0 / (half - 1), half);
        put_arc(writer, vec(-20, 0), 20, 90, 180.0 / (half - 1), half);
    } else if (walls == BENCH_CIRCLE) {
        begin_wall(writer, true);
        put_arc(writer, vec(0, 0), 20, 0, 360.0 / segments, segments);
    } else {
        put_box(writer, vec(0, 0), vec(100, 60));
    }
    if (walls == BENCH_SPIRAL)
        begin_wall(writer, false);
    for (int i = 0; walls == BENCH_SPIRAL && i < segments; i++)
        put_arc(writer, vec(50, 30), 1 + 28.0 * i / segments,
                360 * sqrt(segments) / 8 * i / segments, 0, 1);
    for (int i = 0; walls == BENCH_FAN && i < segments; i++) {
        put_line(writer, vec(50, 30),
                 vec_along(vec(50, 30), vec_from_degrees(360.0 * i / segments),
                           random_between(&writer->random, 15, 29)));
    }
}

char *bench_level(BenchWalls walls, int segments, const char *ball, const char *level) {
    Writer writer = {.random = {bench_seed()}};
    text_add(&writer.text, "{\"walls\":[");
    put_walls(&writer, walls, segments);
    Vec velocity = vec_scale(vec_from_degrees(random_between(&writer.random, 12, 40)), 8);
    text_add(&writer.text,
             "]}],\"balls\":[{\"position\":[1.01,1.02],\"velocity\":[%.17g,%.17g]%s}]%s}",
             velocity.x, velocity.y, ball, level);
    return text_take(&writer.text);
}
