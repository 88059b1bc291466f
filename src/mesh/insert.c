// Adds a vertex: the triangles whose circles hold it are cleared, and it is joined to the rim of
// that hole (Bowyer and Watson).
#include "mesh/builder.h"

// Whether the point lies in the circle of the triangle beyond an edge that may be cleared.
static inline bool reaches_beyond(const Mesh *mesh, HalfEdge half, uint32_t to, Vec point) {
    return half.twin != MESH_NONE && half.segment == MESH_NONE &&
           in_circle(mesh->vertices[to], mesh->vertices[half.origin], mesh_apex(mesh, half.twin),
                     point) > 0;
}

// Goes breadth first and writes both outcomes of each test, so that the processor works on several
// at once and has no branch to guess.
static void clear_hole(Builder *builder, uint32_t triangle, Vec point) {
    const Mesh *mesh = &builder->mesh;
    size_t queued = 3, cleared = 1, sides = 0;
    array_reserve(&builder->search, 3);
    array_reserve(&builder->cleared, 1);
    builder->cleared.items[0] = triangle;
    for (uint32_t i = 0; i < 3; i++)
        builder->search.items[i] = 3 * triangle + i;
    for (size_t i = 0, room = 0; i < queued; i++) {
        if (queued + 2 > room) {
            room = 2 * queued + 32;
            array_reserve(&builder->search, room);
            array_reserve(&builder->cleared, room);
            array_reserve(&builder->rim, room);
        }
        uint32_t edge = builder->search.items[i], to = mesh->edges[mesh_next(edge)].origin;
        HalfEdge half = mesh->edges[edge];
        size_t clears = reaches_beyond(mesh, half, to, point);
        builder->search.items[queued] = mesh_next(half.twin);
        builder->search.items[queued + 1] = mesh_previous(half.twin);
        builder->cleared.items[cleared] = half.twin / 3;
        builder->rim.items[sides] = (RimEdge){half, to};
        queued += 2 * clears;
        cleared += clears;
        sides += 1 - clears;
    }
    builder->cleared.count = cleared;
    builder->rim.count = sides;
}

uint32_t builder_insert(Builder *builder, uint32_t triangle, Vec point) {
    builder_reserve(builder, 1, 6);
    clear_hole(builder, triangle, point);
    Mesh *mesh = &builder->mesh;
    HalfEdge *edges = mesh->edges;
    uint32_t vertex = mesh->vertex_count++;
    mesh->vertices[vertex] = point;
    array_push(&builder->cleared, mesh->triangle_count++);
    array_push(&builder->cleared, mesh->triangle_count++);
    for (size_t i = 0; i < builder->rim.count; i++) {
        HalfEdge half = builder->rim.items[i].half;
        uint32_t first = 3 * builder->cleared.items[i];
        edges[first] = half;
        if (half.twin != MESH_NONE)
            edges[half.twin].twin = first;
        builder->edge_from[half.origin] = first;
    }
    for (size_t i = 0; i < builder->rim.count; i++) {
        uint32_t to = builder->rim.items[i].to;
        uint32_t in = 3 * builder->cleared.items[i] + 1, out = builder->edge_from[to] + 2;
        edges[in] = (HalfEdge){to, out, MESH_NONE};
        edges[out] = (HalfEdge){vertex, in, MESH_NONE};
    }
    builder->edge_from[vertex] = 3 * triangle + 2;
    return vertex;
}
