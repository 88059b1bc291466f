#include "draw/scene.h"

#include "draw/furniture.h"

// Past this many balls, points are single dots; past the other, their starts get no arrows.
enum { FEW_BALLS = 24, FEW_STARTS = 64 };
// Sizes on the screen, in dots.
static const double CHOSEN_RADIUS = 2, START_ARROW = 12, SHORTEST_ARROW = 10, LONGEST_ARROW = 44;
// n and a lie along each other, so n is drawn further, by this share of v'.
static const double NORMAL_LEAD = 0.45;

Ink scene_tint(Tint tint, Ink otherwise) {
    if (tint == TINT_DEFAULT || tint >= TINT_EXACT)
        return otherwise;
    return tint == TINT_WHITE ? INK_WALL : tint == TINT_GRAY ? INK_GRAY : INK_RED + tint - TINT_RED;
}

int scene_hue(int ball, int count) {
    return count <= INK_HUES ? (4 + 3 * ball) % INK_HUES : (int)((int64_t)ball * INK_HUES / count);
}

void scene_outline(Pen *pen, const Outline *outline, Ink ink, Stroke stroke) {
    pen_polyline(pen, outline->points.items, outline->points.count, outline->closed, ink, stroke);
}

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

void scene_mover(Pen *pen, const Level *level, const Sim *sim, int mover, Ink ink) {
    const Mover *it = &level->movers.items[mover];
    Outline placed = it->outline;
    array_unshare(&placed.points);
    for (size_t i = 0; sim && i < placed.points.count; i++)
        placed.points.items[i] = sim_mover_point(sim, mover, placed.points.items[i]);
    if (placed.closed)
        pen_fill(pen, placed.points.items, placed.points.count, ink);
    if (it->padding >= pen_dots(pen, 0.6))
        for (size_t i = 0; i < outline_segments(&placed); i++)
            draw_padded_line(pen, placed.points.items[i], outline_end(&placed, i), it->padding,
                             ink);
    scene_outline(pen, &placed, ink, STROKE_SOLID);
    for (size_t i = 0; pen->ascii && i < outline_segments(&placed); i++)
        draw_thick_line(pen, placed.points.items[i], outline_end(&placed, i), ink);
    array_free(&placed.points);
}

static void draw_zone(Pen *pen, const Level *level, size_t index) {
    const Zone *zone = &level->zones.items[index];
    Ink fill = furniture_zone_ink(level, index);
    if (fill != INK_NONE)
        pen_fill(pen, zone->outline.points.items, zone->outline.points.count, fill);
    Ink edge = scene_tint(zone->color, fill == INK_NONE ? INK_GUIDE : fill);
    scene_outline(pen, &zone->outline, edge, fill == INK_NONE ? STROKE_DOTTED : STROKE_SOLID);
}

void scene_level(Pen *pen, const Level *level, const Sim *sim) {
    for (size_t i = 0; i < level->zones.count; i++)
        draw_zone(pen, level, i);
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (sim && wall->switchable && sim_wall_is_open(sim, (int)i))
            scene_outline(pen, &wall->outline, INK_GUIDE, STROKE_DOTTED);
        else
            scene_outline(pen, &wall->outline,
                          scene_tint(wall->color, furniture_wall_ink(level, i)), STROKE_SOLID);
    }
    for (size_t i = 0; i < level->movers.count; i++)
        scene_mover(pen, level, sim, (int)i, scene_tint(level->movers.items[i].color, INK_MOVER));
    furniture_draw(pen, level);
}

void scene_body(Pen *pen, Vec position, double radius, const Points *shape, Ink ink) {
    if (!shape || !shape->count) {
        pen_disc(pen, position, radius, ink);
        return;
    }
    Points placed = *shape;
    array_unshare(&placed);
    for (size_t i = 0; i < placed.count; i++)
        placed.items[i] = vec_add(placed.items[i], position);
    pen_fill(pen, placed.items, placed.count, ink);
    pen_disc(pen, position, 0, ink); // so that the smallest shape shows
    array_free(&placed);
}

// The radius at which to draw a ball that must be easy to find.
static double standing_out(const Pen *pen, double radius) {
    return greater(radius, pen_dots(pen, radius > 0 ? CHOSEN_RADIUS * 0.75 : CHOSEN_RADIUS));
}

void scene_starts(Pen *pen, const Level *level) {
    bool few = level->balls.count <= FEW_STARTS;
    for (size_t i = 0; i < level->balls.count; i++) {
        const Ball *ball = &level->balls.items[i];
        double radius = few ? standing_out(pen, ball->radius) : ball->radius;
        scene_body(pen, ball->position, radius, &ball->shape, scene_tint(ball->color, INK_BALL));
        Vec tip = vec_along(ball->position, vec_unit(ball->velocity),
                            radius + pen_dots(pen, START_ARROW));
        if (few && !vec_is_zero(ball->velocity))
            pen_arrow(pen, ball->position, tip, INK_AIM, STROKE_SOLID);
    }
}

static void draw_ball(Pen *pen, const Sim *sim, int index, Ink ink, bool chosen) {
    BallView ball = sim_ball(sim, index);
    if (ball.state == BALL_REMOVED)
        return;
    if (chosen)
        scene_body(pen, ball.position, standing_out(pen, ball.radius), ball.shape, ink);
    else if (!ball.shape && ball.radius < pen_dots(pen, 0.4) && sim_ball_count(sim) > FEW_BALLS)
        pen_dot(pen, ball.position, ink);
    else
        scene_body(pen, ball.position, ball.radius, ball.shape, ink);
}

// A ball's own colour, in the balls' layer so that it is never lost among walls.
static Ink ball_ink(Tint tint, Ink otherwise) {
    static const int hues[] = {
        [TINT_RED] = 0,  [TINT_ORANGE] = 1, [TINT_YELLOW] = 2, [TINT_GREEN] = 3,
        [TINT_CYAN] = 4, [TINT_BLUE] = 5,   [TINT_MAGENTA] = 7};
    if (tint == TINT_DEFAULT || tint >= TINT_WHITE)
        return scene_tint(tint, otherwise);
    return (Ink)(INK_BALL_HUE + hues[tint]);
}

void scene_balls(Pen *pen, const Sim *sim, int chosen) {
    const Level *level = world_level(sim_world(sim));
    int count = sim_ball_count(sim);
    size_t source = 0; // the level's ball that this one is a copy of
    uint32_t copy = 0;
    for (int i = 0; i < count; i++) {
        const Ball *own = source < level->balls.count ? &level->balls.items[source] : NULL;
        Ink ink = i == chosen ? INK_BALL : (Ink)(INK_BALL_HUE + scene_hue(i, count));
        draw_ball(pen, sim, i, ball_ink(own ? own->color : TINT_DEFAULT, ink), i == chosen);
        if (own && ++copy == own->copies) {
            source++;
            copy = 0;
        }
    }
}

void scene_mesh(Pen *pen, const World *world) {
    const Mesh *mesh = world_mesh(world);
    double shortest = pen_dots(pen, 2 * pen->grain);
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge++) {
        const HalfEdge *half = &mesh->edges[edge];
        if (half->twin < edge || half->segment != MESH_NONE)
            continue;
        Vec ends[] = {mesh_from(mesh, edge), mesh_to(mesh, edge)};
        if (vec_square(vec_sub(ends[0], ends[1])) >= shortest * shortest)
            pen_polyline(pen, ends, 2, false, INK_MESH, STROKE_DOTTED);
    }
}

void scene_triangle(Pen *pen, const World *world, uint32_t triangle) {
    if (triangle == MESH_NONE)
        return;
    const Mesh *mesh = world_mesh(world);
    Vec corners[] = {mesh_from(mesh, 3 * triangle), mesh_to(mesh, 3 * triangle),
                     mesh_apex(mesh, 3 * triangle)};
    pen_fill(pen, corners, 3, INK_GROUND);
    pen_polyline(pen, corners, 3, true, INK_TRIANGLE, STROKE_SOLID);
}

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
    pen_line(pen, flipped, projection, INK_GUIDE, STROKE_DOTTED);
    pen_vector(pen, at, vec_along(at, arrows.turned, length), INK_OUTGOING, "d");
    pen_vector(pen, at, flipped, INK_FLIPPED, "v'");
    pen_vector(pen, at, projection, INK_PROJECTION, "a");
    pen_vector(pen, at, vec_along(at, arrows.normal, length), INK_NORMAL, "n");
}
