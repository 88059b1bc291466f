// The stages of building a mesh: frame, points, segments, joins.
#include "mesh/builder.h"

static void add_frame(Builder *builder) {
    Mesh *mesh = &builder->mesh;
    Vec low = builder_floored(mesh->frame.low), high = builder_floored(mesh->frame.high);
    Vec corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    uint32_t origins[] = {0, 1, 2, 2, 3, 0};
    for (uint32_t edge = 0; edge < COUNT_OF(origins); edge++) {
        mesh->vertices[origins[edge]] = corners[origins[edge]];
        mesh->edges[edge] = (HalfEdge){origins[edge], MESH_NONE, MESH_NONE};
    }
    builder_link(builder, 2, 5);
    mesh->frame = (Box){low, high};
    mesh->vertex_count = 4;
    mesh->triangle_count = 2;
}

// Returns the vertex that each point became or was joined to.
static uint32_t *add_points(Builder *builder) {
    const MeshInput *input = builder->input;
    uint32_t *order = builder_order(input->points, input->point_count);
    uint32_t *vertex_of = memory_new_table(input->point_count, sizeof *vertex_of);
    uint32_t triangle = 0;
    for (uint32_t i = 0; i < input->point_count; i++) {
        if (i + 8 < input->point_count)
            __builtin_prefetch(&input->points[order[i + 8]]);
        Vec point = builder_floored(input->points[order[i]]);
        triangle = mesh_locate(&builder->mesh, point, triangle);
        uint32_t vertex = builder_vertex_near(builder, point, triangle);
        if (vertex == MESH_NONE)
            vertex = builder_insert(builder, triangle, point);
        vertex_of[order[i]] = vertex;
    }
    free(order);
    return vertex_of;
}

// Most segments are edges already. One pass through the mesh finds those, given one for each
// vertex that they leave. Returns which segments it found.
static bool *mark_present_segments(Builder *builder, const uint32_t *vertex_of) {
    const MeshInput *input = builder->input;
    const HalfEdge *edges = builder->mesh.edges;
    bool *found = memory_new(input->segment_count, sizeof *found);
    struct {
        uint32_t to, segment;
    } *leaving = memory_new_table(builder->mesh.vertex_count, sizeof *leaving);
    for (uint32_t vertex = 0; vertex < builder->mesh.vertex_count; vertex++)
        leaving[vertex].to = MESH_NONE;
    for (uint32_t i = 0; i < input->segment_count; i++) {
        leaving[vertex_of[input->segments[i].from]].to = vertex_of[input->segments[i].to];
        leaving[vertex_of[input->segments[i].from]].segment = i;
    }
    for (uint32_t edge = 0; edge < 3 * builder->mesh.triangle_count; edge++) {
        uint32_t from = edges[edge].origin;
        if (leaving[from].to == edges[mesh_next(edge)].origin) {
            builder_mark(builder, edge, leaving[from].segment);
            found[leaving[from].segment] = true;
        }
    }
    free(leaving);
    return found;
}

// The rest are shuffled as the points were: in their own order, each might tear up what the one
// before had mended.
static void queue_other_segments(Builder *builder, const uint32_t *vertex_of, const bool *found) {
    const MeshInput *input = builder->input;
    Indices others = {0};
    ARRAY(Vec) middles = {0};
    for (uint32_t i = 0; i < input->segment_count; i++) {
        if (found[i])
            continue;
        MeshSegment segment = input->segments[i];
        array_push(&others, i);
        array_push(&middles, vec_lerp(input->points[segment.from], input->points[segment.to], 0.5));
    }
    uint32_t *order = builder_order(middles.items, (uint32_t)middles.count);
    for (size_t i = others.count; i-- > 0;) {
        uint32_t index = others.items[order[i]];
        MeshSegment segment = input->segments[index];
        array_push(&builder->spans, (Span){vertex_of[segment.from], vertex_of[segment.to], index});
    }
    free(order);
    array_free(&others);
    array_free(&middles);
}

bool mesh_build(Mesh *mesh, const MeshInput *input) {
    Builder builder = {.mesh = {.frame = input->frame, .join = input->join}, .input = input};
    builder.edge_capacity = 7 * ((size_t)input->point_count + 64);
    builder.mesh.edges = memory_new_table(builder.edge_capacity, sizeof(HalfEdge));
    builder.vertex_capacity = builder.edge_capacity / 6;
    builder.mesh.vertices = memory_new_table(builder.vertex_capacity, sizeof(Vec));
    builder.edge_from = memory_new_table(builder.vertex_capacity, sizeof(uint32_t));
    add_frame(&builder);
    uint32_t *vertex_of = add_points(&builder);
    bool *found = mark_present_segments(&builder, vertex_of);
    queue_other_segments(&builder, vertex_of, found);
    free(found);
    free(vertex_of);

    bool within_limit;
    while ((within_limit = builder_lay_spans(&builder))) {
        builder_join_vertices_to_edges(&builder);
        if (!builder.spans.count)
            break;
    }

    free(builder.edge_from);
    array_free(&builder.suspects);
    array_free(&builder.crossed);
    array_free(&builder.search);
    array_free(&builder.cleared);
    array_free(&builder.rim);
    array_free(&builder.spans);
    *mesh = builder.mesh;
    if (!within_limit)
        mesh_free(mesh);
    return within_limit;
}

void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->edges);
    *mesh = (Mesh){0};
}
