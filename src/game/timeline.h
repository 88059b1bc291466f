// A run that can be rewound exactly: checkpoints of a state, and the actions taken on it.
//
// Rewinding keeps the later actions, and running on replays them until a new one is taken.
// All that happens at one instant happens together: the timeline never stops in the middle of it.
#pragma once

#include "level/world.h"

// Something that the player does. What the fields mean is up to the rules.
typedef struct {
    int kind, index;
    double value;
    Vec point, vector;
} Action;

// The same actions at the same times must give the same state, however the run is cut into calls
// of `next`, and whether or not crossings are reported.
typedef struct {
    void *(*copy)(const void *state);
    void (*free)(void *state);
    // The state's simulation, whose time is the state's. Its time must never start again.
    Sim *(*sim)(void *state);
    // Like sim_next, with the rules applied to the event and to timers that run out on the way.
    // `until` is finite.
    bool (*next)(void *state, double until, Event *event);
    // Returns false, having changed nothing, to refuse.
    bool (*act)(void *state, const Action *action);
    bool only_moves; // `next` is sim_next and no more, so a replay needs no events
} Rules;

typedef struct Timeline Timeline;

// Is shown each event. Returns true for the one that it is looking for.
typedef struct {
    bool (*see)(void *context, const Event *event); // may be NULL
    void *context;
    bool crossings;  // whether it wants EVENT_CROSS
    double deadline; // on clock_seconds(), when to give up; 0 for never
} Watcher;

typedef enum { SEEK_FOUND, SEEK_ENDED, SEEK_LATE } Seek;

// Owns the state.
Timeline *timeline_new(const Rules *rules, void *state);
void timeline_free(Timeline *timeline);

// The present state: only to look at, and only until the timeline next moves.
void *timeline_state(const Timeline *timeline);
const Sim *timeline_sim(const Timeline *timeline);

// Takes an action now. Unless it is refused, those that lay ahead are forgotten.
bool timeline_act(Timeline *timeline, Action action);
// Whether recorded actions lie ahead.
bool timeline_is_replaying(const Timeline *timeline);
// Runs on until the watcher finds its event, `until` is reached, or the deadline passes.
Seek timeline_advance(Timeline *timeline, double until, Watcher watcher);
// Goes back to a time, or as near to it as is remembered.
void timeline_return(Timeline *timeline, double time);
// Does the work of timeline_return ahead, until a deadline, and leaves the present as it is. The
// time is an earlier one. Returns whether all is done.
bool timeline_prepare(Timeline *timeline, double time, double deadline);
// For a watcher: says that the instant which it is being shown is likely to be returned to.
void timeline_mark(Timeline *timeline);
// Goes back to the last earlier event that the watcher picks, and stores it. Without one, it ends
// at the start, or as far back as it had looked by the deadline.
Seek timeline_rewind(Timeline *timeline, Watcher watcher, Event *found);
// The memory held for rewinding, in bytes. It is bounded.
size_t timeline_bytes(const Timeline *timeline);
