// What the diagrams and lessons work out, against closed forms and against the engine.
#include "draw/scene/floor.h"
#include "study/guess.h"
#include "study/hit.h"
#include "study/naive.h"
#include "study/unfold.h"
#include "support/check.h"
#include "support/generate.h"
#include "support/invariants.h"
#include "support/scene.h"

#define RAMP                                                                                       \
    "{'restitution':%g,'walls':[{'points':[[0,0],[8,6],[8,10],[0,10]],'closed':true}],"            \
    "'balls':[{'position':[4,8],'velocity':[0,-5]}]}"
#define BOX(ball)                                                                                  \
    "{'walls':[{'points':[[0,0],[10,0],[10,6],[0,6]],'closed':true}],'balls':[{" ball "}]}"

// Frees the scene.
static Facts facts_of(Scene *scene, int bounce) {
    Facts facts;
    assert_true(facts_find(scene->world, bounce, &facts));
    scene_free(scene);
    return facts;
}

static Value typed_as(const char *typed, ValueKind kind) {
    Value guess;
    check(!guess_read(typed, kind, true, &guess), "'%s' was refused", typed);
    return guess;
}

static bool is_refused(const char *typed, ValueKind kind) {
    char *complaint = guess_read(typed, kind, false, &(Value){0});
    bool refused = complaint != NULL;
    free(complaint);
    return refused;
}

static Mistake judged(const Facts *facts, Quantity quantity, const char *typed) {
    Ask ask = {{.facts = facts}, quantity_name(quantity), true};
    return guess_judge(&ask, typed_as(typed, quantity_kind(quantity))).mistake;
}

TEST(answers_are_read_as_people_type_them) {
    const char *pairs[] = {
        "-4.8,1.4",   " (-4.8, 1.4) ",       "-4.8 1.4",          "[−4.8, +1.4]",
        "-4,8; 1,4",  "-24/5, 7/5",          "-48e-1, 1.40",      "( -4.8  1.4 )",
        "(-24, 7)/5", "d = 2*-2.4, 6.4 - 5", "<-4.8, sqrt(1.96)>"};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_vec_near(typed_as(pairs[i], VALUE_VECTOR).vector, -4.8, 1.4, 1e-12);
    assert_vec_near(typed_as("3 -4", VALUE_VECTOR).vector, 3, -4, 0);
    assert_near(typed_as("36,87°", VALUE_ANGLE).vector.x, 36.87, 0);
    assert_near(typed_as("0,125", VALUE_NUMBER).vector.x, 0.125, 0);
    assert_near(typed_as("2*2", VALUE_NUMBER).vector.x, 4, 0);
    assert_near(typed_as("sqrt(100)", VALUE_NUMBER).vector.x, 10, 0);
    const char *bad[] = {"",         "-",   "1,2,3", "-4,8, 1,4", "1/0, 2", "nan, 1",
                         "1e999, 0", "1-2", "7",     "90°",       "left"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        check(is_refused(bad[i], VALUE_VECTOR), "'%s' was taken for a vector", bad[i]);
    assert_true(is_refused("1, 2", VALUE_NUMBER) && is_refused("2 2", VALUE_NUMBER));
    assert_true(is_refused("1,000", VALUE_NUMBER) && is_refused("0, 0", VALUE_DIRECTION));
}

// n is shown as (-0.39, 0.92). By hand, from that: 1.14, then 1.14 n, then v + 2a.
TEST(working_from_the_numbers_shown_is_right) {
    Facts facts = facts_of(scene_new("{'walls':[{'points':[[0,0],[7,3]]}],'balls':[{'position':[0,"
                                     "0.5],'velocity':[10,3]}]}"),
                           1);
    const char *dots[] = {"1.14", "1.18", "9/sqrt(58)"};
    for (size_t i = 0; i < COUNT_OF(dots); i++)
        assert_int_equal(judged(&facts, QUANTITY_DOT, dots[i]), MISTAKE_NONE);
    assert_int_equal(judged(&facts, QUANTITY_PROJECTION, "-0.44, 1.05"), MISTAKE_NONE);
    assert_int_equal(judged(&facts, QUANTITY_STRETCHED, "-0.88, 2.10"), MISTAKE_NONE);
    assert_int_equal(judged(&facts, QUANTITY_DOT, "-1.14"), MISTAKE_NO_FLIP);
    assert_int_equal(judged(&facts, QUANTITY_DOT, "1.1"), MISTAKE_UNKNOWN);
    assert_int_equal(judged(&facts, QUANTITY_DOT, "1.25"), MISTAKE_UNKNOWN);
    Ask own = {{.facts = &facts}, "v*n", true};
    assert_int_equal(guess_judge(&own, value_scalar(-1.14)).mistake, MISTAKE_NONE);
}

TEST(no_mistake_is_explained_by_a_formula_that_is_yet_to_be_taught) {
    Facts facts = facts_of(scene_new(BOX("'position':[7,1],'velocity':[3,4]")), 1);
    Ask ask = {{.facts = &facts}, "d", .formula_taught = false};
    assert_int_equal(guess_judge(&ask, value_vector(vec(3, -4))).mistake, MISTAKE_WRONG_PART);
}

// 2 kg at (3, 0) on 1 kg at rest leaves at (1, 0), and sends the other off at (4, 0).
TEST(mistakes_with_two_discs_are_named) {
    Facts facts = facts_of(scene_new("{'balls':[{'position':[0,0],'velocity':[3,0],'radius':1,'"
                                     "mass':2},{'position':[5,0],'radius':1,'mass':1}]}"),
                           1);
    assert_int_equal(judged(&facts, QUANTITY_OUTGOING, "1, 0"), MISTAKE_NONE);
    assert_int_equal(judged(&facts, QUANTITY_OTHER_OUTGOING, "4, 0"), MISTAKE_NONE);
    assert_int_equal(judged(&facts, QUANTITY_OUTGOING, "4, 0"), MISTAKE_OTHER_DISC);
    assert_int_equal(judged(&facts, QUANTITY_OUTGOING, "0, 0"), MISTAKE_EQUAL_MASSES);
    assert_int_equal(judged(&facts, QUANTITY_OUTGOING, "-3, 0"), MISTAKE_FIXED_DISC);
    assert_int_equal(judged(&facts, QUANTITY_OTHER_OUTGOING, "3, 0"), MISTAKE_EQUAL_MASSES);
}

// Each wrong answer is worked by hand from v = (0, -5) and the perpendicular (-6, 8).
TEST(the_usual_mistakes_are_named) {
    Facts facts = facts_of(scene_new(RAMP, 1.0), 1);
    const struct {
        const char *typed;
        Quantity quantity;
        Mistake mistake;
    } cases[] = {
        {"-4.8, 1.4", QUANTITY_TURNED, MISTAKE_NONE},
        {"165°", QUANTITY_TURNED, MISTAKE_NONE},
        {"-5, 0", QUANTITY_TURNED, MISTAKE_QUARTER_TURN},
        {"180°", QUANTITY_TURNED, MISTAKE_QUARTER_TURN},
        {"0, 5", QUANTITY_TURNED, MISTAKE_STRAIGHT_BACK},
        {"-480, 635", QUANTITY_TURNED, MISTAKE_LONG_NORMAL},
        {"4.8, -1.4", QUANTITY_TURNED, MISTAKE_NO_FLIP},
        {"-2.4, -1.8", QUANTITY_TURNED, MISTAKE_NOT_DOUBLED},
        {"-3, 4", QUANTITY_TURNED, MISTAKE_ALONG_NORMAL},
        {"125°", QUANTITY_TURNED, MISTAKE_ALONG_NORMAL},
        {"-0.96, 0.28", QUANTITY_TURNED, MISTAKE_LENGTH},
        {"1, 1", QUANTITY_TURNED, MISTAKE_UNKNOWN},
        {"-6, 8", QUANTITY_NORMAL, MISTAKE_LONG_NORMAL},
        {"0.6, -0.8", QUANTITY_NORMAL, MISTAKE_NORMAL_AWAY},
        {"40", QUANTITY_DOT, MISTAKE_LONG_NORMAL},
        {"-4", QUANTITY_DOT, MISTAKE_NO_FLIP},
        {"37", QUANTITY_ANGLE_OUT, MISTAKE_NONE},
        {"53", QUANTITY_ANGLE_OUT, MISTAKE_FROM_WALL},
        {"90", QUANTITY_TURN, MISTAKE_QUARTER_TURN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Mistake found = judged(&facts, cases[i].quantity, cases[i].typed);
        check(found == cases[i].mistake, "%s gave mistake %d", cases[i].typed, found);
    }
    Verdict verdict = guess_judge(&(Ask){{.facts = &facts}, "d", true}, value_vector(vec(-5, 0)));
    assert_near(verdict.error, sqrt(2), 1e-12);
    assert_near(verdict.degrees, degrees(atan(7.0 / 24)), 1e-12);
}

TEST(mistakes_with_restitution_are_named) {
    Facts facts = facts_of(scene_new(RAMP, 0.5), 1);
    assert_int_equal(judged(&facts, QUANTITY_TURNED, "-3.6, -0.2"), MISTAKE_NONE);
    assert_int_equal(judged(&facts, QUANTITY_TURNED, "-4.8, 1.4"), MISTAKE_ELASTIC);
    assert_int_equal(judged(&facts, QUANTITY_TURNED, "-2.4, 0.7"), MISTAKE_ALL_SLOWED);
}

TEST(quantities_follow_the_closed_forms) {
    Facts fall =
        facts_of(scene_new("{'gravity':[0,-10],'restitution':0.5,'walls':[{'points':"
                           "[[0,0],[99,0]]}],'balls':[{'position':[3,20],'velocity':[4,0]}]}"),
                 1);
    assert_near(facts_value(&fall, QUANTITY_TIME).vector.x, 2, 1e-12);
    assert_vec_near(facts_value(&fall, QUANTITY_MEAN).vector, 4, -10, 1e-12);
    assert_vec_near(facts_value(&fall, QUANTITY_HIT).vector, 11, 0, 1e-12);
    assert_near(facts_value(&fall, QUANTITY_PEAK).vector.x, 20 * 0.25, 1e-12);
    assert_false(value_is_known(facts_value(&fall, QUANTITY_LEFT)));

    Facts roll = facts_of(scene_new(BOX("'position':[2,4],'velocity':[3,-4],'distance':13")), 2);
    assert_vec_near(facts_value(&roll, QUANTITY_START).vector, 5, 0, 1e-12);
    assert_near(facts_value(&roll, QUANTITY_GAP).vector.x, -6, 1e-12);
    assert_near(facts_value(&roll, QUANTITY_CLOSING).vector.x, -4, 1e-12);
    assert_near(facts_value(&roll, QUANTITY_PATH).vector.x, 12.5, 1e-12);
    assert_near(facts_value(&roll, QUANTITY_LEFT).vector.x, 0.5, 1e-12);
    assert_vec_near(facts_value(&roll, QUANTITY_END).vector, 9.8, 5.6, 1e-12);
    assert_vec_near(facts_value(&roll, QUANTITY_IMAGE).vector, 2 + 13 * 0.6, 4 - 13 * 0.8, 1e-12);
}

TEST(a_what_if_is_the_bounce_that_the_engine_would_make) {
    Bounce real = facts_of(scene_new(RAMP, 0.5), 1).bounce, varied;
    // The ramp laid level, and the ball brought in at 45 degrees.
    assert_true(bounce_vary(&real, 45, -degrees(atan2(6, 8)), &varied));
    double part = 5 / sqrt(2);
    assert_vec_near(varied.event.reflection.outgoing, part, part / 2, 1e-12);
    assert_vec_near(varied.perpendicular, 0, 10, 1e-12);
    assert_false(bounce_vary(&real, -54, 0, &varied));
    assert_false(bounce_vary(&real, 0, 54, &varied));

    Bounce corner = facts_of(scene_new(BOX("'position':[4,3],'velocity':[-4,-3]")), 1).bounce;
    assert_true(bounce_vary(&corner, 50, 0, &varied));
    assert_false(bounce_vary(&corner, 55, 0, &varied));
    assert_false(bounce_vary(&corner, -40, 0, &varied));
}

TEST(a_what_if_rubs_as_the_engine_does) {
    const char *levels[] = {
        "'walls':[{'points':[[-9,-1],[9,1]],'kick':1}],'balls':[{'position':[-1,4],'velocity':[3,-"
        "4],'radius':1,'spin':300,'inertia':0.4}]}",
        "'walls':[{'points':[[-9,0],[9,0]]}],'balls':[{'position':[-1,4],'velocity':[3,-4]}]}",
        "'restitution':0.8,'balls':[{'position':[0,0],'velocity':[4,0],'radius':1,'mass':2,'spin':-"
        "200},{'position':[5,1],'radius':0.7,'spin':50,'inertia':1}]}"};
    for (size_t i = 0; i < 2 * COUNT_OF(levels); i++) {
        Bounce real =
                   facts_of(scene_new("{'grip':%g,%s", i % 2 ? 0.02 : 2, levels[i / 2]), 1).bounce,
               again = real;
        bounce_replace(&again, real.event.reflection);
        assert_true(vec_length(real.event.rub) > 0.01);
        assert_near(vec_distance(again.event.velocity, real.event.velocity), 0, 1e-12);
        assert_near(vec_distance(again.event.their.outgoing, real.event.their.outgoing), 0, 1e-12);
        assert_near(again.event.own.spin_out, real.event.own.spin_out, 1e-9);
        assert_near(again.event.their.spin_out, real.event.their.spin_out, 1e-9);
    }
}

static void check_normal_is_derived(const Bounce *bounce, uint64_t seed) {
    double miss =
        vec_distance(vec_unit(bounce_facing(bounce)), bounce->event.reflection.surface.normal);
    check(miss < 0.005, // too little to show in two decimals
          "seed %llu, touch %d, mover %d at %g s: stages 1 to 3 miss n by %g",
          (unsigned long long)seed, bounce->event.touch, bounce->event.mover, bounce->event.time,
          miss);
}

TEST(the_first_stages_lead_to_the_engines_normal_for_every_kind_of_touch) {
    int seen[TOUCH_BALL + 1] = {0};
    for (uint64_t seed = 5200; seed < 5200 + test_rounds(400); seed++) {
        char *json = generate_level(seed, seed % WALL_STYLES, seed / WALL_STYLES % 4);
        Scene *scene = scene_new("%s", json);
        Event event;
        bool placed = drop_misplaced_balls(scene->sim);
        for (int i = 0; placed && i < 150 && sim_next(scene->sim, 20, &event); i++) {
            if (!event_reflects(&event))
                continue;
            Bounce bounce = bounce_study(scene->sim, &event), varied;
            check_normal_is_derived(&bounce, seed);
            if (bounce_vary(&bounce, 5, -10, &varied))
                check_normal_is_derived(&varied, seed);
            seen[event.touch]++;
        }
        scene_free(scene);
        free(json);
    }
    for (size_t touch = 0; touch < COUNT_OF(seen); touch++)
        check(seen[touch] > 0, "no touch of kind %zu was tried", touch);
}

static Hit hit_of(const Sim *sim) {
    BallView ball = sim_ball(sim, 0);
    return hit_test(sim, sim_ball_triangle(sim, 0), ball.position, ball.velocity,
                    ball.acceleration);
}

TEST(the_least_positive_time_leads_to_the_engines_hit) {
    for (uint64_t seed = 0; seed < test_rounds(200); seed++) {
        char *json = generate_level(seed, WALLS_SCATTERED, MOTION_POINT);
        Scene *scene = scene_new("%s", json);
        double size = box_diagonal(world_bounds(scene->world));
        double pull = seed % 2 ? vec_square(sim_ball(scene->sim, 0).velocity) / size : 0;
        sim_set_physics(scene->sim, (Physics){.gravity = {pull / 3, -pull}, .restitution = 1});
        for (int bounce = 0; bounce < 3; bounce++) {
            Hit hit = hit_of(scene->sim);
            while (hit_cross(scene->sim, &hit))
                continue;
            Event event;
            assert_true(bounce_next(scene->sim, 0, &event));
            Vec found = hit_position_at(&hit, hit.edges[hit.first].time);
            assert_vec_near(found, event.position.x, event.position.y, 1e-7 * size);
        }
        scene_free(scene);
        free(json);
    }
}

static Vec walk_to_hit(const Sim *sim) {
    Hit hit = hit_of(sim);
    while (hit_cross(sim, &hit))
        continue;
    return hit_position_at(&hit, hit_time(&hit));
}

TEST(the_hit_is_on_the_true_curve_and_past_an_open_side) {
    // Equal chords of a circle: each turns the place of the hit by 2 acos(3/5).
    Scene *scene = scene_new("{'walls':[{'center':[0,0],'radius':5}],"
                             "'balls':[{'position':[0,-3],'velocity':[1,0]}]}");
    for (int bounce = 0; bounce < 6; bounce++) {
        double angle = atan2(-3, 4) + 2 * acos(0.6) * bounce;
        assert_vec_near(walk_to_hit(scene->sim), 5 * cos(angle), 5 * sin(angle), 1e-9);
        Event event;
        assert_true(bounce_next(scene->sim, 0, &event));
    }
    scene_free(scene);
    scene = scene_new("{'walls':[{'points':[[0,0],[9,0],[9,9],[0,9]],'closed':true},"
                      "{'points':[[0,4],[9,4]],'one_way':true}],"
                      "'balls':[{'position':[2,1],'velocity':[0,1]}]}");
    assert_vec_near(walk_to_hit(scene->sim), 2, 9, 1e-9);
    Event event;
    assert_true(bounce_next(scene->sim, 0, &event));
    assert_vec_near(walk_to_hit(scene->sim), 2, 4, 1e-9);
    scene_free(scene);
}

static int count_meetings(const Hit *hit, EdgeMeeting meeting) {
    return (hit->edges[0].meeting == meeting) + (hit->edges[1].meeting == meeting) +
           (hit->edges[2].meeting == meeting);
}

TEST(parallel_coincident_and_tied_edges_are_told_apart) {
    Scene *scene = scene_new("{'walls':[{'points':[[0,0],[12,0],[0,9]],'closed':true}],"
                             "'balls':[{'position':[2,3],'velocity':[2,0]}]}");
    Hit hit = hit_of(scene->sim);
    assert_int_equal(count_meetings(&hit, MEET_PARALLEL), 1);
    assert_int_equal(count_meetings(&hit, MEET_BEHIND), 1);
    assert_near(hit.edges[hit.first].time, 3, 1e-12);
    assert_int_equal(hit.tied, NO_INDEX);

    hit = hit_test(scene->sim, hit.triangle, vec(2, 0), vec(2, 0), vec(0, 0));
    assert_int_equal(count_meetings(&hit, MEET_COINCIDENT), 1);
    hit = hit_test(scene->sim, hit.triangle, vec(2, 0), vec(0, 1), vec(0, 0));
    assert_int_equal(count_meetings(&hit, MEET_LEAVING), 1);
    hit = hit_test(scene->sim, hit.triangle, vec(2, 3), vec(-2, -3), vec(0, 0));
    assert_int_not_equal(hit.tied, NO_INDEX);
    scene_free(scene);
}

TEST(the_unfolded_path_is_the_ray_from_the_start) {
    Scene *scene = scene_new(RAMP, 1.0);
    Unfolding unfolding = unfold(scene->sim, 0, 90); // now along +x
    assert_int_equal(unfolding.bounces, UNFOLD_MAX_BOUNCES);
    assert_true(unfolding.straight);
    double length = 0;
    for (int leg = 0; leg <= unfolding.bounces; leg++) {
        length += vec_distance(unfolding.points[leg], unfolding.points[leg + 1]);
        Vec end = mirror_point(&unfolding.mirrors[leg], unfolding.points[leg + 1]);
        assert_vec_near(end, 4 + length, 8, 1e-9);
    }
    unfold_free(&unfolding);
    scene_free(scene);

    scene = scene_new(RAMP, 0.5);
    unfolding = unfold(scene->sim, 0, 0);
    assert_false(unfolding.straight);
    unfold_free(&unfolding);
    scene_free(scene);
}

// Steps of (1.6, 1.2) reach (9.8, 5.1). The next would end at (11.4, 6.3), past two walls.
TEST(the_naive_ball_escapes_and_the_patched_one_goes_astray) {
    Scene *scene = scene_new(BOX("'position':[5,1.5],'velocity':[4,3]"));
    Race *race = race_run(scene->sim, 0, 0, 0.4);
    const Stepped *naive = &race->methods[METHOD_NAIVE];
    assert_int_equal(naive->failure, 4);
    assert_vec_near(naive->stops.items[4], 8.6, 6.3, 1e-9);
    assert_vec_near(naive->stops.items[5], 7, 7.5, 1e-9);
    assert_vec_near(race->methods[METHOD_PATCHED].stops.items[5], 8.2, 3.9, 1e-9);
    Vec walked;
    path_until(race->walk.list.items, 5 * 0.4, &walked);
    assert_vec_near(walked, 7, 4.5, 1e-9);
    race_free(race);
    scene_free(scene);
}

// (3, 4) is on the circle, and so outside the chords that the naive method and the floor go by.
TEST(a_ball_that_starts_on_a_curve_is_inside_its_room) {
    Scene *scene = scene_new("{'walls':[{'center':[0,0],'radius':5}],"
                             "'balls':[{'position':[3,4],'velocity':[-1,-2]}]}");
    Race *race = race_run(scene->sim, 0, 0, 0.1);
    const Points *stops = &race->methods[METHOD_PATCHED].stops;
    for (size_t step = 0; step < stops->count; step++)
        assert_true(vec_length(stops->items[step]) < 5);
    race_free(race);
    Floor floor = floor_find(world_level(scene->world), NULL);
    assert_true(!floor.endless && floor.rooms[0] && floor.solids.count == 0);
    floor_free(&floor);
    scene_free(scene);
}

TEST(an_escape_is_reported_exactly_when_the_naive_ball_is_outside) {
    Box room = box_grow((Box){{0, 0}, {10, 6}}, 1e-6);
    Scene *scene = scene_new(BOX("'position':[5,1],'velocity':[5,5]")); // dead into a corner
    for (int swing = 0; swing < 360; swing += 3) {
        Race *race = race_run(scene->sim, 0, swing, swing % 2 ? 0.25 : 0.3);
        const Stepped *naive = &race->methods[METHOD_NAIVE];
        for (int step = 0; step <= race->steps; step++) {
            if (!naive->failure || step <= naive->failure)
                check(box_contains(room, naive->stops.items[step]) ==
                          (!step || step != naive->failure),
                      "swing %d, step %d", swing, step);
            check(box_contains(room, race->methods[METHOD_PATCHED].stops.items[step]),
                  "swing %d: the patched ball is out at step %d", swing, step);
        }
        race_free(race);
    }
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_read_as_people_type_them),
        cmocka_unit_test(working_from_the_numbers_shown_is_right),
        cmocka_unit_test(no_mistake_is_explained_by_a_formula_that_is_yet_to_be_taught),
        cmocka_unit_test(mistakes_with_two_discs_are_named),
        cmocka_unit_test(the_usual_mistakes_are_named),
        cmocka_unit_test(mistakes_with_restitution_are_named),
        cmocka_unit_test(quantities_follow_the_closed_forms),
        cmocka_unit_test(a_what_if_is_the_bounce_that_the_engine_would_make),
        cmocka_unit_test(a_what_if_rubs_as_the_engine_does),
        cmocka_unit_test(the_first_stages_lead_to_the_engines_normal_for_every_kind_of_touch),
        cmocka_unit_test(the_least_positive_time_leads_to_the_engines_hit),
        cmocka_unit_test(the_hit_is_on_the_true_curve_and_past_an_open_side),
        cmocka_unit_test(parallel_coincident_and_tied_edges_are_told_apart),
        cmocka_unit_test(the_unfolded_path_is_the_ray_from_the_start),
        cmocka_unit_test(the_naive_ball_escapes_and_the_patched_one_goes_astray),
        cmocka_unit_test(a_ball_that_starts_on_a_curve_is_inside_its_room),
        cmocka_unit_test(an_escape_is_reported_exactly_when_the_naive_ball_is_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
