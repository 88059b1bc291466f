#include "game/pool/pool.h"

#include "game/sandbox.h"

static const double ROLL_SECONDS = 30; // among bumpers, the balls may never stop
static const double RACK_PLAY = 0.01;  // of a radius
// A cue half a radius off centre gives a solid ball's rim 1.25 times the speed of its centre.
static const double FULL_SIDE = 1.25;
enum { MOST_EVENTS = 20000 }; // in a shot that is only tried

static void enter(PoolGame *game, PoolPhase phase) {
    game->phase = phase;
    game->since = referee_time(&game->referee);
    referee_set_alarm(&game->referee, phase == POOL_ROLLING ? ROLL_SECONDS : INFINITY);
}

bool pool_is_on_table(const PoolGame *game, int ball) {
    return sandbox_in_play(game->referee.sim, ball);
}

int pool_target(const PoolGame *game) {
    int ball = 1;
    while (ball < pool_nine(game) && !pool_is_on_table(game, ball))
        ball++;
    return ball;
}

// ---- Putting balls down ----

static Vec spot_of(const PoolGame *game, int ball) {
    return game->referee.level->balls.items[ball].position;
}

// Only on the cloth: not on a ball, in a pocket or beyond a cushion.
static bool put_down(PoolGame *game, int ball, Vec point) {
    Referee *referee = &game->referee;
    if (sandbox_is_walled_off(referee->sim, spot_of(game, ball), point))
        return false;
    Sim *trial = sim_clone(referee->sim);
    bool fits = sim_place_ball(trial, ball, point, vec(0, 0));
    int zone = sim_ball(trial, ball).zone;
    sim_free(trial);
    return fits && (zone == NO_INDEX || referee->level->zones.items[zone].role != ZONE_POCKET) &&
           sim_place_ball(referee->sim, ball, point, vec(0, 0));
}

// Where it started, or as near as there is room.
static void spot(PoolGame *game, int ball) {
    enum { TRIES = 2000 };
    static const double golden_angle = 137.50776405;
    double radius = game->referee.level->balls.items[ball].radius;
    for (int tries = 0; tries < TRIES; tries++) // spiralling outwards
        if (put_down(game, ball,
                     vec_along(spot_of(game, ball), vec_from_degrees(golden_angle * tries),
                               radius * sqrt(tries) / 2)))
            return;
}

// For the break, the cue ball may be no nearer to the rack's end of the table than it starts.
static bool place_cue_ball(PoolGame *game, Vec point) {
    Vec head = spot_of(game, POOL_CUE);
    bool too_near = vec_dot(vec_sub(point, head), vec_sub(spot_of(game, 1), head)) > 0;
    return game->in_hand && !(pool_is_break(game) && too_near) && put_down(game, POOL_CUE, point);
}

// ---- A shot ----

static Foul foul_in(const ShotReport *report) {
    return report->pocketed >> POOL_CUE & 1        ? FOUL_SCRATCH
           : report->first_hit == NO_INDEX         ? FOUL_NO_HIT
           : report->first_hit != report->target   ? FOUL_WRONG_BALL
           : !report->pocketed && !report->cushion ? FOUL_NO_CUSHION
                                                   : FOUL_NONE;
}

static void judge(PoolGame *game) {
    ShotReport *report = &game->report;
    int nine = pool_nine(game);
    report->foul = foul_in(report);
    game->in_hand = report->foul != FOUL_NONE;
    // Alone, a lucky nine would make a score that no skill could beat.
    bool may_win = !report->foul && (game->players > 1 || pool_target(game) == nine);
    if (!pool_is_on_table(game, nine) && may_win) {
        enter(game, POOL_OVER);
        return;
    }
    if (!pool_is_on_table(game, nine))
        spot(game, nine);
    if (!pool_is_on_table(game, POOL_CUE))
        spot(game, POOL_CUE);
    if (report->foul)
        referee_banner(&game->referee, "Foul");
    game->shots[game->player] += report->foul && game->players == 1;
    if (report->foul || !report->pocketed)
        game->player = (game->player + 1) % game->players;
    enter(game, POOL_AIMING);
}

static int hit_by_cue_ball(const Event *event) {
    return event->kind != EVENT_COLLISION ? NO_INDEX
           : event->ball == POOL_CUE      ? event->other
           : event->other == POOL_CUE     ? event->ball
                                          : NO_INDEX;
}

static void on_event(Referee *referee, const Event *event) {
    PoolGame *game = (PoolGame *)referee;
    ShotReport *report = &game->report;
    if (game->phase != POOL_ROLLING)
        return;
    if (referee_entered(referee, event) == ZONE_POCKET || event->kind == EVENT_EXIT) {
        report->pocketed |= 1U << event->ball;
        game->sunk[event->ball] = event->position;
        game->sunk_at[event->ball] = event->time;
        sim_remove_ball(referee->sim, event->ball);
    } else if (report->first_hit == NO_INDEX) {
        report->first_hit = hit_by_cue_ball(event);
    } else {
        report->cushion |= event->kind == EVENT_BOUNCE || event->kind == EVENT_CORNER;
    }
    if (!sim_is_moving(referee->sim))
        judge(game);
}

static void stop_balls(PoolGame *game) {
    for (int ball = 0; ball <= pool_nine(game); ball++)
        if (pool_is_on_table(game, ball)) {
            sim_set_velocity(game->referee.sim, ball, vec(0, 0));
            sim_set_spin(game->referee.sim, ball, 0);
        }
}

static void on_alarm(Referee *referee) {
    stop_balls((PoolGame *)referee);
    judge((PoolGame *)referee);
}

static void shoot(PoolGame *game, Shot shot) {
    Sim *sim = game->referee.sim;
    double speed = game->full_speed * shot.power / POOL_POWER;
    double rim = FULL_SIDE * speed * shot.side / POOL_SIDE;
    stop_balls(game); // one may still be spinning on its spot
    sim_set_velocity(sim, POOL_CUE, vec_scale(vec_from_degrees(shot.aim), speed));
    sim_set_spin(sim, POOL_CUE, degrees(rim / sim_ball(sim, POOL_CUE).radius));
    game->report = (ShotReport){pool_target(game), .first_hit = NO_INDEX};
    game->shots[game->player]++;
    game->in_hand = false;
    enter(game, POOL_ROLLING);
}

Action pool_action(Shot shot) {
    return (Action){POOL_SHOOT, shot.side, .vector = vec(shot.aim, shot.power)};
}

static bool act(void *state, const Action *action) {
    PoolGame *game = state;
    if (game->phase != (action->kind == POOL_START ? POOL_CHOOSING : POOL_AIMING))
        return false;
    if (action->kind == POOL_PLACE)
        return place_cue_ball(game, action->point);
    if (action->kind == POOL_SHOOT) {
        shoot(game, (Shot){action->vector.x, (int)action->vector.y, action->index});
    } else {
        game->players = action->index;
        game->player = (int)action->value;
        enter(game, POOL_AIMING);
    }
    return true;
}

static void *copy(const void *state) {
    return referee_copy(state, sizeof(PoolGame));
}

const Rules pool_rules = {copy, referee_free, referee_sim, referee_next, act, .only_moves = false};

PoolGame *pool_new(const World *world, uint64_t seed) {
    static const RefereeOps ops = {.on_event = on_event, .on_alarm = on_alarm};
    const Level *level = world_level(world);
    PoolGame *game = memory_new(1, sizeof *game);
    *game = (PoolGame){referee_start(&ops, world, seed), .players = 1, .in_hand = true};
    game->full_speed = level->pool.speed > 0
                           ? level->pool.speed
                           : sqrt(2 * level->friction * 10 * box_diagonal(world_bounds(world)));
    stop_balls(game);
    for (int ball = 0; ball <= pool_nine(game); ball++) {
        Vec way = vec_from_degrees(random_between(&game->referee.random, 0, 360));
        if (ball != POOL_CUE)
            put_down(
                game, ball,
                vec_along(spot_of(game, ball), way, RACK_PLAY * level->balls.items[ball].radius));
        game->sunk_at[ball] = -INFINITY;
    }
    return game;
}

// ---- Looking ahead ----

PoolGame *pool_try(const PoolGame *game, Shot shot) {
    PoolGame *after = copy(game);
    shoot(after, shot);
    Event event;
    for (int events = 0; events < MOST_EVENTS && after->phase == POOL_ROLLING; events++)
        referee_next(after, after->referee.alarm, &event);
    return after;
}

Sighting pool_sight(const PoolGame *game, Shot shot) {
    Sighting sight = {{pool_ball(game, POOL_CUE)}, 1, .ball = NO_INDEX};
    PoolGame *after = copy(game);
    shoot(after, shot);
    Event event;
    for (int events = 0; events < MOST_EVENTS && after->phase == POOL_ROLLING &&
                         sight.count < (int)COUNT_OF(sight.path) && sight.ball == NO_INDEX;
         events++) {
        if (!referee_next(after, after->referee.alarm, &event) || event.kind == EVENT_STEP)
            continue;
        sight.ball = hit_by_cue_ball(&event);
        if (sight.ball != NO_INDEX) {
            const Party *cue = event.ball == POOL_CUE ? &event.own : &event.their;
            sight.path[sight.count++] = cue->position;
            sight.cue_away = cue->outgoing;
            sight.ball_away = (cue == &event.own ? event.their : event.own).outgoing;
        } else if (event.ball == POOL_CUE && !vec_equal(event.position, sight.path[0])) {
            sight.path[sight.count++] = event.position;
        }
    }
    referee_free(after);
    return sight;
}
