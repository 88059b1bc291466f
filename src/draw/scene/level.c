// What stands still in a level: its floor, zones and walls.
#include "draw/scene.h"

#include "draw/decorations.h"
#include "draw/digest.h"
#include "level/roles.h"

static const double RIM_WIDTH = 3.8; // dots; half of it lies under the floor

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
        bool rimmed = !pen->cells && !floor->intricate && !level_kinds[level->kind]->rimless;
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
    if (zone->color != TINT_DEFAULT && zone_role(zone)->ornament != ORNAMENT_FLAG)
        pen_outline(pen, &zone->outline, ink_tinted(INK_GUIDE, zone->color), STROKE_SOLID);
    else if (unfilled && (zone_role(zone)->ornament != ORNAMENT_LAMP || pen->plain))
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
} WallStates;

static bool is_open(const WallStates *now, size_t wall) {
    return now->sim && now->level->walls.items[wall].switchable &&
           sim_wall_is_open(now->sim, (int)wall);
}

static void draw_scenery(Pen *pen, const void *context) {
    const Level *level = ((const WallStates *)context)->level;
    const Floor *floor = &pen->kept->floor;
    pen->scenery = true;
    draw_floor(pen, level, floor);
    for (size_t i = 0; i < level->zones.count; i++)
        if (!level->zones.items[i].removable)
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

void scene_pieces(Pen *pen, const Level *level) {
    for (size_t i = 0; i < level->zones.count; i++) {
        const Zone *zone = &level->zones.items[i];
        if (zone->removable && zone->role == ZONE_STAR)
            decorations_star(pen, zone);
        else if (zone->removable && zone->role == ZONE_GOAL)
            decorations_goal(pen, zone, true);
        else if (zone->removable)
            draw_zone(pen, zone);
    }
    for (size_t i = 0; i < level->puzzle.walls.count; i++) {
        const LooseWall *wall = &level->puzzle.walls.items[i];
        Vec half = vec_scale(vec_from_degrees(wall->angle), wall->length / 2);
        pen_line(pen, vec_sub(wall->position, half), vec_add(wall->position, half),
                 decorations_loose_ink(wall), STROKE_SOLID);
    }
}

static void draw_level(Pen *pen, const Level *level, const Sim *sim) {
    Scenery *kept = pen->kept;
    WallStates now = {level, sim};
    uint64_t key = digest_vec(0, vec(level->made_at, kept->made_at));
    key = digest_bits(key, sim != NULL);
    for (size_t i = 0; i < level->walls.count; i++)
        key = is_open(&now, i) ? digest_bits(key, i) : key;
    pen_retain(pen, &kept->level, key, draw_scenery, &now);
    if (!sim)
        scene_pieces(pen, level);
    for (size_t i = 0; i < level->movers.count; i++)
        scene_mover(pen, level, sim, (int)i, ink_tinted(INK_MOVER, level->movers.items[i].color));
}

void scene_level(Pen *pen, const Level *level, const Sim *sim) {
    Scenery *kept = pen->kept;
    if (kept->made_at != level->made_at || !kept->floor.rooms) {
        floor_free(&kept->floor);
        kept->floor = floor_find(
            level, sim && world_level(sim_world(sim)) == level ? world_mesh(sim_world(sim)) : NULL);
        kept->made_at = level->made_at;
    }
    draw_level(pen, level, sim);
}

void scene_level_changing(Pen *pen, const Level *level) {
    if (!pen->kept->floor.intricate) {
        scene_level(pen, level, NULL);
        return;
    }
    floor_find_rooms(&pen->kept->floor, level);
    pen->kept->made_at = 0; // the floor now matches no level
    draw_level(pen, level, NULL);
}
