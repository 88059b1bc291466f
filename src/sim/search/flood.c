#include "sim/search/flood.h"

#include <string.h>

static bool remember(uint32_t *seen, uint32_t capacity, uint32_t key) {
    for (uint32_t slot = key * 0x9e3779b9U >> 8;; slot++) {
        uint32_t *entry = &seen[slot & (capacity - 1)];
        if (*entry == key)
            return false;
        if (*entry == 0) {
            *entry = key;
            return true;
        }
    }
}

static void grow(Flood *flood) {
    uint32_t capacity = 8 * flood->capacity;
    uint32_t *entries = memory_new(2 * (size_t)capacity, sizeof *entries),
             *seen = entries + capacity;
    memcpy(entries, flood->entries, flood->entry_count * sizeof *entries);
    for (uint32_t slot = 0; slot < flood->capacity; slot++)
        if (flood->seen[slot])
            remember(seen, capacity, flood->seen[slot]);
    flood_end(flood);
    flood->entries = entries;
    flood->seen = seen;
    flood->capacity = capacity;
}

static bool is_first_visit(Flood *flood, uint32_t triangle) {
    if (2 * ++flood->seen_count > flood->capacity)
        grow(flood);
    return remember(flood->seen, flood->capacity, triangle + 1);
}

static inline Vec place_in(const Reach *reach, Vec point) {
    Vec offset = vec_sub(point, reach->origin);
    return vec(vec_dot(reach->axis, offset), vec_cross(reach->axis, offset));
}

static inline bool is_within_reach(const Mesh *mesh, const Reach *reach, uint32_t edge) {
    Vec a = place_in(reach, mesh_from(mesh, edge)), b = place_in(reach, mesh_to(mesh, edge));
    Box box = reach->box;
    Vec along = vec_sub(b, a), size = box_size(box);
    double off_line = 2 * fabs(vec_cross(along, vec_sub(box_center(box), a)));
    double beyond_x = greater(lesser(a.x, b.x) - box.high.x, box.low.x - greater(a.x, b.x));
    double beyond_y = greater(lesser(a.y, b.y) - box.high.y, box.low.y - greater(a.y, b.y));
    double beside = off_line - (fabs(along.x) * size.y + fabs(along.y) * size.x);
    return greater(greater(beyond_x, beyond_y), beside) <= 0;
}

void flood_start(Flood *flood, const Sim *sim, uint32_t triangle, Reach reach) {
    flood->sim = sim;
    flood->reach = reach;
    flood->edge = 3 * triangle;
    flood->left = 3;
    flood->entries = flood->room[0];
    flood->seen = memset(flood->room[1], 0, sizeof flood->room[1]);
    flood->entry_count = flood->seen_count = 0;
    flood->capacity = FLOOD_ROOM;
    is_first_visit(flood, triangle);
}

uint32_t flood_next(Flood *flood) {
    const Mesh *mesh = &flood->sim->world->mesh;
    for (;;) {
        if (!flood->left) {
            if (!flood->entry_count)
                return MESH_NONE;
            flood->edge = mesh_next(flood->entries[--flood->entry_count]);
            flood->left = 2;
        }
        uint32_t edge = flood->edge, twin = mesh_twin(mesh, edge);
        flood->edge = mesh_next(edge);
        flood->left--;
        if (!is_within_reach(mesh, &flood->reach, edge))
            continue;
        if (sim_is_closed(flood->sim, edge))
            return edge;
        if (twin != MESH_NONE && is_first_visit(flood, twin / 3))
            flood->entries[flood->entry_count++] = twin;
    }
}

void flood_end(Flood *flood) {
    if (flood->entries != flood->room[0])
        free(flood->entries);
}
