// How loading grows with size, and the speed of each kind of motion.
#include <stdio.h>

#include "bench/bench.h"

void bench_growth(void) {
    bench_heading(
        "Loading 1,000,000 segments, and against 100,000 (goal: 13x, 500 bytes a segment)");
    const char *names[] = {[BENCH_FOREST] = "forest",
                           [BENCH_CIRCLE] = "points on a circle",
                           [BENCH_SPIRAL] = "spiral",
                           [BENCH_FAN] = "fan",
                           [BENCH_LATTICE] = "lattice",
                           [BENCH_COMB] = "long walls across short ones",
                           [BENCH_ROWS] = "long walls between short ones"};
    for (BenchWalls walls = BENCH_FOREST; walls < COUNT_OF(names); walls++) {
        // Each spoke of a fan is a wall, and a million of those are more than a file may hold.
        int segments = walls == BENCH_FAN ? 500000 : 1000000;
        BenchRun runs[2];
        for (int large = 0; large < 2; large++)
            runs[large] = bench_run(
                "exec \"$CAROM\" trace --bounces 0 '%s'",
                bench_file("growth", bench_level(walls, large ? segments : segments / 10, "", "")));
        char more[80];
        snprintf(more, sizeof more, "%5.1fx  %4.0f bytes a segment%s",
                 runs[1].seconds / runs[0].seconds, runs[1].peak_bytes / segments,
                 walls == BENCH_FAN ? " (half the size)" : "");
        bench_report(names[walls], runs[1].seconds, "s", more);
    }
}

static void report_rate(const char *what, char *json, const char *options, int bounces,
                        const char *goal) {
    const char *path = bench_file("motion", json);
    double load = bench_run("\"$CAROM\" trace --summary --bounces 0 '%s'", path).seconds;
    BenchRun run =
        bench_run("\"$CAROM\" trace %s --bounces %d '%s' >\"$BENCH/out\"", options, bounces, path);
    bench_report(what, 1e-3 * bounces / (run.seconds - load), "k/s", goal);
}

void bench_motion(void) {
    const char *gravity = ",\"gravity\":[0,-1]", *disc = ",\"radius\":0.08";
    const char *shape = ",\"shape\":[[0,0.08],[-0.07,-0.05],[0.07,-0.05]]";
    bench_heading("Events and bounces a second");
    report_rate("trace --format jsonl to a file", bench_level(BENCH_FOREST, 10000, "", ""),
                "--format jsonl", 200000, "goal 300");
    report_rate("trace --format csv to a file", bench_level(BENCH_FOREST, 10000, "", ""),
                "--format csv", 200000, "goal 300");
    report_rate("a point under gravity, forest-10k", bench_level(BENCH_FOREST, 10000, "", gravity),
                "--summary", 500000, "");
    report_rate("a disc under gravity, forest-10k", bench_level(BENCH_FOREST, 10000, disc, gravity),
                "--summary", 200000, "");
    report_rate("a triangle, forest-10k", bench_level(BENCH_FOREST, 10000, shape, ""), "--summary",
                200000, "");
}
