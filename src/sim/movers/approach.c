// A ball is swept against a mover by conservative advancement. Each gap between a corner of one
// and a side of the other shrinks no faster than a known bound, so time can safely jump to when
// the first of them might close. Close to a hit, that converges as Newton's method does.
#include "geom/polygon.h"
#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/movers/mover.h"

// After these jumps, the ball's turn ends and it looks again later.
enum { MAX_JUMPS = 32 };

// The furthest that a mover turns in one jump, in radians.
static const double MAX_TURN = 0.5;

// A ball at one instant, in the frame where the mover stands at place 0.
typedef struct {
    const Sim *sim;
    const Body *body;
    int mover;
    Pose pose;
    Path path;
    Vec back;         // turns a direction into that frame
    double thickness; // of ball and mover together
    double pull;      // the most that the mover's turning can accelerate any gap
    double jump;      // the time for which all gaps stay open
    double least_gap;
    bool touching;
    Contacts *found; // if not NULL, it gets the contacts within `range`
    double range;
} Approach;

static Vec ball_point(const Approach *approach, Vec offset) {
    const Pose *pose = &approach->pose;
    Vec point = vec_add(approach->path.position, offset), pivot = pose->mover->pivot;
    return pose->mover->turns ? vec_add(pivot, vec_turn(vec_sub(point, pivot), approach->back))
                              : vec_sub(point, pose->shift);
}

// How fast the ball and a place on the mover part along a normal, or 0 if that is only rounding.
static double parting_rate(const Approach *approach, Vec place, Vec normal, double *speed) {
    Vec own = approach->path.velocity, its = pose_velocity(&approach->pose, place);
    double rate = vec_dot(vec_sub(own, its), normal);
    *speed = vec_distance(own, its);
    return fabs(rate) > CANCELLED * (fabs(own.x) + fabs(own.y) + fabs(its.x) + fabs(its.y)) ? rate
                                                                                            : 0;
}

// `contact` is in the mover's frame, and has its point, normal and the distance to it as its gap.
static void probe(Approach *approach, Contact contact) {
    double join = approach->sim->world->tolerance.join, speed;
    contact.point = pose_point(&approach->pose, contact.point);
    contact.normal = vec_turn(contact.normal, approach->pose.turn);
    contact.gap -= approach->thickness;
    double rate = parting_rate(approach, contact.point, contact.normal, &speed);
    double pull = approach->pull - normal_part(approach->path.acceleration, contact.normal),
           longest = INFINITY;
    if (contact.curvature > 0) {
        // A hollow comes up to meet the ball. This holds until it has gone half of the radius.
        double most = approach->pull + vec_length(approach->path.acceleration);
        double stride = 1 / (2 * contact.curvature), square = speed * speed + 2 * most * stride;
        longest = greater(gap_closes(stride, -speed, -most, 0),
                          gap_closes(contact.gap, -speed, -most, 0));
        pull += 3 * contact.curvature * square;
    }
    // With no gap and no speed the jump would be zero, so the gap then counts as the join distance.
    // So it does at a tip that the ball only grazes.
    bool grazes = rate * rate <= -2 * contact.curvature * speed * speed * (contact.gap + 2 * join);
    bool lingers = contact.gap <= join && (grazes || rate * rate <= 8 * fabs(pull) * join);
    double jump = lesser(gap_closes(lingers ? join : contact.gap, rate, -pull, 0), longest);
    approach->jump = lesser(approach->jump, jump);
    approach->least_gap = lesser(approach->least_gap, contact.gap);
    approach->touching |= contact.gap <= join && rate < 0 && !(grazes && contact.curvature < 0);
    if (!approach->found || contact.gap > approach->range)
        return;
    contact.point = vec_along(contact.point, contact.normal, approach->pose.mover->padding);
    contact.wall = NO_INDEX;
    contact.mover = approach->mover;
    contacts_add(approach->found, contact);
}

static void probe_points(Approach *approach, Vec on_ball, Vec on_mover, Vec normal,
                         uint32_t segment, Touch touch) {
    double distance = vec_distance(on_ball, on_mover);
    if (vec_is_zero(normal))
        normal = vec_unit(vec_sub(on_ball, on_mover));
    probe(approach, (Contact){.point = on_mover,
                              .normal = normal,
                              .gap = distance,
                              .curvature = touch == TOUCH_TIP ? -1 / distance : 0,
                              .edge = segment,
                              .touch = (uint8_t)touch});
}

// The normal of a side, facing a point; zero if the point's nearest is one of its ends.
static Vec side_normal(Vec point, Vec nearest, Vec from, Vec to) {
    if (vec_equal(nearest, from) || vec_equal(nearest, to))
        return vec(0, 0);
    Vec normal = vec_unit(vec_perp(vec_sub(to, from)));
    return vec_dot(vec_sub(point, from), normal) < 0 ? vec_neg(normal) : normal;
}

static void probe_corner(Approach *approach, Vec corner, Vec from, Vec to, uint32_t segment) {
    Vec nearest = vec_nearest_on_segment(corner, from, to),
        normal = side_normal(corner, nearest, from, to);
    probe_points(approach, corner, nearest, normal, segment,
                 vec_is_zero(normal) ? TOUCH_TIP : TOUCH_FACE);
}

static void probe_side(Approach *approach, size_t index, Vec tip, uint32_t segment) {
    Vec from = ball_point(approach, body_corner(approach->body, index));
    Vec to = ball_point(approach, body_corner(approach->body, index + 1));
    Vec nearest = vec_nearest_on_segment(tip, from, to),
        normal = vec_neg(side_normal(tip, nearest, from, to));
    probe_points(approach, nearest, tip, normal, segment,
                 vec_is_zero(normal) ? TOUCH_TIP : TOUCH_SIDE);
}

static void probe_segment(Approach *approach, Vec from, Vec to, uint32_t segment) {
    const Body *body = approach->body;
    if (!body->build.shape.count)
        probe_corner(approach, ball_point(approach, vec(0, 0)), from, to, segment);
    for (size_t i = 0; body->build.shape.count && i < body->build.shape.count; i++) {
        probe_corner(approach, ball_point(approach, body_corner(body, i)), from, to, segment);
        probe_side(approach, i, from, segment);
        probe_side(approach, i, to, segment);
    }
}

// Past an end of a curve the ball cannot touch it, for as long as it takes to come abreast or near.
static void probe_overhang(Approach *approach, const Curve *curve, int end, Vec point) {
    Vec outward = vec_turn(vec_scale(curve->tangents[end], end ? 1 : -1), approach->pose.turn);
    double speed,
        rate = parting_rate(approach, pose_point(&approach->pose, point), outward, &speed);
    double pull = approach->pull + vec_length(approach->path.acceleration);
    double distance = vec_distance(point, curve->middle) - curve->reach - approach->thickness;
    double overhang = curve_overhang(curve, end, point) - approach->sim->world->tolerance.join / 2;
    approach->jump =
        lesser(approach->jump, greater(gap_closes(overhang, rate, -pull, 0),
                                       gap_closes(greater(distance, 0), -speed, -pull, 0)));
}

static void probe_curve_from(Approach *approach, const Curve *curve, uint32_t index, Vec point) {
    double join = approach->sim->world->tolerance.join;
    Curve part;
    curve = curve_within_reach(curve, point, approach->thickness, &part);
    if (!curve_is_abreast(curve, point, join)) {
        probe_overhang(approach, curve,
                       curve_overhang(curve, 1, point) > curve_overhang(curve, 0, point), point);
        return;
    }
    Foot foot = curve_foot(curve, point);
    double side = copysign(1, foot.height);
    double radius =
        side > 0 ? foot.radius + foot.height : curve->least_radius - approach->thickness;
    probe(approach, (Contact){.point = foot.point,
                              .normal = vec_scale(foot.normal, side),
                              .gap = fabs(foot.height),
                              .curvature = -side / greater(radius, 1e-3 * foot.radius),
                              .edge = index,
                              .touch = TOUCH_CURVE});
}

static void probe_curve(Approach *approach, const Curve *curve, uint32_t index) {
    const Body *body = approach->body;
    if (!body->build.shape.count)
        probe_curve_from(approach, curve, index, ball_point(approach, vec(0, 0)));
    for (size_t i = 0; body->build.shape.count && i < body->build.shape.count; i++) {
        probe_curve_from(approach, curve, index, ball_point(approach, body_corner(body, i)));
        Vec side = vec_unit(vec_sub(body_corner(body, i + 1), body_corner(body, i))), point;
        if (curve_point_facing(curve, vec_turn(vec_perp(side), approach->back), &point))
            probe_side(approach, i, point, MESH_NONE);
        probe_side(approach, i, curve->ends[0], MESH_NONE);
    }
}

// What the mover's turning adds to the ball's acceleration as the mover sees it, at most, over some
// time to come.
static double swing(const Sim *sim, const Body *body, const Pose *pose, const Path *path,
                    double time) {
    double pull = vec_length(path->acceleration), spin = fabs(pose->spin);
    double speed = vec_length(path->velocity) + pull * time;
    double arm =
        vec_distance(path->position, pose->mover->pivot) + body->build.reach + speed * time;
    // A curve that turns brings other parts of itself to face the ball.
    if (pose->mover->outline.arcs.count)
        arm =
            greater(arm, sim->world->mover_shapes[pose->mover - sim->world->def.movers.items].arm);
    return 2 * spin * speed + spin * spin * arm + pull * lesser(spin * time, 2);
}

static Approach approach_at(const Sim *sim, const Body *body, int mover, double time,
                            double horizon, Contacts *found, double range) {
    Approach approach = {.sim = sim,
                         .body = body,
                         .mover = mover,
                         .pose = mover_pose(sim, mover, time),
                         .path = body_path_at(sim, body, time),
                         .jump = INFINITY,
                         .least_gap = INFINITY,
                         .found = found,
                         .range = range};
    const Pose *pose = &approach.pose;
    approach.back = vec(pose->turn.x, -pose->turn.y);
    approach.thickness = greater(pose->mover->padding + body->radius, sim->world->tolerance.film);
    if (pose->spin != 0) {
        approach.jump = lesser(MAX_TURN / fabs(pose->spin), horizon);
        approach.pull = swing(sim, body, pose, &approach.path, approach.jump);
    }
    const Cutting *parts = &sim->world->mover_shapes[mover].parts;
    for (uint32_t i = 0; i < parts->segments.count; i++)
        if (parts->segments.items[i].kind != SEGMENT_CHORD)
            probe_segment(&approach, parts->points.items[parts->spans.items[i].from],
                          parts->points.items[parts->spans.items[i].to], i);
    for (uint32_t i = 0; i < parts->curves.count; i++)
        probe_curve(&approach, &parts->curves.items[i].curve, i);
    return approach;
}

double mover_swing(const Sim *sim, const Body *body, int mover) {
    Pose pose = mover_pose(sim, mover, sim->time);
    return swing(sim, body, &pose, &body->path, 0);
}

static double carrying_range(const Sim *sim, const Body *body) {
    return 2 * LASTING_HOP * body_contact_length(sim, body);
}

// A time, from `time` on, before which the ball's leg stays out of a box.
static double soonest_in(const Sim *sim, const Body *body, Box box, double time) {
    // A slide along a curve strays a little from its parabola.
    double stray = body->curving ? 0.1 * body_travel(body, body->end.delay) : 0;
    box = box_grow(box, body->build.reach + (body->clustered ? carrying_range(sim, body) : stray));
    Path path = body_path_at(sim, body, time);
    double delay = 0;
    // By the time that it has passed all sides, it may have left by one again.
    for (int round = 0; round < 2 && delay < INFINITY; round++) {
        Path there = path_from(&path, delay);
        double more = 0;
        for (int side = 0; side < 4; side++) {
            double gap = box_gap(box, side, there.position);
            if (gap > 0)
                more = greater(more, path_meets_line(&there, gap, box_normal(side), 0));
        }
        if (more == 0)
            break;
        delay += more;
    }
    return time + delay;
}

static double search_end(const Body *body) {
    return lesser(body->start + body->end.delay, body->agenda.mover.time);
}

void mover_predict(const Sim *sim, Body *body, int mover) {
    if (body->state == BALL_EXITED || body->state == BALL_REMOVED)
        return;
    Box range = sim->world->mover_shapes[mover].range;
    double end = search_end(body), change = greater(sim->movers.items[mover].change, sim->time);
    double time = soonest_in(sim, body, range, sim->time);
    for (int jumps = 0; jumps < MAX_JUMPS && time <= end && time < change; jumps++) {
        Approach approach =
            approach_at(sim, body, mover, time,
                        2 * (body->start + body->end.delay - time) + 0x1p-50 * time, NULL, 0);
        if (approach.touching)
            break;
        // On a curve its path is not quite the parabola that the jump is for. A clock too coarse
        // for the jump still moves on.
        time = greater(time + (body->curving ? 0.9 : 1) * approach.jump, nextafter(time, INFINITY));
        time = lesser(time, change);
        time = time <= end && time < INFINITY ? soonest_in(sim, body, range, time) : time;
    }
    if (time <= end && time < body->agenda.mover.time)
        body->agenda.mover = (Meeting){time, mover, 0};
}

// The nearer half comes first, since a hit there rules out much of the other.
static void predict_under(const Sim *sim, Body *body, const RangeNode *node) {
    if (node->mover != NO_INDEX) {
        mover_predict(sim, body, node->mover);
        return;
    }
    const RangeNode *halves[] = {node + 1, node + 1 + node[1].size};
    double times[] = {soonest_in(sim, body, halves[0]->box, sim->time),
                      soonest_in(sim, body, halves[1]->box, sim->time)};
    for (int i = 0, half = times[1] < times[0]; i < 2; i++, half = !half)
        if (times[half] <= search_end(body) && times[half] < INFINITY)
            predict_under(sim, body, halves[half]);
}

void movers_predict(const Sim *sim, Body *body) {
    body->agenda.mover = (Meeting){INFINITY, NO_INDEX, 0};
    if (sim->movers.count)
        predict_under(sim, body, sim->world->mover_ranges.items);
}

static RangeSearch search_round(const Sim *sim, const Body *body, double range) {
    return range_search(&sim->world->mover_ranges, body_path_at(sim, body, sim->time).position,
                        body->build.reach + range);
}

bool movers_may_reach(const Sim *sim, const Body *body) {
    RangeSearch search = search_round(sim, body, body->clustered ? carrying_range(sim, body) : 0);
    for (int mover; (mover = range_next(&search)) != NO_INDEX;)
        if (sim->movers.items[mover].change < INFINITY || sim->movers.items[mover].speed != 0)
            return true;
    return false;
}

double movers_clearance(const Sim *sim, const Body *body, double range) {
    RangeSearch search = search_round(sim, body, range);
    for (int mover; (mover = range_next(&search)) != NO_INDEX;) {
        double gap = -INFINITY;
        for (int side = 0; side < 4; side++)
            gap = greater(
                gap, box_gap(sim->world->mover_shapes[mover].range, side, body->path.position));
        range = lesser(range, greater(gap - body->build.reach, 0));
    }
    return range;
}

bool mover_is_met(const Sim *sim, const Body *body, int mover) {
    return approach_at(sim, body, mover, sim->time, 0, NULL, 0).touching;
}

bool mover_carries(const Sim *sim, const Body *body, int mover) {
    double range = carrying_range(sim, body);
    return box_overlaps(sim->world->mover_shapes[mover].range,
                        search_round(sim, body, range).box) &&
           approach_at(sim, body, mover, sim->time, 0, NULL, 0).least_gap <= range;
}

void movers_gather(const Sim *sim, const Body *body, double range, Contacts *found) {
    Contacts all;
    all.count = 0;
    all.vertex = MESH_NONE;
    RangeSearch search = search_round(sim, body, range);
    for (int mover; (mover = range_next(&search)) != NO_INDEX;)
        approach_at(sim, body, mover, sim->time, 0, &all, range);
    contacts_prune(sim, body, &all, found);
}

Vec contact_velocity(const Sim *sim, const Contact *contact) {
    if (contact->mover == NO_INDEX)
        return vec(0, 0);
    Pose pose = mover_pose(sim, contact->mover, sim->time);
    return pose_velocity(&pose, contact->point);
}

// Whether a ball that has no corner near a side of the mover lies in it or across it.
static bool is_entangled(const Approach *approach) {
    const Body *body = approach->body;
    const Outline *outline = &approach->pose.mover->outline;
    const Cutting *parts = &approach->sim->world->mover_shapes[approach->mover].parts;
    const Points *shape = body->build.shape.count ? &body->build.shape : NULL;
    Vec position = vec_add(approach->path.position, body->build.origin);
    bool entangled = false;
    for (size_t i = 0; shape && i < outline_segments(outline); i++)
        entangled |= polygon_meets_segment(
            shape->items, shape->count,
            vec_sub(pose_point(&approach->pose, outline->points.items[i]), position),
            vec_sub(pose_point(&approach->pose, outline_end(outline, i)), position));
    Vec center = ball_point(approach, vec(0, 0));
    return entangled || (outline->closed && cutting_encloses(parts, center, center));
}

int mover_overlap(const Sim *sim, const Body *body) {
    RangeSearch search = search_round(sim, body, 0);
    for (int mover; (mover = range_next(&search)) != NO_INDEX;) {
        Approach approach = approach_at(sim, body, mover, sim->time, 0, NULL, 0);
        if (approach.least_gap < -2 * sim->world->tolerance.touch || is_entangled(&approach))
            return mover;
    }
    return NO_INDEX;
}
