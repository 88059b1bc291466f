#include "sim/run/schedule.h"

#include "sim/crowd/collide.h"
#include "sim/movers/mover.h"
#include "sim/run/crossing.h"

void schedule_enqueue(Sim *sim, Body *body) {
    Agenda *agenda = &body->agenda;
    sim->moving = sim->moving + body_is_moving(body) - agenda->counted;
    agenda->counted = body_is_moving(body);
    double meeting = lesser(lesser(agenda->disc.time, agenda->mover.time), agenda->slot.leave_time);
    double due = lesser(lesser(leg_due(sim, body), crossing_due(body)), meeting);
    body->queued = due < INFINITY;
    queue_set(&sim->queue, body_number(sim, body), due);
}

static void predict_discs(Sim *sim, Body *body) {
    body->agenda.disc = (Meeting){INFINITY, NO_INDEX, 0};
    if (body->agenda.slot.cell != NO_INDEX)
        collide_predict(sim, body, grid_around(&sim->grid, body));
}

static void predict_the_rest(Sim *sim, Body *body) {
    if (body->agenda.slot.cell != NO_INDEX)
        grid_plan(sim, body);
    movers_predict(sim, body);
    crossing_find_first(sim, body);
    schedule_enqueue(sim, body);
}

void schedule_leg(Sim *sim, Body *body) {
    sim->clusters.stale |= body->pinned;
    // A member's cell is brought up to date only at ticks.
    if (body->member != NO_INDEX && body->agenda.slot.cell != NO_INDEX)
        grid_follow(sim, body);
    predict_discs(sim, body);
    predict_the_rest(sim, body);
}

void schedule_ride(Sim *sim, Body *body) {
    body->agenda.disc = (Meeting){INFINITY, NO_INDEX, 0};
    movers_predict(sim, body);
    schedule_enqueue(sim, body);
}

void schedule_discs(Sim *sim, Body *body) {
    predict_discs(sim, body);
    schedule_enqueue(sim, body);
}

void schedule_movers(Sim *sim, Body *body) {
    movers_predict(sim, body);
    schedule_enqueue(sim, body);
}

void schedule_all(Sim *sim) {
    grid_rebuild(sim);
    queue_reset(&sim->queue, sim->bodies.count);
    sim->moving = 0;
    for (size_t i = 0; i < sim->bodies.count; i++) {
        Body *body = &sim->bodies.items[i];
        body->agenda.counted = false;
        // Looking for collisions waits for the run, so that a pile of overlapping discs is cheap to
        // refuse.
        body->agenda.disc =
            (Meeting){body->agenda.slot.cell == NO_INDEX ? INFINITY : sim->time, NO_INDEX, 0};
        predict_the_rest(sim, body);
    }
}

Event *schedule_event(Sim *sim) {
    array_reserve(&sim->pending, sim->pending.count + 1);
    return &sim->pending.items[sim->pending.count++];
}

Event *schedule_report(Sim *sim, const Body *body, EventKind kind) {
    Event *event = schedule_event(sim);
    *event = (Event){0};
    body_describe(sim, body, kind, event);
    return event;
}
