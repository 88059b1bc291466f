// The course of a game: plunger, flippers, nudges and lost balls.
#include "game/pinball/pinball.h"

#include "game/pinball/playfield.h"
#include "game/pinball/shots.h"
#include "game/pinball/stuck.h"

static const double beat = 0.02;       // seconds between looks at the timers
static const double tap_seconds = 0.2; // that a tapped flipper stays up
static const double save_seconds = 8;
static const double launch_gap = 0.8;   // seconds between the balls of a multiball
static const double calming = 0.4;      // nudges forgotten in a second
static const double weakest_pull = 0.6; // of the plunger's full speed

static void move_flippers(PinballGame *game, Side side) {
    Referee *referee = &game->referee;
    bool raise = referee_time(referee) < game->drop_at[side] && !game->tilted && !game->over;
    if (raise == game->raised[side])
        return;
    game->raised[side] = raise;
    for (size_t i = 0; i < referee->level->movers.count; i++) {
        const Mover *mover = &referee->level->movers.items[i];
        if (mover->role == side_role(side))
            sim_drive_mover(referee->sim, (int)i, raise ? mover->travel : 0,
                            raise ? mover->speed : mover->speed / 2);
    }
    if (raise)
        playfield_shift_lanes(game, side);
}

static bool launch(PinballGame *game, double pull) {
    Referee *referee = &game->referee;
    // No spring is quite the same twice, or one pull would always play the same game.
    Random chance = referee->random;
    double share =
        weakest_pull + (1 - weakest_pull) * pull + random_between(&chance, -0.005, 0.005);
    BallDef ball = ball_def(&referee->level->balls.items[0]);
    ball.velocity = vec_scale(pinball_launch(game), share);
    int number = sim_add_ball(referee->sim, &ball);
    if (number == NO_INDEX)
        return false;
    referee->random = chance;
    referee->feedback.count.time = -INFINITY; // it would hide the ball
    game->loaded--;
    game->launched_at = referee_time(referee);
    if (game->fresh)
        game->saved_until = game->launched_at + save_seconds;
    game->fresh = false;
    stuck_forget(game, number);
    return true;
}

static void next_ball(PinballGame *game) {
    game->over = game->ball == game->referee.level->pinball.balls;
    if (game->over)
        return;
    game->ball++;
    game->loaded = game->multiplier = 1;
    game->fresh = true;
    game->tilted = false;
    game->shaken = 0;
}

static void drain(PinballGame *game, int ball) {
    Referee *referee = &game->referee;
    sim_remove_ball(referee->sim, ball);
    if (pinball_balls_in_play(game) > 0)
        return;
    if (referee_time(referee) < game->saved_until && !game->tilted) {
        referee_banner(referee, "BALL SAVED");
        game->saved_until = 0;
        game->loaded = 1;
    } else {
        shots_count_bonus(game);
        next_ball(game);
    }
}

static bool nudge(PinballGame *game) {
    Referee *referee = &game->referee;
    if (game->tilted || pinball_balls_in_play(game) == game->loaded)
        return false;
    for (int ball = 0; ball < sim_ball_count(referee->sim); ball++)
        if (pinball_is_on_table(game, ball))
            stuck_jolt(game, ball, 0.15);
    game->tilted = ++game->shaken >= PINBALL_TILT;
    if (game->shaken > PINBALL_TILT - 1)
        referee_banner(referee, game->tilted ? "TILT" : "CAREFUL");
    return true;
}

// A ball that falls back on the plunger is loaded again.
static void catch_at_plunger(PinballGame *game, int number) {
    const Ball *seat = &game->referee.level->balls.items[0];
    BallView ball = sim_ball(game->referee.sim, number);
    if (vec_distance(ball.position, seat->position) > 2 * seat->radius ||
        vec_dot(ball.velocity, pinball_launch(game)) > 0)
        return;
    sim_remove_ball(game->referee.sim, number);
    game->loaded++;
}

static void on_alarm(Referee *referee) {
    PinballGame *game = (PinballGame *)referee;
    referee_set_alarm(referee, beat);
    game->shaken = greater(0, game->shaken - calming * beat);
    move_flippers(game, SIDE_LEFT);
    move_flippers(game, SIDE_RIGHT);
    playfield_close_walls(game);
    for (int ball = 0; ball < sim_ball_count(referee->sim); ball++) {
        if (pinball_is_on_table(game, ball))
            catch_at_plunger(game, ball);
        if (pinball_is_on_table(game, ball))
            playfield_score_gates(game, ball);
        if (pinball_is_on_table(game, ball))
            stuck_check(game, ball);
    }
    if (game->loaded > 0 && !pinball_awaits_launch(game) &&
        referee_time(referee) > game->launched_at + launch_gap)
        launch(game, random_between(&referee->random, 0.6, 1));
}

static bool steer(void *state, const Event *bounce, Vec *velocity) {
    return bounce->wall != NO_INDEX && bounce->reflection.surface.kick > 0 &&
           stuck_vary_kick(state, bounce->ball, velocity);
}

static void on_event(Referee *referee, const Event *event) {
    PinballGame *game = (PinballGame *)referee;
    if (!pinball_is_on_table(game, event->ball))
        return;
    if (event->kind == EVENT_EXIT || referee_entered(referee, event) == ZONE_DRAIN)
        drain(game, event->ball);
    else
        playfield_see(game, event);
}

static bool act(void *state, const Action *action) {
    PinballGame *game = state;
    if (game->over)
        return false;
    if (action->kind == PINBALL_LAUNCH)
        return pinball_awaits_launch(game) && launch(game, action->value);
    if (action->kind == PINBALL_NUDGE)
        return nudge(game);
    double now = referee_time(&game->referee);
    game->drop_at[action->index] = action->kind == PINBALL_HOLD  ? INFINITY
                                   : action->kind == PINBALL_TAP ? now + tap_seconds
                                                                 : now;
    move_flippers(game, (Side)action->index);
    return true;
}

static void *copy(const void *state) {
    PinballGame *game = referee_copy(state, sizeof *game);
    const Level *level = game->referee.level;
    game->walls = memory_copy(game->walls, level->walls.count, sizeof *game->walls);
    game->lit = memory_copy(game->lit, level->zones.count, sizeof *game->lit);
    return game;
}

static void release(void *state) {
    PinballGame *game = state;
    free(game->walls);
    free(game->lit);
    referee_free(game);
}

const Rules pinball_rules = {copy, release, referee_sim, referee_next, act, .only_moves = false};

PinballGame *pinball_new(const World *world, uint64_t seed) {
    static const RefereeOps ops = {on_event, on_alarm, steer};
    const Level *level = world_level(world);
    PinballGame *game = memory_new(1, sizeof *game);
    game->referee = referee_start(&ops, world, seed);
    game->lit = memory_new(level->zones.count, sizeof *game->lit);
    game->walls = memory_new(level->walls.count, sizeof *game->walls);
    for (size_t i = 0; i < level->walls.count; i++)
        game->walls[i] = (WallState){.hit_at = -INFINITY, .close_at = INFINITY};
    game->spun_at = -INFINITY;
    sim_remove_ball(game->referee.sim, 0);
    next_ball(game);
    referee_set_alarm(&game->referee, beat);
    return game;
}
