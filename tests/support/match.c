#include "support/match.h"

#include <string.h>

#include "support/arcs.h"
#include "support/check.h"

static const double slack = 1 - 1e-6;

Loaded *match_load(const char *level) {
    Loaded *loaded = level[0] == '{' ? load_text("test", level, strlen(level))
                                     : load_bundled(bundled_find(level));
    if (!loaded->world)
        load_report(loaded, stderr);
    check(loaded->world, "the level does not load");
    return loaded;
}

Match match_begin(const Rules *rules, void *game) {
    return (Match){.rules = rules, .game = game, .start = rules->copy(game)};
}

void match_end(Match *match) {
    match->rules->free(match->game);
    match->rules->free(match->start);
    array_free(&match->deeds);
}

bool match_act(Match *match, Action action) {
    bool taken = match->rules->act(match->game, &action);
    if (taken)
        array_push(&match->deeds, (Deed){referee_time(match->game), action});
    return taken;
}

// Half the width of a ball. The only shapes in these tests are upright squares.
static double half_width(const BallView *ball) {
    return ball->shape ? fabs(ball->shape->items[0].x) : ball->radius;
}

static bool overlaps(const BallView *ball, Vec from, Vec to, double padding) {
    Vec a = vec_sub(from, ball->position), b = vec_sub(to, ball->position);
    double half = (half_width(ball) + padding) * slack;
    if (lesser(a.x, b.x) >= half || greater(a.x, b.x) <= -half || lesser(a.y, b.y) >= half ||
        greater(a.y, b.y) <= -half)
        return false;
    if (!ball->shape)
        return vec_length(vec_nearest_on_segment(vec(0, 0), a, b)) < half;
    return fabs(vec_cross(a, b)) < half * (fabs(b.x - a.x) + fabs(b.y - a.y));
}

static void check_clear(const Referee *game, const BallView *ball) {
    const Level *level = game->level;
    for (int i = 0; i < (int)level->walls.count; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        if (sim_wall_is_open(game->sim, i) || level->walls.items[i].one_way)
            continue;
        Arcs arcs = {outline->arcs.items, outline->arcs.count, 0};
        double half = half_width(ball) * slack;
        bool clear = arcs_distance(&arcs, ball->position, half) >= half;
        for (size_t k = 0, arc = 0; k < outline_segments(outline); k++) {
            arc += arc < arcs.count && k >= arcs.items[arc].first + arcs.items[arc].count;
            if (arc == arcs.count || k < arcs.items[arc].first)
                clear &= !overlaps(ball, outline->points.items[k], outline_end(outline, k), 0);
        }
        check(clear, "%s: a ball is in wall %d at time %.9g", level->name, i, referee_time(game));
    }
    for (int i = 0; i < (int)level->movers.count; i++) {
        const Mover *mover = &level->movers.items[i];
        for (size_t k = 0; k < outline_segments(&mover->outline); k++)
            check(!overlaps(ball, sim_mover_point(game->sim, i, mover->outline.points.items[k]),
                            sim_mover_point(game->sim, i, outline_end(&mover->outline, k)),
                            mover->padding),
                  "%s: a ball is in mover %d at time %.9g", level->name, i, referee_time(game));
    }
}

// No point of a mover in these tests goes faster.
static const double mover_speed = 130;

// Checks the balls, and returns how long they may run before the next check.
static double inspect(const Referee *game) {
    double step = 0.02;
    for (int i = 0; i < sim_ball_count(game->sim); i++) {
        BallView ball = sim_ball(game->sim, i);
        if (ball.state == BALL_REMOVED)
            continue;
        check_clear(game, &ball);
        step = lesser(step, 1.5 * half_width(&ball) / (vec_length(ball.velocity) + mover_speed));
    }
    return step;
}

void match_run(Match *match, double seconds) {
    double end = referee_time(match->game) + seconds;
    while (referee_time(match->game) < end) {
        double until = lesser(end, referee_time(match->game) + inspect(match->game));
        Event event;
        while (match->rules->next(match->game, until, &event))
            if (event_reflects(&event)) // it may now be faster
                until = lesser(until, event.time + inspect(match->game));
    }
}

static void run_in_frames(Referee *game, double until, double frame) {
    while (referee_time(game) < until)
        referee_run(game, lesser(until, referee_time(game) + frame));
}

void *match_replay(const Match *match, double frame) {
    void *game = match->rules->copy(match->start);
    sim_report_crossings(referee_sim(game), true); // as while stepping by triangles
    for (size_t i = 0; i < match->deeds.count; i++) {
        run_in_frames(game, match->deeds.items[i].time, frame);
        check(match->rules->act(game, &match->deeds.items[i].action), "deed %zu is refused", i);
    }
    run_in_frames(game, referee_time(match->game), frame);
    return game;
}

void match_check_replays(const Match *match, double (*result)(const void *game)) {
    static const double frames[] = {1.0 / 144, 1.0 / 30, 0.25, INFINITY};
    const Sim *played = referee_sim(match->game);
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        Referee *again = match_replay(match, frames[i]);
        assert_near(result(again), result(match->game), 0);
        assert_int_equal(sim_bounces(again->sim), sim_bounces(played));
        for (int ball = 0; ball < sim_ball_count(played); ball++)
            assert_true(
                vec_equal(sim_ball_position(again->sim, ball), sim_ball_position(played, ball)));
        match->rules->free(again);
    }
}

int match_bot_games(int quick) {
    const char *games = getenv("CAROM_BOT_GAMES");
    return games ? (int)strtol(games, NULL, 10) : quick;
}
