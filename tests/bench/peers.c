// carom beside other libraries, each run as its users would run it. $PEERS names a program that
// does their work on a level file, and $LEVELS more level files to try; both may be left out.
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"

static const struct {
    const char *name;
    BenchWalls walls;
    int segments;
    double radius;
} generated[] = {
    {"box", BENCH_BOX, 4, 0.9},
    {"stadium-128", BENCH_STADIUM, 128, 0.9},
    {"stadium-2k", BENCH_STADIUM, 2000, 0.9},
    {"forest-129", BENCH_FOREST, 129, 0.08},
    {"forest-10k", BENCH_FOREST, 10000, 0.08},
    {"forest-100k", BENCH_FOREST, 100000, 0.08},
};

typedef enum { ONE_POINT, COPIES, ONE_DISC } Balls;

typedef struct {
    const char *title, *unit, *peer, *goal;
    Balls balls;
    // Sets carom's rate and, if there is one, the peer's. False for a level that does not count.
    bool (*measure)(const char *path, const char *peers, const char *peer, double rates[2]);
} Contest;

typedef struct {
    double log_sum, worst;
    int count;
} Ratios;

static bool measure_meshing(const char *path, const char *peers, const char *peer,
                            double rates[2]) {
    double segments = 0;
    for (int side = 0; side < (peers ? 2 : 1); side++) {
        for (int again = 0; again < 3; again++) {
            BenchRun run = side
                               ? bench_run("'%s' %s '%s'", peers, peer, path)
                               : bench_run("\"$CAROM\" check --format json '%s' 2>/dev/null", path);
            segments = side ? segments : bench_field(&run, "segments");
            if (segments < 10000)
                return false;
            rates[side] =
                fmax(rates[side], 1e-6 * segments / bench_field(&run, "triangulate_seconds"));
        }
    }
    return true;
}

static double trace_seconds(const char *path, int threads, double bounces) {
    return bench_run("\"$CAROM\" trace --summary --threads %d --bounces %.0f '%s'", threads,
                     bounces, path)
        .seconds;
}

// Million bounces a second, less the time of a run with none.
static double trace_rate(const char *path, int threads) {

    double load = trace_seconds(path, threads, 0), seconds = 0, bounces = 1e5;
    while ((seconds = trace_seconds(path, threads, bounces) - load) < 0.25)
        bounces *= seconds < 0.03 ? 8 : 0.33 / seconds;
    return 1e-6 * bounces / seconds;
}

static bool measure_bounces(const char *path, const char *peers, const char *peer,
                            double rates[2]) {
    rates[0] = trace_rate(path, 1);
    for (double bounces = 2e4, seconds = 0; peers && seconds < 0.15;
         bounces *= fmin(20, 0.2 / seconds)) {
        BenchRun run = bench_run("'%s' %s '%s' %.0f", peers, peer, path, bounces);
        seconds = bench_field(&run, "seconds");
        rates[1] = 1e-6 * bench_field(&run, "bounces_per_second");
    }
    return true;
}

static bool measure_threads(const char *path, const char *peers, const char *peer,
                            double rates[2]) {
    (void)peers, (void)peer;
    rates[0] = trace_rate(path, 2);
    rates[1] = trace_rate(path, 1);
    return true;
}

static void compete(const Contest *contest, const char *name, const char *path, Ratios *ratios) {
    const char *peers = getenv("PEERS");
    double rates[2] = {0, 0};
    if (!contest->measure(path, peers && *peers ? peers : NULL, contest->peer, rates))
        return;
    char beside[80] = "";
    if (rates[1] > 0) {
        double ratio = rates[0] / rates[1];
        snprintf(beside, sizeof beside, "%s %7.2f  %5.2fx", contest->peer, rates[1], ratio);
        *ratios =
            (Ratios){ratios->log_sum + log(ratio), fmin(ratios->worst, ratio), ratios->count + 1};
    }
    bench_report(name, rates[0], contest->unit, beside);
}

static void hold(Contest contest) {
    bench_heading(contest.title);
    Ratios ratios = {.worst = INFINITY};
    for (size_t i = 0; i < COUNT_OF(generated); i++) {
        char *ball =
            contest.balls == ONE_DISC
                ? text_format(",\"radius\":%g", generated[i].radius)
                : text_copy(contest.balls == COPIES ? ",\"copies\":1024,\"spread\":360" : "");
        char *json = bench_level(generated[i].walls, generated[i].segments, ball, "");
        compete(&contest, generated[i].name, bench_file("contest", json), &ratios);
        free(ball);
    }
    glob_t given;
    const char *pattern = getenv("LEVELS");
    if (contest.balls == ONE_POINT && pattern && glob(pattern, 0, NULL, &given) == 0) {
        for (size_t i = 0; i < given.gl_pathc; i++) {
            const char *path = given.gl_pathv[i], *slash = strrchr(path, '/');
            compete(&contest, slash ? slash + 1 : path, path, &ratios);
        }
        globfree(&given);
    }
    if (ratios.count) {
        bench_report("geometric mean", exp(ratios.log_sum / ratios.count), "x", contest.goal);
        bench_report("worst", ratios.worst, "x", "");
    }
}

// The peer has no curves, so it gets the stadium of 2,000 segments.
static void race_in_a_true_stadium(void) {
    const char *peers = getenv("PEERS");
    double rates[2] = {0, 0};
    measure_bounces(bench_file("contest", bench_level(BENCH_STADIUM, 2000, "", "")),
                    peers && *peers ? peers : NULL, "embree", rates);
    char *json =
        text_copy("{\"walls\":[{\"path\":\"M20 -20A20 20 0 0 1 20 20H-20A20 20 0 0 1 -20 -20Z\"}],"
                  "\"balls\":[{\"position\":[1,2],\"velocity\":[1,0.37]}]}");
    double rate = trace_rate(bench_file("contest", json), 1);
    char beside[80] = "";
    if (rates[1] > 0)
        snprintf(beside, sizeof beside, "embree %7.2f  %5.2fx; goal 3x", rates[1], rate / rates[1]);
    bench_heading("One point among true curves");
    bench_report("stadium", rate, "M/s", beside);
}

void bench_mesh(void) {
    hold((Contest){"Meshing, from 10,000 segments up", "M seg/s", "cgal", "goal 2x; none under 1x",
                   ONE_POINT, measure_meshing});
}

void bench_bounces(void) {
    hold((Contest){"One point", "M/s", "embree", "goal 2x; none under 0.8x", ONE_POINT,
                   measure_bounces});
    race_in_a_true_stadium();
    hold((Contest){"1,024 copies", "M/s", "embree16", "goal 3x", COPIES, measure_bounces});
    hold((Contest){"1,024 copies on two threads", "M/s", "one thread", "goal 1.8x", COPIES,
                   measure_threads});
    hold((Contest){"One disc", "M/s", "chipmunk", "goal 5x; none under 2x", ONE_DISC,
                   measure_bounces});
}
