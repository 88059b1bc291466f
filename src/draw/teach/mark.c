#include "draw/teach/mark.h"

// The share of an arrow that is in sight, if its tail is.
static double share_in_sight(const Pen *pen, Vec from, Vec arrow) {
    Box sight = box_grow(view_bounds(&pen->view), -pen_dots(pen, 2));
    double share = 1;
    for (int side = 0; side < 4; side++) {
        double outward = vec_dot(arrow, box_normal(side));
        if (outward > 0)
            share = lesser(share, -box_gap(sight, side, from) / outward);
    }
    return greater(share, 0);
}

// One that is too long for the picture runs off its edge, with no head.
static void draw_arrow(Pen *pen, Vec from, Vec arrow, Ink ink, Stroke stroke, const char *label) {
    double share = share_in_sight(pen, from, arrow);
    pen_arrow(pen, from, vec_add(from, arrow), ink, stroke);
    if (*label)
        diagram_label(pen, vec_along(from, arrow, share), arrow, ink, "%s%s", label,
                      share < 1 ? ", and on" : "");
}

void mark_guess(const Diagram *diagram, Pen *pen, Vec anchor, Value guess) {
    Vec from = diagram_place(diagram, anchor), arrow = diagram_arrow(diagram, guess.vector);
    if (guess.kind == VALUE_VECTOR) {
        draw_arrow(pen, from, arrow, INK_GUESS, STROKE_SOLID, "yours");
    } else if (guess.kind == VALUE_DIRECTION) { // a ray, since it claims no length
        Vec ray = vec_scale(vec_unit(arrow), box_diagonal(view_bounds(&pen->view)));
        Vec end = vec_along(from, ray, share_in_sight(pen, from, ray));
        pen_line(pen, from, end, INK_GUESS, STROKE_DASHED);
        pen_label(pen, vec_lerp(from, end, 0.7), vec_perp(ray), INK_GUESS, "your aim");
    } else if (guess.kind == VALUE_POINT && !diagram_shows_velocities(diagram)) {
        pen_marker(pen, guess.vector, MARKER_CROSS, INK_GUESS);
        pen_label(pen, guess.vector, vec(0, 1), INK_GUESS, "yours");
    }
}

typedef struct {
    Vec from, arrow;
} Placed;

static Placed place(const Diagram *diagram, const LessonMark *mark, const Context *context) {
    const char *at = mark->at ? mark->at : "hit";
    Value where = context_value(context, at);
    bool plain = !expression_evaluate(at, NULL).problem && !reflection_diagram_bounce(diagram);
    Placed placed = {diagram_place(diagram, where.vector), vec(0, 0)};
    if (where.kind != VALUE_POINT && !plain)
        placed.from = vec_add(diagram_place(diagram, context_value(context, "hit").vector),
                              diagram_arrow(diagram, where.vector));
    if (mark->arrow)
        placed.arrow = diagram_arrow(diagram, context_value(context, mark->arrow).vector);
    return placed;
}

static bool is_known(Placed placed) {
    return value_is_known(value_vector(vec_add(placed.from, placed.arrow)));
}

Box mark_bounds(const Diagram *diagram, const LessonMark *mark, const Context *context) {
    Placed placed = place(diagram, mark, context);
    if (!is_known(placed))
        return box_empty();
    return box_include((Box){placed.from, placed.from}, vec_add(placed.from, placed.arrow));
}

void mark_draw(const Diagram *diagram, Pen *pen, const LessonMark *mark, const Context *context) {
    Placed placed = place(diagram, mark, context);
    if (!is_known(placed))
        return;
    bool incomplete = false;
    char *label = context_fill(context, mark->label ? mark->label : "", &incomplete);
    Ink ink = ink_tinted(mark->bold ? INK_OUTGOING : INK_GUESS, mark->color);
    if (mark->arrow) {
        draw_arrow(pen, placed.from, placed.arrow, ink, mark->bold ? STROKE_BOLD : STROKE_SOLID,
                   label);
    } else {
        pen_disc(pen, placed.from, 0, ink);
        pen_label(pen, placed.from, vec(0, 1), ink, label);
    }
    free(label);
}
