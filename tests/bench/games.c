// How long `carom solve` takes, for the bundled holes and for large and hopeless ones.
#include "bench/bench.h"
#include "check/load.h"
#include "support/pinbot.h"

static double solve_forest(int segments) {
    const char *hole = ",\"golf\":{},\"friction\":5,"
                       "\"zones\":[{\"role\":\"cup\",\"center\":[-1,-1],\"radius\":0.2}]";
    const char *path = bench_file("hole", bench_level(BENCH_FOREST, segments, "", hole));
    return bench_run("\"$CAROM\" solve '%s' 2>&1 || true", path).cpu_seconds;
}

void bench_games(void) {
    bench_heading("Solving golf");
    double slowest = 0;
    for (int hole = 1; hole <= 9; hole++) {
        double seconds = bench_run("\"$CAROM\" solve golf-%d", hole).cpu_seconds;
        slowest = seconds > slowest ? seconds : slowest;
    }
    bench_report("the slowest bundled hole", 1e3 * slowest, "ms", "under 2000");
    bench_report("giving up on a hole of 1,000 segments", 1e3 * solve_forest(1000), "ms", "");
    bench_report("giving up on a hole of 100,000", 1e3 * solve_forest(100000), "ms", "");
}
