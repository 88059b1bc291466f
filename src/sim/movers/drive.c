#include "sim/movers/mover.h"
#include "sim/run/restart.h"
#include "sim/sim.h"

// Seconds until a stalled mover tries again. One that no game drives then turns back.
static const double RETRY_DELAY = 0.02, TURN_BACK_DELAY = 0.25;

static const MoverDef *mover_of(const Sim *sim, int mover) {
    return &sim->world->def.movers.items[mover];
}

static double place_at(const MoverState *state, double time) {
    if (state->speed != 0 && time >= state->change)
        return state->target;
    return state->place + state->speed * (time - state->start);
}

Pose mover_pose(const Sim *sim, int mover, double time) {
    const MoverState *state = &sim->movers.items[mover];
    Pose pose = {.mover = mover_of(sim, mover), .turn = {1, 0}};
    double place = place_at(state, time);
    if (pose.mover->turns) {
        pose.turn = vec_from_degrees(place);
        pose.spin = radians(state->speed);
    } else {
        pose.shift = vec_scale(pose.mover->axis, place);
        pose.velocity = vec_scale(pose.mover->axis, state->speed);
    }
    return pose;
}

Vec pose_point(const Pose *pose, Vec point) {
    Vec pivot = pose->mover->pivot;
    return pose->mover->turns ? vec_add(pivot, vec_turn(vec_sub(point, pivot), pose->turn))
                              : vec_add(point, pose->shift);
}

Vec pose_velocity(const Pose *pose, Vec place) {
    return vec_along(pose->velocity, vec_perp(vec_sub(place, pose->mover->pivot)), pose->spin);
}

static void halt(MoverState *state, double time) {
    state->place = place_at(state, time);
    state->start = time;
    state->speed = 0;
    state->change = INFINITY;
    state->blocker = NO_INDEX;
    state->jammed = false;
}

static void set_off(MoverState *state, double target, double pace) {
    state->target = target;
    state->pace = pace;
    double duration = fabs(target - state->place) / pace;
    if (state->start + duration > state->start && pace > 0) {
        state->speed = copysign(pace, target - state->place);
        state->change = state->start + duration;
    }
}

void mover_start(Sim *sim, int mover) {
    const MoverDef *given = mover_of(sim, mover);
    MoverState *state = &sim->movers.items[mover];
    halt(state, 0);
    if (given->drive == DRIVE_SHUTTLE)
        set_off(state, given->travel, given->speed);
    else if (given->drive == DRIVE_SPIN && given->turns)
        set_off(state, copysign(INFINITY, given->travel), given->speed);
    queue_set(&sim->mover_queue, mover, state->change);
}

static bool is_still_blocked(Sim *sim, int mover) {
    const MoverState *state = &sim->movers.items[mover];
    if (state->blocker == NO_INDEX || sim->bodies.items[state->blocker].state == BALL_REMOVED)
        return false;
    const Body *body = &sim->bodies.items[state->blocker];
    if (mover_would_squeeze(sim, mover, copysign(state->pace, state->target - state->place), body))
        return true;
    // A jam by grip, or from far off, lasts until the ball is gone or something is changed.
    return state->jammed && mover_carries(sim, body, mover);
}

void mover_change(Sim *sim, int mover) {
    const MoverDef *given = mover_of(sim, mover);
    MoverState *state = &sim->movers.items[mover];
    bool blocked = is_still_blocked(sim, mover), arrived = state->blocker == NO_INDEX;
    if (blocked && given->drive == DRIVE_GAME) {
        state->change = sim->time + RETRY_DELAY;
        queue_set(&sim->mover_queue, mover, state->change);
        return;
    }
    double target = state->target;
    if (given->drive == DRIVE_SPIN && blocked)
        target = -target;
    else if (given->drive == DRIVE_SHUTTLE && (blocked || arrived))
        target = target == 0 ? given->travel : 0;
    halt(state, sim->time);
    set_off(state, target, state->pace);
    // Stalled at the very end of its way, it has nowhere to turn back to.
    if (state->speed == 0 && given->drive == DRIVE_SHUTTLE)
        state->change = sim->time + TURN_BACK_DELAY;
    queue_set(&sim->mover_queue, mover, state->change);
}

void mover_stall(Sim *sim, int mover, const Body *blocker) {
    MoverState *state = &sim->movers.items[mover];
    halt(state, sim->time);
    state->blocker = body_number(sim, blocker);
    state->change =
        sim->time + (mover_of(sim, mover)->drive == DRIVE_GAME ? RETRY_DELAY : TURN_BACK_DELAY);
    restart_round_mover(sim, mover);
}

void sim_drive_mover(Sim *sim, int mover, double place, double speed) {
    const MoverDef *given = mover_of(sim, mover);
    MoverState *state = &sim->movers.items[mover];
    if (given->drive != DRIVE_SPIN)
        place = clamp(place, lesser(0, given->travel), greater(0, given->travel));
    if (place == state->target && speed == state->pace)
        return;
    if (state->blocker != NO_INDEX && (place - state->place) * (state->target - state->place) > 0) {
        state->target = place;
        state->pace = speed;
        return;
    }
    halt(state, sim->time);
    set_off(state, place, speed);
    restart_round_mover(sim, mover);
}

double sim_mover_place(const Sim *sim, int mover) {
    return place_at(&sim->movers.items[mover], sim->time);
}

Vec sim_mover_point(const Sim *sim, int mover, Vec point) {
    Pose pose = mover_pose(sim, mover, sim->time);
    return pose_point(&pose, point);
}
