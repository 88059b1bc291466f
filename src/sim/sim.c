// Making, copying and freeing a simulation.
#include "sim/sim.h"

#include "sim/ball/body.h"
#include "sim/movers/mover.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"

static void add_copies(Sim *sim, const BallDef *ball) {
    for (uint32_t copy = 0; copy < ball->copies; copy++) {
        Vec turn = vec_from_degrees(ball->spread * ((copy + 0.5) / ball->copies - 0.5));
        uint32_t near = sim->bodies.count ? sim->bodies.items[sim->bodies.count - 1].triangle : 0;
        Body body = body_new(sim, ball, vec_turn(ball->velocity, turn), near);
        body.build.is_copy = ball->copies > 1;
        body_set_going(sim, &body);
        array_push(&sim->bodies, body);
    }
}

Sim *sim_new(const World *world) {
    const WorldDef *def = &world->def;
    Sim *sim = memory_new(1, sizeof *sim);
    sim->world = world;
    sim->physics = def->physics;
    sim->shortcuts = true;
    sim->clusters.tick = INFINITY;
    queue_reset(&sim->mover_queue, def->movers.count);
    for (size_t i = 0; i < def->movers.count; i++) {
        array_push(&sim->movers, (MoverState){0});
        mover_start(sim, (int)i);
    }
    for (size_t i = 0; i < def->balls.count; i++)
        add_copies(sim, &def->balls.items[i]);
    schedule_all(sim);
    return sim;
}

// Does something with each list that a simulation owns.
#define EACH_LIST(sim, DO)                                                                         \
    DO(&(sim)->bodies);                                                                            \
    DO(&(sim)->movers);                                                                            \
    DO(&(sim)->open);                                                                              \
    DO(&(sim)->queue.nodes);                                                                       \
    DO(&(sim)->queue.times);                                                                       \
    DO(&(sim)->mover_queue.nodes);                                                                 \
    DO(&(sim)->mover_queue.times);                                                                 \
    DO(&(sim)->grid.cells);                                                                        \
    DO(&(sim)->grid.chains);                                                                       \
    DO(&(sim)->grid.found);                                                                        \
    DO(&(sim)->pending);                                                                           \
    DO(&(sim)->clusters.members);                                                                  \
    DO(&(sim)->clusters.links);                                                                    \
    DO(&(sim)->clusters.asleep);                                                                   \
    DO(&(sim)->clusters.bearings);                                                                 \
    DO(&(sim)->clusters.watchers)

Sim *sim_clone(const Sim *sim) {
    Sim *clone = memory_copy(sim, 1, sizeof *sim);
    EACH_LIST(clone, array_unshare);
    clone->scratch = NULL;
    clone->hook = NULL;
    return clone;
}

void sim_free(Sim *sim) {
    if (!sim)
        return;
    EACH_LIST(sim, array_free);
    scratch_free(sim->scratch);
    free(sim);
}

size_t sim_bytes(const Sim *sim) {
    size_t bytes = sizeof *sim;
#define ADD_SIZE(list) (bytes += (list)->count * sizeof *(list)->items)
    EACH_LIST(sim, ADD_SIZE);
    return bytes;
}

void sim_use_shortcuts(Sim *sim, bool use) {
    sim->shortcuts = use;
}
