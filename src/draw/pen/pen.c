#include "draw/pen.h"

#include "draw/canvas.h"
#include "draw/digest.h"
#include "draw/pen/label.h"
#include "draw/pen/marks.h"

// Sizes in dots. An arrow shorter than the first would be all head.
static const double SHORTEST_ARROW = 2.5, LEAST_RADIUS = 0.6;
// A larger disc is drawn as an area, which can be cut to the picture.
static const double LARGEST_RADIUS = 2000;

Pen pen_start(Picture *picture, const View *view, Scenery *kept) {
    Pen pen = {.view = *view, .grain = 0.1, .opacity = 1, .picture = picture, .kept = kept};
    Rect *area = &pen.view.area;
    if (area->columns <= 0 || area->rows <= 0)
        area->columns = area->rows = 0;
    picture_reset(picture, &pen.view);
    return pen;
}

void pen_finish(Pen *pen) {
    labels_place(pen);
    for (size_t i = 0; i < pen->labels.count; i++)
        free(pen->labels.items[i].text);
    array_free(&pen->labels);
    if (pen->finish)
        pen->finish(pen);
}

void pen_retain(Pen *pen, Retained *retained, uint64_t key, void (*draw)(Pen *, const void *),
                const void *context) {
    if (pen->keeps_arcs) { // a file's picture is drawn once
        draw(pen, context);
        return;
    }
    key = digest_vec(digest_vec(key, pen->view.center), view_size(&pen->view));
    key = digest_vec(key, vec(pen->view.scale, pen->grain));
    key = digest_vec(key, vec(pen->opacity, pen->cells + pen->plain + pen->ascii));
    if (key != retained->key) {
        Pen own = *pen;
        own.picture = &retained->picture;
        picture_reset(own.picture, &pen->view);
        draw(&own, context);
        retained->key = key;
    }
    picture_append(pen->picture, &retained->picture);
}

// ---- Lines ----

static double line_width(Ink ink, Stroke stroke) {
    Ink role = ink_role(ink);
    double usual = role == INK_RAIL                 ? 0.9
                   : ink_is_wall(ink)               ? 0.6
                   : role == INK_AIM                ? 0.5
                   : role == INK_GRID               ? 0.18
                   : role == INK_MESH               ? 0.2
                   : role == INK_AXIS               ? 0.25
                   : ink_layer(ink) >= LAYER_OBJECT ? 0.5
                                                    : 0.36;
    return usual * (stroke == STROKE_BOLD ? 1.8 : stroke == STROKE_THIN ? 0.55 : 1);
}

void pen_outline(Pen *pen, const Outline *outline, Ink ink, Stroke stroke) {
    marks_add_line(pen, outline, (Mark){MARK_LINE, ink, stroke, .size = line_width(ink, stroke)});
}

void pen_band(Pen *pen, const Outline *outline, double dots, Ink ink) {
    marks_add_line(pen, outline, (Mark){MARK_LINE, ink, .size = dots});
}

// It borrows the points.
static Outline through(const Vec *points, size_t count, bool closed) {
    return (Outline){.points = {(Vec *)points, count, count}, .closed = closed};
}

void pen_polyline(Pen *pen, const Vec *points, size_t count, bool closed, Ink ink, Stroke stroke) {
    Outline outline = through(points, count, closed && count > 1);
    pen_outline(pen, &outline, ink, stroke);
}

void pen_line(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    pen_polyline(pen, (Vec[]){from, to}, 2, false, ink, stroke);
}

enum { ARC_CHORDS = 8 };

// An arc of a circle as an outline, with room for one more point. It holds its own memory.
typedef struct {
    Arc arc;
    Vec points[ARC_CHORDS + 2];
} Bend;

static Outline bend(Bend *room, Vec center, double radius, double from, double to) {
    room->arc = (Arc){{center, {radius, radius}, {1, 0}}, from, to - from, 0, ARC_CHORDS};
    for (int i = 0; i <= ARC_CHORDS; i++)
        room->points[i] = arc_point(&room->arc, (double)i / ARC_CHORDS);
    return (Outline){.points = {room->points, ARC_CHORDS + 1, 0}, .arcs = {&room->arc, 1, 0}};
}

void pen_arc(Pen *pen, Vec center, double radius, double from, double to, Ink ink, Stroke stroke) {
    Bend room;
    Outline outline = bend(&room, center, radius, from, to);
    pen_outline(pen, &outline, ink, stroke);
}

void pen_circle(Pen *pen, Vec center, double radius, Ink ink) {
    if (pen->ascii && radius < pen_dots(pen, 3)) // a ring of so few characters is a scribble
        pen_text(pen, center, ink, "O");
    else
        pen_arc(pen, center, greater(radius, pen_dots(pen, LEAST_RADIUS)), 0, 360, ink,
                STROKE_SOLID);
}

// ---- Arrows ----

static double head_length(const Pen *pen, Stroke stroke) {
    // It takes many dots of braille to look like a triangle, where there is room for them.
    double usual = pen->cells ? clamp(pen->view.area.rows / 5.0, 4.5, 7) : 3.2;
    return usual * (stroke == STROKE_BOLD ? 1.35 : stroke == STROKE_THIN ? 0.7 : 1);
}

// The notch in the back of a head is this share of its length from the tip.
static const double NOTCH = 0.8;

static void add_head(Pen *pen, Vec tip, Vec direction, double length, Ink ink) {
    tip = view_to_dots(&pen->view, tip);
    if (!view_has_dot(&pen->view, tip))
        return;
    Vec back = vec_scale(vec_unit(vec(-direction.x, direction.y)), length);
    Vec side = vec_scale(vec_perp(back), pen->cells ? 0.42 : 0.38), base = vec_add(tip, back);
    MarkList *list = marks_begin(pen, (Mark){MARK_HEAD, .ink = ink});
    marks_add_node(list, tip, STEP_MOVE);
    marks_add_node(list, vec_add(base, side), STEP_LINE);
    marks_add_node(list, vec_along(tip, back, NOTCH), STEP_LINE);
    marks_add_node(list, vec_sub(base, side), STEP_LINE);
}

void pen_head(Pen *pen, Vec tip, Vec direction, Ink ink) {
    add_head(pen, tip, direction, head_length(pen, STROKE_SOLID), ink);
}

void pen_arrow(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    double dots = vec_distance(from, to) * pen->view.scale;
    double head = lesser(head_length(pen, stroke), 0.6 * dots);
    if (!(dots >= (pen->cells ? SHORTEST_ARROW : LEAST_RADIUS))) {
        pen_line(pen, from, to, ink, stroke);
        return;
    }
    // The shaft ends inside the head, or it would blunt the tip.
    double hidden = pen->ascii ? 0 : 0.7 * head;
    pen_line(pen, from, vec_lerp(to, from, hidden / dots), ink, stroke);
    add_head(pen, to, vec_sub(to, from), head, ink);
}

void pen_vector(Pen *pen, Vec from, Vec to, Ink ink, const char *label) {
    pen_arrow(pen, from, to, ink, ink == INK_OUTGOING ? STROKE_BOLD : STROKE_SOLID);
    pen_label(pen, to, vec_sub(to, from), ink, label);
}

// ---- Dots, discs and areas ----

void pen_dot(Pen *pen, Vec at, Ink ink) {
    at = view_to_dots(&pen->view, at);
    double radius = ink_layer(ink) <= LAYER_RULING ? 0.25 : 0.4;
    if (view_has_dot(&pen->view, at))
        marks_add_node(marks_begin(pen, (Mark){MARK_DOTS, ink, .size = radius}), at, STEP_MOVE);
}

// Returns the list that it is the last mark of, or NULL if it became no such mark.
static MarkList *add_disc(Pen *pen, Vec center, double radius, Ink ink) {
    Vec at = view_to_dots(&pen->view, center);
    double dots = greater(radius * pen->view.scale, LEAST_RADIUS);
    if (!box_contains(box_grow((Box){vec(0, 0), view_size(&pen->view)}, dots + 1), at))
        return NULL;
    if (dots > LARGEST_RADIUS) {
        Bend room;
        Outline outline = bend(&room, center, radius, 0, 360);
        pen_area(pen, &outline, 1, ink);
        return NULL;
    }
    MarkKind kind = ink_layer(ink) == LAYER_BALL ? MARK_BALL : MARK_DISC;
    MarkList *list = marks_begin(pen, (Mark){kind, ink, .size = dots});
    marks_add_node(list, at, STEP_MOVE);
    return list;
}

void pen_disc(Pen *pen, Vec center, double radius, Ink ink) {
    add_disc(pen, center, radius, ink);
}

void pen_spinning_disc(Pen *pen, Vec center, double radius, double angle, Ink ink) {
    MarkList *list = add_disc(pen, center, radius, ink);
    Vec spot = vec_along(center, vec_from_degrees(angle), 0.6 * radius);
    if (list)
        marks_add_node(list, view_to_dots(&pen->view, spot), STEP_MOVE);
}

void pen_area(Pen *pen, const Outline *outlines, size_t count, Ink ink) {
    marks_add_area(pen, outlines, count, ink);
}

void pen_fill(Pen *pen, const Vec *corners, size_t count, Ink ink) {
    Outline outline = through(corners, count, false);
    marks_add_area(pen, &outline, count >= 3, ink);
}

void pen_sector(Pen *pen, Vec center, double radius, double from, double to, Ink ink) {
    if (pen->cells)
        return;
    Bend room;
    Outline outline = bend(&room, center, radius, from, to);
    room.points[outline.points.count++] = center;
    double opacity = pen->opacity;
    pen->opacity *= 0.18;
    marks_add_area(pen, &outline, 1, ink);
    pen->opacity = opacity;
}

void pen_marker(Pen *pen, Vec at, Marker marker, Ink ink) {
    if (pen->cells) {
        pen_text(pen, at, ink, marker == MARKER_HANDLE ? "o" : "+");
    } else if (marker == MARKER_HANDLE) {
        pen_disc(pen, at, pen_dots(pen, ink == INK_CURSOR ? 1.4 : 1.1), ink);
        pen_disc(pen, at, 0, ink_tinted(ink, TINT_WHITE));
    } else {
        for (int arm = 0; arm < 4; arm++)
            pen_line(pen, vec_along(at, box_normal(arm), pen_dots(pen, 1)),
                     vec_along(at, box_normal(arm), pen_dots(pen, 3.2)), ink, STROKE_SOLID);
    }
}

// ---- Text ----

void pen_text(Pen *pen, Vec at, Ink ink, const char *text) {
    at = view_to_dots(&pen->view, at);
    if (!view_has_dot(&pen->view, at))
        return;
    double width = canvas_text_width(text) * CELL_WIDTH;
    double left = greater(lesser(at.x - width / 2, view_size(&pen->view).x - width), 0);
    label_write(pen, vec(left, at.y), text, ink);
}

void pen_label(Pen *pen, Vec at, Vec toward, Ink ink, const char *text) {
    at = view_to_dots(&pen->view, at);
    if (view_has_dot(&pen->view, at) && *text)
        array_push(&pen->labels,
                   (Label){at, vec_unit(vec(toward.x, -toward.y)), ink, text_copy(text)});
}
