// A rectangle at any angle, and the edges of the mesh that touch it.
#pragma once

#include "base/memory.h"
#include "mesh/mesh.h"

// The points origin + u * axis + w * perp(axis), for u and w within `box`.
typedef struct {
    Vec origin, axis;
    Box box;
} Strip;

static inline Vec strip_place(const Strip *strip, Vec point) {
    Vec offset = vec_sub(point, strip->origin);
    return vec(vec_dot(strip->axis, offset), vec_cross(strip->axis, offset));
}

static ALWAYS_INLINE unsigned box_meets_segment(Box box, Vec a, Vec b) {
    Vec along = vec_sub(b, a), size = box_size(box);
    double off_line = 2 * fabs(vec_cross(along, vec_sub(box_center(box), a)));
    double beyond_x = greater(lesser(a.x, b.x) - box.high.x, box.low.x - greater(a.x, b.x));
    double beyond_y = greater(lesser(a.y, b.y) - box.high.y, box.low.y - greater(a.y, b.y));
    double beside = off_line - (fabs(along.x) * size.y + fabs(along.y) * size.x);
    return greater(greater(beyond_x, beyond_y), beside) <= 0;
}

// Which sides of a triangle touch the strip: bit 0 for the half-edge `first`, bit 1 for the next,
// and bit 2, if asked for, for the last.
static ALWAYS_INLINE unsigned strip_sides(const Strip *strip, const Mesh *mesh, uint32_t first,
                                          bool last) {
    Vec a = strip_place(strip, mesh_from(mesh, first)),
        b = strip_place(strip, mesh_to(mesh, first)),
        c = strip_place(strip, mesh_apex(mesh, first));
    return box_meets_segment(strip->box, a, b) | box_meets_segment(strip->box, b, c) << 1 |
           (last ? box_meets_segment(strip->box, c, a) << 2 : 0);
}
