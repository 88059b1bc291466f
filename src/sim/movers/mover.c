// A ball is swept against a mover by conservative advancement. Each gap between a corner of one
// and a side of the other shrinks no faster than a known bound, so time can safely jump to when
// the first of them might close. Close to a hit, that converges as Newton's method does.
#include "sim/movers/mover.h"

#include "geom/polygon.h"
#include "sim/ball/body.h"
#include "sim/run/schedule.h"

enum { MAX_JUMPS = 32, JAMS_TO_STALL = 8, JAMS_TO_SLEEP = 64 };

// In join distances. Some thickness is needed for a normal, and to tell one side from the other.
static const double SKIN = 1000;

// The furthest that a mover turns in one jump, in radians.
static const double MAX_TURN = 0.5;

typedef struct {
    double gap, rate;
    Vec normal, point; // the point is on the mover's outline, without its padding
    Vec from, to;      // the mover's side
    Touch touch;
} Probe;

typedef struct {
    const Sim *sim;
    Pose pose;
    Path path;
    double thickness; // of ball and mover together
    double pull;      // the most that any gap can accelerate, if the mover turns
    double jump;      // the time for which all gaps stay open
    double least_gap;
    bool touching;
    Probe touch;
} Approach;

static void probe(Approach *approach, Vec on_ball, Vec on_mover, Vec from, Vec to, Touch touch) {
    Vec apart = vec_sub(on_ball, on_mover), normal = vec_unit(apart);
    Vec velocity = vec_sub(approach->path.velocity, pose_velocity(&approach->pose, on_mover));
    double gap = vec_length(apart) - approach->thickness, rate = normal_part(velocity, normal);
    double join = sim_join(approach->sim);
    double pull =
        approach->pose.spin != 0 ? approach->pull : -vec_dot(approach->path.acceleration, normal);
    // A gap that is shut and all but still would allow no jump, so it is given a little room.
    bool lingers = gap <= join && rate * rate <= 8 * fabs(pull) * join;
    approach->jump = lesser(approach->jump, gap_closes(lingers ? join : gap, rate, -pull, 0));
    approach->least_gap = lesser(approach->least_gap, gap);
    if (gap <= join && rate < 0 && (!approach->touching || gap < approach->touch.gap)) {
        approach->touching = true;
        approach->touch = (Probe){gap, rate, normal, on_mover, from, to, touch};
    }
}

static void probe_corner(Approach *approach, Vec corner, Vec from, Vec to) {
    Vec nearest = vec_nearest_on_segment(corner, from, to);
    bool at_end = vec_equal(nearest, from) || vec_equal(nearest, to);
    probe(approach, corner, nearest, from, to, at_end ? TOUCH_TIP : TOUCH_FACE);
}

static void probe_side(Approach *approach, const Body *body, Vec from, Vec to) {
    Vec center = approach->path.position;
    if (!body->shape.count)
        probe_corner(approach, center, from, to);
    for (size_t i = 0; i < body->shape.count; i++) {
        Vec corner = vec_add(center, body_corner(body, i)),
            next = vec_add(center, body_corner(body, i + 1));
        probe_corner(approach, corner, from, to);
        probe(approach, vec_nearest_on_segment(from, corner, next), from, from, to, TOUCH_SIDE);
        probe(approach, vec_nearest_on_segment(to, corner, next), to, from, to, TOUCH_SIDE);
    }
}

// How fast the ball accelerates as a turning mover sees it, at most, over some time to come.
static double apparent_pull(const Body *body, const Pose *pose, const Path *path, double time) {
    double pull = vec_length(path->acceleration), spin = fabs(pose->spin);
    double speed = vec_length(path->velocity) + pull * time;
    double arm = vec_distance(path->position, pose->mover->pivot) + body->reach + speed * time;
    return pull + 2 * spin * speed + spin * spin * arm;
}

static Approach approach_at(const Sim *sim, const Body *body, int mover, double time) {
    Approach approach = {.sim = sim,
                         .pose = drift_pose(sim, mover, time),
                         .path = body_path_at(body, time),
                         .jump = INFINITY,
                         .least_gap = INFINITY};
    const Outline *outline = &approach.pose.mover->outline;
    approach.thickness = greater(approach.pose.mover->padding + body->radius, SKIN * sim_join(sim));
    if (approach.pose.spin != 0) {
        approach.jump = MAX_TURN / fabs(approach.pose.spin);
        approach.pull = apparent_pull(body, &approach.pose, &approach.path, approach.jump);
    }
    Vec from = pose_point(&approach.pose, outline->points.items[0]);
    for (size_t i = 0; i < outline_segments(outline); i++) {
        Vec to = pose_point(&approach.pose, outline_end(outline, i));
        probe_side(&approach, body, from, to);
        from = to;
    }
    return approach;
}

// A clock too coarse for the jump still moves on.
static double after_jump(double time, double jump) {
    return greater(time + jump, nextafter(time, INFINITY));
}

double mover_soonest(const Sim *sim, const Body *body, int mover) {
    Box range = box_grow(sim->drifts.items[mover].range, body->reach + 2 * SKIN * sim_join(sim));
    Path path = body_path_at(body, sim->time);
    double delay = 0;
    for (int side = 0; side < 4; side++) {
        double gap = box_gap(range, side, path.position);
        if (gap > 0)
            delay = greater(delay, path_meets_line(&path, gap, box_normal(side), 0));
    }
    return sim->time + delay;
}

void mover_predict(const Sim *sim, Body *body) {
    body->mover = (Meeting){INFINITY, NO_INDEX, 0};
    if (body->state == BALL_EXITED || body->state == BALL_REMOVED)
        return;
    for (int mover = 0; mover < (int)sim->drifts.count; mover++) {
        double end = lesser(body->start + body->stop.delay, sim->drifts.items[mover].change);
        double time = mover_soonest(sim, body, mover);
        end = lesser(end, body->mover.time);
        for (int jumps = 0; jumps < MAX_JUMPS && time <= end && time < INFINITY; jumps++) {
            Approach approach = approach_at(sim, body, mover, time);
            if (approach.touching)
                break;
            time = after_jump(time, approach.jump);
        }
        if (time <= end && time < body->mover.time)
            body->mover = (Meeting){time, mover, 0};
    }
}

double mover_squeeze_room(const Sim *sim, const Body *body) {
    return 0.25 * greater(body->reach, 4e-3 * sim->world->size);
}

static bool is_squeezed(const Sim *sim, const Body *body, Vec normal) {
    double room = fabs(vec_dot(vec_sub(body->path.position, body->pushed_at), normal));
    bool opposed =
        vec_dot(body->pushed, normal) < -0.5 && room < mover_squeeze_room(sim, body) &&
        vec_distance(body->path.position, body->pushed_at) < 16 * mover_squeeze_room(sim, body);
    return opposed || body->pinned || body->jams > JAMS_TO_STALL;
}

// A ball that lies on a mover is kept hopping, too low to see. Returns the speed of that hop.
static double least_parting(const Sim *sim, const Body *body, const Pose *pose, Vec normal) {
    Physics physics = body_physics(sim, body);
    double pressing = pose->spin != 0
                          ? apparent_pull(body, pose, &body->path, 0)
                          : physics.friction - lesser(vec_dot(physics.gravity, normal),
                                                      vec_dot(body->path.acceleration, normal));
    return sqrt(2 * greater(pressing, 0) * 8e-3 * mover_squeeze_room(sim, body));
}

static void rebound(Sim *sim, Body *body, int mover, const Probe *touch, Event *event) {
    Pose pose = drift_pose(sim, mover, sim->time);
    Vec contact = vec_along(touch->point, touch->normal, pose.mover->padding);
    Surface surface = {touch->normal, sim_restitution(sim, pose.mover->material.restitution),
                       pose.mover->material.kick, pose_velocity(&pose, contact)};
    double approach = vec_dot(vec_sub(surface.velocity, body->path.velocity), touch->normal);
    body_describe(sim, body, EVENT_STEP, event);
    if (approach <= 0) { // the mover has just stalled, and the ball is leaving it
        body_launch(sim, body, body->path.velocity);
        return;
    }
    // The least parting speed outruns rounding, which could otherwise repeat this bounce.
    double least =
        greater(least_parting(sim, body, &pose, touch->normal),
                1e-12 * (vec_length(body->path.velocity) + vec_length(surface.velocity)));
    surface.kick = greater(surface.kick, least - surface.restitution * approach);
    event->reflection = reflect(body->path.velocity, surface);
    event->velocity = event->reflection.outgoing;
    if (approach > 1.5 * least || pose.mover->material.kick > 0) {
        event->kind = EVENT_BOUNCE;
        event->mover = mover;
        event->touch = touch->touch;
        event->contact = contact;
        event->wall_from = touch->from;
        event->wall_to = touch->to;
        body->bounces++;
    }
    body_note_bounce(body, touch->normal);
    body_launch(sim, body, event->velocity);
}

bool mover_hit(Sim *sim, Body *body, Event *event) {
    int mover = body->mover.with;
    Approach approach = approach_at(sim, body, mover, sim->time);
    if (!approach.touching)
        return false;
    body_interrupt(sim, body, sim->time);
    body->jams = body->travel <= 8 * sim_join(sim) ? body->jams + 1 : 0;
    body->travel = 0;
    const Probe *touch = &approach.touch;
    bool pushes = vec_dot(pose_velocity(&approach.pose, touch->point), touch->normal) > 0;
    bool stalls = pushes && is_squeezed(sim, body, touch->normal);
    if (stalls)
        drift_stall(sim, mover, body);
    if (body->pinned || body->jams > JAMS_TO_SLEEP) {
        body_rest(body);
        body_describe(sim, body, body->pinned ? EVENT_STEP : EVENT_REST, event);
        body->asleep = !body->pinned;
    } else {
        rebound(sim, body, mover, touch, event);
    }
    if (stalls)
        schedule_predict_movers(sim);
    return true;
}

// Whether two polygons that have no corner near a side of the other lie in or across each other.
static bool is_entangled(const Body *body, const Pose *pose) {
    const Outline *outline = &pose->mover->outline;
    Points corners = outline->points;
    array_unshare(&corners);
    bool entangled = false;
    for (size_t i = 0; i < corners.count; i++)
        corners.items[i] = vec_sub(pose_point(pose, corners.items[i]), body_position(body, 0));
    for (size_t i = 0; body->shape.count && i < outline_segments(outline); i++)
        entangled |= polygon_meets_segment(body->shape.items, body->shape.count, corners.items[i],
                                           corners.items[(i + 1) % corners.count]);
    entangled |=
        outline->closed && polygon_contains(corners.items, corners.count, vec_neg(body->anchor));
    array_free(&corners);
    return entangled;
}

int mover_overlap(const Sim *sim, const Body *body) {
    for (int mover = 0; mover < (int)sim->drifts.count; mover++) {
        Approach approach = approach_at(sim, body, mover, sim->time);
        if (approach.least_gap < -4 * sim_join(sim) || is_entangled(body, &approach.pose))
            return mover;
    }
    return NO_INDEX;
}
