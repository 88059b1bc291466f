#include "draw/furniture.h"

#include "draw/scene.h"
#include "geom/polygon.h"

// Sizes on the screen, in dots.
static const double LEAST_FLAG = 8, MOST_FLAG = 26, CHEVRON_GAP = 10;

static void draw_flag(Pen *pen, const Zone *cup) {
    Box box = outline_bounds(&cup->outline);
    double height = clamp(2 * box_size(box).y, pen_dots(pen, LEAST_FLAG), pen_dots(pen, MOST_FLAG));
    Vec foot = box_center(box), top = vec_add(foot, vec(0, height));
    Vec pennant[] = {top, vec_along(top, vec(0.55, -0.2), height),
                     vec_along(top, vec(0, -0.4), height)};
    Ink ink = scene_tint(cup->color, INK_WALL);
    pen_line(pen, foot, top, ink, STROKE_SOLID);
    if (pen->ascii && box_size(box).y < pen_dots(pen, 2 * CELL_HEIGHT))
        pen_circle(pen, foot, 0, ink); // a ring of so few characters would be a scribble
    else
        scene_outline(pen, &cup->outline, ink, STROKE_SOLID);
    pen_fill(pen, pennant, COUNT_OF(pennant), INK_RED);
}

// It is left out unless all of it lies on the slope.
static void draw_chevron(Pen *pen, const Points *slope, Vec tip, Vec down) {
    // On the middle of a dot, so that all come out alike.
    Vec dot = view_to_dots(&pen->view, tip);
    tip = view_from_dots(&pen->view, vec(floor(dot.x) + 0.5, floor(dot.y) + 0.5));
    Vec back = vec_sub(tip, down);
    Vec chevron[] = {vec_add(back, vec_perp(down)), tip, vec_sub(back, vec_perp(down))};
    for (size_t i = 0; i < COUNT_OF(chevron); i++)
        if (!polygon_contains(slope->items, slope->count, chevron[i]))
            return;
    if (pen->ascii)
        pen_head(pen, tip, down, INK_SLOPE);
    else
        pen_polyline(pen, chevron, COUNT_OF(chevron), false, INK_SLOPE, STROKE_SOLID);
}

// Chevrons point downhill, on a grid through the middle of the slope.
static void draw_slope(Pen *pen, const Zone *slope) {
    Box box = outline_bounds(&slope->outline);
    double least = pen_dots(pen, pen->ascii ? 2 * CELL_HEIGHT : CHEVRON_GAP);
    double gap = greater(least, box_diagonal(box) / 10);
    if (pen->ascii) // a whole number of rows
        gap = pen_dots(pen, CELL_HEIGHT) * round(gap / pen_dots(pen, CELL_HEIGHT));
    Vec down = vec_scale(vec_unit(slope->gravity), gap / 5);
    Vec middle = vec_along(box_center(box), down, 0.5);
    int across = (int)(box_size(box).x / gap / 2), up = (int)(box_size(box).y / gap / 2);
    for (int column = -across; column <= across; column++)
        for (int row = -up; row <= up; row++)
            draw_chevron(pen, &slope->outline.points, vec_along(middle, vec(column, row), gap),
                         down);
}

static void draw_bumper(Pen *pen, const Wall *bumper) {
    Box box = outline_bounds(&bumper->outline);
    if (bumper->outline.closed)
        pen_disc(pen, box_center(box), box_diagonal(box) / 9,
                 scene_tint(bumper->color, INK_MAGENTA));
}

// Through the serve, and as long as a paddle's run.
static void draw_net(Pen *pen, const Mover *paddle, Vec serve) {
    Box box = outline_bounds(&paddle->outline);
    double start = vec_dot(vec_sub(box_center(box), serve), paddle->axis);
    double overhang = copysign(box_diagonal(box) / 2, paddle->travel);
    pen_line(pen, vec_along(serve, paddle->axis, start - overhang),
             vec_along(serve, paddle->axis, start + paddle->travel + overhang), INK_GUIDE,
             STROKE_DOTTED);
}

void furniture_draw(Pen *pen, const Level *level) {
    for (size_t i = 0; i < level->zones.count; i++) {
        const Zone *zone = &level->zones.items[i];
        if (zone->role == ZONE_CUP && zone->outline.points.count)
            draw_flag(pen, zone);
        if (zone->role == ZONE_SLOPE && !vec_is_zero(zone->gravity) && zone->outline.points.count)
            draw_slope(pen, zone);
    }
    for (size_t i = 0; i < level->walls.count; i++)
        if (level->walls.items[i].role == WALL_BUMPER && level->walls.items[i].outline.points.count)
            draw_bumper(pen, &level->walls.items[i]);
    for (size_t i = 0; level->kind == LEVEL_PONG && level->balls.count && i < level->movers.count;
         i++)
        if (level->movers.items[i].role == MOVER_LEFT &&
            level->movers.items[i].outline.points.count)
            draw_net(pen, &level->movers.items[i], level->balls.items[0].position);
}

Ink furniture_zone_ink(const Level *level, size_t zone) {
    static const Ink inks[] = {
        [ZONE_PLAIN] = INK_GROUND, [ZONE_CUP] = INK_NONE,   [ZONE_SAND] = INK_SAND,
        [ZONE_WATER] = INK_WATER,  [ZONE_SLOPE] = INK_NONE, [ZONE_LANE] = INK_NONE,
        [ZONE_DRAIN] = INK_SHADE,  [ZONE_GOAL] = INK_NONE};
    return inks[level->zones.items[zone].role];
}

Ink furniture_wall_ink(const Level *level, size_t wall) {
    const Wall *it = &level->walls.items[wall];
    Ink plain = level->kind == LEVEL_GOLF ? INK_GREEN : INK_WALL;
    return it->stop                  ? INK_RED
           : it->kick > 0            ? INK_MAGENTA
           : it->role == WALL_TARGET ? INK_YELLOW
           : it->role == WALL_GATE   ? INK_GRAY
                                     : plain;
}
