#include "problems/problem.h"

#include <string.h>

#include "check/load.h"
#include "level/writer.h"
#include "problems/setting.h"
#include "study/working.h"

enum { MOST_DRAWS = 3000, FLIGHT_SAMPLES = 8, RECENT_ANSWERS = 8, MOST_REDRAWS = 20 };
// A shot is neither head on nor grazing, nor so near 45 degrees that a quarter turn would be right.
static const double LEAST_ANGLE = 12, MOST_ANGLE = 75, OFF_DIAGONAL = 4;
// It keeps this share of the wall between it and either end.
static const double END_SHARE = 0.1;
// Working from rounded numbers moves the answer by no more than this share.
static const double MOST_DRIFT = 0.04;
// With room for its labels, this fits a sheet's grid at one square to a unit.
static const Vec ROOM = {13, 10};

// ---- Telling problems apart ----

static uint64_t hash_text(const char *text, uint64_t seed) {
    Random mix = {seed};
    for (; *text; text++)
        mix.state = random_bits(&mix) + (unsigned char)*text;
    return random_bits(&mix);
}

// The slot of a hash in the table, or the free one where it would go. No hash is 0.
static uint64_t *slot_for(uint64_t *slots, size_t capacity, uint64_t hash) {
    size_t at = hash & (capacity - 1);
    while (slots[at] && slots[at] != hash)
        at = (at + 1) & (capacity - 1);
    return &slots[at];
}

// False if it was there already.
static bool seen_add(Seen *seen, uint64_t hash) {
    if (2 * seen->count >= seen->capacity) {
        size_t capacity = seen->capacity ? 2 * seen->capacity : 64;
        uint64_t *slots = memory_new(capacity, sizeof *slots);
        for (size_t i = 0; i < seen->capacity; i++)
            if (seen->slots[i])
                *slot_for(slots, capacity, seen->slots[i]) = seen->slots[i];
        free(seen->slots);
        *seen = (Seen){slots, seen->count, capacity};
    }
    uint64_t *slot = slot_for(seen->slots, seen->capacity, hash);
    bool fresh = *slot == 0;
    *slot = hash;
    seen->count += fresh;
    return fresh;
}

void seen_free(Seen *seen) {
    free(seen->slots);
    *seen = (Seen){0};
}

// ---- Its picture ----

static Vec pair(const Problem *problem, Quantity quantity) {
    return facts_value(&problem->facts, quantity).vector;
}

Vec problem_flight(const Problem *problem, double time) {
    const Facts *facts = &problem->facts;
    return vec_along(vec_along(facts->start, facts->velocity, time), facts->gravity,
                     time * time / 2);
}

// The velocity of a ball at a wall is drawn as it arrives, unless its start is known.
Vec problem_tail(const Problem *problem, Quantity quantity) {
    bool at_wall = problem->facts.bounce.event.touch != TOUCH_BALL;
    if (quantity == QUANTITY_NORMAL &&
        problem->recipe->setting & SETTING_FLOOR) // not at the answer
        return problem->facts.bounce.from;
    if (quantity != QUANTITY_INCOMING || !at_wall || problem->recipe->ask == quantity)
        return facts_anchor(&problem->facts, quantity);
    return problem_gives(problem, QUANTITY_START)
               ? problem->facts.start
               : vec_sub(pair(problem, QUANTITY_HIT), pair(problem, quantity));
}

Box problem_bounds(const Problem *problem) {
    const Event *event = &problem->facts.bounce.event;
    Box box = box_grow((Box){event->position, event->position}, event->own.radius);
    if (event->touch == TOUCH_BALL)
        box = box_union(box, box_grow((Box){event->their.position, event->their.position},
                                      event->their.radius));
    for (int i = 0; problem_gives(problem, QUANTITY_START) && i < FLIGHT_SAMPLES; i++)
        box = box_include(box, problem_flight(problem, problem->facts.time * i / FLIGHT_SAMPLES));
    for (Quantity quantity = QUANTITY_NONE + 1; quantity < QUANTITY_COUNT; quantity++) {
        if (quantity != problem->recipe->ask &&
            (!problem_gives(problem, quantity) || quantity == QUANTITY_GRAVITY))
            continue;
        if (quantity_kind(quantity) == VALUE_POINT)
            box = box_include(box, pair(problem, quantity));
        if (quantity_kind(quantity) == VALUE_VECTOR) {
            Vec tail = problem_tail(problem, quantity);
            box = box_include(box_include(box, tail), vec_add(tail, pair(problem, quantity)));
        }
    }
    return box;
}

// ---- Making one ----

static bool is_exact(Value value) {
    return vec_distance(value_as_written(value).vector, value.vector) < 1e-9;
}

static bool is_fair_shot(const Problem *problem) {
    const Event *event = &problem->facts.bounce.event;
    unsigned setting = problem->recipe->setting;
    double angle = pair(problem, QUANTITY_ANGLE_IN).x;
    bool any_angle = setting & (SETTING_HEAD_ON | SETTING_FLOOR);
    if (!any_angle &&
        (angle < LEAST_ANGLE || angle > MOST_ANGLE || fabs(angle - 45) < OFF_DIAGONAL))
        return false;
    if (setting & SETTING_DISCS)
        return event->touch == TOUCH_BALL && fabs(problem->facts.time - 1) < 1e-9 &&
               event->reflection.dot > 0.4;
    double length = vec_distance(event->wall_from, event->wall_to);
    double nearer = lesser(vec_distance(event->contact, event->wall_from),
                           vec_distance(event->contact, event->wall_to));
    Vec n = event->reflection.surface.normal;
    return event->touch == TOUCH_FACE && event->wall == 0 && nearer > END_SHARE * length &&
           length >= 4 && problem->facts.time > 0.5 && pair(problem, QUANTITY_GAP).x < -0.5 &&
           (any_angle || fabs(fabs(n.x) - fabs(n.y)) > 0.01);
}

// The arrow of the velocity is long enough to read, and does not end on the answer.
static bool is_worth_working(const Problem *problem) {
    const Facts *facts = &problem->facts;
    if (problem->recipe->setting & SETTING_ANY_HIT && fabs(facts->time - round(facts->time)) < 0.01)
        return false;
    if (problem->recipe->topic == TOPIC_HIT)
        return facts->time > 1.2;
    return problem_gives(problem, QUANTITY_START) || vec_length(facts->velocity) > 2.9;
}

// What is printed is all of what is given, and working from it leads to one clear answer.
static bool is_sound(const Problem *problem) {
    const Recipe *recipe = problem->recipe;
    Value answer = problem_answer(problem);
    if (!is_fair_shot(problem) || !is_worth_working(problem) || !value_is_known(answer) ||
        vec_length(answer.vector) < 0.5 ||
        (recipe->difficulty == DIFFICULTY_EASY && !is_exact(answer)))
        return false;
    for (Quantity quantity = QUANTITY_NONE + 1; quantity < QUANTITY_COUNT; quantity++)
        if (problem_gives(problem, quantity) && !is_exact(facts_value(&problem->facts, quantity)))
            return false;
    Vec size = box_size(problem_bounds(problem));
    if (!(recipe->setting & SETTING_GRAVITY) && (size.x > ROOM.x + 1e-9 || size.y > ROOM.y + 1e-9))
        return false;
    Box range = working_range(&(Context){.facts = &problem->facts}, quantity_name(recipe->ask));
    return box_diagonal(range) <= MOST_DRIFT * vec_length(answer.vector);
}

static bool draw_problem(Problem *problem, const Recipe *recipe, Random *random) {
    cJSON *level = setting_draw(recipe, random);
    *problem =
        (Problem){recipe, .level = writer_line(level), .given = quoted_quantities(recipe->text)};
    cJSON_Delete(level);
    Loaded *loaded = load_text("problem", problem->level, strlen(problem->level));
    bool good = loaded->world && facts_find(loaded->world, 1, &problem->facts) && is_sound(problem);
    load_free(loaded);
    bool incomplete = false;
    if (good)
        problem->text =
            context_fill(&(Context){.facts = &problem->facts}, recipe->text, &incomplete);
    return good && !incomplete;
}

bool problem_make(Problem *problem, const Recipe *recipe, Random *random, Seen *seen) {
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        if (draw_problem(problem, recipe, random) &&
            seen_add(seen, hash_text(problem->text, 0) | 1))
            return true;
        problem_free(problem);
    }
    return false;
}

void problem_free(Problem *problem) {
    free(problem->text);
    free(problem->level);
    *problem = (Problem){0};
}

// ---- Sets ----

// The same shot in another place is no new problem to one who has just done it.
static bool repeats_answer(const Problems *problems, const Problem *problem) {
    for (size_t i = problems->count; i-- > 0 && problems->count - i <= RECENT_ANSWERS;)
        if (problems->items[i].recipe == problem->recipe &&
            vec_distance(problem_answer(&problems->items[i]).vector,
                         problem_answer(problem).vector) < 1e-6)
            return true;
    return false;
}

bool problems_make(Problems *problems, const SetPlan *plan, const char *student, Seen *seen) {
    Random random = {hash_text(student, plan->seed)};
    for (size_t i = 0; i < plan->count; i++) {
        Topic topic = plan->topics.items[i * plan->topics.count / plan->count];
        const Recipe *recipe = recipe_for(topic, plan->difficulty, plan->seed + i);
        Problem problem = {0};
        int redraws =
            problems->count > RECENT_ANSWERS * TOPICS ? 0 : MOST_REDRAWS; // no sheet is so long
        do {
            problem_free(&problem);
            if (!problem_make(&problem, recipe, &random, seen))
                return false;
        } while (redraws-- > 0 && repeats_answer(problems, &problem));
        array_push(problems, problem);
    }
    return true;
}

void problems_free(Problems *problems) {
    for (size_t i = 0; i < problems->count; i++)
        problem_free(&problems->items[i]);
    array_free(problems);
}
