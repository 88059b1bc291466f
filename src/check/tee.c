#include "check/tee.h"

#include "level/world.h"

static const double MOMENT = 0.01; // seconds

// Runs the simulation on for a moment.
static bool lies_still(Sim *sim) {
    Vec start = sim_ball_position(sim, 0);
    double until = sim_time(sim) + MOMENT;
    for (Event event; sim_next(sim, until, &event);)
        continue;
    return vec_equal(sim_ball_position(sim, 0), start);
}

bool tee_holds(const Sim *sim, Vec point) {
    Sim *trial = sim_clone(sim);
    bool holds = sim_place_ball(trial, 0, point, vec(0, 0)) && lies_still(trial);
    int zone = sim_ball(trial, 0).zone;
    ZoneRole role =
        zone == NO_INDEX ? ZONE_PLAIN : world_level(sim_world(sim))->zones.items[zone].role;
    sim_free(trial);
    return holds && role != ZONE_WATER && role != ZONE_CUP;
}

void inspect_tee(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    if (level->kind != LEVEL_GOLF || level->balls.count != 1)
        return;
    Sim *sim = sim_new(world);
    sim_set_velocity(sim, 0, vec(0, 0));
    Vec tee = level->balls.items[0].position;
    if (!lies_still(sim)) {
        Finding *finding =
            findings_add(findings, SEVERITY_WARNING,
                         "the ball rolls off its tee at (%g, %g) by itself; move the "
                         "tee off the slope, or raise the friction there",
                         tee.x, tee.y);
        level_mark(world_level(world), findings, finding, "balls", 0, tee);
    }
    sim_free(sim);
}
