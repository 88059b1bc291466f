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

// One ball that does meet the walls may come back to strike the others, and so may a mover.
void inspect_strays(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    if (level->kind != LEVEL_SANDBOX || !level->walls.count || !level->balls.count ||
        level->zones.count || level->movers.count)
        return;
    Box walls = box_empty();
    for (size_t i = 0; i < level->walls.count; i++) {
        const Points *points = &level->walls.items[i].outline.points;
        walls = box_include_all(walls, points->items, points->count);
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
