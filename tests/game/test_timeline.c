#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "check/load.h"
#include "game/sandbox.h"
#include "support/check.h"
#include "support/scene.h"

static Loaded *load_json(const char *json) {
    Loaded *loaded = load_text("test", json, strlen(json));
    check(loaded->world, "%s", load_headline(loaded));
    return loaded;
}

// A point that meets a wall of this corridor at 1, 3, 5 ... seconds.
static Loaded *corridor(void) {
    return load_json("{\"walls\": [{\"points\": [[0,0], [2,0], [2,1], [0,1]], \"closed\": true}],"
                     "\"balls\": [{\"position\": [1, 0.25], \"velocity\": [1, 0]}]}");
}

static bool is_bounce(void *context, const Event *event) {
    (void)context;
    return event_reflects(event);
}

static bool is_crossing(void *context, const Event *event) {
    (void)context;
    return event->kind == EVENT_CROSS;
}

static const Watcher bounces = {.see = is_bounce}, nothing = {0};

static double now(const Timeline *timeline) {
    return sim_time(timeline_sim(timeline));
}

static unsigned long steps_taken;

static bool counted_next(void *state, double until, Event *event) {
    steps_taken++;
    return sandbox_rules.next(state, until, event);
}

TEST(steps_go_bounce_by_bounce_both_ways) {
    Loaded *loaded = corridor();
    Timeline *timeline = timeline_new(&sandbox_rules, sim_new(loaded->world));
    for (int i = 0; i < 1500; i++) {
        assert_int_equal(timeline_advance(timeline, 1e6, bounces), SEEK_FOUND);
        assert_near(now(timeline), 1 + 2 * i, 1e-9);
    }
    Event event;
    for (int i = 1498; i >= 0; i--) {
        assert_int_equal(timeline_rewind(timeline, bounces, &event), SEEK_FOUND);
        assert_near(event.time, 1 + 2 * i, 1e-9);
        assert_near(now(timeline), event.time, 0);
        assert_int_equal(sim_bounces(timeline_sim(timeline)), i + 1);
    }
    assert_int_equal(timeline_rewind(timeline, bounces, &event), SEEK_ENDED);
    assert_near(now(timeline), 0, 0);
    timeline_free(timeline);
    load_free(loaded);
}

TEST(a_long_run_costs_no_more_memory_or_work_to_rewind) {
    Loaded *loaded = corridor();
    Rules counted = sandbox_rules;
    counted.next = counted_next;
    counted.only_moves = false;
    Timeline *timeline = timeline_new(&counted, sim_new(loaded->world));
    timeline_advance(timeline, 2e5, nothing);
    size_t bytes = timeline_bytes(timeline);
    timeline_advance(timeline, 1e6, nothing);
    assert_in_range(timeline_bytes(timeline), 1, bytes + bytes / 10);
    for (int i = 0; i < 600; i++) {
        Event event;
        steps_taken = 0;
        timeline_rewind(timeline, bounces, &event);
        assert_near(event.time, 1e6 - 1 - 2 * i, 1e-4);
        assert_in_range(steps_taken, 1, 3000);
    }
    timeline_free(timeline);
    load_free(loaded);
}

TEST(a_prepared_return_takes_no_work) {
    Loaded *loaded = corridor();
    Rules counted = sandbox_rules;
    counted.next = counted_next;
    counted.only_moves = false;
    Timeline *timeline = timeline_new(&counted, sim_new(loaded->world));
    timeline_advance(timeline, 1e6, nothing);
    int slices = 1;
    while (!timeline_prepare(timeline, 2001.5, 1e-9)) // a deadline that has passed
        slices++;
    assert_true(slices > 1);
    assert_near(now(timeline), 1e6, 0);
    steps_taken = 0;
    timeline_return(timeline, 2001.5);
    assert_in_range(steps_taken, 0, 1);
    assert_vec_near(sim_ball_position(timeline_sim(timeline), 0), 1.5, 0.25, 1e-9);
    timeline_free(timeline);
    load_free(loaded);
}

static bool mark_first_ball(void *timeline, const Event *event) {
    bool own = event_reflects(event) && event->ball == 0;
    if (own)
        timeline_mark(timeline);
    return own;
}

TEST(in_a_crowd_a_marked_instant_is_kept) {
    Loaded *loaded = load_json(
        "{\"walls\": [{\"center\": [0, 0], \"radius\": 10, \"sides\": 7}], \"balls\": ["
        "{\"position\": [1, 2], \"velocity\": [15, 0], \"copies\": 5000, \"spread\": 360}]}");
    Rules counted = sandbox_rules;
    counted.next = counted_next;
    counted.only_moves = false;
    Timeline *timeline = timeline_new(&counted, sim_new(loaded->world));
    for (int bounce = 0; bounce < 12; bounce++) {
        timeline_advance(timeline, 100, (Watcher){mark_first_ball, timeline, false, 0});
        double time = now(timeline);
        timeline_advance(timeline, time + 1e-3, nothing);
        steps_taken = 0;
        timeline_return(timeline, time);
        assert_in_range(steps_taken, 0, 2500);
    }
    timeline_free(timeline);
    load_free(loaded);
}

static bool is_never(void *context, const Event *event) {
    (void)context, (void)event;
    return false;
}

TEST(copies_are_replayed_with_few_events_and_the_same_bits) {
    Loaded *loaded = load_json(
        "{\"walls\": [{\"center\": [0, 0], \"radius\": 20, \"sides\": 7}], \"balls\": ["
        "{\"position\": [1, 2], \"velocity\": [25, 0], \"copies\": 300, \"spread\": 360}]}");
    Rules counted = sandbox_rules;
    counted.next = counted_next;
    Timeline *timeline = timeline_new(&counted, sim_new(loaded->world));
    Watcher watching = {.see = is_never};
    steps_taken = 0;
    timeline_advance(timeline, 20, watching);
    timeline_act(timeline, (Action){SANDBOX_AIM, .vector = {1, 2}});
    timeline_advance(timeline, 50, watching);
    unsigned long watched = steps_taken;
    Sim *first = sim_clone(timeline_sim(timeline));
    timeline_return(timeline, 0);
    steps_taken = 0;
    while (now(timeline) < 50)
        timeline_advance(timeline, 50, (Watcher){.deadline = 1e-9});
    assert_in_range(steps_taken, 1, watched / 10);
    assert_true(sims_agree(first, timeline_sim(timeline)));
    sim_free(first);
    timeline_free(timeline);
    load_free(loaded);
}

TEST(endless_actions_forget_only_the_oldest_history) {
    Loaded *loaded = corridor();
    Timeline *timeline = timeline_new(&sandbox_rules, sim_new(loaded->world));
    Action idle = {SANDBOX_SETTING + SETTING_RESTITUTION, .value = 1};
    for (int i = 1; i <= 600000; i++) {
        timeline_act(timeline, idle);
        if (i % 1000 == 0)
            timeline_advance(timeline, i / 1000.0, nothing);
    }
    assert_in_range(timeline_bytes(timeline), 1, 24 << 20);
    Event event;
    assert_int_equal(timeline_rewind(timeline, bounces, &event), SEEK_FOUND);
    assert_near(event.time, 599, 1e-6);
    timeline_free(timeline);
    load_free(loaded);
}

TEST(a_new_action_replaces_those_ahead) {
    Loaded *loaded = corridor();
    Timeline *timeline = timeline_new(&sandbox_rules, sim_new(loaded->world));
    Event event;
    timeline_advance(timeline, 2, nothing);
    timeline_act(timeline, (Action){SANDBOX_AIM, .vector = {0, 1}});
    timeline_rewind(timeline, bounces, &event);
    assert_false(timeline_act(timeline, (Action){SANDBOX_SETTING + SETTING_FRICTION, .value = -1}));
    assert_true(timeline_is_replaying(timeline));
    timeline_act(timeline, (Action){SANDBOX_AIM, .vector = {-0.5, 0}});
    assert_false(timeline_is_replaying(timeline));
    timeline_advance(timeline, 3, nothing);
    assert_vec_near(sim_ball_position(timeline_sim(timeline), 0), 1, 0.25, 1e-12);
    timeline_free(timeline);
    load_free(loaded);
}

static Loaded *busy_room(Random *random) {
    char *json = text_format(
        "{\"gravity\": [0, %d], \"restitution\": %g, \"walls\": ["
        "{\"points\": [[0,0], [6,1], [10,0], [10,10], [0,9]], \"closed\": true},"
        "{\"center\": [5, 5], \"radius\": 1, \"segments\": 12, \"kick\": 1}], \"balls\": ["
        "{\"position\": [2,7], \"angle\": %d, \"speed\": 9, \"radius\": 0.4},"
        "{\"position\": [8,7], \"angle\": 200, \"speed\": 5, \"radius\": 0.7, \"mass\": 3},"
        "{\"position\": [8,3], \"speed\": 4, \"angle\": 10, \"shape\": [[0,0], [0.5,0], [0,0.5]]},"
        "{\"position\": [2,3], \"angle\": 45, \"speed\": 20, \"copies\": 3, \"spread\": 30}]}",
        -5 * (int)random_below(random, 3), 1 - 0.25 * random_below(random, 4),
        (int)random_below(random, 360));
    Loaded *loaded = load_json(json);
    free(json);
    return loaded;
}

static Action any_action(Random *random) {
    return (Action){(int)random_below(random, SANDBOX_SETTING + SETTING_COUNT),
                    (int)random_below(random, 7), random_between(random, 0, 1),
                    vec(random_between(random, 1, 9), random_between(random, 1, 9)),
                    vec(random_between(random, -9, 9), random_between(random, -9, 9))};
}

TEST(rewinding_and_running_on_gives_the_same_bits) {
    for (uint64_t seed = 0; seed < test_rounds(300); seed++) {
        Random random = {seed};
        Loaded *loaded = busy_room(&random);
        Timeline *timeline = timeline_new(&sandbox_rules, sim_new(loaded->world));
        for (int turn = 0; turn < 40; turn++) {
            timeline_act(timeline, any_action(&random));
            timeline_prepare(timeline, random_between(&random, 0, now(timeline)), turn % 2 * 1e-9);
            double wait = 0.1 * random_below(&random, 4);
            if (random_below(&random, 4))
                timeline_advance(timeline, now(timeline) + wait, turn % 2 ? bounces : nothing);
        }
        double end = now(timeline) + 0.5;
        timeline_advance(timeline, end, nothing);
        Sim *first = sim_clone(timeline_sim(timeline));
        Event event;
        for (uint32_t back = random_below(&random, 12); back > 0; back--)
            timeline_rewind(timeline, back % 3 ? bounces : (Watcher){is_crossing, NULL, true, 0},
                            &event);
        double earlier = random_between(&random, 0, now(timeline));
        timeline_prepare(timeline, random_between(&random, 0, earlier), 1e-9);
        if (seed % 4 == 1)
            timeline_return(timeline, earlier);
        if (seed % 4 == 0) // to the very start
            timeline_rewind(timeline, (Watcher){.see = is_crossing}, &event);
        while (now(timeline) < end)
            timeline_advance(timeline, lesser(now(timeline) + 0.037, end), nothing);
        check(sims_agree(first, timeline_sim(timeline)), "seed %d", (int)seed);
        sim_free(first);
        timeline_free(timeline);
        load_free(loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_go_bounce_by_bounce_both_ways),
        cmocka_unit_test(a_long_run_costs_no_more_memory_or_work_to_rewind),
        cmocka_unit_test(a_prepared_return_takes_no_work),
        cmocka_unit_test(in_a_crowd_a_marked_instant_is_kept),
        cmocka_unit_test(copies_are_replayed_with_few_events_and_the_same_bits),
        cmocka_unit_test(endless_actions_forget_only_the_oldest_history),
        cmocka_unit_test(a_new_action_replaces_those_ahead),
        cmocka_unit_test(rewinding_and_running_on_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
