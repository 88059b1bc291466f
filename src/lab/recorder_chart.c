// The chart of what a recorder has seen.
#include "lab/recorder.h"
#include "lab/records.h"
#include "lab/speeds.h"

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
