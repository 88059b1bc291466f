// Flippers, paddles and moving obstacles.
#include "draw/scene.h"

static void draw_padded_line(Pen *pen, Vec from, Vec to, double padding, Ink ink) {
    Vec side = vec_scale(vec_perp(vec_unit(vec_sub(to, from))), padding);
    Vec corners[] = {vec_add(from, side), vec_add(to, side), vec_sub(to, side),
                     vec_sub(from, side)};
    pen_fill(pen, corners, COUNT_OF(corners), ink);
    pen_disc(pen, from, padding, ink);
    pen_disc(pen, to, padding, ink);
}

// In ASCII, so that a flipper or paddle is not taken for a wall.
static void draw_thick_line(Pen *pen, Vec from, Vec to, Ink ink) {
    int steps = (int)clamp(vec_distance(from, to) / pen_dots(pen, 1), 1, 1000);
    for (int step = 0; step <= steps; step++)
        pen_disc(pen, vec_lerp(from, to, (double)step / steps), 0, ink);
}

// The outline where the mover now stands, to outline_free.
static Outline place_mover(const Sim *sim, int mover, Outline outline) {
    array_unshare(&outline.points);
    array_unshare(&outline.arcs);
    for (size_t i = 0; sim && i < outline.points.count; i++)
        outline.points.items[i] = sim_mover_point(sim, mover, outline.points.items[i]);
    for (size_t i = 0; sim && i < outline.arcs.count; i++) {
        Ellipse *ellipse = &outline.arcs.items[i].ellipse;
        Vec end = vec_along(ellipse->center, ellipse->axis, ellipse->radii.x);
        ellipse->center = sim_mover_point(sim, mover, ellipse->center);
        ellipse->axis = vec_unit(vec_sub(sim_mover_point(sim, mover, end), ellipse->center));
    }
    return outline;
}

void scene_mover(Pen *pen, const Level *level, const Sim *sim, int mover, Ink ink) {
    const Mover *it = &level->movers.items[mover];
    Outline placed = place_mover(sim, mover, it->outline);
    if (placed.closed || it->fill != TINT_DEFAULT)
        pen_area(pen, &placed, 1, ink == INK_SELECTED ? ink : ink_tinted(ink, it->fill));
    bool padded = it->padding >= pen_dots(pen, pen->cells ? 0.6 : 0.3);
    if (padded && !pen->cells && it->padding < pen_dots(pen, 4))
        pen_band(pen, &placed, 2 * it->padding * pen->view.scale, ink);
    else
        for (size_t i = 0; padded && i < outline_segments(&placed); i++)
            draw_padded_line(pen, placed.points.items[i], outline_end(&placed, i), it->padding,
                             ink);
    pen_outline(pen, &placed, ink, STROKE_SOLID);
    for (size_t i = 0; pen->ascii && i < outline_segments(&placed); i++)
        draw_thick_line(pen, placed.points.items[i], outline_end(&placed, i), ink);
    if (it->turns && padded && !pen->cells)
        pen_disc(pen, it->pivot, it->padding / 3, ink_tinted(ink, TINT_WHITE));
    outline_free(&placed);
}
