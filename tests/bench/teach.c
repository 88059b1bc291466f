// carom draw, from the file to the SVG, and a class's problem sheets.
#include "bench/bench.h"

void bench_teach(void);

static void time_drawing(const char *what, int segments, const char *options) {
    const char *level = bench_file("drawn", bench_level(BENCH_FOREST, segments, "", ""));
    BenchRun run = bench_run("\"$CAROM\" draw '%s' %s -o \"$BENCH/drawn.svg\"", level, options);
    bench_report(what, 1000 * run.cpu_seconds, "ms", "");
}

static void time_file(const char *what, const char *arguments, const char *ending) {
    BenchRun run = bench_run("\"$CAROM\" draw %s -o \"$BENCH/drawn.%s\"", arguments, ending);
    bench_report(what, 1000 * run.cpu_seconds, "ms", "");
}

static void time_cairo(void) {
    bench_heading("Drawing with cairo");
    time_file("a diagram as PNG", "ramp --diagram 1", "png");
    time_file("the same as PDF", "ramp --diagram 1", "pdf");
    char *forest =
        text_format("'%s'", bench_file("drawn", bench_level(BENCH_FOREST, 100000, "", "")));
    time_file("100,000 segments as PNG", forest, "png");
    free(forest);
    if (HAVE_GIF)
        time_file("six seconds of 720 balls as GIF", "ellipse", "gif");
}

static void time_sheets(const char *what, int students, const char *options, const char *goal) {
    BenchRun run = bench_run("seq -f 'Student %%g' %d | \"$CAROM\" problems --students - --seed %u "
                             "%s -o \"$BENCH/sheets.%s\"",
                             students, (unsigned)bench_seed(), options, HAVE_CAIRO ? "pdf" : "svg");
    bench_report(what, run.cpu_seconds, "s", goal);
}

void bench_teach(void) {
    bench_heading("Drawing SVG");
    time_drawing("the diagram of a bounce, 100 segments", 100, "--diagram 1");
    time_drawing("the diagram of bounce 1,000,000, 100 segments", 100, "--diagram 1000000");
    time_drawing("level and path, 100,000 segments", 100000, "");
    time_drawing("level, path and mesh, 100,000 segments", 100000, "--mesh");
    time_drawing("level, path and mesh, 1,000,000 segments", 1000000, "--mesh");
    if (HAVE_CAIRO)
        time_cairo();
    bench_heading("Problem sheets, 10 problems each");
    time_sheets("30 students", 30, "", "under 2 s");
    time_sheets("30 students, hard, with the key", 30, "--difficulty hard --key", "under 2 s");
    time_sheets("300 students", 300, "", "");
}
