// Running with no events reported. Balls that cannot meet need no queue: each runs on its own
// through a window of time. A window that turns out to hold the last bounce wanted is taken back.
#include <pthread.h>
#include <string.h>

#include "sim/run/schedule.h"
#include "sim/run/sprint.h"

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
} Skip;

uint64_t sim_patience(const Sim *sim) {
    // A step among movers costs far more.
    return MAX_IDLE_STEPS / (sim->drifts.count ? 16U : 1U) + 64 * sim->bodies.count;
}

static bool is_over(const Skip *skip) {
    const Sim *sim = skip->sim;
    return sim->bounces >= skip->bounces || !sim_is_moving(sim) ||
           skip->idle_steps >= sim_patience(sim);
}

// Takes up to so many steps in order. False once there is nothing more to do.
static bool run_in_order(Skip *skip, uint64_t steps) {
    for (Event event; steps > 0; steps--) {
        if (is_over(skip) || !sim_next(skip->sim, skip->until, &event))
            return false;
        skip->idle_steps = event_reflects(&event) ? 0 : skip->idle_steps + 1;
    }
    return true;
}

static void *run_sprint(void *sprint) {
    sprint_run(sprint);
    return NULL;
}

// Runs a sprint on several threads, each with its share of the balls.
static void share_out(Sprint *whole, size_t threads) {
    struct {
        _Alignas(64) Sprint sprint;
        pthread_t thread;
        bool started;
    } parts[MAX_THREADS];
    for (size_t i = threads; i-- > 0;) {
        size_t first = whole->count * i / threads;
        parts[i].sprint = *whole;
        parts[i].sprint.bodies += first;
        parts[i].sprint.count = whole->count * (i + 1) / threads - first;
        parts[i].started =
            i && pthread_create(&parts[i].thread, NULL, run_sprint, &parts[i].sprint) == 0;
        if (!parts[i].started)
            sprint_run(&parts[i].sprint);
    }
    whole->finished = true;
    for (size_t i = 0; i < threads; i++) {
        if (parts[i].started)
            pthread_join(parts[i].thread, NULL);
        whole->bounces += parts[i].sprint.bounces;
        whole->idle_steps += parts[i].sprint.idle_steps;
        whole->last_time = greater(whole->last_time, parts[i].sprint.last_time);
        whole->finished &= parts[i].sprint.finished;
    }
}

static Sprint sprint_new(const Skip *skip, double until) {
    Sim *sim = skip->sim;
    return (Sprint){.sim = sim,
                    .bodies = sim->bodies.items,
                    .count = sim->bodies.count,
                    .until = until,
                    .max_bounces = skip->bounces - sim->bounces,
                    .max_idle_steps = MAX_IDLE_STEPS,
                    .last_time = sim->time};
}

static void take_in(Skip *skip, const Sprint *sprint) {
    skip->sim->bounces += sprint->bounces;
    skip->sim->time = sprint->last_time;
    skip->idle_steps = sprint->bounces ? 0 : skip->idle_steps + sprint->idle_steps;
    schedule_all(skip->sim);
}

static void run_one_ball(Skip *skip) {
    for (bool finished = false; !finished && !is_over(skip);) {
        Sprint sprint = sprint_new(skip, skip->until);
        sprint_run(&sprint);
        take_in(skip, &sprint);
        finished = sprint.finished;
    }
}

// Tries a window meant to take `steps`. Returns how many it took, or 0 if it was taken back.
static double try_window(Skip *skip, double end, double steps, Body *saved) {
    Sim *sim = skip->sim;
    Sprint sprint = sprint_new(skip, end);
    uint64_t wanted = sprint.max_bounces;
    sprint.max_idle_steps = (uint64_t)(8 * steps) + MAX_IDLE_STEPS;
    sprint.max_bounces = wanted < 8 * WINDOW_STEPS ? wanted : 8 * WINDOW_STEPS;
    double useful = lesser((double)sprint.count / MIN_BALLS_A_THREAD, steps / MIN_STEPS_A_THREAD);
    memcpy(saved, sim->bodies.items, sim->bodies.count * sizeof *saved);
    share_out(&sprint, (size_t)clamp(useful, 1, lesser(skip->threads, MAX_THREADS)));
    if (!sprint.finished || sprint.bounces >= wanted) {
        memcpy(sim->bodies.items, saved, sim->bodies.count * sizeof *saved);
        return 0;
    }
    take_in(skip, &sprint);
    return greater(1, (double)(sprint.bounces + sprint.idle_steps));
}

// Each window's length comes from the rate of the one before, or of a few steps taken in order.
static void run_in_windows(Skip *skip) {
    Sim *sim = skip->sim;
    Body *saved = NULL;
    const uint64_t few = sim->bodies.count / 4 + 64;
    for (double start = sim->time, steps = 0;;) {
        if (steps < (double)few) {
            start = sim->time;
            if (!run_in_order(skip, few))
                break;
            steps = (double)few;
        }
        if (is_over(skip) || queue_first(&sim->queue).time > skip->until)
            break;
        double left = (double)(skip->bounces - sim->bounces);
        double ceiling = skip->idle_steps ? MAX_IDLE_STEPS : WINDOW_STEPS;
        double wanted = lesser(lesser(64 * steps, 0.9 * left), ceiling);
        double end = lesser(skip->until, sim->time + (sim->time - start) * wanted / steps);
        start = sim->time;
        if (!saved)
            saved = memory_resize(NULL, sim->bodies.count, sizeof *saved);
        steps = wanted > 2 * (double)few ? try_window(skip, end, wanted, saved) : 0;
    }
    free(saved);
}

bool sim_skip(Sim *sim, double until, uint64_t bounces, int threads) {
    Skip skip = {sim, until, bounces, 0, threads};
    bool independent = !sim->drifts.count && !sim->grid.cells.count;
    if (independent && sim->bodies.count == 1)
        run_one_ball(&skip);
    else if (independent)
        run_in_windows(&skip);
    run_in_order(&skip, UINT64_MAX);
    return skip.idle_steps < sim_patience(sim);
}
