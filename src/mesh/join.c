// Finds what lies within the join distance of a point.
//
// Both searches spread over the edges that cut the small circle round the point. They need no
// marks: they could only come back to a triangle by going round a vertex inside that circle.
#include "mesh/builder.h"

static bool is_near_segment(Vec point, Vec a, Vec b, double join) {
    return vec_square(vec_sub(point, vec_nearest_on_segment(point, a, b))) <= join * join;
}

static inline bool is_near_edge(const Mesh *mesh, uint32_t edge, Vec point) {
    Vec from = mesh_from(mesh, edge), to = mesh_to(mesh, edge), along = vec_sub(to, from);
    double area = vec_cross(along, vec_sub(point, from));
    return fabs(area) <= 2 * mesh->join * (fabs(along.x) + fabs(along.y)) &&
           is_near_segment(point, from, to, mesh->join);
}

static void search_beyond(Builder *builder, uint32_t edge, Vec point) {
    uint32_t twin = mesh_twin(&builder->mesh, edge);
    if (twin == MESH_NONE)
        return;
    if (is_near_edge(&builder->mesh, mesh_next(twin), point))
        array_push(&builder->search, mesh_next(twin));
    if (is_near_edge(&builder->mesh, mesh_previous(twin), point))
        array_push(&builder->search, mesh_previous(twin));
}

uint32_t builder_vertex_near(Builder *builder, Vec point, uint32_t triangle) {
    const Mesh *mesh = &builder->mesh;
    builder->search.count = 0;
    for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
        if (is_near_edge(mesh, edge, point))
            array_push(&builder->search, edge);
    for (size_t i = 0; i < builder->search.count; i++) {
        uint32_t edge = builder->search.items[i];
        Span span = builder_span(builder, edge);
        if (vec_distance(mesh->vertices[span.from], point) <= mesh->join)
            return span.from;
        if (vec_distance(mesh->vertices[span.to], point) <= mesh->join)
            return span.to;
        search_beyond(builder, edge, point);
    }
    return MESH_NONE;
}

bool builder_is_between(Vec from, Vec via, Vec to) {
    double direct = vec_square(vec_sub(to, from));
    return vec_square(vec_sub(via, from)) < direct && vec_square(vec_sub(to, via)) < direct;
}

// Measured from the segment as it was given: from its spans, one join could lead to the next
// and drag a wall any distance.
bool builder_should_join(const Builder *builder, Span span, Vec via) {
    const Vec *points = builder->input->points, *vertices = builder->mesh.vertices;
    MeshSegment given = builder->input->segments[span.segment];
    return builder_is_between(vertices[span.from], via, vertices[span.to]) &&
           is_near_segment(via, points[given.from], points[given.to], builder->mesh.join);
}

static void join_apex(Builder *builder, uint32_t facing) {
    const Mesh *mesh = &builder->mesh;
    uint32_t vertex = mesh->edges[mesh_previous(facing)].origin;
    Vec point = mesh->vertices[vertex];
    builder->search.count = 0;
    array_push(&builder->search, facing);
    while (builder->search.count) {
        uint32_t edge = array_pop(&builder->search);
        Span span = builder_span(builder, edge);
        if (span.from == vertex || span.to == vertex)
            continue;
        if (span.segment != MESH_NONE && builder_should_join(builder, span, point)) {
            builder_detour(builder, edge, vertex);
            return;
        }
        search_beyond(builder, edge, point);
    }
}

void builder_join_vertices_to_edges(Builder *builder) {
    const Mesh *mesh = &builder->mesh;
    for (uint32_t first = 0; first < 3 * mesh->triangle_count; first += 3) {
        Vec a = mesh_from(mesh, first), ab = vec_sub(mesh_from(mesh, first + 1), a);
        Vec ac = vec_sub(mesh_from(mesh, first + 2), a);
        double span = fabs(ab.x) + fabs(ab.y) + fabs(ac.x) + fabs(ac.y);
        if (vec_cross(ab, ac) > 2 * mesh->join * span)
            continue;
        for (uint32_t edge = first; edge < first + 3; edge++)
            if (is_near_edge(mesh, edge, mesh_apex(mesh, edge)))
                join_apex(builder, edge);
    }
}
