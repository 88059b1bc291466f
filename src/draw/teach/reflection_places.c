// The two stages that find the perpendicular. They are drawn to scale, in the level's coordinates.
#include "draw/teach/grid.h"
#include "draw/teach/sketch.h"

// Where p is drawn from.
static Vec foot_of(const Bounce *bounce) {
    Touch touch = bounce->event.touch;
    return touch == TOUCH_TIP || touch == TOUCH_BALL ? bounce->from : bounce->event.contact;
}

static Outline ellipse_outline(const Ellipse *ellipse, Arc *arc, Vec *points, uint32_t count) {
    *arc = (Arc){*ellipse, 0, 360, 0, count};
    for (uint32_t i = 0; i < count; i++)
        points[i] = arc_point(arc, (double)i / count);
    return (Outline){.points = {points, count, count}, .arcs = {arc, 1, 1}, .closed = true};
}

Box places_bounds(const Bounce *bounce) {
    const Event *event = &bounce->event;
    Vec foot = foot_of(bounce);
    Vec points[] = {bounce->from, bounce->to, vec_add(foot, bounce_facing(bounce))};
    Box box = box_include_all(box_empty(), points, COUNT_OF(points));
    for (int angle = 0; event->touch == TOUCH_CURVE && angle < 360; angle += 15)
        box = box_include(box, ellipse_point(&event->curve, vec_from_degrees(angle)));
    if (event->touch == TOUCH_TIP || event->touch == TOUCH_BALL) {
        double behind = event->touch == TOUCH_BALL ? event->their.radius
                                                   : vec_distance(bounce->from, bounce->to);
        box = box_union(box, box_grow((Box){bounce->from, bounce->from}, behind));
        box = box_union(box, box_grow((Box){bounce->to, bounce->to}, event->own.radius));
    }
    return box_grow(box, box_diagonal(box) / 7);
}

static void name_point(Pen *pen, Vec point, Vec toward, const char *symbol) {
    pen_disc(pen, point, 0, INK_WALL);
    sketch_name(pen, point, toward, INK_TEXT, symbol, &point);
}

static void draw_straight(Pen *pen, const Bounce *bounce, double size) {
    Vec wall = vec_sub(bounce->to, bounce->from), n = bounce->event.reflection.surface.normal;
    Vec behind = bounce->event.touch == TOUCH_SIDE ? n : vec_neg(n);
    if (bounce->event.touch == TOUCH_SIDE)
        sketch_fan(pen, bounce, bounce->event.contact, size / 4, size / 30);
    sketch_wall(pen, bounce->from, bounce->to, vec_scale(behind, size / 30));
    // Beside the wall, so that both are seen.
    Vec aside = vec_scale(behind, pen->cells ? pen_dots(pen, 5) : size / 22);
    pen_arrow(pen, vec_add(bounce->from, aside), vec_add(bounce->to, aside), INK_OTHER,
              STROKE_SOLID);
    sketch_name(pen, vec_along(vec_add(bounce->from, aside), wall, 0.6), behind, INK_OTHER, "w",
                &wall);
    name_point(pen, bounce->from, vec_sub(n, vec_unit(wall)), "P");
    name_point(pen, bounce->to, vec_add(n, vec_unit(wall)), "Q");
}

// An ellipse's normal halves the angle between the lines to its foci.
static void draw_foci(Pen *pen, const Bounce *bounce) {
    const Ellipse *curve = &bounce->event.curve;
    Vec radii = curve->radii, axis = radii.x > radii.y ? curve->axis : vec_perp(curve->axis);
    double reach = sqrt(fabs(radii.x * radii.x - radii.y * radii.y));
    for (int side = -1; side <= 1; side += 2) {
        Vec focus = vec_along(curve->center, axis, side * reach);
        pen_line(pen, focus, bounce->to, INK_GUIDE, STROKE_DASHED);
        pen_disc(pen, focus, 0, INK_GRAY);
        pen_label(pen, focus, vec_sub(focus, bounce->to), INK_DIM, "focus");
    }
}

static void draw_curve(Pen *pen, const Bounce *bounce, Stage stage) {
    enum { CHORDS = 64 };
    Arc arc;
    Vec points[CHORDS], reach = vec_sub(bounce->to, bounce->from);
    Outline whole = ellipse_outline(&bounce->event.curve, &arc, points, CHORDS);
    pen_outline(pen, &whole, INK_WALL, sketch_wall_stroke(pen));
    if (stage == STAGE_PERPENDICULAR && !bounce_is_on_circle(bounce))
        draw_foci(pen, bounce);
    if (stage == STAGE_PERPENDICULAR)
        return;
    pen_arrow(pen, bounce->from, bounce->to, INK_OTHER, STROKE_SOLID);
    sketch_name(pen, vec_lerp(bounce->from, bounce->to, 0.5), vec_perp(reach), INK_OTHER, "r",
                &reach);
    name_point(pen, bounce->from, vec_neg(reach), "O");
    name_point(pen, bounce->to, reach, "H");
}

static void draw_round(Pen *pen, const Bounce *bounce, Stage stage) {
    const Event *event = &bounce->event;
    Vec n = event->reflection.surface.normal;
    double apart = vec_distance(bounce->from, bounce->to);
    if (event->touch == TOUCH_BALL)
        pen_circle(pen, bounce->from, event->their.radius, INK_OTHER);
    else if (apart > event->own.radius * (1 + 1e-6)) // a mover's round end
        pen_circle(pen, bounce->from, apart - event->own.radius, INK_WALL);
    else
        sketch_fan(pen, bounce, bounce->from, apart, apart / 8);
    if (event->own.radius > 0)
        pen_circle(pen, bounce->to, event->own.radius, INK_ORANGE);
    if (stage == STAGE_PERPENDICULAR)
        return;
    name_point(pen, bounce->to, n, "C");
    name_point(pen, bounce->from, vec_neg(n), event->touch == TOUCH_BALL ? "C2" : "T");
}

static void draw_perpendicular(Pen *pen, const Bounce *bounce, double size) {
    const Event *event = &bounce->event;
    Vec facing = bounce_facing(bounce), foot = foot_of(bounce), along = bounce_along(bounce);
    if (event->touch != TOUCH_FACE && event->touch != TOUCH_SIDE)
        pen_line(pen, vec_along(event->contact, along, -size / 4),
                 vec_along(event->contact, along, size / 4), INK_GRAY, STROKE_DOTTED);
    sketch_right_angle(pen, event->contact, event->reflection.surface.normal, along);
    pen_arrow(pen, foot, vec_add(foot, facing), INK_NORMAL, STROKE_SOLID);
    sketch_name(pen, vec_add(foot, facing), facing, INK_NORMAL, "p", &facing);
}

void places_draw(Pen *pen, const Bounce *bounce, Stage stage) {
    const Event *event = &bounce->event;
    double size = box_diagonal(places_bounds(bounce));
    grid_draw(pen, vec(0, 0), 1);
    if (stage == STAGE_PERPENDICULAR)
        draw_perpendicular(pen, bounce, size);
    if (event->touch == TOUCH_TIP || event->touch == TOUCH_BALL) {
        draw_round(pen, bounce, stage);
        return;
    }
    if (event->touch == TOUCH_CURVE)
        draw_curve(pen, bounce, stage);
    else
        draw_straight(pen, bounce, size);
    // Where the ball comes from, so that p can be seen to face it.
    Vec ball = vec_along(event->contact, vec_unit(event->reflection.flipped), size / 5);
    pen_line(pen, ball, event->contact, INK_GUIDE, STROKE_DOTTED);
    pen_disc(pen, ball, pen_dots(pen, 1.6), INK_BALL);
}
