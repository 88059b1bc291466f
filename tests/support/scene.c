#include "support/scene.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "level/read.h"
#include "support/check.h"

enum { MAX_STEPS = 10000000 };

// Takes over the text.
static Scene *scene_of(char *json) {
    Scene *scene = memory_new(1, sizeof *scene);
    scene->json = json;
    check(level_parse(&scene->level, json), "not a level: %s", json);
    scene->world = world_from_level(&scene->level);
    scene->sim = sim_new(scene->world);
    return scene;
}

Scene *scene_new(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *json = text_vformat(format, values);
    va_end(values);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return scene_of(json);
}

Scene *scene_from_file(const char *path) {
    char *json = NULL;
    size_t size = 0;
    FILE *file = fopen(path, "r");
    check(file && getdelim(&json, &size, 0, file) > 0, "cannot read %s", path);
    fclose(file);
    return scene_of(json);
}

Scene *scene_load(const char *name) {
    char *path = text_format("%s/tests/levels/%s.json", getenv("SOURCE_DIR"), name);
    Scene *scene = scene_from_file(path);
    free(path);
    return scene;
}

glob_t level_files(const char *folder) {
    char *pattern = text_format("%s/tests/levels/%s/*.json", getenv("SOURCE_DIR"), folder);
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    free(pattern);
    return found;
}

void scene_free(Scene *scene) {
    sim_free(scene->sim);
    world_free(scene->world);
    level_free(&scene->level);
    free(scene->json);
    free(scene);
}

Event scene_next(Scene *scene) {
    Event event;
    int steps = 0;
    do
        check(sim_next(scene->sim, INFINITY, &event) && steps++ < MAX_STEPS,
              "nothing more happens");
    while (event.kind == EVENT_STEP);
    return event;
}

int scene_run(Scene *scene, double until) {
    int events = 0, steps = 0;
    for (Event event; sim_next(scene->sim, until, &event); events += event.kind != EVENT_STEP)
        check(steps++ < MAX_STEPS, "time stands still at %g", event.time);
    return events;
}

int scene_count(Scene *scene, EventKind kind, double until) {
    int events = 0, steps = 0;
    for (Event event; sim_next(scene->sim, until, &event); events += event.kind == kind)
        check(steps++ < MAX_STEPS, "time stands still at %g", event.time);
    return events;
}

BallView scene_ball(const Scene *scene, int ball) {
    return sim_ball(scene->sim, ball);
}

double sim_energy(const Sim *sim) {
    double sum = 0;
    for (int ball = 0; ball < sim_ball_count(sim); ball++) {
        BallView it = sim_ball(sim, ball);
        double rim = radians(it.spin) * it.radius;
        sum += it.mass * ((vec_square(it.velocity) + it.inertia * rim * rim) / 2 -
                          vec_dot(sim_physics(sim).gravity, it.position));
    }
    return sum;
}

Event scene_until(Scene *scene, EventKind kind) {
    for (int steps = 0; steps < MAX_STEPS; steps++) {
        Event event = scene_next(scene);
        if (event.kind == kind)
            return event;
    }
    check_fail(__FILE__, __LINE__, "no event of kind %d", kind);
}

bool sims_agree(const Sim *one, const Sim *other) {
    bool same = sim_time(one) == sim_time(other) && sim_bounces(one) == sim_bounces(other);
    for (int ball = 0; same && ball < sim_ball_count(one); ball++) {
        BallView a = sim_ball(one, ball), b = sim_ball(other, ball);
        same = a.state == b.state && a.bounces == b.bounces && vec_equal(a.position, b.position) &&
               vec_equal(a.velocity, b.velocity) && a.spin == b.spin;
    }
    return same;
}

uint64_t test_rounds(uint64_t usual) {
    const char *effort = getenv("CAROM_TEST_EFFORT");
    return effort ? (uint64_t)((double)usual * strtod(effort, NULL)) : usual;
}
