#include "draw/scene.h"

#include "draw/furniture.h"

// Past this many balls, points are single dots; past the other, their starts get no arrows.
enum { FEW_BALLS = 24, FEW_STARTS = 64 };
// Sizes on the screen, in dots.
static const double CHOSEN_RADIUS = 2, START_ARROW = 12, SHORTEST_ARROW = 10, LONGEST_ARROW = 44;

Ink scene_tint(Tint tint, Ink otherwise) {
    if (tint == TINT_DEFAULT)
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

// As long as looks well, but shortened if that keeps the tips of v' and d in sight.
static double arrow_length(const Pen *pen, const Event *event) {
    Vec size = view_size(&pen->view);
    double usual = clamp(0.38 * lesser(size.x, size.y), SHORTEST_ARROW, LONGEST_ARROW);
    Vec flipped = vec_unit(event->reflection.flipped), turned = vec_unit(event->reflection.turned);
    Box sight = view_bounds(&pen->view);
    for (int dots = (int)usual; dots >= SHORTEST_ARROW; dots--)
        if (box_contains(sight, vec_along(event->position, flipped, pen_dots(pen, dots + 2))) &&
            box_contains(sight, vec_along(event->position, turned, pen_dots(pen, dots + 2))))
            return pen_dots(pen, dots);
    return pen_dots(pen, usual);
}

void scene_bounce(Pen *pen, const Event *event) {
    const Reflection *bounce = &event->reflection;
    Vec at = event->position;
    double length = arrow_length(pen, event);
    double speed = vec_length(bounce->flipped), scale = speed > 0 ? length / speed : 0;
    Vec flipped = vec_along(at, bounce->flipped, scale);
    Vec projection = vec_along(at, bounce->projection, scale);

    // n and a lie along each other, so n is drawn clearly shorter or longer.
    double reach = vec_distance(at, projection);
    double normal = reach > 0.7 * length ? 0.45 * reach : reach + 0.45 * length;
    Vec normal_tip = vec_along(at, bounce->surface.normal, normal);
    pen_line(pen, flipped, projection, INK_GUIDE, STROKE_DOTTED);
    pen_vector(pen, at, vec_along(at, bounce->turned, scale), INK_OUTGOING, "d");
    pen_vector(pen, at, flipped, INK_FLIPPED, "v'");
    pen_vector(pen, normal < reach ? normal_tip : at, projection, INK_PROJECTION, "a");
    pen_vector(pen, at, normal_tip, INK_NORMAL, "n");
}

typedef struct {
    Points *path;
    Reach left;
} Foresight;

// Returns false once the length is used up.
static bool extend(Foresight *sight, Vec to) {
    Vec from = sight->path->items[sight->path->count - 1];
    double step = vec_distance(from, to);
    bool fits = step < sight->left.length;
    array_push(sight->path,
               fits ? to : vec_along(from, vec_unit(vec_sub(to, from)), sight->left.length));
    sight->left.length -= step;
    return fits;
}

// The time in which the ball covers a short stretch of the level: a chord of its path.
static double chord_seconds(const Sim *sim, const BallView *ball) {
    double chord = box_diagonal(world_bounds(sim_world(sim))) / 100;
    return lesser(chord / vec_length(ball->velocity),
                  sqrt(2 * chord / vec_length(ball->acceleration)) / 2);
}

int scene_foresee(Points *path, const Sim *sim, int ball, Reach reach) {
    enum { MOST_STEPS = 4000 }; // among many busy balls, the path is cut short
    Sim *future = sim_clone(sim);
    sim_report_crossings(future, false);
    double end = sim_time(sim) + reach.seconds, until = sim_time(sim);
    Foresight sight = {path, reach};
    array_push(path, sim_ball_position(sim, ball));
    int bounces = 0;
    for (int step = 0; step < MOST_STEPS && sim_time(future) < end; step++) {
        if (sim_time(future) >= until) {
            BallView now = sim_ball(future, ball);
            until = lesser(sim_time(future) + chord_seconds(future, &now), end);
            if (now.state == BALL_RESTING || now.state == BALL_REMOVED || !isfinite(until))
                break;
        }
        Event event;
        bool happened = sim_next(future, until, &event);
        if (happened && event.ball != ball && event.other != ball)
            continue;
        if (!extend(&sight, sim_ball_position(future, ball)))
            break;
        if (happened && event_reflects(&event) && ++bounces >= reach.bounces)
            break;
    }
    sim_free(future);
    return bounces;
}
