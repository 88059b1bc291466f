#include "draw/picture.h"

#if HAVE_CAIRO
#include "draw/paint/ball.h"
#include "draw/paint/smooth.h"
#include "draw/palette.h"

// A smaller ball, in dots, is flat.
static const double LEAST_SHADED = 0.9;

static void fill_circle(cairo_t *cairo, Vec center, double radius) {
    cairo_arc(cairo, center.x, center.y, radius, 0, 2 * M_PI);
    cairo_fill(cairo);
}

static void add_stop(cairo_pattern_t *gradient, double share, Rgb color) {
    cairo_pattern_add_color_stop_rgb(gradient, share, rgb_part(color, 0) / 255.0,
                                     rgb_part(color, 1) / 255.0, rgb_part(color, 2) / 255.0);
}

// The dark rim sets it off from any pale floor, and the bright body from any dark one.
static void paint_sphere(cairo_t *cairo, Vec center, double radius, Rgb color) {
    double rim = lesser(0.22, radius / 7), depth = lesser(radius / 3, 0.9);
    smooth_set_color(cairo, RGB_BLACK, 0.25);
    fill_circle(cairo, vec_along(center, vec(0.55, 0.85), depth), radius);
    smooth_set_color(cairo, rgb_mix(color, RGB_BLACK, 0.62), 1);
    fill_circle(cairo, center, radius);
    Vec light = vec_along(center, vec(-0.35, -0.4), radius);
    cairo_pattern_t *gradient =
        cairo_pattern_create_radial(light.x, light.y, 0, center.x, center.y, radius);
    add_stop(gradient, 0, rgb_mix(color, RGB_WHITE, 0.7));
    add_stop(gradient, 0.4, color);
    add_stop(gradient, 1, rgb_mix(color, RGB_BLACK, 0.25));
    cairo_set_source(cairo, gradient);
    fill_circle(cairo, center, radius - rim);
    cairo_pattern_destroy(gradient);
}

void ball_paint(cairo_t *cairo, const Mark *mark, const Node *nodes, Rgb color) {
    if (mark->kind == MARK_BALL && mark->size >= LEAST_SHADED && mark->opacity == 1) {
        color = palette_vivid(mark->ink);
        paint_sphere(cairo, nodes->at, mark->size, color);
    } else {
        smooth_set_color(cairo, color, mark->opacity);
        for (uint32_t i = 0; i < (mark->kind == MARK_DOTS ? mark->count : 1); i++)
            fill_circle(cairo, nodes[i].at, mark->size);
    }
    if (mark->kind == MARK_BALL && mark->count > 1) {
        smooth_set_color(cairo, rgb_readable(color, color, 4), 1);
        fill_circle(cairo, nodes[1].at, mark->size / 5);
    }
}
#endif
