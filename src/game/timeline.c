#include "game/timeline.h"

#include <string.h>

#include "base/clock.h"

enum {
    MOST_CHECKPOINTS = 96,
    FEWEST_CHECKPOINTS = 6, // kept however large they are
    CHECKPOINT_BYTES = 128 << 20,
    MOST_ACTIONS = 250000, // past this, the older half of the run is forgotten
    LEAST_WORK = 512,      // steps between checkpoints
    TRIANGLE_BYTES = 128,  // about what a world takes for each
    STEPS_A_LOOK = 32,     // steps between looks at the clock
};

typedef struct {
    double time;
    bool settled; // the timeline's, when the action was taken
    Action action;
} Record;

typedef struct {
    void *state;
    double time;
    size_t applied; // how many of the records it has had
    bool settled;
    size_t bytes;
} Checkpoint;

struct Timeline {
    const Rules *rules;
    void *state;
    ARRAY(Record) records;
    size_t applied;
    bool settled;                  // no event is left at this instant; an action may cause more
    ARRAY(Checkpoint) checkpoints; // in order of time; none is later than the present
    size_t work;                   // steps since the last checkpoint
};

static double now(const Timeline *timeline) {
    return sim_time(timeline_sim(timeline));
}

static void remove_checkpoint(Timeline *timeline, size_t index) {
    Checkpoint *doomed = &timeline->checkpoints.items[index];
    timeline->rules->free(doomed->state);
    memmove(doomed, doomed + 1, (--timeline->checkpoints.count - index) * sizeof *doomed);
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
        double gap = (all[i + 1].time - all[i - 1].time) / (all[last].time - all[i - 1].time);
        if (gap < least) {
            least = gap;
            best = i;
        }
    }
    remove_checkpoint(timeline, best);
}

// A state whose walls have changed keeps a world of its own alive.
static size_t state_bytes(const Timeline *timeline) {
    const Sim *sim = timeline_sim(timeline);
    const World *world = sim_world(sim);
    bool shared = !timeline->checkpoints.count ||
                  world == sim_world(timeline->rules->sim(timeline->checkpoints.items[0].state));
    return sim_bytes(sim) +
           (shared ? 0 : (size_t)world_mesh(world)->triangle_count * TRIANGLE_BYTES);
}

static void add_checkpoint(Timeline *timeline) {
    array_push(&timeline->checkpoints,
               (Checkpoint){timeline->rules->copy(timeline->state), now(timeline),
                            timeline->applied, timeline->settled, state_bytes(timeline)});
    timeline->work = 0;
    while (timeline->checkpoints.count > MOST_CHECKPOINTS ||
           (timeline->checkpoints.count > FEWEST_CHECKPOINTS &&
            timeline_bytes(timeline) > CHECKPOINT_BYTES))
        thin_checkpoints(timeline);
}

// Copying a large state takes as long as many steps, so it is done less often.
static bool checkpoint_is_due(const Timeline *timeline) {
    const Checkpoint *last = &timeline->checkpoints.items[timeline->checkpoints.count - 1];
    return timeline->work >= LEAST_WORK + last->bytes / 256;
}

// Returns to the last checkpoint before a time, or else to the first.
static void restore(Timeline *timeline, double before) {
    while (timeline->checkpoints.count > 1 &&
           timeline->checkpoints.items[timeline->checkpoints.count - 1].time >= before)
        remove_checkpoint(timeline, timeline->checkpoints.count - 1);
    const Checkpoint *last = &timeline->checkpoints.items[timeline->checkpoints.count - 1];
    timeline->rules->free(timeline->state);
    timeline->state = timeline->rules->copy(last->state);
    timeline->applied = last->applied;
    timeline->settled = last->settled;
    timeline->work = 0;
}

Timeline *timeline_new(const Rules *rules, void *state) {
    Timeline *timeline = memory_new(1, sizeof *timeline);
    timeline->rules = rules;
    timeline->state = state;
    add_checkpoint(timeline);
    return timeline;
}

void timeline_free(Timeline *timeline) {
    if (!timeline)
        return;
    while (timeline->checkpoints.count)
        remove_checkpoint(timeline, timeline->checkpoints.count - 1);
    timeline->rules->free(timeline->state);
    array_free(&timeline->checkpoints);
    array_free(&timeline->records);
    free(timeline);
}

void *timeline_state(const Timeline *timeline) {
    return timeline->state;
}

const Sim *timeline_sim(const Timeline *timeline) {
    return timeline->rules->sim(timeline->state);
}

bool timeline_is_replaying(const Timeline *timeline) {
    return timeline->applied < timeline->records.count;
}

static void forget_older_half(Timeline *timeline) {
    if (timeline->checkpoints.items[timeline->checkpoints.count - 1].applied < MOST_ACTIONS / 2)
        add_checkpoint(timeline);
    while (timeline->checkpoints.items[0].applied < MOST_ACTIONS / 2)
        remove_checkpoint(timeline, 0);
    size_t gone = timeline->checkpoints.items[0].applied;
    for (size_t i = 0; i < timeline->checkpoints.count; i++)
        timeline->checkpoints.items[i].applied -= gone;
    timeline->applied = timeline->records.count -= gone;
    memmove(timeline->records.items, timeline->records.items + gone,
            timeline->applied * sizeof(Record));
}

static bool apply(Timeline *timeline, const Action *action) {
    uintptr_t before = (uintptr_t)sim_world(timeline_sim(timeline));
    if (!timeline->rules->act(timeline->state, action))
        return false;
    const World *world = sim_world(timeline_sim(timeline));
    if ((uintptr_t)world != before) // replaying it would mesh the level again
        timeline->work += world_mesh(world)->triangle_count;
    timeline->settled = false;
    timeline->work += 1 + (size_t)sim_ball_count(timeline_sim(timeline)); // it may touch them all
    return true;
}

bool timeline_act(Timeline *timeline, Action action) {
    Record record = {now(timeline), timeline->settled, action};
    if (!apply(timeline, &action))
        return false;
    timeline->records.count = timeline->applied++;
    array_push(&timeline->records, record);
    if (timeline->records.count >= MOST_ACTIONS)
        forget_older_half(timeline);
    return true;
}

// Takes again the actions that were taken at this point. Returns the time of the next one.
static double replay_due(Timeline *timeline) {
    for (; timeline_is_replaying(timeline); timeline->applied++) {
        const Record *record = &timeline->records.items[timeline->applied];
        if (record->time > now(timeline) || (record->settled && !timeline->settled))
            return record->time;
        apply(timeline, &record->action);
    }
    return INFINITY;
}

static bool is_late(Watcher watcher) {
    return watcher.deadline > 0 && clock_seconds() > watcher.deadline;
}

Seek timeline_advance(Timeline *timeline, double until, Watcher watcher) {
    sim_report_crossings(timeline->rules->sim(timeline->state), watcher.crossings);
    Seek outcome = SEEK_ENDED;
    for (unsigned step = 1;; step++) {
        double stop = lesser(until, replay_due(timeline));
        if (checkpoint_is_due(timeline))
            stop = lesser(stop, now(timeline));
        Event event = {0};
        timeline->settled = !timeline->rules->next(timeline->state, stop, &event);
        timeline->work++;
        if (timeline->settled) {
            if (checkpoint_is_due(timeline))
                add_checkpoint(timeline);
            if (stop >= until)
                return outcome;
        } else if (watcher.see && watcher.see(watcher.context, &event)) {
            outcome = SEEK_FOUND;
            until = now(timeline);
        } else if (outcome == SEEK_ENDED && step % STEPS_A_LOOK == 0 && is_late(watcher)) {
            outcome = SEEK_LATE;
            until = now(timeline);
        }
    }
}

void timeline_return(Timeline *timeline, double time) {
    restore(timeline, time);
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
        restore(timeline, end);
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
