// Exact collisions can come infinitely often in a finite time once discs lie on each other. Three
// rules prevent that, and none of them applies to discs that merely meet:
//  - in a quick run of collisions the later ones are elastic, if slow;
//  - discs that are pressed together part fast enough for a hop too small to see;
//  - a disc that has been knocked about on one spot for a while sleeps.
#include "sim/ball/body.h"
#include "sim/crowd/collide.h"
#include "sim/run/schedule.h"

enum { QUICK_STREAK = 6, KNOCKS_TO_SLEEP = 8, KNOCKS_TO_FORCE_SLEEP = 2000, MAX_JAMS = 1000 };

// As shares of a radius.
static const double QUICK_TRAVEL = 1e-3, HOP = 2e-3, ELASTIC_HOP = 1e-7, SPOT = 0.05;
// As the heights that a speed would reach, in radii.
static const double SLEEP_HEIGHT = 0.025, WAKE_HEIGHT = 0.1;

// The square of the speed of a fall through so many of the disc's radii.
static double fall_square(const Sim *sim, const Body *body, double radii) {
    return 2 * vec_length(body_physics(sim, body).gravity) * body->radius * radii;
}

static bool is_off_its_spot(const Body *body, Vec position) {
    return vec_distance(position, body->jostle.anchor) > SPOT * body->radius;
}

// Calls `visit` on the discs that touch one at its anchor, or nearly.
static void visit_neighbours(Sim *sim, const Body *body, int range, void visit(Sim *, Body *)) {
    Scan scan = scan_start(&sim->grid, grid_around(&sim->grid, body, range));
    for (Body *other; (other = scan_next(sim, &scan));) {
        double apart = vec_distance(body_path_at(other, sim->time).position, body->jostle.anchor);
        if (other != body && apart <= (1 + 2 * SPOT) * (body->radius + other->radius))
            visit(sim, other);
    }
}

static void wake(Sim *sim, Body *body) {
    if (body->asleep)
        schedule_restart(sim, body);
}

static void lean_on(Sim *sim, Body *body) {
    if (!body->jostle.leaned_on)
        body->jostle.anchor = body_path_at(body, sim->time).position;
    body->jostle.leaned_on = true;
}

void heap_check_anchor(Sim *sim, Body *body) {
    if (!body->jostle.leaned_on || !is_off_its_spot(body, body_path_at(body, sim->time).position))
        return;
    body->jostle.leaned_on = false;
    visit_neighbours(sim, body, 3, wake);
}

void heap_note_knock(const Sim *sim, Body *body, double travel) {
    Jostle *jostle = &body->jostle;
    if (!jostle->leaned_on && is_off_its_spot(body, body->path.position)) {
        jostle->anchor = body->path.position;
        jostle->knocks = 0;
    }
    if (jostle->knocks++ == 0)
        jostle->since = sim->time;
    jostle->streak = travel < QUICK_TRAVEL * body->radius ? jostle->streak + 1 : 0;
    body->jams = travel <= sim_join(sim) ? body->jams + 1 : 0;
    body->travel = 0;
}

bool heap_stands_firm(const Sim *sim, const Body *body, double approach) {
    return body->pinned ||
           (body->asleep && approach * approach <= fall_square(sim, body, WAKE_HEIGHT));
}

static bool is_hurried(const Body *body) {
    return body->jostle.streak > QUICK_STREAK && body->state != BALL_RESTING;
}

void heap_keep_apart(const Sim *sim, const Body *one, const Body *other, double approach,
                     double pressing, Surface *surface) {
    bool elastic = surface->restitution == 1;
    if (!elastic && (is_hurried(one) || is_hurried(other))) {
        // Under gravity a disc that is too fast to sleep must still lose speed, or it rattles for
        // ever.
        double weight = vec_length(body_physics(sim, one).gravity);
        if (weight == 0 || approach * approach < fall_square(sim, one, SLEEP_HEIGHT / 4))
            surface->restitution = 1;
        pressing = greater(pressing, weight);
    }
    if (pressing <= 0)
        return;
    double hop = (elastic ? ELASTIC_HOP : HOP) * lesser(one->radius, other->radius);
    double least = sqrt(2 * pressing * greater(hop, 4 * sim_join(sim)));
    surface->kick = greater(0, least - surface->restitution * approach);
}

bool heap_try_sleep(Sim *sim, Body *body, Vec velocity) {
    Jostle *jostle = &body->jostle;
    bool elastic = sim->physics.restitution == 1;
    if (jostle->knocks < KNOCKS_TO_SLEEP && body->jams <= MAX_JAMS)
        return false;
    // Unsupported, it would have fallen four radii by now.
    double waited = sim->time - jostle->since;
    bool held = fall_square(sim, body, 1) * waited * waited > 16 * body->radius * body->radius;
    bool calm =
        vec_square(velocity) < fall_square(sim, body, elastic ? 10 * ELASTIC_HOP : SLEEP_HEIGHT);
    bool crushed = !elastic && calm && jostle->knocks > KNOCKS_TO_FORCE_SLEEP;
    if (!(held && calm) && !crushed && body->jams <= MAX_JAMS)
        return false;
    visit_neighbours(sim, body, 1, lean_on);
    jostle->knocks = jostle->streak = 0;
    body->asleep = true;
    body_rest(body);
    // Due at once, so that it is reported.
    body->state = BALL_FLYING;
    body->stop = (Stop){.kind = STOP_REST, .triangle = body->triangle};
    return true;
}
