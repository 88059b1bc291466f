// The latest events at which stepping stops for one ball: its bounces, rests and exits. Knowing
// their times saves searching the timeline for them.
#pragma once

#include "base/array.h"
#include "sim/event.h"

// Zeroed, it is empty. It is also empty for any ball but the last one noted.
typedef struct {
    int ball;
    ARRAY(Event) events; // in order of time, with none missing between the first and the present
} RecentEvents;

// Whether the event is of such a kind, and whether it happens to that ball.
bool event_is_step_end(const Event *event);
bool event_concerns(const Event *event, int ball);

// To be shown every event, with the ball that is followed at the time.
void recent_note(RecentEvents *recent, int ball, const Event *event);
// Forgets all that is later than `time`.
void recent_cut(RecentEvents *recent, double time);
// The last one earlier than `time`, and the last bounce; false if none is remembered.
bool recent_before(const RecentEvents *recent, int ball, double time, Event *found);
bool recent_last_bounce(const RecentEvents *recent, int ball, Event *found);
void recent_free(RecentEvents *recent);
