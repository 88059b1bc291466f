// Turns spans of the input segments into edges, cutting them where they meet.
//
// This always ends. Whatever is in a span's way, it or the edge that it crosses is replaced by
// two strictly shorter ones between vertices, and doubles have only finitely many lengths.
#include "mesh/builder.h"

static uint32_t turn_left(const Mesh *mesh, uint32_t edge) {
    return mesh_twin(mesh, mesh_previous(edge));
}

// A half-edge between the span's ends, or MESH_NONE. It looks from both by turns, so that the hub
// of a fan costs no more than its rim.
static uint32_t find_edge(const Builder *builder, Span span) {
    const Mesh *mesh = &builder->mesh;
    uint32_t out = builder->edge_from[span.from], back = builder->edge_from[span.to];
    do {
        if (mesh->edges[mesh_next(out)].origin == span.to)
            return out;
        if (mesh->edges[mesh_next(back)].origin == span.from)
            return back;
        out = turn_left(mesh, out);
        back = turn_left(mesh, back);
    } while (out != builder->edge_from[span.from] && back != builder->edge_from[span.to]);
    return MESH_NONE;
}

void builder_mark(Builder *builder, uint32_t edge, uint32_t segment) {
    HalfEdge *edges = builder->mesh.edges;
    *(edges[edge].segment == MESH_NONE ? &builder->mesh.segment_count : &builder->overlaps) += 1;
    if (segment < edges[edge].segment)
        edges[edge].segment = edges[edges[edge].twin].segment = segment;
}

static void queue_by_way_of(Builder *builder, Span span, uint32_t via) {
    array_push(&builder->spans, (Span){via, span.to, span.segment});
    array_push(&builder->spans, (Span){span.from, via, span.segment});
}

static void open_edge(Builder *builder, uint32_t edge) {
    HalfEdge *edges = builder->mesh.edges;
    edges[edge].segment = edges[edges[edge].twin].segment = MESH_NONE;
    builder->mesh.segment_count--;
    array_push(&builder->suspects, edge);
    builder_legalize(builder);
}

void builder_detour(Builder *builder, uint32_t edge, uint32_t via) {
    queue_by_way_of(builder, builder_span(builder, edge), via);
    open_edge(builder, edge);
}

// How far a span would move by going through a vertex; INFINITY if that would not shorten it.
static double detour_size(const Mesh *mesh, Span span, uint32_t via) {
    Vec from = mesh->vertices[span.from], to = mesh->vertices[span.to], point = mesh->vertices[via];
    if (!builder_is_between(from, point, to))
        return INFINITY;
    return vec_distance(point, vec_nearest_on_segment(point, from, to));
}

// Where an end of one all but touches the other, they meet there and need no new vertex.
static bool meet_at_an_end(Builder *builder, Span span, uint32_t edge) {
    Span other = builder_span(builder, edge);
    uint32_t ends[] = {other.from, other.to, span.from, span.to};
    double least = 2 * builder->mesh.join;
    int best = -1;
    for (int i = 0; i < 4; i++) {
        double size = detour_size(&builder->mesh, i < 2 ? span : other, ends[i]);
        if (size <= least) {
            least = size;
            best = i;
        }
    }
    if (best >= 2) {
        array_push(&builder->spans, span);
        builder_detour(builder, edge, ends[best]);
    } else if (best >= 0) {
        queue_by_way_of(builder, span, ends[best]);
    }
    return best >= 0;
}

static uint32_t add_vertex(Builder *builder, Vec point, uint32_t triangle) {
    const Mesh *mesh = &builder->mesh;
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; side++)
        if (mesh->edges[side].segment != MESH_NONE &&
            orient(mesh_from(mesh, side), mesh_to(mesh, side), point) == 0)
            return builder_split_edge(builder, side, point);
    return builder_insert(builder, triangle, point);
}

static void meet_at_crossing(Builder *builder, Span span, uint32_t edge) {
    const Mesh *mesh = &builder->mesh;
    Span other = builder_span(builder, edge);
    Vec from = mesh->vertices[span.from], to = mesh->vertices[span.to];
    Vec a = mesh->vertices[other.from], b = mesh->vertices[other.to];
    double a_off = fabs(orient(from, to, a)), b_off = fabs(orient(from, to, b));
    Vec point = builder_floored(vec_lerp(a, b, a_off / (a_off + b_off)));

    uint32_t via = builder_vertex_near(builder, point, mesh_locate(mesh, point, edge / 3));
    if (via != MESH_NONE) {
        builder_detour(builder, edge, via);
    } else if ((via = builder_split_edge(builder, edge, point)) == MESH_NONE) {
        // Rounding has put the point outside the slivers beside the edge: lay that edge anew.
        open_edge(builder, edge);
        via = add_vertex(builder, point, mesh_locate(mesh, point, edge / 3));
        queue_by_way_of(builder, other, via);
    }
    queue_by_way_of(builder, span, via);
}

static bool points_through(const Mesh *mesh, uint32_t edge, Vec target) {
    Vec from = mesh_from(mesh, edge);
    return orient(from, mesh_to(mesh, edge), target) >= 0 &&
           orient(from, mesh_apex(mesh, edge), target) < 0;
}

// The first edge in the span's way, which runs from its right to its left. May reverse the span.
static uint32_t first_crossed(const Builder *builder, Span *span) {
    const Mesh *mesh = &builder->mesh;
    uint32_t out = builder->edge_from[span->from], back = builder->edge_from[span->to];
    for (;; out = turn_left(mesh, out), back = turn_left(mesh, back)) {
        if (points_through(mesh, out, mesh->vertices[span->to]))
            return mesh_next(out);
        if (points_through(mesh, back, mesh->vertices[span->from])) {
            *span = (Span){span->to, span->from, span->segment};
            return mesh_next(back);
        }
    }
}

// Cuts the span at a vertex that lies on it, or near enough.
static inline bool stop_at(Builder *builder, Span span, uint32_t vertex) {
    const Vec *vertices = builder->mesh.vertices;
    Vec from = vertices[span.from], to = vertices[span.to];
    double area = fabs(orient(from, to, vertices[vertex]));
    bool near = area <= 8 * builder->mesh.join * (fabs(to.x - from.x) + fabs(to.y - from.y));
    bool on_the_way = area == 0 || (near && builder_should_join(builder, span, vertices[vertex]));
    if (on_the_way)
        queue_by_way_of(builder, span, vertex);
    return on_the_way;
}

static void lay_span(Builder *builder, Span span) {
    const Mesh *mesh = &builder->mesh;
    uint32_t edge = first_crossed(builder, &span);
    if (stop_at(builder, span, mesh->edges[edge].origin) ||
        stop_at(builder, span, mesh->edges[mesh_next(edge)].origin))
        return;
    for (builder->crossed.count = 0;;) {
        if (mesh->edges[edge].segment != MESH_NONE) {
            if (!meet_at_an_end(builder, span, edge))
                meet_at_crossing(builder, span, edge);
            return;
        }
        array_push(&builder->crossed, edge);
        uint32_t entry = mesh_twin(mesh, edge), apex = mesh->edges[mesh_previous(entry)].origin;
        if (apex == span.to) {
            builder_cut_through(builder, span.segment);
            return;
        }
        if (stop_at(builder, span, apex))
            return;
        double side =
            orient(mesh->vertices[span.from], mesh->vertices[span.to], mesh->vertices[apex]);
        edge = side > 0 ? mesh_next(entry) : mesh_previous(entry);
    }
}

static bool is_within_limit(const Builder *builder) {
    return builder->mesh.segment_count <= MESH_MAX_SEGMENTS &&
           builder->overlaps <= 2 * MESH_MAX_SEGMENTS;
}

bool builder_lay_spans(Builder *builder) {
    while (builder->spans.count && is_within_limit(builder)) {
        Span span = array_pop(&builder->spans);
        if (span.from == span.to)
            continue;
        uint32_t edge = find_edge(builder, span);
        if (edge != MESH_NONE)
            builder_mark(builder, edge, span.segment);
        else
            lay_span(builder, span);
    }
    return is_within_limit(builder);
}
