// How long `carom solve` takes, for the bundled holes and for large and hopeless ones; and how bots
// fare at pinball and Pong.
#include "bench/bench.h"
#include "check/load.h"
#include "game/pong/pong.h"
#include "support/pinbot.h"

static double solve_forest(int segments) {
    const char *hole = ",\"golf\":{},\"friction\":5,"
                       "\"zones\":[{\"role\":\"cup\",\"center\":[-1,-1],\"radius\":0.2}]";
    const char *path = bench_file("hole", bench_level(BENCH_FOREST, segments, "", hole));
    return bench_run("\"$CAROM\" solve '%s' 2>&1 || true", path).cpu_seconds;
}

static void play_table(const char *name) {
    enum { GAMES = 250 };
    Loaded *table = load_bundled(bundled_find(name));
    PinbotResult masher = pinbot_play(table->world, PINBOT_MASHER, GAMES, bench_seed());
    PinbotResult drummer = pinbot_play(table->world, PINBOT_DRUMMER, GAMES, bench_seed());
    PinbotResult aimer = pinbot_play(table->world, PINBOT_AIMER, GAMES, bench_seed());
    bench_heading(table->level.name);
    bench_report("median of 250 games, mashing", masher.median, "points", "");
    bench_report("median of 250 games, mashing in a rhythm", drummer.median, "points", "");
    bench_report("median of 250 games, aiming", aimer.median, "points", "");
    bench_report("aiming over the better of those",
                 aimer.median / greater(masher.median, drummer.median), "times", "at least 3");
    bench_report("stuck balls and unfinished games",
                 masher.rescues + drummer.rescues + aimer.rescues + masher.unfinished +
                     drummer.unfinished + aimer.unfinished,
                 "", "0");
    load_free(table);
}

// The computer plays itself, at each pair of strengths in turn.
static void play_court(const char *name) {
    enum { GAMES = 500, STRENGTHS = 3, LONGEST_SECONDS = 3600 };
    Loaded *court = load_bundled(bundled_find(name));
    int faults = 0, points = 0;
    double seconds = 0;
    for (int i = 0; i < GAMES; i++) {
        PongGame *game = pong_new(court->world, bench_seed() + (uint64_t)i);
        int left = PONG_EASY + i % STRENGTHS, right = PONG_EASY + i / STRENGTHS % STRENGTHS;
        pong_rules.act(game, &(Action){PONG_START, .vector = vec(left, right)});
        for (int second = 1; second < LONGEST_SECONDS && game->phase != PONG_OVER; second++)
            referee_run(&game->referee, second);
        faults += game->lets + (game->phase != PONG_OVER);
        points += game->paddles[SIDE_LEFT].points + game->paddles[SIDE_RIGHT].points;
        seconds += referee_time(&game->referee);
        pong_rules.free(game);
    }
    bench_heading(court->level.name);
    bench_report("a point, on average over 500 games", seconds / points, "s", "");
    bench_report("stuck balls and unfinished games", faults, "", "0");
    load_free(court);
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
    play_table("comet");
    play_table("foundry");
    play_court("pong");
    play_court("pong-quarry");
}
