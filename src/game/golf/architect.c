#include "game/golf/architect.h"

#include <string.h>
#include <time.h>

#include "check/load.h"
#include "check/warnings.h"
#include "game/golf/obstacles.h"
#include "game/golf/search.h"
#include "level/writer.h"

enum { WIDTH = 150, HEIGHT = 70, GAP = 2, MOST_CELLS = 15 }; // a gap lies round each cell

// A grid, how many of its cells the corridor runs through, and how many of those have obstacles.
typedef struct {
    int columns, rows, cells, obstacles;
} Brief;

static const Brief briefs[ARCHITECT_HOLES] = {
    {3, 1, 3, 1}, {3, 2, 4, 1}, {4, 1, 4, 2}, {4, 2, 5, 2}, {3, 2, 6, 2},
    {5, 1, 5, 3}, {4, 2, 7, 3}, {4, 3, 8, 3}, {4, 2, 8, 4},
};

typedef struct {
    Brief brief;
    Vec places[MOST_CELLS]; // the column and row of each cell of the corridor, from the tee
    Plot cells[MOST_CELLS];
} Corridor;

// ---- The corridor ----

static bool is_free(const Corridor *corridor, int count, Vec place) {
    for (int i = 0; i < count; i++)
        if (vec_equal(corridor->places[i], place))
            return false;
    return box_contains((Box){{0, 0}, {corridor->brief.columns - 1, corridor->brief.rows - 1}},
                        place);
}

// Goes on at random from `count` cells, and backs out of dead ends. It must reach the last column.
static bool wind(Corridor *corridor, int count, Random *random) {
    if (count == corridor->brief.cells) {
        for (int i = 0; i < count; i++)
            if (corridor->places[i].x == corridor->brief.columns - 1)
                return true;
        return false;
    }
    for (int first = (int)random_below(random, 4), side = first; side < first + 4; side++) {
        corridor->places[count] = vec_add(corridor->places[count - 1], box_normal(side % 4));
        if (is_free(corridor, count, corridor->places[count]) && wind(corridor, count + 1, random))
            return true;
    }
    return false;
}

// The lines between a grid's columns or rows, a little uneven, at even numbers.
static void divide(double *lines, int count, double length, Random *random) {
    for (int i = 0; i <= count; i++) {
        double slip = i > 0 && i < count ? random_between(random, -0.1, 0.1) : 0;
        lines[i] = 2 * round((i + slip) * length / count / 2);
    }
}

static Corridor lay_corridor(Brief brief, Random *random) {
    Corridor corridor = {.brief = brief};
    do
        corridor.places[0] = vec(0, random_below(random, (uint32_t)brief.rows));
    while (!wind(&corridor, 1, random));
    double xs[MOST_CELLS], ys[MOST_CELLS];
    divide(xs, brief.columns, WIDTH, random);
    divide(ys, brief.rows, brief.rows > 1 ? HEIGHT : random_between(random, 44, HEIGHT - 10),
           random);
    for (int i = 0; i < brief.cells; i++) {
        int column = (int)corridor.places[i].x, row = (int)corridor.places[i].y;
        Box box = box_grow((Box){{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}}, -GAP);
        int before = i > 0 ? i - 1 : 0, after = i + 1 < brief.cells ? i : i - 1;
        corridor.cells[i] = (Plot){box_center(box), vec_scale(box_size(box), 0.5),
                                   vec_sub(corridor.places[before + 1], corridor.places[before]),
                                   vec_sub(corridor.places[after + 1], corridor.places[after])};
    }
    return corridor;
}

// A corner that the ball can bank off is cut by `cut`.
static void add_corner(cJSON *points, const Plot *cell, Vec a, Vec b, double cut) {
    Vec corner = plot_point(cell, vec_add(a, b));
    cJSON_AddItemToArray(points, json_from_point(vec_along(corner, b, -cut)));
    if (cut > 0)
        cJSON_AddItemToArray(points, json_from_point(vec_along(corner, a, -cut)));
}

// Up the right-hand side, round the far end, and back down the other side.
static void add_fence(cJSON *level, const Corridor *corridor, Random *random) {
    cJSON *fence = cJSON_CreateObject(), *points = cJSON_AddArrayToObject(fence, "points");
    int count = corridor->brief.cells;
    bool rounded = random_below(random, 2);
    double size =
        round(HEIGHT * random_between(random, 0.2, 0.34) / greater(corridor->brief.rows, 1.5));
    for (int step = 1; step < 2 * count - 1; step++) {
        bool back = step >= count;
        const Plot *cell = &corridor->cells[back ? 2 * count - 2 - step : step];
        Vec in = back ? vec_neg(cell->out) : cell->in, out = back ? vec_neg(cell->in) : cell->out;
        Vec right = vec_neg(vec_perp(in));
        bool is_end = step == count - 1 || step == 2 * count - 2;
        if (is_end || vec_cross(in, out) > 0)
            add_corner(points, cell, right, in, rounded ? 0 : size);
        if (is_end)
            add_corner(points, cell, in, vec_neg(right), rounded ? 0 : size);
        else if (vec_cross(in, out) < 0)
            add_corner(points, cell, right, vec_neg(in), 0);
    }
    cJSON_AddTrueToObject(fence, "closed");
    if (rounded)
        cJSON_AddNumberToObject(fence, "round", round(1.5 * size));
    cJSON_AddItemToArray(json_get(level, "walls"), fence);
}

// ---- The hole ----

// Somewhere near the middle of a cell, towards one end.
static Vec spot_in(const Plot *cell, double forward, Random *random) {
    return plot_point(cell, vec_along(vec_scale(cell->in, forward), vec_perp(cell->in),
                                      random_between(random, -0.3, 0.3)));
}

// Returns the first, which names the hole. No two are alike.
static const Obstacle *add_obstacles(cJSON *level, const Corridor *corridor, int first,
                                     Random *random) {
    const Obstacle *chief = NULL;
    bool used[OBSTACLES] = {0};
    int wanted = corridor->brief.obstacles, inner = corridor->brief.cells - 2;
    for (int i = 1; i <= inner; i++) {
        if ((int)random_below(random, (uint32_t)(inner + 1 - i)) >= wanted)
            continue;
        Plot plot = corridor->cells[i];
        int number = chief ? (int)random_below(random, OBSTACLES) : first;
        while (used[number] || (obstacles[number].needs_straight && !vec_equal(plot.in, plot.out)))
            number = (number + 1) % OBSTACLES;
        // In a bend, the short way is on the inside.
        plot.center = plot_point(&plot, vec_scale(vec_sub(plot.out, plot.in), 0.2));
        obstacles[number].add(level, &plot, random);
        chief = chief ? chief : &obstacles[number];
        used[number] = true;
        wanted--;
    }
    return chief;
}

static char *design(int hole, int obstacle, Random *random) {
    Corridor corridor = lay_corridor(briefs[hole], random);
    cJSON *level = json_parse("{\"name\": \"\", \"description\": \"\", \"golf\": {\"par\": 3, "
                              "\"reach\": 260}, \"friction\": 32,"
                              " \"restitution\": 0.8, \"walls\": [], \"zones\": [], \"movers\": [],"
                              " \"balls\": [{\"position\": [0, 0], \"radius\": 1.5}]}");
    add_fence(level, &corridor, random);
    const Obstacle *chief = add_obstacles(level, &corridor, obstacle, random);
    int turns = 0, count = corridor.brief.cells;
    for (int i = 0; i < count; i++)
        turns += !vec_equal(corridor.cells[i].in, corridor.cells[i].out);
    cJSON *cup = json_parse("{\"role\": \"cup\", \"center\": [0, 0], \"radius\": 3}");
    json_set(cup, "center", json_from_point(spot_in(&corridor.cells[count - 1], 0.1, random)));
    cJSON_AddItemToArray(json_get(level, "zones"), cup);
    json_set(json_get(level, "balls")->child, "position",
             json_from_point(spot_in(corridor.cells, -0.3, random)));
    json_set(json_get(level, "golf"), "par",
             cJSON_CreateNumber(lesser(2 + floor((turns + corridor.brief.obstacles) / 2.0), 5)));
    char *name = text_format("%d. %s", hole + 1, chief->name);
    json_set(level, "name", cJSON_CreateString(name));
    json_set(level, "description", cJSON_CreateString(chief->advice));
    if (!json_get(level, "movers")->child)
        json_set(level, "movers", NULL);
    char *text = writer_text(level);
    cJSON_Delete(level);
    free(name);
    return text;
}

static bool is_proved(const char *text) {
    Loaded *loaded = load_text("hole", text, strlen(text));
    load_add_warnings(loaded);
    bool proved = loaded->world && !loaded->findings.warnings;
    if (proved) {
        GolfGame *game = golf_new(loaded->world);
        Plan plan;
        proved = golf_search(game, loaded->level.golf.par, &plan);
        golf_rules.free(game);
    }
    load_free(loaded);
    return proved;
}

char *architect_hole(const char *seed, int hole) {
    Random course = {0};
    for (const char *byte = seed; *byte; byte++)
        course.state = random_bits(&course) ^ (unsigned char)*byte;
    int order[OBSTACLES]; // shuffled, so that the holes start with different ones
    for (int i = 0; i < OBSTACLES; i++) {
        uint32_t other = random_below(&course, (uint32_t)i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
    Random random = {random_bits(&course) + (uint64_t)hole};
    for (;;) {
        char *text = design(hole, order[hole % OBSTACLES], &random);
        if (is_proved(text))
            return text;
        free(text);
    }
}

DailySeed architect_today(void) {
    DailySeed seed;
    strftime(seed.text, sizeof seed.text, "%Y-%m-%d", localtime(&(time_t){time(NULL)}));
    return seed;
}
