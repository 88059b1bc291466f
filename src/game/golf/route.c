#include "game/golf/route.h"

#include "check/flat.h"

// The way on from one triangle of the mesh.
typedef struct {
    Vec through;     // a point on its edge
    double distance; // from there; INFINITY if there is no way
} Waypoint;

struct Route {
    Flat *flat;
    Waypoint *waypoints; // one for each of its triangles
};

// A triangle is visited again only for a way that is this much shorter, which bounds the work.
static const double worthwhile = 0.97;

static ZoneRole ground_of(const World *world, uint32_t triangle) {
    int zone = world_triangle_zone(world, triangle);
    return zone == NO_INDEX ? ZONE_PLAIN : world_level(world)->zones.items[zone].role;
}

// Offers the way from the edge's triangle to the one beyond. Returns that one if it takes it.
static uint32_t extend(const World *world, Waypoint *route, uint32_t edge) {
    const Mesh *mesh = world_mesh(world);
    uint32_t twin = mesh_twin(mesh, edge), beyond = twin / 3;
    if (twin == MESH_NONE || world_edge_wall(world, edge) != NO_INDEX ||
        ground_of(world, beyond) == ZONE_WATER)
        return MESH_NONE;
    Waypoint from = route[edge / 3];
    Vec through = vec_nearest_on_segment(from.through, mesh_from(mesh, edge), mesh_to(mesh, edge));
    double distance = from.distance + vec_distance(from.through, through);
    if (distance >= worthwhile * route[beyond].distance)
        return MESH_NONE;
    route[beyond] = (Waypoint){through, distance};
    return beyond;
}

static Waypoint *find_waypoints(const World *world) {
    const Mesh *mesh = world_mesh(world);
    Waypoint *route = memory_new(mesh->triangle_count, sizeof *route);
    ARRAY(uint32_t) queue = {0};
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        bool in_cup = ground_of(world, triangle) == ZONE_CUP;
        route[triangle] = (Waypoint){mesh_from(mesh, 3 * triangle), in_cup ? 0 : INFINITY};
        if (in_cup)
            array_push(&queue, triangle);
    }
    for (size_t i = 0; i < queue.count; i++)
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t beyond = extend(world, route, 3 * queue.items[i] + side);
            if (beyond != MESH_NONE)
                array_push(&queue, beyond);
        }
    array_free(&queue);
    return route;
}

Route *route_new(const World *world) {
    Route *route = memory_new(1, sizeof *route);
    route->flat = flat_new(world);
    route->waypoints = find_waypoints(route->flat->world);
    return route;
}

void route_free(Route *route) {
    flat_free(route->flat);
    free(route->waypoints);
    free(route);
}

double route_distance(const Route *route, Vec point) {
    uint32_t triangle = mesh_locate(world_mesh(route->flat->world), point, 0);
    if (triangle == MESH_NONE)
        return INFINITY;
    Waypoint next = route->waypoints[triangle];
    return next.distance + vec_distance(next.through, point);
}
