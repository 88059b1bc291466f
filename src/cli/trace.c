#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "check/load.h"
#include "cli/command.h"
#include "cli/progress_line.h"
#include "cli/trace_rules.h"

enum { DEFAULT_BOUNCES = 100, DEFAULT_SECONDS = 60, EVENTS_PER_BATCH = 1 << 12 };

typedef struct {
    Sim *sim;
    TraceWriter *writer;
    double until;
    uint64_t bounces;
    int threads;
    bool summary;
    uint64_t batch;      // how many bounces to skip between two looks at the progress
    uint64_t idle_steps; // since the last bounce
    bool bounceless;     // it has gone on for long with no bounce
} Run;

// Each of these does a part of the run, and returns false at its end.
static bool print_batch(Run *run) {
    for (int i = 0; i < EVENTS_PER_BATCH; i++) {
        Event event;
        if (sim_bounces(run->sim) >= run->bounces || !sim_is_moving(run->sim))
            return false;
        if (!sim_next(run->sim, lesser(run->until, trace_next_sample(run->writer)), &event)) {
            if (!trace_write_samples(run->writer, run->sim))
                return false;
            continue;
        }
        if (event.kind != EVENT_STEP && !run->summary)
            trace_write_event(run->writer, &event);
        run->idle_steps = event_reflects(&event) ? 0 : run->idle_steps + 1;
    }
    run->bounceless = run->idle_steps >= sim_patience(run->sim);
    return !ferror(stdout);
}

static bool skip_batch(Run *run) {
    uint64_t done = sim_bounces(run->sim);
    uint64_t goal = run->bounces - done > run->batch ? done + run->batch : run->bounces;
    double start = clock_seconds();
    run->bounceless = !sim_skip(run->sim, run->until, goal, run->threads);
    if (goal < run->bounces && clock_seconds() - start < 0.1)
        run->batch *= 4;
    return run->bounceless || (sim_bounces(run->sim) >= goal && goal < run->bounces);
}

static void run_to_end(Run *run) {
    bool skips = run->summary && trace_next_sample(run->writer) == INFINITY;
    ProgressLine progress = progress_start("tracing", skips || !isatty(STDOUT_FILENO));
    if (progress.next_time == INFINITY)
        run->batch = UINT64_MAX; // nobody is watching
    bool endless = run->until == INFINITY;
    trace_write_samples(run->writer, run->sim);
    while ((skips ? skip_batch(run) : print_batch(run)) && !(endless && run->bounceless))
        progress_show_run(&progress, run->sim, run->until, run->bounces);
    progress_end(&progress);
    if (endless && sim_bounces(run->sim) < run->bounces && sim_is_moving(run->sim) &&
        !ferror(stdout))
        fprintf(
            stderr,
            "carom trace: stopped at %g s: the motion goes on, but no longer bounces; use --time\n",
            sim_time(run->sim));
    trace_write_samples(run->writer, run->sim);
    for (int ball = 0; ball < sim_ball_count(run->sim); ball++)
        trace_write_end(run->writer, run->sim, ball);
}

static int run_command(const Arguments *arguments) {
    bool limited = option_given(arguments, "bounces") || option_given(arguments, "time");
    Run run = {
        .until = option_number(arguments, "time", 0, 1e12, limited ? INFINITY : DEFAULT_SECONDS),
        .bounces = (uint64_t)option_integer(arguments, "bounces", 0, 1000000000000000,
                                            limited ? INT64_MAX : DEFAULT_BOUNCES),
        .threads =
            (int)option_integer(arguments, "threads", 1, 1024, sysconf(_SC_NPROCESSORS_ONLN)),
        .summary = option_given(arguments, "summary"),
        .batch = 1 << 16,
    };
    TraceFormat format = (TraceFormat)option_choice(arguments, "format");
    double every = option_number(arguments, "every", 1e-9, 1e12, 0);
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return STATUS_FAILED;
    bool crossings = option_given(arguments, "crossings") && !run.summary;
    bool has_rules = loaded->level.kind == LEVEL_ARCADE, good = true;
    run.writer = trace_writer_new(format, loaded->world, has_rules, every);
    if (has_rules) {
        good = trace_rules(loaded->world, run.writer,
                           (TraceLimits){run.until, run.bounces, crossings, run.summary});
    } else {
        run.sim = sim_new(loaded->world);
        sim_report_crossings(run.sim, crossings);
        run_to_end(&run);
        sim_free(run.sim);
    }
    trace_writer_free(run.writer);
    load_free(loaded);
    return good ? STATUS_OK : STATUS_FAILED;
}

const Command command_trace = {
    .name = "trace",
    .operands = "LEVEL",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Run a level with no screen and print what happens",
    .details = "The run ends at whichever limit comes first, or when no ball moves.\n"
               "With neither limit given, they are 100 bounces and 60 seconds.",
    .options = {{"bounces", 0, "N", "stop after N bounces, over all balls"},
                {"time", 0, "SECONDS", "stop at this simulated time"},
                {"format", 0, "table|jsonl|csv", "how to print events (default: table)"},
                {"crossings", 0, NULL, "also print each open edge crossed"},
                {"every", 0, "SECONDS", "also print each ball at these intervals"},
                {"summary", 0, NULL, "print only how each ball ends, and any samples"},
                {"threads", 0, "N", "for --summary (default: all cores)"},
                OPTION_SET},
    .run = run_command,
};
