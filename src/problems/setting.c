#include "problems/setting.h"

#include "base/text.h"
#include "geom/box.h"
#include "level/json.h"

typedef struct {
    const Recipe *recipe;
    Random *random;
    cJSON *level;
} Draft;

static bool has(const Draft *draft, unsigned setting) {
    return draft->recipe->setting & setting;
}

static bool is(const Draft *draft, Difficulty difficulty) {
    return draft->recipe->difficulty == difficulty;
}

static double whole(const Draft *draft, int low, int high) {
    return low + (int)random_below(draft->random, (uint32_t)(high - low + 1));
}

static double sign(const Draft *draft) {
    return random_below(draft->random, 2) ? 1 : -1;
}

// Whole numbers, or in a hard problem halves. Neither of the two is 0.
static Vec slanted(const Draft *draft, int most) {
    int parts = is(draft, DIFFICULTY_HARD) ? 2 : 1;
    Vec pair;
    pair.x = sign(draft) * whole(draft, 1, most * parts) / parts;
    pair.y = sign(draft) * whole(draft, 1, most * parts) / parts;
    return pair;
}

static Vec three_four(const Draft *draft) {
    Vec pair = random_below(draft->random, 2) ? vec(3, 4) : vec(4, 3);
    pair.x *= sign(draft);
    pair.y *= sign(draft);
    return pair;
}

static Vec place(const Draft *draft) {
    double x = whole(draft, 0, 20);
    return vec(x, whole(draft, 0, 16));
}

static cJSON *add_to(const Draft *draft, const char *list) {
    cJSON *item = cJSON_CreateObject(), *items = json_get(draft->level, list);
    cJSON_AddItemToArray(items ? items : cJSON_AddArrayToObject(draft->level, list), item);
    return item;
}

static cJSON *add_wall(const Draft *draft, const Vec *corners, size_t count) {
    cJSON *wall = add_to(draft, "walls"), *points = cJSON_AddArrayToObject(wall, "points");
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToArray(points, json_from_point(corners[i]));
    return wall;
}

static cJSON *add_ball(const Draft *draft, Vec position, Vec velocity) {
    cJSON *ball = add_to(draft, "balls");
    json_set(ball, "position", json_from_point(position));
    json_set(ball, "velocity", json_from_point(velocity));
    return ball;
}

// So that a ball which flies high, or on after its bounce, stays in the level.
static void add_room(const Draft *draft, Vec middle, double reach) {
    Box box = box_grow((Box){middle, middle}, reach);
    Vec corners[] = {box.low, vec(box.high.x, box.low.y), box.high, vec(box.low.x, box.high.y)};
    cJSON_AddTrueToObject(add_wall(draft, corners, COUNT_OF(corners)), "closed");
}

static double add_gravity(const Draft *draft) {
    static const double planets[] = {9.8, 10, 1.6, 3.7};
    double g = is(draft, DIFFICULTY_EASY) ? 2 * whole(draft, 1, 5)
                                          : planets[random_below(draft->random, COUNT_OF(planets))];
    json_set(draft->level, "gravity", json_from_point(vec(0, -g)));
    return g;
}

// The hit is chosen first, and the start worked back from it.
static void shoot_at_wall(const Draft *draft) {
    bool tidy = is(draft, DIFFICULTY_EASY) || has(draft, SETTING_TIDY_WALL);
    Vec hit = place(draft), half = tidy ? three_four(draft) : slanted(draft, 5);
    Vec ends[] = {vec_sub(hit, half), vec_along(hit, half, whole(draft, 1, 2))};
    add_wall(draft, ends, 2);
    Vec velocity = has(draft, SETTING_TIDY_SPEED) ? three_four(draft) : slanted(draft, 6);
    if (has(draft, SETTING_TIDY_SPEED) && draft->recipe->topic == TOPIC_VECTORS)
        velocity = random_below(draft->random, 4)
                       ? vec_scale(velocity, whole(draft, 1, 3))
                       : vec(copysign(12, velocity.x), copysign(5, velocity.y));
    double time = whole(draft, 1, 4);
    Vec start = vec_along(hit, velocity, -time);
    if (has(draft, SETTING_GRAVITY)) {
        time = random_between(draft->random, 0.7, 2);
        start =
            vec_along(vec_along(hit, velocity, -time), vec(0, add_gravity(draft)), time * time / 2);
    }
    if (has(draft, SETTING_ANY_HIT)) {
        start = vec_add(start, slanted(draft, 1));
        start = vec(round(start.x) + 0.0, round(start.y) + 0.0);
    }
    cJSON *ball = add_ball(draft, start, velocity);
    if (has(draft, SETTING_DISTANCE))
        cJSON_AddNumberToObject(ball, "distance",
                                round(vec_distance(start, hit)) + whole(draft, 2, 7));
    if (has(draft, SETTING_DISTANCE | SETTING_GRAVITY))
        add_room(draft, hit, 30);
}

// An easy throw is level, from a height that takes whole seconds to fall.
static void throw_at_floor(const Draft *draft) {
    bool easy = is(draft, DIFFICULTY_EASY);
    double g = add_gravity(draft), time = whole(draft, 1, 3), floor = easy ? whole(draft, 0, 3) : 0;
    double height = easy ? g * time * time / 2 : whole(draft, 2, 10);
    Vec velocity = vec(whole(draft, 1, 7), 0);
    if (!easy)
        velocity.y = whole(draft, -3, 6);
    time = (velocity.y + sqrt(velocity.y * velocity.y + 2 * g * height)) / g;
    Vec start = vec(whole(draft, 1, 9), floor + height);
    double left = start.x - whole(draft, 1, 3), right = ceil(start.x + velocity.x * time) + 3;
    add_wall(draft, (Vec[]){{left, floor}, {right, floor}}, 2);
    add_ball(draft, start, velocity);
    add_room(draft, start, 100);
}

// They touch after a second.
static void collide_discs(const Draft *draft) {
    bool head_on = has(draft, SETTING_HEAD_ON);
    Vec centers[2] = {place(draft)}, apart = head_on                         ? vec(2, 0)
                                             : has(draft, SETTING_TIDY_WALL) ? three_four(draft)
                                                                             : slanted(draft, 3);
    centers[1] = vec_add(centers[0], apart);
    Vec velocities[2] = {slanted(draft, 5), vec(0, 0)};
    if (head_on) {
        velocities[0] = vec(whole(draft, 1, 6), 0);
        velocities[1] = vec(whole(draft, -4, 2), 0);
    } else if (is(draft, DIFFICULTY_HARD)) {
        velocities[1] = slanted(draft, 3);
    }
    for (int disc = 0; disc < 2; disc++) {
        cJSON *ball = add_ball(draft, vec_sub(centers[disc], velocities[disc]), velocities[disc]);
        cJSON_AddNumberToObject(ball, "radius", vec_length(apart) / 2);
        cJSON_AddNumberToObject(ball, "mass", whole(draft, 1, 5));
    }
}

cJSON *setting_draw(const Recipe *recipe, Random *random) {
    Draft draft = {recipe, random, cJSON_CreateObject()};
    char *name = text_format("Problem: %s", topic_names[recipe->topic]);
    cJSON_AddStringToObject(draft.level, "name", name);
    free(name);
    if (has(&draft, SETTING_SOFT))
        cJSON_AddNumberToObject(draft.level, "restitution",
                                is(&draft, DIFFICULTY_EASY) ? 0.5 : whole(&draft, 2, 9) / 10);
    if (has(&draft, SETTING_DISCS))
        collide_discs(&draft);
    else if (has(&draft, SETTING_FLOOR))
        throw_at_floor(&draft);
    else
        shoot_at_wall(&draft);
    return draft.level;
}
