#include "lab/batches.h"

#include <math.h>

enum { LONG_BATCHES = 8 };

// The sums of the second and third powers of the batches' departures from the whole run's ratio.
typedef struct {
    double squares, cubes;
} Scatter;

Batches batches_start(uint64_t size) {
    return (Batches){.size = size, .next_mark = size};
}

void batches_mark(Batches *batches) {
    batches->marks[++batches->count] = batches->now;
    if (batches->count == MOST_BATCHES) {
        batches->count /= 2;
        batches->size *= 2;
        for (int i = 1; i <= batches->count; i++)
            batches->marks[i] = batches->marks[2 * i];
    }
    batches->next_mark += batches->size;
}

// With the run cut into so many parts. The last takes in what came after the last mark.
static Scatter scatter(const Batches *batches, int parts, Total above, Total below) {
    const double *all = batches->now.of;
    Scatter sums = {0};
    for (int i = 0; i < parts; i++) {
        const double *from = batches->marks[i * batches->count / parts].of;
        const double *to =
            i + 1 < parts ? batches->marks[(i + 1) * batches->count / parts].of : all;
        double departure =
            to[above] - from[above] - all[above] / all[below] * (to[below] - from[below]);
        sums.squares += departure * departure;
        sums.cubes += departure * departure * departure;
    }
    return sums;
}

// A ball is now and then caught for long between parallel walls or in a corridor. Such a spell can
// outlast a short batch, so long batches are tried too, and the larger error counts. It also skews
// the batches, which Johnson's correction allows for (Journal of the American Statistical
// Association 73 (1978) 536), here taken at two errors.
double batches_error(const Batches *batches, Total above, Total below) {
    int count = batches->count;
    if (count < LONG_BATCHES)
        return NAN;
    Scatter fine = scatter(batches, count, above, below);
    Scatter coarse = scatter(batches, LONG_BATCHES, above, below);
    double variance = fmax(fine.squares * count / (count - 1),
                           coarse.squares * LONG_BATCHES / (LONG_BATCHES - 1));
    double skew = fine.squares > 0 ? fabs(fine.cubes) / fine.squares / sqrt(fine.squares) : 0;
    return sqrt(variance) * (1 + 0.75 * skew) / batches->now.of[below];
}
