#include "problems/setting.h"

#include "base/text.h"
#include "geom/box.h"
#include "level/json.h"

typedef struct {
    const Recipe *recipe;
    Random *random;
    cJSON *level;
} Builder;

static bool has(const Builder *builder, unsigned setting) {
    return builder->recipe->setting & setting;
}

static bool is(const Builder *builder, Difficulty difficulty) {
    return builder->recipe->difficulty == difficulty;
}

static double whole(const Builder *builder, int low, int high) {
    return low + (int)random_below(builder->random, (uint32_t)(high - low + 1));
}

static double sign(const Builder *builder) {
    return random_below(builder->random, 2) ? 1 : -1;
}

// Whole numbers, or in a hard problem halves. Neither of the two is 0.
static Vec slanted(const Builder *builder, int most) {
    int parts = is(builder, DIFFICULTY_HARD) ? 2 : 1;
    Vec pair;
    pair.x = sign(builder) * whole(builder, 1, most * parts) / parts;
    pair.y = sign(builder) * whole(builder, 1, most * parts) / parts;
    return pair;
}

static Vec three_four(const Builder *builder) {
    Vec pair = random_below(builder->random, 2) ? vec(3, 4) : vec(4, 3);
    pair.x *= sign(builder);
    pair.y *= sign(builder);
    return pair;
}

static Vec place(const Builder *builder) {
    double x = whole(builder, 0, 20);
    return vec(x, whole(builder, 0, 16));
}

static cJSON *add_to(const Builder *builder, const char *list) {
    cJSON *item = cJSON_CreateObject(), *items = json_get(builder->level, list);
    cJSON_AddItemToArray(items ? items : cJSON_AddArrayToObject(builder->level, list), item);
    return item;
}

static cJSON *add_wall(const Builder *builder, const Vec *corners, size_t count) {
    cJSON *wall = add_to(builder, "walls"), *points = cJSON_AddArrayToObject(wall, "points");
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToArray(points, json_from_point(corners[i]));
    return wall;
}

static cJSON *add_ball(const Builder *builder, Vec position, Vec velocity) {
    cJSON *ball = add_to(builder, "balls");
    json_set(ball, "position", json_from_point(position));
    json_set(ball, "velocity", json_from_point(velocity));
    return ball;
}

// So that a ball which flies high, or on after its bounce, stays in the level.
static void add_room(const Builder *builder, Vec middle, double reach) {
    Box box = box_grow((Box){middle, middle}, reach);
    Vec corners[] = {box.low, vec(box.high.x, box.low.y), box.high, vec(box.low.x, box.high.y)};
    cJSON_AddTrueToObject(add_wall(builder, corners, COUNT_OF(corners)), "closed");
}

static double add_gravity(const Builder *builder) {
    static const double planets[] = {9.8, 10, 1.6, 3.7};
    double g = is(builder, DIFFICULTY_EASY)
                   ? 2 * whole(builder, 1, 5)
                   : planets[random_below(builder->random, COUNT_OF(planets))];
    json_set(builder->level, "gravity", json_from_point(vec(0, -g)));
    return g;
}

// The hit is chosen first, and the start worked back from it.
static void shoot_at_wall(const Builder *builder) {
    bool tidy = is(builder, DIFFICULTY_EASY) || has(builder, SETTING_TIDY_WALL);
    Vec hit = place(builder), half = tidy ? three_four(builder) : slanted(builder, 5);
    Vec ends[] = {vec_sub(hit, half), vec_along(hit, half, whole(builder, 1, 2))};
    add_wall(builder, ends, 2);
    Vec velocity = has(builder, SETTING_TIDY_SPEED) ? three_four(builder) : slanted(builder, 6);
    if (has(builder, SETTING_TIDY_SPEED) && builder->recipe->topic == TOPIC_VECTORS)
        velocity = random_below(builder->random, 4)
                       ? vec_scale(velocity, whole(builder, 1, 3))
                       : vec(copysign(12, velocity.x), copysign(5, velocity.y));
    double time = whole(builder, 1, 4);
    Vec start = vec_along(hit, velocity, -time);
    if (has(builder, SETTING_GRAVITY)) {
        time = random_between(builder->random, 0.7, 2);
        start = vec_along(vec_along(hit, velocity, -time), vec(0, add_gravity(builder)),
                          time * time / 2);
    }
    if (has(builder, SETTING_ANY_HIT)) {
        start = vec_add(start, slanted(builder, 1));
        start = vec(round(start.x) + 0.0, round(start.y) + 0.0);
    }
    cJSON *ball = add_ball(builder, start, velocity);
    if (has(builder, SETTING_DISTANCE))
        cJSON_AddNumberToObject(ball, "distance",
                                round(vec_distance(start, hit)) + whole(builder, 2, 7));
    if (has(builder, SETTING_DISTANCE | SETTING_GRAVITY))
        add_room(builder, hit, 30);
}

// An easy throw is level, from a height that takes whole seconds to fall.
static void throw_at_floor(const Builder *builder) {
    bool easy = is(builder, DIFFICULTY_EASY);
    double g = add_gravity(builder), time = whole(builder, 1, 3),
           floor = easy ? whole(builder, 0, 3) : 0;
    double height = easy ? g * time * time / 2 : whole(builder, 2, 10);
    Vec velocity = vec(whole(builder, 1, 7), 0);
    if (!easy)
        velocity.y = whole(builder, -3, 6);
    time = (velocity.y + sqrt(velocity.y * velocity.y + 2 * g * height)) / g;
    Vec start = vec(whole(builder, 1, 9), floor + height);
    double left = start.x - whole(builder, 1, 3), right = ceil(start.x + velocity.x * time) + 3;
    add_wall(builder, (Vec[]){{left, floor}, {right, floor}}, 2);
    add_ball(builder, start, velocity);
    add_room(builder, start, 100);
}

// They touch after a second.
static void collide_discs(const Builder *builder) {
    bool head_on = has(builder, SETTING_HEAD_ON);
    Vec centers[2] = {place(builder)}, apart = head_on ? vec(2, 0)
                                               : has(builder, SETTING_TIDY_WALL)
                                                   ? three_four(builder)
                                                   : slanted(builder, 3);
    centers[1] = vec_add(centers[0], apart);
    Vec velocities[2] = {slanted(builder, 5), vec(0, 0)};
    if (head_on) {
        velocities[0] = vec(whole(builder, 1, 6), 0);
        velocities[1] = vec(whole(builder, -4, 2), 0);
    } else if (is(builder, DIFFICULTY_HARD)) {
        velocities[1] = slanted(builder, 3);
    }
    for (int disc = 0; disc < 2; disc++) {
        cJSON *ball = add_ball(builder, vec_sub(centers[disc], velocities[disc]), velocities[disc]);
        cJSON_AddNumberToObject(ball, "radius", vec_length(apart) / 2);
        cJSON_AddNumberToObject(ball, "mass", whole(builder, 1, 5));
    }
}

cJSON *setting_draw(const Recipe *recipe, Random *random) {
    Builder builder = {recipe, random, cJSON_CreateObject()};
    char *name = text_format("Problem: %s", topic_names[recipe->topic]);
    cJSON_AddStringToObject(builder.level, "name", name);
    free(name);
    if (has(&builder, SETTING_SOFT))
        cJSON_AddNumberToObject(builder.level, "restitution",
                                is(&builder, DIFFICULTY_EASY) ? 0.5 : whole(&builder, 2, 9) / 10);
    if (has(&builder, SETTING_DISCS))
        collide_discs(&builder);
    else if (has(&builder, SETTING_FLOOR))
        throw_at_floor(&builder);
    else
        shoot_at_wall(&builder);
    return builder.level;
}
