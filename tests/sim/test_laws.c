// Levels in which many things touch, against the rules of motion and against a second opinion.
#include <string.h>

#include "support/arrange.h"
#include "support/check.h"
#include "support/image.h"
#include "support/invariants.h"
#include "support/laws.h"
#include "support/reference.h"
#include "support/scene.h"

typedef const char *Trial(Scene *scene);

static const char *obeys_the_laws(Scene *scene) {
    const char *fault = law_fault(scene->sim, 600, 20);
    return fault ? fault : run_fault(scene->sim, scene->level.balls.count > 1 ? 1000 : 200, 1000);
}

// For levels so degenerate that the laws cannot tell which wall is meant.
static const char *runs_soundly(Scene *scene) {
    const Level *level = &scene->level;
    bool elastic = level->balls.count == 1 && level->restitution == 1 && !level->movers.count;
    double energy = sim_energy(scene->sim);
    const char *fault = run_fault(scene->sim, level->balls.count > 1 ? 1000 : 200, 1000);
    bool kept =
        fabs(sim_energy(scene->sim) / energy - 1) < (vec_is_zero(level->gravity) ? 1e-11 : 1e-9);
    return fault || kept || !elastic ? fault : "an elastic ball has not kept its energy";
}

static const char *agrees_with_plain_steps(Scene *scene) {
    return reference_fault(scene->sim, 2);
}

static const char *agrees_with_its_image(Scene *scene) {
    return image_fault(scene->json);
}

static void try_folder(const char *folder, Trial *trial) {
    glob_t found = level_files(folder);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Scene *scene = scene_from_file(found.gl_pathv[i]);
        check(drop_misplaced_balls(scene->sim), "%s has no ball", found.gl_pathv[i]);
        const char *fault = trial(scene);
        check(!fault, "%s: %s", found.gl_pathv[i], fault);
        scene_free(scene);
    }
    globfree(&found);
}

TEST(the_kept_levels_obey_the_laws) {
    try_folder("contacts/laws", obeys_the_laws);
}

TEST(the_kept_levels_run_soundly) {
    try_folder("contacts/sound", runs_soundly);
}

TEST(the_kept_levels_agree_with_plain_steps) {
    try_folder("contacts/reference", agrees_with_plain_steps);
}

TEST(the_kept_levels_agree_with_their_images) {
    try_folder("contacts/image", agrees_with_its_image);
}

TEST(arranged_levels_obey_the_laws_and_seldom_need_a_last_resort) {
    uint64_t rounds = 400, resorts = 0;
    for (uint64_t seed = 0; seed < rounds; seed++) {
        char *json = arrange_level(seed);
        Scene *scene = scene_new("%s", json);
        const char *fault = drop_misplaced_balls(scene->sim) ? obeys_the_laws(scene) : NULL;
        check(!fault || strstr(fault, "last resort"), "seed %llu: %s\n%s", (unsigned long long)seed,
              fault, json);
        resorts += fault != NULL;
        scene_free(scene);
        free(json);
    }
    assert_true(resorts <= rounds / 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kept_levels_obey_the_laws),
        cmocka_unit_test(the_kept_levels_run_soundly),
        cmocka_unit_test(the_kept_levels_agree_with_plain_steps),
        cmocka_unit_test(the_kept_levels_agree_with_their_images),
        cmocka_unit_test(arranged_levels_obey_the_laws_and_seldom_need_a_last_resort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
