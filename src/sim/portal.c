#include "sim/world_data.h"

static Face face_of(const World *world, uint32_t edge) {
    Face face = {.edge = edge, .kind = FACE_OTHER};
    if (world_edge_wall(world, edge) == NO_INDEX)
        return face;
    const Wall *wall = world_wall(world, edge);
    face.point = mesh_from(&world->mesh, edge);
    face.normal = world_edge_normal(world, edge);
    face.outline = &wall->outline;
    if (wall->switchable || !vec_equal(face.normal, world_piece_normal(world, edge)))
        return face;
    bool elastic = wall->restitution == 1 && wall->kick == 0 && !wall->stop;
    face.kind = !elastic ? FACE_SOLID : wall->outline.curved ? FACE_CURVE : FACE_MIRROR;
    return face;
}

static void add_triangle(const World *world, Portals *portals, uint32_t first, uint32_t *faces) {
    const Mesh *mesh = &world->mesh;
    uint32_t targets[3];
    for (uint32_t i = 0; i < 3; i++) {
        HalfEdge half = mesh->edges[first + i];
        bool open = half.segment == MESH_NONE && half.twin != MESH_NONE;
        targets[i] = open ? half.twin : PORTAL_FACE + (*faces)++;
    }
    for (uint32_t i = 0; i < 3; i++) {
        Vec apex = vec_scale(vec_sub(mesh_apex(mesh, first + i), portals->origin), portals->scale);
        Portal portal = {
            (int32_t)apex.x, (int32_t)apex.y, {targets[(i + 1) % 3], targets[(i + 2) % 3]}};
        portals->portals[first + i] = portal;
        if (targets[i] & PORTAL_FACE) {
            Face *face = &portals->faces[targets[i] - PORTAL_FACE];
            *face = face_of(world, first + i);
            face->back = portal;
        }
    }
}

static bool has_point_ball(const Level *level) {
    for (size_t i = 0; i < level->balls.count; i++)
        if (level->balls.items[i].radius == 0 && !level->balls.items[i].shape.count)
            return true;
    return false;
}

Portals portals_new(const World *world) {
    const Mesh *mesh = &world->mesh;
    Portals portals = {.origin = box_center(mesh->frame)};
    if (!has_point_ball(world->level) || !vec_is_zero(world->level->gravity))
        return portals;
    portals.scale = 0x1p31 / greater(box_size(mesh->frame).x, box_size(mesh->frame).y);
    // Rounding the direction, the start and the vertex moves the test by under 2^33.
    portals.doubt = (int64_t)(0x1p33 + 0x1p31 * mesh->join * portals.scale);
    portals.portals = memory_new_table(3 * (size_t)mesh->triangle_count, sizeof(Portal));
    portals.faces = memory_new_table(2 * (size_t)mesh->segment_count + 4, sizeof(Face));
    uint32_t faces = 0;
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        add_triangle(world, &portals, 3 * triangle, &faces);
    return portals;
}

void portals_free(Portals *portals) {
    free(portals->portals);
    free(portals->faces);
}
