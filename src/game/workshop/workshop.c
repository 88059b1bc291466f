#include "game/workshop/workshop.h"

#include "sim/carry.h"

enum { PLACES_TRIED = 300 };
// As for any number in a level.
static const double LARGEST = 1e12;
static const double GOLDEN_ANGLE = 137.50776405;

Workshop *workshop_new(const World *world) {
    Workshop *shop = memory_new(1, sizeof *shop);
    shop->sim = sim_new(world);
    shop->original = world_level(world);
    for (size_t i = 0; i < shop->original->balls.count; i++)
        for (uint32_t copy = 0; copy < shop->original->balls.items[i].copies; copy++)
            array_push(&shop->sources, (int)i);
    return shop;
}

static const Level *level_of(const Sim *sim) {
    return world_level(sim_world(sim));
}

// Spirals outwards from where the ball was, and never through a wall that stood `before`.
static void step_aside(Sim *sim, const Sim *before, int index) {
    BallView ball = sim_ball(before, index);
    double spacing = greater(ball.radius / 2, box_diagonal(world_bounds(sim_world(sim))) / 300);
    for (int tries = 1; tries <= PLACES_TRIED; tries++) {
        Vec place =
            vec_along(ball.position, vec_from_degrees(GOLDEN_ANGLE * tries), spacing * sqrt(tries));
        BallDef probe = {.position = place, .radius = ball.radius, .mass = 1, .inertia = 1};
        if (sim_overlapped_wall(sim, &probe) == NO_INDEX &&
            !stage_is_in_bumper(level_of(sim), place) &&
            !sandbox_is_walled_off(before, ball.position, place) &&
            sim_place_ball(sim, index, place, ball.velocity)) {
            sim_set_spin(sim, index, ball.spin);
            return;
        }
    }
}

bool workshop_carry_over(Sim *sim, const World *world, const int *movers) {
    Sim *before = sim_clone(sim);
    bool carried = sim_carry_over(sim, world, movers);
    for (int i = 0; carried && i < sim_ball_count(sim); i++) {
        Vec position = sim_ball_position(before, i);
        if (sandbox_in_play(sim, i) && stage_is_in_bumper(level_of(sim), position) &&
            !stage_is_in_bumper(level_of(before), position))
            sim_remove_ball(sim, i);
        if (sandbox_in_play(before, i) && !sandbox_in_play(sim, i))
            step_aside(sim, before, i);
    }
    sim_free(before);
    return carried;
}

static bool build(Workshop *shop, const Action *action) {
    if (level_segments(level_of(shop->sim)) > WORKSHOP_MAX_SEGMENTS)
        return false;
    Stage *stage = stage_copy(level_of(shop->sim));
    if (action->kind == WORKSHOP_LINE)
        stage_add_line(stage, action->point, action->vector);
    else if (action->kind == WORKSHOP_EXTEND)
        stage_extend_line(stage, action->point, action->vector);
    else if (action->kind == WORKSHOP_BUMPER)
        stage_add_bumper(stage, action->point, action->value, action->vector.x);
    else if (action->kind == WORKSHOP_SPINNER)
        stage_add_spinner(stage, action->point, action->value, action->vector.x);
    else
        stage_erase(stage, shop->sim, action->point, action->value);
    stage->world = world_from_level(&stage->level);
    bool built = stage->world && workshop_carry_over(shop->sim, stage->world, stage->movers.items);
    stage_release(built ? shop->stage : stage);
    shop->stage = built ? stage : shop->stage;
    return built;
}

static bool erase(Workshop *shop, const Action *action) {
    bool erased = stage_is_touched(shop->sim, action->point, action->value) && build(shop, action);
    for (int i = 0; i < sim_ball_count(shop->sim); i++) {
        BallView ball = sim_ball(shop->sim, i);
        if (ball.state != BALL_REMOVED &&
            vec_distance(ball.position, action->point) < action->value + ball.radius) {
            sim_remove_ball(shop->sim, i);
            erased = true;
        }
    }
    return erased;
}

// Poured balls that have left the level are removed, so that pouring can go on for ever.
static bool pour(Workshop *shop, const Action *action) {
    BallDef ball = {.position = action->point,
                    .velocity = action->vector,
                    .radius = action->value,
                    .mass = 1,
                    .inertia = 0.5,
                    .distance = INFINITY,
                    .copies = 1};
    if (stage_is_in_bumper(level_of(shop->sim), ball.position) ||
        sim_add_ball(shop->sim, &ball) == NO_INDEX)
        return false;
    for (int i = 0; i < sim_ball_count(shop->sim); i++)
        if (sim_ball(shop->sim, i).state == BALL_EXITED &&
            (i >= (int)shop->sources.count || shop->sources.items[i] == NO_INDEX))
            sim_remove_ball(shop->sim, i);
    return true;
}

static bool take(Workshop *shop, const Action *action) {
    if (action->kind < WORKSHOP_LINE)
        return sandbox_rules.act(shop->sim, action);
    if (!(vec_length(action->point) + vec_length(action->vector) + action->value <= LARGEST))
        return false;
    if (action->kind == WORKSHOP_TILT) {
        Physics physics = sim_physics(shop->sim);
        physics.gravity = action->vector;
        sim_set_physics(shop->sim, physics);
        return true;
    }
    if (action->kind <= WORKSHOP_EXTEND)
        return !vec_equal(action->point, action->vector) && build(shop, action);
    return action->value > 0 && (action->kind == WORKSHOP_POUR    ? pour
                                 : action->kind == WORKSHOP_ERASE ? erase
                                                                  : build)(shop, action);
}

static bool act(void *state, const Action *action) {
    Workshop *shop = state;
    if (!take(shop, action))
        return false;
    shop->changed = true;
    for (size_t i = 0; i < shop->sources.count; i++) // another ball may now take its number
        if (!sandbox_in_play(shop->sim, (int)i))
            shop->sources.items[i] = NO_INDEX;
    return true;
}

static void *copy(const void *state) {
    Workshop *shop = memory_copy(state, 1, sizeof *shop);
    shop->sim = sim_clone(shop->sim);
    array_unshare(&shop->sources);
    if (shop->stage)
        shop->stage->users++;
    return shop;
}

static void destroy(void *state) {
    Workshop *shop = state;
    sim_free(shop->sim);
    stage_release(shop->stage);
    array_free(&shop->sources);
    free(shop);
}

static Sim *sim_of(void *state) {
    return ((Workshop *)state)->sim;
}

static bool next(void *state, double until, Event *event) {
    return sim_next(sim_of(state), until, event);
}

const Rules workshop_rules = {copy, destroy, sim_of, next, act, .only_moves = true};
