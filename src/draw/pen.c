#include "draw/pen.h"

#include "base/text.h"
#include "draw/canvas.h"
#include "draw/label.h"

// An arrow shorter than this many dots would be all head.
static const double SHORTEST_ARROW = 2.5;

Pen pen_start(const PenDevice *device, void *target, const View *view) {
    Pen pen = {.device = device, .target = target, .view = *view, .grain = 0.05};
    Rect *area = &pen.view.area;
    if (area->columns <= 0 || area->rows <= 0)
        area->columns = area->rows = 0;
    pen.clutter = memory_new((size_t)area->columns * (size_t)area->rows, 1);
    return pen;
}

void pen_finish(Pen *pen) {
    for (size_t i = 0; i < pen->labels.count; i++) {
        label_place(pen, &pen->labels.items[i]);
        free(pen->labels.items[i].text);
    }
    array_free(&pen->labels);
    free(pen->clutter);
    pen->clutter = NULL;
}

// Narrows the shares of a line to those where one coordinate is between 0 and `size`.
static bool clip_axis(double from, double to, double size, double *enter, double *leave) {
    if ((from < 0 && to < 0) || (from >= size && to >= size))
        return false;
    if (from != to) {
        double at_zero = from / (from - to), at_size = (from - size) / (from - to);
        *enter = greater(*enter, lesser(at_zero, at_size));
        *leave = lesser(*leave, greater(at_zero, at_size));
    }
    return *enter <= *leave;
}

static Vec keep_inside(Vec dots, Vec size) {
    return vec(clamp(dots.x, 1e-6, size.x - 1e-6), clamp(dots.y, 1e-6, size.y - 1e-6));
}

// Cuts a line down to the picture; false if none of it is left.
static bool clip(const Pen *pen, Vec *from, Vec *to) {
    Vec size = view_size(&pen->view), a = *from, b = *to;
    if (!view_has_dot(&pen->view, a) || !view_has_dot(&pen->view, b)) {
        double enter = 0, leave = 1;
        if (!clip_axis(a.x, b.x, size.x, &enter, &leave) ||
            !clip_axis(a.y, b.y, size.y, &enter, &leave) || size.x == 0 ||
            !isfinite(a.x + a.y + b.x + b.y))
            return false;
        *from = keep_inside(vec_lerp(a, b, enter), size);
        *to = keep_inside(vec_lerp(a, b, leave), size);
    }
    return true;
}

static void clipped_line(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    if (clip(pen, &from, &to))
        pen->device->line(pen, from, to, ink, stroke);
}

void pen_line(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    from = view_to_dots(&pen->view, from);
    to = view_to_dots(&pen->view, to);
    if (clip(pen, &from, &to)) {
        pen->device->line(pen, from, to, ink, stroke);
        label_avoid_line(pen, from, to, ink);
    }
}

void pen_polyline(Pen *pen, const Vec *points, size_t count, bool closed, Ink ink, Stroke stroke) {
    if (count < 2)
        return;
    const View view = pen->view;
    Vec last = view_to_dots(&view, points[0]);
    size_t end = closed ? count : count - 1;
    for (size_t i = 1; i < end; i++) {
        Vec next = view_to_dots(&view, points[i]);
        if (greater(fabs(next.x - last.x), fabs(next.y - last.y)) >= pen->grain) {
            clipped_line(pen, last, next, ink, stroke);
            last = next;
        }
    }
    clipped_line(pen, last, view_to_dots(&view, points[closed ? 0 : end]), ink, stroke);
}

void pen_head(Pen *pen, Vec tip, Vec direction, Ink ink) {
    tip = view_to_dots(&pen->view, tip);
    if (view_has_dot(&pen->view, tip))
        pen->device->head(pen, tip, vec_unit(vec(direction.x, -direction.y)), ink);
}

void pen_arrow(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    pen_line(pen, from, to, ink, stroke);
    if (vec_distance(from, to) >= pen_dots(pen, SHORTEST_ARROW))
        pen_head(pen, to, vec_sub(to, from), ink);
}

void pen_arc(Pen *pen, Vec center, double radius, double from, double to, Ink ink, Stroke stroke) {
    double dots = fabs(radians(to - from)) * radius * pen->view.scale;
    int pieces = (int)clamp(dots / 2, 6, 256);
    Vec last = vec_along(center, vec_from_degrees(from), radius);
    for (int i = 1; i <= pieces; i++) {
        Vec next = vec_along(center, vec_from_degrees(from + (to - from) * i / pieces), radius);
        pen_line(pen, last, next, ink, stroke);
        last = next;
    }
}

void pen_dot(Pen *pen, Vec at, Ink ink) {
    at = view_to_dots(&pen->view, at);
    if (view_has_dot(&pen->view, at))
        pen->device->line(pen, at, at, ink, STROKE_SOLID);
}

static void draw_disc(Pen *pen, Vec center, double radius, Ink ink, bool filled) {
    center = view_to_dots(&pen->view, center);
    radius *= pen->view.scale;
    if (!box_contains(box_grow((Box){vec(0, 0), view_size(&pen->view)}, radius + 1), center))
        return;
    pen->device->disc(pen, center, radius, ink, filled);
    Vec left = vec(center.x - radius, center.y), right = vec(center.x + radius, center.y);
    if (filled && clip(pen, &left, &right))
        label_avoid_line(pen, left, right, ink);
}

void pen_disc(Pen *pen, Vec center, double radius, Ink ink) {
    draw_disc(pen, center, radius, ink, true);
}

void pen_circle(Pen *pen, Vec center, double radius, Ink ink) {
    draw_disc(pen, center, radius, ink, false);
}

void pen_fill(Pen *pen, const Vec *corners, size_t count, Ink ink) {
    if (count < 3)
        return;
    Vec *dots = memory_new(count, sizeof *dots);
    for (size_t i = 0; i < count; i++)
        dots[i] = view_to_dots(&pen->view, corners[i]);
    pen->device->fill(pen, dots, count, ink);
    free(dots);
}

void pen_text(Pen *pen, Vec at, Ink ink, const char *text) {
    at = view_to_dots(&pen->view, at);
    if (!view_has_dot(&pen->view, at))
        return;
    int width = canvas_text_width(text);
    double column = lesser(round(at.x / CELL_WIDTH - width / 2.0), pen->view.area.columns - width);
    label_write(pen, (int)greater(column, 0), (int)at.y / CELL_HEIGHT, text, ink);
}

void pen_label(Pen *pen, Vec at, Vec toward, Ink ink, const char *text) {
    at = view_to_dots(&pen->view, at);
    if (view_has_dot(&pen->view, at) && *text)
        array_push(&pen->labels,
                   (Label){at, vec_unit(vec(toward.x, -toward.y)), ink, text_copy(text)});
}

void pen_vector(Pen *pen, Vec from, Vec to, Ink ink, const char *label) {
    pen_arrow(pen, from, to, ink, STROKE_SOLID);
    pen_label(pen, to, vec_sub(to, from), ink, label);
}
