// The run itself: whatever is due first happens next.
#include "sim/run/schedule.h"

#include "sim/ball/body.h"
#include "sim/crowd/collide.h"
#include "sim/movers/mover.h"
#include "sim/search/walk.h"

// A disc that is about to be hit has not left yet.
static double piece_due(const Sim *sim, const Body *body) {
    if (body->stop.kind == STOP_EXIT)
        return body->disc.time == INFINITY ? greater(sim->time, body->start) : INFINITY;
    return body_due(body);
}

static double crossing_due(const Body *body) {
    return body->start + body->crossing.time;
}

static void enqueue(Sim *sim, const Body *body) {
    double meeting = lesser(lesser(body->disc.time, body->mover.time), body->slot.leave_time);
    double due = lesser(lesser(piece_due(sim, body), crossing_due(body)), meeting);
    queue_set(&sim->queue, body_number(sim, body), due);
}

// Moves the crossing cursor on. It is only looked at, so it cannot change the motion.
static void find_crossing(const Sim *sim, Body *body) {
    Contact hit;
    Cursor *cursor = &body->crossing;
    bool walks = sim->crossings &&
                 (body->state == BALL_FLYING || (body->state == BALL_SLIDING && body->reach > 0));
    if (!walks || walk_step(sim, body, cursor, body->stop.delay, &hit) != WALK_CROSSED ||
        cursor->triangle == MESH_NONE)
        cursor->time = INFINITY;
}

static void find_first_crossing(const Sim *sim, Body *body) {
    body->crossing = walk_start(body);
    do
        find_crossing(sim, body);
    while (crossing_due(body) <= sim->time && body->start < sim->time);
}

static void predict_discs(const Sim *sim, Body *body) {
    body->disc = (Meeting){INFINITY, NO_INDEX, 0};
    if (body->slot.cell != NO_INDEX)
        collide_predict(sim, body, grid_around(&sim->grid, body, 1));
}

static void predict_the_rest(Sim *sim, Body *body) {
    if (body->slot.cell != NO_INDEX)
        grid_plan(sim, body);
    mover_predict(sim, body);
    find_first_crossing(sim, body);
    enqueue(sim, body);
}

void schedule_piece(Sim *sim, Body *body, bool was_moving) {
    sim->moving = sim->moving + body_is_moving(body) - was_moving;
    predict_discs(sim, body);
    predict_the_rest(sim, body);
}

void schedule_restart(Sim *sim, Body *body) {
    if (body->pinned || body->state == BALL_EXITED || body->state == BALL_REMOVED)
        return;
    bool was_moving = body_is_moving(body);
    body_interrupt(sim, body, sim->time);
    if (body->state == BALL_SLIDING && sim_is_closed(sim, body->support.edge))
        body_plan(sim, body);
    else
        body_launch(sim, body, body->path.velocity);
    if (!was_moving && body->stop.kind == STOP_REST)
        body_rest(body); // it never got going
    schedule_piece(sim, body, was_moving);
}

void schedule_all(Sim *sim) {
    grid_rebuild(sim);
    queue_reset(&sim->queue, sim->bodies.count);
    sim->moving = 0;
    for (size_t i = 0; i < sim->bodies.count; i++) {
        Body *body = &sim->bodies.items[i];
        sim->moving += body_is_moving(body);
        // Looking for collisions waits for the run, so that a pile of overlapping discs is cheap to
        // refuse.
        body->disc = (Meeting){body->slot.cell == NO_INDEX ? INFINITY : sim->time, NO_INDEX, 0};
        predict_the_rest(sim, body);
    }
}

void schedule_predict_movers(Sim *sim) {
    for (size_t i = 0; i < sim->bodies.count; i++) {
        mover_predict(sim, &sim->bodies.items[i]);
        enqueue(sim, &sim->bodies.items[i]);
    }
}

void schedule_wake_sleepers(Sim *sim) {
    for (size_t i = 0; i < sim->bodies.count; i++)
        if (sim->bodies.items[i].asleep)
            schedule_restart(sim, &sim->bodies.items[i]);
}

void schedule_movers_changed(Sim *sim) {
    schedule_wake_sleepers(sim);
    schedule_predict_movers(sim);
}

void sim_report_crossings(Sim *sim, bool report) {
    if (sim->crossings == report)
        return;
    sim->crossings = report;
    for (size_t i = 0; i < sim->bodies.count; i++) {
        find_first_crossing(sim, &sim->bodies.items[i]);
        enqueue(sim, &sim->bodies.items[i]);
    }
}

// Describes a ball in the middle of its piece.
static void describe_now(const Sim *sim, const Body *body, EventKind kind, double delay,
                         Event *event) {
    body_describe(sim, body, kind, event);
    event->position = body_position(body, delay);
    event->velocity = path_velocity(&body->path, delay);
}

static bool meet_disc(Sim *sim, Body *body, Event *event) {
    Body *other = body->disc.with == NO_INDEX ? NULL : &sim->bodies.items[body->disc.with];
    if (!other || other->version != body->disc.version) {
        predict_discs(sim, body);
        return false;
    }
    bool was_moving = body_is_moving(other);
    collide(sim, body, other, event);
    schedule_piece(sim, other, was_moving);
    return true;
}

// Does what a ball is due for. Returns whether that began a new piece.
static bool take_turn(Sim *sim, Body *body, Event *event) {
    if (crossing_due(body) <= sim->time) {
        describe_now(sim, body, EVENT_CROSS, body->crossing.time, event);
        event->triangle = body->crossing.triangle;
        find_crossing(sim, body);
        return false;
    }
    if (piece_due(sim, body) <= sim->time) {
        if (body->stop.kind == STOP_EXIT && body->start < sim->time)
            body_interrupt(sim, body, sim->time);
        body_finish_piece(sim, body, event);
        return true;
    }
    describe_now(sim, body, EVENT_STEP, body_elapsed(body, sim->time), event);
    if (body->disc.time <= sim->time)
        return meet_disc(sim, body, event);
    if (body->mover.time <= sim->time) {
        if (mover_hit(sim, body, event))
            return true;
        mover_predict(sim, body);
        return false;
    }
    collide_predict(sim, body, grid_move(sim, body));
    grid_plan(sim, body);
    return false;
}

bool sim_next(Sim *sim, double until, Event *event) {
    Due due = queue_first(&sim->queue);
    int mover = drift_first_due(sim);
    bool movers_turn = mover != NO_INDEX && sim->drifts.items[mover].change < due.time;
    double time = movers_turn ? sim->drifts.items[mover].change : due.time;
    if (time > until || time == INFINITY) {
        sim->time = until < INFINITY ? greater(sim->time, until) : sim->time;
        return false;
    }
    sim->time = time;
    if (movers_turn) {
        drift_change(sim, mover);
        *event = (Event){.kind = EVENT_STEP,
                         .time = time,
                         .ball = NO_INDEX,
                         .triangle = MESH_NONE,
                         .wall = NO_INDEX,
                         .mover = mover,
                         .other = NO_INDEX,
                         .zone = NO_INDEX};
        return true;
    }
    Body *body = &sim->bodies.items[due.ball];
    bool was_moving = body_is_moving(body);
    if (take_turn(sim, body, event))
        schedule_piece(sim, body, was_moving);
    else
        enqueue(sim, body);
    if (body->jostle.leaned_on && event->kind != EVENT_CROSS)
        heap_check_anchor(sim, body);
    event->time = time;
    sim->bounces += event_reflects(event);
    return true;
}
