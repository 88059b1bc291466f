// The path that lies ahead of a ball, for previews.
#include "draw/scene.h"

typedef struct {
    Points *path;
    Horizon left;
} Foresight;

// Returns false once the length is used up.
static bool extend(Foresight *sight, Vec to) {
    Vec from = sight->path->items[sight->path->count - 1];
    double step = vec_distance(from, to);
    bool fits = step < sight->left.length;
    array_push(sight->path,
               fits ? to : vec_along(from, vec_unit(vec_sub(to, from)), sight->left.length));
    sight->left.length -= step;
    return fits;
}

// The time in which the ball covers a short stretch of the level: a chord of its path.
static double chord_seconds(const Sim *sim, const BallView *ball) {
    double chord = box_diagonal(world_bounds(sim_world(sim))) / 100;
    return lesser(chord / vec_length(ball->velocity),
                  sqrt(2 * chord / vec_length(ball->acceleration)) / 2);
}

int scene_foresee(Points *path, const Sim *sim, int ball, Horizon horizon) {
    enum { MOST_STEPS = 4000 }; // among many busy balls, the path is cut short
    Sim *future = sim_clone(sim);
    sim_report_crossings(future, false);
    double end = sim_time(sim) + horizon.seconds, until = sim_time(sim);
    Foresight sight = {path, horizon};
    array_push(path, sim_ball_position(sim, ball));
    int bounces = 0;
    for (int step = 0; step < MOST_STEPS && sim_time(future) < end; step++) {
        if (sim_time(future) >= until) {
            BallView now = sim_ball(future, ball);
            until = lesser(sim_time(future) + chord_seconds(future, &now), end);
            if (now.state == BALL_RESTING || now.state == BALL_REMOVED || !isfinite(until))
                break;
        }
        Event event;
        bool happened = sim_next(future, until, &event);
        if (happened && event.ball != ball && event.other != ball)
            continue;
        if (!extend(&sight, sim_ball_position(future, ball)))
            break;
        if (happened && event_reflects(&event) && ++bounces >= horizon.bounces)
            break;
    }
    sim_free(future);
    return bounces;
}
