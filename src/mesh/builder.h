// A mesh under construction. Private to this folder.
//
// Between any two of these calls the mesh is a constrained Delaunay triangulation, and no two of
// its vertices are within the join distance of each other.
#pragma once

#include "base/array.h"
#include "geom/predicates.h"
#include "mesh/mesh.h"

typedef ARRAY(uint32_t) Indices;

// Part of an input segment that is not yet an edge.
typedef struct {
    uint32_t from, to; // vertices
    uint32_t segment;
} Span;

typedef struct {
    HalfEdge half;
    uint32_t to;
} RimEdge;

typedef struct {
    Mesh mesh;
    const MeshInput *input;
    size_t vertex_capacity, edge_capacity;
    uint32_t *edge_from; // for each vertex, one half-edge that leaves it
    Indices suspects;    // half-edges that may break the empty-circle rule
    Indices crossed;     // half-edges in the way of the span being laid
    Indices search;
    Indices cleared;    // triangles in the way of the vertex being added
    ARRAY(RimEdge) rim; // the edges round them
    ARRAY(Span) spans;
    uint32_t overlaps; // pieces that were laid on an edge that already had one
} Builder;

// order.c: the points' indices, in an order that keeps insertion fast. The caller frees them.
uint32_t *builder_order(const Vec *points, uint32_t count);

// insert.c: adds a vertex inside a triangle or on its border, which must then be open.
uint32_t builder_insert(Builder *builder, uint32_t triangle, Vec point);

// triangles.c
void builder_reserve(Builder *builder, size_t vertices, size_t edges);
// Flips suspects, and the edges round them, until all obey the empty-circle rule.
void builder_legalize(Builder *builder);
// Bends a segment's edge through a new vertex. MESH_NONE if a triangle would turn over.
uint32_t builder_split_edge(Builder *builder, uint32_t edge, Vec point);

// join.c
// A vertex within the join distance of a point in `triangle`, or MESH_NONE.
uint32_t builder_vertex_near(Builder *builder, Vec point, uint32_t triangle);
// Whether going by `via` gives two spans that are each shorter than the direct one.
bool builder_is_between(Vec from, Vec via, Vec to);
// Whether `via` is between from and to, and within the join distance of the input segment.
bool builder_should_join(const Builder *builder, Span span, Vec via);
// Queues a detour for each edge that passes too near a vertex.
void builder_join_vertices_to_edges(Builder *builder);

// segments.c
void builder_mark(Builder *builder, uint32_t edge, uint32_t segment);
// Opens a segment's edge and queues the two spans that go by `via` instead.
void builder_detour(Builder *builder, uint32_t edge, uint32_t via);
// Makes every queued span an edge. False past MESH_MAX_SEGMENTS.
bool builder_lay_spans(Builder *builder);

// cavity.c: replaces the `crossed` edges by the span's own.
void builder_cut_through(Builder *builder, uint32_t segment);

static inline void builder_link(Builder *builder, uint32_t edge, uint32_t twin) {
    builder->mesh.edges[edge].twin = twin;
    builder->mesh.edges[twin].twin = edge;
}

// Moves a half-edge to another slot, keeping whatever points at it right.
static inline void builder_move(Builder *builder, uint32_t from, uint32_t to) {
    HalfEdge *edges = builder->mesh.edges, moved = edges[from];
    edges[to] = moved;
    builder->edge_from[moved.origin] = to;
    if (moved.twin != MESH_NONE)
        edges[moved.twin].twin = to;
}

// The edge as a span of the segment that it lies on.
static inline Span builder_span(const Builder *builder, uint32_t edge) {
    const HalfEdge *edges = builder->mesh.edges;
    return (Span){edges[edge].origin, edges[mesh_next(edge)].origin, edges[edge].segment};
}

static inline Vec builder_floored(Vec point) {
    return vec(fabs(point.x) < PREDICATE_FLOOR ? 0 : point.x,
               fabs(point.y) < PREDICATE_FLOOR ? 0 : point.y);
}
