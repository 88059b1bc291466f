// A level, its world and a simulation of it, for a test.
#pragma once

#include <glob.h>

#include "level/world.h"

typedef struct {
    char *json;
    Level level;
    World *world;
    Sim *sim;
} Scene;

// From JSON, given as for printf, in which ' stands for ". A bad level fails the test.
Scene *scene_new(const char *format, ...) __attribute__((format(printf, 1, 2)));
Scene *scene_from_file(const char *path);
// From tests/levels/NAME.json.
Scene *scene_load(const char *name);
// The levels in tests/levels/FOLDER, to globfree(). The test fails if there are none.
glob_t level_files(const char *folder);
void scene_free(Scene *scene);
// The next event other than EVENT_STEP; the test fails if there is none.
Event scene_next(Scene *scene);
// Runs on to a time, and returns how many events other than steps there were.
int scene_run(Scene *scene, double until);
// The same, for the events of one kind.
int scene_count(Scene *scene, EventKind kind, double until);
BallView scene_ball(const Scene *scene, int ball);
// The energy of all balls: of their motion, spin and height.
double sim_energy(const Sim *sim);
// Runs on to the next event of a kind; the test fails if there is none.
Event scene_until(Scene *scene, EventKind kind);
// Whether two simulations are at the same time, with the same balls to the last bit.
bool sims_agree(const Sim *one, const Sim *other);
// How many levels a property test should try: `usual`, times $CAROM_TEST_EFFORT.
uint64_t test_rounds(uint64_t usual);
