// A constrained Delaunay triangulation of a rectangular frame.
//
// Triangle t owns the half-edges 3t, 3t+1 and 3t+2, counter-clockwise, so a triangle lies to
// the left of each of its half-edges.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "geom/box.h"

#define MESH_NONE UINT32_MAX

enum { MESH_MAX_SEGMENTS = 2000000, MESH_FRAME_CORNERS = 4 };

typedef struct {
    uint32_t origin;  // the vertex it leaves
    uint32_t twin;    // the same edge in the neighbouring triangle; MESH_NONE on the frame
    uint32_t segment; // the input segment that it lies on (the first, of several), or MESH_NONE
} HalfEdge;

typedef struct {
    Vec *vertices; // the first four are the frame's corners
    HalfEdge *edges;
    uint32_t vertex_count, triangle_count;
    uint32_t segment_count; // edges that lie on input segments
    Box frame;
    double join; // points this near to each other, or to a segment, were joined
} Mesh;

typedef struct {
    uint32_t from, to; // indices of points
} MeshSegment;

typedef struct {
    const Vec *points; // all strictly inside the frame
    const MeshSegment *segments;
    uint32_t point_count, segment_count;
    Box frame;
    double join; // at least 16 ulp of the largest coordinate
} MeshInput;

// Segments may cross, overlap, touch and repeat. Fails, leaving nothing to free, only when
// cutting them at their crossings gives more than MESH_MAX_SEGMENTS pieces, or twice that many
// that only repeat others.
bool mesh_build(Mesh *mesh, const MeshInput *input);
void mesh_free(Mesh *mesh);

// The triangle that holds `point`, searched from triangle `start`; MESH_NONE outside the frame.
uint32_t mesh_locate(const Mesh *mesh, Vec point, uint32_t start);

static inline uint32_t mesh_next(uint32_t edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline uint32_t mesh_previous(uint32_t edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

static inline uint32_t mesh_twin(const Mesh *mesh, uint32_t edge) {
    return mesh->edges[edge].twin;
}

static inline Vec mesh_from(const Mesh *mesh, uint32_t edge) {
    return mesh->vertices[mesh->edges[edge].origin];
}

static inline Vec mesh_to(const Mesh *mesh, uint32_t edge) {
    return mesh_from(mesh, mesh_next(edge));
}

// The corner of the edge's triangle that is not on the edge.
static inline Vec mesh_apex(const Mesh *mesh, uint32_t edge) {
    return mesh_from(mesh, mesh_previous(edge));
}
