#include "draw/teach/sketch.h"

static const double WALL_DEPTH = 0.11, CURVE_RADIUS = 1.7;

void sketch_name(Pen *pen, Vec at, Vec toward, Ink ink, const char *symbol, const Vec *value) {
    diagram_label(pen, at, toward, ink, "%s%s%s", symbol, value ? " " : "",
                  value ? neat_vector(*value).text : "");
}

static void draw_wall(Pen *pen, Vec from, Vec to, Vec behind) {
    Vec depth = vec_scale(behind, WALL_DEPTH);
    Vec band[] = {from, to, vec_add(to, depth), vec_add(from, depth)};
    if (!pen->ascii) // its dots would blur the line
        pen_fill(pen, band, COUNT_OF(band), INK_SHADE);
    pen_line(pen, from, to, INK_WALL, STROKE_SOLID);
}

// The walls that leave a corner or a tip, with the solid side away from the ball.
static void draw_fan(Pen *pen, const Sketch *s, double reach) {
    for (int side = 0; side < 2; side++) {
        Vec wall = s->bounce->walls[side];
        if (!vec_is_zero(wall))
            draw_wall(pen, CONTACT, vec_scale(wall, reach),
                      vec_scale(vec_perp(wall), side ? -1 : 1));
    }
}

static void draw_tangent(Pen *pen, const Sketch *s) {
    if (s->stage >= STAGE_PERPENDICULAR)
        pen_line(pen, vec_scale(s->side, s->reach), vec_scale(s->side, -s->reach), INK_GRAY,
                 STROKE_DOTTED);
}

static void draw_straight(Pen *pen, const Sketch *s) {
    const Bounce *bounce = s->bounce;
    Vec wall = vec_sub(bounce->to, bounce->from), end = vec_scale(vec_unit(wall), s->reach);
    bool own_side = bounce->event.touch == TOUCH_SIDE;
    if (own_side)
        draw_fan(pen, s, 0.6);
    draw_wall(pen, vec_neg(end), end, own_side ? s->n : vec_neg(s->n));
    if (s->stage == STAGE_WALL || s->stage == STAGE_PERPENDICULAR) {
        pen_arrow(pen, vec_neg(end), end, INK_CYAN, STROKE_SOLID);
        sketch_name(pen, vec_along(vec_scale(end, 0.5), s->n, -WALL_DEPTH), vec_neg(s->n), INK_CYAN,
                    "w", &wall);
    }
    if (s->stage <= STAGE_WALL) {
        sketch_name(pen, vec_neg(end), vec_sub(s->n, end), INK_TEXT, "P", &bounce->from);
        sketch_name(pen, end, vec_add(end, s->n), INK_TEXT, "Q", &bounce->to);
        if (own_side)
            pen_label(pen, vec_scale(s->n, WALL_DEPTH), s->n, INK_BALL, "the shape");
    }
}

static void draw_curve(Pen *pen, const Sketch *s) {
    Vec inward = vec_scale(s->n, bounce_faces_away(s->bounce) ? 1 : -1);
    Vec center = vec_scale(inward, CURVE_RADIUS);
    double middle = vec_degrees(vec_neg(inward)), half = degrees(s->reach / CURVE_RADIUS);
    pen_arc(pen, center, CURVE_RADIUS, middle - half, middle + half, INK_WALL, STROKE_SOLID);
    draw_tangent(pen, s);
    if (s->stage > STAGE_WALL)
        return;
    sketch_name(pen, CONTACT, vec_neg(s->n), INK_TEXT, "H", &s->bounce->to);
    if (s->stage == STAGE_WALL) {
        Vec reach = vec_sub(s->bounce->to, s->bounce->from);
        Vec tail = vec_scale(vec_unit(reach), vec_dot(reach, s->n) < 0 ? -0.8 : -BEHIND);
        pen_arrow(pen, tail, CONTACT, INK_CYAN, STROKE_SOLID);
        sketch_name(pen, tail, tail, INK_CYAN, "r", &reach);
    }
}

static void draw_round(Pen *pen, const Sketch *s) {
    bool two_discs = s->bounce->event.touch == TOUCH_BALL, round_end = s->bounce->round_end;
    Vec own = vec_scale(s->n, round_end ? 0 : DISC_RADIUS);
    Vec other = vec_scale(s->n, two_discs || round_end ? -DISC_RADIUS : 0);
    draw_tangent(pen, s);
    if (two_discs || round_end)
        pen_circle(pen, other, DISC_RADIUS, two_discs ? INK_GRAY : INK_WALL);
    else
        draw_fan(pen, s, 0.7);
    if (s->stage <= STAGE_NORMAL && !round_end)
        pen_circle(pen, own, DISC_RADIUS, INK_ORANGE);
    if (s->stage > STAGE_WALL)
        return;
    pen_disc(pen, own, 0, INK_BALL);
    pen_disc(pen, other, 0, INK_WALL);
    sketch_name(pen, vec_along(own, s->side, -DISC_RADIUS), vec_neg(s->side), INK_TEXT, "C",
                &s->bounce->to);
    sketch_name(pen, vec_along(other, s->side, -DISC_RADIUS), vec_neg(s->side), INK_TEXT,
                two_discs ? "B" : "T", &s->bounce->from);
}

void sketch_surface(Pen *pen, const Sketch *s) {
    Touch touch = s->bounce->event.touch;
    if (touch == TOUCH_CORNER)
        draw_fan(pen, s, CORNER_REACH);
    else if (touch == TOUCH_CURVE)
        draw_curve(pen, s);
    else if (touch == TOUCH_TIP || touch == TOUCH_BALL)
        draw_round(pen, s);
    else
        draw_straight(pen, s);
}
