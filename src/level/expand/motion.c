#include "level/expand/motion.h"

#include <float.h>

static Motion motion_then(Motion first, Motion second) {
    return (Motion){affine_then(first.map, second.map), motion_angle(&second, first.turn),
                    first.mirrors != second.mirrors};
}

Motion motion_turn(double angle, Vec about) {
    return (Motion){affine_turn(angle, about), angle, false};
}

static Motion step_motion(const RepeatStep *step, double times) {
    if (step->mirrors)
        return (Motion){affine_mirror(step->mirror[0], step->mirror[1]),
                        2 * vec_degrees(vec_sub(step->mirror[1], step->mirror[0])), true};
    if (step->turn != 0)
        return motion_turn(times * step->turn, step->about);
    return (Motion){affine_move(vec_scale(step->offset, times)), 0, false};
}

double repeat_count(const Repeat *repeat) {
    double count = 1;
    for (size_t i = 0; i < repeat->count; i++)
        count *= repeat->items[i].count;
    return count;
}

Motion repeat_motion(const Repeat *repeat, size_t copy) {
    Motion motion = {affine_identity(), 0, false};
    for (size_t i = 0; i < repeat->count && copy > 0; i++) {
        size_t count = (size_t)repeat->items[i].count;
        if (copy % count)
            motion = motion_then(motion, step_motion(&repeat->items[i], (double)(copy % count)));
        copy /= count;
    }
    return motion;
}

// The nearest number of 12 digits, if only the rounding of terms as large as `terms` parts them.
static double tidy(double number, double terms) {
    double scale = 1e11;
    for (; terms * scale >= 1e12 && scale > 1; scale /= 10) {
    }
    for (; terms * scale < 1e11 && scale < 1e22; scale *= 10) {
    }
    double near = round(number * scale) / scale + 0; // no negative zero
    return fabs(near - number) <= 4 * DBL_EPSILON * terms ? near : number;
}

static Vec tidy_vec(Vec vector, double terms) {
    return vec(tidy(vector.x, terms), tidy(vector.y, terms));
}

static double reach_of(Vec vector) {
    return greater(fabs(vector.x), fabs(vector.y));
}

Vec motion_point(const Motion *motion, Vec point) {
    return tidy_vec(affine_point(motion->map, point),
                    reach_of(point) + reach_of(motion->map.shift));
}

Vec motion_vector(const Motion *motion, Vec vector) {
    if (motion->turn == 0 && !motion->mirrors)
        return vector;
    return tidy_vec(affine_vector(motion->map, vector), reach_of(vector));
}

double motion_angle(const Motion *motion, double angle) {
    if (motion->turn == 0)
        return motion->mirrors ? -angle : angle;
    return tidy(motion->turn + (motion->mirrors ? -angle : angle),
                fabs(motion->turn) + fabs(angle));
}
