// Measuring, plotting and the library, beside the plain bounce rate.
#include <math.h>

#include "bench/bench.h"
#include "library/carom.h"

enum { BOUNCES = 4000000 };

static double library_seconds(const char *json, double simulated) {
    carom_world *world;
    double start = bench_cpu_seconds();
    if (carom_from_json(&world, json, NULL) != CAROM_OK ||
        carom_advance(world, simulated) != CAROM_OK)
        exit(1);
    carom_free(world);
    return bench_cpu_seconds() - start;
}

static void report_table(const char *name, const char *json) {
    const char *path = bench_file("lab", text_copy(json));
    // By turns, and the quickest of each, since the machine's pace drifts.
    double plain = INFINITY, measured = INFINITY, library = INFINITY;
    for (int turn = 0; turn < 3; turn++) {
        BenchRun run =
            bench_run("\"$CAROM\" trace --summary --format jsonl --bounces %d '%s'", BOUNCES, path);
        plain = fmin(plain, run.cpu_seconds);
        for (int again = 0; again < 3; again++)
            library = fmin(library, library_seconds(json, bench_field(&run, "time")));
        run = bench_run("\"$CAROM\" measure --bounces %d '%s'", BOUNCES, path);
        measured = fmin(measured, run.cpu_seconds);
    }
    BenchRun portrait = bench_run("\"$CAROM\" plot --bounces 1e6 '%s' >\"$BENCH/out\"", path);
    bench_heading(name);
    bench_report("measure, against the plain bounce rate", plain / measured, "x", "goal 0.33");
    bench_report("a portrait of a million points, as SVG", portrait.seconds, "s", "goal 1");
    bench_report("the library, against the program", plain / library, "x", "goal 1");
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
