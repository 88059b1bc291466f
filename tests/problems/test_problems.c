// Generated problems, against a solver that shares no code with the engine or with the key.
#include <complex.h>
#include <string.h>

#include "level/json.h"
#include "problems/problem.h"
#include "study/guess.h"
#include "study/working.h"
#include "support/check.h"

typedef double complex Z;
typedef Z Rounding(Z value);

static Z exactly(Z value) {
    return value;
}

// As a student writes down each result, and goes on from that.
static Z to_two_places(Z value) {
    return round(creal(value) * 100) / 100 + I * round(cimag(value) * 100) / 100;
}

static double dot(Z a, Z b) {
    return creal(a * conj(b));
}

static Z read_at(const cJSON *level, const char *path, Z absent) {
    const cJSON *value = json_find(level, path);
    Vec pair;
    return !value ? absent : json_to_point(value, &pair) ? pair.x + I * pair.y : value->valuedouble;
}

static Z solve_discs(const cJSON *level, Quantity ask, Rounding *r) {
    Z v = read_at(level, "balls[0].velocity", 0), v2 = read_at(level, "balls[1].velocity", 0);
    Z apart =
        read_at(level, "balls[0].position", 0) + v - read_at(level, "balls[1].position", 0) - v2;
    Z m = read_at(level, "balls[0].mass", 1), m2 = read_at(level, "balls[1].mass", 1);
    Z n = r(apart / r(cabs(apart))), u = r((m * v + m2 * v2) / (m + m2));
    Z a = r(r(dot(u - v, n)) * n),
      out = r(r(v - u + (1 + read_at(level, "restitution", 1)) * a) + u);
    return ask == QUANTITY_OUTGOING ? out : r((m * v + m2 * v2 - m * out) / m2);
}

static Z solve_wall(const cJSON *level, Quantity ask, Rounding *r) {
    Z p = read_at(level, "walls[0].points[0]", 0), w = read_at(level, "walls[0].points[1]", 0) - p;
    Z start = read_at(level, "balls[0].position", 0), v0 = read_at(level, "balls[0].velocity", 0);
    Z g = read_at(level, "gravity", 0),
      n = r(I * w / r(cabs(w))) * copysign(1, dot(I * w, start - p));
    double gap = creal(r(dot(n, p - start))), closing = creal(r(dot(n, v0))),
           pull = creal(r(dot(n, g)));
    Z t =
        r(pull == 0 ? gap / closing : -(closing + sqrt(closing * closing + 2 * pull * gap)) / pull);
    Z v = r(v0 + t * g), hit = r(start + t * r((v0 + v) / 2)), along = r(dot(-v, n)),
      a = r(along * n);
    Z d = r(v + (1 + read_at(level, "restitution", 1)) * a), leg = r(cabs(hit - start));
    Z left = r(read_at(level, "balls[0].distance", 0) - leg);
    Z in = r(acos(creal(along / r(cabs(v)))) * 180 / M_PI),
      out = r(acos(dot(d, n) / creal(r(cabs(d)))) * 180 / M_PI);
    const Z answers[QUANTITY_COUNT] = {[QUANTITY_WALL] = w,
                                       [QUANTITY_SPEED_IN] = cabs(v),
                                       [QUANTITY_LEG] = leg,
                                       [QUANTITY_CLOSING] = closing,
                                       [QUANTITY_PROJECTION] = a,
                                       [QUANTITY_ANGLE_IN] = in,
                                       [QUANTITY_NORMAL] = n,
                                       [QUANTITY_TURNED] = d,
                                       [QUANTITY_TURN] = 180 - 2 * in,
                                       [QUANTITY_SPEED_OUT] = cabs(d),
                                       [QUANTITY_ANGLE_OUT] = out,
                                       [QUANTITY_TIME] = t,
                                       [QUANTITY_HIT] = hit,
                                       [QUANTITY_LEFT] = left,
                                       [QUANTITY_END] = hit + left / cabs(d) * d,
                                       [QUANTITY_INCOMING] = v,
                                       [QUANTITY_PEAK] = cimag(d) * cimag(d) / (2 * cabs(g))};
    return r(answers[ask]);
}

static Value solve(const Problem *problem, Rounding *r) {
    cJSON *level = json_parse(problem->level);
    Z answer =
        (json_find(level, "balls[1]") ? solve_discs : solve_wall)(level, problem->recipe->ask, r);
    cJSON_Delete(level);
    return (Value){problem_answer(problem).kind, {creal(answer), cimag(answer)}};
}

static void check_problem(const Problem *problem) {
    Value answer = problem_answer(problem), worked = solve(problem, to_two_places);
    check(vec_distance(solve(problem, exactly).vector, answer.vector) < 1e-8, "%s", problem->level);
    Ask ask = {{.facts = &problem->facts}, quantity_name(problem->recipe->ask), true};
    check(guess_judge(&ask, worked).mistake == MISTAKE_NONE, "%s is refused for: %s",
          neat_value(worked).text, problem->text);
    answer.vector = vec_scale(answer.vector, 1.1);
    check(guess_judge(&ask, answer).mistake != MISTAKE_NONE, "10%% too much passes for: %s",
          problem->text);

    // The key gets there from what is given.
    Steps steps = working_steps(&problem->facts, problem->recipe->ask, problem->given);
    for (const Step *step = steps.items; step < array_end(&steps); step++)
        check(step->formula, "%s in: %s", step->symbol, problem->text);
    array_free(&steps);
}

static void check_is_easy(const Problem *problem) {
    cJSON *level = json_parse(problem->level);
    json_set(level, "restitution", NULL);
    char *text = cJSON_PrintUnformatted(level);
    Z w = read_at(level, "walls[0].points[1]", 0) - read_at(level, "walls[0].points[0]", 0);
    double lean = lesser(fabs(creal(w)), fabs(cimag(w)));
    check(!strchr(text, '.') && (lean == 0 || fabs(lean / cabs(w) - 0.6) < 1e-12), "%s", text);
    free(text);
    cJSON_Delete(level);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(((const Problem *)a)->text, ((const Problem *)b)->text);
}

static Problems make(Difficulty difficulty, size_t count, uint64_t seed, const char *student) {
    Topic topics[TOPICS];
    for (Topic topic = 0; topic < TOPICS; topic++)
        topics[topic] = topic;
    Problems problems = {0};
    Seen seen = {0};
    assert_true(problems_make(
        &problems, &(SetPlan){{topics, TOPICS, TOPICS}, difficulty, count, seed}, student, &seen));
    seen_free(&seen);
    return problems;
}

TEST(ten_thousand_problems_are_right_fair_and_all_different) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        Problems problems = make(difficulty, 3334, 7, "");
        qsort(problems.items, problems.count, sizeof(Problem), compare_texts);
        for (size_t i = 0; i < problems.count; i++) {
            check_problem(&problems.items[i]);
            if (difficulty == DIFFICULTY_EASY)
                check_is_easy(&problems.items[i]);
            assert_true(i == 0 || compare_texts(&problems.items[i - 1], &problems.items[i]) != 0);
        }
        problems_free(&problems);
    }
}

TEST(students_get_the_same_kinds_of_problem_with_their_own_numbers) {
    Problems sets[] = {make(DIFFICULTY_MEDIUM, 10, 3, "Ada"), make(DIFFICULTY_MEDIUM, 10, 3, "Ada"),
                       make(DIFFICULTY_MEDIUM, 10, 3, "Adb"),
                       make(DIFFICULTY_MEDIUM, 10, 4, "Ada")};
    for (size_t i = 0; i < 10; i++) {
        assert_string_equal(sets[0].items[i].text, sets[1].items[i].text);
        assert_ptr_equal(sets[0].items[i].recipe, sets[2].items[i].recipe);
        assert_string_not_equal(sets[0].items[i].text, sets[2].items[i].text);
        assert_string_not_equal(sets[0].items[i].text, sets[3].items[i].text);
    }
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        problems_free(&sets[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_problems_are_right_fair_and_all_different),
        cmocka_unit_test(students_get_the_same_kinds_of_problem_with_their_own_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
