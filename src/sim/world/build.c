#include "sim/world/data.h"

typedef struct {
    Vec *points;
    MeshSegment *segments;
    Piece *pieces;
    uint32_t point_count, segment_count;
} Outlines;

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
    const WorldDef *level = &world->def;
    Box walls = box_empty();
    for (size_t i = 0; i < level->walls.count; i++)
        walls = include_points(walls, &level->walls.items[i].outline.points);
    Box bounds = walls;
    for (size_t i = 0; i < level->zones.count; i++)
        bounds = include_points(bounds, &level->zones.items[i].outline.points);
    for (size_t i = 0; i < level->movers.count; i++)
        bounds = include_mover(bounds, &level->movers.items[i]);
    double widest = 0;
    for (size_t i = 0; i < level->balls.count; i++) {
        const BallDef *ball = &level->balls.items[i];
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
    world->mesh.join = greater(1e-10 * world->size, 16 * ulp);
    world->slack = greater(1e-12 * world->size, 4 * ulp);
    // Wide enough that a ball whose centre is outside the frame cannot touch a wall.
    world->margin = greater(0.25 * box_diagonal(bounds), 1.01 * widest) + 64 * world->mesh.join;
    world->mesh.frame = box_grow(bounds, world->margin);
}

static void add_outline(Outlines *all, const Outline *outline, int wall) {
    uint32_t first = all->point_count, count = (uint32_t)outline->points.count;
    for (uint32_t i = 0; i < count; i++)
        all->points[all->point_count++] = outline->points.items[i];
    for (uint32_t i = 0; i < outline_segments(outline); i++) {
        Vec along = vec_sub(outline_end(outline, i), outline->points.items[i]);
        all->pieces[all->segment_count] = (Piece){vec_unit(vec_perp(along)), wall, i};
        all->segments[all->segment_count++] =
            (MeshSegment){first + i, i + 1 < count ? first + i + 1 : first};
    }
}

// An edge keeps the first segment that lies on it, so what must stay closed goes first.
static Outlines gather_outlines(const WorldDef *level) {
    size_t count = 0;
    for (size_t i = 0; i < level->walls.count; i++)
        count += level->walls.items[i].outline.points.count;
    for (size_t i = 0; i < level->zones.count; i++)
        count += level->zones.items[i].outline.points.count;
    Outlines all = {.points = memory_new_table(count, sizeof(Vec)),
                    .segments = memory_new_table(count, sizeof(MeshSegment)),
                    .pieces = memory_new_table(count, sizeof(Piece))};
    for (int switchable = 0; switchable < 2; switchable++)
        for (size_t i = 0; i < level->walls.count; i++)
            if (level->walls.items[i].switchable == switchable)
                add_outline(&all, &level->walls.items[i].outline, (int)i);
    for (size_t i = 0; i < level->zones.count; i++)
        add_outline(&all, &level->zones.items[i].outline, NO_INDEX);
    return all;
}

World *world_new(WorldDef def) {
    World *world = memory_new(1, sizeof *world);
    world->def = def;
    const WorldDef *level = &world->def;
    world->portal_store = portal_store_new();
    measure(world);
    Outlines all = gather_outlines(level);
    world->pieces = all.pieces;
    MeshInput input = {all.points,        all.segments,      all.point_count,
                       all.segment_count, world->mesh.frame, world->mesh.join};
    bool built = mesh_build(&world->mesh, &input);
    free(all.points);
    free(all.segments);
    if (!built) {
        world_free(world);
        return NULL;
    }
    if (level->zones.count)
        world->zones = world_find_zones(world);

    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    mesh_free(&world->mesh);
    portal_store_free(world->portal_store);
    array_free(&world->def.walls);
    array_free(&world->def.zones);
    array_free(&world->def.movers);
    array_free(&world->def.balls);
    free(world->pieces);
    free(world->zones);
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
    return world->mesh.edges[edge].segment == MESH_NONE ? NO_INDEX : world_piece(world, edge)->wall;
}

int world_triangle_zone(const World *world, uint32_t triangle) {
    return world->zones && triangle != MESH_NONE ? world->zones[triangle] : NO_INDEX;
}
