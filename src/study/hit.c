#include "study/hit.h"

static const double ROUNDING = 1e-9;

static double snapped(double value, double tolerance) {
    return fabs(value) <= tolerance ? 0 : value;
}

// Solves closing t + pull t² / 2 = gap for the moment at which the centre goes out.
static Meeting meet(EdgeTest *edge) {
    if (edge->pull != 0) {
        double square = edge->closing * edge->closing + 2 * edge->pull * edge->gap;
        if (square < 0 || (edge->closing >= 0 && edge->pull > 0))
            return MEET_NEVER;
        edge->time = edge->closing < 0 ? 2 * edge->gap / (edge->closing - sqrt(square))
                                       : (edge->closing + sqrt(square)) / -edge->pull;
        return MEET_AHEAD;
    }
    if (edge->closing == 0)
        return edge->gap == 0 ? MEET_COINCIDENT : MEET_PARALLEL;
    edge->time = edge->gap / edge->closing;
    return edge->closing < 0 ? MEET_AHEAD : edge->gap == 0 ? MEET_LEAVING : MEET_BEHIND;
}

static EdgeTest test_edge(const Sim *sim, const Hit *hit, uint32_t index) {
    const World *world = sim_world(sim);
    const Mesh *mesh = world_mesh(world);
    EdgeTest edge = {.from = mesh_from(mesh, index),
                     .to = mesh_to(mesh, index),
                     .wall = world_edge_wall(world, index)};
    if (edge.wall != NO_INDEX && sim_wall_is_open(sim, edge.wall))
        edge.wall = NO_INDEX;
    Vec n = edge.normal = vec_unit(vec_perp(vec_sub(edge.to, edge.from)));
    edge.gap = lesser(0, snapped(vec_dot(n, vec_sub(edge.from, hit->position)), mesh->join));
    edge.closing = snapped(vec_dot(n, hit->velocity), ROUNDING * vec_length(hit->velocity));
    edge.pull = snapped(vec_dot(n, hit->gravity), ROUNDING * vec_length(hit->gravity));
    edge.meeting = meet(&edge);
    return edge;
}

Hit hit_test(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, Vec gravity) {
    Hit hit = {triangle, position, velocity, gravity, .first = NO_INDEX, .tied = NO_INDEX};
    for (int i = 0; i < 3; i++) {
        hit.edges[i] = test_edge(sim, &hit, 3 * triangle + (uint32_t)i);
        if (hit.edges[i].meeting == MEET_AHEAD &&
            (hit.first == NO_INDEX || hit.edges[i].time < hit.edges[hit.first].time))
            hit.first = i;
    }
    for (int i = 0; i < 3 && hit.first != NO_INDEX; i++)
        if (i != hit.first && hit.edges[i].meeting == MEET_AHEAD &&
            hit.edges[i].time <= hit.edges[hit.first].time * (1 + ROUNDING))
            hit.tied = i;
    return hit;
}

Vec hit_position_at(const Hit *hit, double time) {
    return vec_along(hit->position, vec_along(hit->velocity, hit->gravity, time / 2), time);
}

bool hit_cross(const Sim *sim, Hit *hit) {
    if (hit->first == NO_INDEX || hit->tied != NO_INDEX || hit->edges[hit->first].wall != NO_INDEX)
        return false;
    uint32_t twin = mesh_twin(world_mesh(sim_world(sim)), 3 * hit->triangle + (uint32_t)hit->first);
    if (twin == MESH_NONE)
        return false;
    double time = hit->edges[hit->first].time;
    *hit = hit_test(sim, twin / 3, hit_position_at(hit, time),
                    vec_along(hit->velocity, hit->gravity, time), hit->gravity);
    return true;
}
