// The triangles that balls walk through.
#include "draw/digest.h"
#include "draw/scene.h"

static void draw_mesh(Pen *pen, const void *world) {
    const Mesh *mesh = world_mesh(world);
    double shortest = pen_dots(pen, 2 * pen->grain);
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge++) {
        const HalfEdge *half = &mesh->edges[edge];
        if (half->twin < edge || half->segment != MESH_NONE)
            continue;
        Vec ends[] = {mesh_from(mesh, edge), mesh_to(mesh, edge)};
        if (vec_square(vec_sub(ends[0], ends[1])) >= shortest * shortest)
            pen_polyline(pen, ends, 2, false, INK_MESH, STROKE_DOTTED);
    }
}

void scene_mesh(Pen *pen, const World *world) {
    uint64_t key = digest_vec(0, vec(world_level(world)->made_at, 0));
    pen_retain(pen, &pen->kept->mesh, key, draw_mesh, world);
}

void scene_triangle(Pen *pen, const World *world, uint32_t triangle) {
    if (triangle == MESH_NONE)
        return;
    const Mesh *mesh = world_mesh(world);
    Vec corners[] = {mesh_from(mesh, 3 * triangle), mesh_to(mesh, 3 * triangle),
                     mesh_apex(mesh, 3 * triangle)};
    pen->opacity = 0.22;
    if (!pen->cells || !pen->plain)
        pen_fill(pen, corners, 3, pen->cells ? INK_ZONE : INK_TRIANGLE);
    pen->opacity = 1;
    pen_polyline(pen, corners, 3, true, INK_TRIANGLE, STROKE_SOLID);
}
