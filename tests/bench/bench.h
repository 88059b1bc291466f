// What the parts of `make bench` share.
#pragma once

#include <stdint.h>

#include "base/text.h"

// The parts. `make bench ONLY="mesh screen"` runs just those.
void bench_mesh(void);
void bench_growth(void);
void bench_bounces(void);
void bench_motion(void);
void bench_crowds(void);
void bench_teach(void);
void bench_games(void);
void bench_screen(void);
void bench_rewind(void);
void bench_authoring(void);
void bench_import(void);
void bench_lab(void);

// ---- Reporting ----

void bench_heading(const char *title);
// One row: what was measured, its value and unit, and the goal in words, which may be "".
void bench_report(const char *what, double value, const char *unit, const char *goal);

// ---- Measuring ----

// The processor time that this process has used. For the wall clock, see base/clock.h.
double bench_cpu_seconds(void);

typedef struct {
    double seconds, cpu_seconds, peak_bytes;
    char last_line[512]; // of its standard output
} BenchRun;

// Runs a shell command, in which $CAROM is the program and $BENCH a scratch folder, a few times,
// and returns the quickest run. The benchmark ends if the command fails.
BenchRun bench_run(const char *format, ...) PRINTF_LIKE(1, 2);
// The number that follows "key": in the run's last line.
double bench_field(const BenchRun *run, const char *key);

// ---- What carom is compared with ----

// Whether "$PEERS" has this driver, which needs its library at configure time. See tests/peers.
bool bench_has_peer(const char *driver);
// The earlier build of carom that $BASELINE names, or NULL.
const char *bench_baseline(void);

// ---- Levels ----

// From $SEED, or else the time: figures should hold for inputs that nothing was tuned to.
uint64_t bench_seed(void);
// Writes $BENCH/NAME.json and frees `json`. The path stays valid until the next call.
const char *bench_file(const char *name, char *json);

typedef enum {
    BENCH_BOX,
    BENCH_STADIUM,
    BENCH_FOREST, // a square room full of pentagons
    BENCH_CIRCLE,
    BENCH_SPIRAL,
    BENCH_FAN,
    BENCH_LATTICE,
    BENCH_COMB, // long walls across many short ones
    BENCH_ROWS, // long walls between rows of short ones
} BenchWalls;

// A level of about so many segments with one moving ball, to free(). `ball` is more of the ball's
// keys and `level` more of the level's, each "" or such as ",\"radius\":0.08".
char *bench_level(BenchWalls walls, int segments, const char *ball, const char *level);
