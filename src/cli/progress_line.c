#include "cli/progress_line.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"

ProgressLine progress_start(const char *task, bool wanted) {
    return (ProgressLine){task, wanted && isatty(STDERR_FILENO) ? clock_seconds() + 0.5 : INFINITY,
                          false};
}

void progress_show(ProgressLine *progress, double share) {
    double now = clock_seconds();
    if (now < progress->next_time)
        return;
    fprintf(stderr, "%s %3.0f%%\r", progress->task, floor(100 * share));
    progress->next_time = now + 0.1;
    progress->shown = true;
}

static void report(void *progress, double share) {
    progress_show(progress, share);
}

Reporter progress_reporter(ProgressLine *progress) {
    return (Reporter){report, progress};
}

void progress_hurry(ProgressLine *progress) {
    progress->next_time = progress->next_time < INFINITY ? 0 : INFINITY;
}

void progress_show_run(ProgressLine *progress, const Sim *sim, double until, uint64_t bounces) {
    progress_show(progress,
                  greater(sim_time(sim) / until, (double)sim_bounces(sim) / (double)bounces));
}

void progress_end(ProgressLine *progress) {
    if (progress->shown)
        fprintf(stderr, "%*s\r", (int)strlen(progress->task) + 5, "");
    progress->shown = false;
}
