// The latest events at which stepping stops for one ball: its bounces, rests and exits. Knowing
// their times saves searching the timeline for them.
#pragma once

#include "base/array.h"
#include "sim/event.h"

// Zeroed, it is empty. It is also empty for any ball but the last one noted.
typedef struct {
    int ball;
    ARRAY(Event) events; // in order of time, with none missing between the first and the present
} Stops;

// Whether the event is of a kind that makes a stop, and whether it happens to that ball.
bool stops_counts(const Event *event);
bool stops_concerns(const Event *event, int ball);

// To be shown every event, with the ball that is followed at the time.
void stops_note(Stops *stops, int ball, const Event *event);
// Forgets all that is later than `time`.
void stops_cut(Stops *stops, double time);
// The last stop earlier than `time`, and the last bounce; false if none is remembered.
bool stops_before(const Stops *stops, int ball, double time, Event *found);
bool stops_last_bounce(const Stops *stops, int ball, Event *found);
void stops_free(Stops *stops);
