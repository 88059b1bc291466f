// A room whose last side is missing, because its wall lacks `closed`.
#include "check/inspect.h"
#include "geom/polygon.h"

#define NARROWEST 0.02 // as a share of the diagonal; a narrower gap is a leak
#define IN_LINE 1e-3   // radians

// Whether the line from its last point to its first would be a whole side, with a corner at each
// end, and not a doorway in a side that is there.
static bool lacks_a_side(const Outline *outline) {
    const Vec *first = outline->points.items, *last = first + outline->points.count - 1;
    Vec side = vec_sub(*first, *last);
    return vec_length(side) >= NARROWEST * box_diagonal(outline_bounds(outline)) &&
           vec_angle_between(side, vec_sub(first[1], *first)) > IN_LINE &&
           vec_angle_between(side, vec_sub(*last, last[-1])) > IN_LINE;
}

// The wall whose box holds all the others and reaches to the missing side alone, or NO_INDEX.
static int outermost_wall(const Level *level) {
    int widest = NO_INDEX;
    Box room = box_empty(), others = box_empty();
    for (size_t i = 0; i < level->walls.count; i++) {
        Box box = outline_bounds(&level->walls.items[i].outline);
        bool wider = box_diagonal(box) > box_diagonal(room);
        others = box_union(others, wider ? room : box);
        room = wider ? box : room;
        widest = wider ? (int)i : widest;
    }
    bool holds_all = box_contains(room, others.low) && box_contains(room, others.high);
    return box_is_empty(others) || holds_all ? widest : NO_INDEX;
}

// Whether another wall goes on from one of the ends, so that the author has seen to that side.
static bool is_continued(const Level *level, int wall, Vec from, Vec to) {
    double near = 1e-6 * vec_distance(from, to);
    for (size_t i = 0; i < level->walls.count; i++) {
        const Points *points = &level->walls.items[i].outline.points;
        for (size_t k = 0; (int)i != wall && k < points->count; k++)
            if (lesser(vec_distance(points->items[k], from), vec_distance(points->items[k], to)) <=
                near)
                return true;
    }
    return false;
}

static bool holds_a_ball(const Level *level, const Points *room) {
    for (size_t i = 0; i < level->balls.count; i++)
        if (polygon_contains(room->items, room->count, level->balls.items[i].position))
            return true;
    return !level->balls.count;
}

// A cup that gravity fills is open on purpose.
static void inspect_open_room(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    int wall = outermost_wall(level);
    if (wall == NO_INDEX || level->walls.items[wall].left_open ||
        !level_kinds[level->kind]->keeps_balls)
        return;
    const Outline *outline = &level->walls.items[wall].outline;
    const Points *points = &outline->points;
    if (outline->closed || outline->arcs.count || points->count < 4 || !lacks_a_side(outline))
        return;
    Vec from = points->items[points->count - 1], to = points->items[0];
    double outward = vec_cross(level->gravity, vec_sub(to, from));
    if (outward * polygon_area(points->items, points->count) < 0 ||
        is_continued(level, wall, from, to) || !holds_a_ball(level, points))
        return;
    Finding *finding = findings_add(findings, SEVERITY_WARNING,
                                    "this room is open from (%g, %g) to (%g, %g); add \"closed\": "
                                    "true, or false if you mean it",
                                    from.x, from.y, to.x, to.y);
    level_mark(level, findings, finding, "walls", wall, vec_lerp(from, to, 0.5));
}

void inspect_ways_out(const World *world, Findings *findings, Reporter reporter) {
    size_t warnings = findings->warnings;
    inspect_leaks(world, findings, reporter);
    if (findings->warnings == warnings)
        inspect_open_room(world, findings);
}
