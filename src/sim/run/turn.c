// The run itself: whatever is due first happens next.
#include "sim/run/turn.h"

#include "sim/crowd/cluster.h"
#include "sim/crowd/collide.h"
#include "sim/crowd/encounter.h"
#include "sim/movers/mover.h"
#include "sim/run/crossing.h"
#include "sim/run/invariants.h"
#include "sim/run/restart.h"
#include "sim/run/schedule.h"
#include "sim/sim.h"

void sim_report_crossings(Sim *sim, bool report) {
    if (sim->crossings == report)
        return;
    sim->crossings = report;
    for (size_t i = 0; i < sim->bodies.count; i++) {
        crossing_find_first(sim, &sim->bodies.items[i]);
        schedule_enqueue(sim, &sim->bodies.items[i]);
    }
}

// Describes a ball in the middle of its leg.
static void describe_now(const Sim *sim, const Body *body, EventKind kind, double delay,
                         Event *event) {
    Path path = body_path_after(sim, body, delay);
    body_describe(sim, body, kind, event);
    event->position = vec_add(path.position, body->build.origin);
    event->velocity = path.velocity;
    if (kind != EVENT_STEP && body->radius > 0)
        event->spin = degrees(body_turning_after(sim, body, delay).rim / body->radius);
}

static void describe_step(int mover, Event *event) {
    *event = (Event){.kind = EVENT_STEP,
                     .ball = NO_INDEX,
                     .triangle = MESH_NONE,
                     .wall = NO_INDEX,
                     .mover = mover,
                     .other = NO_INDEX,
                     .zone = NO_INDEX};
}

// A member's leg has ended before the tick.
static void finish_ride(Sim *sim, Body *body, Event *event) {
    EndKind kind = body->end.kind;
    body_interrupt(sim, body, sim->time);
    int zone = world_zone_at(sim->world, body->triangle, body->path.position);
    bool enters = zone != body->zone;
    body->zone = zone;
    body_describe(sim, body, enters ? EVENT_ZONE : EVENT_STEP, event);
    if (kind == END_REGION) {
        cluster_join(sim, body);
        schedule_leg(sim, body);
    } else {
        encounter(sim, body);
    }
}

// Whether a ball that has reached a wall touches a disc or a mover too.
static bool has_company(const Sim *sim, const Body *body) {
    Contacts movers;
    movers.count = 0;
    if (sim->movers.count)
        movers_gather(sim, body, sim->world->tolerance.touch, &movers);
    return movers.count || collide_find_touching(sim, body).count;
}

void turn_finish_leg(Sim *sim, Body *body, Event *event) {
    EndKind kind = body->end.kind;
    if (body->clustered && kind != END_DISTANCE) {
        finish_ride(sim, body, event);
    } else if (is_hit(kind) && has_company(sim, body)) {
        encounter(sim, body);
        describe_now(sim, body, EVENT_STEP, 0, event);
    } else if (kind == END_CLUSTER) {
        body_interrupt(sim, body, sim->time);
        cluster_join(sim, body);
        schedule_leg(sim, body);
        body_describe(sim, body, EVENT_STEP, event);
    } else {
        if (kind == END_EXIT && body->start < sim->time)
            body_interrupt(sim, body, sim->time);
        body_finish_leg(sim, body, event);
        schedule_leg(sim, body);
    }
}

// A ball within a mover's range also looks again whenever that changes its speed.
static void meet_mover(Sim *sim, Body *body, int mover) {
    const MoverState *state = &sim->movers.items[mover];
    if (state->change <= sim->time && !mover_is_met(sim, body, mover))
        mover_change(sim, mover);
    if (state->start == sim->time)
        restart_if_carried(sim, body, mover);
    if (mover_is_met(sim, body, mover))
        encounter(sim, body);
    else
        schedule_movers(sim, body);
}

static void meet(Sim *sim, Body *body) {
    Agenda *agenda = &body->agenda;
    if (agenda->disc.time <= sim->time) {
        Body *other = agenda->disc.with == NO_INDEX ? NULL : &sim->bodies.items[agenda->disc.with];
        if (other && other->version == agenda->disc.version)
            encounter_pair(sim, body, other);
        else
            schedule_discs(sim, body);
    } else if (agenda->mover.time <= sim->time) {
        meet_mover(sim, body, agenda->mover.with);
    } else {
        collide_predict(sim, body, grid_move(sim, body));
        grid_plan(sim, body);
        schedule_enqueue(sim, body);
    }
}

static void take_turn(Sim *sim, Body *body, Event *event) {
    if (crossing_due(body) <= sim->time) {
        describe_now(sim, body, EVENT_CROSS, body->agenda.crossing.time, event);
        event->triangle = body->agenda.crossing.triangle;
        crossing_find_next(sim, body);
        schedule_enqueue(sim, body);
    } else if (leg_due(sim, body) <= sim->time) {
        turn_finish_leg(sim, body, event);
    } else {
        meet(sim, body);
        event->kind = EVENT_STEP;
        if (!sim->pending.count)
            describe_now(sim, body, EVENT_STEP, body_elapsed(body, sim->time), event);
    }
}

// Does what is due first, if that is by `until`. At one time, the tick comes before balls, and
// movers come first unless a ball is due.
static bool step(Sim *sim, double until, Event *event) {
    Due ball = queue_first(&sim->queue), mover = queue_first(&sim->mover_queue);
    double time = lesser(lesser(ball.time, mover.time), sim->clusters.tick);
    if (time > until || time == INFINITY) {
        sim->time = until < INFINITY ? greater(sim->time, until) : sim->time;
        return false;
    }
    sim->time = time;
    if (mover.time == time && ball.time > time) {
        mover_change(sim, mover.index);
        describe_step(mover.index, event);
    } else if (sim->clusters.tick == time) {
        cluster_tick(sim);
        describe_step(NO_INDEX, event);
    } else {
        take_turn(sim, &sim->bodies.items[ball.index], event);
        if (grid_is_outgrown(sim))
            schedule_all(sim);
    }
    return true;
}

bool sim_next(Sim *sim, double until, Event *event) {
    bool has_pending = sim->reported < sim->pending.count;
    if (!has_pending && !step(sim, until, event))
        return false;
    if (has_pending || (event->kind == EVENT_STEP && sim->pending.count)) {
        *event = sim->pending.items[sim->reported++];
        if (sim->reported == sim->pending.count)
            sim->reported = sim->pending.count = 0;
    }
    event->time = sim->time;
    sim_assert_invariants(sim, event);
    sim->bounces += event_reflects(event);
    return true;
}

bool sim_next_hooked(Sim *sim, double until, const BounceHook *hook, Event *event) {
    sim->hook = hook;
    bool happened = sim_next(sim, until, event);
    sim->hook = NULL;
    return happened;
}
