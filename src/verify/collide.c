// x1 y1 vx1 vy1 m1 x2 y2 vx2 vy2 m2 e -> vx1 vy1 vx2 vy2
#include "algebra/notation.h"
#include "verify/exhibit.h"

// The second disc's numbers are the first's, DISC further on.
enum { POSITION = 0, VELOCITY = 2, MASS = 4, DISC = 5, RESTITUTION = 10 };

static const Case cases[] = {
    {"equal discs head on", NUMBERS(0, 0, 3, 0, 1, 2, 0, 0, 0, 1, 1)},
    {"a heavy disc on a light one", NUMBERS(0, 0, 3, 0, 2, 2, 0, 0, 0, 1, 1)},
    {"two discs that both move", NUMBERS(0, 0, 2, 0, 1, 2, 0, -4, 0, 3, 1)},
    {"the discs given backwards", NUMBERS(2, 0, 0, 0, 1, 0, 0, 3, 0, 2, 1)},
    {"equal discs at an angle", NUMBERS(0, 0, 5, 0, 1, 4, 3, 0, 0, 1, 1)},
    {"unequal discs at an angle", NUMBERS(1, 2, 5, 1, 3, 5, 5, -1, 2, 2, 1)},
    {"a soft collision", NUMBERS(0, 0, 4, 0, 1, 2, 0, 0, 0, 1, 0.5)},
    {"a soft collision at an angle", NUMBERS(0, 0, 5, 0, 3, 4, 3, 0, -1, 1, 0.5)},
    {"a dead collision", NUMBERS(0, 0, 3, 0, 2, 2, 0, 0, 0, 1, 0)},
    {"one disc catching another up", NUMBERS(0, 0, 5, 1, 1, 2, 0, 2, 1, 2, 1)},
    {"discs that are already leaving", NUMBERS(0, 0, -1, 0, 1, 2, 0, 2, 0, 2, 1)},
    {"a parallel shot", NUMBERS(0, 0, 0, 3, 1, 2, 0, 0, -1, 1, 1)},
    {"a very heavy disc", NUMBERS(0, 0, 3, 1, 1, 4, 3, 0, 0, 1000, 1)},
    {"fast discs", NUMBERS(0, 0, 3000, 500, 1, 4, 3, -2000, 0, 2, 0.75)},
};

static Numbers invent(Random *random) {
    Numbers given = {.count = RESTITUTION + 1};
    for (int i = 0; i < RESTITUTION; i++)
        given.at[i] =
            i % DISC == MASS ? invent_number(random, 0.5, 5) : invent_number(random, -5, 5);
    given.at[RESTITUTION] = 0.25 * random_below(random, 5);
    return given;
}

static Vec apart(const Numbers *given) {
    return vec_sub(numbers_pair(given, POSITION), numbers_pair(given, DISC + POSITION));
}

static Vec relative_velocity(const Numbers *given) {
    return vec_sub(numbers_pair(given, VELOCITY), numbers_pair(given, DISC + VELOCITY));
}

static bool are_closing(const Numbers *given) {
    return vec_dot(relative_velocity(given), apart(given)) < 0;
}

// Their relative velocity bounces as off a wall, and they share the change.
static Numbers solve(const Numbers *given, Flaw flaw) {
    Vec v = relative_velocity(given), normal = flaw.fault == FAULT_ONE_DIMENSION ? v : apart(given);
    bool applies = flaw.fault == FAULT_NO_BOUNCE || flaw.fault == FAULT_LONG_NORMAL ||
                   flaw.fault == FAULT_SIGN || flaw.fault == FAULT_NOT_DOUBLED ||
                   flaw.fault == FAULT_ELASTIC;
    Vec change = vec_sub(
        flawed_bounce(v, vec_perp(normal), given->at[RESTITUTION], applies ? flaw : (Flaw){0}), v);
    if (are_closing(given) ? flaw.fault == FAULT_LEAVING && flaw.form : flaw.fault != FAULT_LEAVING)
        change = vec(0, 0); // the fault's other form has the test the wrong way round
    double share = given->at[DISC + MASS] / (given->at[MASS] + given->at[DISC + MASS]);
    share = flaw.fault == FAULT_EQUAL_MASSES     ? 0.5
            : flaw.fault == FAULT_MASSES_SWAPPED ? 1 - share
                                                 : share;
    Vec first = vec_along(numbers_pair(given, VELOCITY), change, share);
    Vec second = vec_along(numbers_pair(given, DISC + VELOCITY), change, share - 1);
    return (Numbers)NUMBERS(first.x, first.y, second.x, second.y);
}

static double scale(const Numbers *given, int index) {
    (void)index;
    return vec_length(numbers_pair(given, VELOCITY)) +
           vec_length(numbers_pair(given, DISC + VELOCITY));
}

static char *describe(const Numbers *given) {
    return text_format(
        "A disc at %s with v = %s and m = %s touches one at %s with v2 = %s and m2 = %s; e = %s.",
        neat_vector(numbers_pair(given, POSITION)).text,
        neat_vector(numbers_pair(given, VELOCITY)).text, neat(given->at[MASS]).text,
        neat_vector(numbers_pair(given, DISC + POSITION)).text,
        neat_vector(numbers_pair(given, DISC + VELOCITY)).text, neat(given->at[DISC + MASS]).text,
        neat(given->at[RESTITUTION]).text);
}

static void stage(const Numbers *given, const Numbers *right, const Numbers *theirs, cJSON *level,
                  cJSON *step) {
    bool closing = are_closing(given);
    double radius = vec_length(apart(given)) / 2;
    double earlier = closing ? radius / vec_length(relative_velocity(given)) : 0;
    cJSON_AddNumberToObject(level, "restitution", given->at[RESTITUTION]);
    if (closing)
        cJSON_AddStringToObject(step, "show", "diagram");
    else
        cJSON_AddNumberToObject(step, "stage", 0);
    for (int disc = 0; disc < 2; disc++) {
        Vec position = numbers_pair(given, disc * DISC + POSITION),
            v = numbers_pair(given, disc * DISC + VELOCITY);
        cJSON *ball = exhibit_ball(level, vec_along(position, v, -earlier), v);
        cJSON_AddNumberToObject(ball, "radius", closing ? radius : 0.999 * radius);
        cJSON_AddNumberToObject(ball, "mass", given->at[disc * DISC + MASS]);
        if (!closing)
            exhibit_arrow(step, NULL, position, numbers_pair(right, 2 * disc), true);
        exhibit_arrow(step,
                      !closing ? NULL
                      : disc   ? "other_position"
                               : "hit",
                      position, numbers_pair(theirs, 2 * disc), false);
    }
}

const Task task_collide = {.name = "collide",
                           .question = "x1 y1 vx1 vy1 m1 x2 y2 vx2 vy2 m2 e",
                           .answer = "vx1 vy1 vx2 vy2",
                           .answer_count = 4,
                           .cases = cases,
                           .case_count = COUNT_OF(cases),
                           .invent = invent,
                           .solve = solve,
                           .scale = scale,
                           .describe = describe,
                           .stage = stage};
