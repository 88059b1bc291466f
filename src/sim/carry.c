#include "sim/carry.h"

#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/cluster.h"
#include "sim/movers/mover.h"
#include "sim/run/restart.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"
#include "sim/search/walk.h"

// Only its triangle says which side of a wall a point lies on, and rounding may have put it a hair
// behind. It is drawn into the triangle, so that its position says the same in any mesh.
static void step_off_walls(const Sim *sim, Body *body) {
    const Mesh *mesh = &sim->world->mesh;
    double clearance = sim->world->tolerance.touch, perimeter = 0;
    Vec position = body->path.position, inward = {0, 0};
    uint32_t first = 3 * body->triangle;
    bool on_wall = false;
    for (uint32_t edge = first; edge < first + 3; edge++) {
        Vec along = world_edge_vector(sim->world, edge);
        double height = vec_cross(vec_unit(along), vec_sub(position, mesh_from(mesh, edge)));
        on_wall |= sim_is_closed(sim, edge) && height < clearance / 2;
        perimeter += vec_length(along);
        inward = vec_along(inward, vec_sub(mesh_apex(mesh, edge), position), vec_length(along));
    }
    double twice_area =
        vec_cross(world_edge_vector(sim->world, first), world_edge_vector(sim->world, first + 1));
    if (on_wall) // towards the centre of the inscribed circle
        body->path.position =
            vec_along(position, inward, lesser(1 / perimeter, clearance / twice_area));
}

static void lift_out(Sim *sim, Body *body) {
    cluster_wake(sim, body);
    body_interrupt(sim, body, sim->time);
    if (body->build.reach == 0 && body->triangle != MESH_NONE)
        step_off_walls(sim, body);
    body->end = (LegEnd){0, body->clustered ? END_TICK : END_NEVER, body->triangle};
}

static void carry_movers(Sim *sim, const int *old_numbers) {
    MoverState *old = sim->movers.items;
    size_t count = sim->world->def.movers.count;
    sim->movers.items = memory_new(count, sizeof *old);
    sim->movers.count = sim->movers.capacity = count;
    queue_reset(&sim->mover_queue, count);
    for (int i = 0; i < (int)count; i++) {
        MoverState *state = &sim->movers.items[i];
        if (old_numbers[i] != NO_INDEX) {
            *state = old[old_numbers[i]];
        } else {
            mover_start(sim, i);
            state->start += sim->time;
            state->change += sim->time;
        }
        queue_set(&sim->mover_queue, i, state->change);
    }
    free(old);
}

static void put_back(Sim *sim, Body *body, uint32_t near) {
    body->triangle = walk_first_triangle(sim, body->path.position, body->side, near);
    body->end.triangle = body->triangle;
    body->contact = (Contact){.wall = NO_INDEX, .mover = NO_INDEX, .edge = MESH_NONE};
    body->idle_legs = 0;
    if (body->member != NO_INDEX)
        sim->clusters.members.items[body->member].clearance = 0;
    if (body->state == BALL_REMOVED || mover_overlap(sim, body) != NO_INDEX ||
        gather_overlap(sim, body, NO_INDEX, sim->world->tolerance.touch) != NO_INDEX) {
        body_rest(sim, body);
        body->state = BALL_REMOVED;
        body_leave_cluster(body);
    } else if (body->pinned) {
        body_rest(sim, body);
    } else if (!body->clustered) {
        body_launch(sim, body, body->path.velocity);
    }
}

bool sim_carry_over(Sim *sim, const World *world, const int *movers) {
    Body *first = sim->bodies.items;
    size_t count = sim->bodies.count;
    for (size_t i = 0; i < count; i++)
        if (first[i].state != BALL_REMOVED && first[i].build.reach >= world->margin)
            return false;
    for (size_t i = 0; i < count; i++)
        lift_out(sim, &first[i]);
    sim->world = world;
    scratch_free(sim->scratch);
    sim->scratch = NULL;
    array_free(&sim->open);
    carry_movers(sim, movers);
    for (size_t i = 0; i < count; i++)
        put_back(sim, &first[i], i ? first[i - 1].triangle : 0);
    sim->clusters.stale = true;
    schedule_all(sim);
    for (size_t i = 0; i < count; i++)
        if (first[i].clustered)
            restart_ball(sim, &first[i]);
    return true;
}
