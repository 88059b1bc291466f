#include "game/pool/computer.h"

typedef struct {
    double wobble;    // the most degrees by which its aim is off
    double foresight; // how much it cares what the shot leaves
    int side;         // the most that it uses
} Style;

static const Style styles[POOL_SKILLS] = {{3, 0, 0}, {1.1, 0.5, 0}, {0.2, 1, POOL_SIDE}};

typedef struct {
    const PoolGame *game;
    const Style *style;
    Shot shot;
    double merit;
} Choice;

static double radius_of(const PoolGame *game, int ball) {
    return game->referee.level->balls.items[ball].radius;
}

static Vec pocket_of(const PoolGame *game, size_t zone) {
    return box_center(outline_bounds(&game->referee.level->zones.items[zone].outline));
}

static bool is_pocket(const PoolGame *game, size_t zone) {
    return game->referee.level->zones.items[zone].role == ZONE_POCKET;
}

// Where the cue ball must be, to send the target towards a point.
static Vec ghost_for(const PoolGame *game, Vec point) {
    int target = pool_target(game);
    Vec ball = pool_ball(game, target);
    return vec_along(ball, vec_unit(vec_sub(ball, point)),
                     radius_of(game, POOL_CUE) + radius_of(game, target));
}

static bool is_clear(const PoolGame *game, Vec from, Vec to) {
    for (int ball = pool_target(game) + 1; ball <= pool_nine(game); ball++) {
        Vec at = pool_ball(game, ball);
        if (pool_is_on_table(game, ball) &&
            vec_distance(vec_nearest_on_segment(at, from, to), at) < 2 * radius_of(game, ball))
            return false;
    }
    return true;
}

// From 0 to 1. An error of aim grows with both distances, and with the thinness of the cut.
static double ease_of_pot(const PoolGame *game, size_t zone) {
    Vec cue = pool_ball(game, POOL_CUE), pocket = pocket_of(game, zone);
    Vec ghost = ghost_for(game, pocket), there = vec_sub(ghost, cue), on = vec_sub(pocket, ghost);
    double cut = vec_dot(vec_unit(there), vec_unit(on)), radius = radius_of(game, POOL_CUE);
    if (!is_pocket(game, zone) || cut <= 0 || !is_clear(game, cue, ghost) ||
        !is_clear(game, ghost, pocket))
        return 0;
    return cut / (1 + vec_length(there) * vec_length(on) / (300 * radius * radius));
}

static double easiest_pot(const PoolGame *game) {
    double ease = 0;
    for (size_t zone = 0; zone < game->referee.level->zones.count; zone++)
        ease = greater(ease, ease_of_pot(game, zone));
    return ease;
}

// `ease` is how far the shot can be trusted to come out as tried.
static void consider(Choice *choice, Shot shot, double ease) {
    PoolGame *after = pool_try(choice->game, shot);
    double merit = -2;
    if (after->phase == POOL_OVER) {
        merit = 3 * ease;
    } else if (after->phase == POOL_AIMING && !after->report.foul) {
        double leave = choice->style->foresight * easiest_pot(after);
        merit = after->report.pocketed ? ease * (1 + 2 * leave) : ease / 10 - 0.2 - leave / 2;
    }
    if (merit > choice->merit) {
        choice->shot = shot;
        choice->merit = merit;
    }
    pool_rules.free(after);
}

static void consider_aim(Choice *choice, Vec point, double ease) {
    static const int powers[] = {22, 32, 45, 60, 80};
    double aim = vec_degrees(vec_sub(point, pool_ball(choice->game, POOL_CUE)));
    for (size_t i = 0; i < COUNT_OF(powers); i++)
        for (int side = -choice->style->side; side <= choice->style->side; side += POOL_SIDE)
            consider(choice, (Shot){aim, powers[i], side}, ease);
}

Shot pool_choose_shot(const PoolGame *game, PoolSkill skill) {
    static const double kick_ease = 0.02;
    Vec target = pool_ball(game, pool_target(game));
    double straight = vec_degrees(vec_sub(target, pool_ball(game, POOL_CUE)));
    Choice choice = {game, &styles[skill], {straight, POOL_POWER, 0}, -1};
    if (!pool_is_break(game)) {
        for (size_t zone = 0; zone < game->referee.level->zones.count; zone++)
            if (ease_of_pot(game, zone) > 0)
                consider_aim(&choice, ghost_for(game, pocket_of(game, zone)),
                             ease_of_pot(game, zone));
        if (choice.merit <= 0)
            consider_aim(&choice, target, 0.1);
        bool snookered = choice.merit == -1; // then it looks for a way off the cushions
        for (int turn = 3; turn < 360 && snookered; turn += 3)
            consider(&choice, (Shot){straight + turn, 55, 0}, kick_ease);
    }
    Random arm = game->referee.random;
    arm.state += (uint64_t)(game->shots[0] + game->shots[1]);
    choice.shot.aim +=
        choice.style->wobble * (random_between(&arm, 0, 1) - random_between(&arm, 0, 1));
    return choice.shot;
}

// In line with the target and a pocket, or nearly, wherever that is easiest.
Vec pool_choose_place(const PoolGame *game) {
    static const double gaps[] = {5, 2.5}, cuts[] = {15, -15, 50, -50}; // radii; degrees
    PoolGame *trial = pool_rules.copy(game);
    Vec best = pool_ball(game, POOL_CUE);
    double best_ease = easiest_pot(game);
    for (size_t zone = 0; zone < game->referee.level->zones.count && !pool_is_break(game); zone++) {
        Vec ghost = ghost_for(game, pocket_of(game, zone));
        double back = vec_degrees(vec_sub(ghost, pocket_of(game, zone)));
        for (size_t i = 0; i < COUNT_OF(gaps) * COUNT_OF(cuts); i++) {
            Vec place = vec_along(ghost, vec_from_degrees(back + cuts[i / COUNT_OF(gaps)]),
                                  gaps[i % COUNT_OF(gaps)] * radius_of(game, POOL_CUE));
            if (pool_rules.act(trial, &(Action){POOL_PLACE, .point = place}) &&
                ease_of_pot(trial, zone) > best_ease) {
                best_ease = ease_of_pot(trial, zone);
                best = place;
            }
        }
    }
    pool_rules.free(trial);
    return best;
}
