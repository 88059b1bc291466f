// Strays: balls that start outside the walls and never come to them.
#include "check/inspect.h"

static bool stays_outside(double low, double high, double place, double velocity, double gravity) {
    return (place < low && velocity <= 0 && gravity <= 0) ||
           (place > high && velocity >= 0 && gravity >= 0);
}

static bool is_stray(const Ball *ball, Box walls, Vec gravity) {
    Box box = box_grow(walls, ball_reach(ball));
    return ball->spread == 0 &&
           (stays_outside(box.low.x, box.high.x, ball->position.x, ball->velocity.x, gravity.x) ||
            stays_outside(box.low.y, box.high.y, ball->position.y, ball->velocity.y, gravity.y));
}

// An arc reaches furthest where it runs along an axis, which may be between two of its points.
static Box include_arc(Box box, const Arc *arc) {
    Vec radii = arc->ellipse.radii;
    for (int side = 0; side < 4; side++) {
        Vec outward = ellipse_local(&arc->ellipse, box_normal(side));
        Vec unit = vec_unit(vec(outward.x * radii.x, outward.y * radii.y));
        double turned = fmod(copysign(1, arc->sweep) * (vec_degrees(unit) - arc->from), 360);
        if (turned + (turned < 0 ? 360 : 0) <= fabs(arc->sweep))
            box = box_include(box, ellipse_point(&arc->ellipse, unit));
    }
    return box;
}

// One ball that does meet the walls may come back to strike the others, and so may a mover.
void inspect_strays(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    if (level->kind != LEVEL_SANDBOX || !level->walls.count || !level->balls.count ||
        level->zones.count || level->movers.count)
        return;
    Box walls = box_empty();
    for (size_t i = 0; i < level->walls.count; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        walls = box_union(walls, outline_bounds(outline));
        for (size_t k = 0; k < outline->arcs.count; k++)
            walls = include_arc(walls, &outline->arcs.items[k]);
    }
    for (size_t i = 0; i < level->balls.count; i++)
        if (!is_stray(&level->balls.items[i], walls, level->gravity))
            return;
    Vec spot = level->balls.items[0].position;
    Finding *finding =
        findings_add(findings, SEVERITY_WARNING,
                     "the ball at (%g, %g) starts outside the walls and never meets "
                     "them; they span (%g, %g) to (%g, %g), and y points up",
                     spot.x, spot.y, walls.low.x, walls.low.y, walls.high.x, walls.high.y);
    level_mark(level, findings, finding, "balls", 0, spot);
}
