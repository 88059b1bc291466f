// The rules of Pong on the classic court, and the computer's play.
#include "game/pong/pong.h"
#include "support/check.h"
#include "support/match.h"

// There, a paddle at rest covers y from 30.5 to 45.5, the left one x from 7 to 9; the ball is a
// square of side 3.
static const double serve_speed = 70, paddle_speed = 66;

typedef struct {
    Loaded *loaded;
    Match match;
    PongGame *game;
    Sim *sim;
} Court;

static Court open_court(PongPlayer left, PongPlayer right, uint64_t seed) {
    Court court = {.loaded = match_load("pong")};
    court.game = pong_new(court.loaded->world, seed);
    court.sim = court.game->referee.sim;
    court.match = match_begin(&pong_rules, court.game);
    assert_true(match_act(&court.match, (Action){PONG_START, .vector = vec(left, right)}));
    match_run(&court.match, 1.25);
    assert_int_equal(court.game->phase, PONG_RALLY);
    return court;
}

static void close_court(Court *court) {
    match_end(&court->match);
    load_free(court->loaded);
}

static Event bounce_from(Vec position, Vec velocity, int paddle_direction) {
    Court court = open_court(PONG_HUMAN, PONG_HUMAN, 1);
    match_act(&court.match, (Action){PONG_MOVE, SIDE_LEFT, .value = paddle_direction});
    assert_true(sim_place_ball(court.sim, 0, position, velocity));
    Event event;
    do
        assert_true(pong_rules.next(court.game, 5, &event));
    while (!event_reflects(&event));
    assert_int_equal(event.mover, 0);
    assert_true(vec_equal(sim_ball(court.sim, 0).velocity, event.velocity));
    close_court(&court);
    return event;
}

TEST(where_the_ball_lands_on_the_face_steers_it) {
    for (int offset = -8; offset <= 8; offset += 4) {
        Vec velocity = bounce_from(vec(20, 38 + offset), vec(-serve_speed, 0), 0).velocity;
        assert_near(vec_degrees(velocity), 52.0 * offset / 9, 1e-6);
        assert_near(vec_length(velocity), 1.12 * serve_speed, 1e-9);
    }
}

TEST(the_end_of_a_paddle_is_a_wall_moving_or_not) {
    assert_vec_near(bounce_from(vec(9, 50), vec(-10, -40), 0).velocity, -10, 40, 1e-6);
    assert_vec_near(bounce_from(vec(9, 50), vec(-10, -40), 1).velocity, -10, 40 + 2 * paddle_speed,
                    1e-6);
}

TEST(at_a_corner_the_side_that_is_reached_last_takes_the_ball) {
    // Corner meets corner when the ball's centre is at (10.5, 47).
    assert_true(bounce_from(vec(15.51, 52), vec(-40, -40), 0).velocity.x > 0);
    assert_vec_near(bounce_from(vec(15.49, 52), vec(-40, -40), 0).velocity, -40, 40, 1e-3);
    assert_true(bounce_from(vec(15.5, 52), vec(-40, -40), 0).velocity.y > 0);
}

TEST(a_miss_scores_for_the_other_side_and_seven_win) {
    Court court = open_court(PONG_HUMAN, PONG_HUMAN, 1);
    for (int point = 1; point <= 7; point++) {
        assert_true(sim_place_ball(court.sim, 0, vec(135, 10), vec(serve_speed, 0)));
        match_run(&court.match, 1.5);
        assert_int_equal(court.game->paddles[SIDE_LEFT].points, point);
        assert_int_equal(court.game->phase, point < 7 ? PONG_RALLY : PONG_OVER);
    }
    assert_int_equal(court.game->paddles[SIDE_RIGHT].points, 0);
    close_court(&court);
}

TEST(a_rally_that_goes_nowhere_is_let) {
    Court court = open_court(PONG_HUMAN, PONG_HUMAN, 1);
    sim_set_velocity(court.sim, 0, vec(0, 0));
    match_run(&court.match, 16.5);
    assert_int_equal(court.game->lets, 1);
    assert_near(vec_length(sim_ball(court.sim, 0).velocity), serve_speed, 1e-9);
    close_court(&court);
}

// Returns how far the paddle goes in the time after the tap.
static double tap(Court *court, int direction, double seconds) {
    double before = sim_mover_place(court->sim, 0);
    match_act(&court->match, (Action){PONG_TAP, SIDE_LEFT, .value = direction});
    match_run(&court->match, seconds);
    return sim_mover_place(court->sim, 0) - before;
}

TEST(taps_add_up_to_whole_steps) {
    Court court = open_court(PONG_HUMAN, PONG_HUMAN, 1);
    double step = 1.2 * 9, first = tap(&court, -1, 0.15);
    assert_true(first < -step / 2);
    assert_near(first + tap(&court, -1, 1), -2 * step, 1e-9);
    tap(&court, 1, 0.15);
    assert_near(tap(&court, -1, 1), -step, 1e-9); // the other way, it turns at once
    close_court(&court);
}

TEST(a_held_key_never_lets_the_paddle_stop_until_its_repeats_end) {
    Court court = open_court(PONG_HUMAN, PONG_HUMAN, 1);
    match_act(&court.match, (Action){PONG_MOVE, SIDE_LEFT, .value = -1});
    match_run(&court.match, 0.6);
    tap(&court, 1, 0);
    for (int frame = 0; frame < 30; frame++) { // the first repeat comes after half a second
        double before = sim_mover_place(court.sim, 0);
        match_run(&court.match, 1.0 / 60);
        assert_true(sim_mover_place(court.sim, 0) > before);
    }
    tap(&court, 1, 0.03);
    for (int repeat = 0; repeat < 10; repeat++)
        assert_near(tap(&court, 1, 0.03), 0.03 * paddle_speed, 1e-9);
    assert_near(tap(&court, 1, 1), 0.1 * paddle_speed, 1e-9);
    close_court(&court);
}

// The share of all points that the computer on the right wins.
static double share_won(PongPlayer left, PongPlayer right) {
    double points[SIDES] = {0};
    for (uint64_t seed = 0; seed < 8; seed++) {
        Court court = open_court(left, right, seed);
        assert_false(match_act(&court.match, (Action){PONG_MOVE, SIDE_RIGHT, .value = 1}));
        referee_run(&court.game->referee, 1800);
        assert_int_equal(court.game->phase, PONG_OVER);
        for (Side side = 0; side < SIDES; side++)
            points[side] += court.game->paddles[side].points;
        close_court(&court);
    }
    return points[SIDE_RIGHT] / (points[SIDE_LEFT] + points[SIDE_RIGHT]);
}

TEST(each_strength_beats_the_one_below_and_none_is_perfect) {
    assert_near(share_won(PONG_EASY, PONG_FAIR), 0.79, 0.2);
    assert_near(share_won(PONG_FAIR, PONG_HARD), 0.79, 0.2);
    assert_near(share_won(PONG_HARD, PONG_HARD), 0.5, 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_the_ball_lands_on_the_face_steers_it),
        cmocka_unit_test(the_end_of_a_paddle_is_a_wall_moving_or_not),
        cmocka_unit_test(at_a_corner_the_side_that_is_reached_last_takes_the_ball),
        cmocka_unit_test(a_miss_scores_for_the_other_side_and_seven_win),
        cmocka_unit_test(a_rally_that_goes_nowhere_is_let),
        cmocka_unit_test(taps_add_up_to_whole_steps),
        cmocka_unit_test(a_held_key_never_lets_the_paddle_stop_until_its_repeats_end),
        cmocka_unit_test(each_strength_beats_the_one_below_and_none_is_perfect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
