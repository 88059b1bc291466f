// Heaps beside Chipmunk, gases beside an earlier carom, and how their cost and that of movers
// grows.
#include <stdio.h>

#include "base/random.h"
#include "bench/bench.h"
#include "check/load.h"
#include "support/crowd.h"

// The processor time of a run, less that of loading its level.
static double run_seconds(const char *program, const char *path, const char *options) {
    const char *trace = "trace --summary --threads 1";
    return bench_run("\"%s\" %s %s '%s'", program, trace, options, path).cpu_seconds -
           bench_run("\"%s\" %s --bounces 0 '%s'", program, trace, path).cpu_seconds;
}

static const char *crowd_file(Crowd crowd) {
    crowd.seed = bench_seed();
    return bench_file("crowd", crowd_json(crowd));
}

// `plain` is the time of the heap to compare with, or 0 to compare with Chipmunk.
static double report_heap(const char *what, Crowd heap, double plain) {
    heap.restitution = 0.3;
    heap.gravity = 9.8;
    const char *path = crowd_file(heap);
    double seconds = run_seconds("$CAROM", path, "--time 10");
    Loaded *loaded = load_or_report(path);
    Sim *sim = sim_new(loaded->world);
    sim_skip(sim, 10, UINT64_MAX, 1);
    Text more = {0};
    text_add(&more, "overlap %.1f%%; ", 100 * crowd_overlap(sim));
    sim_skip(sim, 60, UINT64_MAX, 1);
    text_add(&more, "%s at %.1f s", sim_is_moving(sim) ? "still moving" : "at rest", sim_time(sim));
    if (plain > 0) {
        text_add(&more, "; %.1fx the plain heap", seconds / plain);
    } else if (bench_has_peer("heap")) {
        BenchRun run = bench_run("\"$PEERS\" heap '%s' 10", path);
        double theirs = bench_field(&run, "seconds");
        text_add(&more, "; Chipmunk %.2f s, %.1fx", theirs, theirs / seconds);
    }
    bench_report(what, seconds, "s", more.items);
    free(more.items);
    sim_free(sim);
    load_free(loaded);
    return seconds;
}

static void report_heaps(void) {
    bench_heading("Ten seconds of a heap (goal: 4x Chipmunk, overlap under 2%, at rest by 20 s)");
    double small = report_heap("3,000 discs", (Crowd){.discs = 3000}, 0);
    report_heap("10,000 discs", (Crowd){.discs = 10000}, 0);
    bench_heading("The same of 3,000, mixed (goal: at most 3x the plain heap, overlap under 5%)");
    report_heap("masses up to 1:1000", (Crowd){.discs = 3000, .mass_ratio = 1000}, small);
    report_heap("radii up to 1:20", (Crowd){.discs = 3000, .radius_ratio = 20}, small);
    report_heap("grip 0.5", (Crowd){.discs = 3000, .grip = 0.5}, small);
}

static void report_gas(const char *what, int discs) {
    const char *path = crowd_file((Crowd){.discs = discs, .restitution = 1});
    double seconds = run_seconds("$CAROM", path, "--bounces 2000000");
    char more[80] = "";
    if (bench_baseline())
        snprintf(more, sizeof more, "%.1fx the baseline",
                 run_seconds(bench_baseline(), path, "--bounces 2000000") / seconds);
    bench_report(what, 2 / seconds, "M/s", more);
}

static void report_gases(void) {
    bench_heading("Collisions and bounces a second in a gas (goal: 5.4x release 1.0)");
    report_gas("1,000 discs", 1000);
    report_gas("10,000 discs", 10000);
    bench_heading("Fifty seconds of that, against the plain gas (goal: at most 1.5x)");
    Crowd plain = {.discs = 10000, .restitution = 1}, far = plain, wide = plain;
    far.walls = ",{\"points\":[[5000,5000],[5001,5000]]}";
    wide.room = 50;
    double seconds = run_seconds("$CAROM", crowd_file(plain), "--time 50");
    bench_report("with one distant wall",
                 run_seconds("$CAROM", crowd_file(far), "--time 50") / seconds, "x", "");
    bench_report("in a room 50 times as wide",
                 run_seconds("$CAROM", crowd_file(wide), "--time 50") / seconds, "x", "");
}

// A square of bars that spin or swing, with discs spread among them.
static const char *movers_file(int movers, int balls) {
    int side = (int)ceil(sqrt(movers));
    Random random = {bench_seed()};
    Text text = {0};
    text_add(&text, "{\"restitution\":0.9,\"walls\":[{\"closed\":true,");
    text_add(&text, "\"points\":[[0,0],[%d,0],[%d,%d],[0,%d]]}],\"movers\":[", 4 * side, 4 * side,
             4 * side, 4 * side);
    for (int i = 0; i < movers; i++) {
        int x = 4 * (i % side) + 2, y = 4 * (i / side) + 2;
        text_add(&text, "%s{\"points\":[[%d,%d],[%d,%d]],\"pivot\":[%d,%d],", i ? "," : "", x - 1,
                 y, x + 1, y, x, y);
        text_add(&text, "\"travel\":120,\"speed\":%g,\"drive\":\"%s\"}",
                 random_between(&random, 60, 120), i % 2 ? "shuttle" : "spin");
    }
    text_add(&text, "],\"balls\":[");
    for (int i = 0; i < balls; i++) {
        int cell = (int)((int64_t)i * movers / balls);
        text_add(&text, "%s{\"position\":[%d.5,%d.5],\"radius\":0.1,\"speed\":3,\"angle\":%g}",
                 i ? "," : "", 4 * (cell % side), 4 * (cell / side),
                 random_between(&random, 0, 360));
    }
    text_add(&text, "]}");
    return bench_file("movers", text_take(&text));
}

static void report_movers(void) {
    bench_heading("A minute among 2,000 movers, against 200 (goal: at most 13x)");
    double few = run_seconds("$CAROM", movers_file(200, 200), "--time 60");
    bench_report("with 200 discs", run_seconds("$CAROM", movers_file(2000, 200), "--time 60") / few,
                 "x", "");
    bench_report("with a disc for each",
                 run_seconds("$CAROM", movers_file(2000, 2000), "--time 60") / few, "x", "");
}

void bench_crowds(void) {
    report_heaps();
    report_gases();
    report_movers();
}
