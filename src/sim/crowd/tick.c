// One tick of the clusters' clock.
#include "sim/ball/body.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/collide.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"

// The springs are made for the tick that the weights allow, unless the speeds make it this many
// times shorter.
static const double MOST_HURRY = 4;
// The forces that a tick starts from would not suit one that is more than this many times as long.
static const double MOST_GROWTH = 4;
// Speeds that allow a longer tick are what rounding has left, and its square would overflow.
static const double LONGEST_TICK = 0x1p200;

// Returns whether any has strayed or left.
static bool bring_up_members(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    bool changed = false;
    for (Member *member = clusters->members.items, *end = array_end(&clusters->members);
         member < end; member++) {
        Body *body = &sim->bodies.items[member->ball];
        if (body_is_member(body)) {
            ride_advance(sim, body, member);
            member->position = body->path.position;
            member->velocity = body->path.velocity;
            member->rim = body->turning.rim;
        }
        member->unlinked |= clusters->stale || !body_is_member(body) ||
                            (vec_square(vec_sub(member->position, member->linked_at)) >
                             member->margin * member->margin / 16);
        changed |= member->unlinked;
    }
    return changed;
}

// Sets `full` to the tick that their weights alone would allow.
static double choose_duration(const Sim *sim, double *full) {
    double duration = *full = INFINITY;
    double stretch = cluster_stretch(&sim->clusters);
    for (const Member *it = sim->clusters.members.items; it < array_end(&sim->clusters.members);
         it++) {
        duration = ride_longest_tick(sim, it, lesser(duration, stretch * it->longest_tick));
        *full = lesser(*full, it->longest_tick);
    }
    if (duration > LONGEST_TICK)
        return INFINITY;
    if (sim->clusters.duration > 0)
        duration = lesser(duration, MOST_GROWTH * sim->clusters.duration);
    // Rounded, so that its end is later than now and exact.
    duration = greater(sim->time + duration, nextafter(sim->time, INFINITY)) - sim->time;
    *full = *full > MOST_HURRY * duration ? duration : *full;
    return duration;
}

// A ball that has nothing to do with others any more goes back to exact motion.
static bool stays(const Member *member, const Island *island, Vec velocity) {
    if (island->loaded || member->weight == 0)
        return island->loaded;
    double speed = vec_length(velocity);
    if (island->held || is_slower_than_hop(speed, member->weight, member->margin, SLEEP_HOP))
        return true;
    return is_slower_than_hop(speed, member->weight, member->contact_length, LASTING_HOP) &&
           island->near;
}

static void release(Sim *sim, Body *body) {
    body->state = BALL_FLYING;
    body_leave_cluster(body);
    body_resume(sim, body);
    schedule_leg(sim, body);
}

static bool is_stopped(Sim *sim, Body *body, const Member *member) {
    const Hold *holds = sim->scratch->holds.items;
    for (uint32_t i = member->first_hold; i < member->first_hold + member->hold_count; i++) {
        if (holds[i].forces.impulse > 0 && sim_is_stop(sim, &(Contact){.wall = holds[i].wall})) {
            body_pin(sim, body);
            schedule_report(sim, body, EVENT_REST)->wall = holds[i].wall;
            return true;
        }
    }
    return false;
}

// Gives a member the motion that leads to the tick's outcome. Its leg may be cut short, so the fall
// of its whole island comes little by little. All else counts from now, which keeps momentum.
static void take_outcome(Body *body, const Member *member, const Island *root,
                         const Outcome *outcome, double duration) {
    Vec gain = vec_scale(root->force, 1 / root->mass);
    if (vec_square(gain) > member->weight * member->weight)
        gain = vec_scale(vec_unit(gain), member->weight);
    body->gain = gain;
    body->path.velocity = vec_along(outcome->motion.velocity, gain, -duration);
    body->turning.rate = clamp(outcome->acceleration.rim, -member->weight, member->weight);
    body->turning.rim = outcome->motion.rim - body->turning.rate * duration;
}

static void move_on(Sim *sim, uint32_t index, double duration) {
    Member *member = &sim->clusters.members.items[index];
    Body *body = &sim->bodies.items[member->ball];
    if (!body_is_member(body) || is_stopped(sim, body, member)) {
        schedule_leg(sim, body);
        return;
    }
    const Island *islands = sim->scratch->islands.items;
    Outcome outcome = stepper_outcome(&sim->scratch->stepper, index + 1);
    // One that was disturbed gets a whole tick, so that the forces catch up and time moves on.
    if (!member->disturbed && !stays(member, &islands[index], outcome.motion.velocity)) {
        release(sim, body);
        return;
    }
    const Island *root = &islands[islands[index].parent];
    member->in_heap = body->in_heap = root->count > HEAP_DISCS && sim->physics.restitution < 1;
    member->disturbed = false;
    member->clock = sim->clusters.tick;
    take_outcome(body, member, root, &outcome, duration);
    ride_plan(sim, body, member, outcome.mean_velocity,
              array_from(&sim->scratch->holds, member->first_hold), member->hold_count);
    member->velocity = body->path.velocity;
    if (body->queued || !member->unhindered)
        schedule_ride(sim, body);
}

// With no weight and no speed, nothing holds them together.
static void release_all(Sim *sim) {
    for (size_t i = 0; i < sim->clusters.members.count; i++) {
        Body *body = &sim->bodies.items[sim->clusters.members.items[i].ball];
        body_end_now(body, END_REST);
        schedule_leg(sim, body);
    }
}

// Members that the solver has not had to keep apart collide as any discs do.
static void predict_hits(Sim *sim, double duration) {
    const Member *members = sim->clusters.members.items;
    for (const Apart *it = sim->scratch->apart.items; it < array_end(&sim->scratch->apart); it++) {
        const Member *a = &members[it->a], *b = &members[it->b];
        if (it->gap * it->gap <
            vec_square(vec_sub(a->velocity, b->velocity)) * duration * duration) {
            collide_predict_pair(sim, &sim->bodies.items[a->ball], &sim->bodies.items[b->ball]);
            schedule_enqueue(sim, &sim->bodies.items[a->ball]);
        }
    }
}

static void alert_watchers(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    size_t count = clusters->watchers.count;
    for (size_t i = 0; i < count; i++) {
        Body *body = &sim->bodies.items[clusters->watchers.items[i]];
        body->agenda.watching = false;
        if (!body_is_member(body))
            schedule_discs(sim, body);
    }
    for (size_t i = count; i < clusters->watchers.count; i++)
        clusters->watchers.items[i - count] = clusters->watchers.items[i];
    clusters->watchers.count -= count;
}

void cluster_tick(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    sim_scratch(sim);
    if (bring_up_members(sim))
        links_update(sim);
    double full, duration = choose_duration(sim, &full);
    clusters->tick = sim->time + duration;
    clusters->duration = duration;
    if (duration == INFINITY) {
        release_all(sim);
        return;
    }
    press_solve(sim, duration, full);
    islands_find(sim);
    islands_stall_mover(sim, duration);
    press_remember(sim);
    islands_sleep(sim, duration);
    for (uint32_t i = 0, count = (uint32_t)clusters->members.count; i < count; i++)
        move_on(sim, i, duration);
    predict_hits(sim, duration);
    alert_watchers(sim);
}
