// The levels in tests/levels/hard. Each does what its description says.
#include "base/text.h"
#include "check/load.h"
#include "support/check.h"
#include "support/invariants.h"
#include "support/scene.h"

static Loaded *load_hard(const char *name) {
    char *path = text_format("%s/tests/levels/hard/%s.json", getenv("SOURCE_DIR"), name);
    Loaded *loaded = load_or_report(path);
    check(loaded, "cannot load %s", path);
    free(path);
    return loaded;
}

static Event next_bounce(Sim *sim) {
    Event event;
    do
        check(sim_next(sim, INFINITY, &event), "no more bounces");
    while (!event_reflects(&event));
    return event;
}

TEST(all_have_a_sound_mesh_and_hold_their_ball) {
    glob_t found = level_files("hard");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Loaded *loaded = load_or_report(found.gl_pathv[i]);
        check(loaded, "cannot load %s", found.gl_pathv[i]);
        Sim *sim = sim_new(loaded->world);
        double speed = vec_length(sim_ball(sim, 0).velocity);
        const char *fault = mesh_fault(loaded->world);
        fault = fault ? fault : run_fault(sim, 2000, INFINITY);
        check(!fault, "%s: %s", found.gl_pathv[i], fault);
        assert_int_equal(sim_bounces(sim), 2000);
        assert_near(vec_length(sim_ball(sim, 0).velocity) / speed, 1, 1e-12);
        sim_free(sim);
        load_free(loaded);
    }
    globfree(&found);
}

TEST(the_first_bounce_is_as_described) {
    const struct {
        const char *name;
        EventKind kind;
        Vec position, outgoing;
    } cases[] = {
        {"corner-acute", EVENT_CORNER, {12, 0}, {-10, 1}},
        {"corner-grazed", EVENT_BOUNCE, {0, 6}, {2, 1}},
        {"corner-reflex", EVENT_CORNER, {4, 4}, {-3, -2}},
        {"corner-square", EVENT_CORNER, {10, 10}, {-1, -1}},
        {"corner-square-disc", EVENT_CORNER, {9, 9}, {-1, -1}},
        {"crawl", EVENT_BOUNCE, {2, 0}, {1e-3, 1e-9}},
        {"joint-straight", EVENT_BOUNCE, {5, 0}, {2, 3}},
        {"joint-straight-disc", EVENT_BOUNCE, {5, 0.5}, {0, 1}},
        {"pinch", EVENT_CORNER, {5, 5}, {1, -1}},
        {"start-on-open-edge", EVENT_BOUNCE, {10, 7.5}, {-2, 1}},
        {"start-touching", EVENT_BOUNCE, {5, 1}, {1, 2}},
        {"tee-decimal", EVENT_CORNER, {0.3, 0.1}, {-0.2, 1}},
        {"tip-end-on", EVENT_CORNER, {5, 5}, {-1, 0}},
        {"wedge-disc", EVENT_CORNER, {0.5 / sin(atan(0.02)), 0}, {1, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Loaded *loaded = load_hard(cases[i].name);
        Sim *sim = sim_new(loaded->world);
        Event event = next_bounce(sim);
        check(event.kind == cases[i].kind &&
                  vec_distance(event.position, cases[i].position) < 1e-11 &&
                  vec_distance(event.velocity, cases[i].outgoing) < 1e-13,
              "%s bounces otherwise", cases[i].name);
        sim_free(sim);
        load_free(loaded);
    }
}

TEST(a_divider_keeps_the_ball_on_its_side) {
    const char *names[] = {"bullet", "tee-decimal"};
    const double dividers[] = {5, 0.3};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Loaded *loaded = load_hard(names[i]);
        Sim *sim = sim_new(loaded->world);
        for (int bounce = 0; bounce < 20000; bounce++)
            assert_true(next_bounce(sim).position.x <= dividers[i] + 1e-12);
        sim_free(sim);
        load_free(loaded);
    }
}

TEST(the_wedge_turns_the_ball_round_in_314_bounces) {
    Loaded *loaded = load_hard("wedge-314");
    Sim *sim = sim_new(loaded->world);
    while (next_bounce(sim).position.x < 100 - 1e-9)
        continue;
    assert_int_equal(sim_bounces(sim), 314 + 1);
    sim_free(sim);
    load_free(loaded);
}

TEST(a_wall_that_lies_under_another_makes_no_corner) {
    Loaded *loaded = load_hard("../regressions/disc-on-doubled-wall");
    Sim *sim = sim_new(loaded->world);
    sim_use_shortcuts(sim, false);
    for (int bounce = 0; bounce < 300; bounce++)
        assert_int_equal(next_bounce(sim).kind, EVENT_BOUNCE);
    sim_free(sim);
    load_free(loaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_have_a_sound_mesh_and_hold_their_ball),
        cmocka_unit_test(the_first_bounce_is_as_described),
        cmocka_unit_test(a_divider_keeps_the_ball_on_its_side),
        cmocka_unit_test(the_wedge_turns_the_ball_round_in_314_bounces),
        cmocka_unit_test(a_wall_that_lies_under_another_makes_no_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
