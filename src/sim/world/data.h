// The inside of a World. Private to sim/.
#pragma once

#include "sim/world.h"
#include "sim/world/portal.h"

// One straight piece of a wall or of a zone's outline, as the level gave it.
typedef struct {
    Vec normal; // to its left
    int wall;   // NO_INDEX on a zone's outline
    uint32_t index;
} Piece;

struct World {
    WorldDef def;
    Mesh mesh;
    Box bounds;
    double size;   // what all tolerances are relative to
    double slack;  // a little more than rounding; far less than the join distance
    double margin; // between the bounds and the frame
    Piece *pieces; // one for each segment of the mesh's input
    int *zones;    // one for each triangle; NULL without zones
    PortalStore *portal_store;
};

int *world_find_zones(const World *world);

// Whether a bounce off the wall is a reflection and nothing more.
static inline bool wall_is_mirror(const WallDef *wall) {
    return wall->material.restitution == 1 && wall->material.kick == 0 && !wall->stop;
}

// The piece that a half-edge on a segment belongs to.
static inline const Piece *world_piece(const World *world, uint32_t edge) {
    return &world->pieces[world->mesh.edges[edge].segment];
}

static inline const WallDef *world_wall(const World *world, uint32_t edge) {
    return &world->def.walls.items[world_piece(world, edge)->wall];
}

// The ends of the edge's piece, in the level's order.
static inline void world_piece_ends(const World *world, uint32_t edge, Vec *from, Vec *to) {
    const Outline *outline = &world_wall(world, edge)->outline;
    uint32_t index = world_piece(world, edge)->index;
    *from = outline->points.items[index];
    *to = outline_end(outline, index);
}

// The normal of the edge's piece, facing the edge's triangle.
static inline Vec world_piece_normal(const World *world, uint32_t edge) {
    Vec along = vec_sub(mesh_to(&world->mesh, edge), mesh_from(&world->mesh, edge));
    Vec normal = world_piece(world, edge)->normal;
    return vec_cross(along, normal) > 0 ? normal : vec_neg(normal);
}

// The same, unless a join has bent the edge away from its piece.
static inline Vec world_edge_normal(const World *world, uint32_t edge) {
    Vec along = vec_sub(mesh_to(&world->mesh, edge), mesh_from(&world->mesh, edge));
    Vec normal = world_piece_normal(world, edge);
    return fabs(vec_dot(along, normal)) <= world->slack ? normal : vec_unit(vec_perp(along));
}

// An ellipse's normal at a point, on the same side as `facing`.
static inline Vec curve_normal(const Outline *curve, Vec point, Vec facing) {
    Vec offset = vec_sub(point, curve->center), radii = curve->radii;
    Vec normal = vec_unit(vec(offset.x * (radii.y * radii.y), offset.y * (radii.x * radii.x)));
    return vec_dot(normal, facing) > 0 ? normal : vec_neg(normal);
}

// The normal of the wall itself, whatever it was cut into, at a point of one of its edges.
static inline Vec world_true_normal(const World *world, uint32_t edge, Vec point) {
    const Outline *outline = &world_wall(world, edge)->outline;
    Vec normal = world_piece_normal(world, edge);
    return outline->curved ? curve_normal(outline, point, normal) : normal;
}
