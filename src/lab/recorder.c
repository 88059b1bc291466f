#include "lab/recorder.h"

#include "lab/energy.h"
#include "lab/records.h"

PlotChoice plot_choose(const Level *level, PlotView view) {
    PlotChoice choice =
        level->plot.view ? level->plot : (PlotChoice){view, NO_INDEX, NO_INDEX, USUAL_BARS};
    choice.view = view;
    for (size_t i = 0; i < level->walls.count && choice.wall == NO_INDEX; i++)
        choice.wall = level->walls.items[i].stop ? (int)i : NO_INDEX;
    choice.wall = choice.wall == NO_INDEX ? 0 : choice.wall;
    return choice;
}

bool plot_counts_hits(PlotView view) {
    return view == PLOT_PHASE || view == PLOT_HITS;
}

const char *plot_fault(const World *world, PlotChoice choice) {
    const WorldDef *def = world_def(world);
    if (choice.view == PLOT_HITS && choice.zone != NO_INDEX)
        return choice.zone < (int)def->zones.count ? NULL : "the level has no such zone";
    if (plot_counts_hits(choice.view) && !def->walls.count)
        return "the level has no walls";
    bool lacks = choice.view == PLOT_HITS && choice.wall >= (int)def->walls.count;
    return lacks ? "the level has no such wall" : NULL;
}

static void add(Recorder *recorder, double time, Vec value, int ball) {
    if (recorder->records.items && recorder->records.count >= recorder->limit) {
        size_t half = recorder->records.count / 2;
        Record *records = recorder->records.items;
        for (size_t i = 0; i < half && recorder->choice.view == PLOT_HITS; i++)
            if (!counts_entries(recorder))
                recorder->bars[bar_of(recorder, records[i].value.x)]++;
        for (size_t i = half; i < recorder->records.count; i++)
            records[i - half] = records[i];
        recorder->records.count -= half;
        recorder->forgotten += half;
        recorder->begun = records[0].time;
    }
    array_push(&recorder->records, (Record){time, value, ball});
}

static bool has_ball(const Recorder *recorder, const Sim *sim) {
    return recorder->ball >= 0 && recorder->ball < sim_ball_count(sim) &&
           sim_ball(sim, recorder->ball).state != BALL_REMOVED;
}

// A ball that stands still is moved instead.
static void start_twin(Recorder *recorder, const Sim *sim) {
    if (recorder->twin)
        sim_free(recorder->twin);
    recorder->twin = has_ball(recorder, sim) ? sim_clone(sim) : NULL;
    recorder->parted = sim_time(sim);
    recorder->settled = INFINITY;
    if (!recorder->twin)
        return;
    BallView ball = sim_ball(sim, recorder->ball);
    double size = box_diagonal(world_bounds(recorder->world));
    if (vec_is_zero(ball.velocity))
        sim_place_ball(recorder->twin, recorder->ball, vec_add(ball.position, vec(NUDGE * size, 0)),
                       ball.velocity);
    else
        sim_set_velocity(recorder->twin, recorder->ball, vec_turn(ball.velocity, vec(1, NUDGE)));
}

static void sample_separation(Recorder *recorder, const Sim *sim) {
    double now = sim_time(sim), size = box_diagonal(world_bounds(recorder->world));
    if (!recorder->twin || recorder->ball >= sim_ball_count(recorder->twin) ||
        now - recorder->parted > 1.5 * (recorder->settled - recorder->parted))
        return;
    while (!sim_skip(recorder->twin, now, UINT64_MAX, 1))
        continue;
    double gap = vec_distance(sim_ball_position(sim, recorder->ball),
                              sim_ball_position(recorder->twin, recorder->ball));
    if (gap > size / 10)
        recorder->settled = lesser(recorder->settled, now);
    if (gap > 0)
        add(recorder, now, vec(log10(gap), 0), recorder->ball);
}

void recorder_sample(Recorder *recorder, const Sim *sim) {
    double now = sim_time(sim);
    PlotView view = recorder->choice.view;
    if (now <= recorder->known)
        return;
    recorder->known = now;
    if (view == PLOT_ENERGY) {
        Energy energy = energy_of(sim);
        add(recorder, now, vec(energy.kinetic, energy.potential), NO_INDEX);
    } else if (view == PLOT_SEPARATION && has_ball(recorder, sim)) {
        sample_separation(recorder, sim);
    } else if ((view == PLOT_POSITION || view == PLOT_VELOCITY) && has_ball(recorder, sim)) {
        BallView ball = sim_ball(sim, recorder->ball);
        add(recorder, now, view == PLOT_POSITION ? ball.position : ball.velocity, recorder->ball);
    }
}

static void see_wall(Recorder *recorder, const Event *event) {
    WallSpot spot = boundary_touched(recorder->boundary, event);
    if (spot.wall == NO_INDEX)
        return;
    if (event_reflects(event))
        recorder->sides[spot.wall] =
            vec_cross(spot.tangent, event->reflection.surface.normal) > 0 ? 1 : -1;
    add(recorder, event->time, vec(spot.place, vec_dot(spot.tangent, vec_unit(event->velocity))),
        event->ball);
}

// A hit is a corner in a curve against time, which samples would cut.
static void see_corner(Recorder *recorder, const Event *hit) {
    const Party *party = hit->ball == recorder->ball ? &hit->own : &hit->their;
    bool moves = recorder->choice.view == PLOT_POSITION;
    if (!moves)
        add(recorder, hit->time, party->incoming, recorder->ball);
    add(recorder, hit->time, moves ? party->position : party->outgoing, recorder->ball);
}

void recorder_see(Recorder *recorder, const Event *event) {
    PlotChoice choice = recorder->choice;
    bool reflects = event_reflects(event);
    if (event->time <= recorder->known)
        return;
    if (counts_entries(recorder)) {
        if (event->kind == EVENT_ZONE && event->zone == choice.zone)
            add(recorder, event->time, vec(0, 0), event->ball);
    } else if (choice.view == PLOT_HITS) {
        if (event->wall == choice.wall && (reflects || event->kind == EVENT_REST))
            see_wall(recorder, event);
    } else if (choice.view == PLOT_PHASE) {
        if (reflects && event->wall != NO_INDEX)
            see_wall(recorder, event);
    } else if (choice.view == PLOT_POSITION || choice.view == PLOT_VELOCITY) {
        if (event_turns(event) && (event->ball == recorder->ball || event->other == recorder->ball))
            see_corner(recorder, event);
    }
}

void recorder_branch(Recorder *recorder, const Sim *sim) {
    recorder->records.count = count_until(recorder, sim_time(sim));
    if (recorder->choice.view == PLOT_SEPARATION) {
        recorder->records.count = 0;
        recorder->begun = sim_time(sim);
        start_twin(recorder, sim);
    }
    recorder->known = -INFINITY;
    recorder_sample(recorder, sim);
}

Recorder *recorder_new(const Sim *sim, PlotChoice choice, int ball, size_t limit) {
    Recorder *recorder = memory_new(1, sizeof *recorder);
    const World *world = sim_world(sim);
    *recorder = (Recorder){choice,         ball,
                           limit,          .begun = sim_time(sim),
                           .world = world, .made_at = world_level(world)->made_at};
    if (plot_counts_hits(choice.view)) {
        recorder->boundary = boundary_new(world);
        recorder->sides = memory_new(world_def(world)->walls.count, 1);
    }
    recorder_branch(recorder, sim);
    return recorder;
}

void recorder_free(Recorder *recorder) {
    if (!recorder)
        return;
    if (recorder->boundary)
        boundary_free(recorder->boundary);
    if (recorder->twin)
        sim_free(recorder->twin);
    array_free(&recorder->records);
    free(recorder->sides);
    free(recorder);
}

bool recorder_covers(const Recorder *recorder, const Sim *sim, int ball) {
    PlotView view = recorder->choice.view;
    bool follows = view == PLOT_SEPARATION || view == PLOT_POSITION || view == PLOT_VELOCITY;
    return sim_world(sim) == recorder->world &&
           world_level(sim_world(sim))->made_at == recorder->made_at &&
           sim_time(sim) >= recorder->begun && (!follows || ball == recorder->ball);
}

void recorder_orbit(const Recorder *recorder, Vec point, double radius, Vec *position,
                    Vec *direction) {
    WallSpot spot = boundary_at(recorder->boundary, point.x);
    Box bounds = world_bounds(recorder->world);
    // Until a wall has been hit, its inside is taken to face the level's middle.
    double side = recorder->sides[spot.wall];
    if (side == 0)
        side = copysign(1, vec_cross(spot.tangent, vec_sub(box_center(bounds), spot.point)));
    Vec normal = vec_scale(vec_perp(spot.tangent), side);
    double sine = clamp(point.y, -0.999, 0.999);
    *position = vec_along(spot.point, normal, radius + 1e-7 * box_diagonal(bounds));
    *direction = vec_along(vec_scale(spot.tangent, sine), normal, sqrt(1 - sine * sine));
}
