#include "study/unfold.h"

#include "study/bounce.h"

enum { LEG_SAMPLES = 24 };

static Vec mirror_vector(const Mirror *mirror, Vec vector) {
    return vec_along(vec_scale(mirror->across, vector.x), mirror->up, vector.y);
}

Vec mirror_point(const Mirror *mirror, Vec point) {
    return vec_add(mirror->origin, mirror_vector(mirror, point));
}

// A corner sends the ball back, so its image is the room turned half round.
static Vec flip(const Event *bounce, Vec vector) {
    Surface glass = {.normal = bounce->reflection.surface.normal, .restitution = 1};
    return bounce->touch == TOUCH_CORNER ? vec_neg(vector) : reflect(vector, glass).outgoing;
}

Mirror mirror_after(const Mirror *mirror, const Event *bounce) {
    Vec origin = vec_sub(bounce->position, flip(bounce, bounce->position));
    return (Mirror){mirror_point(mirror, origin), mirror_vector(mirror, flip(bounce, vec(1, 0))),
                    mirror_vector(mirror, flip(bounce, vec(0, 1)))};
}

static void fly(Sim *sim, int ball, double until, Points *curve) {
    double start = sim_time(sim);
    for (int i = 0; i <= LEG_SAMPLES; i++) {
        double time = i == LEG_SAMPLES ? until : start + (until - start) * i / LEG_SAMPLES;
        sim_skip(sim, time, UINT64_MAX, 1);
        array_push(curve, sim_ball_position(sim, ball));
    }
}

static bool is_straight(const Unfolding *unfolding) {
    int last = unfolding->bounces;
    Vec start = unfolding->points[0];
    Vec end = mirror_point(&unfolding->mirrors[last], unfolding->points[last + 1]);
    for (int leg = 0; leg <= last; leg++)
        for (size_t i = 0; i < unfolding->curves[leg].count; i++) {
            Vec point = mirror_point(&unfolding->mirrors[leg], unfolding->curves[leg].items[i]);
            if (vec_distance(point, vec_nearest_on_segment(point, start, end)) >
                1e-6 * vec_distance(start, end))
                return false;
        }
    return true;
}

Unfolding unfold(const Sim *sim, int ball, double swing) {
    Sim *ahead = sim_clone(sim);
    if (swing != 0)
        sim_set_velocity(ahead, ball,
                         vec_turn(sim_ball(sim, ball).velocity, vec_from_degrees(swing)));
    Sim *behind = sim_clone(ahead);
    Unfolding unfolding = {.points = {sim_ball_position(sim, ball)}, .mirrors = {MIRROR_NONE}};
    for (int leg = 0;; leg++) {
        Event event;
        bool bounced = bounce_next(ahead, ball, &event);
        event.position = sim_ball_position(ahead, ball); // a collision's record may be the other's
        unfolding.points[leg + 1] = event.position;
        fly(behind, ball, sim_time(ahead), &unfolding.curves[leg]);
        if (!bounced || leg == UNFOLD_MAX_BOUNCES)
            break;
        unfolding.mirrors[leg + 1] = mirror_after(&unfolding.mirrors[leg], &event);
        unfolding.bounces++;
    }
    unfolding.straight = is_straight(&unfolding);
    sim_free(ahead);
    sim_free(behind);
    return unfolding;
}

void unfold_free(Unfolding *unfolding) {
    for (size_t leg = 0; leg < COUNT_OF(unfolding->curves); leg++)
        array_free(&unfolding->curves[leg]);
}
