// Whether a mover jams depends only on geometry and grip. So the balls round the mover are all
// given the same mass and no speed, and the solver says how hard it would have to push to get them
// out of its way.
#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/grid.h"
#include "sim/movers/mover.h"
#include "sim/scratch.h"

// Balls further along are taken to give way. If they do not, their cluster will stall the mover.
enum { MAX_BALLS_ASKED = 64 };

typedef struct {
    Sim *sim;
    System *system;
    int mover;
    Pose pose;
    double room; // as a share of a ball's contact length
    double fastest;
    const Body *balls[MAX_BALLS_ASKED + 1];
} Squeeze;

static uint32_t mass_of(Squeeze *squeeze, const Body *body) {
    uint32_t index = 1, count = (uint32_t)squeeze->system->masses.count;
    while (index < count && squeeze->balls[index] != body)
        index++;
    if (index == count && count <= MAX_BALLS_ASKED) {
        squeeze->balls[index] = body;
        array_push(&squeeze->system->masses, (Mass){.inverse = 1, .inverse_rim = body->radius > 0});
    }
    return index;
}

static void add_surfaces(Squeeze *squeeze, uint32_t index, const Body *now, double range) {
    Contacts all, walls, movers;
    gather_walls(squeeze->sim, now, range, &all);
    contacts_prune(squeeze->sim, now, &all, &walls);
    for (int i = 0; i < walls.count; i++)
        array_push(&squeeze->system->rows,
                   (Row){.a = index,
                         .normal = walls.items[i].normal,
                         .grip = sim_material(squeeze->sim, &walls.items[i]).grip});
    movers_gather(squeeze->sim, now, range, &movers);
    for (const Contact *it = movers.items; it < movers.items + movers.count; it++) {
        Vec velocity = it->mover == squeeze->mover ? pose_velocity(&squeeze->pose, it->point)
                                                   : contact_velocity(squeeze->sim, it);
        Row row = {.a = index,
                   .normal = it->normal,
                   .target = vec_dot(velocity, it->normal),
                   .grip = sim_material(squeeze->sim, it).grip,
                   .slip = vec_cross(it->normal, velocity)};
        if (it->mover == squeeze->mover)
            squeeze->fastest = greater(squeeze->fastest, row.target);
        array_push(&squeeze->system->rows, row);
    }
}

static void add_neighbours(Squeeze *squeeze, uint32_t index) {
    const Sim *sim = squeeze->sim;
    const Body *body = squeeze->balls[index];
    Body now = *body;
    body_interrupt(sim, &now, sim->time);
    add_surfaces(squeeze, index, &now, squeeze->room * body_contact_length(sim, body));
    if (squeeze->fastest <= 0)
        return;
    Found near = grid_find_near(sim, body, (1 + squeeze->room) * body->radius);
    for (size_t i = 0; i < near.count; i++) {
        const Body *other = &sim->bodies.items[near.items[i]];
        Vec apart = vec_sub(now.path.position, body_path_at(sim, other, sim->time).position);
        uint32_t mass = other->pinned ? GROUND : mass_of(squeeze, other);
        if (mass < index)
            array_push(
                &squeeze->system->rows,
                (Row){.a = index, .b = mass, .normal = vec_unit(apart), .grip = sim->physics.grip});
    }
}

bool mover_would_squeeze(Sim *sim, int mover, double speed, const Body *body) {
    Contact own = {.wall = NO_INDEX, .mover = mover};
    System *system = &sim_scratch(sim)->squeeze;
    Squeeze squeeze = {.sim = sim,
                       .system = system,
                       .mover = mover,
                       .pose = mover_pose(sim, mover, sim->time),
                       .room =
                           sim_material(sim, &own).restitution == 1 ? ELASTIC_ROOM : LASTING_HOP};
    squeeze.pose.spin = squeeze.pose.mover->turns ? radians(speed) : 0;
    squeeze.pose.velocity = vec_scale(squeeze.pose.mover->axis, speed);
    system->masses.count = system->rows.count = 0;
    array_push(&system->masses, (Mass){0});
    mass_of(&squeeze, body);
    for (uint32_t index = 1; index <= MAX_BALLS_ASKED && squeeze.balls[index]; index++)
        add_neighbours(&squeeze, index);
    if (squeeze.fastest <= 0 || body->pinned)
        return squeeze.fastest > 0;
    solver_prepare(system);
    double balls = (double)(system->masses.count - 1), push = 0, lack = 0;
    solver_run(system, 200 + 5 * (int)balls, 1e-3 * squeeze.fastest);
    for (const Row *row = system->rows.items; row < array_end(&system->rows); row++) {
        push = greater(push, row->push);
        lack += fabs(row->push_step) / row->mass;
    }
    // Where there is no way out at all, the contacts go on closing however hard it pushes.
    return push > MOVER_STRENGTH * balls * squeeze.fastest || lack > squeeze.fastest / 2;
}
