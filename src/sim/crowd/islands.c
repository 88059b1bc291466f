// A cluster sleeps, wakes and bears on a mover as a whole.
#include "sim/ball/body.h"
#include "sim/crowd/cluster.h"
#include "sim/movers/mover.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"

// A cluster sleeps once it has been slow for as long as a fall through this many contact lengths
// takes.
static const double CALM_FALL = 4;
// About how many ticks a heap takes to sway through a radian.
static const double SWAY_TICKS = 4;

static Island *root_of(Island *islands, uint32_t member) {
    while (islands[member].parent != member)
        member = islands[member].parent = islands[islands[member].parent].parent;
    return &islands[member];
}

static void join_links(Sim *sim) {
    const Scratch *scratch = sim->scratch;
    Island *islands = scratch->islands.items;
    for (const Pressing *it = scratch->pressing.items; it < array_end(&scratch->pressing); it++) {
        const Link *link = &sim->clusters.links.items[it->link];
        Island *a = &islands[link->a], *b = &islands[link->b];
        a->held = b->held = true;
        if (stepper_forces(&scratch->stepper, it->seat).impulse > 0)
            a->loaded = b->loaded = true;
        if (a->parent == b->parent)
            continue;
        a = root_of(islands, link->a);
        b = root_of(islands, link->b);
        a->parent = b->parent = a->parent < b->parent ? a->parent : b->parent;
    }
}

// Its rim counts only where something could stop that.
static double speed_of(const Sim *sim, uint32_t index) {
    const Member *member = &sim->clusters.members.items[index];
    const Hold *holds = sim->scratch->holds.items;
    Motion motion = stepper_motion(&sim->scratch->stepper, index + 1);
    bool grips = sim->physics.grip > 0 && sim->scratch->islands.items[index].held;
    for (uint32_t i = member->first_hold; i < member->first_hold + member->hold_count; i++)
        grips |= holds[i].grip * holds[i].forces.impulse > 0;
    return greater(vec_length(motion.velocity), grips ? fabs(motion.rim) : 0);
}

void islands_find(Sim *sim) {
    const Scratch *scratch = sim->scratch;
    Island *islands = scratch->islands.items;
    join_links(sim);
    for (const Hold *it = scratch->holds.items; it < array_end(&scratch->holds); it++) {
        islands[it->member].loaded |= it->wall == NO_INDEX;
        root_of(islands, it->member)->on_moving_mover |= it->speed > 0;
    }
    // A parent comes before its children, so this leaves each with its root.
    for (uint32_t i = 0; i < scratch->islands.count; i++) {
        Island *root = &islands[islands[i].parent = islands[islands[i].parent].parent];
        double mass = sim->clusters.members.items[i].mass;
        root->count++;
        root->mass += mass;
        root->force = vec_along(
            root->force, stepper_outcome(&scratch->stepper, i + 1).acceleration.velocity, mass);
    }
}

void islands_stall_mover(Sim *sim, double duration) {
    const Scratch *scratch = sim->scratch;
    for (const Hold *hold = scratch->holds.items; hold < array_end(&scratch->holds); hold++) {
        if (hold->least <= 0)
            continue;
        const Member *member = &sim->clusters.members.items[hold->member];
        // Enough to carry its load many times over, and to give all of that its own speed at once.
        double need = MOVER_STRENGTH * member->weight * duration + hold->speed + hold->least;
        if (hold->forces.impulse > root_of(scratch->islands.items, hold->member)->mass * need) {
            mover_stall(sim, hold->mover, &sim->bodies.items[member->ball]);
            sim->movers.items[hold->mover].jammed = true;
        }
    }
}

static void fall_asleep(Sim *sim, const Member *member, Island *island) {
    Body *body = &sim->bodies.items[member->ball];
    Body *last = island->last_asleep == NO_INDEX ? body : &sim->bodies.items[island->last_asleep];
    body->next_asleep = last->next_asleep;
    last->next_asleep = island->last_asleep = member->ball;
    if (sim->physics.grip > 0 && is_slower_than_hop(fabs(body->turning.rim), member->weight,
                                                    member->contact_length, LASTING_HOP))
        body->turning.rim = 0;
    while (sim->clusters.bearings.count <= (size_t)member->ball)
        array_push(&sim->clusters.bearings, (Bearing){0});
    sim->clusters.bearings.items[member->ball] = member->bearing;
    body_rest(sim, body);
    if (member->moved)
        schedule_report(sim, body, EVENT_REST);
}

void islands_sleep(Sim *sim, double duration) {
    Member *members = sim->clusters.members.items;
    Island *islands = sim->scratch->islands.items;
    uint32_t count = (uint32_t)sim->clusters.members.count;
    for (uint32_t i = 0; i < count; i++) {
        Member *member = &members[i];
        Island *island = &islands[islands[i].parent];
        double speed = speed_of(sim, i);
        bool slow = is_slower_than_hop(speed, member->weight, member->margin, SLEEP_HOP) &&
                    !island->on_moving_mover;
        member->moved |= !slow;
        member->calm =
            slow ? member->calm + duration * sqrt(member->weight / (2 * CALM_FALL * member->margin))
                 : 0;
        island->calm = island == &islands[i] ? member->calm : lesser(island->calm, member->calm);
        // A heap that sways is still for an instant at each turn, but its speed is changing then.
        Vec change =
            vec_sub(stepper_motion(&sim->scratch->stepper, i + 1).velocity, member->velocity);
        island->speed =
            greater(island->speed, speed + SWAY_TICKS * (fabs(change.x) + fabs(change.y)));
        island->calm_speed = member->calm_speed;
        island->last_asleep = NO_INDEX;
    }
    for (uint32_t i = 0; i < count; i++) {
        Member *member = &members[i];
        Island *island = &islands[islands[i].parent];
        // One that is slow but gathering speed is about to fall.
        bool topples = island->speed > 5 * island->calm_speed &&
                       !is_slower_than_hop(island->speed, member->weight, member->contact_length,
                                           1e-8 * SLEEP_HOP);
        if (topples) {
            member->calm = 0;
            member->calm_speed = island->speed;
        } else if (island->calm >= 1) {
            fall_asleep(sim, member, island);
        }
        member->calm_speed = lesser(member->calm_speed, island->speed);
    }
}
