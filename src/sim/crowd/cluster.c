#include "sim/crowd/cluster.h"

#include "sim/ball/body.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"

static Member *enrol(Sim *sim, Body *body) {
    Clusters *clusters = &sim->clusters;
    if (body->member == NO_INDEX) {
        body->member = (int)clusters->members.count;
        array_push(&clusters->members, (Member){.ball = body_number(sim, body),
                                                .near_pinned = true,
                                                .linked_at = body->path.position});
    }
    Member *member = &clusters->members.items[body->member];
    Physics physics = body_physics(sim, body);
    if (!body_is_member(body)) {
        member->clock = sim->time;
        member->unlinked = true;
        member->calm = 0;
    }
    member->clock = lesser(member->clock, sim->time);
    member->position = body->path.position;
    member->velocity = body->path.velocity;
    member->radius = body->radius;
    member->contact_length = body_contact_length(sim, body);
    member->margin = greater(member->contact_length, sim->grid.least_margin);
    member->mass = body->build.mass;
    member->inertia = body->build.inertia;
    member->gravity = physics.gravity;
    member->friction = physics.friction;
    member->weight = body_weight(sim, body);
    member->longest_tick = ride_fall_time(member);
    member->unhindered = false;
    member->disturbed = true;
    member->in_heap = body->in_heap;
    body->state = BALL_SLIDING;
    body->clustered = true;
    body->curving = body->airborne = body->flew_in = false;
    return member;
}

void cluster_join_at(Sim *sim, Body *body, Vec velocity) {
    Clusters *clusters = &sim->clusters;
    bool was_moving = !body->clustered && body_is_moving(body);
    Member *member = enrol(sim, body);
    member->moved |= was_moving;
    // The first member starts the clock, with a tick now.
    if (clusters->tick == INFINITY)
        clusters->tick = sim->time;
    double usual = member->longest_tick * cluster_stretch(clusters);
    clusters->tick = lesser(clusters->tick, sim->time + 2 * ride_longest_tick(sim, member, usual));
    body->turning.rate = 0;
    Holds *holds = &sim_scratch(sim)->own_holds;
    holds->count = 0;
    if (clusters->tick > sim->time)
        ride_find_holds(sim, body, member, clusters->tick - sim->time, holds);
    ride_plan(sim, body, member, velocity, holds->items, holds->count);
}

void cluster_join(Sim *sim, Body *body) {
    cluster_join_at(sim, body, body->path.velocity);
}

void cluster_wake(Sim *sim, Body *body) {
    while (body->clustered && body->state == BALL_RESTING) {
        body_interrupt(sim, body, sim->time);
        enrol(sim, body)->bearing = sim->clusters.bearings.items[body_number(sim, body)];
        sim->clusters.woken = true;
        body->version++;
        body->end = (LegEnd){.kind = END_TICK, .triangle = body->triangle};
        schedule_leg(sim, body);
        sim->clusters.tick = sim->time;
        body = &sim->bodies.items[body->next_asleep];
    }
}
