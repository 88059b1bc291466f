#include "edit/curve.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

#define SMOOTH 1e-3 // radians: a joint that turns less was meant to be smooth

// ---- Reading and writing ----

static void close_part(PathData *path, Vec start) {
    if (path->count && !vec_equal(path->items[path->count - 1].to, start))
        array_push(path, (PathStep){.verb = PATH_LINE, .to = start});
    array_push(path, (PathStep){.verb = PATH_CLOSE, .to = start});
}

PathData curve_read(const cJSON *object, bool closed) {
    PathData given = {0}, path = {0};
    PathError error;
    path_data_parse(json_text(object, "path", ""), &given, &error);
    const cJSON *item;
    cJSON_ArrayForEach (item, json_get(object, "points")) {
        PathStep step = {.verb = given.count ? PATH_LINE : PATH_MOVE};
        json_to_point(item, &step.to);
        array_push(&given, step);
    }
    Vec start = {0};
    for (size_t i = 0; i < given.count; i++) {
        PathStep step = given.items[i];
        bool ends = i + 1 == given.count || given.items[i + 1].verb == PATH_MOVE;
        start = step.verb == PATH_MOVE ? step.to : start;
        if (step.verb != PATH_CLOSE)
            array_push(&path, step);
        if (step.verb == PATH_CLOSE || (ends && closed))
            close_part(&path, start);
    }
    array_free(&given);
    return path;
}

cJSON *curve_write(PathData *path) {
    size_t kept = 0;
    double size = 1e-100;
    for (size_t i = 0; i < path->count; i++) {
        bool before_close = i + 1 < path->count && path->items[i + 1].verb == PATH_CLOSE;
        size = greater(size, vec_length(path->items[i].to));
        if (!(before_close && path->items[i].verb == PATH_LINE))
            path->items[kept++] = path->items[i];
    }
    path->count = kept;
    path_data_round(path, 13 - (int)floor(log10(size)));
    char *text = path_data_text(path);
    cJSON *value = cJSON_CreateString(text);
    free(text);
    array_free(path);
    return value;
}

// ---- A smooth curve through points ----

static Vec rough(Vec vector) {
    int decimals = 2 - (int)floor(log10(greater(vec_length(vector), 1e-100)));
    return vec(text_round(vector.x, decimals), text_round(vector.y, decimals));
}

// From a point to the control point after it. Points evenly round a circle give that circle.
static Vec lead_between(Vec before, Vec at, Vec after) {
    Vec in = vec_sub(at, before), out = vec_sub(after, at);
    double cosine = cos(vec_angle_between(in, out) / 4);
    double length = lesser(vec_length(in), vec_length(out)) / (3 * cosine * cosine);
    return rough(vec_scale(vec_unit(vec_add(vec_unit(in), vec_unit(out))), length));
}

// At an open end, the tangent is its neighbour's, mirrored in the chord between them.
static Vec lead_at(const Vec *points, size_t count, bool closed, size_t i) {
    if (closed || (i > 0 && i + 1 < count))
        return lead_between(points[(i + count - 1) % count], points[i], points[(i + 1) % count]);
    size_t inner = i == 0 ? 1 : count - 2;
    if (count == 2)
        return rough(vec_scale(vec_sub(points[1], points[0]), 1.0 / 3));
    Affine mirror = affine_mirror(points[i], points[inner]);
    return rough(affine_vector(mirror, lead_at(points, count, closed, inner)));
}

PathData curve_through(const Vec *points, size_t count, bool closed) {
    PathData path = {0};
    array_push(&path, (PathStep){.verb = PATH_MOVE, .to = points[0]});
    for (size_t i = 0; i + !closed < count; i++) {
        size_t next = (i + 1) % count;
        PathStep step = {.verb = PATH_CUBIC, .to = points[next]};
        step.controls[0] = vec_add(points[i], lead_at(points, count, closed, i));
        step.controls[1] = vec_sub(points[next], lead_at(points, count, closed, next));
        array_push(&path, step);
    }
    if (closed)
        close_part(&path, points[0]);
    return path;
}

// ---- Nodes ----

static bool has_verb(const PathData *path, size_t step, PathVerb verb) {
    return step < path->count && path->items[step].verb == verb;
}

bool curve_is_node(const PathData *path, size_t step) {
    return !has_verb(path, step, PATH_CLOSE) && !has_verb(path, step + 1, PATH_CLOSE);
}

static size_t part_start(const PathData *path, size_t step) {
    while (!has_verb(path, step, PATH_MOVE))
        step--;
    return step;
}

// The last step of a part that draws anything.
static size_t part_last(const PathData *path, size_t step) {
    while (step + 1 < path->count && !has_verb(path, step + 1, PATH_MOVE) &&
           !has_verb(path, step + 1, PATH_CLOSE))
        step++;
    return step;
}

// The steps that arrive at and leave a node; NULL at an open end.
static PathStep *arriving(const PathData *path, size_t node) {
    if (!has_verb(path, node, PATH_MOVE))
        return &path->items[node];
    size_t last = part_last(path, node);
    return has_verb(path, last + 1, PATH_CLOSE) ? &path->items[last] : NULL;
}

static PathStep *leaving(const PathData *path, size_t node) {
    return part_last(path, node) > node ? &path->items[node + 1] : NULL;
}

static bool is_verb(const PathStep *step, PathVerb verb) {
    return step && step->verb == verb;
}

// Makes the start of a closed part, and its close, follow the step that comes back to it.
static void rejoin(PathData *path, size_t step) {
    size_t last = part_last(path, step);
    if (has_verb(path, last + 1, PATH_CLOSE))
        path->items[part_start(path, step)].to = path->items[last + 1].to = path->items[last].to;
}

static void insert_step(PathData *path, size_t index, PathStep step) {
    array_push(path, step);
    memmove(path->items + index + 1, path->items + index, (path->count - 1 - index) * sizeof step);
    path->items[index] = step;
}

static void remove_step(PathData *path, size_t index) {
    assert(path->items && index < path->count);
    path->count--;
    memmove(path->items + index, path->items + index + 1, (path->count - index) * sizeof(PathStep));
}

void curve_move_node(PathData *path, size_t node, Vec to) {
    Vec shift = vec_sub(to, path->items[node].to);
    PathStep *in = arriving(path, node), *out = leaving(path, node);
    if (is_verb(in, PATH_CUBIC))
        in->controls[1] = vec_add(in->controls[1], shift);
    if (is_verb(out, PATH_CUBIC))
        out->controls[0] = vec_add(out->controls[0], shift);
    (in ? in : &path->items[node])->to = to;
    rejoin(path, node);
}

void curve_move_control(PathData *path, size_t step, int control, Vec to) {
    size_t node = control == 0                ? step - 1
                  : curve_is_node(path, step) ? step
                                              : part_start(path, step);
    PathStep *moved = &path->items[step], *other = (control ? leaving : arriving)(path, node);
    Vec at = path->items[node].to, lead = vec_sub(moved->controls[control], at);
    moved->controls[control] = to;
    if (moved->verb != PATH_CUBIC || !is_verb(other, PATH_CUBIC) || vec_equal(to, at))
        return;
    Vec *opposite = &other->controls[1 - control], back = vec_sub(at, *opposite);
    if (vec_is_zero(lead) || vec_angle_between(lead, back) > SMOOTH)
        return;
    bool even = fabs(vec_length(back) / vec_length(lead) - 1) < SMOOTH;
    *opposite = vec_along(at, vec_sub(at, to), even ? 1 : vec_length(back) / vec_distance(at, to));
}

void curve_bend_arc(PathData *path, size_t step, Vec through) {
    PathStep *arc = &path->items[step];
    Vec back = vec_sub(arc[-1].to, through), on = vec_sub(arc->to, through);
    double angle = vec_angle_between(back, on);
    if (sin(angle) < SMOOTH)
        return;
    double radius = vec_distance(arc[-1].to, arc->to) / (2 * sin(angle));
    *arc = (PathStep){PATH_ARC, arc->to, .radii = {radius, radius},
                      .large = angle<M_PI / 2, .sweep = vec_cross(on, back)> 0};
}

// ---- Adding and removing nodes ----

static size_t split(PathData *path, size_t index, double share) {
    PathStep *second = &path->items[index], first = *second;
    Vec from = second[-1].to, cubic[4];
    first.to = path_step_point(from, second, share);
    if (second->verb == PATH_ARC) {
        Arc arc = path_step_arc(from, second);
        first.radii = second->radii = arc.ellipse.radii;
        first.large = fabs(arc.sweep) * share > 180;
        second->large = fabs(arc.sweep) * (1 - share) > 180;
    } else if (path_step_is_bezier(second)) { // de Casteljau
        path_step_cubic(from, second, cubic);
        Vec middle = vec_lerp(cubic[1], cubic[2], share);
        first.verb = second->verb = PATH_CUBIC;
        first.controls[0] = vec_lerp(cubic[0], cubic[1], share);
        first.controls[1] = vec_lerp(first.controls[0], middle, share);
        second->controls[1] = vec_lerp(cubic[2], cubic[3], share);
        second->controls[0] = vec_lerp(middle, second->controls[1], share);
    }
    insert_step(path, index, first);
    return index;
}

// In short decimals, which keep the new numbers short, and never quite at an end.
static double nearest_share(const PathStep *step, Vec point, double *distance) {
    enum { PIECES = 20 };
    double best = 0;
    Vec from = step[-1].to;
    *distance = INFINITY;
    for (int k = 0; k < PIECES; k++) {
        Vec to = path_step_point(step[-1].to, step, (k + 1.0) / PIECES);
        double gap = vec_distance(vec_nearest_on_segment(point, from, to), point);
        if (gap < *distance) {
            *distance = gap;
            best = k + (vec_distance(point, to) < vec_distance(point, from));
        }
        from = to;
    }
    return clamp(best, 1, PIECES - 1) / PIECES;
}

size_t curve_split_near(PathData *path, Vec point) {
    size_t nearest = 1;
    double least = INFINITY, distance;
    for (size_t i = 1; i < path->count; i++) {
        if (has_verb(path, i, PATH_MOVE) || has_verb(path, i, PATH_CLOSE))
            continue;
        nearest_share(&path->items[i], point, &distance);
        nearest = distance < least ? i : nearest;
        least = lesser(distance, least);
    }
    return split(path, nearest, nearest_share(&path->items[nearest], point, &distance));
}

size_t curve_split_after(PathData *path, size_t node) {
    assert(path->items && node < path->count);
    const PathStep *in = arriving(path, node), *out = leaving(path, node), *only = in ? in : out;
    if (in && out)
        return split(path, node + 1, 0.5);
    // The new step has no length until its end is moved, but already leaves smoothly.
    Vec at = path->items[node].to;
    PathStep step = {.verb = is_verb(only, PATH_CUBIC) ? PATH_CUBIC : PATH_LINE, .to = at};
    for (int end = 0; end < 2 && step.verb == PATH_CUBIC; end++) {
        Vec lead = vec_sub(at, only->controls[in != NULL]);
        step.controls[end] = vec_along(at, lead, (end == 0) == (in != NULL) ? 1 : -1);
    }
    insert_step(path, node + 1, step);
    return in ? node + 1 : node;
}

bool curve_remove_node(PathData *path, size_t node) {
    size_t start = part_start(path, node), last = part_last(path, node);
    PathStep *in = arriving(path, node), *out = leaving(path, node);
    if (last - start <= (has_verb(path, last + 1, PATH_CLOSE) ? 3U : 1U))
        return false;
    if (!out) {
        remove_step(path, node);
        return true;
    }
    if (is_verb(in, PATH_CUBIC) && out->verb == PATH_CUBIC)
        in->controls[1] = out->controls[1];
    else if (in)
        in->verb = PATH_LINE;
    (in ? in : &path->items[node])->to = out->to;
    remove_step(path, node + 1);
    rejoin(path, node);
    return true;
}

// ---- Corners ----

bool curve_is_corner(const PathData *path, size_t node) {
    const PathStep *in = arriving(path, node), *out = leaving(path, node);
    if (!is_verb(in, PATH_LINE) || !is_verb(out, PATH_LINE))
        return false;
    return sin(vec_angle_between(vec_sub(in->to, in[-1].to), vec_sub(out->to, in->to))) > SMOOTH;
}

void curve_round_corner(PathData *path, size_t node, double radius) {
    PathStep *in = arriving(path, node), *out = leaving(path, node);
    size_t index = (size_t)(in - path->items);
    Vec at = in->to, back = vec_sub(in[-1].to, at), on = vec_sub(out->to, at);
    double slope = tan(vec_angle_between(back, on) / 2);
    double reach = lesser(radius / slope, lesser(vec_length(back), vec_length(on)));
    PathStep arc = {PATH_ARC, vec_along(at, vec_unit(on), reach),
                    .radii = {reach * slope, reach * slope}, .sweep = vec_cross(on, back) > 0};
    in->to = vec_along(at, vec_unit(back), reach);
    // A side that the arc uses up goes.
    bool uses_in = reach >= vec_length(back) * (1 - 1e-12),
         uses_out = reach >= vec_length(on) * (1 - 1e-12);
    if (uses_out) {
        arc.to = out->to;
        remove_step(path, node + 1);
        index -= index > node;
    }
    insert_step(path, index + 1, arc);
    if (uses_in)
        remove_step(path, index);
    rejoin(path, part_start(path, index));
}
