// Where the steps of a path lead, and how they change when the plane does.
#include <float.h>

#include "base/text.h"
#include "level/path/path_data.h"

// Lengths that differ by this share or less differ only by rounding.
#define ROUNDING (16 * DBL_EPSILON)

// ---- Arcs ----

static Vec tilt_of(const PathStep *step) {
    return step->radii.x == step->radii.y ? vec(1, 0) : vec_from_degrees(step->tilt);
}

// From the middle of the chord to the arc's end, where the ellipse is the unit circle.
static Vec half_chord(Vec from, const PathStep *step) {
    Vec tilt = tilt_of(step);
    Vec half = vec_turn(vec_scale(vec_sub(step->to, from), 0.5), vec(tilt.x, -tilt.y));
    return vec(half.x / step->radii.x, half.y / step->radii.y);
}

// Near half a turn the centre moves by the square root of an error in the ends, so an arc that is
// a half but for rounding is taken as exactly that.
static bool is_half(Vec from, const PathStep *step) {
    double far = greater(vec_length(from), vec_length(step->to));
    double blur = ROUNDING * (1 + far / lesser(step->radii.x, step->radii.y));
    return vec_length(half_chord(from, step)) >= greater(1 - blur, 0.5);
}

// From the centre to ellipse_point(unit).
static Vec spoke(const Ellipse *ellipse, Vec unit) {
    return vec_turn(vec(unit.x * ellipse->radii.x, unit.y * ellipse->radii.y), ellipse->axis);
}

Arc path_step_arc(Vec from, const PathStep *step) {
    Vec half = half_chord(from, step);
    double sine = vec_length(half), grown = is_half(from, step) ? sine : 1;
    Ellipse ellipse = {.radii = vec_scale(step->radii, grown), .axis = tilt_of(step)};
    half = vec(half.x / grown, half.y / grown);
    sine /= grown;
    double cosine = sqrt((1 - sine) * (1 + sine)) * (step->large ? -1 : 1);
    Vec inward = vec_scale(vec_perp(vec_unit(half)), step->sweep ? cosine : -cosine);
    ellipse.center = vec_add(vec_lerp(from, step->to, 0.5), spoke(&ellipse, inward));
    return (Arc){ellipse, .from = vec_degrees(vec_sub(vec(0, 0), vec_add(half, inward))),
                 .sweep = 2 * vec_degrees(vec(cosine, step->sweep ? sine : -sine))};
}

// The map splits into a turn and a mirror, each with a scale. Their sum is the longer radius of
// the new ellipse, and their difference the shorter.
static void transform_ellipse(PathStep *step, Affine map) {
    Vec tilt = tilt_of(step);
    Vec a = affine_vector(map, vec_scale(tilt, step->radii.x));
    Vec b = affine_vector(map, vec_scale(vec_perp(tilt), step->radii.y));
    Vec turn = vec((a.x + b.y) / 2, (a.y - b.x) / 2);
    Vec mirror = vec((a.x - b.y) / 2, (a.y + b.x) / 2);
    double turned = vec_length(turn), mirrored = vec_length(mirror);
    double longer = turned + mirrored;
    if (lesser(turned, mirrored) <= ROUNDING * longer) {
        step->radii = vec(greater(turned, mirrored), greater(turned, mirrored));
        step->tilt = 0;
    } else {
        step->radii = vec(longer, fabs(vec_cross(a, b)) / longer);
        step->tilt = remainder((vec_degrees(turn) + vec_degrees(mirror)) / 2, 180);
    }
    if (fabs(step->tilt) == 90) {
        step->radii = vec(step->radii.y, step->radii.x);
        step->tilt = 0;
    }
    step->sweep ^= affine_mirrors(map);
}

// ---- Béziers ----

void path_step_cubic(Vec from, const PathStep *step, Vec points[4]) {
    bool cubic = step->verb == PATH_CUBIC;
    points[0] = from;
    points[1] = cubic ? step->controls[0] : vec_lerp(from, step->controls[0], 2.0 / 3);
    points[2] = cubic ? step->controls[1] : vec_lerp(step->to, step->controls[0], 2.0 / 3);
    points[3] = step->to;
}

// De Casteljau's construction, on `count` points that it uses up.
static Vec blend(Vec *points, int count, double share) {
    while (--count > 0)
        for (int i = 0; i < count; i++)
            points[i] = vec_along(vec_scale(points[i], 1 - share), points[i + 1], share);
    return points[0];
}

// Where a control point lies on an end, the curve starts from rest, and the first derivative
// that is not zero gives its direction.
static Vec bezier_tangent(Vec points[4], double share) {
    for (int count = 3; count > 0; count--) {
        Vec copy[3];
        for (int i = 0; i < count; i++)
            copy[i] = points[i] = vec_sub(points[i + 1], points[i]);
        Vec derivative = blend(copy, count, share);
        if (!vec_is_zero(derivative))
            return vec_unit(count == 2 && share == 1 ? vec_neg(derivative) : derivative);
    }
    return vec(0, 0);
}

// ---- Any step ----

Vec path_step_point(Vec from, const PathStep *step, double share) {
    if (share == 0 || share == 1)
        return share == 0 ? from : step->to;
    if (step->verb == PATH_ARC) {
        Arc arc = path_step_arc(from, step);
        return arc_point(&arc, share);
    }
    if (!path_step_is_bezier(step))
        return vec_lerp(from, step->to, share);
    Vec points[4];
    path_step_cubic(from, step, points);
    return blend(points, 4, share);
}

Vec path_step_tangent(Vec from, const PathStep *step, double share) {
    if (step->verb == PATH_ARC) {
        Arc arc = path_step_arc(from, step);
        Vec along =
            vec_perp(ellipse_normal(&arc.ellipse, vec_from_degrees(arc.from + share * arc.sweep)));
        return step->sweep ? along : vec_neg(along);
    }
    if (!path_step_is_bezier(step))
        return vec_unit(vec_sub(step->to, from));
    Vec points[4];
    path_step_cubic(from, step, points);
    return bezier_tangent(points, share);
}

// The two shares at which a curve runs square to an axis. They may be out of range, or NaN.
static Vec extreme_shares(Vec from, const PathStep *step, Vec axis) {
    if (step->verb == PATH_ARC) {
        Arc arc = path_step_arc(from, step);
        double angle = vec_degrees(vec(vec_dot(spoke(&arc.ellipse, vec(1, 0)), axis),
                                       vec_dot(spoke(&arc.ellipse, vec(0, 1)), axis)));
        double first = fmod((angle - arc.from) * (step->sweep ? 1 : -1) + 360, 180);
        return vec_scale(vec(first, first + 180), 1 / fabs(arc.sweep));
    }
    Vec points[4];
    double rises[3];
    path_step_cubic(from, step, points);
    for (int i = 0; i < 3; i++)
        rises[i] = vec_dot(vec_sub(points[i + 1], points[i]), axis);
    double a = rises[0] - 2 * rises[1] + rises[2], b = rises[1] - rises[0], c = rises[0];
    double q = -b - copysign(sqrt(b * b - a * c), b);
    return vec(q / a, c / q);
}

static Box include_share(Box box, Vec from, const PathStep *step, double share) {
    return share > 0 && share < 1 ? box_include(box, path_step_point(from, step, share)) : box;
}

// ---- Whole paths ----

bool path_data_has_beziers(const PathData *path) {
    for (size_t i = 0; i < path->count; i++)
        if (path_step_is_bezier(&path->items[i]))
            return true;
    return false;
}

Box path_data_bounds(const PathData *path) {
    Box box = box_empty();
    for (size_t i = 1; i < path->count; i++) {
        const PathStep *step = &path->items[i];
        Vec from = step[-1].to;
        if (step->verb != PATH_MOVE)
            box = box_include(box_include(box, from), step->to);
        for (int axis = 0; axis < 2 && (step->verb == PATH_ARC || path_step_is_bezier(step));
             axis++) {
            Vec shares = extreme_shares(from, step, box_normal(axis));
            box = include_share(include_share(box, from, step, shares.x), from, step, shares.y);
        }
    }
    return box;
}

// An arc that has lost its width or its length is a line.
static void mend_arc(PathStep *step) {
    if (!(step->radii.x > 0 && step->radii.y > 0) || vec_equal(step->to, step[-1].to))
        *step = (PathStep){.verb = PATH_LINE, .to = step->to};
}

void path_data_transform(PathData *path, Affine map) {
    for (size_t i = 0; i < path->count; i++) {
        PathStep *step = &path->items[i];
        step->to = affine_point(map, step->to);
        for (int k = 0; k < 2 && path_step_is_bezier(step); k++)
            step->controls[k] = affine_point(map, step->controls[k]);
        if (step->verb == PATH_ARC) {
            transform_ellipse(step, map);
            mend_arc(step);
        }
    }
}

static Vec rounded(Vec point, int decimals) {
    return vec(text_round(point.x, decimals), text_round(point.y, decimals));
}

// Radii that are too short grow to make exactly half a turn, so those of a half are rounded down.
static void round_arc(PathStep *step, bool half, int decimals) {
    Vec radii = step->radii;
    step->radii = rounded(radii, decimals);
    step->tilt = text_round(step->tilt, decimals > 6 ? decimals : 6);
    mend_arc(step);
    if (step->verb == PATH_ARC && half && !is_half(step[-1].to, step)) {
        radii = vec_scale(step->radii, vec_length(half_chord(step[-1].to, step)));
        double down = pow(10, -decimals) / 2;
        step->radii = rounded(vec_sub(radii, vec(down, down)), decimals);
        mend_arc(step);
    }
}

void path_data_round(PathData *path, int decimals) {
    Vec from = {0};
    for (size_t i = 0; i < path->count; i++) {
        PathStep *step = &path->items[i];
        bool half = step->verb == PATH_ARC && is_half(from, step);
        if (half)
            step->radii = path_step_arc(from, step).ellipse.radii;
        from = step->to;
        step->to = rounded(step->to, decimals);
        for (int k = 0; k < 2 && path_step_is_bezier(step); k++)
            step->controls[k] = rounded(step->controls[k], decimals);
        if (step->verb == PATH_ARC)
            round_arc(step, half, decimals);
    }
}
