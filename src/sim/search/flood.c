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

// Keys count triangles up from 1, and curves down from the top.
static ALWAYS_INLINE bool is_first_visit(Flood *flood, uint32_t key) {
    // Many floods never leave their first triangle, so the set is cleared only now.
    if (!flood->seen_count++)
        remember(memset(flood->seen, 0, sizeof flood->storage[1]), FLOOD_STORAGE, flood->first + 1);
    if (2 * flood->seen_count + 2 > flood->capacity)
        grow(flood);
    return remember(flood->seen, flood->capacity, key);
}

void flood_start(Flood *flood, const Sim *sim, uint32_t triangle, Strip strip) {
    flood->sim = sim;
    flood->strip = strip;
    flood->edge = 3 * triangle;
    flood->sides =
        triangle == MESH_NONE ? 0 : strip_sides(&strip, &sim->world->mesh, 3 * triangle, true);
    flood->curves = world_curves_in(sim->world, triangle);
    flood->entries = flood->storage[0];
    flood->seen = flood->storage[1];
    flood->entry_count = flood->seen_count = 0;
    flood->capacity = FLOOD_STORAGE;
    flood->first = triangle;
}

void flood_around(Flood *flood, const Sim *sim, const Body *body, double distance) {
    Box box = box_grow((Box){0}, body->build.reach + distance);
    flood_start(flood, sim, body->triangle, (Strip){body->path.position, {1, 0}, box});
}

bool flood_next(Flood *flood, Obstacle *obstacle) {
    const World *world = flood->sim->world;
    for (;;) {
        while (flood->curves.next < flood->curves.end) {
            *obstacle = (Obstacle){*flood->curves.next++, true};
            if (is_first_visit(flood, ~obstacle->index))
                return true;
        }
        if (!flood->sides) {
            if (!flood->entry_count)
                return false;
            flood->edge = mesh_next(flood->entries[--flood->entry_count]);
            flood->sides = strip_sides(&flood->strip, &world->mesh, flood->edge, false);
            flood->curves = world_curves_in(world, flood->edge / 3);
            continue;
        }
        uint32_t edge =
            flood->edge / 3 * 3 + (flood->edge + (uint32_t)__builtin_ctz(flood->sides)) % 3;
        uint32_t twin = mesh_twin(&world->mesh, edge);
        flood->sides &= flood->sides - 1;
        bool closed = sim_is_closed(flood->sim, edge);
        // A ball may be part of the way through a one-way wall.
        bool passable = !closed || world_segment(world, edge)->one_way;
        if (passable && twin != MESH_NONE && is_first_visit(flood, twin / 3 + 1))
            flood->entries[flood->entry_count++] = twin;
        // It may also come back to one that it has gone through.
        if (closed ||
            (world->has_one_way && twin != MESH_NONE && sim_is_closed(flood->sim, twin))) {
            *obstacle = (Obstacle){closed ? edge : twin, false};
            return true;
        }
    }
}

void flood_end(Flood *flood) {
    if (flood->entries != flood->storage[0])
        free(flood->entries);
}
