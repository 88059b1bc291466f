#include "level/expand/figure.h"

#include "level/expand/tracing.h"
#include "level/path/biarc.h"

Figure figure_copy(const Figure *figure) {
    Figure copy = *figure;
    if (copy.kind == FIGURE_POLYLINE)
        array_unshare(&copy.points);
    if (copy.kind == FIGURE_PATH)
        array_unshare(&copy.path);
    return copy;
}

void figure_free(Figure *figure) {
    array_free(&figure->points);
    array_free(&figure->path);
}

void figures_free(Figures *figures) {
    for (size_t i = 0; i < figures->count; i++)
        figure_free(&figures->items[i]);
    array_free(figures);
}

static bool has_length(const PathData *subpath) {
    Vec start = subpath->items[0].to;
    for (const PathStep *step = subpath->items + 1; step < array_end(subpath); step++)
        if (!vec_equal(step->to, start) ||
            (path_step_is_bezier(step) && !vec_equal(step->controls[0], start)) ||
            (step->verb == PATH_CUBIC && !vec_equal(step->controls[1], start)))
            return true;
    return false;
}

Figures figures_of_path(const PathData *path, bool closed) {
    Figures figures = {0};
    for (size_t first = 0, end = 1; first < path->count; first = end++) {
        while (end < path->count && path->items[end].verb != PATH_MOVE)
            end++;
        bool closes = path->items[end - 1].verb == PATH_CLOSE;
        Figure part = {FIGURE_PATH, closed || closes,
                       .path = {path->items + first, end - first - closes, 0}};
        if (has_length(&part.path))
            array_push(&figures, figure_copy(&part));
    }
    return figures;
}

// ---- Moving ----

// An ellipse's tilt is kept within an eighth of a turn, and a circle has none, so that the numbers
// are those of the same curve written out.
static void move_curve(Figure *curve, const Motion *motion) {
    double tilt = motion_angle(motion, curve->tilt);
    double from = motion->mirrors ? -(curve->from + curve->sweep) : curve->from;
    curve->center = motion_point(motion, curve->center);
    curve->tilt = curve->radii.x == curve->radii.y ? 0 : remainder(tilt, 90);
    if (fmod(round((tilt - curve->tilt) / 90), 2) != 0)
        curve->radii = vec(curve->radii.y, curve->radii.x);
    if (curve->sweep < 360)
        curve->from = motion_angle(&(Motion){.turn = tilt - curve->tilt}, from);
}

static void move_step(PathStep *step, const Motion *motion) {
    step->to = motion_point(motion, step->to);
    for (int i = 0; i < 2 && path_step_is_bezier(step); i++)
        step->controls[i] = motion_point(motion, step->controls[i]);
    if (step->verb == PATH_ARC) {
        step->tilt = motion_angle(motion, step->tilt);
        step->sweep ^= motion->mirrors;
    }
}

static void reverse_path(PathData *path) {
    PathData reversed = {0};
    array_push(&reversed, (PathStep){.verb = PATH_MOVE, .to = path->items[path->count - 1].to});
    for (const PathStep *step = &path->items[path->count - 1]; step > path->items; step--) {
        PathStep back = *step;
        back.to = step[-1].to;
        if (step->verb == PATH_ARC)
            back.sweep = !step->sweep;
        for (int i = 0; i < 2 && step->verb == PATH_CUBIC; i++)
            back.controls[i] = step->controls[1 - i];
        array_push(&reversed, back);
    }
    array_free(path);
    *path = reversed;
}

void figure_move(Figure *figure, const Motion *motion, bool sided) {
    if (figure->kind == FIGURE_CURVE)
        move_curve(figure, motion);
    for (size_t i = 0; i < figure->points.count; i++)
        figure->points.items[i] = motion_point(motion, figure->points.items[i]);
    for (size_t i = 0; i < figure->path.count; i++)
        move_step(&figure->path.items[i], motion);
    if (sided && motion->mirrors && figure->kind == FIGURE_PATH)
        reverse_path(&figure->path);
    else if (sided && motion->mirrors)
        points_reverse(&figure->points);
}

// ---- Measuring ----

static Arc arc_of_curve(const Figure *curve) {
    return (Arc){{curve->center, curve->radii, vec_from_degrees(curve->tilt)},
                 .from = curve->from,
                 .sweep = curve->sweep};
}

static Box curve_bounds(const Figure *curve) {
    Arc arc = arc_of_curve(curve);
    PathStep halves[3] = {{.verb = PATH_MOVE, .to = arc_point(&arc, 0)}};
    for (int i = 1; i < 3; i++)
        halves[i] = (PathStep){PATH_ARC, arc_point(&arc, i / 2.0), .radii = curve->radii,
                               .tilt = curve->tilt, .sweep = true};
    return path_data_bounds(&(PathData){halves, 3, 3});
}

Box figure_bounds(const Figure *figure) {
    if (figure->kind == FIGURE_POLYLINE)
        return box_include_all(box_empty(), figure->points.items, figure->points.count);
    return figure->kind == FIGURE_PATH ? path_data_bounds(&figure->path) : curve_bounds(figure);
}

static uint32_t chords_of_curve(const Figure *curve) {
    return curve->segments ? (uint32_t)curve->segments : tracing_chords(curve->sweep);
}

double figure_segments(const Figure *figure) {
    if (figure->kind == FIGURE_POLYLINE)
        return (double)figure->points.count - !figure->closed;
    if (figure->kind == FIGURE_CURVE)
        return chords_of_curve(figure) + (figure->closed && figure->sweep < 360);
    return (double)figure->path.count - 1;
}

// ---- Working out ----

static void trace_curve(Outline *outline, const Figure *curve) {
    Arc arc = arc_of_curve(curve);
    arc.count = tracing_chords(curve->sweep);
    tracing_line(outline, arc_point(&arc, 0));
    tracing_arc(outline, arc, arc_point(&arc, 1));
    outline->points.count -= curve->sweep == 360;
    outline->cover = (uint32_t)curve->segments;
}

static void trace_path(Outline *outline, const PathData *path, double level_size) {
    Links links = {0};
    tracing_line(outline, path->items[0].to);
    for (size_t i = 1; i < path->count && !tracing_is_full(outline); i++) {
        const PathStep *step = &path->items[i];
        Vec cubic[4], from = step[-1].to;
        links.count = 0;
        if (path_step_is_bezier(step)) {
            path_step_cubic(from, step, cubic);
            biarc_follow(cubic, level_size, &links);
        } else {
            bool bends = step->verb == PATH_ARC && !vec_equal(from, step->to);
            array_push(&links,
                       (Link){bends ? path_step_arc(from, step) : (Arc){.sweep = 0}, step->to});
        }
        for (size_t k = 0; k < links.count; k++)
            tracing_arc(outline, links.items[k].arc, links.items[k].to);
    }
    array_free(&links);
    tracing_end(outline);
}

Outline figure_outline(Figure *figure, double level_size) {
    Outline outline = {.closed = figure->closed};
    if (figure->kind == FIGURE_CURVE) {
        trace_curve(&outline, figure);
    } else if (figure->kind == FIGURE_PATH) {
        trace_path(&outline, &figure->path, level_size);
    } else if (figure->round > 0) {
        tracing_rounded(&outline, &figure->points, figure->round);
    } else {
        outline.points = figure->points;
        figure->points = (Points){0};
    }
    figure_free(figure);
    return outline;
}
