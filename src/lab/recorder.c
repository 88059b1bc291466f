#include "lab/recorder.h"

#include "lab/boundary.h"
#include "lab/energy.h"
#include "lab/speeds.h"

// The near start is turned by so many radians.
static const double NUDGE = 1e-9;

typedef struct {
    double time;
    Vec value;
    int ball;
} Record;

struct Recorder {
    PlotChoice choice;
    int ball;
    size_t limit;
    ARRAY(Record) records; // in order of time
    double begun, known;   // all between these times has been seen
    const World *world;
    double made_at;         // of its level
    Boundary *boundary;     // for views of hits
    signed char *sides;     // of each wall's last hit: 1 for its left, or 0
    double bars[MAX_BARS];  // hits whose records have gone
    size_t forgotten;       // how many have
    Sim *twin;              // the run from a near start
    double parted, settled; // when that began, and when it had got as far away as it can
};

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

static size_t bar_of(const Recorder *recorder, double place) {
    double from = boundary_start(recorder->boundary, recorder->choice.wall);
    double to = boundary_start(recorder->boundary, recorder->choice.wall + 1);
    return (size_t)clamp(recorder->choice.bars * (place - from) / (to - from), 0,
                         recorder->choice.bars - 1);
}

static bool counts_entries(const Recorder *recorder) {
    return recorder->choice.view == PLOT_HITS && recorder->choice.zone != NO_INDEX;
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

// How many records are no later than a time.
static size_t count_until(const Recorder *recorder, double time) {
    size_t count = recorder->records.count;
    while (count && recorder->records.items[count - 1].time > time)
        count--;
    return count;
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

// ---- Charts ----

static Chart phase_chart(const Recorder *recorder, size_t count) {
    double length =
        boundary_start(recorder->boundary, (int)world_def(recorder->world)->walls.count);
    Chart chart = {"Phase portrait", "place along the walls", "sine of the angle",
                   .range = {{0, -1}, {length, 1}}, .level = world_level(recorder->world)};
    Series *series = chart_add(&chart, "", STYLE_DOTS);
    for (size_t i = 0; i < count; i++) {
        array_push(&series->points, recorder->records.items[i].value);
        array_push(&series->balls, recorder->records.items[i].ball);
    }
    return chart;
}

static Chart hits_chart(const Recorder *recorder, size_t count) {
    double length = boundary_start(recorder->boundary, recorder->choice.wall + 1) -
                    boundary_start(recorder->boundary, recorder->choice.wall);
    Chart chart = {"Hits along a wall", "place along the wall", "hits", .range.high.x = length,
                   .counts = true};
    Points *tops = &chart_add(&chart, "hits", STYLE_BARS)->points;
    for (int i = 0; i < recorder->choice.bars; i++)
        array_push(tops, vec((i + 0.5) * length / recorder->choice.bars, recorder->bars[i]));
    for (size_t i = 0; i < count; i++)
        tops->items[bar_of(recorder, recorder->records.items[i].value.x)].y++;
    chart_fit(&chart, 0);
    return chart;
}

static void add_entries(Chart *chart, const Recorder *recorder, size_t count, double now) {
    Points *steps = &chart_add(chart, "entries", STYLE_LINE)->points;
    double entries = (double)recorder->forgotten;
    array_push(steps, vec(recorder->begun, entries));
    for (size_t i = 0; i < count; i++) {
        array_push(steps, vec(recorder->records.items[i].time, entries));
        array_push(steps, vec(recorder->records.items[i].time, ++entries));
    }
    array_push(steps, vec(now, entries));
}

// The curves are a record's two numbers and their sum.
static Chart time_chart(const Recorder *recorder, size_t count, double now, double seconds) {
    static const struct {
        const char *title, *up, *names[MAX_SERIES];
    } kinds[] = {
        [PLOT_SEPARATION] = {"Separation of near starts", "distance", {"distance"}},
        [PLOT_ENERGY] = {"Energy of all balls", "energy", {"kinetic", "potential", "total"}},
        [PLOT_POSITION] = {"Position of the ball", "position", {"x", "y"}},
        [PLOT_VELOCITY] = {"Velocity of the ball", "velocity", {"x", "y"}},
        [PLOT_HITS] = {"Entries to the zone", "entries", {NULL}}};
    PlotView view = recorder->choice.view;
    const Record *records = recorder->records.items;
    Chart chart = {kinds[view].title, "time", kinds[view].up,
                   .logarithmic = view == PLOT_SEPARATION, .counts = view == PLOT_HITS};
    bool whole = view == PLOT_SEPARATION || view == PLOT_HITS;
    double from = whole ? recorder->begun : greater(recorder->begun, now - seconds);
    double to = chart.logarithmic && count ? records[count - 1].time : now;
    chart.range = (Box){{from, 0}, {to > from ? to : from + 1, 0}};
    if (isfinite(seconds))
        chart.range.high.x = greater(to, from + seconds);
    if (view == PLOT_HITS)
        add_entries(&chart, recorder, count, now);
    for (int curve = 0; curve < MAX_SERIES && kinds[view].names[curve]; curve++) {
        Points *points = &chart_add(&chart, kinds[view].names[curve], STYLE_LINE)->points;
        for (const Record *it = records; count && it < records + count; it++) {
            double values[] = {it->value.x, it->value.y, it->value.x + it->value.y};
            if (it->time >= from)
                array_push(points, vec(it->time, values[curve]));
        }
    }
    double size = box_diagonal(world_bounds(recorder->world));
    chart_fit(&chart, chart.logarithmic ? log10(size) : 0);
    if (chart.logarithmic)
        chart.range.low.y = lesser(chart.range.low.y, log10(NUDGE * size));
    return chart;
}

Chart recorder_chart(const Recorder *recorder, const Sim *sim, double seconds) {
    size_t count = count_until(recorder, sim_time(sim));
    if (recorder->choice.view == PLOT_SPEEDS)
        return speeds_chart(sim);
    if (recorder->choice.view == PLOT_PHASE)
        return phase_chart(recorder, count);
    if (recorder->choice.view == PLOT_HITS && !counts_entries(recorder))
        return hits_chart(recorder, count);
    return time_chart(recorder, count, sim_time(sim), seconds);
}
