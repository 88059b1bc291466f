#include "draw/plot/plot.h"

#include <stdio.h>

#include "base/ascii.h"
#include "base/file.h"
#include "cli/graphics.h"
#include "cli/progress_line.h"
#include "lab/recorder.h"

enum { DEFAULT_BOUNCES = 20000, MAX_BOUNCES = 10000000, DEFAULT_SECONDS = 20 };
enum { SAMPLES = 2000, EVENTS_PER_BATCH = 1 << 14 };

typedef struct {
    double until;
    uint64_t bounces;
} Limits;

// Shows the recorder, if there is one, each event up to the limits. False if the run has ended.
static bool run_to(Sim *sim, Recorder *recorder, double until, Limits limits,
                   ProgressLine *progress) {
    for (uint64_t events = 1, idle = 0; sim_bounces(sim) < limits.bounces; events++) {
        Event event;
        if (idle && limits.until == INFINITY && (!sim_is_moving(sim) || idle > sim_patience(sim)))
            return false;
        if (!sim_next(sim, until, &event))
            return until < limits.until;
        if (recorder)
            recorder_see(recorder, &event);
        idle = event_reflects(&event) ? 0 : idle + 1;
        if (events % EVENTS_PER_BATCH == 0)
            progress_show_run(progress, sim, limits.until, limits.bounces);
    }
    return false;
}

static Chart make_chart(const World *world, PlotChoice choice, int ball, Limits limits) {
    ProgressLine progress = progress_start("plotting", true);
    Sim *sim = sim_new(world);
    Recorder *recorder = recorder_new(sim, choice, ball, SIZE_MAX);
    if (plot_counts_hits(choice.view) || choice.view == PLOT_SPEEDS) {
        run_to(sim, recorder, limits.until, limits, &progress);
    } else {
        if (limits.bounces < INT64_MAX) { // the samples are spread over the time that those take
            Sim *scout = sim_clone(sim);
            run_to(scout, NULL, limits.until, limits, &progress);
            limits = (Limits){sim_time(scout), INT64_MAX};
            sim_free(scout);
        }
        for (int i = 1; i <= SAMPLES; i++) {
            run_to(sim, recorder, limits.until * ((double)i / SAMPLES), limits, &progress);
            recorder_sample(recorder, sim);
            progress_show(&progress, (double)i / SAMPLES);
        }
    }
    Chart chart = recorder_chart(recorder, sim, INFINITY);
    progress_end(&progress);
    recorder_free(recorder);
    sim_free(sim);
    return chart;
}

static Text picture_of(const Chart *chart, PaperStyle style, const char *name) {
    char *title = text_format("%s · %s", name, chart->title);
    Paper *paper = paper_open(style, title);
    plot_sheet(paper, chart, title);
    free(title);
    return paper_close(paper);
}

static PlotChoice read_choice(const Arguments *arguments, const Level *level) {
    bool counts = option_given(arguments, "wall") || option_given(arguments, "zone");
    PlotView view = counts ? PLOT_HITS : level->plot.view ? level->plot.view : PLOT_PHASE;
    if (option_given(arguments, "view"))
        view = (PlotView)(PLOT_PHASE + option_choice(arguments, "view"));
    PlotChoice choice = plot_choose(level, view);
    if (counts) {
        choice.wall = (int)option_integer(arguments, "wall", 0, MESH_MAX_SEGMENTS, 0);
        choice.zone = (int)option_integer(arguments, "zone", 0, MESH_MAX_SEGMENTS, NO_INDEX);
    }
    return choice;
}

static Limits read_limits(const Arguments *arguments, PlotView view) {
    Limits limits = {option_number(arguments, "time", 0, 1e12, INFINITY),
                     (uint64_t)option_integer(arguments, "bounces", 0, MAX_BOUNCES, INT64_MAX)};
    if (limits.until < INFINITY || limits.bounces < INT64_MAX)
        limits.bounces =
            view == PLOT_SPEEDS || limits.bounces < MAX_BOUNCES ? limits.bounces : MAX_BOUNCES;
    else if (plot_counts_hits(view))
        limits.bounces = view == PLOT_HITS ? 50 * DEFAULT_BOUNCES : DEFAULT_BOUNCES;
    else
        limits.until = DEFAULT_SECONDS;
    return limits;
}

static int run(const Arguments *arguments) {
    const char *output = option_text(arguments, "output");
    bool csv = output && ascii_same(file_ending(output), ".csv");
    PaperStyle style = option_paper_style(arguments);
    if (!csv && !paper_format_of(output, &style.format))
        command_usage_error(arguments->command,
                            "-o takes a name that ends in .svg, .png, .pdf, .gif or .csv");
    if (option_given(arguments, "wall") && option_given(arguments, "zone"))
        command_usage_error(arguments->command, "give --wall or --zone, not both");
    require_package(arguments->command, output ? file_ending(output) : "",
                    paper_missing_package(style.format));
    int ball = (int)option_integer(arguments, "ball", 0, MAX_BALLS, 0);
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return STATUS_FAILED;
    PlotChoice choice = read_choice(arguments, &loaded->level);
    const char *fault =
        option_given(arguments, "ball") && level_ball_of(&loaded->level, ball) == NO_INDEX
            ? "the level has no such ball"
            : plot_fault(loaded->world, choice);
    bool written = false;
    if (fault) {
        fprintf(stderr, "carom plot: error: %s\n", fault);
    } else {
        Chart chart = make_chart(loaded->world, choice, ball, read_limits(arguments, choice.view));
        Text bytes = csv ? chart_csv(&chart) : picture_of(&chart, style, loaded->level.name);
        written = file_write_bytes(output, bytes.items, bytes.count);
        array_free(&bytes);
        chart_free(&chart);
    }
    load_free(loaded);
    return written ? STATUS_OK : STATUS_FAILED;
}

const Command command_plot = {
    .name = "plot",
    .operands = "LEVEL",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Plot a run: its phase portrait, speeds, energy and more",
    .details = "With neither limit given, a phase portrait has 20,000 bounces, hits are counted\n"
               "for a million, and the others run for 20 seconds.",
    .options = {{"view", 0, "phase|separation|speeds|energy|position|velocity|hits",
                 "which plot (default: the level's own)"},
                {"output", 'o', "FILE", "write FILE.svg, .png, .pdf, or .csv for the numbers"},
                {"bounces", 0, "N", "stop after N bounces, over all balls"},
                {"time", 0, "SECONDS", "stop at this simulated time"},
                {"ball", 0, "N", "the ball to follow (default: 0)"},
                {"wall", 0, "N", "count the hits along this wall"},
                {"zone", 0, "N", "count the entries to this zone"},
                PAPER_OPTIONS,
                OPTION_SET},
    .run = run,
};
