// The mesh again, packed for a point that flies straight.
//
// Having entered a triangle by one edge, such a point leaves by whichever of the other two lies
// on the far side of its line from the opposite vertex. Coordinates are rounded to integers, which
// makes that test a few quick instructions. A vertex too near the line for them to be sure of is
// left to the full walk, so rounding here never puts a point in the wrong triangle.
#pragma once

#include "sim/world/data.h"

// A target is a place in the table, in bytes. With this added, a Face is there.
#define PORTAL_FACE 1U

// A way into a triangle.
typedef struct {
    int32_t x, y;        // the opposite vertex
    uint32_t targets[2]; // what comes next, if that vertex is to the left or to the right
} Portal;

enum {
    FACE_MIRROR, // straight and elastic
    FACE_SOLID,  // any other wall that is always closed
    FACE_OTHER,  // the frame, a zone's outline, or a wall that needs the full walk
};

// A triangle's side that lies on a segment: all that a bounce reads.
typedef struct {
    Portal back; // into the triangle that the point came through
    Vec normal;
    double offset; // of its line from the origin, along the normal
    uint32_t edge, kind;
} Face;

// Only the rooms that the level's points start in are covered, and no world with curves.
typedef struct {
    char *table;       // each triangle's three portals or faces lie together
    uint32_t *offsets; // for each half-edge, or MESH_NONE
    Vec origin;
    double scale;        // integer units for each unit of length
    int64_t error_bound; // a side test that comes out smaller than this proves nothing
} Portals;

// A line, in the portals' integers.
typedef struct {
    int64_t dx, dy, offset;
} Ray;

// Portals are made when a point first bounces: checking, drawing and editing never need them.
PortalStore *portal_store_new(void);
void portal_store_free(PortalStore *store);
const Portals *world_portals(const World *world);
// The way in by a half-edge, which may be MESH_NONE; NULL where that is not covered.
const Portal *portal_of(const World *world, uint32_t edge);

// Whether a bounce off the wall is a reflection and nothing more, if the level's physics allows.
static inline bool wall_is_mirror(const WallDef *wall) {
    const Material *it = &wall->material;
    return (!it->own_restitution || it->restitution == 1) && (!it->own_grip || it->grip == 0) &&
           it->kick == 0 && !wall->stop;
}

// What ray_new needs to know of a speed.
static inline double ray_scale(Vec velocity) {
    return 0x1p30 / vec_length(velocity);
}

static inline Ray ray_new(const Portals *portals, Vec position, Vec velocity, double scale) {
    Vec place = vec_scale(vec_sub(position, portals->origin), portals->scale);
    int64_t dx = (int64_t)(velocity.x * scale), dy = (int64_t)(velocity.y * scale);
    return (Ray){dx, dy, dx * (int64_t)place.y - dy * (int64_t)place.x};
}

// Where the ray goes from a portal. Sets `unsure` if the vertex is too near to tell.
static inline uint32_t ray_step(Ray ray, const Portal *portal, int64_t error_bound, bool *unsure) {
    int64_t side = ray.dx * portal->y - ray.offset - ray.dy * portal->x;
    uint32_t left = portal->targets[0], right = portal->targets[1];
    *unsure = (uint64_t)(side + error_bound) <= (uint64_t)(2 * error_bound);
    return side < 0 ? right : left;
}

// The face that the ray ends on, or NULL if it passes too near a vertex.
static inline const Face *ray_cast(const Portals *portals, Ray ray, const Portal *portal) {
    for (;;) {
        bool unsure;
        __builtin_prefetch(portals->table + portal->targets[0]);
        __builtin_prefetch(portals->table + portal->targets[1]);
        uint32_t target = ray_step(ray, portal, portals->error_bound, &unsure);
        if (__builtin_expect(unsure, 0))
            return NULL;
        if (target & PORTAL_FACE)
            return (const Face *)(portals->table + target - PORTAL_FACE);
        portal = (const Portal *)(portals->table + target);
    }
}

// When a point whose ray ends on this face gets there.
static inline double face_time(const Face *face, Vec position, Vec velocity) {
    return (face->offset - vec_dot(position, face->normal)) / vec_dot(velocity, face->normal);
}
