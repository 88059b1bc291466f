// A biarc is two arcs that share a tangent, and that match the ends and end tangents of a stretch
// of the curve. Each stretch is made about as long as the tolerances allow.
#include "level/path/biarc.h"

#include <float.h>

#include "level/path/path_data.h"

// As shares of the level's size. The errors are only sampled, so some room is left.
#define FARTHEST_OFF 0.7e-7
#define LONGEST_RADIUS 1e5 // beyond it, rounding in the centre would show; the link is straight

// A ray that a parabola reflects may miss the focus by this share of the parabola's width, or by
// this share of the level's size if that is more.
#define MISS_OF_WIDTH 5e-5
#define MISS_OF_LEVEL 5e-7

enum { SAMPLES = 6 }; // a biarc is furthest off at the thirds, and most askew at the middle

// With its first point moved to the origin, for precision.
typedef struct {
    PathStep step;
    Vec origin;
    double size;
    double focusing; // for a parabola, the most that its slope's error times focal_distance may be
    Vec start, bend, twist; // its first, second and third derivatives at its start
} Curve;

typedef struct {
    Vec at, along;
} Pose;

// One arc of a biarc.
typedef struct {
    Pose from;
    Vec to;
    double curvature; // above 0 to the left
} Half;

// Where the curve all but stands still, as at a cusp, its polynomial gives no direction.
static Pose pose_at(const Curve *curve, double share) {
    Vec pace = vec_along(curve->start, vec_along(curve->bend, curve->twist, share / 2), share);
    if (share == 1 || !(vec_square(pace) > 1e-8 * vec_square(curve->bend) + DBL_MIN))
        return (Pose){path_step_point(vec(0, 0), &curve->step, share),
                      path_step_tangent(vec(0, 0), &curve->step, share)};
    Vec mean = vec_along(curve->start, vec_along(curve->bend, curve->twist, share / 3), share / 2);
    return (Pose){vec_scale(mean, share), vec_unit(pace)};
}

static double angle_from(Vec a, Vec b) {
    return atan2(vec_cross(a, b), vec_dot(a, b));
}

static Half half_to(const Curve *curve, Pose from, Vec to) {
    Vec chord = vec_sub(to, from.at);
    double curvature = 2 * vec_cross(from.along, chord) / vec_square(chord);
    if (fabs(curvature) * curve->size * LONGEST_RADIUS > 1)
        return (Half){from, to, curvature};
    return (Half){{from.at, vec_unit(chord)}, to, 0};
}

// The joint is equally far from both ends. False if the stretch turns too much for one biarc.
static bool fit(const Curve *curve, Pose from, Pose to, Half halves[2]) {
    Vec chord = vec_sub(to.at, from.at), unit = vec_unit(chord);
    if (vec_dot(unit, from.along) < M_SQRT1_2 || vec_dot(unit, to.along) < M_SQRT1_2)
        return false;
    double leaves = angle_from(unit, from.along), arrives = angle_from(unit, to.along);
    Pose joint = {
        vec_along(vec_lerp(from.at, to.at, 0.5), vec_perp(chord), tan((leaves - arrives) / 4) / 2),
        vec_turn(unit, vec_from_degrees(-degrees(leaves + arrives) / 2))};
    halves[0] = half_to(curve, from, joint.at);
    halves[1] = half_to(curve, joint, to.at);
    return true;
}

static double focal_distance(const Curve *curve, double share) {
    return vec_square(vec_along(curve->start, curve->bend, share)) / (2 * vec_length(curve->bend));
}

// The sixth power of how many times longer the stretch is than it may be, by the errors at one
// point of the curve. The distance grows with the cube of the length, and the angle with its
// square.
static double excess_at(const Curve *curve, const Half halves[2], double share) {
    Pose pose = pose_at(curve, share);
    const Half *half = &halves[vec_dot(vec_sub(pose.at, halves[0].to), halves[1].from.along) > 0];
    Vec offset = vec_sub(pose.at, half->from.at);
    Vec along = vec_along(half->from.along, vec_perp(offset), half->curvature);
    double off = half->curvature * vec_square(offset) / 2 - vec_cross(half->from.along, offset);
    if (vec_dot(along, pose.along) < 0) // the curve doubles back
        return INFINITY;
    off /= FARTHEST_OFF * curve->size;
    if (curve->focusing == 0)
        return off * off;
    double lever = lesser(focal_distance(curve, share), 100 * curve->size);
    double askew = fabs(vec_cross(along, pose.along)) * lever / curve->focusing;
    return greater(off * off, askew * askew * askew);
}

static double excess_of(const Curve *curve, const Half halves[2], double from, double to) {
    double excess = 0;
    for (int i = 1; i < SAMPLES; i++)
        excess = greater(excess, excess_at(curve, halves, from + (to - from) * i / SAMPLES));
    return cbrt(sqrt(excess));
}

// Whether a whole stretch is within the tolerance of its start, as it is round a cusp.
static bool is_speck(const Curve *curve, Vec start, double from, double to) {
    for (int i = SAMPLES; i > 0; i--) {
        Vec at = path_step_point(vec(0, 0), &curve->step, from + (to - from) * i / SAMPLES);
        if (vec_distance(at, start) > FARTHEST_OFF * curve->size / 2)
            return false;
    }
    return true;
}

static Link link_of(const Curve *curve, const Half *half) {
    Link link = {.to = vec_add(curve->origin, half->to)};
    if (half->curvature == 0)
        return link;
    double radius = 1 / fabs(half->curvature);
    Vec inward = vec_scale(vec_perp(half->from.along), 1 / half->curvature);
    Vec center = vec_add(curve->origin, vec_add(half->from.at, inward));
    link.arc.ellipse = (Ellipse){center, {radius, radius}, {1, 0}};
    link.arc.from = vec_degrees(vec_neg(inward));
    link.arc.sweep = 2 * degrees(angle_from(half->from.along, vec_sub(half->to, half->from.at)));
    return link;
}

static Curve curve_of(const Vec cubic[4], double size) {
    Vec a = vec_sub(cubic[1], cubic[0]), b = vec_sub(cubic[2], cubic[0]);
    Vec end = vec_sub(cubic[3], cubic[0]);
    // Far from the origin, rounding can leave a level with less size than its own curve.
    size = greater(size, (vec_length(a) + vec_length(b) + vec_length(end)) / 100);
    Curve curve = {{PATH_CUBIC, end, .controls = {a, b}},
                   cubic[0],
                   size,
                   .start = vec_scale(a, 3),
                   .bend = vec_scale(vec_along(b, a, -2), 6),
                   .twist = vec_scale(vec_along(end, vec_sub(a, b), 3), 6)};
    if (vec_length(curve.twist) / 6 < 1e-6 * vec_length(curve.bend)) {
        double width = fabs(vec_cross(end, vec_unit(curve.bend)));
        curve.focusing = greater(MISS_OF_WIDTH * width, MISS_OF_LEVEL * size) / 2;
    }
    return curve;
}

void biarc_follow(const Vec cubic[4], double size, Links *links) {
    Curve curve = curve_of(cubic, size);
    Pose from = pose_at(&curve, 0);
    for (double done = 0, stride = 1; done < 1;) {
        // What is left is shared out evenly, so that no sliver remains at the end.
        double strides = ceil((1 - done) / stride), next = done + (1 - done) / strides;
        next = strides == 1 ? 1 : next;
        Pose to = pose_at(&curve, next);
        Half halves[2] = {0};
        bool fits = fit(&curve, from, to, halves);
        double excess = fits ? excess_of(&curve, halves, done, next) : INFINITY;
        bool straight = excess <= 1 ? halves[0].curvature == 0 && halves[1].curvature == 0
                                    : is_speck(&curve, from.at, done, next);
        stride = (next - done) * (straight ? 2 : 0.95 / clamp(excess, 0.5, 4));
        if (excess > 1 && !straight)
            continue;
        if (!straight)
            array_push(links, link_of(&curve, &halves[0]));
        array_push(links, link_of(&curve, straight ? &(Half){.to = to.at} : &halves[1]));
        from = to;
        done = next;
    }
    links->items[links->count - 1].to = cubic[3];
}
