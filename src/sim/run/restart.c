#include "sim/run/restart.h"

#include "sim/crowd/cluster.h"
#include "sim/movers/mover.h"
#include "sim/run/schedule.h"

void restart_ball(Sim *sim, Body *body) {
    if (body->pinned || body->state == BALL_EXITED || body->state == BALL_REMOVED)
        return;
    cluster_wake(sim, body);
    bool rested = body->state == BALL_RESTING;
    body_interrupt(sim, body, sim->time);
    if (body->clustered) {
        sim->clusters.tick = sim->time;
        cluster_join(sim, body);
    } else if (body->state == BALL_FLYING) {
        body_launch(sim, body, body->path.velocity);
    } else {
        body_resume(sim, body);
    }
    if (rested && body->end.kind == END_REST)
        body_rest(sim, body); // it never got going
    schedule_leg(sim, body);
}

void restart_if_carried(Sim *sim, Body *body, int mover) {
    if (body->clustered && (body->state != BALL_RESTING || sim->movers.items[mover].speed != 0) &&
        mover_carries(sim, body, mover)) {
        cluster_wake(sim, body);
        sim->clusters.tick = sim->time;
    }
}

void restart_round_mover(Sim *sim, int mover) {
    queue_set(&sim->mover_queue, mover, sim->movers.items[mover].change);
    for (Body *body = sim->bodies.items; body < array_end(&sim->bodies); body++) {
        restart_if_carried(sim, body, mover);
        Meeting before = body->agenda.mover;
        if (before.with == mover)
            movers_predict(sim, body);
        else
            mover_predict(sim, body, mover);
        if (body->agenda.mover.time != before.time)
            schedule_enqueue(sim, body);
    }
}
