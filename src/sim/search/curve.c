// The general search jumps from one safe time to the next. Near the ball a curve keeps behind a
// circle that touches it, so the ball is free until it meets that circle. For a circle the first
// jump all but gets there, and for an ellipse they converge as Newton's method does.
#include "sim/search/curve.h"

// After these it gives up, and the leg ends where it has got to.
enum { MAX_JUMPS = 200 };

// One side of a curve, as a point sees it.
typedef struct {
    const Curve *curve;
    const Tolerances *tolerance;
    double side, offset;
    double slack; // how deep a graze may go
    double depth; // a point that is deeper than this is behind the surface, until it is this clear
    bool behind;
    bool is_point; // it may stray into the skin, which then counts as a hit
} Target;

Contact curve_contact(const World *world, uint32_t curve, Vec center, double side, double offset) {
    const OutlineCurve *own = &world->curves[curve];
    Curve part;
    const Curve *shape =
        side < 0 ? curve_within_reach(&own->curve, center, offset, &part) : &own->curve;
    Foot foot = curve_foot(shape, center);
    Contact contact = {.point = foot.point,
                       .normal = vec_scale(foot.normal, side),
                       .gap = side * foot.height - offset,
                       .curvature =
                           -side / greater(foot.radius + foot.height, world->tolerance.join),
                       .wall = own->wall,
                       .mover = NO_INDEX,
                       .edge = curve,
                       .touch = TOUCH_CURVE};
    for (int end = 0; end < 2; end++)
        contact.room[side > 0 ? end : !end] = contact_room(-curve_overhang(shape, end, center));
    return contact;
}

double curve_offset(const Sim *sim, const Body *body, uint32_t curve) {
    double skin = sim->world->tolerance.skin;
    if (sim->world->curves[curve].wall == NO_INDEX)
        return 4 * skin;
    return body->build.reach > 0 ? body->radius : skin;
}

double curve_corner_side(const Sim *sim, const Body *body, const Foot *foot, size_t corner) {
    if (fabs(foot->height) > 4 * sim->world->tolerance.touch)
        return copysign(1, foot->height);
    return copysign(1, -vec_dot(foot->normal, body_corner(body, corner)));
}

// How long a path that is past an end stays so; 0 if it is abreast.
static double time_overhanging(const Target *target, const Path *path) {
    double time = 0, join = target->tolerance->join;
    for (int end = 0; end < 2; end++) {
        double overhang = curve_overhang(target->curve, end, path->position);
        Vec outward = vec_scale(target->curve->tangents[end], end ? 1 : -1);
        if (overhang > join)
            time = greater(time, path_meets_line(path, overhang - join / 2, outward, 0));
    }
    return time;
}

// How long a path takes at least to get `distance` nearer to the curve, or if `way` is -1, further.
static double safe_jump(const Target *target, const Path *path, const Foot *foot, double way,
                        double distance, double horizon) {
    const Curve *curve = target->curve;
    double side = way * target->side, height = foot->height - side * distance;
    double radius = (side > 0 ? curve->most_radius : curve->least_radius) + height;
    double longest = INFINITY;
    if (side < 0 && radius < (foot->radius + height) / 4) {
        // The disc is about as round as the curve. A circle half as wide holds for a little way.
        Vec radii = curve->ellipse.radii;
        radius = (foot->radius + height) / 2;
        longest = path_soonest_at(path, radius * radius / (3 * foot->radius) *
                                            lesser(radii.x / radii.y, radii.y / radii.x));
    }
    Vec normal = vec_scale(foot->normal, side);
    Path relative = {vec_scale(normal, distance), path->velocity, path->acceleration};
    double jump = radius > 0 ? path_meets_bend(&relative, normal, -side / radius, horizon) : 0;
    // It stops just short, since the rounding of a long jump can be more than the skin.
    return greater(lesser(jump, longest), path_soonest_at(path, distance)) * (1 - 0x1p-30);
}

// Whether a path that touches goes deeper than a graze.
static bool goes_in(const Target *target, const Path *path, const Foot *foot) {
    Vec normal = vec_scale(foot->normal, target->side);
    double rate = normal_part(path->velocity, normal);
    double away = vec_dot(path->acceleration, normal) +
                  target->side * vec_square(path->velocity) / (foot->radius + foot->height);
    return rate < 0 && 2 * rate * rate > target->slack * fabs(away);
}

static double search(Target *target, const Path *path, double limit) {
    const Curve *curve = target->curve;
    Vec away = vec_sub(path->position, curve->middle);
    double skin = target->tolerance->skin, distance = vec_length(away);
    double reach = curve->reach + fabs(target->offset) + 2 * target->tolerance->touch;
    double time = distance > reach
                      ? path_meets_line(path, distance - reach, vec_scale(away, 1 / distance), 0)
                      : 0;
    if (time > limit)
        return INFINITY;
    double speed = vec_length(path->velocity), pull = vec_length(path->acceleration);
    double horizon = gap_closes(distance + reach, pull > 0 ? speed : -speed, -pull, 0);
    for (int jumps = 0; time <= limit && time < horizon && horizon < INFINITY; jumps++) {
        Path there = path_from(path, time);
        double jump = time_overhanging(target, &there);
        if (jump > 0) {
            target->behind = false;
        } else {
            Foot foot = curve_foot(curve, there.position);
            double gap = target->side * foot.height - target->offset;
            target->behind = gap < (target->behind ? target->depth : -target->depth);
            bool touches = !target->behind && gap <= skin / 4;
            if (jumps >= MAX_JUMPS || (touches && (goes_in(target, &there, &foot) ||
                                                   (target->is_point && gap < -skin / 2))))
                return time;
            jump =
                target->behind
                    ? safe_jump(target, &there, &foot, -1, 2 * target->depth - gap, horizon)
                    : safe_jump(target, &there, &foot, 1, touches ? target->slack : gap, horizon);
            // A hop is measured anew from its top, or each would land a slack deeper than the last.
            if (touches && target->side * vec_dot(there.velocity, foot.normal) > 0)
                jump /= 2;
        }
        time = greater(time + jump, nextafter(time, INFINITY));
    }
    return INFINITY;
}

static Target target_new(const Sim *sim, const Body *body, uint32_t curve, double side) {
    const Tolerances *tolerance = &sim->world->tolerance;
    bool is_point = body->build.reach == 0;
    return (Target){.curve = &sim->world->curves[curve].curve,
                    .tolerance = tolerance,
                    .side = side,
                    .offset = curve_offset(sim, body, curve),
                    .slack = body_slack(sim, body),
                    .depth = is_point ? 1.5 * tolerance->skin : 4 * tolerance->touch,
                    .is_point = is_point};
}

// For a point, a disc, or one corner of a shape.
static double meets_either_side(const Sim *sim, const Body *body, uint32_t curve, size_t corner,
                                double limit, Contact *hit) {
    const OutlineCurve *own = &sim->world->curves[curve];
    Path path = body->path;
    double near_side = copysign(1, curve_level(&own->curve, path.position)), first = INFINITY;
    bool abreast = false;
    if (body->build.shape.count) {
        path.position = vec_add(path.position, body_corner(body, corner));
        abreast = curve_is_abreast(&own->curve, path.position, sim->world->tolerance.join);
    }
    if (abreast) {
        Foot foot = curve_foot(&own->curve, path.position);
        near_side = curve_corner_side(sim, body, &foot, corner);
    }
    for (int far = 0; far < 2; far++) {
        Target target = target_new(sim, body, curve, far ? -near_side : near_side);
        Curve part;
        target.curve = curve_inside_of(target.curve, -target.side * target.offset, &part);
        target.behind = far && abreast;
        if (!sim_curve_is_closed(sim, own, target.side) ||
            own->curve.most_radius + target.side * target.offset < -target.depth)
            continue;
        double time = search(&target, &path, lesser(limit, first));
        if (time >= first)
            continue;
        Contact contact =
            curve_contact(sim->world, curve, path_point(&path, time), target.side, target.offset);
        // A corner can touch only with the shape behind it.
        if (body->build.shape.count && vec_dot(contact.normal, body_corner(body, corner)) > 0 &&
            contact.gap <= sim->world->tolerance.touch)
            continue;
        first = time;
        *hit = contact;
        hit->corner = (uint8_t)corner;
    }
    return first;
}

// The outside of a curve can meet a shape's side only where the two are parallel.
static double meets_side(const Sim *sim, const Body *body, uint32_t curve, size_t index,
                         double limit, Contact *hit) {
    const World *world = sim->world;
    Vec from = body_corner(body, index), to = body_corner(body, index + 1), point;
    Vec along = vec_unit(vec_sub(to, from)), normal = vec_perp(along);
    if (!sim_curve_is_closed(sim, &world->curves[curve], 1) ||
        !curve_point_facing(&world->curves[curve].curve, normal, &point))
        return INFINITY;
    double gap = vec_dot(vec_sub(vec_add(body->path.position, from), point), normal);
    double time = path_meets_line(&body->path, gap, normal, 0);
    if (time > limit || time == INFINITY)
        return INFINITY;
    // The very end of the side counts only if the point is heading onto it.
    Path there = path_from(&body->path, time);
    Vec offset = vec_sub(point, there.position);
    double speed = normal_part(there.velocity, along), join = world->tolerance.join;
    if (vec_dot(vec_sub(offset, from), normal) > 8 * join ||
        vec_dot(vec_sub(offset, from), along) < (speed > 0 ? join : -join) ||
        vec_dot(vec_sub(to, offset), along) < (speed < 0 ? join : -join))
        return INFINITY;
    *hit = (Contact){.point = point,
                     .normal = normal,
                     .wall = world->curves[curve].wall,
                     .mover = NO_INDEX,
                     .edge = MESH_NONE,
                     .touch = TOUCH_SIDE};
    return time;
}

static double meets_shape(const Sim *sim, const Body *body, uint32_t curve, double limit,
                          Contact *hit) {
    double first = INFINITY;
    for (size_t i = 0; i < body->build.shape.count; i++) {
        first = lesser(first, meets_either_side(sim, body, curve, i, lesser(first, limit), hit));
        first = lesser(first, meets_side(sim, body, curve, i, lesser(first, limit), hit));
    }
    return first;
}

double curve_meets_ball(const Sim *sim, const Body *body, uint32_t curve, double limit,
                        Contact *hit, bool *clean) {
    const World *world = sim->world;
    const OutlineCurve *own = &world->curves[curve];
    const Path *path = &body->path;
    *clean = false;
    if (own->wall == NO_INDEX || sim_is_open(sim, own->wall))
        return INFINITY;
    if (body->build.shape.count)
        return meets_shape(sim, body, curve, limit, hit);
    double time = NAN, side = 1, offset = curve_offset(sim, body, curve);
    if (vec_is_zero(path->acceleration) && !vec_is_zero(path->velocity) &&
        (body->radius == 0 || ellipse_is_circle(&own->curve.ellipse)))
        time = ray_meets_curve(&own->curve, path->position, path->velocity, offset,
                               &world->tolerance, &side);
    if (time > limit || time == INFINITY)
        return INFINITY;
    if (isnan(time) || !sim_curve_is_closed(sim, own, side)) {
        time = meets_either_side(sim, body, curve, 0, limit, hit);
        *clean = time < INFINITY && fabs(hit->gap) <= world->tolerance.skin / 4;
        return time;
    }
    *hit = curve_contact(world, curve, path_point(path, time), side, offset);
    *clean = true;
    return time;
}

double curve_meets_center(const Sim *sim, const Body *body, uint32_t curve, double limit,
                          Contact *hit) {
    double first = INFINITY, offset = curve_offset(sim, body, curve);
    for (int outside = 0; outside < 2; outside++) {
        // It must get a little way past, so that its zone is then beyond doubt.
        Target target = {.curve = &sim->world->curves[curve].curve,
                         .tolerance = &sim->world->tolerance,
                         .side = outside ? 1 : -1,
                         .offset = -offset,
                         .slack = offset / 8,
                         .depth = offset / 2,
                         .behind = true};
        double time = search(&target, &body->path, lesser(first, limit));
        if (time < first)
            *hit = curve_contact(sim->world, curve, path_point(&body->path, time), target.side,
                                 offset);
        first = lesser(first, time);
    }
    return first;
}
