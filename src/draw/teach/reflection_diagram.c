// The reflection diagram, and the arrows of its picture.
#include <string.h>

#include "draw/teach/sketch.h"

static const double PERPENDICULAR_REACH = 0.9, NORMAL_REACH = 1.1, LANE = 0.2, ARC_RADIUS = 0.5;

typedef struct {
    Diagram diagram;
    Bounce real, shown;
    double swing, tilt;
} ReflectionDiagram;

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

static Stage stage_of(const Diagram *diagram) {
    return reflection_stage(&((const ReflectionDiagram *)diagram)->shown, diagram->stage);
}

static Sketch sketch_at(const Diagram *diagram, Stage stage) {
    const Bounce *bounce = &((const ReflectionDiagram *)diagram)->shown;
    const Reflection *r = &bounce->event.reflection;
    Vec n = r->surface.normal;
    Vec side = vec_scale(vec_perp(n), vec_cross(n, r->flipped) < -1e-9 * r->dot ? -1 : 1);
    Scale scale = reflection_scale(bounce, stage);
    return (Sketch){.bounce = bounce,
                    .reflection = r,
                    .stage = stage,
                    .scale = scale,
                    .n = n,
                    .side = side,
                    .lane = vec_scale(side, reflection_is_head_on(r) ? LANE : 0),
                    .base = vec_scale(n, stage >= STAGE_FLIP ? corner_clearance(bounce) : 0),
                    .reach = greater(0.8, 0.15 + scale.unit * vec_dot(r->flipped, side)),
                    .normal = vec_scale(n, scale_normal_length(&scale)),
                    .origin = scale_arrow(&scale, vec_neg(r->incoming)),
                    .flipped = scale_arrow(&scale, r->flipped),
                    .projection = scale_arrow(&scale, r->projection),
                    .stretched = scale_arrow(&scale, reflection_stretched(r)),
                    .turned = scale_arrow(&scale, r->turned),
                    .outgoing = vec_scale(r->outgoing, scale.unit),
                    .steered = vec_scale(bounce->event.velocity, scale.unit)};
}

// The same for every stage, so that nothing moves as the diagram grows.
static Box bounds(const Diagram *diagram) {
    Sketch s = sketch_at(diagram, STAGE_TURN);
    Touch touch = s.bounce->event.touch;
    bool corner = touch == TOUCH_CORNER;
    Vec points[] = {
        corner ? vec_scale(s.bounce->walls[0], CORNER_REACH) : vec_scale(s.side, s.reach),
        corner ? vec_scale(s.bounce->walls[1], CORNER_REACH) : vec_scale(s.side, -s.reach),
        vec_scale(s.n, touch == TOUCH_BALL || s.bounce->round_end ? -2 * DISC_RADIUS : -BEHIND),
        vec_scale(s.n, NORMAL_REACH),
        vec_scale(s.reflection->incoming, -1.15 * s.scale.unit),
        vec_scale(reflection_is_moving(s.reflection) ? s.flipped : s.origin, 1.15),
        s.flipped,
        vec_add(vec_add(s.stretched, s.base), s.lane),
        vec_add(s.stretched, s.base),
        s.turned,
        s.outgoing,
        s.steered};
    Box box = box_empty();
    for (size_t i = 0; i < COUNT_OF(points); i++)
        box = box_include(box, points[i]);
    return box_grow(box, 0.1);
}

static double ball_radius(const Pen *pen) {
    return greater(0.035, pen_dots(pen, 2));
}

// An arrow from the tip of another. In character cells it starts one later, to spare that head.
static void arrow_on(Pen *pen, Vec from, Vec to, Ink ink) {
    Vec along = vec_unit(vec_sub(to, from));
    double cell =
        pen_dots(pen, 1 / greater(fabs(along.x) / CELL_WIDTH, fabs(along.y) / CELL_HEIGHT));
    bool spare = pen->grain >= 1 && !vec_is_zero(from) && vec_distance(from, to) > 2 * cell;
    pen_arrow(pen, spare ? vec_along(from, along, cell) : from, to, ink, STROKE_SOLID);
}

static void right_angle(Pen *pen, Vec corner, Vec one, Vec other) {
    double size = greater(0.09, pen_dots(pen, 4));
    Vec a = vec_along(corner, one, size), b = vec_along(corner, other, size);
    Vec mark[] = {a, vec_along(a, other, size), b};
    pen_polyline(pen, mark, COUNT_OF(mark), false, INK_GRAY, STROKE_SOLID);
}

// Whether the ball's own outline is part of the picture.
static bool has_body(const Sketch *s) {
    Touch touch = s->bounce->event.touch;
    return touch == TOUCH_TIP || touch == TOUCH_BALL || touch == TOUCH_SIDE;
}

static void draw_perpendicular(Pen *pen, const Sketch *s) {
    Vec facing = bounce_facing(s->bounce), tip = vec_scale(s->n, PERPENDICULAR_REACH);
    if (s->bounce->event.touch != TOUCH_CORNER)
        right_angle(pen, CONTACT, s->n, vec_neg(s->side));
    if (s->stage == STAGE_NORMAL) {
        pen_line(pen, CONTACT, tip, INK_GUIDE, STROKE_DOTTED);
        return;
    }
    pen_arrow(pen, CONTACT, tip, INK_NORMAL, STROKE_SOLID);
    sketch_name(pen, tip, vec_sub(s->n, s->side), INK_NORMAL, "p", &facing);
    if (bounce_faces_away(s->bounce)) {
        Vec away = vec_scale(s->n, -BEHIND);
        pen_arrow(pen, CONTACT, away, INK_GRAY, STROKE_DOTTED);
        sketch_name(pen, away, away, INK_DIM, "-p", &s->bounce->perpendicular);
    }
}

// How far v is moved aside where v' takes its line.
static Vec incoming_lane(const Sketch *s) {
    if (reflect_angle(s->origin, s->flipped) > 12)
        return CONTACT;
    if (!vec_is_zero(s->lane))
        return vec_neg(s->lane);
    Vec back = vec_unit(s->origin), outward = vec_scale(vec_perp(back), vec_cross(s->n, s->side));
    return vec_along(vec_scale(back, 0.1), outward, reflect_angle(back, s->n) < 50 ? LANE : -LANE);
}

static void draw_incoming(Pen *pen, const Sketch *s) {
    Vec aside = s->stage == STAGE_FLIP ? incoming_lane(s) : CONTACT,
        tail = vec_add(s->origin, aside);
    pen_arrow(pen, tail, aside, INK_INCOMING, STROKE_SOLID);
    if (!has_body(s))
        pen_disc(pen, tail, ball_radius(pen), INK_BALL);
    Vec toward = vec_unit(vec_along(vec_unit(s->origin), aside, 8));
    sketch_name(pen, vec_along(tail, toward, ball_radius(pen)), toward, INK_INCOMING, "v",
                &s->reflection->incoming);
}

// Where the ball comes from, so that the normal can be seen to face it.
static void draw_approach(Pen *pen, const Sketch *s) {
    if (has_body(s) || (s->stage > STAGE_WALL && !vec_is_zero(s->lane)))
        return;
    pen_line(pen, s->origin, CONTACT, INK_GUIDE, STROKE_DOTTED);
    pen_disc(pen, s->origin, ball_radius(pen), INK_BALL);
    Vec toward = vec_unit(vec_add(s->origin, s->n));
    pen_label(pen, vec_along(s->origin, toward, ball_radius(pen)), toward, INK_BALL, "ball");
}

static void draw_flipped(Pen *pen, const Sketch *s) {
    Vec tip = vec_add(s->flipped, s->lane);
    bool news = s->stage == STAGE_FLIP;
    Vec away = news ? vec_neg(incoming_lane(s)) : vec_scale(s->side, LANE / 2);
    if (news && reflection_is_moving(s->reflection)) {
        Vec shift = vec_add(s->lane, away), from = vec_add(s->origin, shift),
            to = vec_add(s->flipped, shift);
        pen_arrow(pen, from, to, INK_CYAN, STROKE_SOLID);
        pen_label(pen, vec_lerp(from, to, 0.5), vec_is_zero(away) ? tip : away, INK_CYAN, "u");
    }
    pen_arrow(pen, s->lane, tip, INK_FLIPPED, STROKE_SOLID);
    sketch_name(pen, tip, vec_along(vec_unit(tip), away, 8), INK_FLIPPED, "v'",
                news ? &s->reflection->flipped : NULL);
}

// n, a and 2a lie along each other, so each is drawn on from the tip of the next shorter one.
static void draw_along_normal(Pen *pen, const Sketch *s) {
    Vec stretched = reflection_stretched(s->reflection);
    const struct {
        Vec tip;
        Stage from;
        Ink ink;
        const char *symbol;
        const Vec *value;
    } arrows[] = {
        {s->stretched, STAGE_STRETCH, INK_ORANGE, reflection_stretch_name(s->reflection),
         &stretched},
        {s->projection, STAGE_PROJECTION, INK_PROJECTION, "a", &s->reflection->projection},
        {s->normal, STAGE_NORMAL, INK_NORMAL, "n", &s->reflection->surface.normal},
    };
    for (size_t i = 0; i < COUNT_OF(arrows); i++) {
        if (s->stage < arrows[i].from)
            continue;
        Vec tail = CONTACT, tip = arrows[i].tip;
        for (size_t j = 0; j < COUNT_OF(arrows); j++) {
            double length = vec_length(arrows[j].tip);
            if (s->stage >= arrows[j].from && length > vec_length(tail) &&
                length < vec_length(tip) - pen_dots(pen, 3))
                tail = arrows[j].tip;
        }
        arrow_on(pen, tail, tip, arrows[i].ink);
        bool beside = s->stage == STAGE_FLIP && !vec_is_zero(s->lane); // v has that side
        sketch_name(pen, tip, beside ? s->n : vec_neg(s->side), arrows[i].ink, arrows[i].symbol,
                    s->stage == arrows[i].from ? arrows[i].value : NULL);
    }
}

// The dotted drop from the tip of v' to the normal's line.
static void draw_drop(Pen *pen, const Sketch *s) {
    pen_line(pen, vec_add(s->flipped, s->lane), s->projection, INK_GRAY, STROKE_DOTTED);
    if (s->stage <= STAGE_STRETCH && vec_distance(s->flipped, s->projection) > 0.25 &&
        vec_length(s->projection) > 0.25)
        right_angle(pen, s->projection, s->side, vec_neg(s->n));
    if (s->stage != STAGE_DOT)
        return;
    // A ruler along the normal, marked off in lengths of n.
    Vec tick = vec_scale(s->side, -greater(0.05, pen_dots(pen, 2)));
    pen_line(pen, CONTACT, s->projection, INK_GRAY, STROKE_DOTTED);
    for (int i = 2; scale_fits_normal(&s->scale) && i < s->reflection->dot; i++)
        pen_line(pen, vec_scale(s->normal, i), vec_along(tick, s->normal, i), INK_PROJECTION,
                 STROKE_SOLID);
    pen_line(pen, s->projection, vec_along(s->projection, tick, 2), INK_PROJECTION, STROKE_SOLID);
    diagram_label(pen, vec_along(s->projection, tick, 2), tick, INK_PROJECTION, "v'·n = %s",
                  neat(s->reflection->dot).text);
}

static void draw_third_side(Pen *pen, const Sketch *s) {
    Vec from = vec_add(s->flipped, s->lane), to = vec_add(s->stretched, s->lane);
    Vec moved = vec_sub(s->turned, s->lane);
    arrow_on(pen, from, to, INK_OUTGOING);
    pen_arrow(pen, vec_neg(s->lane), moved, INK_OUTGOING, STROKE_DOTTED);
    sketch_name(pen, vec_lerp(from, to, 0.5), vec_add(s->side, vec_scale(s->n, 0.5)), INK_OUTGOING,
                "d", &s->reflection->turned);
    sketch_name(pen, moved, vec_sub(moved, s->side), INK_OUTGOING, "d", NULL);
}

static void draw_angle(Pen *pen, const Sketch *s, Vec direction, Vec side, Ink ink) {
    double angle = reflect_angle(direction, s->n), from = vec_degrees(s->n);
    double sweep = vec_cross(s->n, side) > 0 ? angle : -angle;
    double radius = angle < 25 ? 0.8 : ARC_RADIUS;
    if (vec_is_zero(direction))
        return;
    if (vec_is_zero(s->lane))
        pen_arc(pen, CONTACT, radius, from, from + sweep, ink,
                pen->ascii ? STROKE_DOTTED : STROKE_SOLID);
    // A narrow angle has no room for its label inside.
    bool narrow = angle < 25;
    Vec at = vec_scale(vec_from_degrees(from + (narrow ? sweep : sweep / 2)), radius);
    Figure shown = neat_angle(angle);
    int digits = (int)(strlen(shown.text) - strlen("°"));
    diagram_label(pen, vec_along(at, side, vec_length(s->lane)), narrow ? side : at, ink, "%.*s%s",
                  digits, shown.text, pen->ascii ? " deg" : "°");
}

static void draw_angles(Pen *pen, const Sketch *s) {
    Vec tail = vec_add(s->flipped, s->lane), tip = vec_sub(s->turned, s->lane);
    Vec rest = vec_sub(vec_scale(s->turned, BEHIND / 1.2), s->lane);
    Vec contact = vec_neg(s->base), through = vec_along(contact, s->flipped, -BEHIND / 1.2);
    pen_line(pen, contact, vec_scale(s->n, NORMAL_REACH), INK_GRAY, STROKE_DOTTED);
    pen_line(pen, contact, through, INK_INCOMING, STROKE_DOTTED);
    pen_circle(pen, through, ball_radius(pen), INK_INCOMING);
    pen_arrow(pen, tail, s->lane, INK_INCOMING, STROKE_SOLID);
    pen_arrow(pen, vec_neg(s->lane), tip, INK_OUTGOING, STROKE_SOLID);
    pen_disc(pen, rest, ball_radius(pen), INK_BALL);
    draw_angle(pen, s, s->flipped, s->side, INK_INCOMING);
    draw_angle(pen, s, s->turned, vec_neg(s->side), INK_OUTGOING);
    sketch_name(pen, tip, vec_along(vec_unit(tip), s->n, 1), INK_OUTGOING, "d", NULL);
    sketch_name(pen, tail, tail, INK_INCOMING, reflection_is_moving(s->reflection) ? "v - u" : "v",
                NULL);
    sketch_name(pen, vec_scale(s->n, NORMAL_REACH), s->n, INK_DIM, "normal", NULL);
    sketch_name(pen, vec_along(through, s->n, -ball_radius(pen)), vec_neg(s->n), INK_DIM,
                "overshoot", NULL);
}

static void draw_push(Pen *pen, const Sketch *s) {
    Vec tip = vec_sub(s->turned, s->lane), end = vec_sub(s->outgoing, s->lane);
    Vec carried = vec_along(tip, s->reflection->surface.velocity, s->scale.unit);
    Vec outside = vec_is_zero(s->lane) ? vec_neg(s->side) : s->side; // head on, d has the other
    pen_arrow(pen, vec_neg(s->lane), tip, INK_OUTGOING, STROKE_SOLID);
    pen_arrow(pen, CONTACT, s->outgoing, INK_ORANGE, STROKE_SOLID);
    sketch_name(pen, s->outgoing, vec_sub(vec_scale(s->outgoing, 2), tip), INK_ORANGE, "out",
                &s->reflection->outgoing);
    sketch_name(pen, vec_lerp(vec_neg(s->lane), tip, 0.6), vec_neg(s->side), INK_OUTGOING, "d",
                NULL);
    if (reflection_is_moving(s->reflection)) {
        pen_arrow(pen, tip, carried, INK_CYAN, STROKE_SOLID);
        sketch_name(pen, vec_lerp(tip, carried, 0.5), outside, INK_CYAN, "u", NULL);
    }
    if (s->reflection->surface.kick != 0) {
        pen_arrow(pen, carried, end, INK_NORMAL, STROKE_SOLID);
        sketch_name(pen, vec_lerp(carried, end, 0.5), outside, INK_NORMAL, "k n", NULL);
    }
}

static void draw_steering(Pen *pen, const Sketch *s) {
    Vec apart = vec_sub(vec_unit(s->steered), vec_unit(s->outgoing));
    pen_arrow(pen, CONTACT, s->outgoing, INK_OUTGOING, STROKE_DOTTED);
    pen_arrow(pen, CONTACT, s->steered, INK_YELLOW, STROKE_SOLID);
    sketch_name(pen, s->steered, apart, INK_YELLOW, "game", &s->bounce->event.velocity);
    sketch_name(pen, s->outgoing, vec_neg(apart), INK_OUTGOING,
                reflection_is_pushed(s->reflection) ? "out" : "d", NULL);
}

static void draw(const Diagram *diagram, Pen *pen) {
    Sketch s = sketch_at(diagram, stage_of(diagram));
    sketch_surface(pen, &s);
    Vec center = pen->view.center;
    pen->view.center = vec_sub(center, s.base);
    if (s.stage == STAGE_PERPENDICULAR || s.stage == STAGE_NORMAL)
        draw_perpendicular(pen, &s);
    if (s.stage >= STAGE_DOT && s.stage <= STAGE_TURN)
        draw_drop(pen, &s);
    if (s.stage == STAGE_TURN)
        draw_third_side(pen, &s);
    if (s.stage >= STAGE_FLIP && s.stage <= STAGE_TURN)
        draw_flipped(pen, &s);
    if (s.stage == STAGE_GIVEN || s.stage == STAGE_FLIP)
        draw_incoming(pen, &s);
    else if (s.stage < STAGE_FLIP)
        draw_approach(pen, &s);
    if (s.stage <= STAGE_TURN)
        draw_along_normal(pen, &s);
    else if (s.stage == STAGE_ANGLES)
        draw_angles(pen, &s);
    else if (s.stage == STAGE_PUSH)
        draw_push(pen, &s);
    else
        draw_steering(pen, &s);
    pen->view.center = center;
}

static void explain(const Diagram *diagram, Caption *caption) {
    reflection_explain(&((const ReflectionDiagram *)diagram)->shown, stage_of(diagram), caption);
}

static void vary(Diagram *diagram, double right, double up) {
    ReflectionDiagram *self = (ReflectionDiagram *)diagram;
    // Near the limit, a smaller step may still fit.
    for (int size = DIAGRAM_STEP_DEGREES; size > 0; size--) {
        double swing = self->swing - round(right * size), tilt = self->tilt + round(up * size);
        if (bounce_vary(&self->real, swing, tilt, &self->shown)) {
            self->swing = swing;
            self->tilt = tilt;
            break;
        }
    }
    diagram->varied = self->swing != 0 || self->tilt != 0;
    diagram->stages = reflection_stage_count(&self->shown);
    diagram_go_to(diagram, diagram->stage);
}

static const DiagramOps ops = {bounds, draw, explain, vary, .varies = VARIES_TILT};

Diagram *reflection_diagram(const Sim *sim, const Event *event) {
    Bounce bounce = bounce_study(sim, event);
    ReflectionDiagram *self = diagram_new(sizeof *self, &ops, reflection_stage_count(&bounce));
    self->real = self->shown = bounce;
    return &self->diagram;
}

const Bounce *reflection_diagram_bounce(const Diagram *diagram) {
    return diagram->ops == &ops ? &((const ReflectionDiagram *)diagram)->shown : NULL;
}

Vec reflection_diagram_arrow(const Diagram *diagram, Vec velocity) {
    Scale scale = reflection_scale(reflection_diagram_bounce(diagram), stage_of(diagram));
    return scale_arrow(&scale, velocity);
}
