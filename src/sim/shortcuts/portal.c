#include <pthread.h>
#include <stdatomic.h>

#include "sim/shortcuts/portal.h"

static bool is_face(HalfEdge half) {
    return half.segment != MESH_NONE || half.twin == MESH_NONE;
}

static void describe_face(const World *world, uint32_t edge, Face *face) {
    face->edge = edge;
    face->kind = FACE_OTHER;
    int index = world_edge_wall(world, edge);
    if (index == NO_INDEX)
        return;
    const WallDef *wall = &world->def.walls.items[index];
    face->normal = world_wall_normal(world, edge);
    face->offset = vec_dot(mesh_from(&world->mesh, edge), face->normal);
    if (!wall->switchable && !wall->one_way && !world_edge_is_bent(world, edge))
        face->kind = wall_is_mirror(wall) ? FACE_MIRROR : FACE_SOLID;
}

static void fill_triangle(const World *world, Portals *portals, uint32_t first) {
    const Mesh *mesh = &world->mesh;
    uint32_t targets[3];
    for (uint32_t i = 0; i < 3; i++) {
        HalfEdge half = mesh->edges[first + i];
        targets[i] =
            is_face(half) ? portals->offsets[first + i] + PORTAL_FACE : portals->offsets[half.twin];
    }
    for (uint32_t i = 0; i < 3; i++) {
        Vec apex = mesh_from(mesh, first + (i + 2) % 3);
        apex = vec_scale(vec_sub(apex, portals->origin), portals->scale);
        Portal *portal = (Portal *)(portals->table + portals->offsets[first + i]);
        *portal = (Portal){
            (int32_t)apex.x, (int32_t)apex.y, {targets[(i + 1) % 3], targets[(i + 2) % 3]}};
        if (targets[i] & PORTAL_FACE)
            describe_face(world, first + i, (Face *)portal);
    }
}

// Marks the triangles that a point can fly into from one.
static void mark_room(const World *world, uint32_t start, bool *marked, uint32_t *queue) {
    const Mesh *mesh = &world->mesh;
    uint32_t count = !marked[start];
    marked[queue[0] = start] = true;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t edge = 3 * queue[i]; edge < 3 * queue[i] + 3; edge++) {
            HalfEdge half = mesh->edges[edge];
            uint32_t beyond = is_face(half) ? start : half.twin / 3;
            queue[count] = beyond;
            count += !marked[beyond];
            marked[beyond] = true;
        }
    }
}

// Which triangles the level's points start in reach of. NULL if it has no points.
static bool *mark_rooms(const World *world) {
    const WorldDef *def = &world->def;
    const Mesh *mesh = &world->mesh;
    bool *marked = NULL;
    uint32_t *queue = NULL, triangle = 0;
    for (size_t i = 0; i < def->balls.count; i++) {
        const BallDef *ball = &def->balls.items[i];
        if (ball->radius > 0 || ball->shape.count)
            continue;
        marked = marked ? marked : memory_new(mesh->triangle_count, sizeof *marked);
        queue = queue ? queue : memory_resize(NULL, mesh->triangle_count + 1, sizeof *queue);
        // A little way along, in case it starts on a wall.
        Vec start = vec_along(ball->position, vec_unit(ball->velocity), 32 * mesh->join);
        triangle = mesh_locate(mesh, start, triangle);
        mark_room(world, triangle, marked, queue);
    }
    free(queue);
    return marked;
}

static Portals build(const World *world) {
    const Mesh *mesh = &world->mesh;
    Portals portals = {.origin = box_center(mesh->frame)};
    bool *marked =
        vec_is_zero(world->def.physics.gravity) && !world->curve_count ? mark_rooms(world) : NULL;
    if (!marked)
        return portals;
    portals.scale = 0x1p31 / greater(box_size(mesh->frame).x, box_size(mesh->frame).y);
    // Rounding the direction, the start and the vertex moves the test by under 2^33.
    portals.error_bound = (int64_t)(0x1p33 + 0x1p31 * mesh->join * portals.scale);
    portals.offsets = memory_new_table(3 * (size_t)mesh->triangle_count, sizeof(uint32_t));
    uint32_t size = 0;
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            uint32_t room = is_face(mesh->edges[edge]) ? sizeof(Face) : sizeof(Portal);
            portals.offsets[edge] = marked[triangle] ? size : MESH_NONE;
            size += marked[triangle] ? room : 0;
        }
    }
    portals.table = memory_new_table(size, 1);
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        if (marked[triangle])
            fill_triangle(world, &portals, 3 * triangle);
    free(marked);
    return portals;
}

struct PortalStore {
    Portals portals;
    atomic_bool built;
    pthread_mutex_t lock;
};

PortalStore *portal_store_new(void) {
    PortalStore *store = memory_new(1, sizeof *store);
    pthread_mutex_init(&store->lock, NULL);
    return store;
}

void portal_store_free(PortalStore *store) {
    pthread_mutex_destroy(&store->lock);
    free(store->portals.table);
    free(store->portals.offsets);
    free(store);
}

const Portals *world_portals(const World *world) {
    PortalStore *store = world->portal_store;
    if (!store->built) {
        pthread_mutex_lock(&store->lock);
        if (!store->built)
            store->portals = build(world);
        store->built = true;
        pthread_mutex_unlock(&store->lock);
    }
    return &store->portals;
}

const Portal *portal_of(const World *world, uint32_t edge) {
    if (edge == MESH_NONE)
        return NULL;
    const Portals *portals = world_portals(world);
    if (!portals->table || portals->offsets[edge] == MESH_NONE)
        return NULL;
    return (const Portal *)(portals->table + portals->offsets[edge]);
}
