#include "game/paddle.h"

static const double step = 1.2;           // in reaches: wherever the ball is, some step meets it
static const double repeat_seconds = 0.1; // taps this close together are a held key's
// An easing paddle would cover the rest of its way in this many seconds, but never goes slower than
// this share of its speed.
static const double ease_seconds = 0.22, slowest = 0.18;

// Half the extent of the points along a direction.
static double half_extent(const Points *points, Vec direction) {
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < points->count; i++) {
        low = lesser(low, vec_dot(points->items[i], direction));
        high = greater(high, vec_dot(points->items[i], direction));
    }
    return points->count ? (high - low) / 2 : 0;
}

Paddle paddle_measure(const Level *level, MoverRole role) {
    Paddle paddle = {.tapped_at = -INFINITY, .look_at = INFINITY};
    while (level->movers.items[paddle.number].role != role)
        paddle.number++;
    const Mover *mover = paddle.mover = &level->movers.items[paddle.number];
    const Ball *ball = &level->balls.items[0];
    paddle.middle = box_center(outline_bounds(&mover->outline));
    paddle.facing = vec_perp(mover->axis);
    if (paddle_lead(&paddle, ball->position) < 0)
        paddle.facing = vec_neg(paddle.facing);
    paddle.reach = mover->padding + half_extent(&mover->outline.points, mover->axis) +
                   ball->radius + half_extent(&ball->shape, mover->axis);
    paddle.depth = mover->padding + half_extent(&mover->outline.points, paddle.facing) +
                   ball->radius + half_extent(&ball->shape, paddle.facing);
    return paddle;
}

static double upward(const Paddle *paddle) {
    Vec axis = paddle->mover->axis;
    return copysign(1, axis.y != 0 ? axis.y : axis.x);
}

void paddle_send(Paddle *paddle, Sim *sim, double place, double share) {
    double travel = paddle->mover->travel;
    paddle->target = clamp(place, lesser(0, travel), greater(0, travel));
    paddle->easing = false;
    sim_drive_mover(sim, paddle->number, paddle->target, share * paddle->mover->speed);
}

void paddle_move(Paddle *paddle, Sim *sim, double direction) {
    double way = direction * upward(paddle) * fabs(paddle->mover->travel);
    paddle_send(paddle, sim, sim_mover_place(sim, paddle->number) + way, 1);
}

void paddle_tap(Paddle *paddle, Sim *sim, double steps) {
    double place = sim_mover_place(sim, paddle->number),
           sense = copysign(1, steps) * upward(paddle);
    double left = greater(0, sense * (paddle->target - place));
    bool repeats = left > 0 && sim_time(sim) < paddle->tapped_at + repeat_seconds;
    double way = repeats ? greater(left, fabs(steps) * repeat_seconds * paddle->mover->speed)
                         : left + fabs(steps) * step * paddle->reach;
    paddle_send(paddle, sim, place + sense * way, 1);
    paddle->easing = !repeats;
    paddle->tapped_at = sim_time(sim);
}

void paddle_ease(const Paddle *paddle, Sim *sim) {
    double left = fabs(paddle->target - sim_mover_place(sim, paddle->number));
    double speed = paddle->mover->speed;
    if (paddle->easing && left > 0)
        sim_drive_mover(sim, paddle->number, paddle->target,
                        clamp(left / ease_seconds, slowest * speed, speed));
}

Vec paddle_return(const Paddle *paddle, const Sim *sim, Vec ball, double widest) {
    double offset = paddle_place_at(paddle, ball) - sim_mover_place(sim, paddle->number);
    Vec turn = vec_from_degrees(widest * clamp(offset / paddle->reach, -1, 1));
    return vec_along(vec_scale(paddle->facing, turn.x), paddle->mover->axis, turn.y);
}
