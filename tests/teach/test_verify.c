// The answers that `carom verify` takes as right are the engine's own.
#include <string.h>

#include "check/load.h"
#include "study/bounce.h"
#include "support/check.h"
#include "verify/exhibit.h"
#include "verify/trial.h"

// What the engine makes of the level that would be saved for the case.
static Numbers engines_answer(const Task *task, const Case *tried) {
    char *json = exhibit_level(task, tried, NULL, FAULT_UNKNOWN);
    Loaded *loaded = load_text("case", json, strlen(json));
    check(loaded->world, "%s", json);
    Sim *sim = sim_new(loaded->world);
    Event event;
    Numbers answer = {0};
    if (task == &task_step)
        while (sim_next(sim, tried->given.at[4], &event))
            continue;
    else if (bounce_next(sim, NO_INDEX, &event))
        answer = (Numbers)NUMBERS(event.time);
    Vec p = sim_ball(sim, 0).position, v = sim_ball(sim, 0).velocity;
    Vec other = sim_ball(sim, sim_ball_count(sim) - 1).velocity;
    if (task == &task_reflect)
        answer = (Numbers)NUMBERS(v.x, v.y);
    else if (task == &task_step)
        answer = (Numbers)NUMBERS(p.x, p.y, v.x, v.y);
    else if (task == &task_collide)
        answer = (Numbers)NUMBERS(v.x, v.y, other.x, other.y);
    sim_free(sim);
    load_free(loaded);
    free(json);
    return answer;
}

TEST(every_case_of_every_task_agrees_with_the_engine) {
    const Task *tasks[] = {&task_reflect, &task_hit, &task_step, &task_collide};
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        Cases cases = trial_cases(tasks[i]);
        for (size_t j = 0; j < cases.count; j++) {
            Numbers right = tasks[i]->solve(&cases.items[j].given, (Flaw){0});
            Numbers real = engines_answer(tasks[i], &cases.items[j]);
            bool same = right.count == real.count;
            for (int k = 0; k < right.count; k++)
                same &= fabs(right.at[k] - real.at[k]) < 1e-7;
            check(same, "%s, case %zu: %s, not %s", tasks[i]->name, j + 1, trial_line(&real, 9),
                  trial_line(&right, 9));
        }
        array_free(&cases);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_of_every_task_agrees_with_the_engine)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
