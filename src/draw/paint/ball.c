#include "draw/picture.h"

#if HAVE_CAIRO
#include "draw/paint/ball.h"
#include "draw/paint/source.h"
#include "draw/palette.h"

// A smaller ball, in dots, is flat.
static const double LEAST_SHADED = 0.9;
static const double LARGEST_STAMP = 64; // radius, in pixels

static void fill_circle(cairo_t *cairo, Vec center, double radius) {
    cairo_arc(cairo, center.x, center.y, radius, 0, 2 * M_PI);
    cairo_fill(cairo);
}

static void add_stop(cairo_pattern_t *gradient, double share, Rgb color) {
    cairo_pattern_add_color_stop_rgb(gradient, share, rgb_part(color, 0) / 255.0,
                                     rgb_part(color, 1) / 255.0, rgb_part(color, 2) / 255.0);
}

// The dark rim sets it off from any pale floor, and the bright body from any dark one.
static void paint_sphere(cairo_t *cairo, Vec center, double radius, double rim, Rgb color) {
    source_set_color(cairo, rgb_mix(color, RGB_BLACK, 0.62), 1);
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

static void paint_disc(cairo_t *cairo, Vec center, double radius, bool shaded, Rgb color) {
    if (shaded) {
        paint_sphere(cairo, center, radius, lesser(0.22, radius / 7), color);
    } else {
        source_set_color(cairo, color, 1);
        fill_circle(cairo, center, radius);
    }
}

// NULL if there is no room for another.
static cairo_surface_t *find_stamp(Stamps *stamps, double pixels, double dot, bool shaded,
                                   Rgb color) {
    int quarters = (int)round(4 * pixels), radius = shaded ? quarters : -quarters;
    for (int i = 0; i < stamps->count; i++)
        if (stamps->stamps[i].color == color && stamps->stamps[i].radius == radius)
            return stamps->stamps[i].image;
    if (stamps->count == MOST_STAMPS || pixels > LARGEST_STAMP)
        return NULL;
    int side = 2 * (quarters / 4 + 1);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cairo = cairo_create(image);
    cairo_translate(cairo, side / 2.0, side / 2.0);
    cairo_scale(cairo, dot, dot);
    paint_disc(cairo, vec(0, 0), quarters / 4.0 / dot, shaded, color);
    cairo_destroy(cairo);
    stamps->stamps[stamps->count].color = color;
    stamps->stamps[stamps->count].radius = radius;
    return stamps->stamps[stamps->count++].image = image;
}

static void place_disc(cairo_t *cairo, Stamps *stamps, Vec center, double radius, bool shaded,
                       Rgb color) {
    cairo_matrix_t dots;
    cairo_get_matrix(cairo, &dots);
    cairo_surface_t *image =
        stamps ? find_stamp(stamps, radius * dots.xx, dots.xx, shaded, color) : NULL;
    if (!image) {
        paint_disc(cairo, center, radius, shaded, color);
        return;
    }
    double half = cairo_image_surface_get_width(image) / 2.0;
    cairo_user_to_device(cairo, &center.x, &center.y);
    cairo_identity_matrix(cairo);
    cairo_set_source_surface(cairo, image, round(center.x) - half, round(center.y) - half);
    cairo_paint(cairo);
    cairo_set_matrix(cairo, &dots);
}

void ball_paint(cairo_t *cairo, Stamps *stamps, const Mark *mark, const Node *nodes, Rgb color) {
    bool shaded = mark->kind == MARK_BALL && mark->size >= LEAST_SHADED;
    color = shaded ? palette_vivid(mark->ink) : color;
    if (shaded && !stamps) {
        source_set_color(cairo, RGB_BLACK, 0.25);
        fill_circle(cairo, vec_along(nodes->at, vec(0.55, 0.85), lesser(mark->size / 3, 0.9)),
                    mark->size);
    }
    for (uint32_t i = 0; i < (mark->kind == MARK_DOTS ? mark->count : 1); i++)
        place_disc(cairo, stamps, nodes[i].at, mark->size, shaded, color);
    if (mark->kind == MARK_BALL && mark->count > 1)
        place_disc(cairo, stamps, nodes[1].at, mark->size / 5, false,
                   rgb_readable(color, color, 4));
}

void stamps_free(Stamps *stamps) {
    while (stamps->count)
        cairo_surface_destroy(stamps->stamps[--stamps->count].image);
}
#endif
