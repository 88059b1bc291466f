#include "game/pong/computer.h"

typedef struct {
    double reaction; // seconds
    int foresight;   // bounces
    double speed;    // as a share of the paddle's
    double error;    // at most, in paddle reaches, at the speed of a serve
} Strength;

static const Strength strengths[] = {
    [PONG_EASY] = {0.40, 0, 0.6, 1.25},
    [PONG_FAIR] = {0.28, 1, 0.8, 0.85},
    [PONG_HARD] = {0.15, 8, 1.0, 0.62},
};

enum { MAX_STEPS = 150 };
static const double stride = 0.05; // the most seconds in a step

void computer_notice(PongGame *game, Paddle *paddle, bool struck) {
    if (paddle->player == PONG_HUMAN)
        return;
    double look_at = referee_time(&game->referee) + strengths[paddle->player].reaction;
    paddle->look_at = lesser(paddle->look_at, look_at);
    if (struck)
        paddle->error = random_between(&game->referee.random, -1, 1);
}

// Finds where the ball will come level with the paddle's face; past the last bounce that it
// foresees, it takes the ball to fly straight on. False if the ball is not coming.
static bool foresee(const PongGame *game, const Paddle *paddle, Vec *arrival) {
    const Paddle *other =
        &game->paddles[paddle == &game->paddles[SIDE_LEFT] ? SIDE_RIGHT : SIDE_LEFT];
    Sim *sim = sim_clone(game->referee.sim);
    double seconds = INFINITY;
    int bounces = strengths[paddle->player].foresight;
    sim_report_crossings(sim, false);
    for (int steps = 0; steps < MAX_STEPS && bounces >= 0 && seconds > stride; steps++) {
        BallView ball = sim_ball(sim, 0);
        double closing = -vec_dot(ball.velocity, paddle->facing);
        seconds =
            closing > 0 ? (paddle_lead(paddle, ball.position) - paddle->depth) / closing : INFINITY;
        *arrival = vec_along(ball.position, ball.velocity, seconds);
        Event event;
        if (sim_next(sim, sim_time(sim) + stride, &event) && event_reflects(&event))
            bounces = event.mover == other->number ? -1 : bounces - 1;
    }
    sim_free(sim);
    return seconds < INFINITY;
}

void computer_play(PongGame *game, Paddle *paddle) {
    const Strength *strength = &strengths[paddle->player];
    double place = paddle->mover->travel / 2;
    Vec arrival = {0};
    if (game->phase == PONG_RALLY && foresee(game, paddle, &arrival))
        place = paddle_place_at(paddle, arrival) +
                paddle->error * strength->error * paddle->reach * game->pace / game->serve_speed;
    paddle_send(paddle, game->referee.sim, place, strength->speed);
    paddle->look_at = INFINITY;
}
