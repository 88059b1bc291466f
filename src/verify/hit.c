// px py vx vy x1 y1 x2 y2 -> the time of the hit, or none
#include "algebra/notation.h"
#include "verify/exhibit.h"

enum { POSITION = 0, VELOCITY = 2, FROM = 4, TO = 6 };

static const Case cases[] = {
    {"a drop on a level wall", NUMBERS(0, 6, 0, -2, -5, 0, 5, 0)},
    {"an upright wall", NUMBERS(1, 1, 2, 1, 9, 0, 9, 8)},
    {"a slanted wall", NUMBERS(2, 2, 2, 1, 12, 0, 0, 9)},
    {"a wall given backwards", NUMBERS(2, 2, 2, 1, 0, 9, 12, 0)},
    {"a ball that is leaving", NUMBERS(0, 6, 0, 2, -5, 0, 5, 0)},
    {"a shot past the wall's end", NUMBERS(0, 6, 4, -2, -5, 0, 5, 0)},
    {"a shot past the wall's start", NUMBERS(0, 6, -4, -2, -5, 0, 5, 0)},
    {"a parallel shot", NUMBERS(0, 6, 3, 0, -5, 0, 5, 0)},
    {"a parallel shot by a slanted wall", NUMBERS(0, 4, 4, 3, 0, 0, 8, 6)},
    {"a ball that stands still", NUMBERS(0, 6, 0, 0, -5, 0, 5, 0)},
    {"a ball that has just left", NUMBERS(0, 0.0625, 1, 2, -5, 0, 5, 0)},
    {"a hit near the wall's end", NUMBERS(0, 4, 4.875, -4, -5, 0, 5, 0)},
    {"a near miss", NUMBERS(0, 4, 5.125, -4, -5, 0, 5, 0)},
    {"a fast ball", NUMBERS(0, 50, 30, -1000, -5, 0, 5, 0)},
    {"a slow ball", NUMBERS(0, 6, 0.01, -0.02, -5, 0, 5, 0)},
};

static Numbers invent(Random *random) {
    Vec p = invent_pair(random, 5), v = invent_pair(random, 5);
    Vec from = invent_pair(random, 12), to = invent_pair(random, 12);
    return (Numbers)NUMBERS(p.x, p.y, v.x, v.y, from.x, from.y, to.x, to.y);
}

static Numbers solve(const Numbers *given, Flaw flaw) {
    double time = flawed_hit(numbers_pair(given, POSITION), numbers_pair(given, VELOCITY),
                             numbers_pair(given, FROM), numbers_pair(given, TO), flaw);
    return (Numbers){!isnan(time), {time}};
}

static double scale(const Numbers *given, int index) {
    return greater(fabs(solve(given, (Flaw){0}).at[index]), 0.1);
}

static char *describe(const Numbers *given) {
    return text_format("The ball starts at %s with v = %s. The wall runs from %s to %s.",
                       neat_vector(numbers_pair(given, POSITION)).text,
                       neat_vector(numbers_pair(given, VELOCITY)).text,
                       neat_vector(numbers_pair(given, FROM)).text,
                       neat_vector(numbers_pair(given, TO)).text);
}

static void mark_time(cJSON *step, const Numbers *given, const Numbers *answer, bool right) {
    if (answer->count == 0)
        return;
    char *label = text_format("t = %s", neat(answer->at[0]).text);
    exhibit_point(
        step,
        vec_along(numbers_pair(given, POSITION), numbers_pair(given, VELOCITY), answer->at[0]),
        label, right);
    free(label);
}

static void stage(const Numbers *given, const Numbers *right, const Numbers *theirs, cJSON *level,
                  cJSON *step) {
    exhibit_wall(level, given->at + FROM, 2);
    exhibit_ball(level, numbers_pair(given, POSITION), numbers_pair(given, VELOCITY));
    if (right->count)
        cJSON_AddNumberToObject(step, "time", right->at[0]);
    else
        cJSON_AddNumberToObject(step, "stage", 0);
    mark_time(step, given, right, true);
    mark_time(step, given, theirs, false);
}

const Task task_hit = {.name = "hit",
                       .question = "px py vx vy x1 y1 x2 y2",
                       .answer = "the time, or none",
                       .answer_count = 1,
                       .may_be_none = true,
                       .cases = cases,
                       .case_count = COUNT_OF(cases),
                       .invent = invent,
                       .solve = solve,
                       .scale = scale,
                       .describe = describe,
                       .stage = stage};
