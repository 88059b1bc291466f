#include "game/pong/pong.h"

#include "game/pong/computer.h"

static const double beat = 0.02; // seconds between looks at the timers
static const double serve_seconds = 1.2;
static const double let_seconds = 15;
static const double widest_return = 52; // degrees, from the very end of a paddle
static const double steepest = 68;      // degrees; beyond that the ball hardly gets anywhere
static const double top_pace = 2.4;
enum { LONG_RALLY = 10 }; // returns

static Vec serve_point(const PongGame *game) {
    return game->referee.level->balls.items[0].position;
}

static void await_serve(PongGame *game) {
    sim_remove_ball(game->referee.sim, 0);
    game->phase = PONG_SERVING;
    game->due = referee_time(&game->referee) + serve_seconds;
}

static void begin_exchange(PongGame *game) {
    game->due = referee_time(&game->referee) + let_seconds;
    for (Side side = 0; side < SIDES; side++)
        computer_notice(game, &game->paddles[side], true);
}

static void serve(PongGame *game) {
    Referee *referee = &game->referee;
    Vec turn = vec_from_degrees(random_between(&referee->random, -28, 28));
    Vec direction = vec_turn(vec_neg(game->paddles[game->receiver].facing), turn);
    game->pace = game->serve_speed;
    if (!sim_place_ball(referee->sim, 0, serve_point(game), vec_scale(direction, game->pace)))
        return; // an obstacle is passing
    game->phase = PONG_RALLY;
    game->returns = 0;
    begin_exchange(game);
}

static void concede(PongGame *game, Vec where) {
    Paddle *left = &game->paddles[SIDE_LEFT], *right = &game->paddles[SIDE_RIGHT];
    game->receiver = paddle_lead(left, where) < paddle_lead(right, where) ? SIDE_LEFT : SIDE_RIGHT;
    Paddle *winner = game->receiver == SIDE_LEFT ? right : left;
    int needed = game->referee.level->pong.points - ++winner->points;
    await_serve(game);
    referee_show_points(&game->referee, winner->middle, 1, false);
    if (needed == 0)
        game->phase = PONG_OVER;
    else if (greater(left->points, right->points) == game->referee.level->pong.points - 1)
        referee_banner(&game->referee, "MATCH POINT");
}

// Only a paddle's face steers. Its ends and its back are moving walls like any other.
static bool hit_paddle(PongGame *game, const Paddle *paddle, const Event *bounce, Vec *velocity) {
    if (vec_dot(bounce->reflection.surface.normal, paddle->facing) < 0.9)
        return false;
    game->pace = lesser(game->pace * (1 + game->referee.level->pong.quicken / 100),
                        game->serve_speed * top_pace);
    game->returns++;
    game->longest = (int)greater(game->longest, game->returns);
    if (game->returns % LONG_RALLY == 0)
        referee_banner(&game->referee, "RALLY OF %d", game->returns);
    *velocity = vec_scale(paddle_return(paddle, game->referee.sim, bounce->position, widest_return),
                          game->pace);
    return true;
}

// Off a wall, the ball gets back the rally's pace, which moving things change, and is turned
// towards an end if it was only going to and fro across the court.
static bool hit_wall(const PongGame *game, const Event *event, Vec *velocity) {
    Vec ahead = game->paddles[SIDE_LEFT].facing, direction = vec_unit(event->velocity);
    Vec limit = vec_from_degrees(steepest);
    double along = vec_dot(direction, ahead), across = vec_cross(ahead, direction);
    Vec flatter = vec_turn(ahead, vec(copysign(limit.x, along), copysign(limit.y, across)));
    bool too_steep =
        fabs(along) < 0.99 * limit.x && vec_dot(flatter, event->reflection.surface.normal) > 0;
    *velocity = vec_scale(too_steep ? flatter : direction, game->pace);
    return too_steep || fabs(vec_length(event->velocity) / game->pace - 1) > 1e-6;
}

static bool steer(void *state, const Event *bounce, Vec *velocity) {
    PongGame *game = state;
    for (const Paddle *paddle = game->paddles; paddle < game->paddles + SIDES; paddle++)
        if (bounce->mover == paddle->number)
            return hit_paddle(game, paddle, bounce, velocity);
    return bounce->mover == NO_INDEX && hit_wall(game, bounce, velocity);
}

static void on_event(Referee *referee, const Event *event) {
    PongGame *game = (PongGame *)referee;
    if (game->phase != PONG_RALLY)
        return;
    if (event->kind == EVENT_EXIT || referee_entered(referee, event) == ZONE_GOAL)
        concede(game, event->position);
    if (!event_reflects(event))
        return;
    if (event->steered && event->mover != NO_INDEX) {
        begin_exchange(game);
        return;
    }
    for (Side side = 0; side < SIDES; side++)
        computer_notice(game, &game->paddles[side], false);
}

static void on_alarm(Referee *referee) {
    PongGame *game = (PongGame *)referee;
    double now = referee_time(referee);
    referee_set_alarm(referee, beat);
    if (game->phase == PONG_SERVING && now >= game->due)
        serve(game);
    if (game->phase == PONG_RALLY && now >= game->due) {
        referee_call(referee, "Let: the point is played again");
        game->lets++;
        await_serve(game);
    }
    for (Paddle *paddle = game->paddles; paddle < game->paddles + SIDES; paddle++) {
        paddle_ease(paddle, referee->sim);
        if (now >= paddle->look_at)
            computer_play(game, paddle);
    }
}

static bool start(PongGame *game, Vec players) {
    if (game->phase != PONG_CHOOSING)
        return false;
    game->paddles[SIDE_LEFT].player = (PongPlayer)players.x;
    game->paddles[SIDE_RIGHT].player = (PongPlayer)players.y;
    await_serve(game);
    return true;
}

static bool act(void *state, const Action *action) {
    PongGame *game = state;
    if (action->kind == PONG_START)
        return start(game, action->vector);
    Paddle *paddle = &game->paddles[action->index];
    if (paddle->player != PONG_HUMAN || game->phase == PONG_CHOOSING || game->phase == PONG_OVER)
        return false;
    Sim *sim = game->referee.sim;
    if (action->kind == PONG_MOVE)
        paddle_move(paddle, sim, action->value);
    else if (action->kind == PONG_TAP)
        paddle_tap(paddle, sim, action->value);
    else
        paddle_send(paddle, sim, paddle_place_at(paddle, action->point), 1);
    return true;
}

static void *copy(const void *state) {
    return referee_copy(state, sizeof(PongGame));
}

const Rules pong_rules = {copy, referee_free, referee_sim, referee_next, act, .only_moves = false};

PongGame *pong_new(const World *world, uint64_t seed) {
    static const RefereeOps ops = {on_event, on_alarm, steer};
    const Level *level = world_level(world);
    PongGame *game = memory_new(1, sizeof *game);
    game->referee = referee_start(&ops, world, seed);
    sim_remove_ball(game->referee.sim, 0);
    for (Side side = 0; side < SIDES; side++) {
        Paddle *paddle = &game->paddles[side];
        *paddle = paddle_measure(level, side_role(side));
        paddle_send(paddle, game->referee.sim, paddle->mover->travel / 2, 1);
    }
    double length = paddle_lead(&game->paddles[SIDE_LEFT], game->paddles[SIDE_RIGHT].middle);
    game->serve_speed = level->pong.speed > 0 ? level->pong.speed : fabs(length) / 2.2;
    referee_set_alarm(&game->referee, beat);
    return game;
}
