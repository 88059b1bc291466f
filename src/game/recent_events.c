#include "game/recent_events.h"

#include <string.h>

enum { KEPT = 512 }; // at least, and at most twice as many

bool event_is_step_end(const Event *event) {
    return event_turns(event) || event->kind == EVENT_REST || event->kind == EVENT_EXIT;
}

bool event_concerns(const Event *event, int ball) {
    return ball >= 0 && (event->ball == ball || event->other == ball);
}

void recent_note(RecentEvents *recent, int ball, const Event *event) {
    if (ball != recent->ball)
        recent->events.count = 0;
    recent->ball = ball;
    if (!event_is_step_end(event) || !event_concerns(event, ball))
        return;
    if (recent->events.count == (size_t)2 * KEPT) {
        memmove(recent->events.items, recent->events.items + KEPT, KEPT * sizeof *event);
        recent->events.count = KEPT;
    }
    array_push(&recent->events, *event);
}

void recent_cut(RecentEvents *recent, double time) {
    while (recent->events.count && recent->events.items[recent->events.count - 1].time > time)
        recent->events.count--;
}

static bool find_last(const RecentEvents *recent, int ball, double before,
                      bool (*wanted)(const Event *), Event *found) {
    for (size_t i = ball == recent->ball ? recent->events.count : 0; i-- > 0;) {
        const Event *event = &recent->events.items[i];
        if (event->time < before && wanted(event)) {
            *found = *event;
            return true;
        }
    }
    return false;
}

bool recent_before(const RecentEvents *recent, int ball, double time, Event *found) {
    return find_last(recent, ball, time, event_is_step_end, found);
}

bool recent_last_bounce(const RecentEvents *recent, int ball, Event *found) {
    return find_last(recent, ball, INFINITY, event_turns, found);
}

void recent_free(RecentEvents *recent) {
    array_free(&recent->events);
}
