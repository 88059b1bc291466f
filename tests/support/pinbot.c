#include "support/pinbot.h"

#include "game/pinball/shots.h"

static const double look_seconds = 0.02, longest_game = 3600, timing_error = 0.02;
static const double practice_step = 0.005, longest_wait = 1.4;

// The wait between dropping a cradled ball and flipping that makes a shot, and how many other
// waits do.
typedef struct {
    double wait;
    int width;
} Timing;

// What a flipper can do. ZONE_PLAIN stands for any target.
typedef struct {
    Vec cradle; // where a caught ball lies
    Timing of[ZONE_ROLES];
} Practice;

static void press(PinballGame *game, PinballAction kind, Side side) {
    pinball_rules.act(game, &(Action){(int)kind, .index = (int)side});
}

static void pass(PinballGame *game, double seconds) {
    referee_run(&game->referee, referee_time(&game->referee) + seconds);
}

// The lowest of that side.
static const Mover *flipper_of(const Level *level, Side side) {
    const Mover *lowest = NULL;
    for (const Mover *it = level->movers.items; it < array_end(&level->movers); it++)
        if (it->role == side_role(side) && (!lowest || it->pivot.y < lowest->pivot.y))
            lowest = it;
    return lowest;
}

static void shoot(PinballGame *game, Side side, double wait) {
    press(game, PINBALL_RELEASE, side);
    pass(game, wait);
    press(game, PINBALL_TAP, side);
    pass(game, 0.25);
}

// The role of the zone that a shot makes, ZONE_PLAIN for a target, or else ZONE_DRAIN.
static ZoneRole try_shot(const PinballGame *cradled, Side side, double wait) {
    PinballGame *game = pinball_rules.copy(cradled);
    ZoneRole made = ZONE_DRAIN;
    shoot(game, side, wait);
    pass(game, 0.5);
    for (int wall = 0; wall < (int)game->referee.level->walls.count; wall++)
        made = sim_wall_is_open(game->referee.sim, wall) ? ZONE_PLAIN : made;
    pass(game, 1.8);
    for (ZoneRole role = ZONE_ORBIT; role <= ZONE_JACKPOT; role++)
        made = game->made[role] ? role : made;
    pinball_rules.free(game);
    return made;
}

static Practice practise(const World *table, Side side) {
    PinballGame *game = pinball_new(table, 0);
    const Mover *flipper = flipper_of(game->referee.level, side);
    pinball_rules.act(game, &(Action){.kind = PINBALL_LAUNCH});
    press(game, PINBALL_HOLD, side);
    pass(game, 0.2);
    sim_place_ball(game->referee.sim, 0, vec_add(flipper->pivot, vec(0, 4)), vec(0, 0));
    pass(game, 5);
    Practice practice = {.cradle = sim_ball_position(game->referee.sim, 0)};
    ZoneRole last = ZONE_DRAIN;
    for (int step = 0, width = 0; step * practice_step < longest_wait; step++) {
        ZoneRole made = try_shot(game, side, step * practice_step);
        width = made == last ? width + 1 : 1;
        last = made;
        if (width > practice.of[made].width)
            practice.of[made] = (Timing){(step - (width - 1) / 2.0) * practice_step, width};
    }
    pinball_rules.free(game);
    return practice;
}

// What is lit, if this flipper can reach it; otherwise any shot or target, by chance.
static double choose_wait(const PinballGame *game, const Timing *timings, Random *random) {
    static const ZoneRole wishes[] = {ZONE_JACKPOT, ZONE_LOCK, ZONE_ORBIT, ZONE_SPINNER,
                                      ZONE_PLAIN};
    for (size_t i = 0; i < COUNT_OF(wishes); i++)
        if (timings[wishes[i]].width > 2 && shots_is_lit(game, wishes[i]))
            return timings[wishes[i]].wait;
    for (int tries = 0; tries < 20; tries++) {
        const Timing *timing = &timings[wishes[random_below(random, COUNT_OF(wishes))]];
        if (timing->width > 2)
            return timing->wait;
    }
    return longest_wait / 2;
}

// It catches a lone ball that comes down the inlane or onto the flipper's root, and hits any other.
static void meet_ball(PinballGame *game, Side side, const BallView *ball, const Practice *practice,
                      Random *random) {
    const Mover *flipper = flipper_of(game->referee.level, side);
    Vec blade = vec_sub(flipper->outline.points.items[1], flipper->pivot);
    Vec now = vec_sub(ball->position, flipper->pivot), soon = vec_along(now, ball->velocity, 0.04);
    double length = vec_length(blade), along = soon.x / blade.x;
    double falling = greater(now.y - 0.3 * length, 0) / greater(-ball->velocity.y, 20);
    double landing = (now.x + ball->velocity.x * falling) / blade.x;
    bool alone = pinball_balls_in_play(game) == 1, held = game->drop_at[side] == INFINITY;
    if (held && vec_distance(ball->position, practice->cradle) < 0.1 &&
        vec_length(ball->velocity) < 0.5) {
        double slip = random_between(random, -timing_error, timing_error);
        shoot(game, side, choose_wait(game, practice->of, random) + slip);
    } else if (!game->raised[side] && along > 0.4 && along < 1.3 &&
               soon.y < along * blade.y + 3 * ball->radius) {
        press(game, PINBALL_TAP, side);
    } else if (now.y > length || !alone || along > 1.3) {
        bool catches = alone && now.y < 2.5 * length && ball->velocity.y < 0 && landing < 0.5;
        if (catches != held)
            press(game, catches ? PINBALL_HOLD : PINBALL_RELEASE, side);
    }
}

static void aim(PinballGame *game, const Practice *practice, Random *random) {
    for (int ball = 0; ball < sim_ball_count(game->referee.sim); ball++)
        for (Side side = 0; side < SIDES && pinball_is_on_table(game, ball); side++) {
            BallView view = sim_ball(game->referee.sim, ball);
            meet_ball(game, side, &view, &practice[side], random);
        }
}

static void drum(PinballGame *game, Random *random) {
    Side next = game->drop_at[SIDE_LEFT] <= game->drop_at[SIDE_RIGHT] ? SIDE_LEFT : SIDE_RIGHT;
    if (!game->raised[SIDE_LEFT] && !game->raised[SIDE_RIGHT] && random_below(random, 2))
        press(game, PINBALL_TAP, next);
}

static int compare_scores(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

PinbotResult pinbot_play(const World *table, Pinbot bot, int games, uint64_t seed) {
    Practice practice[SIDES] = {0};
    for (Side side = 0; side < SIDES && bot == PINBOT_AIMER; side++)
        practice[side] = practise(table, side);
    PinbotResult result = {0};
    double *scores = memory_new((size_t)games, sizeof *scores);
    for (int i = 0; i < games; i++) {
        PinballGame *game = pinball_new(table, seed + (uint64_t)i);
        Random random = {~seed - (uint64_t)i};
        while (!game->over && referee_time(&game->referee) < longest_game) {
            if (pinball_awaits_launch(game))
                pinball_rules.act(
                    game, &(Action){PINBALL_LAUNCH, .value = random_between(&random, 0.4, 1)});
            if (bot == PINBOT_AIMER)
                aim(game, practice, &random);
            else if (bot == PINBOT_DRUMMER)
                drum(game, &random);
            else if (random_below(&random, 8) == 0)
                press(game, PINBALL_TAP, (Side)random_below(&random, SIDES));
            pass(game, look_seconds);
        }
        scores[i] = game->score;
        result.seconds += referee_time(&game->referee) / games;
        result.unfinished += !game->over;
        result.rescues += game->rescues;
        result.missions += game->missions;
        pinball_rules.free(game);
    }
    qsort(scores, (size_t)games, sizeof *scores, compare_scores);
    result.median = (scores[games / 2] + scores[(games - 1) / 2]) / 2;
    free(scores);
    return result;
}
