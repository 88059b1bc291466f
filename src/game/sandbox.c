#include "game/sandbox.h"

// As for any number in a level.
static const double LARGEST = 1e12;

bool sandbox_in_play(const Sim *sim, int ball) {
    return ball >= 0 && ball < sim_ball_count(sim) && sim_ball(sim, ball).state != BALL_REMOVED;
}

static bool is_twin(const BallView *ball, const BallView *leader) {
    return ball->state != BALL_REMOVED && vec_equal(ball->position, leader->position);
}

// The ball's copies turn and speed up with it, so a fan keeps its spread.
static void aim(Sim *sim, int index, Vec velocity) {
    BallView leader = sim_ball(sim, index);
    Vec old = leader.velocity;
    double square = vec_square(old);
    Vec change = vec(vec_dot(old, velocity) / square, vec_cross(old, velocity) / square);
    for (int i = 0; i < sim_ball_count(sim); i++) {
        BallView ball = sim_ball(sim, i);
        if (is_twin(&ball, &leader))
            sim_set_velocity(
                sim, i, i == index || square == 0 ? velocity : vec_turn(ball.velocity, change));
    }
}

static bool place(Sim *sim, int index, Vec point) {
    BallView leader = sim_ball(sim, index);
    if (!sim_place_ball(sim, index, point, leader.velocity))
        return false;
    for (int i = 0; i < sim_ball_count(sim); i++) {
        BallView ball = sim_ball(sim, i);
        if (i != index && is_twin(&ball, &leader))
            sim_place_ball(sim, i, point, ball.velocity);
    }
    return true;
}

static bool add(Sim *sim, const Action *action) {
    BallDef ball = {.position = action->point,
                    .velocity = action->vector,
                    .mass = 1,
                    .inertia = 0.5,
                    .distance = INFINITY,
                    .copies = 1};
    if (sandbox_in_play(sim, action->index)) {
        BallView model = sim_ball(sim, action->index);
        ball.mass = model.mass;
        ball.inertia = model.inertia;
        if (model.shape)
            ball.shape = *model.shape;
        else
            ball.radius = model.radius;
    }
    return sim_add_ball(sim, &ball) != NO_INDEX;
}

double sandbox_setting(const Sim *sim, int ball, Setting setting) {
    Physics physics = sim_physics(sim);
    BallView view = ball == NO_INDEX ? (BallView){0} : sim_ball(sim, ball);
    double values[] = {-physics.gravity.y, physics.gravity.x, physics.friction, physics.restitution,
                       physics.grip,       view.radius,       view.spin};
    return values[setting];
}

static bool set(Sim *sim, int ball, Setting setting, double value) {
    double least = sandbox_setting_is_signed(setting) ? -LARGEST : 0;
    if (!(value >= least && value <= (setting == SETTING_RESTITUTION ? 1 : LARGEST)))
        return false;
    if (setting == SETTING_RADIUS)
        return sandbox_in_play(sim, ball) && sim_set_radius(sim, ball, value);
    if (setting == SETTING_SPIN)
        return sandbox_in_play(sim, ball) && sim_set_spin(sim, ball, value);
    Physics physics = sim_physics(sim);
    double *fields[] = {&physics.gravity.y, &physics.gravity.x, &physics.friction,
                        &physics.restitution, &physics.grip};
    *fields[setting] = setting == SETTING_GRAVITY ? 0 - value : value;
    sim_set_physics(sim, physics);
    return true;
}

static bool is_within_limits(Vec a) {
    return fabs(a.x) <= LARGEST && fabs(a.y) <= LARGEST;
}

static bool act(void *state, const Action *action) {
    Sim *sim = state;
    if (!is_within_limits(action->point) || !is_within_limits(action->vector))
        return false;
    if (action->kind >= SANDBOX_SETTING)
        return set(sim, action->index, (Setting)(action->kind - SANDBOX_SETTING), action->value);
    if (action->kind == SANDBOX_ADD)
        return add(sim, action);
    if (!sandbox_in_play(sim, action->index))
        return false;
    if (action->kind == SANDBOX_PLACE)
        return place(sim, action->index, action->point);
    if (action->kind == SANDBOX_AIM)
        aim(sim, action->index, action->vector);
    else
        sim_remove_ball(sim, action->index);
    return true;
}

static void *copy(const void *state) {
    return sim_clone(state);
}

static void destroy(void *state) {
    sim_free(state);
}

static Sim *itself(void *state) {
    return state;
}

static bool next(void *state, double until, Event *event) {
    return sim_next(state, until, event);
}

const Rules sandbox_rules = {copy, destroy, itself, next, act, .only_moves = true};

int sandbox_next_ball(const Sim *sim, int ball, int direction) {
    int count = sim_ball_count(sim);
    for (int step = 1; step <= count; step++) {
        int other = ((ball + step * direction) % count + count) % count;
        if (sandbox_in_play(sim, other))
            return other;
    }
    return NO_INDEX;
}

int sandbox_ball_near(const Sim *sim, Vec point, double reach) {
    int nearest = NO_INDEX;
    for (int i = 0; i < sim_ball_count(sim); i++) {
        BallView ball = sim_ball(sim, i);
        double gap = vec_distance(ball.position, point) - ball.radius;
        if (ball.state != BALL_REMOVED && gap < reach) {
            reach = gap;
            nearest = i;
        }
    }
    return nearest;
}

static bool straddles(Vec from, Vec to, Vec a, Vec b) {
    Vec along = vec_sub(to, from);
    return (vec_cross(along, vec_sub(a, from)) > 0) != (vec_cross(along, vec_sub(b, from)) > 0);
}

bool sandbox_is_walled_off(const Sim *sim, Vec from, Vec to) {
    const Level *level = world_level(sim_world(sim));
    for (size_t wall = 0; wall < level->walls.count; wall++) {
        const Outline *outline = &level->walls.items[wall].outline;
        for (size_t i = 0; i < outline_segments(outline); i++) {
            Vec a = outline->points.items[i], b = outline_end(outline, i);
            if (straddles(from, to, a, b) && straddles(a, b, from, to))
                return true;
        }
    }
    return false;
}
