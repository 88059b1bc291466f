// vx vy x1 y1 x2 y2 e -> dx dy
#include "algebra/notation.h"
#include "verify/exhibit.h"

enum { VELOCITY = 0, FROM = 2, TO = 4, RESTITUTION = 6 };

static const Case cases[] = {
    {"a level wall", NUMBERS(3, -4, -5, 0, 5, 0, 1)},
    {"an upright wall", NUMBERS(3, -4, 2, -5, 2, 5, 1)},
    {"a slanted wall", NUMBERS(0, -5, 0, 0, 8, 6, 1)},
    {"a wall given backwards", NUMBERS(0, -5, 8, 6, 0, 0, 1)},
    {"a ball from below", NUMBERS(3, 4, -5, 0, 5, 0, 1)},
    {"a shot head on", NUMBERS(6, -8, 0, 0, 8, 6, 1)},
    {"a wall away from the origin", NUMBERS(2, 1, 12, 1, 9, 5, 1)},
    {"a soft wall", NUMBERS(3, -4, -5, 0, 5, 0, 0.5)},
    {"a soft, slanted wall", NUMBERS(0, -5, 0, 0, 8, 6, 0.25)},
    {"a dead wall", NUMBERS(0, -5, 0, 0, 8, 6, 0)},
    {"a parallel shot", NUMBERS(4, 3, 0, 0, 8, 6, 1)},
    {"a grazing shot", NUMBERS(10, 4, 0, 0, 7, 3, 1)},
    {"a short wall", NUMBERS(1, -2, 0, 0, 0.125, 0.0625, 1)},
    {"a fast ball", NUMBERS(3000, -4000, 0, 0, 5, 12, 0.75)},
};

static Numbers invent(Random *random) {
    Vec v = invent_pair(random, 10), from = invent_pair(random, 10), to = invent_pair(random, 10);
    return (Numbers)NUMBERS(v.x, v.y, from.x, from.y, to.x, to.y, 0.25 * random_below(random, 5));
}

static Vec wall_of(const Numbers *given) {
    return vec_sub(numbers_pair(given, TO), numbers_pair(given, FROM));
}

static Numbers solve(const Numbers *given, Flaw flaw) {
    Vec d =
        flawed_bounce(numbers_pair(given, VELOCITY), wall_of(given), given->at[RESTITUTION], flaw);
    return (Numbers)NUMBERS(d.x, d.y);
}

static double scale(const Numbers *given, int index) {
    (void)index;
    return vec_length(numbers_pair(given, VELOCITY));
}

static char *describe(const Numbers *given) {
    return text_format("v = %s meets the wall from %s to %s, with e = %s.",
                       neat_vector(numbers_pair(given, VELOCITY)).text,
                       neat_vector(numbers_pair(given, FROM)).text,
                       neat_vector(numbers_pair(given, TO)).text,
                       neat(given->at[RESTITUTION]).text);
}

static void stage(const Numbers *given, const Numbers *right, const Numbers *theirs, cJSON *level,
                  cJSON *step) {
    Vec v = numbers_pair(given, VELOCITY), wall = wall_of(given);
    Vec middle = vec_along(numbers_pair(given, FROM), wall, 0.5);
    cJSON_AddNumberToObject(level, "restitution", given->at[RESTITUTION]);
    exhibit_wall(level, given->at + FROM, 2);
    if (vec_cross(v, wall) != 0) {
        exhibit_ball(level, vec_along(middle, vec_unit(v), -vec_length(wall) / 2), v);
        cJSON_AddStringToObject(step, "show", "diagram");
        cJSON_AddNumberToObject(step, "stage", 8);
        exhibit_arrow(step, "hit", middle, numbers_pair(theirs, 0), false);
        return;
    }
    Vec beside = vec_along(middle, vec_perp(wall), 0.1); // a parallel shot has no bounce to show
    exhibit_ball(level, beside, v);
    cJSON_AddNumberToObject(step, "stage", 0);
    exhibit_arrow(step, NULL, beside, numbers_pair(right, 0), true);
    exhibit_arrow(step, NULL, beside, numbers_pair(theirs, 0), false);
}

const Task task_reflect = {.name = "reflect",
                           .question = "vx vy x1 y1 x2 y2 e",
                           .answer = "dx dy",
                           .answer_count = 2,
                           .cases = cases,
                           .case_count = COUNT_OF(cases),
                           .invent = invent,
                           .solve = solve,
                           .scale = scale,
                           .describe = describe,
                           .stage = stage};
