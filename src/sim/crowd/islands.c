// A cluster sleeps, wakes and bears on a mover as a whole.
#include "sim/ball/body.h"
#include "sim/crowd/cluster.h"
#include "sim/movers/mover.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"

// A cluster sleeps once it has been slow for as long as a fall through this many grains takes.
static const double CALM_FALL = 4;

static Island *root_of(Island *islands, uint32_t member) {
    while (islands[member].parent != member)
        member = islands[member].parent = islands[islands[member].parent].parent;
    return &islands[member];
}

static void join_rows(Sim *sim) {
    const Scratch *scratch = sim->scratch;
    const Member *members = sim->clusters.members.items;
    Island *islands = scratch->islands.items;
    for (size_t i = 0; i < scratch->row_links.count; i++) {
        const Row *row = &scratch->tick.rows.items[i];
        Island *a = &islands[row->a - 1], *b = &islands[row->b - 1];
        const Member *member = &members[row->a - 1];
        if (row->push > 0)
            a->loaded = b->loaded = true;
        else if (is_slower_than_hop(row_parting(row, scratch->tick.masses.items), member->weight,
                                    member->grain, LASTING_HOP))
            a->held = b->held = true;
        a = root_of(islands, row->a - 1);
        b = root_of(islands, row->b - 1);
        a->parent = b->parent = a->parent < b->parent ? a->parent : b->parent;
    }
}

// Its rim counts only where something could stop that.
static double speed_of(const Sim *sim, size_t index) {
    const Member *member = &sim->clusters.members.items[index];
    const System *system = &sim->scratch->tick;
    Motion motion = system->masses.items[index + 1].motion;
    bool grips = sim->physics.grip > 0 && sim->scratch->islands.items[index].loaded;
    for (uint32_t row = member->first_row; row < member->first_row + member->row_count; row++)
        grips |= system->rows.items[row].grip * system->rows.items[row].push > 0;
    return greater(vec_length(motion.velocity), grips ? fabs(motion.rim) : 0);
}

void islands_find(Sim *sim) {
    const Scratch *scratch = sim->scratch;
    Island *islands = scratch->islands.items;
    join_rows(sim);
    for (size_t i = scratch->row_links.count; i < scratch->tick.rows.count; i++) {
        const Row *row = &scratch->tick.rows.items[i];
        const Hold *hold = &scratch->holds.items[i - scratch->row_links.count];
        islands[row->a - 1].loaded |= hold->wall == NO_INDEX && row->push > 0;
        root_of(islands, row->a - 1)->stirred |= hold->speed > 0;
    }
    for (uint32_t i = 0; i < scratch->islands.count; i++)
        root_of(islands, i)->mass += 1 / scratch->tick.masses.items[i + 1].inverse;
}

bool islands_stall_mover(Sim *sim, double duration) {
    const Scratch *scratch = sim->scratch;
    for (size_t i = scratch->row_links.count; i < scratch->tick.rows.count; i++) {
        const Row *row = &scratch->tick.rows.items[i];
        const Hold *hold = &scratch->holds.items[i - scratch->row_links.count];
        if (hold->speed == 0 || row->target <= 0)
            continue;
        const Member *member = &sim->clusters.members.items[row->a - 1];
        const Body *body = &sim->bodies.items[member->ball];
        // Enough to carry its load many times over, and to give all of that its own speed at once.
        double need = MOVER_STRENGTH * member->weight * duration + hold->speed + row->target;
        if (row->push > root_of(scratch->islands.items, row->a - 1)->mass * need) {
            mover_stall(sim, hold->mover, body);
            sim->movers.items[hold->mover].jammed = true;
            return true;
        }
    }
    return false;
}

static void fall_asleep(Sim *sim, const Member *member, Island *island) {
    Body *body = &sim->bodies.items[member->ball];
    Body *last = island->last_asleep == NO_INDEX ? body : &sim->bodies.items[island->last_asleep];
    body->next_asleep = last->next_asleep;
    last->next_asleep = island->last_asleep = member->ball;
    if (sim->physics.grip > 0 &&
        is_slower_than_hop(body->turning.rim, member->weight, member->grain, LASTING_HOP))
        body->turning.rim = 0;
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
        Island *island = root_of(islands, i);
        double speed = speed_of(sim, i);
        bool slow =
            is_slower_than_hop(speed, member->weight, member->grain, SLEEP_HOP) && !island->stirred;
        member->moved |= !slow;
        member->calm =
            slow ? member->calm + duration * sqrt(member->weight / (2 * CALM_FALL * member->grain))
                 : 0;
        island->calm = island == &islands[i] ? member->calm : lesser(island->calm, member->calm);
        island->speed = greater(island->speed, speed);
        island->calm_speed = greater(island->calm_speed, member->calm_speed);
        island->last_asleep = NO_INDEX;
    }
    for (uint32_t i = 0; i < count; i++) {
        Member *member = &members[i];
        Island *island = root_of(islands, i);
        // One that is slow but gathering speed is about to fall.
        bool topples =
            island->speed > 5 * island->calm_speed &&
            !is_slower_than_hop(island->speed, member->weight, member->grain, 1e-8 * SLEEP_HOP);
        if (island->calm == 0 || topples) {
            member->calm = 0;
            member->calm_speed = island->speed;
        } else if (island->calm >= 1) {
            fall_asleep(sim, member, island);
        }
        member->calm_speed = lesser(member->calm_speed, island->speed);
    }
}
