// Three tasks, one after another, for a table that has an orbit and a spinner.
#pragma once

#include "game/pinball/table.h"

enum { MISSIONS = 3 };

typedef struct {
    const char *task;
    ZoneRole shot; // what counts; ZONE_PLAIN for the length of a combo
    int goal;
} Mission;

// NULL on a table that has none.
const Mission *missions_current(const PinballGame *game);
// What the current one pays, before multipliers.
double missions_prize(const PinballGame *game);
// A shot has been made, at the zone of the event, and counts so many times.
void missions_note(PinballGame *game, const Event *event, int times);
