#include "study/paths.h"

#include "study/bounce.h"

static void note(Paths *paths, const Sim *sim, int ball) {
    if (ball < 0 || ball % paths->stride != 0)
        return;
    BallPath *path = &paths->list.items[ball / paths->stride];
    array_push(&path->points, sim_ball_position(sim, ball));
    array_push(&path->times, sim_time(sim));
}

static void note_all(Paths *paths, const Sim *sim) {
    for (int ball = 0; ball < sim_ball_count(sim); ball += paths->stride)
        note(paths, sim, ball);
}

// How long a ball takes to stray visibly from a straight line at an even pace; INFINITY if never.
static double time_to_stray(const Sim *sim, int ball) {
    BallView view = sim_ball(sim, ball);
    double size = box_diagonal(world_bounds(sim_world(sim)));
    if (view.state > BALL_SLIDING)
        return INFINITY;
    double time = sqrt(size / 1000 / vec_length(view.acceleration));
    return view.state == BALL_SLIDING ? lesser(time, size / 100 / vec_length(view.velocity)) : time;
}

static double next_sample(const Paths *paths, const Sim *sim) {
    double wait = INFINITY;
    for (int ball = 0; ball < sim_ball_count(sim); ball += paths->stride)
        wait = lesser(wait, time_to_stray(sim, ball));
    return sim_time(sim) + wait;
}

Paths paths_record(Sim *sim, double until, uint64_t bounces) {
    Paths paths = {.stride = 1 + (sim_ball_count(sim) - 1) / PATHS_MAX_BALLS};
    paths.list.count = paths.list.capacity =
        (size_t)((sim_ball_count(sim) + paths.stride - 1) / paths.stride);
    paths.list.items = memory_new(paths.list.count, sizeof(BallPath));
    note_all(&paths, sim);

    double sample = next_sample(&paths, sim);
    size_t work = 0;
    while (sim_time(sim) < until && sim_bounces(sim) < bounces && sim_is_moving(sim)) {
        Event event;
        if ((paths.cut_short = work > PATHS_MAX_WORK))
            break;
        if (!sim_next(sim, lesser(sample, until), &event)) {
            if (isinf(lesser(sample, until)))
                break;
            note_all(&paths, sim);
            work += paths.list.count;
            sample = next_sample(&paths, sim);
            continue;
        }
        work += (size_t)event_work(sim, &event);
        if (event.kind != EVENT_STEP) {
            note(&paths, sim, event.ball);
            note(&paths, sim, event.other);
            sample = lesser(sample, event.time + time_to_stray(sim, event.ball));
        }
    }
    note_all(&paths, sim);
    return paths;
}

void paths_free(Paths *paths) {
    for (size_t i = 0; i < paths->list.count; i++) {
        array_free(&paths->list.items[i].points);
        array_free(&paths->list.items[i].times);
    }
    array_free(&paths->list);
}

size_t path_until(const BallPath *path, double time, Vec *position) {
    const double *times = path->times.items;
    size_t count = 1;
    while (count < path->times.count && times[count] <= time)
        count++;
    *position = path->points.items[count - 1];
    if (count < path->times.count)
        *position = vec_lerp(*position, path->points.items[count],
                             (time - times[count - 1]) / (times[count] - times[count - 1]));
    return count;
}
