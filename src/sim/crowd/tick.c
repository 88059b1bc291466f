// One tick of the clusters' clock.
#include "sim/ball/body.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/collide.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"

// A heap gets the fewest passes, and converges over many ticks. A few balls can afford the most.
enum { LEAST_PASSES = 12, MOST_PASSES = 400, ROWS_A_TICK = 8000 };

// Discs press on each other as stiff, well damped springs, since a heap has more contacts than it
// needs and rigid ones would never agree. A spring undoes this share of its overlap in a tick.
static const double RECOVERY = 0.2, SOFTNESS = 0.0075;
// The springs stiffen under load, so that they give no more than this share of a radius.
static const double MOST_OVERLAP = 0.012;

static void bring_up_members(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    for (Member *member = clusters->members.items; member < array_end(&clusters->members);
         member++) {
        Body *body = &sim->bodies.items[member->ball];
        if (!body_is_member(body))
            continue;
        bool is_later = body->start < sim->time;
        body_interrupt(sim, body, sim->time);
        body->stalls = is_later ? 0 : body->stalls;
        member->position = body->path.position;
        clusters->stale |= vec_square(vec_sub(member->position, member->anchor)) >
                           member->grain * member->grain / 16;
        if (body->agenda.slot.cell != NO_INDEX && grid_follow(sim, body))
            collide_alert(sim, body);
    }
}

static double choose_duration(const Sim *sim) {
    double duration = INFINITY;
    for (size_t i = 0; i < sim->clusters.members.count; i++) {
        const Member *member = &sim->clusters.members.items[i];
        duration =
            lesser(duration, ride_longest_tick(sim, &sim->bodies.items[member->ball], member));
    }
    // A length that the clock can tell, and that it will then measure exactly.
    return greater(sim->time + duration, nextafter(sim->time, INFINITY)) - sim->time;
}

// A velocity holds for the whole tick, so it is that of the tick's middle.
static void add_mass(Sim *sim, const Member *member, double duration, System *system) {
    const Body *body = &sim->bodies.items[member->ball];
    Physics physics = body_physics(sim, body);
    double span = greater(0, sim->time + duration / 2 - member->clock),
           slowing = physics.friction * span;
    Mass mass = body_mass(body);
    mass.motion.velocity = vec_along(mass.motion.velocity, physics.gravity, span);
    mass.motion.rim -= clamp(mass.motion.rim, -slowing, slowing);
    if (slowing > 0)
        array_push(&system->drags, (Drag){.a = (uint32_t)system->masses.count,
                                          .limit = slowing * body->build.mass});
    array_push(&system->masses, mass);
}

static void add_bond(Sim *sim, const Bond *bond, double duration, System *system) {
    Link *link = &sim->clusters.links.items[bond->link];
    const Member *a = &sim->clusters.members.items[bond->a],
                 *b = &sim->clusters.members.items[bond->b];
    const Mass *masses = system->masses.items;
    Vec apart = vec_sub(a->position, b->position);
    double distance = vec_length(apart), gap = distance - a->radius - b->radius;
    double grain = lesser(a->grain, b->grain), weight = greater(a->weight, b->weight);
    Row row = {.a = bond->a + 1,
               .b = bond->b + 1,
               .normal = vec_scale(apart, 1 / distance),
               .grip = sim->physics.grip,
               .push = link->push * duration,
               .rub = link->rub * duration};
    double approach = -row_parting(&row, masses), near = LASTING_HOP * grain;
    sim->scratch->islands.items[bond->a].near = sim->scratch->islands.items[bond->b].near = true;
    bool hits = link->push == 0 && gap > near && approach > 0 &&
                !is_slower_than_hop(approach, weight, grain, LASTING_HOP);
    link->push = link->rub = 0;
    if (hits || gap > 2 * near + 2 * greater(approach, 0) * duration || distance == 0) {
        array_push(&sim->scratch->apart, *bond);
        return;
    }
    row.target =
        gap > 0 ? -gap / duration : RECOVERY * lesser(-gap, 4 * MOST_OVERLAP * grain) / duration;
    double stiffness = 1 / (SOFTNESS * (masses[row.a].inverse + masses[row.b].inverse)) +
                       row.push * duration / (RECOVERY * MOST_OVERLAP * grain);
    row.compliance = 1 / stiffness;
    array_push(&system->rows, row);
    array_push(&sim->scratch->row_links, bond->link);
}

static void add_holds(Sim *sim, Member *member, double duration, System *system) {
    member->first_row = (uint32_t)system->rows.count;
    ride_add_rows(sim, &sim->bodies.items[member->ball], member, duration, system);
    member->row_count = (uint32_t)system->rows.count - member->first_row;
    for (int old = 0; old < REMEMBERED_HOLDS && member->holds[old].push > 0; old++) {
        for (Row *row = array_from(&system->rows, member->first_row);
             row < array_end(&system->rows); row++) {
            if (row->push == 0 && vec_dot(row->normal, member->holds[old].normal) > 0.99) {
                row->push = member->holds[old].push * duration;
                row->rub = member->holds[old].rub * duration;
                break;
            }
        }
    }
}

static void solve(Sim *sim, double duration) {
    Clusters *clusters = &sim->clusters;
    Scratch *scratch = sim->scratch;
    System *system = &scratch->tick;
    system->masses.count = system->rows.count = system->drags.count = 0;
    scratch->holds.count = scratch->row_links.count = scratch->apart.count =
        scratch->islands.count = 0;
    array_push(&system->masses, (Mass){0});
    double tolerance = INFINITY;
    for (uint32_t i = 0; i < clusters->members.count; i++) {
        add_mass(sim, &clusters->members.items[i], duration, system);
        array_push(&scratch->islands, (Island){.parent = i});
        tolerance = lesser(tolerance, 1e-9 * clusters->members.items[i].grain / duration);
    }
    for (size_t i = 0; i < clusters->bonds.count; i++)
        add_bond(sim, &clusters->bonds.items[i], duration, system);
    // Walls come last, so that each pass leaves them right.
    for (size_t i = 0; i < clusters->members.count; i++)
        add_holds(sim, &clusters->members.items[i], duration, system);
    solver_prepare(system);
    solver_warm_start(system);
    solver_run(
        system,
        (int)clamp(ROWS_A_TICK / (1.0 + (double)system->rows.count), LEAST_PASSES, MOST_PASSES),
        tolerance);
}

static void remember_forces(Sim *sim, double duration) {
    const Row *rows = sim->scratch->tick.rows.items;
    for (size_t i = 0; i < sim->scratch->row_links.count; i++) {
        Link *link = &sim->clusters.links.items[sim->scratch->row_links.items[i]];
        link->push = rows[i].push / duration;
        link->rub = rows[i].rub / duration;
    }
    for (size_t i = 0; i < sim->clusters.members.count; i++) {
        Member *member = &sim->clusters.members.items[i];
        int kept = 0;
        for (uint32_t own = 0; own < member->row_count; own++) {
            const Row *row = &rows[member->first_row + own];
            if (row->push > 0 && kept < REMEMBERED_HOLDS) {
                member->holds[kept].normal = row->normal;
                member->holds[kept].push = row->push / duration;
                member->holds[kept++].rub = row->rub / duration;
            }
        }
        if (kept < REMEMBERED_HOLDS)
            member->holds[kept].push = 0;
    }
}

// A ball that has nothing to do with others any more goes back to exact motion.
static bool stays(const Member *member, const Island *island, double speed) {
    if (island->loaded || member->weight == 0)
        return island->loaded;
    if (island->held || is_slower_than_hop(speed, member->weight, member->grain, SLEEP_HOP))
        return true;
    return is_slower_than_hop(speed, member->weight, member->grain, LASTING_HOP) &&
           (island->near || member->row_count > 1);
}

static void release(Sim *sim, Body *body) {
    body->state = BALL_FLYING;
    body->clustered = false;
    body_resume(sim, body);
    // Whatever needed the clock still does, or it would be back at once.
    if (body->end.kind == END_CLUSTER)
        cluster_join(sim, body);
    schedule_leg(sim, body);
}

static bool is_stopped(Sim *sim, Body *body, const Member *member) {
    const Scratch *scratch = sim->scratch;
    for (uint32_t row = member->first_row; row < member->first_row + member->row_count; row++) {
        Contact contact = {.wall = scratch->holds.items[row - scratch->row_links.count].wall};
        if (scratch->tick.rows.items[row].push > 0 && sim_is_stop(sim, &contact)) {
            body_pin(sim, body);
            schedule_report(sim, body, EVENT_REST)->wall = contact.wall;
            return true;
        }
    }
    return false;
}

static void move_on(Sim *sim, size_t index, double duration) {
    Member *member = &sim->clusters.members.items[index];
    Body *body = &sim->bodies.items[member->ball];
    const System *system = &sim->scratch->tick;
    if (!body_is_member(body) || is_stopped(sim, body, member)) {
        schedule_leg(sim, body);
        return;
    }
    Motion motion = system->masses.items[index + 1].motion;
    // A new member gets one tick at least, so that time moves on.
    double behind = sim->time - member->clock;
    bool leaves = behind > 0 &&
                  !stays(member, &sim->scratch->islands.items[index], vec_length(motion.velocity));
    // One that leaves needs its velocity of now, and not that of the middle of the tick.
    double share = leaves ? behind / (behind + duration / 2) : 1;
    body->path.velocity =
        leaves ? vec_lerp(body->path.velocity, motion.velocity, share) : motion.velocity;
    body->turning.rim += share * (motion.rim - body->turning.rim);
    member->clock = greater(member->clock, sim->time + duration / 2);
    if (leaves) {
        release(sim, body);
        return;
    }
    ride_plan(sim, body, member, array_from(&system->rows, member->first_row),
              array_from(&sim->scratch->holds, member->first_row - sim->scratch->row_links.count),
              member->row_count);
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
    const Mass *masses = sim->scratch->tick.masses.items + 1;
    for (size_t i = 0; i < sim->scratch->apart.count; i++) {
        Bond bond = sim->scratch->apart.items[i];
        const Member *a = &members[bond.a], *b = &members[bond.b];
        double reach =
            a->radius + b->radius +
            duration * vec_distance(masses[bond.a].motion.velocity, masses[bond.b].motion.velocity);
        if (vec_square(vec_sub(a->position, b->position)) < reach * reach) {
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
    bring_up_members(sim);
    cluster_relink(sim);
    double duration = choose_duration(sim);
    clusters->tick = sim->time + duration;
    if (duration == INFINITY) {
        release_all(sim);
        return;
    }
    solve(sim, duration);
    islands_find(sim);
    if (islands_stall_mover(sim, duration)) {
        clusters->tick = sim->time; // again, with that mover still
        return;
    }
    remember_forces(sim, duration);
    islands_sleep(sim, duration);
    for (size_t i = 0, count = clusters->members.count; i < count; i++)
        move_on(sim, i, duration);
    predict_hits(sim, duration);
    alert_watchers(sim);
}
