// What the rules of every game share: a simulation, an alarm in simulated time, seeded chance, and
// what is said and shown to the player.
#pragma once

#include "base/random.h"
#include "base/text.h"
#include "game/feedback.h"
#include "game/timeline.h"

typedef struct Referee Referee;

typedef struct {
    // Applies the rules to an event other than a step or a crossing.
    void (*on_event)(Referee *referee, const Event *event);
    // The time of the alarm has come, and it is now off.
    void (*on_alarm)(Referee *referee);
    // Has a say in each bounce, as a BounceHook does. May be NULL.
    bool (*steer)(void *game, const Event *bounce, Vec *velocity);
} RefereeOps;

// The first member of a game's state.
struct Referee {
    const RefereeOps *ops;
    const Level *level;
    Sim *sim;
    double alarm; // INFINITY when off
    Random random;
    char call[48];
    double called_at;
    Feedback feedback;
};

Referee referee_start(const RefereeOps *ops, const World *world, uint64_t seed);
// Copies a whole state of `size` bytes, with a simulation of its own.
void *referee_copy(const void *state, size_t size);

// For a game's Rules.
void referee_free(void *state);
Sim *referee_sim(void *state);
bool referee_next(void *state, double until, Event *event);

// Plays on with nobody watching.
void referee_run(Referee *referee, double until);

// A quiet word, for the edge of the field.
void referee_call(Referee *referee, const char *format, ...) PRINTF_LIKE(2, 3);
// The call while it is news, or else NULL.
const char *referee_news(const Referee *referee);

// A few words across the field, for a moment that matters.
void referee_banner(Referee *referee, const char *format, ...) PRINTF_LIKE(2, 3);
// Points float up from where they were won, or lost if they are `bad`. 0 shows nothing.
void referee_show_points(Referee *referee, Vec at, double points, bool bad);
// Starts a count, to which referee_count_line then adds. Lines past the most are left out.
void referee_count(Referee *referee, const char *format, ...) PRINTF_LIKE(2, 3);
void referee_count_line(Referee *referee, double points, const char *format, ...) PRINTF_LIKE(3, 4);

static inline double referee_time(const Referee *referee) {
    return sim_time(referee->sim);
}

static inline void referee_set_alarm(Referee *referee, double seconds) {
    referee->alarm = referee_time(referee) + seconds;
}

// The role of the zone that an event has taken its ball into, if any.
static inline ZoneRole referee_entered(const Referee *referee, const Event *event) {
    bool entered = event->kind == EVENT_ZONE && event->zone != NO_INDEX;
    return entered ? referee->level->zones.items[event->zone].role : ZONE_PLAIN;
}
