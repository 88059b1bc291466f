#include "game/timeline.h"

#include <string.h>

#include "base/clock.h"

enum {
    MOST_CHECKPOINTS = 96,
    FEWEST_CHECKPOINTS = 8, // kept however large they are
    CHECKPOINT_BYTES = 128 << 20,
    MOST_ACTIONS = 250000,   // past this, the older half of the run is forgotten
    LEAST_WORK = 512,        // steps between checkpoints
    TRIANGLE_BYTES = 128,    // about what a world takes for each
    STINT_BOUNCES = 1 << 20, // of a replay with no events
    STEPS_A_LOOK = 32,       // steps between looks at the clock
};

typedef struct {
    double time;
    bool settled; // the timeline's, when the action was taken
    Action action;
} Record;

// A state, and how far it has got.
typedef struct {
    void *state;
    size_t applied; // how many of the records it has had
    bool settled;   // no event is left at this instant; an action may cause more
    size_t work;    // steps since the last checkpoint
} Moment;

typedef struct {
    Moment moment;
    double time;
    size_t bytes;
} Checkpoint;

struct Timeline {
    const Rules *rules;
    ARRAY(Record) records;
    ARRAY(Checkpoint) checkpoints; // in order of time; none is later than the present
    Moment present;
    Moment prepared; // on its way to a time that will be returned to; its state may be NULL
    bool marked;     // the present instant is likely to be returned to
};

static Sim *sim_of(const Timeline *timeline, const Moment *moment) {
    return timeline->rules->sim(moment->state);
}

static double time_of(const Timeline *timeline, const Moment *moment) {
    return sim_time(sim_of(timeline, moment));
}

static double now(const Timeline *timeline) {
    return time_of(timeline, &timeline->present);
}

static Moment copy_moment(const Timeline *timeline, const Moment *moment) {
    return (Moment){timeline->rules->copy(moment->state), moment->applied, moment->settled, 0};
}

static void free_moment(const Timeline *timeline, Moment *moment) {
    if (moment->state)
        timeline->rules->free(moment->state);
    moment->state = NULL;
}

// ---- Checkpoints ----

static void remove_checkpoint(Timeline *timeline, size_t index) {
    Checkpoint *doomed = &timeline->checkpoints.items[index];
    free_moment(timeline, &doomed->moment);
    memmove(doomed, doomed + 1, (--timeline->checkpoints.count - index) * sizeof *doomed);
}

// The last that is no later than a time, or else the first.
static size_t checkpoint_at(const Timeline *timeline, double time) {
    size_t index = timeline->checkpoints.count - 1;
    while (index > 0 && timeline->checkpoints.items[index].time > time)
        index--;
    return index;
}

size_t timeline_bytes(const Timeline *timeline) {
    size_t bytes = timeline->records.capacity * sizeof(Record);
    for (size_t i = 0; i < timeline->checkpoints.count; i++)
        bytes += timeline->checkpoints.items[i].bytes;
    return bytes;
}

// Removes the checkpoint that leaves the smallest gap for its age. Gaps then grow with age, so
// going back costs a small share of the distance gone, however long the run has been.
static void thin_checkpoints(Timeline *timeline) {
    const Checkpoint *all = timeline->checkpoints.items;
    size_t last = timeline->checkpoints.count - 1, best = 1;
    double least = INFINITY;
    for (size_t i = 1; i < last; i++) {
        double gap = (all[i + 1].time - all[i - 1].time) / (now(timeline) - all[i - 1].time);
        if (gap < least) {
            least = gap;
            best = i;
        }
    }
    remove_checkpoint(timeline, best);
}

// A state whose walls have changed keeps a world of its own alive.
static size_t state_bytes(const Timeline *timeline, const Moment *moment) {
    const Sim *sim = sim_of(timeline, moment);
    const World *world = sim_world(sim);
    bool shared = !timeline->checkpoints.count ||
                  world == sim_world(sim_of(timeline, &timeline->checkpoints.items[0].moment));
    return sim_bytes(sim) +
           (shared ? 0 : (size_t)world_mesh(world)->triangle_count * TRIANGLE_BYTES);
}

static void add_checkpoint(Timeline *timeline, Moment *moment) {
    Checkpoint added = {.time = time_of(timeline, moment), .bytes = state_bytes(timeline, moment)};
    size_t index = timeline->checkpoints.count ? checkpoint_at(timeline, added.time) + 1 : 0;
    array_push(&timeline->checkpoints, added);
    Checkpoint *place = &timeline->checkpoints.items[index];
    memmove(place + 1, place, (timeline->checkpoints.count - 1 - index) * sizeof *place);
    *place = added;
    moment->work = 0;
    while (timeline->checkpoints.count > MOST_CHECKPOINTS ||
           (timeline->checkpoints.count > FEWEST_CHECKPOINTS &&
            timeline_bytes(timeline) > CHECKPOINT_BYTES))
        thin_checkpoints(timeline);
    // The copy comes last, so that it can take the memory of one that has gone.
    place = &timeline->checkpoints.items[checkpoint_at(timeline, added.time)];
    if (!place->moment.state)
        place->moment = copy_moment(timeline, moment);
}

// Copying a large state takes as long as many steps, so it is done less often.
static bool checkpoint_is_due(const Timeline *timeline, const Moment *moment) {
    size_t bytes = timeline->checkpoints.items[timeline->checkpoints.count - 1].bytes;
    return moment->work >= LEAST_WORK + bytes / (timeline->marked ? 2048 : 256);
}

static void forget_after(Timeline *timeline, double time) {
    for (size_t kept = checkpoint_at(timeline, time) + 1; timeline->checkpoints.count > kept;)
        remove_checkpoint(timeline, timeline->checkpoints.count - 1);
}

// Returns to the checkpoint at a time.
static void restore(Timeline *timeline, double time) {
    forget_after(timeline, time);
    free_moment(timeline, &timeline->prepared);
    free_moment(timeline, &timeline->present);
    timeline->present =
        copy_moment(timeline, &timeline->checkpoints.items[timeline->checkpoints.count - 1].moment);
}

// ---- The timeline ----

Timeline *timeline_new(const Rules *rules, void *state) {
    Timeline *timeline = memory_new(1, sizeof *timeline);
    timeline->rules = rules;
    timeline->present.state = state;
    add_checkpoint(timeline, &timeline->present);
    return timeline;
}

void timeline_free(Timeline *timeline) {
    if (!timeline)
        return;
    while (timeline->checkpoints.count)
        remove_checkpoint(timeline, timeline->checkpoints.count - 1);
    free_moment(timeline, &timeline->present);
    free_moment(timeline, &timeline->prepared);
    array_free(&timeline->checkpoints);
    array_free(&timeline->records);
    free(timeline);
}

void *timeline_state(const Timeline *timeline) {
    return timeline->present.state;
}

const Sim *timeline_sim(const Timeline *timeline) {
    return sim_of(timeline, &timeline->present);
}

bool timeline_is_replaying(const Timeline *timeline) {
    return timeline->present.applied < timeline->records.count;
}

// ---- Actions ----

static void forget_older_half(Timeline *timeline) {
    free_moment(timeline, &timeline->prepared);
    if (timeline->checkpoints.items[timeline->checkpoints.count - 1].moment.applied <
        MOST_ACTIONS / 2)
        add_checkpoint(timeline, &timeline->present);
    while (timeline->checkpoints.items[0].moment.applied < MOST_ACTIONS / 2)
        remove_checkpoint(timeline, 0);
    size_t gone = timeline->checkpoints.items[0].moment.applied;
    for (size_t i = 0; i < timeline->checkpoints.count; i++)
        timeline->checkpoints.items[i].moment.applied -= gone;
    timeline->present.applied = timeline->records.count -= gone;
    memmove(timeline->records.items, timeline->records.items + gone,
            timeline->records.count * sizeof(Record));
}

static bool apply(const Timeline *timeline, Moment *moment, const Action *action) {
    uintptr_t before = (uintptr_t)sim_world(sim_of(timeline, moment));
    if (!timeline->rules->act(moment->state, action))
        return false;
    const Sim *sim = sim_of(timeline, moment);
    if ((uintptr_t)sim_world(sim) != before) // replaying it would mesh the level again
        moment->work += world_mesh(sim_world(sim))->triangle_count;
    moment->settled = false;
    moment->work += 1 + (size_t)sim_ball_count(sim); // it may touch them all
    return true;
}

bool timeline_act(Timeline *timeline, Action action) {
    Record record = {now(timeline), timeline->present.settled, action};
    if (!apply(timeline, &timeline->present, &action))
        return false;
    timeline->records.count = timeline->present.applied++;
    array_push(&timeline->records, record);
    if (timeline->records.count >= MOST_ACTIONS)
        forget_older_half(timeline);
    return true;
}

// Takes again the actions that were taken at this point. Returns the time of the next one.
static double replay_due(const Timeline *timeline, Moment *moment) {
    for (; moment->applied < timeline->records.count; moment->applied++) {
        const Record *record = &timeline->records.items[moment->applied];
        if (record->time > time_of(timeline, moment) || (record->settled && !moment->settled))
            return record->time;
        apply(timeline, moment, &record->action);
    }
    return INFINITY;
}

// ---- Moving in time ----

static bool is_late(Watcher watcher) {
    return watcher.deadline > 0 && clock_seconds() > watcher.deadline;
}

// Whether its balls bounce at a steady rate and pass through each other. A gas would take longer
// than a stint to get up to speed.
static bool is_steady(const Sim *sim) {
    Physics physics = sim_physics(sim);
    const WorldDef *def = world_def(sim_world(sim));
    return vec_is_zero(physics.gravity) && physics.friction == 0 && physics.restitution == 1 &&
           !def->movers.count && !sim_has_collisions(sim) &&
           4 * sim_bounces(sim) > (uint64_t)sim_ball_count(sim);
}

static void ignore_event(void *self, const Event *event) {
    (void)self, (void)event;
}

static void ignore_rebound(void *self, const Rebound *rebound) {
    (void)self, (void)rebound;
}

// Goes some of the way to a time with no events, which is many times as fast. The stints shorten
// towards that time, so that the checkpoints between them are closest there.
static bool fast_forward(const Timeline *timeline, Moment *moment, double stop) {
    Sim *sim = sim_of(timeline, moment);
    if (!timeline->rules->only_moves || !is_steady(sim))
        return false;
    uint64_t bounces = sim_bounces(sim);
    double time = sim_time(sim), left = stop - time, pace = time / (double)bounces;
    double flight = pace * sim_ball_count(sim);
    if (left <= flight / 2)
        return false;
    // Unlike sim_skip, this keeps no copy of the balls to take a window back with.
    sim_observe(sim, left < 4 * flight ? stop : time + lesser(pace * STINT_BOUNCES, left / 2),
                UINT64_MAX, &(Observer){.see_event = ignore_event, .see_rebound = ignore_rebound});
    moment->work += sim_bounces(sim) - bounces;
    return true;
}

static Seek run(Timeline *timeline, Moment *moment, double until, Watcher watcher) {
    sim_report_crossings(sim_of(timeline, moment), watcher.crossings);
    Seek outcome = SEEK_ENDED;
    for (unsigned step = 1;; step++) {
        double stop = lesser(until, replay_due(timeline, moment));
        if (!watcher.see && !checkpoint_is_due(timeline, moment) &&
            fast_forward(timeline, moment, stop) && is_late(watcher)) {
            outcome = SEEK_LATE;
            stop = until = time_of(timeline, moment);
        }
        bool due = checkpoint_is_due(timeline, moment);
        if (due)
            stop = lesser(stop, time_of(timeline, moment));
        timeline->marked &= due;
        Event event = {0};
        moment->settled = !timeline->rules->next(moment->state, stop, &event);
        moment->work++;
        if (moment->settled) {
            if (checkpoint_is_due(timeline, moment))
                add_checkpoint(timeline, moment);
            if (stop >= until)
                return outcome;
        } else if (watcher.see && watcher.see(watcher.context, &event)) {
            outcome = SEEK_FOUND;
            until = time_of(timeline, moment);
        } else if (outcome == SEEK_ENDED && step % STEPS_A_LOOK == 0 && is_late(watcher)) {
            outcome = SEEK_LATE;
            until = time_of(timeline, moment);
        }
    }
}

Seek timeline_advance(Timeline *timeline, double until, Watcher watcher) {
    return run(timeline, &timeline->present, until, watcher);
}

void timeline_mark(Timeline *timeline) {
    timeline->marked = true;
}

// Whether what has been prepared is a better start for a time than any checkpoint.
static bool is_prepared_for(const Timeline *timeline, double time) {
    double start = timeline->checkpoints.items[checkpoint_at(timeline, time)].time;
    return timeline->prepared.state && time_of(timeline, &timeline->prepared) >= start &&
           time_of(timeline, &timeline->prepared) <= greater(time, start);
}

bool timeline_prepare(Timeline *timeline, double time, double deadline) {
    Moment *prepared = &timeline->prepared;
    if (!is_prepared_for(timeline, time)) {
        free_moment(timeline, prepared);
        *prepared = copy_moment(timeline,
                                &timeline->checkpoints.items[checkpoint_at(timeline, time)].moment);
    }
    time = greater(time, time_of(timeline, prepared));
    return run(timeline, prepared, time, (Watcher){.deadline = deadline}) == SEEK_ENDED;
}

void timeline_return(Timeline *timeline, double time) {
    if (is_prepared_for(timeline, time)) {
        forget_after(timeline, time);
        free_moment(timeline, &timeline->present);
        timeline->present = timeline->prepared;
        timeline->prepared.state = NULL;
    } else {
        restore(timeline, time);
    }
    timeline_advance(timeline, greater(time, now(timeline)), (Watcher){0});
}

typedef struct {
    Watcher watcher;
    double before;
    Event *last;
    bool found;
} Search;

static bool note_last(void *context, const Event *event) {
    Search *search = context;
    if (event->time < search->before && search->watcher.see(search->watcher.context, event)) {
        *search->last = *event;
        search->found = true;
    }
    return false;
}

Seek timeline_rewind(Timeline *timeline, Watcher watcher, Event *found) {
    Search search = {watcher, now(timeline), found, false};
    Watcher noting = {note_last, &search, watcher.crossings, 0};
    for (double end = now(timeline);;) {
        restore(timeline, nextafter(end, -INFINITY));
        bool at_start = timeline->checkpoints.count == 1;
        double start = now(timeline);
        timeline_advance(timeline, end, noting);
        if (!search.found && at_start) {
            restore(timeline, -INFINITY);
            return SEEK_ENDED;
        }
        end = search.found ? found->time : start;
        if (search.found || is_late(watcher)) {
            timeline_return(timeline, end);
            return search.found ? SEEK_FOUND : SEEK_LATE;
        }
    }
}
