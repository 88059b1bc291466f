#include "check/inspect.h"
#include "sim/sim.h"

World *inspect_mesh(const Level *level, Findings *findings) {
    World *world = world_new(level);
    if (!world)
        findings_add(findings, SEVERITY_ERROR,
                     "cut at their crossings, the walls make more than the limit of %s segments",
                     text_count(MESH_MAX_SEGMENTS).text)
            ->in_text = true;
    return world;
}

static bool has_body(const Ball *ball) {
    return ball->radius > 0 || ball->shape.count > 0;
}

// The entry of `balls` that a simulated ball comes from.
static int entry_of(const Level *level, int number) {
    int entry = 0;
    for (int first = 0; (first += (int)level->balls.items[entry].copies) <= number;)
        entry++;
    return entry;
}

// `blamed` marks the entries that an error has named, so that a pair of discs gets only one.
static void inspect_start(const Sim *sim, int entry, int number, bool *blamed, Findings *findings) {
    const Level *level = world_level(sim_world(sim));
    const Ball *ball = &level->balls.items[entry];
    const char *list = "walls";
    int other = sim_overlapped_wall(sim, ball);
    if (other == NO_INDEX) {
        list = "movers";
        other = sim_overlapped_mover(sim, ball);
    }
    if (other == NO_INDEX && ball->copies == 1 && !blamed[entry]) {
        list = "balls";
        other = sim_overlapped_ball(sim, number);
        if (other != NO_INDEX) {
            other = entry_of(level, other);
            blamed[other] = true;
        }
    }
    if (other == NO_INDEX)
        return;
    Finding *finding =
        findings_add(findings, SEVERITY_ERROR, "the %s at (%g, %g) starts inside %s[%d]; move it%s",
                     ball->radius > 0 ? "disc" : "ball", ball->position.x, ball->position.y, list,
                     other, has_body(ball) ? ", or make it smaller" : "");
    finding_mark(findings, finding, "balls", entry, ball->position);
}

bool inspect_starts(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    size_t errors = findings->errors;
    Sim *sim = NULL;
    bool *blamed = memory_new(level->balls.count, sizeof *blamed);
    int number = 0;
    for (size_t i = 0; i < level->balls.count && !findings_full(findings); i++) {
        if (has_body(&level->balls.items[i]) || level->movers.count) {
            sim = sim ? sim : sim_new(world);
            inspect_start(sim, (int)i, number, blamed, findings);
        }
        number += (int)level->balls.items[i].copies;
    }
    if (sim)
        sim_free(sim);
    free(blamed);
    return findings->errors == errors;
}
