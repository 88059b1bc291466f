// Tells a held key from taps, on a terminal that reports each repeat as a press.
//
// A held key comes once, again after a delay, and then faster than anyone can tap. Its first repeat
// looks like a second tap. So such a press waits for a moment, to see whether quick ones follow.
#pragma once

#include "term/input.h"

// It starts zeroed.
typedef struct {
    Input key; // the last press
    double at; // when that came, in seconds
    int waiting;
    bool held;
} Autorepeat;

typedef enum { AUTOREPEAT_PRESS, AUTOREPEAT_WAIT, AUTOREPEAT_REPEAT } AutorepeatVerdict;

// Call this before anything else is done with an input, and with NULL at autorepeat_deadline.
// Returns how many waiting presses of `key` have turned out to be taps, and must be acted on now.
int autorepeat_taps(Autorepeat *state, const Input *next, double now);
// A press waits only if `may_wait`.
AutorepeatVerdict autorepeat_judge(Autorepeat *state, const Input *press, double now,
                                   bool may_wait);
// INFINITY while no press waits.
double autorepeat_deadline(const Autorepeat *state);
