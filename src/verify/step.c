// px py vx vy dt n x1 y1 ... xn yn -> px py vx vy
#include "algebra/notation.h"
#include "geom/box.h"
#include "geom/polygon.h"
#include "verify/exhibit.h"

enum { POSITION = 0, VELOCITY = 2, DT = 4, CORNERS = 5, ROOM = 6, MOST_BOUNCES = 200 };

#define BOX 4, 0, 0, 8, 0, 8, 4, 0, 4
#define RAMP 4, 0, 0, 8, 6, 8, 10, 0, 10
#define NOTCHED 8, 0, 0, 5, 0, 5, 4, 6, 4, 6, 0, 12, 0, 12, 8, 0, 8

// The corner's numbers are exact in binary, so that both its walls tie in any precision.
static const Case cases[] = {
    {"a step in the open", NUMBERS(1, 1, 4, 2, 0.5, BOX)},
    {"a bounce off the floor", NUMBERS(2, 2, 3, -4, 1, BOX)},
    {"a bounce off the right wall", NUMBERS(6, 1, 4, 1, 1.25, BOX)},
    {"a bounce off the last wall", NUMBERS(2, 1, -4, 1, 1.25, BOX)},
    {"a slanted wall", NUMBERS(4, 8, 0, -5, 1.5, RAMP)},
    {"a room given backwards", NUMBERS(2, 2, 3, -4, 1, 4, 0, 4, 8, 4, 8, 0, 0, 0)},
    {"a ball that is leaving", NUMBERS(2, 0.0625, 1, 2, 1, BOX)},
    {"a parallel shot", NUMBERS(1, 1, 4, 0, 1, BOX)},
    {"a ball that stands still", NUMBERS(1, 1, 0, 0, 1, BOX)},
    {"two walls in one step", NUMBERS(5, 1, 4, 3, 1.5, BOX)},
    {"a shot past a wall's end", NUMBERS(2, 6, 4, 0.5, 2, NOTCHED)},
    {"a thin obstacle", NUMBERS(3, 2, 5, 0.5, 0.75, NOTCHED)},
    {"a thin obstacle from behind", NUMBERS(8, 2, -5, 0.5, 0.75, NOTCHED)},
    {"a fast ball", NUMBERS(1, 1, 68, 23, 0.5, BOX)},
    {"a shot near a corner", NUMBERS(6, 2, 2, 1.9375, 1.5, BOX)},
    {"a shot into a corner", NUMBERS(6, 2, 2, 2, 1.5, BOX)},
};

static int corner_count(const Numbers *given) {
    return (int)given->at[CORNERS];
}

static Vec corner(const Numbers *given, int index) {
    return numbers_pair(given, ROOM + 2 * (index % corner_count(given)));
}

static bool is_inside(const Numbers *given, Vec point) {
    Vec corners[MAX_NUMBERS / 2] = {0};
    for (int i = 0; i < corner_count(given); i++)
        corners[i] = corner(given, i);
    return polygon_contains(corners, (size_t)corner_count(given), point);
}

// A star-shaped room about the ball.
static Numbers invent(Random *random) {
    Vec p = invent_pair(random, 0.7), v = invent_pair(random, 12);
    int corners = 4 + (int)random_below(random, 5), turn = random_below(random, 2) ? 360 : -360;
    Numbers given = NUMBERS(p.x, p.y, v.x, v.y, 0.25 * (1 + random_below(random, 10)), corners);
    for (int i = 0; i < corners; i++) {
        Vec toward = vec_from_degrees((i + random_between(random, 0, 0.4)) * turn / corners);
        Vec point = vec_scale(toward, random_between(random, 3, 9));
        given.at[given.count++] = text_round(point.x, 1);
        given.at[given.count++] = text_round(point.y, 1);
    }
    return given;
}

typedef struct {
    Vec position, velocity;
    double left;
    unsigned touching; // a bit for each wall that it has bounced off at this instant
} Flight;

// The wall that is hit within the time left, or -1.
static int next_wall(const Numbers *given, const Flight *flight, Flaw flaw, double *time) {
    int found = -1, walls = corner_count(given) - (flaw.fault == FAULT_OPEN_ROOM);
    bool seeks = flaw.fault == FAULT_ENDLESS_WALL || flaw.fault == FAULT_ONE_SIDED;
    for (int wall = 0; wall < walls; wall++) {
        double hit = flawed_hit(flight->position, flight->velocity, corner(given, wall),
                                corner(given, wall + 1), seeks ? flaw : (Flaw){0});
        bool better = found < 0 || (flaw.fault == FAULT_NOT_NEAREST ? flaw.form > 0 : hit < *time);
        if (!(flight->touching >> wall & 1) && hit <= flight->left && better) {
            found = wall;
            *time = hit;
        }
    }
    return found;
}

static Numbers solve(const Numbers *given, Flaw flaw) {
    Flight f = {numbers_pair(given, POSITION), numbers_pair(given, VELOCITY),
                flaw.fault == FAULT_NO_DT ? 1 : given->at[DT], 0};
    int most = flaw.fault == FAULT_FEW_BOUNCES                   ? 1 + flaw.form
               : flaw.fault == FAULT_STEP_RESTARTED && flaw.form ? 1
                                                                 : MOST_BOUNCES;
    double time = 0;
    for (int bounces = 0; bounces < most; bounces++) {
        int wall = next_wall(given, &f, flaw, &time);
        if (wall < 0 || (flaw.fault == FAULT_END_ONLY &&
                         is_inside(given, vec_along(f.position, f.velocity, f.left))))
            break;
        f.touching = (time > 0 ? 0 : f.touching) | 1U << wall;
        bool dropped = flaw.fault == FAULT_REST_DROPPED;
        if (!dropped || flaw.form == 0) // the other form does not move the ball at all
            f.position = vec_along(f.position, f.velocity, time);
        f.velocity = flawed_bounce(f.velocity,
                                   vec_sub(corner(given, wall + 1), corner(given, wall)), 1, flaw);
        if (dropped)
            return (Numbers)NUMBERS(f.position.x, f.position.y, f.velocity.x, f.velocity.y);
        f.left -= flaw.fault == FAULT_STEP_RESTARTED ? 0 : time;
    }
    Vec end = vec_along(f.position, f.velocity, f.left);
    return (Numbers)NUMBERS(end.x, end.y, f.velocity.x, f.velocity.y);
}

static double scale(const Numbers *given, int index) {
    Box room = box_empty();
    for (int i = 0; i < corner_count(given); i++)
        room = box_include(room, corner(given, i));
    return index < VELOCITY ? box_diagonal(room)
                            : greater(vec_length(numbers_pair(given, VELOCITY)), 1);
}

static Fault symptom(const Numbers *given, const Numbers *answer) {
    Vec end = numbers_pair(answer, POSITION);
    double speed = vec_length(numbers_pair(given, VELOCITY));
    bool bounces = !vec_equal(numbers_pair((Numbers[]){solve(given, (Flaw){0})}, VELOCITY),
                              numbers_pair(given, VELOCITY));
    // A long normal multiplies the speed at each bounce, until the numbers overflow.
    if (bounces && !(vec_length(numbers_pair(answer, VELOCITY)) <= 10 * speed))
        return FAULT_LONG_NORMAL;
    if (!isfinite(vec_square(end)))
        return FAULT_UNKNOWN;
    for (int i = 0; i < corner_count(given); i++)
        if (vec_distance(end, vec_nearest_on_segment(end, corner(given, i), corner(given, i + 1))) <
            1e-3)
            return FAULT_REST_DROPPED;
    Vec straight_on =
        vec_along(numbers_pair(given, POSITION), numbers_pair(given, VELOCITY), given->at[DT]);
    bool went_through = bounces && vec_distance(end, straight_on) < 1e-3;
    return went_through || !is_inside(given, end) ? FAULT_TUNNELLING : FAULT_UNKNOWN;
}

static char *describe(const Numbers *given) {
    return text_format(
        "The ball starts at %s with v = %s, in a room of %d corners, and flies for dt = %s.",
        neat_vector(numbers_pair(given, POSITION)).text,
        neat_vector(numbers_pair(given, VELOCITY)).text, corner_count(given),
        neat(given->at[DT]).text);
}

static void stage(const Numbers *given, const Numbers *right, const Numbers *theirs, cJSON *level,
                  cJSON *step) {
    exhibit_wall(level, given->at + ROOM, corner_count(given));
    exhibit_ball(level, numbers_pair(given, POSITION), numbers_pair(given, VELOCITY));
    cJSON_AddNumberToObject(step, "time", given->at[DT]);
    for (int own = 0; own < 2; own++) {
        Vec end = numbers_pair(own ? right : theirs, POSITION);
        exhibit_point(step, end, neat_vector(end).text, own);
    }
}

const Task task_step = {.name = "step",
                        .question = "px py vx vy dt n x1 y1 ... xn yn",
                        .answer = "px py vx vy",
                        .answer_count = 4,
                        .cases = cases,
                        .case_count = COUNT_OF(cases),
                        .invent = invent,
                        .solve = solve,
                        .scale = scale,
                        .symptom = symptom,
                        .describe = describe,
                        .stage = stage};
