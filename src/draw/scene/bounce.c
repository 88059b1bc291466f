// The arrows of a bounce, at its place in the level.
#include "draw/scene.h"

static const double SHORTEST_ARROW = 10, LONGEST_ARROW = 44; // dots
// n and a lie along each other, so n is drawn further, by this share of v'.
static const double NORMAL_LEAD = 0.45;

// The arrows at a bounce, in proportion to a v' of length 1.
typedef struct {
    Vec flipped, projection, turned, normal;
} Arrows;

static Arrows bounce_arrows(const Reflection *bounce) {
    double speed = vec_length(bounce->flipped), scale = speed > 0 ? 1 / speed : 0;
    Vec projection = vec_scale(bounce->projection, scale);
    return (Arrows){vec_scale(bounce->flipped, scale), projection, vec_scale(bounce->turned, scale),
                    vec_along(projection, bounce->surface.normal, NORMAL_LEAD)};
}

// As long as looks well, but shortened if that keeps all the tips in sight.
static double arrow_length(const Pen *pen, Vec at, const Arrows *arrows) {
    Vec size = view_size(&pen->view);
    double usual = clamp(0.38 * lesser(size.x, size.y), SHORTEST_ARROW, LONGEST_ARROW);
    Box sight = view_bounds(&pen->view);
    for (int dots = (int)usual; dots >= SHORTEST_ARROW; dots--) {
        double reach = pen_dots(pen, dots + 2);
        if (box_contains(sight, vec_along(at, arrows->flipped, reach)) &&
            box_contains(sight, vec_along(at, arrows->turned, reach)) &&
            box_contains(sight, vec_along(at, arrows->normal, reach)))
            return pen_dots(pen, dots);
    }
    return pen_dots(pen, usual);
}

void scene_bounce(Pen *pen, const Event *event) {
    Vec at = event->position;
    Arrows arrows = bounce_arrows(&event->reflection);
    double length = arrow_length(pen, at, &arrows);
    Vec flipped = vec_along(at, arrows.flipped, length);
    Vec projection = vec_along(at, arrows.projection, length);
    pen_vector(pen, at, vec_along(at, arrows.turned, length), INK_OUTGOING, "d");
    pen_vector(pen, at, flipped, INK_FLIPPED, "v'");
    pen_vector(pen, at, vec_along(at, arrows.normal, length), INK_NORMAL, "n");
    if (event_refracts(event))
        return;
    pen_line(pen, flipped, projection, INK_GUIDE, STROKE_DOTTED);
    pen_vector(pen, at, projection, INK_PROJECTION, "a");
}
