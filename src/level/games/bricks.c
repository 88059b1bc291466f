#include "level/games/bricks.h"

// As shares of a wall's size.
static const double GROWTH = 1e-6, ROUNDING = 1e-8;

typedef struct {
    Outline *outline;
    Box box;
    double from, to; // along the level's longer side
    bool touches;
} Brick;

static int by_start(const void *a, const void *b) {
    double first = ((const Brick *)a)->from, second = ((const Brick *)b)->from;
    return (first > second) - (first < second);
}

static void grow(Outline *outline, Vec center) {
    for (Vec *point = outline->points.items; point < array_end(&outline->points); point++)
        *point = vec_along(*point, vec_sub(*point, center), GROWTH);
    for (Arc *arc = outline->arcs.items; arc < array_end(&outline->arcs); arc++) {
        Ellipse *ellipse = &arc->ellipse;
        ellipse->center = vec_along(ellipse->center, vec_sub(ellipse->center, center), GROWTH);
        ellipse->radii = vec_scale(ellipse->radii, 1 + GROWTH);
    }
}

void bricks_overlap_neighbours(Level *level) {
    ARRAY(Brick) bricks = {0};
    Vec size = box_size(level_bounds(level));
    Vec along = size.x > size.y ? vec(1, 0) : vec(0, 1);
    for (Wall *wall = level->walls.items; wall < array_end(&level->walls); wall++) {
        Outline *outline = &wall->outline;
        bool round = outline->arcs.count == 1 && fabs(outline->arcs.items[0].sweep) == 360;
        if (!wall->switchable || !outline->closed || round)
            continue;
        Box box = outline_bounds(outline);
        box = box_grow(box, ROUNDING * box_diagonal(box));
        array_push(&bricks,
                   (Brick){outline, box, vec_dot(box.low, along), vec_dot(box.high, along), false});
    }
    if (bricks.count)
        qsort(bricks.items, bricks.count, sizeof *bricks.items, by_start);
    for (Brick *it = bricks.items; it < array_end(&bricks); it++) {
        for (Brick *other = it + 1; other < array_end(&bricks) && other->from <= it->to; other++)
            if (box_overlaps(it->box, other->box))
                it->touches = other->touches = true;
        if (it->touches)
            grow(it->outline, box_center(it->box));
    }
    array_free(&bricks);
}
