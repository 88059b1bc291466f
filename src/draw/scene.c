#include "draw/scene.h"

#include "draw/decorations.h"
#include "draw/digest.h"

// Past this many balls, points are single dots; past the other, their starts get no arrows.
enum { FEW_BALLS = 24, FEW_STARTS = 64 };
// Sizes on the screen, in dots.
static const double CHOSEN_RADIUS = 1.8, POINT_RADIUS = 1, START_ARROW = 12, SHORTEST_ARROW = 10,
                    LONGEST_ARROW = 44;
static const double RIM_WIDTH = 3.8; // half of it lies under the floor
// n and a lie along each other, so n is drawn further, by this share of v'.
static const double NORMAL_LEAD = 0.45;

int scene_hue(int ball, int count) {
    return count <= INK_HUES ? (4 + 3 * ball) % INK_HUES : (int)((int64_t)ball * INK_HUES / count);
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

// A room's wall may give the exact colour of its rim.
static Ink rim_ink(const Level *level, const Floor *floor) {
    for (size_t i = 0; i < level->walls.count; i++) {
        Tint color = level->walls.items[i].color;
        if (floor->rooms[i] && color >= TINT_EXACT)
            return ink_exact(INK_RIM, rgb_mix(color & RGB_WHITE, RGB_BLACK, 0.35));
    }
    return decorations_solid_ink(level, INK_RIM);
}

static void draw_floor(Pen *pen, const Level *level, const Floor *floor) {
    Ink ink = pen->picture->floor = decorations_floor_ink(level);
    if (floor->endless) {
        Box sight = view_bounds(&pen->view);
        Vec corners[] = {
            sight.low, {sight.high.x, sight.low.y}, sight.high, {sight.low.x, sight.high.y}};
        pen_fill(pen, corners, COUNT_OF(corners), ink);
    } else {
        Ink rim = rim_ink(level, floor);
        bool rimmed = !pen->cells && !floor->intricate && level->kind != LEVEL_PONG;
        for (size_t i = 0; rimmed && i < floor->edge.count; i++)
            pen_band(pen, &floor->edge.items[i], RIM_WIDTH, rim);
        pen_area(pen, floor->edge.items, floor->edge.count, ink);
    }
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (wall->fill != TINT_DEFAULT && floor->rooms[i])
            pen_area(pen, &wall->outline, 1, pen->picture->floor = ink_tinted(ink, wall->fill));
    }
}

static void draw_zone(Pen *pen, const Zone *zone) {
    Ink fill = decorations_zone_ink(zone);
    if (fill != INK_NONE)
        pen_area(pen, &zone->outline, 1, fill);
    // In cells, an outline would hide the blocks that make an area's edge.
    bool unfilled = fill == INK_NONE || pen->plain;
    if (zone->color != TINT_DEFAULT && zone->role != ZONE_CUP)
        pen_outline(pen, &zone->outline, ink_tinted(INK_GUIDE, zone->color), STROKE_SOLID);
    else if (unfilled && (zone->role != ZONE_LANE || pen->plain))
        pen_outline(pen, &zone->outline, INK_GUIDE, STROKE_DOTTED);
    else if (!unfilled && !pen->cells)
        pen_outline(pen, &zone->outline, INK_MARKING, STROKE_THIN);
}

// In cells an outline would make neighbours run together, and blocks would make a small circle
// square.
void scene_token(Pen *pen, const Outline *outline, Ink ink) {
    const Arc *arc = outline->arcs.count == 1 ? outline->arcs.items : NULL;
    Vec size = box_size(outline_bounds(outline));
    if (arc && arc->sweep == 360 && ellipse_is_circle(&arc->ellipse)) {
        pen_disc(pen, arc->ellipse.center, arc->ellipse.radii.x,
                 ink_tinted(INK_GRAY, ink_tint(ink)));
        return;
    }
    pen_area(pen, outline, 1, ink);
    if (pen->plain || lesser(size.x, size.y) < pen_dots(pen, 2))
        pen_outline(pen, outline, ink, STROKE_SOLID);
}

static void draw_wall(Pen *pen, const Level *level, const Wall *wall, bool is_room) {
    Ink ink = decorations_wall_ink(level, wall);
    // An obstacle takes a shade of its wall's colour, and a target all of it.
    Tint shade = wall->outline.closed && ink_tint(ink) < TINT_EXACT ? ink_tint(ink) : TINT_DEFAULT;
    Tint fill = wall->fill != TINT_DEFAULT ? wall->fill : shade;
    if (wall->removable && wall->outline.closed) {
        scene_token(pen, &wall->outline, ink_tinted(ink, wall->fill));
        return;
    }
    if (wall->role == WALL_TARGET && wall->outline.closed)
        pen_area(pen, &wall->outline, 1, ink_tinted(ink, wall->fill));
    else if (fill != TINT_DEFAULT && !is_room)
        pen_area(pen, &wall->outline, 1, ink_tinted(INK_SOLID, fill));
    pen_outline(pen, &wall->outline, ink,
                wall->one_way                ? STROKE_DASHED
                : pen->kept->floor.intricate ? STROKE_THIN
                                             : STROKE_SOLID);
}

typedef struct {
    const Level *level;
    const Sim *sim;
} Standing;

static bool is_open(const Standing *now, size_t wall) {
    return now->sim && now->level->walls.items[wall].switchable &&
           sim_wall_is_open(now->sim, (int)wall);
}

static void draw_scenery(Pen *pen, const void *context) {
    const Level *level = ((const Standing *)context)->level;
    const Floor *floor = &pen->kept->floor;
    pen->scenery = true;
    draw_floor(pen, level, floor);
    for (size_t i = 0; i < level->zones.count; i++)
        if (!level->zones.items[i].removable || !((const Standing *)context)->sim)
            draw_zone(pen, &level->zones.items[i]);
    pen_area(pen, floor->solids.items, floor->solids.count,
             decorations_solid_ink(level, INK_SOLID));
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (!is_open(context, i))
            draw_wall(pen, level, wall, floor->rooms[i]);
        else if (!wall->removable)
            pen_outline(pen, &wall->outline, INK_GUIDE, STROKE_DOTTED);
    }
    decorations_draw(pen, level);
    pen->scenery = false;
}

void scene_level(Pen *pen, const Level *level, const Sim *sim) {
    Scenery *kept = pen->kept;
    if (kept->made_at != level->made_at || !kept->floor.rooms) {
        floor_free(&kept->floor);
        kept->floor = floor_find(level);
        kept->made_at = level->made_at;
    }
    Standing now = {level, sim};
    uint64_t key = digest_vec(0, vec(level->made_at, sim != NULL));
    for (size_t i = 0; i < level->walls.count; i++)
        key = is_open(&now, i) ? digest_bits(key, i) : key;
    pen_retain(pen, &kept->level, key, draw_scenery, &now);
    for (size_t i = 0; i < level->movers.count; i++)
        scene_mover(pen, level, sim, (int)i, ink_tinted(INK_MOVER, level->movers.items[i].color));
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
    if (box_diagonal(box_include_all(box_empty(), shape->items, shape->count)) < pen_dots(pen, 3) ||
        pen->ascii)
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
        scene_body(pen, ball->position, radius, &ball->shape,
                   ink_tinted(decorations_ball_ink(level), ball->color));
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
    double radius = chosen ? standing_out(pen, ball.radius) : ball.radius;
    bool crowded = sim_ball_count(sim) > FEW_BALLS;
    if (ball.radius > 0 && (ball.spin != 0 || ball.angle != 0))
        pen_spinning_disc(pen, ball.position, radius, ball.angle, ink);
    else if (!ball.shape && radius < pen_dots(pen, 0.4) && crowded)
        pen_dot(pen, ball.position, ink);
    else
        scene_body(pen, ball.position, radius > 0 ? radius : pen_dots(pen, POINT_RADIUS),
                   ball.shape, ink);
}

void scene_balls(Pen *pen, const Sim *sim, int chosen) {
    const Level *level = world_level(sim_world(sim));
    int count = sim_ball_count(sim);
    size_t source = 0; // the level's ball that this one is a copy of
    uint32_t copy = 0;
    Ink chosen_ink = INK_NONE;
    for (int i = 0; i < count; i++) {
        const Ball *own = source < level->balls.count ? &level->balls.items[source] : NULL;
        Ink ink = i == chosen || level->kind == LEVEL_PINBALL
                      ? decorations_ball_ink(level)
                      : (Ink)(INK_BALL_HUE + scene_hue(i, count));
        ink = ink_tinted(ink, own ? own->color : TINT_DEFAULT);
        if (i == chosen)
            chosen_ink = ink;
        else
            draw_ball(pen, sim, i, ink, false);
        if (own && ++copy == own->copies) {
            source++;
            copy = 0;
        }
    }
    if (chosen_ink != INK_NONE) // last, so that no other hides it
        draw_ball(pen, sim, chosen, chosen_ink, true);
}

static void draw_mesh(Pen *pen, const void *world) {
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

void scene_mesh(Pen *pen, const World *world) {
    uint64_t key = digest_vec(0, vec(world_level(world)->made_at, 0));
    pen_retain(pen, &pen->kept->mesh, key, draw_mesh, world);
}

void scene_triangle(Pen *pen, const World *world, uint32_t triangle) {
    if (triangle == MESH_NONE)
        return;
    const Mesh *mesh = world_mesh(world);
    Vec corners[] = {mesh_from(mesh, 3 * triangle), mesh_to(mesh, 3 * triangle),
                     mesh_apex(mesh, 3 * triangle)};
    pen->opacity = 0.22;
    if (!pen->cells || !pen->plain)
        pen_fill(pen, corners, 3, pen->cells ? INK_ZONE : INK_TRIANGLE);
    pen->opacity = 1;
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
    pen_vector(pen, at, vec_along(at, arrows.normal, length), INK_NORMAL, "n");
    pen_vector(pen, at, projection, INK_PROJECTION, "a");
}
