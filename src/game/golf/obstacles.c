#include "game/golf/obstacles.h"

Vec plot_point(const Plot *plot, Vec shares) {
    return vec(round(plot->center.x + shares.x * plot->half.x),
               round(plot->center.y + shares.y * plot->half.y));
}

// From the plot's middle to its side in a direction.
static double reach(const Plot *plot, Vec way) {
    return fabs(vec_dot(plot->half, way));
}

static double room(const Plot *plot) {
    return lesser(plot->half.x, plot->half.y);
}

// Across the corridor, to the left or to the right.
static Vec any_side(const Plot *plot, Random *random) {
    return vec_scale(vec_perp(plot->in), random_below(random, 2) ? 1 : -1);
}

// The point so far along the corridor, and so far to a side.
static Vec at(const Plot *plot, double forward, Vec side, double aside) {
    return plot_point(plot, vec_along(vec_scale(plot->in, forward), side, aside));
}

// Adds an object with some keys, given as JSON. The caller gives it its outline.
static cJSON *add(cJSON *level, const char *list, const char *keys) {
    cJSON *object = json_parse(keys);
    cJSON_AddItemToArray(json_get(level, list), object);
    return object;
}

static void set_curve(cJSON *object, Vec center, Vec radii) {
    radii = vec(round(fabs(radii.x)), round(fabs(radii.y)));
    json_set(object, "center", json_from_point(center));
    json_set(object, "radius",
             radii.x == radii.y ? cJSON_CreateNumber(radii.x) : json_from_point(radii));
}

static void set_line(cJSON *object, const Vec *points, size_t count) {
    cJSON *list = json_set(object, "points", cJSON_CreateArray());
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToArray(list, json_from_point(points[i]));
}

// The band across the plot between two shares to a side.
static void set_band(cJSON *object, const Plot *plot, double length, Vec side, double from,
                     double to) {
    set_line(object,
             (Vec[]){at(plot, -length, side, from), at(plot, length, side, from),
                     at(plot, length, side, to), at(plot, -length, side, to)},
             4);
}

static void add_island(cJSON *level, const Plot *plot, Random *random) {
    cJSON *island = add(level, "walls", "{}");
    double radius = room(plot) * random_between(random, 0.35, 0.5);
    set_curve(island, plot_point(plot, vec(0, 0)), vec(radius, radius));
    cJSON_AddNumberToObject(island, "sides", 3 + random_below(random, 2));
    cJSON_AddNumberToObject(island, "from", vec_degrees(vec_neg(plot->in)) + 0.0);
}

static void add_posts(cJSON *level, const Plot *plot, Random *random) {
    Vec side = any_side(plot, random);
    int count = reach(plot, side) > 18 ? 5 : 3;
    for (int i = 0; i < count; i++)
        set_curve(add(level, "walls", "{}"),
                  at(plot, i % 2 ? 0.35 : -0.35, side, 1.2 * i / (count - 1) - 0.6), vec(2, 2));
}

static void add_hazard(cJSON *zone, const Plot *plot, double size, Random *random) {
    Vec side = any_side(plot, random);
    double aside = vec_equal(plot->in, plot->out) ? 0.9 - size : 0;
    Vec radii = vec_along(
        vec_scale(plot->in, random_between(random, 1, 1.5) * size * reach(plot, plot->in)), side,
        size * reach(plot, side));
    set_curve(zone, at(plot, 0, side, aside), radii);
}

static void add_bunker(cJSON *level, const Plot *plot, Random *random) {
    add_hazard(add(level, "zones", "{\"role\": \"sand\"}"), plot, 0.55, random);
}

static void add_pond(cJSON *level, const Plot *plot, Random *random) {
    add_hazard(add(level, "zones", "{\"role\": \"water\"}"), plot, 0.42, random);
}

static void add_windmill(cJSON *level, const Plot *plot, Random *random) {
    cJSON *sail = add(level, "movers", "{\"drive\": \"spin\", \"padding\": 1, \"color\": \"red\"}");
    Vec hub = plot_point(plot, vec(0, 0)), arm = vec(round(0.65 * room(plot)), 0);
    set_line(sail, (Vec[]){vec_sub(hub, arm), vec_add(hub, arm)}, 2);
    json_set(sail, "pivot", json_from_point(hub));
    cJSON_AddNumberToObject(sail, "travel", random_below(random, 2) ? 360 : -360);
    cJSON_AddNumberToObject(sail, "speed", 35 + 5 * random_below(random, 4));
}

static void add_door(cJSON *level, const Plot *plot, Random *random) {
    cJSON *door = add(level, "movers", "{\"padding\": 1, \"color\": \"red\"}");
    Vec side = any_side(plot, random);
    set_line(door, (Vec[]){at(plot, 0, side, -0.8), at(plot, 0, side, 0)}, 2);
    json_set(door, "axis", json_from_point(vec_add(side, vec(0, 0))));
    cJSON_AddNumberToObject(door, "travel", round(0.8 * reach(plot, side)));
    cJSON_AddNumberToObject(door, "speed", round(0.5 * reach(plot, side)));
}

static void add_slope(cJSON *level, const Plot *plot, Vec side, Vec gravity) {
    cJSON *slope = add(level, "zones", "{\"role\": \"slope\"}");
    set_band(slope, plot, 0.8, side, -1, 1);
    json_set(slope, "gravity", json_from_point(vec_add(gravity, vec(0, 0))));
}

static void add_hillside(cJSON *level, const Plot *plot, Random *random) {
    Vec side = any_side(plot, random);
    add_slope(level, plot, side, vec_scale(side, 40));
}

static void add_climb(cJSON *level, const Plot *plot, Random *random) {
    add_slope(level, plot, any_side(plot, random), vec_scale(plot->in, -40));
}

static void add_narrows(cJSON *level, const Plot *plot, Random *random) {
    Vec side = any_side(plot, random);
    double middle = random_between(random, 0, 0.35), half = 6 / reach(plot, side);
    for (int end = -1; end <= 1; end += 2)
        set_line(add(level, "walls", "{\"closed\": true}"),
                 (Vec[]){at(plot, -0.6, side, end),
                         at(plot, 0, side, lesser(middle + end * half, 0.85)),
                         at(plot, 0.6, side, end)},
                 3);
}

static void add_causeway(cJSON *level, const Plot *plot, Random *random) {
    Vec side = any_side(plot, random);
    double middle = random_between(random, 0, 0.2), half = 6 / reach(plot, side);
    for (int end = -1; end <= 1; end += 2)
        set_band(add(level, "zones", "{\"role\": \"water\", \"round\": 3}"), plot, 0.5, side,
                 lesser(middle + end * half, 0.75), end);
}

const Obstacle obstacles[OBSTACLES] = {
    {"Hillside", "The slope bends the path, so aim uphill.", add_hillside, true},
    {"Island", "Go round the island, or bank past it.", add_island, false},
    {"Sliding Door", "Putt when the door is about to clear your line.", add_door, true},
    {"Windmill", "Watch the sail, and pick your moment.", add_windmill, false},
    {"Causeway", "Only the middle is dry.", add_causeway, true},
    {"Pond", "Water costs a stroke.", add_pond, false},
    {"Narrows", "Find the gap.", add_narrows, true},
    {"Skittles", "There is a line between the posts.", add_posts, false},
    {"The Climb", "Too gentle a putt comes back to you.", add_climb, true},
    {"Bunker", "Sand eats speed.", add_bunker, false},
};
