#include <string.h>

#include "sim/shortcuts/portal.h"
#include "sim/world/data.h"

static Box include_points(Box box, const Points *points) {
    return box_include_all(box, points->items, points->count);
}

static Box include_disc(Box box, Vec center, double radius) {
    box = box_include(box, vec_sub(center, vec(radius, radius)));
    return box_include(box, vec_add(center, vec(radius, radius)));
}

static Box include_mover(Box box, const MoverDef *mover) {
    for (size_t i = 0; i < mover->outline.points.count; i++) {
        Vec point = mover->outline.points.items[i];
        box = include_disc(box, point, mover->padding);
        if (!mover->turns)
            box = include_disc(box, vec_along(point, mover->axis, mover->travel), mover->padding);
    }
    return box;
}

static double unit_in_last_place(Box box) {
    double largest = greater(greater(-box.low.x, box.high.x), greater(-box.low.y, box.high.y));
    return nextafter(largest, INFINITY) - largest;
}

// Sets the bounds, the tolerances and the frame.
static void measure(World *world) {
    const WorldDef *def = &world->def;
    Box walls = box_empty();
    for (size_t i = 0; i < def->walls.count; i++)
        walls = include_points(walls, &def->walls.items[i].outline.points);
    Box bounds = walls;
    for (size_t i = 0; i < def->zones.count; i++)
        bounds = include_points(bounds, &def->zones.items[i].outline.points);
    for (size_t i = 0; i < def->movers.count; i++)
        bounds = include_mover(bounds, &def->movers.items[i]);
    double widest = 0;
    for (size_t i = 0; i < def->balls.count; i++) {
        const BallDef *ball = &def->balls.items[i];
        Box body = include_points(include_disc(box_empty(), vec(0, 0), ball->radius), &ball->shape);
        widest = greater(widest, box_diagonal(body));
        bounds = box_include(bounds, vec_add(ball->position, body.low));
        bounds = box_include(bounds, vec_add(ball->position, body.high));
    }
    if (box_diagonal(bounds) == 0) // nothing here gives a scale
        bounds = include_disc(bounds, box_is_empty(bounds) ? vec(0, 0) : bounds.low, 10);

    double ulp = unit_in_last_place(bounds);
    world->bounds = bounds;
    world->size = box_diagonal(box_diagonal(walls) > 0 ? walls : bounds);
    world->tolerance = tolerances_new(world->size, ulp);
    // Wide enough that a ball whose centre is outside the frame cannot touch a wall.
    world->margin =
        greater(0.25 * box_diagonal(bounds), 1.01 * widest) + 64 * world->tolerance.join;
    world->mesh.frame = box_grow(bounds, world->margin);
}

// An edge keeps the first segment that lies on it, so what must stay closed goes first.
enum { RANK_FIXED, RANK_ONE_WAY, RANK_SWITCHABLE, RANK_OPEN, RANKS };

static int rank_of(const World *world, const WallSegment *segment) {
    if (!segment->blocks)
        return RANK_OPEN;
    const WallDef *wall = &world->def.walls.items[segment->wall];
    return wall->switchable ? RANK_SWITCHABLE : wall->one_way ? RANK_ONE_WAY : RANK_FIXED;
}

static void sort_by_rank(const World *world, Cutting *all) {
    Cutting sorted = {0};
    for (int rank = 0; rank < RANKS; rank++) {
        for (size_t i = 0; i < all->segments.count; i++) {
            if (rank_of(world, &all->segments.items[i]) != rank)
                continue;
            array_push(&sorted.segments, all->segments.items[i]);
            array_push(&sorted.spans, all->spans.items[i]);
        }
    }
    memcpy(all->segments.items, sorted.segments.items, sorted.segments.count * sizeof(WallSegment));
    memcpy(all->spans.items, sorted.spans.items, sorted.spans.count * sizeof(MeshSegment));
    cutting_free(&sorted);
}

static Cutting cut_outlines(World *world) {
    const WorldDef *def = &world->def;
    size_t count = 1;
    for (size_t i = 0; i < def->walls.count; i++)
        count += def->walls.items[i].outline.points.count;
    Cutting all = {.points = {memory_new_table(count, sizeof(Vec)), 0, count},
                   .spans = {memory_new_table(count, sizeof(MeshSegment)), 0, count},
                   .segments = {memory_new_table(count, sizeof(WallSegment)), 0, count}};
    bool in_order = true;
    for (size_t i = 0, next = 0; i < def->walls.count; i++) {
        const WallDef *wall = &def->walls.items[i];
        cutting_add(&all, &wall->outline, (int)i, true, &world->tolerance);
        for (; next < all.segments.count; next++) {
            all.segments.items[next].blocks = all.segments.items[next].kind != SEGMENT_CHORD;
            all.segments.items[next].one_way = wall->one_way;
        }
        world->has_one_way |= wall->one_way;
        in_order &= !wall->one_way && !wall->switchable && !wall->outline.arcs.count;
    }
    for (size_t i = 0; i < def->zones.count; i++)
        cutting_add(&all, &def->zones.items[i].outline, NO_INDEX, false, &world->tolerance);
    if (!in_order && all.segments.count)
        sort_by_rank(world, &all);
    return all;
}

static MoverShape shape_mover(const World *world, const MoverDef *mover) {
    MoverShape shape = {.range = box_empty()};
    cutting_add(&shape.parts, &mover->outline, NO_INDEX, true, &world->tolerance);
    Box box = outline_bounds(&mover->outline);
    // Arcs bulge a little beyond their points.
    double padding = mover->padding + (mover->outline.arcs.count ? box_diagonal(box) / 100 : 0);
    for (size_t i = 0; i < mover->outline.points.count; i++)
        shape.arm = greater(shape.arm, vec_distance(mover->outline.points.items[i], mover->pivot));
    Vec way = vec_scale(mover->axis, mover->travel);
    if (mover->turns)
        box = include_disc(box, mover->pivot, shape.arm);
    else
        box = box_include(box_include(box, vec_add(box.low, way)), vec_add(box.high, way));
    shape.range = box_grow(box, padding + 2 * world->tolerance.film);
    shape.arm += padding;
    return shape;
}

static void shape_movers(World *world) {
    size_t count = world->def.movers.count;
    world->mover_shapes = memory_new(count, sizeof *world->mover_shapes);
    RangeNode *leaves = memory_new(count, sizeof *leaves);
    for (size_t i = 0; i < count; i++) {
        world->mover_shapes[i] = shape_mover(world, &world->def.movers.items[i]);
        leaves[i] = (RangeNode){world->mover_shapes[i].range, (int)i, 1};
    }
    range_tree_add(&world->mover_ranges, leaves, count);
    free(leaves);
}

World *world_new(WorldDef def) {
    World *world = memory_new(1, sizeof *world);
    world->def = def;
    world->portal_store = portal_store_new();
    measure(world);
    Cutting all = cut_outlines(world);
    world->segments = all.segments.items;
    world->curves = all.curves.items;
    world->curve_count = (uint32_t)all.curves.count;
    MeshInput input = {all.points.items,          all.spans.items,   (uint32_t)all.points.count,
                       (uint32_t)all.spans.count, world->mesh.frame, world->tolerance.join};
    bool built = mesh_build(&world->mesh, &input);
    array_free(&all.points);
    array_free(&all.spans);
    if (!built) {
        world_free(world);
        return NULL;
    }
    if (world->curve_count)
        world_list_curves(world);
    if (def.zones.count)
        world_find_zones(world);
    shape_movers(world);
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    for (size_t i = 0; world->zone_shapes && i < world->def.zones.count; i++)
        cutting_free(&world->zone_shapes[i].parts);
    for (size_t i = 0; world->mover_shapes && i < world->def.movers.count; i++)
        cutting_free(&world->mover_shapes[i].parts);
    array_free(&world->mover_ranges);
    mesh_free(&world->mesh);
    portal_store_free(world->portal_store);
    void *owned[] = {world->def.walls.items, world->def.zones.items, world->def.movers.items,
                     world->def.balls.items, world->segments,        world->curves,
                     world->curve_starts,    world->curve_lists,     world->behind_curves,
                     world->zones,           world->zone_shapes,     world->mover_shapes};
    for (size_t i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
    free(world);
}

const WorldDef *world_def(const World *world) {
    return &world->def;
}

const Mesh *world_mesh(const World *world) {
    return &world->mesh;
}

Box world_bounds(const World *world) {
    return world->bounds;
}

int world_edge_wall(const World *world, uint32_t edge) {
    return world->mesh.edges[edge].segment == MESH_NONE ? NO_INDEX
                                                        : world_segment(world, edge)->wall;
}

bool world_edge_is_chord(const World *world, uint32_t edge) {
    return world->mesh.edges[edge].segment != MESH_NONE &&
           world_segment(world, edge)->kind == SEGMENT_CHORD;
}

int world_triangle_zone(const World *world, uint32_t triangle) {
    return world->zones && triangle != MESH_NONE ? world->zones[triangle] : NO_INDEX;
}
