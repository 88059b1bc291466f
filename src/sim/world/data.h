// The inside of a World. Private to sim/.
//
// A curve is no edge of the mesh. Its chords are, but they are open; each triangle lists the curves
// that may pass through it, and a ball tries those of the triangles that it comes to.
#pragma once

#include "sim/world.h"
#include "sim/world/cut.h"
#include "sim/world/ranges.h"

typedef struct PortalStore PortalStore;

// A zone's outline, for telling what is inside it.
typedef struct {
    Cutting parts;
    Box box;
} ZoneShape;

typedef struct {
    Cutting parts; // as it stands at place 0
    Box range;     // round all that it ever covers
    double arm;    // how far it reaches from its pivot
} MoverShape;

struct World {
    WorldDef def;
    Mesh mesh;
    Box bounds;
    double size; // what all tolerances are relative to
    Tolerances tolerance;
    double margin; // between the bounds and the frame
    bool has_one_way, has_curved_zones;

    WallSegment *segments; // one for each segment of the mesh's input
    OutlineCurve *curves;  // of walls and zones
    uint32_t curve_count;
    uint32_t *curve_starts, *curve_lists; // each triangle's curves; NULL without curves
    bool *
        behind_curves; // whether it is on their inner side, and so touches them only at its corners
    int *zones;        // one for each triangle; NULL without zones
    ZoneShape *zone_shapes;
    MoverShape *mover_shapes;
    RangeTree mover_ranges;
    PortalStore *portal_store;
};

typedef struct {
    const uint32_t *next, *end;
} CurveList;

static inline CurveList world_curves_in(const World *world, uint32_t triangle) {
    if (!world->curve_starts || triangle == MESH_NONE)
        return (CurveList){NULL, NULL};
    return (CurveList){world->curve_lists + world->curve_starts[triangle],
                       world->curve_lists + world->curve_starts[triangle + 1]};
}

static inline bool world_has_curves_in(const World *world, uint32_t triangle) {
    CurveList list = world_curves_in(world, triangle);
    return list.next != list.end;
}

// ---- cover.c ----

void world_list_curves(World *world);

// ---- zones.c ----

void world_find_zones(World *world);
// The zone of a point that is in this triangle, or NO_INDEX.
int world_zone_at(const World *world, uint32_t triangle, Vec point);

// ---- Edges ----

// The segment that a half-edge lies on; it must lie on one.
static inline const WallSegment *world_segment(const World *world, uint32_t edge) {
    return &world->segments[world->mesh.edges[edge].segment];
}

static inline Vec world_edge_vector(const World *world, uint32_t edge) {
    return vec_sub(mesh_to(&world->mesh, edge), mesh_from(&world->mesh, edge));
}

// Whether the half-edge's triangle lies to the left of its wall.
static inline bool world_edge_is_left(const World *world, uint32_t edge) {
    return vec_cross(world_edge_vector(world, edge), world_segment(world, edge)->normal) > 0;
}

// The normal of the wall as it was given, facing the edge's triangle.
static inline Vec world_wall_normal(const World *world, uint32_t edge) {
    Vec normal = world_segment(world, edge)->normal;
    return world_edge_is_left(world, edge) ? normal : vec_neg(normal);
}

// Whether a join has bent the edge away from its wall.
static inline bool world_edge_is_bent(const World *world, uint32_t edge) {
    return fabs(vec_dot(world_edge_vector(world, edge), world_segment(world, edge)->normal)) >
           world->tolerance.slack;
}

// The wall's normal, or if it is bent the edge's own.
static ALWAYS_INLINE Vec world_edge_normal(const World *world, uint32_t edge) {
    return world_edge_is_bent(world, edge) ? vec_unit(vec_perp(world_edge_vector(world, edge)))
                                           : world_wall_normal(world, edge);
}

// How far a point is in front of the edge's line, which has this normal.
static inline double world_edge_gap(const World *world, uint32_t edge, Vec normal, Vec point) {
    return vec_dot(point, normal) - vec_dot(mesh_from(&world->mesh, edge), normal);
}
