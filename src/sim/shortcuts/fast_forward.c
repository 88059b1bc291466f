// Running with no events reported. Balls that cannot meet need no queue: each runs on its own
// through a window of time. A window that turns out to hold the last bounce wanted is taken back.
#include <pthread.h>
#include <string.h>

#include "sim/run/schedule.h"
#include "sim/shortcuts/batch.h"
#include "sim/shortcuts/gas.h"
#include "sim/sim.h"

enum {
    MAX_IDLE_STEPS = 1 << 20,
    MAX_THREADS = 64,
    MIN_BALLS_A_THREAD = 32,
    MIN_STEPS_A_THREAD = 1 << 15,
    WINDOW_STEPS = 1 << 25,
};

typedef struct {
    Sim *sim;
    double until;
    uint64_t bounces;
    uint64_t idle_steps; // since the last bounce
    int threads;
    const Observer *observer; // or NULL
} Run;

uint64_t sim_patience(const Sim *sim) {
    // A step among movers costs far more.
    return MAX_IDLE_STEPS / (sim->movers.count ? 16U : 1U) + 64 * sim->bodies.count;
}

static bool is_over(const Run *run) {
    const Sim *sim = run->sim;
    return sim->bounces >= run->bounces || !sim_is_moving(sim) ||
           run->idle_steps >= sim_patience(sim);
}

// Takes up to so many steps in order. False once there is nothing more to do.
static bool run_in_order(Run *run, uint64_t steps) {
    for (Event event; steps > 0; steps--) {
        if (is_over(run) || !sim_next(run->sim, run->until, &event))
            return false;
        if (run->observer)
            run->observer->see_event(run->observer->self, &event);
        run->idle_steps = event_reflects(&event) ? 0 : run->idle_steps + 1;
    }
    return true;
}

static void *run_batch(void *batch) {
    batch_run(batch);
    return NULL;
}

// Runs a batch on several threads, each with its share of the balls.
static void share_out(Batch *whole, size_t threads) {
    struct {
        _Alignas(64) Batch batch;
        pthread_t thread;
        bool started;
    } parts[MAX_THREADS];
    for (size_t i = threads; i-- > 0;) {
        size_t first = whole->count * i / threads;
        parts[i].batch = *whole;
        parts[i].batch.bodies += first;
        parts[i].batch.count = whole->count * (i + 1) / threads - first;
        parts[i].started =
            i && pthread_create(&parts[i].thread, NULL, run_batch, &parts[i].batch) == 0;
        if (!parts[i].started)
            batch_run(&parts[i].batch);
    }
    whole->finished = true;
    for (size_t i = 0; i < threads; i++) {
        if (parts[i].started)
            pthread_join(parts[i].thread, NULL);
        whole->bounces += parts[i].batch.bounces;
        whole->idle_steps += parts[i].batch.idle_steps;
        whole->last_time = greater(whole->last_time, parts[i].batch.last_time);
        whole->finished &= parts[i].batch.finished;
    }
}

static Batch batch_new(const Run *run, double until) {
    Sim *sim = run->sim;
    return (Batch){.sim = sim,
                   .bodies = sim->bodies.items,
                   .count = sim->bodies.count,
                   .until = until,
                   .max_bounces = run->bounces - sim->bounces,
                   .max_idle_steps = MAX_IDLE_STEPS,
                   .observer = run->observer,
                   .last_time = sim->time};
}

static void take_in(Run *run, const Batch *batch) {
    run->sim->bounces += batch->bounces;
    run->sim->time = batch->last_time;
    run->idle_steps = batch->bounces ? 0 : run->idle_steps + batch->idle_steps;
    schedule_all(run->sim);
}

// Whether all balls are on legs of their own, with nothing left to report.
static bool is_free(const Sim *sim) {
    const Body *first = &sim->bodies.items[queue_first(&sim->queue).index];
    return sim->clusters.tick == INFINITY && !sim->pending.count && first->end.kind != END_CLUSTER;
}

static void run_one_ball(Run *run) {
    for (bool finished = false; !finished && !is_over(run);) {
        if (!is_free(run->sim) && !run_in_order(run, 1))
            return;
        if (!is_free(run->sim))
            continue;
        Batch batch = batch_new(run, run->until);
        batch_run(&batch);
        take_in(run, &batch);
        finished = batch.finished;
    }
}

// Tries a window meant to take `steps`. Returns how many it took, or 0 if it was taken back.
static double try_window(Run *run, double end, double steps, Body *saved) {
    Sim *sim = run->sim;
    Batch batch = batch_new(run, end);
    uint64_t wanted = batch.max_bounces;
    batch.max_idle_steps = (uint64_t)(8 * steps) + MAX_IDLE_STEPS;
    batch.max_bounces = wanted < 8 * WINDOW_STEPS ? wanted : 8 * WINDOW_STEPS;
    double useful = lesser((double)batch.count / MIN_BALLS_A_THREAD, steps / MIN_STEPS_A_THREAD);
    memcpy(saved, sim->bodies.items, sim->bodies.count * sizeof *saved);
    share_out(&batch, (size_t)clamp(useful, 1, lesser(run->threads, MAX_THREADS)));
    if (!batch.finished || batch.bounces >= wanted) {
        memcpy(sim->bodies.items, saved, sim->bodies.count * sizeof *saved);
        return 0;
    }
    take_in(run, &batch);
    return greater(1, (double)(batch.bounces + batch.idle_steps));
}

// Each window's length comes from the rate of the one before, or of a few steps taken in order.
static void run_in_windows(Run *run) {
    Sim *sim = run->sim;
    Body *saved = NULL;
    const uint64_t few = sim->bodies.count / 4 + 64;
    for (double start = sim->time, steps = 0;;) {
        if (steps < (double)few) {
            start = sim->time;
            if (!run_in_order(run, few))
                break;
            steps = (double)few;
        }
        if (is_over(run) || queue_first(&sim->queue).time > run->until)
            break;
        double left = (double)(run->bounces - sim->bounces);
        double ceiling = run->idle_steps ? MAX_IDLE_STEPS : WINDOW_STEPS;
        double wanted = lesser(lesser(64 * steps, 0.9 * left), ceiling);
        double end = lesser(run->until, sim->time + (sim->time - start) * wanted / steps);
        start = sim->time;
        if (!saved)
            saved = memory_resize(NULL, sim->bodies.count, sizeof *saved);
        steps = wanted > 2 * (double)few && is_free(sim) ? try_window(run, end, wanted, saved) : 0;
    }
    free(saved);
}

// What an observer has seen cannot be taken back, so there is one window. Balls that it leaves
// behind catch up in order.
static void run_observed(Run *run) {
    if (run->until == INFINITY || run->bounces < UINT64_MAX || is_over(run) || !is_free(run->sim))
        return;
    Batch batch = batch_new(run, run->until);
    batch_run(&batch);
    if (!batch.finished)
        batch.last_time = run->sim->time;
    take_in(run, &batch);
}

// Going into a gas and out again costs a few steps for each disc, so it is tried only after as
// many, and more seldom if it did not last.
static void run_as_gas(Run *run) {
    Sim *sim = run->sim;
    const uint64_t few = 2 * sim->bodies.count + 256;
    for (uint64_t steps = few; run_in_order(run, steps);) {
        uint64_t before = sim->bounces;
        if (before < run->bounces && gas_applies(sim))
            gas_run(sim, run->until, run->bounces, run->observer);
        run->idle_steps = sim->bounces > before ? 0 : run->idle_steps;
        steps = sim->bounces - before > few ? few : 2 * steps;
    }
}

static bool skip(Run run) {
    Sim *sim = run.sim;
    bool independent = sim->shortcuts && !sim->movers.count && !sim->grid.cells.count;
    if (independent && sim->bodies.count == 1)
        run_one_ball(&run);
    else if (independent)
        (run.observer ? run_observed : run_in_windows)(&run);
    else
        run_as_gas(&run);
    run_in_order(&run, UINT64_MAX);
    return run.idle_steps < sim_patience(sim);
}

bool sim_skip(Sim *sim, double until, uint64_t bounces, int threads) {
    return skip((Run){sim, until, bounces, .threads = threads});
}

bool sim_observe(Sim *sim, double until, uint64_t bounces, const Observer *observer) {
    return skip((Run){sim, until, bounces, .threads = 1, .observer = observer});
}
