#include "sim/movers/mover.h"
#include "sim/run/schedule.h"

// Seconds until a stalled mover tries again. One that no game drives then turns back.
static const double RETRY_DELAY = 0.02, TURN_BACK_DELAY = 0.25;

static const MoverDef *mover_of(const Sim *sim, int mover) {
    return &sim->world->def.movers.items[mover];
}

double drift_place(const Drift *drift, double time) {
    if (drift->speed != 0 && time >= drift->change)
        return drift->target;
    return drift->place + drift->speed * (time - drift->start);
}

Pose drift_pose(const Sim *sim, int mover, double time) {
    const Drift *drift = &sim->drifts.items[mover];
    Pose pose = {.mover = mover_of(sim, mover)};
    double place = drift_place(drift, time);
    if (pose.mover->turns) {
        pose.turn = vec_from_degrees(place);
        pose.spin = radians(drift->speed);
    } else {
        pose.shift = vec_scale(pose.mover->axis, place);
        pose.velocity = vec_scale(pose.mover->axis, drift->speed);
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

static void halt(Drift *drift, double time) {
    drift->place = drift_place(drift, time);
    drift->start = time;
    drift->speed = 0;
    drift->change = INFINITY;
    drift->blocker = NO_INDEX;
}

static void set_off(Drift *drift, double target, double pace) {
    drift->target = target;
    drift->pace = pace;
    double duration = fabs(target - drift->place) / pace;
    if (drift->start + duration > drift->start && pace > 0) {
        drift->speed = copysign(pace, target - drift->place);
        drift->change = drift->start + duration;
    }
}

static Box range_of(const MoverDef *mover) {
    Box range = box_empty();
    for (size_t i = 0; i < mover->outline.points.count; i++) {
        Vec point = mover->outline.points.items[i],
            far = vec_along(point, mover->axis, mover->travel);
        if (mover->turns) {
            double arm = vec_distance(point, mover->pivot);
            point = vec_sub(mover->pivot, vec(arm, arm));
            far = vec_add(mover->pivot, vec(arm, arm));
        }
        range = box_include(box_include(range, point), far);
    }
    return box_grow(range, mover->padding);
}

void drift_start(Sim *sim, int mover) {
    const MoverDef *given = mover_of(sim, mover);
    Drift *drift = &sim->drifts.items[mover];
    halt(drift, 0);
    drift->range = range_of(given);
    if (given->drive == DRIVE_SHUTTLE)
        set_off(drift, given->travel, given->speed);
    else if (given->drive == DRIVE_SPIN && given->turns)
        set_off(drift, copysign(INFINITY, given->travel), given->speed);
}

int drift_first_due(const Sim *sim) {
    int first = NO_INDEX;
    double time = INFINITY;
    for (size_t i = 0; i < sim->drifts.count; i++) {
        if (sim->drifts.items[i].change < time) {
            time = sim->drifts.items[i].change;
            first = (int)i;
        }
    }
    return first;
}

static bool is_still_blocked(const Sim *sim, const Drift *drift) {
    if (drift->blocker == NO_INDEX)
        return false;
    const Body *body = &sim->bodies.items[drift->blocker];
    double moved = vec_distance(body_path_at(body, sim->time).position, drift->blocked_at);
    return body->state != BALL_REMOVED && moved <= 4 * mover_squeeze_room(sim, body);
}

void drift_change(Sim *sim, int mover) {
    const MoverDef *given = mover_of(sim, mover);
    Drift *drift = &sim->drifts.items[mover];
    bool blocked = is_still_blocked(sim, drift), arrived = drift->blocker == NO_INDEX;
    if (blocked && given->drive == DRIVE_GAME) {
        drift->change = sim->time + RETRY_DELAY;
        schedule_predict_movers(sim); // they looked no further than this change
        return;
    }
    double target = drift->target;
    if (given->drive == DRIVE_SPIN && blocked)
        target = -target;
    else if (given->drive == DRIVE_SHUTTLE && (blocked || arrived))
        target = target == 0 ? given->travel : 0;
    halt(drift, sim->time);
    set_off(drift, target, drift->pace);
    schedule_movers_changed(sim);
}

void drift_stall(Sim *sim, int mover, const Body *blocker) {
    Drift *drift = &sim->drifts.items[mover];
    halt(drift, sim->time);
    drift->blocker = body_number(sim, blocker);
    drift->blocked_at = body_path_at(blocker, sim->time).position;
    drift->change =
        sim->time + (mover_of(sim, mover)->drive == DRIVE_GAME ? RETRY_DELAY : TURN_BACK_DELAY);
}

void sim_drive_mover(Sim *sim, int mover, double place, double speed) {
    const MoverDef *given = mover_of(sim, mover);
    Drift *drift = &sim->drifts.items[mover];
    if (given->drive != DRIVE_SPIN)
        place = clamp(place, lesser(0, given->travel), greater(0, given->travel));
    if (place == drift->target && speed == drift->pace)
        return;
    if (drift->blocker != NO_INDEX && (place - drift->place) * (drift->target - drift->place) > 0) {
        drift->target = place;
        drift->pace = speed;
        return;
    }
    halt(drift, sim->time);
    set_off(drift, place, speed);
    schedule_movers_changed(sim);
}

double sim_mover_place(const Sim *sim, int mover) {
    return drift_place(&sim->drifts.items[mover], sim->time);
}

Vec sim_mover_point(const Sim *sim, int mover, Vec point) {
    Pose pose = drift_pose(sim, mover, sim->time);
    return pose_point(&pose, point);
}
