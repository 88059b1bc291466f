// The forces of one tick: each member is a particle, and each contact a spring.
#include "sim/crowd/cluster.h"
#include "sim/scratch.h"

// A tick of full length has at least the first number of substeps. The fewer the members, the more
// they can afford. Very different masses always get the second, or a light disc may never be still.
enum { LEAST_SUBSTEPS = 10, MIXED_SUBSTEPS = 16, PARTICLE_STEPS_A_TICK = 8000 };

// A heap has more contacts than it needs, and rigid ones would never agree. So discs are as stiff
// as the substeps allow, and an overlap dies away over this many ticks.
static const double RECOVERY_TICKS = 5;
// They stiffen under load, so as to give no more than this share of a radius.
static const double MOST_OVERLAP = 0.014;

// A disc is ready for a blow from the heaviest, as if it had this share of that one's mass. To
// stiffen only once it is pressed in would throw the other back.
static const double READY_SHARE = 0.1;

// What sets the length of the substeps.
typedef struct {
    double duration;
    double full;             // the tick that the springs are made for
    double base;             // its longest substep
    double affordable, most; // how many times shorter a substep may be: in any case, and for masses
    double heaviest;
} Pace;

static Pace choose_pace(const Clusters *clusters, double duration, double full) {
    double affordable = PARTICLE_STEPS_A_TICK / (double)clusters->members.count;
    Pace pace = {.duration = duration,
                 .full = full,
                 .base = full / LEAST_SUBSTEPS,
                 .affordable = affordable / LEAST_SUBSTEPS,
                 .most = greater(affordable, MIXED_SUBSTEPS) / LEAST_SUBSTEPS};
    for (const Member *it = clusters->members.items; it < array_end(&clusters->members); it++)
        pace.heaviest = greater(pace.heaviest, it->mass);
    return pace;
}

// The mass whose spring would bear a member's load, and be stable in the longest substeps.
static double load_mass(const Member *member, const Pace *pace) {
    return member->bearing.load * (2 * pace->base * pace->base / MOST_OVERLAP);
}

// Where the substeps are too long for all to be ready, those that carry heavy ones still are.
static double ready_mass(const Member *member, const Pace *pace) {
    double force = member->bearing.load * member->radius;
    double carried =
        force < pace->heaviest * member->weight ? force / member->weight : pace->heaviest;
    return greater(clamp(READY_SHARE * pace->heaviest, member->mass,
                         member->mass * (pace->most * pace->most + 1) / 2),
                   force > 0 ? READY_SHARE * carried : 0);
}

// A spring that is stiffer than a disc's own needs twice the extra mass, or it would ring for ever.
static double with_headroom(double stiff_mass, double mass) {
    return 2 * stiff_mass - mass;
}

static int count_substeps(const Clusters *clusters, const Pace *pace) {
    double strain = 1;
    for (const Member *it = clusters->members.items; it < array_end(&clusters->members); it++)
        strain = greater(strain, with_headroom(ready_mass(it, pace), it->mass) / it->mass);
    // A push crosses about one disc in a substep. It should cross the whole cluster many times in a
    // tick, or that springs back, and a mover learns of a jam too late.
    double needed =
        greater(sqrt(strain), lesser((double)clusters->members.count, pace->affordable));
    return (int)ceil(lesser(needed, pace->most) * pace->duration / pace->base * (1 - CANCELLED));
}

// A disc whose load needs shorter substeps than it gets is given the inertia that it lacks. Its
// weight stays true.
static void add_particle(Sim *sim, Member *member, const Pace *pace) {
    Stepper *stepper = &sim->scratch->stepper;
    double stiff_mass = greater(ready_mass(member, pace), load_mass(member, pace));
    double steps = stepper->substep / pace->base;
    double inverse =
        1 / greater(member->mass, with_headroom(stiff_mass, member->mass) * steps * steps);
    member->compliance = pace->base * pace->base / stiff_mass;
    member->bearing.load = 0;
    // Since a hit it has gone straight, and the forces of that time are made up for.
    double span = pace->duration + greater(0, sim->time - member->clock);
    double effect = span / pace->duration * member->mass * inverse;
    double slowing = member->friction * span;
    uint32_t particle = stepper_add_particle(
        stepper, (Motion){member->velocity, member->rim - clamp(member->rim, -slowing, slowing)},
        vec_scale(member->gravity, effect), inverse,
        member->radius > 0 ? inverse / member->inertia : 0);
    if (slowing > 0)
        array_push(&stepper->drags,
                   (Drag){particle, member->friction * effect * stepper->substep, {0, 0}});
}

// Whether two may press in this tick. Outside a heap, a hit is left to an impact.
static bool may_press(const Member *a, const Member *b, Vec normal, double gap, double length,
                      double duration) {
    double near = LASTING_HOP * length;
    double approach = greater(vec_dot(vec_sub(b->velocity, a->velocity), normal), 0);
    bool hits = gap > near && !(a->in_heap && b->in_heap) &&
                !is_slower_than_hop(approach, a->weight, length, LASTING_HOP);
    return !hits && gap <= 2 * near + (2 * approach + a->weight * duration / 2) * duration;
}

static void add_link(Sim *sim, uint32_t index, const Pace *pace) {
    Scratch *scratch = sim->scratch;
    Link *link = &sim->clusters.links.items[index];
    const Member *a = &sim->clusters.members.items[link->a],
                 *b = &sim->clusters.members.items[link->b];
    Vec apart = vec_sub(a->position, b->position);
    double distance = vec_length(apart), gap = distance - a->radius - b->radius;
    double length = lesser(a->radius, b->radius);
    Vec normal = vec_scale(apart, 1 / distance);
    scratch->islands.items[link->a].near = scratch->islands.items[link->b].near = true;
    if (distance == 0 || !may_press(a, b, normal, gap, length, pace->duration)) {
        link->push = link->rub = 0;
        array_push(&scratch->apart, (Apart){link->a, link->b, gap});
        return;
    }
    Spring spring = {.a = link->a + 1,
                     .b = link->b + 1,
                     .normal = normal,
                     .gap = gap,
                     .compliance = a->compliance + b->compliance,
                     .most_recovery = length * (2 * MOST_OVERLAP / (RECOVERY_TICKS * pace->full)),
                     .grip = sim->physics.grip,
                     .push = link->push,
                     .rub = link->rub};
    array_push(&scratch->pressing,
               (Pressing){.link = index,
                          .length = length,
                          .seat = stepper_add_spring(&scratch->stepper, &spring)});
}

static void find_holds(Sim *sim, Member *member, double duration) {
    Holds *holds = &sim->scratch->holds;
    member->first_hold = (uint32_t)holds->count;
    if (ride_is_near_surface(member))
        ride_find_holds(sim, &sim->bodies.items[member->ball], member, duration, holds);
    member->hold_count = (uint32_t)holds->count - member->first_hold;
    for (Hold *it = array_from(holds, member->first_hold); it < array_end(holds); it++)
        for (int old = REMEMBERED_HOLDS; old-- > 0;)
            if (vec_dot(it->normal, member->bearing.holds[old].normal) > 0.99)
                it->forces =
                    (Forces){member->bearing.holds[old].push, member->bearing.holds[old].rub, 0};
}

static void add_hold(Stepper *stepper, Hold *hold) {
    Vec velocity = vec_turn(vec(hold->rise, hold->slip), hold->normal);
    uint32_t surface = vec_is_zero(velocity)
                           ? GROUND
                           : stepper_add_particle(stepper, (Motion){velocity, 0}, vec(0, 0), 0, 0);
    hold->seat = stepper_add_spring(stepper, &(Spring){.a = hold->member + 1,
                                                       .b = surface,
                                                       .normal = hold->normal,
                                                       .gap = hold->gap,
                                                       .grip = hold->grip,
                                                       .push = hold->forces.push,
                                                       .rub = hold->forces.rub});
}

// Two walls that face each other would take many substeps to agree that a ball cannot go further
// into their wedge. Their sum says so at once.
static void add_wedges(Stepper *stepper, const Hold *hold, const Hold *end) {
    for (const Hold *other = hold + 1; other < end && other->member == hold->member; other++) {
        Vec sum = vec_add(hold->normal, other->normal);
        double size = vec_length(sum);
        if (size < 0.5 && size > STRAIGHT_BEND && hold->speed + other->speed == 0)
            stepper_add_spring(stepper, &(Spring){.a = hold->member + 1,
                                                  .normal = vec_scale(sum, 1 / size),
                                                  .gap = (hold->gap + other->gap) / size});
    }
}

void press_solve(Sim *sim, double duration, double full) {
    Clusters *clusters = &sim->clusters;
    Scratch *scratch = sim->scratch;
    scratch->holds.count = scratch->pressing.count = scratch->apart.count = 0;
    scratch->islands.count = 0;
    for (Member *it = clusters->members.items; it < array_end(&clusters->members); it++)
        find_holds(sim, it, duration);
    bool grips = sim->physics.grip > 0;
    for (const Hold *it = scratch->holds.items; it < array_end(&scratch->holds); it++)
        grips |= it->grip > 0;
    Pace pace = choose_pace(clusters, duration, full);
    stepper_start(&scratch->stepper, duration, count_substeps(clusters, &pace),
                  RECOVERY_TICKS * full, grips);
    for (uint32_t i = 0; i < clusters->members.count; i++) {
        add_particle(sim, &clusters->members.items[i], &pace);
        array_push(&scratch->islands, (Island){.parent = i});
    }
    for (uint32_t i = 0; i < clusters->links.count; i++)
        add_link(sim, i, &pace);
    for (Hold *it = scratch->holds.items; it < array_end(&scratch->holds); it++)
        add_hold(&scratch->stepper, it);
    for (const Hold *it = scratch->holds.items; it < array_end(&scratch->holds); it++)
        add_wedges(&scratch->stepper, it, array_end(&scratch->holds));
    stepper_run(&scratch->stepper);
    for (Hold *it = scratch->holds.items; it < array_end(&scratch->holds); it++)
        it->forces = stepper_forces(&scratch->stepper, it->seat);
}

static void remember_holds(Member *member, const Hold *holds) {
    int kept = 0;
    for (uint32_t i = member->first_hold; i < member->first_hold + member->hold_count; i++) {
        if (holds[i].forces.push > 0 && kept < REMEMBERED_HOLDS) {
            member->bearing.holds[kept].normal = holds[i].normal;
            member->bearing.holds[kept].push = holds[i].forces.push;
            member->bearing.holds[kept++].rub = holds[i].forces.rub;
        }
    }
    for (; kept < REMEMBERED_HOLDS; kept++)
        member->bearing.holds[kept].push = member->bearing.holds[kept].rub = 0;
}

static void bear(Member *member, double load) {
    member->bearing.load = greater(member->bearing.load, load);
}

void press_remember(Sim *sim) {
    const Scratch *scratch = sim->scratch;
    Member *members = sim->clusters.members.items;
    for (const Pressing *it = scratch->pressing.items; it < array_end(&scratch->pressing); it++) {
        Link *link = &sim->clusters.links.items[it->link];
        Forces forces = stepper_forces(&scratch->stepper, it->seat);
        link->push = forces.push;
        link->rub = forces.rub;
        bear(&members[link->a], forces.push / it->length);
        bear(&members[link->b], forces.push / it->length);
    }
    for (Member *it = members; it < array_end(&sim->clusters.members); it++)
        remember_holds(it, scratch->holds.items);
}
