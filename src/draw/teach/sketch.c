#include "draw/teach/sketch.h"

static const double WALL_DEPTH = 0.11, CURVE_RADIUS = 1.7, DISC_RADIUS = 0.26, LANE = 0.2;

// How far out of a corner the arrows must start for their lanes to clear its walls.
static double corner_clearance(const Bounce *bounce) {
    Vec n = bounce->event.reflection.surface.normal;
    double clearance = 0;
    for (int side = 0; side < 2 && bounce->event.touch == TOUCH_CORNER; side++) {
        Vec wall = bounce->walls[side];
        if (vec_dot(wall, n) > 0)
            clearance =
                greater(clearance, 1.3 * LANE * vec_dot(wall, n) / fabs(vec_cross(wall, n)));
    }
    return lesser(clearance, 1);
}

// A ball's own outline is drawn where its normal, or its spin, depends on that.
static void size_bodies(Sketch *s) {
    const Event *event = &s->bounce->event;
    double own = event->own.radius, other = event->their.radius;
    if (event->touch == TOUCH_BALL) {
        s->radius = DISC_RADIUS * clamp(own / other, 0.5, 1);
        s->other_radius = DISC_RADIUS * clamp(other / own, 0.5, 1);
    } else if (s->bounce->round_end) {
        s->other_radius = DISC_RADIUS;
    } else if (event->touch == TOUCH_TIP || (own > 0 && !vec_is_zero(event->rub))) {
        s->radius = DISC_RADIUS;
    }
    s->contact = vec_scale(s->n, -s->radius - corner_clearance(s->bounce));
    s->other = vec_along(s->contact, s->n, -s->other_radius);
}

Sketch sketch_of(const Bounce *bounce, Stage stage, bool to_scale) {
    const Reflection *r = &bounce->event.reflection;
    Vec n = r->surface.normal;
    Vec side = vec_scale(vec_perp(n), vec_cross(n, r->flipped) < -1e-9 * r->dot ? -1 : 1);
    Scale scale = reflection_scale(bounce, stage, to_scale);
    Sketch s = {.bounce = bounce,
                .reflection = r,
                .stage = stage,
                .scale = scale,
                .n = n,
                .side = side,
                .lane = vec_scale(side, reflection_is_head_on(r) ? LANE : 0),
                .reach = greater(0.8, 0.15 + scale.unit * vec_dot(r->flipped, side)),
                .normal = vec_scale(n, scale.normal),
                .behind = scale_arrow(&scale, vec_neg(r->incoming)),
                .flipped = scale_arrow(&scale, r->flipped),
                .projection = scale_arrow(&scale, r->projection),
                .stretched = scale_arrow(&scale, reflection_stretched(r)),
                .turned = scale_arrow(&scale, r->turned),
                .pushed = vec_scale(r->outgoing, scale.unit),
                .rubbed = vec_scale(vec_add(r->outgoing, bounce->event.rub), scale.unit),
                .steered = vec_scale(bounce->event.velocity, scale.unit)};
    size_bodies(&s);
    return s;
}

void sketch_name(Pen *pen, Vec at, Vec toward, Ink ink, const char *symbol, const Vec *value) {
    diagram_label(pen, at, toward, ink, "%s%s%s", symbol, value ? " = " : "",
                  value ? neat_vector(*value).text : "");
}

void sketch_wall(Pen *pen, Vec from, Vec to, Vec depth) {
    Vec band[] = {from, to, vec_add(to, depth), vec_add(from, depth)};
    if (!pen->cells) // there it would be ragged
        pen_fill(pen, band, COUNT_OF(band), INK_SHADE);
    pen_line(pen, from, to, INK_WALL, sketch_wall_stroke(pen));
}

void sketch_fan(Pen *pen, const Bounce *bounce, Vec point, double reach, double depth) {
    for (int side = 0; side < 2; side++) {
        Vec wall = bounce->walls[side];
        if (!vec_is_zero(wall))
            sketch_wall(pen, point, vec_along(point, wall, reach),
                        vec_scale(vec_perp(wall), side ? -depth : depth));
    }
}

void sketch_right_angle(Pen *pen, Vec corner, Vec one, Vec other) {
    double size = pen_dots(pen, pen->cells ? 4 : 3);
    Vec a = vec_along(corner, one, size), b = vec_along(corner, other, size);
    Vec mark[] = {a, vec_along(a, other, size), b};
    pen_polyline(pen, mark, COUNT_OF(mark), false, INK_GRAY, STROKE_THIN);
}

static void draw_tangent(Pen *pen, const Sketch *s) {
    if (s->stage != STAGE_GIVEN && s->stage != STAGE_BOTH)
        pen_line(pen, vec_along(s->contact, s->side, s->reach),
                 vec_along(s->contact, s->side, -s->reach), INK_GRAY, STROKE_DOTTED);
}

static void draw_straight(Pen *pen, const Sketch *s) {
    const Bounce *bounce = s->bounce;
    Vec half = vec_scale(vec_unit(vec_sub(bounce->to, bounce->from)), s->reach);
    Vec from = vec_sub(s->contact, half), to = vec_add(s->contact, half);
    bool own_side = bounce->event.touch == TOUCH_SIDE;
    if (own_side)
        sketch_fan(pen, bounce, s->contact, 0.6, WALL_DEPTH);
    sketch_wall(pen, from, to, vec_scale(s->n, own_side ? WALL_DEPTH : -WALL_DEPTH));
    if (s->stage != STAGE_GIVEN)
        return;
    // The grid is one of velocities, so the wall's ends are not on it.
    sketch_name(pen, from, vec_sub(s->n, half), INK_TEXT, "to P", &bounce->from);
    sketch_name(pen, to, vec_add(half, s->n), INK_TEXT, "to Q", &bounce->to);
    if (own_side)
        pen_label(pen, vec_along(s->contact, s->n, WALL_DEPTH), s->n, INK_BALL, "the shape");
}

static void draw_curve(Pen *pen, const Sketch *s) {
    Vec inward = vec_scale(s->n, bounce_faces_away(s->bounce) ? 1 : -1);
    double middle = vec_degrees(vec_neg(inward)), half = degrees(s->reach / CURVE_RADIUS);
    pen_arc(pen, vec_along(s->contact, inward, CURVE_RADIUS), CURVE_RADIUS, middle - half,
            middle + half, INK_WALL, sketch_wall_stroke(pen));
    draw_tangent(pen, s);
    if (s->stage == STAGE_GIVEN)
        sketch_name(pen, s->contact, vec_neg(s->n), INK_TEXT, "H", &s->bounce->to);
}

static void draw_round(Pen *pen, const Sketch *s) {
    bool two_discs = s->bounce->event.touch == TOUCH_BALL;
    draw_tangent(pen, s);
    if (s->other_radius > 0)
        pen_circle(pen, s->other, s->other_radius, two_discs ? INK_OTHER : INK_WALL);
    else
        sketch_fan(pen, s->bounce, s->contact, 0.7, WALL_DEPTH);
    if (s->stage != STAGE_GIVEN)
        return;
    sketch_name(pen, vec_scale(s->side, -s->radius), vec_neg(s->side), INK_TEXT, "C",
                &s->bounce->to);
    sketch_name(pen, vec_along(s->other, s->side, -s->other_radius), vec_neg(s->side), INK_TEXT,
                two_discs ? "C2" : "T", &s->bounce->from);
}

void sketch_surface(Pen *pen, const Sketch *s) {
    Touch touch = s->bounce->event.touch;
    if (s->radius > 0)
        pen_circle(pen, ORIGIN, s->radius, INK_ORANGE);
    if (touch == TOUCH_CORNER)
        sketch_fan(pen, s->bounce, s->contact, CORNER_REACH, WALL_DEPTH);
    else if (touch == TOUCH_CURVE)
        draw_curve(pen, s);
    else if (touch == TOUCH_TIP || touch == TOUCH_BALL)
        draw_round(pen, s);
    else
        draw_straight(pen, s);
}
