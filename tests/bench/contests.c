// carom beside other libraries and beside an earlier carom, each run as its users would run it.
// $LEVELS names more level files to try.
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

// One side of a contest: a build of carom, or a driver of tests/peers.
typedef struct {
    const char *label;
    // Millions a second, or 0 for a level that does not count.
    double (*rate)(const char *who, const char *path);
    const char *who; // the program or the driver; NULL if there is none
    const char *goal;
    double log_sum, worst; // of carom's rate over this one's
    int count;
} Side;

typedef enum { ONE_POINT, COPIES, ONE_DISC } Balls;

typedef struct {
    const char *title, *unit;
    Balls balls;
    Side carom, rivals[2];
} Contest;

// ---- Rates ----

static double segments_of(const char *path) {
    BenchRun run = bench_run("\"$CAROM\" check --format json '%s' 2>/dev/null", path);
    return bench_field(&run, "segments");
}

static double meshing_rate(const char *program, const char *arguments, const char *path) {
    double segments = segments_of(path), seconds = INFINITY;
    for (int again = 0; again < 3 && segments >= 10000; again++) {
        BenchRun run = bench_run("'%s' %s '%s' 2>/dev/null", program, arguments, path);
        seconds = fmin(seconds, bench_field(&run, "triangulate_seconds"));
    }
    return 1e-6 * segments / seconds;
}

static double carom_meshing(const char *carom, const char *path) {
    return meshing_rate(carom, "check --format json", path);
}

static double driver_meshing(const char *driver, const char *path) {
    return meshing_rate(getenv("PEERS"), driver, path);
}

static double trace_seconds(const char *carom, const char *path, int threads, double bounces) {
    BenchRun run = bench_run("'%s' trace --summary --threads %d --bounces %.0f '%s'", carom,
                             threads, bounces, path);
    return threads > 1 ? run.seconds : run.cpu_seconds;
}

// Less the time of a run with no bounces.
static double trace_rate(const char *carom, const char *path, int threads) {
    double load = trace_seconds(carom, path, threads, 0), seconds = 0, bounces = 1e5;
    while ((seconds = trace_seconds(carom, path, threads, bounces) - load) < 0.25)
        bounces *= seconds < 0.03 ? 8 : 0.33 / seconds;
    return 1e-6 * bounces / seconds;
}

static double carom_bounces(const char *carom, const char *path) {
    return trace_rate(carom, path, 1);
}

static double carom_bounces_on_two(const char *carom, const char *path) {
    return trace_rate(carom, path, 2);
}

static double driver_bounces(const char *driver, const char *path) {
    for (double bounces = 2e4;;) {
        BenchRun run = bench_run("\"$PEERS\" %s '%s' %.0f", driver, path, bounces);
        double seconds = bench_field(&run, "seconds");
        if (seconds >= 0.15)
            return 1e-6 * bench_field(&run, "bounces_per_second");
        bounces *= fmin(20, 0.2 / seconds);
    }
}

// ---- Contests ----

static Side this_carom(double (*rate)(const char *, const char *)) {
    return (Side){.rate = rate, .who = getenv("CAROM")};
}

static Side baseline(double (*rate)(const char *, const char *)) {
    return (Side){.label = "baseline", .rate = rate, .who = bench_baseline(), .goal = "goal 1x"};
}

static Side peer(double (*rate)(const char *, const char *), const char *driver, const char *goal) {
    const char *who = bench_has_peer(driver) ? driver : NULL;
    return (Side){.label = driver, .rate = rate, .who = who, .goal = goal};
}

static void compete(Contest *contest, const char *name, const char *path) {
    double rate = contest->carom.rate(contest->carom.who, path);
    if (rate == 0)
        return;
    Text beside = {0};
    for (size_t i = 0; i < COUNT_OF(contest->rivals); i++) {
        Side *rival = &contest->rivals[i];
        if (!rival->who)
            continue;
        double theirs = rival->rate(rival->who, path), ratio = rate / theirs;
        text_add(&beside, "%s %6.2f %6.2fx   ", rival->label, theirs, ratio);
        rival->log_sum += log(ratio);
        rival->worst = rival->count++ ? fmin(rival->worst, ratio) : ratio;
    }
    bench_report(name, rate, contest->unit, beside.items ? beside.items : "");
    free(beside.items);
}

static void sum_up(const Side *rival) {
    char what[80], more[80];
    snprintf(what, sizeof what, "geometric mean against %s", rival->label);
    snprintf(more, sizeof more, "worst %.2fx   %s", rival->worst, rival->goal);
    bench_report(what, exp(rival->log_sum / rival->count), "x", more);
}

static void hold(Contest contest) {
    bench_heading(contest.title);
    for (size_t i = 0; i < COUNT_OF(generated); i++) {
        char *ball =
            contest.balls == ONE_DISC
                ? text_format(",\"radius\":%g", generated[i].radius)
                : text_copy(contest.balls == COPIES ? ",\"copies\":1024,\"spread\":360" : "");
        char *json = bench_level(generated[i].walls, generated[i].segments, ball, "");
        compete(&contest, generated[i].name, bench_file("contest", json));
        free(ball);
    }
    glob_t given;
    const char *pattern = getenv("LEVELS");
    if (contest.balls == ONE_POINT && pattern && glob(pattern, 0, NULL, &given) == 0) {
        for (size_t i = 0; i < given.gl_pathc; i++) {
            const char *path = given.gl_pathv[i], *slash = strrchr(path, '/');
            compete(&contest, slash ? slash + 1 : path, path);
        }
        globfree(&given);
    }
    for (size_t i = 0; i < COUNT_OF(contest.rivals); i++)
        if (contest.rivals[i].count)
            sum_up(&contest.rivals[i]);
}

// Embree has no such curves, so it gets the stadium of 2,000 segments.
static void race_in_a_true_stadium(void) {
    char *json =
        text_copy("{\"walls\":[{\"path\":\"M20 -20A20 20 0 0 1 20 20H-20A20 20 0 0 1 -20 -20Z\"}],"
                  "\"balls\":[{\"position\":[1,2],\"velocity\":[1,0.37]}]}");
    double rate = carom_bounces(getenv("CAROM"), bench_file("contest", json));
    char beside[80] = "";
    if (bench_has_peer("embree")) {
        double theirs = driver_bounces(
            "embree", bench_file("contest", bench_level(BENCH_STADIUM, 2000, "", "")));
        snprintf(beside, sizeof beside, "embree %6.2f %6.2fx   goal 3x", theirs, rate / theirs);
    }
    bench_heading("One point among true curves");
    bench_report("stadium", rate, "M/s", beside);
}

void bench_mesh(void) {
    hold((Contest){
        "Meshing, from 10,000 segments up",
        "M seg/s",
        ONE_POINT,
        this_carom(carom_meshing),
        {peer(driver_meshing, "cgal", "goal 2x; none under 1x"), baseline(carom_meshing)}});
    hold((Contest){"The same, with the table that a point flies by",
                   "M seg/s",
                   ONE_POINT,
                   {.rate = driver_meshing, .who = "table"},
                   {peer(driver_meshing, "cgal", "")}});
}

void bench_bounces(void) {
    Side carom = this_carom(carom_bounces), earlier = baseline(carom_bounces);
    hold((Contest){"One point",
                   "M/s",
                   ONE_POINT,
                   carom,
                   {peer(driver_bounces, "embree", "goal 2x; none under 0.8x"), earlier}});
    race_in_a_true_stadium();
    hold((Contest){"1,024 copies",
                   "M/s",
                   COPIES,
                   carom,
                   {peer(driver_bounces, "embree16", "goal 3x"), earlier}});
    Side one_thread = {
        .label = "one thread", .rate = carom.rate, .who = carom.who, .goal = "goal 1.8x"};
    hold((Contest){"1,024 copies on two threads",
                   "M/s",
                   COPIES,
                   this_carom(carom_bounces_on_two),
                   {one_thread}});
    hold((Contest){"One disc",
                   "M/s",
                   ONE_DISC,
                   carom,
                   {peer(driver_bounces, "chipmunk", "goal 5x; none under 2x"), earlier}});
}
