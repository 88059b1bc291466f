// All segments are sorted along a space-filling curve, under a binary tree of boxes.
#include "level/expand/clearance.h"

enum { LEAF = 8 };

typedef struct {
    Vec from, to;
    double margin;    // for a mover's padding, and for the gap between a chord and its arc
    uint32_t outline; // walls first, then movers
    uint32_t order;
} Segment;

typedef struct {
    Box bounds;
    bool closed, moves;
    bool odd; // a ray has crossed it an odd number of times
} Ring;

struct Clearance {
    ARRAY(Segment) segments;
    ARRAY(Ring) rings; // one for each outline
    Box *boxes;        // node n has the children 2n and 2n + 1, and node 1 is the root
    size_t leaves;     // a power of two; the first leaf is the node of this number
    Box walls;
    ARRAY(uint32_t) crossed;
};

// ---- Building ----

static void add_outline(Clearance *clearance, const Outline *outline, double padding, bool moves) {
    size_t first = clearance->segments.count, count = outline_segments(outline);
    for (size_t i = 0; i < count; i++)
        array_push(&clearance->segments,
                   (Segment){outline->points.items[i], outline_end(outline, i), padding,
                             (uint32_t)clearance->rings.count, 0});
    double widest = 0;
    for (size_t i = 0; i < outline->arcs.count; i++) {
        const Arc *arc = &outline->arcs.items[i];
        double sine = sin(radians(arc->sweep / arc->count) / 4);
        double gap = 2 * sine * sine * greater(arc->ellipse.radii.x, arc->ellipse.radii.y);
        for (size_t k = 0; k < arc->count; k++)
            clearance->segments.items[first + arc->first + k].margin += gap;
        widest = greater(widest, gap);
    }
    const Points *points = &outline->points;
    bool closed = outline->closed || vec_equal(points->items[0], points->items[points->count - 1]);
    array_push(&clearance->rings,
               (Ring){box_grow(outline_bounds(outline), 2 * widest), closed, moves, false});
}

// The bits of x and y by turns.
static uint32_t order_of(Vec point, Box box) {
    double scale = 65535 / greater(box_diagonal(box), 1e-300);
    uint32_t x = (uint32_t)((point.x - box.low.x) * scale);
    uint32_t y = (uint32_t)((point.y - box.low.y) * scale), order = 0;
    for (int bit = 0; bit < 16; bit++)
        order |= (x >> bit & 1) << 2 * bit | (y >> bit & 1) << (2 * bit + 1);
    return order;
}

static int by_order(const void *a, const void *b) {
    uint32_t first = ((const Segment *)a)->order, second = ((const Segment *)b)->order;
    return (first > second) - (first < second);
}

static void build_tree(Clearance *clearance, Box bounds) {
    Segment *segments = clearance->segments.items;
    size_t count = clearance->segments.count;
    for (size_t i = 0; i < count; i++)
        segments[i].order = order_of(segments[i].from, bounds);
    if (count)
        qsort(segments, count, sizeof *segments, by_order);
    for (clearance->leaves = 1; clearance->leaves * LEAF < count;)
        clearance->leaves *= 2;
    Box *boxes = clearance->boxes = memory_new(2 * clearance->leaves, sizeof(Box));
    for (size_t node = 1; node < 2 * clearance->leaves; node++)
        boxes[node] = box_empty();
    for (size_t i = 0; i < count; i++) {
        Box own = box_include(box_include(box_empty(), segments[i].from), segments[i].to);
        Box *leaf = &boxes[clearance->leaves + i / LEAF];
        *leaf = box_union(*leaf, box_grow(own, segments[i].margin));
    }
    for (size_t node = clearance->leaves; --node > 0;)
        boxes[node] = box_union(boxes[2 * node], boxes[2 * node + 1]);
}

Clearance *clearance_new(const Level *level) {
    Clearance *clearance = memory_new(1, sizeof *clearance);
    clearance->walls = box_empty();
    for (size_t i = 0; i < level->walls.count; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        add_outline(clearance, outline, 0, false);
        clearance->walls = box_union(clearance->walls, outline_bounds(outline));
    }
    for (size_t i = 0; i < level->movers.count; i++)
        add_outline(clearance, &level->movers.items[i].outline, level->movers.items[i].padding,
                    true);
    build_tree(clearance, level_bounds(level));
    return clearance;
}

void clearance_free(Clearance *clearance) {
    if (!clearance)
        return;
    array_free(&clearance->segments);
    array_free(&clearance->rings);
    array_free(&clearance->crossed);
    free(clearance->boxes);
    free(clearance);
}

// ---- Asking ----

static const Segment *leaf_end(const Clearance *clearance, size_t node) {
    size_t end = (node - clearance->leaves + 1) * LEAF;
    return &clearance->segments
                .items[end < clearance->segments.count ? end : clearance->segments.count];
}

static const Segment *leaf_start(const Clearance *clearance, size_t node) {
    return &clearance->segments.items[(node - clearance->leaves) * LEAF];
}

static bool fits_under(const Clearance *clearance, size_t node, Vec center, double radius) {
    if (!box_contains(box_grow(clearance->boxes[node], radius), center))
        return true;
    if (node < clearance->leaves)
        return fits_under(clearance, 2 * node, center, radius) &&
               fits_under(clearance, 2 * node + 1, center, radius);
    for (const Segment *it = leaf_start(clearance, node); it < leaf_end(clearance, node); it++)
        if (vec_distance(center, vec_nearest_on_segment(center, it->from, it->to)) <=
            radius + it->margin)
            return false;
    return true;
}

bool clearance_fits(const Clearance *clearance, Vec center, double radius) {
    return fits_under(clearance, 1, center, radius);
}

// Notes the closed outlines that a ray from the point to the right crosses.
static void cross_under(Clearance *clearance, size_t node, Vec point) {
    Box box = clearance->boxes[node];
    if (point.y < box.low.y || point.y > box.high.y || point.x > box.high.x)
        return;
    if (node < clearance->leaves) {
        cross_under(clearance, 2 * node, point);
        cross_under(clearance, 2 * node + 1, point);
        return;
    }
    for (const Segment *it = leaf_start(clearance, node); it < leaf_end(clearance, node); it++) {
        bool rises = it->to.y > point.y;
        if (rises == (it->from.y > point.y) || !clearance->rings.items[it->outline].closed ||
            rises != (vec_cross(vec_sub(it->to, it->from), vec_sub(point, it->from)) > 0))
            continue;
        clearance->rings.items[it->outline].odd ^= true;
        array_push(&clearance->crossed, it->outline);
    }
}

static bool is_room(const Ring *ring, Box box, Box walls) {
    return !ring->moves && ring->bounds.low.x <= greater(box.low.x, walls.low.x) &&
           ring->bounds.low.y <= greater(box.low.y, walls.low.y) &&
           ring->bounds.high.x >= lesser(box.high.x, walls.high.x) &&
           ring->bounds.high.y >= lesser(box.high.y, walls.high.y);
}

int clearance_depth(Clearance *clearance, Vec point, Box box) {
    int rooms = 0, obstacles = 0;
    cross_under(clearance, 1, point);
    while (clearance->crossed.count) {
        Ring *ring = &clearance->rings.items[array_pop(&clearance->crossed)];
        *(is_room(ring, box, clearance->walls) ? &rooms : &obstacles) += ring->odd;
        ring->odd = false;
    }
    return obstacles ? IN_OBSTACLE : rooms;
}
