// The arrows of each stage of the reflection. Only the velocity that the ball leaves with is bold.
#include <string.h>

#include "draw/teach/sketch.h"

static const double NORMAL_REACH = 1.1, ARC_RADIUS = 0.5, ASIDE = 0.2;

static double ball_radius(const Pen *pen) {
    return greater(0.035, pen_dots(pen, pen->cells ? 2 : 1.4));
}

static bool is_collision(const Sketch *s) {
    return s->bounce->event.touch == TOUCH_BALL;
}

// Whether the ball's own outline is part of the picture.
static bool has_body(const Sketch *s) {
    return s->radius > 0 || s->bounce->event.touch == TOUCH_SIDE;
}

// For the arrow that the stage `found` arrives at.
static Stroke weight(const Sketch *s, Stage found) {
    return found == reflection_answer_stage(s->bounce) ? STROKE_BOLD : STROKE_SOLID;
}

// An arrow from the tip of another. In character cells it starts one later, to spare that head.
static void arrow_on(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    Vec along = vec_unit(vec_sub(to, from));
    double cell =
        pen_dots(pen, 1 / greater(fabs(along.x) / CELL_WIDTH, fabs(along.y) / CELL_HEIGHT));
    bool spare = pen->cells && !vec_is_zero(from) && vec_distance(from, to) > 2 * cell;
    pen_arrow(pen, spare ? vec_along(from, along, cell) : from, to, ink, stroke);
}

// How far v is moved aside where v' takes its line.
static Vec incoming_lane(const Sketch *s) {
    if (reflect_angle(s->behind, s->flipped) > 12)
        return ORIGIN;
    if (!vec_is_zero(s->lane))
        return vec_neg(s->lane);
    Vec back = vec_unit(s->behind), outward = vec_scale(vec_perp(back), vec_cross(s->n, s->side));
    return vec_along(vec_scale(back, 0.1), outward,
                     reflect_angle(back, s->n) < 50 ? ASIDE : -ASIDE);
}

// The other disc's velocity, as it arrives at its centre.
static void draw_other_incoming(Pen *pen, const Sketch *s, Stroke stroke, bool with_value) {
    const Vec *velocity = &s->bounce->event.their.incoming;
    Vec tail = vec_along(s->other, *velocity, -s->scale.unit);
    pen_arrow(pen, tail, s->other, INK_OTHER, stroke);
    if (with_value || !vec_is_zero(*velocity))
        sketch_name(pen, tail, vec_sub(tail, s->contact), INK_OTHER, "v2",
                    with_value ? velocity : NULL);
}

static void draw_incoming(Pen *pen, const Sketch *s) {
    Vec aside = s->stage == STAGE_FLIP ? incoming_lane(s) : ORIGIN,
        tail = vec_add(s->behind, aside);
    pen_arrow(pen, tail, aside, INK_INCOMING, STROKE_SOLID);
    if (!has_body(s))
        pen_disc(pen, tail, ball_radius(pen), INK_BALL);
    Vec toward = vec_unit(vec_along(vec_unit(s->behind), aside, 8));
    sketch_name(pen, vec_along(tail, toward, ball_radius(pen)), toward, INK_INCOMING, "v",
                &s->reflection->incoming);
    if (is_collision(s))
        draw_other_incoming(pen, s, STROKE_SOLID, true);
}

// Before v is needed: where the ball comes from, and the line of the perpendicular.
static void draw_approach(Pen *pen, const Sketch *s) {
    if (s->stage == STAGE_PERPENDICULAR) { // of a corner
        pen_arrow(pen, ORIGIN, s->flipped, INK_NORMAL, STROKE_SOLID);
        sketch_name(pen, s->flipped, s->n, INK_NORMAL, "p", &s->reflection->flipped);
    } else if (s->stage == STAGE_NORMAL) {
        pen_line(pen, s->contact, vec_scale(s->n, NORMAL_REACH), INK_GUIDE, STROKE_DOTTED);
        if (s->bounce->event.touch != TOUCH_CORNER)
            sketch_right_angle(pen, s->contact, s->n, vec_neg(s->side));
    }
    if (has_body(s) || (s->stage > STAGE_WALL && !vec_is_zero(s->lane)))
        return;
    pen_line(pen, s->behind, s->contact, INK_GUIDE, STROKE_DOTTED);
    pen_disc(pen, s->behind, ball_radius(pen), INK_BALL);
}

static void draw_flipped(Pen *pen, const Sketch *s) {
    Vec tip = vec_add(s->flipped, s->lane);
    bool news = s->stage == STAGE_FLIP;
    Vec away = news ? vec_neg(incoming_lane(s)) : vec_scale(s->side, ASIDE / 2);
    if (news && reflection_is_moving(s->reflection)) {
        Vec shift = vec_add(s->lane, away), from = vec_add(s->behind, shift),
            to = vec_add(s->flipped, shift);
        pen_arrow(pen, from, to, INK_OTHER, STROKE_SOLID);
        pen_label(pen, vec_lerp(from, to, 0.5), vec_is_zero(away) ? tip : away, INK_OTHER, "u");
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
        {s->stretched, STAGE_STRETCH, INK_STRETCHED, reflection_stretch_name(s->reflection),
         &stretched},
        {s->projection, STAGE_PROJECTION, INK_PROJECTION, "a", &s->reflection->projection},
        {s->normal, STAGE_NORMAL, INK_NORMAL, "n", &s->reflection->surface.normal},
    };
    for (size_t i = 0; i < COUNT_OF(arrows); i++) {
        if (s->stage < arrows[i].from)
            continue;
        Vec tail = ORIGIN, tip = arrows[i].tip;
        for (size_t j = 0; j < COUNT_OF(arrows); j++) {
            double length = vec_length(arrows[j].tip);
            if (s->stage >= arrows[j].from && length > vec_length(tail) &&
                length < vec_length(tip) - pen_dots(pen, 3))
                tail = arrows[j].tip;
        }
        arrow_on(pen, tail, tip, arrows[i].ink, STROKE_SOLID);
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
        sketch_right_angle(pen, s->projection, s->side, vec_neg(s->n));
    if (s->stage != STAGE_DOT)
        return;
    // A ruler along the normal, marked off in lengths of n.
    Vec tick = vec_scale(s->side, -greater(0.05, pen_dots(pen, 2)));
    pen_line(pen, ORIGIN, s->projection, INK_GRAY, STROKE_DOTTED);
    for (int i = 2; scale_fits_normal(&s->scale) && i < s->reflection->dot; i++)
        pen_line(pen, vec_scale(s->normal, i), vec_along(tick, s->normal, i), INK_PROJECTION,
                 STROKE_SOLID);
    pen_line(pen, s->projection, vec_along(s->projection, tick, 2), INK_PROJECTION, STROKE_SOLID);
    diagram_label(pen, vec_along(s->projection, tick, 2), tick, INK_PROJECTION, "v'·n = %s",
                  neat(s->reflection->dot).text);
}

// Both discs as they leave, each from its own centre.
static void draw_both_leaving(Pen *pen, const Sketch *s, Vec aside) {
    const Event *event = &s->bounce->event;
    Vec own = vec_add(aside, scale_arrow(&s->scale, event->velocity));
    Vec their = vec_add(s->other, scale_arrow(&s->scale, event->their.outgoing));
    pen_arrow(pen, aside, own, INK_OUTGOING, STROKE_BOLD);
    sketch_name(pen, own, vec_add(vec_unit(own), s->side), INK_OUTGOING, "out", &event->velocity);
    pen_arrow(pen, s->other, their, INK_OTHER, s->stage == STAGE_BOTH ? STROKE_BOLD : STROKE_SOLID);
    sketch_name(pen, their, vec_sub(vec_unit(their), s->side), INK_OTHER, "out2",
                &event->their.outgoing);
}

static void draw_third_side(Pen *pen, const Sketch *s) {
    Vec from = vec_add(s->flipped, s->lane), to = vec_add(s->stretched, s->lane);
    Vec moved = vec_sub(s->turned, s->lane);
    arrow_on(pen, from, to, INK_OUTGOING, STROKE_DASHED);
    pen_arrow(pen, vec_neg(s->lane), moved, INK_OUTGOING, weight(s, STAGE_TURN));
    sketch_name(pen, moved, vec_sub(moved, s->side), INK_OUTGOING, "d", &s->reflection->turned);
    sketch_name(pen, vec_lerp(from, to, 0.5), vec_add(s->side, vec_scale(s->n, 0.5)), INK_OUTGOING,
                "d", NULL);
    if (is_collision(s) && reflection_is_moving(s->reflection))
        draw_both_leaving(pen, s, ORIGIN);
}

static void draw_angle(Pen *pen, const Sketch *s, Vec direction, Vec side, Ink ink) {
    double angle = reflect_angle(direction, s->n), from = vec_degrees(s->n);
    double sweep = vec_cross(s->n, side) > 0 ? angle : -angle;
    // A narrow angle has no room for its label inside.
    bool narrow = angle < 25;
    double radius = narrow ? 0.8 : ARC_RADIUS;
    if (vec_is_zero(direction))
        return;
    if (vec_is_zero(s->lane)) {
        pen_sector(pen, ORIGIN, radius, from, from + sweep, ink);
        pen_arc(pen, ORIGIN, radius, from, from + sweep, ink,
                pen->ascii ? STROKE_DOTTED : STROKE_THIN);
    }
    Vec at = vec_scale(vec_from_degrees(from + (narrow ? sweep : sweep / 2)), radius);
    Written shown = neat_angle(angle);
    int digits = (int)(strlen(shown.text) - strlen("°"));
    diagram_label(pen, vec_along(at, side, vec_length(s->lane)), narrow ? side : at, ink, "%.*s%s",
                  digits, shown.text, pen->ascii ? " deg" : "°");
}

static void draw_angles(Pen *pen, const Sketch *s) {
    Vec tail = vec_add(s->flipped, s->lane), tip = vec_sub(s->turned, s->lane);
    pen_line(pen, s->contact, vec_scale(s->n, NORMAL_REACH), INK_GRAY, STROKE_DOTTED);
    pen_arrow(pen, tail, s->lane, INK_INCOMING, STROKE_SOLID);
    pen_arrow(pen, vec_neg(s->lane), tip, INK_OUTGOING, weight(s, STAGE_TURN));
    draw_angle(pen, s, s->flipped, s->side, INK_INCOMING);
    draw_angle(pen, s, s->turned, vec_neg(s->side), INK_OUTGOING);
    sketch_name(pen, tip, vec_along(vec_unit(tip), s->n, 1), INK_OUTGOING, "d", NULL);
    sketch_name(pen, tail, tail, INK_INCOMING, reflection_is_moving(s->reflection) ? "v - u" : "v",
                NULL);
    sketch_name(pen, vec_scale(s->n, NORMAL_REACH), s->n, INK_DIM, "normal", NULL);
    if (s->radius > 0 || reflection_stage_count(s->bounce) > STAGE_ANGLES)
        return;
    // A moment later: where the ball is, and where it would be with no wall.
    Vec through = vec_along(s->contact, s->flipped, -BEHIND / 1.2);
    pen_line(pen, s->contact, through, INK_INCOMING, STROKE_DOTTED);
    pen_circle(pen, through, ball_radius(pen), INK_INCOMING);
    pen_disc(pen, vec_sub(vec_scale(s->turned, BEHIND / 1.2), s->lane), ball_radius(pen), INK_BALL);
    sketch_name(pen, vec_along(through, s->n, -ball_radius(pen)), vec_neg(s->n), INK_DIM,
                "overshoot", NULL);
}

// What the stage arrives at is "out" only if no later one changes it.
static void draw_result(Pen *pen, const Sketch *s, Vec tip, Vec toward, Vec value) {
    bool early = s->stage == STAGE_PUSH && reflection_has_stage(s->bounce, STAGE_RUB);
    pen_arrow(pen, ORIGIN, tip, INK_OUTGOING, weight(s, s->stage));
    sketch_name(pen, tip, toward, INK_OUTGOING, early ? "smooth" : "out", &value);
}

static void draw_push(Pen *pen, const Sketch *s) {
    Vec tip = vec_sub(s->turned, s->lane), end = vec_sub(s->pushed, s->lane);
    // Head on, u would lie over d, so it has a lane of its own.
    Vec from = vec_sub(tip, vec_scale(s->lane, 0.6));
    Vec carried = vec_along(from, s->reflection->surface.velocity, s->scale.unit);
    draw_result(pen, s, s->pushed, vec_sub(vec_scale(s->pushed, 2), tip), s->reflection->outgoing);
    pen_arrow(pen, vec_neg(s->lane), tip, INK_OUTGOING, STROKE_DASHED);
    sketch_name(pen, vec_lerp(vec_neg(s->lane), tip, 0.6), s->side, INK_OUTGOING, "d", NULL);
    if (reflection_is_moving(s->reflection)) {
        pen_arrow(pen, from, carried, INK_OTHER, STROKE_SOLID);
        sketch_name(pen, vec_lerp(from, carried, 0.5), vec_neg(s->side), INK_OTHER, "u", NULL);
    }
    if (s->reflection->surface.kick != 0) {
        end = vec_sub(end, vec_scale(s->lane, 0.6));
        pen_arrow(pen, carried, end, INK_NORMAL, STROKE_SOLID);
        sketch_name(pen, vec_lerp(carried, end, 0.5), vec_neg(s->side), INK_NORMAL, "k n", NULL);
    }
}

// A curved arrow inside a disc.
static void draw_spin(Pen *pen, Vec center, double radius, double spin, Ink ink) {
    double end = spin > 0 ? 200 : -20;
    if (radius == 0 || fabs(spin) < 0.005)
        return;
    pen_arc(pen, center, radius * 0.65, -20, 200, ink, STROKE_THIN);
    pen_head(pen, vec_along(center, vec_from_degrees(end), radius * 0.65),
             vec_from_degrees(spin > 0 ? end + 70 : end - 70), ink);
}

static void draw_rub(Pen *pen, const Sketch *s) {
    const Event *event = &s->bounce->event;
    Vec slip = vec_scale(bounce_along(s->bounce), bounce_slip(s->bounce) * s->scale.unit);
    Vec below = vec_along(s->contact, s->n, -ASIDE), apart = vec_sub(s->rubbed, s->pushed);
    draw_result(pen, s, s->rubbed, vec_add(vec_unit(apart), vec_unit(s->rubbed)),
                bounce_outgoing(s->bounce));
    pen_arrow(pen, ORIGIN, s->pushed, INK_OUTGOING, STROKE_DASHED);
    pen_arrow(pen, s->pushed, s->rubbed, INK_STRETCHED, STROKE_SOLID);
    sketch_name(pen, vec_lerp(s->pushed, s->rubbed, 0.3), s->n, INK_STRETCHED, "rub", NULL);
    sketch_name(pen, vec_scale(s->pushed, 0.7), vec_neg(apart), INK_OUTGOING,
                reflection_is_pushed(s->reflection) ? "smooth" : "d", NULL);
    pen_arrow(pen, below, vec_add(below, slip), INK_FLIPPED, STROKE_SOLID);
    sketch_name(pen, below, vec_neg(slip), INK_FLIPPED, "slip", NULL);
    draw_spin(pen, ORIGIN, s->radius, event->own.spin_out, INK_ORANGE);
}

static void draw_steering(Pen *pen, const Sketch *s) {
    Vec apart = vec_sub(vec_unit(s->steered), vec_unit(s->rubbed));
    bool impact = s->bounce->steering == STEERING_IMPACT;
    pen_arrow(pen, ORIGIN, s->rubbed, INK_OUTGOING, STROKE_DASHED);
    pen_arrow(pen, ORIGIN, s->steered, INK_OUTGOING, STROKE_BOLD);
    sketch_name(pen, s->steered, apart, INK_OUTGOING, impact ? "out" : "game",
                &s->bounce->event.velocity);
    sketch_name(pen, s->rubbed, vec_neg(apart), INK_OUTGOING, impact ? "alone" : "bounce", NULL);
}

static void draw_both(Pen *pen, const Sketch *s) {
    const Event *event = &s->bounce->event;
    // Head on, an arrow that reached the other disc's centre would lie over that one's.
    bool crowded =
        vec_dot(s->steered, s->n) < vec_dot(s->other, s->n) || vec_dot(s->steered, s->behind) > 0;
    draw_both_leaving(pen, s, crowded ? vec_scale(s->lane, 0.6) : ORIGIN);
    pen_arrow(pen, s->behind, ORIGIN, INK_INCOMING, STROKE_DASHED);
    sketch_name(pen, s->behind, s->behind, INK_INCOMING, "v", &event->own.incoming);
    draw_other_incoming(pen, s, STROKE_DASHED, true);
}

void sketch_arrows(Pen *pen, const Sketch *s) {
    static void (*const late[STAGES])(Pen *, const Sketch *) = {[STAGE_ANGLES] = draw_angles,
                                                                [STAGE_PUSH] = draw_push,
                                                                [STAGE_RUB] = draw_rub,
                                                                [STAGE_STEER] = draw_steering,
                                                                [STAGE_BOTH] = draw_both};
    if (s->stage > STAGE_TURN) {
        late[s->stage](pen, s);
        return;
    }
    if (s->stage == STAGE_TURN)
        draw_third_side(pen, s);
    if (s->stage >= STAGE_DOT)
        draw_drop(pen, s);
    if (s->stage >= STAGE_FLIP)
        draw_flipped(pen, s);
    if (s->stage == STAGE_GIVEN || s->stage == STAGE_FLIP)
        draw_incoming(pen, s);
    else if (s->stage < STAGE_FLIP)
        draw_approach(pen, s);
    if (s->stage == STAGE_GIVEN)
        draw_spin(pen, ORIGIN, s->radius, s->bounce->event.own.spin_in, INK_ORANGE);
    draw_along_normal(pen, s);
}
