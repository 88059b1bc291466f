#include "draw/pen/marks.h"

#include <string.h>

// Painters are quickest with paths of a middling length.
enum { LONGEST_LINE = 600 };
// How far beyond the picture marks may reach, so that the ends of cut lines stay out of sight.
static const double OVERHANG = 4;

static MarkList *list_for(const Pen *pen, const Mark *mark) {
    Layer layer = ink_layer(mark->ink);
    if (mark->kind == MARK_TEXT)
        layer = LAYER_TEXT;
    else if (pen->scenery && layer > LAYER_SCENERY)
        layer = LAYER_SCENERY;
    else if (layer == LAYER_TEXT)
        layer = LAYER_BALL;
    return &pen->picture->layers[layer];
}

MarkList *marks_begin(Pen *pen, Mark mark) {
    MarkList *list = list_for(pen, &mark);
    mark.first = (uint32_t)list->nodes.count;
    mark.opacity = pen->opacity;
    const Mark *last = list->marks.count ? &list->marks.items[list->marks.count - 1] : NULL;
    bool goes_on = last && (mark.kind == MARK_LINE || mark.kind == MARK_DOTS) &&
                   last->kind == mark.kind && last->ink == mark.ink &&
                   last->stroke == mark.stroke && last->size == mark.size &&
                   last->opacity == mark.opacity && last->count < LONGEST_LINE;
    if (!goes_on)
        array_push(&list->marks, mark);
    return list;
}

static void drop_if_empty(MarkList *list) {
    list->marks.count -= list->marks.items[list->marks.count - 1].count == 0;
}

// ---- Following an outline ----

typedef struct {
    Pen *pen;
    Box sight;
    MarkList *list;
    Mark mark;
    Vec last;
    bool joined; // the path has got as far as `last`
    bool strays; // out of sight
} Follower;

static Follower start(Pen *pen, Mark mark) {
    Box sight = box_grow((Box){vec(0, 0), view_size(&pen->view)}, OVERHANG);
    return (Follower){pen, sight, marks_begin(pen, mark), .mark = mark};
}

// Narrows the shares of a line to those where one coordinate is between two bounds.
static bool clip_axis(double from, double to, double low, double high, Vec *shares) {
    if ((from < low && to < low) || (from > high && to > high))
        return false;
    if (from != to) {
        double at_low = (low - from) / (to - from), at_high = (high - from) / (to - from);
        *shares = vec(greater(shares->x, lesser(at_low, at_high)),
                      lesser(shares->y, greater(at_low, at_high)));
    }
    return shares->x <= shares->y;
}

static Vec keep_inside(Box box, Vec point) {
    return vec(clamp(point.x, box.low.x, box.high.x), clamp(point.y, box.low.y, box.high.y));
}

static void add_piece(Follower *follower, Vec from, Vec to, int step) {
    MarkList *list = follower->list;
    if (list->marks.items[list->marks.count - 1].count >= LONGEST_LINE) {
        marks_begin(follower->pen, follower->mark);
        follower->joined = false;
    }
    if (!follower->joined)
        marks_add_node(list, from, STEP_MOVE);
    marks_add_node(list, to, step);
}

static void line_to(Follower *follower, Vec to) {
    Vec from = follower->last, shares = {0, 1};
    Box sight = follower->sight;
    bool arrives = box_contains(sight, to);
    if (arrives && box_contains(sight, from))
        add_piece(follower, from, to, STEP_LINE);
    else if (clip_axis(from.x, to.x, sight.low.x, sight.high.x, &shares) &&
             clip_axis(from.y, to.y, sight.low.y, sight.high.y, &shares) &&
             isfinite(from.x + from.y + to.x + to.y))
        add_piece(follower, keep_inside(sight, vec_lerp(from, to, shares.x)),
                  keep_inside(sight, vec_lerp(from, to, shares.y)), STEP_LINE);
    follower->joined = arrives;
}

static ALWAYS_INLINE void go_to(Follower *follower, Vec to) {
    if (follower->mark.kind == MARK_LINE) {
        line_to(follower, to);
    } else {
        marks_add_node(follower->list, to, STEP_LINE);
        follower->strays |= !box_contains(follower->sight, to);
    }
    follower->last = to;
}

// Halves an arc until its chord will do: where the two are too close to tell apart, or where all
// that lies between them is out of sight.
static void flatten(Follower *follower, const Arc *arc, double from, double to, Vec end) {
    const View *view = &follower->pen->view;
    double half = radians(fabs(arc->sweep) * (to - from)) / 2;
    double radius = greater(arc->ellipse.radii.x, arc->ellipse.radii.y) * view->scale;
    double bulge = radius * half * half / 2;
    Box reach = box_grow(box_include((Box){end, end}, follower->last), bulge);
    if (!box_overlaps(reach, follower->sight) || !(bulge > follower->pen->grain / 8) ||
        to - from < 1e-9) {
        go_to(follower, end);
        return;
    }
    double middle = (from + to) / 2;
    flatten(follower, arc, from, middle, view_to_dots(view, arc_point(arc, middle)));
    flatten(follower, arc, middle, to, end);
}

// An arc is kept whole only if it needs no cutting.
static bool keeps_arc(const Follower *follower, const Outline *outline, const Arc *arc) {
    for (uint32_t i = 0; follower->pen->keeps_arcs && i < arc->count; i++)
        if (!box_contains(follower->sight,
                          view_to_dots(&follower->pen->view, outline_end(outline, arc->first + i))))
            return false;
    return follower->pen->keeps_arcs && box_contains(follower->sight, follower->last);
}

static void follow_arc(Follower *follower, const Outline *outline, const Arc *arc, bool may_keep) {
    const View *view = &follower->pen->view;
    Vec end = view_to_dots(view, outline_end(outline, arc->first + arc->count - 1));
    if (!may_keep || !keeps_arc(follower, outline, arc)) {
        flatten(follower, arc, 0, 1, end);
        return;
    }
    // Dots run downwards, which mirrors the ellipse and its angles.
    Picture *picture = follower->pen->picture;
    Ellipse ellipse = {view_to_dots(view, arc->ellipse.center),
                       vec_scale(arc->ellipse.radii, view->scale),
                       vec(arc->ellipse.axis.x, -arc->ellipse.axis.y)};
    array_push(&picture->arcs, (Arc){ellipse, -arc->from, .sweep = -arc->sweep});
    if (follower->mark.kind == MARK_LINE)
        add_piece(follower, follower->last, end, (int)picture->arcs.count - 1);
    else
        marks_add_node(follower->list, end, (int)picture->arcs.count - 1);
    follower->last = end;
    follower->joined = true;
}

// From point `first` along the straight segments before segment `end`.
static void follow_points(Follower *follower, const Outline *outline, size_t first, size_t end) {
    const View view = follower->pen->view;
    const Vec *points = outline->points.items;
    double grain = follower->pen->grain;
    for (size_t i = first + 1; i < end; i++) {
        Vec next = view_to_dots(&view, points[i]);
        if (greater(fabs(next.x - follower->last.x), fabs(next.y - follower->last.y)) >= grain)
            go_to(follower, next);
    }
    if (first < end)
        go_to(follower, view_to_dots(&view, outline_end(outline, end - 1)));
}

static void follow(Follower *follower, const Outline *outline, bool may_keep_arcs) {
    size_t segment = 0;
    for (size_t i = 0; i < outline->arcs.count; i++) {
        const Arc *arc = &outline->arcs.items[i];
        follow_points(follower, outline, segment, arc->first);
        follow_arc(follower, outline, arc, may_keep_arcs);
        segment = arc->first + arc->count;
    }
    follow_points(follower, outline, segment, outline_segments(outline));
}

void marks_add_line(Pen *pen, const Outline *outline, Mark mark) {
    if (outline_segments(outline) == 0)
        return;
    Follower follower = start(pen, mark);
    const MarkList *list = follower.list;
    follower.last = view_to_dots(&pen->view, outline->points.items[0]);
    follower.joined = list->marks.items[list->marks.count - 1].count &&
                      vec_equal(list->nodes.items[list->nodes.count - 1].at, follower.last);
    follow(&follower, outline, true);
    drop_if_empty(follower.list);
}

// ---- Areas ----

static void forget_nodes(MarkList *list, size_t first) {
    list->marks.items[list->marks.count - 1].count -= (uint32_t)(list->nodes.count - first);
    list->nodes.count = first;
}

// Cuts off the part of the last path that is beyond one side of the box (Sutherland and Hodgman).
static void clip_side(MarkList *list, size_t first, Box box, int side) {
    size_t count = list->nodes.count - first;
    Node *old = memory_copy(&list->nodes.items[first], count, sizeof *old);
    forget_nodes(list, first);
    for (size_t i = 0; i < count; i++) {
        Vec from = old[(i + count - 1) % count].at, to = old[i].at;
        double before = box_gap(box, side, from), after = box_gap(box, side, to);
        if ((before <= 0) != (after <= 0))
            marks_add_node(list, vec_lerp(from, to, before / (before - after)), STEP_LINE);
        if (after <= 0)
            marks_add_node(list, to, STEP_LINE);
    }
    free(old);
}

static void add_loop(Follower *follower, const Outline *outline, bool may_keep_arcs) {
    follower->last = view_to_dots(&follower->pen->view, outline->points.items[0]);
    follower->strays = !box_contains(follower->sight, follower->last);
    marks_add_node(follower->list, follower->last, STEP_MOVE);
    follow(follower, outline, may_keep_arcs);
}

static void add_clipped_loop(Follower *follower, const Outline *outline) {
    MarkList *list = follower->list;
    size_t first = list->nodes.count;
    add_loop(follower, outline, true);
    if (follower->strays && follower->pen->keeps_arcs) {
        forget_nodes(list, first);
        add_loop(follower, outline, false);
    }
    for (int side = 0; follower->strays && side < 4; side++)
        clip_side(list, first, follower->sight, side);
    for (size_t i = first; follower->strays && i < list->nodes.count; i++)
        list->nodes.items[i] = (Node){keep_inside(follower->sight, list->nodes.items[i].at),
                                      i == first ? STEP_MOVE : STEP_LINE};
    if (list->nodes.count - first < (follower->pen->keeps_arcs ? 2U : 3U))
        forget_nodes(list, first);
}

void marks_add_area(Pen *pen, const Outline *outlines, size_t count, Ink ink) {
    Follower follower = start(pen, (Mark){MARK_AREA, .ink = ink});
    Box sight = view_bounds(&pen->view);
    // Where there are many outlines, it pays to skip those that are too small or out of sight.
    double smallest = count > 1 ? pen_dots(pen, 2 * pen->grain) : 0;
    for (const Outline *outline = outlines; count--; outline++) {
        if (!outline->points.count)
            continue;
        Box box = box_include_all(box_empty(), outline->points.items, outline->points.count);
        if (outline->arcs.count ||
            (box_overlaps(box, sight) && greater(box_size(box).x, box_size(box).y) >= smallest))
            add_clipped_loop(&follower, outline);
    }
    drop_if_empty(follower.list);
}
