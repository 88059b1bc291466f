#include "geom/path.h"

#include "geom/polynomial.h"

// Twice the integral of sqrt(along^2 + across^2) over `along`.
static double arc_integral(double along, double across) {
    double straight = along * hypot(along, across);
    return across > 1e-12 * fabs(along) ? straight + across * across * asinh(along / across)
                                        : straight;
}

double path_length(const Path *path, double time) {
    double pull = vec_length(path->acceleration), speed = vec_length(path->velocity);
    if (pull * time <= 1e-3 * speed) {
        // The closed form would cancel, and Simpson's rule is exact to rounding.
        double middle = vec_length(path_velocity(path, time / 2));
        return time * (speed + 4 * middle + vec_length(path_velocity(path, time))) / 6;
    }
    double along = vec_dot(path->velocity, path->acceleration) / pull;
    double across = fabs(vec_cross(path->velocity, path->acceleration)) / pull;
    return (arc_integral(along + pull * time, across) - arc_integral(along, across)) / (2 * pull);
}

typedef struct {
    double value, slope;
} Sample;

typedef Sample Measure(const Path *path, double time);

// The time between two others at which a monotonic measure equals `target`: Newton's method,
// falling back on halving whenever it leaves the bracket.
static inline double solve(Measure *measure, const Path *path, double target, double below,
                           double above) {
    double time = (below + above) / 2;
    for (int step = 0; step < 200; step++) {
        Sample sample = measure(path, time);
        *(sample.value < target ? &below : &above) = time;
        double next = time - (sample.value - target) / sample.slope;
        if (fabs(next - time) <= 0x1p-50 * time)
            break;
        if (!((next - below) * (next - above) < 0))
            next = (below + above) / 2;
        if (next == below || next == above)
            break;
        time = next;
    }
    return time;
}

static Sample measure_length(const Path *path, double time) {
    return (Sample){path_length(path, time), vec_length(path_velocity(path, time))};
}

double path_time_of_length(const Path *path, double length, double limit) {
    return length > 0 ? solve(measure_length, path, length, 0, limit) : 0;
}

static Sample measure_distance(const Path *path, double time) {
    Vec point = path_point(path, time);
    double distance = vec_length(point);
    return (Sample){distance, vec_dot(point, path_velocity(path, time)) / distance};
}

// Half the rate at which the squared distance grows: a cubic.
static Sample measure_retreat(const Path *path, double time) {
    Vec point = path_point(path, time), velocity = path_velocity(path, time);
    return (Sample){vec_dot(point, velocity),
                    vec_square(velocity) + vec_dot(point, path->acceleration)};
}

// Cuts the time up to `limit` where the cubic turns, so that each part holds at most one turn of
// the distance. Then it looks for the first approach that gets deep enough.
static double parabola_meets_circle(const Path *path, double radius, double depth, double limit) {
    double square = vec_square(path->acceleration);
    double middle = -vec_dot(path->velocity, path->acceleration) / square;
    double spread = middle * middle - measure_retreat(path, 0).slope / (1.5 * square);
    spread = sqrt(greater(spread, 0));
    double cuts[] = {0, clamp(middle - spread, 0, limit), clamp(middle + spread, 0, limit), limit};

    double approach_start = 0;
    for (int i = 0; i < 3; i++) {
        double start = cuts[i], end = cuts[i + 1];
        if (start == end)
            continue;
        bool nearing_at_start = measure_retreat(path, start).value < 0;
        bool nearing_at_end = measure_retreat(path, end).value < 0;
        if (!nearing_at_start && !nearing_at_end)
            continue;
        if (!nearing_at_start)
            approach_start = solve(measure_retreat, path, 0, end, start);
        double nearest = nearing_at_end ? end : solve(measure_retreat, path, 0, start, end);
        if (vec_length(path_point(path, nearest)) >= depth)
            continue;
        if (vec_length(path_point(path, approach_start)) <= radius)
            return approach_start;
        return solve(measure_distance, path, radius, nearest, approach_start);
    }
    return INFINITY;
}

double path_meets_circle(const Path *path, double radius, double slack, double limit) {
    bool straight = vec_is_zero(path->acceleration);
    if (straight && vec_dot(path->position, path->velocity) >= 0)
        return INFINITY;
    double distance = vec_length(path->position), depth = lesser(radius, distance) - slack;
    if (depth <= 0)
        return INFINITY;
    if (straight) {
        double time = line_meets_circle(path->position, path->velocity, radius, depth);
        return time <= limit ? time : INFINITY;
    }
    // The circle lies behind its nearest tangent, and is out of reach once the pull has won.
    Vec outward = vec_scale(path->position, 1 / distance);
    double soonest = path_meets_line(path, distance - radius, outward, 0);
    if (soonest > limit || soonest == INFINITY)
        return INFINITY;
    double latest = gap_closes(distance + radius, vec_length(path->velocity),
                               -vec_length(path->acceleration), 0);
    return parabola_meets_circle(path, radius, depth, lesser(limit, latest));
}

double path_meets_bend(const Path *path, Vec normal, double curvature, double limit) {
    // The circle is where normal . p = curvature |p|^2 / 2, which holds for a line too.
    Vec p = path->position, v = path->velocity, half = vec_scale(path->acceleration, 0.5);
    Vec facing = vec_along(normal, p, -curvature);
    Polynomial gap = {{vec_dot(normal, p) - curvature * vec_square(p) / 2, vec_dot(facing, v),
                       vec_dot(facing, half) - curvature * vec_square(v) / 2,
                       -curvature * vec_dot(v, half), -curvature * vec_square(half) / 2}};
    return gap.terms[0] > 0 ? polynomial_first_root(&gap, limit) : 0;
}
