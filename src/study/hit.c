#include "study/hit.h"

#include "study/bounce.h"

static const double ROUNDING = 1e-9;

static double snapped(double value, double tolerance) {
    return fabs(value) <= tolerance ? 0 : value;
}

// Solves closing t + pull t² / 2 = gap for the moment at which the centre goes out.
static EdgeMeeting meet(EdgeTest *edge) {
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
    if (edge.wall != NO_INDEX &&
        (sim_wall_is_open(sim, edge.wall) || world_edge_is_chord(world, index)))
        edge.wall = NO_INDEX;
    Vec n = edge.normal = vec_unit(vec_perp(vec_sub(edge.to, edge.from)));
    edge.gap = lesser(0, snapped(vec_dot(n, vec_sub(edge.from, hit->position)), mesh->join));
    edge.closing = snapped(vec_dot(n, hit->velocity), ROUNDING * vec_length(hit->velocity));
    edge.pull = snapped(vec_dot(n, hit->gravity), ROUNDING * vec_length(hit->gravity));
    edge.meeting = meet(&edge);
    bool one_way = edge.wall != NO_INDEX && world_level(world)->walls.items[edge.wall].one_way;
    if (one_way && edge.meeting == MEET_AHEAD && hit->wall_time > edge.time * (1 + 1e-6))
        edge.wall = NO_INDEX; // it is open from this side
    return edge;
}

// Flies a point among the level's walls alone, with no friction, zones or movers.
static void ask_engine(const Sim *sim, Hit *hit) {
    const Level *level = world_level(sim_world(sim));
    Level bare = {.gravity = hit->gravity, .restitution = 1};
    bool needed = false;
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        needed |= wall->outline.arcs.count > 0 || wall->one_way;
        if (!sim_wall_is_open(sim, (int)i))
            array_push(&bare.walls, (Wall){.outline = wall->outline, .one_way = wall->one_way});
    }
    array_push(&bare.balls, (Ball){.position = hit->position,
                                   .velocity = hit->velocity,
                                   .mass = 1,
                                   .distance = INFINITY,
                                   .copies = 1});
    World *world = needed ? world_from_level(&bare) : NULL;
    Sim *flight = world ? sim_new(world) : NULL;
    Event event;
    if (flight && bounce_next(flight, 0, &event)) {
        hit->wall_time = event.time;
        hit->wall_is_curve = event.touch == TOUCH_CURVE;
    }
    sim_free(flight);
    world_free(world);
    array_free(&bare.walls);
    array_free(&bare.balls);
}

static Hit test_edges(const Sim *sim, Hit hit) {
    hit.first = hit.tied = NO_INDEX;
    for (int i = 0; i < 3; i++) {
        hit.edges[i] = test_edge(sim, &hit, 3 * hit.triangle + (uint32_t)i);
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

Hit hit_test(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, Vec gravity) {
    Hit hit = {triangle, position, velocity, gravity, .wall_time = INFINITY};
    ask_engine(sim, &hit);
    return test_edges(sim, hit);
}

Vec hit_position_at(const Hit *hit, double time) {
    return vec_along(hit->position, vec_along(hit->velocity, hit->gravity, time / 2), time);
}

bool hit_cross(const Sim *sim, Hit *hit) {
    if (hit->first == NO_INDEX || hit->tied != NO_INDEX || hit_is_on_curve(hit) ||
        hit->edges[hit->first].wall != NO_INDEX)
        return false;
    uint32_t twin = mesh_twin(world_mesh(sim_world(sim)), 3 * hit->triangle + (uint32_t)hit->first);
    if (twin == MESH_NONE)
        return false;
    double time = hit->edges[hit->first].time;
    hit->triangle = twin / 3;
    hit->position = hit_position_at(hit, time);
    hit->velocity = vec_along(hit->velocity, hit->gravity, time);
    hit->wall_time -= time;
    *hit = test_edges(sim, *hit);
    return true;
}
