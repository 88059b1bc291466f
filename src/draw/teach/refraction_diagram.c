// Snell's law on a unit circle, where each sine is a length.
#include "draw/teach/diagram.h"

enum { STAGE_ANGLE = 1, STAGE_SINE, STAGE_RESULT };

typedef struct {
    Diagram base;
    Vec normal; // facing the ball
    double index_in, index_out, speed;
    double angle; // of the incoming ray from the normal, in degrees; counter-clockwise above 0
} Refraction;

static double sine_out(const Refraction *it) {
    return it->index_in / it->index_out * sin(radians(it->angle));
}

static Box bounds(const Diagram *diagram) {
    (void)diagram;
    return (Box){{-1.4, -1.3}, {1.4, 1.3}};
}

static void draw_angle(Pen *pen, Vec normal, Vec ray, Ink ink) {
    double from = vec_degrees(normal), turn = remainder(vec_degrees(ray) - from, 360);
    Vec middle = vec_from_degrees(from + turn / 2);
    pen_arc(pen, vec(0, 0), 0.4, lesser(from, from + turn), greater(from, from + turn), ink,
            STROKE_THIN);
    diagram_label(pen, vec_scale(middle, 0.5), middle, ink, "%.1f°", fabs(turn));
}

static void draw_sine(Pen *pen, Vec normal, Vec ray, Ink ink) {
    Vec foot = vec_scale(normal, vec_dot(ray, normal));
    pen_line(pen, foot, ray, ink, STROKE_DOTTED);
    diagram_label(pen, vec_lerp(foot, ray, 0.5), foot, ink, "%.3f", vec_distance(foot, ray));
}

static void draw(const Diagram *diagram, Pen *pen) {
    const Refraction *it = (const Refraction *)diagram;
    Vec normal = it->normal, side = vec_scale(vec_perp(normal), 9), origin = {0, 0};
    Vec dense = vec_scale(normal, it->index_in > it->index_out ? 9 : -9);
    Vec glass[] = {side, vec_add(side, dense), vec_sub(dense, side), vec_neg(side)};
    Vec source = vec_turn(normal, vec_from_degrees(it->angle));
    pen_fill(pen, glass, 4, INK_ZONE);
    pen_line(pen, side, vec_neg(side), INK_GRAY, STROKE_SOLID);
    pen_arrow(pen, source, origin, INK_INCOMING, STROKE_SOLID);
    pen_label(pen, source, source, INK_INCOMING, "v");
    Vec aside = vec_scale(vec_perp(normal), it->angle > 0 ? -1 : 1);
    diagram_label(pen, vec_along(aside, normal, 0.3), normal, INK_TEXT, "n1 = %g", it->index_in);
    diagram_label(pen, vec_along(vec_neg(aside), normal, -0.3), vec_neg(normal), INK_TEXT,
                  "n2 = %g", it->index_out);
    if (diagram->stage < STAGE_ANGLE)
        return;
    pen_line(pen, vec_scale(normal, -1.2), vec_scale(normal, 1.2), INK_NORMAL, STROKE_DOTTED);
    draw_angle(pen, normal, source, INK_INCOMING);
    if (diagram->stage < STAGE_SINE)
        return;
    pen_circle(pen, origin, 1, INK_GUIDE);
    draw_sine(pen, normal, source, INK_INCOMING);
    if (diagram->stage < STAGE_RESULT)
        return;
    bool passes = fabs(sine_out(it)) < 1;
    Vec ray = passes ? vec_turn(vec_neg(normal), vec_from_degrees(degrees(asin(sine_out(it)))))
                     : vec_turn(normal, vec_from_degrees(-it->angle));
    pen_vector(pen, origin, ray, INK_OUTGOING, "d");
    draw_angle(pen, passes ? vec_neg(normal) : normal, ray, INK_OUTGOING);
    draw_sine(pen, normal, ray, INK_OUTGOING);
}

static void explain_result(const Refraction *it, Caption *caption) {
    double ratio = it->index_in / it->index_out, sine = fabs(sine_out(it));
    if (sine >= 1) {
        caption->title = "Total internal reflection";
        notes_add(&caption->working, INK_OUTGOING, "critical angle = asin(n2 / n1) = %.2f°",
                  degrees(asin(1 / ratio)));
        notes_add(&caption->why, INK_TEXT, "No angle has a sine above 1, so the ball bounces.");
        return;
    }
    caption->title = "The new direction";
    notes_add(&caption->working, INK_OUTGOING, "out = asin(%.4f) = %.2f°", sine,
              degrees(asin(sine)));
    notes_add(&caption->working, INK_OUTGOING, "speed = %.4g × %g / %g = %.4g", it->speed,
              it->index_in, it->index_out, it->speed * ratio);
    notes_add(&caption->why, INK_TEXT,
              ratio < 1 ? "It is slower here, and turns towards the normal."
                        : "It is quicker here, and turns away from the normal.");
}

static void explain(const Diagram *diagram, Caption *caption) {
    const Refraction *it = (const Refraction *)diagram;
    if (diagram->stage == STAGE_RESULT) {
        explain_result(it, caption);
    } else if (diagram->stage == STAGE_SINE) {
        caption->title = "Snell's law";
        notes_add(&caption->working, INK_TEXT, "n1 sin(in) = n2 sin(out)");
        notes_add(&caption->working, INK_OUTGOING, "sin(out) = %g × %.4f / %g = %.4f", it->index_in,
                  fabs(sin(radians(it->angle))), it->index_out, fabs(sine_out(it)));
        notes_add(&caption->why, INK_TEXT,
                  "On a circle of radius 1, a ray's sine is its distance from the normal.");
    } else {
        caption->title = diagram->stage ? "The angle from the normal" : "Another medium";
        notes_add(&caption->working, INK_TEXT, "n1 = %g, n2 = %g", it->index_in, it->index_out);
        if (diagram->stage)
            notes_add(&caption->working, INK_INCOMING, "in = %.2f°", fabs(it->angle));
        notes_add(&caption->why, INK_TEXT,
                  "The higher a medium's index, the slower a ball is in it.");
    }
}

static void vary(Diagram *diagram, double right, double up) {
    Refraction *it = (Refraction *)diagram;
    it->angle = clamp(it->angle + (up - right) * DIAGRAM_STEP_DEGREES, -89, 89);
    diagram->varied = true;
}

Diagram *refraction_diagram(const Event *event) {
    static const DiagramOps ops = {bounds, draw, explain, vary, .varies = VARIES_AIM};
    const Reflection *turn = &event->reflection;
    Refraction *it = diagram_new(sizeof *it, &ops, STAGE_RESULT);
    it->normal = turn->surface.normal;
    it->index_in = event->index_in;
    it->index_out = event->index_out;
    it->speed = vec_length(turn->incoming);
    it->angle = degrees(atan2(vec_cross(it->normal, turn->flipped), turn->dot));
    return &it->base;
}
