#include "game/pinball/stuck.h"

enum { MAX_SHAKES = 3, KICKS_TO_JOLT = 8 };
static const double still_seconds = 2.5;
// A ball can also be stuck in motion, as on an elastic floor: then it never comes to a flipper.
static const double away_seconds = 60;

void stuck_forget(PinballGame *game, int ball) {
    double now = referee_time(&game->referee);
    Vec position = sim_ball_position(game->referee.sim, ball);
    game->watches[ball] =
        (BallWatch){.anchor = position, .anchored_at = now, .flipped_at = now, .seen = position};
}

static Vec knock(PinballGame *game, double share) {
    Referee *referee = &game->referee;
    double lean = random_between(&referee->random, 20, 60);
    Vec turn = vec_from_degrees(random_below(&referee->random, 2) ? lean : -lean);
    Vec push = vec_turn(vec_unit(vec_neg(referee->level->gravity)), turn);
    return vec_scale(push, share * vec_length(pinball_launch(game)));
}

void stuck_jolt(PinballGame *game, int ball, double share) {
    Sim *sim = game->referee.sim;
    sim_set_velocity(sim, ball, vec_add(sim_ball(sim, ball).velocity, knock(game, share)));
}

// A kick is along the normal, so it steadies a ball that goes to and fro between two bumpers, where
// it would score for ever.
bool stuck_vary_kick(PinballGame *game, int ball, Vec *velocity) {
    if (++game->watches[ball].kicks % KICKS_TO_JOLT != 0)
        return false;
    *velocity = vec_add(*velocity, knock(game, 0.2));
    return true;
}

// The flipper that a ball is on or near, or NULL. The margin takes in a second ball in the cradle.
static const Mover *flipper_at(const Level *level, Vec position) {
    for (size_t i = 0; i < level->movers.count; i++) {
        const Mover *mover = &level->movers.items[i];
        double reach = box_diagonal(outline_bounds(&mover->outline)) + mover->padding;
        if (mover->role != MOVER_PLAIN && vec_distance(position, mover->pivot) < reach)
            return mover;
    }
    return NULL;
}

void stuck_check(PinballGame *game, int ball) {
    Referee *referee = &game->referee;
    BallWatch *watch = &game->watches[ball];
    BallView view = sim_ball(referee->sim, ball);
    double now = referee_time(referee);
    const Mover *flipper = flipper_at(referee->level, view.position);
    bool cradled = flipper && game->raised[flipper->role == MOVER_LEFT ? SIDE_LEFT : SIDE_RIGHT];
    if (flipper) {
        watch->flipped_at = now;
        watch->kicks = 0;
    }
    if (cradled || vec_distance(view.position, watch->anchor) > 3 * view.radius) {
        watch->anchor = view.position;
        watch->anchored_at = now;
        watch->shakes = flipper ? 0 : watch->shakes;
    }
    bool still = now > watch->anchored_at + still_seconds;
    if (now > watch->flipped_at + away_seconds || (still && watch->shakes == MAX_SHAKES)) {
        referee_call(referee, "Stuck: back to the plunger");
        sim_remove_ball(referee->sim, ball);
        game->loaded++;
        game->rescues++;
    } else if (still) {
        referee_call(referee, "Shaking the ball loose");
        watch->anchored_at = now;
        stuck_jolt(game, ball, 0.2 * ++watch->shakes);
        game->shakes++;
    }
}
