#include "ui/autorepeat.h"

#include <math.h>

// Seconds before the first repeat. X11's default is 0.66, and other systems are quicker.
static const double LEAST_DELAY = 0.18, MOST_DELAY = 0.7;
// Seconds between later repeats. Keys that come closer together were pasted or sent by a script.
static const double LEAST_INTERVAL = 0.012, MOST_INTERVAL = 0.11;
enum { REPEATS_TO_BE_SURE = 3 };

static bool follows(const Autorepeat *state, const Input *input, double now, double least,
                    double most) {
    return input->key == state->key.key && now - state->at >= least && now - state->at <= most;
}

double autorepeat_deadline(const Autorepeat *state) {
    return state->waiting ? state->at + MOST_INTERVAL : INFINITY;
}

int autorepeat_taps(Autorepeat *state, const Input *next, double now) {
    bool undecided = next ? follows(state, next, now, LEAST_INTERVAL, MOST_INTERVAL)
                          : now < autorepeat_deadline(state);
    int taps = undecided ? 0 : state->waiting;
    state->waiting -= taps;
    return taps;
}

AutorepeatVerdict autorepeat_judge(Autorepeat *state, const Input *press, double now,
                                   bool may_wait) {
    state->held = state->held && follows(state, press, now, 0, LEAST_DELAY);
    if (state->waiting || (may_wait && follows(state, press, now, LEAST_DELAY, MOST_DELAY)))
        state->waiting++;
    if (state->waiting == REPEATS_TO_BE_SURE) {
        state->waiting = 0;
        state->held = true;
    }
    state->key = *press;
    state->at = now;
    return state->held ? AUTOREPEAT_REPEAT : state->waiting ? AUTOREPEAT_WAIT : AUTOREPEAT_PRESS;
}
