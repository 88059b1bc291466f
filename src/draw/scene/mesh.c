// The triangles that balls walk through.
#include "draw/digest.h"
#include "draw/scene.h"

static void draw_mesh(Pen *pen, const void *world) {
    const Mesh *mesh = world_mesh(world);
    double shortest = pen_dots(pen, 2 * pen->grain);
    Box sight = view_bounds(&pen->view);
    for (uint32_t first = 0; first < 3 * mesh->triangle_count; first += 3) {
        Vec corners[] = {mesh_from(mesh, first), mesh_from(mesh, first + 1),
                         mesh_from(mesh, first + 2)};
        Box box = box_include_all(box_empty(), corners, COUNT_OF(corners));
        // Most triangles of a large mesh are too small or out of sight, and go at one test.
        if (vec_square(box_size(box)) < shortest * shortest || !box_overlaps(box, sight))
            continue;
        for (uint32_t side = 0; side < 3; side++) {
            const HalfEdge *half = &mesh->edges[first + side];
            Vec from = corners[side], to = corners[(side + 1) % 3];
            if (half->twin > first &&
                (half->segment == MESH_NONE || world_edge_is_chord(world, first + side)) &&
                vec_square(vec_sub(from, to)) >= shortest * shortest)
                pen_line(pen, from, to, INK_MESH, STROKE_DOTTED);
        }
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
