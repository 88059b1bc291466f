// This is Moreau's scheme: move, undo any overlap, and then give the least impulses that keep the
// contacts from closing and slipping.
#include "support/reference.h"

#include <stdio.h>

#include "support/surfaces.h"

enum { MAX_DISCS = 16, MAX_TOUCHES = 64, PASSES = 400 };

// As a share of the smallest radius: how far the engine may be off. The two runs of steps must
// agree far better.
static const double MOST_ERROR = 0.15, MOST_DOUBT = 0.04;

typedef struct {
    Vec position, velocity;
    double radius, rim, inverse, inverse_rim;
    double distance_left;
} Disc;

typedef struct {
    Disc *a, *b;
    Near near;
    Vec surface; // the velocity of a mover
    double target, push, rub;
} Touching;

typedef struct {
    Sim *sim; // it says where the movers are
    Disc discs[MAX_DISCS], ground;
    int count;
    Touching touches[MAX_TOUCHES];
    int touch_count;
    double places[MAX_DISCS]; // of the movers, a step ago
    double step, time;
    double lean; // of gravity, in degrees
    bool unsure;
} Steps;

static void add_touch(Steps *steps, Disc *a, Disc *b, Near near) {
    Touching touch = {.a = a, .b = b, .near = near};
    if (near.mover != NO_INDEX) {
        const MoverDef *mover = &world_def(sim_world(steps->sim))->movers.items[near.mover];
        Vec was = carried_by(mover, near.point, sim_mover_place(steps->sim, near.mover),
                             steps->places[near.mover]);
        touch.surface = vec_scale(vec_sub(near.point, was), 1 / steps->step);
    }
    // Pieces of a wall that meet under a disc are one contact.
    for (int i = 0; i < steps->touch_count; i++) {
        Touching *old = &steps->touches[i];
        if (old->a == a && old->b == b && old->near.mover == near.mover &&
            vec_distance(old->near.normal, near.normal) < 0.05) {
            *old = near.gap < old->near.gap ? touch : *old;
            return;
        }
    }
    steps->unsure |= steps->touch_count == MAX_TOUCHES;
    if (steps->touch_count < MAX_TOUCHES && a->inverse + b->inverse > 0)
        steps->touches[steps->touch_count++] = touch;
}

static void find_touches(Steps *steps) {
    Physics physics = sim_physics(steps->sim);
    steps->touch_count = 0;
    for (Disc *a = steps->discs; a < steps->discs + steps->count; a++) {
        Nears found;
        surfaces_near(steps->sim, a->position, a->radius, 1e-5 * a->radius, &found);
        for (const Near *it = found.items; it < array_end(&found); it++)
            add_touch(steps, a, &steps->ground, *it);
        for (Disc *b = steps->discs; b < a; b++) {
            Vec apart = vec_sub(a->position, b->position);
            Near near = {.normal = vec_unit(apart),
                         .gap = vec_length(apart) - a->radius - b->radius,
                         .material = {.restitution = physics.restitution, .grip = physics.grip},
                         .wall = NO_INDEX,
                         .mover = NO_INDEX};
            if (near.gap <= 1e-5 * a->radius)
                add_touch(steps, a, b, near);
        }
    }
}

// Along the normal, and along the surface.
static Vec relative_motion(const Touching *it) {
    Vec velocity = vec_sub(vec_sub(it->a->velocity, it->b->velocity), it->surface);
    return vec(vec_dot(velocity, it->near.normal),
               vec_cross(it->near.normal, velocity) - it->a->rim - it->b->rim);
}

// Returns the change of speed.
static double correct(Touching *it) {
    Disc *a = it->a, *b = it->b;
    double inverse = a->inverse + b->inverse;
    Vec motion = relative_motion(it);
    double push = greater(0, it->push + (it->target - motion.x) / inverse);
    double most = it->near.material.grip * push;
    double rub =
        clamp(it->rub - motion.y / (inverse + a->inverse_rim + b->inverse_rim), -most, most);
    Vec impulse = vec_turn(vec(push - it->push, rub - it->rub), it->near.normal);
    a->velocity = vec_along(a->velocity, impulse, a->inverse);
    b->velocity = vec_along(b->velocity, impulse, -b->inverse);
    a->rim -= (rub - it->rub) * a->inverse_rim;
    b->rim -= (rub - it->rub) * b->inverse_rim;
    it->push = push;
    it->rub = rub;
    return vec_length(impulse) * inverse;
}

static bool shares_a_disc(const Steps *steps, const Touching *one) {
    for (const Touching *it = steps->touches; it < steps->touches + steps->touch_count; it++)
        if (it != one && (it->a == one->a || it->b == one->a || it->a == one->b ||
                          (it->b == one->b && one->b != &steps->ground)))
            return true;
    return false;
}

static void pin(Disc *disc) {
    *disc = (Disc){.position = disc->position, .radius = disc->radius};
}

static void solve(Steps *steps, double slowest_hit) {
    const WorldDef *def = world_def(sim_world(steps->sim));
    Touching *end = steps->touches + steps->touch_count;
    for (Touching *it = steps->touches; it < end; it++) {
        Material material = it->near.material;
        double approach = -relative_motion(it).x;
        bool lively = material.restitution > 0 || material.kick > 0;
        if (approach > slowest_hit) {
            it->target = material.restitution * approach + material.kick;
            steps->unsure |= (lively || material.grip > 0) && shares_a_disc(steps, it);
        } else {
            steps->unsure |=
                material.kick > 0 || (lively && approach > 0 &&
                                      vec_is_zero(physics_at(steps->sim, it->a->position).gravity));
        }
    }
    double change = INFINITY;
    for (int pass = 0; pass < PASSES && change > 1e-5 * slowest_hit; pass++) {
        change = 0;
        for (Touching *it = steps->touches; it < end; it++)
            change = greater(change, correct(it));
    }
    steps->unsure |= change > 1e-2 * slowest_hit;
    for (Touching *it = steps->touches; it < end; it++)
        if (it->push > 0 && it->near.wall != NO_INDEX && def->walls.items[it->near.wall].stop)
            pin(it->a);
}

static void undo_overlaps(Steps *steps) {
    for (Touching *it = steps->touches; it < steps->touches + steps->touch_count; it++) {
        double inverse = it->a->inverse + it->b->inverse;
        double depth = inverse > 0 ? 0.5 * greater(0, -it->near.gap) / inverse : 0;
        it->a->position = vec_along(it->a->position, it->near.normal, depth * it->a->inverse);
        it->b->position = vec_along(it->b->position, it->near.normal, -depth * it->b->inverse);
    }
}

static void take_step(Steps *steps) {
    double step = steps->step, slowest_hit = 0.1 * steps->discs->radius;
    for (size_t i = 0; i < world_def(sim_world(steps->sim))->movers.count; i++)
        steps->places[i] = sim_mover_place(steps->sim, (int)i);
    steps->time += step;
    for (Event event; sim_next(steps->sim, steps->time, &event);)
        continue;
    for (Disc *it = steps->discs; it < steps->discs + steps->count; it++) {
        if (it->inverse == 0)
            continue;
        it->position = vec_along(it->position, it->velocity, step);
        it->distance_left -= vec_length(it->velocity) * step;
        Physics physics = physics_at(steps->sim, it->position);
        double slowing = physics.friction * step;
        it->velocity =
            vec_along(it->velocity, vec_turn(physics.gravity, vec_from_degrees(steps->lean)), step);
        it->velocity =
            vec_scale(it->velocity, greater(0, 1 - slowing / (vec_length(it->velocity) + 1e-300)));
        it->rim -= clamp(it->rim, -slowing, slowing);
        // Friction against a velocity that only the last step of gravity gave is no friction.
        steps->unsure |= slowing > 0 && steps->touch_count > 0 && !vec_is_zero(physics.gravity) &&
                         vec_length(it->velocity) < 0.3;
        if (it->distance_left <= 0)
            pin(it);
    }
    find_touches(steps);
    solve(steps, slowest_hit);
    undo_overlaps(steps);
}

// False if the level is not one of a few discs.
static bool start(Steps *steps, const Sim *sim, int *balls) {
    for (int ball = 0; ball < sim_ball_count(sim); ball++) {
        BallView view = sim_ball(sim, ball);
        if (view.state == BALL_REMOVED || view.radius == 0)
            continue;
        if (steps->count == MAX_DISCS)
            return false;
        balls[steps->count] = ball;
        steps->discs[steps->count++] =
            (Disc){.position = view.position,
                   .velocity = vec_turn(view.velocity, vec_from_degrees(steps->lean)),
                   .radius = view.radius,
                   .rim = radians(view.spin) * view.radius,
                   .inverse = 1 / view.mass,
                   .inverse_rim = 1 / (view.mass * view.inertia),
                   .distance_left = view.distance_left};
    }
    find_touches(steps);
    solve(steps, 0.1 * steps->discs->radius);
    return steps->count > 0;
}

const char *reference_fault(const Sim *sim, double until) {
    static char message[200];
    enum { FRAME_STEPS = 40 };
    Steps runs[] = {{.sim = sim_clone(sim), .step = 1.0 / 4000},
                    {.sim = sim_clone(sim), .step = 1.0 / 2000, .lean = 0.15}};
    int balls[MAX_DISCS];
    bool sure = start(&runs[0], sim, balls) && start(&runs[1], sim, balls), wrong = false;
    while (sure && !wrong && runs->time < until) {
        for (int i = 0; i < 3 * FRAME_STEPS / 2; i++)
            take_step(&runs[i % 3 == 2]);
        double error = 0, doubt = 0;
        for (int i = 0; i < runs->count; i++) {
            const Disc *disc = &runs->discs[i];
            Vec position = sim_ball_position(runs->sim, balls[i]);
            error = greater(error, vec_distance(position, disc->position) / disc->radius);
            doubt = greater(doubt,
                            vec_distance(runs[1].discs[i].position, disc->position) / disc->radius);
        }
        sure = !runs[0].unsure && !runs[1].unsure && doubt <= MOST_DOUBT;
        wrong = sure && !(error <= MOST_ERROR);
    }
    snprintf(message, sizeof message, "plain steps go otherwise (time %.17g)", runs->time);
    sim_free(runs[0].sim);
    sim_free(runs[1].sim);
    return wrong ? message : NULL;
}
