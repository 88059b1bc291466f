#include "check/flat.h"
#include "check/inspect.h"
#include "check/rooms.h"
#include "level/roles.h"

typedef struct {
    bool *walls, *zones;
} Reached;

// A shut gap lies somewhere in the triangle beside its edge, so that triangle may belong to
// either room. Looking one triangle further keeps the warnings on the safe side.
static void reach_around(const World *world, uint32_t triangle, Reached *reached) {
    const Mesh *mesh = world_mesh(world);
    for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        uint32_t twin = mesh_twin(mesh, edge);
        bool open = twin != MESH_NONE && world_edge_wall(world, edge) == NO_INDEX;
        uint32_t near[] = {edge, open ? mesh_next(twin) : edge, open ? mesh_previous(twin) : edge};
        for (size_t i = 0; i < COUNT_OF(near); i++) {
            int wall = world_edge_wall(world, near[i]),
                zone = world_triangle_zone(world, near[i] / 3);
            if (wall != NO_INDEX)
                reached->walls[wall] = true;
            if (zone != NO_INDEX)
                reached->zones[zone] = true;
        }
    }
}

static Reached find_reached(const World *world) {
    const Level *level = world_level(world);
    const Mesh *mesh = world_mesh(world);
    Reached reached = {memory_new(level->walls.count, sizeof(bool)),
                       memory_new(level->zones.count, sizeof(bool))};
    Gaps gaps = gaps_find(world, gaps_passable(world), false);
    Rooms rooms = rooms_find(world, &gaps, true);
    bool *occupied = memory_new(rooms.areas.count, sizeof *occupied);
    uint32_t start = 0;
    for (size_t i = 0; i < level->balls.count; i++) {
        occupied[rooms_at(&rooms, mesh, level->balls.items[i].position, &start)] = true;
        for (uint32_t edge = 3 * start; edge < 3 * start + 3; edge++)
            if (mesh_twin(mesh, edge) != MESH_NONE && world_edge_wall(world, edge) == NO_INDEX)
                occupied[rooms.of_triangle[mesh_twin(mesh, edge) / 3]] = true;
    }
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        if (occupied[rooms.of_triangle[triangle]])
            reach_around(world, triangle, &reached);
    free(occupied);
    rooms_free(&rooms);
    array_free(&gaps);
    return reached;
}

static void report_goal(const Level *level, const char *list, size_t index, const char *role,
                        const Outline *outline, Findings *findings) {
    Vec spot = outline->closed && outline->arcs.count == 1 ? outline->arcs.items[0].ellipse.center
                                                           : outline->points.items[0];
    Finding *finding = findings_add(findings, SEVERITY_WARNING,
                                    "no ball can reach the %s at (%g, %g); move it, or open a way "
                                    "that is wide enough",
                                    role, spot.x, spot.y);
    level_mark(level, findings, finding, list, (int)index, spot);
}

void inspect_goals(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    if (!level->balls.count || level->kind == LEVEL_SANDBOX)
        return;
    Flat *flat = flat_new(world);
    Reached reached = find_reached(flat->world);
    flat_free(flat);
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (wall_role(wall)->is_goal && !reached.walls[i])
            report_goal(level, "walls", i, wall_roles[wall->role], &wall->outline, findings);
    }
    for (size_t i = 0; i < level->zones.count; i++) {
        const Zone *zone = &level->zones.items[i];
        if (zone_role(zone)->is_goal && !reached.zones[i])
            report_goal(level, "zones", i, zone_roles[zone->role], &zone->outline, findings);
    }
    free(reached.walls);
    free(reached.zones);
}
