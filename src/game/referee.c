#include "game/referee.h"

#include <stdio.h>

static const double news_seconds = 2;

Referee referee_start(const RefereeOps *ops, const World *world, uint64_t seed) {
    return (Referee){.ops = ops,
                     .level = world_level(world),
                     .sim = sim_new(world),
                     .alarm = INFINITY,
                     .random = {seed},
                     .called_at = -INFINITY};
}

void *referee_copy(const void *state, size_t size) {
    Referee *copy = memory_copy(state, 1, size);
    copy->sim = sim_clone(copy->sim);
    return copy;
}

void referee_free(void *state) {
    sim_free(referee_sim(state));
    free(state);
}

Sim *referee_sim(void *state) {
    return ((Referee *)state)->sim;
}

bool referee_next(void *state, double until, Event *event) {
    Referee *referee = state;
    BounceHook hook = {referee->ops->steer, referee};
    while (!sim_next_hooked(referee->sim, lesser(until, referee->alarm), hook.steer ? &hook : NULL,
                            event)) {
        if (referee->alarm > until)
            return false;
        referee->alarm = INFINITY;
        referee->ops->ring(referee);
    }
    if (event->kind != EVENT_STEP && event->kind != EVENT_CROSS)
        referee->ops->see(referee, event);
    return true;
}

void referee_run(Referee *referee, double until) {
    Event event;
    while (referee_next(referee, until, &event))
        continue;
}

void referee_call(Referee *referee, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(referee->call, sizeof referee->call, format, values);
    va_end(values);
    referee->called_at = referee_time(referee);
}

const char *referee_news(const Referee *referee) {
    return referee_time(referee) < referee->called_at + news_seconds ? referee->call : NULL;
}
