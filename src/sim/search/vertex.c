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

uint32_t vertex_next_face(const Sim *sim, uint32_t edge, bool at_end) {
    uint32_t ahead;
    return at_end ? sector_start(sim, mesh_next(edge)) : sector_end(sim, edge, vec(0, 0), &ahead);
}

// 1 if a wall leaves the vertex straight ahead, -1 if straight behind, and otherwise 0.
static int alignment(Vec wall, Vec direction, double join) {
    if (fabs(vec_cross(direction, wall)) > join)
        return 0;
    return vec_dot(direction, wall) > 0 ? 1 : -1;
}

static bool is_joint(const World *world, uint32_t out, uint32_t in, Vec vertex) {
    Vec one = world_true_normal(world, out, vertex), other = world_true_normal(world, in, vertex);
    return vec_dot(one, other) > 0 && fabs(vec_cross(one, other)) < STRAIGHT_BEND;
}

WalkResult vertex_meet(const Sim *sim, uint32_t edge, Vec velocity, uint32_t *triangle,
                       Contact *hit) {
    const World *world = sim->world;
    const Mesh *mesh = &world->mesh;
    Vec vertex = mesh_from(mesh, edge), direction = vec_unit(velocity);
    uint32_t ahead = MESH_NONE;
    uint32_t out = sector_start(sim, edge), in = sector_end(sim, out, direction, &ahead);
    if (!sim_is_closed(sim, out)) {
        *triangle = ahead == MESH_NONE ? *triangle : ahead;
        return WALK_CROSSED;
    }

    bool joint = is_joint(world, out, in, vertex);
    int along_out = alignment(vec_sub(mesh_to(mesh, out), vertex), direction, mesh->join);
    int along_in = alignment(vec_sub(mesh_from(mesh, in), vertex), direction, mesh->join);
    // Along a wall, it passes only if it was skimming one already; otherwise it meets it end on.
    if (along_out > 0 || along_in > 0) {
        bool skims = joint || along_out < 0 || along_in < 0;
        ahead = skims ? (along_out > 0 ? out : in) / 3 : MESH_NONE;
    }
    if (ahead != MESH_NONE) {
        *triangle = ahead;
        return WALK_CROSSED;
    }

    bool faces_out = vec_dot(direction, world_edge_normal(world, out)) <
                     vec_dot(direction, world_edge_normal(world, in));
    *hit = face_contact(world, faces_out ? out : in, vertex);
    hit->corner = !joint;
    if (joint)
        *triangle = hit->edge / 3;
    // A stop wall stops whatever touches it, also at its very end.
    if (world_wall(world, faces_out ? in : out)->stop)
        hit->edge = faces_out ? in : out;
    return WALK_HIT;
}
