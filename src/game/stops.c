#include "game/stops.h"

#include <string.h>

enum { KEPT = 512 }; // at least, and at most twice as many

bool stops_counts(const Event *event) {
    return event_turns(event) || event->kind == EVENT_REST || event->kind == EVENT_EXIT;
}

bool stops_concerns(const Event *event, int ball) {
    return ball >= 0 && (event->ball == ball || event->other == ball);
}

void stops_note(Stops *stops, int ball, const Event *event) {
    if (ball != stops->ball)
        stops->events.count = 0;
    stops->ball = ball;
    if (!stops_counts(event) || !stops_concerns(event, ball))
        return;
    if (stops->events.count == (size_t)2 * KEPT) {
        memmove(stops->events.items, stops->events.items + KEPT, KEPT * sizeof *event);
        stops->events.count = KEPT;
    }
    array_push(&stops->events, *event);
}

void stops_cut(Stops *stops, double time) {
    while (stops->events.count && stops->events.items[stops->events.count - 1].time > time)
        stops->events.count--;
}

static bool find_last(const Stops *stops, int ball, double before, bool (*wanted)(const Event *),
                      Event *found) {
    for (size_t i = ball == stops->ball ? stops->events.count : 0; i-- > 0;) {
        const Event *event = &stops->events.items[i];
        if (event->time < before && wanted(event)) {
            *found = *event;
            return true;
        }
    }
    return false;
}

bool stops_before(const Stops *stops, int ball, double time, Event *found) {
    return find_last(stops, ball, time, stops_counts, found);
}

bool stops_last_bounce(const Stops *stops, int ball, Event *found) {
    return find_last(stops, ball, INFINITY, event_turns, found);
}

void stops_free(Stops *stops) {
    array_free(&stops->events);
}
