#include "game/puzzle/attempt.h"

enum { MOST_STEPS = 20000 }; // between walls that kick, a ball can gain speed without end
enum { MOST_FOLLOWED = 8 };  // balls in the path, besides the last
static const double SAMPLE_SECONDS = 0.05;

static void note_ball(Attempt *attempt, int ball, bool bounces) {
    const Sim *sim = attempt->game->referee.sim;
    if (ball < MOST_FOLLOWED || ball == puzzle_runner(attempt->game->referee.level))
        array_push(&attempt->path,
                   (Waypoint){sim_ball_position(sim, ball), sim_time(sim), ball, bounces});
}

static void note_moving_balls(Attempt *attempt) {
    const Sim *sim = attempt->game->referee.sim;
    for (int ball = 0; ball < sim_ball_count(sim); ball++)
        if (sim_ball(sim, ball).state < BALL_RESTING)
            note_ball(attempt, ball, false);
}

static void note_event(Attempt *attempt, const Event *event) {
    int wall = puzzle_wall_hit(attempt->game, event);
    if (wall != NO_INDEX && isinf(attempt->hits[wall].time))
        attempt->hits[wall] = *event;
    array_push(&attempt->path,
               (Waypoint){event->position, event->time, event->ball, event_reflects(event)});
    if (event->kind == EVENT_COLLISION)
        note_ball(attempt, event->other, false);
}

Attempt attempt_run(const Level *level, const Setup *setup) {
    return attempt_play(puzzle_new(level, setup));
}

Attempt attempt_play(PuzzleGame *game) {
    Attempt attempt = {.game = game};
    for (int wall = 0; wall < PUZZLE_MAX_WALLS; wall++)
        attempt.hits[wall].time = INFINITY;
    note_moving_balls(&attempt);
    for (int sample = 1; attempt.game->outcome == PUZZLE_RUNNING; attempt.work++) {
        Event event;
        if (attempt.work == MOST_STEPS) {
            attempt.game->outcome = PUZZLE_LATE;
        } else if (!referee_next(attempt.game, sample * SAMPLE_SECONDS, &event)) {
            note_moving_balls(&attempt);
            sample++;
        } else if (event.kind != EVENT_STEP) {
            note_event(&attempt, &event);
        }
    }
    return attempt;
}

void attempt_free(Attempt *attempt) {
    if (attempt->game)
        puzzle_rules.free(attempt->game);
    attempt->game = NULL;
    array_free(&attempt->path);
}

int attempt_progress(const Attempt *attempt) {
    return attempt->game->collected + (attempt->game->outcome == PUZZLE_SOLVED);
}

bool puzzle_is_solved_by(const Level *level, const Setup *setup) {
    Attempt attempt = attempt_run(level, setup);
    bool solved = attempt.game->outcome == PUZZLE_SOLVED;
    attempt_free(&attempt);
    return solved;
}

static int wall_after_last_star(const Attempt *miss) {
    const PuzzleGame *game = miss->game;
    double star = game->collected ? game->collected_at[game->collected - 1] : 0;
    int after = NO_INDEX, before = NO_INDEX;
    for (int wall = 0; wall < PUZZLE_MAX_WALLS; wall++) {
        double time = miss->hits[wall].time;
        if (time < star && (before == NO_INDEX || time > miss->hits[before].time))
            before = wall;
        if (time >= star && time < (after == NO_INDEX ? INFINITY : miss->hits[after].time))
            after = wall;
    }
    return after != NO_INDEX ? after : before;
}

Blame attempt_blame(const Level *level, const Setup *setup, const Attempt *miss) {
    Blame blame = {wall_after_last_star(miss), 0};
    int best = attempt_progress(miss);
    for (int step = 2; step <= puzzle_turns(level); step++) { // +1, -1, +2, -2, ...
        int turns = step % 2 ? -(step / 2) : step / 2;
        for (int wall = 0; wall < (int)level->puzzle.walls.count; wall++) {
            if (isinf(miss->hits[wall].time) || !level->puzzle.walls.items[wall].turns)
                continue;
            Setup turned = *setup;
            double angle = puzzle_place(level, wall, setup->poses[wall]).angle;
            turned.poses[wall] =
                puzzle_turn_to(level, wall, setup->poses[wall], angle + turns * level->puzzle.turn);
            Attempt other = attempt_run(level, &turned);
            if (attempt_progress(&other) > best) {
                best = attempt_progress(&other);
                blame = (Blame){wall, turns * level->puzzle.turn};
            }
            attempt_free(&other);
        }
    }
    return blame;
}
