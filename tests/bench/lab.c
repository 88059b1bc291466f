// Measuring, plotting and the library, beside the plain bounce rate.
#include <math.h>

#include "bench/bench.h"
#include "library/carom.h"

enum { BOUNCES = 10000000 };

static double library_seconds(const char *json, double simulated) {
    carom_world *world;
    if (carom_from_json(&world, json, NULL) != CAROM_OK)
        exit(1);
    double seconds = INFINITY;
    for (int run = 0; run < 3; run++) { // the quickest, as for the program
        double start = bench_cpu_seconds();
        carom_advance(world, simulated);
        seconds = fmin(seconds, bench_cpu_seconds() - start);
    }
    carom_free(world);
    return seconds;
}

static void report_table(const char *name, const char *json) {
    const char *path = bench_file("lab", text_copy(json));
    BenchRun plain =
        bench_run("\"$CAROM\" trace --summary --format jsonl --bounces %d '%s'", BOUNCES, path);
    BenchRun measured = bench_run("\"$CAROM\" measure --bounces %d '%s'", BOUNCES, path);
    BenchRun portrait = bench_run("\"$CAROM\" plot --bounces 1e6 '%s' >\"$BENCH/out\"", path);
    bench_heading(name);
    bench_report("measure, against the plain bounce rate", plain.cpu_seconds / measured.cpu_seconds,
                 "x", "goal 0.33");
    bench_report("a portrait of a million points, as SVG", portrait.seconds, "s", "goal 1");
    bench_report("the library, against the program",
                 plain.cpu_seconds / library_seconds(json, bench_field(&plain, "time")), "x",
                 "goal 1");
}

#define BALL ", \"balls\": [{\"position\": [0.1, 0.13], \"speed\": 1, \"angle\": 31}]}"

void bench_lab(void) {
    report_table("The lab: a pentagon",
                 "{\"walls\": [{\"center\": [0, 0], \"radius\": 1, \"sides\": 5}]" BALL);
    report_table(
        "The lab: a stadium",
        "{\"walls\": [{\"path\": \"M-1 -1 H1 A1 1 0 0 1 1 1 H-1 A1 1 0 0 1 -1 -1 Z\"}]" BALL);
    report_table("The lab: Sinai's table", "{\"walls\": [{\"path\": \"M0 0 H1 V1 H0 Z\"},"
                                           "{\"center\": [0.5, 0.5], \"radius\": 0.25}]" BALL);
}
