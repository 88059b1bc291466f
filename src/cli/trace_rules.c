#include "cli/trace_rules.h"

#include <stdio.h>

#include "game/arcade/arcade.h"

enum { SEED = 1 };
static const double stride = 0.02;       // seconds between looks at the game
static const double quiet_seconds = 600; // with no bounce, a run without --time ends

typedef struct {
    ArcadeGame *game;
    TraceWriter *writer;
    ARRAY(Firing) firings; // rules act before the event that set them off is handed over
} Run;

static void keep_firing(void *context, const Firing *firing) {
    array_push(&((Run *)context)->firings, *firing);
}

// Writes the rules that have acted. They come after the event that set them off.
static void print_firings(Run *run, const Event *event) {
    for (size_t i = 0; i < run->firings.count; i++) {
        const Firing *firing = &run->firings.items[i];
        if (event && firing->time >= event->time) {
            trace_write_event(run->writer, event);
            event = NULL;
        }
        trace_write_rule(run->writer, "rule", firing->time, firing->rule, firing->score);
    }
    run->firings.count = 0;
    if (event)
        trace_write_event(run->writer, event);
}

static void play(Run *run, TraceLimits limits) {
    ArcadeGame *game = run->game;
    const Sim *sim = game->referee.sim;
    double bounced_at = 0;
    do {
        arcade_rules.act(game, &(Action){.kind = ARCADE_LAUNCH});
        double until =
            lesser(lesser(limits.until, trace_next_sample(run->writer)), sim_time(sim) + stride);
        Event event;
        while (!arcade_is_over(game) && sim_bounces(sim) < limits.bounces &&
               arcade_rules.next(game, lesser(until, game->referee.alarm), &event)) {
            print_firings(run, limits.summary || event.kind == EVENT_STEP ? NULL : &event);
            bounced_at = event_reflects(&event) ? event.time : bounced_at;
        }
        print_firings(run, NULL);
        trace_write_samples(run->writer, sim);
    } while (arcade_is_live(game) && sim_time(sim) < limits.until &&
             sim_bounces(sim) < limits.bounces && !ferror(stdout) &&
             (limits.until < INFINITY || sim_time(sim) < bounced_at + quiet_seconds));
}

bool trace_rules(const World *world, TraceWriter *writer, TraceLimits limits) {
    Run run = {arcade_new(world, SEED), .writer = writer};
    ArcadeGame *game = run.game;
    Sim *sim = game->referee.sim;
    game->listener = limits.summary ? NULL : keep_firing;
    game->context = &run;
    sim_report_crossings(sim, limits.crossings);
    play(&run, limits);
    for (int ball = 0; ball < sim_ball_count(sim); ball++)
        if (sim_ball(sim, ball).state != BALL_REMOVED)
            trace_write_end(writer, sim, ball);
    bool broken = game->phase == ARCADE_BROKEN;
    const char *outcome = game->phase == ARCADE_WON    ? "win"
                          : game->phase == ARCADE_LOST ? "lose"
                                                       : "score";
    trace_write_rule(writer, outcome, sim_time(sim), NO_INDEX, game->score);
    if (broken)
        fprintf(stderr,
                "carom trace: error: at %g s the rules set each other off without end, "
                "rules.list[%d] among them; give it 'once' or 'after'\n",
                sim_time(sim), game->last_rule);
    array_free(&run.firings);
    arcade_rules.free(game);
    return !broken;
}
