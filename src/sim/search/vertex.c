// The corner rule: what a point does at a vertex. Only the walls on its own side count, so all is
// decided within its sector, the fan of triangles between two closed edges.
#include "sim/search/walk.h"

// Turns clockwise about the origin of `edge` to the first closed half-edge that leaves it.
// With no wall there, it comes back round to `edge`.
static uint32_t sector_start(const Sim *sim, uint32_t edge) {
    uint32_t first = edge;
    while (!sim_is_closed(sim, edge)) {
        edge = mesh_next(mesh_twin(&sim->world->mesh, edge));
        if (edge == first)
            break;
    }
    return edge;
}

// Turns counter-clockwise from `start` to the half-edge that comes in and ends the sector.
// Sets `ahead` if a triangle on the way holds the direction.
static uint32_t sector_end(const Sim *sim, uint32_t start, Vec direction, uint32_t *ahead) {
    const Mesh *mesh = &sim->world->mesh;
    Vec vertex = mesh_from(mesh, start);
    for (uint32_t edge = start;;) {
        if (vec_cross(vec_sub(mesh_to(mesh, edge), vertex), direction) >= 0 &&
            vec_cross(direction, vec_sub(mesh_apex(mesh, edge), vertex)) >= 0)
            *ahead = edge / 3;
        uint32_t incoming = mesh_previous(edge);
        edge = mesh_twin(mesh, incoming);
        if (sim_is_closed(sim, incoming) || edge == start)
            return incoming;
    }
}

Sector vertex_sector(const Sim *sim, uint32_t edge, Vec direction) {
    Sector sector = {.out = sector_start(sim, edge), .ahead = MESH_NONE};
    sector.in = sector_end(sim, sector.out, direction, &sector.ahead);
    return sector;
}

// 1 if a wall leaves the vertex straight ahead, -1 if straight behind, and otherwise 0.
static int alignment(Vec wall, Vec direction, double join) {
    if (fabs(vec_cross(direction, wall)) > join)
        return 0;
    return vec_dot(direction, wall) > 0 ? 1 : -1;
}

static bool is_joint(const World *world, uint32_t out, uint32_t in) {
    Vec one = world_wall_normal(world, out), other = world_wall_normal(world, in);
    return vec_dot(one, other) > 0 && fabs(vec_cross(one, other)) < STRAIGHT_BEND;
}

// A wall that ends within the join distance of a curve is joined to it.
static bool touches_curve(const Sim *sim, uint32_t triangle, Vec vertex) {
    const World *world = sim->world;
    for (CurveList list = world_curves_in(world, triangle); list.next < list.end; list.next++) {
        const OutlineCurve *own = &world->curves[*list.next];
        if (own->wall != NO_INDEX && !sim_is_open(sim, own->wall) &&
            curve_is_abreast(&own->curve, vertex, world->tolerance.join) &&
            fabs(curve_foot(&own->curve, vertex).height) <= world->tolerance.join)
            return true;
    }
    return false;
}

WalkResult vertex_meet(const Sim *sim, uint32_t edge, Vec velocity, uint32_t *triangle,
                       Contact *hit) {
    const World *world = sim->world;
    const Mesh *mesh = &world->mesh;
    Vec vertex = mesh_from(mesh, edge), direction = vec_unit(velocity);
    Sector sector = vertex_sector(sim, edge, direction);
    uint32_t out = sector.out, in = sector.in, ahead = sector.ahead;
    hit->edge = MESH_NONE;
    if (!sim_is_closed(sim, out)) {
        *triangle = ahead == MESH_NONE ? *triangle : ahead;
        return WALK_CROSSED;
    }

    bool joint = is_joint(world, out, in);
    int along_out = alignment(vec_sub(mesh_to(mesh, out), vertex), direction, mesh->join);
    int along_in = alignment(vec_sub(mesh_from(mesh, in), vertex), direction, mesh->join);
    // Along a wall, it passes only if it was skimming one already; otherwise it meets it end on.
    if (along_out > 0 || along_in > 0) {
        bool skims = joint || along_out < 0 || along_in < 0;
        ahead = skims ? (along_out > 0 ? out : in) / 3 : MESH_NONE;
    }
    bool on_curve = touches_curve(sim, *triangle, vertex);
    if (ahead != MESH_NONE && !on_curve) {
        *triangle = ahead;
        return WALK_CROSSED;
    }

    bool faces_out = vec_dot(direction, world_edge_normal(world, out)) <
                     vec_dot(direction, world_edge_normal(world, in));
    // A stop wall stops whatever touches it, also at its very end.
    faces_out ^=
        !joint && world->def.walls.items[world_segment(world, faces_out ? in : out)->wall].stop;
    *hit = face_contact(world, faces_out ? out : in, vertex);
    if (joint && !on_curve)
        *triangle = hit->edge / 3;
    return on_curve ? WALK_JUNCTION : joint ? WALK_HIT : WALK_CORNER;
}
