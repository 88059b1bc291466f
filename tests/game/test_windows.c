// A game's screen, run in windows of different sizes, plays the same game.
#include <locale.h>
#include <stdio.h>

#include "game/golf/golf.h"
#include "game/pinball/pinball.h"
#include "game/pong/pong.h"
#include "support/check.h"
#include "support/match.h"
#include "support/scratch.h"
#include "ui/play/play.h"
#include "ui/screens.h"

enum { TURNS = 80 };
static const double TURN_SECONDS = 0.25;

typedef struct {
    const char *level;
    Action (*action)(int turn);
    double (*score)(const void *game);
} Script;

typedef struct {
    double score, time;
    uint64_t bounces;
    Vec ball;
} Outcome;

// On a busy machine a tick gets through only part of its time, and a game that has gone quiet stops
// wherever that was. The next action must come at the same time in every run.
static void pass_turn(Play *play, int turn) {
    play->screen.ops->tick(&play->screen, TURN_SECONDS / 2);
    timeline_advance(play->timeline, (turn + 1) * TURN_SECONDS, (Watcher){0});
}

// At every turn the window grows by `growth` columns.
static Outcome play(const Script *script, int columns, int rows, int growth) {
    remove("carom/scores.json"); // or a round left by the last run would be offered
    Screen *screen = play_screen(match_load(script->level), false);
    Play *play = (Play *)screen;
    ((Referee *)play_state(play))->random = (Random){7};
    Canvas canvas = {0};
    for (int turn = 0; turn < TURNS; turn++) {
        play_act(play, script->action(turn));
        pass_turn(play, turn);
        canvas_reset(&canvas, columns + growth * turn, rows);
        screen->ops->draw(screen, &canvas, canvas_area(&canvas));
    }
    const Sim *sim = play_sim(play);
    Outcome outcome = {script->score(play_state(play)), sim_time(sim), sim_bounces(sim),
                       sim_ball_position(sim, 0)};
    canvas_free(&canvas);
    screen->ops->free(screen);
    return outcome;
}

static void check_windows(Script script) {
    Outcome usual = play(&script, 80, 23, 0);
    Outcome others[] = {play(&script, 200, 59, 0), play(&script, 20, 8, 2)};
    assert_true(usual.score > 0 && usual.bounces > 0);
    for (const Outcome *other = others; other < others + COUNT_OF(others); other++)
        check(other->score == usual.score && other->time == usual.time &&
                  other->bounces == usual.bounces && vec_equal(other->ball, usual.ball),
              "%s: score %g, not %g", script.level, other->score, usual.score);
}

static Action putt(int turn) {
    return golf_action((Putt){.aim = 35 * turn, .power = 40});
}

static double strokes(const void *game) {
    return ((const GolfGame *)game)->strokes;
}

static Action flip(int turn) {
    return turn % 8 ? (Action){PINBALL_TAP, .index = turn % 2}
                    : (Action){PINBALL_LAUNCH, .value = 0.7};
}

static double points(const void *game) {
    return ((const PinballGame *)game)->score;
}

static Action steer(int turn) {
    return turn ? (Action){PONG_TAP, SIDE_LEFT, .value = turn % 4 < 2 ? 1 : -1}
                : (Action){PONG_START, .vector = vec(PONG_HUMAN, PONG_HARD)};
}

static double points_against(const void *game) {
    return ((const PongGame *)game)->paddles[SIDE_RIGHT].points;
}

TEST(the_window_changes_no_score) {
    check_windows((Script){"golf-5", putt, strokes});
    check_windows((Script){"foundry", flip, points});
    check_windows((Script){"pong-quarry", steer, points_against});
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        return 77;
    const struct CMUnitTest tests[] = {SCRATCH_TEST(the_window_changes_no_score)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
