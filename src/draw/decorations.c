#include "draw/decorations.h"

#include "draw/scene.h"
#include "geom/polygon.h"
#include "level/roles.h"

// Sizes on the screen, in dots.
static const double LEAST_FLAG = 8, MOST_FLAG = 26, CHEVRON_GAP = 10, LEAST_STAR = 7;

static void draw_flag(Pen *pen, const Zone *cup) {
    Box box = outline_bounds(&cup->outline);
    double height = clamp(2 * box_size(box).y, pen_dots(pen, LEAST_FLAG), pen_dots(pen, MOST_FLAG));
    Vec foot = box_center(box), top = vec_add(foot, vec(0, height));
    Vec pennant[] = {top, vec_along(top, vec(0.55, -0.2), height),
                     vec_along(top, vec(0, -0.4), height)};
    Ink ink = ink_tinted(ink_tinted(INK_GRAY, TINT_WHITE), cup->color);
    if (pen->ascii && box_size(box).y < pen_dots(pen, 2 * CELL_HEIGHT))
        pen_circle(pen, foot, 0, ink); // a ring of so few characters would be a scribble
    else if (pen->plain || !pen->cells)
        pen_outline(pen, &cup->outline, ink, STROKE_THIN);
    pen_line(pen, pen->cells ? vec(foot.x, box.high.y + pen_dots(pen, 2)) : foot, top, ink,
             STROKE_SOLID);
    pen_fill(pen, pennant, COUNT_OF(pennant), INK_RED);
}

// It is left out unless all of it lies on the slope.
static void draw_chevron(Pen *pen, const Points *slope, Vec tip, Vec down) {
    // On the middle of a dot, so that all come out alike.
    Vec dot = view_to_dots(&pen->view, tip);
    if (pen->cells)
        tip = view_from_dots(&pen->view, vec(floor(dot.x) + 0.5, floor(dot.y) + 0.5));
    Ink ink = ink_tinted(INK_AXIS, TINT_WHITE);
    Vec back = vec_sub(tip, down);
    Vec chevron[] = {vec_add(back, vec_perp(down)), tip, vec_sub(back, vec_perp(down))};
    for (size_t i = 0; i < COUNT_OF(chevron); i++)
        if (!polygon_contains(slope->items, slope->count, chevron[i]))
            return;
    if (pen->ascii)
        pen_head(pen, tip, down, ink);
    else
        pen_polyline(pen, chevron, COUNT_OF(chevron), false, ink, STROKE_SOLID);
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

static void draw_bumper(Pen *pen, const Wall *bumper, Ink ink) {
    Box box = outline_bounds(&bumper->outline);
    Vec center = box_center(box), size = box_size(box);
    double radius = lesser(size.x, size.y) / 2;
    Ink cap = ink_tinted(INK_GRAY, ink_tint(ink));
    if (pen->cells) { // a cap would look like the ball
        pen_area(pen, &bumper->outline, 1, ink_tinted(ink, bumper->fill));
        return;
    }
    pen->opacity = 0.08;
    for (int ring = 1; ring <= 4; ring++)
        pen_disc(pen, center, radius * (1 + 0.16 * ring), cap);
    pen->opacity = 1;
    pen_circle(pen, center, 0.68 * radius, cap);
    pen_disc(pen, center, 0.42 * radius, cap);
}

// A triangle, so that it is never taken for a ball.
void decorations_lamp(Pen *pen, const Zone *lane, Ink ink) {
    Box box = outline_bounds(&lane->outline);
    Vec at = box_center(box);
    double size = box_diagonal(box) / 4;
    Vec corners[] = {vec_along(at, vec(-1, 0.7), size), vec_along(at, vec(1, 0.7), size),
                     vec_along(at, vec(0, -1), size)};
    pen_fill(pen, corners, COUNT_OF(corners), ink);
}

void decorations_star(Pen *pen, const Zone *star) {
    Box box = outline_bounds(&star->outline);
    double radius = lesser(box_size(box).x, box_size(box).y) / 2;
    pen_area(pen, &star->outline, 1, ink_exact(INK_ZONE, 0x5a4a14));
    if (pen->cells && radius < pen_dots(pen, LEAST_STAR)) {
        pen_text(pen, box_center(box), INK_YELLOW, pen->ascii ? "*" : "★");
        return;
    }
    Vec corners[10];
    for (int i = 0; i < 10; i++)
        corners[i] = vec_along(box_center(box), vec_from_degrees(90 + 36 * i),
                               i % 2 ? 0.45 * radius : radius);
    pen_fill(pen, corners, COUNT_OF(corners), INK_YELLOW);
}

void decorations_goal(Pen *pen, const Zone *goal, bool open) {
    pen_area(pen, &goal->outline, 1, ink_exact(INK_ZONE, open ? 0x2f9e55 : 0x1d5c37));
    if (!pen->cells || pen->plain)
        pen_outline(pen, &goal->outline, INK_GREEN, open ? STROKE_SOLID : STROKE_DASHED);
    pen_text(pen, box_center(outline_bounds(&goal->outline)), open ? INK_TITLE : INK_TEXT, "goal");
}

// Through the serve, and as long as a paddle's run.
static void draw_net(Pen *pen, const Mover *paddle, Vec serve) {
    Box box = outline_bounds(&paddle->outline);
    double start = vec_dot(vec_sub(box_center(box), serve), paddle->axis);
    double overhang = copysign(box_diagonal(box) / 2, paddle->travel);
    pen_line(pen, vec_along(serve, paddle->axis, start - overhang),
             vec_along(serve, paddle->axis, start + paddle->travel + overhang), INK_GUIDE,
             STROKE_DASHED);
}

void decorations_draw(Pen *pen, const Level *level) {
    for (size_t i = 0; i < level->zones.count; i++) {
        const Zone *zone = &level->zones.items[i];
        Ornament ornament = zone->outline.points.count ? zone_role(zone)->ornament : ORNAMENT_NONE;
        if (ornament == ORNAMENT_FLAG)
            draw_flag(pen, zone);
        if (ornament == ORNAMENT_CHEVRONS && !vec_is_zero(zone->gravity))
            draw_slope(pen, zone);
        if (ornament == ORNAMENT_LAMP && !pen->plain)
            decorations_lamp(pen, zone, INK_MARKING);
    }
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (wall_role(wall)->ornament == ORNAMENT_CAP && wall->outline.closed &&
            wall->outline.points.count)
            draw_bumper(pen, wall, decorations_wall_ink(level, wall));
    }
    for (size_t i = 0; level->kind == LEVEL_PONG && level->balls.count && i < level->movers.count;
         i++)
        if (level->movers.items[i].role == MOVER_LEFT &&
            level->movers.items[i].outline.points.count)
            draw_net(pen, &level->movers.items[i], level->balls.items[0].position);
}

static Ink ground_ink(Ground ground, Ink plain) {
    static const Ink inks[] = {
        [GROUND_NONE] = INK_NONE, [GROUND_FELT] = INK_FELT,   [GROUND_PLAYFIELD] = INK_PLAYFIELD,
        [GROUND_SAND] = INK_SAND, [GROUND_WATER] = INK_WATER, [GROUND_SLOPE] = INK_SLOPE,
        [GROUND_HOLE] = INK_HOLE};
    return ground == GROUND_PLAIN ? plain : inks[ground];
}

Ink decorations_floor_ink(const Level *level) {
    return ground_ink(level_kinds[level->kind]->floor, INK_GROUND);
}

Ink decorations_solid_ink(const Level *level, Ink role) {
    return level_kinds[level->kind]->wooden ? INK_WOOD : role;
}

Ink decorations_zone_ink(const Zone *zone) {
    Ink ink = ground_ink(zone_role(zone)->ground, INK_ZONE);
    if (zone->fill != TINT_DEFAULT)
        return ink_tinted(ink == INK_NONE ? INK_ZONE : ink, zone->fill);
    return ink == INK_ZONE && zone->color < TINT_EXACT ? ink_tinted(ink, zone->color) : ink;
}

Ink decorations_wall_ink(const Level *level, const Wall *wall) {
    Tint own = wall->stop ? TINT_RED : wall->kick > 0 ? TINT_MAGENTA : wall_role(wall)->tint;
    return ink_tinted(ink_tinted(level_kinds[level->kind]->wooden ? INK_RAIL : INK_WALL, own),
                      wall->color);
}

Ink decorations_loose_ink(const LooseWall *wall) {
    return ink_tinted(INK_MOVER, wall->kick > 0          ? TINT_MAGENTA
                                 : wall->restitution < 1 ? TINT_ORANGE
                                                         : TINT_CYAN);
}

Ink decorations_ball_ink(const Level *level) {
    return ink_tinted(INK_BALL, level_kinds[level->kind]->is_game ? TINT_WHITE : TINT_DEFAULT);
}
