#include "game/arcade/arcade.h"

#include "game/arcade/firing.h"

static const double beat = 0.02;        // seconds between looks at the player's balls
static const double turn_seconds = 0.6; // from the last ball's going until the next is ready
static const double rest_seconds = 2;   // a ball of the player's that lies so long is lost
static const double idle_seconds = 20;  // with no score or return, the turn is over
static const double widest_return = 62; // degrees, from the very end of the paddle
static const double serve_angle = 20;
static const double flattest = 14; // degrees; below that the ball hardly gets back to the paddle
static const double quickening = 1.015, top_pace = 1.5;

static const ArcadePlayer *player_of(const ArcadeGame *game) {
    return &game->referee.level->arcade.player;
}

static bool is_players(const ArcadeGame *game, int ball) {
    const GamePiece *piece = piece_at(&game->pieces, (PieceId){PIECE_BALL, ball});
    return player_of(game)->given && !piece->gone && piece->model == 0;
}

static double launch_speed(const ArcadeGame *game) {
    double speed = player_of(game)->speed;
    return speed > 0 ? speed : box_diagonal(world_bounds(sim_world(game->referee.sim))) / 3;
}

static bool needs_beat(const ArcadeGame *game) {
    return !arcade_is_over(game) && (player_of(game)->given || pieces_are_busy(&game->pieces));
}

static void settle(ArcadeGame *game) {
    firing_settle(game);
    double now = referee_time(&game->referee);
    game->beat_at = !needs_beat(game) ? INFINITY : lesser(game->beat_at, now + beat);
    game->referee.alarm = lesser(game->beat_at, firing_due(game));
}

// ---- The paddle ----

// Without gravity the ball keeps the game's pace, and is kept from going to and fro for ever.
static bool steer(void *state, const Event *event, Vec *velocity) {
    ArcadeGame *game = state;
    if (!game->has_paddle || arcade_is_over(game) || !is_players(game, event->ball))
        return false;
    const Paddle *paddle = &game->paddle;
    Vec normal = event->reflection.surface.normal, direction = vec_unit(event->velocity);
    double along = vec_dot(direction, paddle->facing), least = sin(radians(flattest));
    Vec steeper =
        vec_turn(paddle->facing,
                 vec(copysign(least, along),
                     copysign(cos(radians(flattest)), vec_cross(paddle->facing, direction))));
    bool returned = event->mover == paddle->number && vec_dot(normal, paddle->facing) > 0.3;
    bool too_flat = fabs(along) < 0.99 * least && vec_dot(steeper, normal) > 0;
    bool off_pace = fabs(vec_length(event->velocity) / game->pace - 1) > 1e-6;
    bool coasts = vec_is_zero(game->referee.level->gravity) && event->mover == NO_INDEX;
    if (!returned && !(coasts && (too_flat || off_pace)))
        return false;
    if (returned) {
        direction = paddle_return(paddle, game->referee.sim, event->position, widest_return);
        game->pace = lesser(game->pace * quickening, top_pace * launch_speed(game));
        game->progress_at = event->time;
    } else if (too_flat) {
        direction = steeper;
    }
    *velocity = vec_scale(direction, game->pace);
    return true;
}

// ---- Events ----

static void notice_touch(ArcadeGame *game, const Event *event) {
    PieceId wall = {PIECE_WALL, event->wall};
    if (event->kind == EVENT_COLLISION) {
        firing_notice(game, WHEN_HIT, (PieceId){PIECE_BALL, event->other}, event->ball);
        firing_notice(game, WHEN_HIT, (PieceId){PIECE_BALL, event->ball}, event->other);
    } else if (event_reflects(event) && event->mover != NO_INDEX) {
        firing_notice(game, WHEN_HIT, (PieceId){PIECE_MOVER, event->mover}, event->ball);
    } else if (event->wall != NO_INDEX && (event_reflects(event) || event->kind == EVENT_REST ||
                                           piece_at(&game->pieces, wall)->hits == 0)) {
        // A ball that slides onto a wall has hit it, unless its bounces there were counted.
        firing_notice(game, WHEN_HIT, wall, event->ball);
    }
}

static void on_event(Referee *referee, const Event *event) {
    ArcadeGame *game = (ArcadeGame *)referee;
    if (arcade_is_over(game))
        return;
    notice_touch(game, event);
    PieceId zone = {PIECE_ZONE, event->zone};
    bool enters = event->kind == EVENT_ZONE && event->zone != NO_INDEX;
    if (enters)
        firing_notice(game, WHEN_ENTER, zone, event->ball);
    if (event->kind == EVENT_REST)
        firing_notice(game, WHEN_REST, (PieceId){0}, event->ball);
    if (event->kind == EVENT_EXIT || (enters && referee_entered(referee, event) == ZONE_DRAIN &&
                                      !piece_at(&game->pieces, zone)->gone))
        firing_lose_ball(game, event->ball);
    settle(game);
}

// Returns how many of the player's balls are still in play.
static int clear_idle_balls(ArcadeGame *game) {
    double now = referee_time(&game->referee);
    bool idle = game->phase == ARCADE_PLAYING && now > game->progress_at + idle_seconds;
    int in_play = 0, cleared = 0;
    for (int ball = 0; ball < (int)game->pieces.of[PIECE_BALL].count; ball++) {
        GamePiece *piece = piece_at(&game->pieces, (PieceId){PIECE_BALL, ball});
        if (!is_players(game, ball))
            continue;
        bool rests = sim_ball(game->referee.sim, ball).state == BALL_RESTING;
        piece->still_since = rests ? lesser(piece->still_since, now) : INFINITY;
        if (idle || now > piece->still_since + rest_seconds) {
            firing_lose_ball(game, ball);
            cleared++;
        } else {
            in_play++;
        }
    }
    if (idle && cleared && game->has_paddle) { // it was no miss of the player's
        game->balls_left++;
        game->message = "The ball was getting nowhere: serve again";
        game->said_at = now;
    }
    return in_play;
}

// After the last ball, the rules that it has set off may yet win the game or give another.
static bool awaits_rules(const ArcadeGame *game) {
    for (size_t i = 0; i < game->pending.count; i++)
        if (!game->pending.items[i].is_timer && game->pending.items[i].time < game->empty_since + 5)
            return true;
    return false;
}

static void follow_turn(ArcadeGame *game) {
    double now = referee_time(&game->referee);
    bool in_play = clear_idle_balls(game) > 0;
    game->empty_since = in_play ? INFINITY : lesser(game->empty_since, now);
    if (game->phase != ARCADE_PLAYING || now < game->empty_since + turn_seconds)
        return;
    if (game->balls_left > 0) {
        game->phase = ARCADE_READY;
        if (game->balls_left == 1)
            referee_banner(&game->referee, "LAST BALL");
    } else if (!awaits_rules(game)) {
        game->phase = ARCADE_LOST;
        game->message = NULL;
    }
}

static void on_alarm(Referee *referee) {
    ArcadeGame *game = (ArcadeGame *)referee;
    if (referee_time(referee) >= game->beat_at) {
        game->beat_at = INFINITY;
        pieces_tend(&game->pieces, referee->sim);
        if (game->has_paddle)
            paddle_ease(&game->paddle, referee->sim);
        if (player_of(game)->given)
            follow_turn(game);
    }
    settle(game);
}

// ---- The player ----

BallDef arcade_next_ball(const ArcadeGame *game) {
    BallDef ball = ball_def(&game->referee.level->balls.items[0]);
    Vec direction = vec_from_degrees(game->aim);
    if (game->has_paddle) {
        // It leans towards the middle of the court.
        const Paddle *paddle = &game->paddle;
        double place = sim_mover_place(game->referee.sim, paddle->number);
        Vec lean = vec_from_degrees(place > paddle->mover->travel / 2 ? -serve_angle : serve_angle);
        ball.position = sim_mover_point(game->referee.sim, paddle->number, ball.position);
        direction = vec_along(vec_scale(paddle->facing, lean.x), paddle->mover->axis, lean.y);
    }
    ball.velocity = vec_scale(direction, launch_speed(game));
    return ball;
}

static bool launch(ArcadeGame *game) {
    BallDef ball = arcade_next_ball(game);
    if (game->phase != ARCADE_READY || pieces_add_ball(&game->pieces, game->referee.sim, 0,
                                                       ball.position, ball.velocity) == NO_INDEX)
        return false;
    game->phase = ARCADE_PLAYING;
    game->balls_left--;
    game->pace = launch_speed(game);
    game->progress_at = referee_time(&game->referee);
    game->empty_since = INFINITY;
    return true;
}

static bool aim(ArcadeGame *game, double angle) {
    const ArcadePlayer *player = player_of(game);
    game->aim =
        player->aim + clamp(remainder(angle - player->aim, 360), -player->range, player->range);
    return true;
}

static bool act(void *state, const Action *action) {
    ArcadeGame *game = state;
    Sim *sim = game->referee.sim;
    Paddle *paddle = &game->paddle;
    if (arcade_is_over(game) || !player_of(game)->given)
        return false;
    if (action->kind == ARCADE_LAUNCH)
        return launch(game);
    if (!game->has_paddle && action->kind == ARCADE_FOLLOW)
        return aim(game, vec_degrees(vec_sub(action->point, arcade_next_ball(game).position)));
    if (!game->has_paddle || action->kind == ARCADE_AIM)
        return !game->has_paddle && action->kind == ARCADE_AIM && aim(game, action->value);
    if (action->kind == ARCADE_MOVE)
        paddle_move(paddle, sim, action->value);
    else if (action->kind == ARCADE_TAP)
        paddle_tap(paddle, sim, action->value);
    else
        paddle_send(paddle, sim, paddle_place_at(paddle, action->point), 1);
    return true;
}

// ---- The game ----

static void *copy(const void *state) {
    ArcadeGame *game = referee_copy(state, sizeof *game);
    pieces_unshare(&game->pieces);
    array_unshare(&game->pending);
    return game;
}

static void free_game(void *state) {
    ArcadeGame *game = state;
    pieces_free(&game->pieces);
    array_free(&game->pending);
    referee_free(game);
}

const Rules arcade_rules = {copy, free_game, referee_sim, referee_next, act, .only_moves = false};

bool arcade_is_live(const ArcadeGame *game) {
    return !arcade_is_over(game) && (player_of(game)->given || firing_due(game) < INFINITY ||
                                     sim_is_moving(game->referee.sim));
}

static void seat_player(ArcadeGame *game) {
    const Level *level = game->referee.level;
    piece_remove(&game->pieces, game->referee.sim, (PieceId){PIECE_BALL, 0});
    game->phase = ARCADE_READY;
    game->balls_left = player_of(game)->balls;
    game->aim = player_of(game)->aim;
    game->pace = launch_speed(game);
    for (size_t i = 0; i < level->movers.count; i++)
        game->has_paddle |= level->movers.items[i].role == MOVER_PADDLE;
    if (game->has_paddle) {
        game->paddle = paddle_measure(level, MOVER_PADDLE);
        paddle_send(&game->paddle, game->referee.sim, game->paddle.mover->travel / 2, 1);
    }
}

ArcadeGame *arcade_new(const World *world, uint64_t seed) {
    static const RefereeOps ops = {on_event, on_alarm, steer};
    ArcadeGame *game = memory_new(1, sizeof *game);
    game->referee = referee_start(&ops, world, seed);
    game->phase = ARCADE_PLAYING;
    game->said_at = -INFINITY;
    game->empty_since = game->beat_at = INFINITY;
    pieces_start(&game->pieces, game->referee.level);
    if (player_of(game)->given)
        seat_player(game);
    firing_start(game);
    game->referee.alarm = 0;
    return game;
}
