#include "geom/curve.h"

// A vector of the unit circle's plane, stretched and turned as the ellipse is.
static Vec stretch(const Ellipse *ellipse, Vec unit) {
    return vec_turn(vec(unit.x * ellipse->radii.x, unit.y * ellipse->radii.y), ellipse->axis);
}

double ellipse_radius(const Ellipse *ellipse, Vec unit) {
    if (ellipse_is_circle(ellipse))
        return ellipse->radii.x;
    double pace = vec_length(stretch(ellipse, vec_perp(unit)));
    return pace * pace * pace / (ellipse->radii.x * ellipse->radii.y);
}

Vec ellipse_chord(const Ellipse *ellipse, double from, double sweep) {
    Vec along = vec_perp(vec_from_degrees(from + sweep / 2));
    return stretch(ellipse, vec_scale(along, 2 * vec_from_degrees(sweep / 2).y));
}

Curve curve_new(const Ellipse *ellipse, Vec start, double from, double sweep) {
    Vec unit = vec_from_degrees(from + sweep / 2), radii = ellipse->radii, axis = ellipse->axis;
    Curve curve = {.middle = vec_add(start, ellipse_chord(ellipse, from, sweep / 2)),
                   .normal = ellipse_normal(ellipse, unit),
                   .ends = {start, vec_add(start, ellipse_chord(ellipse, from, sweep))},
                   .least_radius = INFINITY,
                   .ellipse = *ellipse,
                   .units = {vec_from_degrees(from), vec_from_degrees(from + sweep)}};
    double slope = hypot(unit.x / radii.x, unit.y / radii.y);
    double along = 1 / (radii.x * radii.x * slope), across = 1 / (radii.y * radii.y * slope);
    curve.qxx = across + (along - across) * axis.x * axis.x;
    curve.qxy = (along - across) * axis.x * axis.y;
    curve.qyy = across + (along - across) * axis.y * axis.y;
    for (int end = 0; end < 2; end++) {
        double radius = ellipse_radius(ellipse, curve.units[end]);
        curve.tangents[end] = vec_perp(ellipse_normal(ellipse, curve.units[end]));
        curve.least_radius = lesser(curve.least_radius, radius);
        curve.most_radius = greater(curve.most_radius, radius);
        curve.reach = greater(curve.reach, vec_distance(curve.ends[end], curve.middle));
    }
    double turn = vec_cross(curve.tangents[0], curve.tangents[1]);
    double way = turn > 1e-6 ? vec_cross(vec_sub(curve.ends[1], start), curve.tangents[1]) / turn
                             : curve.reach;
    curve.apex = vec_along(start, curve.tangents[0], way);
    return curve;
}

static bool is_sharper_at_its_end(const Curve *curve) {
    Vec radii = curve->ellipse.radii;
    return (fabs(curve->units[1].x) > fabs(curve->units[0].x)) == (radii.x > radii.y);
}

const Curve *curve_inside_of(const Curve *curve, double radius, Curve *part) {
    if (radius <= curve->least_radius || radius >= curve->most_radius)
        return curve;
    // Solves ellipse_radius for the place.
    const Ellipse *ellipse = &curve->ellipse;
    double a = ellipse->radii.x, b = ellipse->radii.y, pace = cbrt(radius * a * b);
    double share = clamp((pace - b) * (pace + b) / ((a - b) * (a + b)), 0, 1);
    Vec middle = vec_add(curve->units[0], curve->units[1]);
    Vec unit = vec(copysign(sqrt(1 - share), middle.x), copysign(sqrt(share), middle.y));
    bool end = is_sharper_at_its_end(curve);
    *part = *curve;
    part->units[end] = unit;
    part->ends[end] = ellipse_point(ellipse, unit);
    part->tangents[end] = vec_perp(ellipse_normal(ellipse, unit));
    return part;
}

static Foot circle_foot(const Curve *curve, Vec point) {
    Vec gradient = curve_gradient(curve, point);
    double length = vec_length(gradient), height = 2 * curve_level(curve, point) / (1 + length);
    Vec normal = length > 0 ? curve_normal(curve, point) : curve->normal;
    // At the centre, a point that is all but abreast may lie in any direction.
    if (length < 1e-3 &&
        !(vec_dot(normal, curve->tangents[0]) >= 0 && vec_dot(normal, curve->tangents[1]) <= 0)) {
        int end = vec_cross(curve->normal, normal) > 0;
        normal = vec_neg(vec_perp(curve->tangents[end]));
        height = vec_dot(vec_sub(point, curve->ends[end]), normal);
    }
    return (Foot){vec_along(point, normal, -height), normal, height, curve->least_radius};
}

// Newton's method along the ellipse, and halving whenever that leaves the bracket.
static Vec nearest_unit(const Curve *curve, Vec point) {
    const Ellipse *ellipse = &curve->ellipse;
    Vec offset = vec_sub(point, ellipse->center), bracket[] = {curve->units[0], curve->units[1]};
    double behind = curve_overhang(curve, 0, point), ahead = curve_overhang(curve, 1, point);
    Vec unit = vec_unit(vec_lerp(bracket[0], bracket[1], behind / (behind + ahead - 0x1p-900)));
    bool sharp_end = is_sharper_at_its_end(curve);
    for (int step = 0; step < 64; step++) {
        Vec spoke = stretch(ellipse, unit), tangent = stretch(ellipse, vec_perp(unit));
        Vec apart = vec_sub(offset, spoke);
        double pull = vec_dot(apart, tangent),
               stiffness = vec_square(tangent) + vec_dot(apart, spoke);
        Vec next = vec_unit(vec_along(unit, vec_perp(unit), pull / stiffness));
        if (stiffness > 0 && fabs(pull) * curve->ellipse.radii.x * curve->ellipse.radii.y <=
                                 1e-9 * stiffness * vec_square(tangent))
            return next;
        // Beyond the centre of curvature the distance may have a peak. Its dip is on the flatter
        // side.
        bracket[stiffness > 0 ? pull < 0 : sharp_end] = unit;
        bool inside = vec_cross(bracket[0], next) > 0 && vec_cross(next, bracket[1]) > 0;
        unit = stiffness > 0 && inside ? next : vec_unit(vec_add(bracket[0], bracket[1]));
        if (vec_cross(bracket[0], bracket[1]) <= 0x1p-52)
            break;
    }
    return unit;
}

Foot curve_foot(const Curve *curve, Vec point) {
    const Ellipse *ellipse = &curve->ellipse;
    if (ellipse_is_circle(ellipse))
        return circle_foot(curve, point);
    double level = curve_level(curve, point);
    Vec gradient = curve_gradient(curve, point);
    if (curve_is_near(curve, level) && vec_dot(gradient, curve->normal) > 0) {
        double slope = vec_length(gradient);
        Vec normal = curve_normal(curve, point), tangent = vec_perp(normal);
        return (Foot){vec_along(point, normal, -level / slope), normal, level / slope,
                      slope / vec_dot(tangent, curve_bend(curve, tangent))};
    }
    Vec unit = nearest_unit(curve, point);
    Vec foot = ellipse_point(ellipse, unit), normal = ellipse_normal(ellipse, unit);
    return (Foot){foot, normal, vec_dot(vec_sub(point, foot), normal),
                  ellipse_radius(ellipse, unit)};
}

bool curve_point_facing(const Curve *curve, Vec normal, Vec *point) {
    if (vec_dot(normal, curve->tangents[0]) < -0x1p-50 ||
        vec_dot(normal, curve->tangents[1]) > 0x1p-50 || vec_dot(normal, curve->normal) <= 0)
        return false;
    const Ellipse *ellipse = &curve->ellipse;
    Vec local = ellipse_local(ellipse, normal);
    Vec unit = vec_unit(vec(local.x * ellipse->radii.x, local.y * ellipse->radii.y));
    // On a circle, once more from nearby: the first answer has the centre's rounding.
    *point = ellipse_point(ellipse, unit);
    if (ellipse_is_circle(ellipse))
        *point = circle_foot(curve, *point).point;
    return true;
}
