#include "bench/bench.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {
    {"mesh", bench_mesh},           {"growth", bench_growth}, {"bounces", bench_bounces},
    {"motion", bench_motion},       {"crowds", bench_crowds}, {"teach", bench_teach},
    {"games", bench_games},         {"screen", bench_screen}, {"rewind", bench_rewind},
    {"authoring", bench_authoring}, {"import", bench_import}, {"lab", bench_lab},
};

static const struct {
    const char *drivers[2], *package;
    bool found;
} peers[] = {
    {{"cgal", ""}, "libcgal-dev", HAVE_CGAL},
    {{"embree", "embree16"}, "libembree-dev", HAVE_EMBREE},
    {{"chipmunk", "heap"}, "libchipmunk-dev", HAVE_CHIPMUNK},
};

static _Noreturn void give_up(const char *what) {
    fprintf(stderr, "bench: failed: %s\n", what);
    exit(1);
}

void bench_heading(const char *title) {
    printf("\n%s\n", title);
}

void bench_report(const char *what, double value, const char *unit, const char *goal) {
    printf("  %-52s %9.*f %-10s %s\n", what,
           value >= 100  ? 0
           : value >= 10 ? 1
                         : 2,
           value, unit, goal);
}

double bench_cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

static BenchRun run_once(const char *command) {
    BenchRun run = {0};
    int ends[2], status;
    if (pipe(ends) != 0)
        give_up(command);
    double start = clock_seconds();
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    while (fgets(run.last_line, sizeof run.last_line, output))
        continue;
    fclose(output);
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0)
        give_up(command);
    run.seconds = clock_seconds() - start;
    run.cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    run.peak_bytes = 1024 * (double)usage.ru_maxrss;
    return run;
}

BenchRun bench_run(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *command = text_vformat(format, values);
    va_end(values);
    BenchRun best = run_once(command);
    for (int again = 0; again < (best.seconds < 2 ? 2 : 0); again++) {
        BenchRun run = run_once(command);
        best = run.seconds < best.seconds ? run : best;
    }
    free(command);
    return best;
}

double bench_field(const BenchRun *run, const char *key) {
    char quoted[64];
    int length = snprintf(quoted, sizeof quoted, "\"%s\":", key);
    const char *found = strstr(run->last_line, quoted);
    if (!found)
        give_up(key);
    return strtod(found + length, NULL);
}

bool bench_has_peer(const char *driver) {
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        if (strcmp(driver, peers[i].drivers[0]) == 0 || strcmp(driver, peers[i].drivers[1]) == 0)
            return peers[i].found;
    give_up(driver);
}

const char *bench_baseline(void) {
    const char *path = getenv("BASELINE");
    return path && *path ? path : NULL;
}

uint64_t bench_seed(void) {
    static uint64_t seed;
    const char *given = getenv("SEED");
    if (!seed)
        seed = given && *given ? strtoull(given, NULL, 10) : (uint64_t)time(NULL);
    return seed;
}

const char *bench_file(const char *name, char *json) {
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s.json", getenv("BENCH"), name);
    FILE *file = fopen(path, "w");
    if (!file || fputs(json, file) < 0 || fclose(file) != 0)
        give_up(path);
    free(json);
    return path;
}

int main(int argc, char **argv) {
    if (!getenv("CAROM") || !getenv("BENCH") || !getenv("PEERS"))
        give_up("run this with 'make bench'");
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("SEED=%llu\n", (unsigned long long)bench_seed());
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        if (!peers[i].found)
            printf("For more comparisons, install %s and configure again.\n", peers[i].package);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        bool wanted = argc == 1;
        for (int k = 1; k < argc; k++)
            wanted |= strcmp(argv[k], parts[i].name) == 0;
        if (wanted)
            parts[i].run();
    }
    return 0;
}
