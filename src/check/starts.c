#include "check/inspect.h"
#include "level/world.h"

static bool has_body(const Ball *ball) {
    return ball->radius > 0 || ball->shape.count > 0;
}

static void blame_ball(const Level *level, int entry, Finding *finding, Findings *findings) {
    level_mark(level, findings, finding, "balls", entry, level->balls.items[entry].position);
}

static const char *noun_of(const Ball *ball) {
    return ball->radius > 0 ? "disc" : "ball";
}

static void report_overlap(const Level *level, int entry, const char *list, int index,
                           Findings *findings) {
    char *other = level_item_name(level, list, index);
    const Ball *ball = &level->balls.items[entry];
    Finding *finding = findings_add(
        findings, SEVERITY_ERROR, "the %s at (%g, %g) starts inside %s; move it%s", noun_of(ball),
        ball->position.x, ball->position.y, other, has_body(ball) ? ", or make it smaller" : "");
    blame_ball(level, entry, finding, findings);
    free(other);
}

// `blamed` marks the entries that an error has named, so that a pair of discs gets only one.
static void inspect_start(const Sim *sim, int entry, int number, bool *blamed, Findings *findings) {
    const Level *level = world_level(sim_world(sim));
    const Ball *ball = &level->balls.items[entry];
    BallDef def = ball_def(ball);
    int wall = sim_overlapped_wall(sim, &def), mover = sim_overlapped_mover(sim, &def);
    if (wall != NO_INDEX) {
        report_overlap(level, entry, "walls", wall, findings);
    } else if (mover != NO_INDEX) {
        report_overlap(level, entry, "movers", mover, findings);
    } else if (ball->copies == 1 && !blamed[entry]) {
        int other = sim_overlapped_ball(sim, number);
        if (other == NO_INDEX)
            return;
        other = level_ball_of(level, other);
        blamed[other] = true;
        report_overlap(level, entry, "balls", other, findings);
    }
}

void inspect_starts(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    Sim *sim = NULL;
    bool *blamed = memory_new(level->balls.count, sizeof *blamed);
    int number = 0;
    for (size_t i = 0; i < level->balls.count && !findings_full(findings); i++) {
        const Ball *ball = &level->balls.items[i];
        if (has_body(ball) || level->movers.count) {
            sim = sim ? sim : sim_new(world);
            inspect_start(sim, (int)i, number, blamed, findings);
        }
        number += (int)ball->copies;
    }
    if (sim)
        sim_free(sim);
    free(blamed);
}
