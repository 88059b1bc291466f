// The local changes that segments make: flip an edge, and split one.
#include "mesh/builder.h"

void builder_reserve(Builder *builder, size_t vertices, size_t edges) {
    Mesh *mesh = &builder->mesh;
    vertices += mesh->vertex_count;
    edges += 3 * (size_t)mesh->triangle_count;
    if (vertices > builder->vertex_capacity) {
        mesh->vertices =
            array_grown(mesh->vertices, &builder->vertex_capacity, vertices, sizeof(Vec));
        builder->edge_from =
            memory_resize(builder->edge_from, builder->vertex_capacity, sizeof(uint32_t));
    }
    mesh->edges = array_grown(mesh->edges, &builder->edge_capacity, edges, sizeof(HalfEdge));
}

static bool is_illegal(const Mesh *mesh, uint32_t edge) {
    uint32_t twin = mesh_twin(mesh, edge);
    return twin != MESH_NONE && mesh->edges[edge].segment == MESH_NONE &&
           in_circle(mesh_from(mesh, edge), mesh_from(mesh, twin), mesh_apex(mesh, edge),
                     mesh_apex(mesh, twin)) > 0;
}

// Turns an edge to join the other two corners of its quadrilateral. Afterwards `edge` and the one
// after its old twin are the two sides that face its old apex.
static void flip(Builder *builder, uint32_t edge) {
    HalfEdge *edges = builder->mesh.edges;
    uint32_t twin = edges[edge].twin, near = mesh_previous(edge), far = mesh_previous(twin);
    builder->edge_from[edges[edge].origin] = mesh_next(twin);
    builder->edge_from[edges[twin].origin] = mesh_next(edge);
    builder_move(builder, far, edge);
    builder_move(builder, near, twin);
    edges[near].segment = edges[far].segment = MESH_NONE;
    builder_link(builder, near, far);
}

void builder_legalize(Builder *builder) {
    while (builder->suspects.count) {
        uint32_t edge = array_pop(&builder->suspects), twin = mesh_twin(&builder->mesh, edge);
        if (!is_illegal(&builder->mesh, edge))
            continue;
        flip(builder, edge);
        uint32_t sides[] = {edge, mesh_next(edge), twin, mesh_next(twin)};
        for (size_t i = 0; i < COUNT_OF(sides); i++)
            array_push(&builder->suspects, sides[i]);
    }
}

// Joins a new vertex to the corners of the triangle of `edge`. The triangle's sides end up in
// `sides`, counter-clockwise from `edge`, which stays where it is.
static uint32_t fan_out(Builder *builder, uint32_t edge, Vec point, uint32_t sides[3]) {
    builder_reserve(builder, 1, 6);
    Mesh *mesh = &builder->mesh;
    uint32_t vertex = mesh->vertex_count++;
    mesh->vertices[vertex] = point;
    sides[0] = edge;
    sides[1] = 3 * mesh->triangle_count++;
    sides[2] = 3 * mesh->triangle_count++;
    builder_move(builder, mesh_next(edge), sides[1]);
    builder_move(builder, mesh_previous(edge), sides[2]);
    for (int i = 0; i < 3; i++) {
        uint32_t after = sides[(i + 1) % 3], in = mesh_next(sides[i]), out = mesh_previous(after);
        mesh->edges[in] = (HalfEdge){mesh->edges[after].origin, out, MESH_NONE};
        mesh->edges[out] = (HalfEdge){vertex, in, MESH_NONE};
    }
    builder->edge_from[vertex] = mesh_previous(edge);
    return vertex;
}

static bool sees_other_sides(const Mesh *mesh, uint32_t edge, Vec point) {
    Vec apex = mesh_apex(mesh, edge);
    return orient(mesh_to(mesh, edge), apex, point) > 0 &&
           orient(apex, mesh_from(mesh, edge), point) > 0;
}

uint32_t builder_split_edge(Builder *builder, uint32_t edge, Vec point) {
    Mesh *mesh = &builder->mesh;
    uint32_t twin = mesh_twin(mesh, edge), segment = mesh->edges[edge].segment;
    if (!sees_other_sides(mesh, edge, point) || !sees_other_sides(mesh, twin, point))
        return MESH_NONE;
    uint32_t sides[3], vertex = fan_out(builder, edge, point, sides);
    flip(builder, edge);
    mesh->segment_count--;
    builder_mark(builder, mesh_next(edge), segment);
    builder_mark(builder, twin, segment);
    // The point is off the edge by rounding, so even the new edges to the apexes are suspect.
    uint32_t suspects[] = {edge,     mesh_next(twin),     sides[1],
                           sides[2], mesh_previous(edge), mesh_next(sides[1])};
    for (size_t i = 0; i < COUNT_OF(suspects); i++)
        array_push(&builder->suspects, suspects[i]);
    builder_legalize(builder);
    return vertex;
}
