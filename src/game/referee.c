#include "game/referee.h"

#include <stdio.h>

static const double news_seconds = 2;
static const double same_spot = 0.04; // of the level's size

Referee referee_start(const RefereeOps *ops, const World *world, uint64_t seed) {
    return (Referee){.ops = ops,
                     .level = world_level(world),
                     .sim = sim_new(world),
                     .alarm = INFINITY,
                     .random = {seed},
                     .called_at = -INFINITY,
                     .feedback = feedback_none()};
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
        referee->ops->on_alarm(referee);
    }
    if (event->kind != EVENT_STEP && event->kind != EVENT_CROSS)
        referee->ops->on_event(referee, event);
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

void referee_banner(Referee *referee, const char *format, ...) {
    Banner *banner = &referee->feedback.banner;
    va_list values;
    va_start(values, format);
    vsnprintf(banner->text, sizeof banner->text, format, values);
    va_end(values);
    banner->time = referee_time(referee);
}

void referee_show_points(Referee *referee, Vec at, double points, bool bad) {
    if (points != 0)
        feedback_add_floater(&referee->feedback, (Floater){referee_time(referee), at, points, bad},
                             same_spot * box_diagonal(world_bounds(sim_world(referee->sim))));
}

void referee_count(Referee *referee, const char *format, ...) {
    Count *count = &referee->feedback.count;
    *count = (Count){.time = referee_time(referee)};
    va_list values;
    va_start(values, format);
    vsnprintf(count->title, sizeof count->title, format, values);
    va_end(values);
}

void referee_count_line(Referee *referee, double points, const char *format, ...) {
    Count *count = &referee->feedback.count;
    if (count->length == FEEDBACK_COUNT_LINES)
        return;
    CountLine *line = &count->lines[count->length++];
    line->points = points;
    va_list values;
    va_start(values, format);
    vsnprintf(line->name, sizeof line->name, format, values);
    va_end(values);
}
