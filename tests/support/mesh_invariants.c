#include "geom/predicates.h"
#include "support/arcs.h"
#include "support/invariants.h"

double wall_tolerance(const World *world) {
    return 20 * world_mesh(world)->join;
}

Segments wall_segments(const Level *level) {
    Segments segments = {0};
    for (size_t wall = 0; wall < level->walls.count; wall++) {
        const Outline *outline = &level->walls.items[wall].outline;
        for (size_t i = 0, arc = 0; i < outline_segments(outline);) {
            if (arc < outline->arcs.count && outline->arcs.items[arc].first == i) {
                i += outline->arcs.items[arc++].count;
            } else {
                array_push(&segments, (Segment){outline->points.items[i], outline_end(outline, i)});
                i++;
            }
        }
    }
    return segments;
}

static const char *edge_fault(const Mesh *mesh, uint32_t edge) {
    HalfEdge half = mesh->edges[edge];
    Vec from = mesh_from(mesh, edge), to = mesh_to(mesh, edge), apex = mesh_apex(mesh, edge);
    if (orient(from, to, apex) <= 0)
        return "a triangle is flat or clockwise";
    if (vec_distance(from, to) <= 0.99 * mesh->join)
        return "two vertices were not joined";
    if (half.twin == MESH_NONE)
        return half.origin < 4 && mesh->edges[mesh_next(edge)].origin < 4 ? NULL : "a hole";
    HalfEdge twin = mesh->edges[half.twin];
    if (twin.twin != edge || twin.segment != half.segment ||
        twin.origin != mesh->edges[mesh_next(edge)].origin)
        return "two neighbours disagree";
    if (half.segment == MESH_NONE && in_circle(from, to, apex, mesh_apex(mesh, half.twin)) > 0)
        return "an open edge is not Delaunay";
    return NULL;
}

static bool is_covered(const Segments *segments, const Segments *cover, double tolerance) {
    static const double shares[] = {0.013, 0.43, 0.98};
    for (size_t i = 0; i < segments->count; i++) {
        Segment segment = segments->items[i];
        for (size_t k = 0;
             k < COUNT_OF(shares) && vec_distance(segment.from, segment.to) > tolerance; k++) {
            Vec point = vec_lerp(segment.from, segment.to, shares[k]);
            size_t near = 0;
            while (near < cover->count && segment_distance(cover->items[near], point) > tolerance)
                near++;
            if (near == cover->count)
                return false;
        }
    }
    return true;
}

const char *mesh_fault(const World *world) {
    const Mesh *mesh = world_mesh(world);
    const char *fault = NULL;
    if (mesh->triangle_count != 2 * mesh->vertex_count - 6)
        fault = "Euler's formula fails";
    Segments walls = wall_segments(world_level(world)), closed = {0};
    for (uint32_t edge = 0; !fault && edge < 3 * mesh->triangle_count; edge++) {
        fault = edge_fault(mesh, edge);
        if (edge < mesh_twin(mesh, edge) && world_edge_wall(world, edge) != NO_INDEX &&
            !world_edge_is_chord(world, edge))
            array_push(&closed, (Segment){mesh_from(mesh, edge), mesh_to(mesh, edge)});
    }
    if (!fault && !is_covered(&walls, &closed, wall_tolerance(world)))
        fault = "no closed edge covers a wall";
    // The very ends of arcs are closed edges too.
    Arcs arcs = wall_arcs(world_level(world));
    for (size_t i = closed.count; i-- > 0;)
        if (arcs_distance(&arcs, vec_lerp(closed.items[i].from, closed.items[i].to, 0.3),
                          wall_tolerance(world)) <= wall_tolerance(world))
            closed.items[i] = array_pop(&closed);
    array_free(&arcs);
    if (!fault && !is_covered(&closed, &walls, wall_tolerance(world)))
        fault = "a closed edge lies on no wall";
    array_free(&walls);
    array_free(&closed);
    return fault;
}
